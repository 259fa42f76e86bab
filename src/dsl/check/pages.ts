import { nameMessages } from '../../messages/names'
import { spellingMessages as messages } from '../../messages/spellings'
import { inEachLanguage, type Language } from '../../messages/text'
import type { RulePart } from '../layers'
import type { RulebookPage, RulebookLine, PagePiece } from '../pages'
import { allSpellingsOf, KEYWORDS, type Keyword } from '../syntax/keywords'
import { nodesIn } from '../syntax/names-in'
import { writtenAt } from '../syntax/tree'
import type { Expression, Written, WrittenDeclaration, WrittenDuration } from '../syntax/tree'
import { CHARACTER } from '../types'
import type { Checker } from './checker'
import { clauseOf, clausesOf } from './clauses'
import { checkPieces } from './phrases'
import { Scope } from './scope'
import { constant } from './term'
import { plainText, piecesOfText, type TextPiece } from './translations'

const isSpelling = (keyword: Keyword, words: string): boolean => allSpellingsOf(KEYWORDS[keyword]).includes(words)

/** The rules in force, as a page refers to them. */
class References {
  private readonly byName = new Map<string, RulePart[]>()

  constructor(
    private readonly checker: Checker,
    private readonly parts: RulePart[],
  ) {
    for (const part of parts)
      if (!['translation', 'example'].includes(part.keyword) && !this.byName.get(part.name)?.push(part))
        this.byName.set(part.name, [part])
  }

  /** Values come first, since an action is often named after one. */
  called({ text, at }: Written): RulePart[] {
    const { checker } = this
    const name = checker.nameOf(text, at)
    const named = this.byName.get(name) ?? this.byName.get('')?.filter(({ keyword }) => isSpelling(keyword, text)) ?? []
    const rank = ({ keyword }: RulePart): number => ['action', 'page'].indexOf(keyword)
    const found = named.toSorted((a, b) => rank(a) - rank(b))
    if (found[0]?.declaration.name) checker.refer({ text: name, at }, found[0].declaration.name)
    return found
  }

  /** What stands after a keyword of a part, or in one of its `let` lines, or in a roll of this title. */
  detailOf(part: RulePart, words: string, at: Written['at']): [RulePart, Expression | WrittenDuration] | undefined {
    const { declaration } = part
    const found = this.ownDetail(declaration, words, at)
    if (found || !isSpelling('price', words)) return found && [part, found]
    const points = this.parts.find(({ keyword }) => keyword === 'points')
    const prices = points ? clausesOf(points.declaration, 'price') : []
    const priceOf = (id: string | null): Expression | undefined =>
      prices.find(({ names }) => names.some(({ text }) => text === id))?.value
    const price = priceOf(part.name) ?? priceOf(part.group)
    return price && [points!, price]
  }

  private ownDetail(
    declaration: WrittenDeclaration,
    words: string,
    at: Written['at'],
  ): Expression | WrittenDuration | undefined {
    const { checker } = this
    if (isSpelling('from', words) || isSpelling('to', words))
      return (isSpelling('from', words) ? declaration.min : declaration.max) ?? undefined
    if (words === 'value' || words === 'значение') return declaration.value ?? undefined
    const clause = declaration.clauses.find(({ keyword }) => isSpelling(keyword, words))
    if (clause && 'costs' in clause) return clause.costs[0]!.amount
    if (clause) return 'value' in clause ? clause.value : 'duration' in clause ? clause.duration : undefined
    const title = /^["«“](.*)["»”]$/.exec(words)?.[1]
    const name = checker.nameOf(words, at)
    for (const node of nodesIn(declaration)) {
      checker.allowance.scan(1)
      const { name: given, label } = node as { name?: Written; label?: Written | null }
      const isLet = (node.kind === 'let' || node.keyword === 'let') && given?.text === name
      const isTitled =
        title !== undefined &&
        label &&
        'kind' in node &&
        Object.values(checker.translations.peek(label)).includes(title)
      if (isLet) checker.refer({ text: name, at }, given)
      if (isLet || isTitled) return (node.value ?? node.what) as Expression | undefined
    }
    return undefined
  }
}

const HAS_VALUE = ['option', 'formula']

function checkReference(checker: Checker, references: References, blank: Exclude<TextPiece, string>): PagePiece {
  const [, word, detail] = /^\s*([\p{L}\d_]+)(?:\.([\p{L}\d_ ]*[\p{L}\d_]|["«“].*["»”]))?\s*$/u.exec(blank.text) ?? []
  const parts = word && !blank.forms ? references.called(writtenAt(blank.at, blank.text.indexOf(word), word)) : []
  const [first] = parts
  if (first && !detail && !HAS_VALUE.includes(first.keyword)) return { kind: 'title', part: first }
  for (const part of detail ? parts : []) {
    const found = references.detailOf(part, detail!, writtenAt(blank.at, blank.text.lastIndexOf(detail!), detail!).at)
    if (found) return { kind: 'detail', part: found[0], detail: found[1] }
  }
  if (first && detail && !['template', 'item'].includes(first.keyword)) {
    checker.report(blank.at, messages.noSuchDetail(word!, detail))
    return { kind: 'lost' }
  }
  // A template stands for a character who has just been made from it.
  const scope = new Scope(checker, 'page', blank.at, true)
  const words = (blank.text.match(/[\p{L}\d_]+/gu) ?? []).map((one) => checker.nameOf(one, blank.at))
  const templates = [...new Set(words.filter((one) => checker.ruleset.templates.has(one)))]
  for (const id of templates)
    scope.know(id, { term: constant(id), type: CHARACTER, changeable: false, origin: checker.names.get(id)! })
  const { term } = checkPieces(scope, { original: [blank], en: [blank], ru: [blank] }, blank.at)
  return { kind: 'value', routine: scope.finish(term), templates }
}

/** An earlier layer's page was written for other rules, so a reference that no longer fits does not stop the game. */
function leniently(checker: Checker, blank: Written, work: () => PagePiece): PagePiece {
  const { problems, checked } = checker
  const [problemsBefore, checkedBefore] = [problems.length, checked.length]
  const piece = work()
  if (problems.length === problemsBefore || checker.isInLastLayer(blank.at)) return piece
  problems.length = problemsBefore
  checked.length = checkedBefore
  return { kind: 'lost' }
}

function linesOf(checker: Checker, references: References, declaration: WrittenDeclaration): RulebookLine[] {
  const prose = declaration.prose.map((line) => ({
    start: line.at.start,
    line: piecesOfText(checker, line).map((piece) =>
      typeof piece === 'string' ? piece : leniently(checker, piece, () => checkReference(checker, references, piece)),
    ),
  }))
  const shown = clausesOf(declaration, 'show').flatMap(({ names }) =>
    names.flatMap((name) => {
      const [part] = references.called(name)
      if (!part && checker.isInLastLayer(name.at))
        checker.unknown(name, nameMessages.noSuch(nameMessages.anything, name.text), checker.names.keys())
      return part ? { start: name.at.start, line: { shows: part } } : []
    }),
  )
  return [...prose, ...shown].sort((a, b) => a.start - b.start).map(({ line }) => line)
}

/** A page's translation is the latest that was written with that page in sight. */
export function checkPages(checker: Checker, parts: RulePart[]): RulebookPage[] {
  const references = new References(checker, parts)
  const pages = parts.filter(({ keyword }) => keyword === 'page')
  const depthOf = ({ at }: WrittenDeclaration): number => checker.layers.indexOf(checker.layerOf(at))
  const translated = new Map<string, WrittenDeclaration>()
  for (const { keyword, name: language, declaration } of parts)
    for (const page of keyword === 'translation' ? declaration.members : []) {
      const { name } = page
      const original = name && references.called(name).find((part) => part.keyword === 'page')
      if (name && !original && checker.isInLastLayer(name.at)) checker.report(name.at, messages.noSuchPage(name.text))
      if (original && depthOf(page) >= depthOf(original.declaration))
        translated.set(`${language} ${original.name}`, page)
    }
  return pages.map((part) => {
    const own = linesOf(checker, references, part.declaration)
    const versionIn = (language: Language): WrittenDeclaration | undefined => translated.get(`${language} ${part.name}`)
    const title = inEachLanguage((language) => {
      const label = versionIn(language)?.label
      return label ? plainText(label) : (part.title?.[language] ?? part.name)
    })
    return {
      part: Object.assign(part, { title }),
      secret: clauseOf(part.declaration, 'secret') !== undefined,
      lines: inEachLanguage((language) => {
        const version = versionIn(language)
        return version ? linesOf(checker, references, version) : own
      }),
    }
  })
}

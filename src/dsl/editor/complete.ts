import type { Language, Localised } from '../../messages/text'
import { KEYWORDS, spellingsOf, VERBS, type Keyword } from '../syntax/keywords'
import * as T from '../syntax/tokens'
import { builtInsOf, isBuiltInSort, rolesAt, spellingsIn } from './built-ins'
import { describe, titleOf, type Description } from './describe'
import { expectedAt, type Expected } from './expected'
import { verbOf, type Library } from './library'
import { followsDot, inFull, isInSight, meaningAt, type Meaning } from './meaning'
import { membersAt, type Member } from './members'
import { tokenAt, wordAt, type Outline, type Spot } from './outline'
import { patternFor } from './patterns'
import { endOf } from './spacing'

export interface Completion {
  label: string
  isKeyword: boolean
  /** A name's title. People know a stat by it, so it is worth matching too. */
  title: Localised | null
  /** What to insert in place of the label: a whole declaration or statement, with `${…}` where to type. */
  pattern: string | null
  describe: () => Description
}

export interface Completions {
  /** Where the word being typed starts. */
  from: number
  /** The likeliest first. */
  options: Completion[]
}

/** Stands in for the word being typed, which might otherwise be read as a keyword, or not be there at all. */
const PROBE = '_'

function lineAround(text: string, offset: number): [number, number] {
  const end = text.indexOf('\n', offset)
  return [text.slice(0, offset).lastIndexOf('\n') + 1, end < 0 ? text.length : end]
}

/** The checker leaves out a declaration with a half-typed line, so types are asked of the text without that line. */
function typedMembers(library: Library, outline: Outline, spot: Spot): Member[] {
  const direct = membersAt(library, outline, spot)
  if (direct) return direct
  const { text, file } = outline
  const [start, end] = lineAround(text, tokenAt(spot).startOffset)
  const opens = text.slice(start, end).trimEnd().endsWith('{')
  const filler = !opens ? '' : /^\s*\}/.test(text.slice(start, end)) ? '} else if yes {' : 'if yes {'
  const mended = library.with(file, text.slice(0, start) + filler + text.slice(end))
  return membersAt(library.typedAs(mended), outline, spot) ?? []
}

function namesAt(library: Library, outline: Outline, spot: Spot, expected: Expected): Member[] {
  const token = tokenAt(spot)
  const isAddOnsOwn = (file: string): boolean => library.file(file).addOn === library.file(outline.file).addOn
  const pointsBeneath = verbOf(spot.line) !== null && spot.index === 2
  const known = library.definitions.filter(
    (each) =>
      each.token !== token &&
      isInSight(each, expected, outline.file, token.startOffset) &&
      !(pointsBeneath && isAddOnsOwn(each.outline.file)) &&
      // Outside its action an input has no value, and outside its item neither has a part.
      !(
        expected.sorts.includes('local') &&
        expected.owner === undefined &&
        !each.sight &&
        /^(input|part)$/.test(each.sort)
      ),
  )
  const roles = rolesAt(spot.line)
  const hasSides = known.some(({ sort }) => sort === 'side')
  return expected.sorts.flatMap((sort): Member[] => [
    ...known.filter((each) => each.sort === sort).map((each) => ({ definition: inFull(library, each) })),
    ...(isBuiltInSort(sort) && !(sort === 'side' && hasSides) ? builtInsOf(sort) : [])
      .filter(({ id }) => sort !== 'role' || roles.includes(id))
      .map((builtIn) => ({ builtIn })),
  ])
}

/** After `shown`, which is nothing by itself, comes the rest of `shown when`. */
function restsOfPhrases(library: Library, outline: Outline, spot: Spot, language: Language): [string, Keyword][] {
  const { line, index } = spot
  const isStray = (at: number): boolean =>
    line.tokens[at]!.tokenType === T.Plain && meaningAt(library, outline, { line, index: at }) === null
  const start = line.tokens.slice(0, index).findIndex((_, at) => at >= index - 3 && isStray(at))
  if (start < 0) return []
  const typed = `${line.tokens
    .slice(start, index)
    .map(({ image }) => image)
    .join(' ')} `
  return expectedAt({ line, index: start }).keywords.flatMap((keyword) =>
    spellingsOf(KEYWORDS[keyword])
      [language].filter((spelling) => spelling.startsWith(typed))
      .map((spelling): [string, Keyword] => [spelling.slice(typed.length), keyword]),
  )
}

/** Where a keyword has several spellings they differ in grammar, as `is` and `has` do, or `до` and `к`. */
const ALL_SPELLINGS: Keyword[] = ['is', 'isNot', 'else', 'to', 'for', 'in', 'on', 'passes']

function spellingsFor(keyword: Keyword, { form }: Expected, language: Language): string[] {
  const all = spellingsOf(KEYWORDS[keyword])[language]
  if (form === 'say') return [language === 'ru' ? 'для' : all[0]!]
  if (ALL_SPELLINGS.includes(keyword)) return all
  return [(form === 'when' ? all.at(-1) : form === 'until' && language === 'ru' ? all[1] : null) ?? all[0]!]
}

function keywordsAt(library: Library, outline: Outline, expected: Expected, language: Language): [string, Keyword][] {
  const inAddOn = library.file(outline.file).addOn !== undefined
  return expected.keywords
    .filter((keyword) => inAddOn || !Object.hasOwn(VERBS, keyword))
    .flatMap((keyword) => spellingsFor(keyword, expected, language).map((word): [string, Keyword] => [word, keyword]))
}

/** What can be typed at an offset. Keywords and built-in names come in the language that the file is written in. */
export function completionsAt(whole: Library, file: string, offset: number): Completions | null {
  const { text } = whole.file(file)
  const [lineStart, lineEnd] = lineAround(text, offset)
  const typed = /[\p{L}\d_]*$/u.exec(text.slice(lineStart, offset))![0]
  if (/^\d/.test(typed)) return null
  const from = offset - typed.length
  const library = whole.with(file, text.slice(0, from) + PROBE + text.slice(offset).replace(/^[\p{L}\d_]+/u, ''))
  const outline = library.outline(file)
  const spot = wordAt(outline, from)
  const inOpenQuote = !spot?.line.blank && text.slice(lineStart, from).split('"').length % 2 === 0
  if (!spot || endOf(tokenAt(spot)) !== from + PROBE.length || inOpenQuote) return null

  const language = library.languageOf(file)
  const startsEmptyLine = spot.index === 0 && !spot.line.blank && text.slice(offset, lineEnd).trim() === ''
  const option = (label: string, meaning: Meaning): Completion => ({
    label,
    isKeyword: 'keyword' in meaning,
    title: 'definition' in meaning ? titleOf(library, meaning.definition) : null,
    pattern: 'keyword' in meaning && startsEmptyLine ? patternFor(meaning.keyword, language) : null,
    describe: () => describe(library, meaning),
  })
  const named = (member: Member): Completion[] => {
    if ('definition' in member) return [option(member.definition.name, member)]
    const spellings = spellingsIn(member.builtIn, language)
    return spellings.slice(0, member.builtIn.sort === 'unit' ? undefined : 1).map((label) => option(label, member))
  }
  const keyworded = (found: [string, Keyword][]): Completion[] =>
    found.map(([label, keyword]) => option(label, { keyword }))
  const gather = (): Completion[] => {
    if (followsDot(spot)) return typedMembers(library, outline, spot).flatMap(named)
    const rests = restsOfPhrases(library, outline, spot, language)
    if (rests.length > 0) return keyworded(rests)
    const expected = expectedAt(spot)
    const names = namesAt(library, outline, spot, expected).flatMap(named)
    const keywords = keyworded(keywordsAt(library, outline, expected, language))
    return expected.keywords[0] === 'if' && spot.index > 0 ? [...names, ...keywords] : [...keywords, ...names]
  }
  const labels = new Set<string>()
  const options = gather().filter(({ label }) => !labels.has(label) && labels.add(label))
  return options.length > 0 ? { from, options } : null
}

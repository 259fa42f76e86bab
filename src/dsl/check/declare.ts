import { declarationMessages as messages } from '../../messages/declarations'
import { nameMessages } from '../../messages/names'
import { syntaxMessages } from '../../messages/syntax'
import { verbatim, type Text } from '../../messages/text'
import { typeMessages } from '../../messages/types'
import { LANGUAGE_VERSION, LIMITS } from '../limits'
import { startOfFile } from '../problem'
import type { Mark, Stat } from '../ruleset'
import { blankSetup } from '../scene'
import { keywordText, RESERVED, spellingsOf, type DeclarationKeyword } from '../syntax/keywords'
import type { Declaration } from '../syntax/tree'
import type { Checker } from './checker'
import { literalNumber } from './constants'
import { clauseOf, clausesOf, namedOf, oneClauseOf } from './parts'
import { languageOf } from './translations'
import { ABILITIES } from './vocabulary'

const RESERVED_WORDS = new Set(Object.values(RESERVED).flatMap((entry) => Object.values(spellingsOf(entry)).flat()))

/** Names in one space must differ. Types, actions and triggers each have their own. */
function spaceOf({ keyword }: Declaration): string | null {
  if (keyword === 'choice' || keyword === 'kind') return 'types'
  if (keyword === 'example' || keyword === 'translation') return null
  return ['action', 'trigger', 'ruleset', 'turns', 'card', 'points', 'demo'].includes(keyword) ? keyword : 'values'
}

/** Leaves out, and reports, whatever repeats a name. A group's members are lifted out beside it. */
export function withoutRepeats(checker: Checker, declarations: Declaration[]): Declaration[] {
  const met = new Map<string, Declaration>()
  const isNew = (declaration: Declaration): boolean => {
    const { keyword, name, at } = declaration
    const space = spaceOf(declaration)
    if (!space) return true

    const key = `${space} ${name?.text ?? ''}`
    const earlier = met.get(key)
    if (earlier)
      checker.report(
        name?.at ?? at,
        nameMessages.declaredTwice(
          name ? syntaxMessages.quote(name.text) : keywordText(keyword),
          `${earlier.at.file}:${earlier.at.line}`,
        ),
      )
    else if (name && keyword !== 'action' && RESERVED_WORDS.has(name.text)) {
      checker.report(name.at, syntaxMessages.reserved(name.text))
      checker.excuse(name.text)
    } else met.set(key, declaration)
    if (space === 'values' && met.get(key) === declaration) checker.names.set(name!.text, declaration)
    return met.get(key) === declaration
  }
  for (const { keyword, name } of declarations.flatMap(({ members }) => members))
    if (keyword === 'input' && RESERVED_WORDS.has(name!.text))
      checker.report(name!.at, syntaxMessages.reserved(name!.text))
  return declarations.flatMap((one) => (one.keyword === 'group' ? [one, ...one.members] : [one])).filter(isNew)
}

/** False when the text is in a version of the language that this build cannot read. */
export function declareHeading(checker: Checker, declarations: Declaration[], firstFile: string): boolean {
  const { ruleset } = checker
  const heading = declarations.find(({ keyword }) => keyword === 'ruleset')
  const version = heading && clauseOf(heading, 'language')
  if (!heading) checker.unknown({ text: 'ruleset', at: startOfFile(firstFile) }, messages.noHeading, [])
  else if (!version) checker.report(heading.at, messages.noVersion(LANGUAGE_VERSION))
  else {
    const number = literalNumber(version.value) ?? 0
    if (number < 1) checker.report(version.at, messages.noVersion(LANGUAGE_VERSION))
    if (number > LANGUAGE_VERSION) {
      checker.report(version.at, messages.newerLanguage(number, LANGUAGE_VERSION))
      return false
    }
  }
  const [written, another] = (heading && clauseOf(heading, 'writtenIn')?.names) ?? []
  if (another) checker.report(another.at, messages.oneLanguage)
  ruleset.language =
    (written && languageOf(checker, written)) ?? (/[а-яё]/i.test(heading?.label?.text ?? '') ? 'ru' : 'en')
  for (const declaration of declarations)
    if (declaration.keyword === 'translation') checker.translations.add(declaration)
  if (heading) {
    const { label, about } = namedOf(checker, heading)
    Object.assign(ruleset, { title: label, about, at: heading.at })
  }
  return true
}

function declareChoice(checker: Checker, { name, settings }: Declaration): void {
  const members = new Map<string, Text>()
  for (const { name: member, value, negated, source } of settings) {
    if (members.has(member.text)) checker.report(member.at, nameMessages.listedTwice(member.text))
    if (negated || source || (value && value.kind !== 'text')) checker.report(member.at, messages.choiceMember)
    members.set(member.text, value?.kind === 'text' ? checker.translations.label(value.quoted) : verbatim(member.text))
  }
  if (members.size === 0) checker.report(name!.at, messages.choiceMember)
  checker.choices.set(name!.text, { id: name!.text, members })
}

function declareMark(checker: Checker, declaration: Declaration, role: Mark['role']): void {
  const has = (keyword: 'stacks' | 'skipsTurns'): boolean => clauseOf(declaration, keyword) !== undefined
  const forbids = clausesOf(declaration, 'cannot').flatMap(({ names }) =>
    names.map(({ text }) => ABILITIES.find(text) ?? text),
  )
  for (const ability of forbids) checker.abilities.add(ability)
  oneClauseOf(checker, declaration, ['stacks', 'staysUnless'])
  const look = oneClauseOf(checker, declaration, ['looksGood', 'looksGrave'])
  const asksFor = clauseOf(declaration, 'asksFor')?.quoted
  const named = namedOf(checker, declaration)
  checker.ruleset.marks.set(named.id, {
    ...named,
    role,
    tone: look === 'looksGood' ? 'good' : look === 'looksGrave' ? 'grave' : 'bad',
    forbids: has('skipsTurns') ? ['act', ...forbids] : forbids,
    skipsTurns: has('skipsTurns'),
    stacks: has('stacks'),
    asksFor: asksFor ? checker.translations.label(asksFor) : null,
    ends: [],
    staysUnless: null,
    lasts: null,
    shown: null,
    triggers: [],
  })
}

function ownSkillsOf(checker: Checker, declaration: Declaration): number | null {
  const start = clauseOf(declaration, 'ownSkills')?.value
  if (!start) return null
  const number = literalNumber(start)
  if (number === null || Math.abs(number) > LIMITS.number) checker.report(start.at, typeMessages.notFixed)
  return number ?? 0
}

export const groupOf = (declarations: Declaration[], member: Declaration): string | null =>
  declarations.find(({ keyword, members }) => keyword === 'group' && members.includes(member))?.name?.text ?? null

export const ofKeyword = (declarations: Declaration[], ...keywords: DeclarationKeyword[]): Declaration[] =>
  declarations.filter(({ keyword }) => keywords.includes(keyword))

/** Makes every name known, with what can be said of it without looking at any other. */
export function declareNames(checker: Checker, declarations: Declaration[]): void {
  const { ruleset } = checker
  const groups = ofKeyword(declarations, 'group')
  for (const declaration of declarations) {
    const { keyword } = declaration
    const id = declaration.name?.text ?? ''
    if (keyword === 'choice') declareChoice(checker, declaration)
    else if (keyword === 'trait' || keyword === 'condition') declareMark(checker, declaration, keyword)
    else if (keyword === 'kind') ruleset.kinds.set(id, { ...namedOf(checker, declaration), fields: new Map() })
    else if (keyword === 'template')
      ruleset.templates.set(id, { ...namedOf(checker, declaration), setup: blankSetup() })
    else if (keyword === 'side')
      ruleset.sides.set(id, {
        ...namedOf(checker, declaration),
        players: clauseOf(declaration, 'forPlayers') !== undefined,
      })
    else if (keyword === 'group')
      ruleset.groups.set(id, {
        ...namedOf(checker, declaration),
        ownSkills: ownSkillsOf(checker, declaration),
        modifiers: [],
      })
    else if (['check', 'table', 'formula', 'rule'].includes(keyword))
      checker.callables.set(id, { declaration, signature: 'unchecked' })
    else if (keyword === 'stat' || keyword === 'pool' || keyword === 'derived') {
      const unworked: Pick<Stat, 'formula' | 'min' | 'max' | 'shown' | 'modifiers'> = {
        formula: null,
        min: null,
        max: null,
        shown: null,
        modifiers: [],
      }
      const hidden = clauseOf(declaration, 'hidden') !== undefined
      ruleset.stats.set(id, {
        ...namedOf(checker, declaration),
        role: keyword,
        group: groupOf(groups, declaration),
        hidden,
        ...unworked,
      })
    }
  }
  if (ruleset.sides.size === 0) {
    ruleset.sides.set('party', { id: 'party', label: messages.party, about: null, players: true })
    ruleset.sides.set('foes', { id: 'foes', label: messages.foes, about: null, players: false })
  }
  const sides = [...ruleset.sides.values()]
  if (!sides.some(({ players }) => players)) sides[0]!.players = true
}

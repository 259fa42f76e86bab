import { declarationMessages as messages } from '../../messages/declarations'
import { nameMessages } from '../../messages/names'
import { syntaxMessages } from '../../messages/syntax'
import { verbatim, type Localised } from '../../messages/text'
import { typeMessages } from '../../messages/types'
import { keyOf, partText, spaceOf } from '../add-ons/identity'
import { LIMITS } from '../limits'
import { lineOf } from '../problem'
import type { Stat } from '../ruleset'
import { blankSetup } from '../scene'
import { RESERVED, spellingsOf } from '../syntax/keywords'
import type { Checker } from './checker'
import { literalNumber } from './constants'
import { idOf, ofKeyword, type Declaration, type DeclarationOf } from './declaration'
import { clauseOf, clausesOf, namedOf, oneClauseOf } from './parts'
import { ABILITIES } from './vocabulary'

const RESERVED_WORDS = new Set(Object.values(RESERVED).flatMap((entry) => Object.values(spellingsOf(entry)).flat()))

/** Leaves out, and reports, whatever repeats a name. A group's members are lifted out beside it. */
export function withoutRepeats(checker: Checker, declarations: Declaration[]): Declaration[] {
  const met = new Map<string, Declaration>()
  const isNew = (declaration: Declaration): boolean => {
    const { keyword, at } = declaration
    const name = 'name' in declaration ? declaration.name : null
    if (keyword === 'example' || keyword === 'translation') return true
    const key = keyOf(declaration)
    const earlier = met.get(key)
    if (earlier) checker.report(name?.at ?? at, nameMessages.declaredTwice(partText(declaration), lineOf(earlier.at)))
    else if (name && keyword !== 'action' && RESERVED_WORDS.has(name.text)) {
      checker.report(name.at, syntaxMessages.reserved(name.text))
      checker.excuse(name.text)
    } else met.set(key, declaration)
    if (name && spaceOf(keyword) === 'values' && met.get(key) === declaration) checker.names.set(name.text, declaration)
    return met.get(key) === declaration
  }
  for (const { name } of ofKeyword(declarations, 'action').flatMap(({ members }) => members))
    if (RESERVED_WORDS.has(name.text)) checker.report(name.at, syntaxMessages.reserved(name.text))
  return declarations
    .flatMap((one): Declaration[] => (one.keyword === 'group' ? [one, ...one.members] : [one]))
    .filter(isNew)
}

function declareChoice(checker: Checker, { name, settings }: DeclarationOf<'choice'>): void {
  const members = new Map<string, Localised>()
  for (const { name: member, value, negated, source } of settings) {
    if (members.has(member.text)) checker.report(member.at, nameMessages.listedTwice(member.text))
    if (negated || source || (value && value.kind !== 'text')) checker.report(member.at, messages.choiceMember)
    members.set(member.text, value?.kind === 'text' ? checker.translations.label(value.quoted) : verbatim(member.text))
    checker.index?.define(member, 'member', members.get(member.text), value?.kind === 'text' ? value.quoted : null)
  }
  if (members.size === 0) checker.report(name.at, messages.choiceMember)
  checker.choices.set(name.text, { id: name.text, members })
  checker.index?.bind(checker.choices.get(name.text)!, name)
}

function declareMark(checker: Checker, declaration: DeclarationOf<'trait' | 'condition'>): void {
  const has = (keyword: 'stacks' | 'skipsTurns' | 'secret'): boolean => clauseOf(declaration, keyword) !== undefined
  const forbids = clausesOf(declaration, 'cannot').flatMap(({ names }) =>
    names.map((name) => {
      const builtIn = checker.builtIn(ABILITIES, name)
      if (!builtIn) checker.index?.define(name, 'ability', `ability ${name.text}`)
      return builtIn ?? name.text
    }),
  )
  for (const ability of forbids) checker.abilities.add(ability)
  oneClauseOf(checker, declaration, ['stacks', 'staysUnless'])
  const look = oneClauseOf(checker, declaration, ['looksGood', 'looksGrave'])
  const asksFor = clauseOf(declaration, 'asksFor')?.quoted
  const named = namedOf(checker, declaration)
  checker.ruleset.marks.set(named.id, {
    ...named,
    role: declaration.keyword,
    tone: look === 'looksGood' ? 'good' : look === 'looksGrave' ? 'grave' : 'bad',
    forbids: has('skipsTurns') ? ['act', ...forbids] : forbids,
    skipsTurns: has('skipsTurns'),
    stacks: has('stacks'),
    secret: has('secret'),
    asksFor: asksFor ? checker.translations.label(asksFor) : null,
    ends: [],
    staysUnless: null,
    lasts: null,
    shown: null,
    triggers: [],
  })
}

function ownSkillsOf(checker: Checker, declaration: DeclarationOf<'group'>): number | null {
  const start = clauseOf(declaration, 'ownSkills')?.value
  if (!start) return null
  const number = literalNumber(start)
  if (number === null || Math.abs(number) > LIMITS.number) checker.report(start.at, typeMessages.notFixed)
  return number ?? 0
}

/** The group that each member is in. */
export const groupsOf = (declarations: Declaration[]): Map<Declaration, string> =>
  new Map(ofKeyword(declarations, 'group').flatMap(({ name, members }) => members.map((member) => [member, name.text])))

/** Makes every name known, with what can be said of it without looking at any other. */
export function declareNames(checker: Checker, declarations: Declaration[], gameHasSides: boolean): void {
  const { ruleset } = checker
  const groups = groupsOf(declarations)
  // An add-on's new side joins the two that a game has by default.
  if (!gameHasSides || ofKeyword(declarations, 'side').length === 0) {
    ruleset.sides.set('party', { id: 'party', label: messages.party, about: null, players: true })
    ruleset.sides.set('foes', { id: 'foes', label: messages.foes, about: null, players: false })
  }
  for (const declaration of declarations) {
    const { keyword } = declaration
    const id = idOf(declaration)
    if (keyword === 'choice') declareChoice(checker, declaration)
    else if (keyword === 'trait' || keyword === 'condition') declareMark(checker, declaration)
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
    else if (keyword === 'check' || keyword === 'table' || keyword === 'formula' || keyword === 'rule')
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
        group: groups.get(declaration) ?? null,
        hidden,
        secret: clauseOf(declaration, 'secret') !== undefined,
        grave: clauseOf(declaration, 'looksGrave') !== undefined,
        ...unworked,
      })
    }
  }
  const sides = [...ruleset.sides.values()]
  if (!sides.some(({ players }) => players)) sides[0]!.players = true
}

import { declarationMessages as messages } from '../../messages/declarations'
import { mechanicMessages } from '../../messages/mechanics'
import { nameMessages } from '../../messages/names'
import { syntaxMessages } from '../../messages/syntax'
import { verbatim, type Localised } from '../../messages/text'
import { typeMessages } from '../../messages/types'
import { keyOf, partText, spaceOf } from '../add-ons/identity'
import { LIMITS } from '../limits'
import { formatPlace } from '../problem'
import type { Guarded, ItemKind } from '../ruleset'
import { blankSetup } from '../scene'
import { isReserved } from '../syntax/keywords'
import type { Checker } from './checker'
import { clauseOf, namedOf, oneClauseOf } from './clauses'
import { literalNumber } from './constants'
import { idOf, ofKeyword, type Declaration, type DeclarationOf } from './declaration'
import { declareStat } from './declare-stats'
import { forbiddenBy } from './marks'
import { GLOBALS } from './vocabulary'

/** A group's members; or the actions that something brings, each named after it. */
function liftedFrom(checker: Checker, declaration: Declaration): Declaration[] {
  if (declaration.keyword === 'group') return declaration.members
  return ofKeyword(declaration.members, 'action').map((action) => {
    const lifted = { ...action, name: { ...action.name, text: `${idOf(declaration)}.${action.name.text}` } }
    checker.bringers.set(lifted, declaration)
    return lifted
  })
}

/** Leaves out, and reports, whatever repeats a name. What is declared inside another is lifted out beside it. */
export function withoutRepeats(checker: Checker, declarations: Declaration[]): Declaration[] {
  const met = new Map<string, Declaration>()
  const isNew = (declaration: Declaration): boolean => {
    const { keyword, at } = declaration
    const name = 'name' in declaration ? declaration.name : null
    if (keyword === 'example' || keyword === 'translation') return true
    const key = keyOf(declaration)
    const earlier = met.get(key)
    if (earlier)
      checker.report(name?.at ?? at, nameMessages.declaredTwice(partText(declaration), formatPlace(earlier.at)))
    else if (name && keyword !== 'action' && isReserved(name.text)) {
      checker.report(name.at, syntaxMessages.reserved(name.text))
      checker.excuse(name.text)
    } else met.set(key, declaration)
    if (name && spaceOf(keyword) === 'values' && met.get(key) === declaration) checker.names.set(name.text, declaration)
    return met.get(key) === declaration
  }
  const all = declarations.flatMap((one) => [one, ...liftedFrom(checker, one)])
  for (const { name } of ofKeyword(all, 'action').flatMap(({ members }) => members))
    if (isReserved(name.text)) checker.report(name.at, syntaxMessages.reserved(name.text))
  return all.filter(isNew)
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

export function guardsOf(checker: Checker, declaration: Declaration): Guarded {
  const word = oneClauseOf(checker, declaration, ['secret', 'private'])
  return { secret: word !== null, private: word === 'private' }
}

function thingOfKind(checker: Checker, declaration: DeclarationOf<'thing'>): ItemKind['thing'] {
  const [whose, another] = clauseOf(declaration, 'for')?.names ?? []
  const side =
    whose && GLOBALS.find(whose.text) !== 'scene' && checker.find(checker.ruleset.sides, whose, nameMessages.side)
  if (another) checker.report(another.at, mechanicMessages.thingFor)
  const single = oneClauseOf(checker, declaration, ['for', 'forPlayers']) !== null
  return { single, secret: clauseOf(declaration, 'secret') !== undefined || (side ? !side.players : false) }
}

function declareMark(checker: Checker, declaration: DeclarationOf<'trait' | 'condition'>): void {
  const has = (keyword: 'stacks' | 'skipsTurns'): boolean => clauseOf(declaration, keyword) !== undefined
  const forbids = forbiddenBy(checker, declaration)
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
    perSource: false,
    ...guardsOf(checker, declaration),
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
    else if (keyword === 'kind' || keyword === 'thing')
      ruleset.kinds.set(id, { ...namedOf(checker, declaration), fields: new Map(), thing: null })
    else if (keyword === 'template')
      ruleset.templates.set(id, { ...namedOf(checker, declaration), setup: blankSetup() })
    else if (keyword === 'side')
      ruleset.sides.set(id, {
        ...namedOf(checker, declaration),
        players: clauseOf(declaration, 'forPlayers') !== undefined,
        ...(clauseOf(declaration, 'callsOut') && { callsOut: true }),
      })
    else if (keyword === 'group')
      ruleset.groups.set(id, {
        ...namedOf(checker, declaration),
        ownSkills: ownSkillsOf(checker, declaration),
        modifiers: [],
      })
    else if (
      keyword === 'check' ||
      keyword === 'table' ||
      keyword === 'formula' ||
      keyword === 'rule' ||
      keyword === 'moment'
    )
      checker.callables.set(id, { declaration, signature: 'unchecked' })
    else if (keyword === 'stat' || keyword === 'pool' || keyword === 'derived' || keyword === 'budget')
      declareStat(checker, declaration, groups.get(declaration) ?? null)
  }
  const sides = [...ruleset.sides.values()]
  if (!sides.some(({ players }) => players)) sides[0]!.players = true
  for (const thing of ofKeyword(declarations, 'thing'))
    ruleset.kinds.get(thing.name.text)!.thing = thingOfKind(checker, thing)
}

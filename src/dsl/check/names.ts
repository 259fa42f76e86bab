import { mechanicMessages } from '../../messages/mechanics'
import { nameMessages as messages } from '../../messages/names'
import { joinTexts } from '../../messages/text'
import { typeMessages } from '../../messages/types'
import { makePool } from '../dice/pool'
import type { ItemKind } from '../ruleset'
import { keywordText } from '../syntax/keywords'
import type { Expression, ExpressionOf, Written } from '../syntax/tree'
import { CHARACTER, DICE, FLAG, listOf, NUMBER, SCENE, THROWN, type Type } from '../types'
import { plainItem, type Item, type ItemHandle } from '../value'
import { checkCall } from './calls'
import type { Checker } from './checker'
import { checkCardField } from './decks'
import { checkDiceField } from './dice'
import { checkExpression, expect } from './expressions'
import { judged, partOfRoll, rollOf } from './rolls'
import type { Scope } from './scope'
import { wordOf } from './setups'
import { namesInSight } from './sight'
import { constant, MISTAKEN, NOTHING, operate, partOf, sequence, type Term, type Typed } from './term'
import { statsIn } from './type-names'
import { ALIKE_PARTS, CHARACTER_PARTS, GLOBALS, PAIR_PARTS, ROLES } from './vocabulary'

/** The hint that makes a bare stat's name mean the stat itself, not somebody's value of it. */
const SOME_STAT: Type = { kind: 'stat', stats: [], groups: [] }

export const sheetNames = ({ ruleset }: Checker): string[] => [
  ...ruleset.stats.keys(),
  ...ruleset.fields.keys(),
  ...ruleset.slots.keys(),
]

function sheetValue(scope: Scope, who: Term, { text: id, at }: Written): Typed | null {
  const { stats, bonds, fields, slots, marks } = scope.checker.ruleset
  const [stat, field, slot] = [stats.get(id), fields.get(id), slots.get(id)]
  scope.checker.refer({ text: id, at }, stat ?? field ?? slot ?? marks.get(id))
  const isGm = who.kind === 'constant' && who.value === null && who !== NOTHING
  if (isGm && (stat ?? field ?? slot)) scope.checker.tighten(at, mechanicMessages.gmHasNoSheet)
  if (bonds.has(id)) return scope.checker.report(at, mechanicMessages.towardWhom(id))
  if (stat) {
    scope.use(stat)
    return { term: operate({ op: 'stat' }, [who, constant(id)], at), type: NUMBER }
  }
  if (field) return { term: operate({ op: 'field', id }, [who], at), type: field.type }
  if (slot) return { term: operate({ op: 'held', id }, [who], at), type: { kind: 'item', itemKind: slot.itemKind } }
  return marks.has(id) ? { term: operate({ op: 'marked', id }, [who], at), type: FLAG } : null
}

function itemValue(checker: Checker, item: Term, kind: ItemKind, name: Written): Typed | null {
  const { text: id, at } = name
  const field = checker.lookUp(kind.fields, name)
  return field ? { term: operate({ op: 'itemValue', id }, [item], at), type: field.type } : null
}

export function itemConstant(owner: string | null, item: Item): Typed {
  const handle: ItemHandle = { owner, key: item.definition ?? item.kind, item }
  return { term: constant(handle), type: { kind: 'item', itemKind: item.kind } }
}

function declaredName(scope: Scope, name: Written, hint: Type | null): Typed | null {
  const { checker } = scope
  const { ruleset } = checker
  const { text: id, at } = name
  const declaration = checker.names.get(id)
  checker.refer(name, declaration ?? ruleset.sides.get(id))
  // The two sides that a ruleset gets when it declares none have no declaration.
  if (!declaration) return ruleset.sides.has(id) ? { term: constant(id), type: { kind: 'side' } } : null
  if (ruleset.stats.has(id) && (hint?.kind === 'stat' || (!scope.self && hint?.kind !== 'number')))
    return { term: constant(id), type: { kind: 'stat', stats: [id], groups: [] } }
  const own = sheetValue(scope, scope.self ?? NOTHING, name)
  if (own) return scope.self ? own : checker.report(at, ruleset.marks.has(id) ? messages.whoIs(id) : messages.whose(id))
  const [option, item] = [ruleset.options.get(id), ruleset.items.get(id)]
  if (option) return { term: operate({ op: 'option', id }, [], at), type: option.type }
  if (item) return itemConstant(null, plainItem(item.kind, id))
  const [die, deck] = [ruleset.dice.get(id)?.die, ruleset.decks.get(id)]
  if (die) return { term: constant(makePool(1, die)), type: DICE }
  if (deck) return { term: operate({ op: 'cardsLeft', deck }, [], at), type: listOf({ kind: 'card', deck }) }
  if (ruleset.groups.has(id)) {
    const of = statsIn(checker, [id])
    return {
      term: scope.self ? operate({ op: 'statsOf', id }, [scope.self], at) : constant(of.stats),
      type: listOf(of),
    }
  }
  if (declaration.keyword === 'template' || declaration.keyword === 'side')
    return { term: constant(id), type: { kind: declaration.keyword } }
  if (checker.callables.has(id)) return checkCall(scope, name, [], at)
  return checker.unknown(name, messages.notAValue(id, keywordText(declaration.keyword)), [])
}

function builtInName(checker: Checker, name: Written): Typed | null {
  const { at } = name
  const global = checker.builtIn(GLOBALS, name)
  switch (global) {
    case undefined:
      return null
    case 'nothing':
      return { term: constant(null), type: { kind: 'nothing' } }
    case 'gm':
      return { term: constant(null), type: CHARACTER }
    case 'scene':
      return { term: constant(SCENE), type: { kind: 'scene' } }
    case 'everyone':
    case 'characters':
      return { term: operate({ op: global }, [], at), type: { kind: 'list', of: CHARACTER } }
    default:
      return { term: operate({ op: global }, [], at), type: global === 'fighting' ? FLAG : NUMBER }
  }
}

/** The members of a choice, lowest first, if the name is a choice's. */
function membersOf(checker: Checker, name: Written): Typed | null {
  const choice = checker.lookUp(checker.choices, name)
  checker.allowance.scan(choice?.members.size ?? 0)
  return choice
    ? { term: constant([...choice.members.keys()]), type: { kind: 'list', of: { kind: 'choice', choice } } }
    : null
}

export function checkName(scope: Scope, name: Written, wanted: Type | null): Typed {
  const { checker } = scope
  const { text: id, at } = name
  const local = scope.find(id)
  // Where a list is wanted, a word may be one member of it.
  const hint = wanted?.kind === 'list' ? (checker.choices.has(id) ? null : wanted.of) : wanted
  checker.index?.offer(name, () => namesInSight(scope, hint))
  if (hint?.kind === 'choice' && local?.type.kind !== 'choice' && checker.lookUp(hint.choice.members, name))
    return { term: constant(id), type: hint }
  const found =
    checker.refer(name, local) ??
    (scope.item && itemValue(checker, scope.item.term, scope.item.kind, name)) ??
    declaredName(scope, name, hint)
  if (found) return found
  const role = scope.rolled && checker.builtIn(ROLES, name)
  if (role === 'roll' || ((role === 'natural' || role === 'dice') && checker.choicesWith(id).length === 0))
    return partOfRoll(scope, scope.rolled!, role, at)
  const kind = checker.ruleset.kinds.get(id)
  if (kind?.thing?.single) return itemConstant(SCENE, plainItem(checker.refer(name, kind).id))
  const choices = checker.choicesWith(id)
  if (hint?.kind === 'choice' && !GLOBALS.find(id))
    return checker.unknown(name, messages.notAMember(id, hint.choice.id), [...hint.choice.members.keys()])
  const other = membersOf(checker, name) ?? (choices.length === 0 ? builtInName(checker, name) : null)
  if (other) return other
  checker.refer(name, choices[0]?.members.get(id))
  if (choices.length === 1) return { term: constant(id), type: { kind: 'choice', choice: choices[0]! } }
  if (hint?.kind === 'unknown') return MISTAKEN
  if (choices.length > 1)
    return checker.report(
      at,
      messages.ambiguous(
        id,
        choices.map((choice) => choice.id),
      ),
    )
  if (checker.builtIn(ROLES, name) === 'natural') return checker.report(at, messages.naturalNotHere(id))
  if (ROLES.find(id)) return checker.report(at, messages.roleNotHere(id))
  const members = [...checker.choices.values()].flatMap((choice) => [...choice.members.keys()])
  if (kind?.thing) return checker.report(at, mechanicMessages.manyOfKind(id))
  if (/^(true|false|истина|ложь)$/.test(id))
    return checker.unknown(name, joinTexts([messages.unknown(id), messages.yesOrNo]), [])
  const [, count = '', die] = /^(.+)([dдк]\d+)$/.exec(id) ?? []
  if (scope.defines(count)) return checker.report(at, messages.countInBrackets(count, die!))
  const people = hint?.kind === 'character' ? scope.characterNames(id) : []
  return checker.unknown(name, people.length > 0 ? mechanicMessages.whoIsHere(id, people) : messages.unknown(id), [
    ...scope.localNames(),
    ...checker.names.keys(),
    ...members,
    ...GLOBALS.like(id),
  ])
}

function characterField(scope: Scope, who: Term, field: Written): Typed {
  const own = sheetValue(scope, who, field)
  if (own) return own
  if (scope.checker.refer(field, scope.checker.ruleset.groups.get(field.text)))
    return {
      term: operate({ op: 'statsOf', id: field.text }, [who], field.at),
      type: listOf(statsIn(scope.checker, [field.text])),
    }
  const part = scope.checker.builtIn(CHARACTER_PARTS, field)
  if (part)
    return {
      term: operate({ op: part }, [who], field.at),
      type: part === 'side' || part === 'template' ? { kind: part } : NUMBER,
    }
  if (/^(name|имя)$/.test(field.text) && !scope.checker.isExcused(field.text))
    return scope.checker.report(field.at, messages.nameShowsItself)
  if (scope.find(field.text)?.type.kind === 'stat') return scope.checker.report(field.at, messages.useOf(field.text))
  return scope.checker.unknown(field, messages.notOnSheet(field.text), [
    ...sheetNames(scope.checker),
    ...CHARACTER_PARTS.like(field.text),
  ])
}

function resultField(scope: Scope, result: Term, check: string, field: Written): Typed {
  const { checker } = scope
  const signature = checker.signatureOf(checker, checker.callables.get(check)!, field.at)
  if (!signature?.check) return MISTAKEN
  const index = signature.parameters.findIndex(({ name }) => name === field.text)
  if (checker.refer(field, signature.parameters[index]))
    return { term: operate({ op: 'argument', index }, [result], field.at), type: signature.parameters[index]!.type }
  const value = checker.refer(field, signature.check.lets.get(field.text))
  if (value) {
    const [keep, held] = scope.hold(result)
    scope.use(value.routine())
    return {
      term: sequence([keep, judged(value.routine(), signature, held, partOf(held, 'roll', field.at), field.at)]),
      type: value.type,
    }
  }
  const clauses = checker.callables.get(check)!.declaration.clauses.map(({ keyword }) => keyword)
  const parts = new Map<string, Type>([
    ['roll', NUMBER],
    ['natural', NUMBER],
    ['dice', THROWN],
    ['roller', CHARACTER],
    ['degree', { kind: 'choice', choice: signature.check.definition.degrees }],
  ])
  if (clauses.includes('against')) parts.set('target', NUMBER)
  if (clauses.includes('margin')) parts.set('margin', NUMBER)
  const part = checker.builtIn(ROLES, field) ?? ''
  const roll = { term: partOf(result, 'roll', field.at), keeping: signature.check.definition.keeping }
  if (part === 'roll' || part === 'natural' || part === 'dice') return partOfRoll(scope, roll, part, field.at)
  const type = parts.get(part)
  if (type) return { term: operate({ op: 'part', part }, [result], field.at), type }
  return checker.unknown(field, messages.noPart(field.text), [
    ...parts.keys(),
    ...signature.check.lets.keys(),
    ...signature.parameters.map(({ name }) => name),
  ])
}

export function checkField(scope: Scope, typed: Typed, field: Written): Typed {
  const { checker } = scope
  const { term, type } = typed
  if (typed.die || type.kind === 'thrown') return checkDiceField(scope, typed, field)
  const role = typed.rolled && checker.builtIn(ROLES, field)
  if (role === 'dice' || role === 'natural') return partOfRoll(scope, rollOf(scope, typed, field.at)!, role, field.at)
  if (typed.rolled && checker.symbols.has(field.text))
    return checkDiceField(scope, partOfRoll(scope, rollOf(scope, typed, field.at)!, 'dice', field.at), field)
  switch (type.kind) {
    case 'card':
      return checkCardField(scope, term, type.deck, field)
    case 'alike': {
      const part = checker.builtIn(ALIKE_PARTS, field)
      if (part) return { term: partOf(term, part, field.at), type: NUMBER }
      return checker.unknown(field, messages.noPart(field.text), ALIKE_PARTS.like(field.text))
    }
    case 'unknown':
      return MISTAKEN
    case 'character':
      return characterField(scope, term, field)
    case 'result':
      return resultField(scope, term, type.check, field)
    case 'item': {
      const kind = checker.ruleset.kinds.get(type.itemKind)!
      return (
        itemValue(checker, term, kind, field) ?? checker.unknown(field, messages.noPart(field.text), kind.fields.keys())
      )
    }
    case 'pair': {
      const part = checker.builtIn(PAIR_PARTS, field)
      if (part) return { term: operate({ op: 'part', part }, [term], field.at), type: DICE }
      return checker.unknown(field, messages.noPart(field.text), PAIR_PARTS.like(field.text))
    }
    default:
      return checker.report(field.at, typeMessages.hasNoParts(type))
  }
}

/** A term that gives a stat's id. */
export function checkStat(scope: Scope, stat: Expression): Typed {
  const typed = checkExpression(scope, stat, SOME_STAT)
  if (typed.type.kind === 'stat' || typed.type.kind === 'unknown') return typed
  return scope.checker.report(stat.at, typeMessages.mismatch(typed.type, SOME_STAT))
}

/** `skill of actor` */
export function checkStatOf(scope: Scope, who: Term, stat: Expression): Typed {
  const { term } = checkStat(scope, stat)
  const known = term.kind === 'constant' && scope.checker.ruleset.stats.get(term.value as string)
  if (known) scope.use(known)
  return { term: operate({ op: 'stat' }, [who, term], stat.at), type: NUMBER }
}

/** The id of somebody's value toward another character. */
export function checkBond(scope: Scope, stat: Written, other: Expression): Term {
  const { checker } = scope
  const whom = expect(scope, other, CHARACTER)
  if (checker.lookUp(checker.ruleset.bonds, stat))
    return operate({ op: 'toward' }, [constant(stat.text), whom], stat.at)
  return checker.unknown(stat, mechanicMessages.notABond, checker.ruleset.bonds.keys()).term
}

/** `actor.trust toward target` */
export function checkToward(scope: Scope, { value, other, at }: ExpressionOf<'toward'>): Typed {
  const stat = value.kind === 'field' ? value.field : wordOf(scope.checker, value)
  const who = value.kind === 'field' ? expect(scope, value.owner, CHARACTER) : scope.self
  if (!who) return scope.checker.report(value.at, messages.whose(stat.text))
  return { term: operate({ op: 'stat' }, [who, checkBond(scope, stat, other)], at), type: NUMBER }
}

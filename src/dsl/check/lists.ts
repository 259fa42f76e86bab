import { mechanicMessages as messages } from '../../messages/mechanics'
import { nameMessages } from '../../messages/names'
import { typeMessages } from '../../messages/types'
import type { Fold, Grouping } from '../dice/throw'
import type { Place } from '../problem'
import type { Calculation, Look } from '../program'
import type { Each, Expression, ExpressionOf, Written } from '../syntax/tree'
import { CHARACTER, FLAG, listOf, NUMBER, THROWN, UNKNOWN, type Type } from '../types'
import type { Value } from '../value'
import { checkExpression, convert, expect } from './expressions'
import { compare } from './relations'
import { partOfRoll, rollOf } from './rolls'
import type { Scope } from './scope'
import { wordOf } from './setups'
import {
  assign,
  calculated,
  constant,
  either,
  equal,
  isPositive,
  MISTAKEN,
  NOTHING,
  operate,
  partOf,
  sequence,
  type Term,
  type Typed,
} from './term'
import { GLOBALS } from './vocabulary'

const EMPTY = constant([])

/** What a rule gets to see of a member of a roll. A die is a number that knows more about itself. */
const memberOfRoll = (member: Term, of: Grouping, at: Place): Typed =>
  of === 'dice'
    ? { term: partOf(member, 'face', at), type: NUMBER, die: member }
    : { term: member, type: { kind: 'alike' } }

/** `body` for a member that passes the filter, with the loop's name in sight; nothing for one that does not. */
export const filtered =
  (scope: Scope, { variable, filter }: Pick<Each, 'variable' | 'filter'>, body: (member: Typed) => Term) =>
  (member: Typed): Term =>
    scope.inBlock(() => {
      scope.declare(variable, { ...member, changeable: false })
      const passes = filter && scope.purely(() => expect(scope, filter, FLAG))
      return passes ? either(passes, body(member)) : body(member)
    })

/** A list with a value for each member of another. */
export function mapped(scope: Scope, list: Term, at: Place, valueOf: (member: Term) => Term): Term {
  const [start, made] = scope.hold(EMPTY)
  return sequence([
    start,
    scope.loop(list, (member) => assign(made, operate({ op: 'append' }, [made, valueOf(member)], at))),
    made,
  ])
}

/** A value for each die, set or run of a roll. Odds make it for every one that there may be, and never see the dice. */
export const tableOf = (scope: Scope, roll: Term, of: Grouping, at: Place, valueOf: (member: Typed) => Term): Term =>
  mapped(scope, operate({ op: 'candidates', of }, [roll], at), at, (member) =>
    scope.purely(() => valueOf(memberOfRoll(member, of, at))),
  )

export function foldRoll(
  scope: Scope,
  { term, type }: Typed,
  how: Fold | 'count',
  at: Place,
  valueOf: (member: Typed) => Term,
): Term {
  const { of } = type as Type & { kind: 'thrown' }
  const [keep, roll] = scope.hold(term)
  const fold: Look = { op: 'fold', of, fold: how === 'count' ? 'sum' : how, counts: how === 'count' }
  return sequence([keep, operate(fold, [roll, tableOf(scope, roll, of, at, valueOf)], at)])
}

function itemsHeld(scope: Scope, kind: Written, holder: Typed, at: Place): Typed {
  const { checker } = scope
  if (!checker.find(checker.ruleset.kinds, kind, nameMessages.kind)) return MISTAKEN
  const who = holder.type.kind === 'scene' ? holder.term : convert(scope, holder, CHARACTER, at)
  return {
    term: operate({ op: 'itemsOf', id: kind.text }, [who], at),
    type: listOf({ kind: 'item', itemKind: kind.text }),
  }
}

export const checkWithin = (scope: Scope, { what, holder }: ExpressionOf<'within'>): Typed =>
  itemsHeld(scope, wordOf(scope.checker, what), checkExpression(scope, holder), holder.at)

/** A list, or the dice of a roll. In `clock in scene` the name before it says which of a holder's things are meant. */
export function checkList(scope: Scope, list: Expression, variable?: Written): Typed {
  const typed = checkExpression(scope, list)
  const { kind } = typed.type
  if (kind === 'list' || kind === 'thrown' || kind === 'unknown') return typed
  const namesKind =
    variable && (kind === 'scene' || (kind === 'character' && scope.checker.ruleset.kinds.has(variable.text)))
  if (namesKind) return itemsHeld(scope, variable, typed, list.at)
  const roll = rollOf(scope, typed, list.at)
  return roll
    ? partOfRoll(scope, roll, 'dice', list.at)
    : scope.checker.report(list.at, typeMessages.notAList(typed.type))
}

function loopOver(scope: Scope, { term, type }: Typed, at: Place, body: (member: Typed) => Term): Term {
  if (type.kind === 'thrown')
    return scope.loop(operate({ op: 'members', of: type.of }, [term], at), (member) =>
      body(memberOfRoll(member, type.of, at)),
    )
  return scope.loop(term, (member) => body({ term: member, type: type.kind === 'list' ? type.of : UNKNOWN }))
}

export const checkEach = (scope: Scope, each: Each, body: (member: Typed) => Term): Term =>
  loopOver(scope, checkList(scope, each.list, each.variable), each.list.at, filtered(scope, each, body))

/** The members that pass a filter, or a value for each of those. */
export function gathered(scope: Scope, list: Typed, each: Each, valueOf = (member: Typed): Typed => member): Typed {
  const { at } = each.list
  const [start, made] = scope.hold(EMPTY)
  let type = UNKNOWN
  const add = (member: Typed): Term => {
    const value = valueOf(member)
    type = value.type
    return assign(made, operate({ op: 'append' }, [made, value.term], at))
  }
  const term = sequence([start, loopOver(scope, list, at, filtered(scope, each, add)), made])
  return { term, type: listOf(type) }
}

export function checkSearch(scope: Scope, { mode, each, at }: ExpressionOf<'search'>): Typed {
  const list = checkList(scope, each.list, each.variable)
  if (mode === 'each') return gathered(scope, list, each)
  if (list.type.kind === 'thrown' && mode !== 'first') {
    const count = foldRoll(
      scope,
      list,
      'count',
      at,
      filtered(scope, each, () => constant(1)),
    )
    return mode === 'any' ? { term: isPositive(count, at), type: FLAG } : { term: count, type: NUMBER }
  }
  if (list.type.kind === 'thrown') return scope.checker.report(at, messages.foldOfWhat('lowest'))
  if (mode === 'count' && list.term.kind === 'operate' && list.term.operation.op === 'field') {
    const [keep, whole] = scope.hold(list.term)
    const ones = gathered(scope, { ...list, term: whole }, each, () => ({ term: constant(1), type: NUMBER }))
    return { term: sequence([keep, operate({ op: 'reduce', fold: 'sum' }, [ones.term, whole], at)]), type: NUMBER }
  }
  const [start, found] = scope.hold(mode === 'first' ? NOTHING : constant(mode === 'any' ? false : 0))
  let type = mode === 'any' ? FLAG : NUMBER
  const take = (member: Typed): Term => {
    if (mode === 'any') return assign(found, constant(true))
    if (mode === 'count') return assign(found, calculated('+', found, constant(1), at))
    type = member.type
    return either(equal(found, NOTHING, at), assign(found, member.term))
  }
  const term = sequence([start, loopOver(scope, list, at, filtered(scope, each, take)), found])
  return { term, type }
}

/** The number that a member stands for when no other is named: a die's face, a card's value, somebody's stat. */
function numberOfMember(scope: Scope, list: Typed, { term, type }: Typed, word: Written): Term {
  const { at } = word
  if (type.kind === 'number' || type.kind === 'unknown') return term
  if (type.kind === 'card') return operate({ op: 'card', deck: type.deck, part: 'value' }, [term], at)
  const owner = list.term.kind === 'operate' && list.term.operation.op === 'statsOf' && list.term.args[0]
  return owner
    ? operate({ op: 'stat' }, [owner, term], at)
    : scope.checker.report(at, messages.foldOfWhat(word.text)).term
}

/** `highest of dice`, `count of actor.spells`, `sum of foe.might for each foe in everyone where …` */
export function checkFold(
  scope: Scope,
  how: Fold | 'count',
  word: Written,
  { owner, each, at }: ExpressionOf<'of'>,
): Typed {
  const list = checkList(scope, each?.list ?? owner, each?.variable)
  const numberOf = (member: Typed): Term =>
    how === 'count'
      ? constant(1)
      : each
        ? scope.purely(() => expect(scope, owner, NUMBER))
        : numberOfMember(scope, list, member, word)
  if (list.type.kind === 'thrown')
    return { term: foldRoll(scope, list, how, at, each ? filtered(scope, each, numberOf) : numberOf), type: NUMBER }
  const of = list.type.kind === 'list' ? list.type.of : UNKNOWN
  const [keep, whole] = scope.hold(list.term)
  const numbers = each
    ? gathered(scope, { ...list, term: whole }, each, (member) => ({ term: numberOf(member), type: NUMBER })).term
    : mapped(scope, whole, at, (term) => numberOf({ term, type: of }))
  return {
    term: sequence([keep, operate({ op: 'reduce', fold: how === 'count' ? 'sum' : how }, [numbers, whole], at)]),
    type: NUMBER,
  }
}

/** The numbers that the members of a list, or the dice of a roll, stand for. */
export function numbersIn(scope: Scope, list: Typed, word: Written): Term {
  const each = {
    variable: { text: '', at: word.at },
    list: { kind: 'name', name: '', at: word.at },
    filter: null,
  } as const
  return gathered(scope, list, each, (member) => ({ term: numberOfMember(scope, list, member, word), type: NUMBER }))
    .term
}

/** `sets of dice`, `runs of actor.hand` */
export function checkGroups(scope: Scope, of: 'sets' | 'runs', word: Written, owner: Expression): Typed {
  const list = checkList(scope, owner)
  if (list.type.kind === 'unknown') return MISTAKEN
  if (list.type.kind === 'thrown') return { term: convert(scope, list, THROWN, owner.at), type: { kind: 'thrown', of } }
  return {
    term: operate({ op: 'groups', of }, [numbersIn(scope, list, word)], word.at),
    type: listOf({ kind: 'alike' }),
  }
}

/** A list with some members added or taken away. Only cards can be in one twice. */
export function changedList({ term, type }: Typed, adds: boolean, members: Term, at: Place): Term {
  const operation: Calculation = adds
    ? { op: 'join', unique: (type as Type & { kind: 'list' }).of.kind !== 'card' }
    : { op: 'without' }
  if (adds && term.kind === 'constant' && members.kind === 'constant')
    return constant([...((term.value as Value[] | null) ?? []), ...((members.value as Value[] | null) ?? [])])
  return operate(operation, [term, members], at)
}

/** `resists has fire`, `hand is nothing`, `dice has 6` */
export function checkHas(scope: Scope, list: Typed, other: Expression, at: Place): Term {
  if (list.type.kind !== 'list')
    return isPositive(
      foldRoll(scope, list, 'count', at, (member) => either(compare(scope, 'is', member, other, at), constant(1))),
      at,
    )
  const { of } = list.type
  if (other.kind === 'name' && !scope.defines(other.name) && GLOBALS.find(other.name) === 'nothing')
    return equal(partOf(list.term, 'length', at), constant(0), at)
  // `has fire and cold`, as a sheet is written
  if (other.kind === 'logic' && other.operator === 'and')
    return either(checkHas(scope, list, other.left, at), checkHas(scope, list, other.right, at), constant(false))
  // Some members are told by a word of theirs, as an item is by what it is, and a card by its suit.
  const [start, found] = scope.hold(constant(false))
  const test = (term: Term): Term =>
    either(compare(scope, 'is', { term, type: of }, other, at), assign(found, constant(true)))
  return sequence([start, scope.loop(list.term, (member) => scope.purely(() => test(member))), found])
}

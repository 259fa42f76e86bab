import { declarationMessages as messages } from '../../messages/declarations'
import { mechanicMessages } from '../../messages/mechanics'
import { nameMessages } from '../../messages/names'
import { typeMessages } from '../../messages/types'
import type { Routine } from '../program'
import type { Field, ItemKind, Price, Stat } from '../ruleset'
import type { Bounds, Expression } from '../syntax/tree'
import { FLAG, NUMBER, UNKNOWN, type Type } from '../types'
import type { Stored } from '../value'
import type { Checker } from './checker'
import { clauseOf, clausesOf, formulaAbout, namedOf } from './clauses'
import { canBeStored, checkConstant, checkFixedRange, fixedNumber, literalNumber, stored } from './constants'
import { idOf, ofKeyword, type Declaration, type DeclarationOf } from './declaration'
import { groupsOf, guardsOf } from './declare'
import { expect } from './expressions'
import { Scope } from './scope'
import { sidesWritten } from './setups'
import { resolveType } from './type-names'

/** An option, input or field. Its type is the one stated, or else its default's, or else a number. */
export function fieldOf(
  checker: Checker,
  declaration: DeclarationOf<'option' | 'input' | 'field' | 'pool' | 'stat'>,
): Field {
  const stated = 'type' in declaration ? declaration.type : null
  const declared = stated && resolveType(checker, stated)
  const value = declaration.value && checkConstant(checker, declaration.value, declared)
  const found = declared ?? value?.type ?? NUMBER
  const type = canBeStored(found) ? found : checker.report(declaration.at, typeMessages.cannotStore(found)).type
  const optional = stated?.optional ?? false
  return {
    ...namedOf(checker, declaration),
    type,
    optional,
    initial: value
      ? stored(checker, value)
      : type.kind === 'list'
        ? ''
        : optional
          ? type.kind === 'text'
            ? ''
            : null
          : undefined,
  }
}

function emptyValue(type: Type): Stored {
  if (type.kind === 'choice') return [...type.choice.members.keys()][0] ?? null
  const empties: Partial<Record<Type['kind'], Stored>> = { number: 0, flag: false, text: '', dice: '0', pair: '0/0' }
  return empties[type.kind] ?? null
}

const ONLY_ON_SHEETS = ['towardEach', 'steps', 'refillsOn', 'bookkeeping', 'lostForGood']

function declareItemFields(checker: Checker, kind: ItemKind, members: Declaration[]): void {
  for (const member of ofKeyword(members, 'field', 'pool', 'stat')) {
    const field = fieldOf(checker, member)
    if (kind.fields.has(field.id)) checker.report(member.name.at, nameMessages.listedTwice(field.id))
    const counter = member.keyword !== 'field'
    // A counter with no value of its own starts full.
    const initial =
      field.initial === undefined && !(member.keyword === 'pool' && member.max) ? emptyValue(field.type) : field.initial
    const hidden = clauseOf(member, 'hidden') !== undefined

    const stray = member.clauses.find(({ keyword }) => ONLY_ON_SHEETS.includes(keyword))
    if (stray) checker.report(stray.at, mechanicMessages.notOnItems)
    const [clock, grave] = [
      clauseOf(member, 'looksLikeClock') !== undefined,
      clauseOf(member, 'looksGrave') !== undefined,
    ]
    if (clock && counter && !member.max) checker.report(member.at, mechanicMessages.clockNeedsCeiling)
    const secret = clauseOf(member, 'secret') ?? clauseOf(member, 'private')
    if (secret) checker.report(secret.at, messages.secretItemField)
    if (counter) checkFixedRange(checker, member)
    kind.fields.set(field.id, {
      ...field,
      initial,
      hidden,
      clock,
      grave,
      shown: null,
      range: counter ? { min: null, max: null } : null,
    })
  }
}

function itemKindOf(checker: Checker, { type }: DeclarationOf<'slot' | 'item'>): ItemKind | undefined {
  if (type.optional || type.names.length > 1) checker.report(type.at, messages.oneKind)
  return checker.find(checker.ruleset.kinds, type.names[0]!, nameMessages.kind)
}

/** Gives a type to every option, field, slot and item, which expressions need before they can be checked. */
export function declareTypedNames(checker: Checker, declarations: Declaration[]): void {
  const { ruleset } = checker
  const groups = groupsOf(declarations)
  for (const declaration of declarations) {
    const { keyword } = declaration
    const id = idOf(declaration)
    if (keyword === 'option') ruleset.options.set(id, fieldOf(checker, declaration))
    else if (keyword === 'kind' || keyword === 'thing')
      declareItemFields(checker, ruleset.kinds.get(id)!, declaration.members)
    else if (keyword === 'field') {
      const field = fieldOf(checker, declaration)
      ruleset.fields.set(id, {
        ...field,
        initial: field.initial === undefined ? emptyValue(field.type) : field.initial,
        group: groups.get(declaration) ?? null,
        shown: null,
        ...guardsOf(checker, declaration),
      })
    } else if (keyword === 'slot' || keyword === 'item') {
      const kind = itemKindOf(checker, declaration)?.id
      if (kind === undefined) checker.excuse(id)
      else if (keyword === 'slot')
        ruleset.slots.set(id, { ...namedOf(checker, declaration), itemKind: kind, fallback: null })
      else ruleset.items.set(id, { ...namedOf(checker, declaration), kind, values: new Map(), at: declaration.at })
    }
  }
}

function checkItemFields(checker: Checker, kind: ItemKind, members: Declaration[]): void {
  const bound = (name: string, expression: Expression | null | undefined, type = NUMBER): Routine | null => {
    if (!expression) return null
    const scope = new Scope(checker, name, expression.at, true)
    scope.item = { term: scope.parameter(null, UNKNOWN).term, kind }
    return scope.finish(expect(scope, expression, type))
  }
  for (const member of ofKeyword(members, 'field', 'pool', 'stat'))
    kind.fields.get(member.name.text)!.shown = bound(member.name.text, clauseOf(member, 'shownWhen')?.value, FLAG)
  for (const { name, min, max } of ofKeyword(members, 'pool', 'stat')) {
    const field = kind.fields.get(name.text)!
    if (field.range) field.range = { min: bound(field.id, min), max: bound(field.id, max) }
  }
}

function checkPoints(checker: Checker, declaration: DeclarationOf<'points'>): void {
  const { stats, groups, marks, items } = checker.ruleset
  const priced = new Map<string, unknown>([...stats, ...groups, ...marks, ...items])
  const prices = new Map<string, Price>()
  for (const { value, names, min, max } of clausesOf(declaration, 'price')) {
    checkFixedRange(checker, { min, max, value: null })
    const price = {
      cost: fixedNumber(checker, value) ?? 0,
      min: fixedNumber(checker, min),
      max: fixedNumber(checker, max),
    }
    for (const name of names) {
      if (checker.isGone(priced, name) || !checker.find(priced, name, nameMessages.priced)) continue
      if (stats.get(name.text)?.role === 'derived') checker.report(name.at, messages.derivedInSetup(name.text))
      if ((min ?? max) && !stats.has(name.text) && !groups.has(name.text))
        checker.report(name.at, messages.rangeOfNumbers)
      if (prices.has(name.text)) checker.report(name.at, messages.pricedTwice(name.text))
      prices.set(name.text, price)
    }
  }
  for (const { id, group, role } of stats.values()) {
    const groupPrice = group !== null && role !== 'derived' && prices.get(group)
    if (groupPrice && !prices.has(id)) prices.set(id, groupPrice)
  }
  const budget = formulaAbout(checker, 'points', declaration.value, NUMBER)!
  const shown = formulaAbout(checker, 'points', clauseOf(declaration, 'shownWhen')?.value, FLAG)
  checker.ruleset.points = { label: namedOf(checker, declaration).label, budget, shown, prices }
}

/** Where a stat starts and what it stays within. A budget and a stat with steps say so in other words. */
function rangeOf(
  { steps }: Stat,
  declaration: DeclarationOf<'stat' | 'pool' | 'derived' | 'budget'>,
): Bounds & { value: Expression | null } {
  const { keyword, value, at } = declaration
  const number = (constant: number): Expression => ({ kind: 'number', value: constant, at })
  if (keyword === 'budget') return { value: null, min: number(0), max: value }
  if (keyword === 'derived') return { value, min: null, max: null }
  const { min, max } = declaration
  if (steps)
    return { value: value && sidesWritten(value), min: min ?? number(steps[0]!), max: max ?? number(steps.at(-1)!) }
  // Toward a stranger it is 0, if that is in its range.
  const startsLow = keyword === 'stat' && clauseOf(declaration, 'towardEach') && (literalNumber(min) ?? 0) > 0
  return { value: value ?? (startsLow ? min : null), min, max }
}

/** The formulas of the sheet. */
export function checkSheet(checker: Checker, declarations: Declaration[]): void {
  const { stats, bonds, fields, slots, kinds } = checker.ruleset
  for (const declaration of declarations) {
    const { keyword } = declaration
    const id = idOf(declaration)
    const shown = (): Routine | null => formulaAbout(checker, id, clauseOf(declaration, 'shownWhen')?.value, FLAG)
    if (keyword === 'stat' || keyword === 'pool' || keyword === 'derived' || keyword === 'budget') {
      const stat = (stats.get(id) ?? bonds.get(id))!
      const { value, min, max } = rangeOf(stat, declaration)
      checkFixedRange(checker, { value, min, max })
      const [formula, low, high] = [value, min, max].map((expression) => formulaAbout(checker, id, expression, NUMBER))
      Object.assign(stat, {
        formula: formula ?? (stat.role === 'pool' ? (high ?? low) : bonds.has(id) ? null : low),
        min: low,
        max: high,
        lost: formulaAbout(checker, id, clauseOf(declaration, 'lostForGood')?.value, NUMBER),
        shown: shown(),
      })
    } else if (keyword === 'field') {
      const never: Expression = { kind: 'flag', value: false, at: declaration.at }
      const field = fields.get(id)!
      field.hidden = clauseOf(declaration, 'hidden') !== undefined
      field.shown = field.hidden ? formulaAbout(checker, id, never, FLAG) : shown()
    } else if (keyword === 'kind' || keyword === 'thing') checkItemFields(checker, kinds.get(id)!, declaration.members)
    else if (keyword === 'points') checkPoints(checker, declaration)
    else if (keyword === 'slot' && slots.has(id)) {
      const slot = slots.get(id)!
      slot.fallback = formulaAbout(checker, id, declaration.value, { kind: 'item', itemKind: slot.itemKind })
    }
  }
}

import { nameMessages } from '../../messages/names'
import { verbatim } from '../../messages/text'
import { typeMessages as messages } from '../../messages/types'
import type { Place } from '../problem'
import type { Measure } from '../program'
import type { WrittenDuration, Expression, StatementOf, Written } from '../syntax/tree'
import { CHARACTER, NUMBER, TEXT, type Type } from '../types'
import type { Checker } from './checker'
import { literalNumber } from './constants'
import { checkExpression, convert, expect } from './expressions'
import { checkField, checkStat } from './names'
import type { Scope } from './scope'
import { reportRepeats, valueIn } from './setups'
import { constant, NOTHING, operate, sequence, type Term, type Typed } from './term'
import { SECONDS, UNITS } from './vocabulary'

/** The statements that change a character or an item. */
type Change = StatementOf<'amount' | 'item' | 'becomes' | 'ceases' | 'turnsInto'>

export function measureOf(checker: Checker, duration: WrittenDuration): Measure | null {
  if (duration.kind === 'until') {
    const passing = !['gain', 'removal', 'expiry', 'quietRound'].includes(duration.moment)
    if (duration.of && !duration.moment.startsWith('turn')) checker.report(duration.of.at, messages.nobodysMoment)
    return passing ? { by: 'moment', moment: duration.moment } : checker.reject(duration.at, messages.notAnEnd)
  }
  const { unit } = duration
  const id = checker.builtIn(UNITS, unit)
  if (!id) {
    checker.unknown(unit, nameMessages.noSuch(nameMessages.unit, unit.text), UNITS.like(unit.text))
    return null
  }
  if ((literalNumber(duration.amount) ?? 1) < 1) return checker.reject(duration.at, messages.noTime)
  return id === 'round'
    ? { by: 'rounds' }
    : id === 'turn'
      ? { by: 'moment', moment: 'turnEnd' }
      : { by: 'clock', seconds: SECONDS[id] }
}

export const amountOf = (scope: Scope, duration: WrittenDuration): Term =>
  duration.kind === 'span' ? expect(scope, duration.amount, NUMBER) : constant(1)

function refuseDerived({ checker }: Scope, stat: Term, at: Place): void {
  const id = stat.kind === 'constant' ? (stat.value as string) : ''
  if (checker.ruleset.stats.get(id)?.role === 'derived') checker.report(at, messages.derivedIsFixed(id))
}

/** Turns the reading of a value into the writing of it. */
function write(scope: Scope, { term, type }: Typed, value: Term, at: Place): Term {
  if (type.kind === 'unknown') return NOTHING
  if (term.kind === 'operate') {
    const { operation, args } = term
    if (operation.op === 'stat') {
      refuseDerived(scope, args[1]!, at)
      return operate({ op: 'setStat' }, [...args, value], at)
    }
    if (operation.op === 'side') return operate({ op: 'setSide' }, [...args, value], at)
    if (operation.op === 'field' || operation.op === 'itemValue' || operation.op === 'held') {
      const op = ({ field: 'setField', itemValue: 'setItemValue', held: 'hold' } as const)[operation.op]
      return operate({ op, id: operation.id }, [...args, value], at)
    }
  }
  return scope.checker.report(at, messages.cannotSet).term
}

export function checkSet(scope: Scope, { target, value }: StatementOf<'set'>): Term {
  const local =
    target.kind === 'name'
      ? scope.checker.refer({ text: target.name, at: target.at }, scope.find(target.name))
      : undefined
  if (local?.changeable && local.term.kind === 'slot')
    return { kind: 'assign', slot: local.term.slot, value: expect(scope, value, local.type) }
  const current = checkExpression(scope, target, NUMBER)
  return write(scope, current, expect(scope, value, current.type), target.at)
}

function checkAmount(scope: Scope, { who, sign, amount, stat, at }: StatementOf<'amount'>): Term {
  const owner = checkExpression(scope, who)
  const [keep, holder] = scope.hold(owner.term)
  const change = operate({ op: 'calculate', operator: '*' }, [expect(scope, amount, NUMBER), constant(sign)], at)
  if (owner.type.kind === 'unknown') return NOTHING
  if (owner.type.kind === 'item') {
    const current = checkField(scope, { term: holder, type: owner.type }, stat)
    const sum = operate({ op: 'calculate', operator: '+' }, [convert(scope, current, NUMBER, stat.at), change], at)
    return sequence([keep, write(scope, current, sum, at)])
  }
  convert(scope, owner, CHARACTER, who.at)
  const field = scope.find(stat.text) ? undefined : scope.checker.ruleset.fields.get(stat.text)
  if (field) return scope.checker.report(stat.at, messages.fieldIsSet(stat.text)).term
  const { term } = checkStat(scope, { kind: 'name', name: stat.text, at: stat.at })
  refuseDerived(scope, term, stat.at)
  return sequence([keep, operate({ op: 'addToStat' }, [holder, term, change], at)])
}

function checkItem(scope: Scope, who: Term, { verb, item, settings, at }: StatementOf<'item'>): Term {
  const { checker } = scope
  if (item.kind === 'name' && checker.ruleset.marks.has(item.name) && !scope.find(item.name)) {
    if (verb === 'takesUp' || settings.length > 0) checker.report(item.at, messages.notAnItem(item.name))
    const gained = verb === 'loses' ? null : { measure: null, args: [NOTHING, NOTHING, NOTHING, NOTHING] }
    return changeMarks(scope, [{ text: item.name, at: item.at }], who, gained)
  }
  const { term, type } = checkExpression(scope, item)
  if (type.kind !== 'item') return type.kind === 'unknown' ? NOTHING : checker.report(item.at, messages.gainsWhat).term
  if (verb === 'loses') return operate({ op: 'dropItem' }, [who, term], at)
  if (verb === 'takesUp' && ![...checker.ruleset.slots.values()].some(({ itemKind }) => itemKind === type.itemKind))
    checker.report(at, messages.noSlot(type.itemKind))
  const { fields } = checker.ruleset.kinds.get(type.itemKind)!
  reportRepeats(
    checker,
    settings.map(({ name }) => name),
  )
  const values = settings.map((setting) => {
    const wanted = checker.find(fields, setting.name, nameMessages.field)?.type
    return wanted ? expect(scope, valueIn(checker, setting), wanted) : NOTHING
  })
  return operate(
    { op: 'addItem', hold: verb === 'takesUp', fields: settings.map(({ name }) => name.text) },
    [who, term, ...values],
    at,
  )
}

function changeMarks(
  scope: Scope,
  names: Written[],
  who: Term,
  gained: { measure: Measure | null; args: Term[] } | null,
): Term {
  const { checker } = scope
  const held = [who, ...(gained?.args ?? [])].map((term) => scope.hold(term))
  const args = held.map(([, slot]) => slot)
  const changes = names.map((name) => {
    const mark = checker.find(checker.ruleset.marks, name, nameMessages.mark)
    if (mark?.role === 'trait' && gained?.measure) checker.report(name.at, messages.traitsLast(mark.id))
    return mark
      ? operate(gained ? { op: 'gain', mark, measure: gained.measure } : { op: 'lose', mark }, args, name.at)
      : NOTHING
  })
  return sequence([...held.map(([keep]) => keep), ...changes])
}

export function checkChange(scope: Scope, change: Change): Term {
  const { checker } = scope
  if (change.kind === 'amount') return checkAmount(scope, change)
  const subject = checkExpression(scope, change.who, CHARACTER)
  if (change.kind === 'item' && change.who.kind === 'field' && subject.type.kind === 'number') {
    const [owner, amount] = [checker.wording(change.who.owner.at), checker.wording(change.item.at)]
    const verb = checker.wording({ ...change.at, start: change.who.at.end, end: change.item.at.start }).trim()
    return checker.report(
      change.at,
      messages.builtInUse(verbatim(`${owner} ${verb} ${amount} ${change.who.field.text}`)),
    ).term
  }
  const who = convert(scope, subject, CHARACTER, change.who.at)
  const optional = (expression: Expression | null, type: Type): Term =>
    expression ? expect(scope, expression, type) : NOTHING
  switch (change.kind) {
    case 'item':
      return checkItem(scope, who, change)
    case 'ceases':
      return changeMarks(scope, change.marks, who, null)
    case 'becomes': {
      const { duration } = change
      const whose = optional(duration?.kind === 'until' ? duration.of : null, CHARACTER)
      const args = [
        optional(change.source, CHARACTER),
        optional(change.note, TEXT),
        duration ? amountOf(scope, duration) : NOTHING,
        whose,
      ]
      return changeMarks(scope, change.marks, who, { measure: duration && measureOf(checker, duration), args })
    }
    case 'turnsInto': {
      const { stats, fields, groups } = checker.ruleset
      checker.allowance.spend(stats.size * change.keeping.length)
      for (const name of change.keeping)
        checker.find(new Map<string, unknown>([...stats, ...fields, ...groups]), name, nameMessages.statOrGroup)
      const keeping = change.keeping.map(({ text }) => text)
      return operate(
        { op: 'turnInto', keeping },
        [who, expect(scope, change.template, { kind: 'template' })],
        change.at,
      )
    }
  }
}

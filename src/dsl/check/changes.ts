import { declarationMessages } from '../../messages/declarations'
import { mechanicMessages } from '../../messages/mechanics'
import { nameMessages } from '../../messages/names'
import { verbatim } from '../../messages/text'
import { typeMessages as messages } from '../../messages/types'
import type { Place } from '../problem'
import type { Effect, Measure } from '../program'
import type { Mark } from '../ruleset'
import type { Expression, ExpressionOf, StatementOf, Written } from '../syntax/tree'
import { CHARACTER, NUMBER, SCENE, TEXT, type Type } from '../types'
import { plainItem } from '../value'
import { isCondition, withCondition } from './conditions'
import { literalNumber } from './constants'
import { lengthOf, measureOf } from './durations'
import { checkExpression, convert, expect } from './expressions'
import { changedList } from './lists'
import { checkBond, checkField, checkStat, itemConstant } from './names'
import { checkPhrase } from './phrases'
import type { Scope } from './scope'
import { reportRepeats, valueIn, wordIn } from './setups'
import { calculated, called, constant, either, NOTHING, operate, sequence, type Term, type Typed } from './term'
import { COST_UNITS } from './vocabulary'
import { refuseDerived, write } from './writing'

/** The statements that change a character or an item. */
type Change = StatementOf<'amount' | 'item' | 'becomes' | 'ceases' | 'turnsInto' | 'turn'>

/** To lose less than nothing is to lose nothing. */
function signedAmount(scope: Scope, { sign, amount, at }: StatementOf<'amount'>): Term {
  const term = expect(scope, amount, NUMBER)
  if (sign > 0) return calculated('*', term, constant(sign), at)
  if ((literalNumber(amount) ?? 0) < 0) scope.checker.tighten(amount.at, mechanicMessages.losesLessThanNothing)
  return calculated('*', operate({ op: 'max' }, [term, constant(0)], at), constant(sign), at)
}

/** `gains 2 hold`, `loses 1 hold from actor` */
function checkCopies(scope: Scope, who: Term, mark: Mark, { sign, amount, stat, other }: StatementOf<'amount'>): Term {
  if (!mark.stacks) scope.checker.report(amount.at, mechanicMessages.countOfWhat(mark.id))
  const [count, source] = [expect(scope, amount, NUMBER), other && expect(scope, other, CHARACTER)]
  if (sign < 0) return loseMarks(scope, [stat], who, source, count)
  return gainMarks(scope, [stat], who, null, [source ?? NOTHING, NOTHING, NOTHING, NOTHING, count])
}

function checkAmount(scope: Scope, statement: StatementOf<'amount'>): Term {
  const { checker } = scope
  const { who, stat, other, at } = statement
  const owner = checkSubject(scope, who)
  const [keep, holder] = scope.hold(owner.term)
  const isOwnWord = scope.find(stat.text) !== undefined
  const mark = owner.type.kind === 'character' && !isOwnWord && checker.ruleset.marks.get(stat.text)
  if (mark) return sequence([keep, checkCopies(scope, holder, mark, statement)])
  const { amount } = statement
  if (
    amount.kind === 'name' &&
    !scope.find(amount.name) &&
    checker.ruleset.stats.has(amount.name) &&
    scope.find(stat.text)?.type.kind === 'number'
  )
    return checker.report(amount.at, mechanicMessages.amountFirst(stat.text, amount.name)).term
  const change = signedAmount(scope, statement)
  if (owner.type.kind === 'unknown') return NOTHING
  if (owner.type.kind === 'item') {
    const current = checkField(scope, { term: holder, type: owner.type }, stat)
    const sum = operate({ op: 'calculate', operator: '+' }, [convert(scope, current, NUMBER, stat.at), change], at)
    return sequence([keep, write(scope, current, sum, at)])
  }
  convert(scope, owner, CHARACTER, who.at)
  if (other || checker.ruleset.bonds.has(stat.text)) {
    const bond = other
      ? checkBond(scope, stat, other)
      : checker.report(stat.at, mechanicMessages.towardWhom(stat.text)).term
    return sequence([keep, operate({ op: 'addToStat' }, [holder, bond, change], at)])
  }
  if (!scope.defines(stat.text) && checker.builtIn(COST_UNITS, stat)) {
    const left = calculated('+', operate({ op: 'actionsLeft' }, [holder], at), change, at)
    return sequence([keep, operate({ op: 'setActions' }, [holder, left], at)])
  }
  const field = scope.find(stat.text) ? undefined : scope.checker.ruleset.fields.get(stat.text)
  if (field) return scope.checker.report(stat.at, messages.fieldIsSet(stat.text)).term
  const { term } = checkStat(scope, { kind: 'name', name: stat.text, at: stat.at })
  refuseDerived(scope, term, stat.at)
  return sequence([keep, operate({ op: 'addToStat' }, [holder, term, change], at)])
}

function checkItem(scope: Scope, who: Term, { verb, item, name, settings, source, at }: StatementOf<'item'>): Term {
  const { checker } = scope
  const onScene = who.kind === 'constant' && who.value === SCENE
  const word = item.kind === 'name' && !scope.find(item.name) ? wordIn(item) : null
  if (word && checker.ruleset.marks.has(word.text) && !onScene) {
    if (verb === 'takesUp' || settings.length > 0 || name) checker.report(item.at, messages.notAnItem(word.text))
    const from = source && expect(scope, source, CHARACTER)
    return verb === 'loses'
      ? loseMarks(scope, [word], who, from)
      : gainMarks(scope, [word], who, null, [from ?? NOTHING, NOTHING, NOTHING, NOTHING])
  }
  if (source) checker.report(source.at, declarationMessages.onlyConditionsHaveSources)
  const kind = word && !checker.names.has(word.text) ? checker.lookUp(checker.ruleset.kinds, word) : undefined
  if (kind?.thing?.single) return checker.report(item.at, mechanicMessages.onlyOne(kind.id)).term
  if (kind && !name) return checker.report(item.at, mechanicMessages.nameIt(kind.id)).term
  const { term, type } = kind ? itemConstant(null, plainItem(kind.id)) : checkExpression(scope, item)
  if (onScene && type.kind !== 'unknown' && !(type.kind === 'item' && checker.ruleset.kinds.get(type.itemKind)!.thing))
    return checker.report(item.at, mechanicMessages.sceneHoldsThings).term
  if (['list', 'card', 'choice'].includes(type.kind)) return checker.report(item.at, mechanicMessages.whichList).term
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
    [who, term, name ? checkPhrase(scope, name).term : NOTHING, ...values],
    at,
  )
}

function changeMarks(
  scope: Scope,
  names: Written[],
  operands: Term[],
  operationFor: (mark: Mark, at: Place) => Effect,
): Term {
  const { checker } = scope
  const held = operands.map((term) => scope.hold(term))
  const args = held.map(([, slot]) => slot)
  const changes = names.map((name) => {
    const local = checker.ruleset.marks.has(name.text) ? undefined : scope.find(name.text)
    if (local && isCondition(scope, checker.refer(name, local)))
      return withCondition(scope, local, name.at, (one) => operate(operationFor(one, name.at), args, name.at))
    const mark = checker.find(checker.ruleset.marks, name, nameMessages.mark)
    return mark ? operate(operationFor(mark, name.at), args, name.at) : NOTHING
  })
  return sequence([...held.map(([keep]) => keep), ...changes])
}

const gainMarks = (scope: Scope, names: Written[], who: Term, measure: Measure | null, details: Term[]): Term =>
  changeMarks(scope, names, [who, ...details], (mark, at) => {
    if (mark.role === 'trait' && measure) scope.checker.report(at, messages.traitsLast(mark.id))
    return { op: 'gain', mark, measure }
  })

const loseMarks = (scope: Scope, names: Written[], who: Term, source: Term | null, most = NOTHING): Term =>
  changeMarks(scope, names, [who, source ?? NOTHING, most], (mark) => {
    if (source && !mark.stacks) mark.perSource = true
    return { op: 'lose', mark, bySource: source !== null }
  })

/** Whoever or whatever a line is about. */
function checkSubject(scope: Scope, who: Expression): Typed {
  const subject = checkExpression(scope, who, CHARACTER)
  const isGm = subject.type.kind === 'character' && subject.term.kind === 'constant' && subject.term.value === null
  if (isGm) scope.checker.tighten(who.at, mechanicMessages.gmHasNoSheet)
  return subject
}

const TURN_OPERATIONS = { leaves: 'leave', goesNext: 'goNext', goesLast: 'goLast', endsTurn: 'giveUpTurn' } as const

/** `wolf joins actor.side` gives the newcomer. */
export function checkJoins(scope: Scope, { template, side, at }: ExpressionOf<'joins'>): Typed {
  const { checker } = scope
  scope.effect(at)
  const [keep, who] = scope.hold(
    operate(
      { op: 'create' },
      [expect(scope, template, { kind: 'template' }), expect(scope, side, { kind: 'side' })],
      at,
    ),
  )
  const initiative = checker.late(() => {
    const routine = checker.ruleset.turns.initiative
    return routine ? called(routine, [who], at) : constant(0)
  })
  return {
    term: sequence([
      keep,
      either(operate({ op: 'fighting' }, [], at), operate({ op: 'enrol' }, [who, initiative], at)),
      who,
    ]),
    type: CHARACTER,
  }
}

export function checkChange(scope: Scope, change: Change): Term {
  const { checker } = scope
  if (change.kind === 'amount') return checkAmount(scope, change)
  const subject = checkSubject(scope, change.who)
  if (change.kind === 'item' && subject.term.kind === 'operate' && subject.term.operation.op === 'cardsLeft') {
    const operation = {
      op: change.verb === 'loses' ? 'takeCard' : 'returnCard',
      deck: subject.term.operation.deck,
    } as const
    return scope.loop(expect(scope, change.item, subject.type), (card) => operate(operation, [card], change.at))
  }
  if (change.kind === 'item' && subject.type.kind === 'list')
    return write(
      scope,
      subject,
      changedList(subject, change.verb !== 'loses', expect(scope, change.item, subject.type), change.at),
      change.who.at,
    )
  if (change.kind === 'item' && subject.type.kind === 'scene') return checkItem(scope, subject.term, change)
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
      return loseMarks(scope, change.marks, who, change.source && expect(scope, change.source, CHARACTER))
    case 'turn':
      return operate({ op: TURN_OPERATIONS[change.what] }, [who], change.at)
    case 'becomes': {
      const { duration } = change
      const whose = optional(duration?.kind === 'until' ? duration.of : null, CHARACTER)
      const args = [
        optional(change.source, CHARACTER),
        optional(change.note, TEXT),
        duration ? lengthOf(scope, duration) : NOTHING,
        whose,
      ]
      return gainMarks(scope, change.marks, who, duration && measureOf(checker, duration), args)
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

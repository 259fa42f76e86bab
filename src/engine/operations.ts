import { calculate, combine, fixed, holds, makePool, type Dice } from '../dsl/dice/dice'
import type { Calculation, Effect, Reading } from '../dsl/program'
import { textOfPhrase, type CheckResult, type ItemHandle, type Phrase, type Value } from '../dsl/value'
import { refuse } from '../messages/outcome'
import { playMessages as messages } from '../messages/play'
import { fieldValue, optionValue, setField, setSide, turnInto } from './characters'
import { fillPhrase } from './display'
import type { Verdict } from './events'
import { addItem, dropItem, heldItem, hold, itemValue, setItemValue } from './items'
import { Unmet, type Call } from './machine'
import { endingFor, forbidding, gainMark, loseMark } from './marks'
import type { Play } from './play'
import { allCharacters, everyone } from './roster'
import { baseOf, setStat, statValue } from './stats'
import type { HeldMark } from './world'

const something = <Found>(value: Value | undefined): Found => (value ?? refuse(messages.nothing)) as Found

const verdictOf = ({ check, degree, passed, margin }: CheckResult): Verdict => ({
  degree,
  label: check.degrees.members.get(degree)!,
  passed,
  margin,
})

function report(play: Play, result: CheckResult): void {
  const rolled = play.log!.findLast((event) => event.kind === 'roll')!
  rolled.verdict = verdictOf(result)
  play.rollOf.set(result, play.rolls - 1)
}

function recount(play: Play, before: CheckResult, after: CheckResult): void {
  const of = play.rollOf.get(before) ?? -1
  play.rollOf.set(after, of)
  const who = before.roller === null ? null : play.who(before.roller)
  play.record({ kind: 'recount', who, of, before: before.roll, after: after.roll, verdict: verdictOf(after) })
}

/** Carries out one instruction that needs no answer. The checker has made sure of each argument's type. */
export function perform(
  play: Play,
  operation: Calculation | Reading | Effect,
  values: Value[],
  triggered: Call[],
): Value {
  const [a, b, c] = values
  const who = a as string | null
  const marksOf = (id: string): HeldMark[] =>
    who === null ? [] : [...play.draft.character(who).marks.values()].filter((mark) => mark.id === id)
  switch (operation.op) {
    case 'calculate':
      return calculate(operation.operator, a as number, b as number)
    case 'compare':
      return holds(operation.relation, a as number, b as number)
    case 'not':
      return !a
    case 'min':
    case 'max':
      return (values as number[]).reduce((best, value) => Math[operation.op as 'min' | 'max'](best, value))
    case 'abs':
      return Math.abs(a as number)
    case 'rank':
      return operation.order.indexOf(something(a))
    case 'label':
      return a!
    case 'noRow':
      return refuse(messages.noRow)
    case 'toDice':
      return fixed(a as number)
    case 'combine':
      return combine(operation.operator, a as Dice, b as Dice)
    case 'pool': {
      const marks = operation.marks.map((mark, index) => ({ ...mark, amount: values[index + 2] as number | null }))
      return makePool(a as number, operation.fudge ? 'fudge' : (b as number), marks)
    }
    case 'part':
      return something<Record<string, Value>>(a)[operation.part]!
    case 'argument':
      return (a as CheckResult).args[operation.index]!
    case 'result': {
      const [roller, roll, target, margin, degree, passed, ...args] = values
      return { check: operation.check, roller, roll, target, margin, degree, passed, args } as CheckResult
    }
    case 'definition':
      return (a as ItemHandle | null)?.item.definition ?? null

    case 'phrase':
      return fillPhrase(play, operation.pattern, operation.types, values)
    case 'option':
      return optionValue(play, operation.id)
    case 'stat':
      return statValue(play, who, something(b))
    case 'field':
      return fieldValue(play, who, operation.id)
    case 'held':
      return heldItem(play, who, operation.id)
    case 'itemValue':
      return itemValue(play, something(a), operation.id)
    case 'marked':
      return marksOf(operation.id).length > 0
    case 'stacks':
      return marksOf(operation.id).length
    case 'source':
      return marksOf(operation.id).at(-1)?.source ?? null
    case 'can':
      return who !== null && !forbidding(play, who, operation.id)
    case 'carries':
      return (
        who !== null &&
        [...play.draft.character(who).items.values()].some(({ definition }) => definition === operation.id)
      )
    case 'side':
    case 'template':
      return who === null ? null : play.draft.character(who)[operation.op]
    case 'actionsLeft':
      return play.world.encounter?.combatants.get(something(a))?.actionsLeft ?? 0
    case 'everyone':
      return everyone(play.world)
    case 'characters':
      return allCharacters(play.world)
    case 'fighting':
      return play.world.encounter !== null
    case 'round':
      return play.world.encounter?.round ?? 0

    case 'addItem':
      return addItem(
        play,
        who,
        something(b),
        new Map(operation.fields.map((id, index) => [id, values[index + 2]!])),
        operation.hold,
      )
    case 'refuse':
      throw new Unmet(textOfPhrase(a as Phrase))
    default:
      cause(play, operation, [who, b ?? null, c ?? null, ...values.slice(3)], triggered)
      return null
  }
}

function cause(play: Play, effect: Effect, [a, b, c, d, e]: Value[], triggered: Call[]): void {
  const who = a as string | null
  switch (effect.op) {
    case 'setStat':
      return setStat(play, who, something(b), c as number)
    case 'addToStat':
      return setStat(play, who, something(b), calculate('+', baseOf(play, who, something(b)), c as number))
    case 'setField':
      return setField(play, who, effect.id, b!)
    case 'setSide':
      return setSide(play, who, something(b))
    case 'setItemValue':
      return setItemValue(play, something(a), effect.id, b!)
    case 'hold': {
      const handle = b as ItemHandle | null
      return hold(
        play,
        who,
        effect.id,
        handle && (handle.owner === who ? handle : addItem(play, who, handle, new Map(), false)).key,
      )
    }
    case 'dropItem':
      return dropItem(play, who, something(b))
    case 'gain': {
      const ending =
        effect.measure && endingFor(play, effect.measure, d as number, (e as string | null) ?? something(who))
      const note = c === null ? null : textOfPhrase(c as Phrase)
      return gainMark(play, who, effect.mark, { source: b as string | null, note, ending }, triggered)
    }
    case 'lose':
      return loseMark(play, who, effect.mark.id, triggered)
    case 'turnInto':
      return turnInto(play, who, something(b), effect.keeping)
    case 'say':
      return play.record({ kind: 'say', phrase: a as Phrase })
    case 'report':
      return report(play, a as CheckResult)
    case 'recount':
      return recount(play, a as CheckResult, b as CheckResult)
  }
}

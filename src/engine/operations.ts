import { calculate } from '../dsl/dice/dice'
import { isCalculation, type Calculation, type Effect, type Reading } from '../dsl/program'
import { textOfPhrase, type CheckResult, type ItemHandle, type Phrase, type Value } from '../dsl/value'
import { evaluate, RESULT_PARTS, something } from './calculations'
import { fieldValue, optionValue, setField, setSide, turnInto } from './characters'
import { fillPhrase } from './display'
import type { Verdict } from './events'
import { addItem, dropItem, heldItem, hold, itemValue, setItemValue } from './items'
import { Unmet, type Call } from './machine'
import { copiesOf, endingFor, forbidding, gainMark, hasMark, loseMark } from './marks'
import type { Play } from './play'
import { allCharacters, everyone } from './roster'
import { baseOf, setStat, statValue } from './stats'
import { phraseResting, resting, type Trace, type Traces } from './trace'

export const verdictOf = ({ check, degree, passed, margin }: CheckResult, trace: Trace | undefined): Verdict =>
  resting(
    { degree, label: check.degrees.members.get(degree)!, passed, margin },
    trace?.members?.[RESULT_PARTS.indexOf('margin')]?.rests,
  )

function report(play: Play, result: CheckResult, trace: Trace | undefined): void {
  const rolled = play.log!.findLast((event) => event.kind === 'roll')!
  rolled.verdict = verdictOf(result, trace)
  play.rollOf.set(result, play.rolls - 1)
}

function recount(play: Play, before: CheckResult, after: CheckResult, trace: Trace | undefined): void {
  const of = play.rollOf.get(before) ?? -1
  play.rollOf.set(after, of)
  const who = before.roller === null ? null : play.who(before.roller)
  play.record({ kind: 'recount', who, of, before: before.roll, after: after.roll, verdict: verdictOf(after, trace) })
}

/** Carries out one instruction that needs no answer. The checker has made sure of each argument's type. */
export function perform(
  play: Play,
  operation: Calculation | Reading | Effect,
  values: Value[],
  triggered: Call[],
  traces: Traces,
): Value {
  const a = values[0]
  const b = values[1]
  const who = a as string | null
  switch (operation.op) {
    case 'phrase':
      return fillPhrase(play, operation.pattern, operation.types, values, traces)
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
      return hasMark(play, who, operation.id)
    case 'stacks':
      return copiesOf(play, who, operation.id).length
    case 'source':
      return copiesOf(play, who, operation.id).at(-1)?.source ?? null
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
      return play.inSight(everyone(play.world))
    case 'characters':
      return play.inSight(allCharacters(play.world))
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
  }
  if (isCalculation(operation)) return evaluate(operation, values)
  cause(play, operation, values, triggered, traces)
  return null
}

function cause(play: Play, effect: Effect, values: Value[], triggered: Call[], traces: Traces): void {
  const [a, b = null, c = null, d, e] = values
  const who = a as string | null
  switch (effect.op) {
    case 'setStat':
      return setStat(play, who, something(b), c as number)
    case 'addToStat':
      return setStat(play, who, something(b), calculate('+', baseOf(play, who, something(b)), c as number))
    case 'setField':
      return setField(play, who, effect.id, b)
    case 'setSide':
      return setSide(play, who, something(b))
    case 'setItemValue':
      return setItemValue(play, something(a), effect.id, b)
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
    case 'say': {
      const audience = effect.to === 'character' && b !== null ? [b as string] : effect.to ? 'gm' : 'all'
      return play.record({ kind: 'say', phrase: phraseResting(a as Phrase, traces[0]?.rests) }, audience)
    }
    case 'report':
      return report(play, a as CheckResult, traces[0])
    case 'recount':
      return recount(play, a as CheckResult, b as CheckResult, traces[1])
  }
}

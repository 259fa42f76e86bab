import { isCalculation, type Calculation, type Effect, type Reading } from '../dsl/program'
import { textOfPhrase, totalOf, type CheckResult, type ItemHandle, type Phrase, type Value } from '../dsl/value'
import { evaluate, RESULT_PARTS, something } from './calculations'
import { fieldValue, optionValue, setField, setSide, turnInto } from './characters'
import { cardsLeft, deckDie, playCards, shuffle, takeCard } from './decks'
import { fillPhrase } from './display'
import { saying, type Verdict } from './events'
import { bearersOf, bears, carrierOf, copiesBorne, forbidding } from './features'
import { addItem, dropItem, heldItem, hold, itemsOf, itemValue, setItemValue } from './items'
import { Unmet, type Call } from './machine'
import { copiesOf, countOffOwn, endingFor, gainMark, hasMark, loseMark, runOut, toldAsOne } from './marks'
import { createByRule } from './newcomers'
import { enrolNewcomer, giveUpTurn, moveInOrder, sendAway, setActionsLeft, setInitiative } from './order'
import type { Play } from './play'
import { eventOfRoll, type KeptThrow } from './rolls'
import { allCharacters, everyone } from './roster'
import { addToStat, baseOf, setStat, statValue } from './stats'
import { phraseResting, resting, type Trace, type Traces } from './trace'
import { ownSkillOf } from './world'

export function verdictOf({ check, degree, passed, margin, readings }: CheckResult, trace: Trace | undefined): Verdict {
  const traceOfPart = (part: string): Trace | undefined => trace?.members?.[RESULT_PARTS.indexOf(part)]
  const read = readings?.map((value, index) =>
    resting(
      { label: check.readings[index]!, value },
      (traceOfPart('readings')?.members?.[index] ?? traceOfPart('readings'))?.rests,
    ),
  )
  return resting(
    { degree, label: check.degrees.members.get(degree)!, passed, margin, ...(read && { readings: read }) },
    traceOfPart('margin')?.rests,
  )
}

function report(play: Play, result: CheckResult, trace: Trace | undefined): void {
  eventOfRoll(play.log!, play.rolls, result.roll).verdict = verdictOf(result, trace)
  play.rollOf.set(result, typeof result.roll === 'number' ? play.rolls - 1 : (result.roll as KeptThrow).place)
}

function recount(play: Play, was: CheckResult, is: CheckResult, trace: Trace | undefined): void {
  const of = play.rollOf.get(was) ?? -1
  play.rollOf.set(is, of)
  const who = was.roller === null ? null : play.who(was.roller)
  play.record({
    kind: 'recount',
    who,
    of,
    before: totalOf(was.roll),
    after: totalOf(is.roll),
    verdict: verdictOf(is, trace),
  })
}

/** The stats of a group, with the GM's own skills that somebody has in it. */
function statsOf(play: Play, who: string | null, group: string): string[] {
  const { stats, groups } = play.ruleset
  const declared: string[] = []
  for (const stat of stats.values()) if (stat.group === group) declared.push(stat.id)
  const { values } = play.draft.character(who)
  if (groups.get(group)!.ownSkills === null) return declared
  return [...declared, ...[...values.keys()].filter((id) => ownSkillOf(id)?.group === group).sort()]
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
    case 'base':
      return baseOf(play, who, something(b))
    case 'statsOf':
      return statsOf(play, who, operation.id)
    case 'itemsOf':
      return itemsOf(play, who, operation.id)
    case 'bearers':
      return bearersOf(play, play.inSight(everyone(play.world)), operation.feature)
    case 'copies': {
      const keys = copiesBorne(play, who, operation.feature)
      return b == null ? keys : keys.filter((key) => key === b)
    }
    case 'bears':
      return bears(play, who, operation.feature, b as string)
    case 'carrier':
      return carrierOf(play, who!, operation.feature, b as string)
    case 'cardsLeft':
      return cardsLeft(play, operation.deck)
    case 'deckDie':
      return deckDie(play, operation.deck)
    case 'playCards':
      playCards(play, operation.deck, who, b as string | string[] | null)
      return b!
    case 'create':
      return createByRule(play, something(a), something(b))
    case 'field':
      return fieldValue(play, who, operation.id)
    case 'held':
      return heldItem(play, who, operation.id)
    case 'itemValue':
      return itemValue(play, something(a), operation.id)
    case 'marked':
      return hasMark(play, who, operation.id)
    case 'stacks':
      return copiesOf(play, who, operation.id).filter(({ source }) => b === undefined || source === b).length
    case 'source':
      return copiesOf(play, who, operation.id).at(-1)?.source ?? null
    case 'can':
      return who !== null && !forbidding(play, who, operation.id)
    case 'carries':
      return who !== null && [...play.draft.items(who).values()].some(({ definition }) => definition === operation.id)
    case 'side':
    case 'template':
      return who === null ? null : play.draft.character(who)[operation.op]
    case 'actionsLeft':
    case 'initiative':
      return play.world.encounter?.combatants.get(something(a))?.[operation.op] ?? 0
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
        new Map(operation.fields.map((id, index) => [id, values[index + 3]!])),
        operation.hold,
        values[2] as Phrase | null,
      )
    case 'refuse':
      throw new Unmet(textOfPhrase(a as Phrase))
  }
  if (isCalculation(operation)) return evaluate(operation, values)
  cause(play, operation, values, triggered, traces)
  return null
}

function cause(play: Play, effect: Effect, values: Value[], triggered: Call[], traces: Traces): void {
  const { 0: a, 1: b = null, 2: c = null, 3: d, 4: e } = values
  const who = a as string | null
  switch (effect.op) {
    case 'setStat':
      return setStat(play, who, something(b), c as number)
    case 'addToStat':
      return addToStat(play, who, something(b), c as number)
    case 'setField':
      return setField(play, who, effect.id, b, effect.unlogged)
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
      const gain = (): void => gainMark(play, who, effect.mark, { source: b as string | null, note, ending }, triggered)
      const count = values[5] as number | undefined
      if (count === undefined) return gain()
      return toldAsOne(play, who, effect.mark, () => {
        play.spend(Math.max(0, count))
        for (let copy = 0; copy < count; copy++) gain()
      })
    }
    case 'lose': {
      const lose = (): void =>
        loseMark(play, who, effect.mark.id, triggered, {
          source: effect.bySource ? (b as string | null) : undefined,
          most: (c as number | null) ?? Infinity,
        })
      return c === null ? lose() : toldAsOne(play, who, effect.mark, lose)
    }
    case 'countOff':
      return countOffOwn(play, who, effect.moment)
    case 'runOut':
      return runOut(play, who, effect.moment, triggered)
    case 'takeCard':
      return takeCard(play, effect.deck, a as string)
    case 'returnCard':
      return takeCard(play, effect.deck, a as string, -1)
    case 'shuffle':
      return shuffle(play, effect.deck, effect.ifEmpty, (a as string[] | undefined) ?? [])
    case 'enrol':
      return enrolNewcomer(play, something(a), b as number)
    case 'leave':
      return sendAway(play, something(a))
    case 'goNext':
    case 'goLast':
      return moveInOrder(play, something(a), effect.op === 'goNext' ? 'next' : 'last')
    case 'giveUpTurn':
      return giveUpTurn(play, something(a))
    case 'setInitiative':
      return setInitiative(play, something(a), b as number)
    case 'setActions':
      return setActionsLeft(play, something(a), b as number)
    case 'turnInto':
      return turnInto(play, who, something(b), effect.keeping)
    case 'say': {
      const audience = effect.to === 'character' && b !== null ? [b as string] : effect.to ? 'gm' : 'all'
      return play.record(saying(effect, phraseResting(a as Phrase, traces[0]?.rests)), audience)
    }
    case 'report':
      return report(play, a as CheckResult, traces[0])
    case 'recount':
      return recount(play, a as CheckResult, b as CheckResult, traces[1])
  }
}

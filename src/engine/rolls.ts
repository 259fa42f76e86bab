import { poolsOf, type Dice } from '../dsl/dice/dice'
import { showsWords } from '../dsl/dice/pool'
import type { Rolled } from '../dsl/dice/roll'
import { memberOfDie, needsFaces, rerollOf, type Keeping, type Throw } from '../dsl/dice/throw'
import { tintFor } from '../dsl/dice/tints'
import { keepsDice, type Asking, type Operation, type Secrecy } from '../dsl/program'
import type { Ruleset } from '../dsl/ruleset'
import { phraseOf, type CheckResult, type Phrase, type Value } from '../dsl/value'
import { playMessages as messages } from '../messages/play'
import { inEachLanguage, verbatim } from '../messages/text'
import type { GameEvent, RollEvent, RollPurpose } from './events'
import { groundOf, SECRET } from './facts'
import type { Play } from './play'
import type { RollAnswer } from './question'
import { addendsOf, phraseResting, resting, type Traces } from './trace'

export type RollOperation = Asking & { op: 'roll' | 'reroll' }

/** A roll in a rule's hands, with all that it takes to ask for its reroll. */
export interface KeptThrow extends Throw {
  who: string | null
  secrecy: Secrecy
  keeping: Keeping
  /** Null where no log is kept. */
  purpose: RollPurpose | null
  /** Its place among the run's rolls. */
  place: number
}

export const isRoll = (operation: Operation): operation is RollOperation =>
  operation.op === 'roll' || operation.op === 'reroll'

/** Who rolls, and who may know of it. */
export function rollerOf({ op }: RollOperation, values: Value[]): Pick<KeptThrow, 'who' | 'secrecy'> {
  return op === 'reroll' ? (values[0] as KeptThrow) : { who: values[0] as string | null, secrecy: values[5] as Secrecy }
}

type Colours = Pick<Ruleset, 'colours'>

function titlesOf({ colours }: Colours, dice: Dice): NonNullable<RollPurpose['titles']> {
  const titles: NonNullable<RollPurpose['titles']> = []
  for (const id of new Set(poolsOf(dice).flatMap((pool) => memberOfDie(pool, 0, [], 0).kinds))) {
    const taken = [...colours.values(), ...titles].map(({ tint }) => tint)
    titles.push({ id, ...(colours.get(id) ?? { label: verbatim(id), tint: tintFor(id, taken) }) })
  }
  return titles
}

function looksOf(ruleset: Colours, dice: Dice, keeping?: Keeping): Pick<RollPurpose, 'titles' | 'totalless' | 'drawn'> {
  const pools = poolsOf(dice)
  if (pools.some(({ sides }) => typeof sides === 'object' && sides.shows === 'cards'))
    return { totalless: true, drawn: true }
  const titles = titlesOf(ruleset, dice)
  const isWorthless = pools.some(showsWords) && dice.min === 0 && dice.max === 0
  // A count of successes, or the one die that is kept, is worth seeing even if no rule asks for it.
  const isUnread =
    keeping?.reads === 'faces' && !keeping.showsTotal && !pools.some(({ keep, successes }) => keep ?? successes)
  return { ...(titles.length > 0 && { titles }), ...((isWorthless || isUnread) && { totalless: true }) }
}

/** A roll that no rule asked for, with only its note to say what it is. */
export const plainPurpose = (ruleset: Colours, dice: Dice, note: string): RollPurpose => ({
  who: null,
  label: note ? phraseOf(verbatim(note)) : null,
  dice: dice.text,
  diceParts: [],
  target: null,
  note: null,
  ...looksOf(ruleset, dice),
})

/** What a `roll` with these operands is for. */
export function purposeOf(
  play: Play,
  { keeping }: Asking & { op: 'roll' },
  values: Value[],
  traces: Traces,
): RollPurpose {
  const [who, dice, label, target, note] = values as [string | null, Dice, Phrase | null, number | null, Phrase | null]
  const diceRests = traces[1]?.rests
  return {
    who: who === null ? null : play.who(who),
    label: label && phraseResting(label, traces[2]?.rests),
    dice: dice.text,
    diceParts: traces[1]?.parts ?? [],
    ...(diceRests && { diceRests }),
    target: target === null ? null : resting({ value: target, parts: addendsOf(target, traces[3]) }, traces[3]?.rests),
    note,
    ...looksOf(play.ruleset, dice, keeping),
  }
}

export function rollEvent(purpose: RollPurpose, { posted, ...rolled }: RollAnswer): RollEvent {
  const event: RollEvent = { kind: 'roll', ...purpose, ...rolled, verdict: null }
  if (!posted) return event
  const { note, who } = purpose
  const { comment, reading } = posted
  const both = note && reading && inEachLanguage((language) => [...note[language], `; ${reading[language]}`])
  return {
    ...event,
    note: both ?? (reading ? phraseOf(reading) : note),
    comment,
    ...(posted.private && { commentRests: [who ? groundOf('private', who.id) : SECRET] }),
  }
}

/** A roll or a reroll that is about to be made: the dice to throw, and what comes of them. */
export interface Throwing {
  dice: Dice
  needsFaces: boolean
  /** Null where no log is kept. */
  purpose: RollPurpose | null
  /** What the rule then has. `place` is the roll's place in the log. */
  value: (rolled: Rolled, place: number) => Value
  event: (answer: RollAnswer, place: number) => RollEvent
}

export function firstThrowing(
  operation: Asking & { op: 'roll' },
  values: Value[],
  purpose: RollPurpose | null,
): Throwing {
  const dice = values[1] as Dice
  const keeping = keepsDice(operation) ? operation.keeping : undefined
  return {
    dice,
    needsFaces: keeping !== undefined && needsFaces(keeping, dice),
    purpose,
    value({ total, thrown, called }, place) {
      if (!keeping) return total
      const kept: KeptThrow = { dice, total, thrown, called, ...rollerOf(operation, values), keeping, purpose, place }
      return kept
    },
    event: (answer, place) => ({ ...rollEvent(purpose!, answer), ...(keeping && { place }) }),
  }
}

const facesAndTotal = ({ total, thrown }: Rolled): Rolled => ({ total, thrown, called: undefined })

export function rethrowing(values: Value[]): Throwing {
  const [before, picks, most] = values as [KeptThrow, Value[] | null, number | null]
  const { dice, after } = rerollOf(before, picks, most ?? Infinity)
  const { purpose, keeping } = before
  return {
    dice,
    needsFaces: needsFaces(keeping, before.dice),
    purpose: purpose && { ...purpose, dice: dice.text, diceParts: [], note: phraseOf(messages.reroll) },
    value: (rolled, place) => (dice.diceCount === 0 ? before : { ...before, ...facesAndTotal(after(rolled)), place }),
    event: (answer, place) => ({
      place,
      ...rollEvent({ ...purpose!, dice: before.dice.text }, { ...answer, ...after(answer) }),
      replaces: before.place,
    }),
  }
}

/** How dice fall when there are none. */
export const noThrow = (dice: Dice): RollAnswer => ({ total: dice.min, thrown: [], typed: false })

/** The line of a roll: the last one, unless the roll knows its place. */
export function eventOfRoll(log: GameEvent[], rolls: number, roll: CheckResult['roll']): GameEvent & { kind: 'roll' } {
  let later = typeof roll === 'number' ? 0 : rolls - 1 - (roll as KeptThrow).place
  return log.findLast((event): event is GameEvent & { kind: 'roll' } => event.kind === 'roll' && later-- === 0)!
}

import { poolsOf } from '../../dsl/dice/dice'
import { fitPosted, isExtraDie, sidesOf, type Fit } from '../../dsl/dice/posted-fit'
import { memberOfDie } from '../../dsl/dice/throw'
import type { Ruleset } from '../../dsl/ruleset'
import { textOfPhrase } from '../../dsl/value'
import type { RollQuestion } from '../../engine/question'
import type { Command } from '../command'
import { purposesOf, stemsOf, stemsOfText } from './purposes'
import type { QueuedRoll } from './queue'

/** Queued rolls that could answer a question together. */
export interface Match {
  rolls: QueuedRoll[]
  fit: Fit
}

const MOST_TOGETHER = 4

function stemsOfQuestion({ purpose }: RollQuestion): string[] {
  const labels = [
    purpose.label && textOfPhrase(purpose.label),
    purpose.target?.parts[0]?.label && textOfPhrase(purpose.target.parts[0].label),
  ]
  return labels.flatMap((label) => (label ? stemsOfText(label) : []))
}

/** The character's rolls that have a kind of die in common with the question. */
export function rollsLike({ who, dice, purpose }: RollQuestion, rolls: QueuedRoll[]): QueuedRoll[] {
  const wanted = new Set(purpose.drawn ? [] : sidesOf(dice))
  return rolls.filter((roll) => roll.who === who?.id && sidesOf(roll.dice).some((sides) => wanted.has(sides)))
}

/** A line for each pool may be posted in any order: it is known by its dice, or by a note that names its colour. */
function inOrderOfPools({ dice, purpose }: RollQuestion, lines: QueuedRoll[]): QueuedRoll[] {
  const pools = poolsOf(dice).filter(({ count }) => count > 0)
  if (pools.length !== lines.length) return lines
  const rest = new Set(lines)
  const take = (pool: (typeof pools)[number], byNote: boolean): QueuedRoll | undefined => {
    const title = purpose.titles?.find(({ id }) => memberOfDie(pool, 0, [], 0).kinds.includes(id))
    const stems = title ? [...stemsOfText(title.label), ...stemsOf(title.id)] : []
    const line = [...rest].find(
      (one) =>
        sidesOf(one.dice).join() === sidesOf(pool).join() &&
        (!byNote || stemsOf(one.comment).some((stem) => stems.includes(stem))),
    )
    return line && rest.delete(line) ? line : undefined
  }
  const ordered = pools.map((pool) => take(pool, true)).map((line, place) => line ?? take(pools[place]!, false))
  return rest.size === 0 ? (ordered as QueuedRoll[]) : lines
}

/** Every way to answer from these rolls: first those whose note names what is rolled for, then the oldest. */
export function matchesFor(question: RollQuestion, rolls: QueuedRoll[]): Match[] {
  const { who, dice } = question
  const like = new Set(rollsLike(question, rolls))
  const needsTens = sidesOf(dice).includes(100)
  const theirs = rolls.filter(
    (roll) => like.has(roll) || (needsTens && roll.who === who?.id && sidesOf(roll.dice).includes(10)),
  )
  const matches = theirs.flatMap((first, start) =>
    theirs.slice(start, start + MOST_TOGETHER).flatMap((_, more) => {
      const together = theirs.slice(start, start + more + 1)
      const fit = fitPosted(dice, inOrderOfPools(question, together), question.needsFaces)
      const onlyTens = needsTens && isExtraDie(first) && first.dice.diceCount < 2
      return fit.ok ? [{ rolls: together, fit: { ...fit.value, sure: fit.value.sure && !onlyTens } }] : []
    }),
  )
  const stems = new Set(stemsOfQuestion(question))
  const named = ({ rolls: [first] }: Match): boolean => stemsOf(first!.comment).some((stem) => stems.has(stem))
  return [...matches.filter(named), ...matches.filter((match) => !named(match))]
}

/** The match that needs no word from the GM. The likeliest roll is never passed over for being in doubt. */
export function sureMatch(
  ruleset: Ruleset,
  command: Command,
  question: RollQuestion,
  queued: QueuedRoll[],
): Match | undefined {
  const acts = 'actors' in command && command.actors.includes(question.who?.id ?? '')
  const action = acts ? ruleset.actions.get(command.action) : undefined
  const wanted = new Set([...stemsOfQuestion(question), ...(action ? stemsOfText(action.label) : [])])
  // A roll that its player made for something else is left for the GM to decide.
  const rolls = queued.filter(({ comment }) => {
    const stems = stemsOf(comment)
    return stems.some((stem) => wanted.has(stem)) || !stems.some((stem) => purposesOf(ruleset).has(stem))
  })
  const matches = matchesFor(question, rolls)
  const like = rollsLike(question, rolls)
  const likeliest = matches.map(({ rolls: [first] }) => first!).find((roll) => like.includes(roll) && !isExtraDie(roll))
  return matches.find(({ rolls: [first], fit }) => fit.sure && (!likeliest || first === likeliest))
}

export const idsOf = ({ rolls }: Match): string[] => rolls.map(({ id }) => id)

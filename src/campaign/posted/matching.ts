import { fitPosted, isExtraDie, sidesOf, type Fit } from '../../dsl/dice/posted-fit'
import { textOfPhrase } from '../../dsl/value'
import type { RollQuestion } from '../../engine/question'
import { fold } from '../../messages/suggestion'
import type { QueuedRoll } from './queue'

/** Queued rolls that could answer a question together. */
export interface Match {
  rolls: QueuedRoll[]
  fit: Fit
}

const MOST_TOGETHER = 4

/** Enough of each word to see past Russian endings. */
const stemsOf = (words: string): string[] => (fold(words).match(/\p{L}{3,}/gu) ?? []).map((word) => word.slice(0, 4))

/** The character's rolls that have a kind of die in common with the question. */
export function rollsLike({ who, dice }: RollQuestion, rolls: QueuedRoll[]): QueuedRoll[] {
  const wanted = new Set(sidesOf(dice))
  return rolls.filter((roll) => roll.who === who?.id && sidesOf(roll.dice).some((sides) => wanted.has(sides)))
}

/** Every way to answer from these rolls: first those whose note names what is rolled for, then the oldest. */
export function matchesFor(question: RollQuestion, rolls: QueuedRoll[]): Match[] {
  const { who, dice, purpose } = question
  const like = new Set(rollsLike(question, rolls))
  const needsTens = sidesOf(dice).includes(100)
  const theirs = rolls.filter(
    (roll) => like.has(roll) || (needsTens && roll.who === who?.id && sidesOf(roll.dice).includes(10)),
  )
  const matches = theirs.flatMap((first, start) =>
    theirs.slice(start, start + MOST_TOGETHER).flatMap((_, more) => {
      const together = theirs.slice(start, start + more + 1)
      const fit = fitPosted(dice, together)
      const onlyTens = needsTens && isExtraDie(first) && first.dice.diceCount < 2
      return fit.ok ? [{ rolls: together, fit: { ...fit.value, sure: fit.value.sure && !onlyTens } }] : []
    }),
  )
  const labels = [purpose.label && textOfPhrase(purpose.label), purpose.target?.parts[0]?.label]
  const stems = new Set(labels.flatMap((label) => (label ? stemsOf(`${label.en} ${label.ru}`) : [])))
  const named = ({ rolls: [first] }: Match): boolean => stemsOf(first!.comment).some((stem) => stems.has(stem))
  return [...matches.filter(named), ...matches.filter((match) => !named(match))]
}

/** The match that needs no word from the GM. The likeliest roll is never passed over for being in doubt. */
export function sureMatch(question: RollQuestion, rolls: QueuedRoll[]): Match | undefined {
  const matches = matchesFor(question, rolls)
  const like = rollsLike(question, rolls)
  const likeliest = matches.map(({ rolls: [first] }) => first!).find((roll) => like.includes(roll) && !isExtraDie(roll))
  return matches.find(({ rolls: [first], fit }) => fit.sure && (!likeliest || first === likeliest))
}

export const idsOf = ({ rolls }: Match): string[] => rolls.map(({ id }) => id)

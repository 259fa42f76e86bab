import { poolsOf } from '../../dsl/dice/dice'
import { fitPosted, isExtraDie, sidesOf, type Fit } from '../../dsl/dice/posted-fit'
import { readPostedLine } from '../../dsl/dice/posted-line'
import { memberOfDie } from '../../dsl/dice/throw'
import type { Ruleset } from '../../dsl/ruleset'
import { textOfPhrase } from '../../dsl/value'
import { isFormOf } from '../../dsl/word-forms'
import { actionWithId } from '../../engine/item-actions'
import { askedOf, type ChoiceQuestion, type RollQuestion } from '../../engine/question'
import type { Campaign, Waiting } from '../campaign'
import type { PostedRoll } from '../state'
import { periodOf } from './periods'
import { purposeOpening, purposesAsked } from './purposes'
import { pasteOf, type QueuedRoll } from './queue'
import { wordsOf } from './words'

/** Where a question is put. The action's `answers` are those that came before it. */
export interface PutQuestion {
  ruleset: Ruleset
  campaign: Campaign
  waiting: Waiting
}

/** Queued rolls that could answer a question together. */
export interface Match {
  rolls: QueuedRoll[]
  fit: Fit
}

const MOST_TOGETHER = 4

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
    const names = title ? wordsOf(`${title.label.en} ${title.label.ru} ${title.id}`) : []
    const line = [...rest].find(
      (one) =>
        sidesOf(one.dice).join() === sidesOf(pool).join() &&
        (!byNote || wordsOf(one.comment).some((word) => names.some((name) => isFormOf(word, name)))),
    )
    return line && rest.delete(line) ? line : undefined
  }
  const ordered = pools.map((pool) => take(pool, true)).map((line, place) => line ?? take(pools[place]!, false))
  return rest.size === 0 ? (ordered as QueuedRoll[]) : lines
}

/** Every way to answer from these rolls, the oldest first. */
export function matchesFor(question: RollQuestion, rolls: QueuedRoll[]): Match[] {
  const { who, dice } = question
  const like = new Set(rollsLike(question, rolls))
  const needsTens = sidesOf(dice).includes(100)
  const theirs = rolls.filter(
    (roll) => like.has(roll) || (needsTens && roll.who === who?.id && sidesOf(roll.dice).includes(10)),
  )
  return theirs.flatMap((first, start) =>
    theirs.slice(start, start + MOST_TOGETHER).flatMap((_, more) => {
      const together = theirs.slice(start, start + more + 1)
      if (together.some(({ period }) => period !== first.period)) return []
      const fit = fitPosted(dice, inOrderOfPools(question, together), question.needsFaces)
      const onlyTens = needsTens && isExtraDie(first) && first.dice.diceCount < 2
      return fit.ok ? [{ rolls: together, fit: { ...fit.value, sure: fit.value.sure && !onlyTens } }] : []
    }),
  )
}

/** Why a roll is not simply taken; or that it is for this very thing, or says nothing of what it is for. */
export type Relevance = 'meant' | 'unstated' | 'doubtful' | 'otherTarget' | 'otherPurpose' | 'old'

const RELEVANCES: Relevance[] = ['meant', 'unstated', 'doubtful', 'otherTarget', 'otherPurpose', 'old']

const partiesOf = ({ command }: Waiting): { actors: string[]; targets: string[] } =>
  'actors' in command ? command : { actors: [], targets: [] }

/** A roll "for" an action is its actor's first in it, and not the damage or whatever else follows. */
function actionRolled({ ruleset, waiting }: PutQuestion, who: string): string[] {
  const { command, answers } = waiting
  const hasRolled = answers.some(({ question, answer }) => typeof answer !== 'string' && askedOf(question) === who)
  const action = 'actors' in command && command.actors.includes(who) && actionWithId(ruleset, command.action)
  return action && !hasRolled ? [action.label.en] : []
}

function isAimedRight({ waiting }: PutQuestion, { who, aim }: QueuedRoll): boolean {
  const { actors, targets } = partiesOf(waiting)
  const isNamed = (one: string): boolean => aim.targets.includes(one)
  if (aim.targets.length === 0) return true
  if (actors.includes(who) && targets.length === 0) return true
  if (actors.length === 1 && actors[0] === who) return targets.some(isNamed)
  return (actors.includes(who) ? targets : actors).every(isNamed)
}

/** An action that has outlived its round still takes what was rolled for it in advance. */
const isCurrent = ({ campaign, waiting }: PutQuestion, { period }: QueuedRoll): boolean =>
  period === periodOf(campaign) || period === periodOf(campaign, waiting.round)

function standingOf(occasion: PutQuestion, question: RollQuestion, roll: QueuedRoll): Relevance {
  const { ruleset } = occasion
  const { who, aim } = roll
  if (!isCurrent(occasion, roll)) return 'old'
  const asked = [...purposesAsked(ruleset, question), ...actionRolled(occasion, who)]
  if (aim.purposes.length > 0 && !aim.purposes.some(({ en }) => asked.includes(en))) return 'otherPurpose'
  if (!isAimedRight(occasion, roll)) return 'otherTarget'
  return aim.doubtful ? 'doubtful' : aim.purposes.length > 0 ? 'meant' : 'unstated'
}

const breadthOf = ({ aim }: QueuedRoll): number => aim.targets.length || Number.MAX_SAFE_INTEGER

/** Every way to answer, the likeliest first. Among equals, a roll that names fewer targets goes before the oldest. */
export function rankedMatches(
  occasion: PutQuestion,
  question: RollQuestion,
  rolls: QueuedRoll[],
): (Match & { standing: Relevance })[] {
  return matchesFor(question, rolls)
    .map((match) => ({ ...match, standing: standingOf(occasion, question, match.rolls[0]!) }))
    .sort(
      (a, b) =>
        RELEVANCES.indexOf(a.standing) - RELEVANCES.indexOf(b.standing) ||
        breadthOf(a.rolls[0]!) - breadthOf(b.rolls[0]!),
    )
}

/** Whether a roll that does not say what it is for can be for nothing else. */
function isOnlyReading({ campaign, waiting }: PutQuestion, roll: QueuedRoll, rivals: QueuedRoll[]): boolean {
  const { id, who, comment, dice } = roll
  const isAlike = ([other, { line }]: [string, PostedRoll]): boolean => {
    const read = other !== id && pasteOf(other) === pasteOf(id) && readPostedLine(line)
    return read && read.ok && !isExtraDie(read.value) && sidesOf(read.value.dice).join() === sidesOf(dice).join()
  }
  if (rivals.length > 0 || [...campaign.state.posted].some(isAlike)) return false
  const actionOf = ({ command }: Waiting): string => ('action' in command ? command.action : command.kind)
  const isElsewhere = (other: Waiting): boolean => {
    const [{ actors, targets }, acts] = [partiesOf(other), partiesOf(waiting).actors.includes(who)]
    const isSame = actionOf(other) === actionOf(waiting) && actors.includes(who) === acts
    return !isSame && [...actors, ...targets].includes(who)
  }
  if (campaign.waiting.some(isElsewhere)) return false
  // The GM has picked this action for its player; or it was posted, with no word, when this was already owed.
  return partiesOf(waiting).actors.includes(who) || (pasteOf(id) > waiting.id && !/\p{L}/u.test(comment))
}

/** The match that needs no word from the GM. The likeliest roll is never passed over for being in doubt. */
export function sureMatch(occasion: PutQuestion, question: RollQuestion, queued: QueuedRoll[]): Match | undefined {
  const like = rollsLike(question, queued)
  const matches = rankedMatches(occasion, question, queued).filter(
    ({ rolls: [first], standing }) =>
      like.includes(first!) && !isExtraDie(first!) && (standing === 'meant' || standing === 'unstated'),
  )
  const likeliest = matches[0]?.rolls[0]
  const match = matches.find(({ rolls: [first], fit }) => fit.sure && first === likeliest)
  if (!match || match.standing === 'meant') return match
  const rivals = matches.map(({ rolls: [first] }) => first!).filter((roll) => !match.rolls.includes(roll))
  return isOnlyReading(occasion, likeliest!, rivals) ? match : undefined
}

/** The answer that a player has given by rolling for it: a roll to dodge chooses "Dodge". Their likeliest such roll decides. */
export function answerRolledFor(
  occasion: PutQuestion,
  question: ChoiceQuestion,
  queued: QueuedRoll[],
): string | undefined {
  const answersFor = ({ aim }: QueuedRoll): ChoiceQuestion['answers'] =>
    question.answers.filter(({ label }) =>
      aim.purposes.some(({ en }) => en === purposeOpening(occasion.ruleset, textOfPhrase(label).en)),
    )
  const [likeliest] = queued
    .filter((roll) => roll.who === question.who?.id && isCurrent(occasion, roll) && isAimedRight(occasion, roll))
    .filter((roll) => answersFor(roll).length > 0)
    .sort((a, b) => breadthOf(a) - breadthOf(b))
  const [answer, other] = likeliest && !likeliest.aim.doubtful && !question.picks ? answersFor(likeliest) : []
  return other ? undefined : answer?.id
}

export const idsOf = ({ rolls }: Match): string[] => rolls.map(({ id }) => id)

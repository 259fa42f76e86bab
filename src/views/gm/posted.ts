import type { Campaign } from '../../campaign/campaign'
import { readPostOf } from '../../campaign/commands/posted'
import { idsOf, matchesFor } from '../../campaign/posted/matching'
import { heldRolls, queuedRolls, type QueuedRoll } from '../../campaign/posted/queue'
import type { PostedLine } from '../../dsl/dice/posted-line'
import type { RollQuestion } from '../../engine/question'
import type { Language } from '../../messages/text'

export interface PostedLineView {
  dice: string
  /** Empty where they would only repeat the total. */
  faces: number[]
  total: number
  comment: string
}

export interface QueuedRollView extends PostedLineView {
  id: string
  who: string
  /** A waiting action is using it. */
  held: boolean
}

/** Queued rolls that can answer a question. `total` is null if the console has yet to throw some of the dice. */
export interface OfferView {
  rolls: string[]
  lines: PostedLineView[]
  total: number | null
  reading: string | null
}

export interface PostView {
  rolls: (PostedLineView & { repeated: boolean })[]
  unread: { number: number; text: string; reason: string }[]
}

const MOST_OFFERS = 6

const lineView = ({ dice, faces, total, comment }: PostedLine): PostedLineView => ({
  dice: dice.text,
  faces: faces && faces.join() !== `${total}` ? faces : [],
  total,
  comment,
})

export function queuedRollViews({ state, waiting }: Campaign): QueuedRollView[] {
  const held = heldRolls(state, waiting)
  return queuedRolls(state).map((roll) => ({
    ...lineView(roll),
    id: roll.id,
    who: roll.who,
    held: held.has(roll.id),
  }))
}

export const offerViews = (question: RollQuestion, rolls: QueuedRoll[], language: Language): OfferView[] =>
  matchesFor(question, rolls)
    .slice(0, MOST_OFFERS)
    .map((match) => ({
      rolls: idsOf(match),
      lines: match.rolls.map(lineView),
      total: match.fit.total,
      reading: match.fit.reading?.[language] ?? null,
    }))

export function postView(campaign: Campaign, who: string, text: string, language: Language): PostView {
  const { rolls, unread } = readPostOf(campaign, who, text)
  return {
    rolls: rolls.map((roll) => ({ ...lineView(roll), repeated: roll.repeated })),
    unread: unread.map((line) => ({ ...line, reason: line.reason[language] })),
  }
}

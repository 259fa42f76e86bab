import { sourceOfRoll } from '../../campaign/answers'
import { audienceIn, type Campaign, type Context } from '../../campaign/campaign'
import type { CorrectedAim, PlannedAction } from '../../campaign/command'
import { waitingFor } from '../../campaign/commands/play'
import { readPostOf } from '../../campaign/commands/posted'
import { idsOf, rankedMatches, type PutQuestion, type Relevance } from '../../campaign/posted/matching'
import { readNote } from '../../campaign/posted/notes'
import { periodOf } from '../../campaign/posted/periods'
import { mayPost, postOf, rollsOwn } from '../../campaign/posted/players'
import { purposesOf } from '../../campaign/posted/purposes'
import { freeRolls, heldRolls, queuedRolls, type QueuedRoll } from '../../campaign/posted/queue'
import { countsForNothing } from '../../campaign/posted/totals'
import type { Aim } from '../../campaign/state'
import type { PostedLine } from '../../dsl/dice/posted-line'
import { LIMITS } from '../../dsl/limits'
import type { Ruleset } from '../../dsl/ruleset'
import type { RollQuestion } from '../../engine/question'
import type { Labelled } from '../../knowledge/viewer'
import type { Language } from '../../messages/text'

/** What a roll is for and at whom, as ids and in words. */
export interface AimView extends CorrectedAim {
  purpose: string
  target: string
  doubtful: boolean
}

export interface PostedLineView {
  dice: string
  /** Empty where they would only repeat the total. */
  faces: number[]
  /** Null where it means nothing. */
  total: number | null
  comment: string
}

export interface QueuedRollView extends PostedLineView {
  id: string
  who: string
  /** A waiting action is using it. */
  held: boolean
  /** It is of an earlier round. */
  old: boolean
  aim: AimView
}

/** Queued rolls that can answer a question. `total` is null if it means nothing, or some dice are yet to be thrown. */
export interface OfferView {
  rolls: string[]
  lines: PostedLineView[]
  total: number | null
  reading: string | null
  standing: Relevance
}

export interface PostView {
  rolls: (PostedLineView & { repeated: boolean; aim: AimView })[]
  unread: { number: number; text: string; reason: string }[]
}

/** What the board needs for play by post. */
export interface PostsView {
  /** What a roll can be said to be for. */
  purposes: Labelled[]
  /** Those on the players' side, and anybody else who has posted this round. */
  players: { who: string; rollsOwn: boolean; absent: boolean; text: string }[]
  /** How many characters of a round's text are kept. */
  limit: number
}

/** Where an action's first roll will come from, if not simply from the console. */
export type SourceView = { from: 'post'; lines: PostedLineView[] } | { from: 'person' | 'gm' }

const MOST_OFFERS = 6

const lineView = ({ dice, faces, total, comment }: PostedLine, totalless: boolean): PostedLineView => ({
  dice: dice.text,
  faces: faces && (totalless || faces.join() !== `${total}`) ? faces : [],
  total: totalless && faces ? null : total,
  comment,
})

function aimView({ state }: Campaign, { purposes, targets, doubtful }: Aim, language: Language): AimView {
  const names = targets.map((who) => state.world.characters.get(who)?.name ?? '?')
  return {
    ...{ purposes: purposes.map(({ en }) => en), targets, doubtful },
    purpose: purposes.map((title) => title[language]).join(' / '),
    target: names.length > 2 ? `${names[0]} / …` : names.join(' / '),
  }
}

export function queuedRollViews({ ruleset, language }: Context, campaign: Campaign): QueuedRollView[] {
  const held = heldRolls(campaign.state, campaign.waiting)
  return queuedRolls(campaign.state).map((roll) => ({
    ...lineView(roll, countsForNothing(ruleset, roll)),
    id: roll.id,
    who: roll.who,
    held: held.has(roll.id),
    old: roll.period !== periodOf(campaign),
    aim: aimView(campaign, roll.aim, language),
  }))
}

export function postsView({ ruleset, language }: Context, campaign: Campaign): PostsView {
  const { forum, state } = campaign
  const purposes = forum.byPost || state.posted.size > 0 ? [...purposesOf(ruleset).values()] : []
  return {
    purposes: purposes
      .filter(({ rank }) => rank !== 'stat')
      .map(({ title }) => ({ id: title.en, label: title[language] }))
      .sort((a, b) => a.label.localeCompare(b.label, language)),
    players: [...state.world.characters.keys()]
      .filter((who) => mayPost(ruleset, campaign, who) || postOf(campaign, who))
      .map((who) => {
        const { absent = false, text = '' } = postOf(campaign, who) ?? {}
        return { who, rollsOwn: rollsOwn(ruleset, campaign, who), absent, text }
      }),
    limit: LIMITS.keptPost,
  }
}

export function offerViews(
  occasion: PutQuestion,
  question: RollQuestion,
  rolls: QueuedRoll[],
  language: Language,
): OfferView[] {
  const totalless = question.purpose.totalless ?? false
  return rankedMatches(occasion, question, rolls)
    .slice(0, MOST_OFFERS)
    .map((match) => ({
      rolls: idsOf(match),
      lines: match.rolls.map((roll) => lineView(roll, totalless)),
      total: totalless ? null : match.fit.total,
      reading: match.fit.reading?.[language] ?? null,
      standing: match.standing,
    }))
}

export function sourceView(
  ruleset: Ruleset,
  campaign: Campaign,
  planned: PlannedAction,
  first: RollQuestion,
): SourceView | null {
  const waiting = waitingFor(campaign, { kind: 'act', ...planned, override: false, realDice: false })
  const question = { ...first, secret: first.secret || audienceIn(campaign) === 'gm' }
  const source = sourceOfRoll({ ruleset, campaign, waiting }, question, freeRolls(campaign))
  if (typeof source === 'object')
    return { from: 'post', lines: source.rolls.map((roll) => lineView(roll, first.purpose.totalless ?? false)) }
  if (!campaign.forum.byPost || first.purpose.drawn) return null
  if (source === 'person') return { from: 'person' }
  return first.who && rollsOwn(ruleset, campaign, first.who.id) ? { from: 'gm' } : null
}

export function postView({ ruleset, language }: Context, campaign: Campaign, who: string, text: string): PostView {
  const { rolls, unread } = readPostOf(campaign, who, text)
  return {
    rolls: rolls.map((roll) => ({
      ...lineView(roll, countsForNothing(ruleset, roll)),
      repeated: roll.repeated,
      aim: aimView(campaign, readNote(ruleset, campaign.state, who, roll.comment), language),
    })),
    unread: unread.map((line) => ({ ...line, reason: line.reason[language] })),
  }
}

import { isNumbered, readPost, type LineOfPost, type PostedLine } from '../../dsl/dice/posted-line'
import { LIMITS } from '../../dsl/limits'
import { remark } from '../../engine/events'
import { refuse } from '../../messages/outcome'
import { playMessages } from '../../messages/play'
import { postedMessages as messages } from '../../messages/posted'
import { postedLineMessages } from '../../messages/posted-line'
import type { Localised } from '../../messages/text'
import type { Campaign, Transaction } from '../campaign'
import type { CommandOf } from '../command'
import { asSpent, freeRolls, linesKnownFor, queuedRolls, rollId, withRolls } from '../posted/queue'
import type { PostedRoll } from '../state'

export interface ReadPost {
  /** `repeated` is set on the opening rolls of a post that was pasted before, and on a numbered line's second coming. */
  rolls: (PostedLine & { repeated: boolean })[]
  unread: (Omit<LineOfPost, 'roll'> & { reason: Localised })[]
}

export function readPostOf(campaign: Campaign, who: string, text: string): ReadPost {
  if (text.length > LIMITS.note) refuse(messages.longPost(LIMITS.note))
  const lines = readPost(text)
  const rolls = lines.flatMap(({ roll }) => (roll.ok ? [roll.value] : []))
  const known = new Set(linesKnownFor(campaign, who))
  const firstNew = rolls.findIndex(({ line }) => !known.has(line))
  const firstOf = new Map(rolls.toReversed().map((roll) => [roll.line, roll]))
  const again = (roll: PostedLine): boolean => isNumbered(roll.line) && firstOf.get(roll.line) !== roll
  return {
    rolls: rolls.map((roll, index) => ({ ...roll, repeated: again(roll) || firstNew < 0 || index < firstNew })),
    unread: lines.flatMap(({ roll, ...line }) => (roll.ok ? [] : [{ ...line, reason: roll.reason }])),
  }
}

function nameOf({ state }: Campaign, who: string): string {
  const character = state.world.characters.get(who)
  return character && !character.gone ? character.name : refuse(playMessages.noCharacter)
}

const listOf = (rolls: PostedLine[]): string =>
  rolls.map(({ dice, total, comment }) => `${dice.text} = ${total}${comment && ` (${comment})`}`).join('; ')

const write = ({ state }: Campaign, rolls: [string, PostedRoll][], remarks: Localised[]): Transaction => ({
  state: withRolls(state, rolls),
  events: remarks.map((words) => ({ ...remark(words), audience: 'gm' })),
})

/** Queues a post's rolls. The actions that they let go on are steps of their own, so undoing one keeps the rolls. */
export function pastePost(campaign: Campaign, { who, text, skip, dropLeftovers }: CommandOf<'paste'>): Transaction {
  const name = nameOf(campaign, who)
  const { rolls: read, unread } = readPostOf(campaign, who, text)
  const rolls = read.filter((_, index) => !skip.includes(index))
  if (rolls.length === 0)
    refuse(read.length === 0 ? (unread[0]?.reason ?? postedLineMessages.notALine) : messages.noRolls)
  const dropped = dropLeftovers ? freeRolls(campaign).filter((roll) => roll.who === who) : []
  const kept = queuedRolls(campaign.state).filter((roll) => roll.who === who).length - dropped.length
  if (kept + rolls.length > LIMITS.possessions) refuse(messages.fullQueue(LIMITS.possessions))
  const added = rolls.map(({ line, private: isPrivate }, index): [string, PostedRoll] => [
    rollId(campaign.serial + 1, index),
    { who, line, spent: false, ...(isPrivate && { private: true }) },
  ])
  return write(
    campaign,
    [...dropped.map(asSpent), ...added],
    [
      ...(dropped.length > 0 ? [messages.dropped(name, listOf(dropped))] : []),
      messages.pasted(name, rolls.length, listOf(rolls)),
      ...(skip.length > 0 ? [messages.skipped(listOf(read.filter((roll) => !rolls.includes(roll))))] : []),
      ...unread.map((line) => messages.unread(line.number, line.text.slice(0, 200))),
    ],
  )
}

export function dropRolls(campaign: Campaign, { who, rolls: ids }: CommandOf<'dropRolls'>): Transaction {
  const rolls = queuedRolls(campaign.state).filter((roll) => roll.who === who && ids.includes(roll.id))
  if (rolls.length === 0 || rolls.length < new Set(ids).size) refuse(messages.rollGone)
  const free = new Set(freeRolls(campaign))
  if (rolls.some((roll) => !free.has(roll))) refuse(messages.rollHeld)
  return write(campaign, rolls.map(asSpent), [messages.dropped(nameOf(campaign, who), listOf(rolls))])
}

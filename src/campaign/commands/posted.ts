import { isNumbered, readPost, type LineOfPost, type PostedLine } from '../../dsl/dice/posted-line'
import { LIMITS } from '../../dsl/limits'
import type { Ruleset } from '../../dsl/ruleset'
import { requireName } from '../../engine/characters'
import { remarkForGm } from '../../engine/events'
import { refuse } from '../../messages/outcome'
import { playMessages } from '../../messages/play'
import { postedMessages as messages } from '../../messages/posted'
import { verbatim, type Localised } from '../../messages/text'
import type { Campaign, Context, Transaction } from '../campaign'
import type { CommandOf, CorrectedAim } from '../command'
import type { ForumSettings } from '../forum-settings'
import { readNote } from '../posted/notes'
import { periodOf } from '../posted/periods'
import { postOf } from '../posted/players'
import { purposesOf } from '../posted/purposes'
import { asSpent, freeRolls, pastesKnownFor, queuedRolls, rollId, withRolls } from '../posted/queue'
import { countsForNothing } from '../posted/totals'
import type { Aim, Post, PostedRoll, State } from '../state'

export interface ReadPost {
  /** `repeated` is set on the opening rolls of a post that was pasted before, and on a numbered line's second coming. */
  rolls: (PostedLine & { repeated: boolean })[]
  unread: (Omit<LineOfPost, 'roll'> & { reason: Localised })[]
}

export function readPostOf(campaign: Campaign, who: string, text: string): ReadPost {
  if (text.length > LIMITS.note) refuse(messages.longPost(LIMITS.note))
  const lines = readPost(text)
  const rolls = lines.flatMap(({ roll }) => (roll.ok ? [roll.value] : []))
  const pastes = pastesKnownFor(campaign, who)
  const known = new Set(pastes.flat())
  const unknown = rolls.findIndex(({ line }) => !known.has(line))
  const opening = new Set(rolls.slice(0, unknown).map(({ line }) => line))
  // Dice may fall the same way twice, so a post with anything new goes on from an old one only if it has all of that.
  const firstNew = unknown <= 0 || pastes.some((lines) => lines.every((line) => opening.has(line))) ? unknown : 0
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

const listOf = (ruleset: Ruleset, rolls: PostedLine[]): string =>
  rolls
    .map((roll) => {
      const result = countsForNothing(ruleset, roll) ? `: ${roll.faces!.join(', ')}` : ` = ${roll.total}`
      return `${roll.dice.text}${result}${roll.comment && ` (${roll.comment})`}`
    })
    .join('; ')

/** The state with this round's post of a character changed, and those of earlier rounds gone. */
function withPost(campaign: Campaign, who: string, change: Partial<Post>): State {
  const period = periodOf(campaign)
  const posts = new Map([...campaign.state.posts].filter(([, post]) => post.period === period))
  return { ...campaign.state, posts: posts.set(who, { period, text: '', absent: false, ...posts.get(who), ...change }) }
}

/** A post that is pasted again, perhaps with more to it, takes the place of the first. */
function joinedPosts(earlier: string, text: string): string {
  const all = earlier.includes(text) ? earlier : text.includes(earlier) ? text : `${earlier}\n\n${text}`
  return all.length > LIMITS.keptPost ? `…${all.slice(1 - LIMITS.keptPost).replace(/^\p{Cs}/u, '')}` : all
}

const corrected = (ruleset: Ruleset, campaign: Campaign, { purposes, targets }: CorrectedAim): Aim => ({
  // One that the rules do not list is a character's own skill.
  purposes: purposes.map((title) => purposesOf(ruleset).get(title)?.title ?? verbatim(requireName(title))),
  targets: targets.filter((who) => nameOf(campaign, who)),
  doubtful: false,
})

const write = (state: State, rolls: [string, PostedRoll][], remarks: Localised[]): Transaction => ({
  state: withRolls(state, rolls),
  events: remarks.map(remarkForGm),
})

/** Queues a post's rolls. The actions that they let go on are steps of their own, so undoing one keeps the rolls. */
export function pastePost({ ruleset }: Context, campaign: Campaign, command: CommandOf<'paste'>): Transaction {
  const { who, text, skip, aims = [], dropLeftovers } = command
  const name = nameOf(campaign, who)
  const { rolls: read, unread } = readPostOf(campaign, who, text)
  const rolls = read.filter((_, index) => !skip.includes(index))
  if (text.trim() === '') refuse(messages.emptyPost)
  const dropped = dropLeftovers ? freeRolls(campaign).filter((roll) => roll.who === who) : []
  const kept = queuedRolls(campaign.state).filter((roll) => roll.who === who).length - dropped.length
  if (kept + rolls.length > LIMITS.possessions) refuse(messages.fullQueue(LIMITS.possessions))
  const corrections = new Map(aims)
  const added = rolls.map((roll, index): [string, PostedRoll] => {
    const correction = corrections.get(read.indexOf(roll))
    const aim = correction
      ? corrected(ruleset, campaign, correction)
      : readNote(ruleset, campaign.state, who, roll.comment)
    return [
      rollId(campaign.serial + 1, index),
      { who, line: roll.line, spent: false, period: periodOf(campaign), aim, ...(roll.private && { private: true }) },
    ]
  })
  return write(
    withPost(campaign, who, { text: joinedPosts(postOf(campaign, who)?.text ?? '', text.trim()), absent: false }),
    [...dropped.map(asSpent), ...added],
    [
      ...(dropped.length > 0 ? [messages.dropped(name, listOf(ruleset, dropped))] : []),
      rolls.length === 0 ? messages.pastedText(name) : messages.pasted(name, rolls.length, listOf(ruleset, rolls)),
      ...(skip.length > 0
        ? [
            messages.skipped(
              listOf(
                ruleset,
                read.filter((roll) => !rolls.includes(roll)),
              ),
            ),
          ]
        : []),
      ...unread.map((line) => messages.unread(line.number, line.text.slice(0, 200))),
    ],
  )
}

export function dropRolls(
  { ruleset }: Context,
  campaign: Campaign,
  { who, rolls: ids }: CommandOf<'dropRolls'>,
): Transaction {
  const rolls = queuedRolls(campaign.state).filter((roll) => roll.who === who && ids.includes(roll.id))
  if (rolls.length === 0 || rolls.length < new Set(ids).size) refuse(messages.rollGone)
  const free = new Set(freeRolls(campaign))
  if (rolls.some((roll) => !free.has(roll))) refuse(messages.rollHeld)
  return write(campaign.state, rolls.map(asSpent), [messages.dropped(nameOf(campaign, who), listOf(ruleset, rolls))])
}

/** The GM's word on what a roll is for. It makes an older roll one of this round. */
export function aimRoll(
  { ruleset }: Context,
  campaign: Campaign,
  { roll: id, aim }: CommandOf<'aimRoll'>,
): Transaction {
  const roll = campaign.state.posted.get(id)
  if (!roll || roll.spent) refuse(messages.rollGone)
  if (!freeRolls(campaign).some((free) => free.id === id)) refuse(messages.rollHeld)
  const aimed = { ...roll, period: periodOf(campaign), aim: corrected(ruleset, campaign, aim) }
  return write(campaign.state, [[id, aimed]], [messages.aimed(nameOf(campaign, roll.who))])
}

export function markAbsent(campaign: Campaign, { who, on }: CommandOf<'absent'>): Transaction {
  const name = nameOf(campaign, who)
  if (!campaign.forum.byPost) refuse(messages.atTable)
  return write(withPost(campaign, who, { absent: on }), [], [on ? messages.absent(name) : messages.back(name)])
}

/** A table has no posted rolls, so moving to one drops those that are left. */
export function setForum({ ruleset }: Context, campaign: Campaign, forum: ForumSettings): Transaction {
  const left = campaign.forum.byPost && !forum.byPost ? freeRolls(campaign) : []
  const remarks = [...new Set(left.map(({ who }) => who))].map((who) => {
    const theirs = left.filter((roll) => roll.who === who)
    return messages.dropped(campaign.state.world.characters.get(who)?.name ?? '?', listOf(ruleset, theirs))
  })
  return { ...write(campaign.state, left.map(asSpent), remarks), aside: { forum } }
}

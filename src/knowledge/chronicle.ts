import type { Ruleset } from '../dsl/ruleset'
import type { Phrase } from '../dsl/value'
import type { Audience, GameEvent, Versioned } from '../engine/events'
import type { Question, RollQuestion } from '../engine/question'
import type { World } from '../engine/world'
import type { KnownWorld } from './beliefs'

/** A campaign at one time. */
export interface KnownState extends KnownWorld {
  /** The digest of its rules. */
  rules: string
}

/** An entry that stands, with its events as they now read. */
export interface Recorded {
  id: number
  time: string
  events: GameEvent[]
  before: KnownState
  after: KnownState
  /** Those who are off stage, but take part in it. */
  introduced: string[]
  /** Whether it does no more than pass the turn. */
  passesTurn: boolean
  /** The id that its command had while it waited. */
  settles?: number | undefined
  /** For narration that was written into a post: the entry that it is told before. */
  toldBefore?: number
}

/** A question that a waiting action asks, or would go on to ask. */
export interface Pending {
  question: Versioned<Question>
  action: GameEvent | undefined
  /** What has really happened in that action so far. */
  sofar: GameEvent[]
  /** Whether it is asked whatever the answers before it are. */
  sure: boolean
  /** Whether it takes a person to answer it. */
  open: boolean
}

/** The totals of a roll that will do, among those from `min` to `max`. */
export interface Needs {
  min: number
  max: number
  ranges: [from: number, to: number][]
}

/** All that an attack asks of its target. */
export interface CallForRolls {
  needs: Needs | null
  /** `when` is the answer that leads to the roll, or how the roll before it has to go. */
  later: { question: RollQuestion; when: Phrase | 'hit' | 'passed' | null; needs: Needs | null }[]
}

export interface Enquiry {
  /** The world as the reader believes it. */
  believed: World
  /** Finding what a roll needs takes a replay for each of its totals. */
  withNeeds: boolean
}

export interface WaitingAction {
  id: number
  /** Set on a foe's attack on a player. */
  call: ((enquiry: Enquiry) => CallForRolls | null) | null
  audience: Audience
  introduced: string[]
  /** What it has set aside of somebody's budget. */
  holds: (who: string) => number
  /** In order, from the one that it has stopped at. */
  questions: () => Pending[]
  /** Whether it has nothing left to ask, and only has to be finished. */
  isReady: () => boolean
}

/** An entry that was in an earlier post, or might have been, and has been changed since. */
export interface Revised {
  /** As it stood then and stands now; missing where it is undone. */
  posted: Recorded | undefined
  standing: Recorded | undefined
  struck: [then: boolean, now: boolean]
  rewritten: boolean
  /** Whether who may know of it has changed. */
  concealed: boolean
  /** It has been played again, after a correction to it or to an earlier one. */
  mended: boolean
}

/** All that `tell` reads of a campaign. */
export interface Chronicle {
  name: string
  now: KnownState
  foeNumbers: boolean
  rulesetOf: (digest: string) => Ruleset
  /** Those of one range, from the newest back. The first is where the range ends, and may have no events. */
  entries: () => Iterable<Recorded>
  waiting: WaitingAction[]
  /** Set where the range is all that is new since a copy for the forum. */
  lastCopy: { chronicle: Chronicle; privateBlocks: boolean; revised: Revised[] } | null
}

import type { FaceSource } from '../dsl/dice/roll'
import type { Ruleset } from '../dsl/ruleset'
import type { GameEvent } from '../engine/events'
import type { Answer } from '../engine/question'
import { newWorld, type KeptByCampaign, type World } from '../engine/world'
import type { Language, Localised } from '../messages/text'
import type { Change } from './changes'
import type { Command } from './command'
import { newNotebook, type Notebook } from './notebook'
import { newSharing, type Sharing } from './sharing'

/** All that undo takes back. */
export interface State {
  /** The digest of the campaign's own copy of its rule text. */
  rules: string
  world: World
  notebook: Notebook
  /** Options and prepared foes that the rules no longer name. */
  kept?: KeptByCampaign[]
}

export interface GivenAnswer {
  /** The identity of the question that it was given to. */
  question: string
  answer: Answer
  /** The dice and their total, or the choice, in a few words. Older saves lack it. */
  label?: Localised
  /** Set for a roll from a forum. `rolls` are the queued rolls that it holds; `reading` says how they were made to fit. */
  posted?: { rolls: string[]; lines: string[]; comment: string; reading: Localised | null }
}

/** A command that has stopped at a question. It changes nothing until it is replayed to its end. */
export interface Waiting {
  id: number
  command: Command
  answers: GivenAnswer[]
  /** The round and the time at which it began. It holds its cost for as long as they last. */
  round: number | null
  clock: number
}

export interface Campaign {
  name: string
  state: State
  waiting: Waiting[]
  /** Counts commands, undone ones too, so that the ids made from it are never used twice. */
  serial: number
  logLength: number
  /** The entry that undo would take back, and the undo that redo would. Each entry's `previous` leads to the one after that. */
  undo: number | null
  redo: number | null
  sharing: Sharing
  /** The entry of the latest copy for the forum. Its `previous` leads to the one before. */
  lastCopy: number | null
}

/**
 * The log only grows: undo and redo add markers. An entry's id is its place in the log, from 1.
 * `hidden` has those in it whom the players could not see at the time. A `lost` one stands in for an entry whose file is gone.
 */
export type Entry = { id: number; time: string } & (
  | { kind: 'command'; previous: number | null; events: GameEvent[]; changes: Change[]; hidden: string[]; lost?: true }
  | { kind: 'undo'; of: number; previous: number | null }
  | { kind: 'redo'; of: number }
  /** The log up to `until` was copied for the forum, with what it takes to make that copy again. */
  | { kind: 'copy'; previous: number | null; number: number; until: number; sharing: Sharing; waiting: Waiting[] }
)

export type CommandEntry = Entry & { kind: 'command' }

/** What a campaign needs from outside itself. */
export interface Context {
  ruleset: Ruleset
  faces: FaceSource
  /** New characters are named in it. */
  language: Language
  now: () => string
  entry: (id: number) => Entry
}

/** A campaign after something was done to it, and what that adds to its log. */
export interface Step {
  campaign: Campaign
  entry: Entry | null
}

export const newCampaign = (name: string, rules: string): Campaign => ({
  name,
  state: { rules, world: newWorld(), notebook: newNotebook() },
  waiting: [],
  serial: 0,
  logLength: 0,
  undo: null,
  redo: null,
  sharing: newSharing(),
  lastCopy: null,
})

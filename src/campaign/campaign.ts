import type { FaceSource } from '../dsl/dice/roll'
import type { Ruleset } from '../dsl/ruleset'
import type { Timing } from '../engine/actions'
import type { Audience, GameEvent } from '../engine/events'
import type { Answer } from '../engine/question'
import type { Language, Localised } from '../messages/text'
import type { Change } from './changes'
import type { Command, PlayCommand } from './command'
import { newForumSettings, type ForumSettings } from './forum-settings'
import type { Delay, Snapshot } from './snapshots'
import { newState, type State } from './state'

export interface GivenAnswer {
  /** The identity of the question that it was given to. */
  question: string
  answer: Answer
  /** The dice and their total, or the choice, in a few words. Older saves lack it. */
  label?: Localised
  /** The console threw it for somebody who rolls for themselves. */
  forPlayer?: true
  /** Set for a roll from a forum. `rolls` are the queued rolls that it holds; `reading` says how they were made to fit. */
  posted?: { rolls: string[]; lines: string[]; comment: string; reading: Localised | null; private?: boolean }
}

/** A command that has stopped at a question. It changes nothing until it is replayed to its end. */
export interface Waiting {
  id: number
  command: PlayCommand
  answers: GivenAnswer[]
  /** The round and the time at which it began. It holds its cost for as long as they last. */
  round: number | null
  clock: number
  /** Whose turn it was then. */
  turn?: string | null
  /** Set on a foe's attack on a player. */
  snapshots?: Snapshot[]
  /** It is one of a mob's attacks, and the mob's entry has paid for it. */
  paid?: true
}

/** What an entry did to the waiting attacks, which undo and redo do too. */
export interface TrayChange {
  added: Waiting[]
  removed: Waiting[]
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
  forum: ForumSettings
  /** Whom the GM means what they do next for. */
  audience: Audience
  /** The entry of the latest copy for the forum. Its `previous` leads to the one before. */
  lastCopy: number | null
}

/** What it takes, beside the command, to play an entry again. */
export interface PlayRecord {
  answers: GivenAnswer[]
  serial: number
  timing: Timing
  language: Language
  /** What other waiting actions had set aside of its actors' budgets. */
  held: Map<string, number>
  foeNumbers: boolean
  /** How many of the entry's events came of playing it. */
  lines: number
  snapshots?: Snapshot[]
  delay?: Delay
  /** The places, among a mob's parts, of those that were left to wait. */
  deferred?: number[]
}

/** An earlier entry as it reads once something has been made secret, with how the secrets around it then differ. */
export interface Retelling {
  events: GameEvent[]
  before: Change[]
  after: Change[]
  /** Once the past has been mended: how the rest of play around it differs, and what it was played with. */
  mended?: { before: Change[]; after: Change[]; played?: PlayRecord }
}

/**
 * The log only grows: undo and redo add markers. An entry's id is its place in the log, from 1. Entries from before
 * format 3 have no `command`, and a `lost` one stands in for an entry whose file is gone.
 */
export type Entry = { id: number; time: string } & (
  | {
      kind: 'command'
      previous: number | null
      command: Command | null
      played?: PlayRecord
      events: GameEvent[]
      changes: Change[]
      retellings?: Map<string, Retelling>
      tray?: TrayChange
      lost?: true
    }
  | { kind: 'undo'; of: number; previous: number | null }
  | { kind: 'redo'; of: number }
  /** The log up to `until` was copied for the forum, with what it takes to make that copy again. */
  | { kind: 'copy'; previous: number | null; number: number; until: number; forum: ForumSettings; waiting: Waiting[] }
)

export type CommandEntry = Entry & { kind: 'command' }

/** What a campaign needs from outside itself. */
export interface Context {
  ruleset: Ruleset
  /** The rules of any time in its past, and those that it is about to take up. */
  rulesetOf: (digest: string) => Ruleset
  faces: FaceSource
  /** New characters are named in it. */
  language: Language
  now: () => string
  entry: (id: number) => Entry
  /** As a data address. Null if its file is missing. */
  picture?: (file: string) => string | null
}

export type Log = Pick<Context, 'entry'>

/** What a command does. It becomes an entry, and a step of undo, if it has events or changes the state. */
export interface Transaction {
  state?: State
  events?: GameEvent[]
  /** What it changes that undo leaves alone. */
  aside?: Partial<Pick<Campaign, 'name' | 'waiting' | 'serial' | 'forum' | 'audience' | 'lastCopy'>>
  /** The command that it finishes, where that has waited for answers. */
  finishes?: { command: PlayCommand; played: PlayRecord }
  tray?: TrayChange
  retellings?: Map<string, Retelling>
}

/** A campaign after something was done to it, and what that adds to its log. */
export interface Applied {
  campaign: Campaign
  entry: Entry | null
}

export const newCampaign = (name: string, rules: string): Campaign => ({
  name,
  state: newState(rules),
  waiting: [],
  serial: 0,
  logLength: 0,
  undo: null,
  redo: null,
  forum: newForumSettings(),
  audience: 'all',
  lastCopy: null,
})

/** The GM's choice of audience, less anybody who has left. With nobody left it is the GM alone, never everyone. */
export function audienceIn({ audience, state }: Campaign): Audience {
  if (!Array.isArray(audience)) return audience
  const present = audience.filter((who) => state.world.characters.get(who)?.gone === false)
  return present.length > 0 ? present : 'gm'
}

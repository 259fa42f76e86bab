import type { Ruleset } from '../../dsl/ruleset'
import type { Language } from '../../messages/text'
import type { Context } from '../../campaign/campaign'
import type { Line, PurposeLine } from '../../campaign/lines'

/** A campaign's table, with the rules of any time in its past. */
export interface Archive extends Context {
  rulesetOf: (digest: string) => Ruleset
}

/** Which part of the log. A session with no number is the latest. */
export type LogRange =
  | { kind: 'round' | 'encounter' | 'all' | 'new' }
  | { kind: 'session'; number: number | null }
  | { kind: 'entries'; from: number; to: number }
  | { kind: 'copy'; number: number }

export type Reader = 'players' | 'gm' | { character: string }

export interface ReportOrder {
  range: LogRange
  reader: Reader
  brief: boolean
  /** Whether it ends with everyone's state, and what the players owe. */
  closing: boolean
  /** Whether the players' report also carries what is for some of them only, because the site will keep it to them. */
  privateBlocks: boolean
  /** For a preview: only so many of the latest entries. */
  most?: number
}

/** Who may read something: everyone, the GM alone, or the players of the characters with these names. */
export type Readership = 'all' | 'gm' | string[]

/** The lines of one entry that have one readership. */
export interface Passage {
  /** For the GM, the entry's place in the log. Players get a count from 1, as gaps would betray the secrets. */
  entry: number
  time: string | null
  /** The round in which it began. */
  round: number | null
  readership: Readership
  lines: Line[]
}

export interface Correction {
  kind: 'takenBack' | 'withdrawn' | 'rewritten' | 'revealed' | 'restored'
  text: string
  readership: Readership
  /** What now stands, if anything does. */
  passage: Passage | null
}

export interface Summary {
  tookPart: string[]
  fights: { rounds: number; ended: boolean; foes: string[]; fallen: string[] }[]
  characters: { name: string; changes: string[] }[]
}

export interface Standing {
  name: string
  friendly: boolean
  hidden: boolean
  numbers: { id: string; label: string; value: number; max: number | null }[]
  /** In place of a foe's numbers. */
  health: string | null
  held: string[]
  conditions: string[]
}

/** A roll or an answer that play is waiting for. */
export interface Owed {
  who: string
  text: string
  /** The action that asks. */
  action: string | null
  /** What has led up to it in that action. */
  sofar: Line[]
  roll: PurposeLine | null
  readership: Readership
}

export interface Closing {
  clock: string
  round: number | null
  /** What the game calls the number that `health` stands for. */
  healthLabel: string | null
  characters: Standing[]
  yetToPost: string[]
  owed: Owed[]
}

/** All that an export says, in one language. It has only what its reader may know, so a format hides nothing. */
export interface Report {
  language: Language
  /** A post for a forum has none. */
  title: string | null
  captions: string[]
  reader: 'players' | 'gm' | 'character'
  summary: Summary | null
  corrections: Correction[]
  passages: Passage[]
  /** Whether `most` left earlier entries out. */
  cut: boolean
  closing: Closing | null
}

/** Lines that belong to no campaign, such as those of one action that is tried out. */
export const bareReport = (title: string | null, entries: Line[][], language: Language): Report => ({
  language,
  title,
  captions: [],
  reader: 'gm',
  summary: null,
  corrections: [],
  passages: entries.map((lines, index) => ({ entry: index + 1, time: null, round: null, readership: 'all', lines })),
  cut: false,
  closing: null,
})

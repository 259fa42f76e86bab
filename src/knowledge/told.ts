import type { Language } from '../messages/text'

// All that a reader can be told, in one language. Each field is filled in on purpose: none of these is a stored type.

export interface TermLine {
  label: string | null
  value: number
  /** Shown in place of the value where that adds nothing: a count of dice, or a size such as `d8`. */
  figure?: string
}

/** A roll before or after its dice are thrown. */
export interface PurposeLine {
  who: string | null
  label: string
  /** In words, where the dice have colours or are the game's own. */
  dice: string
  /** It is a card that is drawn. */
  drawn: boolean
  diceParts: TermLine[]
  /** `sum` has the parts in words. `brief` is the number, named if it is a single stat. */
  target: { value: number; parts: TermLine[]; sum: string; brief: string } | null
  note: string | null
  /** What shaped the dice, and the note. */
  asides: string[]
}

export interface VerdictLine {
  /** The degree's id in the rules. */
  degree: string
  label: string
  passed: boolean
  /** In words, and as a number. */
  margin: string | null
  by: number | null
  /** What the check read from its dice, such as its successes. */
  readings: { label: string; value: number }[]
}

export interface FaceLine {
  value: number
  /** Its number, its symbols or its card. */
  text: string
  counts: boolean
  /** It was rerolled, and the next face stands in its place. */
  replaced: boolean
}

/** The dice of one sort in a roll. */
export interface PoolLine {
  dice: string
  /** Of dice that have a colour, or are the game's own. */
  label: string | null
  tint: 'blue' | 'green' | 'red' | 'yellow' | 'purple' | 'orange' | 'black' | 'white' | null
  faces: FaceLine[]
  /** Its faces as a sentence has them. */
  text: string
}

export interface RollLine extends PurposeLine {
  thrown: PoolLine[]
  /** Each die, with those that do not count in brackets, and a rerolled one as `2→5`. */
  faces: string[]
  /** Null where it means nothing: for a card, or for dice that are only counted. */
  total: number | null
  /** The total is of the dice alone, as the reader may not know what is added to them. */
  bare: boolean
  typed: boolean
  /** The GM rolled in place of its player. */
  forPlayer: boolean
  /** What its player wrote beside it. */
  comment: string | null
  verdict: VerdictLine | null
}

/** A piece of a line's text, which a format may set apart. */
export interface Span {
  text: string
  role?: 'faces' | 'verdict'
}

/** Words in one style. A `link` is an http or https address, with nothing in it that any markup reads. */
export interface TextRun {
  text: string
  bold?: true
  italic?: true
  link?: string
}

export interface ProseLine {
  runs: TextRun[]
  quoted: boolean
}

export type HeadingScale = 'session' | 'encounter' | 'round' | 'turn' | 'time' | 'summary'

/** One event. `text` says it all in a plain sentence; the rest lets a screen or a format lay it out. */
export type Line = { text: string } & (
  | { kind: 'heading'; scale: HeadingScale }
  | { kind: 'action' | 'answer' | 'say' | 'override' | 'change' | 'gain' | 'loss' }
  /** The GM's own words. `text` is as it was typed, and `prose` is set if that has any markup. `picture` names a file. */
  | { kind: 'note'; prose?: ProseLine[]; picture?: string }
  /** The ruleset's sentence of what came of an action. An action may have several, or under older rules none. */
  | { kind: 'outcome' }
  /** A change that only the GM is told of, and need not read. */
  | { kind: 'bookkeeping' }
  /** The totals are null where they are a foe's. */
  | {
      kind: 'recount'
      spans: Span[]
      who: string | null
      before: number | null
      after: number | null
      verdict: VerdictLine
    }
  | { kind: 'roll'; spans: Span[]; roll: RollLine }
)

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
  kind: 'takenBack' | 'withdrawn' | 'rewritten' | 'revealed' | 'restored' | 'changed'
  text: string
  readership: Readership
  /** What now stands, if anything does. */
  passage: Passage | null
}

export interface Summary {
  tookPart: string[]
  fights: { rounds: number; ended: boolean; foes: string[]; fallen: string[] }[]
  characters: { name: string; changes: string[] }[]
  /** How the things on the scene changed. */
  scene: string[]
}

export interface ToldNumber {
  id: string
  label: string
  value: number | null
  /** It is the sides of a die. */
  die?: true
}

/** A number with a ceiling. One that is `grave` is the worse the fuller it is. */
export interface ToldPool extends ToldNumber {
  max: number
  grave: boolean
  /** It is drawn as a clock. */
  clock: boolean
  /** How much more it would hold, but for what is lost for good. */
  lost?: number
}

/** A value that is no number, in words. */
export interface ToldField {
  id: string
  label: string
  value: string
}

/** Something on the scene. It has no key, which would give away how many others there have been. */
export interface ToldThing {
  name: string
  kind: string
  /** Only the GM is told of one that is. */
  secret: boolean
  pools: ToldPool[]
  numbers: ToldNumber[]
  fields: ToldField[]
}

/** A character as the reader sees them. It has no id, which would give away how many others there are. */
export interface ToldCharacter {
  name: string
  friendly: boolean
  /** Only the GM is told of one who is. */
  hidden: boolean
  /** `out` has no turns at all. */
  state: 'able' | 'unable' | 'out'
  turn: 'acting' | 'done' | 'later' | 'outside'
  bars: (ToldPool & { named: boolean })[]
  numbers: ToldNumber[]
  fields: ToldField[]
  /** In place of a foe's numbers. */
  health: string | null
  held: string[]
  conditions: { label: string; about: string | null; tone: 'good' | 'bad' | 'grave' }[]
  /** Of the party, and still to act this round. */
  yetToAct: boolean
}

/** How things stand. */
export interface Standing {
  clock: string
  round: number | null
  /** What the game calls the number that `health` stands for. */
  healthLabel: string | null
  /** Those who are fighting, in their order, and then the rest of the party. */
  characters: ToldCharacter[]
  things: ToldThing[]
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

/** A character's sheet, as their player may know it. */
export interface ToldSheet {
  name: string
  groups: { label: string; entries: string[] }[]
}

/** A stretch of the log. */
export interface ToldLog {
  /** Oldest first. */
  passages: Passage[]
  corrections: Correction[]
  /** Whether earlier entries were left out. */
  cut: boolean
}

/** One reader's account of a campaign. Nothing else is ever given to what draws a window or a post for them. */
export interface Account {
  language: Language
  campaign: string
  reader: 'players' | 'gm' | { name: string }
  /** With at most so many of the latest entries. */
  log: (most?: number) => ToldLog
  summary: () => Summary
  /** Of the reader's own character. It refuses any other reader. */
  sheet: () => ToldSheet
  /** As the log ends. `recalling` keeps the foes of a fight that has only just ended. */
  standing: (recalling: boolean) => Standing
  /** Empty unless the log reaches the present. */
  owed: (withNeeds?: boolean) => Owed[]
}

import type { Thrown } from '../dsl/dice/roll'
import type { DiceTitle, Ruleset } from '../dsl/ruleset'
import { phraseOf, type Phrase } from '../dsl/value'
import type { Localised } from '../messages/text'
import type { Ground } from './facts'

/** A character as they were called at the time. */
export interface Who {
  id: string
  name: string
}

/** One term of an explained number. A bare number in a rule has no label. */
export interface Addend {
  label: Phrase | null
  value: number
  /** It says how many dice there are, or their size, and adds nothing. */
  shapes?: 'count' | 'sides'
  rests?: Ground[]
}

export interface Explained {
  value: number
  parts: Addend[]
  rests?: Ground[]
}

export interface Verdict {
  degree: string
  label: Localised
  passed: boolean
  margin: number | null
  /** In a version for the players: by what they know, the roll would have come out otherwise. */
  unlikely?: true
  /** What the check read from its dice. */
  readings?: { label: Localised; value: number; rests?: Ground[] }[]
  /** What the margin rests on. */
  rests?: Ground[]
}

/** What a roll is for, known before the dice are thrown. */
export interface RollPurpose {
  who: Who | null
  label: Phrase | null
  dice: string
  /** What went into the dice themselves, such as the sources of bonus dice. */
  diceParts: Addend[]
  /** What the numbers that are added to the dice rest on. */
  diceRests?: Ground[]
  target: Explained | null
  note: Phrase | null
  /** How to show the colours and the game's own dice that `dice` names. */
  titles?: (DiceTitle & { id: string })[]
  /** Its total means nothing to the rules. */
  totalless?: true
  /** It is a card that is drawn. */
  drawn?: true
}

export interface RollEvent extends RollPurpose {
  kind: 'roll'
  thrown: Thrown[]
  total: number
  typed: boolean
  /** The console threw it for a player who posts their own rolls. */
  forPlayer?: true
  verdict: Verdict | null
  /** Of one that keeps its dice: its place among this run's rolls, and that of the one that a reroll has made it of. */
  place?: number
  replaces?: number
  /** What the player wrote beside a roll that was made on a forum: empty if nothing, and absent from other rolls. */
  comment?: string
  commentRests?: Ground[]
}

export interface ActionInput {
  label: Localised
  value: Localised
  rests?: Ground[]
}

export type Scale = 'session' | 'encounter' | 'round' | 'turn' | 'time' | 'summary'

/** What happened, with its words as they were then: it stays readable when the rules change. */
export type Happened = Occurrence & {
  /** Of a change to a sheet: the players are not told of it, and the GM only quietly. */
  bookkeeping?: true
}

type Occurrence =
  | RollEvent
  /** `of` is the place, among this run's rolls, of the one that now counts as another total. */
  | { kind: 'recount'; who: Who | null; of: number; before: number; after: number; verdict: Verdict }
  | {
      kind: 'action'
      who: Who | null
      label: Localised
      targets: Who[]
      inputs: ActionInput[]
    }
  | { kind: 'answer'; who: Who | null; prompt: Phrase; answer: Phrase; written: boolean }
  /** An `overt` one is told even of a foe. */
  | {
      kind: 'change'
      who: Who | null
      label: Localised
      before: number | Localised
      after: number | Localised
      overt?: true
      /** Of a value toward another character. */
      toward?: Who
    }
  /** `copies` is how many there were and are, where a rule counts them. */
  | {
      kind: 'mark'
      who: Who
      label: Localised
      gained: boolean
      note: Localised | null
      copies?: [number, number]
      trait?: true
    }
  /** Nobody's is on the scene. */
  | { kind: 'item'; who: Who | null; label: Localised; gained: boolean }
  /** An `outcome` says what came of an action. */
  | { kind: 'say'; phrase: Phrase; outcome?: true }
  /** Some characters come into the campaign, or into the encounter. */
  | { kind: 'arrival'; newcomers: Who[]; fighting: boolean }
  /** The GM's own narration. With the file of a `picture`, the text is its caption. */
  | { kind: 'note'; text: Localised; picture?: string }
  /** The start of an encounter, a round, a turn or a day; or of the summary of what came before it. An `optional` one is told only with a line under it. */
  | { kind: 'heading'; scale: Scale; phrase: Phrase; optional?: true }
  /** A remark for the GM, such as that a rule was set aside. Its words may name anybody, so players never see it. */
  | { kind: 'override'; phrase: Phrase }

/** Who may learn of an event: everyone, the GM alone, or the GM and these characters' players. */
export type Audience = 'all' | 'gm' | string[]

/** Something as it was, for its audience, and as it seemed to others. They are told the first version that reaches them. */
export type Versioned<Thing> = Thing & { audience: Audience; seems?: { audience: Audience; as: Thing }[] }

export type GameEvent = Versioned<Happened> & {
  /** Those among whom it happened. Nobody is told of it who can see none of them. */
  among?: string[]
  rests?: Ground[]
  /** No part of what happened: only something that its audience is told. */
  aside?: true
}

const namedIn = (phrase: Phrase | null): string[] =>
  phrase ? phrase.en.flatMap((segment) => (typeof segment === 'object' && 'id' in segment ? segment.id : [])) : []

/** Everybody whom an event is about, or names. */
export function mentionedIn(event: Happened): string[] {
  const subject = 'who' in event && event.who ? [event.who.id] : []
  if (event.kind === 'action') return [...subject, ...event.targets.map(({ id }) => id)]
  if (event.kind === 'arrival') return event.newcomers.map(({ id }) => id)
  if (event.kind === 'answer') return [...subject, ...namedIn(event.prompt), ...namedIn(event.answer)]
  if (event.kind !== 'roll') return 'phrase' in event ? namedIn(event.phrase) : subject
  const labels = [...event.diceParts, ...(event.target?.parts ?? [])].map(({ label }) => label)
  return [...subject, ...[event.label, event.note, ...labels].flatMap(namedIn)]
}

export type SheetChange = Happened & { kind: 'change' | 'mark' | 'item' }

export const changesSheet = (event: Happened): event is SheetChange =>
  event.kind === 'change' || event.kind === 'mark' || event.kind === 'item'

/** An event, marked if it changes what the rules call bookkeeping, or changes anything `quietly`. */
export const withBookkeeping = ({ bookkeeping }: Ruleset, event: Happened, quietly = false): Happened =>
  changesSheet(event) && (quietly || bookkeeping.has(event.label)) ? { ...event, bookkeeping: true } : event

export const remark = (words: Localised): Happened => ({ kind: 'override', phrase: phraseOf(words) })

export const remarkForGm = (words: Localised): GameEvent => ({ ...remark(words), audience: 'gm' })

export const saying = ({ outcome }: { outcome?: true }, phrase: Phrase): Happened => ({
  kind: 'say',
  phrase,
  ...(outcome && { outcome }),
})

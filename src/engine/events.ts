import type { Thrown } from '../dsl/dice/roll'
import type { Phrase } from '../dsl/value'
import type { Localised } from '../messages/text'

/** A character as they were called at the time. */
export interface Who {
  id: string
  name: string
}

/** One term of an explained number. A bare number in a rule has no label. */
export interface Addend {
  label: Localised | null
  value: number
  /** Whose number it is. A logged roll says so only of those that are not its roller's. */
  of?: string
}

export interface Explained {
  value: number
  parts: Addend[]
}

export interface Verdict {
  degree: string
  label: Localised
  passed: boolean
  margin: number | null
}

/** What a roll is for, known before the dice are thrown. */
export interface RollPurpose {
  who: Who | null
  label: Phrase | null
  dice: string
  /** What went into the dice themselves, such as the sources of bonus dice. */
  diceParts: Addend[]
  target: Explained | null
  note: Phrase | null
}

export interface RollEvent extends RollPurpose {
  kind: 'roll'
  thrown: Thrown[]
  total: number
  typed: boolean
  verdict: Verdict | null
  /** What the player wrote beside a roll that was made on a forum: empty if nothing, and absent from other rolls. */
  comment?: string
}

export type Scale = 'session' | 'encounter' | 'round' | 'turn' | 'time' | 'summary'

/** What happened, with its words as they were then: it stays readable when the rules change. */
export type Happened =
  | RollEvent
  /** `of` is the place, among this run's rolls, of the one that now counts as another total. */
  | { kind: 'recount'; who: Who | null; of: number; before: number; after: number; verdict: Verdict }
  | {
      kind: 'action'
      who: Who | null
      label: Localised
      targets: Who[]
      inputs: { label: Localised; value: Localised }[]
    }
  | { kind: 'answer'; who: Who | null; prompt: Phrase; answer: Phrase; written: boolean }
  | { kind: 'change'; who: Who | null; label: Localised; before: number | Localised; after: number | Localised }
  | { kind: 'mark'; who: Who; label: Localised; gained: boolean; note: Localised | null }
  | { kind: 'item'; who: Who; label: Localised; gained: boolean }
  | { kind: 'say'; phrase: Phrase }
  /** The GM's own narration. */
  | { kind: 'note'; text: Localised }
  /** The start of an encounter, a round, a turn or a day; or of the summary of what came before it. */
  | { kind: 'heading'; scale: Scale; phrase: Phrase }
  /** A remark for the GM, such as that a rule was set aside. Its words may name anybody, so players never see it. */
  | { kind: 'override'; phrase: Phrase }

/** Who may learn of an event: everyone, the GM alone, or the GM and these characters' players. */
export type Audience = 'all' | 'gm' | string[]

export type GameEvent = Happened & { audience: Audience }

import type { Language, Localised } from '../messages/text'
import type { Place } from './problem'
import type { Routine } from './program'
import type { Ruleset } from './ruleset'
import type { Item, Stored } from './value'

export interface ItemSetup {
  /** An item, or else the kind of one that is made up or single. */
  definition: string
  name?: Localised
  slot: string | null
  values: Map<string, Stored>
}

/** How a character starts out: a template's contents, an example's `given`, or words typed on the command line. */
export interface Setup {
  /** What an example calls this character. */
  id: string | null
  name: Localised | null
  template: string | null
  side: string | null
  /** A value toward another character is keyed as on a sheet. */
  values: Map<string, number>
  fields: Map<string, Stored>
  marks: { id: string; source: string | null; note: Localised | null }[]
  /** The template's traits and items that this one lacks. */
  without: string[]
  items: ItemSetup[]
  /** Where a rule file describes this character, if one does. */
  at?: Place
}

export const blankSetup = (): Setup => ({
  id: null,
  name: null,
  template: null,
  side: null,
  values: new Map(),
  fields: new Map(),
  marks: [],
  without: [],
  items: [],
})

/** An answer given ahead of the question, for one character or for anyone. Several are given in turn, and the last stands. */
export interface PlannedAnswer {
  who: string | null
  question: string
  answer: string
}

/** The answer that takes no more of a list. No member has it for an id. */
export const NO_MORE = '-'

export type Happening =
  | { kind: 'action'; action: string; actor: string | null; targets: string[]; inputs: Map<string, Stored> }
  | { kind: 'nextTurn' | 'startEncounter' | 'endEncounter' | 'nextDay' }
  | { kind: 'time'; seconds: number }

export type Seen = 'rolled' | 'against' | 'dice' | 'offered'

export type ExampleStep = { at: Place } &
  /** With `forOdds` it is followed by its chances: its odds are worked out, and it leaves the scene as it was. */
  (
    | {
        kind: 'when'
        happening: Happening
        /** A total, or faces as they would be typed. */
        rolls: (number | string)[]
        answers: PlannedAnswer[]
        refused: boolean
        forOdds: boolean
      }
    /** `wording` is what the chance is of, and `written` the chance as the example has it. */
    | {
        kind: 'chance'
        wording: string
        written: string
        expected: number
        tolerance: number
        test: Routine | { degrees: string[] }
      }
    /** `actual` gives the text of what was found instead. */
    | { kind: 'holds'; wording: string; test: Routine; actual: Routine | null }
    | { kind: 'seen'; what: Seen; values: string[] }
  )

export interface Example {
  /** As it is written, which is what an add-on calls it by. */
  title: string
  label: Localised
  at: Place
  cast: Setup[]
  things: ItemSetup[]
  options: Map<string, Stored>
  inEncounter: boolean
  steps: ExampleStep[]
}

export const bondId = (stat: string, other: string): string => `${stat}>${other}`

export function bondOf(id: string): { stat: string; other: string } | null {
  const [, stat, other] = /^([^.>]+)>(.*)$/s.exec(id) ?? []
  return stat === undefined ? null : { stat, other: other! }
}

export function itemOfSetup({ items }: Ruleset, { definition, name, values }: ItemSetup, language: Language): Item {
  const defined = name ? undefined : items.get(definition)
  return { kind: defined?.kind ?? definition, definition: defined?.id ?? null, name: name?.[language] ?? null, values }
}

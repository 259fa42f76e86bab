import type { Localised } from '../messages/text'
import type { Place } from './problem'
import type { Routine } from './program'
import type { Stored } from './value'

export interface ItemSetup {
  definition: string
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

/** An answer given ahead of the question, for one character or for anyone. */
export interface PlannedAnswer {
  who: string | null
  question: string
  answer: string
}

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
        rolls: number[]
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
  title: string
  at: Place
  cast: Setup[]
  options: Map<string, Stored>
  inEncounter: boolean
  steps: ExampleStep[]
}

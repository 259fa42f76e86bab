import type { Language, Localised } from '../messages/text'
import type { Dice, Pair } from './dice/dice'
import type { Member, Throw } from './dice/throw'
import type { Check } from './ruleset'

/** A value as a campaign keeps it. Dice, pairs and lists are kept as their spelling. */
export type Stored = number | boolean | string | null

/** Characters, and values that not everybody may know, stay apart from the words around them. */
export type Segment = string | number | { id: string; name: string } | GuardedSegment

/** Whoever may not know it reads `otherwise`, or else a question mark. */
interface GuardedSegment {
  text: string | number
  rests: string[]
  otherwise?: string
}

/** A text with its blanks filled in. */
export type Phrase = Record<Language, Segment[]>

export const isPhrase = (value: Value | undefined): value is Phrase =>
  typeof value === 'object' && value !== null && 'en' in value

export const phraseOf = ({ en, ru }: Localised): Phrase => ({ en: [en], ru: [ru] })

const formatSegments = (segments: Segment[]): string =>
  segments
    .map((segment) => (typeof segment !== 'object' ? segment : 'text' in segment ? segment.text : segment.name))
    .join('')

export const textOfPhrase = ({ en, ru }: Phrase): Localised => ({ en: formatSegments(en), ru: formatSegments(ru) })

/** One thing that somebody carries. `values` holds what differs from its definition; a made-up one has no definition. */
export interface Item {
  kind: string
  definition: string | null
  name: string | null
  values: ReadonlyMap<string, Stored>
}

export const plainItem = (kind: string, definition: string | null = null): Item => ({
  kind,
  definition,
  name: null,
  values: new Map(),
})

/** An item in a rule's hands. `item` is how it was when picked up, which still answers once it has been lost. */
export interface ItemHandle {
  owner: string | null
  key: string
  item: Item
}

/** How a check came out. */
export interface CheckResult {
  check: Check
  roller: string | null
  args: Value[]
  /** The total alone, unless the rules look at the dice. */
  roll: number | Throw
  target: number | null
  margin: number | null
  degree: string
  passed: boolean
  /** The values of the check's titled `let` lines, where a log is kept. */
  readings: number[] | null
}

/** Characters, stats, templates, sides, cards and the members of a choice are their ids; null is nobody or nothing. */
export type Value = Stored | Phrase | Dice | Pair | ItemHandle | CheckResult | Throw | Member | Value[]

export const totalOf = (roll: CheckResult['roll']): number => (typeof roll === 'number' ? roll : roll.total)

/** Items and dice are read afresh each time, so they are known by their keys. */
export function isSameMember(one: Value | undefined, other: Value | undefined): boolean {
  if (one === other || !one || !other || typeof one !== 'object' || typeof other !== 'object') return one === other
  return (
    'key' in one && 'key' in other && one.key === other.key && (one as ItemHandle).owner === (other as ItemHandle).owner
  )
}

export const storedList = (ids: string[]): string => ids.map((id) => id.replace(/[%,]/g, encodeURIComponent)).join(',')

export const listStored = (stored: Stored): string[] =>
  stored === null || stored === '' ? [] : `${stored}`.split(',').map((id) => id.replace(/%2[5C]/g, decodeURIComponent))

import type { Localised } from '../messages/text'
import type { DieFace } from './dice/die'
import type { Grouping } from './dice/throw'

export interface Choice {
  id: string
  /** From the lowest to the highest. */
  members: Map<string, Localised>
}

export interface DeckCard {
  label: Localised
  /** The word that the deck calls it by, such as `king`. */
  name: string | null
  value: number
  suit: string | null
  copies: number
  /** Its `value` is the card's place in the deck, from the lowest. */
  face: DieFace
}

export interface Deck {
  id: string
  label: Localised
  about: Localised | null
  suits: Choice | null
  /** By value, and then by suit. */
  cards: Map<string, DeckCard>
}

export type PlainKind = 'number' | 'flag' | 'text' | 'dice' | 'pair' | 'character' | 'template' | 'side'

/** The holder of the things that are nobody's. No character has this id. */
export const SCENE = '@scene'

export type Type =
  | { kind: PlainKind }
  /** The type of `nothing` and `nobody`. */
  | { kind: 'nothing' }
  /** What a rule without `give` gives. */
  | { kind: 'void' }
  /** Left by a mistake that has been reported. It fits anywhere, so one mistake is one message. */
  | { kind: 'unknown' }
  | { kind: 'choice'; choice: Choice }
  /** One of these stats, or one of the GM's own skills in these groups. */
  | { kind: 'stat'; stats: string[]; groups: string[] }
  | { kind: 'item'; itemKind: string }
  | { kind: 'result'; check: string }
  | { kind: 'card'; deck: Deck }
  | { kind: 'scene' }
  /** The dice of a roll, and its sets or runs. They are lists to a rule, but odds never have to know them all. */
  | { kind: 'thrown'; of: Grouping }
  /** One set or run. */
  | { kind: 'alike' }
  | { kind: 'list'; of: Type }

export const NUMBER: Type = { kind: 'number' }
export const FLAG: Type = { kind: 'flag' }
export const TEXT: Type = { kind: 'text' }
export const DICE: Type = { kind: 'dice' }
export const CHARACTER: Type = { kind: 'character' }
export const THROWN: Type = { kind: 'thrown', of: 'dice' }
export const listOf = (of: Type): Type => ({ kind: 'list', of })
export const VOID: Type = { kind: 'void' }
export const UNKNOWN: Type = { kind: 'unknown' }

export const canBeNothing = ({ kind }: Type): boolean =>
  ['character', 'template', 'choice', 'stat', 'item', 'card'].includes(kind)

/** Whether a value of one type can be used, as it is, where another is wanted. */
export function fits(actual: Type, wanted: Type): boolean {
  if (actual.kind === 'unknown' || wanted.kind === 'unknown') return true
  if (actual.kind === 'nothing') return wanted.kind === 'nothing' || canBeNothing(wanted)
  switch (wanted.kind) {
    case 'choice':
      return actual.kind === 'choice' && [...actual.choice.members.keys()].every((id) => wanted.choice.members.has(id))
    case 'stat':
      return (
        actual.kind === 'stat' &&
        actual.stats.every((id) => wanted.stats.includes(id)) &&
        actual.groups.every((id) => wanted.groups.includes(id))
      )
    case 'item':
      return actual.kind === 'item' && actual.itemKind === wanted.itemKind
    case 'result':
      return actual.kind === 'result' && actual.check === wanted.check
    case 'card':
      return actual.kind === 'card' && actual.deck === wanted.deck
    case 'thrown':
      return actual.kind === 'thrown' && actual.of === wanted.of
    case 'list':
      return actual.kind === 'list' && fits(actual.of, wanted.of)
    default:
      return actual.kind === wanted.kind
  }
}

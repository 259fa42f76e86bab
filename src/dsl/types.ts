import type { Localised } from '../messages/text'

export interface Choice {
  id: string
  /** From the lowest to the highest. */
  members: Map<string, Localised>
}

export type PlainKind = 'number' | 'flag' | 'text' | 'dice' | 'pair' | 'character' | 'template' | 'side'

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
  | { kind: 'list'; of: Type }

export const NUMBER: Type = { kind: 'number' }
export const FLAG: Type = { kind: 'flag' }
export const TEXT: Type = { kind: 'text' }
export const DICE: Type = { kind: 'dice' }
export const CHARACTER: Type = { kind: 'character' }
export const VOID: Type = { kind: 'void' }
export const UNKNOWN: Type = { kind: 'unknown' }

export const canBeNothing = ({ kind }: Type): boolean =>
  ['character', 'template', 'choice', 'stat', 'item'].includes(kind)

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
    case 'list':
      return actual.kind === 'list' && fits(actual.of, wanted.of)
    default:
      return actual.kind === wanted.kind
  }
}

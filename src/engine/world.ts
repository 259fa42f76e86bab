import { LRUCache } from 'lru-cache'
import type { GameMoment } from '../dsl/program'
import type { Moment } from '../dsl/syntax/keywords'
import type { Item, Stored } from '../dsl/value'
import type { Localised } from '../messages/text'

/** When a condition ends: at a time on the clock, or when a moment (somebody's, if `of` is set) has come `left` more times. */
export type Ending =
  { by: 'clock'; at: number } | { by: 'moment'; moment: Moment | GameMoment; of: string | null; left: number }

/** A trait or a condition that a character has. */
export interface HeldMark {
  id: string
  source: string | null
  note: Localised | null
  ending: Ending | null
  /** It came of an action that was settled late, and has yet to catch up. `clock` is when that action began. */
  late?: { clock: number; isNew: boolean }
}

/** A point in an encounter. */
export interface Instant {
  clock: number
  round: number
  turn: string | null
}

/**
 * Something of a character's that the rules have no place for. It does nothing, and comes back with its rule.
 * `id` is the name that the rules lack, and `label` what they last called it. With `instead`, something else took its
 * place, and it comes back only if that is still there. A `member` is one of a list whose others are in play.
 */
export type Kept = { id: string; label: Localised } & (
  | { kind: 'value'; value: Stored; instead?: number; member?: true }
  | { kind: 'mark'; key: string; mark: Omit<HeldMark, 'id'> }
  /** Its `id` is that of its kind. */
  | { kind: 'item'; key: string; definition: string | null; name: string | null }
  | { kind: 'itemValue'; key: string; value: Stored; member?: true }
  | { kind: 'held'; key: string }
  | { kind: 'answer'; value: string }
  | { kind: 'side'; instead?: string }
  | { kind: 'template' }
)

/** The same for a whole campaign: an option that the GM changed, a prepared encounter's members, or what was on the scene. */
export type KeptByCampaign = { id: string; label: Localised } & (
  | { kind: 'option'; value: Stored; member?: true }
  | { kind: 'member'; prepared: string; count: number; hidden: boolean; round?: number }
  | (Kept & { kind: 'item' | 'itemValue' })
  /** So many copies of a card are out of the deck `id`. */
  | { kind: 'drawn'; card: string; count: number }
)

export interface Character {
  id: string
  name: string
  template: string | null
  side: string
  /** Removed from the campaign, and kept only because a condition still names them as its source. */
  gone: boolean
  /** Stats and pools before modifiers. One of the GM's own skills is keyed `group.Name`, and a value toward another character `stat>id`. */
  values: Map<string, number>
  fields: Map<string, Stored>
  /** Keyed by id; the further copies of one that stacks are `id#2`, `id#3`… Items are keyed the same way. */
  marks: Map<string, HeldMark>
  items: Map<string, Item>
  /** The key of the item in each slot. */
  held: Map<string, string>
  notes: string
  /** What this character always answers, by question. */
  answers: Map<string, string>
  /** Their rolls are typed in, not made by the console. */
  realDice: boolean
  /** The latest first. */
  kept?: Kept[]
}

/** Each `…In` is the last round in which that happened, so nothing happens twice in one. */
export interface Combatant {
  initiative: number
  actionsLeft: number
  startedIn: number
  endedIn: number
}

export interface Encounter {
  round: number
  order: string[]
  combatants: Map<string, Combatant>
  /** The combatant whose turn it is, or the side. */
  turn: string | null
  /** Whose turn a rule has ended. It passes as soon as the action is over. */
  givenUp?: string
}

export interface World {
  characters: Map<string, Character>
  /** What is on the scene. A deck that has been drawn from is here too, with how many of each card it has left. */
  things: Map<string, Item>
  /** How many things, and characters that rules bring in, there have been. Their keys are made from it. */
  made: number
  encounter: Encounter | null
  /** Seconds since midnight before the first day. */
  clock: number
  /** Only those that the GM has changed. */
  options: Map<string, Stored>
}

export const DAY = 86_400
export const DAWN = 6 * 3600
const FIRST_MORNING = 9 * 3600

export const newWorld = (): World => ({
  characters: new Map(),
  things: new Map(),
  made: 0,
  encounter: null,
  clock: FIRST_MORNING,
  options: new Map(),
})

export const ownSkillId = (group: string, name: string): string => `${group}.${name}`

export function ownSkillOf(id: string): { group: string; name: string } | null {
  const dot = id.indexOf('.')
  return dot < 0 ? null : { group: id.slice(0, dot), name: id.slice(dot + 1) }
}

/** `id`, or the first of `id#2`, `id#3`… that is not taken. */
export function freeKey(taken: ReadonlyMap<string, unknown>, id: string): string {
  let key = id
  for (let copy = 2; taken.has(key); copy++) key = `${id}#${copy}`
  return key
}

/** Orders ids as their things were made. */
export const byAge = new Intl.Collator('en', { numeric: true })

/** A fight sorts the same few lists over and over, and a collator is slow. */
const sorted = new LRUCache<string, string[]>({ max: 500 })

export function oldestFirst(keys: string[]): string[] {
  if (keys.length < 2) return keys
  const all = keys.join('\n')
  return sorted.get(all) ?? sorted.set(all, keys.sort(byAge.compare)).get(all)!
}

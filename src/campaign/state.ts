import type { Audience } from '../engine/events'
import { newWorld, type Character, type KeptByCampaign } from '../engine/world'
import type { KnownState } from '../knowledge/chronicle'
import type { Concealment } from '../knowledge/run/witnessed-play'
import type { Localised } from '../messages/text'

/** What was done to an entry afterwards. The entry itself is never rewritten. */
export interface Amendment {
  struck?: true
  text?: string
  concealed?: Concealment
  /** The later entry that has its events as they are once something has been made secret, here or earlier. */
  retold?: number
  /** The last entry that has had it played again, after a correction. */
  mended?: number
  /** Who has been told of it since, in a later entry. */
  revealed?: Audience
  /** Before format 3, an entry was revealed or made secret by giving all its events this audience. */
  audience?: Audience
}

export interface PreparedMember {
  /** The id of a template, or of somebody in the cast. */
  template: string
  count: number
  hidden: boolean
  /** In which they arrive, if that is not the first. */
  round?: number | undefined
}

export interface Prepared {
  name: string
  members: PreparedMember[]
}

/** What a posted roll is for. Either list is empty where nothing is said, and has several where any of them will do. */
export interface Aim {
  /** Titles of the game's actions, rolls or stats. */
  purposes: Localised[]
  targets: string[]
  /** Its note says something that could not be followed. */
  doubtful: boolean
}

/** What has come from a character's player in one period. */
export interface Post {
  period: string
  text: string
  /** The GM has the console roll for them. */
  absent: boolean
}

export interface PostedRoll {
  who: string
  line: string
  spent: boolean
  /** See `periodOf`. One with none is from a fight that has ended, or from an older save. */
  period?: string
  aim?: Aim
  /** It stood in a private part of its post. */
  private?: true
}

/** All that undo takes back. Rules see the world alone. */
export interface State extends KnownState {
  /** By entry. */
  amendments: Map<string, Amendment>
  /** Game sessions, by the entry that starts each. `last` is the entry that ends it. */
  sessions: Map<string, { name: string; last: number | null }>
  /** The GM's own templates. */
  bestiary: Map<string, Character>
  prepared: Map<string, Prepared>
  /** The members of prepared encounters who have yet to arrive in this one. */
  reinforcements?: PreparedMember[] | undefined
  /** Whether a character is no foe, or an entry of the bestiary is one person. False where the GM has said that they are not. */
  npcs: Map<string, boolean>
  /** The files of pictures, by character. */
  portraits: Map<string, string>
  /** The digests of the notebook's revisions, by their places from 1. */
  notebook: Map<string, string>
  /** The entry that is on the players' screen. */
  onShow?: { entry: number; title: string } | undefined
  /** Rolls pasted from players' posts. The last few that were used or dropped are kept, to tell when a post is pasted again. */
  posted: Map<string, PostedRoll>
  /** By character. */
  posts: Map<string, Post>
  /** Options, prepared foes, things and drawn cards that the rules no longer name. */
  kept?: KeptByCampaign[]
}

export const newState = (rules: string, world = newWorld()): State => ({
  rules,
  world,
  hidden: new Map(),
  secrets: new Map(),
  amendments: new Map(),
  sessions: new Map(),
  bestiary: new Map(),
  prepared: new Map(),
  npcs: new Map(),
  portraits: new Map(),
  notebook: new Map(),
  posted: new Map(),
  posts: new Map(),
})

type Page = Exclude<keyof State, 'rules' | 'world' | 'kept' | 'reinforcements' | 'onShow'>
type ValueOn<Name extends Page> = State[Name] extends Map<string, infer Value> ? Value : never

/** The state with one thing written in, or with undefined, crossed out. */
export function written<Name extends Page>(
  state: State,
  page: Name,
  key: string,
  value: ValueOn<Name> | undefined,
): State {
  const copy = new Map<string, unknown>(state[page])
  if (value === undefined) copy.delete(key)
  else copy.set(key, value)
  return { ...state, [page]: copy }
}

export const amendmentOf = ({ amendments }: State, entry: number): Amendment => amendments.get(`${entry}`) ?? {}

export const amend = (state: State, entry: number, amendment: Amendment): State =>
  written(state, 'amendments', `${entry}`, { ...amendmentOf(state, entry), ...amendment })

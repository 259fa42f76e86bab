import { LIMITS } from '../dsl/limits'
import type { Ruleset } from '../dsl/ruleset'
import { requireName } from '../engine/characters'
import type { Audience } from '../engine/events'
import type { Character } from '../engine/world'
import { nameMessages } from '../messages/names'
import { refuse } from '../messages/outcome'
import { playMessages } from '../messages/play'

/** What was done to an entry afterwards. The entry itself is never rewritten. */
export interface Amendment {
  struck?: true
  text?: string
  audience?: Audience
}

/** One change made in secret: what was there before, if anything; the entry that made it; and the characters who know. */
export interface Layer {
  shown?: unknown
  entry: number
  to?: string[]
}

/** The latest secret change to one thing, and those before it since it last changed in public. */
export type Veil = Layer & { earlier?: Layer[] }

export interface Prepared {
  name: string
  members: { template: string; count: number; hidden: boolean }[]
}

export interface PostedRoll {
  who: string
  line: string
  spent: boolean
}

/** What the GM keeps beside the world, and no rule can see. */
export interface Notebook {
  /** The characters whom the players cannot see. */
  hidden: Map<string, true>
  /** What was changed in secret, by `veilKey`. */
  veiled: Map<string, Veil>
  /** Game sessions, by the entry that starts each. `last` is the entry that ends it. */
  sessions: Map<string, { name: string; last: number | null }>
  /** By entry. */
  amendments: Map<string, Amendment>
  /** The GM's own templates. */
  bestiary: Map<string, Character>
  prepared: Map<string, Prepared>
  /** Rolls pasted from players' posts. The last few that were used or dropped are kept, to tell when a post is pasted again. */
  posted: Map<string, PostedRoll>
}

export const newNotebook = (): Notebook => ({
  hidden: new Map(),
  veiled: new Map(),
  sessions: new Map(),
  amendments: new Map(),
  bestiary: new Map(),
  prepared: new Map(),
  posted: new Map(),
})

type Entry<Page extends keyof Notebook> = Notebook[Page] extends Map<string, infer Value> ? Value : never

/** The notebook with one thing written in, or with undefined, crossed out. */
export function written<Page extends keyof Notebook>(
  notebook: Notebook,
  page: Page,
  key: string,
  value: Entry<Page> | undefined,
): Notebook {
  const copy = new Map<string, unknown>(notebook[page])
  if (value === undefined) copy.delete(key)
  else copy.set(key, value)
  return { ...notebook, [page]: copy }
}

export const amendmentOf = ({ amendments }: Notebook, entry: number): Amendment => amendments.get(`${entry}`) ?? {}

export const amend = (notebook: Notebook, entry: number, amendment: Amendment): Notebook =>
  written(notebook, 'amendments', `${entry}`, { ...amendmentOf(notebook, entry), ...amendment })

export const setHidden = (notebook: Notebook, ids: string[], hidden: boolean): Notebook =>
  ids.reduce((current, who) => written(current, 'hidden', who, hidden || undefined), notebook)

/** A sheet as it stands, less its conditions and with its pools full. */
export function asTemplate({ stats, marks }: Ruleset, character: Character): Character {
  const startsFull = (stat: string): boolean =>
    stats.get(stat)?.role === 'pool' && stats.get(stat)!.formula === stats.get(stat)!.max
  const values = new Map([...character.values].filter(([stat]) => !startsFull(stat)))
  const traits = new Map(
    [...character.marks]
      .filter(([, mark]) => marks.get(mark.id)?.role === 'trait')
      .map(([key, mark]) => [key, { ...mark, source: null }]),
  )
  return { ...character, values, marks: traits }
}

/** It replaces an own template of the same name. */
export function keepTemplate(ruleset: Ruleset, notebook: Notebook, serial: number, character: Character): Notebook {
  const id = [...notebook.bestiary].find(([, { name }]) => name === character.name)?.[0] ?? `t${serial}`
  return written(notebook, 'bestiary', id, { ...asTemplate(ruleset, character), id })
}

/** Prepared encounters lose their members of that template. */
export function dropTemplate(notebook: Notebook, id: string): Notebook {
  const prepared = [...notebook.prepared].map(
    ([key, one]) => [key, { ...one, members: one.members.filter(({ template }) => template !== id) }] as const,
  )
  return { ...written(notebook, 'bestiary', id, undefined), prepared: new Map(prepared) }
}

export function prepare({ templates }: Ruleset, notebook: Notebook, id: string, { name, members }: Prepared): Notebook {
  const strange = members.find(({ template }) => !templates.has(template) && !notebook.bestiary.has(template))
  if (strange) refuse(nameMessages.noSuch(nameMessages.template, strange.template))
  const kept = members.filter(({ count }) => count > 0)
  if (kept.reduce((sum, { count }) => sum + count, 0) > LIMITS.combatants)
    refuse(playMessages.tooManyCombatants(LIMITS.combatants))
  return written(notebook, 'prepared', id, { name: requireName(name), members: kept })
}

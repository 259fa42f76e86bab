import type { Audience } from '../engine/events'
import type { Character, World } from '../engine/world'
import type { CommandEntry } from './campaign'
import { changesBetween, valueAt, withChanges } from './changes'
import { amend, amendmentOf, written, type Layer, type Notebook } from './notebook'

/** One thing on a sheet that can be changed in secret: whose it is, the part of the sheet, and its key there. */
type Spot = [who: string, part: string, key?: string]

/** Every part of a character that a card, or a number on one, is drawn from. */
const WHOLE_PARTS = ['name', 'side', 'template']
const KEYED_PARTS = ['values', 'fields', 'marks', 'items', 'held']

/** Beyond so many, the oldest secret changes to one thing can only be revealed together. */
const MOST_LAYERS = 20

export const veilKey = (...[who, part, key]: Spot): string =>
  part === 'values' ? `${who} ${key}` : `${who} ${part}:${key ?? ''}`

export function spotOfKey(key: string): Spot {
  const [, who, part = 'values', rest] = /^(\S+) (?:([a-z]+):)?(.*)$/s.exec(key)!
  return WHOLE_PARTS.includes(part) ? [who!, part] : [who!, part, rest!]
}

/** Of a condition only its presence is shown, so its countdown neither makes a secret nor ends one. */
function spotOfPath([who, part, key, deeper]: string[]): Spot | null {
  if (WHOLE_PARTS.includes(part!)) return [who!, part!]
  return KEYED_PARTS.includes(part!) && !(part === 'marks' && deeper !== undefined) ? [who!, part!, key!] : null
}

/** Oldest first. */
function layersOf({ veiled }: Notebook, key: string): Layer[] {
  const veil = veiled.get(key)
  if (!veil) return []
  const { earlier = [], ...latest } = veil
  return [...earlier, latest]
}

function withLayers(notebook: Notebook, key: string, layers: Layer[]): Notebook {
  if (layers.length > MOST_LAYERS)
    return withLayers(notebook, key, [{ ...layers[1]!, shown: layers[0]!.shown }, ...layers.slice(2)])
  const earlier = layers.slice(0, -1)
  const latest = layers.at(-1)
  return written(notebook, 'veiled', key, latest && { ...latest, ...(earlier.length > 0 && { earlier }) })
}

const layerFor = (shown: unknown, entry: number, audience: Audience): Layer => ({
  ...(shown !== undefined && { shown }),
  entry,
  ...(Array.isArray(audience) && { to: audience }),
})

const audienceOf = (notebook: Notebook, { entry, to }: Layer): Audience =>
  amendmentOf(notebook, entry).audience ?? to ?? 'gm'

/** Whether these characters' players all know of it. With none named, whether the whole table does. */
export const reaches = (audience: Audience, readers: readonly string[]): boolean =>
  audience === 'all' || (audience !== 'gm' && readers.length > 0 && readers.every((who) => audience.includes(who)))

/** The first of the changes that these readers have missed since the last one that they know of. */
function firstMissed(notebook: Notebook, key: string, readers: readonly string[]): Layer | undefined {
  const layers = layersOf(notebook, key)
  return layers[layers.findLastIndex((layer) => reaches(audienceOf(notebook, layer), readers)) + 1]
}

/** Who knows that a character has a condition. */
export function whoKnowsOf(notebook: Notebook, who: string, mark: string): Audience {
  const missed = firstMissed(notebook, veilKey(who, 'marks', mark), [])
  return missed && missed.shown === undefined ? audienceOf(notebook, missed) : 'all'
}

/** A character as these readers last saw them, without anything that was changed behind their backs. */
export function asLastSeen(notebook: Notebook, character: Character, readers: readonly string[] = []): Character {
  let seen = character
  for (const key of notebook.veiled.keys()) {
    const missed = key.startsWith(`${character.id} `) && firstMissed(notebook, key, readers)
    if (missed) seen = withChanges(seen, [{ path: spotOfKey(key).slice(1) as string[], after: missed.shown }], 'after')
  }
  return seen === character ? seen : { ...seen, held: new Map([...seen.held].filter(([, key]) => seen.items.has(key))) }
}

/** How a command's changes came about: in view, for a narrower audience, or by striking out an earlier entry. */
export type Manner = { audience: Audience } | { striking: number }

/** A strike must not lift the veil from other secrets, so what the players see moves only if they saw what is struck. */
function struckFrom(layers: Layer[], struck: number, was: unknown, is: unknown): Layer[] {
  if (typeof was !== 'number' || typeof is !== 'number') return layers
  return layers.map((layer) =>
    layer.entry > struck && typeof layer.shown === 'number' ? { ...layer, shown: layer.shown + is - was } : layer,
  )
}

/** Notes what the players last saw of whatever an entry changes in secret, and forgets it for what changes in view. */
export function veilChanges(
  notebook: Notebook,
  before: World['characters'],
  after: World['characters'],
  entry: number,
  manner: Manner,
): Notebook {
  const spots = new Map<string, Spot>()
  for (const { path } of changesBetween(before, after)) {
    const spot = spotOfPath(path)
    if (spot) spots.set(veilKey(...spot), spot)
  }
  let result = notebook
  for (const [key, spot] of spots) {
    const [was, is] = [before, after].map((characters) => valueAt(characters, spot as string[]))
    const layers = layersOf(result, key)
    // Nobody knows the old name of somebody whom they have not met.
    const unmet = spot[1] === 'name' && notebook.hidden.has(spot[0])
    if ('striking' in manner) result = withLayers(result, key, struckFrom(layers, manner.striking, was, is))
    else if (manner.audience !== 'all' && !unmet)
      result = withLayers(result, key, [...layers, layerFor(was, entry, manner.audience)])
    else if (layers.length > 0) result = withLayers(result, key, [])
  }
  for (const key of result.veiled.keys()) if (!after.has(spotOfKey(key)[0])) result = withLayers(result, key, [])
  return result
}

/** Whether an entry changed the sheet of somebody in view, and drew no veil over it. */
export const changesInView = ({ changes, hidden }: CommandEntry): boolean =>
  changes.some(({ path }) => path[1] === 'characters' && !hidden.includes(path[2]!) && spotOfPath(path.slice(2))) &&
  !changes.some(({ path, after }) => path[1] === 'veiled' && after !== undefined)

/** Gives an entry another audience. If that makes a secret of it, what still stands as it left it leaves the cards too. */
export function readdress(notebook: Notebook, world: World, { id, changes }: CommandEntry, to: Audience): Notebook {
  let result = amend(notebook, id, { audience: to })
  for (const { path, before, after } of to === 'all' ? [] : changes) {
    const spot = path[1] === 'characters' ? spotOfPath(path.slice(2)) : null
    if (spot?.length !== path.length - 2 || !world.characters.has(spot[0]) || result.veiled.has(veilKey(...spot)))
      continue
    const now = valueAt(world, path.slice(1))
    const stands = spot[1] === 'marks' ? !now === !after : changesBetween(now, after).length === 0
    if (stands) result = withLayers(result, veilKey(...spot), [layerFor(before, id, to)])
  }
  return result
}

import type { Character } from '../../engine/world'
import { valueAt, withChanges } from '../changes'
import { written, type Layer, type Notebook, type Veil } from '../notebook'
import { spotOfKey, veilKey } from '../veils'
import type { Moves } from './moves'
import { emptied, refit, type Refitted } from './refit'

/** A character who has nothing but what the players last saw in one place, under the new rules. */
const seenAlone = (moves: Moves, original: Character, path: string[], shown: unknown): Refitted =>
  refit(moves, withChanges(emptied(original), [{ path, after: shown }], 'after'))

const whereIs = ({ addresses }: Refitted, path: string[]): string[] | undefined =>
  addresses.find(([from]) => from.join() === path.join())?.[1]

/** What the players did not know under its old name they do not know under its new one, and what they saw still fits. */
export function refitVeils(moves: Moves, notebook: Notebook, original: Character, refitted: Refitted): Notebook {
  let result = notebook
  for (const [key, veil] of notebook.veiled) {
    const [who, ...spot] = spotOfKey(key)
    if (who !== original.id) continue
    const path = spot as string[]
    const alone = ({ shown }: Layer): Refitted => seenAlone(moves, original, path, shown)
    const layers = [veil, ...(veil.earlier ?? [])].filter(({ shown }) => shown !== undefined)
    const to = [refitted, ...layers.map(alone)].map((one) => whereIs(one, path)).find(Boolean) ?? path
    const carried = <One extends Layer>(layer: One): One => {
      if (layer.shown === undefined) return layer
      const seen = alone(layer)
      // A number that no rule names does no harm, and is wanted again if its stat comes back.
      const shown =
        valueAt(seen.character, whereIs(seen, path) ?? path) ?? (path[0] === 'values' ? layer.shown : undefined)
      const changed: One = { ...layer, shown: path[0] === 'template' ? (shown ?? null) : shown }
      if (changed.shown === undefined) delete changed.shown
      return changed
    }
    const moved: Veil = { ...carried(veil), ...(veil.earlier && { earlier: veil.earlier.map(carried) }) }
    result = written(written(result, 'veiled', key, undefined), 'veiled', veilKey(who, to[0]!, to[1]), moved)
  }
  return result
}

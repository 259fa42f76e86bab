import { commandFigures } from './app/commands'
import { Homes } from './app/homes'
import { memoryFigure } from './app/memory'
import { startFigure } from './app/start'
import type { Figure } from './measure'

/** Nobody falls, so one fight lasts for all ten thousand commands. */
const ENDLESS_FIGHT = { entries: 0, combatants: 10, words: 'max_hp=9999' }

export async function measure(): Promise<Figure[]> {
  const homes = new Homes()
  try {
    const young = await homes.with({ entries: 1000, combatants: 40 })
    const old = await homes.with({ entries: 100_000, combatants: 40 })
    const crowded = await homes.with({ entries: 1000, combatants: 400 })
    return [
      await startFigure(old, homes.folder),
      ...(await commandFigures({ young, old, crowded })),
      ...(process.platform === 'linux' ? [await memoryFigure(await homes.with(ENDLESS_FIGHT))] : []),
    ]
  } finally {
    homes.remove()
  }
}

import { commandFigures } from './app/commands'
import { Homes } from './app/homes'
import { startFigure } from './app/start'
import type { Figure } from './measure'

export async function measure(): Promise<Figure[]> {
  const homes = new Homes()
  try {
    const young = await homes.with({ entries: 1000, combatants: 40 })
    const old = await homes.with({ entries: 100_000, combatants: 40 })
    const crowded = await homes.with({ entries: 1000, combatants: 400 })
    return [await startFigure(old, homes.folder), ...(await commandFigures({ young, old, crowded }))]
  } finally {
    homes.remove()
  }
}

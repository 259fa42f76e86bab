import { open, playCommand, USABLE_BOARD } from './app/board'
import { Homes } from './app/homes'
import type { Running } from './app/running'
import { formatTime, median, rounded, type Figure } from './measure'

/** Of forty entries each, with the newest. */
const PAGES = 96
const ROUNDS = 4
const COMMANDS_PER_ROUND = 15

/** Runs in the window. Gives how many entries are drawn at the end. */
async function scrollBack(pages: number): Promise<number> {
  const log = document.querySelector('[role=log]')!
  while (!log.querySelector(`[data-index="${pages - 2}"] article`)) {
    log.scrollTop -= 1500
    await new Promise(requestAnimationFrame)
  }
  return log.querySelectorAll('article').length
}

/** The megabytes that the page's script still holds after a collection. */
async function heapOf(running: Running): Promise<number> {
  await running.ask('HeapProfiler.collectGarbage', {})
  return (await running.ask<{ usedSize: number }>('Runtime.getHeapUsage', {})).usedSize / 2 ** 20
}

export async function measure(): Promise<Figure[]> {
  const homes = new Homes()
  const apps: Running[] = []
  try {
    while (apps.length < 2)
      apps.push((await open('.', await homes.with({ entries: 6000, combatants: 40 }), USABLE_BOARD))[0])
    const drawn = await apps[1]!.inPage(scrollBack, PAGES)
    const times: [number[], number[]] = [[], []]
    for (let round = 0; round < ROUNDS; round++)
      for (const [index, running] of apps.entries())
        for (let count = 0; count < COMMANDS_PER_ROUND; count++)
          times[index]!.push((await playCommand(running)).painted)
    const [still, scrolled] = [median(times[0]), median(times[1])]
    const [little, much] = [await apps[0]!.megabytes(), await apps[1]!.megabytes()]
    const [light, heavy] = [await heapOf(apps[0]!), await heapOf(apps[1]!)]
    const collected = [await apps[0]!.megabytes(), await apps[1]!.megabytes()].map(Math.round)
    return [
      {
        work: 'A command after scrolling back 3,840 entries, against one without, by medians',
        ...{ value: scrolled / still, unit: '×', target: { atMost: 1.2 } },
        detail: `${formatTime(scrolled)} against ${formatTime(still)}; the first took ${formatTime(times[1][0]!)} against ${formatTime(times[0][0]!)}; ${drawn} entries were drawn at the far end`,
      },
      {
        work: 'Memory after those commands, against the same',
        ...{ value: much / little, unit: '×', target: { atMost: 1.3 } },
        detail: `${Math.round(much)} MB against ${Math.round(little)}; after a collection in the page, ${collected[1]} against ${collected[0]}`,
      },
      {
        work: 'What the page’s script holds after that collection, against the same',
        ...{ value: heavy / light, unit: '×', target: { atMost: 1.3 } },
        detail: `${rounded(heavy)} MB against ${rounded(light)}`,
      },
    ]
  } finally {
    for (const running of apps) await running.quit()
    homes.remove()
  }
}

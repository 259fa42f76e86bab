import { setTimeout as pause } from 'node:timers/promises'
import type { Bridge } from '../src/app/contract'
import { open, playCommand, USABLE_BOARD } from './app/board'
import { Homes } from './app/homes'
import { now } from './app/running'
import { median, formatTime, type Figure } from './measure'

const BETWEEN_COMMANDS_MS = 200

interface Watched {
  shirma: Bridge
  exported?: boolean
}

/** It goes to the clipboard, since nobody is here to answer a save dialog. */
function startExport(): void {
  const page = window as unknown as Watched
  const choice = {
    format: 'markdown',
    range: { kind: 'all' },
    reader: 'players',
    language: 'en',
    brief: false,
    closing: true,
  } as const
  void page.shirma.request('copyExport', choice).then(({ ok }) => (page.exported = ok))
}

const outcome = (): boolean | undefined => (window as unknown as Watched).exported

export async function measure(): Promise<Figure[]> {
  const homes = new Homes()
  const [running] = await open('.', await homes.with({ entries: 100_000, combatants: 40 }), USABLE_BOARD)
  try {
    const start = now()
    await running.inPage(startExport)
    const commands: number[] = []
    while ((await running.inPage(outcome)) === undefined) {
      commands.push((await playCommand(running)).painted)
      await pause(BETWEEN_COMMANDS_MS)
    }
    if (!(await running.inPage(outcome))) throw new Error('The export was refused')
    return [
      {
        work: 'Exporting 100,000 entries as Markdown, while the fight goes on',
        value: (now() - start) / 1000,
        unit: 's',
      },
      {
        work: 'A command, saved and painted, during that export',
        value: median(commands),
        unit: 'ms',
        detail: `the median of ${commands.length}; the slowest took ${formatTime(Math.max(...commands))}`,
      },
    ]
  } finally {
    await running.quit()
    homes.remove()
  }
}

import { open, playCommand, USABLE_BOARD } from './app/board'
import { Homes } from './app/homes'
import type { Running } from './app/running'
import { median, rounded, type Figure } from './measure'

/** Nobody falls, so one fight lasts for all ten thousand commands. */
const ENDLESS_FIGHT = { entries: 0, combatants: 6, words: 'max_hp=9999' }

/** Garbage is left to be collected when it would be, so each figure is the median of readings around its mark. */
const READINGS = 11
const COMMANDS_BETWEEN_READINGS = 20

async function memoryFigure(running: Running): Promise<Figure> {
  let played = 0

  async function megabytesAround(commands: number): Promise<number> {
    const readings: number[] = []
    for (let reading = 0; reading < READINGS; reading++) {
      const mark = commands + (reading - (READINGS - 1) / 2) * COMMANDS_BETWEEN_READINGS
      for (; played < mark; played++) await playCommand(running, false)
      readings.push(await running.megabytes())
    }
    return median(readings)
  }

  const early = await megabytesAround(1000)
  const late = await megabytesAround(10_000)
  return {
    work: 'Memory after 10,000 commands, against after 1,000',
    value: late / early,
    unit: '×',
    target: { atMost: 1.3 },
    detail: `${rounded(late)} MB against ${rounded(early)} MB`,
  }
}

export async function measure(): Promise<Figure[]> {
  if (process.platform !== 'linux') {
    console.error('Memory is measured on Linux only.')
    return []
  }
  const homes = new Homes()
  try {
    const [running] = await open('.', await homes.with(ENDLESS_FIGHT), USABLE_BOARD)
    return [await memoryFigure(running).finally(() => running.quit())]
  } finally {
    homes.remove()
  }
}

import { median, rounded, type Figure } from '../measure'
import { open, playCommand, USABLE_BOARD } from './board'

/** Garbage is left to be collected when it would be, so each figure is the median of readings around its mark. */
const READINGS = 11
const COMMANDS_BETWEEN_READINGS = 20

export async function memoryFigure(home: string): Promise<Figure> {
  const [running] = await open('.', home, USABLE_BOARD)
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

  try {
    const early = await megabytesAround(1000)
    const late = await megabytesAround(10_000)
    return {
      work: 'Memory after 10,000 commands, against after 1,000',
      value: late / early,
      unit: '×',
      target: { atMost: 1.3 },
      detail: `${rounded(late)} MB against ${rounded(early)} MB`,
    }
  } finally {
    await running.quit()
  }
}

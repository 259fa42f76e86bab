import { setTimeout as pause } from 'node:timers/promises'
import { median, formatTime, type Figure } from '../measure'
import { open, playCommand, USABLE_BOARD } from './board'
import type { Timing } from './in-page'
import type { Running } from './running'

const WARM_UP = 20
const ROUNDS = 12
const COMMANDS_PER_ROUND = 25
const FRAME_MS = 1000 / 60

async function play(running: Running, commands: number): Promise<Timing[]> {
  const timings: Timing[] = []
  while (timings.length < commands) {
    // A person's presses do not keep step with the screen's frames.
    await pause(Math.random() * FRAME_MS)
    timings.push(await playCommand(running))
  }
  return timings
}

/** The apps take turns, so that a busy moment slows them alike. */
export async function timeInTurns(homes: string[]): Promise<Timing[][]> {
  const apps: Running[] = []
  try {
    for (const home of homes) apps.push((await open('.', home, USABLE_BOARD))[0])
    for (const running of apps) await play(running, WARM_UP)
    const timings = apps.map((): Timing[] => [])
    for (let round = 0; round < ROUNDS; round++)
      for (const [index, running] of apps.entries()) timings[index]!.push(...(await play(running, COMMANDS_PER_ROUND)))
    return timings
  } finally {
    for (const running of apps) await running.quit()
  }
}

export function summaryOf(
  timings: Timing[],
  until: keyof Timing = 'painted',
): { median: number; p95: number; words: string } {
  const sorted = timings.map((timing) => timing[until]).sort((a, b) => a - b)
  const [middle, p95] = [median(sorted), sorted[Math.ceil(sorted.length * 0.95) - 1]!]
  return { median: middle, p95, words: `median ${formatTime(middle)}, 95th percentile ${formatTime(p95)}` }
}

export async function commandFigures(homes: Record<'young' | 'old' | 'crowded', string>): Promise<Figure[]> {
  const timings = await timeInTurns([homes.young, homes.old, homes.crowded])
  const [young, old, crowded] = [summaryOf(timings[0]!), summaryOf(timings[1]!), summaryOf(timings[2]!)]
  const settled = summaryOf(timings[0]!, 'settled')
  return [
    {
      work: 'A command, saved and painted, with 40 combatants, at the 95th percentile',
      value: young.p95,
      unit: 'ms',
      target: { atMost: 40 },
      detail: `median ${formatTime(young.median)}`,
    },
    {
      work: 'The same until the next action and its odds show too',
      value: settled.p95,
      unit: 'ms',
      target: { atMost: 75 },
      detail: `median ${formatTime(settled.median)}`,
    },
    {
      work: 'A command with 100,000 log entries, against 1,000',
      value: old.p95 / young.p95,
      unit: '×',
      target: { atMost: 1.2 },
      detail: old.words,
    },
    {
      work: 'A command with 400 combatants, against 40, by medians',
      value: crowded.median / young.median,
      unit: '×',
      target: { atMost: 10 },
      detail: crowded.words,
    },
  ]
}

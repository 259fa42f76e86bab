import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import type { Bridge } from '../src/app/contract'
import type { PlayCommand } from '../src/campaign/command'
import { Running } from './app/running'
import { median, rounded, type Figure } from './measure'

const RUNS = 5

/** Four of the party, each with their own words, and six of one foe. */
const FIGHTS = [
  {
    game: 'cursed-world',
    party: ['investigator', 'weapon=revolver', 'weapon=axe str=70', 'weapon=torch', 'weapon=knife'],
    foe: 'cultist',
  },
  {
    game: 'dusk-till-dawn',
    party: [
      'human',
      'blades=3 weapon=machete',
      'firearms=3 weapon=shotgun',
      'improvised=3 weapon=stake',
      'weapon=pistol',
    ],
    foe: 'vourdalak',
  },
]

interface Timed {
  first: number
  last: number
  rounds: number
}

/** Runs in the page. Only the first forecast starts its threads. */
async function timeForecasts(game: string, commands: PlayCommand[], runs: number): Promise<Timed[]> {
  const { request, listen } = (window as unknown as { shirma: Bridge }).shirma
  const must = <Value>(response: { ok: true; value: Value } | { ok: false; reason: string }): Value => {
    if (!response.ok) throw new Error(response.reason)
    return response.value
  }
  must(await request('createCampaign', { game, name: 'Forecast' }))
  for (const command of commands) must(await request('command', { command }))
  const firsts: number[] = []
  listen((notice) => notice.kind === 'forecastProgress' && (firsts[notice.run] ??= performance.now()))
  const timed: Timed[] = []
  for (let run = 0; run < runs; run++) {
    const start = performance.now()
    const { rounds } = must(await request('forecast', { run, prepared: null, fights: 10_000, seed: run }))!
    timed.push({ first: firsts[run]! - start, last: performance.now() - start, rounds: rounds!.mean })
  }
  return timed
}

async function figuresFor({ game, party: [template, ...party], foe }: (typeof FIGHTS)[number]): Promise<Figure[]> {
  const home = mkdtempSync(join(tmpdir(), 'shirma-bench-run-'))
  const app = new Running('.', home)
  try {
    await app.attach()
    const commands: PlayCommand[] = [
      ...party.map((words): PlayCommand => ({ kind: 'add', template: template!, count: 1, words })),
      { kind: 'add', template: foe, count: 6 },
    ]
    const timed = await app.inPage(timeForecasts, resolve('rulesets', game), commands, RUNS)
    const seconds = (moment: 'first' | 'last'): number => median(timed.map((run) => run[moment])) / 1000
    const detail = `${rounded(timed[0]!.rounds)} rounds a fight`
    return [
      {
        work: `10,000 fights of 4 against 6, ${game}`,
        value: seconds('last'),
        unit: 's',
        target: { atMost: 3 },
        detail,
      },
      { work: `Their first figures, ${game}`, value: seconds('first'), unit: 's', target: { atMost: 0.5 } },
    ]
  } finally {
    await app.quit()
    rmSync(home, { recursive: true, force: true, maxRetries: 3 })
  }
}

export async function measure(): Promise<Figure[]> {
  const figures: Figure[] = []
  for (const fight of FIGHTS) figures.push(...(await figuresFor(fight)))
  return figures
}

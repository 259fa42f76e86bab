import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { build } from 'vite'
import { afterAll, beforeAll, expect, it } from 'vitest'
import type { App } from '../../src/app/app'
import { startCampaign } from '../../src/app/home/start'
import { Forecasts } from '../../src/app/odds/forecasting'
import { shareRules } from '../../src/app/odds/shared-rules'
import { foldersFor } from '../../src/disk/home'
import { workerPool } from '../../src/main/pool'
import { Refusal } from '../../src/messages/outcome'
import { readDiceQuestion } from '../../src/views/gm/odds/dice-view'
import { lineupFor } from '../../src/views/gm/odds/forecast-view'
import { runHere, startApp } from '../app/host'
import { IS_LONG } from '../runs'

const ROOT = join(import.meta.dirname, '../..')
const home = mkdtempSync(join(tmpdir(), 'ширма pool '))
const runJob = workerPool(join(home, 'out', 'worker.mjs'))
const dice = { ...readDiceQuestion('2d6')!, language: 'en' } as const
let app: App

beforeAll(async () => {
  await build({
    root: ROOT,
    configFile: false,
    logLevel: 'silent',
    ssr: { noExternal: true },
    build: {
      ssr: 'src/main/worker.ts',
      outDir: join(home, 'out'),
      rolldownOptions: { output: { entryFileNames: 'worker.mjs', chunkFileNames: '[name].mjs' } },
    },
  })
  app = startApp({ ...foldersFor(ROOT), home, campaigns: join(home, 'c'), installedRulesets: join(home, 'r') }).app
  startCampaign(app, join(ROOT, 'rulesets', 'lantern-and-blade'), null)
})
afterAll(() => rmSync(home, { recursive: true, force: true }))

function forecast(forecasts: Forecasts, fights: number, tell = () => {}) {
  const { context, campaign } = app.open
  return forecasts.run(context.ruleset, lineupFor(context, campaign, null), { fights, seed: 1 }, tell)
}

it.runIf(IS_LONG)('hands over all of a job’s progress before its result', async () => {
  const inWorkers = await forecast(new Forecasts(runJob), 1000)
  expect(inWorkers!.fights).toBe(1000)
  expect(inWorkers).toEqual(await forecast(new Forecasts(runHere), 1000))
})

it('gives odds while work that would take hours goes on, and then stops that work', async () => {
  const forecasts = new Forecasts(runJob)
  let endless: Promise<unknown> | undefined
  await new Promise<void>((begun) => (endless = forecast(forecasts, 1e9, begun)))
  expect(await runJob('diceOdds', dice)).toEqual(await runHere('diceOdds', dice))
  forecasts.stop()
  expect(await endless).toBeNull()
  expect(await runJob('diceOdds', dice)).toEqual(await runHere('diceOdds', dice))
})

it('drops a job that is cancelled before it starts', async () => {
  await expect(runJob('diceOdds', dice, { signal: AbortSignal.abort() })).rejects.toThrow('aborted')
  const forecasts = new Forecasts(runJob)
  const endless = forecast(forecasts, 1e9)
  forecasts.stop()
  expect(await endless).toBeNull()
})

it('passes on a refusal with its reason, and a bug as an error', async () => {
  const { context, campaign } = app.open
  const intent = { action: 'nothing_like_it', actors: [], targets: [], inputs: new Map() }
  const question = {
    rules: shareRules(context.ruleset),
    world: campaign.state.world,
    intent,
    answers: [],
    language: 'en',
  }
  const refused = await runJob('actionOdds', question).catch((error) => error)
  expect(refused).toBeInstanceOf(Refusal)
  expect(refused.reason.ru).toMatch(/[а-я]/)
  await expect(runJob('actionOdds', { ...question, rules: null })).rejects.toBeInstanceOf(TypeError)
})

it('exports in a worker what the main thread would', async () => {
  const order = { format: 'markdown', range: { kind: 'all' }, reader: 'gm', brief: false, closing: true } as const
  const task = { name: 'text', order, language: 'en', snapshot: app.open.store.snapshot() } as const
  const exported = await runJob('export', task)
  expect(exported.result).toContain('Round 1')
  expect(exported).toEqual(await runHere('export', task))
})

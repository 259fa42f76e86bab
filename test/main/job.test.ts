import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { build } from 'vite'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { runJob } from '../../src/main/job'
import { Refusal } from '../../src/messages/outcome'

const folder = mkdtempSync(join(tmpdir(), 'shirma-job-'))
const worker = join(folder, 'out', 'worker.mjs')
const source = (path: string) => JSON.stringify(join(import.meta.dirname, '../../src', path))

beforeAll(async () => {
  const entry = join(folder, 'worker.js')
  writeFileSync(
    entry,
    `import { serveJob } from ${source('main/job-worker.ts')}
    import { refuse } from ${source('messages/outcome.ts')}
    void serveJob((wish, report) => {
      report('begun')
      if (wish === 'refuse') refuse({ en: 'No.', ru: 'Нет.' })
      if (wish === 'crash') throw new Error('A bug')
      while (wish === 'spin');
      return 'finished'
    })`,
  )
  await build({
    root: folder,
    configFile: false,
    logLevel: 'silent',
    build: { ssr: entry, outDir: 'out', rolldownOptions: { output: { entryFileNames: 'worker.mjs' } } },
  })
})
afterAll(() => rmSync(folder, { recursive: true, force: true }))

it('reports progress, and then gives the result', async () => {
  const heard: unknown[] = []
  heard.push(await runJob(worker, 'work', (progress) => heard.push(progress)).result)
  expect(heard).toEqual(['begun', 'finished'])
})

it('stops a job that would never end', async () => {
  const job = runJob(worker, 'spin', () => job.cancel())
  expect(await job.result).toBeNull()
})

it('passes on a refusal with its reason, and a bug as an error', async () => {
  const [refused, crashed] = await Promise.all(
    ['refuse', 'crash'].map((wish) => runJob(worker, wish, () => {}).result.catch((error) => error)),
  )
  expect(refused).toBeInstanceOf(Refusal)
  expect(refused.reason).toEqual({ en: 'No.', ru: 'Нет.' })
  expect(crashed).not.toBeInstanceOf(Refusal)
  expect(crashed.message).toBe('A bug')
})

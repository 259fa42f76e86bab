// What Windows is known to refuse, put into the real file system.
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { tmpdir } from 'node:os'
import { join, sep } from 'node:path'
import { expect, it, onTestFinished, vi } from 'vitest'
import { writeDurably } from '../../src/disk/durable'
import { packRuleset } from '../../src/disk/ruleset-file'
import { startApp } from './host'

function deny(): never {
  throw Object.assign(new Error('operation not permitted'), { code: 'EPERM' })
}

function inject(
  name: 'mkdirSync' | 'renameSync' | 'watch',
  around: (real: () => fs.FSWatcher, path: string) => unknown,
) {
  const real = fs[name]
  fs[name] = (...args) => around(() => real(...args), `${args[0]}`)
  syncBuiltinESMExports()
  onTestFinished(() => {
    fs[name] = real
    syncBuiltinESMExports()
  })
}

function newFolder() {
  const folder = fs.mkdtempSync(join(tmpdir(), 'ширма windows '))
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 }))
  return folder
}

/** An app that is watching a ruleset with a folder inside, which cannot be moved for as long as that lasts. */
async function watchedGame() {
  const home = newFolder()
  const [campaigns, installedRulesets, shippedRulesets] = ['campaigns', 'rulesets', 'shipped'].map((name) =>
    join(home, name),
  )
  const told: string[] = []
  const { app, ask } = startApp({ home, campaigns, installedRulesets, shippedRulesets }, ({ kind }) => told.push(kind))
  const install = (note: string) => {
    const files = [{ name: 'deep/a.rules', text: `ruleset "Game" { language 1 }\n# ${note}\n` }]
    const bytes = new TextEncoder().encode(packRuleset({ name: 'game', files }))
    return ask('installRuleset', { file: { name: 'game.shirma-rules', bytes } })
  }
  const { folder } = await install('old')

  const watched = new Map<fs.FSWatcher, string>()
  inject('watch', (real, path) => {
    const watcher = real()
    watched.set(watcher, path)
    const close = watcher.close.bind(watcher)
    return Object.assign(watcher, { close: () => (watched.delete(watcher), close()) })
  })
  const isHeld = (path: string) => [...watched.values()].some((one) => one.startsWith(path + sep))
  inject('renameSync', (real, path) => (isHeld(path) ? deny() : real()))
  app.watchRuleFiles()
  onTestFinished(() => app['watch'].close())
  await app['watch'].ready
  expect(isHeld(folder)).toBe(true)
  return { app, ask, install, folder, told, isHeld }
}

it('saves into the root of a drive, which cannot be made', () => {
  const drive = newFolder()
  inject('mkdirSync', (real, path) => (path === drive ? deny() : real()))
  writeDurably(join(drive, 'game.shirma-campaign'), 'saved')
  expect(fs.readFileSync(join(drive, 'game.shirma-campaign'), 'utf8')).toBe('saved')
})

it('replaces a watched ruleset while a scanner holds it, only once, and goes on watching', async () => {
  const { app, ask, install, folder, told } = await watchedGame()
  let renames = 0
  inject('renameSync', (real) => (renames++ % 2 === 0 ? deny() : real()))
  expect(await install('new')).toMatchObject({ status: 'taken' })
  const clicks = await Promise.allSettled([1, 2].map(() => ask('finishInstall', { replace: true })))
  expect(clicks.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected'])
  expect(fs.readFileSync(join(folder, 'deep/a.rules'), 'utf8')).toContain('# new')

  await vi.waitUntil(() => told.includes('ruleFilesChanged'), 10_000)
  await app['watch'].ready
  told.length = 0
  fs.writeFileSync(join(folder, 'deep/b.rules'), '')
  await vi.waitUntil(() => told.includes('ruleFilesChanged'), 10_000)
})

it('moves a watched ruleset to the trash', async () => {
  const { app, ask, folder } = await watchedGame()
  app.host.trash = async (path) => fs.renameSync(path, join(app.folders.home, 'trashed'))
  await ask('workshopTrash', { ruleset: folder })
  expect(fs.existsSync(folder)).toBe(false)
})

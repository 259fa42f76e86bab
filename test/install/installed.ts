import { chromium, expect } from '@playwright/test'
import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test as base } from '../e2e/display'

/** Each test has an empty folder outside the checkout. */
export const test = base.extend<{ folder: string }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'shirma install '))
    await use(folder)
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
  },
})

/** A user's environment, without what the `npm run` around this test hands down. */
const usersEnv = () =>
  Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_(package|lifecycle)_|npm_config_local_prefix$)/.test(name)),
  )

export const sh = (cwd: string, program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd, env: usersEnv(), encoding: 'utf8', stdio: 'pipe' })

const DEMO = 'The cellar of the mill'

/** An installed `shirma`, with an empty data folder of its own. */
export class Installed {
  private readonly home: string

  constructor(
    private readonly folder: string,
    private readonly program: string,
    private readonly flags: string[] = [],
  ) {
    this.home = mkdtempSync(join(folder, 'data-'))
  }

  private options(env = {}) {
    return { cwd: this.folder, env: { ...usersEnv(), SHIRMA_HOME: this.home, ...env } }
  }

  run(...args: string[]) {
    return spawnSync(this.program, [...this.flags, ...args, '--lang', 'en'], { ...this.options(), encoding: 'utf8' })
  }

  private output(line: string, ...more: string[]) {
    const { status, stdout, stderr } = this.run(...line.split(' '), ...more)
    expect(status, stderr).toBe(0)
    return stdout
  }

  /** Opens the console, and rolls dice in a demo, through the debugging port that `flags` or `env` opens. */
  async playsInItsWindow(flags: string[], env = {}) {
    const app = spawn(this.program, [...this.flags, ...flags, '--lang=en'], this.options(env))
    const closed = once(app, 'exit')
    try {
      const address = await new Promise<string>((resolve, reject) => {
        let said = ''
        app.stderr.on('data', (text) => {
          const found = /DevTools listening on (\S+)\s/.exec((said += text))
          if (found) resolve(found[1]!)
        })
        void closed.then(() => reject(new Error(`The console did not open:\n${said}`)))
      })
      const [context] = (await chromium.connectOverCDP(address)).contexts()
      const page = context!.pages()[0] ?? (await context!.waitForEvent('page'))
      page.setDefaultTimeout(60_000)
      await page.getByRole('article', { name: 'Cursed World' }).getByRole('button', { name: /demo/ }).click()
      await page.getByRole('combobox', { name: 'Command line' }).fill('3d6+2')
      await page.keyboard.press('Enter')
      await expect(page.getByRole('log')).toContainText(/Round 1.*3d6/)
    } finally {
      app.kill()
      await closed
    }
  }

  /** After `playsInItsWindow`, whose campaign it exports. */
  runsItsCommands() {
    expect(JSON.parse(this.output('roll 3d6+2 --dice 1,2,6 --json')).total).toBe(11)
    expect(JSON.parse(this.output('odds 2d6 --json')).outcomes).toHaveLength(11)
    this.output('check cursed-world')
    this.output('format cursed-world --check')
    expect(this.output('test dusk-till-dawn')).toMatch(/[1-9]\d* passed, 0 failed/)
    const melee = 'run cursed-world melee --actor cultist --target investigator --rolls 23,71,3 --json'
    expect(JSON.parse(this.output(melee)).rolls[0]).toMatchObject({ total: 23, outcome: 'hard' })
    expect(this.output('export --format text', DEMO)).toContain('3d6')
    expect(this.output('export --format pdf', DEMO)).toMatch(/^%PDF-/)
    expect(this.run('roll', '3x')).toMatchObject({ status: 1, stderr: expect.stringContaining('dice notation') })
  }
}

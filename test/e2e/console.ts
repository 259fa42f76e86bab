import { _electron, expect, type ElectronApplication, type Page } from '@playwright/test'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test as base } from './display'

/** The real app, driven through its window as a GM would. */
export class Console {
  app!: ElectronApplication
  page!: Page
  readonly errors: string[] = []
  private running = false

  constructor(
    readonly home: string,
    private readonly program?: { executablePath: string; args: string[]; cwd: string },
  ) {}

  environment(locale = 'en_US') {
    return {
      ...process.env,
      SHIRMA_HOME: this.home,
      XDG_DATA_HOME: this.home,
      LANGUAGE: locale,
      // In a locale that the system lacks, Chromium takes two seconds to quit from a folder with a Cyrillic name.
      LANG: `${locale === 'en_US' ? 'C' : locale}.UTF-8`,
    }
  }

  async start(locale = 'en_US', more: string[] = []) {
    const { executablePath = process.env.ELECTRON_EXEC_PATH, args = ['.'], cwd } = this.program ?? {}
    if (!executablePath) throw new Error('Run these through `npm run test:e2e`, which finds Electron')
    this.app = await _electron.launch({ executablePath, args: [...args, ...more], cwd, env: this.environment(locale) })
    this.running = true
    this.app.on('close', () => (this.running = false))
    this.page = await this.app.firstWindow()
    this.page.setDefaultTimeout(15_000)
    this.page.on('pageerror', (error) => this.errors.push(error.message))
    // A dialog that opens with the campaign hides the rest of the page from assistive technology.
    await this.page.getByRole('main', { includeHidden: true }).waitFor({ timeout: 60_000 })
  }

  async quit() {
    if (this.running) await this.app.close()
  }

  async restart() {
    await this.quit()
    await this.start()
  }

  button = (name: string | RegExp) => this.page.getByRole('button', { name, exact: true })
  field = (name: string) => this.page.getByRole('textbox', { name, exact: true })
  card = (name: string) => this.page.getByRole('listitem', { name, exact: true })
  tab = (name: string) => this.page.getByRole('navigation').getByRole('button', { name }).click()
  select = (name: string) => this.card(name).getByRole('button', { name, exact: true }).click()

  get log() {
    return this.page.getByRole('log')
  }

  get alert() {
    return this.page.getByRole('alert')
  }

  async newCampaign(game: string, name: string) {
    await this.page.getByRole('article', { name: game }).getByRole('button', { name: 'New campaign' }).click()
    await this.fill('Campaign name', name)
    await expect(this.page.getByText('Set the table')).toBeVisible()
  }

  async playDemo(game: string) {
    await this.page.getByRole('article', { name: game }).getByRole('button').first().click()
    await this.log.waitFor()
  }

  async playByPost() {
    await this.tab('Rules')
    await this.page.getByRole('radio', { name: 'Options' }).click()
    await this.page.getByRole('radio', { name: 'By post' }).check()
    await expect(this.button('Players’ window')).toBeHidden()
    await this.page.getByRole('navigation').getByRole('button').first().click()
  }

  async add(template: string, count = 1) {
    const before = await this.page.getByRole('listitem').count()
    await this.page.getByRole('region', { name: 'Characters' }).getByRole('button', { name: 'Add' }).click()
    const list = this.page.getByRole('dialog')
    await list.getByRole('textbox', { name: 'How many' }).fill(`${count}`)
    await list.getByRole('button', { name: new RegExp(`^${template}`) }).click()
    await expect(this.page.getByRole('listitem')).toHaveCount(before + count)
    await this.page.keyboard.press('Escape')
    await expect(list).toBeHidden()
  }

  async fill(label: string, value: string) {
    await this.field(label).fill(value)
    await this.field(label).press('Enter')
  }

  get line() {
    return this.page.getByRole('combobox', { name: 'Command line' })
  }

  async command(text: string) {
    await this.page.keyboard.press('ControlOrMeta+k')
    await this.page.keyboard.insertText(text)
    await this.page.keyboard.press('Enter')
    await expect(this.line).toHaveValue('')
  }

  async startEncounter() {
    await this.button('Start encounter').click()
    await this.button(/^Begin/).click()
    await expect(this.page.getByRole('banner')).toContainText('Round 1')
  }

  /** Sets up an action for whoever is shown. */
  async plan(actor: string, action: string, target?: string) {
    await expect(this.page.getByRole('heading', { name: actor, exact: true })).toBeVisible()
    await this.page.getByRole('radio', { name: action, exact: true }).check()
    if (target)
      await this.page
        .getByRole('group', { name: /^Target/ })
        .getByLabel(target, { exact: true })
        .check()
  }

  async actWithRealDice(actor: string, action: string, target?: string) {
    await this.plan(actor, action, target)
    await this.button('Type the dice').click()
  }

  /** Types the result of the roll that is being asked for, which must be the one expected. */
  async typeRoll(purpose: string, result: string) {
    await expect(this.page.locator('form').filter({ has: this.field('What the dice show') })).toContainText(purpose)
    const field = await this.field('What the dice show').elementHandle()
    await this.fill('What the dice show', result)
    await field!.waitForElementState('hidden')
  }

  /** Types the dice for an action on the command line. */
  async rolling(line: string, rolls: [purpose: string, total: string][]) {
    await this.page.keyboard.press('ControlOrMeta+k')
    await this.page.keyboard.insertText(line)
    await this.page.keyboard.press('Shift+Enter')
    for (const [purpose, total] of rolls) await this.typeRoll(purpose, total)
  }

  async quickDamage(name: string, amount: string) {
    await this.button(`${name}: damage or healing`).click()
    await this.page.getByRole('dialog').getByRole('textbox').fill(amount)
    await this.page.keyboard.press('Enter')
    await expect(this.page.getByRole('dialog')).toBeHidden()
  }

  /** Playwright cannot reach the system's save dialog, so that alone is answered here. */
  async saveLog() {
    const filePath = join(this.home, 'log.md')
    await this.app.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath })
    }, filePath)
    await this.button('Save as Markdown').click()
    await expect(this.alert).toContainText('The log is saved')
    return readFileSync(filePath, 'utf8')
  }

  /** The cards and the log, as text. */
  async everything() {
    return [await this.page.getByRole('region', { name: 'Characters' }).innerText(), await this.log.innerText()]
  }
}

export const test = base.extend<{ gm: Console }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  gm: async ({}, use) => {
    const gm = new Console(mkdtempSync(join(tmpdir(), 'ширма test ')))
    await gm.start()
    await use(gm)
    await gm.quit()
    rmSync(gm.home, { recursive: true, force: true, maxRetries: 3 })
    expect(gm.errors).toEqual([])
  },
})

export { expect }

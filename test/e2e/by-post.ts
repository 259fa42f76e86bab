import type { Locator } from '@playwright/test'
import { execFileSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, type Console } from './console'

interface LoggedLine {
  kind: string
  text: string
  who?: string
  label?: string
  total?: number
  comment?: string | null
  verdict?: { passed: boolean } | null
}

/** A GM who plays by post, in Russian. Every click and key of a round goes through here, and is counted. */
export class ForumGm {
  /** Since the last post. Ctrl+V is the pasting; choosing the poster and agreeing to the preview are inputs. */
  private inputs: string[] = []
  readonly rounds: { inputs: string[]; post: string }[] = []

  constructor(private readonly gm: Console) {}

  get main() {
    return this.gm.page.getByRole('main')
  }

  get dialog() {
    return this.gm.page.getByRole('dialog')
  }

  async openDemo(game: string) {
    const { gm } = this
    await gm.quit()
    await gm.start('ru_RU')
    await gm.playDemo(game)
    await gm.tab('Правила')
    await gm.page.getByRole('radio', { name: 'Настройки' }).click()
    await gm.page.getByRole('radio', { name: 'На форуме' }).check()
    await gm.tab('Действия')
    const size = await gm.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.getSize())
    expect(size).toEqual([1366, 768])
  }

  /** Sets the scene on the command line, before the first round. */
  async prepare(...lines: string[]) {
    const line = this.gm.page.getByRole('combobox', { name: 'Командная строка' })
    for (const text of lines) {
      await line.fill(text)
      await line.press('Enter')
      await expect(line).toHaveValue('')
    }
    await line.blur()
  }

  async restart() {
    await this.gm.quit()
    await this.gm.start('ru_RU')
  }

  /** Lets the main process answer an input, and then whatever the window asks on hearing of it. */
  private settle() {
    return this.gm.page.evaluate(async () => {
      for (let trip = 0; trip < 2; trip++) {
        await window.shirma.request('copyInDoubt', {})
        await new Promise(requestAnimationFrame)
      }
    })
  }

  async click(target: Locator) {
    this.inputs.push('click')
    await target.click()
    await this.settle()
  }

  async press(key: string) {
    this.inputs.push(key)
    await this.gm.page.keyboard.press(key)
    await this.settle()
  }

  /** For a key that makes an entry in the log. */
  async act(key = 'Enter') {
    const before = await this.gm.log.textContent()
    await this.press(key)
    await expect.poll(() => this.gm.log.textContent()).not.toBe(before)
  }

  async show(name: string) {
    const heading = this.main.getByRole('heading', { name, exact: true })
    if (!(await heading.isVisible())) await this.click(this.gm.card(name).getByRole('button', { name, exact: true }))
    await expect(heading).toBeVisible()
  }

  async paste(name: string, text: string) {
    await this.show(name)
    await this.gm.app.evaluate(({ clipboard }, text) => clipboard.writeText(text), text)
    await this.gm.page.keyboard.press('ControlOrMeta+v')
    await expect(this.dialog.getByRole('checkbox').first()).toBeChecked()
    await expect(this.dialog).not.toContainText('Не прочитано')
    await this.press('Enter')
    await expect(this.dialog).toBeHidden()
  }

  async mob() {
    await this.press('m')
    await expect(this.gm.button(/^Бросить за всех/)).toBeEnabled()
    await this.act()
  }

  /** Copies the GM's post, which ends the round's count. */
  async post() {
    await this.press('ControlOrMeta+Shift+C')
    await expect(this.dialog.getByRole('button', { name: 'Копировать пост' })).toBeFocused()
    await this.press('Enter')
    await expect(this.dialog).toBeHidden()
    const post = await this.gm.app.evaluate(({ clipboard }) => clipboard.readText())
    this.rounds.push({ inputs: this.inputs.splice(0), post })
    return post
  }

  exported(...flags: string[]) {
    const [id] = readdirSync(join(this.gm.home, 'campaigns'))
    const env = { ...process.env, SHIRMA_HOME: this.gm.home }
    return execFileSync(process.execPath, ['bin/shirma.js', 'export', id!, '--lang=ru', '--range=all', ...flags], {
      env,
      encoding: 'utf8',
    })
  }

  /** Every roll that was really made, with the action that it was made in. */
  rolls() {
    const { entries } = JSON.parse(this.exported('--format=json', '--audience=gm')) as {
      entries: { lines: LoggedLine[] }[]
    }
    let action = ''
    return entries
      .flatMap(({ lines }) => lines)
      .flatMap((line) => {
        if (line.kind === 'action') action = line.text
        return line.kind === 'roll' ? [{ ...line, action }] : []
      })
  }
}

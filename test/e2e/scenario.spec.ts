import type { Page } from '@playwright/test'
import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, type Console } from './console'
import { inspect } from './inspect'

async function playersOf(gm: Console, label: string) {
  const [players] = await Promise.all([gm.app.waitForEvent('window'), gm.button(label).click()])
  return players
}

const fits = (page: Page) => page.locator('.stage').evaluate((stage) => stage.scrollHeight <= stage.clientHeight)
const isDrawn = (page: Page) => page.locator('.handout img').evaluate((image: HTMLImageElement) => image.naturalWidth)
const shot = (page: Page, name: string) =>
  process.env.SHOTS && page.screenshot({ path: `${process.env.SHOTS}/${name}.png` })

test('the shipped scenario is played through, from its notebook @long', async ({ gm }) => {
  test.slow()
  const { page } = gm
  const book = page.getByRole('region', { name: 'Notebook' })
  const press = async (name: string) => book.getByRole('button', { name, exact: true }).click()
  const banner = page.getByRole('banner')
  const dialog = page.getByRole('dialog')
  /** Takes the first answer to whatever the rules ask. */
  async function settle() {
    for (;;) {
      const { value } = await page.evaluate(() => window.shirma.request('view', {}))
      const [waiting] = value.board.waiting
      if (!waiting) return
      const before = await page.getByRole('main').innerText()
      await page.keyboard.press('1')
      await expect.poll(() => page.getByRole('main').innerText()).not.toBe(before)
    }
  }
  await shot(page, 'home')
  await gm.button('Scenario: The Last Ferry').click()
  await gm.button('Game sessions').click()
  await gm.button('Start a session').click()
  const players = await playersOf(gm, 'Players’ window')
  await press('Start here')
  await press('pass 12 h')
  await press('secretly alarm 0:00 The bell rings')
  await expect(banner).toContainText('00:00 The bell rings')

  await press('1 The ferry house')
  await book.getByRole('button', { name: 'Show this to the players' }).first().click()
  await expect(players.locator('.handout')).toContainText('Rain has followed you')
  await expect(players.getByRole('main')).not.toContainText(/Marrow|Ferryman|bell/)
  for (const line of [
    'meet Widow Marrow',
    'spend Nora 6 money',
    'clock 4 The widow’s suspicion',
    'get Tobias Brass key',
  ])
    await press(line)
  await book.getByRole('checkbox', { name: /Emil/ }).check()
  await press('Widow Marrow')
  await expect(page.getByRole('main')).toContainText(/Linked from:\s*1 The ferry house/)
  await gm.tab('Actions')
  await expect(page.getByRole('note')).toContainText('Speaks softly')
  await shot(page, 'scene')
  await inspect(page, 'the notebook')
  await press('Night sounds')
  await press('Roll d6')
  await expect(gm.log).toContainText('Night sounds')
  await press('Back')

  await press('2 The loft')
  await press('pass 2 h')
  await press('party horror 0/1d3')
  await settle()
  await press('get stash Roll of felt')
  await book.getByRole('button', { name: 'A map of the river' }).click()
  await dialog.getByRole('button', { name: 'Show to the players' }).click()
  await expect.poll(() => isDrawn(players)).toBe(900)
  await shot(players, 'map')
  await press('The sexton’s letter')
  await press('Show the page to the players')
  await expect(players.locator('.handout')).toContainText('Do not cross at midnight.')
  await expect(players.getByRole('main')).not.toContainText(/second drowned|Night sounds/)
  await shot(players, 'letter')
  await press('Back')
  await press('pass 3 h')
  await expect(banner).toContainText('Day 1, 00:00')
  await expect(gm.log).toContainText('The time has come: The bell rings.')

  await press('3 The crossing')
  await press('fight The crossing')
  await expect(players.getByRole('listitem')).toHaveCount(5)
  await expect(players.getByRole('listitem', { name: 'Widow Marrow' })).toHaveCount(0)
  await settle()
  await gm.command('harm ferryman amount=4')
  await gm.command('harm ferryman amount=2')
  await gm.log
    .getByRole('button', { name: /Damage → The Ferryman/ })
    .first()
    .click()
  await gm.button('Strike out…').click()
  await expect(dialog).toContainText('Health 6 → 10')
  await shot(page, 'mend')
  await gm.button('Strike it out').click()
  await expect(gm.card('The Ferryman')).toContainText('10/12')
  while (!(await banner.innerText()).includes('Round 3')) {
    const before = await gm.log.textContent()
    await gm.button('Next turn').click()
    await settle()
    await expect.poll(() => gm.log.textContent()).not.toBe(before)
  }
  await expect(gm.card('Drowned one 2')).toBeVisible()
  expect(await fits(players)).toBe(true)
  await shot(page, 'fight')
  await gm.button('End encounter').click()
  await gm.button('Clear away 2 foes').click()
  await expect(gm.card('Drowned one 2')).toBeHidden()

  await page.keyboard.press('/')
  await page.keyboard.insertText('felt')
  await expect(book.getByRole('heading')).toHaveText(['Pages', 'Log'])
  await shot(page, 'search')
  await book.getByRole('button', { name: /Party stash gets/ }).click()
  await gm.button('Back to the present').click()
  await gm.select('Tobias')
  await gm.tab('Sheet')
  await gm.button('Brass key: give to…').click()
  await shot(page, 'give')
  await dialog.getByRole('button', { name: 'Party stash' }).click()
  await expect(players.getByRole('group', { name: 'Party stash' })).toContainText('Brass key')

  await gm.command('nora hp-5')
  await gm.button(/^Game session/).click()
  await gm.button('Between game sessions…').click()
  await gm.button('Fill in a full rest').click()
  await shot(page, 'rest')
  await gm.button('Apply').click()
  await expect(gm.card('Nora')).toContainText('12/12')
  await gm.button(/^Game session/).click()
  await gm.button('End the session').click()
  await gm.button('Game sessions').click()
  await gm.button('Start a session').click()
  await expect(dialog.getByRole('textbox')).toHaveValue(/Last time….*Do not cross at midnight.*The Ferryman/s)
  await dialog.getByRole('button', { name: 'Show to the players' }).click()
  await expect(players.locator('.handout')).toContainText('Last time…')

  await gm.restart()
  await expect(gm.page.getByRole('article', { name: 'Scenes/3 The crossing' })).toContainText('The raft creeps')

  const [id] = readdirSync(join(gm.home, 'campaigns'))
  const exported = (format: string) => {
    const path = join(gm.home, `log.${format}`)
    const flags = ['export', id!, '--range=all', `--format=${format}`, `--out=${path}`]
    execFileSync(process.execPath, ['bin/shirma.js', ...flags], { env: gm.environment() })
    return readFileSync(path, 'latin1')
  }
  expect(exported('html')).toMatch(/<img src="data:image\/png;base64,/)
  expect(exported('html')).not.toMatch(/bell rings|Emil|second drowned/)
  expect(exported('pdf')).toMatch(/\/Subtype \/Image[^]{0,40}\/Width 900/)
})

test('pages are written, pictures pasted, and a crowd is in sight, in Russian @long', async ({ gm }) => {
  await gm.quit()
  await gm.start('ru_RU')
  const { page } = gm
  const book = page.getByRole('region', { name: 'Блокнот' })
  await gm.button('Сценарий: Последний паром').click()
  await shot(page, 'ru-list')
  await gm.fill('Новая страница или Папка/Страница', 'Сцены/4 Утро')
  await gm
    .field('Текст страницы')
    .fill('Туман над [[Паромщик|ним]], см. [[С чего начать]] %% потом %%. <img src=x onerror=alert(1)>\n\n')
  const picture = join(import.meta.dirname, '../../rulesets/cursed-world/scenario/ru/Изображения/Река.png')
  await gm.app.evaluate(
    ({ clipboard, nativeImage }, path) => clipboard.writeImage(nativeImage.createFromPath(path)),
    picture,
  )
  await page.keyboard.press('ControlOrMeta+v')
  await expect(gm.field('Текст страницы')).toHaveValue(/!\[\[image\.png\]\]/)
  await gm.button('Готово').click()
  await expect(book.getByRole('article')).toContainText('<img src=x')
  await expect(book.locator('img')).toHaveCount(1)
  await gm.select('Нина')
  await page.keyboard.press('ControlOrMeta+v')
  await expect(gm.button('Портрет')).toBeVisible()

  const players = await playersOf(gm, 'Окно игроков')
  const line = page.getByRole('combobox', { name: 'Командная строка' })
  const type = async (text: string) => {
    await line.fill(text)
    await line.press('Enter')
    await expect(line).toHaveValue('')
  }
  for (const text of ['культист х3', 'пёс х3', 'утопленник х3']) await type(text)
  await page.keyboard.press('e')
  const cards = page.getByRole('region', { name: 'Персонажи' }).locator('li.card')
  await expect(page.getByRole('banner')).toContainText('Раунд 1')
  await expect(cards).toHaveCount(12)
  for (const card of await cards.all()) await expect(card).toBeInViewport({ ratio: 1 })
  await shot(page, 'ru-twelve')
  await type('культист х30')
  await expect(cards.filter({ hasText: /Культист\s+× 33/ })).toBeVisible()
  await expect(players.getByRole('listitem', { name: 'Культист × 33' })).toBeVisible()
  expect(await fits(players)).toBe(true)
  await shot(page, 'ru-crowd')
  await shot(players, 'ru-players')

  await gm.page.evaluate(async () => {
    const text = 'Вода в реке стоит высоко, и канат парома ушёл под неё.\n\n'.repeat(25)
    await window.shirma.request('command', { command: { kind: 'show', title: 'Письмо', parts: [{ text }] } })
  })
  await expect(players.locator('.handout')).toContainText('канат парома')
  expect(await fits(players)).toBe(true)
  await shot(players, 'ru-handout')

  await gm.tab('Заготовки')
  await shot(page, 'ru-prepare')
  await gm.button('Открыть запись: Медведь').click()
  await gm.fill('СИЛ', '+5')
  await expect(gm.field('СИЛ')).toHaveValue('95')
  await expect(gm.button('Поделиться с кампаниями этой игры')).toBeVisible()
  await shot(page, 'ru-entry')
})

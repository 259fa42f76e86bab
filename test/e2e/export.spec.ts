import { PDFDocument } from '@cantoo/pdf-lib'
import { spawnSync } from 'node:child_process'
import { mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, type Console } from './console'
import { inspect } from './inspect'

const clipboard = (gm: Console) => gm.app.evaluate(({ clipboard }) => clipboard.readText())
const pick = (gm: Console, name: string) => gm.page.getByRole('radio', { name, exact: true }).check()
const choose = (gm: Console, name: string, label: string) =>
  gm.page.getByRole('combobox', { name }).selectOption({ label })

/** Playwright cannot reach the system's save dialog, so that alone is answered here. */
async function saveAs(gm: Console, filePath: string) {
  await gm.app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath })
  }, filePath)
  await gm.button('Save…').click()
}

function shirmaExport(gm: Console, ...args: string[]) {
  const [id] = readdirSync(join(gm.home, 'campaigns'))
  const env = { ...process.env, SHIRMA_HOME: gm.home }
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['bin/shirma.js', 'export', id!, '--lang=en', ...args],
    { env, maxBuffer: Infinity },
  )
  expect([status, `${stderr}`]).toEqual([0, ''])
  return stdout
}

test('a forum game: each post has what is new, says what was undone, and can be made again', async ({ gm }) => {
  await gm.playDemo('Cursed World')
  await gm.playByPost()
  await gm.button('Forum settings and earlier copies').click()
  await pick(gm, 'dm.am')
  await inspect(gm.page, 'forum settings')
  await gm.page.keyboard.press('Escape')
  await gm.fill('Note', 'A door [b]opens[/b]')
  await gm.actWithRealDice('Anna', 'Check')
  await expect(gm.field('What the dice show')).toBeFocused()
  await gm.page.keyboard.press('ControlOrMeta+Shift+C')
  await gm.button('Copy the post').click()
  await expect(gm.alert).toContainText('Copied for dm.am')
  const first = await clipboard(gm)
  expect(first).toMatch(/A door \[b\]opens\[\/b\][^]*Yet to post[^]*Anna, Check: d100 against STR 45$/)

  await gm.button('Copy new for the forum').click()
  await expect(gm.alert).toContainText('Nothing is new')
  expect(await clipboard(gm)).toBe(first)

  await gm.button(/^Undo \(/).click()
  await expect(gm.log).toContainText('undone')
  await gm.restart()
  await gm.log.focus()
  await gm.page.keyboard.press('c')
  await gm.button('Yes: add a correction').click()
  await gm.button('Copy the post').click()
  await expect(gm.alert).toContainText('Copied for dm.am')
  expect(await clipboard(gm)).toMatch(/^.*Corrections to earlier posts.*\n\n.*[Tt]aken back/)
  expect(await clipboard(gm)).not.toContain('A door')

  await gm.button('Forum settings and earlier copies').click()
  await gm.button(/^Copy 1/).click()
  await gm.button('Copy').click()
  await expect(gm.alert).toContainText('Copied.')
  expect(await clipboard(gm)).toBe(`${first}\n`)
  expect(`${shirmaExport(gm, '--format=dm', '--range=copy:1', '--digest')}`).toBe(`${first}\n`)

  await gm.fill('Note', 'A stair')
  await gm.fill('Note', 'The butler did it')
  await expect(gm.log).toContainText('butler')
  await gm.button('Copy new for the forum').click()
  await gm.button('Copy the post').click()
  await expect(gm.alert).toContainText('Copied for dm.am')
  await gm.button('Forum settings and earlier copies').click()
  await gm.button('I did not post copy 3').click()
  await expect(gm.alert).toContainText('Copy 3 is withdrawn')
  await gm.button(/^Undo \(/).click()
  await expect(gm.log.locator('s', { hasText: 'butler' })).toBeVisible()
  await gm.restart()
  await gm.button('Copy new for the forum').click()
  await gm.button('Copy the post').click()
  await expect(gm.alert).toContainText('Copied for dm.am')
  expect(await clipboard(gm)).toMatch(/^A stair(?![^]*butler)/)
})

test('a post is looked over, written into and copied, with its private message apart', async ({ gm }) => {
  await gm.playDemo('From Dusk Till Dawn')
  await gm.playByPost()
  await gm.quickDamage('Diego', '2')
  await gm.page.evaluate(async () => {
    const { value } = await window.shirma.request('command', { command: { kind: 'roll', text: '2d6 # Weather' } })
    const audience = [value.board.cards.find(({ name }) => name === 'Marta').id]
    await window.shirma.request('command', { command: { kind: 'note', text: 'Your arm *itches*.', audience } })
  })
  await gm.log.focus()
  await gm.page.keyboard.press('c')
  const dialog = () => gm.page.getByRole('dialog')
  await expect(dialog()).toContainText('1 private message')
  await gm.button('Write above this line').last().click()
  await gm.fill('Narration', 'The lamps **gutter**. See https://example.com/map')
  await expect(dialog().getByText('gutter', { exact: true })).toBeVisible()
  await inspect(gm.page, 'the next post')
  await gm.restart()
  await expect(gm.log.getByText('gutter', { exact: true })).toHaveCSS('font-weight', '700')

  await gm.log.focus()
  await gm.page.keyboard.press('c')
  await expect(gm.button('Copy the post').last()).toBeFocused()
  await gm.page.keyboard.press('Enter')
  await expect(dialog()).toContainText('It counts as posted.')
  expect(await clipboard(gm)).toMatch(/Diego[^]*The lamps \[b\]gutter\[\/b\].*\[url=https:.*\n\nWeather(?![^]*itches)/)
  await gm.page.keyboard.press('Enter')
  await expect(dialog()).toBeHidden()
  expect(await clipboard(gm)).toBe('Your arm [i]itches[/i].')

  await gm.button('Export… (X)').click()
  await choose(gm, 'Range', 'A character’s sheet')
  await choose(gm, 'For whom', 'Diego')
  await expect(dialog()).toContainText('Lives 3/5')
})

test('a game session is previewed, copied and saved, with the same text as the command gives @long', async ({ gm }) => {
  await gm.playDemo('From Dusk Till Dawn')
  await gm.button('Game sessions').click()
  await gm.fill('Session name', 'Ночь в баре')
  await gm.quickDamage('Diego', '2')
  await gm.fill('Note', 'слово '.repeat(400))
  await gm.page.getByRole('button', { name: 'Public' }).click()
  await gm.button('GM only').click()
  await gm.page.keyboard.press('Escape')
  await gm.fill('Note', 'The barman lies')
  await expect(gm.log).toContainText('The barman lies')

  await gm.button('Export… (X)').click()
  const preview = gm.page.getByRole('region', { name: 'Preview' })
  await pick(gm, 'HTML')
  await expect(preview.getByRole('heading', { name: 'How the characters changed' })).toBeVisible()
  await expect(preview.getByText(/^Diego — Lives 5 → 3/)).toBeVisible()
  await expect(preview.getByText('The barman lies')).toBeHidden()
  await choose(gm, 'For whom', 'The GM, with secrets')
  await expect(preview.getByText('The barman lies')).toBeVisible()
  await inspect(gm.page, 'export dialog')

  await pick(gm, 'Discord')
  await gm.button('Copy message 2').click()
  await expect(preview.getByRole('status')).toHaveText('Copied')
  expect(await clipboard(gm)).toBe(await preview.locator('pre').nth(1).textContent())

  const out = join(gm.home, 'вывод')
  mkdirSync(join(out, 'taken'), { recursive: true })
  await pick(gm, 'Markdown')
  await saveAs(gm, join(out, 'taken'))
  await expect(gm.page.getByText('The export was not saved')).toBeVisible()
  expect(readdirSync(out)).toEqual(['taken'])
  await saveAs(gm, join(out, 'log.md'))
  await expect(gm.alert).toContainText('The log is saved')
  expect(readFileSync(join(out, 'log.md'))).toEqual(
    shirmaExport(gm, '--format=markdown', '--range=session', '--audience=gm'),
  )

  await gm.button('Export… (X)').click()
  await expect(gm.page.getByRole('combobox', { name: 'For whom' })).toHaveValue('players')
  await pick(gm, 'PDF')
  await saveAs(gm, join(out, 'log.pdf'))
  await expect(gm.alert).toContainText('log.pdf', { timeout: 60_000 })
  const A4 = /^%PDF[^]*\/MediaBox \[0 0 59[45]\S* 84[12]/
  for (const pdf of [readFileSync(join(out, 'log.pdf')), shirmaExport(gm, '--format=pdf')])
    expect(pdf.toString('latin1')).toMatch(A4)
})

test('a long PDF shows its progress, and is one document, as the command makes it too @long', async ({ gm }) => {
  test.slow()
  await gm.newCampaign('Cursed World', 'Long')
  await gm.page.evaluate(async () => {
    for (let number = 1; number <= 8; number++) {
      const text = `Глава ${number}. ${'It was a dark and stormy night. '.repeat(3000)}`
      await window.shirma.request('command', { command: { kind: 'note', text } })
    }
    Object.assign(window, { told: [] })
    window.shirma.listen((notice) => notice.kind === 'exportProgress' && window.told.push(notice.progress))
  })
  const path = join(gm.home, 'long.pdf')
  await gm.button('Export… (X)').click()
  await pick(gm, 'PDF')
  await saveAs(gm, path)
  await expect(gm.alert).toContainText('long.pdf', { timeout: 60_000 })
  expect(await gm.page.evaluate('told')).toContainEqual({ stage: 'printing', percent: 50 })
  const sheets = async (pdf: Buffer) => (await PDFDocument.load(pdf)).getPageCount()
  const count = await sheets(readFileSync(path))
  // The first part is six notes of the eight, and a note fills about twenty sheets.
  expect(count).toBeGreaterThan(140)
  expect(await sheets(shirmaExport(gm, '--format=pdf'))).toBe(count)
})

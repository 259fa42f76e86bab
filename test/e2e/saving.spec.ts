import { execFile } from 'node:child_process'
import { cpSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { apply } from '../../src/campaign/apply'
import type { Command } from '../../src/campaign/command'
import { archiveOf } from '../../src/disk/archive'
import { CampaignStore } from '../../src/disk/campaign-store'
import { saveNames } from '../../src/disk/save-files'
import { expect, test, type Console } from './console'
import { inspect } from './inspect'

const folderOf = ({ home }: Console) => join(home, 'campaigns', readdirSync(join(home, 'campaigns'))[0]!)

/** Playwright cannot reach the system's dialogs, so they are answered here: each with the next of these buttons. */
const answerDialogs = (gm: Console, buttons: string[], paths: string[] = []) =>
  gm.app.evaluate(
    ({ dialog }, [buttons, paths]) => {
      globalThis.asked = []
      dialog.showMessageBox = async (_, { message, buttons: offered }) => {
        globalThis.asked.push(message)
        return { response: offered.indexOf(buttons.shift()) }
      }
      dialog.showSaveDialog = async () => ({ canceled: false, filePath: paths.shift() })
    },
    [buttons, paths],
  )

const choose = (gm: Console, item: string) =>
  gm.app.evaluate(({ Menu }, item) => Menu.getApplicationMenu()!.getMenuItemById(item)!.click(), item)

const asked = (gm: Console) => gm.app.evaluate(() => globalThis.asked)

test('a second launch brings the first forward, and a crashed window comes back with the game', async ({ gm }) => {
  await gm.playDemo('Cursed World')
  await gm.quickDamage('Novice', '2')
  const onConsole = (work: string) =>
    gm.app.evaluate(
      ({ BrowserWindow }, work) => new Function('window', `return ${work}`)(BrowserWindow.getAllWindows()[0]),
      work,
    )

  await onConsole('window.hide()')
  await promisify(execFile)(process.env.ELECTRON_EXEC_PATH!, ['.', '--no-sandbox'], { env: gm.environment() })
  await expect.poll(() => onConsole('window.isVisible() && window.isFocused()')).toBe(true)

  // Playwright gives up a page that has crashed, so from here on it is read through the main process.
  const text = () => onConsole('window.webContents.executeJavaScript("document.body.innerText")')
  const crash = () =>
    gm.app.evaluate(({ BrowserWindow }) => {
      const { webContents } = BrowserWindow.getAllWindows()[0]!
      process.kill(webContents.getOSProcessId(), 'SIGKILL')
      return new Promise((done) => webContents.once('did-finish-load', () => done(null)))
    })
  await answerDialogs(gm, ['All campaigns'])
  for (let count = 0; count < 2; count++) {
    await crash()
    await expect.poll(text).toMatch(/The window crashed and was drawn again.*Novice.*8\/10/s)
  }
  expect(await asked(gm)).toEqual([])
  await crash()
  expect(await asked(gm)).toEqual(['Shirma’s window keeps crashing.'])
  await expect.poll(text).toContain('New campaign')
})

test('a damaged campaign opens and says what happened, and a backup opens beside the present @long', async ({ gm }) => {
  await gm.playDemo('Cursed World')
  await gm.quickDamage('Novice', '2')
  await gm.quit()
  for (const name of saveNames(folderOf(gm))) writeFileSync(join(folderOf(gm), name), '')
  await gm.start()
  await expect(gm.alert).toContainText(/campaign.json is damaged. It is kept as .* opened from its backup/)
  await expect(gm.card('Novice')).toContainText('8/10')
  await gm.quickDamage('Novice', '3')

  await choose(gm, 'backups')
  const backups = gm.page.getByRole('dialog').getByRole('listitem')
  await expect(backups.first()).toContainText('1 entry earlier')
  await inspect(gm.page, 'backups')
  await backups.first().getByRole('button').click()
  await expect(gm.alert).toContainText('The backup is open as a new campaign')
  await expect(gm.card('Novice')).toContainText('8/10')

  await gm.button('All campaigns').click()
  const campaigns = gm.page.getByRole('listitem')
  await expect(campaigns).toHaveCount(2)
  await campaigns.filter({ hasNotText: '(' }).getByRole('button').first().click()
  await expect(gm.card('Novice')).toContainText('5/10')
})

test('quitting while unsaved offers to save elsewhere, and that file opens with everything @long', async ({ gm }) => {
  await gm.playDemo('Cursed World')
  const folder = folderOf(gm)
  renameSync(folder, join(gm.home, 'unplugged'))
  await gm.quickDamage('Novice', '2')
  await expect(gm.alert).toContainText('Not saved: the file or its folder is missing.')
  const close = () => gm.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.close())

  // The first place that is picked cannot be written either.
  await answerDialogs(gm, ['Save elsewhere…', 'Keep Shirma open'], [join(gm.home, 'settings.json', 'no')])
  await close()
  await expect
    .poll(() => asked(gm))
    .toEqual([expect.stringContaining('is missing'), expect.stringContaining('a file is in')])
  await gm.quickDamage('Novice', '1')
  const before = await gm.everything()

  const rescued = join(gm.home, 'rescued.shirma-campaign')
  await answerDialogs(gm, ['Save elsewhere…'], [rescued])
  await Promise.all([gm.app.waitForEvent('close'), close()])

  await gm.start()
  await gm.app.evaluate(({ dialog }, path) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] })
  }, rescued)
  await choose(gm, 'import')
  await expect(gm.card('Novice')).toContainText('7/10')
  expect(await gm.everything()).toEqual(before)
})

test('another laptop’s save arrives during play: both are kept, compared and chosen between @long', async ({ gm }) => {
  await gm.playDemo('Cursed World')
  await gm.quit()
  const [folder, away] = [folderOf(gm), join(gm.home, 'the other laptop')]
  cpSync(folder, join(away, basename(folder)), { recursive: true })
  const other = CampaignStore.open(away, basename(folder))
  other.record(apply(archiveOf(other, 'en'), other.campaign, { kind: 'note', text: 'They take the stairs' }))

  await gm.start()
  await gm.fill('Note', 'They take the cellar')
  await expect(gm.log).toContainText('cellar')
  cpSync(other.folder, folder, { recursive: true })
  await expect(gm.alert).toContainText('Another save of this campaign')
  await gm.restart()
  const dialog = gm.page.getByRole('dialog', { name: 'Two saves of this campaign differ' })
  await expect(dialog.getByRole('region', { name: 'The one that is open' })).toContainText('They take the stairs')
  await expect(dialog.getByRole('region', { name: 'The other one' })).toContainText('They take the cellar')
  await gm.button('Switch to this one').click()
  await expect(gm.log).toContainText('cellar')
  await expect(gm.log).not.toContainText('stairs')
  await expect(gm.button('Compare…')).toBeHidden()

  await choose(gm, 'backups')
  await gm.page.getByRole('listitem').filter({ hasText: 'not chosen' }).getByRole('button').click()
  await expect(gm.log).toContainText('stairs')
})

test('the players are shown nothing while a file of amendments is missing', async ({ gm }) => {
  await gm.playDemo('Cursed World')
  await gm.quit()
  const folder = folderOf(gm)
  const store = CampaignStore.open(dirname(folder), basename(folder))
  const give = (command: Command) => store.record(apply(archiveOf(store, 'en'), store.campaign, command))
  give({ kind: 'note', text: 'The butler did it' })
  const entry = store.campaign.logLength
  give({ kind: 'conceal', entry, to: 'gm' })
  give({ kind: 'rewrite', entry, text: 'So he did. '.repeat(900) })
  for (const name of ['state', 'backups/state']) rmSync(join(folder, name), { recursive: true })

  await gm.start()
  const bar = gm.page.getByText('the players are shown nothing')
  await expect(bar).toBeVisible()
  await gm.button('Restore from the log').click()
  await expect(bar).toBeHidden()
  await expect(gm.log).toContainText('So he did')
})

test('a save that comes before its log is not called lost, nor compared, until the log has come @long', async ({
  gm,
}) => {
  await gm.playDemo('Cursed World')
  await gm.fill('Note', 'They go in')
  await expect(gm.log).toContainText('They go in')
  await gm.quit()
  const [folder, away] = [folderOf(gm), join(gm.home, 'the other laptop')]
  cpSync(folder, join(away, basename(folder)), { recursive: true })
  const other = CampaignStore.open(away, basename(folder))
  for (const text of [`They take the stairs${' up'.repeat(12_000)}`, 'They knock'])
    other.record(apply(archiveOf(other, 'en'), other.campaign, { kind: 'note', text }))
  const bring = (name: string) => cpSync(join(other.folder, name), join(folder, name), { recursive: true })

  await gm.start()
  await gm.fill('Note', 'They take the cellar')
  await expect(gm.log).toContainText('cellar')
  bring('campaign.json')
  await gm.button('Compare…').click()
  const dialog = gm.page.getByRole('dialog')
  await expect(dialog.getByRole('region', { name: 'The other one' })).toContainText('not here yet')
  await expect(gm.button('Switch to this one')).toBeDisabled()
  await expect(dialog).not.toContainText('very beginning')

  await gm.restart()
  const warning = gm.page.getByText(/Entries 1–3 of the log are missing.*mends itself/)
  await expect(gm.page.getByRole('dialog')).toContainText('not here yet')
  await gm.page.keyboard.press('Escape')
  await expect(warning).toBeVisible()
  await gm.button('Compare…').click()
  bring('log')
  await expect(gm.page.getByRole('dialog')).toContainText('The last entry that they share: “They go in”')
  await gm.button('Stay with this one').click()
  await expect(gm.log).toContainText('They take the stairs')
  await expect(warning).toBeHidden()
  await choose(gm, 'backups')
  await expect(gm.page.getByRole('listitem').filter({ hasText: 'not chosen' })).toHaveCount(1)
})

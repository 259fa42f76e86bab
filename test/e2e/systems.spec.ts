// Where the system at hand cannot do something, what Electron documents for the others is injected.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { sandboxArguments } from '../../launcher/sandbox.js'
import { expect, test, type Console } from './console'

const choose = (gm: Console, id: string) =>
  gm.app.evaluate(({ Menu }, id) => Menu.getApplicationMenu()!.getMenuItemById(id)!.click(), id)

test('files open from the command line, from a second launch and from the Finder', async ({ gm }) => {
  await gm.playDemo('Cursed World')
  await gm.quickDamage('Anna', '3')
  const campaign = join(gm.home, 'Моя мельница.shirma-campaign')
  await gm.app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath })
  }, campaign)
  await choose(gm, 'exportCampaign')
  await expect(gm.alert).toContainText(campaign)
  await gm.quit()

  await gm.start('en_US', ['--lang', 'en', campaign])
  await expect(gm.alert).toContainText('is imported')
  await expect(gm.card('Anna')).toContainText(/9\s*\/\s*12/)
  await gm.page.reload()
  await gm.log.waitFor()

  const games = ['Первая', 'Вторая']
  for (const game of games) writeFileSync(join(gm.home, `${game}.rules`), `ruleset "${game}" { language 1 }\n`)
  const args = [resolve('.'), ...sandboxArguments(), '--lang', 'en', ...games.map((game) => `${game}.rules`)]
  await once(
    spawn(process.env.ELECTRON_EXEC_PATH!, args, { cwd: gm.home, env: gm.environment(), stdio: 'ignore' }),
    'exit',
  )
  for (const game of games) {
    await expect(gm.page.getByRole('dialog')).toContainText(game)
    await gm.page.keyboard.press('Escape')
  }
  await expect(gm.page.getByRole('dialog')).toBeHidden()

  const fromFinder = (path: string) =>
    gm.app.evaluate(({ app }, path) => void app.emit('open-file', { preventDefault() {} }, path), path)
  await fromFinder(join(gm.home, 'gone.shirma-character'))
  await expect(gm.alert).toContainText('“gone.shirma-character” could not be read')
  await fromFinder(resolve('package.json'))
  await expect(gm.alert).toContainText('“package.json” cannot be opened here')
  await fromFinder(campaign)
  await expect(gm.alert).toContainText('is imported')
  expect(readdirSync(join(gm.home, 'campaigns'))).toHaveLength(3)
})

test('a dialog opens with no Documents folder, and the next starts where that ended @long', async ({ gm }) => {
  await gm.playDemo('Cursed World')
  const stick = join(gm.home, 'stick')
  mkdirSync(stick)
  const starts = await gm.app.evaluateHandle(
    ({ app, dialog }, filePath) => {
      const starts: unknown[] = []
      app.getPath = (name) => {
        throw new Error(`Failed to get '${name}' path`)
      }
      dialog.showSaveDialog = async (_, { defaultPath }) => (starts.push(defaultPath), { canceled: false, filePath })
      dialog.showOpenDialog = async (_, { defaultPath }) => (
        starts.push(defaultPath),
        { canceled: true, filePaths: [] }
      )
      return starts
    },
    join(stick, 'game.shirma-campaign'),
  )
  await choose(gm, 'exportCampaign')
  await expect(gm.alert).toContainText(stick)
  await choose(gm, 'import')
  await expect.poll(() => starts.jsonValue()).toEqual([expect.stringMatching(/^[^/\\]+\.shirma-campaign$/), stick])
})

test('Undo in the menu takes back typing first, and only then a step of the game', async ({ gm }) => {
  await gm.playDemo('Cursed World')
  await gm.quickDamage('Anna', '3')
  await gm.line.press('q')
  await choose(gm, 'undo')
  await expect(gm.line).toHaveValue('')
  await expect(gm.card('Anna')).toContainText(/9\s*\/\s*12/)
  await choose(gm, 'undo')
  await expect(gm.card('Anna')).toContainText(/12\s*\/\s*12/)
})

test('on a Mac the hints name its keys, and the cursor keeps its own @long', async ({ gm }) => {
  await gm.playDemo('Cursed World')
  await gm.page.addInitScript(() => Object.defineProperty(navigator, 'platform', { value: 'MacIntel' }))
  await gm.page.reload()
  await expect(gm.button('Undo (⌘+Z)')).toBeVisible()
  await gm.page.keyboard.press('Control+k')
  await expect(gm.line).not.toBeFocused()
  await gm.page.keyboard.press('Meta+k')
  await expect(gm.line).toBeFocused()
  await gm.page.keyboard.press('F1')
  await expect(gm.page.getByRole('dialog')).toContainText('⌘+Shift+C')
  expect(await gm.page.content()).not.toContain('Ctrl')
  await gm.page.keyboard.press('Escape')

  await choose(gm, 'workshop')
  await gm.button(/^New game/).click()
  await gm.button(/^The basics/).click()
  await gm.field('Rule text').click()
  const heard = await gm.page.evaluateHandle(() => {
    const taken: boolean[] = []
    addEventListener('keydown', (event) => event.key === 'ArrowLeft' && taken.push(event.defaultPrevented), true)
    return taken
  })
  for (const chord of ['Alt+ArrowLeft', 'Meta+Alt+ArrowLeft']) await gm.page.keyboard.press(chord)
  expect(await heard.jsonValue()).toEqual([false, true])
})

test('on Wayland the players’ window leaves the console in sight, and the GM is told to move it @long', async ({
  gm,
}) => {
  test.skip(process.platform !== 'linux')
  await gm.playDemo('Cursed World')
  await gm.app.evaluate(({ app, screen }) => {
    const own = screen.getPrimaryDisplay()
    app.commandLine.appendSwitch('ozone-platform', 'wayland')
    screen.getAllDisplays = () => [own, { ...own, id: own.id + 1 }]
  })
  const [players] = await Promise.all([gm.app.waitForEvent('window'), choose(gm, 'players')])
  await expect(gm.alert).toContainText('Drag the players’ window')
  expect(await (await gm.app.browserWindow(players)).evaluate((window) => window.getBounds().width)).toBe(1100)
})

import { listPackage } from '@electron/asar'
import { flipFuses, FuseV1Options as Fuse, FuseVersion, getCurrentFuseWire } from '@electron/fuses'
import { expect } from '@playwright/test'
import { spawnSync } from 'node:child_process'
import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { sandboxArguments } from '../../launcher/sandbox.js'
import { linuxFolder } from '../../scripts/steps/linux-packages.js'
import { packApp } from '../../scripts/steps/pack-app.js'
import { Console } from './console'
import { test } from './display'

test.skip(process.platform !== 'linux', 'Only the Linux package is tested')

// They share one package, and the last of them changes it.
test.describe.configure({ mode: 'default' })

let folder: string
const inApp = (path: string) => join(linuxFolder(folder), path)

test.beforeAll(async () => {
  test.setTimeout(300_000)
  folder = mkdtempSync(join(tmpdir(), 'ширма package '))
  await packApp(folder, { folderOnly: true })
})

test.afterAll(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }))

test('the package holds the build and the rulesets, no sources, and cannot be used as Node', async () => {
  const packed = listPackage(inApp('resources/app.asar'), { isPack: false })
  expect(packed).toContain('/out/main/index.js')
  expect(
    packed.filter((path) => !/^\/(out|launcher|package\.json)\b/.test(path) || /\.(ts|vue|map)$/.test(path)),
  ).toEqual([])
  expect(readdirSync(inApp('resources')).sort()).toEqual(['LICENSE', 'app.asar', 'rulesets'])
  expect(readdirSync(inApp('resources/rulesets'))).toEqual(readdirSync('rulesets'))

  const wire = await getCurrentFuseWire(inApp('shirma'))
  const fuses = [
    Fuse.RunAsNode,
    Fuse.EnableNodeOptionsEnvironmentVariable,
    Fuse.EnableNodeCliInspectArguments,
    Fuse.OnlyLoadAppFromAsar,
  ]
  expect(fuses.map((fuse) => String.fromCharCode(wire[fuse]))).toEqual(['0', '0', '0', '1'])
})

test('its executable is also the command, with no display', () => {
  const { DISPLAY, WAYLAND_DISPLAY, ...env } = process.env
  const options = { cwd: folder, env: { ...env, SHIRMA_HOME: join(folder, 'data') }, encoding: 'utf8' } as const
  const melee = (flags: string) => {
    const line = `run cursed-world melee --actor cultist --target investigator --rolls 23,71,3 ${flags}`
    const { status, stdout, stderr } = spawnSync(inApp('shirma'), [...sandboxArguments(), ...line.split(' ')], options)
    expect(status, stderr).toBe(0)
    return stdout
  }
  expect(JSON.parse(melee('--json')).rolls[0]).toMatchObject({ total: 23, outcome: 'hard' })
  expect(melee('--format pdf')).toMatch(/^%PDF-.*%%EOF\s*$/s)
})

test('a fight in the packaged app, outside the checkout', async () => {
  // Playwright attaches through the inspector, which a real package refuses.
  await flipFuses(inApp('shirma'), { version: FuseVersion.V1, [Fuse.EnableNodeCliInspectArguments]: true })
  const gm = new Console(join(folder, 'data'), { executablePath: inApp('shirma'), args: [], cwd: folder })
  await gm.start()
  try {
    expect(await gm.app.evaluate(({ app }) => app.getAppPath())).toBe(inApp('resources/app.asar'))
    await gm.newCampaign('Cursed World', 'The mill')
    await gm.add('Investigator')
    await gm.fill('Name', 'Пётр')
    await gm.fill('DEX', '70')
    await gm.button('Add item').click()
    await gm.button('Axe').click()
    await gm.add('Cultist')
    await gm.startEncounter()

    // The odds, the forecast and the exported campaign each come from a thread, which starts from inside the archive.
    await expect(gm.page.getByRole('region', { name: 'Odds' })).toContainText('%')
    await gm.button('Forecast (B)').click()
    await expect(gm.page.getByRole('region', { name: 'Who wins' })).toContainText('%')
    await gm.page.keyboard.press('Escape')

    await gm.actWithRealDice('Пётр', 'Melee', 'Cultist')
    await gm.button(/^Dodge/).click()
    await gm.typeRoll('Пётр · Attack', '20')
    await gm.typeRoll('Cultist · Dodge', '71')
    await gm.typeRoll('Damage (Axe)', '6')
    await gm.typeRoll('Staying conscious', '30')
    await expect(gm.card('Cultist')).toContainText('4/10')
    await expect(gm.card('Cultist')).toContainText('Major wound')

    const filePath = join(folder, 'mill.shirma-campaign')
    await gm.app.evaluate(({ dialog, Menu }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath })
      Menu.getApplicationMenu()!.getMenuItemById('exportCampaign')!.click()
    }, filePath)
    await expect(gm.alert).toContainText('mill.shirma-campaign')
    expect(statSync(filePath).size).toBeGreaterThan(1000)

    const before = await gm.everything()
    await gm.restart()
    expect(await gm.everything()).toEqual(before)

    // As a double click does it, and in a locale in which Electron loses a path with Cyrillic.
    await gm.quit()
    await gm.start('en_GB', [filePath])
    await expect(gm.alert).toContainText('is imported')
    expect(gm.errors).toEqual([])
  } finally {
    await gm.quit()
  }
})

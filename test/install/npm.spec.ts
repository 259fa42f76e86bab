import { expect } from '@playwright/test'
import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { root } from '../../launcher/root.js'
import { Installed, sh, test } from './installed'

test.skip(process.platform === 'win32', 'It starts npm and Electron as Unix programs')

async function installAndUse(folder: string, source: string) {
  sh(folder, 'npm', 'install', '--prefix', folder, '--no-audit', '--no-fund', source)
  expect(readdirSync(join(folder, 'node_modules/shirma'))).not.toContain('src')

  // `shirma` hands Electron no flags, so this script opens the port that the test looks through.
  const electron = join(folder, 'electron')
  const script = `#!/bin/sh\nexec "${process.env.ELECTRON_EXEC_PATH}" "$@" --remote-debugging-port=0\n`
  writeFileSync(electron, script, { mode: 0o755 })

  const shirma = new Installed(folder, join(folder, 'node_modules/.bin/shirma'))
  await shirma.playsInItsWindow([], { ELECTRON_EXEC_PATH: electron })
  shirma.runsItsCommands()
}

test('installed from the archive that npm pack makes', async ({ folder }) => {
  const [{ filename }] = JSON.parse(sh(root, 'npm', 'pack', '--json', '--pack-destination', folder))
  await installAndUse(folder, join(folder, filename))
})

test('installed from a git URL, as last committed', async ({ folder }) => {
  await installAndUse(folder, `git+${pathToFileURL(root)}#${sh(root, 'git', 'rev-parse', 'HEAD').trim()}`)
})

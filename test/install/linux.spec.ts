import { expect } from '@playwright/test'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { root } from '../../launcher/root.js'
import { sandboxArguments } from '../../launcher/sandbox.js'
import { wrapForLinux } from '../../scripts/steps/linux-packages.js'
import { packApp } from '../../scripts/steps/pack-app.js'
import { Installed, sh, test } from './installed'

test.skip(process.platform !== 'linux', 'These packages are made on Linux')

async function use(folder: string, executable: string) {
  const shirma = new Installed(folder, join(folder, executable), sandboxArguments())
  await shirma.playsInItsWindow(['--remote-debugging-port=0'])
  shirma.runsItsCommands()
}

test('unpacked from the .tar.gz and from the .deb', async ({ folder }) => {
  await packApp(folder, { folderOnly: false })
  const [archive, deb] = await wrapForLinux(folder)

  sh(folder, 'tar', '-xzf', archive!)
  await use(folder, 'Shirma/shirma')

  const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
  expect(sh(folder, 'dpkg-deb', '--field', deb!, 'Version').trim()).toBe(version)
  const contents = sh(folder, 'dpkg-deb', '--contents', deb!)
  expect(contents).toMatch(/^-rwsr-xr-x root\/root .* \.\/opt\/Shirma\/chrome-sandbox$/m)
  expect(contents).toContain('./usr/bin/shirma -> /opt/Shirma/shirma')
  expect(contents).toContain('./usr/share/mime/packages/shirma.xml')

  sh(folder, 'dpkg-deb', '--extract', deb!, 'system')
  const entry = readFileSync(join(folder, 'system/usr/share/applications/shirma.desktop'), 'utf8')
  const field = (name: string) => new RegExp(`^${name}=(.+)$`, 'm').exec(entry)![1]!
  expect(existsSync(join(folder, `system/usr/share/icons/hicolor/512x512/apps/${field('Icon')}.png`))).toBe(true)
  await use(folder, join('system', field('Exec').replace(' %F', '')))
})

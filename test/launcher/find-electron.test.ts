import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { cpSync, readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { root } from '../../launcher/root.js'
import { builtMachine } from './machine'

const { version } = JSON.parse(readFileSync(join(root, 'node_modules/electron/package.json'), 'utf8'))

/** A zip of one shell script, named `electron`, which prints "downloaded". */
const release = Buffer.from(
  'UEsDBBQAAAAAAAAAIQAiUHUWGgAAABoAAAAIAAAAZWxlY3Ryb24jIS9iaW4vc2gKZWNobyBkb3dubG9hZGVkClBLAQIUAxQA' +
    'AAAAAAAAIQAiUHUWGgAAABoAAAAIAAAAAAAAAAAAAADtgQAAAABlbGVjdHJvblBLBQYAAAAAAQABADYAAABAAAAAAAA=',
  'base64',
)

/** A machine with Electron's real installer, which downloads from a local server that has this archive, or none. */
async function machineWithInstaller(archive?: Buffer) {
  const here = builtMachine()
  for (const file of ['package.json', 'install.js']) {
    cpSync(join(root, 'node_modules/electron', file), join(here.folder, 'node_modules/electron', file))
  }
  for (const scope of ['@electron', '@electron-internal']) {
    symlinkSync(join(root, 'node_modules', scope), join(here.folder, 'node_modules', scope))
  }
  const checksums = {
    [`electron-v${version}-linux-${process.arch}.zip`]: createHash('sha256').update(release).digest('hex'),
  }
  here.write('node_modules/electron/checksums.json', JSON.stringify(checksums))

  const server = createServer((_request, response) => response.writeHead(archive ? 200 : 404).end(archive))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  const ELECTRON_MIRROR = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`
  return { ...here, open: (variables = {}) => here.shirma([], { ELECTRON_MIRROR, ...variables }) }
}

describe.runIf(process.platform === 'linux')('finding Electron', () => {
  it('takes the one that ELECTRON_EXEC_PATH names before any other', async () => {
    const here = await machineWithInstaller(release)
    here.program('cache/shirma/electron-41.1.0/electron', 'echo cached')
    const named = here.program('mine', 'echo named')
    expect(await here.open({ ELECTRON_EXEC_PATH: named })).toEqual({
      status: 0,
      stdout: 'named\n',
      stderr: `shirma: using Electron from ELECTRON_EXEC_PATH: ${named}\n`,
    })
  })

  it('does not pass over an ELECTRON_EXEC_PATH that is wrong', async () => {
    const here = await machineWithInstaller(release)
    const { status, stderr } = await here.open({ ELECTRON_EXEC_PATH: 'nowhere' })
    expect(status).toBe(1)
    expect(stderr).toContain('ELECTRON_EXEC_PATH names nowhere, which is not a file')
  })

  it('takes a fallback that is already here instead of downloading', async () => {
    const here = await machineWithInstaller(release)
    here.program('cache/shirma/electron-41.1.0/electron', 'echo cached')
    const { stdout, stderr } = await here.open()
    expect(stdout).toBe('cached\n')
    expect(stderr).toContain('using Electron 41.1.0 from conda-forge')
  })

  it('downloads once, on this Node, and from then on prefers that to the fallback', async () => {
    const here = await machineWithInstaller(release)
    const first = await here.open()
    expect(first.stdout).toBe('downloaded\n')
    expect(first.stderr).toContain(`using Electron ${version} from its own download`)

    here.program('cache/shirma/electron-41.1.0/electron', 'echo cached')
    const second = await here.open()
    expect(second.stdout).toBe('downloaded\n')
    expect(second.stderr).not.toContain('downloading')
  })

  it('says why each source failed, without a stack', async () => {
    const here = await machineWithInstaller()
    const { status, stderr } = await here.open()
    expect(status).toBe(1)
    expect(stderr).toMatch(/own download failed \(Response code 404.*\n.*conda-forge.*\n.*set ELECTRON_EXEC_PATH/)
    expect(stderr).not.toMatch(/^\s+at /m)
  })

  it('explains an install that left out the electron package', async () => {
    expect((await builtMachine().shirma()).stderr).toContain('--legacy-peer-deps')
  })

  it.runIf(process.arch === 'x64')('keeps nothing of a fallback with the wrong checksum', async () => {
    const here = await machineWithInstaller()
    here.program(
      'path/micromamba',
      `if [ "$1" = search ]; then echo '{"result": {"pkgs": [{"url": "carrier"}]}}'; exit; fi
       /bin/mkdir -p "$5/usr/pgadmin4/bin" && echo other > "$5/usr/pgadmin4/bin/pgadmin4"`,
    )
    const { status, stderr } = await here.open()
    expect(status).toBe(1)
    expect(stderr).toContain('does not have the expected checksum')
    expect(readdirSync(join(here.folder, 'cache/shirma'))).toEqual([])
  })
})

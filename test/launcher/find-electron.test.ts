import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { chmodSync, cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs'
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

  const server = createServer((_request, response) =>
    response.writeHead(archive ? 200 : 404, { 'content-length': archive?.length ?? 0 }).end(archive),
  )
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  const ELECTRON_MIRROR = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`
  return {
    ...here,
    open: (variables = {}, uid?: number) => here.shirma([], { ELECTRON_MIRROR, ...variables }, uid),
    server,
  }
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
    expect(first.stderr).toContain('100% of 1 MB')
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

  it('names the cause of a failed connection, and the settings for a proxy and a mirror', async () => {
    const here = await machineWithInstaller()
    here.server.on('connection', (socket) => socket.resetAndDestroy())
    expect((await here.open()).stderr).toMatch(/ECONNRESET.*HTTPS_PROXY.*ELECTRON_MIRROR/)
  })

  it('asks the proxy that HTTPS_PROXY names', async () => {
    const here = await machineWithInstaller()
    const own = `127.0.0.1:${(here.server.address() as AddressInfo).port}`
    const tunnels = new Set()
    here.server.on('connect', ({ url }, socket) => (tunnels.add(url), socket.end('HTTP/1.1 403 Forbidden\r\n\r\n')))
    await here.open({ HTTPS_PROXY: `http://${own}`, ELECTRON_MIRROR: `https://${own}/` })
    expect([...tunnels]).toEqual([own])
  })

  it('downloads into the cache of a user who cannot write where Shirma is installed', async () => {
    const here = await machineWithInstaller(release)
    const installed = join(here.folder, 'node_modules/electron')
    mkdirSync(join(here.folder, 'cache'))
    for (const [folder, mode] of [
      ['', 0o755],
      ['cache', 0o777],
      ['node_modules/electron', 0o555],
    ] as const)
      chmodSync(join(here.folder, folder), mode)
    const open = () => here.open({}, process.getuid!() === 0 ? 65534 : undefined)
    const [first, second] = [await open(), await open()]
    chmodSync(installed, 0o755)
    expect([first.stdout, second.stdout], first.stderr).toEqual(['downloaded\n', 'downloaded\n'])
    expect(second.stderr).toMatch(/^shirma: using .*cache\/shirma\/electron-package-/)
  })

  it.each([
    [{ arch: 'ia32', platform: 'win32' }, '64-bit'],
    [{ arch: 'arm64', platform: 'darwin' }, 'macOS 13'],
  ])('says that there is no Electron for %j', async (system, need) => {
    const here = await machineWithInstaller(release)
    here.write(
      'system.cjs',
      `require('os').release = () => '21.6.0'
       for (const [name, value] of Object.entries(${JSON.stringify(system)})) Object.defineProperty(process, name, { value })`,
    )
    const { status, stderr } = await here.open({ NODE_OPTIONS: '--require ./system.cjs' })
    expect([status, stderr]).toEqual([1, expect.stringContaining(need)])
    expect(stderr).not.toContain('downloading')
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

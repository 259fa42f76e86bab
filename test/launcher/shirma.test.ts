import { describe, expect, it } from 'vitest'
import { builtMachine, machine } from './machine'

const isRoot = process.getuid?.() === 0

describe('the shirma script', () => {
  it.each([[['roll', '3d6']], [['--lang', 'ru', 'roll', 'd6']], [['--lang', 'fr']]])(
    'hands %j to the command, and exits with its status',
    async (args) => {
      const here = machine()
      here.write('out/cli/index.js', 'export const main = async (...given) => (console.log(JSON.stringify(given)), 3)')
      const { status, stdout } = await here.shirma(args)
      expect(JSON.parse(stdout)).toEqual([args, { root: here.folder }])
      expect(status).toBe(3)
    },
  )

  it('says how to get a build that is missing, in an installed package and in a clone', async () => {
    const here = machine()
    expect(await here.shirma()).toMatchObject({ status: 1, stderr: expect.stringContaining('--ignore-scripts') })
    here.write('scripts/build.js')
    expect((await here.shirma(['roll', 'd6'])).stderr).toContain('npm run build')
  })
})

describe.runIf(process.platform === 'linux')('opening the console', () => {
  it('starts Electron on the package, in the language asked for, and sandboxed unless root', async () => {
    const here = builtMachine()
    const ELECTRON_EXEC_PATH = here.program('electron', 'printf "%s\\n" "$@"; exit 7')
    const { status, stdout } = await here.shirma(['--lang', 'ru'], { ELECTRON_EXEC_PATH })
    expect(stdout.trim().split('\n')).toEqual([here.folder, ...(isRoot ? ['--no-sandbox'] : []), '--lang=ru'])
    expect(status).toBe(7)
  })

  it('hands over the files that are named, and says when one is not there', async () => {
    const here = builtMachine()
    const ELECTRON_EXEC_PATH = here.program('electron', 'printf "%s\\n" "$@"')
    here.write('Моя игра.shirma-campaign')
    const { stdout } = await here.shirma(['Моя игра.shirma-campaign', '--lang', 'ru'], { ELECTRON_EXEC_PATH })
    expect(stdout.trim().split('\n').slice(-2)).toEqual(['--lang=ru', 'Моя игра.shirma-campaign'])
    expect(await here.shirma(['gone.csv'])).toMatchObject({ status: 1, stderr: 'shirma: There is no file gone.csv.\n' })
  })

  it('does not let Electron run as plain Node', async () => {
    const here = builtMachine()
    const ELECTRON_EXEC_PATH = here.program('electron', 'echo "${ELECTRON_RUN_AS_NODE-unset}"')
    expect((await here.shirma([], { ELECTRON_EXEC_PATH, ELECTRON_RUN_AS_NODE: '1' })).stdout).toBe('unset\n')
  })

  it('says that there is no display', async () => {
    const { status, stderr } = await builtMachine().shirma([], { DISPLAY: '' })
    expect(status).toBe(1)
    expect(stderr).toContain('There is no display')
  })

  it('gives the remedy when AppArmor denies the sandbox', async () => {
    const here = builtMachine()
    const complaint = 'The SUID sandbox helper binary was found, but is not configured correctly.'
    const ELECTRON_EXEC_PATH = here.program('electron', `echo "${complaint}" >&2; exit 133`)
    const { stderr } = await here.shirma([], { ELECTRON_EXEC_PATH })
    expect(stderr).toContain(complaint)
    expect(stderr).toContain(`profile shirma "${ELECTRON_EXEC_PATH}"`)
  })

  it('gives the command for missing libraries where it cannot install them', async () => {
    const here = builtMachine()
    here.program('path/ldd', 'echo "libnss3.so => not found"')
    const { status, stderr } = await here.shirma([], { ELECTRON_EXEC_PATH: here.program('electron') })
    expect(status).toBe(1)
    expect(stderr).toContain('Electron needs libnss3.so.')
    expect(stderr).toContain('apt-get install libgtk-3-0 libnss3 libasound2 libgbm1')
  })

  it('installs them as root and otherwise asks, by their newer names where apt has those', async () => {
    const here = builtMachine()
    here.program('path/ldd', '[ -e installed ] || echo "libnss3.so => not found"')
    here.program('path/apt-cache', 'echo libssl3t64')
    here.program('path/apt-get', 'echo "$*"; case "$*" in *install*) : > installed; esac')
    const { status, stderr } = await here.shirma([], { ELECTRON_EXEC_PATH: here.program('electron') })
    expect(stderr).toMatch(/update.*install.* libgtk-3-0t64 libnss3 libasound2t64 libgbm1/s)
    expect(status).toBe(isRoot ? 0 : 1)
  })
})

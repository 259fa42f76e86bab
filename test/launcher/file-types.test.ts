import { execFileSync } from 'node:child_process'
import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import config from '../../electron-builder.config.js'
import { isOnPath } from '../../launcher/programs.js'
import { fileTypes } from '../../packaging/file-types.js'
import { writeDesktopFiles } from '../../scripts/steps/linux-packages.js'
import { TAKEN_FILES } from '../../src/app/files'
import { machine } from './machine'

it('registers every file type of Shirma’s own, in every package', () => {
  const own = [...TAKEN_FILES.imports, ...TAKEN_FILES.rulesets].filter((ending) => ending.startsWith('shirma-'))
  expect(config.fileAssociations.map(({ ext }) => ext)).toEqual(own)
  expect(readFileSync('packaging/shirma.desktop', 'utf8')).toContain(
    `MimeType=${own.map((ending) => `application/x-${ending};`).join('')}\n`,
  )
})

it.runIf(['update-mime-database', 'gio'].every(isOnPath))(
  'has a Linux desktop hand its files to an unpacked Shirma',
  () => {
    const here = machine()
    const folder = 'Мои $игры "new"'
    const app = join(here.folder, folder)
    here.program(`${folder}/shirma`, 'printf "%s\\n" "$@"')
    writeDesktopFiles(join(app, 'share'))
    cpSync('packaging/add-to-desktop', join(app, 'add-to-desktop'))
    const data = join(here.folder, 'data')
    const env = {
      PATH: process.env.PATH,
      HOME: here.folder,
      XDG_DATA_HOME: data,
      LANG: 'C.UTF-8',
      GIO_USE_VFS: 'local',
    }
    const run = (program: string, ...args: string[]) =>
      execFileSync(program, args, { env, encoding: 'utf8', stdio: 'pipe' })
    run(join(app, 'add-to-desktop'))
    for (const { ext, mimeType } of fileTypes) {
      const file = here.write(`a file.${ext}`, '{}')
      expect(run('gio', 'info', '-a', 'standard::content-type', file)).toContain(mimeType)
      expect(run('gio', 'launch', join(data, 'applications/shirma.desktop'), file)).toBe(`${file}\n`)
    }
  },
)

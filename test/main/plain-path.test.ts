import { mkdirSync, mkdtempSync, readFileSync, readlinkSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { plainPath } from '../../src/main/plain-path'

it.runIf(process.platform === 'linux')('reaches a file in an archive by no descriptor from inside it', () => {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'ширма ')))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const archive = join(folder, 'Загрузки 2', 'Shirma', 'app.asar')
  mkdirSync(archive, { recursive: true })
  writeFileSync(join(archive, 'preload.cjs'), 'bridge')

  const [, descriptor, rest] = /^(\/proc\/\d+\/fd\/\d+)(.*)$/.exec(plainPath(join(archive, 'preload.cjs')))!
  expect([readlinkSync(descriptor), rest]).toEqual([join(folder, 'Загрузки 2'), '/Shirma/app.asar/preload.cjs'])
  expect(readFileSync(descriptor + rest, 'utf8')).toBe('bridge')
})

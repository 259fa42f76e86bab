import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, openSync, closeSync } from 'node:fs'
import { text } from 'node:stream/consumers'
import { expect, it } from 'vitest'

async function roll(stdout: 'pipe' | number) {
  const env = { ...process.env, LC_ALL: 'en_US.UTF-8' }
  const shirma = spawn(process.execPath, ['bin/shirma.js', 'roll', '3d6'], { env, stdio: ['ignore', stdout, 'pipe'] })
  shirma.stdout?.destroy()
  const [complaint, [status]] = await Promise.all([text(shirma.stderr!), once(shirma, 'close')])
  return [status, complaint]
}

it('ends quietly when its reader has left', async () => {
  expect(await roll('pipe')).toEqual([0, ''])
})

it.runIf(existsSync('/dev/full'))('says that its output does not fit on the disk', async () => {
  const full = openSync('/dev/full', 'w')
  expect(await roll(full).finally(() => closeSync(full))).toEqual([1, 'Not saved: the disk is full.\n'])
})

import { execFile } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'
import { root } from '../../launcher/root.js'

type Result = { status: number; stdout: string; stderr: string }

/** A copy of the launcher in a temporary folder, with a cache and a PATH of its own. Both start empty. */
export function machine() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'shirma launcher ')))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  for (const part of ['bin', 'launcher', 'package.json']) {
    cpSync(join(root, part), join(folder, part), { recursive: true })
  }

  function write(file: string, text = '') {
    const path = join(folder, file)
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, text, { mode: 0o755 })
    return path
  }

  /** Writes a shell script that stands in for a program. Those under `path/` are on the PATH. */
  function program(file: string, script = '') {
    return write(file, `#!/bin/sh\n${script}\n`)
  }

  function node(args: string[], variables: Record<string, string> = {}, uid?: number) {
    const env = { PATH: join(folder, 'path'), XDG_CACHE_HOME: join(folder, 'cache'), DISPLAY: ':test', ...variables }
    return new Promise<Result>((resolve) => {
      execFile(process.execPath, args, { cwd: folder, env, uid }, (error, stdout, stderr) =>
        resolve({ status: Number(error?.code ?? 0), stdout, stderr }),
      )
    })
  }

  function shirma(args: string[] = [], variables: Record<string, string> = {}, uid?: number) {
    return node(['bin/shirma.js', ...args], variables, uid)
  }

  return { folder, write, program, shirma }
}

/** A machine where the app is built, so that `shirma` goes on to look for Electron. */
export function builtMachine() {
  const here = machine()
  here.write('out/main/index.js')
  return here
}

#!/usr/bin/env node
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { requireBuilt } from '../launcher/built.js'
import { consoleArguments } from '../launcher/console-arguments.js'
import { exitWith, Obstacle } from '../launcher/obstacle.js'
import { root } from '../launcher/root.js'

await exitWith(async () => {
  const args = process.argv.slice(2)
  const forConsole = consoleArguments(args)
  if (forConsole) {
    const missing = forConsole.files.find((file) => !existsSync(file))
    if (missing) throw new Obstacle(`There is no file ${missing}.`)
    requireBuilt(root, 'out/main/index.js')
    const { openConsole } = await import('../launcher/console.js')
    return openConsole(root, [...forConsole.flags, ...forConsole.files])
  }
  requireBuilt(root, 'out/cli/index.js')
  const { main } = await import(pathToFileURL(join(root, 'out/cli/index.js')).href)
  return main(args, { root })
})

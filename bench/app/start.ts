import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { median, formatTime, type Figure } from '../measure'
import { open, USABLE_BOARD } from './board'

const STARTS = 9

/** The least that Electron can be asked for: a window of the console's size, with one line in it. */
const BARE_APP = {
  'package.json': '{ "name": "bare", "main": "main.js" }',
  'index.html': '<!doctype html><h1>Bare</h1>',
  'main.js': `const { app, BrowserWindow } = require('electron')
app.setPath('userData', process.env.SHIRMA_HOME)
app.whenReady().then(() => new BrowserWindow({ width: 1366, height: 768 }).loadFile('index.html'))`,
}

export async function timeStart(app: string, home: string, selectors: string[]): Promise<number> {
  const [running, time] = await open(app, home, selectors)
  await running.quit()
  return time
}

export async function startFigure(old: string, scratch: string): Promise<Figure> {
  const bareApp = join(scratch, 'bare')
  mkdirSync(bareApp)
  for (const [name, text] of Object.entries(BARE_APP)) writeFileSync(join(bareApp, name), text)

  const pairs: [number, number][] = []
  // The first pair fills the caches, and is left out.
  while (pairs.length <= STARTS)
    pairs.push([await timeStart('.', old, USABLE_BOARD), await timeStart(bareApp, join(bareApp, 'data'), ['h1'])])
  const board = median(pairs.slice(1).map(([time]) => time))
  const bare = median(pairs.slice(1).map(([, time]) => time))
  return {
    work: 'Start to a usable board with 100,000 entries, against a bare Electron window',
    value: board / bare,
    unit: '×',
    target: { atMost: 1.8 },
    detail: `${formatTime(board)} against ${formatTime(bare)}`,
  }
}

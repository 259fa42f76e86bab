import { app } from 'electron'
import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { writeDurably } from '../disk/durable'
import { confineEverything } from './confinement'
import { declareScheme } from './pages'
import { printPage } from './pdf'

/**
 * The whole of what Electron does for the `shirma` command, to be called before it is ready. It keeps its own files
 * beside the page, away from a console that may be open. Gives the reason if it fails, and otherwise nothing.
 * Its progress goes to standard output, a line at a time.
 */
export async function printFile(html: string, pdf: string): Promise<string> {
  try {
    app.setPath('userData', join(dirname(html), 'window'))
    app.disableHardwareAcceleration()
    confineEverything()
    declareScheme()
    // Electron would otherwise quit as the window closes, before the file is written.
    app.on('window-all-closed', () => undefined)
    await app.whenReady()
    const onProgress = (percent: number): unknown => process.stdout.write(`${percent}%\n`)
    writeDurably(pdf, await printPage(readFileSync(html, 'utf8'), { onProgress }))
    return ''
  } catch (error) {
    return error instanceof Error ? error.message : String(error)
  }
}

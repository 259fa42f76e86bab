import { PDFDocument } from '@cantoo/pdf-lib'
import interCyrillic from '@fontsource-variable/inter/files/inter-cyrillic-wght-normal.woff2?inline'
import interLatin from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?inline'
import literataCyrillic from '@fontsource-variable/literata/files/literata-cyrillic-wght-normal.woff2?inline'
import literataLatin from '@fontsource-variable/literata/files/literata-latin-wght-normal.woff2?inline'
import { BrowserWindow, session } from 'electron'
import { randomUUID } from 'node:crypto'
import type { Watch } from '../app/host'
import { partsOf } from '../export/pdf'

/** The app's own origin, which is all that a session may load from. */
const ADDRESS = 'shirma://app/print.html'

const face = (family: string, file: string, range: string): string =>
  `@font-face { font-family: ${family}; font-weight: 100 900; src: url(${file}); unicode-range: ${range}; }`

/** So that the PDF has its Cyrillic whatever fonts this machine lacks. */
const FONTS = [
  face('Inter', interLatin, 'U+0-3FF, U+2000-2115, U+2117-2FFF'),
  face('Inter', interCyrillic, 'U+400-4FF, U+2116'),
  face('Literata', literataLatin, 'U+0-3FF, U+2000-2115, U+2117-2FFF'),
  face('Literata', literataCyrillic, 'U+400-4FF, U+2116'),
].join('\n')

/**
 * Prints an exported page in a window that nobody sees, and in which nothing runs. It throws if `signal` stops it.
 * Chromium tells nothing while it prints, and slows as a page grows, so a long one is printed in parts and joined.
 */
export async function printPage(
  html: string,
  { signal, onProgress }: Pick<Watch, 'onProgress'> & Partial<Watch>,
): Promise<Uint8Array> {
  signal?.throwIfAborted()
  const own = session.fromPartition(`print-${randomUUID()}`)
  let page = ''
  own.protocol.handle('shirma', () => new Response(page, { headers: { 'content-type': 'text/html; charset=utf-8' } }))
  const window = new BrowserWindow({
    show: false,
    webPreferences: { session: own, sandbox: true, javascript: false, offscreen: true },
  })
  const { webContents } = window
  const stopped = new Promise<never>((_, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason as Error))
    webContents.on('render-process-gone', (_, { reason }) => reject(new Error(reason)))
  })
  async function printPart(part: string, sheetsBefore: number): Promise<Uint8Array> {
    page = part.replace('<style>', `<style>${FONTS} @page :first { counter-increment: page ${sheetsBefore + 1}; }`)
    await window.loadURL(`${ADDRESS}?${sheetsBefore}`)
    return webContents.printToPDF({ pageSize: 'A4', printBackground: true, preferCSSPageSize: true })
  }
  async function print(): Promise<Uint8Array> {
    const [first, ...rest] = partsOf(html)
    const opening = await printPart(first!, 0)
    if (rest.length === 0) return opening
    const whole = await PDFDocument.load(opening, { updateMetadata: false })
    for (const [index, part] of rest.entries()) {
      signal?.throwIfAborted()
      onProgress(Math.floor((100 * (index + 1)) / (rest.length + 1)))
      const next = await PDFDocument.load(await printPart(part, whole.getPageCount()))
      for (const sheet of await whole.copyPages(next, next.getPageIndices())) whole.addPage(sheet)
    }
    return whole.save({ useObjectStreams: false })
  }
  try {
    return await Promise.race([print(), stopped])
  } finally {
    window.destroy()
    own.protocol.unhandle('shirma')
  }
}

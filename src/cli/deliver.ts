import { spawn } from 'node:child_process'
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { extname, join } from 'node:path'
import { createInterface } from 'node:readline'
import { requireOutside, saveExport } from '../disk/export-file'
import { causeOf, ifPossible } from '../disk/failure'
import { FORMAT_IDS, type FormatId, FORMATS, inFormat } from '../export/formats'
import { cliMessages } from '../messages/cli'
import { exportCliMessages as messages, exportMessages } from '../messages/export'
import { Refusal, refuse } from '../messages/outcome'
import { withSuggestion } from '../messages/suggestion'
import type { Report } from '../views/told/report'
import type { CliContext } from './context'
import { progressLine } from './progress'

export const FORMAT_NAMES = FORMAT_IDS.join(', ')

export const formatNamed = (name: string): FormatId =>
  FORMAT_IDS.find((format) => format === name) ?? refuse(withSuggestion(cliMessages.noFormat(name), name, FORMAT_IDS))

const USUAL_ENDINGS = new Map([
  ['htm', 'html'],
  ['markdown', 'md'],
])

export function endingOf(file: string): string {
  const ending = extname(file).slice(1).toLowerCase()
  return USUAL_ENDINGS.get(ending) ?? ending
}

/** By its ending. A .txt file is plain text. */
export const formatOfFile = (file = ''): FormatId | undefined =>
  FORMAT_IDS.find((format) => !FORMATS[format].site && FORMATS[format].extension === endingOf(file))

const PRINTER = join(import.meta.dirname, '..', '..', 'launcher', 'print.js')

/** Gives the last thing that the launcher or Electron said, which is the reason if it failed. */
function runPrinter(html: string, pdf: string, onProgress: (percent: number) => void): Promise<string> {
  // The packaged command is Electron itself, which reads these before any script. It then needs no display.
  const switches = [
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ...(process.platform === 'linux' ? ['--ozone-platform=headless'] : []),
  ]
  return new Promise((resolve) => {
    let said = ''
    const printer = spawn(process.execPath, [PRINTER, ...switches, html, pdf], { stdio: ['ignore', 'pipe', 'pipe'] })
    createInterface(printer.stdout).on('line', (line) => /^\d+%$/.test(line) && onProgress(parseInt(line)))
    printer.stderr.setEncoding('utf8').on('data', (words: string) => (said = (said + words).slice(-2000)))
    printer.on('error', ({ message }) => resolve(message))
    printer.on('close', () => resolve(said.trim().split('\n').at(-1)!))
  })
}

export async function printed(context: CliContext, page: string): Promise<Uint8Array> {
  const progress = progressLine(context)
  let folder: string | undefined
  try {
    folder = mkdtempSync(join(tmpdir(), 'shirma-print-'))
    const [html, pdf] = [join(folder, 'log.html'), join(folder, 'log.pdf')]
    writeFileSync(html, page)
    const reason = await runPrinter(html, pdf, (percent) => progress.show(messages.printing(percent)))
    return existsSync(pdf) ? readFileSync(pdf) : refuse(exportMessages.cannotPrint(reason))
  } catch (error) {
    if (error instanceof Refusal) throw error
    return refuse(exportMessages.cannotSave(tmpdir(), causeOf(error)))
  } finally {
    progress.clear()
    ifPossible(() => folder && rmSync(folder, { recursive: true, force: true, maxRetries: 3 }))
  }
}

/** Writes a report to a file, or with none to standard output. */
export async function deliver(context: CliContext, format: FormatId, report: Report, file?: string): Promise<void> {
  if (file !== undefined) requireOutside([context.folders.campaigns], file)
  else if (format === 'pdf' && process.stdout.isTTY) refuse(messages.pdfNeedsOut)
  const text = inFormat(format, report)
  const content = format === 'pdf' ? await printed(context, text) : text
  if (file !== undefined) saveExport(file, content)
  else if (typeof content === 'string') context.out(content.slice(0, -1))
  else process.stdout.write(content)
}

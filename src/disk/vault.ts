import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setImmediate as pause } from 'node:timers/promises'
import { LIMITS } from '../dsl/limits'
import { appMessages } from '../messages/app'
import { diskMessages } from '../messages/disk'
import { notebookMessages as messages } from '../messages/notebook'
import { attempt, refuse } from '../messages/outcome'
import { fold } from '../messages/suggestion'
import type { Localised } from '../messages/text'
import { pageOf } from '../notebook/edits'
import { PICTURE_NAME } from '../notebook/markdown'
import { NOT_IN_NAMES, NOTEBOOK_LIMITS, requirePath, type Notebook, type Page } from '../notebook/notebook'
import { decode } from './decode'
import { renamePatiently, temporaryOf } from './durable'
import { causeOf } from './failure'
import { PICTURE_LIMITS, type Pictures } from './pictures'

const MOST_FILES = 30_000
const PAGE_NAME = /\.(?:md|markdown)$/i

/** Windows has no place for these in a file's name, so they go out as their full-width twins, and come back. */
const RESERVED = '<>:"?*'
const widened = (sign: string): string => String.fromCodePoint(sign.codePointAt(0)! + 0xfee0)

const nameOnDisk = (path: string): string =>
  [...RESERVED]
    .reduce((name, sign) => name.replaceAll(sign, widened(sign)), path)
    .replace(/(?<=^|\/)(?:con|prn|aux|nul|com\d|lpt\d)(?=$|[./])/gi, '$&_')
    .replace(/(?<=^|\/)\.|\.(?=\/)/g, widened('.'))

const pathOfFile = (name: string): string =>
  requirePath(
    [...RESERVED, '.'].reduce((path, sign) => path.replaceAll(widened(sign), sign), name).replace(NOT_IN_NAMES, ' '),
  )

/** A file on its way in. It is read only if it is of a kind, and of a size, that can be taken. */
export interface Incoming {
  name: string
  size: number
  read: () => Uint8Array
}

/** Hidden files and folders, such as `.obsidian`, are passed over, and so are links, which may lead anywhere. */
export function filesIn(folder: string): Incoming[] {
  const files: Incoming[] = []
  const folders = ['']
  const readable = <Found>(name: string, read: () => Found): Found => {
    try {
      return read()
    } catch (error) {
      return refuse(appMessages.cannotRead(name, causeOf(error)))
    }
  }
  for (const inside of folders)
    for (const entry of readable(inside || folder, () => readdirSync(join(folder, inside), { withFileTypes: true }))) {
      const [name, path] = [inside + entry.name, join(folder, inside, entry.name)]
      if (entry.name.startsWith('.')) continue
      if (entry.isDirectory()) folders.push(`${name}/`)
      else if (entry.isFile())
        files.push({
          name,
          size: readable(name, () => statSync(path).size),
          read: () => readable(name, () => readFileSync(path)),
        })
      if (files.length + folders.length > MOST_FILES) refuse(messages.tooManyFiles(MOST_FILES))
    }
  return files
}

function pageIn({ name, size, read }: Incoming): Page {
  const tooLong = (): never => refuse(messages.longPage(name, NOTEBOOK_LIMITS.page))
  if (size > 4 * LIMITS.note) tooLong()
  const page = pageOf(size === 0 ? '' : (decode(read()) ?? refuse(messages.notText(name))).text)
  return page.text.length > NOTEBOOK_LIMITS.page ? tooLong() : page
}

/** The pages and pictures among some files, and why each of the others is left out. The pictures are stored at once. */
export async function readVault(files: Incoming[], store: Pictures): Promise<Notebook & { leftOut: Localised[] }> {
  const [pages, pictures, leftOut] = [new Map<string, Page>(), new Map<string, string>(), [] as Localised[]]
  const taken = new Set<string>()
  for (const file of files) {
    const { name, size } = file
    const done = attempt(() => {
      const isPage = PAGE_NAME.test(name)
      if (!isPage && !PICTURE_NAME.test(name)) refuse(messages.otherFile(name))
      const path = pathOfFile(name.replace(PAGE_NAME, ''))
      if (taken.has(fold(path))) refuse(messages.taken(name))
      taken.add(fold(path))
      if (isPage) return pages.set(path, pageIn(file))
      if (size > PICTURE_LIMITS.megabytes * 2 ** 20)
        refuse(messages.largePicture(name, PICTURE_LIMITS.megabytes, PICTURE_LIMITS.megapixels))
      return pictures.set(path, store.add(name, file.read()))
    })
    if (!done.ok) leftOut.push(done.reason)
    await pause()
  }
  return { pages, pictures, leftOut }
}

/** Makes a new folder, whole or not at all. Gives the pictures whose files are missing. */
export function writeVault(folder: string, { pages, pictures }: Notebook, store: Pictures): string[] {
  if (existsSync(folder)) refuse(messages.folderTaken(folder))
  const temporary = temporaryOf(folder)
  const write = (name: string, content: string | Uint8Array): void => {
    const path = join(temporary, nameOnDisk(requirePath(name.slice(0, LIMITS.name)) + name.slice(LIMITS.name)))
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, content)
  }
  try {
    mkdirSync(temporary)
    for (const [path, { text }] of pages) write(`${path}.md`, text)
    const missing = [...pictures].filter(([path, file]) => {
      const bytes = store.read(file)
      if (bytes) write(path, bytes)
      return !bytes
    })
    renamePatiently(temporary, folder)
    return missing.map(([path]) => path)
  } catch (error) {
    rmSync(temporary, { recursive: true, force: true })
    return refuse(diskMessages.cannotWrite(causeOf(error)))
  }
}

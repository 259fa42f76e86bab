import { LIMITS } from '../dsl/limits'
import { notebookMessages as messages } from '../messages/notebook'
import { refuse } from '../messages/outcome'
import { fold } from '../messages/suggestion'

/** A page that has not changed stays one object, so what is worked out from it can be kept. */
export interface Page {
  text: string
}

/** Both are by path, with `/` between folders. A page's has no extension. A picture is the name of its file. */
export interface Notebook {
  pages: ReadonlyMap<string, Page>
  pictures: ReadonlyMap<string, string>
}

/** What one step does to a notebook. Null removes. */
export interface Revision {
  pages: Map<string, Page | null>
  pictures: Map<string, string | null>
}

export const NOTEBOOK_LIMITS = { pages: 10_000, characters: 30_000_000, pictures: 5000, page: LIMITS.note }

export const EMPTY: Notebook = { pages: new Map(), pictures: new Map() }

function lay<Value>(under: Map<string, Value>, over: ReadonlyMap<string, Value | null>): void {
  for (const [path, value] of over)
    if (value === null) under.delete(path)
    else under.set(path, value)
}

export function revised(notebook: Notebook, revisions: Revision[]): Notebook {
  const [pages, pictures] = [new Map(notebook.pages), new Map(notebook.pictures)]
  for (const revision of revisions) {
    lay(pages, revision.pages)
    lay(pictures, revision.pictures)
  }
  return { pages, pictures }
}

export function requireRoom({ pages, pictures }: Notebook): void {
  let characters = 0
  for (const [path, { text }] of pages) {
    if (text.length > NOTEBOOK_LIMITS.page) refuse(messages.longPage(path, NOTEBOOK_LIMITS.page))
    characters += text.length
  }
  const most = NOTEBOOK_LIMITS
  if (pages.size > most.pages || characters > most.characters || pictures.size > most.pictures)
    refuse(messages.full(most.pages, most.characters, most.pictures))
}

/** These would break a link to it. */
export const NOT_IN_NAMES = /[[\]|#^\\\p{Cc}]/gu

export function requirePath(typed: string): string {
  const parts = typed
    .normalize('NFC')
    .split('/')
    .map((part) => part.trim())
  const path = parts.join('/')
  if (path.length > LIMITS.name || path.search(NOT_IN_NAMES) >= 0 || parts.some((part) => /^\.*$/.test(part)))
    refuse(messages.badName(LIMITS.name))
  return path
}

export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1)

export const pageAt = ({ pages }: Notebook, path: string): Page => pages.get(path) ?? refuse(messages.noPage(path))

const indexes = new WeakMap<ReadonlyMap<string, unknown>, Map<string, string[]>>()

const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1)

/** The path that a link means, whatever its case: the whole of it or its end. Of several, the one beside `from`, or the shortest. */
export function findPath(all: ReadonlyMap<string, unknown>, written: string, from = ''): string | undefined {
  if (!indexes.has(all)) {
    const index = new Map<string, string[]>()
    for (const path of all.keys()) if (!index.get(fold(nameOf(path)))?.push(path)) index.set(fold(nameOf(path)), [path])
    indexes.set(all, index)
  }
  const wanted = fold(written.trim().replace(/^(?:\.{0,2}\/)+/, ''))
  const fitting = (indexes.get(all)!.get(nameOf(wanted)) ?? []).filter((path) =>
    `/${fold(path)}`.endsWith(`/${wanted}`),
  )
  return (
    fitting.find((path) => fold(path) === fold(folderOf(from)) + wanted) ??
    fitting.sort((a, b) => a.length - b.length || a.localeCompare(b))[0]
  )
}

import { z } from 'zod'
import { uniformText } from '../dsl/load'
import { notebookMessages as messages } from '../messages/notebook'
import { refuse } from '../messages/outcome'
import { fold } from '../messages/suggestion'
import type { Localised } from '../messages/text'
import { relinked } from './links'
import { pageAt, requirePath, revised, type Notebook, type Page, type Revision } from './notebook'

const path = z.string()

/** `move` and `remove` take a page or a folder, and `remove` also a picture. */
export const pageEditSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('add'), path }),
  z.strictObject({ kind: z.literal('write'), path, text: z.string() }),
  z.strictObject({ kind: z.literal('tick'), path, line: z.int(), on: z.boolean() }),
  z.strictObject({ kind: z.literal('move'), path, to: path }),
  z.strictObject({ kind: z.literal('remove'), path }),
])

export type PageEdit = z.infer<typeof pageEditSchema>

export interface Revising {
  revision: Revision
  summary: Localised
}

export const pageOf = (text: string): Page => ({ text: uniformText(text).replaceAll('\0', '') })

const writing = (path: string, page: Page, summary: Localised): Revising => ({
  revision: { pages: new Map([[path, page]]), pictures: new Map() },
  summary,
})

/** Two names that differ only in case would be one file on most disks. */
function requireFree(taken: string[], paths: string[]): void {
  const folded = new Set(taken.map(fold))
  for (const path of paths) if (folded.has(fold(path))) refuse(messages.taken(path))
}

const within = (all: ReadonlyMap<string, unknown>, path: string): string[] =>
  all.has(path) ? [path] : [...all.keys()].filter((one) => one.startsWith(`${path}/`))

function tick(notebook: Notebook, { path, line, on }: PageEdit & { kind: 'tick' }): Revising {
  const lines = pageAt(notebook, path).text.split('\n')
  const [, lead, words] = /^([-+*>\d.)\s]*\[)[ xXхХ]\](.*)$/.exec(lines[line] ?? '') ?? refuse(messages.pageChanged)
  const text = lines.with(line, `${lead}${on ? 'x' : ' '}]${words}`).join('\n')
  return writing(
    path,
    { text },
    messages.ticked(
      words!
        .replace(/[[\]*`]/g, '')
        .trim()
        .slice(0, 200),
      on,
    ),
  )
}

function move(notebook: Notebook, from: string, typed: string): Revising {
  const to = requirePath(typed)
  const { pages } = notebook
  const moves = new Map(within(pages, from).map((old) => [old, requirePath(to + old.slice(from.length))]))
  if (moves.size === 0) refuse(messages.noPage(from))
  requireFree(
    [...pages.keys()].filter((one) => !moves.has(one)),
    [...moves.values()],
  )
  const revision: Revision = { pages: new Map([...moves.keys()].map((old) => [old, null])), pictures: new Map() }
  for (const [old, path] of moves) revision.pages.set(path, pages.get(old)!)
  const after = revised(notebook, [revision]).pages
  for (const [old, page] of pages) {
    const path = moves.get(old) ?? old
    const text = relinked(page, [old, path], [pages, after], moves)
    if (text !== page.text) revision.pages.set(path, { text })
  }
  return { revision, summary: messages.moved(from, to) }
}

/** Null if it changes nothing. */
export function revisionFor(notebook: Notebook, edit: PageEdit): Revising | null {
  const { pages, pictures } = notebook
  switch (edit.kind) {
    case 'add': {
      const path = requirePath(edit.path)
      requireFree([...pages.keys()], [path])
      return writing(path, { text: '' }, messages.added(path))
    }
    case 'write': {
      // What was typed is kept, even if its page has been undone meanwhile.
      const page = pageOf(edit.text)
      return page.text === pages.get(edit.path)?.text
        ? null
        : writing(requirePath(edit.path), page, messages.edited(edit.path))
    }
    case 'tick':
      return tick(notebook, edit)
    case 'move':
      return edit.to === edit.path ? null : move(notebook, edit.path, edit.to)
    case 'remove': {
      const gone = (all: ReadonlyMap<string, unknown>): Map<string, null> =>
        new Map(within(all, edit.path).map((one) => [one, null]))
      const revision = { pages: gone(pages), pictures: pages.has(edit.path) ? new Map<string, null>() : gone(pictures) }
      return revision.pages.size + revision.pictures.size > 0
        ? { revision, summary: messages.removed(edit.path) }
        : null
    }
  }
}

/** Pages and pictures from elsewhere. They take the places of any with their paths, in whatever case. */
export function revisionWith(notebook: Notebook, given: Notebook): Revising | null {
  let replaced = 0
  function news<Value>(
    ours: ReadonlyMap<string, Value>,
    theirs: ReadonlyMap<string, Value>,
    same: (a: Value, b: Value) => boolean,
  ): Map<string, Value | null> {
    const paths = new Map([...ours.keys()].map((path) => [fold(path), path]))
    const fresh = [...theirs]
      .map(([path, value]) => [paths.get(fold(path)) ?? path, value] as const)
      .filter(([path, value]) => !ours.has(path) || !same(ours.get(path)!, value))
    replaced += fresh.filter(([path]) => ours.has(path)).length
    return new Map(fresh)
  }
  const pages = news(notebook.pages, given.pages, (a, b) => a.text === b.text)
  const pictures = news(notebook.pictures, given.pictures, Object.is)
  if (pages.size + pictures.size === 0) return null
  return { revision: { pages, pictures }, summary: messages.imported(pages.size, pictures.size, replaced) }
}

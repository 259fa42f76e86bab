import { fold } from '../messages/suggestion'
import { findPath, nameOf, type Notebook, type Page } from './notebook'

/** `[[Name#Heading|words]]`. In a table the bar is escaped. */
export const LINK = /\[\[([^[\]|#\n\\]{0,200})(?:#([^[\]|\n\\]{0,200}))?(?:\\?\|([^[\]\n]{0,200}))?\]\]/g

const MARKDOWN_LINK = /\]\(<?([^()<>\n:#]{1,600})\.md[#)>]/g

export const withoutExtension = (name: string): string => name.replace(/\.md$/i, '')

export function decoded(address: string): string {
  try {
    return decodeURIComponent(address)
  } catch {
    return address
  }
}

const linked = new WeakMap<Page, string[]>()

function namesIn(page: Page): string[] {
  if (!linked.has(page)) {
    const wiki = Array.from(page.text.matchAll(LINK), ([, name]) => withoutExtension(name!.trim()))
    const plain = Array.from(page.text.matchAll(MARKDOWN_LINK), ([, address]) => decoded(address!))
    linked.set(page, [...new Set([...wiki, ...plain])])
  }
  return linked.get(page)!
}

/** The pages that link to a page, or to something else by any of its names. A page goes before all else of its name. */
export function linksTo({ pages }: Notebook, target: { page: string } | { names: string[] }): string[] {
  const names = new Set(('page' in target ? [nameOf(target.page)] : target.names).map(fold))
  const meant = 'page' in target ? target.page : undefined
  return [...pages]
    .filter(
      ([path, page]) =>
        path !== meant &&
        namesIn(page).some((name) => names.has(fold(nameOf(name))) && findPath(pages, name, path) === meant),
    )
    .map(([path]) => path)
    .sort()
}

/** A page's text once others have moved, with its links still leading to them. `from` and `to` are its own paths. */
export function relinked(
  page: Page,
  [from, to]: [string, string],
  [before, after]: [Notebook['pages'], Notebook['pages']],
  moves: ReadonlyMap<string, string>,
): string {
  const renamed = (name: string): string | undefined => {
    const old = findPath(before, withoutExtension(name), from)
    const path = old === undefined ? undefined : (moves.get(old) ?? old)
    if (path === undefined || findPath(after, withoutExtension(name), to) === path) return undefined
    return findPath(after, nameOf(path), to) === path ? nameOf(path) : path
  }
  if (!namesIn(page).some(renamed)) return page.text
  return page.text
    .replace(LINK, (whole, name: string) => `[[${renamed(name) ?? name}${whole.slice(2 + name.length)}`)
    .replace(MARKDOWN_LINK, (whole, address: string) => {
      const path = renamed(decoded(address))
      return path === undefined ? whole : whole.replace(address, () => encodeURI(path))
    })
}

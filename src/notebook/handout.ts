import type { CommandOf } from '../campaign/command'
import { notebookMessages as messages } from '../messages/notebook'
import { refuse } from '../messages/outcome'
import { blanked, blocksOf, parsed, passageAt, type Element, type PageNode } from './markdown'
import { findPath, nameOf, pageAt, type Notebook } from './notebook'

type Part = CommandOf<'show'>['parts'][number]

/** One that is never closed runs to the end. */
const COMMENT = /%%[^]*?(?:%%|$)|<!--[^]*?(?:-->|$)/g

/** A picture's place in the narration. A page has no such character. */
const PICTURE = '\0'

const escaped = (words: string): string => words.replace(/[\\*_[>]/g, '\\$&')

/** Writes a page's nodes as narration, which every format can carry. */
class Narrator {
  readonly pictures: Part[] = []

  constructor(
    private readonly notebook: Notebook,
    private readonly path: string,
  ) {}

  private all(nodes: PageNode[], between = ''): string {
    return nodes
      .map((node) => this.of(node))
      .filter((words) => between === '' || words.trim() !== '')
      .join(between)
  }

  private styled({ children }: Element, tag: string): string {
    return this.all(children).replace(/[^\0\n]*[^\0\s][^\0\n]*/g, (words) => `[${tag}]${words}[/${tag}]`)
  }

  private list({ children, start }: Element): string {
    const items = (children as Element[]).map((item, place) => {
      const words = item.clue?.ticked === false ? '' : this.all(item.children, '\n')
      return words.trim() && `${start === undefined ? '•' : `${start + place}.`} ${words}`
    })
    return items.filter(Boolean).join('\n')
  }

  of(node: PageNode): string {
    switch (node.tag) {
      case 'text':
      case 'code':
      case 'pre':
        return escaped(node.text)
      case 'link':
        return escaped(node.text === node.name ? nameOf(node.name) : node.text)
      case 'button':
        return ''
      case 'web':
        return /^https?:\/\/[^\s\]]+$/.test(node.address)
          ? `[url=${node.address}]${this.all(node.children)}[/url]`
          : this.all(node.children)
      case 'picture': {
        const picture = this.notebook.pictures.get(findPath(this.notebook.pictures, node.name, this.path) ?? '')
        // A file's name may give something away, so only words that were written for it are its caption.
        return picture && this.pictures.push({ text: node.text, picture }) ? PICTURE : ''
      }
      case 'br':
        return '\n'
      case 'hr':
        return '⁂'
      case 'em':
        return this.styled(node, 'i')
      case 'ul':
      case 'ol':
        return this.list(node)
      case 'blockquote':
        return node.secret
          ? ''
          : this.all(node.children, '\n').replace(/[^\0]*[^\0\s][^\0]*/g, (words) => `[quote]${words.trim()}[/quote]`)
      case 'table':
      case 'thead':
      case 'tbody':
        return this.all(node.children, '\n')
      case 'tr':
        return this.all(node.children, ' | ')
      default:
        return /^(?:h\d|strong|th)$/.test(node.tag) ? this.styled(node, 'b') : this.all(node.children)
    }
  }
}

/** A page for the players, or with `place` the passage that begins there. The page's name is the GM's, and is not told. */
export function handoutOf(notebook: Notebook, path: string, place: number | null): CommandOf<'show'> {
  const page = pageAt(notebook, path)
  const blocks = blocksOf(page)
  const passage = place === null ? blocks : blocks[place] ? passageAt(blocks, place) : refuse(messages.pageChanged)
  const lines = page.text.replace(COMMENT, blanked).split('\n')
  const text = lines.slice(passage[0]?.from ?? 0, passage.at(-1)?.to ?? 0).join('\n')
  // A comment on a line of its own would cut a secret callout in two.
  const secret = new Set(
    passage.flatMap(({ node, from, to }) =>
      'secret' in node ? Array.from({ length: to - from }, (_, at) => from + at) : [],
    ),
  )
  const open = text.split('\n').map((line, at) => (secret.has(at + (passage[0]?.from ?? 0)) ? '' : line))
  const narrator = new Narrator(notebook, path)
  const told = parsed(open.join('\n')).map(({ node }) => narrator.of(node).trim())
  const parts = told
    .filter(Boolean)
    .join('\n\n')
    .split(PICTURE)
    .flatMap((words, at): Part[] => [
      ...(words.trim() ? [{ text: words.trim() }] : []),
      ...narrator.pictures.slice(at, at + 1),
    ])
  return parts.length > 0 ? { kind: 'show', title: nameOf(path), parts } : refuse(messages.nothingToShow)
}

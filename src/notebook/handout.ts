import type { CommandOf } from '../campaign/command'
import { notebookMessages as messages } from '../messages/notebook'
import { refuse } from '../messages/outcome'
import { blocksOf, isForGm, passageAt, type Element, type PageNode } from './markdown'
import { findPath, nameOf, pageAt, type Notebook } from './notebook'

type Part = CommandOf<'show'>['parts'][number]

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
      const words = isForGm(item) ? '' : this.all(item.children, '\n')
      return words.trim() && `${start === undefined ? '•' : `${start + place}.`} ${words}`
    })
    return items.filter(Boolean).join('\n')
  }

  of(node: PageNode): string {
    if (isForGm(node)) return ''
    switch (node.tag) {
      case 'link':
      case 'button':
      case 'comment':
      case 'text':
      case 'code':
      case 'pre':
        return escaped(node.text)
      case 'web':
        return /^https?:\/\/[^\s\]]+$/.test(node.address)
          ? `[url=${node.address}]${this.all(node.children)}[/url]`
          : this.all(node.children)
      case 'picture': {
        const picture = this.notebook.pictures.get(findPath(this.notebook.pictures, node.name, this.path) ?? '')
        // Its name and its description may give something away.
        return picture && this.pictures.push({ text: '', picture }) ? PICTURE : ''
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
        return this.all(node.children, '\n').replace(
          /[^\0]*[^\0\s][^\0]*/g,
          (words) => `[quote]${words.trim()}[/quote]`,
        )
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
  const blocks = blocksOf(pageAt(notebook, path))
  const passage = place === null ? blocks : blocks[place] ? passageAt(blocks, place) : refuse(messages.pageChanged)
  const narrator = new Narrator(notebook, path)
  const told = passage.map(({ node }) => narrator.of(node).trim())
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

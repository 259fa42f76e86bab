import { asHtml, htmlPage } from '../../export/html'
import type { Language } from '../../messages/text'
import { markdownNodes, textOf, type PageNode } from '../../notebook/markdown'
import { markdownOf, type Book } from '../../views/book/book'

export const BOOK_FORMATS = ['html', 'pdf', 'md'] as const
export type BookFormat = (typeof BOOK_FORMATS)[number]

const STYLE = `
p, ul, ol, table, blockquote, pre { margin-top: 0.6em; }
p { white-space: normal; }
td:first-child { font-weight: 600; }
thead:not(:has(th:not(:empty))) { display: none; }
thead:not(:has(th:not(:empty))) + tbody td { width: 33%; border: none; font-weight: 400; }
`

/** A page's pictures and links lead nowhere, so only their words are kept. */
function toHtml(node: PageNode): string {
  if (node.tag === 'code' || node.tag === 'pre') return `<${node.tag}>${asHtml(node.text)}</${node.tag}>`
  if (!('children' in node)) return asHtml(node.text)
  if (node.tag === 'br' || node.tag === 'hr') return node.tag === 'br' ? '\n' : '<hr>'
  const inside = node.children.map(toHtml).join('')
  return node.tag === 'web'
    ? inside
    : `<${node.tag}${node.start ? ` start="${node.start}"` : ''}>${inside}</${node.tag}>`
}

/** For a PDF, the page to print. */
export function bookIn(format: BookFormat, book: Book, language: Language): string {
  const markdown = markdownOf(book)
  if (format === 'md') return markdown
  const blocks = markdownNodes(markdown)
  // A long book is printed in parts, which are cut between these.
  const body = blocks.map((node) => (node.tag === 'h2' ? '</div>\n<div>' : '') + toHtml(node)).join('\n')
  return htmlPage({ title: textOf(blocks[0]!), language, body: `<main>\n<div>${body}</div>\n</main>`, style: STYLE })
}

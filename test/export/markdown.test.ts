import fc from 'fast-check'
import MarkdownIt from 'markdown-it'
import { describe, expect, it } from 'vitest'
import { toMarkdown } from '../../src/export/markdown'
import { toText } from '../../src/export/text'
import type { Line } from '../../src/knowledge/told'
import { bareReport } from '../../src/views/told/report'
import { runs } from '../runs'

const titled = (title: string, entries: Line[][]) => ({
  ...bareReport(
    entries.map((lines) => ({ readership: 'all', lines })),
    'en',
  ),
  title,
})

const parser = new MarkdownIt({ html: true, linkify: true })
const squeezed = (words: string): string => words.replace(/[\s\p{Cc}]+/gu, ' ').trim()

/** The tags that a reader's Markdown makes, and the words between them. */
function readBack(markdown: string): { tags: string[]; words: string[] } {
  const tokens = parser.parse(markdown, {})
  const all = tokens.flatMap((token) => token.children ?? [token])
  return {
    tags: all
      .filter(({ type, nesting }) => nesting >= 0 && !['text', 'hardbreak'].includes(type))
      .map(({ tag }) => tag),
    words: tokens.flatMap(({ children }) =>
      children ? squeezed(children.map(({ type, content }) => (type === 'hardbreak' ? ' ' : content)).join('')) : [],
    ),
  }
}

const everywhere = (text: string): Line[][] => [
  [{ kind: 'heading', scale: 'round', text }],
  [
    { kind: 'action', text },
    { kind: 'say', text },
    { kind: 'change', text },
  ],
  [{ kind: 'say', text }],
]

function expectText(text: string): void {
  expect(readBack(toMarkdown(titled(text, everywhere(text))))).toEqual({
    tags: ['h1', 'h3', 'p', 'strong', 'ul', 'li', 'p', 'li', 'p', 'p'],
    words: Array(6).fill(squeezed(text)),
  })
}

describe('Markdown', () => {
  // prettier-ignore
  it.each([
    'Пётр: 2d6*2 [3 4] = 14', '*a* _b_ ~~c~~ `d`', '<img src=x>', '[a](b) ![a](b)', '# a #', '> a', '- a', '+ a', '1. a', '1) a',
    'a\n===', 'a\n---', '    a', 'a | b\n:-|:-\nc | d', '```\na', '&amp; &#42;', 'a\\', 'a\n\n\nb', 'https://example.com',
    'www.example.com', 'me@example.com', '[a]: b',
  ])('keeps %j as text', expectText)

  it('keeps any text as text', () => {
    const unit = fc.constantFrom(...'aя1 \n\r\t\u00a0\u2028\u0007\\`*_{}[]()<>#+-=.!|~&:;"$@/')
    const texts = fc.string({ unit, maxLength: 10 }).filter((text) => squeezed(text) !== '')
    fc.assert(fc.property(texts, expectText), { seed: 1, numRuns: runs(400, 2000) })
  })
})

describe('plain text', () => {
  it('indents an action’s lines, and lets no control character reach a terminal', () => {
    const lines: Line[] = [
      { kind: 'action', text: 'Anna\u001b[2J' },
      { kind: 'say', text: 'one\r\ntwo' },
    ]
    expect(toText(titled('Log', [lines]))).toBe('Log\n\nAnna [2J\n  one\n    two\n')
  })
})

import MarkdownIt, { type StateInline, type Token } from 'markdown-it'
import type { ProseLine, TextRun } from './told'

/** A link must fit in one message on any site, twice over. */
const LONGEST_LINK = 700

const TAG = /\[(?:\/(b|i|quote|url)|(b|i|quote|url)(?:=([^\]\n]{1,700}))?)\]/iy

/** BBCode's tags, as one more inline rule of Markdown, so that the two can be mixed. */
function readTag(state: StateInline, silent: boolean): boolean {
  TAG.lastIndex = state.pos
  const [whole, closed, opened, value] = TAG.exec(state.src) ?? []
  if (whole === undefined || TAG.lastIndex > state.posMax) return false
  if (!silent)
    Object.assign(state.push(closed ? 'tag_close' : 'tag_open', (closed ?? opened!).toLowerCase(), 0), {
      content: whole,
      info: value?.replace(/^"(.*)"$/, '$1') ?? '',
    })
  state.pos += whole.length
  return true
}

/** The star of `2d6*2` starts no italics. */
function readTimes(state: StateInline, silent: boolean): boolean {
  if (!/^\d\*\d$/.test(state.src.slice(Math.max(0, state.pos - 1), state.pos + 2))) return false
  if (!silent) state.pending += '*'
  state.pos++
  return true
}

function addressOf(typed: string): string | null {
  const address = parser.normalizeLink(typed).replace(/['()*]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`)
  return /^https?:\/\/[^/\s[\]][^\s[\]]*$/i.test(address) && address.length <= LONGEST_LINK ? address : null
}

const parser = new MarkdownIt('zero').enable(['escape', 'emphasis', 'link'])
parser.inline.ruler.before('emphasis', 'tag', readTag)
parser.inline.ruler.before('emphasis', 'times', readTimes)
parser.validateLink = (address) => addressOf(address) !== null
parser.linkify.set({ fuzzyLink: false, fuzzyEmail: false })

/** A tag that has no pair, or leads anywhere but to a web page, is text. */
function pairTags(tokens: Token[]): void {
  const open = new Map<string, number[]>(['b', 'i', 'quote', 'url'].map((tag) => [tag, []]))
  const paired = new Set<Token>()
  for (const [place, token] of tokens.entries()) {
    if (token.type === 'tag_open') open.get(token.tag)!.push(place)
    const start = token.type === 'tag_close' ? open.get(token.tag)!.pop() : undefined
    if (start === undefined) continue
    const first = tokens[start]!
    if (token.tag === 'url') {
      const address = addressOf(first.info || (place === start + 2 ? tokens[start + 1]!.content.trim() : ''))
      if (address === null) continue
      first.attrSet('href', address)
    }
    paired.add(first).add(token)
  }
  for (const token of tokens) if (token.type.startsWith('tag_') && !paired.has(token)) token.type = 'text'
}

function withBareLinks(run: TextRun): TextRun[] {
  if (run.link) return [run]
  const runs: TextRun[] = []
  let from = 0
  for (const { index, lastIndex, raw } of parser.linkify.match(run.text) ?? []) {
    const link = addressOf(raw)
    if (link === null) continue
    runs.push({ ...run, text: run.text.slice(from, index) }, { ...run, text: raw, link })
    from = lastIndex
  }
  return [...runs, { ...run, text: run.text.slice(from) }].filter(({ text }) => text !== '')
}

const STYLES: Record<string, 'b' | 'i' | 'url' | 'quote'> = { strong: 'b', em: 'i', a: 'url' }

function linesOf(tokens: Token[]): ProseLine[] {
  const lines: ProseLine[] = [{ runs: [], quoted: false }]
  const depth: Record<string, number> = { b: 0, i: 0, url: 0, quote: 0 }
  let link = ''
  /** A quotation has lines of its own, so the break beside its tag makes no empty one. */
  let atEdge = false
  const newLine = (): unknown => lines.push({ runs: [], quoted: depth['quote']! > 0 })
  function write(words: string): void {
    for (const [index, text] of words.split('\n').entries()) {
      if (index > 0 && !atEdge) newLine()
      if (index > 0) atEdge = false
      if (text === '' || (atEdge && text.trim() === '')) continue
      atEdge = false
      const style = { ...(depth['b'] && { bold: true }), ...(depth['i'] && { italic: true }) } as Omit<TextRun, 'text'>
      lines.at(-1)!.runs.push(...withBareLinks({ text, ...style, ...(depth['url'] && { link }) }))
    }
  }
  for (const token of tokens) {
    if (token.type.startsWith('text')) {
      write(token.content)
      continue
    }
    const style = STYLES[token.tag] ?? token.tag
    const opens = token.type.endsWith('_open')
    depth[style]! += opens ? 1 : -1
    if (style === 'url' && opens) link = addressOf(`${token.attrGet('href')}`)!
    if (style !== 'quote') continue
    if (lines.at(-1)!.runs.length === 0) lines.pop()
    newLine()
    atEdge = true
    if (opens && token.info) lines.splice(-1, 0, { runs: [{ text: `${token.info}:`, italic: true }], quoted: true })
  }
  return lines.slice(0, lines.findLastIndex(({ runs }) => runs.length > 0) + 1)
}

/** Bold, italics, quotations and links, typed as Markdown or as BBCode. Null if the words have none. */
export function readNarration(typed: string): ProseLine[] | null {
  if (!/[*_[>]|:\/\//.test(typed)) return null
  const source = typed.replace(
    /^>(?: .*|\p{L}.*|)(?:\n>.*)*$/gmu,
    (lines) => `[quote]${lines.replace(/^> ?/gm, '')}[/quote]`,
  )
  const tokens = parser.parseInline(source, {})[0]?.children ?? []
  pairTags(tokens)
  const lines = linesOf(tokens)
  const isMarked = lines.some(({ runs, quoted }) => quoted || runs.some((run) => run.bold ?? run.italic ?? run.link))
  return isMarked || (lines.length > 0 && /\\[*_[>]/.test(typed)) ? lines : null
}

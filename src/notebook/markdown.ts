import MarkdownIt, { type StateInline, type Token } from 'markdown-it'
import { aroundComments, uncommented, withoutComments, type Uncommented } from './comments'
import { decoded, LINK, withoutExtension } from './links'
import { nameOf, type Page } from './notebook'

// prettier-ignore
const TAGS = ['p', 'h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'ul', 'ol', 'li', 'blockquote', 'table', 'thead', 'tbody', 'tr', 'th',
  'td', 'strong', 'em', 's', 'hr', 'br', 'span'] as const

export interface Element {
  tag: (typeof TAGS)[number]
  children: PageNode[]
  /** Of a numbered list. */
  start?: number
  /** Of a clue: whether it is ticked off, and the line that it is on. */
  clue?: { ticked: boolean; line: number }
  /** Of a quotation or a paragraph that is for the GM alone. */
  secret?: true
}

/** A page is drawn from these alone, so nothing in it can run, or load from elsewhere. */
export type PageNode =
  | Element
  | { tag: 'text' | 'code' | 'pre'; text: string }
  | { tag: 'web'; address: string; children: PageNode[] }
  | { tag: 'link'; name: string; heading: string; text: string }
  | { tag: 'picture'; name: string; text: string }
  /** `text` is a line for the command line. */
  | { tag: 'button'; text: string }
  /** Its words are kept apart from the page's text. */
  | { tag: 'comment'; text: ''; words: string }

/** A paragraph, a list or the like, and the line that it is `from`. */
export interface Block {
  from: number
  node: PageNode
}

export const PICTURE_NAME = /\.(?:png|jpe?g|gif|webp)$/i
const ON_THE_WEB = /^(?:[a-z][a-z\d+.-]*:|\/\/)/i
const DICE = /^(?:dice: ?)?(\d{0,4}[dдк]\d{1,5}(?:[-+*][\ddдк]{1,9}){0,4})$/i
const CLUE = /^\[([ xXхХ])\](?: |$)/
const SECRET = /\[!(?:secret|gm|dm|spoiler|тайна|секрет|мастер|мастеру)\]/iu
const FRONT_MATTER = /^\s*---[ \t]*\n(?:[\p{L}\d_ -]+:.*\n)(?:.*\n){0,200}?---[ \t]*(?:\n|$)/u

const AT_LINK = new RegExp(`(!?)${LINK.source}`, 'y')

function readLink(state: StateInline, silent: boolean): boolean {
  AT_LINK.lastIndex = state.pos
  const [whole, ...parts] = AT_LINK.exec(state.src) ?? []
  if (whole === undefined || AT_LINK.lastIndex > state.posMax) return false
  const [embeds, name = '', heading = '', words] = parts.map((part) => part && withoutComments(part).trim())
  const title = [nameOf(name), heading.replace(/^\^.*/, '')].filter(Boolean).join(' › ')
  // After the bar of a picture may stand its size.
  const node: PageNode =
    embeds && PICTURE_NAME.test(name)
      ? { tag: 'picture', name, text: /^[\dx ]*$/.test(words ?? '') ? '' : words! }
      : { tag: 'link', name: withoutExtension(name), heading, text: words ?? title }
  if (!silent) state.push('node', '', 0).meta = node
  state.pos += whole.length
  return true
}

let built: InstanceType<typeof MarkdownIt> | undefined

function parser(): InstanceType<typeof MarkdownIt> {
  if (built) return built
  built = new MarkdownIt({ html: false, maxNesting: 20 })
  built.inline.ruler.before('link', 'wiki', readLink)
  return built
}

export const textOf = (node: PageNode): string =>
  node.tag === 'br' ? '\n' : 'text' in node ? node.text : node.children.map(textOf).join('')

export const diceOfButton = (node: PageNode): string | undefined =>
  node.tag === 'button' ? DICE.exec(node.text)?.[1] : undefined

function codeNode(text: string): PageNode {
  const line = /^>\s*(\S.*)$/.exec(text)?.[1] ?? DICE.exec(text)?.[1]
  return line ? { tag: 'button', text: line } : { tag: 'code', text }
}

function linkNode(address: string, children: PageNode[]): PageNode {
  if (ON_THE_WEB.test(address)) return { tag: 'web', address, children }
  const [name = '', heading = ''] = decoded(address).split('#')
  return { tag: 'link', name: withoutExtension(name), heading, text: children.map(textOf).join('') }
}

/** Obsidian's highlights stand out, and its ids of passages are dropped. */
const wordsOf = (words: string): PageNode[] =>
  words
    .replace(/ \^[a-z\d-]+$/i, '')
    .split(/==([^=\s][^=]*)==/)
    .flatMap((text, place): PageNode[] => {
      const plain: PageNode[] = text ? [{ tag: 'text', text }] : []
      return place % 2 ? [{ tag: 'strong', children: plain }] : plain
    })

function leafOf(token: Token, page: Uncommented): PageNode[] {
  const { type } = token
  if (type === 'inline') return nodesOf(token.children ?? [], page).map(({ node }) => node)
  const pieces = aroundComments(token.content)
  const comment = (number: number): PageNode => ({ tag: 'comment', text: '', words: page.comments[number] ?? '' })
  if (type === 'text') return pieces.flatMap((piece) => (typeof piece === 'number' ? comment(piece) : wordsOf(piece)))
  const comments = pieces.filter((piece) => typeof piece === 'number').map(comment)
  return [otherLeafOf(token, withoutComments(token.content)), ...comments]
}

function otherLeafOf(token: Token, content: string): PageNode {
  const { type } = token
  if (type === 'node') return token.meta as PageNode
  if (type === 'code_inline') return codeNode(content)
  if (type === 'fence' || type === 'code_block') return { tag: 'pre', text: content }
  if (type === 'hr' || type.endsWith('break')) return { tag: type === 'hr' ? 'hr' : 'br', children: [] }
  if (type !== 'image') return { tag: 'text', text: content }
  const address = `${token.attrGet('src')}`
  if (!ON_THE_WEB.test(address)) return { tag: 'picture', name: decoded(address), text: content }
  const text = content || address.slice(0, 60)
  return { tag: 'web', address: address.slice(0, 700), children: [{ tag: 'text', text }] }
}

/** Takes a mark off the first words of a list's item or of a quotation. */
function takeMark(children: PageNode[], mark: RegExp): string | undefined {
  const first = children[0] && 'children' in children[0] ? children[0].children[0] : undefined
  const found = first?.tag === 'text' ? mark.exec(first.text) : null
  if (found && first?.tag === 'text') first.text = first.text.slice(found[0].length)
  return found?.[1]
}

function elementOf(open: Token, children: PageNode[], { lines }: Uncommented): PageNode {
  if (open.tag === 'a') return linkNode(`${open.attrGet('href')}`, children)
  const element: Element = { tag: open.hidden ? 'span' : (TAGS.find((tag) => tag === open.tag) ?? 'span'), children }
  if (open.tag === 'ol') element.start = Number(open.attrGet('start') ?? 1)
  const tick = open.tag === 'li' ? takeMark(children, CLUE) : undefined
  if (tick) element.clue = { ticked: tick !== ' ', line: lines[open.map![0]]! }
  // The mark holds wherever it stands, so a slip hides too much and never too little.
  const isMarked = (node: PageNode): boolean =>
    node.tag === 'text'
      ? SECRET.test(node.text)
      : node.tag !== 'blockquote' && 'children' in node && node.children.some(isMarked)
  if (['blockquote', 'p'].includes(open.tag) && children.some(isMarked)) element.secret = true
  if (open.tag === 'blockquote') takeMark(children, /^\[!([\p{L}-]+)\][-+]? ?/u)
  return element
}

function nodesOf(tokens: Token[], page: Uncommented): Block[] {
  const top: Block[] = []
  const open: { token: Token; children: PageNode[] }[] = []
  const add = ({ map }: Token, node: PageNode): unknown =>
    open.at(-1)?.children.push(node) ?? top.push({ from: page.lines[map?.[0] ?? 0]!, node })
  for (const token of tokens) {
    if (token.nesting === 1) open.push({ token, children: [] })
    else if (token.nesting === 0) for (const node of leafOf(token, page)) add(token, node)
    else {
      const closed = open.pop()!
      add(closed.token, elementOf(closed.token, closed.children, page))
    }
  }
  return top
}

export function parsed(text: string): Block[] {
  // Text pasted from the web has unbreakable spaces after its marks. The lines keep their numbers.
  const page = uncommented(text.replaceAll('\u00A0', ' ').replace(FRONT_MATTER, (lines) => lines.replace(/[^\n]/g, '')))
  return nodesOf(parser().parse(page.text, {}), page)
}

/** No handout and no rolled row has this. */
export const isForGm = (node: PageNode): boolean =>
  'children' in node
    ? node.tag !== 'web' && (node.secret === true || node.clue?.ticked === false)
    : node.tag === 'comment' || (node.tag === 'button' && !diceOfButton(node))

const known = new WeakMap<Page, Block[]>()

export function blocksOf(page: Page): Block[] {
  if (!known.has(page)) known.set(page, parsed(page.text))
  return known.get(page)!
}

export const levelOf = ({ node }: Block): number | null => (/^h\d$/.test(node.tag) ? Number(node.tag[1]) : null)

/** A block alone; or a heading with all that stands under it. */
export function passageAt(blocks: Block[], place: number): Block[] {
  const level = levelOf(blocks[place]!)
  const end = blocks.findIndex((block, at) => at > place && (level === null || (levelOf(block) ?? 7) <= level))
  return blocks.slice(place, end < 0 ? undefined : end)
}

export function* descendants(node: PageNode): Generator<PageNode> {
  yield node
  if ('children' in node) for (const child of node.children) yield* descendants(child)
}

export const markdownNodes = (markdown: string): PageNode[] => parsed(markdown).map(({ node }) => node)

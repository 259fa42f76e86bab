import { fold } from '../../messages/suggestion'

/** A line of a stat block without its markup. */
export interface TextLine {
  /** From 1. */
  number: number
  text: string
  /** Where it starts in the whole. */
  start: number
  isHeading: boolean
  /** An empty line stands above it. */
  isApart: boolean
  /** How much of its start is in bold, with the sign that follows. */
  bold: number
  /** The places of its first token, and of the next line's. */
  from: number
  to: number
}

/** Signs are no tokens, so it does not matter how a text is punctuated or wrapped. */
export interface Token {
  kind: 'word' | 'number' | 'dice'
  /** In lower case; a number's or some dice's without spaces. */
  word: string
  start: number
  end: number
  line: TextLine
  isCapital: boolean
  /** A full stop follows. */
  dot: boolean
  /** A sentence ends with it, or a line that is not merely wrapped. */
  stops: boolean
}

export interface BlockText {
  whole: string
  lines: TextLine[]
  tokens: Token[]
}

const DICE = String.raw`(?:\d{1,4}|(?<!\p{L}))[dдк]\d{1,5}(?![\p{L}\d])`
const TOKEN = new RegExp(
  String.raw`(?<dice>${DICE}(?:\s{0,3}[-+]\s{0,3}(?:${DICE}|\d{1,6}(?![\ddдк])))*)` +
    // A fraction or a decimal is no whole number, and must not be read as one.
    String.raw`|\d+(?:[.,/]\d+)+|(?<number>(?:(?<![\p{L}\d])-|\+ ?)?\d+)|(?:\p{L}(?!${DICE}))*\p{L}(?:-\n\p{Ll}+)?`,
  'giu',
)
const BOLD = /^(?:\*\*[*_]?|_\*\*|__[*_]?|\*__)([^*_]{1,120})[*_]{2,3}([.:]?)/
/** A line that is shorter was not wrapped for want of room. */
const WRAPPED = 28

function lineOf(written: string): Pick<TextLine, 'text' | 'isHeading' | 'bold'> {
  const bare = written.replace(/^[\s>]*(?:[-*•▪●] (?!\d))?\s*/, '')
  const [, title, sign = ''] = BOLD.exec(bare) ?? []
  const text = bare
    .replace(/^#+|<\/?[a-z][^<>]{0,200}>/gi, ' ')
    .replace(/\[([^[\]]{0,200})\]\([^()\s]{0,500}\)/g, '$1')
    .replace(/[*_\\`]|^\{\{.*|^[-:|= }]+$/g, '')
    .replace(/[\s|]+/g, ' ')
    .trim()
  return { text, isHeading: bare.startsWith('#'), bold: title ? title.trim().length + sign.length : 0 }
}

export function blockText(source: string): BlockText {
  const plain = source
    .replace(/\p{Cc}\[[\d;]*m/gu, '')
    .normalize('NFC')
    // A PDF gives ligatures and full-width signs.
    .replace(/[\uFB00-\uFB06\uFF01-\uFF5E]/g, (sign) => sign.normalize('NFKC'))
    .replace(/\u00AD\r?\n/g, '-\n')
    .replace(/(?!\s|(?<!\p{L})\u200D)[\p{Cf}\p{Cc}]|\uFEFF/gu, '')
    .replace(/[‐‑]|[−–—‒](?=\d)|(?<=\d\s?)[−–—‒](?=\s?\d)/g, '-')
  let length = 0
  const lines = plain.split(/\r\n|[\r\n\f\u2028\u2029]/).flatMap((written, index, all): TextLine[] => {
    const line = {
      ...lineOf(written),
      isApart: all[index - 1]?.trim() === '',
      number: index + 1,
      start: length,
      from: 0,
      to: 0,
    }
    if (line.text === '') return []
    length += line.text.length + 1
    return [line]
  })
  const whole = lines.map(({ text }) => text).join('\n')
  const tokens: Token[] = []
  const folded = new Map<string, string>()
  let place = 0
  for (const { 0: image, index: start, groups } of whole.matchAll(TOKEN)) {
    for (; (lines[place + 1]?.start ?? Infinity) <= start; place++)
      lines[place]!.to = lines[place + 1]!.from = tokens.length
    const kind = groups!['dice'] ? 'dice' : groups!['number'] ? 'number' : 'word'
    const word =
      kind === 'word'
        ? (folded.get(image) ?? folded.set(image, fold(image.replace('-\n', ''))).get(image)!)
        : image.replace(/\s/g, '').replace(/[Dдк]/gi, 'd')
    const end = start + image.length
    tokens.push({
      kind,
      word,
      start,
      end,
      line: lines[place]!,
      isCapital: /^\p{Lu}/u.test(image),
      dot: false,
      stops: false,
    })
  }
  for (const line of lines.slice(place))
    Object.assign(line, { to: tokens.length }, line !== lines[place] && { from: tokens.length })
  tokens.forEach((token, index) => {
    const next = tokens[index + 1]
    const gap = whole.slice(token.end, next?.start)
    if (gap === ' ') return
    const goesOn = next?.kind === 'word' && !next.isCapital
    token.dot = /[.!?](?!,)/.test(gap)
    const isWrapped = /[,;]\s*$/.test(gap) || (token.line.text.length >= WRAPPED && (goesOn || next?.kind !== 'word'))
    token.stops = !next || (token.dot && !goesOn) || (gap.includes('\n') && !isWrapped)
  })
  return { whole, lines: lines.filter(({ from, to }) => from < to), tokens }
}

/** Some tokens as they are written, with the signs that close them, on one line. */
export function wordsBetween({ whole, tokens }: BlockText, from: number, to: number): string {
  const { line, start } = tokens[from]!
  const { end, line: last } = tokens[to - 1]!
  const rest = whole.slice(end, last.start + last.text.length)
  const closing = last.to === to ? rest : /^[^\s\p{L}\d]*/u.exec(rest.slice(0, 8))![0]
  return (whole.slice(line.from === from ? line.start : start, end) + closing)
    .replace(/-\n(?=\p{Ll})/gu, '')
    .replaceAll('\n', ' ')
}

import { attempt, refuse, refused, type Outcome } from '../../messages/outcome'
import { postedLineMessages as messages } from '../../messages/posted-line'
import { DIE, STEP_LINK } from './posted-grammar'
import { LINE_NUMBER, NUMBERED, readRollOf, type RollOfLine } from './posted-roll'
import { plainLine } from './posted-text'

/** A roll as a forum prints it, `1) 2D6: (2 + 6) = 8 # a note`, checked against itself. */
export interface PostedLine extends RollOfLine {
  /** The line without markup. It reads back as the same roll. */
  line: string
  /** It stood in a part of its post that only the GM could read. */
  private?: true
}

/** A line of a post that is, or looks like, a roll. `number` is its place in the post, from 1. */
export interface LineOfPost {
  number: number
  text: string
  roll: Outcome<PostedLine>
}

/** How many lines one roll may take: its dice, its working and its total. */
const MOST_LINES = 3
/** Of one post, the lines that look like rolls. */
const MOST_ROLLS = 1000

const pattern = (source: string): RegExp => new RegExp(source, 'iu')

const NAMES_DICE = pattern(DIE)
/** A field of one line joins the lines that are pasted into it. */
const NEXT_ROLL = pattern(String.raw` (?=${LINE_NUMBER.replace('(', '(?:')}-?${DIE}[\w !<>=\\+-]{0,60}:)`)
const LIKE_A_SUM = /\d\)? ?= ?-?\d/
const FORUM_CODE = /\[(?:dice|roll)\d{0,3}[=\]]/i
const FACES_ALONE = pattern(String.raw`(?:roll(?:s|ed)?|бросок|выпало):? ?[([]\d|🎲.{0,60}\d`)
const LINKED = pattern(String.raw`^(?:(?:${STEP_LINK}) ?){1,3}[-([]{0,3}\d`)
const ENDS_IN_FACES = /: ?[([]\d+[)\]]$/
const SOMEBODY_WROTE = pattern(
  String.raw`^.{0,60}(?:писала?|писал\(а\)|сказал\(а\)|wrote|said):$|^(?:цитата|quote)(?::.{0,60})?$`,
)
const ONLY_FIGURES = /^(?=.{0,3}\d)[-+*=\d ,()[\]]+$/

function readLine(line: string): PostedLine {
  if (FORUM_CODE.test(line) && !NAMES_DICE.test(line)) refuse(messages.forumCode)
  return { line, ...readRollOf(line) }
}

/** Whether somebody gave a forum's line, as opposed to bare numbers. */
export const isPostedLine = (typed: string): boolean => NAMES_DICE.test(plainLine(typed)) || /[=:#]/.test(typed)

export const readPostedLine = (line: string): Outcome<PostedLine> => attempt(() => readLine(plainLine(line)))

export const isNumbered = (line: string): boolean => NUMBERED.test(line)

const looksLikeRoll = (line: string): boolean =>
  [NAMES_DICE, FORUM_CODE, FACES_ALONE].some((sign) => sign.test(line)) || (isNumbered(line) && LIKE_A_SUM.test(line))

interface Piece {
  number: number
  text: string
  quoted: boolean
  hidden: boolean
}

/** The lines of a post that are not empty, without markup, each with the blocks that it stands in. */
function piecesOf(post: string): Piece[] {
  const open = { quote: 0, private: 0 }
  const isWithin = (tag: keyof typeof open, typed: string): boolean => {
    const [opened, closed] = [`\\[${tag}\\b`, `\\[/${tag}\\]`].map(
      (sign) => typed.match(new RegExp(sign, 'gi'))?.length,
    )
    const depth = open[tag] + (opened ?? 0)
    open[tag] = Math.max(0, depth - (closed ?? 0))
    return depth > 0
  }
  const pieces = post.split(/\r\n|[\r\n\u2028\u2029]/).flatMap((typed, index) => {
    const blocks = { quoted: isWithin('quote', typed) || /^\s*>/.test(typed), hidden: isWithin('private', typed) }
    const texts = plainLine(typed).split(NEXT_ROLL).filter(Boolean)
    return texts.map((text) => ({ number: index + 1, text, ...blocks }))
  })
  // A quotation that is copied from a page has lost its tags. It runs until the story goes on, or the numbers start again.
  let last: number | null = null
  for (const piece of pieces) {
    const ordinal = Number(NUMBERED.exec(piece.text)?.[1] ?? Infinity)
    const goesOn: boolean = last !== null && last < ordinal && looksLikeRoll(piece.text)
    piece.quoted ||= goesOn
    last = !piece.quoted && SOMEBODY_WROTE.test(piece.text) ? 0 : goesOn ? ordinal : null
  }
  return pieces
}

/** A line alone, then with each of the next that may carry its roll on. */
function joinings({ text }: Piece, following: Piece[]): string[] {
  const texts = [text]
  for (const next of following) {
    const linked = LINKED.test(next.text)
    if (next.quoted || NAMES_DICE.test(next.text) || !(linked || ONLY_FIGURES.test(next.text))) break
    texts.push(`${texts.at(-1)!}${linked ? ' ' : ': '}${next.text}`)
  }
  return texts
}

/** The most lines that read as one roll. A line that is whole alone takes the next only if that changes its total. */
function longestRoll(texts: string[]): { text: string; roll: Outcome<PostedLine> } {
  const readings = texts.map((text) => ({ text, roll: attempt(() => readLine(text)) }))
  const alone = readings[0]!
  const total = alone.roll.ok && !ENDS_IN_FACES.test(alone.text) ? alone.roll.value.total : null
  const longer = readings.slice(1).findLast(({ roll }) => roll.ok && roll.value.total !== total)
  return longer ?? (total === null ? readings.at(-1)! : alone)
}

/**
 * Every line of a post that looks like a roll: read, or with the reason why not. The story is left out. A gap in the
 * numbers of the rolls is given as a line that was not read.
 */
export function readPost(post: string): LineOfPost[] {
  const pieces = piecesOf(post)
  const lines: LineOfPost[] = []
  let previous = Infinity
  for (let place = 0; place < pieces.length; place++) {
    const piece = pieces[place]!
    const { number, quoted, hidden } = piece
    const isRoll = looksLikeRoll(piece.text)
    if (isRoll && lines.length >= MOST_ROLLS)
      return [...lines, { number, text: piece.text, roll: refused(messages.manyRolls(MOST_ROLLS)) }]
    const ordinal = quoted ? NaN : Number(NUMBERED.exec(piece.text)?.[1])
    if (isRoll && ordinal > previous + 1)
      lines.push({ number, text: `${previous}) … ${ordinal})`, roll: refused(messages.folded(previous, ordinal)) })
    if (ordinal >= 0) previous = isRoll || previous < Infinity ? ordinal : previous
    if (isRoll && quoted) lines.push({ number, text: piece.text, roll: refused(messages.quoted) })
    if (!isRoll || quoted) continue
    const texts = joinings(piece, pieces.slice(place + 1, place + MOST_LINES))
    const { text, roll } = longestRoll(texts)
    place += texts.indexOf(text)
    lines.push({ number, text, roll: roll.ok && hidden ? { ...roll, value: { ...roll.value, private: true } } : roll })
  }
  return lines
}

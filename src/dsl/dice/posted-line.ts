import { attempt, refuse, refused, valueOf, type Outcome } from '../../messages/outcome'
import { postedMessages as messages } from '../../messages/posted'
import { combine, fixed, type Dice } from './dice'
import { readDice } from './notation'
import { rollWithFaces } from './roll'
import { rollWithTotal } from './typed'

/** A roll as a forum prints it, `1) 2D6: (2 + 6) = 8 # a note`, checked against itself. */
export interface PostedLine {
  /** The line without markup. It reads back as the same roll. */
  line: string
  dice: Dice
  /** Null where several dice show only their total. */
  faces: number[] | null
  total: number
  comment: string
  /** It stood in a part of its post that only the GM could read. */
  private?: true
}

/** A line of a post that is, or looks like, a roll. `number` is its place in the post, from 1. */
export interface LineOfPost {
  number: number
  text: string
  roll: Outcome<PostedLine>
}

const DIE = String.raw`(?<![\p{L}\d])\d{0,6}[dдк](?:\d{1,6}|%|f(?!\p{L}))`
const HEAD = String.raw`(${DIE}(?:[<>]=|[\w !%+*<>дк-]){0,60}?) ?[:=] ?`
const LINE_NUMBER = String.raw`\d{1,4} ?\*?[).] ?\*? ?`
const pattern = (source: string): RegExp => new RegExp(source, 'iu')

const NAMES_DICE = pattern(DIE)
const OPENS_RESULT = pattern(`${HEAD}(?=[-([\\d])`)
const NUMBERED = pattern(`^${LINE_NUMBER}`)
/** A field of one line joins the lines that are pasted into it. */
const NEXT_ROLL = pattern(` (?=${LINE_NUMBER}${DIE}[\\w +-]{0,60}:)`)
const LIKE_A_SUM = /\d\)? ?= ?-?\d/
const MARKUP = /\[\/?(?:[bius]|color|size|font|quote|spoiler|code|noparse|plain|private)(?:=[^\]]{0,200})?\]|\*\*|`/gi

const plain = (typed: string): string =>
  typed
    .normalize('NFC')
    .replace(MARKUP, '')
    .replace(/\p{Cf}/gu, (sign) => (sign === '\u200D' ? sign : ''))
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .replace(/[−–](?= ?\d)/g, '-')
    .trim()

/** The dice apart from the number that is added to them. */
export function withoutModifier(dice: Dice): { bare: Dice; modifier: number } {
  if (dice.kind !== 'arithmetic' || !'+-'.includes(dice.operator)) return { bare: dice, modifier: 0 }
  const { operator, left, right } = dice
  const added = right.kind === 'fixed' ? right : left.kind === 'fixed' && operator === '+' ? left : null
  if (!added) return { bare: dice, modifier: 0 }
  const { bare, modifier } = withoutModifier(added === right ? left : right)
  return { bare, modifier: modifier + (operator === '+' ? added.min : -added.min) }
}

const numbersIn = (sum: string): number[] =>
  [...sum.matchAll(/(?:- ?)?\d+/g)].map(([number]) => Number(number.replace(' ', '')) + 0)

/** A modifier may stand after the brackets, inside them, or only beside the dice. */
function readSum(named: Dice, sum: string): { dice: Dice; faces: number[] } {
  const end = Math.max(sum.lastIndexOf(')'), sum.lastIndexOf(']')) + 1 || sum.length
  const [faces, after] = [numbersIn(sum.slice(0, end)), numbersIn(sum.slice(end))]
  const { modifier } = withoutModifier(named)
  if (after.length === 0) {
    const endsInModifier = modifier !== 0 && faces.length > named.diceCount && faces.at(-1) === modifier
    return { dice: named, faces: endsInModifier ? faces.slice(0, -1) : faces }
  }
  const added = after.reduce((all, term) => all + term)
  if (modifier !== 0 && added !== modifier) refuse(messages.twoModifiers(named.text, added))
  return { dice: modifier === 0 ? combine('+', named, fixed(added)) : named, faces }
}

/** The note after the total; or, failing that, the words before the dice. */
function commentOf(before: string, after: string): string {
  const lead = before.replace(NUMBERED, '').replace(/^(?:результат броска|[-*•] )|(?<![\s:—-])[\s:—-]+$/giu, '')
  const note = after.trim().startsWith('#')
    ? after.trim().slice(1)
    : after.replace(/^[\s.,;:—–-]+/, '').replace(/^["«“](.*)["»”]\.?$/, '$1')
  return note.trim() || lead.trim()
}

function readLine(line: string): PostedLine {
  const head = OPENS_RESULT.exec(line)
  const die = NAMES_DICE.exec(line)?.[0]
  if (!head) refuse(die ? messages.noResult(die) : messages.notALine)
  const [before, rest] = [line.slice(0, head.index), line.slice(head.index + head[0].length)]
  const named = valueOf(readDice(head[1]!.toLowerCase().replace('df', 'dF')))
  const [, sum, stated, after] =
    /^(?:([-+\d ()[\],;]+)= ?)?[([]?(-?\d{1,15})[)\]]?(.*)$/.exec(rest) ?? refuse(messages.noResult(head[1]!))
  // More figures straight after the total mean that the line is cut, or is not what it seems.
  if (/^(?:[.,]?\d|\p{L}| ?[-+*/=]? ?\(?\d| ?[+*/=])/u.test(after!)) refuse(messages.noResult(head[1]!))
  if (OPENS_RESULT.test(after!)) refuse(messages.twoInALine)
  const total = Number(stated) + 0
  const comment = commentOf(before, after!)
  if (sum === undefined) {
    valueOf(rollWithTotal(named, total))
    const { bare, modifier } = withoutModifier(named)
    const lone = bare.kind === 'pool' && bare.diceCount === 1 && !bare.explodes && !bare.successes
    return { line, dice: named, faces: lone ? [total - modifier] : null, total, comment }
  }
  const { dice, faces } = readSum(named, sum)
  const real = valueOf(rollWithFaces(dice, faces)).total
  return real === total ? { line, dice, faces, total, comment } : refuse(messages.wrongSum(dice.text, real, total))
}

/** Whether somebody gave a forum's line, as opposed to bare numbers. */
export const isPostedLine = (typed: string): boolean => NAMES_DICE.test(plain(typed)) || /[=:#]/.test(typed)

export const readPostedLine = (line: string): Outcome<PostedLine> => attempt(() => readLine(plain(line)))

export const isNumbered = (line: string): boolean => NUMBERED.test(line)

const looksLikeRoll = (line: string): boolean => NAMES_DICE.test(line) || (isNumbered(line) && LIKE_A_SUM.test(line))

/** Every line of a post that names dice or is a numbered sum: read, or with the reason why not. The story is left out. */
export function readPost(post: string): LineOfPost[] {
  let quotes = 0
  let privates = 0
  return post.split(/\r\n|[\r\n\u2028\u2029]/).flatMap((typed, index) => {
    const [opened, closed] = [/\[quote\b/gi, /\[\/quote\]/gi].map((tag) => typed.match(tag)?.length ?? 0)
    const quoted = quotes + opened! > 0 || /^\s*>/.test(typed)
    quotes = Math.max(0, quotes + opened! - closed!)
    const [hid, shown] = [/\[private\b/gi, /\[\/private\]/gi].map((tag) => typed.match(tag)?.length ?? 0)
    const isPrivate = privates + hid! > 0
    privates = Math.max(0, privates + hid! - shown!)
    const read = (text: string): PostedLine => ({ ...readLine(plain(text)), ...(isPrivate && { private: true }) })
    return plain(typed)
      .split(NEXT_ROLL)
      .filter(looksLikeRoll)
      .map((text) => ({ number: index + 1, text, roll: quoted ? refused(messages.quoted) : attempt(() => read(text)) }))
  })
}

import { attempt, refuse, valueOf, type Outcome } from '../../messages/outcome'
import { postedLineMessages as messages } from '../../messages/posted-line'
import type { Dice } from './dice'
import { diceOfFormula, hasDice, poolOf, splitFormula, termsOf, withoutModifier } from './posted-formula'
import { DIE, parseSteps, TOTAL_WORD, type StepItem } from './posted-grammar'
import { readWorking, sumOf } from './posted-working'
import { rollWithTotal } from './typed'

export interface RollOfLine {
  dice: Dice
  /** Null where several dice show only their total. */
  faces: number[] | null
  total: number
  comment: string
}

/** How often a line may name dice before those of its roll. */
const MOST_MENTIONS = 20

export const LINE_NUMBER = String.raw`(\d{1,4}) ?\*?[).] ?\*? ?`
const pattern = (source: string, flags = ''): RegExp => new RegExp(source, `iu${flags}`)

export const NUMBERED = pattern(`^${LINE_NUMBER}`)
const MENTIONS = pattern(DIE, 'g')
/** What a formula may have before its first dice. In “Guard 2 - 1d20” the number is part of a name. */
const FORMULA_START = pattern(
  String.raw`(?:(?<![\p{L}\d])(?:max|min|макс|мин)\(|[([{]|(?<![\p{L}\d])(?:\d+ ?[+*×] ?|\d+-|(?<!\p{L} )\d+ - )|(?<!\S)-)*$`,
)
const OPENS_RESULT = pattern(String.raw`${DIE}[^\s:=]{0,30}(?: ?[-+] ?\w{1,9}){0,9} ?(?:([:=]) ?[-([]?|[([])\d`)
const NOTE_SIGN = /^[\s)\]]*(?:#|№|\/\/|reason:)/iu
const ASIDES = /\(\p{L}[^()]{0,300}\)/gu
/** A line that goes on so is cut, or is not what it seems. */
const GOES_ON = /^(?:[.,]?\d|\p{L}|[ )\]]*(?:[+*/×]|=(?!>)))/u
const FURTHER_SUM = pattern(
  String.raw`^[ .,;…]+\d+[ .,;…]+\d|^[.,;…]+ ?\d+$|^ (?:and|or|plus|minus|и|или|плюс|минус|&) \d|${TOTAL_WORD}:? ?\d|[\d)] ?= ?-?\d`,
)
/** Words before the dice that only say who rolled, or that there was a roll. */
const NO_PURPOSE =
  /^(?:(?:\S+ ){0,3}request|(?:\S+ )?(?:roll(?:ed|s|ing)|бросает|кидает)|#\d+|roll|result|бросок|результат(?: броска)?)$/iu

/** The note after the total; or, failing that, the words before the dice. */
function commentOf(before: string, after: string): string {
  const lead = before
    .replace(NUMBERED, '')
    .replace(/^(?:результат броска|[-*•] |🎲)|(?<![\s:([—-])[\s:([—-]+$/giu, '')
    .trim()
  const note = NOTE_SIGN.test(after)
    ? after.replace(NOTE_SIGN, '')
    : after.replace(/^[\s.,;:)\]—–-]+/, '').replace(/^["«“](.*)["»”]\.?$/, '$1')
  const opening = NO_PURPOSE.test(lead) ? '' : lead
  // A roll in the middle of a sentence keeps all of it, since its start may say that this is no new roll.
  const isProse = !NOTE_SIGN.test(after) && /\p{L} $/u.test(before) && lead.split(' ').length > 3
  return isProse ? `${opening} ${note.trim()}`.trim() : note.trim() || opening
}

/** A marked note may say anything, unless it looks like the next line joined on. */
function requireNote(before: string, after: string, named: Dice, hasWorking: boolean): void {
  if (NOTE_SIGN.test(after)) {
    if (!NUMBERED.test(before) && OPENS_RESULT.exec(after)?.[1] === ':') refuse(messages.twoInALine)
    return
  }
  const unmarked = after.split(/[#№]/)[0]!.replace(ASIDES, '()')
  if (OPENS_RESULT.test(unmarked)) refuse(messages.twoInALine)
  if (GOES_ON.test(after)) refuse(messages.noResult(named.text))
  if (!hasWorking && FURTHER_SUM.test(unmarked)) refuse(messages.goesOn(after.trim().slice(0, 40)))
}

function withOnlyTotal(dice: Dice, total: number): Omit<RollOfLine, 'comment'> {
  valueOf(rollWithTotal(dice, total))
  const { bare, modifier } = withoutModifier(dice)
  const lone = bare.kind === 'pool' && bare.diceCount === 1 && !bare.explodes && !bare.successes && !bare.rerolls
  return { dice, faces: lone ? [total - modifier] : null, total }
}

/** The first step is the formula and the last the total. The working is within the one, between them, or after the other. */
function readSteps(before: string, text: string, [first, ...later]: StepItem[][]): RollOfLine {
  const { formula, faces } = splitFormula(first!)
  if (later.some(hasDice)) refuse(messages.twoInALine)
  const checked = later.some((step) => termsOf(step).some(({ checks }) => checks.length > 0))
  const named = diceOfFormula(formula, checked)
  const [last, ...trailing] = later.pop() ?? refuse(messages.noResult(named.text))
  const workings = faces.length > 0 ? [faces, ...later] : later
  const follows = workings.length === 0 && trailing[0]?.kind === 'group' && trailing[0].join === ''
  if (follows) workings.push(trailing.splice(0))
  const [shown, ...sums] = workings
  const stated = termsOf([last!])
  if (stated.length > 1 || (trailing[0] && !(shown && trailing[0].join === ','))) refuse(messages.noResult(named.text))
  const after = text.slice((follows ? shown!.at(-1)! : last!).end)
  requireNote(before, after, named, shown !== undefined)

  const total = sumOf(stated)
  const terms = termsOf(formula)
  const pools = terms.flatMap(({ item }) => (item.kind === 'dice' ? [item] : []))
  const titles = pools.flatMap(({ title }) => title ?? [])
  const comment = commentOf(before, after) || titles.join(' ')
  if (!shown) {
    const unsure = pools.find((pool) => pool.title !== null || poolOf(pool.text, checked).guessed)
    if (unsure) refuse(messages.needsFaces([unsure.text, unsure.title ?? ''].join(' ').trim()))
    return { ...withOnlyTotal(named, total), comment }
  }
  const read = readWorking(named, terms, { terms: termsOf(shown), onlyFaces: shown === faces, checked }, total)
  if (sums.some((step) => sumOf(termsOf(step)) !== total)) refuse(messages.otherWorking(named.text))
  return { ...read, comment }
}

/** Where the formula may begin: a bracket or a dash before it can be the sentence's. */
function startsOf(line: string, dice: number): number[] {
  const [lead] = FORMULA_START.exec(line.slice(Math.max(0, dice - 60), dice))!
  const start = dice - lead.length
  return /^[-([{]/.test(lead) ? [start, start + 1] : [start]
}

/** The roll in a line without markup: that of the first dice which are followed by a result. */
export function readRollOf(line: string): RollOfLine {
  let [mentions, from] = [0, 0]
  let named: string | undefined
  for (const { 0: die, index } of line.matchAll(MENTIONS)) {
    if (index < from) continue
    if (++mentions > MOST_MENTIONS) refuse(messages.manyMentions(MOST_MENTIONS))
    const lead = line.slice(Math.max(0, index - 30), index)
    // These dice are the end of a formula that was not understood.
    if (/\([-+*\d ]+\)$/.test(lead) || (named && /[+*/] ?$|\S-$/.test(lead))) refuse(messages.noResult(named ?? die))
    named ??= die
    const readings: Outcome<RollOfLine>[] = []
    let parsed = false
    for (const start of startsOf(line, index)) {
      const text = line.slice(start)
      const steps = parseSteps(text)
      if (!steps) continue
      parsed = true
      const [first, second] = steps as [StepItem[], StepItem[]?]
      from = Math.max(from, start + first.at(-1)!.end)
      // Dice that lead only to other dice are words before the roll.
      if (second && (termsOf(second)[0]!.item.kind === 'number' || splitFormula(first).faces.length > 0))
        readings.push(attempt(() => readSteps(line.slice(0, start), text, steps)))
    }
    if (readings[0]) return valueOf(readings.find(({ ok }) => ok) ?? readings[0])
    if (!parsed && OPENS_RESULT.exec(line.slice(index, index + 200))?.index === 0) refuse(messages.noResult(die))
  }
  return refuse(named ? messages.noResult(named) : messages.notALine)
}

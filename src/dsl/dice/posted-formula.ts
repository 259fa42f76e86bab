import { valueOf } from '../../messages/outcome'
import type { Dice } from './dice'
import { readDice } from './notation'
import type { StepItem } from './posted-grammar'

/** A number or some dice, out of their brackets. `sign` is what joins it to the one before. */
export interface PostedTerm {
  item: Exclude<StepItem, { kind: 'group' }>
  sign: string
  bracketed: boolean
  /** The checks that end with it. */
  checks: string[]
}

export function termsOf(items: StepItem[], bracketed = false): PostedTerm[] {
  return items.flatMap((item): PostedTerm[] => {
    const checks = item.check ? [item.check] : []
    if (item.kind !== 'group') return [{ item, sign: item.join, bracketed, checks }]
    const terms = termsOf(item.items, true)
    terms[0]!.sign = item.negative ? '-' : item.join || terms[0]!.sign
    terms.at(-1)!.checks.push(...checks)
    return terms
  })
}

export const hasDice = (items: StepItem[]): boolean => termsOf(items).some(({ item }) => item.kind === 'dice')

/** Like dice in another tool's notation, put into Shirma's. */
export interface PostedPool {
  text: string
  /** dm.am adds this to each die. */
  each: number
  /** A comparison as it was written: of each die, or else of their sum. */
  test: { text: string; ofEach: boolean } | null
  /** Tools differ on what its marks mean, so only the faces can tell. */
  guessed: boolean
}

/** `checked` says that the working is dm.am's, where a bare comparison is of the sum and not of each die. */
export function poolOf(written: string, checked: boolean): PostedPool {
  const [, die, typed] = /^(\d*[dдк](?:\d+|[%fф]|\(\d+\)|\{.*\}))(.*)$/.exec(written.toLowerCase().replaceAll(' ', ''))!
  const each = Number(/\\([-+]\d+)/.exec(typed!)?.[1] ?? 0)
  const own = typed!.replace(/\\[-+]\d+/, '').replace(/(?<=cs|r[or]|!)\\(?=>)/g, '')
  const [, marks = own, slash, relation, amount] =
    /^(.*?)(?<!cs!?|r[or]?|[!<>\\])(\\?)([<>!]?=|[<>])(-?\d+)$/.exec(own) ?? []
  const test = relation ? { text: `${relation}${amount}`, ofEach: slash !== '' || !checked } : null
  const spelled = marks
    .replace(/[eе]0$/, '')
    .replace(/[eе]\d*/, test?.ofEach ? '!!' : '!')
    .replace(/k(?![hl])/, 'kh')
    .replace(/d(?=\d)/, 'dl')
    .replace(/p(?=[hl])/, 'd')
  const counting = test?.ofEach ? `cs${relation}(${Number(amount) - each})` : ''
  const dice = `${die!.replace(/[fф]/, 'F')}${spelled}${counting}`
  const text = each === 0 || counting ? dice : `(${dice}+${each * (parseInt(die!) || 1)})`
  const isExplosion = /^[eе]\d*$/.test(marks)
  return { text, each, test, guessed: (spelled !== marks && !isExplosion) || (test !== null && slash === '') }
}

/** A formula may have faces within it, as `1d20 (10) + 5` has, or after it, as `1d20+5 [10]` has. */
export function splitFormula(step: StepItem[]): { formula: StepItem[]; faces: StepItem[] } {
  const faces: StepItem[] = []
  const without = (items: StepItem[]): StepItem[] =>
    items.flatMap((item, place): StepItem[] => {
      if (item.kind !== 'group') return [item]
      if (place === 0 || item.join !== '' || hasDice(item.items)) return [{ ...item, items: without(item.items) }]
      faces.push(item)
      return []
    })
  return { formula: without(step), faces }
}

export function diceOfFormula(formula: StepItem[], checked: boolean): Dice {
  const spell = (items: StepItem[]): string =>
    items
      .map((item) => {
        const lead = `${item.join || ' '}${item.negative ? '-' : ''}`
        if (item.kind === 'number') return `${lead}${item.value}`
        if (item.kind === 'dice') return `${lead}${poolOf(item.text, checked).text}`
        return `${lead}${item.open.replace('[', '(')}${spell(item.items)}${item.close.replace(']', ')')}`
      })
      .join('')
  return valueOf(readDice(spell(formula)))
}

/** The dice apart from the number that is added to them. */
export function withoutModifier(dice: Dice): { bare: Dice; modifier: number } {
  if (dice.kind !== 'arithmetic' || !'+-'.includes(dice.operator)) return { bare: dice, modifier: 0 }
  const { operator, left, right } = dice
  const added = right.kind === 'fixed' ? right : left.kind === 'fixed' && operator === '+' ? left : null
  if (!added) return { bare: dice, modifier: 0 }
  const { bare, modifier } = withoutModifier(added === right ? left : right)
  return { bare, modifier: modifier + (operator === '+' ? added.min : -added.min) }
}

import type { DiceOdds } from '../analysis/odds/dice-odds'
import { samplingError } from '../analysis/odds/effort'
import type { Dice } from '../dsl/dice/dice'
import { meanOf } from '../dsl/dice/spread'
import { decimal, oddsMessages as messages, percent, signedDecimal } from '../messages/odds'
import type { Language } from '../messages/text'
import { barsOf, type Bar } from '../views/gm/odds/bars'
import type { FateView } from '../views/gm/odds/fates'
import type { CheckView, OddsView } from '../views/gm/odds/view'

const MOST_ROWS = 120
const LONGEST_BAR = 30

/** The first `left` columns, and bars, are set to the left; figures go to the right. */
function aligned(rows: string[][], left: number): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0))
  const widths = Array.from({ length: Math.max(0, ...rows.map((row) => row.length)) }, (_, column) => widthOf(column))
  const padded = (cell: string, column: number): string =>
    column < left || cell.startsWith('█') ? cell.padEnd(widths[column]!) : cell.padStart(widths[column]!)
  return rows.map((row) => row.map(padded).join('  ').trimEnd())
}

const barOf = (chance: number, most: number): string => '█'.repeat(Math.round((chance / most) * LONGEST_BAR))

const spanOf = ({ from, to }: { from: number; to: number }, spell: (value: number) => string): string =>
  from === to ? spell(from) : `${spell(from)}…${spell(to)}`

export function diceText(dice: Dice, odds: DiceOdds, language: Language): string[] {
  const bars = barsOf(odds, MOST_ROWS).filter(({ chance }) => chance > 0)
  const most = Math.max(...bars.map(({ chance }) => chance))
  const rows = bars.map((bar) => [
    spanOf(bar, String),
    ...[bar.chance, bar.atLeast, bar.atMost].map((chance) => percent(chance, language, 2)),
    barOf(bar.chance, most),
  ])
  return [
    `${dice.text}: ${dice.min}…${dice.max}, ${messages.mean[language]} ${decimal(meanOf(odds), language, 3)}`,
    ...(odds.samples === null ? [] : [messages.estimate(odds.samples, samplingError(odds.samples))[language]]),
    '',
    ...aligned([Object.values(messages.columns).map((title) => title[language]), ...rows], 0),
  ]
}

export function actionText(
  { checks, fates, sayings, refusals, assumptions, estimate }: OddsView,
  language: Language,
): string[] {
  const row = (label: string, chance: number): string[] => [label, percent(chance, language, 2)]
  const part = (title: string, rows: string[][]): string[] =>
    rows.length === 0 ? [] : ['', title, ...aligned(rows, 1).map((line) => `  ${line}`)]
  const chart = (bars: Bar[], spell: (value: number) => string): string[][] => {
    const most = Math.max(...bars.map(({ chance }) => chance))
    return bars
      .filter(({ chance }) => chance > 0)
      .map((bar) => [...row(`  ${spanOf(bar, spell)}`, bar.chance), barOf(bar.chance, most)])
  }
  const checkPart = ({ who, label, remark, passes, degrees, readings }: CheckView): string[] =>
    part(
      `${[who, label].filter(Boolean).join(' · ')}${remark ? ` (${remark})` : ''}: ${messages.passes[language]} ${percent(passes, language, 2)}`,
      [
        ...degrees.map(({ label, chance }) => row(label, chance)),
        ...readings.flatMap(({ label, mean, bars }) => [
          [`${label}, ${messages.mean[language]} ${decimal(mean, language, 2)}`],
          ...chart(bars, (value) => decimal(value, language, 0)),
        ]),
      ],
    )
  const fatePart = ({ name, values, events }: FateView): string[] =>
    part(name, [
      ...values.flatMap(({ label, now, falls, rises, mean, bars }) => [
        row(`${label} ${now}, ${messages.mean[language]} ${signedDecimal(mean, language, 2)}`, falls + rises),
        ...chart(rises > 0 ? bars : bars.toReversed(), (change) => signedDecimal(change, language)),
      ]),
      ...events.map(({ label, chance }) => row(label, chance)),
    ])
  const listed = (things: OddsView['sayings']): string[][] => things.map(({ text, chance }) => row(text, chance))
  const lines = [
    ...(estimate ? ['', estimate] : []),
    ...checks.flatMap(checkPart),
    ...(fates.length > 0 ? fates.flatMap(fatePart) : ['', messages.noChange[language]]),
    ...part(messages.says[language], listed(sayings)),
    ...part(messages.refused[language], listed(refusals)),
    ...part(
      messages.assumes[language],
      assumptions.map((assumption) => [assumption]),
    ),
  ]
  return lines.slice(1)
}

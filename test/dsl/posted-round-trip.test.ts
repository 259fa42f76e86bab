import fc from 'fast-check'
import { expect, it } from 'vitest'
import { poolsOf } from '../../src/dsl/dice/dice'
import { readDice } from '../../src/dsl/dice/notation'
import { readPost, readPostedLine } from '../../src/dsl/dice/posted-line'
import { seededFaces } from '../../src/dsl/dice/random'
import { roll, rollWithFaces } from '../../src/dsl/dice/roll'
import { valueOf } from '../../src/messages/outcome'
import { Game } from '../campaign/game'
import { exported } from '../campaign/reports'
import { runs } from '../runs'

// prettier-ignore
const FORMULAS = [
  '1d20', '3d6+2', '2d6*2', '1d8+1d4-1', '1d6-1d4', '2+1d6', '4d6kh3', '2d20kl1+5', '3d4!', '2d6ro1', '2d6rr<3', '6d10cs>=8',
  '4dF', '1d6-1dF', '(1d6+1)*2', '3d6/2', 'max(1d8!,1d6!)', '{1d4,1d6,1d8}kh2', 'd100b1', 'd66', '2d{0,1,3}', '3d6!!cs>=7',
]

type Layout = (formula: string, pools: number[][], total: number) => string

const eachPool = (formula: string, pools: number[][], write: (dice: string, faces: number[]) => string): string => {
  let place = 0
  return formula.replace(/\d*d(?:\{.*\}|\w+)(?:[!<>=]+\w*)*/g, (dice) => write(dice, pools[place++]!))
}

const LAYOUTS: Layout[] = [
  (dice, pools, total) => `3) ${dice}: ${eachPool(dice, pools, (_, faces) => `(${faces.join(' + ')})`)} = ${total}`,
  (dice, pools, total) => `${dice}: ${eachPool(dice, pools, (_, faces) => `[${faces.join(', ')}]`)} = ${total}`,
  (dice, pools, total) =>
    `**Result**: ${eachPool(dice, pools, (pool, faces) => `${pool} (${faces.join(', ')})`)}\n**Total**: ${total}`,
  (dice, pools, total) => `[b]Анна, Атака: ${dice.replaceAll('d', 'д')} [${pools.flat().join(' ')}] = ${total}[/b]`,
]

it('reads back any roll in any layout, and none with a total that its faces do not make', () => {
  const cases = [fc.constantFrom(...FORMULAS), fc.constantFrom(...LAYOUTS), fc.nat(), fc.nat()] as const
  fc.assert(
    fc.property(...cases, fc.constantFrom(-2, -1, 1, 2), (formula, layout, seed, pick, change) => {
      const dice = valueOf(readDice(formula))
      const { total, thrown } = roll(dice, seededFaces(seed))
      const pools = thrown.map(({ faces }) => faces.map(({ value }) => value))
      const rollsOf = (stated: number) =>
        readPost(`${layout(formula, pools, stated)} # удар`).flatMap(({ roll }) => (roll.ok ? [roll.value] : []))
      expect(rollsOf(total)).toMatchObject([{ dice: { text: dice.text }, faces: pools.flat(), total, comment: 'удар' }])
      expect(rollsOf(total + change)).toEqual([])
      const faces = pools[pick % pools.length]!
      faces[pick % faces.length]! += change
      // Above its sides, an exploding die's figure is the sum of its throws, which may be another true line too.
      const { explodes, sides } = poolsOf(dice)[pick % pools.length]!
      if (explodes && faces[pick % faces.length]! > (sides as number)) return
      // A change to a dropped die makes another true line.
      const other = rollWithFaces(dice, pools.flat())
      expect(rollsOf(total).length).toBe(Number(other.ok && other.value.total === total))
    }),
    { seed: 15, numRuns: runs(600, 20_000) },
  )
})

it.each(['text', 'markdown', 'html', 'bbcode', 'xenforo', 'dm', 'discord'] as const)(
  'reads the rolls of its own %s export',
  (format) => {
    const game = FORMULAS.reduce((played, text) => played.do({ kind: 'roll', text }), new Game())
    const totals = readPost(exported(game)).map(({ text }) => Number(/= (-?\d+)$/.exec(text)![1]))
    expect(totals).toHaveLength(FORMULAS.length)
    for (const language of ['en', 'ru'] as const) {
      const page = exported(game, { format, language }).replace(/<style>.*<\/style>/s, '')
      const rolls = readPost(page).map(({ text }) => readPostedLine(text))
      expect(rolls.map((one) => (one.ok ? one.value.total : one.reason.en))).toEqual(totals)
    }
  },
)

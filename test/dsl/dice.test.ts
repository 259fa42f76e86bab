import fc from 'fast-check'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { formatPair, type Dice } from '../../src/dsl/dice/dice'
import { readDice, readPair, readRoll } from '../../src/dsl/dice/notation'
import { seededFaces } from '../../src/dsl/dice/random'
import { roll, rollWithFaces } from '../../src/dsl/dice/roll'
import { readTypedRoll, rollWithTotal } from '../../src/dsl/dice/typed'
import { valueOf, type Outcome } from '../../src/messages/outcome'
import { runs } from '../runs'
import { ROOT } from './game'

const dice = (text: string): Dice => valueOf(readDice(text))
const totalOf = (text: string, faces: number[]): number => valueOf(rollWithFaces(dice(text), faces)).total
const why = (outcome: Outcome<unknown>): string | null => (outcome.ok ? null : outcome.reason.en)

describe('the notation', () => {
  // prettier-ignore
  it.each<[string, number[], number]>([
    ['3d6', [1, 2, 3], 6], ['3D6', [1, 2, 3], 6], ['3д6', [1, 2, 3], 6], ['3Д6', [1, 2, 3], 6], ['3к6', [1, 2, 3], 6],
    ['3К6', [1, 2, 3], 6], ['d100', [100], 100], ['д100', [7], 7], ['d%', [42], 42], ['4dF', [-1, 0, 1, 1], 1],
    ['(2+3)d6', [1, 1, 1, 1, 2], 6], ['0d6', [], 0],
    ['2+8-2+8', [], 16], ['2+3*4', [], 14], ['(2+3)*4', [], 20], ['7/2', [], 3], ['-7/2', [], -4], ['12/2/3', [], 2],
    ['1d20+-5', [3], -2], ['1d20 − 5', [8], 3], ['-1d6', [4], -4], ['2d6×2', [1, 2], 6], ['2d6÷2', [1, 2], 1],
    ['2d6x2', [1, 2], 6], ['2d6 х 2', [1, 2], 6], ['2xd6', [4], 8], ['1d6\u00a0+\n1', [4], 5],
    ['4d6kh3', [1, 5, 3, 6], 14], ['2d20kl', [15, 4], 4], ['3d6dh1', [6, 2, 3], 5], ['3d6dl1', [6, 2, 3], 9],
    ['d6!', [6, 6, 2], 14], ['2d6!kh1', [6, 1, 5], 7], ['d6!', Array(21).fill(6), 126],
    ['6d10cs>=8', [8, 7, 10, 1, 9, 2], 3], ['3d6cs=6', [6, 6, 1], 2], ['3d6cs<3', [1, 2, 3], 2],
    ['2d10!cs>=8', [10, 8, 3], 2], ['3dFcs>-1', [-1, 0, 1], 2],
    ['d100b', [0, 30, 0], 30], ['d100p', [0, 30, 0], 100], ['d100b2', [50, 10, 90, 4], 14], ['d100p1', [0, 20, 1], 21],
    ['d100b1p1', [55], 55],
    ['2d6!!cs>=7', [6, 1, 5], 1], ['d10!>=9', [9, 10, 2], 21], ['2d6ro1', [1, 1, 4], 5], ['d6rr<3', [1, 2, 1, 5], 5],
    ['max(d8,d6)', [2, 5], 5], ['{d4,d6,d8}kl2', [4, 1, 7], 5], ['d66', [35], 35], ['2d{0,5}', [5, 5], 10],
    ['d6[red]+d4[blue]', [6, 1], 7],
  ])('reads %j, which with %j comes to %i', (text, faces, total) => {
    expect(totalOf(text, faces)).toBe(total)
  })

  it('keeps a note', () => {
    expect(valueOf(readRoll('2d6 # the door, #2 '))).toMatchObject({ dice: { text: '2d6' }, note: 'the door, #2' })
  })

  // prettier-ignore
  it.each([
    ['', '3d6+2'], ['2d20d1', 'dl1'], ['4d6r1', '4d6ro1'], ['4d6k3', 'kh for the highest'], ['1/1д4', 'pair'],
    ['6d10>=8', '6d10cs>=8'], ['6d10cs', '6d10cs>=8'], ['6d10cs>=-', '6d10cs>=8'], ['d6!!!', 'once'], ['d6!5', 'd6!>=5'],
    ['d1!', 'two sides'], ['2d', '2d6'], ['1.5', 'whole'], ['1,5', 'whole'], ['1d6/0', 'zero'], ['(1d4)d6', 'Roll that first'],
    ['2d100b', 'd100b'], ['4d6kh1kl1', 'one of kh'], ['2d6 damage', 'after #'], ['2d6 2', '3d6+2'], ['2d6+', '3d6+2'],
    ['(2d6', '“)”'], ['1d20adv', 'may end in'], ['2d6+str', 'neither dice nor a number'], ['[2d6]', 'round brackets'],
    ['(0-1)d6', '0 or more'], ['4d6!kh2cs>3', 'two of them'],
  ])('refuses %j, and says what to write', (text, advice) => {
    expect(readRoll(text)).toEqual({
      ok: false,
      reason: { en: expect.stringContaining(advice), ru: expect.stringMatching(/[а-я]{4}/) },
    })
  })

  const nested = (depth: number): string => `${'('.repeat(depth)}1${')'.repeat(depth)}`
  it.each([
    ['dice', '1000d6', '1001d6', '1,000'],
    ['dice in all', '500d6+500d4', '500d6+501d4', '1,000'],
    ['tens dice', 'd100b999', 'd100b1000', '1,000'],
    ['sides', 'd10000', 'd10001', '10,000'],
    ['fewest sides', 'd1', 'd0', 'from 1'],
    ['brackets', nested(50), nested(51), '50'],
    ['signs', `1${'+1'.repeat(500)}`, `1${'+1'.repeat(501)}`, '500'],
    ['numbers', '1000000000000', '1000000000001', '1,000,000,000,000'],
    ['products', 'd10*100000000000', 'd11*100000000000', '1,000,000,000,000'],
    ['notes', `d6#${'a'.repeat(100_000)}`, `d6#${'a'.repeat(100_001)}`, '100,000'],
  ])('holds the limit on %s', (_, within, past, limit) => {
    expect(why(readRoll(within))).toBeNull()
    expect(why(readRoll(past))).toContain(limit)
  })

  it('reads a pair only where one is wanted', () => {
    expect(formatPair(valueOf(readPair('1 / 1д4')))).toBe('1/1d4')
    expect(formatPair(valueOf(readPair('(1d6/2)/1d6')))).toBe('(1d6/2)/1d6')
    for (const text of ['1d4', '1/2/3', '/1']) expect(why(readPair(text))).toContain('1/1d4')
  })

  const outside = join(ROOT, '../shared/cases/bcdice/expressions.json')
  it.skipIf(!existsSync(outside))('agrees with BCDice', () => {
    const cases: { expression: string; dice: number[]; total: number }[] = JSON.parse(readFileSync(outside, 'utf8'))
    expect(cases).not.toEqual([])
    for (const { expression, dice, total } of cases) expect(totalOf(expression, dice), expression).toBe(total)
  })
})

describe('any expression', () => {
  const small = fc.integer({ min: 0, max: 4 })
  const pool = fc
    .tuple(
      small,
      fc.constantFrom('d2', 'д4', 'к6', 'dF', 'd%', 'd66', 'd{0,2,2}'),
      fc.constantFrom('', '', '', 'ro1', 'rr<2'),
      fc.constantFrom('', '', '', '!', '!!', '!>=3'),
      fc.constantFrom('', '', 'kh', 'kl2', 'dh1', 'dl2'),
      fc.constantFrom('', '', 'cs>=2', 'cs<2', 'cs=1', 'cs!=2', 'cs>-1'),
      fc.constantFrom('', '', '[red]'),
    )
    .map((parts) => parts.join(''))
  const { expression } = fc.letrec<{ expression: string }>((tie) => ({
    expression: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(small.map(String), pool, pool, fc.constantFrom('d100b', 'd100p2')),
      fc.tuple(tie('expression'), fc.constantFrom(...'+-*/'), tie('expression')).map((parts) => parts.join('')),
      tie('expression').map((inner) => `(${inner})`),
      tie('expression').map((inner) => `-${inner}`),
      fc.tuple(tie('expression'), tie('expression')).map((parts) => `max(${parts.join()})`),
      fc.tuple(pool, pool, pool).map((parts) => `{${parts.join()}}kl2`),
    ),
  }))
  const anyDice = expression.filter((text) => readDice(text).ok).map(dice)

  it('has a spelling that reads back as the same dice', () => {
    const property = fc.property(anyDice, fc.nat(), (first, seed) => {
      const again = dice(first.text)
      expect([again.text, again.min, again.max]).toEqual([first.text, first.min, first.max])
      expect(roll(again, seededFaces(seed))).toEqual(roll(first, seededFaces(seed)))
    })
    fc.assert(property, { seed: 1, numRuns: runs(300, 1500) })
  })

  it('takes back its own rolls, typed as a total or as faces', () => {
    const property = fc.property(anyDice, fc.nat(), (thrown, seed) => {
      const rolled = roll(thrown, seededFaces(seed))
      const faces = rolled.thrown.flatMap((one) => one.faces.map(({ value }) => value))
      expect(why(rollWithTotal(thrown, rolled.total))).toBeNull()
      expect(valueOf(rollWithFaces(thrown, faces))).toEqual(rolled)
    })
    fc.assert(property, { seed: 2, numRuns: 300 })
  })

  it('is read or refused, whatever is typed', () => {
    const typed = fc.string({ unit: fc.constantFrom(...'0123 dDдкFkhlcsbpx!%+-*/()<>=#.,"{r'), maxLength: 12 })
    const property = fc.property(typed, (text) => {
      expect(why(readRoll(text)) ?? '').not.toMatch(/undefined|NaN|null/)
    })
    fc.assert(property, { seed: 3, numRuns: runs(600, 3000) })
  })
})

describe('the seeded generator', () => {
  const throwsOf = (text: string, seed: number, count: number): number[] => {
    const [thrown, source] = [dice(text), seededFaces(seed)]
    return Array.from({ length: count }, () => roll(thrown, source).total)
  }
  const chiSquared = (values: number[], sides: number): number => {
    const counts = new Array<number>(sides).fill(0)
    for (const value of values) counts[value - 1]!++
    const mean = values.length / sides
    return counts.reduce((sum, count) => sum + (count - mean) ** 2 / mean, 0)
  }

  it('repeats for a seed, and differs between seeds', () => {
    expect(throwsOf('d100', 7, 20)).toEqual(throwsOf('d100', 7, 20))
    expect(throwsOf('d100', 7, 20)).not.toEqual(throwsOf('d100', 8, 20))
  })

  // A fair die passes each bound 999 times in 1,000.
  it.each([
    [6, 20.5],
    [20, 43.8],
    [100, 148.2],
  ])('is fair on a d%i', (sides, bound) => {
    expect(chiSquared(throwsOf(`d${sides}`, 1, 50_000), sides)).toBeLessThan(bound)
  })

  it('is fair in the first roll of neighbouring seeds', () => {
    const firsts = Array.from({ length: 3000 }, (_, seed) => throwsOf('d6', seed, 1)[0]!)
    expect(chiSquared(firsts, 6)).toBeLessThan(20.5)
  })

  it('makes a bonus die the better of two tens', () => {
    const low = throwsOf('d100b', 1, 20_000).filter((total) => total <= 50)
    expect(low.length / 20_000).toBeCloseTo(0.75, 1)
  })
})

describe('a typed roll', () => {
  // prettier-ignore
  it.each<[string, string, number | string]>([
    ['1d8+1', '2', 2], ['1d8+1', '9', 9], ['1d8+1', '1', '2 to 9'], ['1d8+1', '10', '2 to 9'], ['3d6', '1, 2 3', 6],
    ['4dF', '−2', -2], ['1d6*2', '7', 'No throw'], ['d6!', '6', 'No throw'], ['d6!', '6 1', 7], ['d100b', '10 40 5', 15],
    ['d100b', '15 40 5', 'tens die'], ['3d6', '1 2', 'Too few'], ['2d6', '1 2 3', 'Too many'], ['2d6', '1 7', 'cannot be 7'],
    ['2d6', 'six', 'whole number'], ['2d6', ' ', 'Type the total'],
  ])('of %s as %j gives %j', (text, typed, expected) => {
    const outcome = readTypedRoll(dice(text), typed)
    if (typeof expected === 'number') expect(valueOf(outcome).total).toBe(expected)
    else expect(why(outcome)).toContain(expected)
  })
})

import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { distributionOf } from '../../src/dsl/dice/distribution'
import { readDice } from '../../src/dsl/dice/notation'
import { seededFaces } from '../../src/dsl/dice/random'
import { roll, rollTotal } from '../../src/dsl/dice/roll'
import { meanOf } from '../../src/dsl/dice/spread'
import { valueOf } from '../../src/messages/outcome'
import { everyThrow } from './every-throw'

const dice = (text) => valueOf(readDice(text))
const chanceOf = (text, total) => {
  const { values, chances } = distributionOf(dice(text))
  return chances[values.indexOf(total)]
}

function expectSameAsThrown(text) {
  const thrown = everyThrow(dice(text))
  const { values, chances } = distributionOf(dice(text))
  expect(values, text).toEqual([...thrown.keys()].sort((a, b) => a - b))
  values.forEach((value, index) => expect(chances[index] / thrown.get(value), `${text} = ${value}`).toBeCloseTo(1, 9))
}

const upTo = (min, max) => fc.integer({ min, max })
const keep = fc.tuple(fc.constantFrom('kh', 'kl', 'dh', 'dl'), upTo(0, 4)).map((parts) => parts.join(''))
const successes = fc.tuple(fc.constantFrom('cs>=', 'cs<', 'cs=', 'cs>'), upTo(0, 5)).map((parts) => parts.join(''))
const maybe = (arbitrary) => fc.oneof(fc.constant(''), arbitrary)
const pool = fc.oneof(
  fc.tuple(upTo(0, 3), fc.constantFrom('d1', 'd2', 'd4', 'd5', 'dF'), maybe(keep), maybe(successes)),
  fc.tuple(upTo(1, 1), fc.constantFrom('d2!', 'd3!'), maybe(fc.oneof(keep, successes))),
)
const term = pool.map((parts) => parts.join(''))
const expression = fc.oneof(
  term,
  fc.tuple(term, fc.constantFrom('+', '-', '*'), term).map((parts) => parts.join('')),
  fc.tuple(term, fc.constantFrom('/2', '/-3', '*1000', '*-2', '-4')).map((parts) => parts.join('')),
)

describe('the distribution of dice', () => {
  it('is what throwing every face gives', () => {
    fc.assert(fc.property(expression, expectSameAsThrown), { seed: 5, numRuns: 200 })
  })

  it.each(['d100', 'd100b1', 'd100b2', 'd100p1', 'd100p2', '3d2!kh2', '2d3!kl1', '2d3!cs>=2', '2d3!', '5d4kh3', '6dF'])(
    'is what throwing every face of %s gives',
    expectSameAsThrown,
  )

  // prettier-ignore
  it.each([
    '3d4ro1', '2d6ro<3', '3d4ro>=3kh2', '3d4ro1cs>=3', '2dFro<0', '1d3ro1!', '2d2!!kh1', '2d3!!cs>=5', '1d2!>=2', 'd66', 'd666',
    '2d66kl1', '3d{0,0,1,-2}', '3d{1,1,5}kh2', '2d{0,1,2}ro0', '3d{0,2,2}cs=2', 'max(d8,d6)', 'min(2d4,d6+1,3)', 'max(d3!,d2!)',
    '{d4,d6,d8}kh2', '{2d3,d4,d2-3}dh1', '{d4,d4}kl1*2+d2', '2d4[red]-1d6[blue]',
  ])('is what throwing every face of the newer form %s gives', expectSameAsThrown)

  it.each([
    ['3d6rr1', '3d{2,3,4,5,6}'],
    ['3d6rr<3kh2', '3d{3,4,5,6}kh2'],
    ['4d6rr>4cs>=3', '4d4cs>=3'],
  ])('of %s, which may go on for ever, is that of %s', (text, same) => {
    const expected = everyThrow(dice(same))
    expect(distributionOf(dice(text)).values).toHaveLength(expected.size)
    for (const [total, chance] of expected) expect(chanceOf(text, total)).toBeCloseTo(chance, 12)
  })

  it('of a die that explodes on two faces is what its first throws give', () => {
    // No total under 12 takes more than four throws of 3 or 4.
    const totals = new Map()
    const go = (sum, chance) => {
      for (const face of sum < 12 ? [1, 2, 3, 4] : [])
        if (face >= 3) go(sum + face, chance / 4)
        else totals.set(sum + face, (totals.get(sum + face) ?? 0) + chance / 4)
    }
    go(0, 1)
    for (let total = 1; total < 12; total++)
      expect(chanceOf('d4!>=3', total) ?? 0).toBeCloseTo(totals.get(total) ?? 0, 12)
  })

  it('has the known figures', () => {
    expect(chanceOf('3d6', 10)).toBeCloseTo(27 / 216, 14)
    expect(chanceOf('4d6kh3', 18)).toBeCloseTo(21 / 1296, 14)
    expect(meanOf(distributionOf(dice('4d6kh3')))).toBeCloseTo(15869 / 1296, 12)
    expect(chanceOf('100d6', 600) * 6 ** 100).toBeCloseTo(1, 9)
    expect(chanceOf('1000d6kh1', 5) / ((5 / 6) ** 1000 - (4 / 6) ** 1000)).toBeCloseTo(1, 9)
  })

  it.each(['1000d6', '10d10!kh5', '100d20kl40', '1000d10cs>=8', '30d6!', '200d6kh100cs>=5'])(
    'adds up to 1 for %s',
    (text) => expect(distributionOf(dice(text)).chances.reduce((a, b) => a + b)).toBeCloseTo(1, 10),
  )

  it('tells of great work before doing it', () => {
    const spend = (work) => {
      if (work > 1e9) throw new Error('too much')
    }
    for (const text of ['1000d10000', '1000d10000!', '1000d10000kh500', '50d1000*50d1000'])
      expect(() => distributionOf(dice(text), spend), text).toThrow('too much')
  })
})

describe('the quick ways with dice', () => {
  it('give the total that the full roll does', () => {
    fc.assert(
      fc.property(expression, fc.nat(), (text, seed) => {
        expect(rollTotal(dice(text), seededFaces(seed))).toBe(roll(dice(text), seededFaces(seed)).total)
      }),
      { seed: 6 },
    )
  })

  it('read common dice as the parser does', () => {
    const number = fc.oneof(upTo(0, 12), upTo(990, 10_010))
    const kept = fc.tuple(fc.constantFrom('kh', 'kl'), number)
    const bonus = fc.tuple(fc.constantFrom('+', '-'), number)
    fc.assert(
      fc.property(fc.tuple(maybe(number), fc.constant('d'), number, maybe(kept), maybe(bonus)), (parts) => {
        const text = parts.flat().join('')
        expect(readDice(text)).toEqual(readDice(` ${text}`))
      }),
      { seed: 7, numRuns: 500 },
    )
  })
})

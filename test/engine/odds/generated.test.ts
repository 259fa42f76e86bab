import { describe, expect, it } from 'vitest'
import { runs } from '../../runs'
import { compareGenerated } from './generated'
import { constructsOf, FAMILIES } from './random-mechanics'

/** More, for a longer look: SHIRMA_ODDS_RUNS=20. */
const TIMES = Number(process.env.SHIRMA_ODDS_RUNS ?? runs(0.1, 1))
const MOST_WAYS = runs(150, 500)
const NAMES = Object.keys(FAMILIES)

describe('exact odds equal plain enumeration on generated rules', { timeout: 60_000 + 300_000 * TIMES }, () => {
  it('of the core language', () => {
    let compared = 0
    for (let seed = 1; seed <= 150 * TIMES; seed++) if (compareGenerated(seed, [], MOST_WAYS)) compared++
    expect(compared).toBeGreaterThan(50 * TIMES)
  })

  it.each(NAMES)('with every construct of %s', (family) => {
    const untried = new Set(constructsOf(family))
    for (let seed = 1; seed <= 60 * TIMES || (untried.size > 0 && seed <= 200); seed++)
      for (const construct of compareGenerated(seed, [family], MOST_WAYS) ?? []) untried.delete(construct)
    expect([...untried]).toEqual([])
  })

  it('with two families at once', () => {
    const pairs = NAMES.flatMap((one, place) => NAMES.slice(0, place).map((other) => [one, other]))
    let compared = 0
    for (let seed = 1; seed <= 180 * TIMES; seed++)
      if (compareGenerated(seed, pairs[(seed * 7) % pairs.length], MOST_WAYS)) compared++
    expect(compared).toBeGreaterThan(40 * TIMES)
  })
})

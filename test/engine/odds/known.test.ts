import { describe, expect, it } from 'vitest'
import { computeOdds } from '../../../src/analysis/odds/odds'
import { valueOf } from '../../../src/messages/outcome'
import { game } from '../../dsl/game'
import { expectOddsToMatch } from './enumeration'
import { scene } from './generated'

const sceneOf = (rules, body, answer = []) =>
  scene(game(`${rules}\naction go "Go" {\n${body}\n}`), 'go', { actor: ['might=10'], answer })
function oddsOf(rules, body) {
  const odds = valueOf(computeOdds(sceneOf(rules, body)))
  expect(odds.samples).toBeNull()
  return odds
}
const near = (chance) => expect.closeTo(chance, 12)
const check = (dice, test, lets = '') =>
  `check try "Try": grade {\ndice ${dice}\n${lets}\n${test} -> hit\notherwise -> miss\npasses when degree is hit\n}`
const passes = (rules, body = 'actor rolls try') => oddsOf(rules, body).checks[0].passes

/** The chance of each amount of might that the action takes. */
function losses(body, rules = '') {
  const chances = []
  for (const { world, chance } of oddsOf(rules, body).outcomes) {
    const lost = 10 - world.characters.get('actor').values.get('might')
    chances[lost] = (chances[lost] ?? 0) + chance
  }
  return chances
}

describe('what is rolled more than once', () => {
  const COIN = check('1d2', '2')

  it('counts by the result that stands: a second try passes 75%', () => {
    const body = 'let toss = actor rolls try\nif toss fails { set toss to actor rolls try }'
    expect(passes(COIN, body)).toEqual(near(0.75))
    expect(passes(COIN, 'let toss = actor rolls try\nif toss fails { reroll toss }')).toEqual(near(0.75))
  })

  it('is the first check for an example: one of two coins is 50%', () => {
    expect(oddsOf(COIN, 'actor rolls try\nactor rolls try').firstDegrees.get('hit')).toEqual(near(0.5))
  })

  it('is said at least once: a 1 on three d4 is 57.8%', () => {
    const { sayings } = oddsOf('', 'repeat 3 times { if actor rolls 1d4 is 1 { say "A one." } }')
    expect(sayings).toMatchObject([{ chance: near(37 / 64) }])
  })

  it.each(['each die in toss where die is 1', 'at most 0 dice in toss where die > 0'])(
    'is not judged again by “reroll %s” when no die is thrown',
    (which) => {
      const rules = check('1d2', 'roll + roller.might >= 12')
      const body = `let toss = actor rolls try\nactor loses 5 might\nreroll ${which}`
      expect(passes(rules, body)).toEqual(near(0.5))
      expect(expectOddsToMatch(sceneOf(rules, body), 10, body)).toBeGreaterThan(2)
    },
  )
})

describe('the odds of', () => {
  it('the highest of 4d6, with two sixes apart', () => {
    const body = `let throw = actor rolls 4d6
      let sixes = count die in throw where die is 6
      actor loses (if sixes > 0 then 1 + min(sixes, 2) else if highest of throw > 3 then 1 else 0) might`
    expect(losses(body)).toEqual([81, 544, 500, 171].map((ways) => near(ways / 1296)))
  })

  it('d6+1 against two d10', () => {
    const body = `let score = actor rolls 1d6 + 1
      let challenge = gm rolls 2d10
      actor loses (count die in challenge where die < score) might`
    expect(losses(body)).toEqual([271, 238, 91].map((ways) => near(ways / 600)))
  })

  it('a 6 among eight d6, before and after a push', () => {
    const rules = `choice colour { base, skill }\n${check('6d6 as base, 2d6 as skill', 'any die in dice where die is 6')}`
    const push = 'let it = actor rolls try\nreroll each die in it where die is not 6 and (die is not 1 or die is skill)'
    expect(passes(rules)).toEqual(near(1 - (5 / 6) ** 8))
    expect(passes(rules, push)).toEqual(near(1 - (26 / 36) ** 6 * (25 / 36) ** 2))
  })

  it('the better of an exploding d8 and d6', () => {
    const tests = ['4 or more', '8 or more', '(count die in dice where die is 1) is 2']
    expect(tests.map((test) => passes(check('max(1d8!, 1d6!)', test)))).toEqual([13 / 16, 71 / 288, 1 / 48].map(near))
  })

  it('two alike among five d10, and among ten', () => {
    expect(passes(check('5d10', 'any one in sets of dice'))).toEqual(near(0.6976))
    expect(passes(check('10d10', 'any one in sets of dice'))).toEqual(near(1 - 3_628_800 / 1e10))
  })

  it('a reading of twenty dice that nothing else needs', () => {
    const rules = check('20d6', 'sixes > 0', 'let sixes "Sixes" = count die in dice where die is 6')
    const [sixes] = oddsOf(rules, 'actor rolls try').checks[0].readings
    expect([sixes.size, sixes.get(2)]).toEqual([21, near((190 * 5 ** 18) / 6 ** 20)])
  })

  it('symbols that cancel, in a pool too large to go through', () => {
    const dice = 'die boon "Boon" { blank, star }\ndie bane "Bane" { blank, cloud }\n'
    // As many of each: stars lead as often as clouds do, and they tie in C(40, 20) ways.
    expect(passes(dice + check('20 of boon + 20 of bane', 'dice.star - dice.cloud > 0'))).toEqual(
      near((1 - 137_846_528_820 / 2 ** 40) / 2),
    )
  })
})

describe('assumed answers', () => {
  it('are the first two where two are to be chosen', () => {
    const offers = [1, 2, 4].map((amount) => `lose_${amount} "Lose" { actor loses ${amount} might }`)
    expect(losses(`ask actor price "Which?" 2 of {\n${offers.join('\n')}\n}`)[3]).toBe(1)
  })

  it('are used up in turn even where the planned one is not on offer', () => {
    const body = `repeat 2 times {
        ask actor way "Which?" {
          stay "Stay"
          leap "Leap" when actor.vigour < 10 { actor loses (actor rolls 1d3) might }
          walk "Walk"
        }
        actor loses (actor rolls 1d3) vigour
      }`
    expect(expectOddsToMatch(sceneOf('', body, ['way=leap,stay']), 50, body)).toBe(5)
  })
})

describe('a pool that is too large to work out', () => {
  it('is estimated, near the true chance', () => {
    const body = 'let throw = actor rolls 12d10\nfor each die in throw where die is 10 { set actor.might to 0 }'
    const { samples, outcomes } = valueOf(computeOdds({ ...sceneOf('', body), budget: 1_000_000 }))
    const spared = outcomes.find(({ world }) => world.characters.get('actor').values.get('might') === 10)
    expect(samples).toBeGreaterThan(1000)
    expect(Math.abs(spared.chance - 0.9 ** 12)).toBeLessThan(2 / Math.sqrt(samples))
  }, 90_000)
})

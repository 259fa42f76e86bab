import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { seededFaces } from '../../src/dsl/dice/random'
import { passTime } from '../../src/engine/clock'
import { runOn } from '../../src/engine/play'
import { settledBy } from '../../src/engine/question'
import { DAY } from '../../src/engine/world'
import { OPENLY, WitnessedPlay } from '../../src/knowledge/run/witnessed-play'
import { Game } from '../campaign/game'
import { IS_LONG, runs } from '../runs'
import { gain, rulesetOf, set } from './cave'

const rules = (round: string) =>
  rulesetOf(`ruleset "Time" { language 1 }
    side party "Party" for players
    pool hp "Health" from 0 to 10
    pool ticks "Ticks" from 0 to 7 = 0 { hidden }
    stat age "Age" = 0 { hidden }
    stat doom "Doom" = 0 { secret }
    turns { round lasts ${round} }
    trait regenerates "Regenerates" { on quiet round { self gains 1 hp } }
    trait ticking "Ticking" { on quiet round { self gains 1 ticks } }
    trait ageing "Ageing" { on quiet round { self gains 1 age } }
    trait fretting "Fretting" { on quiet round { if self.hp < 8 { self gains (self rolls 1d4 for "Luck") - 2 hp } } }
    trait moaning "Moaning" { on quiet round { if self.hp < 5 { say "Ow." } } }
    trait glowing "Glowing" { on quiet round { self becomes lit for 5 hours } }
    trait sunburnt "Sunburnt" { on day start { self loses 3 hp } }
    trait greying "Greying" { on day start { self gains 1 age } }
    condition lit "Lit" {
      lasts 30 hours
      on expiry { self loses 2 hp }
    }
    condition fuse "Fuse" {
      lasts 1000 minutes
      on expiry { self loses 6 hp }
    }
    condition asleep "Asleep" {
      skips turns
      lasts 20 hours
    }
    condition marked "Marked" {
      secret
      lasts 2 days
      on quiet round { self loses 1 hp }
    }
    template hero "Hero" { side party }
    demo "Two" {
      given ann "Ann": hero
      given bob "Bob": hero
    }`)

const atRest = (ruleset: ReturnType<typeof rules>) => new Game(ruleset).do({ kind: 'endEncounter' })

/** Takes nothing for idle, and so goes through every round and every dawn. */
class SteppingPlay extends WitnessedPlay {
  override isIdle(work: () => void) {
    work()
    return false
  }
}

describe('passing time', () => {
  it('gives the same world, log and secrets as going round by round', () => {
    const ruleset = rules('50 minutes')
    const marks = [...ruleset.marks.keys()]
    const edit = fc.record({
      who: fc.constantFrom('Ann', 'Bob'),
      what: fc.oneof(fc.constantFrom(...marks), fc.constantFrom('glowing', 'lit', 'regenerates'), fc.nat(10)),
      audience: fc.constantFrom('all', 'gm', 'ann'),
    })
    let skipped = 0
    const property = fc.property(
      fc.array(edit, { minLength: 2, maxLength: 7 }),
      fc.integer({ min: 1, max: 24 * 4 }),
      fc.boolean(),
      (edits, hours, crowded) => {
        const game = atRest(ruleset)
        if (crowded) game.do({ kind: 'add', template: 'hero', count: 21 })
        for (const { who, what, audience } of edits) {
          const to = audience === 'ann' ? [game.id('Ann')] : audience
          if (typeof what === 'number') set(game, who, 'hp', what, to)
          else if (!game.marks(who).includes(what)) gain(game, who, what, to)
        }
        const [skipping, stepping] = [WitnessedPlay, SteppingPlay].map((Kind) => {
          const play = new Kind(ruleset, game.campaign.state, settledBy(seededFaces(1)), OPENLY)
          expect(runOn(play, () => passTime(play, hours * 3600)).status).toBe('done')
          return { steps: play.steps, result: [play.world, play.events(), play.secrets()] }
        })
        expect(skipping!.result).toEqual(stepping!.result)
        if (skipping!.steps < stepping!.steps) skipped++
      },
    )
    fc.assert(property, { seed: 13, numRuns: runs(80, 2000) })
    expect(skipped).toBeGreaterThan(20)
  })

  const QUICK = rules('6 seconds')
  const YEAR = { kind: 'passTime', amount: '365', unit: 'day' } as const

  it('passes a year with 500 characters, one of whom regenerates in secret', () => {
    const game = atRest(QUICK).do({ kind: 'add', template: 'hero', count: 498 })
    const { clock } = gain(set(game, 'Ann', 'hp', 1, 'all'), 'Ann', 'regenerates').campaign.state.world
    expect(game.do(YEAR).stat('Ann', 'hp')).toBe(10)
    expect(game.campaign.state.world.clock).toBe(clock + 365 * DAY)
  })

  it('passes a year with 500 characters in a game that has work for each at dawn', () => {
    const game = new Game().do({ kind: 'endEncounter' }).do({ kind: 'add', template: 'investigator', count: 500 })
    expect(game.try(YEAR).ok).toBe(true)
  })

  it('keeps renewing a condition that at first outlasts its renewal', () => {
    const game = gain(gain(atRest(rules('1 hour')), 'Ann', 'lit', 'all'), 'Ann', 'glowing', 'all')
    expect(game.do({ ...YEAR, amount: '3' }).stat('Ann', 'hp')).toBe(10)
  })

  it('refuses rules that never settle, and says how far time can go', () => {
    const game = gain(atRest(QUICK).do({ kind: 'add', template: 'hero', count: 498 }), 'Ann', 'ageing', 'all')
    const { campaign } = game
    expect(game.try(YEAR)).toMatchObject({ reason: { en: expect.stringMatching(/round after round.* after 2 h/) } })
    expect(game.campaign).toBe(campaign)
  })

  it.runIf(IS_LONG)('refuses a large cast that changes at every dawn, and lets one of them do so for a year', () => {
    const crowd = (words: string) => atRest(QUICK).do({ kind: 'add', template: 'hero', count: 498, words })
    expect(crowd('+greying').try(YEAR)).toMatchObject({ reason: { en: expect.stringContaining('day after day') } })
    expect(gain(crowd(''), 'Ann', 'greying', 'all').do(YEAR).stat('Ann', 'age')).toBe(365)
  })

  it.runIf(IS_LONG)('steps a party through a whole day of rounds that never settle', () => {
    const game = gain(atRest(QUICK), 'Ann', 'ageing', 'all')
    expect(game.do({ ...YEAR, amount: '1' }).stat('Ann', 'age')).toBe(14_400)
  })
})

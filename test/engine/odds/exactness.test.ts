import { describe, expect, it } from 'vitest'
import { createCharacter } from '../../../src/engine/characters'
import { Play, run } from '../../../src/engine/play'
import { newWorld } from '../../../src/engine/world'
import { RandomGm } from '../../rulesets/random-gm'
import { rulesOf } from '../../rulesets/table'
import { runs } from '../../runs'
import { expectOddsToMatch } from './enumeration'
import { scene } from './generated'

/** More, for a longer look: SHIRMA_ODDS_RUNS=20. */
const TIMES = Number(process.env.SHIRMA_ODDS_RUNS ?? runs(0.5, 1))

describe('exact odds equal plain enumeration', { timeout: 60_000 + 120_000 * TIMES }, () => {
  it.each(['cursed-world', 'dusk-till-dawn', 'lantern-and-blade', 'night-job'])(
    'on whatever a GM does in %s, turns and the clock too',
    (game) => {
      const ruleset = rulesOf(game)
      const gm = new RandomGm(ruleset, 11, true)
      const questions = [...ruleset.questions.values()].filter(({ answers }) => answers)
      let world = newWorld()
      let branching = 0
      for (let step = 0; step < 100 * TIMES; step++) {
        if (step % 25 === 0) {
          const play = new Play(ruleset, newWorld())
          for (const setup of ruleset.demo.cast) createCharacter(play, setup.id, setup.id, setup)
          world = play.world
        }
        const { words, work } = gm.next(world)
        const answers = questions.map(({ id, answers: { members } }) => {
          return { who: null, question: id, answer: [...members.keys()][step % 2 === 0 ? 0 : step % members.size] }
        })
        if (expectOddsToMatch({ ruleset, world, work, answers }, 250, `step ${step}: ${words}`) > 2) branching++
        const played = run(ruleset, world, gm.answer, work)
        if (played.status === 'done') world = played.world
      }
      expect(branching).toBeGreaterThan(5 * TIMES)
    },
  )

  it.each([
    ['a dodge', [], 35],
    ['a counter', ['defence=counter'], 80],
    ['a counter, and Luck spent by both', ['defence=counter', 'second_chance=regular'], 56],
  ])('on a melee with %s, from a given first roll', (_, answer, first) => {
    const flags = {
      actor: ['investigator weapon=knife max_hp=30'],
      target: ['investigator max_hp=30 armour=1'],
      answer,
    }
    const request = { ...scene(rulesOf('cursed-world'), 'melee', flags), rolls: [first] }
    expect(expectOddsToMatch(request, 5000, 'melee')).toBeGreaterThan(6)
  })
})

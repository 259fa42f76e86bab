import { existsSync, readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { tallyRolls } from '../../src/analysis/rolls'
import { doing, played, rulesOf, seat, showing } from './table'

// BCDice's test data is not part of this repository. Without it these tests are reported as skipped.
const FOLDER = new URL('../../../shared/cases/bcdice/', import.meta.url)

function casesIn<Case>(file: string): Case[] {
  const cases = JSON.parse(readFileSync(new URL(file, FOLDER), 'utf8')) as Case[]
  expect(cases).not.toEqual([])
  return cases
}

interface PercentileCase {
  case: number
  skill: number
  difficulty: string
  extra: number
  tens: number[]
  units: number
  roll: number
  /** A degree, or only `passed` or `failed`. */
  result: string
}

interface ThreeDiceCase {
  case: number
  target: number
  dice: number[]
  passed: boolean
  margin: number
}

describe.skipIf(!existsSync(FOLDER))('the checks of BCDice', () => {
  it('match Cursed World with equal_passes and fumble_by_target on', () => {
    const ruleset = rulesOf('cursed-world')
    for (const known of casesIn<PercentileCase>('d100.json')) {
      const { skill, difficulty, extra, tens, units, roll, result } = known
      const world = seat(ruleset, { anna: `str=${skill}` }, { equal_passes: true, fumble_by_target: true })
      // A plain d100 is one die here.
      const faces = extra === 0 ? [tens[0]! + units || 100] : [...tens, units]
      const { events } = played(ruleset, world, showing(faces), doing('check', ['anna'], [], { difficulty, extra }))
      const passed = !['failed', 'fumble'].includes(result)
      const verdict = ['passed', 'failed'].includes(result) ? { passed } : { passed, degree: result }
      expect.soft(tallyRolls(events), `case ${known.case}`).toMatchObject([{ total: roll, verdict }])
    }
  })

  it('match From Dusk Till Dawn in passing and in margin', () => {
    const ruleset = rulesOf('dusk-till-dawn')
    const world = seat(ruleset, { marta: 'human' })
    for (const known of casesIn<ThreeDiceCase>('3d6.json')) {
      const { target, dice, passed, margin } = known
      const { events } = played(ruleset, world, showing(dice), doing('check', ['marta'], [], { modifier: target - 10 }))
      expect.soft(tallyRolls(events), `case ${known.case}`).toMatchObject([{ verdict: { passed, margin } }])
    }
  })
})

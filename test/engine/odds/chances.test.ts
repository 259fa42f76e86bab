import { describe, expect, it } from 'vitest'
import { failedExamples, game } from '../../dsl/game'
import { IS_LONG } from '../../runs'

const RULES = `
check aim "Aim": grade {
  dice 1d6
  5 to 6 -> hit
  otherwise -> miss
  passes when degree is hit
}
action swing "Swing" on target {
  ask target guard "Guard?" {
    open "Open"
    shield "Shield"
  }
  if (actor rolls aim) passes and guard is open { target loses (actor rolls 2d4) vigour }
}
action storm "Storm" {
  repeat 500 times { set actor.might to actor.might + (actor rolls 1d1000) }
}
`
const failures = (lines) => failedExamples(game(`${RULES}\nexample "Odds" {\ngiven ann\ngiven bob\n${lines}\n}`))

describe('a chance in an example', () => {
  it('holds as a fraction, or as a percentage to the digits written', () => {
    expect(
      failures(`when ann does swing on bob
        then chance 1/3 that rolled hit
        then chance 1/48 that bob.vigour is 2
        then chance 2.1% that bob.vigour is 2
        then chance 33% that bob.vigour < 10
        when ann does swing on bob rolling 6
        then chance 25% that bob.vigour is 5
        when ann does swing on bob answering guard shield
        then chance 100% that bob.vigour is 10`),
    ).toEqual([])
  })

  it('says what the chance is when it is not that', () => {
    expect(failures('when ann does swing on bob\nthen chance 33.4% that rolled hit')).toEqual([
      '“Odds” fails. The chance that “rolled hit” is 33.3333%, not 33.4%.',
    ])
  })

  it('refuses rolls that are impossible or left over', () => {
    expect(failures('when ann does swing on bob rolling 7\nthen chance 0% that rolled hit')[0]).toContain('7')
    expect(failures('when ann does swing on bob rolling 1, 2\nthen chance 0% that rolled hit')[0]).toContain('2')
  })

  it.runIf(IS_LONG)(
    'never passes on an estimate',
    () => {
      expect(failures('when ann does storm\nthen chance 100% that ann.might > 0')[0]).toContain('too many ways')
    },
    90_000,
  )
})

import { describe, expect, it } from 'vitest'
import { nextDawn, passTime } from '../../src/engine/clock'
import type { Play } from '../../src/engine/play'
import { DAY } from '../../src/engine/world'
import { game } from '../dsl/game'
import { intent, Table } from './table'

const RULES = game(`
  stat dawns "Dawns"
  condition short "Short" { lasts 10 seconds }
  condition long "Long" {
    lasts 1 hour
    on gain { say "gain" }
    on expiry { say "expiry" }
    on removal { say "removal" }
  }
  condition cured "Cured" { ends long }
  condition leaking "Leaking" { on quiet round { self loses 1 might } }
  trigger morning on day start { for each who in characters { who gains 1 dawns } }
  action both "Both" { actor becomes long, short }
  action briefly "Briefly" { actor becomes long for 1 minute }
  action cure "Cure" { actor becomes cured }
  action round_long "A round" { actor becomes dazed for 2 rounds }
`)
const wait = (seconds: number) => (play: Play) => passTime(play, seconds)
const afflicted = (): Table => new Table(RULES, 'A').do(intent('both', 'A'))

describe('the clock', () => {
  it('ends what falls due in order, each under its time', () => {
    expect(afflicted().do(wait(7200)).log.slice(1)).toEqual([
      'Day 1, 09:00',
      'A: no longer Short',
      'Day 1, 10:00',
      'A: no longer Long',
      'expiry',
      'removal',
    ])
  })

  it('ends a condition on its second, and not before', () => {
    const table = afflicted().do(wait(3599))
    expect([table.has('A', 'long'), table.do(wait(1)).has('A', 'long')]).toEqual([true, false])
  })

  it('moves with the rounds of an encounter, and only with them', () => {
    const table = afflicted().fight()
    expect([table.next().has('A', 'short'), table.next().has('A', 'short')]).toEqual([true, false])
    expect(table.refusal(wait(60))).toContain('End the encounter')
  })

  it('counts rounds by their length outside an encounter', () => {
    const table = new Table(RULES, 'A +leaking').do(intent('round_long', 'A')).do(wait(11))
    expect([table.has('A', 'dazed'), table.stat('A', 'might')]).toEqual([true, 9])
    expect(table.do(wait(1)).has('A', 'dazed')).toBe(false)
  })

  it('leaves nothing in the log for a day on which nothing happened', () => {
    const rules = game('condition ill "Ill" { lasts 3 days }\naction fall "Fall" { actor becomes ill }')
    const table = new Table(rules, 'A').do(intent('fall', 'A'))
    expect(table.do(wait(365 * DAY)).log.slice(1)).toEqual(['Day 4, 09:00', 'A: no longer Ill'])
  })

  it('starts every day that it passes', () => {
    const table = new Table(RULES, 'A')
    expect(table.do(wait(nextDawn(table.world.clock) - table.world.clock)).log).toContain('Day 2, 06:00')
    expect(table.do(wait(366 * DAY)).stat('A', 'dawns')).toBe(367)
    for (const seconds of [0, 366 * DAY + 1]) expect(table.refusal(wait(seconds))).toContain('366 days')
  })
})

describe('a condition', () => {
  it('fires “gain” once, and keeps the later end when gained again', () => {
    const table = afflicted()
    expect(table.log).toContain('gain')
    expect(table.do(intent('briefly', 'A')).log).not.toContain('gain')
    expect(table.do(wait(600)).has('A', 'long')).toBe(true)
  })

  it('fires “removal” but not “expiry” when another ends it', () => {
    expect(afflicted().do(intent('cure', 'A')).log.slice(1)).toEqual(['A: Cured', 'A: no longer Long', 'removal'])
  })
})

import { describe, expect, it } from 'vitest'
import { expectRefusal, json, shirma } from './shirma'

const sum = (outcomes, fits = () => true) => outcomes.filter(fits).reduce((total, { p }) => total + p, 0)
const SHOT = ['odds', 'cursed-world', 'shoot', '--actor', 'investigator weapon=revolver', '--target', 'cultist']

describe('shirma odds, for dice', () => {
  it('gives every total with its chance', async () => {
    const { exact, outcomes, mean } = await json('odds', '3д6')
    expect([exact, outcomes.length, outcomes[0].value]).toEqual([true, 16, 3])
    expect(outcomes[0].p).toBeCloseTo(1 / 216, 14)
    expect(mean).toBeCloseTo(10.5, 12)
    expect((await json('odds', '-1d2', '+', '5')).outcomes.map(({ value }) => value)).toEqual([3, 4])
  })

  it('prints a table', async () => {
    expect((await shirma('odds', '2d2')).out.split('\n')).toEqual([
      '2d2: 2…4, mean 3',
      '',
      'Total  Chance  At least  At most',
      `    2     25%      100%      25%  ${'█'.repeat(15)}`,
      `    3     50%       75%      75%  ${'█'.repeat(30)}`,
      `    4     25%       25%     100%  ${'█'.repeat(15)}`,
    ])
  })

  it('answers a test, as the roll box does', async () => {
    expect((await shirma('odds', '3d6 >= 12')).out).toMatch(/\n3d6 ≥ 12: 37\.5%$/)
    expect((await json('odds', '2d6', '<', '4')).p).toBeCloseTo(3 / 36, 14)
  })

  it('labels an estimate', async () => {
    const { exact, samples, error, mean } = await json('odds', '1000d10000')
    expect([exact, samples]).toEqual([false, 3000])
    expect(error).toBeCloseTo(0.0179, 4)
    expect(mean / 5_000_500).toBeCloseTo(1, 2)
    expect((await shirma('odds', '1000d10000')).out).toContain('An estimate from 3000 tries')
  }, 60_000)

  it('refuses what the roll box does', () => expectRefusal(['odds', '2d20d1'], 'dl1'))
})

describe('shirma odds, for an action', () => {
  it('gives the sheets of each outcome', async () => {
    const { exact, outcomes, checks } = await json(...SHOT)
    expect(exact).toBe(true)
    expect(sum(outcomes)).toBeCloseTo(1, 12)
    // Under 50 hits. The 9 rolls under 10 deal all of the 1d10, and 5 or more is half of Health 10.
    expect(sum(outcomes, ({ target }) => target.stats.hp < 10)).toBeCloseTo(0.49, 12)
    expect(sum(outcomes, ({ target }) => target.conditions.includes('major_wound'))).toBeCloseTo(0.09 + 0.4 * 0.6, 12)
    expect(checks[0]).toMatchObject({ who: 'actor', label: 'Shot', passed: expect.closeTo(0.49, 12) })
  })

  it('prints the degrees, the damage, the conditions and what it assumed', async () => {
    const { out } = await shirma(...SHOT)
    expect(out).toMatch(/^Investigator · Shot: passes 49%\n {2}critical success +1%/)
    expect(out).toMatch(/Health 10, mean −3\.1 +49%\n {4}−1 +4% +█/)
    expect(out).toMatch(/Major wound +33%/)
    expect(out).toContain('A second chance? — Accept the roll')
    expect((await shirma('--lang', 'ru', ...SHOT)).out).toMatch(/в среднем −3,1 +49%/)
  })

  it('follows --answer', async () => {
    const melee = ['odds', 'cursed-world', 'melee', '--actor', 'cultist', '--target', 'investigator']
    const struckBack = async (...flags) =>
      sum((await json(...melee, ...flags)).outcomes, ({ actor }) => actor.stats.hp < 10)
    expect(await struckBack()).toBe(0)
    expect(await struckBack('--answer', 'target.defence=counter')).toBeGreaterThan(0.2)
  }, 60_000)

  it('refuses as a run would', async () => {
    await expectRefusal(['odds', 'cursed-world', 'shoot', '--actor', 'cultist', '--target', 'cultist'], 'ranged weapon')
    await expectRefusal(['odds', 'cursed-world'], 'Name one action')
    await expectRefusal(['odds', 'cursed-wrld', 'melee', '--actor', 'cultist'], 'cursed-world')
    await expectRefusal(['odds', 'cursed-wrld', 'melee'], 'cursed-world')
    await expectRefusal([...SHOT, '--answer', 'defense=dodge'], 'defence')
  }, 60_000)
})

import { expect, it } from 'vitest'
import { loadRuleset } from '../../src/dsl/load'

it('suggests a stat’s name to somebody who wrote its title', () => {
  const text =
    'ruleset "Game" { language 1 }\nstat wp "Will power" = 3\naction tire "Tire" { actor loses 1 will_power }'
  expect(loadRuleset([{ name: 'game.rules', text }]).problems.map(({ message }) => message.en)).toEqual([
    expect.stringContaining('Did you mean “wp”?'),
  ])
})

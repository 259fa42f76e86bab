import fc from 'fast-check'
import { expect, it } from 'vitest'
import { loadRuleset } from '../../../src/dsl/load'
import { runs } from '../../runs'
import { expectOddsToMatch } from './enumeration'
import { scene } from './generated'

const { number } = fc.letrec((tie) => ({
  number: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom('first', 'second', 'tried.roll', 'tried.edge', 'actor.vigour', '0', '3', '7'),
    fc.tuple(tie('number'), fc.constantFrom('+', '-', '+', '-', '*'), tie('number')).map((all) => `(${all.join(' ')})`),
    fc.tuple(fc.constantFrom('min', 'max'), tie('number'), tie('number')).map(([end, a, b]) => `${end}(${a}, ${b})`),
  ),
}))
// The checker refuses `is (0 - 7)`, as a range written with a dash.
const test = fc
  .tuple(number, fc.constantFrom('<', '<=', '>', '>=', 'is', 'is not'), number)
  .map((all) => all.join(' '))
  .filter((text) => !/ is (not )?\(\d - \d\)$/.test(text))

const rulesWith = (body) => `
ruleset "Spans" { language 1 }
pool vigour "Vigour" from 0 to 99 = 5
choice grade { miss, hit }
check attempt(edge) "Attempt": grade {
  dice 1d6
  roll + edge >= 6 -> hit
  otherwise -> miss
  passes when degree is hit
}
action act "Act" {
  let first = actor rolls 1d4 - 2
  let second = actor rolls 2 * 1d5
  let tried = actor rolls attempt(first)
  ${body}
}`

function compare(body) {
  const text = rulesWith(body)
  const { ruleset, problems } = loadRuleset([{ name: 'spans.rules', text }])
  expect(problems.filter(({ severity }) => severity === 'error')).toEqual([])
  expect(expectOddsToMatch(scene(ruleset, 'act', { actor: [''] }), 500, text)).toBeGreaterThan(0)
}

it('totals that are taken together would each have gone the same way', () => {
  fc.assert(
    fc.property(test, test, number, (one, other, amount) =>
      compare(`if ${one} { actor gains 1 vigour }\nif ${other} { actor gains (${amount}) vigour }`),
    ),
    { seed: 1, numRuns: runs(60, 1000) },
  )
})

it('a sum that is too large refuses only the totals that make it so', () => {
  compare('if tried.roll + 999999999997 > 0 { actor gains 1 vigour }')
})

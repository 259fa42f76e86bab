import { expect, it } from 'vitest'
import { loadRuleset } from '../../src/dsl/load'

const load = (rules: string) => loadRuleset([{ name: 'game.rules', text: `ruleset "Game" { language 1 }\n${rules}` }])
const PUSH = 'action push "Push" {\n  input force\n  say "{force}"\n}\n'

it('writes an input that is declared once into each action that names it', () => {
  const { ruleset, problems } = load(`input force "Force" from 1 to 3 = 2\n${PUSH}${PUSH.replace('push', 'pull')}`)
  expect(problems).toEqual([])
  for (const action of ruleset!.actions.values())
    expect(action.inputs).toMatchObject([{ id: 'force', initial: 2, min: 1, max: 3 }])
})

it.each([
  ['input force "Force" = 2', 'No action uses this input'],
  [`input force "Force" = 2\ninput force "Might" = 3\n${PUSH}`, '“force” is given twice'],
  [PUSH, 'needs a title in quotes'],
])('refuses %j', (rules, message) => {
  expect(load(rules).problems.map((problem) => problem.message.en)).toEqual([expect.stringContaining(message)])
})

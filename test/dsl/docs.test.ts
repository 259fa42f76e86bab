import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { readRoll } from '../../src/dsl/dice/notation'
import { loadRuleset } from '../../src/dsl/load'
import { KEYWORDS, spellingsOf } from '../../src/dsl/syntax/keywords'
import { rehearse } from '../../src/engine/rehearsal'
import { shirma } from '../cli/shirma'
import { failedExamples, ROOT } from './game'

const page = (name: string): string => readFileSync(join(ROOT, 'docs', name), 'utf8')
const blocks = (name: string, kind: string): string[] =>
  [...page(name).matchAll(new RegExp(`\`\`\`${kind}\\n([^]*?)\`\`\``, 'g'))].map(([, text]) => text!)
const files = blocks('language.md', 'rules').map((text, index) => ({ name: `snippet ${index + 1}`, text }))
const translation = files.find(({ text }) => text.startsWith('translation'))!

it.each([
  ['first game', files.slice(0, 1)],
  ['snippets together', files.filter((file) => file !== translation)],
])('the language page’s %s can be played', (_, some) => {
  const { ruleset, problems } = loadRuleset(some)
  expect(problems).toEqual([])
  expect([...rehearse(ruleset!), ...failedExamples(ruleset!)]).toEqual([])
})

it('the language page’s translation applies', () => {
  expect(loadRuleset(files).ruleset?.actions.get('punch')?.label.ru).toBe('Удар')
})

it('the language page lists every spelling of every keyword', () => {
  const [text, spellings] = [
    page('language.md'),
    Object.values(KEYWORDS).flatMap((entry) => Object.values(spellingsOf(entry)).flat()),
  ]
  expect(spellings.filter((spelling) => !text.includes(`\`${spelling}\``))).toEqual([])
})

it('the dice page’s forms are read or refused, as it says', () => {
  const [read, refused] = page('dice.md')
    .split('## What is refused')
    .map((part) => [...part.matchAll(/^\| (`.*?`) +\|/gm)].flatMap(([, cell]) => cell!.slice(1, -1).split('` `')))
  expect(new Set(read!.map((form) => readRoll(form).ok))).toEqual(new Set([true]))
  expect(new Set(refused!.map((form) => readRoll(form).ok))).toEqual(new Set([false]))
})

it.each(blocks('command-line.md', 'sh').flatMap((block) => block.trim().split('\n')))('%s works', async (line) => {
  const [, ...args] = line.match(/'[^']*'|\S+/g)!.map((word) => word.replaceAll("'", ''))
  expect(await shirma(...args)).toMatchObject({ status: 0, err: '' })
})

import { join } from 'node:path'
import { expect } from 'vitest'
import { readRuleset } from '../../src/disk/rulesets'
import { loadRuleset, type Loaded } from '../../src/dsl/load'
import { formatProblem } from '../../src/dsl/problem'
import type { Ruleset } from '../../src/dsl/ruleset'
import { runExample } from '../../src/analysis/examples'
import { Script } from '../../src/analysis/script'
import { stage } from '../../src/analysis/stage'
import { blankSetup } from '../../src/dsl/scene'
import { takeAction } from '../../src/engine/actions'
import { run } from '../../src/engine/play'
import { gmLines } from '../../src/knowledge/lines'
import { valueOf } from '../../src/messages/outcome'
import { verbatim, type Language } from '../../src/messages/text'

export const ROOT = join(import.meta.dirname, '../..')
export const FOLDERS = ['cursed-world', 'dusk-till-dawn', 'lantern-and-blade', 'night-job', 'fifth', 'any-game'].map(
  (id) => `rulesets/${id}`,
)

export const readGame = (folder: string) => readRuleset(join(ROOT, folder))

export const BASICS = `ruleset "Test" { language 1 }
stat might "Might" = 10
pool vigour "Vigour" from 0 to 10
condition dazed "Dazed" { cannot act }
choice grade { miss, hit }
`

/** `text` as the file `my.rules`, beside a few things for it to name. */
export const load = (text: string): Loaded =>
  loadRuleset([
    { name: 'basics.rules', text: BASICS },
    { name: 'my.rules', text },
  ])

export const problemsIn = (text: string, language: Language = 'en'): string[] =>
  load(text).problems.map((problem) => formatProblem(problem, language))

export function game(text: string): Ruleset {
  const { ruleset, problems } = load(text)
  expect(problems.map((problem) => formatProblem(problem, 'en'))).toEqual([])
  return ruleset!
}

export function failedExamples(ruleset: Ruleset): string[] {
  expect(ruleset.examples).not.toEqual([])
  return ruleset.examples.flatMap((example) => runExample(ruleset, example)?.message.en ?? [])
}

/** The GM's log of one action of Ann's, on Bob if it takes a target. */
export function logOf(ruleset: Ruleset, action: string, rolls: (number | string)[] = [], answers = {}): string[] {
  const cast = ['Ann', 'Bob'].map((name) => ({ ...blankSetup(), id: name, name: verbatim(name) }))
  const world = valueOf(stage(ruleset, { cast, options: new Map(), acting: 'Ann', language: 'en' }))
  const planned = Object.entries<string>(answers).map(([question, answer]) => ({ who: null, question, answer }))
  const targets = ruleset.actions.get(action)!.on === 'nobody' ? [] : ['Bob']
  const played = run(ruleset, world, new Script(rolls, planned).answer, (play) =>
    takeAction(play, { action, actors: ['Ann'], targets, inputs: new Map() }, 'lenient'),
  )
  return played.status === 'done' ? gmLines(played.events, ruleset, 'en').map(({ text }) => text) : [played.status]
}

import { expect } from 'vitest'
import { Script } from '../../../src/analysis/script'
import { readScene } from '../../../src/cli/scene-flags'
import { seededFaces } from '../../../src/dsl/dice/random'
import { roll } from '../../../src/dsl/dice/roll'
import { loadRuleset } from '../../../src/dsl/load'
import { formatProblem } from '../../../src/dsl/problem'
import { takeAction } from '../../../src/engine/actions'
import { run } from '../../../src/engine/play'
import { expectOddsToMatch } from './enumeration'
import { ANSWERS } from './random-mechanics'
import { randomRules } from './random-rules'

export function scene(ruleset, action, flags) {
  const all = {
    actor: [],
    target: [],
    other: [],
    with: [],
    answer: [],
    option: [],
    thing: [],
    encounter: true,
    ...flags,
  }
  const { world, intent, answers } = readScene(ruleset, action, all, 'en')
  return { ruleset, world, intent, answers, work: (play) => takeAction(play, intent, 'lenient') }
}

/** Holds one generated ruleset's odds against enumeration. Gives the constructs in it, or null if there was little to compare. */
export function compareGenerated(seed, families, mostWays) {
  const { text, used } = randomRules(seed, families)
  const { ruleset, problems } = loadRuleset([{ name: 'generated.rules', text }])
  const errors = problems.filter(({ severity }) => severity === 'error')
  expect(
    errors.map((problem) => formatProblem(problem, 'en')),
    text,
  ).toEqual([])
  const planned = Object.entries(ANSWERS).filter(([question]) => seed % 3 > 0 && ruleset.questions.has(question))
  const flags = {
    actor: ['hand=club'],
    target: [seed % 3 === 0 ? 'might=1 +dazed' : 'might=3'],
    answer: [
      ...[[], ['way=second'], ['actor.way=second', 'path=third'], ['target.path=second,first']][seed % 4],
      ...planned.map((pair) => pair.join('=')),
    ],
    option: seed % 5 === 0 ? ['harsh=yes'] : [],
  }
  const about = `seed ${seed}, ${families.join()}\n${text}`
  const request = scene(ruleset, 'intent', flags)
  const ends = expectOddsToMatch(request, mostWays, about)
  // A choice's odds begin from dice that are known, and that takes other ways through the engine.
  if (ends > 0)
    expectOddsToMatch({ ...request, rolls: firstRollOf(request, seed) }, mostWays, `first roll given, ${about}`)
  return ends > 2 ? used : null
}

function firstRollOf({ ruleset, world, answers, work }, seed) {
  const script = new Script([], answers)
  const played = run(
    ruleset,
    world,
    (question) => (question.kind === 'roll' ? undefined : script.answer(question)),
    work,
  )
  return played.status === 'asking' && played.question.kind === 'roll'
    ? [roll(played.question.dice, seededFaces(seed))]
    : []
}

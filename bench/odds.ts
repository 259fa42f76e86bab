import { actionOdds } from '../src/views/gm/odds/action-odds'
import { readRuleset } from '../src/disk/rulesets'
import { readScene } from '../src/cli/scene-flags'
import { formatTime, timeEach, type Figure } from './measure'

/** As the odds thread does it, from the intent to the finished view. Only the optimised rules are kept between runs. */
function melee(work: string, answer: string[], target?: Figure['target']): Figure {
  const ruleset = structuredClone(readRuleset('rulesets/cursed-world').ruleset!)
  const fighter = ['investigator weapon=axe']
  const other = new Array<string>(38).fill('cultist')
  const flags = {
    actor: fighter,
    target: fighter,
    other,
    with: ['extra=2'],
    answer,
    option: [],
    thing: [],
    encounter: true,
  }
  const scene = readScene(ruleset, 'melee', flags, 'en')
  const odds = (): unknown => {
    if (actionOdds(ruleset, { ...scene, language: 'en' }).estimate) throw new Error(`${work}: the odds are not exact`)
    return null
  }
  const start = performance.now()
  odds()
  const first = performance.now() - start
  const [value] = timeEach(odds)
  return { work, value, unit: 'ms', target, detail: `${formatTime(first)} the first time` }
}

export const measure = (): Figure[] => [
  melee('Odds of melee with a counter, equal skills, two bonus dice, 40 combatants', ['defence=counter'], {
    atMost: 20,
  }),
  melee('The same when the attacker always spends Luck', ['defence=counter', 'actor.second_chance=regular'], {
    atMost: 100,
  }),
]

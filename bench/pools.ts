import { readScene } from '../src/cli/scene-flags'
import { loadRuleset } from '../src/dsl/load'
import { formatProblem } from '../src/dsl/problem'
import { actionOdds } from '../src/views/gm/odds/action-odds'
import type { OddsView } from '../src/views/gm/odds/view'
import { formatTime, timeEach, type Figure } from './measure'

const RULES = `
ruleset "Pools" { language 1 }
pool health "Health" from 0 to 10
pool strength "Strength" from 0 to 10
pool edge "Edge" from 0 to 10
choice grade { miss "miss", hit "hit", great "great" }
choice colour { base "Base", skill "Skill", gear "Gear", plain "Plain", hunger "Hunger" }

check attempt(size) "Attempt": grade {
  dice (size * 2 / 5)d6 as base, (size - size * 2 / 5 - size / 4)d6 as skill, (size / 4)d6 as gear
  let sixes "Successes" = count die in dice where die is 6
  let banes "Banes" = count die in dice where die is 1 and die is base
  let wear "Wear" = count die in dice where die is 1 and die is gear
  sixes >= 1 -> hit
  otherwise  -> miss
  passes when degree is hit
}
action push "Push" on target {
  input size "Dice" = 20
  let swing = actor rolls attempt(size)
  reroll each die in swing where die is not 6 and (die is not 1 or die is skill)
  actor loses swing.banes strength
  actor loses swing.wear edge
  target loses swing.sixes health
}

check matching(size) "Matching": grade {
  dice (size)d10
  let width "Width" = highest of one.size for each one in sets of dice
  let height "Height" = highest of one.face for each one in sets of dice where one.size is width
  width >= 4 -> great
  width >= 2 -> hit
  otherwise  -> miss
  passes when degree >= hit
}
action sets "Sets" on target {
  input size "Dice" = 10
  let blow = actor rolls matching(size)
  target loses blow.width health
  if blow.height is 10 { target loses 1 strength }
}

check hungry(size) "Hungry": grade {
  dice (size - size / 3)d10 as plain, (size / 3)d10 as hunger
  let tens = count die in dice where die is 10
  let hits "Successes" = (count die in dice where die >= 6) + tens / 2 * 2
  tens >= 2 and (any die in dice where die is 10 and die is hunger) -> great
  hits >= 4 -> hit
  otherwise -> miss
  passes when degree >= hit
}
action tens "Tens" on target {
  input size "Dice" = 12
  target loses (actor rolls hungry(size)).hits - 3 health
}

die able "Able" { blank, 2 times star, star star, 2 times moon, star moon, moon moon }
die expert "Expert" { blank, 2 times star, 2 times star star, moon, 3 times star moon, 2 times moon moon, star sun }
die hard "Hard" { blank, cloud, cloud cloud, 3 times rain, rain rain, cloud rain }
check signs(size) "Signs": grade {
  dice (size / 3) of able + (size / 3) of expert + (size - size / 3 * 2) of hard
  let net "Successes" = dice.star - dice.cloud
  let luck "Luck" = dice.moon - dice.rain
  net > 0 and dice.sun > 0 -> great
  net > 0   -> hit
  otherwise -> miss
  passes when degree >= hit
}
action symbols "Symbols" on target {
  input size "Dice" = 9
  let shot = actor rolls signs(size)
  target loses shot.net health
  actor loses 0 - shot.luck strength
}

action runs "Runs" on target {
  input size "Dice" = 10
  let throw = actor rolls (size)d10
  target loses (highest of one.size for each one in runs of throw) health
}
action again "Again" on target {
  input size "Dice" = 5
  let throw = actor rolls (size)d10
  reroll each die in throw where die < 4
  target loses (highest of one.size for each one in sets of throw) health
}
action burst "Burst" on target {
  input size "Dice" = 10
  let throw = actor rolls (size)d10!cs>=8
  target loses throw health
  actor loses (count die in throw where die is 1) strength
}
action best "Best" on target {
  input size "Dice" = 10
  let throw = actor rolls (size)d6
  reroll at most 2 dice in throw where die is lowest of throw
  target loses (sum of throw) / 5 health
}

choice suit { clubs "♣", diamonds "♦", hearts "♥", spades "♠" }
deck pack "Pack" { 1 to 13 of suit }
field hand "Hand": several pack
action draw "Draw" on target {
  input size "Cards" = 5
  actor draws size from pack into hand
  target loses (count one in actor.hand where one is hearts) health
}
`

/** Gives a function that works out the finished view of one of the actions above, with so many dice or cards. */
export function poolOdds(action: string, size: number): () => OddsView {
  const { ruleset, problems } = loadRuleset([{ name: 'pools.rules', text: RULES }])
  if (!ruleset) throw new Error(problems.map((problem) => formatProblem(problem, 'en')).join('\n'))
  const cast = { actor: ['health=10'], target: ['health=10'], other: [] }
  const flags = { ...cast, with: [`size=${size}`], answer: [], option: [], thing: [], encounter: true }
  const scene = readScene(ruleset, action, flags, 'en')
  return () => actionOdds(ruleset, { ...scene, language: 'en' })
}

/** One that has a target must be exact. */
function figureOf(work: string, action: string, size: number, target?: Figure['target']): Figure {
  const odds = poolOdds(action, size)
  const { estimate } = odds()
  if (estimate && target) throw new Error(`${work}: the odds are not exact`)
  if (!estimate) return { work, value: timeEach(odds)[0], unit: 'ms', target }
  const start = performance.now()
  odds()
  return { work, value: performance.now() - start, unit: 'ms', detail: 'an estimate; timed once' }
}

function growthOf(work: string, action: string): Figure {
  const [small, large] = timeEach(poolOdds(action, 10), poolOdds(action, 20))
  const detail = `${formatTime(large)} against ${formatTime(small)}`
  return { work, value: large / small, unit: '×', target: { atMost: 10 }, detail }
}

export const measure = (): Figure[] => [
  figureOf('Odds of a pushed pool of 20 dice in three colours', 'push', 20, { atMost: 20 }),
  growthOf('The same against 10 dice', 'push'),
  figureOf('Odds of the widest and highest set among 10d10', 'sets', 10, { atMost: 20 }),
  growthOf('The same among 20d10, against 10d10', 'sets'),
  figureOf('A pushed pool of 30 dice', 'push', 30),
  figureOf('Successes and pairs of tens among 12d10 in two colours', 'tens', 12),
  figureOf('Nine dice whose symbols cancel', 'symbols', 9),
  figureOf('The longest run among 10d10', 'runs', 10),
  figureOf('The widest set among 10d10 after a reroll', 'again', 10),
  figureOf('Successes and ones among 10d10 that explode', 'burst', 10),
  figureOf('Rerolling the lowest two of 10d6', 'best', 10),
  figureOf('Drawing two cards of 52 into a hand', 'draw', 2),
  figureOf('Drawing five', 'draw', 5),
]

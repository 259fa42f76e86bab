import { expect } from 'vitest'
import { textOfPhrase } from '../../../src/dsl/value'
import { serialise } from '../../../src/analysis/odds/keys'
import { computeOdds } from '../../../src/analysis/odds/odds'
import { run } from '../../../src/engine/play'
import { Script } from '../../../src/analysis/script'
import { tallyRolls } from '../../../src/analysis/rolls'
import { everyThrow, everyWay } from '../../dsl/every-throw'

const throws = new Map()
const add = (chances, key, chance) => chances.set(key, (chances.get(key) ?? 0) + chance)

class TooManyWays extends Error {}

/** Plays the work once for every way that its rolls can fall, through the interpreter that the board uses, log and all. */
function enumerate({ ruleset, world, work, answers, rolls = [] }, mostWays) {
  const chances = new Map()
  let ways = 0
  const playOnce = (pick) => {
    if (++ways > mostWays) throw new TooManyWays()
    const [script, given] = [new Script([], answers), [...rolls]]
    let rolled = 0
    const answerer = (question) => {
      if (question.kind !== 'roll') return script.answer(question)
      if (given.length > 0) return { total: given.shift(), thrown: [], typed: true }
      const { dice } = question
      if (++rolled > 12 || dice.diceCount > 4 || dice.text.includes('!')) throw new TooManyWays()
      const totals = throws.get(dice.text) ?? throws.set(dice.text, [...everyThrow(dice)]).get(dice.text)
      return { total: totals[pick(totals.map(([, chance]) => chance))][0], thrown: [], typed: true }
    }
    return run(ruleset, world, answerer, work)
  }
  try {
    everyWay(playOnce, (played, chance) => {
      if (played.status === 'refused') return add(chances, 'refused', chance)
      add(chances, serialise(played.world), chance)
      for (const { who, label, verdict } of tallyRolls(played.events))
        if (verdict) add(chances, `check ${who?.id ?? null} ${textOfPhrase(label).en} ${verdict.degree}`, chance)
    })
  } catch (error) {
    if (error instanceof TooManyWays) return null
    throw error
  }
  return chances
}

function chancesOf(odds) {
  if (!odds.ok) return new Map([['refused', 1]])
  const chances = new Map()
  for (const { world, chance } of odds.value.outcomes) add(chances, serialise(world), chance)
  for (const { chance } of odds.value.refusals) add(chances, 'refused', chance)
  for (const { who, label, degrees } of odds.value.checks)
    for (const [degree, chance] of degrees) add(chances, `check ${who} ${label.en} ${degree}`, chance)
  return chances
}

/** Gives how many different ends were compared; 0 if there were too many ways to go through. */
export function expectOddsToMatch(request, mostWays, about) {
  const expected = enumerate(request, mostWays)
  if (!expected) return 0
  const odds = computeOdds(request)
  if (odds.ok) expect(odds.value.samples, about).toBeNull()
  const found = chancesOf(odds)
  // A refused run has no log to compare its checks with.
  const keys = [...new Set([...expected.keys(), ...found.keys()])].filter(
    (key) => !(expected.has('refused') && key.startsWith('check ')),
  )
  for (const key of keys)
    if (Math.abs((found.get(key) ?? 0) - (expected.get(key) ?? 0)) > 1e-12)
      expect(found.get(key) ?? 0, `${about}\n${key}`).toBe(expected.get(key) ?? 0)
  return keys.length
}

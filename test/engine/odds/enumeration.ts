import { expect } from 'vitest'
import { textOfPhrase } from '../../../src/dsl/value'
import { serialise } from '../../../src/analysis/odds/keys'
import { computeOdds } from '../../../src/analysis/odds/odds'
import { Play, runOn } from '../../../src/engine/play'
import { readGivenRoll, Script } from '../../../src/analysis/script'
import { valueOf } from '../../../src/messages/outcome'
import { roll } from '../../../src/dsl/dice/roll'
import { anyFace, everyThrow, everyWay } from '../../dsl/every-throw'

const throws = new Map()
const add = (chances, key, chance) => chances.set(key, (chances.get(key) ?? 0) + chance)

class TooManyWays extends Error {}

/** Odds leave the numbers out of what is said, so only sayings without any can be compared. */
const hasNoNumber = (text) => !/[\d…]/.test(text)

class ListeningPlay extends Play {
  said = new Set()

  perform(operation, values, ...rest) {
    if (operation.op === 'say') this.said.add(textOfPhrase(values[0]).en)
    return super.perform(operation, values, ...rest)
  }
}

/** What a log says of checks: the result of each that stands last, and that of the first, through its rerolls. */
function resultsIn(events) {
  const [rolls, standing] = [[], new Map()]
  for (const event of events) {
    if (event.kind === 'roll') rolls.push({ ...event, origin: rolls[event.replaces]?.origin ?? rolls.length })
    const rolled = event.kind === 'roll' ? rolls.at(-1) : event.kind === 'recount' && rolls[event.of]
    if (!rolled || !event.verdict) continue
    const { degree, readings = [] } = event.verdict
    const name = `check ${rolled.who?.id ?? null} ${textOfPhrase(rolled.label).en}`
    standing.set(name, [`${name} ${degree}`, ...readings.map(({ label, value }) => `${name} ${label.en} ${value}`)])
    if (rolled.origin === rolls.findIndex(({ verdict }) => verdict)) standing.set('first', [`check first ${degree}`])
  }
  return [...standing.values()].flat()
}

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
      const { dice, needsFaces, purpose } = question
      if (given.length > 0) return { ...valueOf(readGivenRoll(dice, given.shift(), needsFaces)), typed: true }
      if (++rolled > 12 || dice.diceCount > 5) throw new TooManyWays()
      if (needsFaces || purpose.drawn) return { ...roll(dice, anyFace(pick)), typed: false }
      if (dice.text.includes('!')) throw new TooManyWays()
      const totals = throws.get(dice.text) ?? throws.set(dice.text, [...everyThrow(dice)]).get(dice.text)
      return { total: totals[pick(totals.map(([, chance]) => chance))][0], thrown: [], typed: true }
    }
    const play = new ListeningPlay(ruleset, world, answerer, [])
    return { ...runOn(play, work), said: play.said }
  }
  try {
    everyWay(playOnce, (played, chance) => {
      // One unlikely way tells of many more, without going through them.
      if (ways === 1 && chance < 1 / mostWays) throw new TooManyWays()
      if (played.status === 'refused') return add(chances, 'refused', chance)
      add(chances, serialise(played.world), chance)
      for (const result of resultsIn(played.events)) add(chances, result, chance)
      for (const text of played.said) if (hasNoNumber(text)) add(chances, `says ${text}`, chance)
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
  for (const { who, label, check, degrees, readings } of odds.value.checks) {
    const name = `check ${who} ${label.en}`
    for (const [degree, chance] of degrees) add(chances, `${name} ${degree}`, chance)
    for (const [index, values] of readings.entries())
      for (const [value, chance] of values) add(chances, `${name} ${check.readings[index].en} ${value}`, chance)
  }
  for (const [degree, chance] of odds.value.firstDegrees) add(chances, `check first ${degree}`, chance)
  for (const { text, chance } of odds.value.sayings) if (hasNoNumber(text.en)) add(chances, `says ${text.en}`, chance)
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
    (key) => !(expected.has('refused') && /^(check|says) /.test(key)),
  )
  for (const key of keys)
    if (Math.abs((found.get(key) ?? 0) - (expected.get(key) ?? 0)) > 1e-12)
      expect(found.get(key) ?? 0, `${about}\n${key}`).toBe(expected.get(key) ?? 0)
  return keys.length
}

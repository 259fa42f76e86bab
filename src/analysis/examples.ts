import { errorAt, type Problem } from '../dsl/problem'
import type { Ruleset } from '../dsl/ruleset'
import type { Example, ExampleStep, Happening, Seen } from '../dsl/scene'
import { textOfPhrase, type Phrase } from '../dsl/value'
import { takeAction } from '../engine/actions'
import { nextDawn, passTime } from '../engine/clock'
import { endEncounter, startEncounter } from '../engine/encounter'
import type { GameEvent } from '../engine/events'
import { Play, run } from '../engine/play'
import type { Question } from '../engine/question'
import { allCharacters } from '../engine/roster'
import { endTurn } from '../engine/turns'
import type { World } from '../engine/world'
import { exampleMessages as messages } from '../messages/examples'
import { attempt } from '../messages/outcome'
import type { Localised } from '../messages/text'
import { chanceOf, formatChance } from './odds/chances'
import { computeOdds, type Odds } from './odds/odds'
import { tallyRolls } from './rolls'
import { Script } from './script'
import { stage } from './stage'

function happen(play: Play, happening: Happening): void {
  switch (happening.kind) {
    case 'action':
      return takeAction(play, { ...happening, actors: happening.actor === null ? [] : [happening.actor] }, 'lenient')
    case 'nextTurn':
      return endTurn(play, null)
    case 'startEncounter':
      return startEncounter(play, allCharacters(play.world))
    case 'endEncounter':
      return endEncounter(play)
    case 'nextDay':
      return passTime(play, nextDawn(play.world.clock) - play.world.clock)
    case 'time':
      return passTime(play, happening.seconds)
  }
}

/** The world, and what the last `when` logged and asked. */
interface Scene {
  world: World
  events: GameEvent[]
  asked: Question[]
  /** Of the last `when` that is followed by chances. */
  odds?: Odds
}

function seen({ events, asked }: Scene, what: Seen): string[] {
  const rolls = tallyRolls(events)
  if (what === 'dice') return rolls.map(({ dice }) => dice)
  if (what === 'rolled') return rolls.flatMap(({ verdict }) => verdict?.degree ?? [])
  if (what === 'against') return rolls.flatMap(({ target }) => (target ? `${target.value}` : []))
  return asked.findLast((question) => question.kind === 'choice')?.answers.map(({ id }) => id) ?? []
}

/** What went against an example. `step` is null where its scene could not be set. */
export interface Mismatch {
  step: ExampleStep | null
  message: Localised
  /** What was there in place of the expected, where the step expects values. */
  found: string[] | null
}

function foundAt(ruleset: Ruleset, scene: Scene, step: ExampleStep): string[] | null {
  if (step.kind === 'seen') return seen(scene, step.what)
  const chance = step.kind === 'chance' && attempt(() => chanceOf(ruleset, scene.odds!, step))
  if (chance) return chance.ok ? [formatChance(chance.value)] : null
  const actual = step.kind === 'holds' && step.actual
  const shown =
    actual && attempt(() => textOfPhrase(new Play(ruleset, scene.world).call(actual, []) as Phrase)[ruleset.language])
  return shown && shown.ok ? [shown.value] : null
}

/** Plays one step on the scene, and says what went against the example. */
function playStep(ruleset: Ruleset, scene: Scene, step: ExampleStep): Localised | null {
  if (step.kind === 'seen') {
    const found = seen(scene, step.what)
    return found.join() === step.values.join()
      ? null
      : messages.expected(`${step.what} ${step.values.join(', ')}`, messages.list(found))
  }
  if (step.kind === 'holds') {
    const play = new Play(ruleset, scene.world)
    const outcome = attempt(() =>
      play.call(step.test, [])
        ? null
        : messages.expected(step.wording, step.actual && textOfPhrase(play.call(step.actual, []) as Phrase)),
    )
    return outcome.ok ? outcome.value : outcome.reason
  }
  if (step.kind === 'chance') {
    const chance = attempt(() => chanceOf(ruleset, scene.odds!, step))
    if (!chance.ok) return chance.reason
    return Math.abs(chance.value - step.expected) <= step.tolerance
      ? null
      : messages.otherChance(step.wording, step.written, formatChance(chance.value))
  }
  if (step.forOdds) {
    const odds = computeOdds({ ...step, ruleset, world: scene.world, work: (play) => happen(play, step.happening) })
    if (!odds.ok) return messages.wasRefused(odds.reason)
    scene.odds = odds.value
    return odds.value.samples === null ? null : messages.tooLargeForOdds
  }
  const script = new Script(step.rolls, step.answers)
  const result = run(ruleset, scene.world, script.answer, (play) => happen(play, step.happening))
  if (result.status === 'refused')
    return step.refused && !result.faulty ? script.complaint() : messages.wasRefused(result.reason)
  if (step.refused) return messages.wasNotRefused
  if (result.status === 'done')
    Object.assign(scene, { world: result.world, events: result.events, asked: script.asked })
  const unused = script.unusedAnswers()[0]
  return script.complaint() ?? (unused ? messages.answerUnused(unused.question, unused.answer) : null)
}

/** It goes on after a `then` that does not hold, and stops at anything else. */
export function mismatchesOf(ruleset: Ruleset, { cast, things, options, inEncounter, steps }: Example): Mismatch[] {
  const first = steps.find((step) => step.kind === 'when')?.happening
  const acting = (first?.kind === 'action' ? first.actor : null) ?? cast[0]?.id ?? null
  const staged = stage(ruleset, {
    cast,
    things,
    options,
    acting: inEncounter && first?.kind !== 'startEncounter' ? acting : null,
    language: ruleset.language,
  })
  if (!staged.ok) return [{ step: null, message: staged.reason, found: null }]
  const scene: Scene = { world: staged.value, events: [], asked: [] }
  const mismatches: Mismatch[] = []
  for (const step of steps) {
    const message = playStep(ruleset, scene, step)
    if (message) mismatches.push({ step, message, found: foundAt(ruleset, scene, step) })
    if (message && step.kind === 'when') break
  }
  return mismatches
}

/** Null if the example holds; else the first line that does not. */
export function runExample(ruleset: Ruleset, example: Example): Problem | null {
  const [first] = mismatchesOf(ruleset, example)
  return first ? errorAt((first.step ?? example).at, messages.failed(example.label, first.message)) : null
}

import { z } from 'zod'
import { characterIn, setScene, type ActionScene, type SceneParts } from '../../analysis/scene'
import { Script } from '../../analysis/script'
import { sweepOf } from '../../analysis/sweep'
import type { FaceSource } from '../../dsl/dice/roll'
import type { Action, Ruleset } from '../../dsl/ruleset'
import type { Setup } from '../../dsl/scene'
import { takeAction } from '../../engine/actions'
import { run } from '../../engine/play'
import { readValue } from '../../engine/stored'
import { gmLines } from '../../knowledge/lines'
import type { Line } from '../../knowledge/told'
import { cliMessages } from '../../messages/cli'
import { Refusal, refuse } from '../../messages/outcome'
import type { Language } from '../../messages/text'
import { workshopMessages as messages } from '../../messages/workshop'
import { measuresOf, type SweepMeasure } from '../../views/gm/odds/sweep-view'
import type { OddsView } from '../../views/gm/odds/view'
import type { OddsQueue } from '../odds/queue'
import { shareRules } from '../odds/shared-rules'

const typedValues = z.array(z.tuple([z.string(), z.string()]))

/** Characters are described in words, and values are as they would be typed. */
export const benchScene = z.strictObject({
  action: z.string(),
  actor: z.string(),
  target: z.string(),
  inputs: typedValues,
  answers: typedValues,
  options: typedValues,
  encounter: z.boolean(),
})

export type BenchScene = z.infer<typeof benchScene>

/** One side of a comparison may be refused while the other has odds. */
export type Weighed = { odds: OddsView } | { refusal: string }

/** The rules before an edit may lack an input, a question or an option that the scene speaks of. That is left out. */
function partsOf(ruleset: Ruleset, scene: BenchScene): [Action, SceneParts] {
  const action = ruleset.actions.get(scene.action) ?? refuse(messages.notThere(scene.action))
  const read = (role: 'actor' | 'target'): Setup[] => [characterIn(ruleset, scene[role], cliMessages.roles[role])]
  const options = scene.options.flatMap(([id, typed]) => {
    const option = ruleset.options.get(id)
    return option ? [[id, readValue(ruleset, option, typed)] as const] : []
  })
  const parts = {
    cast: {
      actor: action.by === 'gm' ? [] : read('actor'),
      target: action.on === 'nobody' ? [] : read('target'),
      other: [],
    },
    inputs: new Map(scene.inputs.filter(([id]) => action.inputs.some((input) => input.id === id))),
    answers: new Map(scene.answers.filter(([id]) => ruleset.questions.has(id))),
    options: new Map(options),
    encounter: scene.encounter,
  }
  return [action, parts]
}

const stagedScene = (ruleset: Ruleset, scene: BenchScene, language: Language): ActionScene =>
  setScene(ruleset, ...partsOf(ruleset, scene), language)

export type Swept = { values: string[]; measures: SweepMeasure[]; estimate: string | null } | { refusal: string }

/** One point at a time, so that a newer question can cut in. Null if one has. */
export async function benchSweep(
  queue: OddsQueue,
  ruleset: Ruleset,
  scene: BenchScene,
  vary: string,
  language: Language,
): Promise<Swept | null> {
  const isWanted = queue.claim('sweep')
  try {
    const [action, parts] = partsOf(ruleset, scene)
    const points = sweepOf(ruleset, action, parts, vary)
    const views: OddsView[] = []
    for (const point of points) {
      const { world, intent, answers } = setScene(ruleset, action, point.parts, language)
      const odds = await queue.ask('sweep point', 'actionOdds', {
        rules: shareRules(ruleset),
        world,
        intent,
        answers,
        language,
      })
      if (!odds || !isWanted()) return null
      views.push(odds)
    }
    const estimate = views.find((odds) => odds.estimate)?.estimate ?? null
    return { values: points.map(({ label }) => label[language]), measures: measuresOf(views, language), estimate }
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.reason[language] }
    throw error
  }
}

/** Null if other odds were asked for meanwhile. */
export async function benchOdds(
  queue: OddsQueue,
  when: 'before' | 'after',
  ruleset: Ruleset,
  scene: BenchScene,
  language: Language,
): Promise<Weighed | null> {
  try {
    const { world, intent, answers } = stagedScene(ruleset, scene, language)
    const odds = await queue.ask(`bench ${when}`, 'actionOdds', {
      rules: shareRules(ruleset),
      world,
      intent,
      answers,
      language,
    })
    return odds && { odds }
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.reason[language] }
    throw error
  }
}

/** What the log would say of one try. */
export function rollOnce(ruleset: Ruleset, scene: BenchScene, language: Language, faces: FaceSource): Line[] {
  const { world, intent, answers } = stagedScene(ruleset, scene, language)
  const script = new Script(faces, answers)
  const result = run(ruleset, world, script.answer, (play) => takeAction(play, intent, 'lenient'))
  if (result.status === 'done') return gmLines(result.events, ruleset, language)
  return refuse(result.status === 'refused' ? result.reason : script.complaint()!)
}

import { z } from 'zod'
import { readScene, type ActionScene } from '../../analysis/scene'
import { Script } from '../../analysis/script'
import { lineOf, type Line } from '../../campaign/lines'
import type { FaceSource } from '../../dsl/dice/roll'
import type { Action, Ruleset } from '../../dsl/ruleset'
import { takeAction } from '../../engine/actions'
import { run } from '../../engine/play'
import { Refusal, refuse } from '../../messages/outcome'
import type { Language } from '../../messages/text'
import { workshopMessages as messages } from '../../messages/workshop'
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

/** The rules before an edit may lack an input, a question or an option that the scene speaks of. */
const known = (pairs: [string, string][], has: (id: string) => boolean): string[] =>
  pairs.filter(([id]) => has(id)).map(([id, value]) => `${id}=${value}`)

function stage(ruleset: Ruleset, scene: BenchScene, language: Language): ActionScene & { action: Action } {
  const action = ruleset.actions.get(scene.action) ?? refuse(messages.notThere(scene.action))
  const flags = {
    actor: action.by === 'gm' ? [] : [scene.actor],
    target: action.on === 'nobody' ? [] : [scene.target],
    other: [],
    with: known(scene.inputs, (id) => action.inputs.some((input) => input.id === id)),
    answer: known(scene.answers, (id) => ruleset.questions.has(id)),
    option: known(scene.options, (id) => ruleset.options.has(id)),
    encounter: scene.encounter,
  }
  return { ...readScene(ruleset, action, flags, language), action }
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
    const { world, intent, answers } = stage(ruleset, scene, language)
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
  const { world, intent, answers } = stage(ruleset, scene, language)
  const script = new Script(faces, answers)
  const result = run(ruleset, world, script.answer, (play) => takeAction(play, intent, 'lenient'))
  if (result.status === 'done') return result.events.map((event) => lineOf(event, language))
  return refuse(result.status === 'refused' ? result.reason : script.complaint()!)
}

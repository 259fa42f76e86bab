import type { Action, Ruleset } from '../dsl/ruleset'
import { bondOf, type ItemSetup, type PlannedAnswer, type Setup } from '../dsl/scene'
import type { Stored } from '../dsl/value'
import type { Intent } from '../engine/actions'
import { alternativesOf, lookUp, pick, readWhole } from '../engine/stored'
import { readWho, type Finder } from '../engine/who'
import type { World } from '../engine/world'
import { cliMessages as messages } from '../messages/cli'
import { nameMessages } from '../messages/names'
import { explained, refuse, valueOf } from '../messages/outcome'
import { playMessages } from '../messages/play'
import { withSuggestion } from '../messages/suggestion'
import { inEachLanguage, verbatim, type Language, type Localised } from '../messages/text'
import { stage } from './stage'

export type SceneRole = 'actor' | 'target' | 'other'

/** What a scene is made from. Inputs and answers are as they would be typed. */
export interface SceneParts {
  cast: Record<SceneRole, Setup[]>
  things?: ItemSetup[]
  inputs: Map<string, string>
  /** By question, or by `role.question`. */
  answers: Map<string, string>
  options: Map<string, Stored>
  encounter: boolean
}

export interface ActionScene {
  world: World
  intent: Intent
  answers: PlannedAnswer[]
  /** The characters' ids: `actor`, `target1`, `target2`, `other1`… */
  roles: Record<SceneRole, string[]>
}

/** Reads a character's description. A refusal names `source`, which is where the words were typed. */
export const characterIn = (ruleset: Ruleset, words: string, source: Localised, find?: Finder): Setup =>
  explained(
    (why) => playMessages.about(source, why),
    () => valueOf(readWho(ruleset, words, find)),
  )

function castOf(ruleset: Ruleset, role: SceneRole, setups: Setup[]): Setup[] {
  return setups.map((setup, index) => {
    const title = ruleset.templates.get(setup.template ?? '')?.label ?? messages.roles[role]
    return { ...setup, id: role === 'actor' ? role : `${role}${index + 1}`, name: setup.name ?? title }
  })
}

/** Two of a kind become "Guard 1" and "Guard 2", so that the log tells them apart. */
export function numbered(cast: Setup[], language: Language): Setup[] {
  return cast.map((setup) => {
    const namesakes = cast.filter(({ name }) => name![language] === setup.name![language])
    return namesakes.length === 1
      ? setup
      : { ...setup, name: inEachLanguage((each) => `${setup.name![each]} ${namesakes.indexOf(setup) + 1}`) }
  })
}

function answersOf(ruleset: Ruleset, given: SceneParts['answers'], roles: ActionScene['roles']): PlannedAnswer[] {
  const byRole = new Map(Object.entries(roles).filter(([, ids]) => ids.length > 0))
  for (const id of Object.values(roles).flat()) byRole.set(id, [id])
  const questions = [...ruleset.questions.values()].map((question) => ({ ...question, label: verbatim(question.id) }))
  return [...given].flatMap(([key, typed]) => {
    const dot = key.indexOf('.')
    const role = key.slice(0, Math.max(0, dot))
    const whom =
      dot < 0
        ? [null]
        : (byRole.get(role) ??
          refuse(withSuggestion(nameMessages.noSuch(nameMessages.role, role), role, byRole.keys())))
    const { id, form, answers } = pick(ruleset, questions, key.slice(dot + 1), nameMessages.question)
    const read = (word: string): string =>
      answers
        ? pick(ruleset, alternativesOf(ruleset, { kind: 'choice', choice: answers })!, word, nameMessages.answer).id
        : form === 'number'
          ? `${readWhole(word)}`
          : word
    // Several, with commas between them, are given in turn.
    const isWhole =
      form === 'text' ||
      (answers && lookUp(ruleset, alternativesOf(ruleset, { kind: 'choice', choice: answers })!, typed))
    const inTurn = isWhole ? [read(typed)] : typed.split(',').map((word) => read(word.trim()))
    return whom.flatMap((who) => inTurn.map((answer) => ({ who, question: id, answer })))
  })
}

/** The middle of the actor's turn in a fresh encounter. */
export function setScene(ruleset: Ruleset, action: Action, parts: SceneParts, language: Language): ActionScene {
  const [actors, targets, others] = (['actor', 'target', 'other'] as const).map((role) =>
    castOf(ruleset, role, parts.cast[role]),
  ) as [Setup[], Setup[], Setup[]]
  const ids = (cast: Setup[]): string[] => cast.map(({ id }) => id!)
  const roles = { actor: ids(actors), target: ids(targets), other: ids(others) }
  const { options, things } = parts
  const cast = numbered([...actors, ...targets, ...others], language)
  if (cast.some(({ id, values }) => [...values.keys()].some((stat) => bondOf(stat)?.other === id)))
    refuse(playMessages.towardSelf)
  const world = valueOf(
    stage(ruleset, { cast, things, options, acting: parts.encounter ? (cast[0]?.id ?? null) : null, language }),
  )
  const intent: Intent = {
    action: action.id,
    actors: roles.actor,
    targets: roles.target,
    inputs: parts.inputs,
  }
  // What several do at once has no target, so the targets join in. What the GM does to a lone character is done to the actor.
  if (action.by === 'several') Object.assign(intent, { actors: [...roles.actor, ...roles.target], targets: [] })
  if (action.by === 'gm' && action.on !== 'nobody' && targets.length === 0) intent.targets = roles.actor
  return { world, intent, answers: answersOf(ruleset, parts.answers, roles), roles }
}

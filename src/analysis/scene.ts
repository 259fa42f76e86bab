import type { Action, Ruleset } from '../dsl/ruleset'
import type { PlannedAnswer, Setup } from '../dsl/scene'
import type { Stored } from '../dsl/value'
import type { Intent } from '../engine/actions'
import { stage } from './stage'
import { alternativesOf, pick, readValue } from '../engine/stored'
import { readWho } from '../engine/who'
import type { World } from '../engine/world'
import { cliMessages as messages } from '../messages/cli'
import { nameMessages } from '../messages/names'
import { refuse, valueOf } from '../messages/outcome'
import { playMessages } from '../messages/play'
import { withSuggestion } from '../messages/suggestion'
import { inEachLanguage, verbatim, type Language } from '../messages/text'

export interface SceneOptions {
  actor: string[]
  target: string[]
  other: string[]
  with: string[]
  answer: string[]
  option: string[]
  encounter: boolean
}

type Role = 'actor' | 'target' | 'other'

export interface ActionScene {
  world: World
  intent: Intent
  answers: PlannedAnswer[]
  /** The characters' ids: `actor`, `target1`, `target2`, `other1`… */
  roles: Record<Role, string[]>
}

function assignments(flag: string, pairs: string[]): Map<string, string> {
  const found = new Map<string, string>()
  for (const pair of pairs) {
    const equals = pair.indexOf('=')
    if (equals < 1) refuse(messages.assignment(flag, pair))
    const name = pair.slice(0, equals).trim()
    if (found.has(name)) refuse(playMessages.about(verbatim(flag), nameMessages.listedTwice(name)))
    found.set(name, pair.slice(equals + 1))
  }
  return found
}

function castOf(ruleset: Ruleset, role: Role, words: string[]): Setup[] {
  return words.map((typed, index) => {
    const setup = readWho(ruleset, typed)
    if (!setup.ok) refuse(playMessages.about(verbatim(`--${role}`), setup.reason))
    const title = ruleset.templates.get(setup.value.template ?? '')?.label ?? messages.roles[role]
    return { ...setup.value, id: role === 'actor' ? role : `${role}${index + 1}`, name: setup.value.name ?? title }
  })
}

/** Two of a kind become "Guard 1" and "Guard 2", so that the log tells them apart. */
function numbered(cast: Setup[], language: Language): Setup[] {
  return cast.map((setup) => {
    const namesakes = cast.filter(({ name }) => name![language] === setup.name![language])
    return namesakes.length === 1
      ? setup
      : { ...setup, name: inEachLanguage((each) => `${setup.name![each]} ${namesakes.indexOf(setup) + 1}`) }
  })
}

function answersOf(ruleset: Ruleset, pairs: string[], roles: ActionScene['roles']): PlannedAnswer[] {
  const byRole = new Map(Object.entries(roles).filter(([, ids]) => ids.length > 0))
  for (const id of Object.values(roles).flat()) byRole.set(id, [id])
  const questions = [...ruleset.questions.values()].map((question) => ({ ...question, label: verbatim(question.id) }))
  return [...assignments('--answer', pairs)].flatMap(([key, typed]) => {
    const dot = key.indexOf('.')
    const role = key.slice(0, Math.max(0, dot))
    const whom =
      dot < 0
        ? [null]
        : (byRole.get(role) ??
          refuse(withSuggestion(nameMessages.noSuch(nameMessages.role, role), role, byRole.keys())))
    const { id, answers } = pick(ruleset, questions, key.slice(dot + 1), nameMessages.question)
    const answer = answers
      ? pick(ruleset, alternativesOf(ruleset, { kind: 'choice', choice: answers })!, typed, nameMessages.answer).id
      : typed
    return whom.map((who) => ({ who, question: id, answer }))
  })
}

/** The middle of the actor's turn in a fresh encounter, as the flags describe it. */
export function readScene(ruleset: Ruleset, action: Action, flags: SceneOptions, language: Language): ActionScene {
  if (flags.actor.length > 1) refuse(messages.oneActor)
  if (flags.actor.length === 0 && action.by !== 'gm') refuse(messages.noActor)
  const [actors, targets, others] = (['actor', 'target', 'other'] as const).map((role) =>
    castOf(ruleset, role, flags[role]),
  ) as [Setup[], Setup[], Setup[]]
  const ids = (cast: Setup[]): string[] => cast.map(({ id }) => id!)
  const roles = { actor: ids(actors), target: ids(targets), other: ids(others) }
  const options = new Map<string, Stored>()
  for (const [name, typed] of assignments('--option', flags.option)) {
    const option = pick(ruleset, ruleset.options.values(), name, nameMessages.option)
    if (options.has(option.id)) refuse(playMessages.about(verbatim('--option'), nameMessages.listedTwice(option.id)))
    options.set(option.id, readValue(ruleset, option, typed))
  }
  const cast = numbered([...actors, ...targets, ...others], language)
  const world = valueOf(
    stage(ruleset, { cast, options, acting: flags.encounter ? (cast[0]?.id ?? null) : null, language }),
  )
  const intent: Intent = {
    action: action.id,
    actors: roles.actor,
    targets: roles.target,
    inputs: assignments('--with', flags.with),
  }
  // What several do at once has no target, so the targets join in. What the GM does to a lone character is done to the actor.
  if (action.by === 'several') Object.assign(intent, { actors: [...roles.actor, ...roles.target], targets: [] })
  if (action.by === 'gm' && action.on !== 'nobody' && targets.length === 0) intent.targets = roles.actor
  return { world, intent, answers: answersOf(ruleset, flags.answer, roles), roles }
}

import { characterIn, setScene, type ActionScene, type SceneParts, type SceneRole } from '../analysis/scene'
import { stage } from '../analysis/stage'
import type { Action, Ruleset } from '../dsl/ruleset'
import type { ItemSetup, Setup } from '../dsl/scene'
import type { Stored } from '../dsl/value'
import { actionNamed } from '../engine/actions'
import { Play } from '../engine/play'
import { pick, readValue } from '../engine/stored'
import { readThing, type Finder } from '../engine/who'
import { cliMessages as messages } from '../messages/cli'
import { nameMessages } from '../messages/names'
import { explained, refuse, valueOf } from '../messages/outcome'
import { playMessages } from '../messages/play'
import { withSuggestion } from '../messages/suggestion'
import { verbatim, type Language } from '../messages/text'

export interface SceneOptions {
  actor: string[]
  target: string[]
  other: string[]
  thing: string[]
  with: string[]
  answer: string[]
  option: string[]
  encounter: boolean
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

/** `target` is the first of them, as in `--answer`. */
function finderOf({ actor, target, other }: SceneOptions): Finder {
  const numbered = (role: SceneRole, all: string[]): string[] => all.map((_, index) => `${role}${index + 1}`)
  const ids = [...actor.map(() => 'actor'), ...numbered('target', target), ...numbered('other', other)]
  return (role) =>
    ids.find((id) => id === role || id === `${role}1`) ??
    refuse(withSuggestion(nameMessages.noSuch(nameMessages.role, role), role, ids))
}

/** A name that several templates, items or things share means the action that this actor has. */
function actionOf(
  ruleset: Ruleset,
  name: string,
  [actor]: Setup[],
  things: ItemSetup[],
  options: Map<string, Stored>,
  language: Language,
): Action {
  const cast = actor ? [{ ...actor, id: 'actor', name: messages.roles.actor }] : []
  const staged = (): Play =>
    new Play(ruleset, valueOf(stage(ruleset, { cast, things, options, acting: null, language })))
  const known = ruleset.actions.get(name)
  return known && !known.perItem ? known : actionNamed(staged(), name, cast[0]?.id ?? null)
}

export function optionsIn(ruleset: Ruleset, given: string[]): Map<string, Stored> {
  const options = new Map<string, Stored>()
  for (const [name, typed] of assignments('--option', given)) {
    const option = pick(ruleset, ruleset.options.values(), name, nameMessages.option)
    if (options.has(option.id)) refuse(playMessages.about(verbatim('--option'), nameMessages.listedTwice(option.id)))
    options.set(option.id, readValue(ruleset, option, typed))
  }
  return options
}

/** The scene that the flags describe. */
export function readParts(
  ruleset: Ruleset,
  actionName: string,
  flags: SceneOptions,
  language: Language,
): { action: Action; parts: SceneParts } {
  if (flags.actor.length > 1) refuse(messages.oneActor)
  const read = (role: SceneRole): Setup[] =>
    flags[role].map((words) => characterIn(ruleset, words, verbatim(`--${role}`), finderOf(flags)))
  const cast = { actor: read('actor'), target: read('target'), other: read('other') }
  const things = explained(
    (why) => playMessages.about(verbatim('--thing'), why),
    () => flags.thing.map((words) => readThing(ruleset, words)),
  )
  const twice = things.find(
    (thing, place) =>
      ruleset.kinds.get(thing.definition)?.thing?.single &&
      things.findIndex(({ definition }) => definition === thing.definition) < place,
  )
  if (twice) refuse(playMessages.about(verbatim('--thing'), nameMessages.listedTwice(twice.definition)))
  const options = optionsIn(ruleset, flags.option)
  const action = actionOf(ruleset, actionName, cast.actor, things, options, language)
  if (flags.actor.length === 0 && action.by !== 'gm') refuse(messages.noActor)
  const [inputs, answers] = [assignments('--with', flags.with), assignments('--answer', flags.answer)]
  return { action, parts: { cast, things, options, inputs, answers, encounter: flags.encounter } }
}

export function readScene(ruleset: Ruleset, actionName: string, flags: SceneOptions, language: Language): ActionScene {
  const { action, parts } = readParts(ruleset, actionName, flags, language)
  return setScene(ruleset, action, parts, language)
}

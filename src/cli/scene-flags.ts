import { characterIn, setScene, type ActionScene, type SceneRole } from '../analysis/scene'
import type { Action, Ruleset } from '../dsl/ruleset'
import type { Setup } from '../dsl/scene'
import type { Stored } from '../dsl/value'
import { pick, readValue } from '../engine/stored'
import { cliMessages as messages } from '../messages/cli'
import { nameMessages } from '../messages/names'
import { refuse } from '../messages/outcome'
import { playMessages } from '../messages/play'
import { verbatim, type Language } from '../messages/text'

export interface SceneOptions {
  actor: string[]
  target: string[]
  other: string[]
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

/** The scene that the flags describe. */
export function readScene(ruleset: Ruleset, action: Action, flags: SceneOptions, language: Language): ActionScene {
  if (flags.actor.length > 1) refuse(messages.oneActor)
  if (flags.actor.length === 0 && action.by !== 'gm') refuse(messages.noActor)
  const read = (role: SceneRole): Setup[] =>
    flags[role].map((words) => characterIn(ruleset, words, verbatim(`--${role}`)))
  const cast = { actor: read('actor'), target: read('target'), other: read('other') }
  const options = new Map<string, Stored>()
  for (const [name, typed] of assignments('--option', flags.option)) {
    const option = pick(ruleset, ruleset.options.values(), name, nameMessages.option)
    if (options.has(option.id)) refuse(playMessages.about(verbatim('--option'), nameMessages.listedTwice(option.id)))
    options.set(option.id, readValue(ruleset, option, typed))
  }
  const [inputs, answers] = [assignments('--with', flags.with), assignments('--answer', flags.answer)]
  return setScene(ruleset, action, { cast, options, inputs, answers, encounter: flags.encounter }, language)
}

import { lineOf } from '../campaign/lines'
import { readNumbers } from '../dsl/dice/typed'
import { takeAction } from '../engine/actions'
import type { Event } from '../engine/events'
import { handleOf, storedItemValue } from '../engine/items'
import { Play, run } from '../engine/play'
import { Script } from '../engine/script'
import { statValue } from '../engine/stats'
import { pick } from '../engine/stored'
import { tallyRolls } from '../engine/tally'
import { ownSkillOf } from '../engine/world'
import { FORMATS } from '../formats/formats'
import { cliMessages as messages } from '../messages/cli'
import { nameMessages } from '../messages/names'
import { refuse, valueOf } from '../messages/outcome'
import { withSuggestion } from '../messages/suggestion'
import { openRuleset, playable, type Context } from './context'
import { facesFor } from './roll'
import { readScene, type SceneOptions } from './scene'

export interface RunOptions extends SceneOptions {
  rolls?: string
  seed?: string
  format?: string
  json?: boolean
}

function sheetJson(play: Play, who: string): object {
  const { stats, marks: declared, kinds } = play.ruleset
  const { name, template, side, values, marks, items, held } = play.draft.character(who)
  const numbers = [
    ...[...stats.values()].filter(({ hidden }) => !hidden).map(({ id }) => id),
    ...[...values.keys()].filter(ownSkillOf),
  ]
  const marked = (role: string): string[] =>
    [...marks.values()].map(({ id }) => id).filter((id) => declared.get(id)?.role === role)
  return {
    name,
    template,
    side,
    stats: Object.fromEntries(numbers.map((id) => [id, statValue(play, who, id)])),
    conditions: marked('condition'),
    traits: marked('trait'),
    items: [...items.values()].map(({ definition }) => definition),
    inventory: [...items].map(([key, { definition, kind }]) => ({
      id: definition,
      held: [...held.values()].includes(key),
      values: Object.fromEntries(
        [...kinds.get(kind)!.fields.keys()].map((id) => [id, storedItemValue(play, handleOf(play, who, key), id)]),
      ),
    })),
    actionsLeft: play.world.encounter?.combatants.get(who)?.actionsLeft ?? null,
  }
}

const rollsJson = (events: Event[]): object[] =>
  tallyRolls(events).map(({ total, verdict, who, dice, target, countedAs }) => ({
    total,
    ...(verdict && { outcome: verdict.degree, passed: verdict.passed }),
    ...(target && { target: target.value }),
    ...(verdict?.margin != null && { margin: verdict.margin }),
    ...(countedAs !== null && { countedAs }),
    dice,
    who: who?.id ?? null,
  }))

export function runCommand(context: Context, rulesetName: string, actionName: string, options: RunOptions): number {
  const { out, err, language } = context
  if (options.rolls !== undefined && options.seed !== undefined) refuse(messages.eitherOr('--rolls', '--seed'))
  if (options.json && options.format !== undefined) refuse(messages.eitherOr('--json', '--format'))
  const formatName = options.format ?? 'text'
  const format =
    FORMATS.get(formatName) ?? refuse(withSuggestion(messages.noFormat(formatName), formatName, FORMATS.keys()))
  const ruleset = playable(openRuleset(context, rulesetName))
  const action = pick(ruleset, ruleset.actions.values(), actionName, nameMessages.action)
  const { world, deed, answers, roles } = readScene(ruleset, action, options, language)

  const script = new Script(
    options.rolls === undefined ? facesFor(options.seed) : valueOf(readNumbers(options.rolls)),
    answers,
  )
  const result = run(ruleset, world, script.answer, (play) =>
    takeAction(play, deed, action.by === 'several' ? 'lenient' : 'strict'),
  )
  if (result.status === 'refused') refuse(result.reason)
  const complaint = script.complaint()
  if (complaint || result.status === 'asking') refuse(complaint!)
  for (const { question, answer } of script.unusedAnswers()) err(messages.answerUnused(question, answer)[language])

  const lines = result.events.map((event) => lineOf(event, language))
  if (!options.json) {
    out(format({ title: null, entries: [lines] }).trimEnd())
    return 0
  }
  const play = new Play(ruleset, result.world)
  const [actors, targets, others] = [roles.actor, roles.target, roles.other].map((ids) =>
    ids.map((who) => sheetJson(play, who)),
  )
  const log = lines.map(({ text }) => text)
  out(
    JSON.stringify({
      actor: actors![0] ?? null,
      target: targets![0] ?? null,
      targets,
      others,
      rolls: rollsJson(result.events),
      log,
    }),
  )
  return 0
}

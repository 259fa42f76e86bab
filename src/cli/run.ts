import { lineOf } from '../campaign/lines'
import { bareReport } from '../campaign/report/report'
import { readNumbers } from '../dsl/dice/typed'
import { takeAction } from '../engine/actions'
import type { Event } from '../engine/events'
import { handleOf, storedItemValue } from '../engine/items'
import { Play, run } from '../engine/play'
import { readScene, type SceneOptions } from '../engine/scene'
import { Script } from '../engine/script'
import { statValue } from '../engine/stats'
import { pick } from '../engine/stored'
import { tallyRolls } from '../engine/tally'
import { ownSkillOf } from '../engine/world'
import { cliMessages as messages, help } from '../messages/cli'
import { exportCliMessages } from '../messages/export'
import { nameMessages } from '../messages/names'
import { refuse, valueOf } from '../messages/outcome'
import { openRuleset, playable, type Context, type Declaration } from './context'
import { deliver, FORMAT_NAMES, formatNamed } from './deliver'
import { joined, withSceneOptions } from './options'
import { facesFor } from './roll'

export interface RunOptions extends SceneOptions {
  rolls?: string
  seed?: string
  format?: string
  out?: string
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

async function runCommand(
  context: Context,
  rulesetName: string,
  actionName: string,
  options: RunOptions,
): Promise<void> {
  const { out, err, language } = context
  if (options.rolls !== undefined && options.seed !== undefined) refuse(messages.eitherOr('--rolls', '--seed'))
  if (options.json && options.format !== undefined) refuse(messages.eitherOr('--json', '--format'))
  if (options.json && options.out !== undefined) refuse(messages.eitherOr('--json', '--out'))
  const format = formatNamed(options.format ?? 'text')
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
  if (!options.json) return deliver(context, format, bareReport(null, [lines], language), options.out)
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
}

export const declareRun: Declaration = (program, context) => {
  const { language } = context
  withSceneOptions(program.command('run'), language)
    .description(help.run[language])
    .argument('<ruleset>', help.ruleset[language])
    .argument('<action>', help.action[language])
    .option('--rolls <totals>', help.rolls[language], joined)
    .option('--seed <n>', help.seed[language])
    .option('--format <format>', FORMAT_NAMES)
    .option('--out <file>', exportCliMessages.out[language])
    .option('--json', help.json[language])
    .action((ruleset: string, action: string, options: RunOptions) => runCommand(context, ruleset, action, options))
}

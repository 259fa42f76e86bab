import { actionWithId } from '../engine/item-actions'
import { tallyRolls } from '../analysis/rolls'
import { Script } from '../analysis/script'
import { NameSearch } from '../dsl/typed-names'
import { takeAction } from '../engine/actions'
import type { GameEvent } from '../engine/events'
import { runOn } from '../engine/play'
import type { World } from '../engine/world'
import { THE_TABLE } from '../knowledge/audience'
import { beliefsOf, believedWorld } from '../knowledge/beliefs'
import type { Reader } from '../knowledge/listener'
import { OPENLY, WitnessedPlay } from '../knowledge/run/witnessed-play'
import { sceneChronicle, sceneState } from '../knowledge/scene'
import { tell } from '../knowledge/tell'
import type { Line } from '../knowledge/told'
import { cliMessages as messages, help } from '../messages/cli'
import { exportCliMessages } from '../messages/export'
import { refuse } from '../messages/outcome'
import type { Language } from '../messages/text'
import { bareReport } from '../views/told/report'
import { openRuleset, playable, type CliContext, type Subcommand } from './context'
import { deliver, FORMAT_NAMES, formatNamed, formatOfFile } from './deliver'
import { joined, withSceneOptions } from './options'
import { facesFor } from './roll'
import { readScene, type SceneOptions } from './scene-flags'
import { castJson } from './scene-json'

export interface RunOptions extends SceneOptions {
  rolls?: string
  seed?: string
  format?: string
  out?: string
  json?: boolean
  audience?: string
}

/** A total, or faces in brackets. */
const ONE_ROLL = /\[[^\]]*\]|[^\s,;]+/g

/** As the players are told them. */
const toldRollsJson = (lines: Line[]): object[] =>
  lines.flatMap((line) => {
    if (line.kind !== 'roll') return []
    const { total, verdict, target, dice } = line.roll
    return {
      total,
      ...(verdict && { outcome: verdict.degree, passed: verdict.passed }),
      ...(target && { target: target.value }),
      ...(verdict?.by != null && { margin: verdict.by }),
      dice,
    }
  })

const rollsJson = (events: GameEvent[], language: Language): object[] =>
  tallyRolls(events).map(({ total, verdict, who, dice, target, countedAs, thrown, totalless }) => ({
    total: totalless ? null : total,
    ...(thrown.length > 0 && {
      faces: thrown.flatMap(({ faces }) =>
        faces.filter(({ replaced }) => !replaced).map(({ value, title }) => title?.[language] ?? value),
      ),
    }),
    ...(verdict?.readings && {
      readings: Object.fromEntries(verdict.readings.map(({ label, value }) => [label[language], value])),
    }),
    ...(verdict && { outcome: verdict.degree, passed: verdict.passed }),
    ...(target && { target: target.value }),
    ...(verdict?.margin != null && { margin: verdict.margin }),
    ...(countedAs !== null && { countedAs }),
    dice,
    who: who?.id ?? null,
  }))

function readerIn({ characters }: World, typed = 'gm'): Reader {
  if (typed === 'gm' || typed === 'players') return typed
  const found = new NameSearch([...characters.values()], ({ id, name }) => [id, name]).find(typed)
  return found.length === 1 ? { character: found[0]!.id } : refuse(exportCliMessages.noSceneAudience(typed))
}

async function runCommand(
  context: CliContext,
  rulesetName: string,
  actionName: string,
  options: RunOptions,
): Promise<void> {
  const { out, err, language } = context
  if (options.rolls !== undefined && options.seed !== undefined) refuse(messages.eitherOr('--rolls', '--seed'))
  if (options.json && options.format !== undefined) refuse(messages.eitherOr('--json', '--format'))
  if (options.json && options.out !== undefined) refuse(messages.eitherOr('--json', '--out'))
  const format = formatNamed(options.format ?? formatOfFile(options.out) ?? 'text')

  const ruleset = playable(openRuleset(context, rulesetName))
  const { world, intent, answers, roles } = readScene(ruleset, actionName, options, language)
  const action = actionWithId(ruleset, intent.action)!

  const audience = readerIn(world, options.audience)
  const script = new Script(
    options.rolls === undefined ? facesFor(options.seed) : (options.rolls.match(ONE_ROLL) ?? []),
    answers,
  )
  const before = sceneState(ruleset, world)
  const play = new WitnessedPlay(ruleset, before, script.answer, OPENLY)
  const result = runOn(play, () => takeAction(play, intent, action.by === 'several' ? 'lenient' : 'strict'))
  if (result.status === 'refused') refuse(result.reason)
  const complaint = script.complaint()
  if (complaint || result.status === 'asking') refuse(complaint!)
  for (const { question, answer } of script.unusedAnswers()) err(messages.answerUnused(question, answer)[language])

  const after = { ...before, secrets: play.secrets(), world: result.world }
  const chronicle = sceneChronicle(ruleset, before, after, play.events())
  const { passages } = tell(chronicle, audience, { language, brief: false, privateBlocks: false }).log()
  if (!options.json) return deliver(context, format, bareReport(passages, language), options.out)
  const lines = passages.flatMap((passage) => passage.lines)
  const log = lines.map(({ text }) => text)
  const forGm = audience === 'gm'
  const known = forGm
    ? after.world
    : believedWorld(ruleset, after.world, beliefsOf(after, audience === 'players' ? THE_TABLE : [audience.character]))
  const rolls = forGm ? rollsJson(result.events, language) : toldRollsJson(lines)
  out(JSON.stringify({ ...castJson(ruleset, known, roles, audience), rolls, log }))
}

export const declareRun: Subcommand = (program, context) => {
  const { language } = context
  withSceneOptions(program.command('run'), language)
    .description(help.run[language])
    .argument('<ruleset>', help.ruleset[language])
    .argument('<action>', help.action[language])
    .option('--rolls <totals>', help.rolls[language], joined)
    .option('--seed <n>', help.seed[language])
    .option('--format <format>', FORMAT_NAMES)
    .option('--out <file>', exportCliMessages.out[language])
    .option('--audience <who>', exportCliMessages.sceneAudience[language])
    .option('--json', help.json[language])
    .action((ruleset: string, action: string, options: RunOptions) => runCommand(context, ruleset, action, options))
}

import { setScene } from '../analysis/scene'
import { sweepOf } from '../analysis/sweep'
import { help } from '../messages/cli'
import { sweepMessages as messages } from '../messages/sweep'
import { percent } from '../messages/odds'
import { actionOdds } from '../views/gm/odds/action-odds'
import { measuresOf } from '../views/gm/odds/sweep-view'
import { openRuleset, playable, type CliContext, type Subcommand } from './context'
import { actionJson, BUDGET } from './odds'
import { withSceneOptions } from './options'
import { readParts, type SceneOptions } from './scene-flags'

type SweepOptions = SceneOptions & { vary: string; json?: boolean }

const BAR = 30

function sweepCommand(context: CliContext, rulesetName: string, actionName: string, options: SweepOptions): void {
  const { out, language } = context
  const ruleset = playable(openRuleset(context, rulesetName))
  const { action, parts } = readParts(ruleset, actionName, options, language)
  const points = sweepOf(ruleset, action, parts, options.vary)
  const scenes = points.map((point) => ({ ...setScene(ruleset, action, point.parts, language), budget: BUDGET }))
  if (options.json)
    return out(
      JSON.stringify({
        points: points.map(({ value }, place) => ({ value, odds: actionJson(ruleset, scenes[place]!, language) })),
      }),
    )
  const views = scenes.map((scene) => actionOdds(ruleset, { ...scene, language }))
  const width = Math.max(...points.map(({ label }) => label[language].length))
  const charts = measuresOf(views, language).map(({ label, isChance, values }) => {
    const most = isChance ? 1 : Math.max(...values.map(Math.abs)) || 1
    const rows = values.map((value, place) => {
      const figure = isChance
        ? percent(value, language, 1)
        : value.toLocaleString(language, { minimumFractionDigits: 2, maximumFractionDigits: 2 })
      return `  ${points[place]!.label[language].padStart(width)}  ${figure.padStart(7)}  ${'█'.repeat(Math.round((BAR * Math.abs(value)) / most))}`.trimEnd()
    })
    return [label, ...rows].join('\n')
  })
  out([...charts, ...new Set(views.flatMap(({ estimate }) => estimate ?? []))].join('\n\n'))
}

export const declareSweep: Subcommand = (program, context) => {
  const { language } = context
  withSceneOptions(program.command('sweep'), language)
    .description(messages.command[language])
    .argument('<ruleset>', help.ruleset[language])
    .argument('<action>', help.action[language])
    .requiredOption('--vary <what=values>', messages.vary[language])
    .option('--json', help.json[language])
    .action((ruleset: string, action: string, options: SweepOptions) => sweepCommand(context, ruleset, action, options))
}

import {
  addTotals,
  FIGHTS_IN_BATCH,
  forecaster,
  MOST_FIGHTS,
  noTotals,
  type Totals,
} from '../analysis/forecast/forecast'
import { characterIn, numbered } from '../analysis/scene'
import { stage } from '../analysis/stage'
import { LIMITS } from '../dsl/limits'
import type { Ruleset } from '../dsl/ruleset'
import type { Setup } from '../dsl/scene'
import { pick } from '../engine/stored'
import type { World } from '../engine/world'
import { cliMessages, help } from '../messages/cli'
import { forecastCliMessages as messages } from '../messages/forecast'
import { nameMessages } from '../messages/names'
import { decimal, percent } from '../messages/odds'
import { refuse, valueOf } from '../messages/outcome'
import { playMessages } from '../messages/play'
import { verbatim, type Language, type Localised } from '../messages/text'
import { forecastViewer, type ForecastView, type Share } from '../views/gm/odds/forecast-view'
import { openRuleset, playable, type CliContext, type Subcommand } from './context'
import { each } from './options'
import { seedIn } from './roll'
import { optionsIn } from './scene-flags'

interface Options {
  side: string[]
  option?: string[]
  first?: string
  fights?: string
  seed?: string
  json?: boolean
}

const sideNamed = (ruleset: Ruleset, word: string): string =>
  pick(ruleset, ruleset.sides.values(), word, nameMessages.side).id

function castOf(ruleset: Ruleset, sides: string[], language: Language): Setup[] {
  if (sides.length > LIMITS.combatants) refuse(playMessages.tooManyCombatants(LIMITS.combatants))
  const cast = sides.map((given, place): Setup => {
    const [, word, who] = /^([^=]+)=(.*)$/s.exec(given) ?? refuse(cliMessages.assignment('--side', given))
    const [side, setup] = [sideNamed(ruleset, word!.trim()), characterIn(ruleset, who!, verbatim('--side'))]
    const name = setup.name ?? (ruleset.templates.get(setup.template ?? '') ?? ruleset.sides.get(side)!).label
    return { ...setup, id: `fighter${place + 1}`, name, side }
  })
  return numbered(cast, language)
}

function forecastJson({ characters }: World, totals: Totals, { rounds }: ForecastView): object {
  const share = (count = 0): number => count / totals.fights
  const cast = [...characters.values()]
  const bySide = (counts: Map<string, number>): object =>
    Object.fromEntries(cast.map(({ side }) => [side, share(counts.get(side))]))
  return {
    fights: totals.fights,
    wins: bySide(totals.wins),
    nobodyLeft: share(totals.nobodyLeft),
    undecided: share(totals.undecided),
    rounds: rounds?.mean ?? null,
    deaths: bySide(totals.losses),
    combatants: cast.map(({ id, name, side }) => ({
      name,
      side,
      falls: share(totals.falls.get(id)),
      dies: share(totals.deaths.get(id)),
    })),
  }
}

function forecastText(
  { fights, ends, rounds, falls, deaths, tactics, assumptions }: ForecastView,
  language: Language,
): string {
  const width = Math.max(...[...ends, ...falls, ...deaths].map(({ label }) => label.length))
  const row = ({ label, chance, low, high }: Share): string =>
    `  ${label.padEnd(width)} ${percent(chance, language, 1).padStart(7)} ±${decimal(100 * Math.max(chance - low, high - chance), language, 1)}`
  const table = (title: Localised, shares: Share[]): string[] =>
    shares.length > 0 ? [title[language], ...shares.map(row)] : []
  return [
    messages.fought(fights)[language],
    ...table(messages.wins, ends),
    ...(rounds ? [messages.rounds(decimal(rounds.mean, language, 2))[language]] : []),
    ...table(messages.falls, falls),
    ...table(messages.deaths, deaths),
    '',
    ...tactics,
    ...assumptions,
  ].join('\n')
}

function forecastCommand(context: CliContext, name: string, flags: Options): void {
  const { out, language } = context
  const ruleset = playable(openRuleset(context, name))
  const fights = Number(flags.fights ?? 10_000)
  if (!Number.isInteger(fights) || fights < 1 || fights > MOST_FIGHTS) refuse(messages.howMany(MOST_FIGHTS))
  const cast = castOf(ruleset, flags.side, language)
  const world = valueOf(
    stage(ruleset, { cast, options: optionsIn(ruleset, flags.option ?? []), acting: null, language }),
  )
  const field = { world, cast: cast.map(({ id }) => id!), first: flags.first && sideNamed(ruleset, flags.first) }
  const viewOf = forecastViewer({ ruleset, language }, field)
  const [fight, totals] = [forecaster(ruleset, field, seedIn(flags.seed)), noTotals()]
  for (let batch = 0; totals.fights < fights; batch++)
    addTotals(totals, fight(batch, Math.min(FIGHTS_IN_BATCH, fights - totals.fights)))
  out(flags.json ? JSON.stringify(forecastJson(world, totals, viewOf(totals))) : forecastText(viewOf(totals), language))
}

export const declareForecast: Subcommand = (program, context) => {
  const { language } = context
  program
    .command('forecast')
    .description(messages.command[language])
    .argument('<ruleset>', help.ruleset[language])
    .requiredOption('--side <side=who>', messages.side[language], each)
    .option('--first <side>', messages.first[language])
    .option('--fights <n>', messages.fights[language])
    .option('--option <name=value>', help.option[language], each)
    .option('--seed <n>', help.seed[language])
    .option('--json', help.json[language])
    .action((ruleset: string, options: Options) => forecastCommand(context, ruleset, options))
}

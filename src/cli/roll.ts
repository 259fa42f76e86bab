import { randomInt } from 'node:crypto'
import { readRoll } from '../dsl/dice/notation'
import { seededFaces } from '../dsl/dice/random'
import { roll, type FaceSource } from '../dsl/dice/roll'
import { readTypedRoll } from '../dsl/dice/typed'
import type { Ruleset } from '../dsl/ruleset'
import { plainPurpose, rollEvent } from '../engine/rolls'
import { printable } from '../export/plain'
import { rollLine } from '../knowledge/roll-lines'
import { ALL_SEEING } from '../knowledge/sight'
import { cliMessages as messages, help } from '../messages/cli'
import { refuse, valueOf } from '../messages/outcome'
import { openRuleset, playable, type CliContext, type Subcommand } from './context'
import { joined } from './options'

const SEEDS = 2 ** 32

export function seedIn(seed: string | undefined): number {
  if (seed !== undefined && (!/^\d+$/.test(seed) || Number(seed) >= SEEDS)) refuse(messages.seed(seed, SEEDS - 1))
  return seed === undefined ? randomInt(SEEDS) : Number(seed)
}

export const facesFor = (seed: string | undefined): FaceSource => seededFaces(seedIn(seed))

/** The dice of the game that `--rules` names, if it names one. */
export const diceOfGame = (
  context: CliContext,
  name: string | undefined,
): Pick<Ruleset, 'checks' | 'dice' | 'colours'> =>
  name === undefined ? { checks: new Map(), dice: new Map(), colours: new Map() } : playable(openRuleset(context, name))

interface RollOptions {
  rules?: string
  dice?: string
  seed?: string
  json?: boolean
}

function rollCommand(context: CliContext, expression: string, options: RollOptions): number {
  const { out, language } = context
  if (options.dice !== undefined && options.seed !== undefined) refuse(messages.eitherOr('--dice', '--seed'))
  const ruleset = diceOfGame(context, options.rules)
  const { dice, note } = valueOf(readRoll(expression, ruleset.dice))
  const rolled =
    options.dice === undefined
      ? roll(dice, facesFor(options.seed))
      : valueOf(readTypedRoll(dice, `[${options.dice.replace(/^\s*\[|\]\s*$/g, '')}]`))
  if (options.json) out(JSON.stringify({ total: rolled.total, expression: dice.text, dice: rolled.thrown, note }))
  else {
    const event = rollEvent(plainPurpose(ruleset, dice, note), { ...rolled, typed: false })
    out(printable(rollLine(event, { ruleset, sight: ALL_SEEING, language, brief: false }).text))
  }
  return 0
}

export const declareRoll: Subcommand = (program, context, finish) => {
  const { language } = context
  program
    .command('roll')
    .description(help.roll[language])
    .argument('<expression...>', help.expression[language])
    .option('--json', help.json[language])
    .option('--dice <faces>', help.dice[language], joined)
    .option('--rules <ruleset>', help.rules[language])
    .option('--seed <n>', help.seed[language])
    .action((words: string[], options: RollOptions) => finish(rollCommand(context, words.join(' '), options)))
}

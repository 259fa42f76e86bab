import { randomInt } from 'node:crypto'
import { readRoll } from '../dsl/dice/notation'
import { seededFaces } from '../dsl/dice/random'
import { roll, rollWithFaces, type FaceSource } from '../dsl/dice/roll'
import { readNumbers } from '../dsl/dice/typed'
import { plainPurpose, rollEvent } from '../engine/rolls'
import { printable } from '../export/plain'
import { rollLine } from '../knowledge/roll-lines'
import { ALL_SEEING } from '../knowledge/sight'
import { cliMessages as messages, help } from '../messages/cli'
import { refuse, valueOf } from '../messages/outcome'
import type { CliContext, Subcommand } from './context'
import { joined } from './options'

const SEEDS = 2 ** 32

export function facesFor(seed: string | undefined): FaceSource {
  if (seed !== undefined && (!/^\d+$/.test(seed) || Number(seed) >= SEEDS)) refuse(messages.seed(seed, SEEDS - 1))
  return seededFaces(seed === undefined ? randomInt(SEEDS) : Number(seed))
}

interface RollOptions {
  dice?: string
  seed?: string
  json?: boolean
}

function rollCommand({ out, language }: CliContext, expression: string, options: RollOptions): number {
  if (options.dice !== undefined && options.seed !== undefined) refuse(messages.eitherOr('--dice', '--seed'))
  const { dice, note } = valueOf(readRoll(expression))
  const rolled =
    options.dice === undefined
      ? roll(dice, facesFor(options.seed))
      : valueOf(rollWithFaces(dice, valueOf(readNumbers(options.dice))))
  if (options.json) out(JSON.stringify({ total: rolled.total, expression: dice.text, dice: rolled.thrown, note }))
  else {
    const ruleset = { checks: new Map(), dice: new Map(), colours: new Map() }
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
    .option('--seed <n>', help.seed[language])
    .action((words: string[], options: RollOptions) => finish(rollCommand(context, words.join(' '), options)))
}

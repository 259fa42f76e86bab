import { apply } from '../../campaign/apply'
import type { Campaign, Context } from '../../campaign/campaign'
import { isPlayCommand, type Command, type WindowCommand } from '../../campaign/command'
import { waitingFor } from '../../campaign/commands/play'
import { replay } from '../../campaign/replay'
import { readLine } from '../../import/command-line'
import type { LineCompletion } from '../../import/typed-line'
import { gmLines } from '../../knowledge/lines'
import type { Line } from '../../knowledge/told'
import { campaignMessages as messages } from '../../messages/campaign'
import { attempt } from '../../messages/outcome'

/** What a command would log before its first roll or question, or why it would be refused. */
export interface Preview {
  lines: Line[]
  refusal: string | null
}

export function preview(context: Context, campaign: Campaign, command: Command): Preview {
  const { ruleset, language } = context
  if (!isPlayCommand(command)) {
    const step = attempt(() => apply(context, campaign, command))
    const events = step.ok && step.value.entry?.kind === 'command' ? step.value.entry.events : []
    return { lines: gmLines(events, ruleset, language), refusal: step.ok ? null : step.reason[language] }
  }
  const { run } = replay(context, campaign, waitingFor(campaign, command), 'looking')
  if (run.status === 'refused') return { lines: [], refusal: run.reason[language] }
  const lines = gmLines(run.events, ruleset, language)
  if (run.status === 'asking' && run.question.kind === 'roll' && lines.length === 0)
    lines.push({ kind: 'say', text: messages.willRoll(run.question.dice.text)[language] })
  return { lines, refusal: null }
}

export interface LineView extends Preview {
  /** Null while the line is not a command. */
  command: WindowCommand | null
  /** It is refused only for being out of turn, which the GM may overrule. */
  isOutOfTurn: boolean
  completions: LineCompletion[]
}

export function lineView(context: Context, campaign: Campaign, text: string, shown: string | null): LineView {
  const { command, completions } = readLine(context, campaign, text, shown)
  if (!command.ok)
    return { command: null, isOutOfTurn: false, completions, lines: [], refusal: command.reason[context.language] }
  const seen = preview(context, campaign, command.value)
  const isOutOfTurn =
    seen.refusal !== null &&
    command.value.kind === 'act' &&
    !preview(context, campaign, { ...command.value, override: true }).refusal
  return { command: command.value, isOutOfTurn, completions, ...seen }
}

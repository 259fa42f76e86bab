import { campaignMessages as messages } from '../../messages/campaign'
import type { Campaign, Context } from '../../campaign/campaign'
import type { Command } from '../../campaign/command'
import { readLine } from '../../import/command-line'
import { lineOf, purposeLine, type Line } from '../../campaign/lines'
import { replay } from '../../campaign/replay'
import { waitingFor } from '../../campaign/transitions'
import type { LineCompletion } from '../../import/typed-line'

/** What a command would log before its first roll or question, or why it would be refused. */
export interface Preview {
  lines: Line[]
  refusal: string | null
}

export function preview(context: Context, campaign: Campaign, command: Command): Preview {
  const { language } = context
  const { run } = replay(context, campaign, waitingFor(campaign, command), 'looking')
  if (run.status === 'refused') return { lines: [], refusal: run.reason[language] }
  const lines = run.events.map((event) => lineOf(event, language))
  if (run.status === 'asking' && run.question.kind === 'roll' && lines.length === 0)
    lines.push({ kind: 'say', text: messages.willRoll(purposeLine(run.question.purpose, language).dice)[language] })
  return { lines, refusal: null }
}

export interface LineView extends Preview {
  /** Null while the line is not a command. */
  command: Command | null
  completions: LineCompletion[]
}

export function lineView(context: Context, campaign: Campaign, text: string, shown: string | null): LineView {
  const { command, completions } = readLine(context, campaign, text, shown)
  if (!command.ok) return { command: null, completions, lines: [], refusal: command.reason[context.language] }
  return { command: command.value, completions, ...preview(context, campaign, command.value) }
}

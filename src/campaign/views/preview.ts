import { campaignMessages as messages } from '../../messages/campaign'
import type { Campaign, Table } from '../campaign'
import type { Command } from '../command'
import { readLine } from '../command-line'
import { lineOf, purposeLine, type Line } from '../lines'
import { replay } from '../replay'
import { waitingFor } from '../transitions'
import type { Completion } from '../typed-line'

/** What a command would log before its first roll or question, or why it would be refused. */
export interface Preview {
  lines: Line[]
  refusal: string | null
}

export function preview(table: Table, campaign: Campaign, command: Command): Preview {
  const { language } = table
  const { run } = replay(table, campaign, waitingFor(campaign, command), 'looking')
  if (run.status === 'refused') return { lines: [], refusal: run.reason[language] }
  const lines = run.events.map((event) => lineOf(event, language))
  if (run.status === 'asking' && run.question.kind === 'roll' && lines.length === 0)
    lines.push({ kind: 'say', text: messages.willRoll(purposeLine(run.question.purpose, language).dice)[language] })
  return { lines, refusal: null }
}

export interface LineView extends Preview {
  /** Null while the line is not a command. */
  command: Command | null
  completions: Completion[]
}

export function lineView(table: Table, campaign: Campaign, text: string, shown: string | null): LineView {
  const { command, completions } = readLine(table, campaign, text, shown)
  if (!command.ok) return { command: null, completions, lines: [], refusal: command.reason[table.language] }
  return { command: command.value, completions, ...preview(table, campaign, command.value) }
}

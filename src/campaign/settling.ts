import { Play } from '../engine/play'
import { attempt } from '../messages/outcome'
import { isBehind, targetsOf } from './attacks'
import type { Campaign, Context, Waiting } from './campaign'
import { isPlayCommand } from './command'
import type { Command } from './command'
import { isAnsweredByQueue } from './commands/play'
import { hasLapsed } from './snapshots'

interface Table {
  readonly context: Context
  readonly campaign: Campaign
  apply: (command: Command) => unknown
}

/** Those for whom more may be settled once a command has been given. */
function concernedBy({ state, waiting }: Campaign, command: Command): string[] {
  if (command.kind === 'aimRoll') return [state.posted.get(command.roll)?.who ?? []].flat()
  if (command.kind === 'paste' || command.kind === 'absent') return [command.who]
  if (command.kind === 'mob') return command.targets
  if (command.kind === 'copy' || !('waiting' in command)) return []
  return waiting.flatMap((one) => (one.id === command.waiting ? targetsOf(one.command) : []))
}

/**
 * Gives a command, and goes on with every waiting action that then needs nobody. Each is a step of its own, so undoing
 * one keeps the rolls. One that the rules now refuse keeps its question, where the reason is given.
 */
export function giveAndSettle(table: Table, command: Command): void {
  const concerned = concernedBy(table.campaign, command)
  const { serial } = table.campaign
  table.apply(command)
  if (concerned.length === 0 && !isPlayCommand(command)) return
  const lapsed = ({ snapshots = [], command }: Waiting): boolean =>
    hasLapsed(new Play(table.context.ruleset, table.campaign.state.world), snapshots, targetsOf(command))
  const cancel = ({ id }: Waiting): unknown => attempt(() => table.apply({ kind: 'cancel', waiting: id }))
  for (const waiting of table.campaign.waiting) {
    const { context, campaign } = table
    const { id, snapshots } = waiting
    const targets = targetsOf(waiting.command)
    const isDue = snapshots
      ? targets.some((who) => concerned.includes(who)) && !isBehind(context.ruleset, campaign, waiting)
      : !('waiting' in command) && concerned.some((who) => isAnsweredByQueue(context, campaign, waiting, who))
    const endsMobsTurn = waiting.command.kind === 'endTurn' && id > serial
    if (lapsed(waiting)) cancel(waiting)
    else if (isDue || (endsMobsTurn && concerned.length > 0))
      attempt(() => table.apply({ kind: 'resume', waiting: id }))
  }
  // What has just gone on, such as the start of a turn, may have felled the targets of those before it.
  table.campaign.waiting.filter(lapsed).forEach(cancel)
}

import type { Ruleset } from '../dsl/ruleset'
import { isFriendly } from '../engine/roster'
import type { Campaign, Waiting } from './campaign'
import type { PlayCommand } from './command'
import { rollsOwn } from './posted/players'
import type { Delay } from './snapshots'

export const targetsOf = (command: PlayCommand): string[] => ('targets' in command ? command.targets : [])

/** Whether foes take it against somebody who rolls for themselves, so that it may wait for days. */
export const isAttackOnPlayer = (ruleset: Ruleset, campaign: Campaign, command: PlayCommand): boolean =>
  'actors' in command &&
  command.actors.length > 0 &&
  command.actors.every(
    (who) => campaign.state.world.characters.has(who) && !isFriendly(ruleset, campaign.state.world, who),
  ) &&
  command.targets.some((who) => rollsOwn(ruleset, campaign, who))

/** Whether an attack that waits, among these, has one of the same targets. One target's attacks are settled in order. */
export const followsAny = (earlier: readonly Waiting[], command: PlayCommand): boolean =>
  earlier.some((one) => one.snapshots && targetsOf(one.command).some((who) => targetsOf(command).includes(who)))

export const isBehind = (ruleset: Ruleset, campaign: Campaign, { id, command, snapshots }: Waiting): boolean =>
  (snapshots !== undefined || isAttackOnPlayer(ruleset, campaign, command)) &&
  followsAny(
    campaign.waiting.filter((one) => one.id < id),
    command,
  )

export function delayOf({ state: { world }, waiting: tray }: Campaign, waiting: Waiting): Delay | undefined {
  const { id, command, clock, round, turn } = waiting
  const { encounter } = world
  if (command.kind !== 'act' || !encounter || round === null || turn === undefined) return undefined
  if (round > encounter.round || (round === encounter.round && turn === encounter.turn)) return undefined
  const fellows = tray.filter((one) => one.id !== id && one.clock === clock)
  return { began: { clock, round, turn }, isLast: !followsAny(fellows, command) }
}

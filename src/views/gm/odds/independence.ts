import { doesOnly, summarise } from '../../../dsl/compile/summary'
import { slotsRead, slotsWritten, successorsOf, type Routine } from '../../../dsl/program'
import { serialise } from '../../../analysis/odds/keys'
import type { Odds } from '../../../analysis/odds/odds'
import { changeBetween } from '../../../analysis/odds/worlds'
import { liveSlots } from '../../../analysis/optimiser/liveness'
import type { Encounter, World } from '../../../engine/world'

/** The slots of an action's first target and of its list of targets. */
const [TARGET, TARGETS] = [1, 2]

/**
 * Whether an optimised action does nothing but roll and then go through its targets, carrying nothing from one to the next.
 * Each target then fares as if they were the only one.
 */
export function takesTargetsOneByOne(body: Routine): boolean {
  const { code } = body
  const [loop, ...others] = code.filter((one) => slotsRead(one).some((slot) => slot === TARGET || slot === TARGETS))
  if (loop?.kind !== 'next' || loop.list !== TARGETS || others.length > 0) return false
  const head = code.indexOf(loop)
  const live = liveSlots(body)[head]!
  const around = summarise({ ...body, code: code.toSpliced(head, loop.goTo - head) })
  if (around.loops || !doesOnly(around, 'roll', 'refuse')) return false
  return code.slice(head + 1, loop.goTo).every((instruction, index) => {
    const leaves =
      instruction.kind === 'return' || successorsOf(instruction, head + 1 + index).some((to) => to >= loop.goTo)
    return !leaves && !slotsWritten(instruction).some((slot) => live.has(slot))
  })
}

/** Whether only sheets may change, besides the actions that these people are sure to spend. */
function changesOnlySheets(world: World, { outcomes }: Odds, payers: string[]): boolean {
  const unpaid = (encounter: Encounter | null): string =>
    serialise([
      { ...encounter, combatants: null },
      [...(encounter?.combatants ?? [])].map(([who, one]) => (payers.includes(who) ? { ...one, actionsLeft: 0 } : one)),
    ])
  const paid = outcomes[0]!.world.encounter
  const isSure = [...new Set(outcomes.map((one) => one.world.encounter))].every(
    (encounter) => encounter === paid || serialise(encounter) === serialise(paid),
  )
  return (
    isSure &&
    unpaid(paid) === unpaid(world.encounter) &&
    outcomes.every((outcome) => {
      const { changed, rest } = changeBetween(world, { ...outcome.world, encounter: world.encounter })
      return !rest && changed.every(({ gone }) => !gone)
    })
  )
}

/** Whether none of these changes what all share, or a character whom another looks at. */
export function keepApart(world: World, parts: Odds[], actors: string[]): boolean {
  if (!parts.every((part) => changesOnlySheets(world, part, actors))) return false
  const changes = ({ outcomes }: Odds, who: string): boolean =>
    outcomes.some((outcome) => outcome.world.characters.get(who) !== world.characters.get(who))
  return parts.every((part) =>
    [...part.touched].every(
      (who) => !changes(part, who) || parts.every((other) => other === part || !other.touched.has(who)),
    ),
  )
}

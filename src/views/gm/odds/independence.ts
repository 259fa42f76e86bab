import { hasEffect, slotsRead, slotsWritten, successorsOf, type Routine } from '../../../dsl/program'
import type { Odds } from '../../../analysis/odds/odds'
import { liveSlots } from '../../../analysis/optimiser/liveness'
import type { World } from '../../../engine/world'

/** The slots of an action's first target and of its list of targets. */
const [TARGET, TARGETS] = [1, 2]

/**
 * Whether a streamlined action does nothing but roll and then go through its targets, carrying nothing from one to the next.
 * Each target then fares as if they were the only one.
 */
export function takesTargetsOneByOne(body: Routine): boolean {
  const { code } = body
  const [loop, ...others] = code.filter((one) => slotsRead(one).some((slot) => slot === TARGET || slot === TARGETS))
  if (loop?.kind !== 'next' || loop.list !== TARGETS || others.length > 0) return false
  const head = code.indexOf(loop)
  const live = liveSlots(body)[head]!
  return code.every((instruction, position) => {
    if (position < head || position >= loop.goTo) {
      const op = instruction.kind === 'operate' ? instruction.operation : null
      const acts = op ? hasEffect(op) && !['roll', 'refuse'].includes(op.op) : instruction.kind === 'call'
      return !acts && instruction.kind !== 'next'
    }
    const leaves = instruction.kind === 'return' || successorsOf(instruction, position).some((to) => to >= loop.goTo)
    return position === head || (!leaves && !slotsWritten(instruction).some((slot) => live.has(slot)))
  })
}

/** Whether none of these changes a character whom another looks at. */
export function keepApart(world: World, parts: Odds[]): boolean {
  const changes = ({ outcomes }: Odds, who: string): boolean =>
    outcomes.some((outcome) => outcome.world.characters.get(who) !== world.characters.get(who))
  return parts.every((part) =>
    [...part.touched].every(
      (who) => !changes(part, who) || parts.every((other) => other === part || !other.touched.has(who)),
    ),
  )
}

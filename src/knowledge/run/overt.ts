import type { Ruleset } from '../../dsl/ruleset'
import { addressOf, factOf, valueOfFact, type Fact } from '../../engine/facts'
import type { HeldMark } from '../../engine/world'
import { isDeclaredSecret } from '../beliefs'
import type { WorldChange } from './witness'

/**
 * What nobody could miss of a change, by character: that they drop, get up, die or change sides, with whatever changed
 * in the same stroke. When somebody goes down, so does the secret of how hurt they were.
 */
export function overtFacts(ruleset: Ruleset, { before, after, facts }: WorldChange): Map<string, Fact[]> {
  const overt = new Map<string, Fact[]>()
  for (const fact of facts) {
    const { who, part } = addressOf(fact)
    const [was, is] =
      part === 'marks' ? [before, after].map((world) => valueOfFact(world, fact) as HeldMark | undefined) : []
    const stops = !was !== !is && ruleset.marks.get((was ?? is)!.id)?.forbids.includes('act')
    if ((part !== 'side' && !stops) || isDeclaredSecret(ruleset, fact)) continue
    const [health] = ruleset.card.bars
    const told = [
      ...(is?.ending === null && health ? [factOf(who, 'values', health)] : []),
      ...(overt.get(who) ?? facts),
    ]
    overt.set(
      who,
      told.filter((one) => addressOf(one).who === who && !isDeclaredSecret(ruleset, one)),
    )
  }
  return overt
}

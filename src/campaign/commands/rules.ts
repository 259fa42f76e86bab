import { phraseOf } from '../../dsl/value'
import { remarkForGm } from '../../engine/events'
import { refuse } from '../../messages/outcome'
import { rulebookMessages as messages } from '../../messages/rulebook'
import { joinTexts, verbatim, type Localised } from '../../messages/text'
import type { Campaign, Context, Transaction } from '../campaign'
import type { CommandOf } from '../command'
import { toldApart } from '../rule-changes/moves'
import { carryOver, someOf, type CarriedOver, type SharedImpact } from '../rule-changes/take-up'
import { forGm } from '../run'

function remarksOn({ moves, effects }: CarriedOver): Localised[] {
  const made = moves.flatMap((move) => {
    const to = move.candidates.find(({ id }) => id === move.chosen)
    return to ? [joinTexts([toldApart(move, [to]), toldApart(to, [move])], ' → ')] : []
  })
  const named = ({ label, owners }: SharedImpact): Localised =>
    owners.length === 0 ? label : joinTexts([label, verbatim(' ('), someOf(owners.map(verbatim), 3), verbatim(')')], '')
  const byKind = (['setAside', 'returned', 'limited', 'retimed'] as const).flatMap((kind) => {
    const own = effects.filter((effect) => effect.kind === kind)
    return own.length > 0 ? [messages.effects[kind](someOf(own.map(named)))] : []
  })
  return [...(made.length > 0 ? [messages.moved(someOf(made))] : []), ...byKind]
}

/** One entry and one step of undo. The players learn that the rules changed, and no more: a part's name may be a foe's. */
export function changeRules(
  context: Context,
  campaign: Campaign,
  { rules, moves, summary }: CommandOf<'changeRules'>,
): Transaction {
  if (campaign.waiting.length > 0) refuse(messages.waitingFirst)
  const carried = carryOver(
    context.ruleset,
    campaign.state,
    { ruleset: context.rulesetOf(rules), answers: moves },
    context.faces,
  )
  const remarks = [...summary, ...remarksOn(carried)].map(remarkForGm)
  return {
    state: { ...carried.state, rules },
    events: [
      { kind: 'say', phrase: phraseOf(messages.rulesChange), audience: 'all' },
      ...remarks,
      ...carried.events.map(forGm),
    ],
  }
}

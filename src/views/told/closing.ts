import { dayOf } from '../../engine/clock'
import { allCharacters } from '../../engine/roster'
import { yetToAct } from '../../engine/turns'
import { logMessages } from '../../messages/log'
import type { State } from '../../campaign/campaign'
import { byAge } from '../../campaign/history'
import { heldBy } from '../../campaign/replay'
import { cardView, type CardView } from '../gm/card'
import { publicCard } from './players'
import type { Viewer } from '../gm/viewer'
import { owedByPlayers } from './owed'
import type { Closing, Standing } from './report'
import type { Teller } from './teller'

function standingOf(viewer: Viewer, card: CardView, open: boolean, hidden: boolean): Standing {
  const { name, friendly, bars, numbers, health, conditions } = publicCard(viewer, card, open)
  return {
    name,
    friendly,
    hidden,
    numbers: [...bars, ...numbers.map((number) => ({ ...number, max: null }))].flatMap(({ id, label, value, max }) =>
      value === null ? [] : { id, label, value, max },
    ),
    health: card.state === 'out' ? null : health,
    held: open ? card.held : [],
    // Undo brings a condition back in another place, and a copy that is made again must read the same.
    conditions: conditions.map(({ label }) => label).sort(),
  }
}

/** Somebody whose turn is still to come this round, or who is in it with something left to spend. */
const isYetToPost = ({ friendly, state, turn, actionsLeft }: CardView): boolean =>
  friendly && state === 'able' && (turn === 'later' || (turn === 'acting' && actionsLeft !== 0))

/**
 * The party, and then those whom it is fighting, or `fought` a moment ago. Only a report that reaches the present
 * has anything to wait for.
 */
export function closingOf(teller: Teller, state: State, fought: readonly string[] = []): Closing {
  const { campaign } = teller
  const viewer = teller.viewer(state)
  const { ruleset, world } = viewer
  const present = state === campaign.state
  const acting = new Set(viewer.read(yetToAct))
  const cast = new Set(allCharacters(world).sort(byAge.compare))
  const fighting = new Set((world.encounter?.order ?? fought).filter((who) => cast.has(who)))
  const cards = [...new Set([...fighting, ...cast])]
    .filter((who) => teller.mayKnowOf(state, who))
    .map((who) => cardView(viewer, who, acting, present ? heldBy(ruleset, state, campaign.waiting, who) : 0))
  const foes = cards.filter(({ id, friendly }) => !friendly && (fighting.has(id) || teller.forGm))
  return {
    clock: viewer.say(logMessages.time(dayOf(world.clock), world.clock)),
    round: world.encounter?.round ?? null,
    healthLabel: viewer.say(ruleset.stats.get(ruleset.card.bars[0] ?? '')?.label ?? null),
    characters: [...cards.filter(({ friendly }) => friendly), ...foes].map((card) =>
      standingOf(viewer, card, card.friendly || teller.mayCount(card.id), state.notebook.hidden.has(card.id)),
    ),
    yetToPost: present ? cards.filter(isYetToPost).map(({ name }) => name) : [],
    owed: present ? owedByPlayers(teller) : [],
  }
}

import { dayOf } from '../../engine/clock'
import { everyone, isFriendly } from '../../engine/roster'
import { yetToAct } from '../../engine/turns'
import { campaignMessages as messages } from '../../messages/campaign'
import { logMessages } from '../../messages/log'
import { attempt } from '../../messages/outcome'
import type { Campaign, Context } from '../../campaign/campaign'
import { lineOf, type Line } from '../../campaign/lines'
import { publicEvents } from '../../campaign/public-events'
import { standingEvents } from '../../campaign/secrecy'
import { isHidden, sightOf, worldAsSeen } from '../../campaign/sight'
import { momentsOf } from '../../campaign/timeline'
import { cardView, type CardView, type MarkView } from '../gm/card'
import { Viewer } from '../gm/viewer'

const ENTRIES = 40

/** It has no ids, which would give away how many others there are. */
export interface PublicCard extends Pick<CardView, 'name' | 'friendly' | 'state' | 'turn' | 'bars' | 'numbers'> {
  /** For a foe, in place of the bars. */
  health: string | null
  conditions: MarkView[]
}

/** All that the players' window is ever sent. It is built up from what is allowed, not cut down from the GM's view. */
export interface PlayersView {
  name: string
  clock: string
  round: number | null
  cards: PublicCard[]
  log: Line[][]
}

/** What a card tells the players. `open` is whether they are told its numbers. */
export function publicCard(viewer: Viewer, card: CardView, open: boolean): PublicCard {
  const { name, friendly, state, turn, bars, numbers, conditions } = card
  const [bar] = bars
  const filled = bar?.value ? bar.value / bar.max : 0
  const share = bar?.grave ? 1 - filled : filled
  const words = messages.health[share >= 1 ? 4 : share > 0.5 ? 3 : share > 0.25 ? 2 : share > 0 ? 1 : 0]!
  return {
    ...{ name, friendly, state, turn },
    ...(open ? { bars, numbers, health: null } : { bars: [], numbers: [], health: bar ? viewer.say(words) : null }),
    conditions: conditions.map((mark) => ({ ...mark, note: null, details: [] })),
  }
}

export function playersView(context: Context, campaign: Campaign): PlayersView {
  const { ruleset, language } = context
  const { state, sharing } = campaign
  const onlooker = { ruleset, campaign, language, readers: [] }
  const world = worldAsSeen(onlooker, state)
  const viewer = new Viewer(ruleset, world, language)
  const acting = new Set(viewer.read(yetToAct))
  const log: Line[][] = []
  // A part of the log that cannot be read is the GM's to hear of.
  attempt(() => {
    for (const moment of momentsOf(context, campaign)) {
      const told = publicEvents(standingEvents(state.notebook, moment.entry), sightOf(onlooker, moment))
      if (told.length > 0 && log.unshift(told.map((event) => lineOf(event, language))) === ENTRIES) break
    }
  })
  const cards = everyone(world)
    .filter((who) => !isHidden(onlooker, state, who) && (world.encounter !== null || isFriendly(ruleset, world, who)))
    .map((who) => cardView(viewer, who, acting, 0))
  return {
    name: campaign.name,
    clock: viewer.say(logMessages.time(dayOf(world.clock), world.clock)),
    round: world.encounter?.round ?? null,
    cards: cards.map((card) => publicCard(viewer, card, card.friendly || sharing.foeNumbers)),
    log,
  }
}

import { textOfPhrase, type Phrase } from '../dsl/value'
import { dayOf } from '../engine/clock'
import { isBroughtIn } from '../engine/newcomers'
import { allCharacters, isFriendly } from '../engine/roster'
import { yetToAct } from '../engine/turns'
import { byAge } from '../engine/world'
import { campaignMessages as messages } from '../messages/campaign'
import { logMessages } from '../messages/log'
import type { Localised } from '../messages/text'
import { reaches } from './audience'
import { isHidden } from './beliefs'
import { cardView, type CardView, type NumberView } from './card'
import type { KnownState } from './chronicle'
import type { Listener } from './listener'
import { thingsIn, thingsKnown, toldStash, toldThing } from './things'
import type { Standing, ToldCharacter, ToldNumber, ToldPool } from './told'
import type { Labelled, Viewer } from './viewer'

function onTheLadder({ value, max, lost = 0, grave }: ToldPool): Localised | null {
  // Nothing is said of a value or a ceiling that could not be worked out.
  if (value === null || (value > 0 && max === 0)) return null
  const filled = value ? value / (max + lost) : 0
  const share = grave ? 1 - filled : filled
  return messages.health[share >= 1 ? 4 : share > 0.5 ? 3 : share > 0.25 ? 2 : share > 0 ? 1 : 0]!
}

/** In the game's own words, if it has any. Null where there is nothing to add to the card's conditions. */
export function healthInWords(viewer: Viewer, { id, bars: [bar], conditions, state }: CardView): string | null {
  const { health } = viewer.ruleset.card
  const own = health && viewer.read((play) => textOfPhrase(play.call(health, [id]) as Phrase))
  const usual = bar && !health && (bar.value !== 0 || state === 'able') ? onTheLadder(bar) : null
  const words = viewer.say(own ?? usual)
  return !words || conditions.some(({ label }) => label.toLowerCase() === words.toLowerCase()) ? null : words
}

/** `open` is whether the reader is told this one's numbers, and `own` whether they play them. */
function characterOf(
  viewer: Viewer,
  card: CardView,
  open: boolean,
  own: boolean,
): Omit<ToldCharacter, 'hidden' | 'yetToAct'> {
  const { name, friendly, state, turn } = card
  const isTold = ({ id }: Labelled): boolean => {
    const guarded = viewer.ruleset.stats.get(id) ?? viewer.ruleset.fields.get(id)
    return !viewer.isBelief || !guarded?.secret || (guarded.private && own)
  }
  const number = ({ id, label, value, die }: NumberView): ToldNumber => ({ id, label, value, ...(die && { die }) })
  const bars = card.bars.filter(isTold)
  return {
    ...{ name, friendly, state, turn },
    bars: open
      ? bars.map(({ max, grave, clock, named, lost, ...bar }) => ({
          ...number(bar),
          max,
          grave,
          clock,
          named,
          ...(lost && { lost }),
        }))
      : [],
    numbers: open ? card.numbers.filter(isTold).map(number) : [],
    fields: card.fields.filter(isTold).map(({ id, label, value }) => ({ id, label, value })),
    health: open || bars[0] !== card.bars[0] ? null : healthInWords(viewer, card),
    held: open ? [...card.held] : [],
    // The order in which they were gained could give away one that was gained in secret, and undo changes it.
    // Each source has a copy of its own.
    conditions: card.conditions
      .filter(({ label }, place, all) => all.findIndex((one) => one.label === label) === place)
      .map(({ label, about, tone }) => ({ label, about, tone }))
      .sort((a, b) => (a.label < b.label ? -1 : Number(a.label > b.label))),
  }
}

/** Somebody whose turn is still to come this round, or who is in it with something left to spend. */
const isYetToAct = ({ friendly, state, turn, actionsLeft }: CardView): boolean =>
  friendly && state === 'able' && (turn === 'later' || (turn === 'acting' && actionsLeft !== 0))

/** Who is shown as acting while the turn is that of somebody unseen: the next in the order, or else the last. */
function standIn(cards: CardView[]): CardView | undefined {
  const able = cards.filter(({ state }) => state !== 'out')
  return able.find(({ turn }) => turn === 'later') ?? able.findLast(({ turn }) => turn === 'done')
}

/** `earlier` is a state whose foes are still listed, if their fight has ended since. */
export function standingOf(listener: Listener, state: KnownState, earlier: KnownState | undefined): Standing {
  const { chronicle, players } = listener
  const viewer = listener.viewer(state)
  const { ruleset, world } = viewer
  const present = state === chronicle.now
  const waiting = present ? chronicle.waiting.filter(({ audience }) => !players || reaches(audience, players)) : []
  const acting = new Set(viewer.read(yetToAct))
  const cast = new Set(
    allCharacters(world).sort((a, b) => Number(isBroughtIn(a)) - Number(isBroughtIn(b)) || byAge.compare(a, b)),
  )
  const order = (world.encounter ?? (earlier && listener.viewer(earlier).world.encounter))?.order ?? []
  const fighting = new Set(order.filter((who) => cast.has(who)))
  const isOpen = (who: string): boolean =>
    isFriendly(ruleset, world, who) || !players || chronicle.foeNumbers || players.includes(who)
  const cards = [...new Set([...fighting, ...cast])]
    .filter(
      (who) => !listener.cannotSee(state, who) && (!players || fighting.has(who) || isFriendly(ruleset, world, who)),
    )
    .map((who) =>
      cardView(
        viewer,
        who,
        acting,
        waiting.reduce((held, { holds }) => held + holds(who), 0),
        isOpen(who),
      ),
    )
  // When sides take turns, one can have the turn with nobody in sight left to act.
  const seemsToAct =
    ruleset.turns.order === 'fixed' &&
    acting.size > 0 &&
    [...acting].every((who) => listener.cannotSee(state, who)) &&
    standIn(cards)
  const known = players ? new Set() : thingsKnown(ruleset, state)
  return {
    clock: viewer.say(logMessages.time(dayOf(world.clock), world.clock)),
    round: world.encounter?.round ?? null,
    healthLabel: viewer.say(ruleset.stats.get(ruleset.card.bars[0] ?? '')?.label ?? null),
    characters: cards.map((card) => ({
      ...characterOf(viewer, card, isOpen(card.id), players?.includes(card.id) ?? false),
      ...(card === seemsToAct && { turn: 'acting' as const }),
      hidden: !players && isHidden(state, card.id),
      yetToAct: present && isYetToAct(card),
    })),
    things: [
      ...thingsIn(viewer).map((handle) => toldThing(viewer, handle, !players && !known.has(handle.key))),
      ...toldStash(viewer),
    ],
  }
}

import type { Mark } from '../dsl/ruleset'
import type { ItemHandle } from '../dsl/value'
import { forbidding, skipsTurns } from '../engine/features'
import { counterBounds, heldItem, nameOfItem, storedItemValue } from '../engine/items'
import { labelOfMark } from '../engine/marks'
import { isFriendly } from '../engine/roster'
import { boundsOf, statValue } from '../engine/stats'
import type { Ending, HeldMark } from '../engine/world'
import { campaignMessages as messages } from '../messages/campaign'
import { logMessages } from '../messages/log'
import type { Localised } from '../messages/text'
import type { Labelled, Viewer } from './viewer'

export interface MarkView extends Labelled {
  key: string
  tone: Mark['tone']
  about: string | null
  note: string | null
  /** Its source and how long it lasts. */
  details: string[]
  /** Set on the GM's board where the players do not know of it. */
  secret?: boolean
}

export interface NumberView extends Labelled {
  /** Null if its formula failed, or took too long. */
  value: number | null
}

export interface CardView {
  id: string
  name: string
  side: string
  friendly: boolean
  /** One that is `grave` is the worse the fuller it is. A game's only bar need not be `named`. */
  bars: (NumberView & { max: number; grave: boolean; named: boolean })[]
  numbers: NumberView[]
  turnNumbers: NumberView[]
  held: string[]
  conditions: MarkView[]
  /** `out` has no turns at all. */
  state: 'able' | 'unable' | 'out'
  turn: 'acting' | 'done' | 'later' | 'outside'
  /** Null outside an encounter, and where actions are not counted. */
  actionsLeft: number | null
}

function describeEnding({ world, ruleset }: Viewer, ending: Ending): Localised {
  if (ending.by === 'clock') return messages.timeLeft(logMessages.span(Math.max(0, ending.at - world.clock)))
  if (ending.moment.startsWith('@')) return messages.untilNext(ruleset.moments.get(ending.moment.slice(1)) ?? null)
  return messages.until(ending.moment, world.characters.get(ending.of ?? '')?.name ?? null, ending.left)
}

export function markView(viewer: Viewer, key: string, { id, source, note, ending }: HeldMark): MarkView {
  const mark = viewer.ruleset.marks.get(id)
  const giver = viewer.world.characters.get(source ?? '')
  const details = [giver && messages.from(giver.name), ending && describeEnding(viewer, ending)].flatMap((detail) =>
    detail ? viewer.say(detail) : [],
  )
  return {
    id,
    key,
    label: viewer.say(labelOfMark(viewer.ruleset, id)),
    tone: mark?.tone ?? 'bad',
    about: viewer.say(mark?.about ?? null),
    note: viewer.say(note),
    details,
  }
}

/** "Bow 3/12": an item's name with the counters that it uses. */
export function itemTitle(viewer: Viewer, handle: ItemHandle): string {
  const counters = [...(viewer.ruleset.kinds.get(handle.item.kind)?.fields.values() ?? [])].filter(
    ({ range, hidden }) => range && !hidden,
  )
  const counts = counters.map((field) =>
    viewer.read((play) => {
      const [value, max] = [storedItemValue(play, handle, field.id), counterBounds(play, handle, field)[1]]
      return max === 0 ? '' : ` ${value}${max === null ? '' : `/${max}`}`
    }),
  )
  return `${viewer.say(nameOfItem(viewer.ruleset, handle.item))}${counts.map((count) => count ?? ' ?').join('')}`
}

/**
 * A card that is not `open` has of its numbers only the first bar. The rest are not worked out, or what they cost could
 * decide which other values the view has room for.
 */
export function cardView(
  viewer: Viewer,
  who: string,
  acting: ReadonlySet<string>,
  held: number,
  open = true,
): CardView {
  const { ruleset, world } = viewer
  const { name, side, marks } = world.characters.get(who)!
  const number = (id: string): NumberView => ({
    ...viewer.pick(ruleset.stats.get(id)!),
    value: viewer.read((play) => statValue(play, who, id)),
  })
  const isShown = (id: string): boolean => viewer.shows(ruleset.stats.get(id)!.shown, who)
  const shown = (ids: string[]): NumberView[] => (open ? ids.filter(isShown).map(number) : [])
  const health = open ? undefined : ruleset.card.bars.find(isShown)
  const bars = health === undefined ? shown(ruleset.card.bars) : [number(health)]
  const combatant = world.encounter?.combatants.get(who)
  const inHand = [...ruleset.slots.keys()].flatMap((slot) => viewer.read((play) => heldItem(play, who, slot)) ?? [])
  return {
    id: who,
    name,
    side,
    friendly: isFriendly(ruleset, world, who),
    bars: bars.map((bar) => ({
      ...bar,
      grave: ruleset.stats.get(bar.id)!.grave,
      named: ruleset.card.bars.length > 1,
      max: viewer.read((play) => boundsOf(play, who, ruleset.stats.get(bar.id)!)[1]) ?? 0,
    })),
    // A zero on every card is noise.
    numbers: shown(ruleset.card.numbers).filter(({ value }) => value !== 0),
    turnNumbers: shown(ruleset.card.turnNumbers),
    held: open ? inHand.map((handle) => itemTitle(viewer, handle)) : [],
    conditions: [...marks]
      .filter(([, { id }]) => ruleset.marks.get(id)?.role !== 'trait')
      .map(([key, mark]) => markView(viewer, key, mark)),
    state:
      viewer.read((play) => (skipsTurns(play, who) ? 'out' : forbidding(play, who, 'act') ? 'unable' : 'able')) ??
      'able',
    turn: !combatant
      ? 'outside'
      : acting.has(who)
        ? 'acting'
        : combatant.endedIn === world.encounter!.round
          ? 'done'
          : 'later',
    actionsLeft: combatant && ruleset.turns.actions ? Math.max(0, combatant.actionsLeft - held) : null,
  }
}

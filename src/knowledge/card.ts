import { summariesFrom } from '../dsl/compile/summary'
import { isOwnKind, OWN_KINDS } from '../dsl/own-kinds'
import type { Mark, Ruleset } from '../dsl/ruleset'
import type { ItemHandle } from '../dsl/value'
import { amountOf } from '../engine/belongings'
import { storedField } from '../engine/characters'
import { forbidding, skipsTurns } from '../engine/features'
import { counterBounds, heldItem, itemsOf, nameOfItem, storedItemValue } from '../engine/items'
import { labelOfMark } from '../engine/marks'
import { isFriendly } from '../engine/roster'
import { boundsOf, statValue } from '../engine/stats'
import { byAge, type Ending, type HeldMark } from '../engine/world'
import { belongingMessages } from '../messages/belongings'
import { campaignMessages as messages } from '../messages/campaign'
import { logMessages } from '../messages/log'
import type { Localised } from '../messages/text'
import { toldField } from './things'
import type { ToldField, ToldNumber, ToldPool } from './told'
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

/** Its value is null if its formula failed, or took too long. */
export type NumberView = ToldNumber

export interface CardView {
  id: string
  name: string
  side: string
  friendly: boolean
  /** A game's only bar need not be `named`. */
  bars: (ToldPool & { named: boolean })[]
  numbers: (NumberView & { secret?: boolean })[]
  /** The fields that the game shows, and the things that they have, by kind. */
  fields: (ToldField & { secret?: boolean })[]
  /** What is left of each, where it can be spent now. */
  budgets: (NumberView & { max: number })[]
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
  const { item } = handle
  if (item.kind === OWN_KINDS.money) return viewer.say(belongingMessages.money(amountOf(item)))
  if (item.kind === OWN_KINDS.goods)
    return viewer.say(belongingMessages.pile(nameOfItem(viewer.ruleset, item), amountOf(item)))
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

const dealtFields = new WeakMap<Ruleset, string[]>()

/** The fields with the cards that decide the order of turns. Those lie face up, even in front of a foe. */
function initiativeCards(ruleset: Ruleset): string[] {
  const { turns, fields } = ruleset
  if (!dealtFields.has(ruleset)) {
    const reads = summariesFrom(turns.initiative ? [turns.initiative] : []).flatMap(({ reads }) => reads)
    const ids = reads.flatMap(({ op, id }) => (op === 'field' && fields.get(id!)?.type.kind === 'card' ? id! : []))
    dealtFields.set(ruleset, ids)
  }
  return dealtFields.get(ruleset)!
}

function fieldsOnCard(viewer: Viewer, who: string, open: boolean): ToldField[] {
  const { ruleset, world } = viewer
  const dealt = world.encounter?.combatants.has(who) ? initiativeCards(ruleset) : []
  const fields = [...new Set([...dealt, ...(open ? ruleset.card.fields : [])])]
    .map((id) => ruleset.fields.get(id)!)
    .filter(({ shown }) => viewer.shows(shown, who))
    .flatMap((field) =>
      toldField(
        viewer,
        field,
        viewer.read((play) => storedField(play, who, field.id)),
      ),
    )
  const things = [...ruleset.kinds.values()]
    .filter(({ id, thing }) => open && thing && !isOwnKind(id))
    .flatMap((kind) => {
      const titles = viewer.read((play) => itemsOf(play, who, kind.id))?.map((handle) => itemTitle(viewer, handle))
      return titles?.length ? { ...viewer.pick(kind), value: titles.join(', ') } : []
    })
  return [...fields, ...things]
}

function lostOf(viewer: Viewer, who: string, id: string): Pick<ToldPool, 'lost'> {
  const formula = viewer.ruleset.stats.get(id)!.lost
  const lost = formula && viewer.read((play) => play.call(formula, [who]) as number)
  return lost && lost > 0 ? { lost } : {}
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
    ...(ruleset.stats.get(id)!.steps && { die: true }),
  })
  const isShown = (id: string): boolean => viewer.shows(ruleset.stats.get(id)!.shown, who)
  const shown = (ids: string[]): NumberView[] => (open ? ids.filter(isShown).map(number) : [])
  const health = open ? undefined : ruleset.card.bars.find(isShown)
  const bars = health === undefined ? shown(ruleset.card.bars) : [number(health)]
  const combatant = world.encounter?.combatants.get(who)
  const ceilingOf = (id: string): number => viewer.read((play) => boundsOf(play, who, ruleset.stats.get(id)!)[1]) ?? 0
  const budgets = [...ruleset.stats.values()]
    .filter(({ budget }) => combatant && (budget === 'round' || (budget === 'turn' && acting.has(who))))
    .map(({ id }) => id)
  const inHand = [...ruleset.slots.keys()].flatMap((slot) => viewer.read((play) => heldItem(play, who, slot)) ?? [])
  return {
    id: who,
    name,
    side,
    friendly: isFriendly(ruleset, world, who),
    bars: bars.map((bar) => ({
      ...bar,
      grave: ruleset.stats.get(bar.id)!.grave,
      clock: ruleset.stats.get(bar.id)!.clock,
      named: ruleset.card.bars.length > 1,
      max: ceilingOf(bar.id),
      ...lostOf(viewer, who, bar.id),
    })),
    // A zero on every card is noise.
    numbers: shown(ruleset.card.numbers).filter(({ value }) => value !== 0),
    fields: fieldsOnCard(viewer, who, open),
    budgets: shown(budgets)
      .map((budget) => ({ ...budget, max: ceilingOf(budget.id) }))
      .filter(({ max }) => max > 0),
    turnNumbers: shown(ruleset.card.turnNumbers),
    held: open ? inHand.map((handle) => itemTitle(viewer, handle)) : [],
    // Undo puts one back at the end of its map.
    conditions: [...marks]
      .sort(([a], [b]) => byAge.compare(a, b))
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

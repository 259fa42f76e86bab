import { fromMap, meanOf } from '../../../dsl/dice/spread'
import type { Mark, Ruleset } from '../../../dsl/ruleset'
import { describeStored } from '../../../engine/display'
import { nameOfItem } from '../../../engine/items'
import { labelOfMark } from '../../../engine/marks'
import type { Odds } from '../../../analysis/odds/odds'
import { labelOfStat } from '../../../engine/stats'
import type { Character, World } from '../../../engine/world'
import { oddsMessages as messages } from '../../../messages/odds'
import type { Language, Localised } from '../../../messages/text'
import { barsOf, type Bar } from './bars'

/** How a number on a sheet may change. The bars and the mean are of the change, not of the number. */
export interface ValueOdds {
  id: string
  label: string
  now: number
  /** It is the worse the higher it is. */
  grave: boolean
  falls: number
  rises: number
  mean: number
  /** Of the changes other than none. */
  bars: Bar[]
}

/** A condition gained or lost, an item gained or lost, a change of side or of template. */
export interface EventOdds {
  id: string
  label: string
  tone: Mark['tone'] | 'plain'
  chance: number
}

/** What may become of one character. */
export interface Fate {
  id: string
  name: string
  values: ValueOdds[]
  events: EventOdds[]
}

const MOST_BARS = 30

type Happening = Omit<EventOdds, 'chance' | 'label'> & { label: Localised }

function happeningsTo(ruleset: Ruleset, before: Character, after: Character): Happening[] {
  const plain = (id: string, label: Localised): Happening => ({ id, label, tone: 'plain' })
  const fresh = <Thing>(now: Map<string, Thing>, then: Map<string, Thing>): Thing[] =>
    [...now].flatMap(([key, thing]) => (then.has(key) ? [] : [thing]))
  const itemsOf = (now: Character, then: Character, say: 'gains' | 'loses'): Happening[] =>
    fresh(now.items, then.items).map((item) =>
      plain(`${say} ${item.definition ?? item.name}`, messages[say](nameOfItem(ruleset, item))),
    )
  const became = (kind: 'side' | 'template', say: 'joins' | 'becomes'): Happening[] =>
    before[kind] === after[kind]
      ? []
      : [plain(`${kind} ${after[kind]}`, messages[say](describeStored(ruleset, { kind }, after[kind])))]
  const all = [
    ...fresh(after.marks, before.marks).map(({ id }) => {
      return { id, label: labelOfMark(ruleset, id), tone: ruleset.marks.get(id)?.tone ?? 'bad' }
    }),
    ...fresh(before.marks, after.marks).map(({ id }) => plain(`ends ${id}`, messages.ends(labelOfMark(ruleset, id)))),
    ...itemsOf(after, before, 'gains'),
    ...itemsOf(before, after, 'loses'),
    ...became('template', 'becomes'),
    ...became('side', 'joins'),
  ]
  return [...new Map(all.map((happening) => [happening.id, happening])).values()]
}

function valueOdds(changes: Map<number, number>): Pick<ValueOdds, 'falls' | 'rises' | 'mean' | 'bars'> {
  const spread = fromMap(changes)
  const chanceOf = (sign: number): number =>
    [...changes].reduce((sum, [change, chance]) => (Math.sign(change) === sign ? sum + chance : sum), 0)
  const total = chanceOf(-1) + chanceOf(1)
  const given = { ...spread, chances: spread.chances.map((chance) => chance / total) }
  const bars = barsOf(given, MOST_BARS).map((bar) => ({
    ...bar,
    chance: bar.chance * total,
    atLeast: bar.atLeast * total + (bar.from <= 0 ? 1 - total : 0),
    atMost: bar.atMost * total + (bar.to >= 0 ? 1 - total : 0),
  }))
  return { falls: chanceOf(-1), rises: chanceOf(1), mean: meanOf(spread), bars }
}

function fateOf(ruleset: Ruleset, before: Character, { outcomes }: Odds, language: Language): Fate {
  const changes = new Map<string, Map<number, number>>()
  const events = new Map<string, EventOdds>()
  for (const { world, chance } of outcomes) {
    const after = world.characters.get(before.id)!
    if (after === before) continue
    for (const [id, value] of after.values) {
      const change = value - (before.values.get(id) ?? value)
      if (change === 0 || ruleset.stats.get(id)?.hidden) continue
      const chances = changes.get(id) ?? changes.set(id, new Map()).get(id)!
      chances.set(change, (chances.get(change) ?? 0) + chance)
    }
    for (const { id, label, tone } of happeningsTo(ruleset, before, after))
      events.set(id, { id, label: label[language], tone, chance: (events.get(id)?.chance ?? 0) + chance })
  }
  const { bars, numbers } = ruleset.card
  const onCard = [...bars, ...numbers]
  return {
    id: before.id,
    name: before.name,
    values: [...new Set([...onCard, ...changes.keys()])].flatMap((id) => {
      const grave = ruleset.stats.get(id)?.grave ?? false
      const named = { id, label: labelOfStat(ruleset, id)[language], now: before.values.get(id)!, grave }
      return changes.has(id) ? [{ ...named, ...valueOdds(changes.get(id)!) }] : []
    }),
    events: [...events.values()].sort((a, b) => b.chance - a.chance),
  }
}

/** For everyone who may change, beginning with `first`. */
export function fatesIn(ruleset: Ruleset, world: World, odds: Odds, first: string[], language: Language): Fate[] {
  return [...new Set([...first, ...odds.touched])]
    .flatMap((who) => (world.characters.has(who) ? [fateOf(ruleset, world.characters.get(who)!, odds, language)] : []))
    .filter(({ values, events }) => values.length + events.length > 0)
}

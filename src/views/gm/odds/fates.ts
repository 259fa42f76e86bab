import type { Odds } from '../../../analysis/odds/odds'
import { fromMap, meanOf } from '../../../dsl/dice/spread'
import type { Ruleset } from '../../../dsl/ruleset'
import { SCENE } from '../../../dsl/types'
import { Play } from '../../../engine/play'
import type { Character, World } from '../../../engine/world'
import { NO_CHANCE, oddsMessages as messages } from '../../../messages/odds'
import type { Language } from '../../../messages/text'
import { barsOf, type Bar } from './bars'
import { countsOf, sheetChanges, type OddsChange, type Incident, type Shift, type BeforeAndAfter } from './changes'
import { combatantChanges, SCENE_PARTS } from './scene-changes'

/** How a number on a sheet may change. The bars and the mean are of the change, not of the number. */
export interface ValueOdds {
  id: string
  label: string
  now: number
  /** It is the worse the higher it is. */
  grave: boolean
  /** Too small a matter for the line under an action. */
  minor: boolean
  falls: number
  rises: number
  mean: number
  /** Of the changes other than none. */
  bars: Bar[]
}

/** Any other change, such as a condition gained, a card drawn or a place in the order. */
export interface EventOdds {
  id: string
  label: string
  tone: Incident['tone']
  minor: boolean
  chance: number
}

/** What may become of one character, or of the scene. */
export interface FateView {
  id: string
  name: string
  values: ValueOdds[]
  events: EventOdds[]
}

const MOST_BARS = 30

/** Where something may happen in more ways than this, they are told as one. */
const MOST_WAYS = 4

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

/** Adds up the changes of all the outcomes. */
class Ledger {
  private readonly shifts = new Map<string, Shift & { chances: Map<number, number> }>()
  private readonly happenings = new Map<string, Incident & { chance: number }>()
  /** The broad happenings that some outcome has no closer words for. */
  private readonly toldBroadly = new Set<string>()

  add(changes: OddsChange[], chance: number): void {
    const happened = new Map<string, Incident>()
    for (const change of changes)
      if ('by' in change) {
        if (!this.shifts.has(change.id)) this.shifts.set(change.id, { ...change, chances: new Map() })
        const { chances } = this.shifts.get(change.id)!
        chances.set(change.by, (chances.get(change.by) ?? 0) + chance)
      } else {
        happened.set(change.id, change)
        if (change.broadly) happened.set(change.broadly.id, change.broadly)
        else this.toldBroadly.add(change.id)
      }
    for (const [id, one] of happened) {
      if (!this.happenings.has(id)) this.happenings.set(id, { ...one, chance: 0 })
      this.happenings.get(id)!.chance += chance
    }
  }

  /** The numbers in `first` come first. */
  list(first: string[], language: Language): Pick<FateView, 'values' | 'events'> {
    const values = [...new Set([...first, ...this.shifts.keys()])].flatMap((id) => {
      if (!this.shifts.has(id)) return []
      const { label, now, grave, minor, chances } = this.shifts.get(id)!
      return { id, label: label[language], now, grave, minor, ...valueOdds(chances) }
    })
    const all = [...this.happenings.values()]
    const ways = countsOf(all.flatMap(({ broadly }) => broadly?.id ?? []))
    const isBroad = (id: string): boolean => ways.get(id)! > MOST_WAYS || this.toldBroadly.has(id)
    const events = all
      .filter(({ id, broadly }) => (broadly ? !isBroad(broadly.id) : !ways.has(id) || isBroad(id)))
      .map(({ id, label, tone, minor = false, chance }) => ({ id, label: label[language], tone, minor, chance }))
    return { values, events: events.sort((a, b) => b.chance - a.chance) }
  }
}

/** What an action is sure to cost is on its button. */
const isPrice = ({ id, falls, bars }: ValueOdds): boolean =>
  id === '@actionsLeft' && falls > 1 - NO_CHANCE && bars.length === 1

/** For everyone who may change, beginning with `first`, and then for the scene. */
export function fatesIn(ruleset: Ruleset, world: World, odds: Odds, first: string[], language: Language): FateView[] {
  /** Most outcomes share any one part, which is then compared once. */
  function enter(
    ledger: Ledger,
    partOf: (world: World) => unknown,
    changesIn: (worlds: BeforeAndAfter) => OddsChange[],
  ): void {
    const byPart = new Map<unknown, { world: World; chance: number }>()
    for (const outcome of odds.outcomes) {
      const part = partOf(outcome.world)
      if (byPart.has(part)) byPart.get(part)!.chance += outcome.chance
      else byPart.set(part, { ...outcome })
    }
    byPart.delete(partOf(world))
    for (const { world: after, chance } of byPart.values())
      ledger.add(changesIn({ was: new Play(ruleset, world), is: new Play(ruleset, after) }), chance)
  }
  const { bars, numbers } = ruleset.card
  const people = [...new Set([...first, ...odds.touched])].flatMap((who) => world.characters.get(who) ?? [])
  const fates = people.map((before): FateView => {
    const { id, name } = before
    const ledger = new Ledger()
    const sheetIn = ({ characters }: World): Character => characters.get(id)!
    enter(ledger, sheetIn, (worlds) => sheetChanges(worlds, before, sheetIn(worlds.is.world)))
    enter(
      ledger,
      ({ encounter }) => encounter,
      (worlds) => combatantChanges(worlds, id),
    )
    const { values, events } = ledger.list([...bars, ...numbers], language)
    return { id, name, values: values.filter((value) => !isPrice(value)), events }
  })
  const scene = new Ledger()
  for (const part of Object.keys(SCENE_PARTS) as (keyof World)[]) {
    const changesIn = SCENE_PARTS[part]
    // As many may have been made in two outcomes, and yet not the same ones.
    const partOf = (one: World): unknown => (part === 'made' && one.made !== world.made ? one.characters : one[part])
    if (changesIn) enter(scene, partOf, changesIn)
  }
  return [...fates, { id: SCENE, name: messages.scene[language], ...scene.list([], language) }].filter(
    ({ values, events }) => values.length + events.length > 0,
  )
}

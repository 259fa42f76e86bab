import type { Calculation, Effect, Reading } from '../../dsl/program'
import type { Value } from '../../dsl/value'
import type { Call } from '../../engine/machine'
import { QuietPlay, type Quiet } from '../optimiser/quiet-play'
import { extraCostOf, type Effort } from './effort'
import { Trie, type ValueKeys } from './keys'
import { changeBetween, type Consequence, type WorldDifference, type InternedWorld, type Worlds } from './worlds'

type Operation = Calculation | Reading | Effect

interface Found extends WorldDifference {
  value: Value
  triggered: Call[]
}

/** Whose sheet an operation looks at next, or what it comes to once it has seen all that it needs. */
type Lookup = { next: string } | Found

function areSame(some: Value[], others: Value[]): boolean {
  for (let index = 0; index < some.length; index++) if (some[index] !== others[index]) return false
  return some.length === others.length
}

/** Works out each reading and change once for each state of the characters that it looks at, whatever the rest are like. */
export class Consequences {
  /** Everyone who was read or changed. */
  readonly touched = new Set<string>()
  private readonly findings = new Trie<Lookup>()
  private readonly latest = new Map<Operation, { known: InternedWorld; values: Value[]; consequence: Consequence }>()

  constructor(
    private readonly quiet: Quiet,
    private readonly worlds: Worlds,
    private readonly keys: ValueKeys,
    private readonly effort: Effort,
  ) {}

  of(known: InternedWorld, operation: Operation, values: Value[]): Consequence {
    // The totals of one roll come one after another, and most ask the same.
    const last = this.latest.get(operation)
    if (last?.known === known && areSame(last.values, values)) return last.consequence
    const consequence = this.lookUp(known, operation, values)
    this.latest.set(operation, { known, values, consequence })
    return consequence
  }

  private lookUp(known: InternedWorld, operation: Operation, values: Value[]): Consequence {
    let call = this.findings.at(operation)
    for (const value of values) call = call.at(this.keys.of(value))
    let consequence = known.consequences.get(call)
    if (!consequence) {
      const change = this.changeBy(call.at(known.setting), known, operation, values)
      const { value, triggered } = change
      known.consequences.set(call, (consequence = { value, triggered, next: this.worlds.after(known, change) }))
      this.effort.spend(150)
    }
    return consequence
  }

  private changeBy(start: Trie<Lookup>, { world }: InternedWorld, operation: Operation, values: Value[]): Found {
    const after = (place: Trie<Lookup>, who: string): Trie<Lookup> =>
      place.at(world.characters.has(who) && this.worlds.numberOf(world.characters.get(who)!))
    let place = start
    while (place.entry && 'next' in place.entry) place = after(place, place.entry.next)
    if (place.entry) return place.entry

    const play = new QuietPlay(this.quiet, world)
    const looked = (play.draft.touched = new Set<string>())
    if (operation.op === 'setActions' || operation.op === 'setInitiative') this.touched.add(values[0] as string)
    const triggered: Call[] = []
    const value = play.perform(operation, values, triggered)
    this.effort.spend(play.steps * 10 + 500 + extraCostOf(operation))
    place = start
    for (const who of looked) {
      this.touched.add(who)
      place.entry = { next: who }
      place = after(place, who)
    }
    return (place.entry = { value, triggered, ...changeBetween(world, play.world) })
  }
}

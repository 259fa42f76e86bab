import isEqual from 'fast-deep-equal/es6/index.js'
import { textOfPhrase } from '../../dsl/value'
import type { GameEvent, Happened, Versioned } from '../../engine/events'
import type { Witness } from './witness'

/** A line that some witnesses are told though it did not happen so. It follows the first `after` true ones. */
interface Aside {
  after: number
  witness: Witness
  happened: Happened
  among?: string[]
}

/** Whether two lines are about the same thing. */
const isAlike = (one: Happened, other: Happened): boolean =>
  one.kind === other.kind &&
  ('who' in one && one.who?.id) === ('who' in other && other.who?.id) &&
  isEqual('label' in one && one.label, 'label' in other && other.label) &&
  ('gained' in one && one.gained) === ('gained' in other && other.gained)

function bare(happened: Happened): Happened {
  const { audience: _, among: __, ...rest } = happened as GameEvent
  return rest
}

/** The table's version serves everyone who has none of their own, so it comes last. */
export function versioned<Thing extends object>(
  thing: Thing,
  versions: ReadonlyMap<Witness, Thing> | undefined,
): Versioned<Thing> {
  const groups: { keys: string[]; as: Thing }[] = []
  for (const [{ key }, as] of versions ?? []) {
    const group = groups.find((one) => isEqual(one.as, as))
    if (group) group.keys.push(key)
    else groups.push({ keys: [key], as })
  }
  const told = groups
    .map(({ keys, as }) => ({ audience: keys.includes('') ? ('all' as const) : keys, as }))
    .sort((a, b) => Number(a.audience === 'all') - Number(b.audience === 'all'))
  const audience = told.find(({ as }) => isEqual(as, thing))?.audience ?? 'gm'
  const seems = audience === 'all' ? [] : told.filter((one) => one.audience !== audience)
  return { ...thing, audience, ...(seems.length > 0 && { seems }) }
}

/** What each witness makes of a run's log. */
export class Transcript {
  private readonly versions = new WeakMap<GameEvent, Map<Witness, Happened>>()
  /** Those that the rules address to one player. */
  private readonly addressed = new WeakMap<GameEvent, { who: string; as: Happened }>()
  private readonly asides: Aside[] = []

  constructor(private readonly log: GameEvent[]) {}

  /** How many true lines and asides there are so far. */
  get position(): { lines: number; asides: number } {
    return { lines: this.log.length, asides: this.asides.length }
  }

  versionOf(event: GameEvent, witness: Witness): Happened | undefined {
    return this.versions.get(event)?.get(witness)
  }

  tell(event: GameEvent, witness: Witness, as: Happened = event): void {
    this.versions.set(event, (this.versions.get(event) ?? new Map<Witness, Happened>()).set(witness, as))
  }

  address(event: GameEvent, who: string, as: Happened): void {
    this.addressed.set(event, { who, as })
  }

  aside(witness: Witness, happened: Happened): void {
    this.asides.push({ after: this.log.length, witness, happened })
  }

  /** Takes a witness's own lines as their versions of these true ones, as far as they are alike. The rest are asides. */
  match(witness: Witness, lines: Happened[], truths: GameEvent[]): void {
    for (const line of lines) {
      const event = truths.find((one) => isAlike(one, line) && !this.versionOf(one, witness))
      if (event) this.tell(event, witness, line)
      else this.aside(witness, line)
    }
  }

  /** The same for what a witness comes to know late, which goes with the latest line about it. */
  catchUp(witness: Witness, lines: Happened[]): void {
    for (const line of lines) {
      const latest = this.log.findLast((event) => isAlike(event, line))
      this.match(witness, [line], latest ? [latest] : [])
    }
  }

  /** Notes among whom the lines from this place on happened, for those that are about nobody in particular. */
  placeAmong({ lines, asides }: Transcript['position'], among: string[]): void {
    if (among.length === 0) return
    for (const event of this.log.slice(lines))
      if (event.kind === 'action' || !('who' in event && event.who)) event.among = among
    for (const aside of this.asides.slice(asides)) aside.among = among
  }

  private eventOf(event: GameEvent): GameEvent {
    const happened = bare(event)
    const addressed = this.addressed.get(event)
    if (addressed) {
      const audience = [addressed.who]
      const isTrue =
        'phrase' in happened &&
        'phrase' in addressed.as &&
        isEqual(textOfPhrase(happened.phrase), textOfPhrase(addressed.as.phrase))
      return isTrue
        ? { ...addressed.as, audience }
        : { ...happened, audience: 'gm', seems: [{ audience, as: addressed.as }] }
    }
    const versions = [...(this.versions.get(event) ?? [])].map(([witness, as]) => [witness, bare(as)] as const)
    return { ...versioned(happened, new Map(versions)), ...(event.among && { among: event.among }) }
  }

  /** A player reads the table's asides too, so their own is left out where the table has its like. */
  private asidesAfter(asides: Aside[] = []): GameEvent[] {
    const common = asides.filter(({ witness }) => witness.key === '')
    return asides
      .filter((aside) => common.includes(aside) || !common.some(({ happened }) => isAlike(happened, aside.happened)))
      .map(({ witness, happened, among }) => ({
        ...bare(happened),
        audience: witness.key === '' ? 'all' : [witness.key],
        ...(among && { among }),
        aside: true,
      }))
  }

  /** The log with every line's audience, and with what the others were told in its place. */
  events(): GameEvent[] {
    const asides = new Map<number, Aside[]>()
    for (const aside of this.asides) {
      const after = Math.min(aside.after, this.log.length)
      asides.set(after, [...(asides.get(after) ?? []), aside])
    }
    return [
      ...this.asidesAfter(asides.get(0)),
      ...this.log.flatMap((event, index) => [this.eventOf(event), ...this.asidesAfter(asides.get(index + 1))]),
    ]
  }
}

import type { Dice } from '../../../dsl/dice/dice'
import type { Spend } from '../../../dsl/dice/spread'
import { standingDice, type Throw } from '../../../dsl/dice/throw'
import type { Value } from '../../../dsl/value'
import { giveUp } from '../effort'
import { Trie } from '../keys'
import { jointOf, type Course, type Rethrow } from './joint'
import { Layout } from './layout'
import type { DiceReading } from './readers'

/**
 * A roll whose dice odds have not looked at. Its `total` is only what has been added to it since, and `slot` is where a
 * branch keeps what it has learnt of it.
 */
export interface UnseenThrow extends Throw {
  slot: number
  stage: number
}

export const isUnseen = (value: Value | undefined): value is UnseenThrow =>
  typeof value === 'object' && value !== null && 'stage' in value

/** What a look may give, and what is known of the roll after each. */
export interface Ways {
  values: Value[]
  chances: number[]
  sightings: Sighting[]
}

interface Way {
  value: Value
  chance: number
}

const keyOfValue = (value: Value): string | number => (typeof value === 'number' ? value : JSON.stringify(value))

/** A course, shared by all the branches that have done and asked the same. */
class SharedCourse {
  private readonly next = new Map<string | DiceReading, SharedCourse>()
  private byEarlier: Trie<Map<string | number, Way>> | undefined

  constructor(
    readonly course: Course,
    private readonly spend: Spend,
  ) {}

  extended(key: string | DiceReading, change: () => Partial<Course>): SharedCourse {
    if (!this.next.has(key)) this.next.set(key, new SharedCourse({ ...this.course, ...change() }, this.spend))
    return this.next.get(key)!
  }

  /** How the last reading can come out after the others have given these. The chances are not scaled. */
  after(earlier: Value[]): Way[] {
    if (!this.byEarlier) {
      this.byEarlier = new Trie()
      const last = this.course.readings.length - 1
      const eachWay = jointOf(this.course, this.spend)
      eachWay((values, chance) => {
        const ways = (this.placeOf(values, last).entry ??= new Map<string | number, Way>())
        const key = keyOfValue(values[last]!)
        const way = ways.get(key)
        if (way) way.chance += chance
        else ways.set(key, { value: values[last]!, chance })
      })
    }
    // Only a chance too small for a number to hold leaves none.
    return [...(this.placeOf(earlier, earlier.length).entry?.values() ?? giveUp())]
  }

  private placeOf(values: Value[], count: number): NonNullable<SharedCourse['byEarlier']> {
    let place = this.byEarlier!
    for (let index = 0; index < count; index++) place = place.at(keyOfValue(values[index]!))
    return place
  }
}

/** What one branch knows of a roll: its course, and what each reading gave. Equal ones are one object. */
export class Sighting {
  private looks: Map<DiceReading, Ways> | undefined
  private rerolls: Map<string, Sighting> | undefined

  private constructor(
    private readonly shared: SharedCourse,
    private readonly values: Value[],
  ) {}

  /** Of dice that are yet to be looked at; or, with `thrown`, of a roll whose faces are known. */
  static of(dice: Dice, thrown: Throw | null, spend: Spend): Sighting {
    const layout = new Layout(dice, spend)
    const standing = thrown && standingDice(thrown)
    const given =
      standing &&
      layout.pools.map((_, pool) =>
        standing
          .filter(({ place }) => place === pool)
          .map(({ members }) =>
            layout.fallOf(
              pool,
              members.map(({ face }) => face),
              members[0]!.symbols,
              1,
            ),
          ),
      )
    return new Sighting(new SharedCourse({ layout, given, rethrows: [], readings: [] }, spend), [])
  }

  get course(): Course {
    return this.shared.course
  }

  rerolled(rethrow: Rethrow): Sighting {
    const key = `reroll ${rethrow.from} ${rethrow.most} ${rethrow.picks?.join()}`
    this.rerolls ??= new Map()
    if (!this.rerolls.has(key)) {
      const shared = this.shared.extended(key, () => ({ rethrows: [...this.course.rethrows, rethrow] }))
      this.rerolls.set(key, new Sighting(shared, this.values))
    }
    return this.rerolls.get(key)!
  }

  /** What a reading has given already, if it has been made. */
  given(reading: DiceReading): Value | undefined {
    const place = this.course.readings.indexOf(reading)
    return place < 0 ? undefined : this.values[place]
  }

  /** For a reading that has not been made. */
  look(reading: DiceReading): Ways {
    let ways = (this.looks ??= new Map<DiceReading, Ways>()).get(reading)
    if (!ways) this.looks.set(reading, (ways = this.waysOf(reading)))
    return ways
  }

  private waysOf(reading: DiceReading): Ways {
    const { readings } = this.course
    const shared = this.shared.extended(reading, () => ({ readings: [...readings, reading] }))
    const ways = shared.after(this.values)
    const all = ways.reduce((sum, { chance }) => sum + chance, 0)
    return {
      values: ways.map(({ value }) => value),
      chances: ways.map(({ chance }) => chance / all),
      sightings: ways.map(({ value }) => new Sighting(shared, this.values.toSpliced(this.values.length, 0, value))),
    }
  }
}

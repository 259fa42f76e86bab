import type { Dice } from '../../../dsl/dice/dice'
import type { Spend } from '../../../dsl/dice/spread'
import { standingDice, type Throw } from '../../../dsl/dice/throw'
import type { Value } from '../../../dsl/value'
import { giveUp } from '../effort'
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

const keyOfValue = (value: Value): string | number => (typeof value === 'number' ? value : JSON.stringify(value))

/** A course, shared by all the branches that have done and asked the same. */
class SharedCourse {
  private readonly next = new Map<string, SharedCourse>()
  private byEarlier: Map<string, Map<string | number, { value: Value; chance: number }>> | undefined

  constructor(
    readonly course: Course,
    private readonly spend: Spend,
  ) {}

  extended(key: string, change: () => Partial<Course>): SharedCourse {
    if (!this.next.has(key)) this.next.set(key, new SharedCourse({ ...this.course, ...change() }, this.spend))
    return this.next.get(key)!
  }

  /** How the last reading can come out after the others have given these. The chances are not scaled. */
  after(earlier: Value[]): { value: Value; chance: number }[] {
    if (!this.byEarlier) {
      this.byEarlier = new Map()
      for (const { values, chance } of jointOf(this.course, this.spend)) {
        const [value, key] = [values.pop()!, values.map(keyOfValue).join()]
        const ways = this.byEarlier.get(key) ?? new Map<string | number, { value: Value; chance: number }>()
        this.byEarlier.set(
          key,
          ways.set(keyOfValue(value), { value, chance: chance + (ways.get(keyOfValue(value))?.chance ?? 0) }),
        )
      }
    }
    // Only a chance too small for a number to hold leaves none.
    return [...(this.byEarlier.get(earlier.map(keyOfValue).join())?.values() ?? giveUp())]
  }
}

/** What one branch knows of a roll: its course, and what each reading gave. Equal ones are one object. */
export class Sighting {
  private readonly looks = new Map<string, Ways>()
  private readonly rerolls = new Map<string, Sighting>()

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
    if (!this.rerolls.has(key)) {
      const shared = this.shared.extended(key, () => ({ rethrows: [...this.course.rethrows, rethrow] }))
      this.rerolls.set(key, new Sighting(shared, this.values))
    }
    return this.rerolls.get(key)!
  }

  look(reading: DiceReading): Ways {
    let ways = this.looks.get(reading.key)
    if (!ways) this.looks.set(reading.key, (ways = this.waysOf(reading)))
    return ways
  }

  private waysOf(reading: DiceReading): Ways {
    const { readings } = this.course
    const asked = readings.findIndex(({ key }) => key === reading.key)
    if (asked >= 0) return { values: [this.values[asked]!], chances: [1], sightings: [this] }
    const shared = this.shared.extended(reading.key, () => ({ readings: [...readings, reading] }))
    const ways = shared.after(this.values)
    const all = ways.reduce((sum, { chance }) => sum + chance, 0)
    return {
      values: ways.map(({ value }) => value),
      chances: ways.map(({ chance }) => chance / all),
      sightings: ways.map(({ value }) => (ways.length === 1 ? this : new Sighting(shared, [...this.values, value]))),
    }
  }
}

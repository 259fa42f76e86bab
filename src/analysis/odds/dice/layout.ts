import { poolsOf, type Dice, type Pool } from '../../../dsl/dice/dice'
import { throughExplosions } from '../../../dsl/dice/one-die'
import { countsEachThrow } from '../../../dsl/dice/pool'
import type { Spend } from '../../../dsl/dice/spread'
import { memberOfDie, memberOfGroup, type Grouping, type Member } from '../../../dsl/dice/throw'
import { LIMITS } from '../../../dsl/limits'
import { giveUp } from '../effort'

/** One way for a die to fall, with all its explosions. */
export interface Fall {
  /** Its places among the candidates: one, unless each explosion counts as a die. */
  members: number[]
  numbers: number[]
  chance: number
}

/** All that the dice of one roll may show. */
export class Layout {
  readonly pools: Pool[]
  /** By pool. */
  readonly falls: Fall[][]
  private readonly dice: Member[] = []
  private readonly places = new Map<string, number>()
  private readonly groups = new Map<Grouping, Member[]>()

  constructor(
    readonly roll: Dice,
    spend: Spend,
  ) {
    this.pools = poolsOf(roll)
    this.falls = this.pools.map((pool, place) => (pool.count === 0 ? [] : this.fallsOf(pool, place, spend)))
  }

  /** A die of a pool that shows these numbers and symbols. */
  fallOf(place: number, numbers: number[], symbols: string[], chance: number): Fall {
    const members = numbers.map((face) => {
      const key = `${place} ${face} ${symbols.join()}`
      if (!this.places.has(key))
        this.places.set(key, this.dice.push(memberOfDie(this.pools[place]!, face, symbols, this.dice.length)) - 1)
      return this.places.get(key)!
    })
    return { members, numbers, chance }
  }

  private fallsOf(pool: Pool, place: number, spend: Spend): Fall[] {
    const { sides } = pool
    if (typeof sides === 'object' && sides.shows === 'symbols')
      return sides.faces.map(({ worth, symbols }) => this.fallOf(place, [worth], symbols, 1 / sides.faces.length))
    if (!countsEachThrow(pool)) {
      const sums = throughExplosions(pool, 0, (sum, face) => sum + face, spend)
      return [...sums].map(([sum, chance]) => this.fallOf(place, [sum], [], chance))
    }
    // A reroll goes by the first throw. The order of the rest does not matter.
    const join = (sofar: string, face: number): string => {
      const [first, ...rest] = [...(sofar === '' ? [] : sofar.split(',').map(Number)), face]
      return [first, ...rest.sort((a, b) => a - b)].join()
    }
    const chains = throughExplosions(pool, '', join, (work) => spend(work * 10))
    return [...chains].map(([chain, chance]) => this.fallOf(place, chain.split(',').map(Number), [], chance))
  }

  /** Every number that a die may show, from the lowest. */
  get numbers(): number[] {
    return [...new Set(this.dice.map(({ face }) => face))].sort((a, b) => a - b)
  }

  candidates(of: Grouping): Member[] {
    if (of === 'dice') return this.dice.length > LIMITS.list ? giveUp() : this.dice
    if (!this.groups.has(of)) {
      const { numbers } = this
      const most = this.roll.diceCount * (this.pools.some(countsEachThrow) ? LIMITS.explosions + 1 : 1)
      if (numbers.length * most > LIMITS.list) giveUp()
      const groups: Member[] = []
      for (const face of numbers)
        for (let size = 2; size <= most; size++) groups.push(memberOfGroup(face, size, groups.length))
      this.groups.set(of, groups)
    }
    return this.groups.get(of)!
  }
}

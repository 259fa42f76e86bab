import type { Dice } from '../../dsl/dice/dice'
import { distributionOf } from '../../dsl/dice/distribution'
import type { Distribution } from '../../dsl/dice/spread'
import type { Calculation, Effect, Reading } from '../../dsl/program'
import type { Value } from '../../dsl/value'
import { frameFor, Machine, type Call, type Frame } from '../../engine/machine'
import type { RollQuestion } from '../../engine/question'
import type { World } from '../../engine/world'
import { Refusal } from '../../messages/outcome'
import { QuietPlay, type Quiet } from '../optimiser/quiet-play'
import { Branches, resume } from './branches'
import { Consequences } from './consequences'
import type { Effort } from './effort'
import { Trie, ValueKeys } from './keys'
import type { Tally } from './tally'
import { Worlds, type InternedWorld } from './worlds'

/** One way for a routine to end. */
export type RoutineEnd = { chance: number } & ({ known: InternedWorld; value: Value } | { refusal: Refusal })

/** Resuming a branch and filing it again costs about this many steps of the machine. Throwing a refusal costs ten times as much. */
const BRANCH_COST = 60

/** Runs a routine through every total of every roll. */
export class Explorer extends QuietPlay {
  readonly worlds: Worlds
  readonly consequences: Consequences
  private readonly keys: ValueKeys
  private readonly distributions = new Map<string, Distribution>()
  private known: InternedWorld
  private chance = 0

  constructor(
    quiet: Quiet,
    start: World,
    private readonly tally: Tally,
    private readonly effort: Effort,
  ) {
    super(quiet, start)
    this.worlds = new Worlds(start, this.spendEffort)
    this.keys = new ValueKeys(this.spendEffort)
    this.consequences = new Consequences(quiet, this.worlds, this.keys, effort)
    this.known = this.worlds.intern(start)
  }

  private spendEffort = (steps: number): void => this.effort.spend(steps)

  /** The endings' chances add up to `chance`. */
  explore({ routine, args }: Call, from: InternedWorld, chance: number): RoutineEnd[] {
    const branches = new Branches(this.keys, this.spendEffort)
    const endings: RoutineEnd[] = []
    const byOutcome = new Trie<RoutineEnd>()
    const end = (place: Trie<RoutineEnd>, make: () => RoutineEnd): void => {
      if (!place.entry) endings.push((place.entry = make()))
      place.entry.chance += this.chance
    }
    const follow = (frames: Frame[], known: InternedWorld, chance: number): void => {
      this.known = known
      this.chance = chance
      this.steps = 0
      const machine = new Machine(this, frames)
      try {
        const roll = machine.advance() as RollQuestion | null
        const { result: value } = machine
        if (roll) branches.add(frames, this.known, roll.dice, machine.answerSlot, chance)
        else end(byOutcome.at(this.known).at(this.keys.of(value)), () => ({ chance: 0, known: this.known, value }))
      } catch (refusal) {
        if (!(refusal instanceof Refusal)) throw refusal
        end(byOutcome.at(refusal.message), () => ({ chance: 0, refusal }))
        this.effort.spend(BRANCH_COST * 10)
      }
      this.effort.spend(this.steps + BRANCH_COST)
    }
    follow([frameFor(this.programOf(routine, args.length), args, null, null)], from, chance)
    for (let stage = branches.takeEarliest(); stage.length > 0; stage = branches.takeEarliest())
      for (const branch of stage) {
        const { values, chances } = this.distributionOf(branch.dice)
        const reached = branch.chance
        branch.chance = 0
        for (let index = 0; index < values.length; index++)
          follow(resume(branch, values[index]!), branch.known, reached * chances[index]!)
      }
    return endings
  }

  override perform(operation: Calculation | Reading | Effect, values: Value[], triggered: Call[]): Value {
    if (this.tally.hear(operation, values, this.chance)) return null
    const consequence = this.consequences.of(this.known, operation, values)
    this.steps += 10
    this.known = consequence.next
    for (const call of consequence.triggered) triggered.push(call)
    return consequence.value
  }

  private distributionOf(dice: Dice): Distribution {
    if (!this.distributions.has(dice.text))
      this.distributions.set(dice.text, distributionOf(dice, this.effort.spendOnDice))
    return this.distributions.get(dice.text)!
  }
}

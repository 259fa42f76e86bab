import type { Dice } from '../../dsl/dice/dice'
import { rollTotal, type FaceSource } from '../../dsl/dice/roll'
import { rollWithTotal } from '../../dsl/dice/typed'
import type { Asking, Routine } from '../../dsl/program'
import type { Ruleset } from '../../dsl/ruleset'
import type { Value } from '../../dsl/value'
import { valueOf } from '../../messages/outcome'
import { Play } from '../../engine/play'
import type { World } from '../../engine/world'
import type { AssumedAnswers } from './assumed-answers'
import type { Optimised, Optimiser } from './optimiser'

export interface Quiet {
  ruleset: Ruleset
  optimiser: Optimiser
  answers: AssumedAnswers
  /** With none, the machine stops at each roll. */
  faces: FaceSource | null
  /** Gathers the questions in every routine that is run, where somebody wants to know them. */
  questions: Set<string> | null
}

/** A run that keeps no log and asks nobody. */
export class QuietPlay extends Play {
  constructor(
    readonly quiet: Quiet,
    world: World,
  ) {
    super(quiet.ruleset, world)
  }

  override programOf(routine: Routine, argumentCount: number): Optimised {
    const { optimiser, questions } = this.quiet
    const program = optimiser.programOf(routine, argumentCount)
    if (questions) for (const question of program.questions) questions.add(question)
    return program
  }

  override foregoneAnswer(operation: Asking, values: Value[]): Value | undefined {
    const { answers, faces } = this.quiet
    if (operation.op !== 'roll') return answers.give(operation, values)
    const dice = values[1] as Dice
    if (dice.diceCount === 0) return dice.min
    if (answers.rolls.length > 0) return valueOf(rollWithTotal(dice, answers.rolls.shift()!)).total
    if (!faces) return undefined
    this.spend(dice.diceCount)
    return rollTotal(dice, faces)
  }
}

import type { Dice } from '../../dsl/dice/dice'
import { roll, rollTotal, type FaceSource } from '../../dsl/dice/roll'
import { keepsDice, type Asking, type Routine } from '../../dsl/program'
import type { Ruleset } from '../../dsl/ruleset'
import type { PlannedAnswer } from '../../dsl/scene'
import type { Value } from '../../dsl/value'
import type { UNDECIDED } from '../../engine/machine'
import { Play } from '../../engine/play'
import { firstThrowing, isRoll, noThrow, rethrowing } from '../../engine/rolls'
import type { World } from '../../engine/world'
import { valueOf } from '../../messages/outcome'
import { readGivenRoll } from '../script'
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
  private given = ''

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

  /** A line for each planned answer that has been given and has another after it. */
  protected get asked(): string {
    return this.given
  }

  protected set asked(asked: string) {
    this.given = asked
  }

  private turnOf = (planned: PlannedAnswer[]): number => {
    const line = `<${planned[0]!.who} ${planned[0]!.question}>`
    const turn = this.asked.split(line).length - 1
    if (turn < planned.length - 1) this.asked += line
    return turn
  }

  override foregoneAnswer(operation: Asking, values: Value[]): Value | typeof UNDECIDED | undefined {
    const { answers, faces } = this.quiet
    if (!isRoll(operation)) return answers.give(this, operation, values, this.turnOf)
    if (operation.op === 'roll' && !keepsDice(operation) && answers.rolls.length === 0) {
      const dice = values[1] as Dice
      if (dice.diceCount === 0) return dice.min
      if (!faces) return undefined
      this.spend(dice.diceCount)
      return rollTotal(dice, faces)
    }
    const { dice, needsFaces, value } =
      operation.op === 'roll' ? firstThrowing(operation, values, null) : rethrowing(values)
    if (dice.diceCount === 0) return value(noThrow(dice), 0)
    if (answers.rolls.length > 0) return value(valueOf(readGivenRoll(dice, answers.rolls.shift()!, needsFaces)), 0)
    if (!faces) return undefined
    this.spend(dice.diceCount)
    return value(roll(dice, faces), 0)
  }
}

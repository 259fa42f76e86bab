import { LIMITS } from '../dsl/limits'
import type { Routine } from '../dsl/program'
import type { Ruleset } from '../dsl/ruleset'
import type { Value } from '../dsl/value'
import type { Play } from '../engine/play'
import type { World } from '../engine/world'
import { Refusal } from '../messages/outcome'
import { playMessages as messages } from '../messages/play'
import type { Language, Localised } from '../messages/text'
import { OverBudget, ViewPlay } from './view-play'

const OVER_BUDGET = messages.overViewBudget(LIMITS.viewSteps)

export interface Labelled {
  id: string
  label: string
}

/** Reads a world for showing, in one language. A faulty or slow formula costs its own number, never the whole view. */
export class Viewer {
  readonly faults = new Set<string>()
  private readonly play: ViewPlay

  constructor(
    readonly ruleset: Ruleset,
    readonly world: World,
    readonly language: Language,
    /** Set where the world is what a player believes. */
    isHidden?: (who: string) => boolean,
  ) {
    this.play = new ViewPlay(ruleset, world, isHidden)
  }

  get isBelief(): boolean {
    return this.play.isBelief
  }

  say(text: Localised): string
  say(text: Localised | null): string | null
  say(text: Localised | null): string | null {
    return text && text[this.language]
  }

  pick({ id, label }: { id: string; label: Localised }): Labelled {
    return { id, label: this.say(label) }
  }

  /** Null if a formula fails, or is past the view's budget. `work` must change nothing. */
  read<Found>(work: (play: Play) => Found): Found | null {
    this.play.startValue()
    try {
      return work(this.play)
    } catch (error) {
      if (error instanceof Refusal) this.faults.add(this.say(error.reason))
      else if (error instanceof OverBudget) this.faults.add(this.say(OVER_BUDGET))
      else throw error
      return null
    }
  }

  /** A `shown when`; what has none is always shown. */
  shows(shown: Routine | null, ...args: Value[]): boolean {
    return !shown || this.read((play) => play.call(shown, args)) !== false
  }
}

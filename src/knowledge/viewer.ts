import type { Routine } from '../dsl/program'
import type { Ruleset } from '../dsl/ruleset'
import type { Value } from '../dsl/value'
import { Play } from '../engine/play'
import type { World } from '../engine/world'
import { attempt } from '../messages/outcome'
import type { Language, Localised } from '../messages/text'
import { BeliefPlay } from './run/witness'

export interface Labelled {
  id: string
  label: string
}

/** Reads a world for showing, in one language. A faulty formula costs its own number, never the whole view. */
export class Viewer {
  readonly faults = new Set<string>()

  constructor(
    readonly ruleset: Ruleset,
    readonly world: World,
    readonly language: Language,
    /** Set where the world is what a player believes. */
    private readonly isHidden?: (who: string) => boolean,
  ) {}

  get isBelief(): boolean {
    return this.isHidden !== undefined
  }

  say(text: Localised): string
  say(text: Localised | null): string | null
  say(text: Localised | null): string | null {
    return text && text[this.language]
  }

  pick({ id, label }: { id: string; label: Localised }): Labelled {
    return { id, label: this.say(label) }
  }

  read<Found>(work: (play: Play) => Found): Found | null {
    const { ruleset, world, isHidden } = this
    const outcome = attempt(() => work(isHidden ? new BeliefPlay(ruleset, world, isHidden) : new Play(ruleset, world)))
    if (!outcome.ok) this.faults.add(this.say(outcome.reason))
    return outcome.ok ? outcome.value : null
  }

  /** A `shown when`; what has none is always shown. */
  shows(shown: Routine | null, ...args: Value[]): boolean {
    return !shown || this.read((play) => play.call(shown, args)) !== false
  }
}

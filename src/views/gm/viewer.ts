import type { Routine } from '../../dsl/program'
import type { Field, Ruleset } from '../../dsl/ruleset'
import type { Stored, Value } from '../../dsl/value'
import { Play } from '../../engine/play'
import { alternativesOf } from '../../engine/stored'
import type { World } from '../../engine/world'
import { attempt } from '../../messages/outcome'
import type { Language, Localised } from '../../messages/text'

export interface Labelled {
  id: string
  label: string
}

/** A value to fill in, with the control that suits its type. `value` is as it would be typed. */
export interface FieldView extends Labelled {
  about: string | null
  control: 'number' | 'switch' | 'text' | 'dice' | 'pair' | 'select'
  value: string
  options: Labelled[]
}

/** Reads a world for showing, in one language. A faulty formula costs its own number, never the whole view. */
export class Viewer {
  readonly faults = new Set<string>()

  constructor(
    readonly ruleset: Ruleset,
    readonly world: World,
    readonly language: Language,
  ) {}

  say(text: Localised): string
  say(text: Localised | null): string | null
  say(text: Localised | null): string | null {
    return text && text[this.language]
  }

  pick({ id, label }: { id: string; label: Localised }): Labelled {
    return { id, label: this.say(label) }
  }

  read<Found>(work: (play: Play) => Found): Found | null {
    const outcome = attempt(() => work(new Play(this.ruleset, this.world)))
    if (!outcome.ok) this.faults.add(this.say(outcome.reason))
    return outcome.ok ? outcome.value : null
  }

  /** A `shown when`; what has none is always shown. */
  shows(shown: Routine | null, ...args: Value[]): boolean {
    return !shown || this.read((play) => play.call(shown, args)) !== false
  }

  field(field: Field, value: Stored | undefined, own: Iterable<string> = []): FieldView {
    const listed = alternativesOf(this.ruleset, field.type, own)?.map((option) => this.pick(option))
    const { kind } = field.type
    const control = listed
      ? 'select'
      : kind === 'flag'
        ? 'switch'
        : kind === 'number' || kind === 'dice' || kind === 'pair'
          ? kind
          : 'text'
    const typed = typeof value === 'boolean' ? (value ? 'yes' : 'no') : `${value ?? ''}`
    const options = listed && (field.optional || typed === '') ? [{ id: '', label: '—' }, ...listed] : (listed ?? [])
    return { ...this.pick(field), about: this.say(field.about), control, value: typed, options }
  }
}

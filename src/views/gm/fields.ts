import type { Field } from '../../dsl/ruleset'
import { storedList, type Stored } from '../../dsl/value'
import { alternativesOf } from '../../engine/stored'
import type { Labelled, Viewer } from '../../knowledge/viewer'

/** A value to fill in, with the control that suits its type. `value` is as it would be typed. */
export interface FieldView extends Labelled {
  about: string | null
  control: 'number' | 'switch' | 'text' | 'dice' | 'pair' | 'select' | 'list' | 'cards'
  /** For a `list` or `cards`, the ids of some options with commas between. Only cards can be there twice. */
  value: string
  options: Labelled[]
}

export function fieldView(
  viewer: Viewer,
  field: Field,
  value: Stored | undefined,
  own: Iterable<string> = [],
): FieldView {
  const named = { ...viewer.pick(field), about: viewer.say(field.about) }
  const members = field.type.kind === 'list' && alternativesOf(viewer.ruleset, field.type.of, own)
  if (members && field.type.kind === 'list') {
    const options = members.map(({ id, label }) => viewer.pick({ id: storedList([id]), label }))
    return { ...named, control: field.type.of.kind === 'card' ? 'cards' : 'list', value: `${value ?? ''}`, options }
  }
  const listed = alternativesOf(viewer.ruleset, field.type, own)?.map((option) => viewer.pick(option))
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
  return { ...named, control, value: typed, options }
}

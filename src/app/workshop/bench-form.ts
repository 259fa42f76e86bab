import type { Ruleset } from '../../dsl/ruleset'
import { blankSetup, type Setup } from '../../dsl/scene'
import type { Stored } from '../../dsl/value'
import { newWorld } from '../../engine/world'
import { Viewer, type Labelled } from '../../knowledge/viewer'
import type { Language, Localised } from '../../messages/text'
import { fieldView, type FieldView } from '../../views/gm/fields'

/** A `required` one has no default, so its value has to be sent even when it is left alone. */
type BenchInput = FieldView & { required: boolean }

export interface BenchForm {
  actions: (Labelled & { hasActor: boolean; hasTarget: boolean; inputs: BenchInput[] })[]
  /** Each one's id is the words that describe it. */
  characters: (Labelled & { players: boolean })[]
  questions: FieldView[]
  options: FieldView[]
}

const pair = ([id, value]: [string, Stored]): string => {
  const typed = typeof value === 'boolean' ? (value ? 'yes' : 'no') : `${value ?? ''}`
  return /^[^\s"«“]+$/.test(typed) ? `${id}=${typed}` : `${id}="${typed.replaceAll('"', '')}"`
}

/** A character in the words that `readWho` reads. */
function wordsOf({ template, side, values, fields, marks, without, items }: Setup): string {
  return [
    ...(template === null ? [] : [template]),
    ...(side === null ? [] : [`side=${side}`]),
    ...[...values, ...fields].map(pair),
    ...marks.map(({ id }) => `+${id}`),
    ...without.map((id) => `-${id}`),
    ...items.flatMap((item) => [
      item.slot === null ? `+${item.definition}` : pair([item.slot, item.definition]),
      ...[...item.values].map(pair),
    ]),
  ].join(' ')
}

/** The demo's cast, who come equipped, and then the templates. */
function charactersOf({ demo, templates, sides }: Ruleset, language: Language): BenchForm['characters'] {
  const ready: [Setup, Localised | null][] = [
    ...(demo?.cast ?? []).map((setup): [Setup, Localised | null] => [setup, setup.name]),
    ...[...templates.values()].map(({ id, label }): [Setup, Localised] => [{ ...blankSetup(), template: id }, label]),
  ]
  const described = ready.map(([setup, name]) => {
    const side = setup.side ?? templates.get(setup.template ?? '')?.setup.side ?? [...sides.keys()][0]!
    const words = [wordsOf(setup), setup.name && pair(['name', setup.name[language]])].filter(Boolean).join(' ')
    return { id: words, label: name?.[language] ?? setup.id!, players: sides.get(side)!.players }
  })
  return described.filter(({ id }, index) => described.findLastIndex((other) => other.id === id) === index)
}

/** What the bench lets the user choose among. */
export function benchForm(ruleset: Ruleset, language: Language): BenchForm {
  const viewer = new Viewer(ruleset, newWorld(), language)
  const questions = [...ruleset.questions.values()].flatMap(({ id, prompt, answers }): FieldView[] => {
    const field = answers && { id, label: prompt, about: null, optional: true, initial: undefined }
    return field ? [fieldView(viewer, { ...field, type: { kind: 'choice', choice: answers } }, undefined)] : []
  })
  return {
    actions: [...ruleset.actions.values()].map((action) => ({
      ...viewer.pick(action),
      hasActor: action.by !== 'gm',
      hasTarget: action.on !== 'nobody',
      inputs: action.inputs.map((input) => {
        const field = fieldView(viewer, input, input.initial)
        // An input that must be given starts at something, so that there are odds to show at once.
        const start = field.options.find(({ id }) => id !== '')?.id ?? STARTS[field.control] ?? ''
        return input.initial === undefined ? { ...field, value: start, required: true } : { ...field, required: false }
      }),
    })),
    characters: charactersOf(ruleset, language),
    questions,
    options: [...ruleset.options.values()].map((option) => fieldView(viewer, option, option.initial)),
  }
}

const STARTS: Partial<Record<FieldView['control'], string>> = { number: '1', dice: '1d6', pair: '1/1d4', switch: 'no' }

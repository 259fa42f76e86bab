import { stage } from '../../analysis/stage'
import { summariesFrom } from '../../dsl/compile/summary'
import type { Ruleset, Stat } from '../../dsl/ruleset'
import { blankSetup, bondOf, type Setup } from '../../dsl/scene'
import type { Stored } from '../../dsl/value'
import { Play } from '../../engine/play'
import { sideOf } from '../../engine/roster'
import { baseOf, boundsOf, settableStats } from '../../engine/stats'
import { newWorld } from '../../engine/world'
import { Viewer, type Labelled } from '../../knowledge/viewer'
import { languageOfWord, text, verbatim, type Language, type Localised } from '../../messages/text'
import { fieldView, type FieldView } from '../../views/gm/fields'

/** A `required` one has no default, so its value has to be sent even when it is left alone. */
type BenchInput = FieldView & { required: boolean }

export interface BenchForm {
  actions: (Labelled & {
    /** The ids that its rules look at, the nearest first. */
    reads: string[]
    hasActor: boolean
    hasTarget: boolean
    inputs: BenchInput[]
  })[]
  /** Each one's id is the words that describe it. */
  characters: (Labelled & { players: boolean })[]
  questions: FieldView[]
  options: FieldView[]
  /** Those that a sweep can vary, each with a range to begin with. */
  stats: (Labelled & { range: string })[]
}

/** A character in the words that `readWho` reads. */
function wordsOf(
  ruleset: Ruleset,
  { template, name, side, values, fields, marks, without, items }: Setup,
  language: Language,
): string {
  const spelt = (id: string): string => {
    const other = ruleset.translatedNames.get(id)
    return other && languageOfWord(other) === language ? other : id
  }
  const pair = ([id, value]: [string, Stored]): string => {
    const typed = typeof value === 'boolean' ? (value ? 'yes' : 'no') : spelt(`${value ?? ''}`)
    const key = /\s/.test(id) ? `"${id}"` : spelt(id)
    return /^[^\s"«“]+$/.test(typed) ? `${key}=${typed}` : `${key}="${typed.replaceAll('"', '')}"`
  }
  const words = { side: text('side', 'сторона')[language], name: text('name', 'имя')[language] }
  return [
    ...(template === null ? [] : [spelt(template)]),
    ...(side === null ? [] : [pair([words.side, side])]),
    ...[...values, ...fields].filter(([id]) => !bondOf(id)).map(pair),
    ...marks.map(({ id }) => `+${spelt(id)}`),
    ...without.map((id) => `-${spelt(id)}`),
    ...items.flatMap((item) => [
      item.name
        ? `+${pair([item.definition, item.name[language]])}`
        : item.slot === null
          ? `+${spelt(item.definition)}`
          : pair([item.slot, item.definition]),
      ...[...item.values].map(pair),
    ]),
    ...(name ? [pair([words.name, name[language]])] : []),
  ].join(' ')
}

/** A campaign's cast, or else the demo's, who come equipped; and then the templates. */
function charactersOf(ruleset: Ruleset, language: Language, cast: Setup[] | null): BenchForm['characters'] {
  const { demo, templates, sides } = ruleset
  const ready: [Setup, Localised | null][] = [
    ...(cast ?? demo?.cast ?? []).map((setup): [Setup, Localised | null] => [setup, setup.name]),
    ...[...templates.values()].map(({ id, label }): [Setup, Localised] => [{ ...blankSetup(), template: id }, label]),
  ]
  const described = ready.map(([setup, name]) => {
    const side = sideOf(ruleset, setup)
    return {
      id: wordsOf(ruleset, setup, language),
      label: name?.[language] ?? setup.id!,
      players: sides.get(side)?.players ?? false,
    }
  })
  return [...new Map(described.map((one) => [one.id, one])).values()]
}

/** The stats that can be set, each with some nine values around where it starts. */
function varied(ruleset: Ruleset): [Stat, string][] {
  const cast = [{ ...blankSetup(), id: 'one', name: verbatim('one') }]
  const staged = stage(ruleset, { cast, options: new Map(), acting: null, language: 'en' })
  if (!staged.ok) return []
  const play = new Play(ruleset, staged.value)
  return settableStats(ruleset).map((stat) => {
    const [start, [least, most]] = [baseOf(play, 'one', stat.id), boundsOf(play, 'one', stat)]
    const step = start >= 30 ? 10 : 1
    const from = Math.max(least ?? -Infinity, start - (start === 0 ? 2 : 4) * step)
    return [
      stat,
      stat.steps?.join(',') ?? `${from}..${Math.min(most ?? Infinity, from + 8 * step)}${step > 1 ? `/${step}` : ''}`,
    ]
  })
}

/** What the bench lets the user choose among. */
export function benchForm(ruleset: Ruleset, language: Language, cast: Setup[] | null = null): BenchForm {
  const viewer = new Viewer(ruleset, newWorld(), language)
  const questions = [...ruleset.questions.values()].flatMap(({ id, prompt, answers }): FieldView[] => {
    const field = answers && { id, label: prompt, about: null, optional: true, initial: undefined }
    return field ? [fieldView(viewer, { ...field, type: { kind: 'choice', choice: answers } }, undefined)] : []
  })
  return {
    actions: [...ruleset.actions.values()].map((action) => ({
      ...viewer.pick(action),
      reads: [...new Set(summariesFrom([action.body]).flatMap(({ reads }) => reads.flatMap(({ id }) => id ?? [])))],
      hasActor: action.by !== 'gm',
      hasTarget: action.on !== 'nobody',
      inputs: action.inputs.map((input) => {
        const field = fieldView(viewer, input, input.initial)
        // An input that must be given starts at something, so that there are odds to show at once.
        const start = field.options.find(({ id }) => id !== '')?.id ?? STARTS[field.control] ?? ''
        return input.initial === undefined ? { ...field, value: start, required: true } : { ...field, required: false }
      }),
    })),
    characters: charactersOf(ruleset, language, cast),
    stats: varied(ruleset).map(([stat, range]) => ({ ...viewer.pick(stat), range })),
    questions,
    options: [...ruleset.options.values()].map((option) => fieldView(viewer, option, option.initial)),
  }
}

const STARTS: Partial<Record<FieldView['control'], string>> = { number: '1', dice: '1d6', pair: '1/1d4', switch: 'no' }

import { textOfPhrase, type Phrase } from '../dsl/value'
import type { GameEvent, Addend, RollEvent, RollPurpose, Scale, Verdict, Who } from '../engine/events'
import { logMessages as words } from '../messages/log'
import type { Language, Localised } from '../messages/text'

export interface PartLine {
  label: string | null
  value: number
}

/** A roll before or after its dice are thrown. */
export interface PurposeLine {
  who: string | null
  label: string
  dice: string
  diceParts: PartLine[]
  /** `brief` is the number, named if it is a single stat. */
  target: { value: number; parts: PartLine[]; brief: string } | null
  note: string | null
}

export interface VerdictLine {
  /** The degree's id in the rules. */
  degree: string
  label: string
  passed: boolean
  /** In words, and as a number. */
  margin: string | null
  by: number | null
}

export interface RollLine extends PurposeLine {
  thrown: RollEvent['thrown']
  total: number
  typed: boolean
  /** What its player wrote beside it. */
  comment: string | null
  verdict: VerdictLine | null
}

/** One event in one language. `text` says it all in a plain sentence; the rest lets a screen lay it out. */
export type Line = { text: string } & (
  | { kind: 'heading'; scale: Scale }
  | { kind: 'action' | 'answer' | 'say' | 'note' | 'override' | 'change' | 'gain' | 'loss' }
  | { kind: 'recount'; who: string | null; before: number; after: number; verdict: VerdictLine }
  | { kind: 'roll'; roll: RollLine }
)

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`)

/** "10 + Might 2 − Dazed 1" */
export function formatSum(parts: PartLine[]): string {
  const terms = parts.map(({ label, value }, index) => {
    const term = `${label === null ? '' : `${label} `}${index === 0 && value < 0 ? '−' : ''}${Math.abs(value)}`
    return index === 0 ? term : `${value < 0 ? '−' : '+'} ${term}`
  })
  return terms.join(' ') || '0'
}

export const partLines = (parts: Addend[], language: Language): PartLine[] =>
  parts.map(({ label, value }) => ({ label: label && label[language], value }))

export function purposeLine(
  { who, label, dice, diceParts, target, note }: RollPurpose,
  language: Language,
): PurposeLine {
  const parts = partLines(target?.parts ?? [], language)
  const only = parts.length === 1 ? parts[0]!.label : null
  return {
    who: who?.name ?? null,
    label: (label ? textOfPhrase(label) : words.roll)[language],
    dice,
    diceParts: partLines(diceParts, language),
    target: target && {
      value: target.value,
      parts,
      brief: only ? words.named(only, target.value)[language] : `${target.value}`,
    },
    note: note && textOfPhrase(note)[language],
  }
}

function verdictLine({ degree, label, passed, margin }: Verdict, language: Language): VerdictLine {
  const inWords = margin === null ? null : words.margin(margin)[language]
  return { degree, label: label[language], passed, margin: inWords, by: margin }
}

/** "[3 (1) 5]": every die, with those that do not count in brackets. */
export const formatFaces = (thrown: RollLine['thrown']): string =>
  `[${thrown.flatMap((pool) => pool.faces.map(({ value, counts }) => (counts ? `${value}` : `(${value})`))).join(' ')}]`

/** What shaped the dice, and what the rules note about the roll, such as how hard it is. */
export const asidesOf = ({ diceParts, note }: PurposeLine): string[] => [
  ...diceParts.map(({ label, value }) => `${label} ${signed(value)}`),
  ...(note ? [note] : []),
]

/** For a reader who did not see the question asked. */
export function answerInFull({ who, prompt, answer }: GameEvent & { kind: 'answer' }, language: Language): Line {
  const said = [prompt, answer].map((phrase) => textOfPhrase(phrase)[language]).filter(Boolean)
  return { kind: 'answer', text: `${who ? `${who.name}: ` : ''}${said.join(' — ')}` }
}

function rollLine(event: RollEvent, language: Language): Line {
  const { thrown, total } = event
  // A forum threw these dice, and nobody typed them.
  const typed = event.typed && event.comment === undefined
  const roll: RollLine = {
    ...purposeLine(event, language),
    thrown,
    total,
    typed,
    comment: event.comment || null,
    verdict: event.verdict && verdictLine(event.verdict, language),
  }
  const faces = formatFaces(thrown)
  const { target, verdict } = roll
  const asides = [
    ...asidesOf(roll),
    roll.comment && words.quoted(roll.comment)[language],
    typed ? words.typed[language] : null,
  ].filter(Boolean)
  const text = [
    `${roll.who === null ? '' : `${roll.who}, `}${roll.label}: ${roll.dice}`,
    faces === '[]' || faces === `[${total}]` ? '' : ` ${faces}`,
    ` = ${total}`,
    target
      ? ` ${words.against[language]} ${target.parts.length > 1 ? `${target.value} (${formatSum(target.parts)})` : target.brief}`
      : '',
    verdict ? ` — ${verdict.label}${verdict.margin ? `, ${verdict.margin}` : ''}` : '',
    asides.length > 0 ? ` (${asides.join('; ')})` : '',
  ].join('')
  return { kind: 'roll', text, roll }
}

export function lineOf(event: GameEvent, language: Language): Line {
  const said = (phrase: Phrase): string => textOfPhrase(phrase)[language]
  const of = (who: Who | null): string => (who ? `${who.name}: ` : '')
  const value = (side: number | Localised): string => (typeof side === 'number' ? `${side}` : side[language])
  switch (event.kind) {
    case 'roll':
      return rollLine(event, language)
    case 'recount': {
      const { who, before, after } = event
      const verdict = verdictLine(event.verdict, language)
      const text = `${of(who)}${words.countsAs(before, after)[language]} — ${verdict.label}`
      return { kind: 'recount', text, who: who?.name ?? null, before, after, verdict }
    }
    case 'action': {
      const targets = event.targets.length > 0 ? ` → ${event.targets.map(({ name }) => name).join(', ')}` : ''
      const inputs = event.inputs.map((input) => `${input.label[language]}: ${input.value[language]}`).join('; ')
      return {
        kind: 'action',
        text: `${of(event.who)}${event.label[language]}${targets}${inputs ? ` (${inputs})` : ''}`,
      }
    }
    case 'answer':
      // A bare “No” means nothing without its question.
      return event.written || !said(event.answer).includes(' ')
        ? answerInFull(event, language)
        : { kind: 'answer', text: `${of(event.who)}${said(event.answer)}` }
    case 'change':
      return {
        kind: 'change',
        text: `${of(event.who)}${event.label[language]}${typeof event.before === 'number' ? '' : ':'} ${value(event.before)} → ${value(event.after)}`,
      }
    case 'mark': {
      const note = event.note?.[language] ? ` (${event.note[language]})` : ''
      return {
        kind: event.gained ? 'gain' : 'loss',
        text: `${of(event.who)}${(event.gained ? event.label : words.noLonger(event.label))[language]}${note}`,
      }
    }
    case 'item':
      return {
        kind: 'change',
        text: `${event.who.name} ${(event.gained ? words.gains : words.loses)(event.label)[language]}`,
      }
    case 'note':
      return { kind: 'note', text: event.text[language] }
    case 'heading':
      return { kind: 'heading', scale: event.scale, text: said(event.phrase) }
    case 'say':
    case 'override':
      return { kind: event.kind, text: said(event.phrase).trim() }
  }
}

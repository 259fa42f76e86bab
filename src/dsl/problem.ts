import { text, type Language, type Localised } from '../messages/text'

/** A stretch of a rule file. Lines and columns count from 1, offsets from 0. */
export interface Place {
  file: string
  line: number
  column: number
  start: number
  end: number
}

export interface TextEdit extends Pick<Place, 'start' | 'end'> {
  text: string
}

export type FileEdit = TextEdit & { file: string }

/** One thing wrong with a rule file. A ruleset with an error never runs; one with warnings does. */
export interface Problem {
  severity: 'error' | 'warning'
  at: Place
  message: Localised
  /** An error that an earlier Shirma let pass. In a campaign's own copy of its rules it is only a warning. */
  tightened?: true
  /** The edit of its file that the message suggests. */
  fix?: TextEdit
}

export const startOfFile = (file: string): Place => ({ file, line: 1, column: 1, start: 0, end: 0 })

export const formatPlace = ({ file, line }: Place): string => `${file}:${line}`

export const errorAt = (at: Place, message: Localised): Problem => ({ severity: 'error', at, message })

const WARNING = text('warning: ', 'предупреждение: ')

export function formatProblem({ at, severity, message }: Problem, language: Language): string {
  return `${at.file}:${at.line}:${at.column}: ${severity === 'warning' ? WARNING[language] : ''}${message[language]}`
}

export const keyOfPlace = ({ file, start }: Place): string => `${start} ${file}`

/** The edits must not overlap. */
export function edited(source: string, edits: TextEdit[]): string {
  const inOrder = edits.toSorted((a, b) => a.start - b.start || a.end - b.end)
  const pieces = inOrder.map(({ start, text }, index) => source.slice(inOrder[index - 1]?.end ?? 0, start) + text)
  return pieces.join('') + source.slice(inOrder.at(-1)?.end ?? 0)
}

export const errorsAmong = (problems: readonly Problem[]): Problem[] =>
  problems.filter(({ severity }) => severity === 'error')

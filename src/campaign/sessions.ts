import { exportMessages as messages, reportMessages as words } from '../messages/export'
import { refuse } from '../messages/outcome'
import { verbatim, type Localised } from '../messages/text'
import type { State } from './state'

/** An evening's play, or a chapter on a forum: the entries from `first` to `last`, which is null while it runs. */
export interface GameSession {
  /** From 1. */
  number: number
  /** Empty until the GM gives it one. */
  name: string
  first: number
  last: number | null
}

export const sessionsOf = ({ sessions }: State): GameSession[] =>
  [...sessions]
    .map(([first, session]) => ({ ...session, first: Number(first) }))
    .sort((a, b) => a.first - b.first)
    .map((session, index) => ({ ...session, number: index + 1 }))

export const titleOfSession = ({ name, number }: GameSession): Localised =>
  name ? verbatim(name) : words.session(number)

export const runningSession = (state: State): GameSession | null =>
  sessionsOf(state).find(({ last }) => last === null) ?? null

export function sessionNumbered(state: State, number: number | null): GameSession {
  const sessions = sessionsOf(state)
  if (number === null) return sessions.at(-1) ?? refuse(messages.noSessions)
  return sessions[number - 1] ?? refuse(messages.noSession(number, sessions.length))
}

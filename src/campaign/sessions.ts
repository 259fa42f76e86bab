import { phraseOf } from '../dsl/value'
import { requireName } from '../engine/characters'
import type { GameEvent } from '../engine/events'
import { exportMessages as messages, reportMessages as words } from '../messages/export'
import { attempt, refuse, type Outcome } from '../messages/outcome'
import { verbatim, type Localised } from '../messages/text'
import type { Campaign, Step, Context } from './campaign'
import { commit } from './history'
import { written, type Notebook } from './notebook'

/** An evening's play, or a chapter on a forum: the entries from `first` to `last`, which is null while it runs. */
export interface GameSession {
  /** From 1. */
  number: number
  /** Empty until the GM gives it one. */
  name: string
  first: number
  last: number | null
}

export const sessionsOf = ({ sessions }: Notebook): GameSession[] =>
  [...sessions]
    .map(([first, session]) => ({ ...session, first: Number(first) }))
    .sort((a, b) => a.first - b.first)
    .map((session, index) => ({ ...session, number: index + 1 }))

export const titleOfSession = ({ name, number }: GameSession): Localised =>
  name ? verbatim(name) : words.session(number)

export const runningSession = (notebook: Notebook): GameSession | null =>
  sessionsOf(notebook).find(({ last }) => last === null) ?? null

export function sessionNumbered(notebook: Notebook, number: number | null): GameSession {
  const sessions = sessionsOf(notebook)
  if (number === null) return sessions.at(-1) ?? refuse(messages.noSessions)
  return sessions[number - 1] ?? refuse(messages.noSession(number, sessions.length))
}

const nameFrom = (typed: string): string => (typed.trim() === '' ? '' : requireName(typed))

function record(
  context: Context,
  campaign: Campaign,
  { first, name, last }: GameSession,
  heading: Localised | null,
): Step {
  const notebook = written(campaign.state.notebook, 'sessions', `${first}`, { name, last })
  const events: GameEvent[] = heading
    ? [{ kind: 'heading', scale: 'session', phrase: phraseOf(heading), audience: 'all' }]
    : []
  return commit(context, campaign, { ...campaign.state, notebook }, events)
}

export function startSession(context: Context, campaign: Campaign, name: string): Outcome<Step> {
  return attempt(() => {
    const { notebook } = campaign.state
    if (runningSession(notebook)) refuse(messages.sessionRuns)
    const number = notebook.sessions.size + 1
    const session = { number, name: nameFrom(name), first: campaign.logLength + 1, last: null }
    // The log shows its name in place of this heading, for as long as it has one.
    return record(context, campaign, session, words.session(number))
  })
}

export function renameSession(context: Context, campaign: Campaign, number: number, name: string): Outcome<Step> {
  return attempt(() =>
    record(context, campaign, { ...sessionNumbered(campaign.state.notebook, number), name: nameFrom(name) }, null),
  )
}

export function endSession(context: Context, campaign: Campaign): Outcome<Step> {
  return attempt(() => {
    const session = runningSession(campaign.state.notebook) ?? refuse(messages.noSessionRuns)
    return record(context, campaign, { ...session, last: campaign.logLength + 1 }, words.sessionEnds)
  })
}

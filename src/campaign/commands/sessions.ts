import { phraseOf } from '../../dsl/value'
import { requireName } from '../../engine/characters'
import { exportMessages, reportMessages } from '../../messages/export'
import { refuse } from '../../messages/outcome'
import type { Localised } from '../../messages/text'
import type { Campaign, Transaction } from '../campaign'
import type { CommandOf } from '../command'
import { runningSession, sessionNumbered, type GameSession } from '../sessions'
import { written } from '../state'

const nameFrom = (typed: string): string => (typed.trim() === '' ? '' : requireName(typed))

const record = ({ state }: Campaign, { first, name, last }: GameSession, heading: Localised | null): Transaction => ({
  state: written(state, 'sessions', `${first}`, { name, last }),
  events: heading ? [{ kind: 'heading', scale: 'session', phrase: phraseOf(heading), audience: 'all' }] : [],
})

export function startSession(campaign: Campaign, name: string): Transaction {
  const { state, logLength } = campaign
  if (runningSession(state)) refuse(exportMessages.sessionRuns)
  const number = state.sessions.size + 1
  // The log shows its name in place of this heading, for as long as it has one.
  return record(
    campaign,
    { number, name: nameFrom(name), first: logLength + 1, last: null },
    reportMessages.session(number),
  )
}

export const renameSession = (campaign: Campaign, { number, name }: CommandOf<'renameSession'>): Transaction =>
  record(campaign, { ...sessionNumbered(campaign.state, number), name: nameFrom(name) }, null)

export function endSession(campaign: Campaign): Transaction {
  const session = runningSession(campaign.state) ?? refuse(exportMessages.noSessionRuns)
  const cleared = { ...campaign, state: { ...campaign.state, onShow: undefined } }
  return record(cleared, { ...session, last: campaign.logLength + 1 }, reportMessages.sessionEnds)
}

import { differencesOnScene, differencesSince } from '../../engine/differences'
import { remark, type GameEvent, type Happened } from '../../engine/events'
import { Play } from '../../engine/play'
import { lineOf } from '../../knowledge/lines'
import { gmVoice } from '../../knowledge/roll-lines'
import { campaignMessages } from '../../messages/campaign'
import { logMessages } from '../../messages/log'
import { mendingMessages as messages } from '../../messages/mending'
import { refuse } from '../../messages/outcome'
import { rulebookMessages } from '../../messages/rulebook'
import { inEachLanguage, type Localised } from '../../messages/text'
import type { Campaign, Context, Transaction } from '../campaign'
import { requireWords } from '../carry-out'
import type { CommandOf } from '../command'
import { standingEntry } from '../history'
import { changesPlay, replayWith, retellingOf, stepsToReplay, type Mend, type Mending } from '../mending'
import { requireStorable } from '../size-limits'
import { amend, type State } from '../state'
import { amendedEvents, asRetold, stepsSince, type PastStep } from '../timeline'

const LONGEST_TITLE = 200

function titleOf({ ruleset }: Context, events: GameEvent[]): Localised {
  const opening = events.find(({ kind, aside }) => kind !== 'override' && !aside) ?? events[0]
  return inEachLanguage(
    (language) => (opening && lineOf(opening, gmVoice(ruleset, language))?.text.slice(0, LONGEST_TITLE)) ?? '…',
  )
}

function differences({ rulesetOf }: Context, before: State, after: State): Happened[] {
  const play = new Play(rulesetOf(after.rules), after.world)
  return [...differencesSince(play, before.world.characters), ...differencesOnScene(play, before.world.things)]
}

const forGm = (events: Happened[]): GameEvent[] => events.map((event) => ({ ...event, audience: 'gm' }))

/** For an entry that changed nothing, or that cannot be played again. */
function strikeText(context: Context, { state }: Campaign, step: PastStep): Transaction {
  const changed = differences(context, step.before, step.after)
  const title = titleOf(context, amendedEvents(context, state, step.entry))
  return {
    state: amend(state, step.entry.id, { struck: true }),
    events: forGm([
      remark(logMessages.struckOut(title)),
      ...(changed.length > 0 ? [remark(messages.textAlone)] : []),
      ...changed,
    ]),
  }
}

function transactionOf(
  context: Context,
  { state, logLength }: Campaign,
  { entry, answer }: Mend,
  title: Localised,
  { state: mended, entries }: Mending & { status: 'done' },
): Transaction {
  const own = logLength + 1
  const events = forGm([
    remark((answer === null ? logMessages.struckOut : messages.changed)(title)),
    ...entries.flatMap(({ was, refusal }) => (refusal ? remark(messages.dropped(titleOf(context, was), refusal)) : [])),
    ...differences(context, state, mended),
  ])
  const amendments = new Map(state.amendments)
  const note = (id: number, struck: boolean): unknown =>
    amendments.set(`${id}`, { ...amendments.get(`${id}`), retold: own, mended: own, ...(struck && { struck }) })
  for (const { id, refusal } of entries) note(id, refusal !== null)
  note(own, false)
  if (answer === null) amendments.set(`${entry}`, { ...amendments.get(`${entry}`), struck: true })
  // In the log as it now reads, the entries before it have done all that this one does.
  const retellings = new Map(entries.map(({ id, retelling }) => [`${id}`, retelling]))
  retellings.set(`${own}`, retellingOf({ before: state, after: mended }, mended, mended, events))
  requireStorable(state, mended, [...events, ...entries.flatMap(({ retelling }) => retelling.events)])
  return { state: { ...mended, amendments }, events, retellings }
}

/** How far a correction gets with the answers that it has. */
export function tryMending(
  context: Context,
  campaign: Campaign,
  mend: Mend,
):
  | (Mending & { status: 'asking' })
  | { status: 'done'; transaction: Transaction; entries: (Mending & { status: 'done' })['entries'] } {
  const { state } = campaign
  const step = asRetold(context, state, stepsSince(context, campaign, mend.entry)[0]!)
  if (step.before.rules !== step.after.rules) refuse(rulebookMessages.cannotStrike)
  if (step.entry.retellings) refuse(messages.onlyUndone)
  if (mend.answer !== null && !step.entry.played?.answers[mend.answer]) refuse(messages.noAnswer)
  const steps = mend.answer !== null || changesPlay(step) ? stepsToReplay(context, campaign, mend.entry) : null
  if (!steps && mend.answer !== null) refuse(messages.tooFarBack)
  if (!steps) return { status: 'done', transaction: strikeText(context, campaign, step), entries: [] }
  const mending = replayWith(context, state, steps, mend)
  if (mending.status === 'asking') return mending
  const title = titleOf(context, amendedEvents(context, state, step.entry))
  return {
    status: 'done',
    transaction: transactionOf(context, campaign, mend, title, mending),
    entries: mending.entries,
  }
}

/** Strikes out an entry or changes one of its rolls, and plays what followed again. */
export function mendPast(context: Context, campaign: Campaign, mend: Mend): Transaction {
  const tried = tryMending(context, campaign, mend)
  return tried.status === 'done' ? tried.transaction : refuse(messages.asksMore)
}

export function rewrite(context: Context, campaign: Campaign, { entry, text }: CommandOf<'rewrite'>): Transaction {
  const [note, other] = standingEntry(context, campaign, entry).events
  if (note?.kind !== 'note' || note.picture || other) refuse(campaignMessages.notANote)
  return { state: amend(campaign.state, entry, { text: requireWords(text) }) }
}

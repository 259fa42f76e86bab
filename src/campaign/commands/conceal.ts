import isEqual from 'fast-deep-equal/es6/index.js'
import { SCENE } from '../../dsl/types'
import { remarkForGm, type Audience, type GameEvent } from '../../engine/events'
import { addressOf, changedFacts, isSameValue, valueOfFact } from '../../engine/facts'
import { isBroughtIn } from '../../engine/newcomers'
import { charactersIn, inBoth, reaches } from '../../knowledge/audience'
import {
  beliefsOf,
  believedWorld,
  everyBelief,
  originOf,
  playersOfKey,
  secretsOf,
  withCause,
} from '../../knowledge/beliefs'
import type { Concealment } from '../../knowledge/run/witnessed-play'
import { campaignMessages as messages } from '../../messages/campaign'
import { logMessages } from '../../messages/log'
import { refuse } from '../../messages/outcome'
import type { Campaign, Context, Retelling, Transaction } from '../campaign'
import { changesBetween } from '../changes'
import type { CommandOf } from '../command'
import { playAgain } from '../play-again'
import { amend, amendmentOf, type State } from '../state'
import { amendedEvents, asRetold, stepsSince, storedRetelling, type PastStep } from '../timeline'

type Secrets = State['secrets']

const narrowed = (events: GameEvent[], to: Audience): GameEvent[] =>
  events.map(({ seems, ...event }) => ({
    ...event,
    // A round is still seen to pass.
    audience: event.kind === 'heading' && event.scale === 'round' ? event.audience : inBoth(event.audience, to),
    ...(seems && { seems: seems.map((one) => ({ ...one, audience: inBoth(one.audience, to) })) }),
  }))

/**
 * The secrets after an entry that cannot be played again, when those before it are `secrets` in place of its own. What is
 * newly believed stays so, and a number moves as it was seen to. Those outside `to` miss all that the entry did.
 */
function carriedOver(
  { rulesetOf }: Context,
  { entry, before, after }: PastStep,
  secrets: Secrets,
  to: Audience,
): Secrets {
  const readers = [
    ...charactersIn(to),
    ...[{ ...before, secrets }, before, after].flatMap((state) => [...everyBelief(state).keys()].slice(1)),
  ]
  const every = everyBelief(after, readers)
  for (const [key, beliefs] of every) {
    const players = playersOfKey(key)
    const [old, fresh] = [beliefsOf(before, players), beliefsOf({ ...before, secrets }, players)]
    const [was, is] = [
      believedWorld(rulesetOf(before.rules), before.world, old),
      believedWorld(rulesetOf(after.rules), after.world, beliefs),
    ]
    const misses = !reaches(to, players)
    const missed = misses
      ? changedFacts(was, is).filter((fact) => addressOf(fact).who === SCENE || was.characters.has(addressOf(fact).who))
      : []
    for (const fact of new Set([
      ...missed,
      ...[...fresh.keys()].filter((one) => !isEqual(fresh.get(one), old.get(one))),
    ])) {
      const [seen, next] = [valueOfFact(was, fact), valueOfFact(is, fact)]
      const by = typeof seen === 'number' && typeof next === 'number' ? next - seen : undefined
      const { value, causes } = fresh.get(fact) ?? { value: seen, causes: [] }
      const belief = missed.includes(fact)
        ? { value, causes: withCause(causes, originOf(entry.id, fact), [], by) }
        : { value: typeof value === 'number' ? value + (by ?? 0) : value, causes }
      if (isSameValue(fact, belief.value, valueOfFact(after.world, fact))) beliefs.delete(fact)
      else beliefs.set(fact, belief)
    }
  }
  return secretsOf(after, every)
}

function concealmentWith(old: Concealment = {}, { line, to }: CommandOf<'conceal'>): Concealment {
  if (line === undefined) return { ...old, all: inBoth(old.all ?? 'all', to) }
  return { ...old, lines: new Map(old.lines).set(`${line}`, inBoth(old.lines?.get(`${line}`) ?? 'all', to)) }
}

/**
 * Makes an entry, or one line of it, a secret after the event. It and all that followed are played again with the same
 * dice, so that the players are told just what they would have been if it had been a secret from the start.
 */
export function conceal(context: Context, campaign: Campaign, command: CommandOf<'conceal'>): Transaction {
  const { state } = campaign
  const steps = stepsSince(context, campaign, command.entry)
  const target = steps[0]!
  const concealed = concealmentWith(amendmentOf(state, command.entry).concealed, command)
  if (
    command.line !== undefined &&
    !asRetold(context, state, target).entry.events.filter(({ aside }) => !aside)[command.line]
  )
    refuse(messages.noLine)

  const amendments = amend(state, command.entry, { concealed }).amendments
  const retellings = new Map<string, Retelling>()
  const hidden = new Map(state.hidden)
  let { secrets } = asRetold(context, state, target).before
  for (const step of steps) {
    const old = asRetold(context, state, step)
    const { entry } = old
    const told = amendedEvents(context, state, entry)
    // What an earlier concealing did is in the entries that it retold, and must not be done twice.
    const isConcealing = entry.command?.kind === 'conceal'
    if (step !== target && changesBetween(old[isConcealing ? 'after' : 'before'].secrets, secrets).length === 0) {
      secrets = state.secrets
      break
    }
    const amendment = amendments.get(`${entry.id}`)
    const again = playAgain(context, old, { ...old.before, secrets }, { concealed: amendment?.concealed })
    if (!again && step === target && command.line !== undefined) refuse(messages.concealWhole)
    // Whom a secret rule brings in is hidden.
    for (const [who, hiding] of again?.state.hidden ?? [])
      if (isBroughtIn(who) && !old.before.world.characters.has(who) && !old.after.hidden.has(who))
        hidden.set(who, hiding)
    const to = step === target ? command.to : 'all'
    const after = again?.state.secrets ?? (isConcealing ? secrets : carriedOver(context, old, secrets, to))
    const events = again ? [...again.events, ...entry.events.slice(entry.played!.lines)] : narrowed(told, to)
    if (step === target && isEqual(events, told) && changesBetween(old.after.secrets, after).length === 0)
      refuse(messages.nothingToConceal)
    const mended = storedRetelling(context, state, entry.id)?.mended
    retellings.set(`${entry.id}`, {
      ...(mended && { mended }),
      events,
      before: changesBetween(step.before.secrets, secrets),
      after: changesBetween(step.after.secrets, after),
    })
    amendments.set(`${entry.id}`, { ...amendment, retold: campaign.logLength + 1 })
    secrets = after
  }
  return {
    state: { ...state, amendments, secrets, hidden },
    retellings,
    events: [remarkForGm(logMessages.concealed)],
  }
}

import isEqual from 'fast-deep-equal/es6/index.js'
import type { Ruleset } from '../../dsl/ruleset'
import { SCENE } from '../../dsl/types'
import { phraseOf, plainItem } from '../../dsl/value'
import { changesSheet, mentionedIn, type Audience, type GameEvent, type Happened } from '../../engine/events'
import { addressOf, type Fact } from '../../engine/facts'
import { thingOf } from '../../engine/items'
import { allCharacters, isFriendly } from '../../engine/roster'
import { charactersIn, reaches, THE_TABLE, versionFor } from '../../knowledge/audience'
import { entryOfOrigin, isHidden, originOf, type Origin } from '../../knowledge/beliefs'
import { stemOf } from '../../knowledge/names'
import { disclosureOf, reveal } from '../../knowledge/reveal'
import { campaignMessages as messages } from '../../messages/campaign'
import { logMessages } from '../../messages/log'
import { refuse } from '../../messages/outcome'
import { playMessages } from '../../messages/play'
import type { Campaign, Context, Transaction } from '../campaign'
import type { CommandOf } from '../command'
import { newestFirst, standingEntry } from '../history'
import { playAgain } from '../play-again'
import { isNpc, renumbered } from '../staging'
import { amend, amendmentOf, written, type State } from '../state'
import { amendedEvents, asRetold, stepsSince } from '../timeline'

const isStory = (event: GameEvent): boolean =>
  !event.aside && !changesSheet(event) && event.kind !== 'override' && event.kind !== 'heading'

const isKnownTo = (event: GameEvent, to: Audience): boolean =>
  (to === 'all' ? [THE_TABLE] : charactersIn(to).map((who) => [who])).every((players) => versionFor(event, players))

/** The lines of an entry that `to` would have been told if it had been meant for them, and were not. */
function untoldLines(context: Context, campaign: Campaign, id: number, to: Audience): GameEvent[] {
  const { state } = campaign
  const step = asRetold(context, state, stepsSince(context, campaign, id)[0]!)
  const told = amendedEvents(context, state, step.entry).filter(({ aside }) => !aside)
  const again = playAgain(context, step, step.before, { audience: to })?.events.filter(({ aside }) => !aside)
  const players = charactersIn(to)
  return told.flatMap((event, place): GameEvent | [] => {
    // A note has its latest words only where it stands.
    const open = again && event.kind !== 'note' ? again[place] : { ...event, audience: to }
    const version = open && versionFor<Happened>(open, players)
    if (!version || !isStory(event) || isKnownTo(event, to)) return []
    const { seems: _, ...line } = {
      ...version,
      ...(open.among && { among: open.among }),
      ...(open.rests && { rests: open.rests }),
    } as GameEvent
    return { ...line, audience: to === 'all' ? to : players.filter((who) => !versionFor(event, [who])) }
  })
}

function oneLine(context: Context, campaign: Campaign, id: number, place: number, to: Audience): GameEvent[] {
  const events = amendedEvents(context, campaign.state, standingEntry(context, campaign, id))
  const event = events.filter(({ aside }) => !aside)[place] ?? refuse(messages.noLine)
  const { seems: _, ...line } = event
  return isStory(event) && !reaches(event.audience, charactersIn(to)) ? [{ ...line, audience: to }] : []
}

/** A single thing is stored only once it has changed, and until then a secret one has nothing to reveal it by. */
function withSecretThing({ ruleset }: Context, state: State, fact: Fact): State {
  const { who, key } = addressOf(fact)
  const thing = who === SCENE && thingOf(ruleset, { kind: key })
  if (!thing || !thing.single || !thing.secret || state.world.things.has(key)) return state
  const world = { ...state.world, things: new Map(state.world.things).set(key, plainItem(key)) }
  return written({ ...state, world }, 'secrets', fact, { causes: [{ origins: [originOf(0, fact)] }] })
}

/** What an audience learns of the sheets from a secret, and what is secret after that. */
export function disclosed(
  ruleset: Ruleset,
  state: State,
  { secret, to }: Omit<CommandOf<'reveal'>, 'kind'>,
): ReturnType<typeof reveal> {
  const fits = (origin: Origin): boolean =>
    'entry' in secret && secret.line === undefined && entryOfOrigin(origin) === secret.entry
  return reveal(ruleset, state, to, 'fact' in secret ? disclosureOf(secret.fact) : { fits })
}

/** Tells an audience a secret and all that it has done, in a new entry. What they were told before stays as it was. */
export function revealSecret(context: Context, campaign: Campaign, { secret, to }: CommandOf<'reveal'>): Transaction {
  const { ruleset } = context
  let state = 'fact' in secret ? withSecretThing(context, campaign.state, secret.fact) : campaign.state
  const events: GameEvent[] = []
  if ('entry' in secret && secret.line !== undefined)
    events.push(...oneLine(context, campaign, secret.entry, secret.line, to))
  else {
    const revealed = disclosed(ruleset, state, { secret, to })
    const { revealed: earlier = 'gm' } = 'entry' in secret ? amendmentOf(state, secret.entry) : {}
    if ('entry' in secret && !reaches(earlier, charactersIn(to)))
      events.push(...untoldLines(context, campaign, secret.entry, to))
    // Somebody's leaving is both a line of its entry and a secret of its own.
    const said = events.flatMap((event) => (event.kind === 'say' ? [event.phrase] : []))
    events.push(
      ...revealed.events.filter((event) => event.kind !== 'say' || !said.some((one) => isEqual(one, event.phrase))),
    )
    state = { ...state, secrets: revealed.secrets }
    if ('entry' in secret)
      state = amend(state, secret.entry, {
        revealed: to === 'all' ? to : [...new Set([...charactersIn(earlier), ...charactersIn(to)])],
      })
  }
  if (events.length === 0 && state.secrets === campaign.state.secrets) refuse(messages.nothingToReveal)
  // A note that was written beforehand is simply shown.
  const isNote = events.length === 1 && events[0]!.kind === 'note'
  const heading: GameEvent = {
    kind: 'heading',
    scale: 'summary',
    phrase: phraseOf(logMessages.comesToLight),
    optional: true,
    audience: to,
  }
  return { state, events: isNote ? events : [heading, ...events] }
}

/** Whether any of these has been in a post, or in an action that the players were told of. */
function haveBeenMet(context: Context, { logLength, lastCopy }: Campaign, people: string[]): boolean {
  const unborn = new Set(people)
  for (const { entry, undone } of newestFirst(context.entry, logLength)) {
    if (undone) continue
    const acted = entry.events.some(
      (event) =>
        event.kind === 'action' &&
        versionFor(event, THE_TABLE) &&
        mentionedIn(event).some((who) => people.includes(who)),
    )
    if (acted || entry.id < (lastCopy ?? 0)) return true
    for (const { path } of entry.changes) if (path.length === 3 && path[1] === 'characters') unborn.delete(path[2]!)
    if (unborn.size === 0) break
  }
  return false
}

export function hide(context: Context, campaign: Campaign, { who, hidden }: CommandOf<'hide'>): Transaction {
  const { ruleset } = context
  const { state } = campaign
  const { world } = state
  const { name } = allCharacters(world).includes(who) ? world.characters.get(who)! : refuse(playMessages.noCharacter)
  if (!hidden && isNpc(ruleset, state, who) && state.hidden.has(who) && !world.encounter?.combatants.has(who)) {
    const phrase = logMessages.meets({ id: who, name })
    return { state: written(state, 'hidden', who, undefined), events: [{ kind: 'say', phrase, audience: 'all' }] }
  }
  if (hidden === isHidden(state, who)) return {}
  const inPlay = isFriendly(ruleset, world, who) || world.encounter?.combatants.has(who)
  const alike = allCharacters(world).filter(
    (one) => !state.hidden.has(one) && stemOf(world.characters.get(one)!.name) === stemOf(name),
  )
  // Numbers that the players have already used must stay.
  const unmet = hidden && (state.hidden.has(who) || !haveBeenMet(context, campaign, alike))
  const hiding = hidden
    ? unmet
      ? 'unmet'
      : 'met'
    : !inPlay && state.hidden.get(who) === 'unmet'
      ? 'offstage'
      : undefined
  const after = renumbered(
    ruleset,
    state,
    written(state, 'hidden', who, hiding),
    unmet && !state.hidden.has(who) ? alike : [],
  )
  const phrase = logMessages.hidden({ id: who, name }, hidden)
  return {
    state: after.state,
    events: [{ kind: 'say', phrase, audience: inPlay && !hidden ? 'all' : 'gm' }, ...after.remarks],
  }
}

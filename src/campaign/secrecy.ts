import type { Ruleset } from '../dsl/ruleset'
import { phraseOf, type Phrase } from '../dsl/value'
import type { Audience, GameEvent } from '../engine/events'
import { labelOfMark } from '../engine/marks'
import { isFriendly } from '../engine/roster'
import { verbatim } from '../messages/text'
import type { Campaign, CommandEntry, State } from './campaign'
import { movesTime, type Command } from './command'
import { amendmentOf, setHidden, type Notebook } from './notebook'
import { veilChanges, veilKey, whoKnowsOf } from './veils'

export const namedIn = (phrase: Phrase | null): string[] =>
  phrase
    ? Object.values(phrase).flatMap((segments) =>
        segments.flatMap((segment) => (typeof segment === 'object' ? segment.id : [])),
      )
    : []

/** Everybody whom an event is about, or names. */
export function mentionedIn(event: GameEvent): string[] {
  const subject = 'who' in event && event.who ? [event.who.id] : []
  if (event.kind === 'action') return [...subject, ...event.targets.map(({ id }) => id)]
  if (event.kind === 'roll') return [...subject, ...namedIn(event.label), ...namedIn(event.note)]
  if (event.kind === 'answer') return [...subject, ...namedIn(event.prompt), ...namedIn(event.answer)]
  return 'phrase' in event ? namedIn(event.phrase) : subject
}

/** The turn and the clock are everybody's. What the GM does to foes who are in no encounter is preparation. */
function audienceOf(ruleset: Ruleset, before: State, after: State, command: Command, events: GameEvent[]): Audience {
  if (movesTime(command)) return 'all'
  if (
    command.kind === 'strike' ||
    (command.kind === 'edit' && ['notes', 'standingAnswer', 'realDice'].includes(command.edit.kind))
  )
    return 'gm'
  // Filling in a sheet between fights is not part of the story; gaining or losing a condition is.
  if (
    command.kind === 'edit' &&
    !after.world.encounter &&
    !['gain', 'lose', 'ownCondition'].includes(command.edit.kind)
  )
    return 'gm'
  const onStage = (who: string): boolean =>
    [before, after].some(({ world }) => isFriendly(ruleset, world, who) || world.encounter?.combatants.has(who))
  const preparing =
    ['add', 'edit', 'remove', 'hide'].includes(command.kind) && !events.flatMap(mentionedIn).some(onStage)
  return preparing ? 'gm' : (command.audience ?? 'all')
}

/** The conditions that a command ends, with who knew of each, by `veilKey` of its label. */
function endedSecrets(ruleset: Ruleset, before: State, after: State): Map<string, Audience> {
  const ended = new Map<string, Audience>()
  for (const [who, { marks }] of before.notebook.veiled.size > 0 ? before.world.characters : [])
    for (const [key, { id }] of marks) {
      const knowing = after.world.characters.get(who)?.marks.has(key) ? 'all' : whoKnowsOf(before.notebook, who, key)
      if (knowing !== 'all') ended.set(veilKey(who, 'marks', labelOfMark(ruleset, id).en), knowing)
    }
  return ended
}

/** Gives a command's events their audience, and keeps track of the changes that the players do not know of. */
export function seal(
  ruleset: Ruleset,
  { state: before, logLength }: Campaign,
  command: Command,
  after: State,
  events: GameEvent[],
): { state: State; events: GameEvent[] } {
  const audience = audienceOf(ruleset, before, after, command, events)
  // A condition put on a foe beforehand is seen with the foe, unless the GM asked for secrecy.
  const asked = movesTime(command) ? 'all' : (command.audience ?? 'all')
  const manner = command.kind === 'strike' ? { striking: command.entry } : { audience: asked }
  const veiled = veilChanges(after.notebook, before.world.characters, after.world.characters, logLength + 1, manner)
  // A foe who joins a fight in secret must not appear in the players' order.
  const sneaksIn = command.kind === 'join' && asked !== 'all' && !isFriendly(ruleset, after.world, command.who)
  const notebook = sneaksIn ? setHidden(veiled, [command.who], true) : veiled
  const ended = endedSecrets(ruleset, before, after)
  const of = (event: GameEvent): Audience => {
    // A turn that passes in the middle of a secret is still seen to pass.
    if (event.kind === 'heading' && event.scale === 'round') return 'all'
    const knowing = event.kind === 'mark' && ended.get(veilKey(event.who.id, 'marks', event.label.en))
    return knowing && audience === 'all' ? knowing : audience
  }
  return { state: { ...after, notebook }, events: events.map((event) => ({ ...event, audience: of(event) })) }
}

/** An entry's events as they now stand: with a note's new words or a session's new name, and for whoever it was revealed to. */
export function amendedEvents(notebook: Notebook, { id, events }: CommandEntry): GameEvent[] {
  const { text, audience } = amendmentOf(notebook, id)
  const session = notebook.sessions.get(`${id}`)?.name
  if (text === undefined && !audience && !session) return events
  return events.map((event) => ({
    ...event,
    ...(event.kind === 'note' && text !== undefined && { text: verbatim(text) }),
    ...(event.kind === 'heading' && session && { phrase: phraseOf(verbatim(session)) }),
    audience: audience ?? event.audience,
  }))
}

/** The same, and none at all of an entry that has been struck out. */
export const standingEvents = (notebook: Notebook, entry: CommandEntry): GameEvent[] =>
  amendmentOf(notebook, entry.id).struck ? [] : amendedEvents(notebook, entry)

import type { Ruleset } from '../dsl/ruleset'
import type { Phrase } from '../dsl/value'
import type { Audience, Event } from '../engine/events'
import { labelOfMark } from '../engine/marks'
import { isFriendly } from '../engine/roster'
import type { Character } from '../engine/world'
import { verbatim } from '../messages/text'
import type { Campaign, CommandEntry, State } from './campaign'
import { changesBetween } from './changes'
import { movesTime, type Command } from './command'
import { amendmentOf, written, type Notebook } from './notebook'

export const namedIn = (phrase: Phrase | null): string[] =>
  phrase
    ? Object.values(phrase).flatMap((segments) =>
        segments.flatMap((segment) => (typeof segment === 'object' ? segment.id : [])),
      )
    : []

/** Everybody whom an event is about, or names. */
export function mentionedIn(event: Event): string[] {
  const subject = 'who' in event && event.who ? [event.who.id] : []
  if (event.kind === 'action') return [...subject, ...event.targets.map(({ id }) => id)]
  if (event.kind === 'roll') return [...subject, ...namedIn(event.label), ...namedIn(event.note)]
  if (event.kind === 'answer') return [...subject, ...namedIn(event.prompt), ...namedIn(event.answer)]
  return 'phrase' in event ? namedIn(event.phrase) : subject
}

const secretKey = (who: string, what: string): string => `${who} ${what}`

function isSecret(notebook: Notebook, who: string, mark: string): boolean {
  const entry = notebook.secrets.get(secretKey(who, mark))
  return entry !== undefined && amendmentOf(notebook, entry).audience !== 'all'
}

function veiledValue(notebook: Notebook, who: string, stat: string): number | undefined {
  const veiled = notebook.veiled.get(secretKey(who, stat))
  return veiled && amendmentOf(notebook, veiled.entry).audience !== 'all' ? veiled.shown : undefined
}

/** A character without the conditions gained, and the values changed, in secret. */
export function asLastSeen(notebook: Notebook, character: Character): Character {
  const { id, values, marks } = character
  return {
    ...character,
    values: new Map([...values].map(([stat, value]) => [stat, veiledValue(notebook, id, stat) ?? value])),
    marks: new Map([...marks].filter(([key]) => !isSecret(notebook, id, key))),
  }
}

/** The turn and the clock are everybody's. What the GM does to foes who are in no encounter is preparation. */
function audienceOf(ruleset: Ruleset, before: State, after: State, command: Command, events: Event[]): Audience {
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

/** Gives a command's events their audience, and keeps track of the conditions and values that the players do not know of. */
export function seal(
  ruleset: Ruleset,
  { state: before, logLength }: Campaign,
  command: Command,
  after: State,
  events: Event[],
): { state: State; events: Event[] } {
  const audience = audienceOf(ruleset, before, after, command, events)
  // A condition put on a foe beforehand is seen with the foe, unless the GM asked for secrecy.
  const inSecret = !movesTime(command) && (command.audience ?? 'all') !== 'all'
  const endedSecrets = new Set<string>()
  let { notebook } = after
  for (const change of changesBetween(before.world.characters, after.world.characters)) {
    const [who, part, key, deeper] = change.path
    if (
      part === 'values' &&
      typeof change.before === 'number' &&
      (inSecret || notebook.veiled.has(secretKey(who!, key!)))
    ) {
      const shown = veiledValue(notebook, who!, key!) ?? change.before
      notebook = written(
        notebook,
        'veiled',
        secretKey(who!, key!),
        inSecret ? { shown, entry: logLength + 1 } : undefined,
      )
    }
    if (part !== 'marks' || deeper !== undefined) continue
    const lost = before.world.characters.get(who!)!.marks.get(key!)
    if (lost && isSecret(notebook, who!, key!)) endedSecrets.add(secretKey(who!, labelOfMark(ruleset, lost.id).en))
    const secret = !lost && inSecret
    if (secret || notebook.secrets.has(secretKey(who!, key!)))
      notebook = written(notebook, 'secrets', secretKey(who!, key!), secret ? logLength + 1 : undefined)
  }
  const tellsASecret = (event: Event): boolean =>
    event.kind === 'mark' && endedSecrets.has(secretKey(event.who.id, event.label.en))
  // A turn that passes in the middle of a secret is still seen to pass.
  const of = (event: Event): Audience =>
    tellsASecret(event) ? 'gm' : event.kind === 'heading' && event.scale === 'round' ? 'all' : audience
  return { state: { ...after, notebook }, events: events.map((event) => ({ ...event, audience: of(event) })) }
}

/** An entry's events as they now stand: with a note's new words, and for whoever it was revealed to. */
export function amendedEvents(notebook: Notebook, { id, events }: CommandEntry): Event[] {
  const { text, audience } = amendmentOf(notebook, id)
  if (text === undefined && !audience) return events
  return events.map((event) => ({
    ...event,
    ...(event.kind === 'note' && text !== undefined && { text: verbatim(text) }),
    audience: audience ?? event.audience,
  }))
}

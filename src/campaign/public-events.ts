import type { Phrase } from '../dsl/value'
import type { GameEvent, Addend, Who } from '../engine/events'
import { logMessages } from '../messages/log'
import { inEachLanguage, type Language } from '../messages/text'
import { mentionedIn, namedIn } from './secrecy'

/** What the players may know of each character. */
export interface Sight {
  hidden: (who: string) => boolean
  friendly: (who: string) => boolean
  /** Whether their numbers are told: the party's always are. */
  open: (who: string) => boolean
  /** The name that the players know, of somebody who was renamed in secret. */
  alias: (who: string) => string | null
  /** The English labels of the conditions that they have in secret. */
  secretsOf: (who: string) => string[]
  language: Language
}

/** An action, a turn or a GM's ruling, with what followed from it. */
function passages(events: GameEvent[]): GameEvent[][] {
  const found: GameEvent[][] = []
  for (const event of events) {
    if (found.length === 0 || event.kind === 'action' || event.kind === 'heading') found.push([])
    found.at(-1)!.push(event)
  }
  return found
}

const hasNumbers = (phrase: Phrase): boolean => phrase.en.some((segment) => typeof segment === 'number')

function publicPassage(passage: GameEvent[], { hidden, open, alias, secretsOf, language }: Sight): GameEvent[] {
  const opening = passage[0]!
  if (opening.kind === 'heading' && opening.scale === 'summary') return []
  const people = passage.flatMap(mentionedIn)
  /** An action that touches somebody in view is seen, even if its doer is not. */
  const seenDeed = opening.kind === 'action' && people.some((who) => !hidden(who))
  const unseen = people.some(hidden) && !seenDeed
  const something = logMessages.something
  const mask = (who: Who): Who =>
    hidden(who.id) ? { id: '', name: something[language] } : { id: who.id, name: alias(who.id) ?? who.name }
  const masked = (phrase: Phrase): Phrase =>
    inEachLanguage((each) =>
      phrase[each].map((segment) =>
        typeof segment !== 'object' ? segment : hidden(segment.id) ? something[each] : mask(segment),
      ),
    )

  const secrets = new Set(people.flatMap(secretsOf))
  const isFoes = ({ of }: Addend): boolean => of !== undefined && (hidden(of) || !open(of))
  /** A sum with one term left out would give that term away, so it is told without any. */
  const terms = (parts: Addend[]): Addend[] =>
    parts.some((part) => isFoes(part) || (part.label !== null && secrets.has(part.label.en))) ? [] : parts

  return passage.flatMap((original): GameEvent[] => {
    const event = 'who' in original && original.who ? { ...original, who: mask(original.who) } : original
    const subject = 'who' in original ? (original.who?.id ?? null) : null
    const ours = subject === null ? people.every((who) => !hidden(who)) : open(subject)
    if (event.kind === 'action') {
      if (!seenDeed) return []
      return [
        {
          ...event,
          targets: event.targets.map(mask),
          inputs: ours && !people.some(hidden) ? event.inputs : [],
        },
      ]
    }
    if (subject !== null && hidden(subject)) return []
    switch (event.kind) {
      case 'note':
        return [event]
      case 'heading':
        return namedIn(event.phrase).some(hidden) ? [] : [{ ...event, phrase: masked(event.phrase) }]
      case 'say': {
        const aboutTheUnseen = unseen && (namedIn(event.phrase).length === 0 || namedIn(event.phrase).some(hidden))
        return aboutTheUnseen || (hasNumbers(event.phrase) && !people.every(open))
          ? []
          : [{ ...event, phrase: masked(event.phrase) }]
      }
      case 'roll': {
        const { target, verdict } = event
        // Such as the armour that an attack has to beat.
        const foesNumber = target !== null && target.parts.length > 0 && target.parts.every(isFoes)
        const told = {
          ...event,
          label: event.label && masked(event.label),
          note: event.note && masked(event.note),
          target: target && !foesNumber ? { ...target, parts: terms(target.parts) } : null,
          diceParts: terms(event.diceParts),
          verdict: verdict && foesNumber ? { ...verdict, margin: null } : verdict,
        }
        if (ours) return [told]
        return subject === null && unseen
          ? []
          : [
              {
                ...told,
                target: null,
                note: null,
                comment: event.comment && '',
                diceParts: [],
                verdict: event.verdict && { ...event.verdict, margin: null },
              },
            ]
      }
      case 'mark':
        return [{ ...event, note: null }]
      case 'answer':
        return ours ? [{ ...event, prompt: masked(event.prompt), answer: masked(event.answer) }] : []
      case 'recount':
      case 'change':
      case 'item':
        return ours ? [event] : []
      case 'override':
        return []
    }
  })
}

/** Events that have reached the players, as they may see them. Each kind is let through on purpose, or not at all. */
export const toldEvents = (events: GameEvent[], sight: Sight): GameEvent[] =>
  passages(events).flatMap((passage) => publicPassage(passage, sight))

/** One entry as the whole table may see it. */
export const publicEvents = (events: GameEvent[], sight: Sight): GameEvent[] =>
  toldEvents(
    events.filter(({ audience }) => audience === 'all'),
    sight,
  )

import type { Phrase } from '../dsl/value'
import type { Event, Who } from '../engine/events'
import { logMessages } from '../messages/log'
import { inEachLanguage, type Language } from '../messages/text'
import { mentionedIn, namedIn } from './secrecy'

/** What the players may know of each character. */
export interface Sight {
  hidden: (who: string) => boolean
  /** Only the party's numbers are told. */
  friendly: (who: string) => boolean
  language: Language
}

/** An action, a turn or a GM's ruling, with what followed from it. */
function passages(events: Event[]): Event[][] {
  const found: Event[][] = []
  for (const event of events) {
    if (found.length === 0 || event.kind === 'action' || event.kind === 'heading') found.push([])
    found.at(-1)!.push(event)
  }
  return found
}

const hasNumbers = (phrase: Phrase): boolean => phrase.en.some((segment) => typeof segment === 'number')

function publicPassage(passage: Event[], { hidden, friendly, language }: Sight): Event[] {
  const opening = passage[0]!
  if (opening.kind === 'heading' && opening.scale === 'summary') return []
  const people = passage.flatMap(mentionedIn)
  /** A deed that touches somebody in view is seen, even if its doer is not. */
  const seenDeed = opening.kind === 'action' && people.some((who) => !hidden(who))
  const unseen = people.some(hidden) && !seenDeed
  const something = logMessages.something
  const mask = (who: Who): Who => (hidden(who.id) ? { id: '', name: something[language] } : who)
  const masked = (phrase: Phrase): Phrase =>
    inEachLanguage((each) =>
      phrase[each].map((segment) => (typeof segment === 'object' && hidden(segment.id) ? something[each] : segment)),
    )

  return passage.flatMap((event): Event[] => {
    const subject = 'who' in event ? (event.who?.id ?? null) : null
    const ours = subject === null ? people.every((who) => !hidden(who)) : friendly(subject)
    if (event.kind === 'action') {
      if (!seenDeed) return []
      return [
        {
          ...event,
          who: event.who && mask(event.who),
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
        return namedIn(event.phrase).some(hidden) ? [] : [event]
      case 'say': {
        const aboutTheUnseen = unseen && (namedIn(event.phrase).length === 0 || namedIn(event.phrase).some(hidden))
        return aboutTheUnseen || (hasNumbers(event.phrase) && !people.every(friendly))
          ? []
          : [{ ...event, phrase: masked(event.phrase) }]
      }
      case 'roll': {
        const told = { ...event, label: event.label && masked(event.label), note: event.note && masked(event.note) }
        if (ours) return [told]
        return subject === null && unseen
          ? []
          : [
              {
                ...told,
                target: null,
                note: null,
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

/** One entry as the whole table may see it. Each kind of event is let through on purpose, or not at all. */
export const publicEvents = (events: Event[], sight: Sight): Event[] =>
  passages(events.filter(({ audience }) => audience === 'all')).flatMap((passage) => publicPassage(passage, sight))

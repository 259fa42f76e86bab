import type { Ruleset } from '../dsl/ruleset'
import type { Phrase } from '../dsl/value'
import {
  changesSheet,
  mentionedIn,
  type Audience,
  type GameEvent,
  type Happened,
  type SheetChange,
  type Who,
} from '../engine/events'
import { SECRET } from '../engine/facts'
import { belongingMessages } from '../messages/belongings'
import { logMessages as words } from '../messages/log'
import type { Language, Localised } from '../messages/text'
import { audienceOfAny, versionFor, type Players } from './audience'
import { tallied } from './names'
import { readNarration } from './narration'
import { gmVoice, recountLine, rollLine, type Voice } from './roll-lines'
import { ALL_SEEING, groundsIn, wordsAsSeen, type Sight } from './sight'
import type { Line } from './told'

/** A change to a sheet, without whose it is. A condition's note is the GM's. */
export function describeChange(event: SheetChange, { sight, language }: Voice): string {
  if (event.kind === 'item') return (event.gained ? words.gains : words.loses)(event.label)[language]
  if (event.kind === 'mark') {
    if (event.copies) return `${event.label[language]} ${event.copies.join(' → ')}`
    const note = sight === ALL_SEEING && event.note?.[language] ? ` (${event.note[language]})` : ''
    return `${(event.gained ? event.label : words.noLonger(event.label, event.trait))[language]}${note}`
  }
  const value = (end: number | Localised): string => (typeof end === 'number' ? `${end}` : end[language])
  const toward = event.toward ? ` (${sight.nameOf(event.toward)[language]})` : ''
  return `${event.label[language]}${toward}${typeof event.before === 'number' ? '' : ':'} ${value(event.before)} → ${value(event.after)}`
}

/** More numbered copies of one template than this are counted instead. */
const MOST_NAMED = 3

const isAllHidden = (people: string[], sight: Sight): boolean =>
  people.length > 0 && people.every((who) => sight.hidden(who))

/** Whether a line that is meant for a reader can be shown to them. Each kind is let through on purpose. */
function canBeShown(event: Happened, { among, rests }: Pick<GameEvent, 'among' | 'rests'>, sight: Sight): boolean {
  if (sight === ALL_SEEING) return true
  if (event.bookkeeping) return false
  const subject = event.kind !== 'action' && 'who' in event ? event.who?.id : undefined
  if (!sight.knows(rests) || isAllHidden(subject === undefined ? (among ?? mentionedIn(event)) : [subject], sight))
    return false
  switch (event.kind) {
    case 'action':
    case 'arrival':
    case 'heading':
    case 'note':
    case 'mark':
    case 'roll':
    case 'recount':
      return true
    // A sentence about something that a hidden character carries has nothing left to say.
    case 'say':
      return groundsIn(event.phrase).every((ground) => ground === SECRET || !sight.hidden(ground.split(' ')[1]!))
    case 'answer':
    case 'item':
      return subject === undefined || sight.open(subject)
    case 'change':
      if (event.toward && sight.hidden(event.toward.id)) return false
      return subject === undefined || sight.open(subject) || event.overt === true
    case 'override':
      return false
  }
}

const isRenaming = <Change extends Happened & { kind: 'change' }>(
  event: Change,
): event is Change & Record<'before' | 'after', Localised> =>
  event.label.en === words.name.en && typeof event.before === 'object' && event.before.en === event.who?.name

function actionText(
  { who, label, targets, inputs }: Happened & { kind: 'action' },
  { sight, language }: Voice,
): string {
  const inSight = targets.filter(({ id }) => !sight.hidden(id))
  const names = (inSight.length > 0 ? inSight : targets.slice(0, 1)).map((target) => sight.nameOf(target)[language])
  const told = inputs
    .filter(({ rests }) => sight.knows(rests))
    .map((input) => `${input.label[language]}: ${input.value[language]}`)
  return [
    who ? `${sight.nameOf(who)[language]}: ` : '',
    label[language],
    names.length > 0 ? ` → ${names.join(', ')}` : '',
    told.length > 0 ? ` (${told.join('; ')})` : '',
  ].join('')
}

function putInWords(event: Happened, voice: Voice): Line | null {
  const { sight, language, brief } = voice
  const said = (phrase: Phrase): string => wordsAsSeen(phrase, sight, language)
  const of = (who: Who | null): string => (who ? `${sight.nameOf(who)[language]}: ` : '')
  switch (event.kind) {
    case 'roll':
      return rollLine(event, voice)
    case 'recount':
      return recountLine(event, voice)
    case 'action':
      return { kind: 'action', text: actionText(event, voice) }
    case 'answer':
      return brief && !event.written
        ? null
        : {
            kind: 'answer',
            text: `${of(event.who)}${[event.prompt, event.answer].map(said).filter(Boolean).join(' — ')}`,
          }
    case 'change':
      if (isRenaming(event))
        return { kind: 'change', text: words.renamed(event.before[language], event.after[language])[language] }
      return { kind: 'change', text: `${of(event.who)}${describeChange(event, voice)}` }
    case 'mark':
      return { kind: event.gained ? 'gain' : 'loss', text: `${of(event.who)}${describeChange(event, voice)}` }
    case 'item':
      if (!event.who)
        return { kind: 'change', text: (event.gained ? words.onScene : words.offScene)(event.label)[language] }
      return { kind: 'change', text: `${sight.nameOf(event.who)[language]} ${describeChange(event, voice)}` }
    case 'arrival': {
      const newcomers = event.newcomers.filter(({ id }) => !sight.hidden(id))
      const names = tallied(
        newcomers.map((who) => sight.nameOf(who)[language]),
        MOST_NAMED,
      )
      return { kind: 'say', text: (event.fighting ? words.joins : words.appears)(names, newcomers.length)[language] }
    }
    case 'note': {
      if (event.picture)
        return { kind: 'note', text: belongingMessages.picture(event.text[language])[language], picture: event.picture }
      const prose = readNarration(event.text[language])
      return { kind: 'note', text: event.text[language], ...(prose && { prose }) }
    }
    case 'heading':
      return brief && event.scale === 'turn' ? null : { kind: 'heading', scale: event.scale, text: said(event.phrase) }
    case 'say':
      return { kind: event.outcome ? 'outcome' : 'say', text: said(event.phrase).trim() }
    case 'override':
      return { kind: event.kind, text: said(event.phrase).trim() }
  }
}

/** The one place where an event becomes a line. Null where the reader is told nothing of it. */
export function lineOf(event: Happened, voice: Voice, guards: Pick<GameEvent, 'among' | 'rests'> = {}): Line | null {
  const line = canBeShown(event, guards, voice.sight) ? putInWords(event, voice) : null
  return line && event.bookkeeping ? { kind: 'bookkeeping', text: line.text } : line
}

/** A line with the event that it tells. */
export interface Spoken {
  event: GameEvent
  line: Line
}

/** Without each heading that is only there for the lines under it, if none of those is told. */
function withoutBareHeadings(spoken: Spoken[]): Spoken[] {
  return spoken.filter(({ event }, index) => {
    const next = spoken[index + 1]?.line.kind ?? 'heading'
    return event.kind !== 'heading' || !event.optional || next !== 'heading'
  })
}

/** A roll that is rerolled is told once, where it was first made and as it stood in the end. */
function withoutRerolled(spoken: Spoken[]): Spoken[] {
  const rerolls = new Map(
    spoken.flatMap((one) =>
      one.event.kind === 'roll' && one.event.replaces !== undefined ? [[one.event.replaces, one] as const] : [],
    ),
  )
  if (rerolls.size === 0) return spoken
  const moved = new Set<Spoken>()
  return spoken.flatMap((one) => {
    if (moved.has(one) || (one.event.kind === 'recount' && rerolls.has(one.event.of))) return []
    let last = one
    while (last.event.kind === 'roll' && rerolls.has(last.event.place ?? -1))
      moved.add((last = rerolls.get(last.event.place!)!))
    return last
  })
}

/** What some players are told of some events. With null for players, it is what the GM is. */
export function speak(events: GameEvent[], voice: Voice, players: Players | null): Spoken[] {
  const spoken = events.flatMap((event): Spoken | [] => {
    const version = players ? versionFor<Happened>(event, players) : event
    const line = version && lineOf(version, voice, event)
    if (!line) return []
    return {
      event,
      line:
        event.aside && !players ? { kind: 'override', text: words.playersAreTold(line.text)[voice.language] } : line,
    }
  })
  return withoutBareHeadings(withoutRerolled(spoken))
}

export const gmLines = (events: GameEvent[], ruleset: Ruleset, language: Language): Line[] =>
  speak(events, gmVoice(ruleset, language), null).map(({ line }) => line)

/** A line as the GM's board has it, with who else knows of it. */
export type GmLine = Line & {
  /** Its place among what happened in its entry; null for what is only told to the players. */
  place: number | null
  /** Who is told it, in any version. */
  audience: Audience
  /** What the players are told in its place. */
  seems: string | null
  /** By what the players know, this roll would have come out otherwise. */
  unlikely: boolean
  /** A change is revealed with the secret on its card, and anything else by itself. */
  isChange: boolean
}

/** `table` is what the players can see of foes' numbers and of hidden characters. */
export function annotatedLines(events: GameEvent[], ruleset: Ruleset, language: Language, table: Sight): GmLine[] {
  const voice = gmVoice(ruleset, language)
  const places = new Map(events.filter(({ aside }) => !aside).map((event, place) => [event, place]))
  const asTold = (version: Happened, event: GameEvent): string | undefined =>
    lineOf(version, { ...voice, sight: table }, event)?.text
  const reachesNobody = (event: GameEvent): boolean =>
    Boolean(event.aside) && event.audience === 'all' && !asTold(event, event)
  return speak(
    events.filter((event) => !reachesNobody(event)),
    voice,
    null,
  ).map(({ event, line }) => {
    const version = event.seems?.at(-1)
    const audience = audienceOfAny(event)
    const touchesHidden = audience === 'all' && [...mentionedIn(event), ...(event.among ?? [])].some(table.hidden)
    const seems = version || touchesHidden ? asTold(version?.as ?? event, event) : undefined
    // A foe's numbers are left out as a matter of course, which needs no remark.
    const usual = touchesHidden ? line.text : version && lineOf(version.as, voice)?.text === line.text && seems
    return {
      ...line,
      place: places.get(event) ?? null,
      audience: touchesHidden && !seems ? 'gm' : audience,
      seems: seems && seems !== usual ? seems : null,
      unlikely: version?.as.kind === 'roll' && version.as.verdict?.unlikely === true,
      isChange: changesSheet(event),
    }
  })
}

import isEqual from 'fast-deep-equal/es6/index.js'
import { reportMessages as words } from '../messages/export'
import type { Chronicle, Revised, WaitingAction } from './chronicle'
import { speak } from './lines'
import { Listener } from './listener'
import { owedIn } from './owed'
import type { Correction, Line, Passage, Readership, RollLine } from './told'

const LONGEST_QUOTATION = 120

/** Two attacks on one target have one heading, and are told apart by their dice. */
function withFirstRoll({ kind, text }: Pick<Line, 'kind' | 'text'>, lines: Line[]): string {
  const roll = kind === 'action' && rollsAmong(lines).find(({ total }) => total !== null)
  return roll ? `${text} (${roll.dice} = ${roll.total})` : text
}

/** An action is known by its heading. The GM's own words are never repeated: they may be why the entry was struck out. */
function quotation({ lines }: Passage): string | null {
  const line = lines.find(({ kind }) => kind === 'action') ?? lines.find(({ kind }) => kind !== 'note')
  const letters = [...(line ? withFirstRoll(line, lines).replace(/\s+/g, ' ') : '')]
  return letters.length > LONGEST_QUOTATION
    ? `${letters.slice(0, LONGEST_QUOTATION).join('')}…`
    : letters.join('') || null
}

/** Those of a passage's readers who can read none of the others. */
function leftOut({ readership }: Passage, others: Passage[]): Readership | null {
  const reached = others.flatMap((other) => other.readership)
  if (others.some((other) => other.readership === 'all')) return null
  if (!Array.isArray(readership)) return reached.includes(readership) ? null : readership
  const names = readership.filter((name) => !reached.includes(name))
  return names.length > 0 ? names : null
}

const textsOf = (passages: Passage[]): string[] => passages.flatMap(({ lines }) => lines.map(({ text }) => text))

function correctionsTo(revised: Revised, poster: Listener, listener: Listener): Correction[] {
  const { language, privateBlocks } = listener.manner
  const { struck, mended } = revised
  const posted = revised.posted && !struck[0] ? poster.passages(revised.posted) : []
  const told = revised.standing ? listener.passages(revised.standing) : []
  const standing = struck[1] ? [] : told
  const rewritten = revised.rewritten || (mended && !isEqual(textsOf(posted), textsOf(standing)))

  const gone = posted.flatMap((old): Correction | [] => {
    const isCut = !rewritten && textsOf([old]).some((text) => !textsOf(standing).includes(text))
    const readership = leftOut(old, standing) ?? (isCut && revised.concealed ? old.readership : null)
    if (!readership || (readership !== 'all' && listener.reader === 'players' && !privateBlocks)) return []
    // Only what is struck out is quoted, and as it now reads: what is undone or made secret may have been a slip.
    const same = struck[1] && told.find((passage) => isEqual(passage.readership, old.readership))
    const quoted = same && quotation(same)
    if (quoted) return { kind: 'takenBack', text: words.takenBack(quoted)[language], readership, passage: null }
    return { kind: revised.standing ? 'withdrawn' : 'takenBack', text: '', readership, passage: null }
  })
  const come = standing.flatMap((passage): Correction | [] => {
    // A part of a secret, such as the round that it began, may have been posted before the rest.
    const fuller = posted.every((old) => old.lines.length < passage.lines.length)
    const newReaders = leftOut(passage, posted) ?? (fuller ? passage.readership : null)
    if (!newReaders && !rewritten) return []
    const kind = !newReaders ? 'rewritten' : revised.posted && !struck[0] ? 'revealed' : 'restored'
    return {
      kind,
      text: words[kind === 'rewritten' && !revised.rewritten ? 'mended' : kind][language],
      readership: newReaders && !rewritten ? newReaders : passage.readership,
      passage,
    }
  })
  return [...gone, ...come]
}

const rollsAmong = (lines: Line[]): RollLine[] => lines.flatMap((line) => (line.kind === 'roll' ? line.roll : []))

/** What a post said of an action that was waiting, if that has since been dropped or has come out otherwise. */
function correctionToCall(listener: Listener, then: Chronicle, was: WaitingAction): Correction[] {
  const { chronicle, manner, players } = listener
  const called = owedIn(listener, then, was)
  const told = rollsAmong(called.flatMap(({ sofar }) => sofar))
  const [first] = called
  if (!first?.action || (!was.call && told.length === 0)) return []
  const correction = (kind: 'takenBack' | 'changed' | 'withdrawn'): Correction[] => [
    {
      kind,
      text:
        kind === 'withdrawn'
          ? ''
          : words[kind](withFirstRoll({ kind: 'action', text: first.action! }, first.sofar))[manner.language],
      readership: first.readership,
      passage: null,
    },
  ]
  const still = chronicle.waiting.find(({ id }) => id === was.id)
  const entry = still ? undefined : [...chronicle.entries()].find(({ settles }) => settles === was.id)
  const pending = still?.questions()[0]
  if (!pending && !entry?.events.length) return still?.isReady() ? [] : correction('takenBack')
  const present = { before: chronicle.now, after: chronicle.now, introduced: was.introduced }
  const lines = entry
    ? listener.passages(entry).flatMap((passage) => passage.lines)
    : speak(pending!.sofar, listener.voice(present), players).map(({ line }) => line)
  if (entry && lines.length === 0) return correction('withdrawn')
  const rolls = rollsAmong(lines)
  // The player who was asked may roll theirs again.
  const isKept = (old: RollLine): boolean =>
    old.who === first.who ||
    rolls.some(
      ({ total, verdict }) =>
        total === old.total && verdict?.degree === old.verdict?.degree && verdict?.by === old.verdict?.by,
    )
  const asked = [...rolls, ...(still ? owedIn(listener, chronicle, still) : []).flatMap(({ roll }) => roll ?? [])]
  const hasMoved = called.some(({ roll: old }) => {
    const same = asked.filter(({ who, label }) => who === old?.who && label === old.label)
    return same.length > 0 && same.every(({ target }) => target?.value !== old!.target?.value)
  })
  return hasMoved || !told.every(isKept) ? correction('changed') : []
}

/** How what has been posted up to the last copy differs from what now stands, oldest first. */
export function correctionsOf(listener: Listener): Correction[] {
  const { chronicle, reader, manner } = listener
  if (!chronicle.lastCopy) return []
  const { privateBlocks, revised } = chronicle.lastCopy
  const poster = new Listener(chronicle.lastCopy.chronicle, reader, { ...manner, privateBlocks })
  const all = [
    ...revised.flatMap((one) => correctionsTo(one, poster, listener)),
    ...poster.chronicle.waiting.flatMap((was) => correctionToCall(listener, poster.chronicle, was)),
  ]
  // Those that quote nothing are said once for each readership. Undo goes back from the end, so a count says which.
  return all.flatMap((correction): Correction | [] => {
    if (correction.text !== '') return correction
    const like = all.filter((other) => isEqual(other, correction))
    const text = correction.kind === 'withdrawn' ? words.withdrawn : words.undone(like.length)
    return like[0] === correction ? { ...correction, text: text[manner.language] } : []
  })
}

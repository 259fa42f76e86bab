import type {
  Line,
  Owed,
  PoolLine,
  Readership,
  RollLine,
  Span,
  Summary,
  ToldCharacter,
  ToldThing,
  VerdictLine,
} from '../knowledge/told'
import { reportMessages as words } from '../messages/export'
import { logMessages } from '../messages/log'
import type { Language, Localised } from '../messages/text'
import type { Closing, Report } from '../views/told/report'
import { digestOf, sentenceOf, workingsOf, type Sentence } from './digest'
import { oneLine } from './plain'

export interface Grid {
  kind: 'grid'
  head: string[]
  /** `sentence` is the whole row, for a format that has no tables. */
  rows: { cells: string[]; sentence: string; friendly: boolean }[]
}

/** An `item` is a line of a list that is no part of the log. */
export type OutlinePart = Line | Grid | Sentence | { kind: 'title' | 'caption' | 'item'; text: string }

/** What stays together: an entry, a summary, the closing table. */
export interface OutlineSection {
  parts: OutlinePart[]
  /** If it is not for everyone: the words that say so, and the characters to whom a site may keep it. */
  secret: { label: string; to: string[] | null } | null
  /** The entry that it tells, if it tells one. */
  entry?: number
  /** It is folded away under these words. */
  fold?: string
}

const heading = (text: string, scale: 'session' | 'round' = 'session'): OutlinePart => ({
  kind: 'heading',
  scale,
  text,
})
const item = (text: string): Exclude<OutlinePart, Grid> => ({ kind: 'item', text })

function summaryParts({ tookPart, fights, characters, scene }: Summary, language: Language): OutlinePart[][] {
  const listed = (names: string[], say: (names: string) => Localised): Localised[] =>
    names.length > 0 ? [say(names.join(', '))] : []
  const fought = fights.map(({ rounds, ended, foes, fallen }, index) =>
    [words.fight(index + 1, rounds, ended), ...listed(foes, words.foes), ...listed(fallen, words.fallen)]
      .map((sentence) => sentence[language])
      .join(' '),
  )
  const changed = characters.map(({ name, changes }) => `${name} — ${changes.join('; ') || words.unchanged[language]}`)
  return [
    [heading(words.summary[language])],
    ...listed(tookPart, words.tookPart).map((sentence): OutlinePart[] => [{ kind: 'say', text: sentence[language] }]),
    fought.length > 0
      ? [heading(words.fights[language], 'round'), ...fought.map(item)]
      : [{ kind: 'say', text: words.noFights[language] }],
    changed.length > 0 ? [heading(words.changes[language], 'round'), ...changed.map(item)] : [],
    scene.length > 0 ? [heading(words.sceneChanges[language], 'round'), ...scene.map(item)] : [],
  ]
}

interface Figure {
  id: string
  label: string
  value: number
  max: number | null
  /** As it is written: `3/10`, `d8`, or a clock's segments. */
  text: string
}

/** With more segments than this, a clock is easier to read as a number alone. */
const MOST_SEGMENTS = 12

/** Pools and other numbers in one list, less any whose formula failed. */
export function numbersOf(one: ToldCharacter | ToldThing): Figure[] {
  const others = one.numbers.map((number) => ({ ...number, max: null, clock: false }))
  return [...('bars' in one ? one.bars : one.pools), ...others].flatMap(({ id, label, value, max, clock, die }) => {
    if (value === null) return []
    const isDrawn = clock && max !== null && max > 0 && max <= MOST_SEGMENTS
    const segments = isDrawn ? `${'●'.repeat(Math.min(max, Math.max(0, value))).padEnd(max, '○')} ` : ''
    return { id, label, value, max, text: die ? `d${value}` : max === null ? `${value}` : `${segments}${value}/${max}` }
  })
}

const fieldsOf = ({ fields }: ToldCharacter | ToldThing): string[] =>
  fields.map(({ label, value }) => `${label}: ${value}`)

function thingSentence(thing: ToldThing, language: Language): string {
  const name = thing.secret ? words.secretThing(thing.name)[language] : thing.name
  const isClock = thing.pools.length === 1 && thing.pools[0]!.clock
  const numbers = numbersOf(thing).map(({ label, text, max }) => (isClock && max !== null ? text : `${label} ${text}`))
  const rest = [numbers.join(', '), ...fieldsOf(thing)].filter(Boolean).join(' · ')
  return rest ? `${name} — ${rest}` : name
}

export const yetToPost = ({ characters }: Closing): string[] =>
  characters.filter(({ yetToAct }) => yetToAct).map(({ name }) => name)

/** Foes who stand alike, as one. */
function foesTogether(closing: Closing): Closing {
  const groups = new Map<string, ToldCharacter>()
  for (const [place, one] of closing.characters.entries()) {
    const key = one.friendly ? `${place}` : JSON.stringify({ ...one, name: null, turn: null })
    const earlier = groups.get(key)
    groups.set(key, earlier ? { ...earlier, name: `${earlier.name}, ${one.name}` } : one)
  }
  return { ...closing, characters: [...groups.values()] }
}

/** A column that would be empty is left out. */
function gridOf({ characters, healthLabel }: Closing, language: Language): Grid {
  const labels = new Set(characters.flatMap((one) => numbersOf(one).map(({ label }) => label)))
  const healthOf = ({ health, state }: ToldCharacter): string | null => (state === 'out' ? null : health)
  const conditionsOf = ({ conditions }: ToldCharacter): string => conditions.map(({ label }) => label).join(', ')
  const number = (one: ToldCharacter, label: string): string => {
    const found = numbersOf(one).find((each) => each.label === label)
    if (!found) return (label === healthLabel && healthOf(one)) || ''
    const lost = one.bars.find(({ id }) => id === found.id)?.lost
    return lost ? `${found.text} (${words.lostForGood(lost)[language]})` : found.text
  }
  const columns = [
    ...[...new Set([...(healthLabel ? [healthLabel] : []), ...labels])].map((label) => ({
      label,
      cell: (one: ToldCharacter) => number(one, label),
    })),
    ...[...new Set(characters.flatMap(({ fields }) => fields.map(({ label }) => label)))].map((label) => ({
      label,
      cell: ({ fields }: ToldCharacter) => fields.find((field) => field.label === label)?.value ?? '',
    })),
    { label: words.held[language], cell: ({ held }: ToldCharacter) => held.join(', ') },
    { label: words.conditions[language], cell: conditionsOf },
  ].filter(({ cell }) => characters.some(cell))
  const rows = characters.map((one) => {
    const numbers =
      healthOf(one) ??
      numbersOf(one)
        .map(({ label }) => `${label} ${number(one, label)}`)
        .join(', ')
    const name = one.hidden ? words.hidden(one.name)[language] : one.name
    const rest = [numbers, ...fieldsOf(one), one.held.join(', '), conditionsOf(one)].filter(Boolean).join(' · ')
    return {
      cells: [name, ...columns.map(({ cell }) => cell(one))],
      sentence: rest ? `${name} — ${rest}` : name,
      friendly: one.friendly,
    }
  })
  return { kind: 'grid', head: [words.name[language], ...columns.map(({ label }) => label)], rows }
}

/** Under the action that asks, as the log will have them. */
function owedGroups(owed: Owed[]): { readership: Readership; parts: OutlinePart[] }[] {
  const groups = new Map<string, { readership: Readership; parts: OutlinePart[] }>()
  for (const { action, sofar, text, readership } of owed) {
    const key = JSON.stringify([action, readership])
    if (!groups.has(key)) groups.set(key, { readership, parts: action ? [{ kind: 'action', text: action }] : [] })
    groups.get(key)!.parts.push(...sofar, item(text))
  }
  return [...groups.values()]
}

/**
 * A report in reading order. Every format that is meant for people draws this, so that all say the same. One that
 * `folds` has a digest's dice apart.
 */
export function outlineOf(report: Report, folds = false): OutlineSection[] {
  const { language, title, captions, reader, summary, corrections, passages, closing, digest, sheet } = report
  const sections: OutlineSection[] = []
  function add(parts: OutlinePart[], readership: Readership = 'all', more: Partial<OutlineSection> = {}): void {
    const label = Array.isArray(readership) ? words.onlyFor(readership.join(', ')) : words.notPublic
    // What the GM reads has not been through the players' filter, so it never goes into a private block.
    const to = Array.isArray(readership) && reader !== 'gm' ? readership : null
    if (parts.length > 0)
      sections.push({ parts, secret: readership === 'all' ? null : { label: label[language], to }, ...more })
  }
  /** A heading over nothing but private blocks would tell the others that there are some. */
  const addHeading = (text: Localised, over: { readership: Readership }[], scale?: 'round'): void =>
    add(
      over.some(({ readership }) => readership === 'all' || reader !== 'players')
        ? [heading(text[language], scale)]
        : [],
    )

  if (title !== null) add([{ kind: 'title', text: title }])
  if (captions.length > 0) add([{ kind: 'caption', text: captions.join(' · ') }])
  for (const { label, entries } of sheet?.groups ?? [])
    add([sentenceOf([{ text: `${label}:`, bold: true }, { text: ` ${oneLine(entries.join(', '))}` }])])
  for (const parts of summary ? summaryParts(summary, language) : []) add(parts)
  if (summary) addHeading(words.log, passages)
  addHeading(words.corrections, corrections)
  for (const { text, readership, passage } of corrections)
    add([{ kind: 'caption', text }, ...(passage?.lines ?? [])], readership)
  if (corrections.some(({ readership }) => readership === 'all')) addHeading(words.since, passages)
  const common = passages.filter(({ readership }) => readership === 'all')
  // Only the last turn's heading says anything that the actions do not.
  const last = common.at(-1)?.lines.at(-1)
  const isKept = (line: OutlinePart): boolean => line.kind !== 'heading' || line.scale !== 'turn' || line === last
  for (const { lines, readership, entry } of passages)
    add(digest ? digestOf(lines, folds && readership === 'all', language).filter(isKept) : lines, readership, { entry })
  if (digest && folds)
    add(
      common.flatMap(({ lines }) => workingsOf(lines)),
      'all',
      { fold: words.dice[language] },
    )
  if (!closing) return sections

  const when = [closing.round === null ? [] : logMessages.round(closing.round)[language], closing.clock].flat()
  if (closing.characters.length > 0)
    add([
      heading(words.state[language]),
      { kind: 'caption', text: when.join(' · ') },
      gridOf(digest ? foesTogether(closing) : closing, language),
    ])
  if (closing.things.length > 0)
    add([heading(words.scene[language], 'round'), ...closing.things.map((one) => item(thingSentence(one, language)))])
  if (yetToPost(closing).length > 0)
    add([{ kind: 'action', text: words.yetToPost(yetToPost(closing).join(', '))[language] }])
  addHeading(words.owed, closing.owed, 'round')
  for (const { parts, readership } of owedGroups(closing.owed)) add(parts, readership)
  return sections
}

/** For a format with no frame to put round a secret: its label becomes its first line. */
export const labelled = ({ parts, secret }: OutlineSection): OutlinePart[] =>
  secret ? [{ kind: 'override', text: secret.label }, ...parts] : parts

/** For a format with no tables: each row of one becomes a line of a list. */
export const withoutGrids = (parts: OutlinePart[]): Exclude<OutlinePart, Grid>[] =>
  parts.flatMap((part) => (part.kind === 'grid' ? part.rows.map(({ sentence }) => item(sentence)) : part))

/** Whether a line is one of a list, under an action or beside others of its entry. */
export const isListed = ({ kind }: OutlinePart, parts: OutlinePart[]): boolean =>
  kind === 'item' || (!['title', 'caption', 'heading', 'action', 'grid', 'sentence'].includes(kind) && parts.length > 1)

/** Whether a blank line goes before a part, where one entry has several actions or turns in it. */
export function startsAfresh(index: number, parts: OutlinePart[]): boolean {
  const [previous, part] = [parts[index - 1], parts[index]!]
  if (!previous || previous.kind === 'override' || previous.kind === 'caption') return false
  return part.kind === 'heading'
    ? previous.kind !== 'heading' || part.scale !== 'turn'
    : part.kind === 'action' && previous.kind !== 'heading'
}

/** The pools of a roll, if its dice have colours and so have to be told apart. */
export function colouredPools({ thrown }: RollLine): PoolLine[] | null {
  return thrown.some(({ tint }) => tint) ? thrown.filter(({ text }) => text) : null
}

/** A line's words before its degree of success, that degree, and the words after it. Null if it has none. */
export function aroundVerdict(
  part: OutlinePart,
): { before: string; label: string; after: string; passed: boolean } | null {
  const verdict = verdictIn(part)
  if (!verdict || !('spans' in part)) return null
  const place = part.spans.findIndex(({ role }) => role === 'verdict')
  const [before, after] = [part.spans.slice(0, place), part.spans.slice(place + 1)].map((spans) =>
    spans.map(({ text }) => text).join(''),
  )
  return { before: before!, label: verdict.label, after: after!, passed: verdict.passed }
}

export const verdictIn = (part: OutlinePart): VerdictLine | null =>
  part.kind === 'roll' ? part.roll.verdict : part.kind === 'recount' ? part.verdict : null

/** A line in pieces, with its plain words run together. */
export function spansOf(part: Exclude<OutlinePart, Grid>): Span[] {
  const spans: Span[] = []
  for (const span of 'spans' in part ? part.spans : [{ text: part.text } as Span]) {
    const last = spans.at(-1)
    if (last && !last.role && !span.role) last.text += span.text
    else spans.push({ ...span })
  }
  return spans
}

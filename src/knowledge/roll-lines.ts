import isEqual from 'fast-deep-equal/es6/index.js'
import { bareDice, flatPart, poolsOf } from '../dsl/dice/dice'
import { readDice } from '../dsl/dice/notation'
import type { Rolled, Thrown } from '../dsl/dice/roll'
import type { Ruleset } from '../dsl/ruleset'
import type { Addend, Happened, RollEvent, RollPurpose, Verdict } from '../engine/events'
import { logMessages as words } from '../messages/log'
import { signed, type Language } from '../messages/text'
import { ALL_SEEING, groundsIn, wordsAsSeen, type Sight } from './sight'
import type { Line, PoolLine, PurposeLine, Span, TermLine, VerdictLine } from './told'

/** How events are put into words for one reader. */
export interface Voice {
  ruleset: Pick<Ruleset, 'checks' | 'dice'>
  sight: Sight
  language: Language
  /** Without faces, sums, choices on the way or whose turn it is. */
  brief: boolean
}

export const gmVoice = (ruleset: Ruleset, language: Language): Voice => ({
  ruleset,
  sight: ALL_SEEING,
  language,
  brief: false,
})

/** "10 + Might 2 − Dazed 1" */
export function formatSum(parts: TermLine[]): string {
  const terms = parts.map(({ label, value }, index) => {
    const term = `${label === null ? '' : `${label} `}${index === 0 && value < 0 ? '−' : ''}${Math.abs(value)}`
    return index === 0 ? term : `${value < 0 ? '−' : '+'} ${term}`
  })
  return terms.join(' ') || '0'
}

export const termLines = (parts: Addend[], { sight, language }: Pick<Voice, 'sight' | 'language'>): TermLine[] =>
  parts.map(({ label, value, shapes }) => {
    const words = label && wordsAsSeen(label, sight, language)
    return shapes
      ? { label: words, value, figure: shapes === 'sides' ? `d${value}` : `${value}` }
      : { label: words, value }
  })

/** The dice alone, for a reader who may not know what is added to them, and what their faces come to. */
function bareRoll(
  { dice }: Voice['ruleset'],
  text: string,
  { total, thrown }: Rolled,
): { dice: string; total: number } {
  const read = readDice(text, dice)
  const bare = read.ok ? bareDice(read.value) : null
  if (read.ok && bare) return { dice: bare.text, total: total - flatPart(read.value) }
  const faces = thrown.flatMap((pool) => pool.faces.filter(({ counts }) => counts))
  const pools = read.ok ? poolsOf(read.value).map((pool) => pool.text) : thrown.map((pool) => pool.dice)
  return { dice: pools.join('+'), total: faces.reduce((sum, { value }) => sum + value, 0) }
}

/** "3d6 Base + 2 × Ability" for `3d6[base]+2d(ability)`. */
function inWords(dice: string, { titles }: RollPurpose, language: Language): string {
  if (!titles) return dice
  const titleOf = (id: string): string | undefined => titles.find((title) => title.id === id)?.label[language]
  return dice.replace(/\[([^\]]*)\]|d\(([^)]*)\)|\+/g, (whole, colour?: string, die?: string) => {
    const title = titleOf(colour ?? die ?? '')
    return whole === '+' ? ' + ' : title === undefined ? whole : `${die ? ' ×' : ''} ${title}`
  })
}

function poolLine({ dice, faces, colour }: Thrown, { titles, thrown }: RollEvent, language: Language): PoolLine {
  const title = titles?.find(({ id }) => id === (colour ?? /d\(([^)]*)\)/.exec(dice)?.[1]))
  const lines = faces.map(({ value, title, counts, replaced }) => ({
    value,
    text: title?.[language] ?? `${value}`,
    counts,
    replaced: replaced ?? false,
  }))
  const between = thrown.some((pool) => pool.faces.some(({ title }) => title)) ? ', ' : ' '
  return {
    dice,
    label: title?.label[language] ?? null,
    tint: title?.tint ?? null,
    faces: lines,
    text: facesInWords({ faces: lines }).join(between),
  }
}

function facesInWords({ faces }: Pick<PoolLine, 'faces'>): string[] {
  const dice = ['']
  for (const { text, counts, replaced } of faces) {
    dice[dice.length - 1] += replaced ? `${text}→` : counts ? text : `(${text})`
    if (!replaced) dice.push('')
  }
  return dice.slice(0, -1)
}

function targetLine({ target }: RollPurpose, voice: Voice): PurposeLine['target'] {
  const { sight, language, brief } = voice
  // A sum with one term left out would give that term away.
  if (!target || ![target, ...target.parts].every(({ rests }) => sight.knows(rests))) return null
  const all = termLines(target.parts, voice)
  // A lone part is the name of what was rolled for.
  const only = all.length === 1 ? all[0]!.label : null
  const parts = brief && all.length > 1 ? [] : all
  const { value } = target
  return { value, parts, sum: formatSum(parts), brief: only ? words.named(only, value)[language] : `${value}` }
}

export function purposeLine(purpose: RollPurpose, voice: Voice): PurposeLine {
  const { sight, language, brief } = voice
  const { who, label, dice, diceRests } = purpose
  const known = brief ? [] : purpose.diceParts.filter(({ rests }) => sight.knows(rests))
  // The dice are written with their colours, so a count named after one would say it twice.
  const diceParts = termLines(known, voice).filter(
    (part) => !purpose.titles?.some((title) => title.label[language] === part.label),
  )
  const note =
    purpose.note && !brief && sight.knows(groundsIn(purpose.note)) ? wordsAsSeen(purpose.note, sight, language) : null
  return {
    who: who && sight.nameOf(who)[language],
    label: label ? wordsAsSeen(label, sight, language) : words.roll[language],
    dice: purpose.drawn
      ? words.aCard[language]
      : inWords(
          sight.knows(diceRests) ? dice : bareRoll(voice.ruleset, dice, { total: 0, thrown: [] }).dice,
          purpose,
          language,
        ),
    drawn: purpose.drawn ?? false,
    diceParts,
    target: targetLine(purpose, voice),
    note,
    asides: [
      ...diceParts.map(({ label, value, figure }) => `${label} ${figure ?? signed(value)}`),
      ...(note ? [note] : []),
    ],
  }
}

/** Whether it failed with a degree that can pass at other times, as when more than usual was needed. */
const fellShort = ({ checks }: Voice['ruleset'], { passed, degree, label }: Verdict): boolean =>
  !passed &&
  [...checks.values()].some(
    ({ degrees, mayPass }) => mayPass.includes(degree) && isEqual(degrees.members.get(degree), label),
  )

function verdictLine(verdict: Verdict, { ruleset, sight, language }: Voice, withMargin: boolean): VerdictLine {
  const { degree, label, passed, rests } = verdict
  const by = withMargin && sight.knows(rests) ? verdict.margin : null
  const readings = (verdict.readings ?? [])
    .filter((one) => sight.knows(one.rests))
    .map((one) => ({ label: one.label[language], value: one.value }))
  const said = fellShort(ruleset, verdict) ? words.notPassed(label) : label
  return {
    degree,
    label: said[language],
    passed,
    margin: by === null ? null : words.margin(by)[language],
    by,
    readings,
  }
}

const spanned = (spans: (Span | string | false | null)[]): { text: string; spans: Span[] } => {
  const all = spans.flatMap((span) => (!span ? [] : typeof span === 'string' ? { text: span } : span))
  return { text: all.map(({ text }) => text).join(''), spans: all }
}

export function rollLine(event: RollEvent, voice: Voice): Line {
  const { sight, language, brief } = voice
  const purpose = purposeLine(event, voice)
  const { who, label, dice, target } = purpose
  const whole = sight.knows(event.diceRests)
  const total = event.totalless ? null : whole ? event.total : bareRoll(voice.ruleset, event.dice, event).total
  // With no total, the faces are all that there is to tell.
  const thrown =
    brief && (total !== null || event.verdict) ? [] : event.thrown.map((pool) => poolLine(pool, event, language))
  const faces = thrown.flatMap(facesInWords)
  const byPool = thrown.flatMap(({ text }) => text || [])
  // A forum threw these dice, and nobody typed them.
  const typed = event.typed && event.comment === undefined && !brief
  const forPlayer = event.forPlayer ?? false
  const comment = (sight.knows(event.commentRests) && (!event.who || sight.open(event.who.id)) && event.comment) || null
  const verdict = event.verdict && verdictLine(event.verdict, voice, !event.target || target !== null)
  // Or "2d6 = 4" would seem to contradict the 10 that it has dealt, and "9 against 14" its hit.
  const bare = !whole && total !== null && (!verdict || target !== null)
  const asides = [
    ...purpose.asides,
    bare && words.bare[language],
    comment && words.quoted(comment)[language],
    typed && words.typed[language],
    forPlayer && words.forPlayer[language],
  ].filter(Boolean)
  const showsFaces = faces.length > 0 && faces.join(' ') !== `${total}`
  const roll = { ...purpose, thrown, faces, total, bare, typed, forPlayer, comment, verdict }
  if (event.drawn) return { kind: 'roll', ...spanned([words.draws(who, faces[0]!, label)[language]]), roll }
  return {
    kind: 'roll',
    ...spanned([
      `${who === null ? '' : `${who}, `}${label}: ${dice}${showsFaces ? ' ' : ''}`,
      showsFaces && { text: `[${byPool.join(event.titles ? ' | ' : ' ')}]`, role: 'faces' },
      total !== null && ` = ${total}`,
      target &&
        ` ${words.against[language]} ${target.parts.length > 1 ? `${target.value} (${target.sum})` : target.brief}`,
      verdict && ' — ',
      verdict && { text: verdict.label, role: 'verdict' },
      ...(verdict?.readings ?? []).map((reading) => `, ${reading.label} ${reading.value}`),
      verdict?.margin ? `, ${verdict.margin}` : null,
      asides.length > 0 && ` (${asides.join('; ')})`,
    ]),
    roll,
  }
}

export function recountLine(event: Happened & { kind: 'recount' }, voice: Voice): Line {
  const { sight, language } = voice
  const open = !event.who || sight.open(event.who.id)
  const who = event.who && sight.nameOf(event.who)[language]
  const verdict = verdictLine(event.verdict, voice, open)
  const counts = open ? words.countsAs(event.before, event.after) : words.countsOtherwise
  return {
    kind: 'recount',
    ...spanned([`${who === null ? '' : `${who}: `}${counts[language]} — `, { text: verdict.label, role: 'verdict' }]),
    who,
    before: open ? event.before : null,
    after: open ? event.after : null,
    verdict,
  }
}

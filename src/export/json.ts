import type {
  Line,
  Passage,
  PoolLine,
  PurposeLine,
  TextRun,
  TermLine,
  ToldCharacter,
  ToldThing,
  VerdictLine,
} from '../knowledge/told'
import type { Closing, Report } from '../views/told/report'
import { numbersOf, yetToPost } from './outline'

/** Fields may be added under one version. It goes up when one is removed, or changes its meaning. */
const VERSION = 1

// Each field is named here, so that no change to the app's own views can change the format by accident.

const termJson = ({ label, value }: TermLine): object => ({ label, value })

const purposeJson = ({ who, label, dice, drawn, diceParts, target, note }: PurposeLine): object => ({
  who,
  label,
  dice,
  drawn,
  diceParts: diceParts.map(termJson),
  target: target && { value: target.value, parts: target.parts.map(termJson) },
  note,
})

const verdictJson = ({ degree, label, passed, by, readings }: VerdictLine): object => ({
  degree,
  label,
  passed,
  margin: by,
  readings: readings.map(({ label, value }) => ({ label, value })),
})

const poolJson = ({ dice, label, tint, faces }: PoolLine): object => ({
  dice,
  label,
  colour: tint,
  faces: faces.map(({ value, text, counts, replaced }) => ({ value, text, counts, replaced })),
})

const valuesJson = (one: ToldCharacter | ToldThing): object => ({
  numbers: numbersOf(one).map(({ id, label, value, max }) => ({ id, label, value, max })),
  fields: one.fields.map(({ id, label, value }) => ({ id, label, value })),
})

function lineJson(line: Line): object {
  const { kind, text } = line
  if (line.kind === 'heading') return { kind, text, scale: line.scale }
  if (line.kind === 'recount')
    return { kind, text, who: line.who, before: line.before, after: line.after, verdict: verdictJson(line.verdict) }
  if (line.kind === 'note' && line.prose) {
    const runJson = ({ text, bold, italic, link }: TextRun): object => ({
      text,
      bold: bold ?? false,
      italic: italic ?? false,
      link: link ?? null,
    })
    return { kind, text, prose: line.prose.map(({ runs, quoted }) => ({ quoted, runs: runs.map(runJson) })) }
  }
  if (line.kind !== 'roll') return { kind, text }
  const { thrown, total, typed, comment, verdict } = line.roll
  return {
    kind,
    text,
    ...purposeJson(line.roll),
    thrown: thrown.map(poolJson),
    total,
    typed,
    comment,
    verdict: verdict && verdictJson(verdict),
  }
}

const entryJson = ({ entry, time, round, readership, lines }: Passage): object => ({
  number: entry,
  time,
  round,
  seenBy: readership,
  lines: lines.map(lineJson),
})

const stateJson = (closing: Closing): object => ({
  clock: closing.clock,
  round: closing.round,
  characters: closing.characters.map((one) => ({
    name: one.name,
    party: one.friendly,
    hidden: one.hidden,
    ...valuesJson(one),
    health: one.state === 'out' ? null : one.health,
    held: one.held,
    conditions: one.conditions.map(({ label }) => label),
  })),
  things: closing.things.map((one) => ({ name: one.name, kind: one.kind, secret: one.secret, ...valuesJson(one) })),
  yetToPost: yetToPost(closing),
  owed: closing.owed.map(({ who, text, action, sofar, roll, readership }) => ({
    who,
    text,
    action,
    soFar: sofar.map(lineJson),
    roll: roll && purposeJson(roll),
    seenBy: readership,
  })),
})

/** With each entry on a line of its own, so that a long log can be searched and compared line by line. */
export function toJsonLog({
  language,
  title,
  captions,
  reader,
  summary,
  corrections,
  passages,
  closing,
  sheet,
}: Report): string {
  const head = {
    format: 'shirma-log',
    version: VERSION,
    language,
    title,
    captions,
    audience: reader,
    summary: summary && {
      tookPart: summary.tookPart,
      fights: summary.fights,
      characters: summary.characters,
      scene: summary.scene,
    },
    corrections: corrections.map(({ kind, text, readership, passage }) => ({
      kind,
      text,
      seenBy: readership,
      entry: passage && entryJson(passage),
    })),
    state: closing && stateJson(closing),
    ...(sheet && { sheet: sheet.groups.map(({ label, entries }) => ({ label, entries })) }),
  }
  const entries = passages.map((passage) => `\n    ${JSON.stringify(entryJson(passage))}`).join(',')
  return `${JSON.stringify(head, null, 2).slice(0, -2)},\n  "entries": [${entries}\n  ]\n}\n`
}

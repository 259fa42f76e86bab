import type { ProseLine, TextRun } from '../knowledge/told'
import type { OutlinePart } from './outline'
import { printable } from './plain'

export const plainLines = (words: string): ProseLine[] =>
  printable(words)
    .split('\n')
    .map((line) => ({ runs: line.trim() === '' ? [] : [{ text: line.trim() }], quoted: false }))

/** The lines of a part that is narration, or is laid out like it. */
export const proseOf = (part: OutlinePart): ProseLine[] | null =>
  part.kind === 'note' || part.kind === 'sentence' ? (part.prose ?? plainLines(part.text)) : null

/** Neighbours that are quoted, or are not, together. */
export function passagesOf(lines: ProseLine[]): { quoted: boolean; lines: TextRun[][] }[] {
  const passages: { quoted: boolean; lines: TextRun[][] }[] = []
  for (const { quoted, runs } of lines) {
    if (passages.at(-1)?.quoted !== quoted) passages.push({ quoted, lines: [] })
    passages.at(-1)!.lines.push(runs)
  }
  return passages
}

/** Whether a link's words are only its address. */
export const isBare = ({ text, link }: TextRun): boolean =>
  link !== undefined && /^https?:\/\/\S+$/i.test(text) && sameHost(text, link)

const sameHost = (one: string, other: string): boolean => one.split('/')[2] === other.split('/')[2]

const starsOf = (run: TextRun | undefined): string => `${run?.bold ? '**' : ''}${run?.italic ? '*' : ''}`

/**
 * A line in Markdown's emphasis and links. Stars do not count between a sign and a letter, or beside other stars, so
 * there a zero-width space stands by them.
 */
export function starred(runs: TextRun[], escaped: (words: string) => string): string {
  const pieces = runs.map((run, index) => {
    const [, before, words, after] = /^(\s*)([^]*\S|)(\s*)$/.exec(printable(run.text))!
    if (!words) return before!
    const [previous, next, stars] = [runs[index - 1], runs[index + 1], starsOf(run)]
    const body = !run.link ? escaped(words) : isBare(run) ? `<${run.link}>` : `[${escaped(words)}](${run.link})`
    if (!stars) return `${before}${next?.link && !after ? body.replace(/!$/, '\\!') : body}${after}`
    const touches = (other: TextRun | undefined, gap: string, letter: RegExp, space: RegExp): boolean =>
      !!other && !gap && !space.test(other.text) && (starsOf(other) !== '' || letter.test(other.text))
    const left = touches(previous, before!, /[^\p{P}\p{S}]$/u, /\s$/)
    const right = touches(next, after!, /^[^\p{P}\p{S}]/u, /^\s/)
    const gap = (needed: boolean): string => (needed ? '\u200B' : '')
    const inner = gap(left && /^[\p{P}\p{S}]/u.test(body)) + body + gap(right && /[\p{P}\p{S}]$/u.test(body))
    return `${before}${stars}${inner}${stars}${gap(right && starsOf(next) !== '')}${after}`
  })
  return pieces.join('').trim()
}

import type { Line, ProseLine, RollLine, TextRun } from '../knowledge/told'
import { logMessages } from '../messages/log'
import type { Language } from '../messages/text'
import { oneLine } from './plain'

/** A line that is laid out already, such as a whole action in a digest. */
export interface Sentence {
  kind: 'sentence'
  text: string
  prose: ProseLine[]
}

export const sentenceOf = (runs: TextRun[]): Sentence => ({
  kind: 'sentence',
  text: runs.map(({ text }) => text).join(''),
  prose: [{ runs, quoted: false }],
})

const standsAlone = ({ kind }: Line): boolean => kind === 'heading' || kind === 'note'

/** Each action with the lines under it. What comes outside any action is a group too. */
function groupsOf(lines: Line[]): Line[][] {
  const groups: Line[][] = []
  for (const line of lines) {
    const last = groups.at(-1)
    if (!last || line.kind === 'action' || standsAlone(line) || standsAlone(last[0]!)) groups.push([line])
    else last.push(line)
  }
  return groups
}

const withStop = (words: string): string => oneLine(words).replace(/(?<![.!?…:][»”"]?)$/, '.')

/** Whoever acts has been named already. */
function shortRoll(
  { who, label, dice, total, faces, target, verdict, bare, forPlayer }: RollLine,
  action: string,
  language: Language,
): string {
  return [
    who === null || action.startsWith(`${who}: `) ? '' : `${who}, `,
    // A roll outside any action could be of any dice.
    `${label}: ${action || verdict || total === null ? '' : `${dice} = `}${total ?? faces.join(' ')}`,
    bare ? `, ${logMessages.bare[language]}${target ? ',' : ''}` : '',
    target ? ` ${logMessages.against[language]} ${target.value}` : '',
    verdict ? ` — ${verdict.label}` : '',
    forPlayer ? `, ${logMessages.forPlayer[language]}` : '',
  ].join('')
}

/** Of an action's heading: who acts, and on whom. The longest first, as one may begin with another. */
const namesIn = (action: string): string[] =>
  [/^(.+?): /.exec(action)?.[1], ...(/ → (.+?)(?: \(|$)/.exec(action)?.[1]?.split(', ') ?? [])]
    .flatMap((name) => name ?? [])
    .sort((a, b) => b.length - a.length)

const TOLD_WITHOUT_OUTCOME = ['say', 'change', 'gain', 'loss', 'override']

/** A condition that no sentence goes on to speak of. Somebody who dies of a secret has no sentence, only that line. */
function isUnspoken(group: Line[], place: number): boolean {
  const { kind, text } = group[place]!
  const name = kind === 'gain' && text.slice(0, text.lastIndexOf(': '))
  return !!name && !group.slice(place).some((line) => line.kind === 'outcome' && line.text.includes(name))
}

function sentenceFor(group: Line[], folds: boolean, language: Language): Sentence[] {
  const action = group[0]!.kind === 'action' ? oneLine(group[0]!.text) : ''
  const hasOutcome = group.some(({ kind }) => kind === 'outcome')
  const said = group
    .filter(({ kind }, place) =>
      hasOutcome
        ? kind === 'outcome' || (!action && kind === 'say') || isUnspoken(group, place)
        : TOLD_WITHOUT_OUTCOME.includes(kind),
    )
    .map(({ text }) => withStop(text))
  // Russian drops a subject that has just been named.
  const subject = (words = ''): string | undefined => namesIn(action).find((name) => words.startsWith(`${name} `))
  const told = said.map((words, place) => {
    const name = language === 'ru' && subject(words)
    return name && name === subject(said[place - 1])
      ? words.slice(name.length + 1).replace(/^./, (letter) => letter.toUpperCase())
      : words
  })
  // With no outcome, only the dice may say whether it worked. A roll that was made for a player is never folded away.
  const unfolded = group.filter((line) => !folds || !hasOutcome || (line.kind === 'roll' && line.roll.forPlayer))
  const dice = unfolded.flatMap((line) =>
    line.kind === 'roll' ? shortRoll(line.roll, action, language) : line.kind === 'recount' ? line.text : [],
  )
  const rolled = oneLine(dice.join('; '))
  const runs: TextRun[] = [
    { text: action && withStop(action), bold: true as const },
    { text: told.join(' ') },
    action || said.length > 0 ? { text: rolled && `(${rolled})`, italic: true as const } : { text: rolled },
  ].filter(({ text }) => text !== '')
  return runs.length === 0 ? [] : [sentenceOf(runs.flatMap((run, index) => (index > 0 ? [{ text: ' ' }, run] : run)))]
}

/** One line for each action: who does what to whom, and what came of it. Where the site `folds`, the dice go apart. */
export const digestOf = (lines: Line[], folds: boolean, language: Language): (Line | Sentence)[] =>
  groupsOf(lines).flatMap((group): (Line | Sentence)[] =>
    standsAlone(group[0]!) ? group : sentenceFor(group, folds, language),
  )

/** The workings of each action that has dice, for the fold. */
export const workingsOf = (lines: Line[]): Line[] =>
  groupsOf(lines)
    .filter((group) => group.some(({ kind }) => kind === 'roll'))
    .flat()
    .filter(({ kind }) => kind !== 'outcome')

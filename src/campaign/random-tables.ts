import { readRoll } from '../dsl/dice/notation'
import type { Play } from '../engine/play'
import type { RollAnswer } from '../engine/question'
import { plainPurpose, rollEvent } from '../engine/rolls'
import { belongingMessages as messages } from '../messages/belongings'
import { refuse, valueOf } from '../messages/outcome'
import { verbatim } from '../messages/text'
import type { RandomTable } from './command'
import { requireNote } from './edits'

const MOST_ROLLS = 50

/** Dice that no rule asks for, with the note that was typed after them. */
export function rollFreely(play: Play, typed: string, title?: string): number {
  const { dice, note } = valueOf(readRoll(typed, play.ruleset.dice))
  const purpose = plainPurpose(play.ruleset, dice, title ?? note)
  const answer = play.ask({ kind: 'roll', id: 'roll', who: null, dice, purpose, needsFaces: false, secret: false })
  play.record(rollEvent(purpose, answer as RollAnswer))
  return (answer as RollAnswer).total
}

/** Rolls on the first table, and then on whichever its row leads to. */
export function rollOnTables(play: Play, tables: RandomTable[]): void {
  const due = [0]
  for (let rolls = 0; due.length > 0; rolls++) {
    if (rolls === MOST_ROLLS) refuse(messages.tablesTooDeep(MOST_ROLLS))
    const { title, dice, rows } = tables[due.shift()!] ?? tables[0]!
    const total = rollFreely(play, dice, title)
    const row = rows.find(({ from, to }) => from <= total && total <= to) ?? refuse(messages.noRow(title, total))
    const words = row.words.map((piece) => (typeof piece === 'string' ? piece : rollFreely(play, piece.dice)))
    play.record({ kind: 'note', text: verbatim(requireNote(words.join('').trim() || '—')) })
    due.unshift(...row.then)
  }
}

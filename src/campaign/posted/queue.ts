import { readPostedLine, type PostedLine } from '../../dsl/dice/posted-line'
import type { Campaign, GivenAnswer, Waiting } from '../campaign'
import type { Notebook, PostedRoll } from '../notebook'

/*
 * A posted roll stays in the notebook while a waiting action holds it, and is marked as spent by the entry that ends
 * the action. So cancelling frees it, undo gives it back, and it can count only once.
 */

export interface QueuedRoll extends PostedLine {
  id: string
  who: string
}

/** Enough to know a post that is pasted for a second time. */
const SPENT_KEPT = 20

const byAge = new Intl.Collator('en', { numeric: true })

/** Undo puts a roll back at the end of its Map, so their order is that of their ids. */
const inOrder = ({ posted }: Notebook): [string, PostedRoll][] => [...posted].sort(([a], [b]) => byAge.compare(a, b))

const queues = new WeakMap<Notebook['posted'], QueuedRoll[]>()

/** Everybody's rolls that are not yet spent, the oldest first. */
export function queuedRolls(notebook: Notebook): QueuedRoll[] {
  const queue =
    queues.get(notebook.posted) ??
    inOrder(notebook).flatMap(([id, { who, line, spent }]) => {
      const read = spent ? null : readPostedLine(line)
      return read?.ok ? [{ ...read.value, id, who }] : []
    })
  queues.set(notebook.posted, queue)
  return queue
}

/** This character's latest lines, and those that were pasted at the questions of waiting actions. */
export const linesKnownFor = ({ state, waiting }: Campaign, who: string): string[] => [
  ...[...state.notebook.posted.values()].filter((roll) => roll.who === who).map(({ line }) => line),
  ...waiting.flatMap(({ answers }) =>
    answers.flatMap(({ posted }) => (posted?.rolls.length === 0 ? posted.lines : [])),
  ),
]

/** An answer from the queue counts only while its rolls are in it: undo and redo can take them away. */
export const standingAnswers = ({ posted }: Notebook, answers: GivenAnswer[]): GivenAnswer[] =>
  answers.filter((given) => given.posted?.rolls.every((id) => posted.get(id)?.spent === false) ?? true)

export const rollsIn = (answers: GivenAnswer[]): string[] => answers.flatMap(({ posted }) => posted?.rolls ?? [])

export const heldRolls = (notebook: Notebook, tray: readonly Waiting[]): Set<string> =>
  new Set(tray.flatMap(({ answers }) => rollsIn(standingAnswers(notebook, answers))))

export function freeRolls({ state: { notebook }, waiting }: Campaign): QueuedRoll[] {
  const held = heldRolls(notebook, waiting)
  return queuedRolls(notebook).filter(({ id }) => !held.has(id))
}

/** The notebook with these rolls written in or over, less the spent ones that are too old to matter. */
export function withRolls(notebook: Notebook, rolls: [string, PostedRoll][]): Notebook {
  if (rolls.length === 0) return notebook
  const posted = new Map([...notebook.posted, ...rolls])
  const spent = new Map<string, number>()
  for (const [id, roll] of inOrder({ ...notebook, posted }).reverse()) {
    if (!roll.spent) continue
    spent.set(roll.who, (spent.get(roll.who) ?? 0) + 1)
    if (spent.get(roll.who)! > SPENT_KEPT) posted.delete(id)
  }
  return { ...notebook, posted }
}

export const rollId = (serial: number, index: number): string => `r${serial}-${index + 1}`

export const asSpent = ({ id, who, line }: Pick<QueuedRoll, 'id' | 'who' | 'line'>): [string, PostedRoll] => [
  id,
  { who, line, spent: true },
]

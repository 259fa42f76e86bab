import { readPostedLine, type PostedLine } from '../../dsl/dice/posted-line'
import { byAge } from '../../engine/world'
import type { Campaign, GivenAnswer, Waiting } from '../campaign'
import type { Aim, PostedRoll, State } from '../state'

/*
 * A posted roll stays in the queue while a waiting action holds it, and is marked as spent by the entry that ends
 * the action. So cancelling frees it, undo gives it back, and it can count only once.
 */

export interface QueuedRoll extends PostedLine {
  id: string
  who: string
  period: string | null
  aim: Aim
}

const NO_AIM: Aim = { purposes: [], targets: [], doubtful: false }

/** Enough to know a post that is pasted for a second time. */
const SPENT_KEPT = 20

/** Undo puts a roll back at the end of its Map, so their order is that of their ids. */
const inOrder = ({ posted }: State): [string, PostedRoll][] => [...posted].sort(([a], [b]) => byAge.compare(a, b))

const queues = new WeakMap<State['posted'], QueuedRoll[]>()

/** Everybody's rolls that are not yet spent, the oldest first. */
export function queuedRolls(state: State): QueuedRoll[] {
  const queue =
    queues.get(state.posted) ??
    inOrder(state).flatMap(([id, { who, line, spent, period = null, aim = NO_AIM, private: isPrivate }]) => {
      const read = spent ? null : readPostedLine(line)
      return read?.ok ? [{ ...read.value, id, who, period, aim, ...(isPrivate && { private: true as const }) }] : []
    })
  queues.set(state.posted, queue)
  return queue
}

/** This character's latest lines, paste by paste; and those that were pasted at the questions of waiting actions. */
export function pastesKnownFor({ state, waiting }: Campaign, who: string): string[][] {
  const pastes = new Map<number, string[]>()
  for (const [id, roll] of state.posted)
    if (roll.who === who) pastes.set(pasteOf(id), [...(pastes.get(pasteOf(id)) ?? []), roll.line])
  const answered = waiting.flatMap(({ answers }) =>
    answers.flatMap(({ posted }) => (posted?.rolls.length === 0 ? [posted.lines] : [])),
  )
  return [...pastes.values(), ...answered]
}

/** An answer from the queue counts only while its rolls are in it: undo and redo can take them away. */
export const standingAnswers = ({ posted }: State, answers: GivenAnswer[]): GivenAnswer[] =>
  answers.filter((given) => given.posted?.rolls.every((id) => posted.get(id)?.spent === false) ?? true)

export const rollsIn = (answers: GivenAnswer[]): string[] => answers.flatMap(({ posted }) => posted?.rolls ?? [])

export const heldRolls = (state: State, tray: readonly Waiting[]): Set<string> =>
  new Set(tray.flatMap(({ answers }) => rollsIn(standingAnswers(state, answers))))

export function freeRolls({ state, waiting }: Campaign): QueuedRoll[] {
  const held = heldRolls(state, waiting)
  return queuedRolls(state).filter(({ id }) => !held.has(id))
}

/** The state with these rolls written in or over, less the spent ones that are too old to matter. */
export function withRolls(state: State, rolls: [string, PostedRoll][]): State {
  if (rolls.length === 0) return state
  const posted = new Map([...state.posted, ...rolls])
  const spent = new Map<string, number>()
  for (const [id, roll] of inOrder({ ...state, posted }).reverse()) {
    if (!roll.spent) continue
    spent.set(roll.who, (spent.get(roll.who) ?? 0) + 1)
    if (spent.get(roll.who)! > SPENT_KEPT) posted.delete(id)
  }
  return { ...state, posted }
}

export const rollId = (serial: number, index: number): string => `r${serial}-${index + 1}`

/** The serial of the command that pasted it. */
export const pasteOf = (roll: string): number => Number.parseInt(roll.slice(1))

export const asSpent = ({ id, who, line }: Pick<QueuedRoll, 'id' | 'who' | 'line'>): [string, PostedRoll] => [
  id,
  { who, line, spent: true },
]

/** Marks the rolls that an action took from the queue. Lines pasted at its questions are noted as spent too. */
export function spendRolls(state: State, serial: number, used: GivenAnswer[], asked: (string | null)[]): State {
  const rolls = used.flatMap(({ posted }, index) => {
    const who = asked[index]
    return posted && who
      ? posted.lines.map((line, part) => ({ id: posted.rolls[part] ?? rollId(serial, index), who, line }))
      : []
  })
  return withRolls(state, rolls.map(asSpent))
}

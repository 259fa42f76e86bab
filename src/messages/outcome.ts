import type { Localised } from './text'

/** What anything that may say no gives back. */
export type Outcome<T> = { ok: true; value: T } | { ok: false; reason: Localised }

export const accepted = <T>(value: T): Outcome<T> => ({ ok: true, value })
export const refused = <T = never>(reason: Localised): Outcome<T> => ({ ok: false, reason })

/** Carries a "no" up from deep inside a run to the `attempt` at its border, where it becomes a value. */
export class Refusal extends Error {
  constructor(readonly reason: Localised) {
    super(reason.en)
  }
}

export function attempt<T>(work: () => T): Outcome<T> {
  try {
    return accepted(work())
  } catch (error) {
    if (error instanceof Refusal) return refused(error.reason)
    throw error
  }
}

/** For use inside an `attempt`. */
export function valueOf<T>(outcome: Outcome<T>): T {
  if (!outcome.ok) throw new Refusal(outcome.reason)
  return outcome.value
}

export function refuse(reason: Localised): never {
  throw new Refusal(reason)
}

/** Passes a refusal on with more said about it. */
export function explained<T>(explain: (why: Localised) => Localised, work: () => T): T {
  try {
    return work()
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(explain(error.reason)) : error
  }
}

import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import type { Ruleset } from '../../dsl/ruleset'
import { valueOf, type Outcome } from '../../messages/outcome'
import type { AnswerOf, JobName, Order, QuestionOf } from './jobs'
import workerPath from './odds-worker?modulePath'

/** The campaign's, and the workshop's before and after an edit. */
const MOST_RULESETS = 3

/** Works out odds in a thread of their own, one question at a time, so that none can hold up the board. */
class OddsService {
  private worker: Worker | null = null
  /** The one used longest ago first. */
  private readonly places = new Map<Ruleset, number>()
  private readonly latest = new Map<string, symbol>()
  private queue: Promise<unknown> = Promise.resolve()

  /** Gives null if, before its turn came, the same `asker` had asked again. It refuses as the rules do. */
  ask<Name extends JobName>(
    asker: string,
    name: Name,
    ruleset: Ruleset,
    question: QuestionOf<Name>,
  ): Promise<AnswerOf<Name> | null> {
    const ticket = Symbol()
    this.latest.set(asker, ticket)
    const answer = this.queue.then(() =>
      this.latest.get(asker) === ticket ? this.send(name, ruleset, question) : null,
    )
    this.queue = answer.catch(() => null)
    return answer
  }

  private async send<Name extends JobName>(
    name: Name,
    ruleset: Ruleset,
    question: QuestionOf<Name>,
  ): Promise<AnswerOf<Name>> {
    const worker = (this.worker ??= this.start())
    const known = this.places.get(ruleset)
    const [oldest] = this.places
    const place = known ?? (this.places.size < MOST_RULESETS ? this.places.size : oldest![1])
    for (const [held, at] of this.places) if (at === place) this.places.delete(held)
    this.places.set(ruleset, place)
    const order: Order<Name> = { name, question, place, ruleset: known === undefined ? forThread(ruleset) : null }
    worker.postMessage(order)
    const [outcome] = (await once(worker, 'message')) as [Outcome<AnswerOf<Name>>]
    return valueOf(outcome)
  }

  private start(): Worker {
    const worker = new Worker(workerPath)
    worker.unref()
    return worker.once('error', () => {
      this.worker = null
      this.places.clear()
    })
  }
}

/** Its examples are most of a ruleset, and no use there. */
export const forThread = (ruleset: Ruleset): Ruleset => ({ ...ruleset, examples: [] })

export const oddsService = new OddsService()

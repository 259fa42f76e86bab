import { LRUCache } from 'lru-cache'
import { deserialize, serialize } from 'node:v8'
import type { Ruleset } from '../../dsl/ruleset'

/** A ruleset in memory that all threads share, so that sending it with every job copies nothing. */
export interface SharedRules {
  id: number
  bytes: Uint8Array
}

let lastId = 0
const shared = new WeakMap<Ruleset, SharedRules>()

/** The campaign's, and the workshop's before and after an edit. */
const unpacked = new LRUCache<number, Ruleset>({ max: 3 })

export function shareRules(ruleset: Ruleset): SharedRules {
  if (!shared.has(ruleset)) {
    // Its examples are most of a ruleset, and no use to odds.
    const own = serialize({ ...ruleset, examples: [] })
    const bytes = new Uint8Array(new SharedArrayBuffer(own.length))
    bytes.set(own)
    shared.set(ruleset, { id: ++lastId, bytes })
  }
  return shared.get(ruleset)!
}

/** The same object each time, so that a worker keeps what it has worked out for these rules. */
export function rulesetIn({ id, bytes }: SharedRules): Ruleset {
  if (!unpacked.has(id)) unpacked.set(id, deserialize(bytes) as Ruleset)
  return unpacked.get(id)!
}

import { createHash } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { deserialize, serialize } from 'node:v8'
import type { Ruleset } from '../dsl/ruleset'

const SEAL_BYTES = 32

let cache: { file: string; build: Buffer } | null = null

/**
 * Has the rules that were compiled last kept in a file, since the next start will want them before it can show the
 * board. `program` is the code that compiles them: no other version of it reads that file.
 */
export function cacheCompiledRules(file: string, program: Uint8Array): void {
  cache = { file, build: createHash('sha256').update(program).digest() }
}

/** The file is only a short cut, so nothing that is wrong with it is an error. */
function unlessDamaged<Value>(work: () => Value): Value | null {
  try {
    return work()
  } catch {
    return null
  }
}

/** The rules with this digest: from the file if it has them, whole, and otherwise from `compile`. */
export function compiledOnce(digest: string, compile: () => Ruleset): Ruleset {
  if (!cache) return compile()
  const { file, build } = cache
  const sealOf = (body: Buffer): Buffer => createHash('sha256').update(build).update(digest).update(body).digest()
  const kept = unlessDamaged(() => {
    const bytes = readFileSync(file)
    const body = bytes.subarray(SEAL_BYTES)
    return sealOf(body).equals(bytes.subarray(0, SEAL_BYTES)) ? (deserialize(body) as Ruleset) : null
  })
  if (kept) return kept
  const ruleset = compile()
  unlessDamaged(() => {
    const body = serialize(ruleset)
    writeFileSync(file, Buffer.concat([sealOf(body), body]))
  })
  return ruleset
}

import { readFileSync } from 'node:fs'
import { basename } from 'node:path'
import { gunzipSync } from 'node:zlib'
import type { z } from 'zod'
import { diskMessages as messages } from '../messages/disk'
import type { Text } from '../messages/text'
import { decode } from './decode'
import { causeOf, codeOf } from './failure'

/** The version of every file that Shirma writes. A change to their shape needs a new one, and a migration. */
export const FORMAT = 1

/** Users' names are keys of Maps, never of objects, so `$map` cannot be one of theirs and `__proto__` is harmless. */
export const toJson = (data: unknown): string =>
  JSON.stringify(data, (_, value: unknown) => (value instanceof Map ? { $map: [...value] } : value))

/** A walk after parsing is several times as quick as a reviver. */
function withMaps(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map(withMaps)
  const fields = value as Record<string, unknown>
  for (const key in fields) if (typeof fields[key] === 'object') fields[key] = withMaps(fields[key])
  return '$map' in fields ? new Map(fields['$map'] as [unknown, unknown][]) : fields
}

export const fromJson = (text: string): unknown => withMaps(JSON.parse(text))

export type Read<Data> =
  { status: 'read'; data: Data } | { status: 'missing' | 'damaged' | 'newer' | 'unreadable'; reason: Text }

/** A name that ends in `.gz` is unpacked first. */
export function readJson<Data>(path: string, schema: z.ZodType<Data>): Read<Data> {
  const file = basename(path)
  const damaged = { status: 'damaged', reason: messages.damaged(file) } as const
  let bytes: Buffer
  try {
    bytes = readFileSync(path)
  } catch (error) {
    const code = codeOf(error)
    if (code === 'ENOENT' || code === 'ENOTDIR') return { status: 'missing', reason: messages.missing(file) }
    return code === 'EISDIR' ? damaged : { status: 'unreadable', reason: messages.cannotReadFile(file, causeOf(error)) }
  }
  try {
    const { text, guessed } = decode(file.endsWith('.gz') ? gunzipSync(bytes) : bytes)
    const parsed = fromJson(text)
    const { format } = parsed as { format?: unknown }
    if (typeof format === 'number' && format > FORMAT) return { status: 'newer', reason: messages.newerFormat(file) }
    // One stray byte would otherwise turn every Russian word in the file into nonsense, in silence.
    return guessed ? damaged : { status: 'read', data: schema.parse(parsed) }
  } catch {
    return damaged
  }
}

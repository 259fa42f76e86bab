import { readFileSync } from 'node:fs'
import { basename } from 'node:path'
import type { z } from 'zod'
import { diskMessages as messages } from '../messages/disk'
import type { Text } from '../messages/text'
import { causeOf, codeOf } from './failure'

/** The version of every file that Shirma writes. A change to their shape needs a new one, and a migration. */
export const FORMAT = 1

/** Users' names are keys of Maps, never of objects, so `$map` cannot be one of theirs and `__proto__` is harmless. */
export const toJson = (data: unknown): string =>
  JSON.stringify(data, (_, value: unknown) => (value instanceof Map ? { $map: [...value] } : value))

const fromJson = (text: string): unknown =>
  JSON.parse(text, (_, value: unknown) =>
    typeof value === 'object' && value !== null && '$map' in value
      ? new Map(value.$map as [unknown, unknown][])
      : value,
  )

export type Read<Data> =
  { status: 'read'; data: Data } | { status: 'missing' | 'damaged' | 'newer' | 'unreadable'; reason: Text }

export function readJson<Data>(path: string, schema: z.ZodType<Data>): Read<Data> {
  const file = basename(path)
  let text: string
  try {
    text = readFileSync(path, 'utf8')
  } catch (error) {
    return codeOf(error) === 'ENOENT'
      ? { status: 'missing', reason: messages.missing(file) }
      : { status: 'unreadable', reason: messages.cannotRead(causeOf(error)) }
  }
  try {
    const parsed = fromJson(text.replace(/^\uFEFF/, ''))
    const { format } = parsed as { format?: unknown }
    if (typeof format === 'number' && format > FORMAT) return { status: 'newer', reason: messages.newerFormat(file) }
    return { status: 'read', data: schema.parse(parsed) }
  } catch {
    return { status: 'damaged', reason: messages.damaged(file) }
  }
}

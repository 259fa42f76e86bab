import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { basename } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { z } from 'zod'
import { diskMessages as messages } from '../messages/disk'
import type { Localised } from '../messages/text'
import { causeOf, codeOf } from './failure'

/**
 * The version of every file in the data folder. Anything that an older Shirma would drop or misread needs a new one,
 * so that it refuses the file instead.
 */
export const FORMAT = 3

/** Whatever is read has been through `migrations`, so it is current. */
export const formatSchema = z.literal([1, 2, FORMAT]).transform((): typeof FORMAT => FORMAT)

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

const checkOf = (body: string): string => createHash('sha256').update(body).digest('hex').slice(0, 8)
const SEAL = /,\r?\n"check":"(\w{8})"\}$/
const LONGEST_SEAL = ',\r\n"check":"00000000"}'.length

/** An object's JSON with a checksum on a line of its own, since one wrong digit would pass any schema. */
export function sealed(json: string): string {
  const body = json.slice(0, -1)
  return `${body},\n"check":"${checkOf(body)}"}`
}

/** A file with no such line is an old one, or was rewritten on purpose, and only its shape can be checked. */
function isSealBroken(text: string): boolean {
  const whole = text.trimEnd()
  const seal = SEAL.exec(whole.slice(-LONGEST_SEAL))
  return seal !== null && seal[1] !== checkOf(whole.slice(0, -seal[0].length))
}

export type Read<Data> =
  { status: 'read'; data: Data } | { status: 'missing' | 'damaged' | 'newer' | 'unreadable'; reason: Localised }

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
    const text = new TextDecoder('utf-8', { fatal: true }).decode(file.endsWith('.gz') ? gunzipSync(bytes) : bytes)
    const parsed = fromJson(text)
    const { format } = parsed as { format?: unknown }
    if (typeof format === 'number' && format > FORMAT) return { status: 'newer', reason: messages.newerFormat(file) }
    return isSealBroken(text) ? damaged : { status: 'read', data: schema.parse(parsed) }
  } catch {
    return damaged
  }
}

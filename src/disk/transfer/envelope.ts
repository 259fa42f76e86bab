import type { z } from 'zod'
import { diskMessages } from '../../messages/disk'
import { refuse } from '../../messages/outcome'
import type { Localised } from '../../messages/text'
import { transferMessages as messages } from '../../messages/transfer'
import { writeDurably } from '../durable'
import { causeOf, codeOf } from '../failure'
import { fromJson } from '../json'
import { ruleCopySchema } from '../rule-copies'

/** The versions of the travelling files. A campaign's format 1 holds stored format 2, and its format 2 stored format 3. */
const FORMATS = { campaign: 2, character: 1 }

/** As much as an import takes. */
export const LARGEST_EXPORT_MB = { character: 200, campaign: 1500 }

/** What one of Shirma's travelling files says of itself, first thing. */
export const envelope = (kind: 'campaign' | 'character'): { shirma: string; format: number } => ({
  shirma: kind,
  format: FORMATS[kind],
})

export function jsonIn(file: string, text: string): unknown {
  try {
    return fromJson(text)
  } catch {
    return refuse(messages.damaged(file))
  }
}

/** Refuses anything but this kind of file, in a format that this version knows. */
export function openEnvelope(
  file: string,
  text: string,
  kind: 'campaign' | 'character',
): Record<string, unknown> & { format: number } {
  if (!text.includes('"shirma"')) refuse(messages.notOurs(file))
  const contents = jsonIn(file, text)
  const { shirma, format } = (contents ?? {}) as Record<string, unknown>
  if (shirma !== kind) refuse(messages.notOurs(file))
  if (typeof format === 'number' && format > FORMATS[kind]) refuse(diskMessages.newerFormat(file))
  return Number.isInteger(format) && Number(format) > 0
    ? { ...(contents as object), format: Number(format) }
    : refuse(messages.damaged(file))
}

export function requirePart<Data>(file: string, part: Localised, schema: z.ZodType<Data>, contents: unknown): Data {
  const parsed = schema.safeParse(contents)
  return parsed.success ? parsed.data : refuse(messages.badPart(file, part))
}

const staysInside = (name: string): boolean => !/^[/\\]|^[a-z]:[/\\]|(?:^|[/\\])\.\.(?:[/\\]|$)|\0/i.test(name)

/** An import writes nothing under these names, but the workshop may later, so none of them may lead out of a folder. */
export const givenRulesSchema = ruleCopySchema.refine(({ ruleset, files }) =>
  [ruleset, ...files.flatMap(({ name, addOn }) => [name, addOn ?? ''])].every(staysInside),
)

function* withinLimit(pieces: Iterable<string | Uint8Array>, most: number): Generator<string | Uint8Array> {
  let size = 0
  for (const piece of pieces) {
    size += Buffer.byteLength(piece)
    if (size > most * 2 ** 20) refuse(messages.tooLarge(most))
    yield piece
  }
}

/** Writes all of it or nothing, and never a file that is too large to be imported. */
export function writeOut(
  path: string,
  kind: keyof typeof LARGEST_EXPORT_MB,
  pieces: Iterable<string | Uint8Array>,
): void {
  try {
    writeDurably(path, withinLimit(pieces, LARGEST_EXPORT_MB[kind]))
  } catch (error) {
    if (codeOf(error) === null) throw error
    refuse(diskMessages.cannotWrite(causeOf(error)))
  }
}

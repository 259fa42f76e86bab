import { z } from 'zod'
import { from1To2 } from './1-to-2'
import { from2To3 } from './2-to-3'
import type { Migration } from './migration'

/** In order: the first takes format 1 to format 2. */
const MIGRATIONS = [from1To2, from2To3]

/** Something of an earlier format in today's. Undefined, which no schema takes, if it is not what it says it is. */
export const migrated = (kind: keyof Migration, format: number, stored: unknown): unknown =>
  MIGRATIONS.slice(format - 1).reduce((value, migration) => migration[kind].safeParse(value).data, stored)

const file = z.looseObject({
  format: z.int().min(1),
  campaign: z.unknown().optional(),
  tail: z.array(z.unknown()).optional(),
  entries: z.array(z.unknown()).optional(),
})

/** A campaign's document or a part of its log, with all that it holds in today's format. */
export function migratedFile(stored: unknown): unknown {
  const { data } = file.safeParse(stored)
  if (!data || data.format > MIGRATIONS.length) return stored
  const { format, campaign, tail, entries } = data
  const all = (list: unknown[] | undefined): unknown[] | undefined =>
    list?.map((entry) => migrated('entry', format, entry))
  return { ...data, campaign: migrated('campaign', format, campaign), tail: all(tail), entries: all(entries) }
}

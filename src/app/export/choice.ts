import { z } from 'zod'
import { FORMAT_IDS } from '../../export/formats'
import { LANGUAGES } from '../../messages/text'

export const exportChoice = z.strictObject({
  format: z.enum(FORMAT_IDS),
  range: z.union([
    z.strictObject({ kind: z.enum(['round', 'encounter', 'all', 'new', 'sheet']) }),
    z.strictObject({ kind: z.literal('session'), number: z.int().nullable() }),
    z.strictObject({ kind: z.literal('entries'), from: z.int(), to: z.int() }),
    z.strictObject({ kind: z.literal('copy'), number: z.int() }),
  ]),
  reader: z.union([z.enum(['players', 'gm']), z.strictObject({ character: z.string() })]),
  language: z.enum(LANGUAGES),
  brief: z.boolean(),
  digest: z.boolean().default(false),
  closing: z.boolean(),
})

export type ExportChoice = z.infer<typeof exportChoice>

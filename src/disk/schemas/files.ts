import { z } from 'zod'
import { formatSchema } from '../json'
import { migratedFile } from '../migrations/migrate'
import { amendmentsSchema, campaignSchema, digestSchema, entrySchema } from './campaign'
import { characterSchema } from './world'
import { id, int, textSchema } from './world'

const file = z.object({ format: formatSchema })

/** It goes into files' names. */
const sittingId = z.string().regex(/^[0-9a-z]{1,16}$/)

/** As much of a campaign's document as a list of campaigns needs. */
export const summarySchema = file.extend({
  game: textSchema,
  savedAt: z.iso.datetime(),
  campaign: z.object({ name: z.string() }),
})

export const documentSchema = z.preprocess(
  migratedFile,
  summarySchema
    .extend({
      campaign: campaignSchema,
      /** The last entry of the newest closed part of the log. Older saves list every part. */
      parts: z.array(int),
      tail: z.array(entrySchema),
      /** The digests of the files that hold its older amendments and the bulk of its bestiary. */
      stateParts: z.array(digestSchema).optional(),
      /** Those that led to this save, oldest first. */
      sittings: z
        .array(z.tuple([sittingId, int, int]))
        .min(1)
        .optional(),
      /** The sittings of other histories that the GM has chosen this one over, each up to a number of saves. */
      settled: z.map(sittingId, int).optional(),
    })
    .refine((document) => (document.parts.at(-1) ?? 0) + document.tail.length === document.campaign.logLength),
)

/** `follows` names the part before it. */
export const partSchema = z.preprocess(
  migratedFile,
  file.extend({ follows: z.string().optional(), entries: z.array(entrySchema) }),
)

export const statePartSchema = file.extend({
  amendments: amendmentsSchema,
  bestiary: z.map(z.string(), characterSchema.nullable()).default(() => new Map()),
})

export const settingsSchema = file.extend({
  /** Null follows the system. */
  language: z.enum(['en', 'ru']).nullable(),
  theme: z.enum(['dark', 'light']),
  /** The campaign to open at the next start. */
  campaign: id.nullable(),
  zoom: z.number().min(0.5).max(3),
  window: z.object({ x: int, y: int, width: int, height: int, maximized: z.boolean() }).nullable(),
})

export type CampaignDocument = z.infer<typeof documentSchema>
export type Settings = z.infer<typeof settingsSchema>

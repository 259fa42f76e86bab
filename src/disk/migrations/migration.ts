import type { z } from 'zod'

/** Takes what one stored format holds to the next. Each checks only as much of the old shape as it relies on. */
export interface Migration {
  campaign: z.ZodType
  entry: z.ZodType
}

import { z } from 'zod'
import { LANGUAGES } from '../messages/text'

/** How a campaign is shown to its players. It is no part of the state, so undo leaves it alone. */
export const sharingSchema = z.object({
  format: z.enum(['bbcode', 'xenforo', 'dm', 'discord', 'markdown', 'text']),
  /** Null follows the interface. */
  language: z.enum(LANGUAGES).nullable(),
  brief: z.boolean(),
  /** Whether the players are told foes' numbers, in their window as in exports. */
  foeNumbers: z.boolean(),
})

export type Sharing = z.infer<typeof sharingSchema>

export const newSharing = (): Sharing => ({ format: 'bbcode', language: null, brief: false, foeNumbers: false })

import { z } from 'zod'
import { LANGUAGES } from '../messages/text'

/** The export formats that a round can be posted in. */
export const POST_FORMATS = ['bbcode', 'xenforo', 'dm', 'discord', 'markdown', 'text'] as const

/** How a campaign is shown to its players. It is no part of the state, so undo leaves it alone. */
export const forumSchema = z.object({
  /** It is played on a forum, and not at a table. */
  byPost: z.boolean().default(false),
  /** Those on the players' side who have no player to post their rolls. */
  unplayed: z.array(z.string()).default([]),
  format: z.enum(POST_FORMATS),
  /** Null follows the interface. */
  language: z.enum(LANGUAGES).nullable(),
  brief: z.boolean(),
  /** One line an action. It goes before `brief`. */
  digest: z.boolean().default(true),
  /** Whether the players are told foes' numbers, in their window as in exports. */
  foeNumbers: z.boolean(),
})

export type ForumSettings = z.infer<typeof forumSchema>

export const newForumSettings = (): ForumSettings => ({
  byPost: false,
  unplayed: [],
  format: 'bbcode',
  language: null,
  brief: false,
  digest: true,
  foeNumbers: false,
})

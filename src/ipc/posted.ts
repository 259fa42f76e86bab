import { z } from 'zod'
import type { Post } from '../campaign/posted/paste'
import type { RollsChosen } from '../campaign/transitions'
import type { PostView } from '../views/gm/posted'
import type { AppView } from './contract'
import type { SchemasOf } from './payloads'

export type { OfferView, PostedLineView, PostView, QueuedRollView } from '../views/gm/posted'

/** Rolls that players made on a forum. */
export interface PostedRequests {
  readPost: [Pick<Post, 'who' | 'text'>, PostView]
  pastePost: [Post, AppView]
  answerWithRolls: [RollsChosen, AppView]
  dropRolls: [{ who: string; rolls: string[] }, AppView]
}

const post = z.strictObject({ who: z.string(), text: z.string() })
const rolls = z.array(z.string())

export const postedSchemas: SchemasOf<PostedRequests> = {
  readPost: post,
  pastePost: post.extend({ skip: z.array(z.int()), dropLeftovers: z.boolean() }),
  answerWithRolls: z.strictObject({ waiting: z.int(), question: z.string().nullable(), rolls }),
  dropRolls: z.strictObject({ who: z.string(), rolls }),
}

import { z } from 'zod'
import { postView } from '../../views/gm/posted'
import { request } from '../request'

const post = z.strictObject({ who: z.string(), text: z.string() })

/** Rolls that players made on a forum. */
export const postedRequests = {
  readPost: request(post, ({ open }, { who, text }) => postView(open.context, open.campaign, who, text)),
}

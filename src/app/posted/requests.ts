import { z } from 'zod'
import { postView } from '../../views/gm/posted'
import { needsView } from '../../views/gm/waiting'
import { request } from '../request'

const post = z.strictObject({ who: z.string(), text: z.string() })

/** Rolls that players made on a forum. */
export const postedRequests = {
  needs: request(z.strictObject({ waiting: z.int() }), ({ open }, { waiting }) =>
    needsView(open.context, open.campaign, waiting),
  ),
  readPost: request(post, ({ open }, { who, text }) => postView(open.context, open.campaign, who, text)),
}

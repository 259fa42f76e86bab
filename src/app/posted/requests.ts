import { z } from 'zod'
import { dropRolls, pastePost } from '../../campaign/posted/paste'
import { answerWithRolls, takeUpRolls } from '../../campaign/transitions'
import { postView } from '../../views/gm/posted'
import { changing, request } from '../request'

const post = z.strictObject({ who: z.string(), text: z.string() })
const rolls = z.array(z.string())

/** Rolls that players made on a forum. */
export const postedRequests = {
  readPost: request(post, ({ open, language }, { who, text }) => postView(open.campaign, who, text, language)),
  pastePost: changing(post.extend({ skip: z.array(z.int()), dropLeftovers: z.boolean() }), ({ open }, pasted) => {
    open.change((context, campaign) => pastePost(context, campaign, pasted))
    for (const { id } of open.campaign.waiting) {
      // An action that the rules now refuse keeps its question, where the roll is on offer and the reason is given.
      const step = takeUpRolls(open.context, open.campaign, id, pasted.who)
      if (step?.ok) open.change(() => step)
    }
  }),
  answerWithRolls: changing(
    z.strictObject({ waiting: z.int(), question: z.string().nullable(), rolls }),
    ({ open }, chosen) => open.change((context, campaign) => answerWithRolls(context, campaign, chosen)),
  ),
  dropRolls: changing(z.strictObject({ who: z.string(), rolls }), ({ open }, { who, rolls }) =>
    open.change((context, campaign) => dropRolls(context, campaign, who, rolls)),
  ),
}

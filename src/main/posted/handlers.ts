import { dropRolls, pastePost } from '../../campaign/posted/paste'
import { answerWithRolls, takeUpRolls } from '../../campaign/transitions'
import { postView } from '../../views/gm/posted'
import type { PostedRequests } from '../../ipc/posted'
import type { HandlersOf, Host } from '../host'

export const postedHandlers = ({ desk, thenView }: Host): HandlersOf<PostedRequests> => ({
  readPost: ({ who, text }) => desk.look(({ language }, campaign) => postView(campaign, who, text, language)),
  pastePost: thenView((post) => {
    desk.play((context, campaign) => pastePost(context, campaign, post))
    for (const { id } of desk.requireStore().campaign.waiting) {
      // An action that the rules now refuse keeps its question, where the roll is on offer and the reason is given.
      const step = desk.look((context, campaign) => takeUpRolls(context, campaign, id, post.who))
      if (step?.ok) desk.play(() => step)
    }
  }),
  answerWithRolls: thenView((chosen) => desk.play((context, campaign) => answerWithRolls(context, campaign, chosen))),
  dropRolls: thenView(({ who, rolls }) => desk.play((context, campaign) => dropRolls(context, campaign, who, rolls))),
})

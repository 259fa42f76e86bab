import { dropRolls, pastePost } from '../../campaign/posted/paste'
import { answerWithRolls, takeUpRolls } from '../../campaign/transitions'
import { postView } from '../../campaign/views/posted'
import type { PostedRequests } from '../../ipc/posted'
import type { HandlersOf, Host } from '../host'

export const postedHandlers = ({ desk, thenView }: Host): HandlersOf<PostedRequests> => ({
  readPost: ({ who, text }) => desk.look(({ language }, campaign) => postView(campaign, who, text, language)),
  pastePost: thenView((post) => {
    desk.play((table, campaign) => pastePost(table, campaign, post))
    for (const { id } of desk.requireStore().campaign.waiting) {
      // An action that the rules now refuse keeps its question, where the roll is on offer and the reason is given.
      const step = desk.look((table, campaign) => takeUpRolls(table, campaign, id, post.who))
      if (step?.ok) desk.play(() => step)
    }
  }),
  answerWithRolls: thenView((chosen) => desk.play((table, campaign) => answerWithRolls(table, campaign, chosen))),
  dropRolls: thenView(({ who, rolls }) => desk.play((table, campaign) => dropRolls(table, campaign, who, rolls))),
})

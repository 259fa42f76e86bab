import { z } from 'zod'
import { causeOf } from '../../disk/failure'
import { errorsAmong, formatProblem } from '../../dsl/problem'
import { clashesIn } from '../../dsl/rewrite/rule-text'
import { appMessages } from '../../messages/app'
import { refuse } from '../../messages/outcome'
import { changing, nothing, request } from '../request'
import { startScenario } from './scenario'
import { readPicked, startCampaign } from './start'

const ofCampaign = z.strictObject({ id: z.string() })
/** The game and the add-ons are folders. */
const rules = z.strictObject({ game: z.string(), addOns: z.array(z.string()).default([]) })

export const homeRequests = {
  /** With no name, a demo. */
  createCampaign: changing(
    rules.extend({ name: z.string().nullable(), byPost: z.boolean().default(false) }),
    (app, { game, name, addOns, byPost }) => {
      startCampaign(app, game, name, addOns)
      if (byPost) app.open.apply({ kind: 'setForum', forum: { ...app.open.campaign.forum, byPost } })
    },
  ),
  startScenario: changing(z.strictObject({ game: z.string() }), (app, { game }) => startScenario(app, game)),
  /** What comes of using some add-ons together. */
  tryAddOns: request(rules, ({ folders, language }, { game, addOns }) => {
    const read = readPicked(folders, game, addOns)
    return {
      problems: errorsAmong(read.problems).map((problem) => formatProblem(problem, language)),
      clashes: clashesIn(read).map((clash) => clash[language]),
    }
  }),
  openCampaign: changing(ofCampaign, (app, { id }) => app.openCampaign(id)),
  closeCampaign: changing(nothing, (app) => app.closeCampaign()),
  renameCampaign: changing(ofCampaign.extend({ name: z.string() }), (app, { id, name }) => {
    const open = app.campaignOf(id)
    open.apply({ kind: 'rename', name })
    app.announce(open.store.takeNotice())
    if (open !== app.openIfAny && open.store.unsaved) refuse(open.store.unsaved)
  }),
  copyCampaign: changing(ofCampaign, (app, { id }) => {
    const { store } = app.campaignOf(id)
    store.copy(appMessages.copyOf([...store.campaign.name].slice(0, 190).join(''))[app.language])
    store.mend()
    app.announce(store.takeNotice())
  }),
  trashCampaign: changing(ofCampaign, async (app, { id }) => {
    const folder = app.folderOf(id)
    app.closeCampaign()
    await app.trash(folder).catch((error: unknown) => refuse(appMessages.cannotTrash(causeOf(error), folder)))
  }),
}

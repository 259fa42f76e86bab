import { listCampaigns } from '../../disk/campaign-list'
import { addOnsIn, isSameText } from '../../dsl/rewrite/rule-text'
import type { Ruleset } from '../../dsl/ruleset'
import { attempt } from '../../messages/outcome'
import type { App } from '../app'
import { readPicked, startCampaign } from '../home/start'
import isEqual from 'fast-deep-equal/es6/index.js'

const castOf = ({ demo }: Ruleset): unknown => demo?.cast.map((setup) => ({ ...setup, at: null }))

/** Opens the campaign that Play last started for some rules, so long as their demo has the same cast. Or else starts one. */
export function playTrial(app: App, folder: string, title: string): void {
  const rules = readPicked(app.folders, folder, [])
  const { demo } = rules.ruleset!
  const name = demo?.label[app.language] ?? title
  const known = listCampaigns(app.folders.campaigns).flatMap((one) => ('trouble' in one ? [] : one))
  const namesakes = known.filter((one) => one.name.replace(/ \d+$/, '') === name || one.name === name)
  const earlier = namesakes.find(({ id }) => {
    const opened = attempt(() => app.campaignOf(id))
    const copy = opened.ok && opened.value.rules.copy
    const isOfThese = copy && copy.ruleset === rules.gameId && isEqual(addOnsIn(copy.files), addOnsIn(rules.files))
    return (
      isOfThese &&
      (isSameText(copy.files, rules.files) || isEqual(castOf(opened.value.store.ruleset), castOf(rules.ruleset!)))
    )
  })
  if (earlier) return app.openCampaign(earlier.id)
  let free = name
  for (let copy = 2; namesakes.some((one) => one.name === free); copy++) free = `${name} ${copy}`
  startCampaign(app, folder, free)
  if (demo) app.open.apply({ kind: 'demo' })
}

import type { Campaign, Context } from '../campaign/campaign'
import type { Action, Named } from '../dsl/ruleset'
import { shortName } from '../dsl/typed-names'
import { namesOf } from '../dsl/typed-names'
import { hasAction } from '../engine/features'
import { itemActions } from '../engine/item-actions'
import { Play } from '../engine/play'
import { allCharacters } from '../engine/roster'
import { lineMessages as messages } from '../messages/line'
import type { Localised } from '../messages/text'
import type { Nameable } from './typed-line'

/** What can be named on the command line in one campaign. */
export class LineNames {
  readonly people: Nameable<string>[]

  constructor(
    private readonly context: Context,
    private readonly campaign: Campaign,
  ) {
    const { world } = campaign.state
    this.people = allCharacters(world).map((who) => ({
      value: who,
      names: [world.characters.get(who)!.name],
      sort: messages.sorts.character[context.language],
    }))
  }

  of<Thing extends Pick<Named, 'id' | 'label'>>(
    things: Iterable<Thing>,
    sort: Localised,
    ending = '',
  ): Nameable<Thing>[] {
    const { language, ruleset } = this.context
    return [...things].map((thing) => {
      const names = [thing.label[language], ...namesOf(ruleset, thing)]
      return { value: thing, names: ending ? [thing.id + ending, ...names] : names, sort: sort[language] }
    })
  }

  /** Several templates, items or things may bring an action of one name. Then it means the one that `actor` has. */
  actionsFor(actor: string | null): Nameable<Action>[] {
    const { ruleset } = this.context
    const play = new Play(ruleset, this.campaign.state.world)
    const all = [...ruleset.actions.values()]
    const theirs = all.filter((action) => hasAction(play, action, actor))
    const isShadowed = (action: Action): boolean =>
      !theirs.includes(action) &&
      (theirs.some((one) => shortName(one.id) === shortName(action.id)) ||
        all.find((one) => shortName(one.id) === shortName(action.id)) !== action)
    const { language } = this.context
    const sort = messages.sorts.action[language]
    const ofItems = itemActions(play, actor).map((value) => ({
      value,
      names: [value.label[language], ...value.names],
      sort,
    }))
    const declared = this.of(
      all.filter((action) => !isShadowed(action)),
      messages.sorts.action,
    ).map((one) => ({
      ...one,
      asVerb: true,
      names: one.value.feature ? [...one.names, shortName(one.value.id)] : one.names,
    }))
    return [...ofItems, ...declared]
  }

  get templates(): Nameable<{ id: string }>[] {
    const own = [...this.campaign.state.bestiary].map(([id, { name }]) => ({
      id,
      label: { en: name, ru: name },
    }))
    return this.of([...this.context.ruleset.templates.values(), ...own], messages.sorts.template)
  }
}

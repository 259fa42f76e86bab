import type { Action, Ruleset } from '../dsl/ruleset'
import { NameSearch, namesOf } from '../dsl/typed-names'
import { SCENE } from '../dsl/types'
import type { Item } from '../dsl/value'
import { copiesBorne } from './features'
import { handleOf, nameOfItem } from './items'
import type { Play } from './play'
import { byAge } from './world'

/** An action as it is taken with one item. */
const withItem = (action: Action, key: string): Action => ({ ...action, id: `${action.id}/${key}`, item: key })

/** The id that the rules know an action by. */
export const declaredId = (id: string): string => id.replace(/\/.*/s, '')

export function actionWithId({ actions }: Pick<Ruleset, 'actions'>, id: string): Action | undefined {
  const action = actions.get(declaredId(id))
  return action && action.id !== id ? withItem(action, id.slice(action.id.length + 1)) : action
}

/** The keys of the items, the actor's or the scene's, that offer a `per item` action. */
export function keysOffering(play: Play, { feature, perItem }: Action, actor: string | null): string[] {
  const keys = [...copiesBorne(play, actor, feature!), ...copiesBorne(play, SCENE, feature!)]
  return perItem!.offered ? keys.filter((key) => play.call(perItem!.offered!, [actor, key])) : keys
}

export interface ItemAction extends Action {
  item: string
  held: Item
  /** All that may be typed for it. */
  names: string[]
}

/** One for each of somebody's items that is an action of its own, under the item's name, in the order that they have them. */
export function itemActions(play: Play, actor: string | null): ItemAction[] {
  if (actor === null) return []
  const { ruleset, draft } = play
  const all = [...ruleset.actions.values()].flatMap((action) =>
    (action.perItem ? keysOffering(play, action, actor) : []).map((key): ItemAction => {
      const held = handleOf(play, draft.items(actor).has(key) ? actor : SCENE, key).item
      const [label, defined] = [nameOfItem(ruleset, held), ruleset.items.get(held.definition ?? '')]
      const names = [...Object.values(label), ...(defined ? namesOf(ruleset, defined) : [])]
      return { ...withItem(action, key), item: key, held, names, label, about: defined?.about ?? null }
    }),
  )
  // Undo puts an item back at the end of its map, so the order is that of the keys: the made-up ones, then the rules' own.
  const places = [...ruleset.items.keys()]
  const placeOf = ({ held }: ItemAction): number => places.indexOf(held.definition ?? '')
  return all.sort((a, b) => placeOf(a) - placeOf(b) || byAge.compare(a.item, b.item))
}

export const itemActionNamed = (play: Play, word: string, actor: string | null): ItemAction | undefined =>
  new NameSearch(
    itemActions(play, actor),
    ({ names }) => names,
    ({ id }) => id,
  ).find(word)[0]

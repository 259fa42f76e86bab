import type { ActionScene } from '../analysis/scene'
import type { Field, Guarded, Ruleset } from '../dsl/ruleset'
import { bondId } from '../dsl/scene'
import { SCENE } from '../dsl/types'
import { listStored, type Stored } from '../dsl/value'
import { storedField } from '../engine/characters'
import { cardsLeft } from '../engine/decks'
import { handleOf, itemsOf, storedItemValue } from '../engine/items'
import { Play } from '../engine/play'
import { allCharacters, isFriendly } from '../engine/roster'
import { statValue } from '../engine/stats'
import { ownSkillOf, type World } from '../engine/world'
import type { Reader } from '../knowledge/listener'

const valueJson = ({ type }: Field, value: Stored): Stored | string[] =>
  type.kind === 'list' ? listStored(value) : value

function valuesJson(play: Play, holder: string, key: string, withHidden = true): object {
  const handle = handleOf(play, holder, key)
  const fields = [...play.ruleset.kinds.get(handle.item.kind)!.fields.values()].filter(
    ({ hidden }) => withHidden || !hidden,
  )
  return Object.fromEntries(
    fields.map((field) => [field.id, valueJson(field, storedItemValue(play, handle, field.id))]),
  )
}

/** The players are told no secret value but a private one of their own, and of a foe only what a card shows. */
export function sheetJson(play: Play, who: string, reader: Reader): object {
  const { stats, bonds, fields, marks: declared } = play.ruleset
  const { name, template, side, values, marks, items, held, notes } = play.draft.character(who)
  const forGm = reader === 'gm'
  const isTold = (one: Guarded): boolean =>
    forGm || !one.secret || (one.private && typeof reader === 'object' && reader.character === who)
  const numbers = [
    ...[...stats.values()].filter((stat) => !stat.hidden && isTold(stat)).map(({ id }) => id),
    ...[...values.keys()].filter(ownSkillOf),
  ]
  const toward = (stat: string): object =>
    Object.fromEntries(
      allCharacters(play.world).flatMap((other) =>
        other === who ? [] : [[other, statValue(play, who, bondId(stat, other))]],
      ),
    )
  const marked = (role: string): string[] =>
    [...marks.values()].map(({ id }) => id).filter((id) => declared.get(id)?.role === role)
  if (!forGm && !isFriendly(play.ruleset, play.world, who))
    return {
      name,
      template: null,
      side,
      stats: {},
      fields: {},
      bonds: {},
      conditions: marked('condition'),
      traits: [],
      items: [],
      inventory: [],
      actionsLeft: null,
    }
  return {
    name,
    template,
    side,
    stats: Object.fromEntries(numbers.map((id) => [id, statValue(play, who, id)])),
    fields: Object.fromEntries(
      [...fields.values()]
        .filter(isTold)
        .map((field) => [field.id, valueJson(field, storedField(play, who, field.id))]),
    ),
    bonds: Object.fromEntries(
      [...bonds.values()].filter((bond) => !bond.hidden && isTold(bond)).map(({ id }) => [id, toward(id)]),
    ),
    conditions: marked('condition'),
    traits: marked('trait'),
    items: [...items.values()].map(({ definition }) => definition),
    inventory: [...items].map(([key, { definition, name: title }]) => ({
      id: definition,
      ...(title !== null && { name: title }),
      held: [...held.values()].includes(key),
      values: valuesJson(play, who, key),
    })),
    ...(forGm && notes && { notes }),
    actionsLeft: play.world.encounter?.combatants.get(who)?.actionsLeft ?? null,
  }
}

function thingsJson(play: Play, forGm: boolean): object[] {
  const kinds = [...play.ruleset.kinds.values()].filter(({ thing }) => thing && (forGm || !thing.secret))
  return kinds.flatMap(({ id: kind }) =>
    itemsOf(play, SCENE, kind).map(({ key, item }) => ({
      kind,
      id: item.definition,
      name: item.name,
      values: valuesJson(play, SCENE, key, forGm),
    })),
  )
}

/** The sheets of a scene's cast by their roles, and what else is there. `target` is the first of `targets`. */
export function castJson(ruleset: Ruleset, world: World, roles: ActionScene['roles'], reader: Reader = 'gm'): object {
  const play = new Play(ruleset, world)
  const sheets = (ids: string[]): object[] => ids.map((who) => sheetJson(play, who, reader))
  const targets = sheets(roles.target)
  const given = Object.values(roles).flat()
  const decks = reader === 'gm' ? [...ruleset.decks.values()] : []
  return {
    ...{ actor: sheets(roles.actor)[0] ?? null, target: targets[0] ?? null, targets, others: sheets(roles.other) },
    newcomers: sheets(allCharacters(world).filter((who) => !given.includes(who))),
    things: thingsJson(play, reader === 'gm'),
    decks: Object.fromEntries(decks.map((deck) => [deck.id, cardsLeft(play, deck).length])),
    order: world.encounter?.order ?? null,
  }
}

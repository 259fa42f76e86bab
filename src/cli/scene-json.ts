import type { ActionScene } from '../analysis/scene'
import type { Ruleset } from '../dsl/ruleset'
import { handleOf, storedItemValue } from '../engine/items'
import { Play } from '../engine/play'
import { isFriendly } from '../engine/roster'
import { statValue } from '../engine/stats'
import { ownSkillOf, type World } from '../engine/world'

/** The players are told no secret stat, and of a foe only what a card shows. */
export function sheetJson(play: Play, who: string, forGm: boolean): object {
  const { stats, marks: declared, kinds } = play.ruleset
  const { name, template, side, values, marks, items, held } = play.draft.character(who)
  const numbers = [
    ...[...stats.values()].filter(({ hidden, secret }) => !hidden && (forGm || !secret)).map(({ id }) => id),
    ...[...values.keys()].filter(ownSkillOf),
  ]
  const marked = (role: string): string[] =>
    [...marks.values()].map(({ id }) => id).filter((id) => declared.get(id)?.role === role)
  if (!forGm && !isFriendly(play.ruleset, play.world, who))
    return {
      name,
      template: null,
      side,
      stats: {},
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
    conditions: marked('condition'),
    traits: marked('trait'),
    items: [...items.values()].map(({ definition }) => definition),
    inventory: [...items].map(([key, { definition, kind }]) => ({
      id: definition,
      held: [...held.values()].includes(key),
      values: Object.fromEntries(
        [...kinds.get(kind)!.fields.keys()].map((id) => [id, storedItemValue(play, handleOf(play, who, key), id)]),
      ),
    })),
    actionsLeft: play.world.encounter?.combatants.get(who)?.actionsLeft ?? null,
  }
}

/** The sheets of a scene's cast, by their roles. `target` is the first of `targets`. */
export function castJson(
  ruleset: Ruleset,
  world: World,
  roles: ActionScene['roles'],
  forGm = true,
): { actor: object | null; target: object | null; targets: object[]; others: object[] } {
  const play = new Play(ruleset, world)
  const sheets = (ids: string[]): object[] => ids.map((who) => sheetJson(play, who, forGm))
  const targets = sheets(roles.target)
  return { actor: sheets(roles.actor)[0] ?? null, target: targets[0] ?? null, targets, others: sheets(roles.other) }
}

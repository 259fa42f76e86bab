import isEqual from 'fast-deep-equal/es6/index.js'
import type { Ruleset } from '../dsl/ruleset'
import { Draft } from '../engine/draft'
import { remarkForGm, type GameEvent } from '../engine/events'
import { factOf } from '../engine/facts'
import { freeName } from '../engine/newcomers'
import { allCharacters, isFriendly } from '../engine/roster'
import type { Character } from '../engine/world'
import { stemOf } from '../knowledge/names'
import { logMessages } from '../messages/log'
import type { PlayCommand } from './command'
import { written, type State } from './state'

const isUnmet = ({ hidden }: State, who: string): boolean => (hidden.get(who) ?? 'met') !== 'met'

/** A foe who is added outside an encounter is off stage, until they join one, join the party, or are `introduced`. */
export function staged(ruleset: Ruleset, before: State, after: State, introduced: string[]): State {
  const { world } = after
  const hidden = new Map(after.hidden)
  for (const who of allCharacters(world)) {
    const joinsParty = isFriendly(ruleset, world, who) && !after.secrets.has(factOf(who, 'side'))
    const isOn = joinsParty || world.encounter?.combatants.has(who) || introduced.includes(who)
    if (isOn && hidden.get(who) === 'offstage') hidden.delete(who)
    else if (!isOn && !hidden.has(who) && !before.world.characters.has(who)) hidden.set(who, 'offstage')
  }
  return { ...after, hidden: isEqual(hidden, before.hidden) ? before.hidden : hidden }
}

/** Somebody off stage whom the GM has named or written about is an NPC, unless the GM has said otherwise. */
export function withNpcs(before: State, after: State, command: PlayCommand): State {
  const isNamed = command.kind === 'add' && command.count === 1 && /(?:^|\s)(?:name|имя)=/i.test(command.words ?? '')
  const isCast =
    command.kind === 'add' &&
    (command.npc || isNamed || (command.count === 1 && before.npcs.get(command.template ?? '')))
  const edited = command.kind === 'edit' && ['name', 'notes'].includes(command.edit.kind) ? [command.who] : []
  const people = isCast ? allCharacters(after.world).filter((who) => !before.world.characters.has(who)) : edited
  return people
    .filter((who) => isUnmet(after, who) && !after.npcs.has(who) && !after.world.encounter?.combatants.has(who))
    .reduce((state, who) => written(state, 'npcs', who, true), after)
}

export const isNpc = (ruleset: Ruleset, { npcs, world }: State, who: string): boolean =>
  npcs.get(who) === true && !isFriendly(ruleset, world, who)

/** The names that `shown`, who share a stem, would have if those whom the players have not met were not there. */
function closedUp(state: State, stem: string, shown: Character[], cast: Character[]): Map<string, string> {
  const others = cast.filter((one) => !shown.includes(one))
  const unmet = others.filter(({ id, name }) => isUnmet(state, id) && stemOf(name) === stem)
  const taken = new Set(others.filter((one) => !unmet.includes(one)).map(({ name }) => name))
  const names = new Map<string, string>()
  const give = (who: string, name: string): void => void taken.add(names.set(who, name).get(who)!)
  for (const { id } of shown) give(id, freeName(taken, stem, shown.length > 1))
  const displaced = unmet.filter(({ name }) => taken.has(name))
  for (const { name } of unmet) taken.add(name)
  for (const { id } of displaced) give(id, freeName(taken, stem, true))
  return names
}

/**
 * Numbers those who come into view, and any others in `again`, so that no gap betrays one who has not. The GM and the
 * players keep one name for each, since a post says whom it attacks by that name.
 */
export function renumbered(
  { templates }: Ruleset,
  before: State,
  after: State,
  again: string[] = [],
): { state: State; remarks: GameEvent[] } {
  if (before.hidden.size + after.hidden.size === 0) return { state: after, remarks: [] }
  const cast = allCharacters(after.world).map((who) => after.world.characters.get(who)!)
  const isNew = (who: string): boolean => !before.world.characters.has(who)
  const shown = cast.filter(
    ({ id }) =>
      !after.hidden.has(id) &&
      (isNew(id) || isUnmet(before, id) || again.includes(id)) &&
      !after.secrets.has(factOf(id, 'name')),
  )
  const draft = new Draft(after.world)
  const remarks: GameEvent[] = []
  for (const stem of new Set(shown.map(({ name }) => stemOf(name)))) {
    const group = shown.filter(({ name }) => stemOf(name) === stem)
    const hasUnmet = cast.some(({ id, name }) => isUnmet(after, id) && stemOf(name) === stem)
    // A number that the GM gave is theirs, unless it could be counted against.
    const isTitle = group.every(
      ({ id, template }) => !isNew(id) && Object.values(templates.get(template ?? '')?.label ?? {}).includes(stem),
    )
    if (!hasUnmet && !isTitle) continue
    for (const [who, name] of closedUp(after, stem, group, cast)) {
      const was = draft.character(who).name
      if (was === name) continue
      draft.edit(who).name = name
      remarks.push(remarkForGm(logMessages.renumbered(was, name)))
    }
  }
  return { state: remarks.length > 0 ? { ...after, world: draft.world } : after, remarks }
}

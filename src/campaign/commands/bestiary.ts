import { LIMITS } from '../../dsl/limits'
import type { Ruleset } from '../../dsl/ruleset'
import { bondOf } from '../../dsl/scene'
import { requireName } from '../../engine/characters'
import { deckOf } from '../../engine/decks'
import type { Character } from '../../engine/world'
import { nameMessages } from '../../messages/names'
import { refuse } from '../../messages/outcome'
import { playMessages } from '../../messages/play'
import type { Campaign, Context, Transaction } from '../campaign'
import type { CommandOf } from '../command'
import { written } from '../state'

/** A sheet as it stands, less its conditions, its bonds and the cards that it has drawn, and with its pools full. */
export function asTemplate({ stats, marks, fields: declared }: Ruleset, character: Character): Character {
  const startsFull = (stat: string): boolean =>
    stats.get(stat)?.role === 'pool' && stats.get(stat)!.formula === stats.get(stat)!.max
  const values = new Map([...character.values].filter(([stat]) => !startsFull(stat) && !bondOf(stat)))
  const fields = new Map([...character.fields].filter(([id]) => !deckOf(declared.get(id)?.type)))
  const traits = new Map(
    [...character.marks]
      .filter(([, mark]) => marks.get(mark.id)?.role === 'trait')
      .map(([key, mark]) => [key, { ...mark, source: null }]),
  )
  return { ...character, values, fields, marks: traits }
}

/** It replaces an own template of the same name. */
export function keepTemplate(
  { ruleset }: Context,
  { state, serial }: Campaign,
  { who }: CommandOf<'keepTemplate'>,
): Transaction {
  const character = state.world.characters.get(who) ?? refuse(playMessages.noCharacter)
  const id = [...state.bestiary].find(([, { name }]) => name === character.name)?.[0] ?? `t${serial + 1}`
  return { state: written(state, 'bestiary', id, { ...asTemplate(ruleset, character), id }) }
}

/** Prepared encounters lose their members of that template. */
export function dropTemplate({ state }: Campaign, id: string): Transaction {
  const prepared = [...state.prepared].map(
    ([key, one]) => [key, { ...one, members: one.members.filter(({ template }) => template !== id) }] as const,
  )
  return { state: { ...written(state, 'bestiary', id, undefined), prepared: new Map(prepared) } }
}

export function prepare(
  { ruleset }: Context,
  { state, serial }: Campaign,
  { id, name, members }: CommandOf<'prepare'>,
): Transaction {
  const strange = members.find(({ template }) => !ruleset.templates.has(template) && !state.bestiary.has(template))
  if (strange) refuse(nameMessages.noSuch(nameMessages.template, strange.template))
  const kept = members.filter(({ count }) => count > 0)
  if (kept.reduce((sum, { count }) => sum + count, 0) > LIMITS.combatants)
    refuse(playMessages.tooManyCombatants(LIMITS.combatants))
  return { state: written(state, 'prepared', id ?? `p${serial + 1}`, { name: requireName(name), members: kept }) }
}

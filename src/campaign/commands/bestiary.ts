import { LIMITS } from '../../dsl/limits'
import type { Ruleset } from '../../dsl/ruleset'
import { blankSetup, bondOf } from '../../dsl/scene'
import { createCharacter, requireName } from '../../engine/characters'
import { deckOf } from '../../engine/decks'
import { Play } from '../../engine/play'
import { settledBy } from '../../engine/question'
import { allCharacters, isFriendly } from '../../engine/roster'
import { newWorld, type Character, type World } from '../../engine/world'
import { belongingMessages } from '../../messages/belongings'
import { nameMessages } from '../../messages/names'
import { refuse } from '../../messages/outcome'
import { playMessages } from '../../messages/play'
import type { Campaign, Context, Transaction } from '../campaign'
import { createFromOwn } from '../cast'
import type { CommandOf } from '../command'
import { editSheet } from '../edits'
import { written, type State } from '../state'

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
  const kept = written(state, 'bestiary', id, { ...asTemplate(ruleset, character), id })
  return { state: written(kept, 'npcs', id, state.npcs.get(who) || undefined) }
}

/** A world with nobody in it but an entry of the bestiary: one of the GM's own, or one that the game's template makes. */
export function worldOfTemplate({ ruleset, language }: Context, { bestiary, world }: State, id: string): World {
  const play = new Play(ruleset, { ...newWorld(), options: world.options })
  const own = bestiary.get(id)
  if (own) createFromOwn(play, id, own.name, own)
  else {
    const { label, about } = ruleset.templates.get(id) ?? refuse(nameMessages.noSuch(nameMessages.template, id))
    createCharacter(play, id, label[language], { ...blankSetup(), template: id })
    play.draft.edit(id).notes = about?.[language] ?? ''
  }
  return play.world
}

export function editTemplate(
  context: Context,
  { state, serial }: Campaign,
  { id, edit }: CommandOf<'editTemplate'>,
): Transaction {
  const { ruleset } = context
  if (edit && 'lasts' in edit && edit.lasts) refuse(belongingMessages.notOnTemplate)
  const play = new Play(ruleset, worldOfTemplate(context, state, id), settledBy(context.faces))
  if (edit) editSheet(play, id, edit)
  const own = state.bestiary.has(id) ? id : `t${serial + 1}`
  return { state: written(state, 'bestiary', own, { ...asTemplate(ruleset, play.draft.character(id)), id: own }) }
}

export function markNpc({ ruleset }: Context, { state }: Campaign, { who, on }: CommandOf<'npc'>): Transaction {
  if (!state.bestiary.has(who) && !allCharacters(state.world).includes(who)) refuse(playMessages.noCharacter)
  if (on && isFriendly(ruleset, state.world, who)) refuse(belongingMessages.partyIsNoNpc)
  return { state: written(state, 'npcs', who, on) }
}

/** Prepared encounters lose their members of that template. */
export function dropTemplate({ state }: Campaign, id: string): Transaction {
  const prepared = [...state.prepared].map(
    ([key, one]) => [key, { ...one, members: one.members.filter(({ template }) => template !== id) }] as const,
  )
  return { state: { ...written(state, 'bestiary', id, undefined), prepared: new Map(prepared) } }
}

const LAST_ARRIVAL = 100

export function prepare(
  { ruleset }: Context,
  { state, serial }: Campaign,
  { id, name, members }: CommandOf<'prepare'>,
): Transaction {
  // Somebody who has left the campaign may stay on the list.
  const known = new Set(state.prepared.get(id ?? '')?.members.map(({ template }) => template))
  if (members.some(({ round = 1 }) => round < 1 || round > LAST_ARRIVAL))
    refuse(belongingMessages.arrivalRound(LAST_ARRIVAL))
  const strange = members.find(
    ({ template }) =>
      ![ruleset.templates, state.bestiary, state.world.characters, known].some((all) => all.has(template)),
  )
  if (strange) refuse(nameMessages.noSuch(nameMessages.template, strange.template))
  const kept = members.filter(({ count }) => count > 0)
  if (kept.reduce((sum, { count }) => sum + count, 0) > LIMITS.combatants)
    refuse(playMessages.tooManyCombatants(LIMITS.combatants))
  return { state: written(state, 'prepared', id ?? `p${serial + 1}`, { name: requireName(name), members: kept }) }
}

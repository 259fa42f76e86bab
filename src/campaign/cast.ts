import { LIMITS } from '../dsl/limits'
import type { Ruleset } from '../dsl/ruleset'
import { blankSetup, bondId, bondOf } from '../dsl/scene'
import { createCharacter, createThings, requireName, startDurations } from '../engine/characters'
import { takeHeldCards } from '../engine/decks'
import { join, leave, startEncounter } from '../engine/encounter'
import { freeName, isBroughtIn } from '../engine/newcomers'
import { Play } from '../engine/play'
import { allCharacters, isFriendly } from '../engine/roster'
import { settle } from '../engine/stats'
import { lookUp, pick } from '../engine/stored'
import { readWho } from '../engine/who'
import type { Character, World } from '../engine/world'
import { belongingMessages } from '../messages/belongings'
import { campaignMessages as messages } from '../messages/campaign'
import { logMessages } from '../messages/log'
import { nameMessages } from '../messages/names'
import { refuse, valueOf } from '../messages/outcome'
import { playMessages } from '../messages/play'
import { verbatim, type Language } from '../messages/text'
import type { CommandOf } from './command'
import { withKept } from './rule-changes/refit'
import type { State } from './state'

/** What is needed to bring in new characters.  */
export interface Casting {
  serial: number
  language: Language
}

export const idFor = ({ serial }: Pick<Casting, 'serial'>, index: number): string => `c${serial}-${index + 1}`

/** One of the GM's own templates is a sheet as it stood, so it is copied whole. */
export function createFromOwn(play: Play, id: string, name: string, model: Character): void {
  play.draft.editCharacters().set(id, { ...model, id, name })
  // Filling its pools is no news.
  const filling = new Play(play.ruleset, play.world)
  settle(filling, id)
  play.draft.editCharacters().set(id, filling.draft.character(id))
}

/** Each reader takes out of the decks the cards that they know of, so a deck gives no hand away. */
export function dealHands(play: Play, newcomers: string[]): void {
  if (play.ruleset.decks.size > 0) play.change((each) => newcomers.forEach((who) => takeHeldCards(each, who)))
}

const sideOfNpcs = ({ sides }: Ruleset): string =>
  [...sides.values()].find(({ players }) => !players)?.id ?? refuse(belongingMessages.noOtherSide)

type Batch = Omit<CommandOf<'add'>, 'kind'>

/** Makes them without bringing them into an encounter. */
export function create(
  play: Play,
  { bestiary }: State,
  casting: Casting,
  { template: wanted, count, hidden, npc, words }: Batch,
): string[] {
  const { ruleset } = play
  if (count > LIMITS.combatants) refuse(playMessages.tooManyCombatants(LIMITS.combatants))
  const own = bestiary.get(wanted ?? '')
  const template =
    wanted === null || own ? null : pick(ruleset, ruleset.templates.values(), wanted, nameMessages.template)
  const people = allCharacters(play.world).map((id) => ({ id, label: verbatim(play.who(id).name) }))
  const find = (name: string): string =>
    lookUp(ruleset, people, name)?.id ?? refuse(nameMessages.noSuch(nameMessages.character, name))
  const setup = words ? valueOf(readWho(ruleset, words, find)) : blankSetup()
  if (own && words) refuse(messages.ownTemplateAsItIs)
  const title = own?.name ?? (setup.name ?? template?.label ?? messages.newCharacter)[casting.language]
  const first = [...play.world.characters.keys()].filter((id) => id.startsWith(`c${casting.serial}-`)).length
  const ids = Array.from({ length: count }, (_, index) => idFor(casting, first + index))
  const taken = new Set(allCharacters(play.world).map((who) => play.who(who).name))
  for (const id of ids) {
    const name = freeName(taken, title, count > 1)
    taken.add(name)
    if (own) createFromOwn(play, id, requireName(name), own)
    else createCharacter(play, id, name, { ...setup, template: template?.id ?? null })
    if (npc && isFriendly(ruleset, play.world, id)) play.draft.edit(id).side = sideOfNpcs(ruleset)
  }
  if (hidden) play.hide(ids)
  dealHands(play, ids)
  return ids
}

export function bringIn(play: Play, newcomers: string[]): void {
  if (play.world.encounter) join(play, ...newcomers)
  else play.record({ kind: 'arrival', newcomers: newcomers.map((who) => play.who(who)), fighting: false })
  for (const who of newcomers) startDurations(play, who)
}

/** During an encounter they join it. Whoever would be seen for being added is hidden, if they are added in secret. */
export function addCharacters(play: Play, state: State, casting: Casting, batch: Batch, inSecret: boolean): void {
  const newcomers = create(play, state, casting, batch)
  if (inSecret && !batch.npc && (play.world.encounter || isFriendly(play.ruleset, play.world, newcomers[0]!)))
    play.hide(newcomers)
  if (!batch.npc || !play.world.encounter) return bringIn(play, newcomers)
  play.record({ kind: 'arrival', newcomers: newcomers.map((who) => play.who(who)), fighting: false }, 'gm')
}

export function removeCharacter(play: Play, who: string): void {
  if (play.world.encounter?.combatants.has(who)) leave(play, who)
  play.record({ kind: 'say', phrase: logMessages.removed(play.who(who)) })
  play.draft.edit(who).gone = true
  const present = allCharacters(play.world).map((id) => play.draft.character(id))
  const isLost = (stat: string, bond = bondOf(stat)): boolean => !!bond && !present.some(({ id }) => id === bond.other)
  for (const { id, values, kept = [] } of present) {
    for (const stat of [...values.keys()]) if (isLost(stat)) play.draft.edit(id).values.delete(stat)
    const rest = kept.filter((thing) => !isLost(thing.id))
    if (rest.length < kept.length) play.draft.editCharacters().set(id, withKept(play.draft.character(id), rest))
  }
  const sources = new Set(present.flatMap(({ marks }) => [...marks.values()].map(({ source }) => source)))
  for (const { id, gone } of [...play.world.characters.values()])
    if (gone && !sources.has(id)) play.draft.editCharacters().delete(id)
}

/** Forgets those whom rules brought in and sent away, once nothing names them, or they would pile up for ever. */
export function withoutDeparted(world: World): World {
  const cast = [...world.characters.values()]
  const departed = cast.filter(({ id, gone }) => gone && isBroughtIn(id))
  if (departed.length === 0) return world
  const named = new Set([
    world.encounter?.turn,
    ...cast.flatMap(({ gone, marks, values }) =>
      gone
        ? []
        : [...[...marks.values()].map(({ source }) => source), ...[...values.keys()].map((id) => bondOf(id)?.other)],
    ),
  ])
  const characters = new Map(world.characters)
  for (const { id } of departed) if (!named.has(id)) characters.delete(id)
  return characters.size < cast.length ? { ...world, characters } : world
}

export function setUpDemo(play: Play, casting: Casting): void {
  const demo = play.ruleset.demo ?? refuse(messages.noDemo)
  const ids = new Map(demo.cast.map(({ id }, index) => [id, idFor(casting, index)]))
  for (const setup of demo.cast) {
    const marks = setup.marks.map((mark) => ({ ...mark, source: ids.get(mark.source) ?? null }))
    const inCampaign = (stat: string, bond = bondOf(stat)): string =>
      bond ? bondId(bond.stat, ids.get(bond.other)!) : stat
    const values = new Map([...setup.values].map(([stat, value]) => [inCampaign(stat), value]))
    createCharacter(play, ids.get(setup.id)!, setup.name![casting.language], { ...setup, marks, values })
  }
  play.change((each) => createThings(each, demo.things))
  dealHands(play, [...ids.values()])
  if (demo.about) play.record({ kind: 'note', text: demo.about })
  startEncounter(play, [...ids.values()])
  for (const who of ids.values()) startDurations(play, who)
}

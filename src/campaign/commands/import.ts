import type { Ruleset } from '../../dsl/ruleset'
import { requireName } from '../../engine/characters'
import { join } from '../../engine/encounter'
import { remarkForGm } from '../../engine/events'
import { changedOnSheet, valueOfFact } from '../../engine/facts'
import { freeName } from '../../engine/newcomers'
import { settledBy } from '../../engine/question'
import { allCharacters, isFriendly } from '../../engine/roster'
import type { Character } from '../../engine/world'
import { everyBelief, originOf, ownKnowerOf, privateKnowers, secretsOf } from '../../knowledge/beliefs'
import { OPENLY, WitnessedPlay } from '../../knowledge/run/witnessed-play'
import type { Localised } from '../../messages/text'
import { transferMessages as messages } from '../../messages/transfer'
import type { Campaign, Context, Transaction } from '../campaign'
import { dealHands, idFor } from '../cast'
import type { CommandOf, Destination, Newcomer } from '../command'
import { stateAfter } from '../run'
import type { State } from '../state'
import { asTemplate } from './bestiary'

/** The id that the next command gives to the character at this place among its newcomers. */
export const nextId = ({ serial }: Campaign, index: number): string => idFor({ serial: serial + 1 }, index)

/** Gives out names, none of which is taken where the newcomers go. */
export function namer({ world, bestiary }: State, to: Destination): (wanted: string, numbered?: boolean) => string {
  const present =
    to === 'templates' ? [...bestiary.values()] : allCharacters(world).map((who) => world.characters.get(who)!)
  const taken = new Set(present.map(({ name }) => name))
  return (wanted, numbered = false) => {
    const name = requireName(freeName(taken, requireName(wanted), numbered))
    taken.add(name)
    return name
  }
}

function importTemplates(
  { ruleset }: Context,
  { state, serial }: Campaign,
  sheets: Character[],
  remarks: Localised[],
): Transaction {
  const templates = sheets.map((sheet, index) => {
    const id = `t${serial + 1}-${index + 1}`
    return [id, { ...asTemplate(ruleset, sheet), id }] as const
  })
  return {
    state: { ...state, bestiary: new Map([...state.bestiary, ...templates]) },
    events: [messages.importedTemplates(sheets.map(({ name }) => name)), ...remarks].map(remarkForGm),
  }
}

/** What the players believed of the newcomers where they came from, they believe here. */
function secretsWith(ruleset: Ruleset, state: State, newcomers: Newcomer[], entry: number): State['secrets'] {
  const every = everyBelief(state, privateKnowers(ruleset, state.world))
  for (const { sheet, seen = sheet } of newcomers)
    for (const fact of changedOnSheet(seen, sheet)) {
      const value = valueOfFact({ ...state.world, characters: new Map([[sheet.id, seen]]) }, fact)
      for (const [key, beliefs] of every)
        if (!ownKnowerOf(ruleset, state.world, fact).includes(key))
          beliefs.set(fact, { value, causes: [{ origins: [originOf(entry, fact)] }] })
    }
  return secretsOf(state, every)
}

/** Brings in finished sheets as one entry and one step of undo. `remarks` are for the GM's log. */
export function importCharacters(
  context: Context,
  campaign: Campaign,
  { newcomers, to, remarks }: CommandOf<'import'>,
): Transaction {
  const sheets = newcomers.map(({ sheet }) => sheet)
  if (to === 'templates') return importTemplates(context, campaign, sheets, remarks)
  const { ruleset, faces } = context
  const entry = campaign.logLength + 1
  const arrived = {
    ...campaign.state.world,
    characters: new Map([...campaign.state.world.characters, ...sheets.map((sheet) => [sheet.id, sheet] as const)]),
  }
  const secrets = secretsWith(ruleset, { ...campaign.state, world: arrived }, newcomers, entry)
  // An import cannot wait in the tray, so whatever joining a fight asks is settled by the console.
  const play = new WitnessedPlay(ruleset, { ...campaign.state, secrets }, settledBy(faces), {
    ...OPENLY,
    entry,
    foeNumbers: campaign.forum.foeNumbers,
  })
  for (const sheet of sheets) play.draft.editCharacters().set(sheet.id, sheet)
  dealHands(
    play,
    sheets.map(({ id }) => id),
  )
  play.hide(newcomers.filter(({ hidden }) => hidden).map(({ sheet }) => sheet.id))
  const party = sheets.filter(({ id }) => isFriendly(ruleset, play.world, id))
  if (to === 'encounter' && arrived.encounter) join(play, ...sheets.map(({ id }) => id))
  else if (party.length > 0)
    play.record({ kind: 'arrival', newcomers: party.map(({ id }) => play.who(id)), fighting: false })
  const after = stateAfter(play, campaign.state)
  const heading = messages.imported(sheets.map(({ name }) => name))
  return { state: after.state, events: [...play.events(), ...[heading, ...remarks].map(remarkForGm), ...after.remarks] }
}

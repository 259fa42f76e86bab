import isEqual from 'fast-deep-equal/es6/index.js'
import type { Campaign, Context } from '../campaign/campaign'
import type { Command, Destination, Newcomer } from '../campaign/command'
import { namer, nextId } from '../campaign/commands/import'
import type { Move } from '../campaign/rule-changes/moves'
import { carryOver, type CarriedOver } from '../campaign/rule-changes/take-up'
import { bareSheet } from '../campaign/rule-changes/refit'
import { newState, type State } from '../campaign/state'
import type { Ruleset } from '../dsl/ruleset'
import { bondId, bondOf } from '../dsl/scene'
import type { Stored } from '../dsl/value'
import { deckOf } from '../engine/decks'
import { labelOfMark } from '../engine/marks'
import { labelOfStat } from '../engine/stats'
import { newWorld, type Character, type HeldMark, type Kept } from '../engine/world'
import { THE_TABLE } from '../knowledge/audience'
import { beliefsOf, believedWorld, isHidden } from '../knowledge/beliefs'
import { refuse } from '../messages/outcome'
import { playMessages } from '../messages/play'
import { fold } from '../messages/suggestion'
import { joinTexts, verbatim, type Localised } from '../messages/text'
import { transferMessages as messages } from '../messages/transfer'

/** Characters on their way from one campaign to another. */
export interface Travellers {
  /** They were the GM's own templates, not members of the cast. */
  templates: boolean
  /** The time that their conditions' ends are counted from. */
  clock: number
  /** The house rules of their campaign, for starting another like it. */
  options: Map<string, Stored>
  characters: Newcomer[]
}

/** `ids` are those of characters, or else of the GM's own templates. */
export function pack(ruleset: Ruleset, state: State, ids: string[]): Travellers {
  const { world, bestiary } = state
  const believed = believedWorld(ruleset, world, beliefsOf(state, THE_TABLE))
  const templates = ids.every((id) => bestiary.has(id))
  const characters = ids.map((id): Newcomer => {
    const sheet = (templates ? bestiary : world.characters).get(id)
    if (!sheet || sheet.gone) refuse(playMessages.noCharacter)
    const seen = believed.characters.get(id) ?? sheet
    return { sheet, hidden: isHidden(state, id), ...(seen !== sheet && { seen }) }
  })
  return { templates, clock: world.clock, options: world.options, characters }
}

/** Travellers with the rules that they were made under. */
export interface Party {
  travellers: Travellers
  ruleset: Ruleset
}

/** Ids mean nothing outside their campaign, and its clock shows another time. `ids` has the new ones of all who travel. */
function rebased(sheet: Character, ids: ReadonlyMap<string, string>, id: string, later: number): Character {
  /** None for a value toward somebody who stays behind. */
  const keysFor = (key: string, bond = bondOf(key)): string[] =>
    !bond ? [key] : ids.has(bond.other) ? [bondId(bond.stat, ids.get(bond.other)!)] : []
  const here = <Held extends Omit<HeldMark, 'id'>>(mark: Held): Held => ({
    ...mark,
    source: ids.get(mark.source ?? '') ?? null,
    ending:
      mark.ending?.by === 'clock'
        ? { ...mark.ending, at: mark.ending.at + later }
        : mark.ending && { ...mark.ending, of: mark.ending.of && id },
  })
  return {
    ...sheet,
    id,
    values: new Map([...sheet.values].flatMap(([key, value]) => keysFor(key).map((to) => [to, value] as const))),
    marks: new Map([...sheet.marks].map(([key, mark]) => [key, here(mark)])),
    ...(sheet.kept && {
      kept: sheet.kept.flatMap((thing): Kept[] =>
        thing.kind === 'mark'
          ? [{ ...thing, mark: here(thing.mark) }]
          : keysFor(thing.id).map((to) => ({ ...thing, id: to })),
      ),
    }),
  }
}

/** Nobody is there to confirm a guess, so a name moves only to one with the very same title. */
const namesake = ({ label, candidates }: Move): Move['candidates'][number] | undefined =>
  candidates.find((one) => fold(one.label.en) === fold(label.en) || fold(one.label.ru) === fold(label.ru))

function underOurRules(context: Context, { state }: Campaign, theirs: Ruleset, sheet: Character): CarriedOver {
  const { clock, options } = state.world
  // Each is carried over alone, with a stand-in for any companion who is the source of a condition.
  const sources = [...sheet.marks.values()].flatMap(({ source }) =>
    source === null || source === sheet.id ? [] : source,
  )
  const cast = [sheet, ...sources.map((id) => ({ ...bareSheet(id, sheet.side), gone: true }))]
  const world = { ...newWorld(), clock, options, characters: new Map(cast.map((one) => [one.id, one])) }
  const answers = new Map<string, string | null>()
  for (;;) {
    const alone = newState(state.rules, world)
    const carried = carryOver(theirs, alone, { ruleset: context.ruleset, answers }, context.faces)
    const open = carried.moves.filter(({ key }) => !answers.has(key))
    if (open.length === 0) return carried
    for (const move of open) answers.set(move.key, namesake(move)?.id ?? null)
  }
}

function remarksOn(
  ours: Ruleset,
  theirs: Ruleset,
  old: Character,
  carried: CarriedOver,
  to: Destination,
  ids: ReadonlyMap<string, string>,
): Localised[] {
  const [sheet] = [...carried.state.world.characters.values()] as [Character]
  const marks = (test: (mark: HeldMark) => boolean): Localised[] =>
    [...old.marks.values()].filter(test).map(({ id }) => labelOfMark(theirs, id))
  const valued = (label: Localised): Localised => {
    const thing = sheet.kept?.find((one) => one.kind === 'value' && isEqual(one.label, label))
    if (thing?.kind !== 'value' || typeof thing.value !== 'number') return label
    return joinTexts([label, verbatim(`${thing.value}${thing.instead === undefined ? '' : ` → ${thing.instead}`}`)])
  }
  const effects = (kind: string): Localised[] =>
    carried.effects
      .filter((effect) => effect.kind === kind && effect.owners.length > 0)
      .map(({ label }) => valued(label))
  const moved = carried.moves.flatMap((move) => (move.chosen === null ? [] : [namesake(move)!]))
  const started = [...ours.stats.values()].filter(
    ({ id, role, hidden }) =>
      role !== 'derived' && !hidden && !theirs.stats.has(id) && !moved.some((one) => one.id === id),
  )
  const inCast = to !== 'templates'
  const bondsLeft = [...old.values.keys()].flatMap((key) => {
    const bond = bondOf(key)
    return bond && !(inCast && ids.has(bond.other)) ? bond.stat : []
  })
  const hands = [...ours.fields.values()].filter(({ id, type }) => deckOf(type) && sheet.fields.get(id))
  const lists: [(list: Localised) => Localised, Localised[]][] = [
    [messages.setAside, effects('setAside')],
    [messages.returned, effects('returned')],
    [messages.limited, effects('limited')],
    [messages.moved, moved.map(({ label }) => label)],
    [messages.started, started.map(({ label }) => label)],
    [messages.conditionsLeft, marks(({ id }) => !inCast && theirs.marks.get(id)?.role !== 'trait')],
    [messages.sourceLeft, marks(({ source }) => inCast && source !== null && !ids.has(source))],
    [messages.bondsLeft, [...new Set(bondsLeft)].map((id) => labelOfStat(theirs, bondId(id, '')))],
    [messages.cardsLeft, inCast ? [] : hands.map(({ label }) => label)],
    [messages.retimed, effects('retimed')],
    [
      messages.timedByClock,
      [...sheet.marks]
        .filter(([key, { ending }]) => inCast && ending?.by === 'clock' && old.marks.get(key)?.ending?.by === 'moment')
        .map(([, { id }]) => labelOfMark(ours, id)),
    ],
  ]
  return lists.flatMap(([say, list]) => (list.length > 0 ? [say(joinTexts(list, ', '))] : []))
}

/** A traveller as they would be in this campaign, with all that is not as it was. */
export interface Arrival extends Newcomer {
  remarks: Localised[]
}

export function arrivalsOf(
  context: Context,
  campaign: Campaign,
  { travellers, ruleset }: Party,
  to: Destination,
): Arrival[] {
  const nameFor = namer(campaign.state, to)
  const later = campaign.state.world.clock - travellers.clock
  const ids = new Map(travellers.characters.map(({ sheet }, index) => [sheet.id, nextId(campaign, index)]))
  return travellers.characters.map(({ sheet: old, hidden, seen }, index) => {
    const id = nextId(campaign, index)
    const name = nameFor(old.name)
    const carry = (one: Character): CarriedOver =>
      underOurRules(context, campaign, ruleset, {
        ...rebased(one, ids, id, later),
        name: one.name === old.name ? name : one.name,
      })
    const sheetIn = ({ state }: CarriedOver): Character => state.world.characters.get(id)!
    const carried = carry(old)
    const renamed = name === old.name ? [] : [messages.renamed(old.name, name)]
    return {
      sheet: sheetIn(carried),
      hidden,
      seen: seen && sheetIn(carry(seen)),
      remarks: [...renamed, ...remarksOn(context.ruleset, ruleset, old, carried, to, ids)],
    }
  })
}

export function importOfParty(context: Context, campaign: Campaign, party: Party, to: Destination): Command {
  const arrivals = arrivalsOf(context, campaign, party, to)
  const remarks = arrivals.flatMap(({ sheet, remarks }) =>
    remarks.map((remark) => playMessages.about(verbatim(sheet.name), remark)),
  )
  return {
    kind: 'import',
    newcomers: arrivals.map(({ sheet, hidden, seen }) => ({ sheet, hidden, ...(seen && { seen }) })),
    to,
    remarks,
  }
}

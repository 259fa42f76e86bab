import type { Ruleset } from '../../dsl/ruleset'
import { bondOf } from '../../dsl/scene'
import { plainItem, type Item } from '../../dsl/value'
import { differencesOnScene, differencesSince } from '../../engine/differences'
import { remark } from '../../engine/events'
import { nameOfItem, storedItemValue } from '../../engine/items'
import { labelOfMark } from '../../engine/marks'
import { Play } from '../../engine/play'
import { allCharacters } from '../../engine/roster'
import { settle } from '../../engine/stats'
import type { World } from '../../engine/world'
import { beliefsOf, believedWorld } from '../../knowledge/beliefs'
import { lineOf } from '../../knowledge/lines'
import { gmVoice } from '../../knowledge/roll-lines'
import { OPENLY, WitnessedPlay } from '../../knowledge/run/witnessed-play'
import { campaignMessages as messages } from '../../messages/campaign'
import { logMessages } from '../../messages/log'
import { refuse } from '../../messages/outcome'
import { rulebookMessages } from '../../messages/rulebook'
import { inEachLanguage, joinTexts, verbatim, type Localised } from '../../messages/text'
import type { Campaign, Context, Transaction } from '../campaign'
import { requireWords } from '../carry-out'
import { changesBetween, valueAt, withChanges, type Change } from '../changes'
import type { CommandOf } from '../command'
import { standingEntry } from '../history'
import { fitsRules } from '../rule-changes/refit'
import { sceneFitsRules } from '../rule-changes/refit-scene'
import { fitsOption } from '../rule-changes/stored-values'
import { amend, type State } from '../state'
import { asRetold, stepsSince } from '../timeline'

/** What a number was before a change. An item's counter that had never been touched was at its start. */
function numberBefore(play: Play, world: World, { path, before }: Change): number | undefined {
  if (typeof before === 'number') return before
  const [key, , field] = path.slice(-3)
  if (path[0] !== 'things' && path[2] !== 'items') return undefined
  const item = valueAt(world, path.slice(0, -2)) as Item
  if (!play.ruleset.kinds.get(item.kind)?.fields.has(field!)) return undefined
  const untouched = { ...item, values: new Map([...item.values].filter(([id]) => id !== field)) }
  return storedItemValue(play, { owner: null, key: key!, item: untouched }, field!) as number
}

/** A single thing and a deck are stored only as far as they have changed. To be moved back, they are written out. */
function inFull({ kinds, decks }: Ruleset, world: World): World {
  const things = new Map(world.things)
  for (const { id, thing } of kinds.values()) if (thing?.single && !things.has(id)) things.set(id, plainItem(id))
  for (const { id, cards } of decks.values()) {
    const all = [...cards].map(([card, { copies }]) => [card, copies] as const)
    things.set(id, { ...plainItem(id), values: new Map([...all, ...(things.get(id)?.values ?? [])]) })
  }
  return { ...world, things }
}

function asStored({ kinds, decks }: Ruleset, world: World): World {
  const things = [...world.things].flatMap(([key, item]): [string, Item][] => {
    const cards = decks.get(key)?.cards
    if (!cards)
      return kinds.get(key)?.thing?.single && item.values.size === 0 && item.name === null ? [] : [[key, item]]
    const drawn = [...item.values].filter(([card, left]) => (left as number) < (cards.get(card)?.copies ?? 0))
    const values = new Map(drawn.map(([card, left]) => [card, Math.max(0, left as number)]))
    return values.size > 0 ? [[key, { ...item, values }]] : []
  })
  return { ...world, things: new Map(things) }
}

/** A number is moved back by as much as it moved. Anything else is put back only if it is still as the entry left it. */
function reversal(play: Play, world: World, change: Change): Change | 'done' | 'overtaken' {
  const { path, before, after } = change
  if (valueAt(world, path.slice(0, -1)) === undefined) return 'done'
  const now = valueAt(world, path)
  const counted = path.at(-2) === 'values' && typeof now === 'number' && typeof after === 'number'
  const start = counted ? numberBefore(play, world, change) : undefined
  if (counted && start !== undefined) return { path, after: now - (after - start) }
  if (changesBetween(now, before).length === 0) return 'done'
  return changesBetween(now, after).length === 0 ? { path, after: before } : 'overtaken'
}

/** The entry may be from before a change of rules, and what it would put back may have no place under these. */
function hasPlace({ ruleset }: Play, world: World, { path: [page, id] }: Change): boolean {
  if (page === 'things')
    return ruleset.decks.has(id!) || sceneFitsRules(ruleset, new Map([...world.things].filter(([key]) => key === id)))
  if (page === 'characters') return fitsRules(ruleset, world.characters.get(id!)!)
  return !world.options.has(id!) || fitsOption(ruleset, id!, world.options.get(id!)!)
}

function describe({ ruleset, world }: Play, { path: [page, id, part, key], before }: Change): Localised {
  if (page === 'things')
    return (
      ruleset.decks.get(id!)?.label ??
      nameOfItem(ruleset, world.things.get(id!) ?? (part ? plainItem(id!) : (before as Item)))
    )
  if (page === 'options') return ruleset.options.get(id!)?.label ?? verbatim(id!)
  const name = verbatim(world.characters.get(id!)?.name ?? '')
  return part === 'marks' ? joinTexts([name, labelOfMark(ruleset, key!.split('#')[0]!)], ': ') : name
}

const changesToSheets = (ruleset: Ruleset, before: World, after: World): Change[] =>
  changesBetween(inFull(ruleset, before), inFull(ruleset, after)).filter(({ path }) =>
    ['characters', 'things', 'options'].includes(path[0]!),
  )

/** Takes back some changes, and gives what has been changed again since. */
function reverse(play: Play, changes: Change[]): Localised[] {
  const overtaken = new Map<string, Localised>()
  let world = inFull(play.ruleset, play.draft.checkpoint())
  for (const change of changes) {
    const step = reversal(play, world, change)
    if (step === 'done') continue
    const reversed = step === 'overtaken' ? null : withChanges(world, [step], 'after')
    if (reversed && hasPlace(play, reversed, change)) world = reversed
    else overtaken.set(JSON.stringify(describe(play, change)), describe(play, change))
  }
  const settling = new Play(play.ruleset, asStored(play.ruleset, world))
  for (const who of allCharacters(world)) {
    // A condition or a bond that is put back may name somebody who has left since.
    for (const [key, held] of world.characters.get(who)!.marks)
      if (held.source !== null && !world.characters.has(held.source))
        settling.draft.edit(who).marks.set(key, { ...held, source: null })
    for (const id of world.characters.get(who)!.values.keys())
      if (!world.characters.has(bondOf(id)?.other ?? who)) settling.draft.edit(who).values.delete(id)
    settle(settling, who)
  }
  play.draft.adopt(settling.world)
  return [...overtaken.values()]
}

/**
 * Takes back what one entry did to characters, things and house rules. The turn, the clock and everything since then stay. What
 * the players believe moves back by what they saw of it.
 */
export function strike(context: Context, campaign: Campaign, id: number): Transaction {
  const { ruleset, rulesetOf } = context
  const { state } = campaign
  const { entry, before, after } = asRetold(context, state, stepsSince(context, campaign, id)[0]!)
  if (before.rules !== after.rules) refuse(rulebookMessages.cannotStrike)
  const own = changesToSheets(rulesetOf(before.rules), before.world, after.world)
  if (own.some(({ path }) => path[0] === 'characters' && (path.length === 2 || path[2] === 'gone')))
    refuse(messages.cannotStrike)

  const play = new WitnessedPlay(ruleset, state, () => undefined, {
    ...OPENLY,
    entry: campaign.logLength + 1,
  })
  let overtaken: Localised[] = []
  play.changeFor((each, players) => {
    const seen = (end: State): World => believedWorld(rulesetOf(end.rules), end.world, beliefsOf(end, players!))
    if (players) reverse(each, changesToSheets(rulesetOf(before.rules), seen(before), seen(after)))
    else overtaken = reverse(each, own)
  })
  const opening = entry.events.find(({ kind, aside }) => kind !== 'override' && !aside) ?? refuse(messages.noEntry)
  const quoted = inEachLanguage((language) => lineOf(opening, gmVoice(ruleset, language))!.text.slice(0, 200))
  const events = [
    remark(logMessages.struckOut(quoted)),
    ...differencesSince(play, state.world.characters),
    ...differencesOnScene(play, state.world.things),
    ...(overtaken.length > 0 ? [remark(logMessages.notReversed(joinTexts(overtaken, '; ')))] : []),
  ]
  return {
    state: amend({ ...state, secrets: play.secrets(), world: play.world }, id, { struck: true }),
    events: events.map((event) => ({ ...event, audience: 'gm' })),
  }
}

export function rewrite(context: Context, campaign: Campaign, { entry, text }: CommandOf<'rewrite'>): Transaction {
  if (standingEntry(context, campaign, entry).events.some(({ kind }) => kind !== 'note')) refuse(messages.notANote)
  return { state: amend(campaign.state, entry, { text: requireWords(text) }) }
}

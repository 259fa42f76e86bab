import type { Item } from '../../dsl/value'
import { differencesSince } from '../../engine/differences'
import { remark } from '../../engine/events'
import { storedItemValue } from '../../engine/items'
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
import { fitsOption } from '../rule-changes/stored-values'
import { amend, type State } from '../state'
import { asRetold, stepsSince } from '../timeline'

/** What a number was before a change. An item's counter that had never been touched was at its start. */
function numberBefore(play: Play, world: World, { path, before }: Change): number | undefined {
  const [, , part, key, , field] = path
  if (typeof before === 'number' || part !== 'items') return typeof before === 'number' ? before : undefined
  const item = valueAt(world, path.slice(0, 4)) as Item
  const untouched = { ...item, values: new Map([...item.values].filter(([id]) => id !== field)) }
  return storedItemValue(play, { owner: null, key: key!, item: untouched }, field!) as number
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
  if (page === 'characters') return fitsRules(ruleset, world.characters.get(id!)!)
  return !world.options.has(id!) || fitsOption(ruleset, id!, world.options.get(id!)!)
}

function describe({ ruleset, world }: Play, { path: [page, id, part, key] }: Change): Localised {
  if (page === 'options') return ruleset.options.get(id!)?.label ?? verbatim(id!)
  const name = verbatim(world.characters.get(id!)?.name ?? '')
  return part === 'marks' ? joinTexts([name, labelOfMark(ruleset, key!.split('#')[0]!)], ': ') : name
}

const changesToSheets = (before: World, after: World): Change[] =>
  changesBetween(before, after).filter(({ path }) => ['characters', 'options'].includes(path[0]!))

/** Takes back some changes, and gives what has been changed again since. */
function reverse(play: Play, changes: Change[]): Localised[] {
  const overtaken = new Map<string, Localised>()
  let world = play.draft.checkpoint()
  for (const change of changes) {
    const step = reversal(play, world, change)
    if (step === 'done') continue
    const reversed = step === 'overtaken' ? null : withChanges(world, [step], 'after')
    if (reversed && hasPlace(play, reversed, change)) world = reversed
    else overtaken.set(JSON.stringify(describe(play, change)), describe(play, change))
  }
  const settling = new Play(play.ruleset, world)
  for (const who of allCharacters(world)) {
    // A condition that is put back may be from somebody who has left since.
    for (const [key, held] of world.characters.get(who)!.marks)
      if (held.source !== null && !world.characters.has(held.source))
        settling.draft.edit(who).marks.set(key, { ...held, source: null })
    settle(settling, who)
  }
  play.draft.adopt(settling.world)
  return [...overtaken.values()]
}

/**
 * Takes back what one entry did to characters and house rules. The turn, the clock and everything since then stay. What
 * the players believe moves back by what they saw of it.
 */
export function strike(context: Context, campaign: Campaign, id: number): Transaction {
  const { ruleset, rulesetOf } = context
  const { state } = campaign
  const { entry, before, after } = asRetold(context, state, stepsSince(context, campaign, id)[0]!)
  if (before.rules !== after.rules) refuse(rulebookMessages.cannotStrike)
  const own = changesToSheets(before.world, after.world)
  if (own.some(({ path }) => path[0] === 'characters' && (path.length === 2 || path[2] === 'gone')))
    refuse(messages.cannotStrike)

  const play = new WitnessedPlay(ruleset, state, () => undefined, {
    ...OPENLY,
    entry: campaign.logLength + 1,
  })
  let overtaken: Localised[] = []
  play.changeFor((each, players) => {
    const seen = (end: State): World => believedWorld(rulesetOf(end.rules), end.world, beliefsOf(end, players!))
    if (players) reverse(each, changesToSheets(seen(before), seen(after)))
    else overtaken = reverse(each, own)
  })
  const opening = entry.events.find(({ kind, aside }) => kind !== 'override' && !aside) ?? refuse(messages.noEntry)
  const quoted = inEachLanguage((language) => lineOf(opening, gmVoice(ruleset, language))!.text.slice(0, 200))
  const events = [
    remark(logMessages.struckOut(quoted)),
    ...differencesSince(play, state.world.characters),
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

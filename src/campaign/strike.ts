import { phraseOf, type Item } from '../dsl/value'
import { storedItemValue } from '../engine/items'
import { labelOfMark } from '../engine/marks'
import { Play } from '../engine/play'
import { allCharacters } from '../engine/roster'
import { settle } from '../engine/stats'
import type { World } from '../engine/world'
import { campaignMessages as messages } from '../messages/campaign'
import { logMessages } from '../messages/log'
import { refuse } from '../messages/outcome'
import { rulebookMessages } from '../messages/rulebook'
import { inEachLanguage, joinTexts, verbatim, type Localised } from '../messages/text'
import type { CommandEntry } from './campaign'
import { changesBetween, valueAt, withChanges, type Change } from './changes'
import { recordDifferences } from './differences'
import { lineOf } from './lines'
import { fitsRules } from './rule-changes/refit'
import { fitsOption } from './rule-changes/stored-values'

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

/** Takes back what one entry did to characters and house rules. The turn, the clock and everything since then stay. */
export function strike(play: Play, { changes, events }: CommandEntry): void {
  if (changes.some(({ path }) => path[0] === 'rules')) refuse(rulebookMessages.cannotStrike)
  const own = changes.flatMap(({ path: [root, ...path], ...ends }) =>
    root === 'world' && ['characters', 'options'].includes(path[0]!) ? [{ path, ...ends }] : [],
  )
  if (own.some(({ path }) => path[0] === 'characters' && (path.length === 2 || path[2] === 'gone')))
    refuse(messages.cannotStrike)
  const earlier = play.world.characters
  const overtaken = new Map<string, Localised>()
  let world = play.world
  for (const change of own) {
    const step = reversal(play, world, change)
    if (step === 'done') continue
    const reversed = step === 'overtaken' ? null : withChanges(world, [step], 'after')
    if (reversed && hasPlace(play, reversed, change)) world = reversed
    else overtaken.set(describe(play, change).en, describe(play, change))
  }
  const settling = new Play(play.ruleset, world)
  for (const who of allCharacters(world)) settle(settling, who)
  Object.assign(play.world, settling.world)

  const opening = events.find(({ kind }) => kind !== 'override') ?? refuse(messages.noEntry)
  play.record({
    kind: 'override',
    phrase: phraseOf(logMessages.struckOut(inEachLanguage((language) => lineOf(opening, language).text.slice(0, 200)))),
  })
  recordDifferences(play, earlier)
  if (overtaken.size > 0)
    play.record({
      kind: 'override',
      phrase: phraseOf(logMessages.notReversed(joinTexts([...overtaken.values()], '; '))),
    })
}

import type { Ruleset } from '../../dsl/ruleset'
import type { Setup } from '../../dsl/scene'
import { createCharacter, startDurations } from '../../engine/characters'
import { Play } from '../../engine/play'
import { requireInRange } from '../../engine/stats'
import { freeKey, type Character, type World } from '../../engine/world'
import { attempt } from '../../messages/outcome'
import type { Localised } from '../../messages/text'
import type { Order } from './cells'

/** A template's things, and a weapon that has a column of its own, are often listed again. They are not had twice. */
function withoutRepeats({ templates }: Ruleset, setup: Setup): Setup {
  const base = templates.get(setup.template ?? '')?.setup
  const inSlots = setup.items.filter(({ slot }) => slot !== null)
  const inherited = (base?.items ?? []).filter(({ slot }) => !inSlots.some((item) => item.slot === slot))
  const had = [...inSlots, ...inherited].map(({ definition }) => definition)
  const isNew = (definition: string): boolean => {
    const place = had.indexOf(definition)
    if (place >= 0) had.splice(place, 1)
    return place < 0
  }
  return {
    ...setup,
    items: setup.items.filter(({ slot, definition }) => slot !== null || isNew(definition)),
    without: setup.without.filter((id) => base?.marks.some((mark) => mark.id === id)),
  }
}

/** One of the GM's own templates is a whole sheet, so the row is laid over it. */
function overModel(model: Character, sheet: Character, without: string[]): Character {
  const [items, held] = [new Map(model.items), new Map(model.held)]
  for (const [key, item] of sheet.items) {
    const alike = item.definition !== null && model.items.get(key)?.definition === item.definition
    const free = alike ? key : freeKey(items, key)
    if (!alike) items.set(free, item)
    for (const [slot, inIt] of sheet.held) if (inIt === key) held.set(slot, free)
  }
  const marks = new Map([...[...model.marks].filter(([, { id }]) => !without.includes(id)), ...sheet.marks])
  return { ...model, id: sheet.id, values: sheet.values, fields: sheet.fields, side: sheet.side, items, held, marks }
}

/** What the rules have against a row. `stat` is set where one value is at fault. */
export interface Objection {
  stat: string | null
  reason: Localised
}

/** The sheet that a row describes, made beside the campaign's world and not in it. It has no name yet. */
export function sheetOfRow(
  ruleset: Ruleset,
  world: World,
  id: string,
  { setup: given, template, notes }: Order,
  model: Character | undefined,
): Character | Objection[] {
  const setup = withoutRepeats(
    ruleset,
    model
      ? {
          ...given,
          side: given.side ?? model.side,
          values: new Map([...model.values, ...given.values]),
          fields: new Map([...model.fields, ...given.fields]),
        }
      : { ...given, template },
  )
  const play = new Play(ruleset, { ...world, characters: new Map(), encounter: null })
  const made = attempt(() => {
    createCharacter(play, id, id, setup)
    startDurations(play, id)
    return play.draft.character(id)
  })
  if (made.ok) {
    const sheet = model ? overModel(model, made.value, given.without) : made.value
    return { ...sheet, notes: [sheet.notes, ...notes].filter(Boolean).join('\n') }
  }
  // Creating stops at the first value that is out of range, and the GM wants to hear of them all.
  const outOfRange = [...given.values].flatMap(([stat, value]) => {
    const fits = play.world.characters.has(id) ? attempt(() => requireInRange(play, id, stat, value)) : null
    return fits?.ok === false ? [{ stat, reason: fits.reason }] : []
  })
  return outOfRange.length > 0 ? outOfRange : [{ stat: null, reason: made.reason }]
}

import { isCounted } from '../dsl/own-kinds'
import type { Ruleset } from '../dsl/ruleset'
import { NUMBER, SCENE, TEXT, type Type } from '../dsl/types'
import type { Item, Stored } from '../dsl/value'
import { belongingMessages } from '../messages/belongings'
import { logMessages } from '../messages/log'
import { playMessages } from '../messages/play'
import { joinTexts, verbatim, type Localised } from '../messages/text'
import { amountOf } from './belongings'
import { describeStored } from './display'
import { withBookkeeping, type Happened, type Who } from './events'
import { addressOf, changedOnSheet, type Fact } from './facts'
import { itemAt, nameOfItem, storedItemValue } from './items'
import { labelOfMark, traitFlag } from './marks'
import type { Play } from './play'
import { labelOfStat, statOf, towardOf } from './stats'
import type { Character, World } from './world'

function itemChanges(
  play: Play,
  who: Who | null,
  key: string,
  was: Item | undefined,
  is: Item | undefined,
): Happened[] {
  const { ruleset } = play
  const name = nameOfItem(ruleset, (was ?? is)!)
  if (isCounted((was ?? is)!.kind)) {
    const [before, after] = [was ? amountOf(was) : 0, is ? amountOf(is) : 0]
    const label = who ? name : joinTexts([belongingMessages.stash, name], ', ')
    return before === after ? [] : [{ kind: 'change', who, label, before, after }]
  }
  if (!was || !is) return [{ kind: 'item', who, label: name, gained: !was }]
  const changes = [...(ruleset.kinds.get(is.kind)?.fields.values() ?? [])].flatMap(
    ({ id, type, label }): Happened | [] => {
      const [before, after] = [was, is].map((item) => storedItemValue(play, { owner: null, key, item }, id))
      return before === after
        ? []
        : { kind: 'change', who, label: joinTexts([name, label], ', '), ...ends(ruleset, type, before, after) }
    },
  )
  if (was.name === is.name) return changes
  return [...changes, { kind: 'change', who, label: logMessages.title, before: name, after: nameOfItem(ruleset, is) }]
}

function ends(ruleset: Ruleset, type: Type, was: unknown, is: unknown): Record<'before' | 'after', number | Localised> {
  const shown = (value: unknown): number | Localised =>
    typeof value === 'number' ? value : describeStored(ruleset, type, (value ?? null) as Stored)
  return { before: shown(was), after: shown(is) }
}

/** How one fact of a sheet differs between two versions of it, as the log would have it. */
function changesOf(play: Play, before: Character, after: Character, fact: Fact): Happened[] {
  const { ruleset } = play
  const { part, key } = addressOf(fact)
  const who = { id: after.id, name: after.name }
  const changed = (label: Localised, type: Type, was: unknown, is: unknown): Happened[] =>
    was === is
      ? []
      : [{ kind: 'change', who, label, ...ends(ruleset, type, was, is), ...(part === 'side' && { overt: true }) }]
  switch (part) {
    case 'name':
      return [
        { kind: 'change', who, label: logMessages.name, ...ends(ruleset, TEXT, before.name, after.name), overt: true },
      ]
    case 'template':
    case 'side':
      return changed(playMessages[part], { kind: part }, before[part], after[part])
    case 'values':
      return statOf(ruleset, key)?.hidden
        ? []
        : changed(labelOfStat(ruleset, key), NUMBER, before.values.get(key), after.values.get(key)).map((line) => ({
            ...line,
            ...towardOf(play, key),
          }))
    case 'fields': {
      const field = ruleset.fields.get(key)
      const [was, is] = [before, after].map(({ fields }) => (fields.has(key) ? fields.get(key) : field?.initial))
      return changed(field?.label ?? verbatim(key), field?.type ?? TEXT, was, is)
    }
    case 'marks': {
      const [was, is] = [before.marks.get(key), after.marks.get(key)]
      return was && is
        ? []
        : [
            {
              kind: 'mark',
              who,
              label: labelOfMark(ruleset, (was ?? is)!.id),
              gained: !was,
              note: null,
              ...(was && traitFlag(ruleset, was.id)),
            },
          ]
    }
    case 'items':
      return itemChanges(play, who, key, before.items.get(key), after.items.get(key))
    default:
      return []
  }
}

/** How a sheet differs from an earlier version of it, whatever happened in between. */
export const differencesOf = (play: Play, before: Character, after: Character): Happened[] =>
  before === after
    ? []
    : changedOnSheet(before, after)
        .flatMap((fact) => changesOf(play, before, after, fact))
        .map((change) => withBookkeeping(play.ruleset, change))

/** How everybody in a run's world differs from their earlier self. */
export const differencesSince = (play: Play, earlier: World['characters']): Happened[] =>
  [...play.world.characters.values()].flatMap((after) => differencesOf(play, earlier.get(after.id) ?? after, after))

/** The same for the things on the scene. What is left of a deck is nobody's to be told. */
export function differencesOnScene(play: Play, earlier: World['things']): Happened[] {
  const { ruleset, world } = play
  return [...new Set([...earlier.keys(), ...world.things.keys()])].flatMap((key) => {
    const [was, is] = [earlier, world.things].map((things) => itemAt(ruleset, things, SCENE, key))
    return was === is || !ruleset.kinds.has((was ?? is)!.kind) ? [] : itemChanges(play, null, key, was, is)
  })
}

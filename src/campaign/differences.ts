import { describeStored } from '../engine/display'
import { nameOfItem, storedItemValue } from '../engine/items'
import { labelOfMark } from '../engine/marks'
import type { Play } from '../engine/play'
import { labelOfStat } from '../engine/stats'
import type { Character, World } from '../engine/world'
import { logMessages } from '../messages/log'
import { playMessages } from '../messages/play'
import { joinTexts, verbatim, type Localised } from '../messages/text'

const keysOf = (before: ReadonlyMap<string, unknown>, after: ReadonlyMap<string, unknown>): Set<string> =>
  new Set([...before.keys(), ...after.keys()])

function recordCharacter(play: Play, before: Character, after: Character): void {
  const { ruleset } = play
  const who = play.who(after.id)
  const changed = (label: Localised, was: unknown, is: unknown, kind: 'text' | 'side' | 'template' = 'text'): void => {
    const shown = (value: unknown): number | Localised =>
      typeof value === 'number' ? value : describeStored(ruleset, { kind }, (value ?? null) as string | null)
    if (was !== is) play.record({ kind: 'change', who, label, before: shown(was), after: shown(is) })
  }
  changed(logMessages.name, before.name, after.name)
  changed(playMessages.template, before.template, after.template, 'template')
  changed(playMessages.side, before.side, after.side, 'side')
  for (const id of keysOf(before.values, after.values))
    if (!ruleset.stats.get(id)?.hidden) changed(labelOfStat(ruleset, id), before.values.get(id), after.values.get(id))
  for (const id of keysOf(before.fields, after.fields))
    changed(ruleset.fields.get(id)?.label ?? verbatim(id), before.fields.get(id), after.fields.get(id))
  for (const key of keysOf(before.marks, after.marks)) {
    const [was, is] = [before.marks.get(key), after.marks.get(key)]
    if (!was || !is)
      play.record({ kind: 'mark', who, label: labelOfMark(ruleset, (was ?? is)!.id), gained: !was, note: null })
  }
  for (const key of keysOf(before.items, after.items)) {
    const [was, is] = [before.items.get(key), after.items.get(key)]
    const label = nameOfItem(ruleset, (was ?? is)!)
    if (!was || !is) play.record({ kind: 'item', who, label, gained: !was })
    else if (was !== is)
      for (const field of ruleset.kinds.get(is.kind)?.fields.values() ?? []) {
        const [a, b] = [was, is].map((item) => storedItemValue(play, { owner: null, key, item }, field.id))
        changed(joinTexts([label, field.label], ', '), a, b)
      }
  }
}

/** Logs how the characters now differ from an earlier world, whatever happened in between. */
export function recordDifferences(play: Play, earlier: World['characters']): void {
  for (const after of play.world.characters.values()) {
    const before = earlier.get(after.id)
    if (before && before !== after) recordCharacter(play, before, after)
  }
}

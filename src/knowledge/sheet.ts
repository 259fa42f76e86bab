import { storedField } from '../engine/characters'
import { handleOf } from '../engine/items'
import { labelOfMark } from '../engine/marks'
import { boundsOf, labelOfStat, statOf, statValue } from '../engine/stats'
import { ownSkillOf } from '../engine/world'
import { exportMessages, reportMessages as words } from '../messages/export'
import { refuse } from '../messages/outcome'
import { playMessages } from '../messages/play'
import { itemTitle } from './card'
import type { Listener } from './listener'
import { toldField } from './things'
import type { ToldSheet } from './told'

const isTheirs = ({ secret, private: own }: { secret: boolean; private: boolean }): boolean => !secret || own

/** The reader's own character, as they believe them to be. Notes, on the sheet or on a condition, are the GM's. */
export function sheetOf(listener: Listener): ToldSheet {
  const { reader, chronicle } = listener
  const who = typeof reader === 'string' ? refuse(exportMessages.whoseSheet) : reader.character
  const viewer = listener.viewer(chronicle.now)
  const { ruleset, world } = viewer
  const { name, values, marks, items } = world.characters.get(who) ?? refuse(playMessages.noCharacter)
  function statEntry(id: string): string[] {
    const stat = statOf(ruleset, id)
    const value = viewer.read((play) => statValue(play, who, id))
    const max = stat?.role === 'pool' ? viewer.read((play) => boundsOf(play, who, stat)[1]) : null
    const figure = stat?.steps ? `d${value}` : max === null ? `${value}` : `${value}/${max}`
    return value === null ? [] : [`${viewer.say(labelOfStat(ruleset, id))} ${figure}`]
  }
  const groups = [...ruleset.groups.values(), null].map((group) => {
    const id = group?.id ?? null
    const stats = [...ruleset.stats.values()]
      .filter(
        (stat) =>
          stat.group === id &&
          !stat.hidden &&
          !ruleset.bookkeeping.has(stat.label) &&
          isTheirs(stat) &&
          viewer.shows(stat.shown, who),
      )
      .map((stat) => stat.id)
    const own = [...values.keys()].filter((key) => ownSkillOf(key)?.group === id).sort()
    const fields = [...ruleset.fields.values()]
      .filter((field) => field.group === id && isTheirs(field) && viewer.shows(field.shown, who))
      .flatMap((field) =>
        toldField(
          viewer,
          field,
          viewer.read((play) => storedField(play, who, field.id)),
        ),
      )
      .map(({ label, value }) => `${label}: ${value}`)
    return {
      label: viewer.say(group?.label ?? words.other),
      entries: [...[...stats, ...own].flatMap(statEntry), ...fields],
    }
  })
  // Sorted, as the order in which they were gained could give away one that was gained in secret.
  const marked = (traits: boolean): string[] =>
    [...marks.values()]
      .filter(({ id }) => (ruleset.marks.get(id)?.role === 'trait') === traits)
      .map(({ id }) => viewer.say(labelOfMark(ruleset, id)))
      .sort()
  const carried = [...items.keys()].map((key) =>
    itemTitle(
      viewer,
      viewer.read((play) => handleOf(play, who, key))!,
    ),
  )
  return {
    name,
    groups: [
      ...groups,
      { label: viewer.say(words.traits), entries: marked(true) },
      { label: viewer.say(words.belongings), entries: carried.sort() },
      { label: viewer.say(words.conditions), entries: marked(false) },
    ].filter(({ entries }) => entries.length > 0),
  }
}

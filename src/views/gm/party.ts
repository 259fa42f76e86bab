import { isFriendly } from '../../engine/roster'
import { statValue } from '../../engine/stats'
import { alternativesOf } from '../../engine/stored'
import type { Labelled, Viewer } from '../../knowledge/viewer'

/** The party's stats as a table, in which a cell stands for the ruleset's quick check of that stat. */
export interface PartyView {
  action: string | null
  columns: (Labelled & { input: string; die: boolean })[]
  rows: { who: string; values: (number | null)[] }[]
}

export function partyView(viewer: Viewer): PartyView {
  const { ruleset, world } = viewer
  const party = [...world.characters.values()].filter(({ id, gone }) => !gone && isFriendly(ruleset, world, id))
  const action = ruleset.actions.get(ruleset.card.check ?? '')
  const own = party.flatMap(({ values }) => [...values.keys()])
  const columns = (action?.inputs ?? [])
    .filter(({ type }) => type.kind === 'stat')
    .flatMap((input) =>
      alternativesOf(ruleset, input.type, own)!.map((stat) => ({
        ...viewer.pick(stat),
        input: input.id,
        die: Boolean(ruleset.stats.get(stat.id)?.steps),
      })),
    )
    .filter(({ id }, index, all) => all.findIndex((other) => other.id === id) === index)
    .filter(({ id }) => party.some((member) => viewer.shows(ruleset.stats.get(id)?.shown ?? null, member.id)))
  const rows = party.map(({ id: who }) => ({
    who,
    values: columns.map(({ id }) => viewer.read((play) => statValue(play, who, id))),
  }))
  return { action: action?.id ?? null, columns, rows }
}

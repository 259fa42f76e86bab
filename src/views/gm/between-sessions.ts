import type { Campaign, Context } from '../../campaign/campaign'
import { sessionsOf } from '../../campaign/sessions'
import { amendmentOf } from '../../campaign/state'
import { amendedEvents, stepsBack } from '../../campaign/timeline'
import { textOfPhrase } from '../../dsl/value'
import type { RollEvent } from '../../engine/events'
import { skipsTurns } from '../../engine/features'
import { allCharacters, isFriendly } from '../../engine/roster'
import { baseOf, boundsOf, labelOfStat } from '../../engine/stats'
import { ownSkillOf } from '../../engine/world'
import { markView, type MarkView } from '../../knowledge/card'
import type { Line } from '../../knowledge/told'
import { Viewer, type Labelled } from '../../knowledge/viewer'
import { belongingMessages } from '../../messages/belongings'
import { reportMessages } from '../../messages/export'
import { reportFor } from '../readers'

/** One of the party, with what the GM may want to settle before the next game session. */
export interface RestingView {
  id: string
  name: string
  /** Those that are not as they would start. */
  pools: (Labelled & { value: number; max: number; rested: number })[]
  /** A full rest ends one that lays them out. */
  conditions: (MarkView & { laysOut: boolean })[]
  /** The stats that went into their checks. */
  used: (Labelled & { value: number; rolls: number; passed: number })[]
}

/** With no game session to go by, so many of the latest entries are looked at. */
const MOST_ENTRIES = 5000

function checksOf(context: Context, { state, logLength }: Campaign): RollEvent[] {
  const first = sessionsOf(state).at(-1)?.first ?? logLength - MOST_ENTRIES
  const rolls: RollEvent[] = []
  for (const { entry } of stepsBack(context, state, logLength)) {
    if (entry.id < first) break
    if (amendmentOf(state, entry.id).struck) continue
    for (const event of amendedEvents(context, state, entry))
      if (event.kind === 'roll' && event.verdict) rolls.push(event)
  }
  return rolls
}

const titlesIn = ({ label, target, diceParts }: RollEvent): string[] =>
  [label, ...[...(target?.parts ?? []), ...diceParts].map((part) => part.label)].flatMap((one) =>
    one ? textOfPhrase(one).en : [],
  )

export function restingViews(context: Context, campaign: Campaign): RestingView[] {
  const { ruleset, language } = context
  const { world } = campaign.state
  const viewer = new Viewer(ruleset, world, language)
  const checks = checksOf(context, campaign)
  const party = allCharacters(world).filter(
    (who) => isFriendly(ruleset, world, who) && !viewer.read((play) => skipsTurns(play, who)),
  )
  return party.map((who) => {
    const { name, marks, values } = world.characters.get(who)!
    const valueOf = (id: string): number => viewer.read((play) => baseOf(play, who, id)) ?? 0
    const theirs = checks
      .filter((roll) => roll.who?.id === who)
      .map((roll) => ({ titles: titlesIn(roll), passed: roll.verdict!.passed }))
    const stats = [...ruleset.stats.values()].filter(({ hidden }) => !hidden)
    const skills = [
      ...stats.filter(({ role }) => role === 'stat').map(({ id }) => id),
      ...[...values.keys()].filter(ownSkillOf),
    ]
    return {
      id: who,
      name,
      pools: stats
        .filter(({ role, budget, label }) => role === 'pool' && !budget && !ruleset.bookkeeping.has(label))
        .flatMap((stat) => {
          const max = viewer.read((play) => boundsOf(play, who, stat)[1])
          const rested = stat.grave ? 0 : stat.formula === stat.max ? max : null
          const value = valueOf(stat.id)
          return max === null || rested === null || rested === value ? [] : { ...viewer.pick(stat), value, max, rested }
        }),
      conditions: [...marks]
        .filter(([, { id }]) => ruleset.marks.get(id)?.role !== 'trait')
        .map(([key, mark]) => ({
          ...markView(viewer, key, mark),
          laysOut: ruleset.marks.get(mark.id)?.forbids.includes('act') ?? false,
        })),
      used: skills.flatMap((id) => {
        const label = labelOfStat(ruleset, id)
        const rolls = theirs.filter(({ titles }) => titles.includes(label.en))
        const passed = rolls.filter((roll) => roll.passed).length
        return rolls.length > 0
          ? { ...viewer.pick({ id, label }), value: valueOf(id), rolls: rolls.length, passed }
          : []
      }),
    }
  })
}

const MOST_NOTES = 5
const LONGEST_NOTE = 300

/** What the players were told of the last game session that has ended, as narration. Null if there is none. */
export function recapOf(context: Context, campaign: Campaign): string | null {
  const { language } = context
  const last = sessionsOf(campaign.state).findLast((session) => session.last !== null)
  if (!last) return null
  const range = { kind: 'session', number: last.number } as const
  const { summary, passages } = reportFor(context, campaign, {
    range,
    reader: 'players',
    brief: true,
    closing: false,
    format: 'text',
  })
  const heading = `**${belongingMessages.lastTime[language]}**`
  const isStory = (line: Line): boolean => line.kind === 'note' && !line.picture && !line.text.startsWith(heading)
  const notes = passages.flatMap(({ lines }) => lines.filter(isStory)).slice(-MOST_NOTES)
  const story = notes.map((line) => {
    const words =
      line.kind === 'note' && line.prose
        ? line.prose.map(({ runs }) => runs.map(({ text }) => text).join('')).join(' ')
        : line.text
    return words.length > LONGEST_NOTE ? `${words.slice(0, LONGEST_NOTE).replace(/\s+\S*$/, '')}…` : words
  })
  const fights = (summary?.fights ?? []).flatMap(({ foes, fallen }) => [
    ...(foes.length > 0 ? [reportMessages.foes(foes.join(', '))[language]] : []),
    ...(fallen.length > 0 ? [reportMessages.fallen(fallen.join(', '))[language]] : []),
  ])
  const changes = (summary?.characters ?? []).flatMap(({ name, changes }) =>
    changes.length > 0 ? `${name} — ${changes.join('; ')}` : [],
  )
  const plain = [...story, fights.join(' '), changes.join('\n')].filter(Boolean).join('\n\n')
  return `${heading}\n\n${plain.replace(/[\\*_[]/g, '\\$&')}`.trim()
}

import { ANY_ROLL, type GameMoment } from '../../dsl/program'
import type { Ruleset } from '../../dsl/ruleset'
import { endingFor, labelOfMark } from '../../engine/marks'
import type { Play } from '../../engine/play'
import { verbatim, type Localised } from '../../messages/text'
import type { Moves, RuleName } from './moves'

const momentsOf = ({ moments }: Ruleset): RuleName[] => [...moments].map(([id, label]) => ({ id, label }))

/**
 * A condition that waits for one of the game's own moments follows it to its new name. Where that is gone, it lasts as
 * a new one would. Gives the titles of those.
 */
export function refitEndings(play: Play, moves: Moves, who: string): Localised[] {
  return [...play.draft.character(who).marks].flatMap(([key, held]) => {
    const { ending } = held
    if (ending?.by !== 'moment' || !ending.moment.startsWith('@') || ending.moment === ANY_ROLL) return []
    const id = ending.moment.slice(1)
    const label = moves.before.moments.get(id) ?? verbatim(id)
    const to = moves.follow({ sort: 'moment', id, label }, momentsOf)
    const moment: GameMoment = `@${to}`
    // A moment is counted only while some rule lasts until it.
    if (to !== null && play.ruleset.awaited.has(moment)) {
      play.draft.edit(who).marks.set(key, { ...held, ending: { ...ending, moment } })
      return []
    }
    const lasts = play.ruleset.marks.get(held.id)?.lasts
    const anew = lasts && endingFor(play, lasts.measure, play.call(lasts.amount, [who, held.source]) as number, who)
    play.draft.edit(who).marks.set(key, { ...held, ending: anew ?? null })
    return [labelOfMark(play.ruleset, held.id)]
  })
}

import type { Feature, Ruleset, Stat, Trigger } from '../dsl/ruleset'
import type { Moment } from '../dsl/syntax/keywords'
import { SCENE } from '../dsl/types'
import { carrierOf, copiesBorne, skipsTurns } from './features'
import { removeMark, triggersOf } from './marks'
import type { Play } from './play'
import { allCharacters, everyone } from './roster'
import { refill } from './stats'
import type { Ending } from './world'

/** Counts a moment off every condition that is waiting for it, and ends those whose count runs out. */
export function countOff(play: Play, moment: Moment, whose: string | null): void {
  if (play.awaited?.has(moment) === false) return
  const awaits = (ending: Ending | null | undefined): ending is Ending & { by: 'moment' } =>
    ending?.by === 'moment' && ending.moment === moment && ending.of === whose
  for (const who of allCharacters(play.world)) {
    const due = play.marksOf(who).filter(([, { ending }]) => awaits(ending))
    for (const key of due.length === 0 ? [] : new Set(due.map(([key]) => key)))
      play.change((each, triggered) => {
        const held = each.draft.character(who).marks.get(key)
        // An earlier one's trigger may have taken it off, or renewed it.
        if (!held || !awaits(held.ending) || !due.some(([, one]) => one === held)) return
        if (held.ending.left <= 1) removeMark(each, who, key, triggered, 'expiry')
        else each.draft.edit(who).marks.set(key, { ...held, ending: { ...held.ending, left: held.ending.left - 1 } })
      })
  }
}

/** A round is a quiet one for whoever is not in an encounter, even while others are. */
function concernedBy({ world }: Play, moment: Moment): string[] {
  if (moment === 'quietRound') return allCharacters(world).filter((who) => !world.encounter?.combatants.has(who))
  return moment === 'dayStart' ? allCharacters(world) : everyone(world)
}

export const allTriggers = (ruleset: Ruleset): Trigger[] =>
  [ruleset, ...ruleset.marks.values(), ...ruleset.features].flatMap((owner) => owner.triggers)

const listened = new WeakMap<Ruleset, Map<Moment, Stat[]>>()

/** The moments that any trigger of the rules is for, or that refill anything, each with what it refills. */
function momentsHeardBy(ruleset: Ruleset): Map<Moment, Stat[]> {
  if (!listened.has(ruleset)) {
    const stats = [...ruleset.stats.values()]
    const moments = [...allTriggers(ruleset).map(({ moment }) => moment), ...stats.flatMap(({ refills }) => refills)]
    listened.set(ruleset, new Map(moments.map((one) => [one, stats.filter(({ refills }) => refills.includes(one))])))
  }
  return listened.get(ruleset)!
}

function fire(play: Play, moment: Moment, whose: string | null): void {
  const refilled = momentsHeardBy(play.ruleset).get(moment)
  if (!refilled) return
  // Asked before each trigger, since the one before may have taken them out of play.
  const takesTurns = moment === 'quietRound' || whose !== null
  const goesOn = (each: Play, who: string | null): boolean => who === null || !takesTurns || !skipsTurns(each, who)

  const setOff: Play['change'] = (work) => {
    play.fired++
    play.change(work)
  }

  const concerned = whose === null ? concernedBy(play, moment) : [whose]
  if (refilled.length > 0) play.change((each) => concerned.forEach((who) => refill(each, who, refilled)))
  for (const trigger of play.ruleset.triggers)
    if (trigger.moment === moment && !(moment === 'quietRound' && play.world.encounter))
      setOff((each, triggered) => {
        if (goesOn(each, whose)) triggered.push({ routine: trigger.routine, args: [whose], mark: null })
      })
  for (const who of whose === null ? concernedBy(play, moment) : [whose]) {
    const marks = play.marksOf(who)
    for (const [key, { id }] of marks.length > 1 ? new Map(marks) : marks)
      for (const trigger of play.ruleset.marks.get(id)?.triggers ?? [])
        if (trigger.moment === moment)
          setOff((each, triggered) => {
            // An earlier trigger may have taken it off.
            const held = each.draft.character(who).marks.get(key)
            if (held && goesOn(each, who) && copiesBorne(each, who, play.ruleset.marks.get(id)!).includes(key))
              triggered.push({ routine: trigger.routine, args: [who, held.source], mark: id })
          })
  }
  const holders =
    whose === null && !(moment === 'quietRound' && play.world.encounter) ? [...concerned, SCENE] : concerned
  for (const feature of play.ruleset.features)
    for (const { routine } of feature.triggers.filter((trigger) => trigger.moment === moment))
      for (const holder of holders)
        setOff((each, triggered) => {
          const who = holder === SCENE ? null : holder
          for (const key of goesOn(each, who) ? copiesBorne(each, holder, feature) : [])
            triggered.push({ routine, args: [who, carrierOf(each, holder, feature, key)], mark: null })
        })
}

/** What lasts until a start is over before that start's triggers fire; what lasts until an end sees that end's. */
export function reach(play: Play, moment: Moment, whose: string | null = null): void {
  const starting = moment === 'turnStart' || moment.endsWith('Start')
  if (starting) countOff(play, moment, whose)
  // What was to last until the end of an encounter that never came goes with the day.
  if (moment === 'dayStart' && !play.world.encounter) countOff(play, 'encounterEnd', null)
  fire(play, moment, whose)
  if (!starting) countOff(play, moment, whose)
}

/** Whether anything would happen at this moment. */
export function anyoneListens(play: Play, moment: Moment): boolean {
  const listens = (who: string): boolean =>
    !skipsTurns(play, who) && play.marksOf(who).some(([, held]) => triggersOf(play, who, held, moment).length > 0)
  const { ruleset } = play
  const isFor = ({ triggers }: Pick<Feature, 'triggers'>): boolean =>
    triggers.some((trigger) => trigger.moment === moment)
  const refills = [...ruleset.stats.values()].some((stat) => stat.refills.includes(moment))
  return isFor(ruleset) || refills || ruleset.features.some(isFor) || play.bearers().some(listens)
}

import type { Ruleset } from '../dsl/ruleset'
import type { Moment } from '../dsl/syntax/keywords'
import { removeMark, skipsTurns, triggersOf } from './marks'
import type { Play } from './play'
import { allCharacters, everyone } from './roster'

/** Counts a moment off every condition that is waiting for it, and ends those whose count runs out. */
export function countOff(play: Play, moment: Moment, whose: string | null): void {
  if (play.awaited?.has(moment) === false) return
  for (const who of allCharacters(play.world))
    for (const [key, held] of [...play.draft.character(who).marks]) {
      const { ending } = held
      if (ending?.by !== 'moment' || ending.moment !== moment || ending.of !== whose) continue
      if (play.draft.character(who).marks.get(key) !== held) continue
      if (ending.left > 1)
        play.draft.edit(who).marks.set(key, { ...held, ending: { ...ending, left: ending.left - 1 } })
      else play.withTriggers((triggered) => removeMark(play, who, key, triggered, 'expiry'))
    }
}

/** A round is a quiet one for whoever is not in an encounter, even while others are. */
function concernedBy({ world }: Play, moment: Moment): string[] {
  if (moment === 'quietRound') return allCharacters(world).filter((who) => !world.encounter?.combatants.has(who))
  return moment === 'dayStart' ? allCharacters(world) : everyone(world)
}

const listened = new WeakMap<Ruleset, Set<Moment>>()

/** The moments that any trigger of the rules is for. */
function momentsHeardBy(ruleset: Ruleset): Set<Moment> {
  if (!listened.has(ruleset)) {
    const triggers = [ruleset, ...ruleset.marks.values()].flatMap((owner) => owner.triggers)
    listened.set(ruleset, new Set(triggers.map(({ moment }) => moment)))
  }
  return listened.get(ruleset)!
}

function fire(play: Play, moment: Moment, whose: string | null): void {
  if (!momentsHeardBy(play.ruleset).has(moment)) return
  // Asked before each trigger, since the one before may have taken them out of play.
  const takesTurns = moment === 'quietRound' || whose !== null
  const goesOn = (who: string | null): boolean => who === null || !takesTurns || !skipsTurns(play, who)
  for (const trigger of play.ruleset.triggers)
    if (trigger.moment === moment && goesOn(whose) && !(moment === 'quietRound' && play.world.encounter))
      play.call(trigger.routine, [whose])
  for (const who of whose === null ? concernedBy(play, moment) : [whose])
    for (const key of [...play.draft.character(who).marks.keys()]) {
      // An earlier trigger may have taken it off.
      const held = play.draft.character(who).marks.get(key)
      for (const { routine, args } of held ? triggersOf(play, who, held, moment) : [])
        if (goesOn(who)) play.call(routine, args)
    }
}

/** What lasts until a start is over before that start's triggers fire; what lasts until an end sees that end's. */
export function reach(play: Play, moment: Moment, whose: string | null = null): void {
  const starting = moment === 'turnStart' || moment.endsWith('Start')
  if (starting) countOff(play, moment, whose)
  fire(play, moment, whose)
  if (!starting) countOff(play, moment, whose)
}

/** Whether anything would happen at this moment. */
export function anyoneListens(play: Play, moment: Moment): boolean {
  const listens = (who: string): boolean =>
    !skipsTurns(play, who) &&
    [...play.draft.character(who).marks.values()].some((held) => triggersOf(play, who, held, moment).length > 0)
  return play.ruleset.triggers.some((trigger) => trigger.moment === moment) || allCharacters(play.world).some(listens)
}

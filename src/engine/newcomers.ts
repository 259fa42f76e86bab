import { LIMITS } from '../dsl/limits'
import { blankSetup } from '../dsl/scene'
import { refuse } from '../messages/outcome'
import { playMessages as messages } from '../messages/play'
import { createCharacter, setDurations } from './characters'
import { takeHeldCards } from './decks'
import type { Play } from './play'
import { allCharacters } from './roster'

/** A lone newcomer is "Guard"; any more are "Guard 2", "Guard 3"… */
export function freeName(taken: ReadonlySet<string>, title: string, numbered: boolean): string {
  if (!numbered && !taken.has(title) && !taken.has(`${title} 1`)) return title
  let number = taken.has(title) ? 2 : 1
  while (taken.has(`${title} ${number}`)) number++
  return `${title} ${number}`
}

/** No character of the GM's or of an example's has an id that starts so. */
const BROUGHT_IN = '+'

export const isBroughtIn = (who: string): boolean => who.startsWith(BROUGHT_IN)

/** A character that a rule brings in. They take a place in the order afterwards, since that may take a roll. */
export function createByRule(play: Play, template: string, side: string): string {
  const cast = allCharacters(play.world)
  if (cast.filter(isBroughtIn).length >= LIMITS.combatants) refuse(messages.tooManyCombatants(LIMITS.combatants))
  play.spend(cast.length + 10 * play.ruleset.stats.size)
  const id = `${BROUGHT_IN}${++play.world.made}`
  const title = play.ruleset.templates.get(template)!.label[play.language]
  const name = freeName(new Set(cast.map((who) => play.who(who).name)), title, false)
  createCharacter(play, id, name, { ...blankSetup(), template, side })
  setDurations(play, id)
  takeHeldCards(play, id)
  play.record({ kind: 'arrival', newcomers: [play.who(id)], fighting: play.world.encounter !== null })
  return id
}

import { LIMITS } from '../dsl/limits'
import { blankSetup } from '../dsl/scene'
import { createCharacter, startDurations } from '../engine/characters'
import { join, leave, startEncounter } from '../engine/encounter'
import type { Play } from '../engine/play'
import { allCharacters } from '../engine/roster'
import { pick } from '../engine/stored'
import { campaignMessages as messages } from '../messages/campaign'
import { logMessages } from '../messages/log'
import { nameMessages } from '../messages/names'
import { refuse } from '../messages/outcome'
import { playMessages } from '../messages/play'
import type { Language } from '../messages/text'

/** What is needed to name new characters. */
export interface Naming {
  serial: number
  language: Language
}

const idFor = ({ serial }: Naming, index: number): string => `c${serial}-${index + 1}`

/** A lone newcomer is "Guard"; any more are "Guard 2", "Guard 3"… */
function freeName(play: Play, title: string, numbered: boolean): string {
  const taken = new Set(allCharacters(play.world).map((who) => play.who(who).name))
  if (!numbered && !taken.has(title) && !taken.has(`${title} 1`)) return title
  let number = taken.has(title) ? 2 : 1
  while (taken.has(`${title} ${number}`)) number++
  return `${title} ${number}`
}

/** During an encounter they join it. */
export function addCharacters(play: Play, naming: Naming, templateId: string | null, count: number): void {
  const { ruleset } = play
  if (count > LIMITS.combatants) refuse(playMessages.tooManyCombatants(LIMITS.combatants))
  const template =
    templateId === null ? null : pick(ruleset, ruleset.templates.values(), templateId, nameMessages.template)
  const title = (template?.label ?? messages.newCharacter)[naming.language]
  for (let index = 0; index < count; index++) {
    const id = idFor(naming, index)
    createCharacter(play, id, freeName(play, title, count > 1), { ...blankSetup(), template: template?.id ?? null })
    if (play.world.encounter) join(play, id)
    else play.record({ kind: 'say', phrase: logMessages.appears(play.who(id)) })
    startDurations(play, id)
  }
}

export function removeCharacter(play: Play, who: string): void {
  if (play.world.encounter?.combatants.has(who)) leave(play, who)
  play.record({ kind: 'say', phrase: logMessages.removed(play.who(who)) })
  play.draft.edit(who).gone = true
  const present = allCharacters(play.world).map((id) => play.draft.character(id))
  const sources = new Set(present.flatMap(({ marks }) => [...marks.values()].map(({ source }) => source)))
  for (const { id, gone } of [...play.world.characters.values()])
    if (gone && !sources.has(id)) play.draft.editCharacters().delete(id)
}

export function setUpDemo(play: Play, naming: Naming): void {
  const demo = play.ruleset.demo ?? refuse(messages.noDemo)
  const ids = new Map(demo.cast.map(({ id }, index) => [id, idFor(naming, index)]))
  for (const setup of demo.cast) {
    const marks = setup.marks.map((mark) => ({ ...mark, source: ids.get(mark.source) ?? null }))
    createCharacter(play, ids.get(setup.id)!, setup.name![naming.language], { ...setup, marks })
  }
  if (demo.about) play.record({ kind: 'note', text: demo.about })
  startEncounter(play, [...ids.values()])
  for (const who of ids.values()) startDurations(play, who)
}

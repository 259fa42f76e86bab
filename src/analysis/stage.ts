import type { Ruleset } from '../dsl/ruleset'
import type { ItemSetup, Setup } from '../dsl/scene'
import type { Stored } from '../dsl/value'
import { createCharacter, createThings, startDurations } from '../engine/characters'
import { takeHeldCards } from '../engine/decks'
import { stageEncounter } from '../engine/encounter'
import { Play } from '../engine/play'
import { newWorld, type World } from '../engine/world'
import { attempt, type Outcome } from '../messages/outcome'
import type { Language } from '../messages/text'

export interface Staging {
  /** Each has an id and a name. */
  cast: Setup[]
  things?: ItemSetup[]
  options: Map<string, Stored>
  /** Whose turn it is; null plays the scene outside an encounter. */
  acting: string | null
  language: Language
}

/** A world set up directly for an example or a command-line scene. */
export function stage(ruleset: Ruleset, { cast, things = [], options, acting, language }: Staging): Outcome<World> {
  return attempt(() => {
    const play = new Play(ruleset, { ...newWorld(), options })
    play.language = language
    createThings(play, things)
    const ids = cast.map(({ id }) => id!)
    for (const setup of cast) createCharacter(play, setup.id!, setup.name![language], setup)
    for (const who of ids) takeHeldCards(play, who)
    if (acting !== null) stageEncounter(play, ids, acting)
    for (const who of ids) startDurations(play, who)
    return play.world
  })
}

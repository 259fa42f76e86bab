import { fileURLToPath } from 'node:url'
import { readRuleset, type RulesetOnDisk } from '../../src/disk/rulesets'
import type { FaceSource } from '../../src/dsl/dice/roll'
import type { Ruleset } from '../../src/dsl/ruleset'
import type { Stored } from '../../src/dsl/value'
import { takeAction } from '../../src/engine/actions'
import type { GameEvent } from '../../src/engine/events'
import { run, type Play } from '../../src/engine/play'
import { Script } from '../../src/analysis/script'
import { stage } from '../../src/analysis/stage'
import { readWho } from '../../src/engine/who'
import type { World } from '../../src/engine/world'
import { valueOf } from '../../src/messages/outcome'
import { verbatim } from '../../src/messages/text'

export const GAMES = ['cursed-world', 'cursed-world-magic', 'dusk-till-dawn', 'lantern-and-blade', 'night-job'] as const
export type Game = (typeof GAMES)[number]

export const readGame = (game: Game): RulesetOnDisk =>
  readRuleset(fileURLToPath(new URL(`../../rulesets/${game}`, import.meta.url)))

export function rulesOf(game: Game): Ruleset {
  const { ruleset, problems } = readGame(game)
  if (!ruleset) throw new Error(`${game} does not load: ${problems[0]?.message.en}`)
  return ruleset
}

/** A world with no encounter. Each character is given in the words of the quick-add line, under their name. */
export function seat(ruleset: Ruleset, cast: Record<string, string>, options: Record<string, Stored> = {}): World {
  const setups = Object.entries(cast).map(([id, who]) => ({
    ...valueOf(readWho(ruleset, who)),
    id,
    name: verbatim(id),
  }))
  return valueOf(
    stage(ruleset, { cast: setups, options: new Map(Object.entries(options)), acting: null, language: 'en' }),
  )
}

/** Dice that show these faces, in order. */
export function showing(faces: number[]): FaceSource {
  const left = [...faces]
  return () => {
    const face = left.shift()
    if (face === undefined) throw new Error(`More than ${faces.length} dice were thrown`)
    return face
  }
}

/** Does `work` with these totals or dice and every default answer. It has to finish, and to use every total. */
export function played(
  ruleset: Ruleset,
  world: World,
  rolls: number[] | FaceSource,
  work: (play: Play) => void,
): { world: World; events: GameEvent[] } {
  const script = new Script(rolls, [])
  const result = run(ruleset, world, script.answer, work)
  const complaint = result.status === 'refused' ? result.reason : script.complaint()
  if (complaint || result.status !== 'done') throw new Error(complaint?.en)
  return result
}

export const doing =
  (action: string, actors: string[], targets: string[], inputs: Record<string, Stored> = {}) =>
  (play: Play): void =>
    takeAction(play, { action, actors, targets, inputs: new Map(Object.entries(inputs)) }, 'strict')

import { Script } from '../../src/analysis/script'
import type { Ruleset } from '../../src/dsl/ruleset'
import { takeAction, type Timing } from '../../src/engine/actions'
import { createCharacter } from '../../src/engine/characters'
import { startEncounter } from '../../src/engine/encounter'
import type { GameEvent } from '../../src/engine/events'
import { Play, run, type Run } from '../../src/engine/play'
import { statValue } from '../../src/engine/stats'
import { endTurn, yetToAct } from '../../src/engine/turns'
import { readWho } from '../../src/engine/who'
import { newWorld } from '../../src/engine/world'
import { gmLines } from '../../src/knowledge/lines'
import { valueOf } from '../../src/messages/outcome'

export const intent =
  (action: string, actor: string | null, targets: string[] = [], timing: Timing = 'lenient') =>
  (play: Play): void =>
    takeAction(play, { action, actors: actor === null ? [] : [actor], targets, inputs: new Map() }, timing)

/** A world played one run at a time. A character is written as their name, then the command line's words for them. */
export class Table {
  world = newWorld()
  /** Of the last run. */
  events: GameEvent[] = []

  constructor(
    readonly ruleset: Ruleset,
    ...cast: string[]
  ) {
    for (const who of cast) this.add(who)
  }

  try(work: (play: Play) => void, rolls: number[] = []): Run {
    return run(this.ruleset, this.world, new Script(rolls, []).answer, work)
  }

  do(work: (play: Play) => void, rolls: number[] = []): this {
    const result = this.try(work, rolls)
    if (result.status !== 'done') throw new Error(result.status === 'refused' ? result.reason.en : 'A roll is missing')
    return Object.assign(this, { world: result.world, events: result.events })
  }

  refusal(work: (play: Play) => void): string | null {
    const result = this.try(work)
    return result.status === 'refused' ? result.reason.en : null
  }

  add(who: string): this {
    const [id = '', ...words] = who.split(' ')
    return this.do((play) => createCharacter(play, id, id, valueOf(readWho(this.ruleset, words.join(' ')))))
  }

  fight(rolls: number[] = []): this {
    return this.do((play) => startEncounter(play, [...this.world.characters.keys()]), rolls)
  }

  next(times = 1): this {
    for (let turn = 0; turn < times; turn++) this.do((play) => endTurn(play, null))
    return this
  }

  /** As in `2: A B`: the round, and who has yet to act in this turn. */
  get now(): string {
    return `${this.world.encounter!.round}: ${yetToAct(new Play(this.ruleset, this.world)).join(' ')}`
  }

  get log(): string[] {
    return gmLines(this.events, this.ruleset, 'en').map(({ text }) => text)
  }

  stat(who: string, id: string): number {
    return statValue(new Play(this.ruleset, this.world), who, id)
  }

  has(who: string, mark: string): boolean {
    return this.world.characters.get(who)!.marks.has(mark)
  }
}

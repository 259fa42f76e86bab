import { seededFaces } from '../../src/dsl/dice/random'
import { roll, type FaceSource } from '../../src/dsl/dice/roll'
import type { Field, Ruleset } from '../../src/dsl/ruleset'
import type { Stored } from '../../src/dsl/value'
import { takeAction, whyUnable, type Intent } from '../../src/engine/actions'
import { passTime } from '../../src/engine/clock'
import { endEncounter, join, leave, startEncounter } from '../../src/engine/encounter'
import { hold } from '../../src/engine/items'
import { gainMark, loseMark } from '../../src/engine/marks'
import { Play } from '../../src/engine/play'
import type { Answer, Question } from '../../src/engine/question'
import { allCharacters } from '../../src/engine/roster'
import { alternativesOf } from '../../src/engine/stored'
import { endTurn, yetToAct } from '../../src/engine/turns'
import { DAY, type World } from '../../src/engine/world'

export interface Command {
  /** What to show when it goes wrong. */
  words: string
  intent?: Intent
  work: (play: Play) => void
}

const SAMPLES: Record<string, Stored[]> = {
  number: [-3, -1, 0, 0, 1, 2, 6],
  flag: [true, false],
  dice: ['0', '1', '2', '1d4', '1d4-2', '2d6', '3d10', '60'],
  pair: ['0/1', '1/1d4', '1d4/1d10', '5/1d20'],
  text: ['', 'Somehow'],
}

/** A GM who knows no game, and tries anything that a ruleset offers. One seed always gives the same play. */
export class RandomGm {
  private readonly faces: FaceSource

  constructor(
    private readonly ruleset: Ruleset,
    seed: number,
    /** Whether they also set and remove conditions against the rules. */
    private readonly meddles: boolean,
  ) {
    this.faces = seededFaces(seed)
  }

  private oneIn = (times: number): boolean => this.faces(1, times, 1) === 1

  private any = <Thing>(things: readonly Thing[]): Thing => things[this.faces(0, things.length - 1, 1)]!

  private some = (things: string[]): string[] => [...new Set([this.any(things), this.any(things), this.any(things)])]

  /** Those that fit, but for one time in `times`. */
  private mostly<Thing>(things: Thing[], fits: (thing: Thing) => boolean, times: number): Thing[] {
    const fitting = things.filter(fits)
    return fitting.length === 0 || this.oneIn(times) ? things : fitting
  }

  private valueFor({ type }: Field): Stored {
    return this.any(alternativesOf(this.ruleset, type)?.map(({ id }) => id) ?? SAMPLES[type.kind]!)
  }

  answer = (question: Question): Answer => {
    if (question.kind === 'roll') return { ...roll(question.dice, this.faces), typed: false }
    return question.kind === 'choice' ? this.any(question.answers).id : this.any(['', 'Something'])
  }

  /** Mostly blows between the sides, by those able to strike: left to even chances, the GM's own damage ends every story. */
  private action(world: World): Command {
    const actions = [...this.ruleset.actions.values()]
    const action = this.any(this.mostly(actions, ({ on, by }) => on === 'target' && by === 'actor', 2))
    const play = new Play(this.ruleset, world)
    const cast = allCharacters(world)
    const ready = yetToAct(play)
    const actor = this.any(
      ready.length > 0 && this.oneIn(3) ? ready : this.mostly(cast, (who) => !whyUnable(play, action, who), 6),
    )
    const sideOf = (who: string): string => world.characters.get(who)!.side
    const target = this.any(this.mostly(cast, (who) => sideOf(who) !== sideOf(actor), 4))
    const given = action.inputs.filter(({ initial }) => initial === undefined || this.oneIn(2))
    const intent: Intent = {
      action: action.id,
      actors: action.by === 'gm' ? [] : action.by === 'several' && this.oneIn(3) ? this.some(cast) : [actor],
      targets: action.on === 'nobody' ? [] : action.on === 'targets' && this.oneIn(3) ? this.some(cast) : [target],
      inputs: new Map(given.map((input) => [input.id, this.valueFor(input)])),
    }
    const timing = this.oneIn(4) ? 'strict' : 'overridden'
    const words = `${intent.actors.join()} ${action.id} ${intent.targets.join()} ${[...intent.inputs].join(' ')}`
    return { words, intent, work: (play) => takeAction(play, intent, timing) }
  }

  private changeOption(): Command {
    const option = this.any([...this.ruleset.options.values()])
    const value = this.valueFor(option)
    return {
      words: `option ${option.id} ${value}`,
      work: (play) => void play.draft.editOptions().set(option.id, value),
    }
  }

  private changeHands(world: World, who: string): Command {
    const slot = this.any([...this.ruleset.slots.keys()])
    const key = this.any([null, ...world.characters.get(who)!.items.keys()])
    return { words: `${who} holds ${key}`, work: (play) => hold(play, who, slot, key) }
  }

  private toggleMark(world: World, who: string): Command {
    const mark = this.any([...this.ruleset.marks.values()])
    const had = world.characters.get(who)!.marks.has(mark.id)
    const work = (play: Play): void =>
      play.change((play, triggered) =>
        had
          ? loseMark(play, who, mark.id, triggered)
          : gainMark(play, who, mark, { source: null, note: null, ending: null }, triggered),
      )
    return { words: `${who} ${had ? '-' : '+'}${mark.id}`, work }
  }

  next(world: World): Command {
    const cast = allCharacters(world)
    const who = this.any(cast)
    if (this.oneIn(30)) return this.changeOption()
    if (this.oneIn(30) && this.ruleset.slots.size > 0) return this.changeHands(world, who)
    if (this.meddles && this.oneIn(6)) return this.toggleMark(world, who)
    if (!this.oneIn(4)) return this.action(world)
    if (!world.encounter) {
      const seconds = this.any([6, 60, 3600, 5 * 3600, DAY])
      const fighters = cast.filter(() => !this.oneIn(5))
      return this.oneIn(2)
        ? { words: `${seconds} s pass`, work: (play) => passTime(play, seconds) }
        : { words: `start with ${fighters.join()}`, work: (play) => startEncounter(play, fighters) }
    }
    if (this.oneIn(8)) return { words: 'end the encounter', work: endEncounter }
    if (this.oneIn(5)) {
      const move = world.encounter.combatants.has(who) ? leave : join
      return { words: `${who} ${move.name}s`, work: (play) => move(play, who) }
    }
    const whose = this.oneIn(4) ? who : null
    return { words: `end the turn of ${whose ?? 'all'}`, work: (play) => endTurn(play, whose) }
  }
}

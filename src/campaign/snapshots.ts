import { changedFacts, changedOnSheet, factOf, valueOfFact, withFacts, type Fact } from '../engine/facts'
import { forbidding, skipsTurns } from '../engine/features'
import { catchUp } from '../engine/overdue'
import { Play } from '../engine/play'
import type { Question } from '../engine/question'
import type { Character, Instant, World } from '../engine/world'
import { campaignMessages as messages } from '../messages/campaign'
import { refuse } from '../messages/outcome'
import type { State } from './state'

/**
 * Those who take part in an attack, as they were when it stopped at a question. It is replayed with them as far as that
 * question, so that nothing which happens while it waits changes what the players were told.
 */
export interface Snapshot {
  /** How many answers came before the question. */
  answers: number
  cast: Character[]
  /** What always has its present value: secrets, and what the attack itself changes. */
  except: Fact[]
}

/** Of an action that is settled after play has moved on. The last of a round's attacks on a target makes up the time. */
export interface Delay {
  began: Instant
  isLast: boolean
}

/** `after` is the world as the attack has left it so far. */
export function snapshotOf(people: string[], answers: number, before: World, after: World, secret: Fact[]): Snapshot {
  const isTheirs = (fact: Fact): boolean => people.some((who) => fact.startsWith(`${who} `))
  return {
    answers,
    cast: people.flatMap((who) => before.characters.get(who) ?? []),
    except: [...changedFacts(before, after), ...secret].filter(isTheirs),
  }
}

/** What has become of a target. One who is out of play or has changed sides is no target any more. */
export type Fate = 'standing' | 'fallen' | 'gone'

export function fateOf(now: Play, then: Play, who: string): Fate {
  const since = (holds: (when: Play) => unknown): boolean => Boolean(holds(now)) && !holds(then)
  const character = now.world.characters.get(who)
  if (!character || character.gone || character.side !== then.draft.character(who).side) return 'gone'
  if (since((when) => skipsTurns(when, who))) return 'gone'
  return since((when) => forbidding(when, who, 'act')) ? 'fallen' : 'standing'
}

function fateSince(now: Play, { cast }: Snapshot, who: string): Fate {
  const then = withFacts(
    now.world,
    cast.map((one) => [factOf(one.id, 'exists'), one]),
  )
  return fateOf(now, new Play(now.ruleset, then), who)
}

/** Whether an attack has lost all its targets while it waited. */
export const hasLapsed = (now: Play, [first]: Snapshot[], targets: string[]): boolean =>
  first !== undefined && targets.every((who) => fateSince(now, first, who) === 'gone')

/** Takes a run through its snapshots, and back to the present. */
export class Rewinding {
  private readonly ahead: Snapshot[]
  private readonly now: Play
  private answers = 0
  private rewound: [fact: Fact, then: unknown][] = []
  /** Attackers who have left the campaign, and are back until the blow has landed. */
  private readonly departed: Character[]

  constructor(
    private readonly play: Play,
    private readonly state: State,
    snapshots: Snapshot[],
    private readonly targets: string[],
  ) {
    this.ahead = [...snapshots]
    this.now = new Play(play.ruleset, state.world)
    this.departed = (snapshots[0]?.cast ?? []).filter(
      ({ id }) => !targets.includes(id) && !this.present(id) && !state.secrets.has(factOf(id, 'exists')),
    )
  }

  private present(who: string): Character | undefined {
    return valueOfFact(this.state.world, factOf(who, 'exists')) as Character | undefined
  }

  private write(values: [Fact, unknown][]): void {
    if (values.length > 0) this.play.change((each) => each.draft.adopt(withFacts(each.draft.checkpoint(), values)))
  }

  /** What the run has changed since stays as the run left it. */
  private moveTo(snapshot: Snapshot | undefined): void {
    const { play, state } = this
    const restored = this.rewound.filter(([fact, then]) => valueOfFact(play.world, fact) === then)
    this.write(restored.map(([fact]) => [fact, valueOfFact(state.world, fact)]))
    this.rewound = (snapshot?.cast ?? []).flatMap((then) => {
      const now = this.present(then.id)
      // Somebody who has fallen since does not defend as if they stood.
      if (!now || (this.targets.includes(then.id) && fateSince(this.now, snapshot!, then.id) !== 'standing')) return []
      const world = { ...state.world, characters: new Map([[then.id, then]]) }
      return changedOnSheet(then, now)
        .filter((fact) => !snapshot!.except.includes(fact) && !state.secrets.has(fact))
        .map((fact): [Fact, unknown] => [fact, valueOfFact(world, fact)])
    })
    this.write(this.rewound)
  }

  /** To be called as each question is put. A check is judged by the numbers that it was called for with. */
  asking(question: Question): void {
    if (this.ahead[0]?.answers !== this.answers++) return
    this.ahead.shift()
    const moveOn = (): void => {
      delete this.play.onVerdict
      this.moveTo(this.ahead[0])
    }
    if (question.kind === 'roll' && question.purpose.target) this.play.onVerdict = moveOn
    else moveOn()
  }

  around(work: () => void, delay?: Delay): void {
    if (hasLapsed(this.now, this.ahead, this.targets)) refuse(messages.noTargetsLeft)
    this.write(this.departed.map((one) => [factOf(one.id, 'exists'), one]))
    this.moveTo(this.ahead[0])
    if (delay) this.play.change((each) => (each.began = delay.began))
    work()
    if (delay) this.play.change((each) => (each.began = null))
    this.moveTo(undefined)
    if (delay?.isLast) catchUp(this.play, delay.began)
    for (const { id } of this.departed)
      this.play.change(({ draft, world }) => {
        const cast = [...world.characters.values()]
        if (cast.some(({ marks }) => [...marks.values()].some(({ source }) => source === id)))
          draft.edit(id).gone = true
        else draft.editCharacters().delete(id)
      })
  }
}

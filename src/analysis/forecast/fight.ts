import type { FaceSource } from '../../dsl/dice/roll'
import type { GameMoment } from '../../dsl/program'
import type { Action } from '../../dsl/ruleset'
import type { Moment } from '../../dsl/syntax/keywords'
import { canAfford, costOf, spendFor, spendsBudget } from '../../engine/actions'
import { join, startEncounter } from '../../engine/encounter'
import { forbidding, hasAction, skipsTurns } from '../../engine/features'
import { keysOffering } from '../../engine/item-actions'
import { Unmet } from '../../engine/machine'
import { isBroughtIn } from '../../engine/newcomers'
import { advance, endTurnOf, nextToAct, settleTurn } from '../../engine/turns'
import type { Character, World } from '../../engine/world'
import type { Quiet } from '../optimiser/quiet-play'
import { FightPlay } from './fight-play'
import { maySpendBudget, type Plan } from './tactics'

/** A fight that nobody has won by then is called undecided. */
export const MOST_ROUNDS = 50

/** A budget can be vast, and a rule can fill it up again. */
const MOST_ACTIONS_IN_TURN = 100

/** Who fights. Those who are not in the world's encounter join it, and if it has none, each fight starts one. */
export interface Lineup {
  world: World
  cast: string[]
  /** The side that goes before the others, whatever is rolled. */
  first?: string | undefined
}

export interface FightResult {
  /** The sides that still have somebody standing: one if it was won. */
  sides: string[]
  rounds: number
  /** By place in the cast: whether they were down at any time, or went over to another side. */
  fell: boolean[]
  /** And whether they ended it with no more turns to come. */
  died: boolean[]
}

/** The fight cannot go on, as it has no checkpoint to go back to. */
export class LateRefusal extends Error {
  constructor(readonly plan: Plan) {
    super()
  }
}

/** One way to follow a tactic. */
interface Move {
  action: Action
  cost: number
  target: string | null
  score: number
}

/** Unable to act, with no end to that in sight. */
export function isDown({ marks }: Character, disabling: ReadonlySet<string>): boolean {
  if (marks.size > 0) for (const { id, ending } of marks.values()) if (!ending && disabling.has(id)) return true
  return false
}

export interface Fighting extends Lineup {
  quiet: Quiet & { faces: FaceSource }
  plans: Plan[]
  /** Those that are tried on a checkpoint. That is dear, so a plan gets one only once it has been seen to refuse late. */
  guarded: Set<Plan>
  readByBounds: ReadonlySet<string> | null
  awaited: Set<Moment | GameMoment>
  /** The traits and conditions that forbid acting. */
  disabling: ReadonlySet<string>
}

/** One fight, played to its end on a world of its own. */
export class Fight {
  private readonly play: FightPlay
  /** Whoever rules bring in is added at its end. */
  private readonly cast: string[]
  private made: number
  private readonly fell: boolean[]
  /** By place in the cast; null while down. */
  private readonly standsFor: (string | null)[]
  private readonly startedFor: string[]

  constructor(private readonly fighting: Fighting) {
    const { quiet, world, cast, readByBounds, awaited } = fighting
    this.play = new FightPlay(quiet, world, readByBounds, awaited)
    this.cast = [...cast]
    this.made = world.made
    this.fell = cast.map(() => false)
    this.startedFor = cast.map((who) => world.characters.get(who)!.side)
    this.standsFor = this.startedFor.slice()
  }

  playOut(): FightResult {
    const { play } = this
    const { cast, first: side } = this.fighting
    const late = cast.filter((who) => !play.world.encounter?.combatants.has(who))
    if (!play.world.encounter) startEncounter(play, cast, { first: side })
    else if (late.length > 0) join(play, ...late)
    const first = play.world.encounter!.round
    let rounds = 1
    while (this.goesOn() && play.world.encounter!.round - first < MOST_ROUNDS) {
      // The limit on steps is for one command of the GM's.
      play.steps = 0
      const actor = nextToAct(play)
      if (actor === undefined) advance(play)
      else this.takeTurn(actor)
      rounds = Math.min(MOST_ROUNDS, play.world.encounter!.round - first + 1)
    }
    return {
      sides: [...new Set(this.standsFor)].filter((side) => side !== null),
      rounds,
      fell: this.fell.slice(0, cast.length),
      died: cast.map((who, place) => this.fell[place]! && skipsTurns(play, who)),
    }
  }

  /** Looks at who is standing, and says whether they are of more than one side. */
  private goesOn(): boolean {
    const { cast, play } = this
    const { disabling } = this.fighting
    const { made, encounter } = play.world
    if (made !== this.made) cast.push(...encounter!.order.filter((who) => isBroughtIn(who) && !cast.includes(who)))
    this.made = made
    let [seen, several] = [null as string | null, false]
    for (let place = 0; place < cast.length; place++) {
      const character = this.play.draft.character(cast[place]!)
      const side = (this.standsFor[place] =
        isDown(character, disabling) || !encounter!.combatants.has(character.id) ? null : character.side)
      if (side !== this.startedFor[place]) this.fell[place] = true
      if (side !== null && side !== (seen ??= side)) several = true
    }
    return several
  }

  private takeTurn(actor: string): void {
    const { play } = this
    const counted = play.ruleset.turns.actions !== null
    const usedFreely: Plan[] = []
    let isSpent = false
    for (let taken = 0; taken < MOST_ACTIONS_IN_TURN; taken++) {
      const left = isSpent ? 0 : counted ? play.world.encounter!.combatants.get(actor)!.actionsLeft : Infinity
      const cost = this.act(actor, left, usedFreely)
      if (cost === null) break
      if (play.world.encounter!.givenUp !== undefined) return this.goesOn() ? settleTurn(play) : undefined
      if (cost > 0 && (!counted || cost === left)) {
        // With its actions gone, it may still have other budgets to spend.
        if (!this.fighting.plans.some(({ action }) => maySpendBudget(action))) break
        isSpent = true
      }
      if (!this.goesOn()) return
      if (forbidding(play, actor, 'act')) break
    }
    endTurnOf(play, actor)
  }

  /** Takes the first tactic that works, and gives its cost; null if none does. What costs no action or budget is done once a turn. */
  private act(actor: string, left: number, usedFreely: Plan[]): number | null {
    const { play } = this
    for (const plan of this.fighting.plans) {
      const moves = usedFreely.includes(plan) ? [] : this.movesOf(plan, actor, left)
      while (moves.length > 0) {
        const move = this.takeBest(moves)
        const isFree = move.cost === 0 && !spendsBudget(play, move.action, actor)
        if (!this.attempt(plan, move, actor, this.reachOf(plan, move, actor, moves))) continue
        if (isFree) usedFreely.push(plan)
        return move.cost
      }
    }
    return null
  }

  /** Each item that the actor could do it with, on each target. */
  private movesOf(plan: Plan, actor: string, left: number): Move[] {
    const { play } = this
    const moves: Move[] = []
    const { perItem, on } = plan.action
    for (const key of perItem
      ? keysOffering(play, plan.action, actor)
      : hasAction(play, plan.action, actor)
        ? [null]
        : []) {
      const action = key === null ? plan.action : { ...plan.action, item: key }
      if (plan.when && !play.call(plan.when, [actor, key])) continue
      const cost = costOf(play, action, actor)
      if (cost > left || !canAfford(play, action, actor)) continue
      for (const target of on === 'nobody' ? [null] : this.targetsOf(plan, actor, key)) {
        const score = plan.preference ? (play.call(plan.preference, [actor, target, key]) as number) : 0
        moves.push({ action, cost, target, score })
      }
    }
    return moves
  }

  /** Its own target, and then the next best, as many as the tactic reaches. */
  private reachOf({ reach }: Plan, { action, target }: Move, actor: string, moves: Move[]): string[] {
    const targets = target === null ? [] : [target]
    if (!reach) return targets
    const most = this.play.call(reach, [actor, action.item ?? null]) as number
    const others = moves.filter((move) => move.action === action)
    while (targets.length < most && others.length > 0) targets.push(this.takeBest(others).target!)
    return targets
  }

  private targetsOf({ aims, action }: Plan, actor: string, key: string | null): string[] {
    const { play, standsFor } = this
    const { side } = play.draft.character(actor)
    const { combatants } = play.world.encounter!
    return this.cast.filter((target, place) =>
      aims
        ? combatants.has(target) &&
          (target !== actor || action.on !== 'target') &&
          play.call(aims, [actor, target, key])
        : standsFor[place] !== null && standsFor[place] !== side,
    )
  }

  /** Takes out one of the best, at random. */
  private takeBest(moves: Move[]): Move {
    let best = -Infinity
    let count = 0
    for (const { score } of moves) {
      if (score > best) count = 0
      best = Math.max(best, score)
      if (score === best) count++
    }
    let left = moves.length === 1 ? 0 : this.fighting.quiet.faces(0, count - 1, 1)
    return moves.splice(
      moves.findIndex(({ score }) => score === best && left-- === 0),
      1,
    )[0]!
  }

  private attempt(plan: Plan, { action, cost }: Move, actor: string, targets: string[]): boolean {
    const { play } = this
    const { inputs, refusesLate } = plan
    const before = this.fighting.guarded.has(plan) ? play.draft.checkpoint() : null
    const combatant = play.draft.editEncounter().combatants.get(actor)!
    const { actionsLeft } = combatant
    combatant.actionsLeft = Math.max(0, actionsLeft - cost)
    spendFor(play, action, actor)
    try {
      play.call(action.body, [actor, targets[0] ?? null, targets, ...inputs, action.item ?? null])
      return true
    } catch (error) {
      if (!(error instanceof Unmet)) throw error
      if (before) play.draft.adopt(before)
      else if (refusesLate) throw new LateRefusal(plan)
      else combatant.actionsLeft = actionsLeft
      return false
    }
  }
}

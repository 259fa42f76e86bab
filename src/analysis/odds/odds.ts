import { seededFaces } from '../../dsl/dice/random'
import type { Throw } from '../../dsl/dice/throw'
import type { Calculation, Effect, Look, Reading, Routine } from '../../dsl/program'
import type { Ruleset } from '../../dsl/ruleset'
import type { Value } from '../../dsl/value'
import type { Call, UNDECIDED } from '../../engine/machine'
import type { Play } from '../../engine/play'
import type { World } from '../../engine/world'
import { attempt, refuse, type Outcome } from '../../messages/outcome'
import { playMessages as messages } from '../../messages/play'
import { keyOfText, type Localised } from '../../messages/text'
import { answersIn, AssumedAnswers, type Assumptions } from '../optimiser/assumed-answers'
import { optimiserFor } from '../optimiser/optimiser'
import { QuietPlay, type Quiet } from '../optimiser/quiet-play'
import { costOfTable, Effort, extraCostOf, unlessTooLarge } from './effort'
import { Explorer, type RoutineEnd } from './explorer'
import { Hearing, isTold, Tally, type CheckOdds, type Saying } from './tally'
import { Worlds, type InternedWorld } from './worlds'

/** How some work can end. The chances of the outcomes and the refusals add up to 1. */
export interface Odds {
  /** How many runs an estimate is made from; null where the odds are exact. */
  samples: number | null
  outcomes: { chance: number; world: World }[]
  refusals: { chance: number; reason: Localised }[]
  checks: CheckOdds[]
  /** Of the first check that is rolled, whichever it is. */
  firstDegrees: Map<string, number>
  sayings: Saying[]
  /** The questions whose answers were assumed. */
  questions: string[]
  /** Everyone who was read or changed. */
  touched: Set<string>
}

export interface OddsRequest extends Assumptions {
  ruleset: Ruleset
  world: World
  work: (play: Play) => void
  /** For each try at exact odds, in steps. */
  budget?: number
}

const MOST_SAMPLES = 20_000
/** One run of the work that goes on around the rules, in steps. */
const RUN_COST = 1500
/** Throwing one die that is kept, and reading it. */
const DIE_COST = 100

/** Adds up how whole runs end. */
class Ends {
  private readonly outcomes = new Map<InternedWorld, number>()
  private readonly refusals = new Map<string, Odds['refusals'][number]>()

  add(end: Outcome<InternedWorld>, chance: number): void {
    if (end.ok) this.outcomes.set(end.value, (this.outcomes.get(end.value) ?? 0) + chance)
    else {
      const { reason } = end
      const key = keyOfText(reason)
      this.refusals.set(key, { reason, chance: (this.refusals.get(key)?.chance ?? 0) + chance })
    }
  }

  list(total: number): Pick<Odds, 'outcomes' | 'refusals'> {
    return {
      outcomes: [...this.outcomes].map(([{ world }, chance]) => ({ chance: chance / total, world })),
      refusals: [...this.refusals.values()].map(({ reason, chance }) => ({ chance: chance / total, reason })),
    }
  }
}

interface RoutineFork {
  endings: RoutineEnd[]
  taken: number
}

/** One run of the work. Each routine that can end in several ways is explored once, and the run takes the way that `forks` says. */
class ForkingPlay extends QuietPlay {
  chance = 1
  heard = new Hearing()
  private passed = 0

  constructor(
    private readonly explorer: Explorer,
    world: World,
    private readonly forks: RoutineFork[],
  ) {
    super(explorer.quiet, world)
    this.draft.touched = explorer.consequences.touched
  }

  override call(routine: Routine, args: Value[]): Value {
    const { explorer } = this
    if (explorer.programOf(routine, args.length).pure) return super.call(routine, args)
    const { endings, taken } = (this.forks[this.passed++] ??= {
      endings: explorer.explore(
        { routine, args, mark: null },
        { known: explorer.worlds.intern(this.draft.checkpoint()), asked: this.asked, heard: this.heard },
        this.chance,
      ),
      taken: 0,
    })
    const ending = endings[taken]!
    this.chance = ending.chance
    this.asked = ending.asked
    this.heard = ending.heard
    if ('refusal' in ending) throw ending.refusal
    this.draft.adopt(ending.known.world)
    return ending.value
  }
}

function setUp(request: OddsRequest, keeps: 'checks' | 'sayings'): { quiet: Quiet; questions: Set<string> } {
  const { ruleset, world } = request
  const answers = new AssumedAnswers(answersIn(world, request), request)
  const optimiser = optimiserFor(ruleset, world, answers.possible(), keeps)
  const questions = new Set<string>()
  return { quiet: { ruleset, optimiser, answers, faces: null, questions }, questions }
}

function exactly(request: OddsRequest, keeps: 'checks' | 'sayings', tally: Tally): Odds {
  const { world, work, rolls = [] } = request
  const { quiet, questions } = setUp(request, keeps)
  const effort = new Effort(request.budget)
  const explorer = new Explorer(quiet, world, tally, effort)
  const ends = new Ends()
  const forks: RoutineFork[] = []
  do {
    const play = new ForkingPlay(explorer, world, forks)
    const end = attempt(() => {
      work(play)
      return explorer.worlds.intern(play.world)
    })
    ends.add(end, play.chance)
    tally.add(play.heard, play.chance)
    effort.spend(play.steps + RUN_COST)
    while (forks.length > 0 && ++forks.at(-1)!.taken === forks.at(-1)!.endings.length) forks.pop()
  } while (forks.length > 0)
  const listed = ends.list(1)
  const spare = quiet.answers.rolls.length
  if (spare > 0 && listed.outcomes.length > 0) refuse(messages.tooManyRolls(rolls.length - spare, rolls.length))
  return {
    ...listed,
    ...tally.list(1),
    samples: null,
    questions: [...questions],
    touched: explorer.consequences.touched,
  }
}

class SampledPlay extends QuietPlay {
  readonly heard = new Hearing()
  /** Work that the limit on a run's steps does not count. */
  extra = 0

  constructor(
    quiet: Quiet,
    world: World,
    private readonly tally: Tally,
  ) {
    super(quiet, world)
  }

  override perform(operation: Calculation | Reading | Effect, values: Value[], triggered: Call[]): Value {
    this.extra += extraCostOf(operation)
    if (!isTold(operation)) return super.perform(operation, values, triggered)
    this.tally.hear(operation, values, this.heard)
    return null
  }

  override lookAt(look: Look, roll: Throw, table: Value | undefined): Value | typeof UNDECIDED {
    const { diceCount } = roll.dice
    if (look.op === 'candidates' || look.op === 'members') this.extra += DIE_COST * diceCount + costOfTable(diceCount)
    return super.lookAt(look, roll, table)
  }
}

/** Always from the same seed, so that an estimate does not flicker. */
function bySampling(request: OddsRequest): Odds {
  const { world, work } = request
  const { quiet, questions } = setUp(request, 'sayings')
  const [effort, tally] = [new Effort(), new Tally()]
  const worlds = new Worlds(world, (steps) => effort.count(steps / 4))
  const [ends, faces, planned] = [new Ends(), seededFaces(0), answersIn(world, request)]
  const touched = new Set<string>()
  let samples = 0
  for (; samples < MOST_SAMPLES && !effort.isSpent; samples++) {
    const answers = new AssumedAnswers(planned, request)
    const play = new SampledPlay({ ...quiet, answers, faces }, world, tally)
    play.draft.touched = touched
    const end = attempt(() => {
      work(play)
      return worlds.intern(play.world)
    })
    ends.add(end, 1)
    tally.add(play.heard, 1)
    effort.count(play.steps + play.extra + RUN_COST)
  }
  return { ...ends.list(samples), ...tally.list(samples), samples, questions: [...questions], touched }
}

/** Exact if that is within reach, even at the price of not counting readings and what the rules say; else an estimate. */
export function computeOdds(request: OddsRequest): Outcome<Odds> {
  return attempt(() => {
    const tally = new Tally()
    const odds =
      unlessTooLarge(() => exactly(request, 'sayings', tally)) ??
      (tally.isWordy ? unlessTooLarge(() => exactly(request, 'checks', new Tally())) : null) ??
      bySampling(request)
    return odds.outcomes.length > 0 ? odds : refuse(odds.refusals[0]!.reason)
  })
}

import { summaryOf } from '../../dsl/compile/summary'
import { flatPart, naturalPart, type Dice } from '../../dsl/dice/dice'
import { distributionOf } from '../../dsl/dice/distribution'
import { showsWords, worthsOf } from '../../dsl/dice/pool'
import { standingDice, type Throw } from '../../dsl/dice/throw'
import {
  keepsDice,
  type Asking,
  type Calculation,
  type Effect,
  type Look,
  type Reading,
  type Routine,
} from '../../dsl/program'
import type { Value } from '../../dsl/value'
import { Fault, frameFor, Machine, UNDECIDED, type Call, type Frame } from '../../engine/machine'
import type { World } from '../../engine/world'
import { Refusal } from '../../messages/outcome'
import type { Optimised } from '../optimiser/optimiser'
import { QuietPlay, type Quiet } from '../optimiser/quiet-play'
import { Branches, resume, stillOfUse, type Fork, type Situation } from './branches'
import { Consequences } from './consequences'
import type { Rethrow } from './dice/joint'
import { Readings, type DiceReading } from './dice/readers'
import { isUnseen, Sighting, type UnseenThrow } from './dice/sightings'
import { costOfTable, giveUp, type Effort } from './effort'
import { Trie, ValueKeys } from './keys'
import { TotalSpan } from './span'
import { addShares, Hearing, isTold, type Counted, type Tally, type Told } from './tally'
import { Worlds, type InternedWorld } from './worlds'

/** One way for a routine to end. */
export type RoutineEnd = { chance: number; asked: string; heard: Hearing } & (
  { known: InternedWorld; value: Value } | { refusal: Refusal }
)

/** Resuming a branch and filing it again costs about this many steps of the machine. Throwing a refusal costs ten times as much. */
const BRANCH_COST = 60

const NO_FRAMES: Frame[] = []

/** Runs a routine through every total of every roll. A roll that keeps its dice branches only as they are looked at. */
export class Explorer extends QuietPlay {
  readonly worlds: Worlds
  readonly consequences: Consequences
  private readonly keys: ValueKeys
  /** Equal forks are one object, by which branches are told apart. */
  private readonly forks = new Trie<Fork>()
  private readonly unseen = new Map<string, Sighting>()
  private readonly readings = new Readings()
  private now: Situation
  private fork!: Fork

  constructor(
    quiet: Quiet,
    start: World,
    private readonly tally: Tally,
    private readonly effort: Effort,
  ) {
    super(quiet, start)
    this.worlds = new Worlds(start, this.spendEffort)
    this.keys = new ValueKeys(this.spendEffort)
    this.consequences = new Consequences(quiet, this.worlds, this.keys, effort)
    this.now = { known: this.worlds.intern(start), sightings: [], unread: [], asked: '', heard: new Hearing() }
  }

  private spendEffort = (steps: number): void => this.effort.spend(steps)

  /** The endings' chances add up to `chance`. */
  explore({ routine, args }: Call, from: Omit<Situation, 'sightings' | 'unread'>, chance: number): RoutineEnd[] {
    const branches = new Branches(this.keys, this.spendEffort)
    const endings: RoutineEnd[] = []
    const byOutcome = new Trie<RoutineEnd>()
    const end = (known: InternedWorld | null, result: Value | Refusal, chance: number): void => {
      this.forgetDice(NO_FRAMES)
      const { asked, heard } = this.now
      const { hasCheck } = heard
      const key = result instanceof Refusal ? result.message : this.keys.of(result)
      const place = byOutcome.at(asked).at(hasCheck).at(known).at(key)
      if (!place.entry) {
        const none = new Hearing([], hasCheck)
        place.entry =
          result instanceof Refusal
            ? { chance: 0, asked, heard: none, refusal: result }
            : { chance: 0, asked, heard: none, known: known!, value: result }
        endings.push(place.entry)
      }
      place.entry.chance += chance
      place.entry.heard.shares = addShares(place.entry.heard.shares, heard.shares, chance)
    }
    /** `chanceOf` is asked once the run has stopped, when its span is known. */
    const follow = (frames: Frame[], situation: Situation, chanceOf: () => number, span?: TotalSpan): void => {
      this.now = situation
      this.steps = 0
      const machine = new Machine(this, frames)
      try {
        while (span && span.reach > 0 && frames.length > 0 && !machine.undecided) {
          span.watch(frames[frames.length - 1]!)
          machine.step()
        }
        machine.advance()
        if (machine.undecided) {
          span?.stop(frames)
          this.forgetDice(frames, this.fork.slot)
          branches.add(frames, this.now, this.fork, machine.answerSlot, chanceOf())
        } else end(this.now.known, machine.result, chanceOf())
      } catch (refusal) {
        if (!(refusal instanceof Refusal)) throw refusal
        // It may have come of trying a face that these dice do not show.
        if (refusal instanceof Fault && this.now.sightings.length > 0) giveUp()
        end(null, refusal, chanceOf())
        this.effort.spend(BRANCH_COST * 10)
      }
      this.effort.spend(this.steps + BRANCH_COST)
    }
    const heard = new Hearing(from.heard.shares, from.heard.hasCheck)
    follow(
      [frameFor(this.programOf(routine, args.length), args, null, null)],
      { ...from, heard, sightings: [], unread: [] },
      () => chance,
    )
    for (let stage = branches.takeEarliest(); stage.length > 0; stage = branches.takeEarliest())
      for (const branch of stage) {
        const { known, unread, asked, hasCheck, fork, chance: reached } = branch
        const shares = this.tally.sharesOf(branch.heard, reached)
        branch.chance = 0
        branch.heard = []
        const { values, chances } = fork
        let span = fork.sightings ? undefined : new TotalSpan()
        for (let index = 0; index < values.length; index++) {
          if (reached * chances[index]! === 0) continue
          const sightings =
            fork.sightings && branch.sightings[fork.slot!]
              ? branch.sightings.with(fork.slot!, fork.sightings[index])
              : branch.sightings
          const frames = resume(branch, values[index]!)
          span?.start(frames.at(-1)!, branch.answerSlot)
          const chanceOfSpan = (): number => {
            const last = span ? (values[index] as number) + span.reach : -Infinity
            let sum = chances[index]!
            while (span && (values[index + 1] as number) <= last) sum += chances[++index]!
            return reached * sum
          }
          follow(frames, { known, sightings, unread, asked, heard: new Hearing(shares, hasCheck) }, chanceOfSpan, span)
          if (span?.isUsed) span = undefined
        }
      }
    for (const ending of endings) ending.heard.shares = this.tally.sharesOf(ending.heard.shares, ending.chance)
    return endings
  }

  /** Lets go of the rolls that these frames no longer hold, and tallies their readings. `forking` is being looked at. */
  private forgetDice(frames: Frame[], forking?: number): void {
    const { sightings, unread, heard } = this.now
    if (sightings.length === 0) return
    const kept = stillOfUse(frames, sightings)
    for (const { row, index, slot, reading } of unread) {
      if (slot === forking) kept[slot] = sightings[slot]
      if (kept[slot]) continue
      const given = sightings[slot]!.given(reading)
      if (given !== undefined) {
        this.tally.read(row, index, given as number, 1, heard)
        continue
      }
      const { values, chances } = sightings[slot]!.look(reading)
      for (let way = 0; way < values.length; way++)
        this.tally.read(row, index, values[way] as number, chances[way]!, heard)
      this.steps += 10 * values.length
    }
    this.now.sightings = kept
    if (unread.length > 0) this.now.unread = unread.filter(({ slot }) => kept[slot])
  }

  private hear(operation: Told, values: Value[]): null {
    const { now } = this
    const result = values[0] as Counted
    if (operation.op === 'reading' && operation.fold && isUnseen(values[1])) {
      const { slot, stage } = values[1]
      const reading = this.readings.of(operation.fold, stage, values[2] as DiceReading['table'])
      if (result.row) now.unread = [...now.unread, { row: result.row, index: operation.index, slot, reading }]
      return null
    }
    this.tally.hear(operation, values, now.heard)
    if (now.unread.length > 0 && (operation.op === 'report' || operation.op === 'recount'))
      now.unread = now.unread.filter(({ row }) => row !== result.row)
    return null
  }

  override programOf(routine: Routine, argumentCount: number): Optimised {
    const program = super.programOf(routine, argumentCount)
    const { effects } = summaryOf(program.routine)
    this.tally.isWordy ||= effects.has('say') || effects.has('reading')
    return program
  }

  override perform(operation: Calculation | Reading | Effect, values: Value[], triggered: Call[]): Value {
    if (isTold(operation)) return this.hear(operation, values)
    const consequence = this.consequences.of(this.now.known, operation, values)
    this.steps += 10
    this.now.known = consequence.next
    for (const call of consequence.triggered) triggered.push(call)
    return consequence.value
  }

  protected override get asked(): string {
    return this.now.asked
  }

  protected override set asked(asked: string) {
    this.now.asked = asked
  }

  override foregoneAnswer(operation: Asking, values: Value[]): Value | typeof UNDECIDED | undefined {
    const foregone =
      operation.op === 'reroll' && isUnseen(values[0]) ? undefined : super.foregoneAnswer(operation, values)
    if (foregone !== undefined) return foregone
    if (operation.op !== 'roll') return this.reroll(...(values as [Throw, Rethrow['picks'], number | null]))
    const dice = values[1] as Dice
    if (keepsDice(operation)) return this.unseenThrow(this.unseenDice(dice), 0)
    // What is left of a deck is not in its spelling.
    const place = this.forks.at(dice.text).at(dice.kind === 'pool' && showsWords(dice) && worthsOf(dice).join())
    this.fork = place.entry ??= distributionOf(dice, this.effort.spendOnDice)
    return UNDECIDED
  }

  private unseenDice(dice: Dice): Sighting {
    if (!this.unseen.has(dice.text)) this.unseen.set(dice.text, Sighting.of(dice, null, this.effort.spendOnDice))
    return this.unseen.get(dice.text)!
  }

  private unseenThrow(sighting: Sighting, added: number): UnseenThrow {
    const sightings = [...this.now.sightings]
    const slot = sightings.includes(undefined) ? sightings.indexOf(undefined) : sightings.length
    sightings[slot] = sighting
    this.now.sightings = sightings
    return { slot, stage: 0, dice: sighting.course.layout.roll, total: added, thrown: [] }
  }

  private reroll(before: Throw, picks: Rethrow['picks'], most: number | null): Throw | UnseenThrow {
    if (most !== null && most <= 0) return before
    if (!isUnseen(before)) {
      if (!picks) return this.unseenThrow(this.unseenDice(before.dice), 0)
      // Its table has a value for each of its own dice, and not for all that there may be.
      const sighting = Sighting.of(before.dice, before, this.effort.spendOnDice)
      const falls = sighting.course.given!.flat()
      const byCandidate = sighting.course.layout.candidates('dice').map((): number | null => null)
      standingDice(before).forEach(
        ({ members }, die) => (byCandidate[falls[die]!.members[0]!] = picks[members[0]!.key]!),
      )
      return this.reroll(this.unseenThrow(sighting, 0), byCandidate, most)
    }
    const sighting = this.now.sightings[before.slot]!
    if (!picks) return this.unseenThrow(this.unseenDice(sighting.course.layout.roll), before.total)
    const rerolled = sighting.rerolled({ from: before.stage, picks, most: most ?? Infinity })
    this.now.sightings = this.now.sightings.with(before.slot, rerolled)
    return { ...before, stage: rerolled.course.rethrows.length }
  }

  override lookAt(look: Look, roll: Throw, table: Value | undefined): Value | typeof UNDECIDED {
    if (!isUnseen(roll)) return super.lookAt(look, roll, table)
    const sighting = this.now.sightings[roll.slot]!
    const { layout } = sighting.course
    if (look.op === 'candidates') {
      this.effort.spend(costOfTable(layout.candidates(look.of).length))
      return layout.candidates(look.of)
    }
    const isAllNatural = look.op === 'natural' && naturalPart(layout.roll).diceCount === layout.roll.diceCount
    const added = isAllNatural ? -flatPart(layout.roll) : look.op === 'total' ? roll.total : 0
    const entries = look.op === 'fold' ? (table as DiceReading['table']) : []
    const reading = this.readings.of(isAllNatural ? { op: 'total' } : look, roll.stage, entries)
    this.steps += 30
    const valueOf = (value: Value): Value => (added === 0 ? value : (value as number) + added)
    const given = sighting.given(reading)
    if (given !== undefined) return valueOf(given)
    const ways = sighting.look(reading)
    this.steps += 20 * ways.values.length
    if (ways.values.length === 1) {
      // It tells nothing new, but keeps this way on the same course as the others, which is then worked out once.
      this.now.sightings = this.now.sightings.with(roll.slot, ways.sightings[0])
      return valueOf(ways.values[0]!)
    }
    this.fork = this.forks.at(ways).at(roll.slot).at(added).entry ??= {
      values: added === 0 ? ways.values : ways.values.map(valueOf),
      chances: ways.chances,
      sightings: ways.sightings,
      slot: roll.slot,
    }
    return UNDECIDED
  }
}

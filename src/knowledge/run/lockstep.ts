import isEqual from 'fast-deep-equal/es6/index.js'
import { holds } from '../../dsl/dice/dice'
import { hasEffect, isCalculation, type Calculation, type Effect, type Reading } from '../../dsl/program'
import { isSameMember, totalOf, type CheckResult, type Phrase, type Segment, type Value } from '../../dsl/value'
import { RESULT_PARTS } from '../../engine/calculations'
import { fillPhrase } from '../../engine/display'
import { saying, type GameEvent, type RollEvent, type Verdict } from '../../engine/events'
import { Machine, valuesAt, type Frame } from '../../engine/machine'
import { verdictOf } from '../../engine/operations'
import type { Play } from '../../engine/play'
import type { Answer, Question } from '../../engine/question'
import { eventOfRoll } from '../../engine/rolls'
import { Do, type Step } from '../../engine/steps'
import { phraseResting, union } from '../../engine/trace'
import { attempt, refuse } from '../../messages/outcome'
import { inEachLanguage, verbatim } from '../../messages/text'
import { charactersIn, type Players } from '../audience'
import { factOfOrigin, isDeclaredSecret, type Origin } from '../beliefs'
import { believedChange, toldOperands, ownerOf } from './believed-changes'
import { believedAnswer, believedQuestion, hears, NOT_HEARD } from './believed-questions'
import { Detour, type TrueStep } from './detour'
import type { Shadow } from './shadow'
import { originsAmong, truthsWhere, unknownAmong, unknownTrace } from './shadow-trace'
import type { Transcript } from './transcript'
import { SECRET_ROLL, UNSEEN, type Witness } from './witness'

/** What a rule that is followed by its shadows needs of the run that it is part of. */
export interface Stage {
  play: Play
  transcript: Transcript
  witnesses: Witness[]
  /** Does something in the true world, and in that of each witness who is not missing it. Then its triggers run. */
  repeat: (
    work: (play: Play, witness: Witness | null) => void,
    because: (witness: Witness) => Origin[],
  ) => (players: Players) => boolean
  /** Logs something without telling anybody yet. Gives its line, and whom the GM lets hear of it. */
  alone: (work: () => void) => { event: GameEvent | undefined; mayHear: (players: Players) => boolean }
  /** Puts a question, which these witnesses know in these versions. */
  put: (question: Question, versions: Map<Witness, Question>) => Answer
}

/** Runs one rule in the true world, an instruction at a time, with a shadow of it for each witness. */
export class Lockstep {
  private readonly machine: Machine
  private readonly detours = new Map<Shadow, Detour>()

  constructor(
    private readonly stage: Stage,
    first: Frame,
    private readonly shadows: Shadow[],
  ) {
    this.machine = new Machine(stage.play, [first])
  }

  run(): Value {
    const { frames } = this.machine
    while (frames.length > 0) {
      const frame = frames.at(-1)!
      const step = frame.program.steps[frame.position]!
      const shadows = this.shadows.filter((shadow) => this.isInStep(shadow, frame))
      const truths = valuesAt(frame.slots, step.args)
      if (step.does === Do.Ask) this.ask(step, truths, frame, shadows)
      else if (step.operation && hasEffect(step.operation)) this.affect(step, truths, frame, shadows)
      else {
        this.machine.step()
        for (const shadow of shadows) this.follow(shadow, step, truths, frame)
      }
      if (step.operation?.op === 'report') this.stage.play.onVerdict?.()
    }
    return this.machine.result
  }

  private isInStep(shadow: Shadow, frame: Frame): boolean {
    const detour = this.detours.get(shadow)
    if (!detour?.meets(this.machine)) return !detour
    detour.blame(frame)
    this.detours.delete(shadow)
    shadow.witness.missing = null
    for (const line of detour.told()) this.stage.transcript.aside(shadow.witness, line)
    return true
  }

  private turnOff(shadow: Shadow, origins: Origin[] = [], join?: number): void {
    this.detours.set(shadow, new Detour(shadow, origins, join))
    shadow.witness.missing = origins
  }

  /** Lets those who are on another way borrow from it, unless the GM has made it a secret in itself. */
  private lend(trueStep: TrueStep, mayHear: (players: Players) => boolean): void {
    for (const [{ witness }, detour] of this.detours) if (mayHear(witness.players)) detour.trueSteps.push(trueStep)
  }

  private follow(shadow: Shadow, step: Step, truths: Value[], frame: Frame): void {
    if (step.operation) return this.workOut(shadow, step, truths, frame.slots[step.to]!)
    if (step.does !== Do.Unless && step.does !== Do.Next) return void shadow.machine.step()
    const { values, traces } = shadow.operands(step)
    const trace = traces[0]
    if (trace?.unknown) {
      this.turnOff(shadow, trace.origins)
      return shadow.passOver(step, trace)
    }
    if (step.does === Do.Next && Array.isArray(values[0]) && frame.position !== step.goTo)
      return this.align(
        shadow,
        step,
        values[0].findIndex(
          (member, place) => place >= (values[1] as number) && isSameMember(member, frame.slots[step.to]),
        ),
        frame,
      )
    shadow.machine.step()
    if (shadow.frame.position !== frame.position) this.turnOff(shadow, trace?.origins, shadow.endOf(step))
  }

  /** Brings a shadow to the member of a list that the true run has taken, which is at `place` in its own list. */
  private align(shadow: Shadow, step: Step, place: number, frame: Frame): void {
    const repeats = step.goTo - 1
    if (place < 0) {
      const member = frame.slots[step.to]
      const unseen = typeof member === 'string' && shadow.witness.cannotSee(member)
      this.turnOff(shadow, unseen ? [UNSEEN] : shadow.traces[step.a]?.origins)
      shadow.frame.position = repeats
      return
    }
    while ((shadow.frame.slots[step.b] as number) < place) {
      shadow.machine.step()
      new Detour(shadow, []).run(repeats)
      shadow.frame.position = shadow.frame.program.steps[repeats]!.goTo
    }
    shadow.machine.step()
  }

  private workOut(shadow: Shadow, step: Step, truths: Value[], truth: Value): void {
    const operation = step.operation as Calculation | Reading
    const operands = shadow.operands(step)
    const { values, traces } = operands
    // What dice decide is told on purpose: a check's degree, and who won.
    if (
      operation.op === 'compare' &&
      (traces.some((trace) => trace?.from === 'roll') || traces.every((trace) => trace?.from))
    ) {
      if (holds(operation.relation, values[0] as number, values[1] as number) !== truth) shadow.contradict()
      return shadow.take(step, truth)
    }
    const isResult = operation.op === 'result'
    const unknown = unknownAmong(isResult ? [traces[RESULT_PARTS.indexOf('roll')]] : traces)
    if (unknown && (unknown === 'secret' || operation.op !== 'phrase'))
      return shadow.take(step, truth, unknownTrace(unknown, originsAmong(traces)))

    const { degree, passed } = isResult ? (truth as CheckResult) : { degree: null, passed: null }
    const instead = new Map([
      ...truthsWhere(truths, operands, (trace) => trace.unknown),
      ...(isResult ? toldOperands(degree, passed) : []),
    ])
    if (!shadow.operate(step, instead)) {
      shadow.frame.position--
      return shadow.take(step, truth, unknownTrace('unmade', originsAmong(traces)))
    }
    if (operation.op === 'phrase') {
      const rolled = truthsWhere(truths, operands, (trace) => trace.from === 'roll' || trace.unknown)
      const filled = values.map((value, index) => (rolled.has(index) ? rolled.get(index)! : value))
      const exact =
        rolled.size > 0 &&
        attempt(() => fillPhrase(shadow.witness.play, operation.pattern, operation.types, filled, traces))
      if (exact && exact.ok) shadow.traces[step.to] = { ...shadow.traces[step.to], exact: exact.value }
    } else if (
      !isCalculation(operation) &&
      shadow.witness.beliefs.size > 0 &&
      !isEqual(shadow.frame.slots[step.to], truth)
    ) {
      const blamed = shadow.witness.blame(ownerOf(values[0]), (play) => play.perform(operation, values, [], []))
      shadow.traces[step.to] = { ...shadow.traces[step.to], origins: union([shadow.traces[step.to]?.origins, blamed]) }
    }
  }

  private ask(step: Step, truths: Value[], frame: Frame, shadows: Shadow[]): void {
    const { stage } = this
    const operation = step.operation!
    const lacksRoll = (shadow: Shadow): unknown => operation.op === 'reroll' && shadow.traces[step.a]?.unknown
    const hearing = shadows.filter((shadow) => hears(shadow.witness, operation, truths) && !lacksRoll(shadow))
    let question: Question | null = null
    let answer: Answer | undefined
    const { event, mayHear } = stage.alone(() => {
      question = this.machine.step()
      if (!question) return
      const asked = question
      answer = stage.put(
        asked,
        new Map(hearing.map((shadow) => [shadow.witness, believedQuestion(shadow, step, truths, asked)])),
      )
      this.machine.answer(answer)
    })
    const asked = { question, answer, event, value: frame.slots[step.to]! }
    this.lend({ operation, truths, asked }, mayHear)
    for (const shadow of shadows) {
      const heard = hearing.includes(shadow) && mayHear(shadow.witness.players)
      const { value, trace, told } = heard ? believedAnswer(shadow, step, truths, asked) : NOT_HEARD
      if (event && told) stage.transcript.tell(event, shadow.witness, told)
      shadow.contradicted = false
      shadow.isJudging = event?.kind === 'roll'
      shadow.take(step, value ?? frame.slots[step.to]!, trace)
    }
  }

  private affect(step: Step, truths: Value[], frame: Frame, shadows: Shadow[]): void {
    const effect = step.operation as Effect
    if (effect.op === 'refuse') return void this.machine.step()
    if (effect.op === 'say' || effect.op === 'report' || effect.op === 'recount') {
      const { event, mayHear } = this.stage.alone(() => this.machine.step())
      if (effect.op === 'say' && effect.to) this.address(event!, step, shadows, mayHear)
      else for (const shadow of shadows) if (mayHear(shadow.witness.players)) this.narrate(shadow, step, event)
      for (const shadow of shadows) shadow.take(step, null)
      return
    }

    const plans = new Map(
      shadows.map((shadow) => [shadow.witness, { shadow, instead: believedChange(shadow, step, truths) }]),
    )
    const because = new Map(shadows.map((shadow) => [shadow.witness, originsAmong(shadow.operands(step).traces)]))
    for (const [witness, { instead }] of plans) if (!instead) witness.missing = because.get(witness)!
    const { position } = frame
    const mayHear = this.stage.repeat(
      (_, witness) => {
        if (!witness) return void this.machine.step()
        const { shadow, instead } = plans.get(witness)!
        if (!shadow.operate(step, instead!)) refuse(verbatim(''))
      },
      (witness) => because.get(witness) ?? [],
    )
    this.lend({ operation: effect, truths }, mayHear)
    for (const shadow of shadows) {
      shadow.witness.missing = null
      if (shadow.frame.position > position && shadow.frame.slots[step.to] !== null) continue
      shadow.frame.position = position
      shadow.take(step, frame.slots[step.to]!, unknownTrace('unmade', because.get(shadow.witness)))
    }
  }

  private narrate(shadow: Shadow, step: Step, event: GameEvent | undefined): void {
    const { transcript, play } = this.stage
    const { witness } = shadow
    const { values, traces } = shadow.operands(step)
    if (traces.some((trace) => trace?.unknown)) return
    if (event?.kind === 'say')
      transcript.tell(event, witness, saying(event, phraseResting(values[0] as Phrase, traces[0]?.rests)))
    else if (event?.kind === 'recount') {
      const before = totalOf((values[0] as CheckResult).roll)
      const verdict = verdictOf(values[1] as CheckResult, traces[1])
      transcript.tell(event, witness, { ...event, before, after: before + event.after - event.before, verdict })
    } else {
      const rolled = eventOfRoll(play.log!, play.rolls, (values[0] as CheckResult).roll)
      const told = transcript.versionOf(rolled, witness) as RollEvent | undefined
      const result = values[0] as CheckResult
      const unlikely = (): Verdict => ({
        ...verdictOf({ ...result, margin: null, readings: null }, traces[0]),
        unlikely: true,
      })
      shadow.isJudging = false
      if (!told) return
      told.verdict = shadow.contradicted ? unlikely() : verdictOf(result, traces[0])
      if (told.verdict.margin !== rolled.verdict?.margin || told.target?.value !== rolled.target?.value)
        shadow.misjudged.push(told)
    }
  }

  /** What the rules say to one player they mean that player to know, whatever else the rules keep secret. */
  private address(event: GameEvent, step: Step, shadows: Shadow[], mayHear: (players: Players) => boolean): void {
    const { witnesses, transcript, play } = this.stage
    const [who] = charactersIn(event.audience)
    if (who === undefined || event.kind !== 'say' || !mayHear([who])) return
    const witness = witnesses.find(({ key }) => key === who) ?? witnesses[0]!
    const operands = shadows.find((shadow) => shadow.witness === witness)?.operands(step)
    const origins = operands ? originsAmong(operands.traces) : (witness.missing ?? [])
    const isMeant = (origin: Origin): boolean =>
      origin === SECRET_ROLL || isDeclaredSecret(play.ruleset, factOfOrigin(origin))
    const meant = origins.length > 0 && origins.every(isMeant)
    const believed =
      operands && !unknownAmong(operands.traces) && operands.values[1] === who ? (operands.values[0] as Phrase) : null
    const phrase = meant ? event.phrase : believed
    if (!phrase) return
    const open = (segment: Segment): Segment =>
      typeof segment === 'object' && 'text' in segment ? segment.text : segment
    transcript.address(
      event,
      who,
      saying(
        event,
        inEachLanguage((language) => phrase[language].map(open)),
      ),
    )
  }
}

import isEqual from 'fast-deep-equal/es6/index.js'
import { LIMITS } from '../../dsl/limits'
import type { Routine } from '../../dsl/program'
import type { Ruleset } from '../../dsl/ruleset'
import type { Value } from '../../dsl/value'
import type { Audience, GameEvent, Happened, Versioned } from '../../engine/events'
import { addressOf, changedFacts, type Fact } from '../../engine/facts'
import { frameFor, NO_TRACES, type Call } from '../../engine/machine'
import type { Play } from '../../engine/play'
import type { Answer, Answerer, Question } from '../../engine/question'
import type { Traces } from '../../engine/trace'
import type { HeldMark, World } from '../../engine/world'
import { attempt, refuse } from '../../messages/outcome'
import { playMessages } from '../../messages/play'
import type { Language } from '../../messages/text'
import { charactersIn, reaches, type Players } from '../audience'
import {
  everyBelief,
  ownKnowerOf,
  privateKnowers,
  secretsOf,
  type Hiding,
  type KnownWorld,
  type Origin,
} from '../beliefs'
import { Detour } from './detour'
import { Lockstep, type Stage } from './lockstep'
import { overtFacts } from './overt'
import { Shadow } from './shadow'
import { Transcript, versioned } from './transcript'
import { CollectingPlay, Witness, type Occasion, type WorldChange } from './witness'

/** What the GM has kept from the players afterwards: a whole entry but for its headings, or lines by their places. */
export interface Concealment {
  all?: Audience
  lines?: Map<string, Audience>
}

/** How a run is seen. */
export interface Exposure {
  /** The entry that it will be. */
  entry: number
  /** Whom the GM means it for. */
  audience: Audience
  /** Those who are off stage, but take part. */
  introduced: string[]

  foeNumbers: boolean
  concealed?: Concealment
  language?: Language
}

/** For a run that is meant for everyone, and is no part of a campaign. */
export const OPENLY: Exposure = { entry: 0, audience: 'all', introduced: [], foeNumbers: false }

/** A run that keeps a log, and follows what each reader learns from it and believes after it. */
export class WitnessedPlay extends CollectingPlay {
  readonly hidden: Map<string, Hiding>
  /** The question that it has put last. */
  asked: Versioned<Question> | null = null
  private readonly witnesses: Witness[]
  private readonly transcript: Transcript
  private readonly stage: Stage
  /** The true world as the witnesses last took it in. */
  private learnt: World
  /** While set, what is logged is told to nobody until it is decided. */
  private alone = false
  /** Whether it is inside `among`, and inside `openly`. */
  private isGathered = false
  private isOpen = false
  declare readonly log: GameEvent[]

  constructor(
    ruleset: Ruleset,
    private readonly known: KnownWorld,
    answerer: Answerer,
    private readonly exposure: Exposure,
  ) {
    super(ruleset, known.world, answerer, [])
    const { entry, audience, concealed, foeNumbers } = exposure
    const language = (this.language = exposure.language ?? ruleset.language)
    const occasion: Occasion = {
      ruleset,
      entry,
      foeNumbers,
      language,
      hidingOf: (who, players) => this.hidingOf(who, players),
    }
    const named = [audience, concealed?.all, ...(concealed?.lines?.values() ?? [])].flatMap(charactersIn)
    this.hidden = new Map(known.hidden)
    this.learnt = this.draft.checkpoint()
    this.witnesses = [...everyBelief(known, [...named, ...privateKnowers(ruleset, known.world)])].map(
      ([key, beliefs]) => new Witness(key, beliefs, occasion, this.learnt),
    )
    for (const witness of this.witnesses) witness.missing = reaches(audience, witness.players) ? null : []
    this.transcript = new Transcript(this.log)
    this.stage = {
      play: this,
      transcript: this.transcript,
      witnesses: this.witnesses,
      repeat: (work, because) => this.repeat(work, because),
      alone: (work) => this.logAlone(work),
      put: (question, versions) => this.put(question, versions),
    }
  }

  private get present(): Witness[] {
    return this.witnesses.filter(({ missing }) => !missing)
  }

  private hidingOf(who: string, players: Players): Hiding | undefined {
    const hiding = players.includes(who) ? undefined : this.hidden.get(who)
    const entered =
      hiding === 'offstage' && (this.exposure.introduced.includes(who) || this.world.encounter?.combatants.has(who))
    return entered ? undefined : hiding
  }

  /** Whether the GM has left the line at this place in the log to these players. */
  private isLeftTo(players: Players, place: number): boolean {
    const { all = 'all', lines } = this.exposure.concealed ?? {}
    return (
      reaches(lines?.get(`${place}`) ?? 'all', players) &&
      (this.log[place]?.kind === 'heading' || reaches(all, players))
    )
  }

  private areLeftTo(players: Players, from: number): boolean {
    return this.log.slice(from).every((_, index) => this.isLeftTo(players, from + index))
  }

  override record(happened: Happened, audience?: Audience): void {
    super.record(happened, audience)
    const event = this.log.at(-1)!
    if (this.alone || event.audience === 'gm') return
    for (const witness of this.present)
      if (this.isLeftTo(witness.players, this.log.length - 1)) this.transcript.tell(event, witness)
      // With an action goes all that it does.
      else if (happened.kind === 'action') witness.missing = []
  }

  private logAlone(work: () => void): ReturnType<Stage['alone']> {
    const from = this.log.length
    this.alone = true
    try {
      work()
    } finally {
      this.alone = false
    }
    const mayHear = (players: Players): boolean =>
      this.areLeftTo(players, from) && (this.isOpen || reaches(this.exposure.audience, players))
    return { event: this.log[from], mayHear }
  }

  private put(question: Question, versions: Map<Witness, Question>): Answer {
    this.asked = versioned(question, versions)
    return super.ask(question.kind === 'roll' && versions.size === 0 ? { ...question, secret: true } : question)
  }

  override ask(question: Question): Answer {
    return this.put(question, new Map(this.present.map((witness) => [witness, question])))
  }

  private takeChange(): WorldChange {
    const [before, after] = [this.learnt, this.draft.checkpoint()]
    this.learnt = after
    return { before, after, facts: changedFacts(before, after) }
  }

  /** Lets the witnesses take in whatever has been changed directly. */
  private catchUp(): void {
    const { world, learnt } = this
    if ((Object.keys(world) as (keyof World)[]).every((part) => world[part] === learnt[part])) return
    const change = this.takeChange()
    for (const witness of this.witnesses) witness.learn(change, witness.missing)
  }

  private repeat(
    work: (play: Play, witness: Witness | null) => void,
    because: (witness: Witness) => Origin[],
  ): (players: Players) => boolean {
    this.catchUp()
    const from = this.log.length
    this.logAlone(() => work(this, null))
    const change = this.takeChange()
    const triggered = new Map<Witness, Call[]>()
    const allowed = this.witnesses.filter(({ players }) => this.areLeftTo(players, from))
    // Somebody whom a rule brings in behind the players' backs is hidden from them.
    if (this.witnesses[0]!.missing || !allowed.includes(this.witnesses[0]!))
      this.hide(
        change.facts
          .map(addressOf)
          .flatMap(({ who, part }) => (part === 'exists' && !change.before.characters.has(who) ? who : [])),
      )
    for (const witness of this.witnesses) {
      if (witness.missing || !allowed.includes(witness)) {
        witness.learn(change, witness.missing ?? [])
        continue
      }
      const { play } = witness
      const before = witness.look()
      // What cannot be done in the world that they believe in is not done there.
      const done = attempt(() => work(play, witness)).ok
      const [lines, calls] = [play.log!.splice(0), play.triggered.splice(0)]
      witness.learn(change, null, { before, after: done ? play.draft.checkpoint() : before, because: because(witness) })
      if (done) this.transcript.match(witness, lines, this.log.slice(from))
      if (done) triggered.set(witness, calls)
    }
    // What the GM does in secret stays so, however plain it would be to see.
    const isPrivate = this.exposure.audience !== 'all' && !this.isOpen
    for (const [who, facts] of overtFacts(this.ruleset, change))
      for (const witness of allowed)
        if (!isPrivate || !witness.missing) this.transcript.catchUp(witness, witness.notice(who, facts))
    this.runTriggers(this.triggered.splice(0), triggered)
    return (players) => allowed.some((witness) => witness.players === players)
  }

  /** Each has as witnesses those in whose world it was set off too. */
  private runTriggers(calls: Call[], theirs: Map<Witness, Call[]>): void {
    for (const { routine, args, mark } of calls) {
      const joining = new Map<Witness, Value[]>()
      for (const [witness, own] of theirs) {
        const index = own.findIndex((call) => call.routine === routine)
        if (index >= 0) joining.set(witness, own.splice(index, 1)[0]!.args)
      }
      const bearer = args[0] as string | null
      const missing = (witness: Witness): Origin[] | null =>
        joining.has(witness)
          ? null
          : [...(witness.missing ?? []), ...(mark === null ? [] : witness.originsOfMark(bearer!, mark))]
      this.attended(missing, () =>
        this.among(bearer === null ? [] : [bearer], () =>
          this.shadowed(routine, args, NO_TRACES, (witness) => joining.get(witness)!),
        ),
      )
    }
    for (const [witness, own] of theirs)
      for (const { routine, args } of own) {
        const shadow = new Shadow(witness, this.programOf(routine, args.length), args, NO_TRACES)
        const detour = new Detour(shadow, [])
        detour.run(Infinity)
        if (!witness.cannotSee(args[0] as string))
          for (const line of detour.told()) this.transcript.aside(witness, line)
      }
  }

  /** Does something with each witness following it or missing it, and leaves them as they were. */
  private attended(missing: (witness: Witness) => Origin[] | null, work: () => void): void {
    this.catchUp()
    const before = this.witnesses.map((witness) => witness.missing)
    for (const witness of this.witnesses) witness.missing = missing(witness)
    work()
    this.catchUp()
    this.witnesses.forEach((witness, index) => (witness.missing = before[index]!))
  }

  private shadowed(routine: Routine, args: Value[], traces: Traces, argsOf: (witness: Witness) => Value[]): Value {
    if (this.depth >= LIMITS.nesting) refuse(playMessages.tooDeep(LIMITS.nesting))
    this.catchUp()
    const program = this.programOf(routine, args.length)
    const shadows = this.present.map((witness) => new Shadow(witness, program, argsOf(witness), traces))
    this.depth++
    const result = new Lockstep(this.stage, frameFor(program, args, traces, null), shadows).run()
    this.depth--
    return result
  }

  override runRule(routine: Routine, args: Value[], traces: Traces = NO_TRACES): Value {
    // A list of targets is without the hidden ones, unless there are no others.
    const inSight = ({ play }: Witness): Value[] =>
      args.map((value) => {
        const seen = Array.isArray(value) ? play.inSight(value as string[]) : []
        return seen.length > 0 ? seen : value
      })
    return this.shadowed(routine, args, traces, inSight)
  }

  override isOutOfSight(who: string): boolean {
    return this.hidden.has(who) && this.hidden.get(who) !== 'offstage'
  }

  override change(work: (play: Play, triggered: Call[]) => void): void {
    this.repeat(
      (play) => work(play, (play as CollectingPlay).triggered),
      () => [],
    )
  }

  /** The same, where what is to be done depends on whose world it is. Null stands for the true one. */
  changeFor(work: (play: Play, players: Players | null) => void): void {
    this.repeat(
      (play, witness) => work(play, witness?.players ?? null),
      () => [],
    )
  }

  override openly(work: () => void): void {
    const was = this.isOpen
    this.isOpen = true
    this.attended(() => null, work)
    this.isOpen = was
  }

  override among(people: string[], work: () => void): void {
    if (this.isGathered) return work()
    this.isGathered = true
    const from = this.transcript.position
    const [witness] = this.present
    const close = (): void => {
      const events = this.log.slice(from.lines)
      const told = events.flatMap((event) => (witness && this.transcript.versionOf(event, witness)) ?? [])
      const among = [...new Set([...people, ...told.flatMap((line) => ('who' in line && line.who ? line.who.id : []))])]
      this.transcript.placeAmong(from, among)
      this.isGathered = false
    }
    // A run that stops at a question is told as far as it got.
    try {
      this.attended(({ missing }) => missing, work)
    } finally {
      close()
    }
  }

  override marksOf(who: string): [key: string, held: HeldMark][] {
    this.catchUp()
    const own = super.marksOf(who)
    if (!this.isBelievedMarked(who)) return own
    return [...own, ...this.present.flatMap((witness) => witness.believedMarks.get(who) ?? [])]
  }

  override bearers(): string[] {
    this.catchUp()
    return super.bearers()
  }

  protected override isBelievedMarked(who: string): boolean {
    return this.witnesses.some((witness) => !witness.missing && witness.believedMarks.has(who))
  }

  /** It must also have been idle in every witness's world. */
  override isIdle(work: () => void): boolean {
    const minds = (): unknown => {
      this.catchUp()
      const witnesses = this.witnesses.map(({ beliefs, play }) => [
        [...beliefs.keys()],
        [...beliefs.values()],
        play.unrepeatable,
      ])
      return [this.transcript.position, witnesses]
    }
    const before = minds()
    return super.isIdle(work) && isEqual(before, minds())
  }

  override hide(people: string[]): void {
    for (const who of people) {
      const isKnown = this.known.world.characters.has(who) && (this.hidden.get(who) ?? 'met') === 'met'
      this.hidden.set(who, isKnown ? 'met' : 'unmet')
    }
  }

  /** Its events as far as it has got, each with who is told what. */
  events(): GameEvent[] {
    return this.transcript.events()
  }

  /** What is secret once it has ended. */
  secrets(): KnownWorld['secrets'] {
    this.catchUp()
    const every = new Map(this.witnesses.map(({ key, beliefs }) => [key, beliefs]))
    // A newcomer to the party has had no witness of their own, but knows what is private to them.
    for (const who of privateKnowers(this.ruleset, this.world).filter((one) => !every.has(one))) {
      const isOwn = (fact: Fact): boolean => ownKnowerOf(this.ruleset, this.world, fact)[0] === who
      every.set(who, new Map([...every.get('')!].filter(([fact]) => !isOwn(fact))))
    }
    return secretsOf(this.known, every)
  }
}

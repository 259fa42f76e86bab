import isEqual from 'fast-deep-equal/es6/index.js'
import type { Calculation, Effect, Reading } from '../../dsl/program'
import type { Ruleset } from '../../dsl/ruleset'
import type { Value } from '../../dsl/value'
import { differencesOf } from '../../engine/differences'
import type { GameEvent, Happened } from '../../engine/events'
import {
  addressOf,
  changedFacts,
  factOf,
  isAboutTurn,
  isSameValue,
  ownerOfFact,
  valueOfFact,
  type Fact,
  type FactAddress,
} from '../../engine/facts'
import type { Call } from '../../engine/machine'
import { Play } from '../../engine/play'
import type { Traces } from '../../engine/trace'
import type { HeldMark, World } from '../../engine/world'
import { attempt } from '../../messages/outcome'
import type { Language } from '../../messages/text'
import type { Players } from '../audience'
import {
  believedWorld,
  declaredSecretsOf,
  guardOf,
  originOf,
  originsOf,
  playersOfKey,
  withCause,
  type Belief,
  type Beliefs,
  type Hiding,
  type Origin,
} from '../beliefs'
import { sightOf, type Sight } from '../sight'

/** Hands the triggers that an operation sets off to whoever drives it, so that each can have its own witnesses. */
export class CollectingPlay extends Play {
  readonly triggered: Call[] = []

  override perform(operation: Calculation | Reading | Effect, values: Value[], _: Call[], traces: Traces): Value {
    return super.perform(operation, values, this.triggered, traces)
  }
}

/** A run in a world as somebody believes it to be. */
export class BeliefPlay extends CollectingPlay {
  override readonly isBelief = true

  constructor(
    ruleset: Ruleset,
    world: World,
    private readonly isHidden: (who: string) => boolean,
    log: GameEvent[] | null = null,
    override readonly believers: Players = [],
  ) {
    super(ruleset, world, undefined, log)
  }

  override inSight(people: string[]): string[] {
    return people.filter((who) => !this.isHidden(who))
  }
}

/** One change to the true world. */
export interface WorldChange {
  before: World
  after: World
  facts: Fact[]
}

/** What a run is the same for, whoever watches it. */
export interface Occasion {
  ruleset: Ruleset
  /** The entry that it will be. */
  entry: number
  foeNumbers: boolean
  language: Language
  /** Whether the players of these characters cannot see somebody, and why. */
  hidingOf: (who: string, players: Players) => Hiding | undefined
}

/** The origin of whatever is missed only because somebody is out of sight. */
export const UNSEEN: Origin = originOf(0, 'unseen')

/** The origin of whatever follows from a secret roll. */
export const SECRET_ROLL: Origin = originOf(0, 'roll')

/** Up to so many, it is quicker to apply them all again than to find those that have changed. */
const FEW_BELIEFS = 20

const difference = (was: unknown, is: unknown): number | undefined =>
  typeof was === 'number' && typeof is === 'number' ? is - was : undefined

/** One reader's mind during a run: the table's, or that of a player who knows more. */
export class Witness {
  readonly players: Players
  readonly play: BeliefPlay
  /** Null while they follow what happens. Otherwise the secrets that keep it from them, if any but the GM's say-so. */
  missing: Origin[] | null = null
  /** How often they have been told something that nobody could miss. */
  noticed = 0
  private builtOn: World | null = null
  /** Their world as it was last made, with the truth behind it, and those about whom a belief has changed since. */
  private built: { truth: World; believed: World; stale: Set<string> } | null = null
  private marks: Map<string, [key: string, held: HeldMark][]> | null = null

  constructor(
    readonly key: string,
    readonly beliefs: Beliefs,
    private readonly occasion: Occasion,
    private truth: World,
  ) {
    this.players = playersOfKey(key)
    this.play = new BeliefPlay(occasion.ruleset, truth, (who) => this.cannotSee(who), [], this.players)
    this.play.language = occasion.language
  }

  cannotSee(who: string): boolean {
    return this.occasion.hidingOf(who, this.players) !== undefined
  }

  sight(): Sight {
    const { ruleset, foeNumbers } = this.occasion
    const { players, beliefs } = this
    return sightOf(ruleset, [{ world: this.truth, beliefs }], {
      players,
      foeNumbers,
      hidden: (who) => this.cannotSee(who),
    })
  }

  /** The world as they believe it, which is also where their `play` then stands. */
  look(): World {
    if (this.builtOn !== this.truth) this.play.draft.adopt(this.build())
    this.builtOn = this.truth
    return this.play.draft.checkpoint()
  }

  /** Outside an encounter every belief is about one sheet, so only the sheets that have changed are made again. */
  private build(): World {
    const { truth, built } = this
    let [base, beliefs] = [truth, this.beliefs]
    if (
      built &&
      !truth.encounter &&
      built.stale.size === 0 &&
      built.truth.characters === truth.characters &&
      built.truth.things === truth.things
    )
      return { ...truth, characters: built.believed.characters, things: built.believed.things }
    if (built && !truth.encounter && beliefs.size > FEW_BELIEFS) {
      const isKept = (who: string): boolean =>
        !built.stale.has(who) &&
        truth.characters.has(who) &&
        truth.characters.get(who) === built.truth.characters.get(who)
      base = { ...truth, characters: new Map() }
      for (const [who, sheet] of truth.characters)
        base.characters.set(who, isKept(who) ? built.believed.characters.get(who)! : sheet)
      beliefs = new Map()
      for (const [fact, belief] of this.beliefs) if (!isKept(ownerOfFact(fact))) beliefs.set(fact, belief)
    }
    const believed = believedWorld(this.occasion.ruleset, base, beliefs)
    this.built = { truth, believed, stale: new Set() }
    return believed
  }

  /** The traits and conditions that they wrongly believe in, by bearer. */
  get believedMarks(): ReadonlyMap<string, [key: string, held: HeldMark][]> {
    if (this.marks) return this.marks
    this.marks = new Map()
    for (const [fact, { value }] of this.beliefs) {
      const address = value ? addressOf(fact) : null
      if (address?.part === 'marks')
        this.marks.set(address.who, [...(this.marks.get(address.who) ?? []), [address.key, value as HeldMark]])
    }
    return this.marks
  }

  /** The one way to change a belief. Null ends it. */
  private hold(fact: Fact, belief: Belief | null): void {
    if (belief) this.beliefs.set(fact, belief)
    else if (!this.beliefs.delete(fact)) return
    const { who, part } = addressOf(fact)
    this.built?.stale.add(who)
    if (part === 'marks') this.marks = null
  }

  private believe(fact: Fact, value: unknown, because: Origin[] | null, by?: number): void {
    const causes = this.beliefs.get(fact)?.causes ?? []
    const own = originOf(this.occasion.entry, fact)
    if (isSameValue(fact, value, valueOfFact(this.truth, fact))) this.hold(fact, null)
    else if (!because && causes.length > 0) this.hold(fact, { value, causes })
    else this.hold(fact, { value, causes: withCause(causes, own, because ?? [], by) })
  }

  private forget(isPast: (address: FactAddress) => boolean): void {
    for (const fact of this.beliefs.keys()) if (isPast(addressOf(fact))) this.hold(fact, null)
  }

  /** Takes in a change. `seen` has their own world before and after they made it too. */
  learn(
    { before, after, facts }: WorldChange,
    missing: Origin[] | null,
    seen?: { before: World; after: World; because: Origin[] },
  ): void {
    const leaving = facts.some((fact) => addressOf(fact).part === 'exists') ? this.look() : null
    this.truth = after
    for (const fact of seen ? new Set([...facts, ...changedFacts(seen.before, seen.after)]) : facts) {
      const address = addressOf(fact)
      const [was, is] = [valueOfFact(before, fact), valueOfFact(after, fact)]
      const held = this.beliefs.get(fact)
      const misses = missing !== null && !this.isSpared(address, missing)
      if (address.part === 'exists') this.learnOfCast(address.who, misses ? leaving : null)
      else if (misses)
        this.believe(fact, held ? held.value : was, [...missing, ...this.alongWith(fact, facts)], difference(was, is))
      else if (seen) {
        const believed = valueOfFact(seen.after, fact)
        this.believe(fact, believed, seen.because.length > 0 && !held ? seen.because : null)
      } else if (held) this.believe(fact, address.part === 'ended' ? is : held.value, null)
    }
    const [was, is] = [before.encounter, after.encounter]
    if (was && !is) this.forget(({ part }) => isAboutTurn(part))
    else if (was?.turn !== is?.turn || was?.round !== is?.round) this.forget(({ part }) => part === 'ended')
    this.builtOn = null
  }

  /** Numbers of one character that change in one stroke, as when one follows another's formula, come out together. */
  private alongWith(fact: Fact, stroke: Fact[]): Origin[] {
    const isNumberOf = (one: Fact): boolean =>
      addressOf(one).part === 'values' && addressOf(one).who === addressOf(fact).who
    return isNumberOf(fact) ? stroke.filter(isNumberOf).map((one) => originOf(this.occasion.entry, one)) : []
  }

  /** Somebody who comes into view is seen as they are, so what merely went on out of sight is no secret. */
  private isSpared({ who, part }: FactAddress, missing: Origin[]): boolean {
    const hiding = this.occasion.hidingOf(who, this.players)
    if (!hiding) return false
    if (isAboutTurn(part) || part === 'exists' || (part === 'name' && hiding === 'unmet')) return true
    return missing.length > 0 && missing.every((origin) => origin === UNSEEN)
  }

  /** `unaware` is their world, if they miss that somebody has left it. */
  private learnOfCast(who: string, unaware: World | null): void {
    const character = this.truth.characters.get(who)
    if (character && !character.gone) {
      const { ruleset } = this.occasion
      for (const fact of declaredSecretsOf(ruleset, character))
        if (this.play.isKeptFrom(guardOf(ruleset, fact), who)) this.believe(fact, undefined, [])
      return
    }
    this.forget((address) => address.who === who && (!unaware || !isAboutTurn(address.part)))
    if (unaware) this.believe(factOf(who, 'exists'), unaware.characters.get(who), [])
  }

  /** Learns the truth of some facts about one character, and gives the lines that say so. */
  notice(who: string, facts: Fact[]): Happened[] {
    if (!facts.some((fact) => this.beliefs.has(fact))) return []
    const was = this.look().characters.get(who)!
    for (const fact of facts) this.hold(fact, null)
    this.builtOn = null
    this.noticed++
    return differencesOf(this.play, was, this.look().characters.get(who)!)
  }

  /** Makes in their own world a change whose true counterpart they have missed. Gives its lines, or null if it fails. */
  suppose(work: () => boolean): Happened[] | null {
    const before = this.look()
    const done = work()
    const lines = this.play.log!.splice(0)
    this.play.triggered.length = 0
    if (!done) {
      this.builtOn = null
      return null
    }
    for (const fact of changedFacts(before, this.play.world)) {
      const own = originOf(this.occasion.entry, fact)
      const causes = this.beliefs.get(fact)?.causes.filter(({ origins }) => origins[0] !== own)
      if (causes?.length) this.hold(fact, { value: undefined, causes })
      this.believe(fact, valueOfFact(this.play.world, fact), null)
    }
    this.builtOn = null
    return lines
  }

  /** The secrets that a trait or condition of somebody's comes of. */
  originsOfMark(who: string, id: string): Origin[] {
    const mark = factOf(who, 'marks', id)
    return [...this.beliefs].flatMap(([fact, belief]) =>
      fact === mark || fact.startsWith(`${mark}#`) ? originsOf(belief) : [],
    )
  }

  /** Why they read something about `who` wrongly: the beliefs without any one of which they would read it otherwise. */
  blame(who: unknown, read: (play: Play) => unknown): Origin[] {
    const { ruleset } = this.occasion
    const theirs = [...this.beliefs].filter(([fact]) => addressOf(fact).who === who)
    const suspects = theirs.length > 0 ? theirs : [...this.beliefs]
    const readIn = (beliefs: Beliefs): unknown =>
      attempt(() =>
        read(new BeliefPlay(ruleset, believedWorld(ruleset, this.truth, beliefs), (one) => this.cannotSee(one))),
      )
    const misread = suspects.length > 1 && readIn(this.beliefs)
    const guilty = misread
      ? suspects.filter(
          ([fact]) => !isEqual(misread, readIn(new Map([...this.beliefs].filter(([other]) => other !== fact)))),
        )
      : []
    return (guilty.length > 0 ? guilty : theirs.length > 0 || suspects.length === 1 ? suspects : []).flatMap(
      ([, belief]) => originsOf(belief),
    )
  }
}

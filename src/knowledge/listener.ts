import isEqual from 'fast-deep-equal/es6/index.js'
import type { Audience, Versioned } from '../engine/events'
import type { Language } from '../messages/text'
import { THE_TABLE, versionFor, type Players } from './audience'
import { beliefsOf, believedWorld, isHidden, type Beliefs } from './beliefs'
import type { Chronicle, KnownState, Recorded } from './chronicle'
import { speak, type Spoken } from './lines'
import { stemOf } from './names'
import type { Voice } from './roll-lines'
import { ALL_SEEING, believedOf, sightOf, type Outlook } from './sight'
import type { Passage, Readership } from './told'
import { Viewer } from './viewer'

export type Reader = 'players' | 'gm' | { character: string }

export interface Manner {
  language: Language
  brief: boolean
  /** Whether the players' account also carries what is for some of them only, because the site will keep it to them. */
  privateBlocks: boolean
  /** Entries keep their places in the log, for the GM to look over a post. No text may be given those numbers. */
  placed?: boolean
}

/** Neighbours with one audience, together. */
function runsOf<Thing>(
  things: Thing[],
  audienceOf: (thing: Thing) => Audience,
): { audience: Audience; run: Thing[] }[] {
  const runs: { audience: Audience; run: Thing[] }[] = []
  for (const thing of things) {
    const audience = audienceOf(thing)
    if (!isEqual(runs.at(-1)?.audience, audience)) runs.push({ audience, run: [] })
    runs.at(-1)!.run.push(thing)
  }
  return runs
}

/** One reader of one campaign: what they can see of it at any time in its past. */
export class Listener {
  /** Null for the GM. */
  readonly players: Players | null
  private readonly beliefs = new WeakMap<KnownState['secrets'], Map<string, Beliefs>>()
  /** Of those who have left the campaign, as the log is read back past their leaving. */
  private readonly lastNames = new Map<string, string>()

  constructor(
    readonly chronicle: Chronicle,
    readonly reader: Reader,
    readonly manner: Manner,
  ) {
    this.players = reader === 'gm' ? null : reader === 'players' ? THE_TABLE : [reader.character]
  }

  private outlook({ world, secrets, hidden }: KnownState, players: Players): Outlook {
    const known = this.beliefs.get(secrets) ?? new Map<string, Beliefs>()
    const beliefs =
      known.get(players.join()) ??
      beliefsOf({ world, secrets, hidden, amendments: this.chronicle.now.amendments }, players)
    this.beliefs.set(secrets, known.set(players.join(), beliefs))
    return { world, beliefs }
  }

  /** Hidden then, or hidden now. Nobody is hidden from their own player. */
  cannotSee({ hidden, world }: KnownState, who: string, players = this.players, introduced: string[] = []): boolean {
    if (!players || players.includes(who)) return false
    if (isHidden(this.chronicle.now, who)) return true
    const then = hidden.get(who)
    return then === 'offstage' ? !introduced.includes(who) && !world.encounter?.combatants.has(who) : then !== undefined
  }

  /** The world as the reader believes it, by the rules of that time. */
  viewer(state: KnownState): Viewer {
    const ruleset = this.chronicle.rulesetOf(state.rules)
    const { players, manner } = this
    if (!players) return new Viewer(ruleset, state.world, manner.language)
    const world = believedWorld(ruleset, state.world, this.outlook(state, players).beliefs)
    return new Viewer(ruleset, world, manner.language, (who) => this.cannotSee(state, who))
  }

  voice(
    { before, after, introduced, events }: Pick<Recorded, 'before' | 'after' | 'introduced'> & Partial<Recorded>,
    players = this.players,
  ): Voice {
    const { now, foeNumbers, rulesetOf } = this.chronicle
    const { language, brief } = this.manner
    const ruleset = rulesetOf(before.rules)
    if (!players) return { ruleset, sight: ALL_SEEING, language, brief }
    const [earlier, later, latest] = [before, after, now].map((state) => this.outlook(state, players)) as [
      Outlook,
      Outlook,
      Outlook,
    ]
    // A newcomer is added first and named afterwards, and between fights the naming makes no line.
    const arrives = (who: string): boolean =>
      !!events?.some(
        (event) => event.kind === 'arrival' && !event.fighting && event.newcomers.some(({ id }) => id === who),
      )
    const sight = sightOf(rulesetOf(after.rules), [earlier, later], {
      players,
      foeNumbers,
      hidden: (who) => this.cannotSee(after, who, players, introduced),
      renumbered: (who, name) =>
        [believedOf(latest, who, 'name'), this.lastNames.get(who), believedOf(later, who, 'name')].find(
          (since) => since !== undefined && (stemOf(since) === stemOf(name) || arrives(who)),
        ) ?? name,
    })
    return { ruleset, sight, language, brief }
  }

  /** Names as the reader knows them today, since those are what a forum knows. */
  readership(audience: Audience, then: KnownState): Readership {
    if (!Array.isArray(audience)) return audience
    const outlooks = [this.chronicle.now, then].map((state) =>
      this.players ? this.outlook(state, this.players) : { world: state.world, beliefs: new Map() },
    )
    const named = audience.flatMap(
      (who) => outlooks.map((outlook) => believedOf(outlook, who, 'name')).find(Boolean) ?? [],
    )
    return named.length > 0 ? named : 'gm'
  }

  /** The groups of players to whom a part of a post may be kept, for what the whole table is not told. */
  blocksFor(things: Versioned<unknown>[]): string[][] {
    if (!this.manner.privateBlocks || this.reader !== 'players') return []
    const groups = things
      .filter((thing) => !versionFor(thing, THE_TABLE))
      .flatMap(
        ({ audience, seems = [] }) =>
          [audience, ...seems.map((one) => one.audience)].filter(Array.isArray) as string[][],
      )
    return [...new Map(groups.map((group) => [group.join(), group])).values()]
  }

  /** The table's lines stay together, as a private block between them would leave a gap for the others. */
  private parts(recorded: Recorded): { audience: Audience; run: Spoken[] }[] {
    const { players } = this
    const { events } = recorded
    const spoken = speak(events, this.voice(recorded), players)
    if (!players) return runsOf(spoken, ({ event }) => event.audience)
    const own = runsOf(spoken, ({ event }) => (versionFor(event, THE_TABLE) ? 'all' : [...players]))
    const blocks = this.blocksFor(events).map((audience) => {
      const theirs = events.filter((event) => this.blocksFor([event]).some((group) => isEqual(group, audience)))
      return { audience, run: speak(theirs, this.voice(recorded, audience), audience) }
    })
    return [...own, ...blocks]
  }

  passages(recorded: Recorded): Passage[] {
    const { id: entry, time, before, after } = recorded
    if (before.world.characters.size > after.world.characters.size && this.players)
      for (const who of before.world.characters.keys())
        if (!after.world.characters.has(who))
          this.lastNames.set(who, believedOf(this.outlook(before, this.players), who, 'name')!)
    if (recorded.events.length === 0) return []
    return this.parts(recorded).flatMap(({ audience, run }): Passage | [] => {
      const readership = this.readership(audience, after)
      if (run.length === 0 || (this.players && readership === 'gm')) return []
      return {
        entry,
        time,
        round: before.world.encounter?.round ?? null,
        readership,
        lines: run.map(({ line }) => line),
      }
    })
  }
}

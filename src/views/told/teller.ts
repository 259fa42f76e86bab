import type { Audience, GameEvent } from '../../engine/events'
import type { World } from '../../engine/world'
import type { Campaign, State } from '../../campaign/campaign'
import { answerInFull, lineOf, type Line } from '../../campaign/lines'
import { toldEvents } from '../../campaign/public-events'
import { withShortfalls } from '../../campaign/shortfalls'
import { isHidden, sightOf, worldAsSeen, type Onlooker } from '../../campaign/sight'
import type { Moment } from '../../campaign/timeline'
import { reaches } from '../../campaign/veils'
import { Viewer } from '../gm/viewer'
import { inBrief } from './brief'
import type { Archive, Passage, Readership, ReportOrder } from './report'

export interface Told {
  readership: Readership
  events: GameEvent[]
}

/** Neighbours with one audience, together. */
function runsOf(events: GameEvent[]): GameEvent[][] {
  const runs: GameEvent[][] = []
  for (const event of events) {
    if (String(runs.at(-1)?.[0]!.audience) !== String(event.audience)) runs.push([])
    runs.at(-1)!.push(event)
  }
  return runs
}

/** The one place where a report learns what its reader may know. Every part of one is built through it. */
export class Teller {
  readonly forGm: boolean
  private readonly readers: string[]

  constructor(
    readonly archive: Archive,
    readonly campaign: Campaign,
    readonly order: ReportOrder,
  ) {
    this.forGm = order.reader === 'gm'
    this.readers = typeof order.reader === 'object' ? [order.reader.character] : []
  }

  private onlooker({ rules }: State, readers = this.readers): Onlooker {
    const { archive, campaign } = this
    return { ruleset: archive.rulesetOf(rules), campaign, language: archive.language, readers }
  }

  /** By the rules of that time. */
  viewer(state: State): Viewer {
    const onlooker = this.onlooker(state)
    const world: World = this.forGm ? state.world : worldAsSeen(onlooker, state)
    return new Viewer(onlooker.ruleset, world, onlooker.language)
  }

  mayKnowOf(state: State, who: string): boolean {
    return this.forGm || !isHidden(this.onlooker(state), state, who)
  }

  /** Whether the reader is told this one's numbers even if they are a foe. */
  mayCount(who: string): boolean {
    return this.forGm || this.campaign.sharing.foeNumbers || this.readers.includes(who)
  }

  /** Names as they are today, since those are what a forum knows. */
  private readership(audience: Audience, { world }: State): Readership {
    if (!Array.isArray(audience)) return audience
    const named = audience.flatMap(
      (who) => (this.campaign.state.world.characters.get(who) ?? world.characters.get(who))?.name ?? [],
    )
    return named.length > 0 ? named : 'gm'
  }

  /** Some events between two states, as the reader is told them. */
  tell(events: GameEvent[], moment: Omit<Moment, 'entry'> & Partial<Moment>): Told[] {
    const { after } = moment
    if (this.forGm)
      return runsOf(events).map((run) => ({ readership: this.readership(run[0]!.audience, after), events: run }))
    const audiences = new Map(events.map(({ audience }) => [String(audience), audience]))
    return [...audiences].flatMap(([key, audience]): Told | [] => {
      const inBlock = this.order.privateBlocks && this.readers.length === 0 && Array.isArray(audience)
      const readers = inBlock ? audience : this.readers
      const readership = this.readership(audience === 'all' ? audience : readers, after)
      if (!reaches(audience, readers) || readership === 'gm') return []
      const theirs = events.filter((event) => String(event.audience) === key)
      const told = toldEvents(theirs, sightOf(this.onlooker(after, readers), moment))
      return told.length > 0 ? { readership, events: told } : []
    })
  }

  /** Told events in words, by the rules of that time. */
  lines(events: GameEvent[], { rules }: State): Line[] {
    const { language, rulesetOf } = this.archive
    return withShortfalls(rulesetOf(rules), this.order.brief ? inBrief(events) : events).map((event) =>
      event.kind === 'answer' ? answerInFull(event, language) : lineOf(event, language),
    )
  }

  passages(told: Told[], { entry, before }: Moment): Passage[] {
    const round = before.world.encounter?.round ?? null
    return told.flatMap(({ readership, events }) => {
      const lines = this.lines(events, before)
      return lines.length > 0 ? { entry: entry.id, time: entry.time, round, readership, lines } : []
    })
  }
}

import type { GameEvent } from '../../engine/events'
import { forbidding } from '../../engine/marks'
import { Play } from '../../engine/play'
import { allCharacters, isFriendly } from '../../engine/roster'
import { ownSkillOf, type Character } from '../../engine/world'
import { reportMessages as words } from '../../messages/export'
import type { State } from '../../campaign/campaign'
import type { Change } from '../../campaign/changes'
import { recordDifferences } from '../../campaign/differences'
import { byAge } from '../../campaign/history'
import { lineOf } from '../../campaign/lines'
import type { Moment } from '../../campaign/timeline'
import type { Viewer } from '../gm/viewer'
import type { Summary } from './report'
import type { Teller, Told } from './teller'

interface Fight {
  /** How it stood at its end, or stands now. */
  last: State
  ended: boolean
  /** By id. */
  foes: Map<string, string>
}

/** "Guard 1, Guard 2, Bear" becomes "Guard × 2, Bear". */
function tallied(names: string[]): string[] {
  const kinds = new Map<string, string[]>()
  for (const name of names) {
    const kind = name.replace(/ \d+$/, '')
    kinds.set(kind, [...(kinds.get(kind) ?? []), name])
  }
  return [...kinds].map(([kind, all]) => (all.length > 1 ? `${kind} × ${all.length}` : all[0]!))
}

const changesTheParty = ({ path: [, page, , part] }: Change): boolean =>
  page === 'hidden' || page === 'veiled' || (page === 'characters' && [undefined, 'side', 'gone'].includes(part))

/** A number that a change of rules has renamed, added or removed is no change in the character. */
const comparable = (first: Character, last: Character): Character => ({
  ...first,
  values: new Map(
    [...last.values].flatMap(([id, value]) =>
      ownSkillOf(id) && !first.values.has(id) ? [] : [[id, first.values.get(id) ?? value] as const],
    ),
  ),
})

/** Gathers a game session's summary while its moments go by, from the newest back. */
export class Summarizer {
  /** Those of the party who did something, by id. */
  private readonly actors = new Map<string, string>()
  private readonly party = new Map<string, { first: Character; since: State }>()
  private readonly fights: Fight[] = []
  private ends: { first: State; last: State } | null = null

  constructor(private readonly teller: Teller) {}

  add({ entry, before, after }: Moment, told: Told[]): void {
    const isLatest = this.ends === null
    this.ends = { first: before, last: this.ends?.last ?? after }
    // Whoever comes or goes is caught on both sides of it. The rest are met at the session's start.
    if (isLatest || entry.changes.some(changesTheParty)) for (const state of [after, before]) this.meetParty(state)
    const [was, is] = [before.world.encounter, after.world.encounter]
    if (is ? isLatest : was) this.fights.unshift({ last: is ? after : before, ended: !is, foes: new Map() })
    const regrouped = was?.order !== is?.order || before.notebook !== after.notebook
    if (is && (isLatest || regrouped)) this.meetFoes(after)
    if (was && regrouped) this.meetFoes(before)
    const open = told.filter(({ readership }) => readership === 'all' || this.teller.order.reader !== 'players')
    for (const event of open.flatMap(({ events }) => events)) this.meetActor(event, after)
  }

  private meetFoes(state: State): void {
    const { ruleset, world } = this.teller.viewer(state)
    const { foes } = this.fights[0]!
    for (const who of world.encounter!.order)
      if (!foes.has(who) && !isFriendly(ruleset, world, who) && this.teller.mayKnowOf(state, who))
        foes.set(who, world.characters.get(who)?.name ?? '?')
  }

  private meetActor(event: GameEvent, state: State): void {
    if ((event.kind !== 'action' && event.kind !== 'roll') || !event.who || this.actors.has(event.who.id)) return
    const { ruleset, world } = this.teller.viewer(state)
    if (isFriendly(ruleset, world, event.who.id)) this.actors.set(event.who.id, event.who.name)
  }

  private fallenIn({ last }: Fight): string[] {
    const viewer = this.teller.viewer(last)
    return viewer.world
      .encounter!.order.filter((who) => this.teller.mayKnowOf(last, who))
      .filter((who) => viewer.read((play) => forbidding(play, who, 'act')))
      .map((who) => viewer.world.characters.get(who)!.name)
  }

  /** The moments come newest first, so what is left in the end is each one's earliest state in the party. */
  private meetParty(state: State): void {
    const { ruleset, world } = this.teller.viewer(state)
    for (const who of allCharacters(world))
      if (isFriendly(ruleset, world, who) && this.teller.mayKnowOf(state, who))
        this.party.set(who, { first: world.characters.get(who)!, since: state })
  }

  private changesOf(who: string, first: Character, joined: boolean, last: Viewer): Summary['characters'][number] {
    const is = last.world.characters.get(who)
    const arrival = joined ? [last.say(words.joined)] : []
    if (!is || is.gone) return { name: first.name, changes: [...arrival, last.say(words.left)] }
    const events: GameEvent[] = []
    // One who has gone over to the foes takes their numbers with them.
    const open = isFriendly(last.ruleset, last.world, who) || this.teller.mayCount(who)
    const compared = open ? comparable(first, is) : { ...is, name: first.name, side: first.side, marks: first.marks }
    last.read(() =>
      recordDifferences(new Play(last.ruleset, last.world, undefined, events), new Map([[who, compared]])),
    )
    const changes = events.map((event) => lineOf(event, last.language).text.slice(is.name.length).replace(/^:? /, ''))
    return { name: is.name, changes: [...arrival, ...changes] }
  }

  private characters(): Summary['characters'] {
    if (!this.ends) return []
    const { first: start, last } = this.ends
    this.meetParty(start)
    const viewer = this.teller.viewer(last)
    return [...this.party]
      .sort(([a], [b]) => byAge.compare(a, b))
      .filter(([who]) => this.teller.mayKnowOf(last, who))
      .map(([who, { first, since }]) => this.changesOf(who, first, since !== start, viewer))
  }

  summary(): Summary {
    return {
      tookPart: [...this.actors.values()].sort(new Intl.Collator(this.teller.archive.language).compare),
      fights: this.fights.map((fight) => ({
        rounds: fight.last.world.encounter!.round,
        ended: fight.ended,
        foes: tallied([...fight.foes.values()]),
        fallen: tallied(this.fallenIn(fight)),
      })),
      characters: this.characters(),
    }
  }
}

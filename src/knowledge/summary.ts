import { differencesOf, differencesOnScene } from '../engine/differences'
import { changesSheet, type GameEvent } from '../engine/events'
import { addressOf, changedFacts } from '../engine/facts'
import { forbidding } from '../engine/features'
import { allCharacters, isFriendly } from '../engine/roster'
import { byAge, ownSkillOf, type Character } from '../engine/world'
import { reportMessages as words } from '../messages/export'
import type { KnownState, Recorded } from './chronicle'
import { describeChange, lineOf, speak } from './lines'
import type { Listener } from './listener'
import { tallied } from './names'
import { gmVoice, type Voice } from './roll-lines'
import type { Summary } from './told'
import type { Viewer } from './viewer'

interface Fight {
  /** How it stood at its end, or stands now. */
  last: KnownState
  ended: boolean
  /** By id. */
  foes: Map<string, string>
}

/** Whether who is in the party, as anybody sees it, may be different afterwards. */
const changesTheParty = ({ before, after }: Recorded): boolean =>
  before.hidden !== after.hidden ||
  before.secrets !== after.secrets ||
  changedFacts(before.world, after.world).some((fact) => ['exists', 'side'].includes(addressOf(fact).part))

/** A number that a change of rules has renamed, added or removed is no change in the character. */
const comparable = (first: Character, last: Character): Character => ({
  ...first,
  values: new Map(
    [...last.values].flatMap(([id, value]) =>
      ownSkillOf(id) && !first.values.has(id) ? [] : [[id, first.values.get(id) ?? value] as const],
    ),
  ),
})

/** Gathers a game session's summary while its entries go by, from the newest back. */
class Summarizer {
  /** Those of the party who did something, by id. */
  private readonly actors = new Map<string, string>()
  private readonly party = new Map<string, { first: Character; since: KnownState }>()
  private readonly fights: Fight[] = []
  private ends: { first: KnownState; last: KnownState } | null = null

  constructor(private readonly listener: Listener) {}

  add(recorded: Recorded): void {
    const { before, after } = recorded
    const isLatest = this.ends === null
    this.ends = { first: before, last: this.ends?.last ?? after }
    // Whoever comes or goes is caught on both sides of it. The rest are met at the session's start.
    if (isLatest || changesTheParty(recorded)) for (const state of [after, before]) this.meetParty(state)
    const [was, is] = [before.world.encounter, after.world.encounter]
    if (is ? isLatest : was) this.fights.unshift({ last: is ? after : before, ended: !is, foes: new Map() })
    const regrouped = was?.order !== is?.order || before.hidden !== after.hidden || before.secrets !== after.secrets
    if (is && (isLatest || regrouped)) this.meetFoes(after)
    if (was && regrouped) this.meetFoes(before)
    const voice = this.listener.voice(recorded)
    for (const { event } of speak(recorded.events, voice, this.listener.players)) this.meetActor(event, after, voice)
  }

  private meetFoes(state: KnownState): void {
    const { ruleset, world } = this.listener.viewer(state)
    const { foes } = this.fights[0]!
    for (const who of world.encounter!.order)
      if (!foes.has(who) && !isFriendly(ruleset, world, who) && !this.listener.cannotSee(state, who))
        foes.set(who, world.characters.get(who)?.name ?? '?')
  }

  private meetActor(event: GameEvent, state: KnownState, { sight, language }: Voice): void {
    if ((event.kind !== 'action' && event.kind !== 'roll') || !event.who || this.actors.has(event.who.id)) return
    const { ruleset, world } = this.listener.viewer(state)
    if (isFriendly(ruleset, world, event.who.id) && !sight.hidden(event.who.id))
      this.actors.set(event.who.id, sight.nameOf(event.who)[language])
  }

  private fallenIn({ last }: Fight): string[] {
    const viewer = this.listener.viewer(last)
    return viewer.world
      .encounter!.order.filter((who) => !this.listener.cannotSee(last, who))
      .filter((who) => viewer.read((play) => forbidding(play, who, 'act')))
      .map((who) => viewer.world.characters.get(who)!.name)
  }

  /** The entries come newest first, so what is left in the end is each one's earliest state in the party. */
  private meetParty(state: KnownState): void {
    const { ruleset, world } = this.listener.viewer(state)
    for (const who of allCharacters(world))
      if (isFriendly(ruleset, world, who) && !this.listener.cannotSee(state, who))
        this.party.set(who, { first: world.characters.get(who)!, since: state })
  }

  private changesOf(who: string, first: Character, joined: boolean, last: Viewer): Summary['characters'][number] {
    const is = last.world.characters.get(who)
    const arrival = joined ? [last.say(words.joined)] : []
    if (!is || is.gone) return { name: first.name, changes: [...arrival, last.say(words.left)] }

    const { players, chronicle } = this.listener
    // One who has gone over to the foes takes their numbers with them.
    const open = isFriendly(last.ruleset, last.world, who) || !players || chronicle.foeNumbers || players.includes(who)
    const compared = open ? comparable(first, is) : { ...is, name: first.name, side: first.side, marks: first.marks }
    const differences = last.read((play) => differencesOf(play, compared, is)) ?? []
    const changes = differences
      .filter(changesSheet)
      .filter(({ bookkeeping }) => !bookkeeping)
      .map((event) => describeChange(event, gmVoice(last.ruleset, last.language)))
    return { name: is.name, changes: [...arrival, ...changes] }
  }

  private characters(): Summary['characters'] {
    if (!this.ends) return []
    const { first: start, last } = this.ends
    this.meetParty(start)
    const viewer = this.listener.viewer(last)
    return [...this.party]
      .sort(([a], [b]) => byAge.compare(a, b))
      .filter(([who]) => !this.listener.cannotSee(last, who))
      .map(([who, { first, since }]) => this.changesOf(who, first, since !== start, viewer))
  }

  /** Sorted, since the order in which things are stored could give away one that was made in secret. */
  private scene(): string[] {
    if (!this.ends) return []
    const [first, last] = [this.listener.viewer(this.ends.first), this.listener.viewer(this.ends.last)]
    const differences = last.read((play) => differencesOnScene(play, first.world.things)) ?? []
    const voice = gmVoice(last.ruleset, last.language)
    return differences
      .flatMap((event) => lineOf(event, voice)?.text ?? [])
      .sort(new Intl.Collator(last.language).compare)
  }

  summary(): Summary {
    return {
      tookPart: [...this.actors.values()].sort(new Intl.Collator(this.listener.manner.language).compare),
      fights: this.fights.map((fight) => ({
        rounds: fight.last.world.encounter!.round,
        ended: fight.ended,
        foes: tallied([...fight.foes.values()]),
        fallen: tallied(this.fallenIn(fight)),
      })),
      characters: this.characters(),
      scene: this.scene(),
    }
  }
}

export function summaryOfPlay(listener: Listener): Summary {
  const summarizer = new Summarizer(listener)
  for (const recorded of listener.chronicle.entries()) summarizer.add(recorded)
  return summarizer.summary()
}

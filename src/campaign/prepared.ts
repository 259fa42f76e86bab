import { startDurations } from '../engine/characters'
import { join, startEncounter } from '../engine/encounter'
import { skipsTurns } from '../engine/features'
import type { Play } from '../engine/play'
import { allCharacters, isFriendly } from '../engine/roster'
import { campaignMessages as messages } from '../messages/campaign'
import { refuse } from '../messages/outcome'
import { bringIn, create, type Casting } from './cast'
import type { PlayCommand } from './command'
import type { PreparedMember, State } from './state'

/** Somebody in the cast whom a member stands for: by their id, or as the one and only of a named entry of the bestiary. */
function castAs(play: Play, { bestiary, npcs }: State, { template, count }: PreparedMember): string | undefined {
  const name = count === 1 && npcs.get(template) && bestiary.get(template)?.name
  return allCharacters(play.world).find((who) => who === template || play.who(who).name === name)
}

/** Those who come for one member, less anybody who is dead or is fighting already. */
function muster(
  play: Play,
  state: State,
  casting: Casting,
  member: PreparedMember,
): { made: string[]; known: string[] } {
  const who = castAs(play, state, member)
  const isTemplate = state.bestiary.has(member.template) || play.ruleset.templates.has(member.template)
  if (who === undefined) return { made: isTemplate ? create(play, state, casting, member) : [], known: [] }
  if (skipsTurns(play, who) || play.world.encounter?.combatants.has(who)) return { made: [], known: [] }
  if (member.hidden) play.hide([who])
  return { made: [], known: [who] }
}

const membersOf = ({ prepared }: State, id: string): PreparedMember[] =>
  (prepared.get(id) ?? refuse(messages.noPrepared)).members

const isLater = ({ round = 1 }: PreparedMember): boolean => round > 1

/** The party, and the members that it faces. */
export function castPrepared(
  play: Play,
  state: State,
  casting: Casting,
  members: PreparedMember[],
): { party: string[]; foes: string[]; made: string[] } {
  const party = allCharacters(play.world).filter(
    (who) => isFriendly(play.ruleset, play.world, who) && !skipsTurns(play, who),
  )
  const groups = members.map((member) => muster(play, state, casting, member))
  const foes = new Set(groups.flatMap(({ made, known }) => [...made, ...known]).filter((who) => !party.includes(who)))
  return { party, foes: [...foes], made: groups.flatMap(({ made }) => made) }
}

function reinforce(play: Play, state: State, casting: Casting, members: PreparedMember[]): void {
  for (const member of members) {
    const { made, known } = muster(play, state, casting, member)
    if (made.length > 0) bringIn(play, made)
    if (known.length > 0) join(play, ...known)
  }
}

/** Starts an encounter of the party against its first members; during one, they come as reinforcements. */
export function startPrepared(
  play: Play,
  state: State,
  casting: Casting,
  id: string,
  initiative: Map<string, number>,
): void {
  const first = membersOf(state, id).filter((member) => !isLater(member))
  if (play.world.encounter) return reinforce(play, state, casting, first)
  const { party, foes, made } = castPrepared(play, state, casting, first)
  startEncounter(play, [...party, ...foes], { initiative })
  for (const who of made) startDurations(play, who)
}

/** Those who are expected once a command has begun, each with the round of this encounter in which they come. */
function expectedAfter(state: State, command: PlayCommand): PreparedMember[] {
  const { reinforcements = [], world } = state
  const later = command.kind === 'startPrepared' ? membersOf(state, command.id).filter(isLater) : []
  const passed = (world.encounter?.round ?? 1) - 1
  return [...reinforcements, ...later.map((member) => ({ ...member, round: member.round! + passed }))]
}

/** Brings in whoever is due by now, and gives those who are still to come. */
export function bringReinforcements(
  play: Play,
  state: State,
  casting: Casting,
  command: PlayCommand,
): PreparedMember[] {
  const round = play.world.encounter?.round
  const expected = round === undefined ? [] : expectedAfter(state, command)
  const due = expected.filter((member) => member.round! <= round!)
  if (due.length > 0) play.openly(() => reinforce(play, state, casting, due))
  return expected.filter((member) => !due.includes(member))
}

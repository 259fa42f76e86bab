import { Play } from '../engine/play'
import { yetToAct } from '../engine/turns'
import { refuse } from '../messages/outcome'
import { playMessages } from '../messages/play'
import type { Chronicle, Recorded } from './chronicle'
import { correctionsOf } from './corrections'
import { Listener, type Manner, type Reader } from './listener'
import { owedTo } from './owed'
import { sheetOf } from './sheet'
import { standingOf } from './standing'
import { summaryOfPlay } from './summary'
import type { Account, Passage, ToldLog } from './told'

/** Whether an entry does no more than end the turn of somebody whom the reader cannot see. */
function endsUnseenTurn(listener: Listener, { passesTurn, before }: Recorded): boolean {
  if (!passesTurn || before.hidden.size === 0 || !listener.players) return false
  const acting = yetToAct(new Play(listener.chronicle.rulesetOf(before.rules), before.world))
  return acting.length > 0 && acting.every((who) => listener.cannotSee(before, who))
}

/** Two entries' passages as those of the first. */
function joined({ id, time, before }: Recorded, passages: Passage[]): Passage[] {
  const common = passages.filter(({ readership }) => readership === 'all').flatMap(({ lines }) => lines)
  const rest = passages.filter(({ readership }) => readership !== 'all')
  const heading = { entry: id, time, round: before.world.encounter?.round ?? null }
  return [...(common.length > 0 ? [{ readership: 'all' as const, lines: common }] : []), ...rest].map((one) => ({
    ...one,
    ...heading,
  }))
}

/**
 * Each entry of which the reader is told anything, from the newest back. A hidden character's turn leaves no gap: what
 * its ending brings goes with the entry that began it.
 */
function* toldEntries(listener: Listener): Generator<Passage[]> {
  let carried: Passage[] = []
  for (const recorded of listener.chronicle.entries()) {
    const own = listener.passages(recorded)
    const [was, is] = [recorded.before.world.encounter, recorded.after.world.encounter]
    const movesTurn = was?.turn !== is?.turn || was?.round !== is?.round
    if (own.length === 0 && !movesTurn) continue
    // A newcomer begins a turn too, where nobody in sight could take one.
    const beginsTurn = movesTurn || (is?.order.length ?? 0) > (was?.order.length ?? 0)
    if (carried.length > 0 && !beginsTurn) yield carried.splice(0)
    const passages = carried.length > 0 ? joined(recorded, [...own, ...carried]) : own
    carried = endsUnseenTurn(listener, recorded) ? passages : []
    if (passages.length > 0 && carried.length === 0) yield passages
  }
  if (carried.length > 0) yield carried
}

function logOf(listener: Listener, most = Infinity): ToldLog {
  const entries: Passage[][] = []
  let cut = false
  for (const passages of toldEntries(listener)) {
    cut = entries.length === most
    if (cut) break
    entries.push(passages)
  }
  const corrections = correctionsOf(listener)
  entries.reverse()
  // An entry's place in the log would give away how many were kept back.
  if (listener.players && !listener.manner.placed)
    [...corrections.map(({ passage }) => (passage ? [passage] : [])), ...entries].forEach((passages, index) => {
      for (const passage of passages) passage.entry = index + 1
    })
  return { passages: entries.flat(), corrections, cut }
}

/** The one door out: all that anybody reads of a campaign comes from here. The GM is the reader who knows all. */
export function tell(chronicle: Chronicle, reader: Reader, manner: Manner): Account {
  const listener = new Listener(chronicle, reader, manner)
  const { now } = chronicle
  const nameOf = (who: string): string =>
    listener.viewer(now).world.characters.get(who)?.name ?? refuse(playMessages.noCharacter)
  const latest = (): Recorded | undefined => chronicle.entries()[Symbol.iterator]().next().value as Recorded | undefined
  return {
    language: manner.language,
    campaign: chronicle.name,
    reader: typeof reader === 'string' ? reader : { name: nameOf(reader.character) },
    log: (most) => logOf(listener, most),
    summary: () => summaryOfPlay(listener),
    sheet: () => sheetOf(listener),
    standing(recalling) {
      const end = latest()
      return standingOf(listener, end?.after ?? now, recalling ? end?.before : undefined)
    },
    owed: (withNeeds) => ((latest()?.after ?? now) === now ? owedTo(listener, withNeeds) : []),
  }
}

import type { Account, Line, ToldCharacter, ToldThing } from '../../knowledge/told'
import { attempt } from '../../messages/outcome'

const ENTRIES = 40

/** All that the players' window is ever sent. */
export interface PlayersView {
  name: string
  clock: string
  round: number | null
  cards: ToldCharacter[]
  things: ToldThing[]
  log: Line[][]
  /** The dice so far of what waits for a player, and what they are asked. */
  pending: Line[]
  handout: Line[] | null
}

export function playersViewOf(account: Account, onShow: Account | null): PlayersView {
  const { clock, round, characters, things } = account.standing(false)
  // A part of the log that cannot be read is the GM's to hear of.
  const log = attempt(() => account.log(ENTRIES).passages)
  const shown = attempt(() => onShow?.log().passages.flatMap(({ lines }) => lines) ?? [])
  const [asked] = account.owed(false)
  return {
    pending: asked
      ? [
          ...(asked.action ? [{ kind: 'action' as const, text: asked.action }] : []),
          ...asked.sofar,
          { kind: 'answer', text: asked.text },
        ]
      : [],
    handout: shown.ok && shown.value.length > 0 ? shown.value : null,
    name: account.campaign,
    clock,
    round,
    cards: characters.filter(({ turn }) => round === null || turn !== 'outside'),
    things,
    log: log.ok ? log.value.map(({ lines }) => lines) : [],
  }
}

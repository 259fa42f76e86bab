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
}

export function playersViewOf(account: Account): PlayersView {
  const { clock, round, characters, things } = account.standing(false)
  // A part of the log that cannot be read is the GM's to hear of.
  const log = attempt(() => account.log(ENTRIES).passages)
  return {
    name: account.campaign,
    clock,
    round,
    cards: characters.filter(({ turn }) => round === null || turn !== 'outside'),
    things,
    log: log.ok ? log.value.map(({ lines }) => lines) : [],
  }
}

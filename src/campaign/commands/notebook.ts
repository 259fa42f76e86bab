import { remarkForGm } from '../../engine/events'
import { allCharacters } from '../../engine/roster'
import { refuse } from '../../messages/outcome'
import { playMessages } from '../../messages/play'
import type { Campaign, Transaction } from '../campaign'
import type { CommandOf } from '../command'
import { written } from '../state'

/** The pages themselves are in files, which the state only names. */
export function revise({ state }: Campaign, { revision, whole, summary }: CommandOf<'revise'>): Transaction {
  const notebook = new Map(whole ? [] : state.notebook)
  return {
    state: { ...state, notebook: notebook.set(`${notebook.size + 1}`, revision) },
    events: [remarkForGm(summary)],
  }
}

export function setPortrait({ state }: Campaign, { who, picture }: CommandOf<'portrait'>): Transaction {
  if (!allCharacters(state.world).includes(who)) refuse(playMessages.noCharacter)
  return { state: written(state, 'portraits', who, picture ?? undefined) }
}

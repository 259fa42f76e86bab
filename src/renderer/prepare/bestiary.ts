import type { BestiaryView } from '../../views/gm/bestiary'
import { useLatest, type Latest } from '../app/latest'
import { useApp } from '../app/store'

/** The templates that fit some words. A bestiary may be too long to send with the board. */
export function useBestiary(search: () => string): Latest<BestiaryView> {
  const app = useApp()
  const isOpen = (): boolean => app.view?.screen === 'board'
  return useLatest('bestiary', () => (isOpen() ? { search: search() } : null), {
    also: () => isOpen() && app.board.revision,
  })
}

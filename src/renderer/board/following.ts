import { watch } from 'vue'
import { useApp } from '../app/store'
import { useFocus } from './focus'

/** Keeps the middle of the board on what needs the GM: a new question, or whoever's turn it now is. */
export function followPlay(): void {
  const app = useApp()
  const focus = useFocus()
  const { encounter, cards, waiting, party } = app.board

  app.lastAction = focus.entry = focus.dialog = null
  focus.show(encounter || party.rows.length === 0 ? 'act' : 'party', app.board.acting[0] ?? cards[0]?.id ?? null)
  focus.waiting = waiting.findLast(({ attack }) => !attack?.isBehind)?.id ?? null

  watch(
    () => app.view?.screen === 'board' && app.view.board,
    (board, before) => {
      if (!board || !before) return
      const { acting } = board
      const shown = before.waiting.find(({ id }) => id === focus.waiting)
      if (before.encounter && !board.encounter) focus.show('party')
      else if (board.encounter && !before.encounter) focus.show('act', acting[0])
      else if (board.turn !== before.turn && acting.length > 0 && !acting.includes(focus.who ?? '')) {
        // Somebody whose sheet is open stays there while the turn is only changing hands within a side.
        const sameTurn =
          board.encounter?.round === before.encounter?.round && acting.some((who) => before.acting.includes(who))
        if (!sameTurn || focus.tab === 'act') focus.show('act', acting[0])
      }
      if (!focus.card) focus.who = acting[0] ?? board.cards[0]?.id ?? null
      focus.mob = focus.mob.filter((who) => board.cards.some(({ id }) => id === who))
      const fresh = board.waiting.find(({ id }) => !before.waiting.some((earlier) => earlier.id === id))
      // Once an attack is settled, the next on the same target takes its place.
      const next = shown?.attack && board.waiting.find(({ attack }) => attack?.target === shown.attack!.target)
      if (fresh && !fresh.attack?.isBehind) focus.waiting = fresh.id
      else if (next) focus.waiting = next.id
    },
    { flush: 'sync' },
  )
}

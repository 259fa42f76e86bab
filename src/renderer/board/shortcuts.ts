import { neighbour, onShortcuts } from '../app/keys'
import { useApp } from '../app/store'
import { useNotebook } from '../notebook/store'
import { waitingGroups } from '../waiting/groups'
import { useFocus } from './focus'

/** The keys that work anywhere on the board. Those of one panel are with that panel. */
export function listenForShortcuts(): void {
  const app = useApp()
  const focus = useFocus()
  const notebook = useNotebook()

  function step(by: 1 | -1): void {
    // In the order in which the cards stand on the screen.
    const ids = [...document.querySelectorAll<HTMLElement>('[data-card]')].map(({ dataset }) => dataset['card']!)
    const next = neighbour(ids, focus.who ?? undefined, by)
    if (next !== undefined) focus.select(next)
  }

  /** The last action again, with the same target and inputs, by whoever is now shown. */
  function repeat(): unknown {
    const last = app.lastAction
    if (!last) return undefined
    const own =
      last.kind === 'act' && last.actors.length === 1 && focus.who !== null && !last.targets.includes(focus.who)
    return app.command({ ...last, override: false, actors: own ? [focus.who!] : last.actors })
  }

  /** By post, a party that has nothing left to spend hands over the turn, and the mob is of those who get it. */
  async function gather(): Promise<void> {
    const { cards, forum } = app.board
    const toAct = cards.filter(({ friendly, turn }) => friendly && turn !== 'done' && turn !== 'outside')
    const isSpent = toAct.every(({ turn, actionsLeft }) => turn === 'acting' && actionsLeft === 0)
    if (forum.byPost && isSpent && toAct.some(({ id }) => id === focus.who)) {
      const passed = await app.command({ kind: 'endTurn', who: null })
      if (!passed || focus.card?.friendly) return
    }
    focus.gather(focus.card?.side)
  }

  onShortcuts({
    ArrowUp: () => step(-1),
    ArrowDown: () => step(1),
    n: () => app.command({ kind: 'endTurn', who: null }),
    r: repeat,
    m: gather,
    e: () =>
      app.command(app.board.encounter ? { kind: 'endEncounter' } : { kind: 'startEncounter', cast: focus.inPlay }),
    w: () =>
      (focus.waiting =
        neighbour(
          waitingGroups(app.board.waiting).map(({ id }) => id),
          focus.waiting ?? undefined,
          1,
        ) ?? null),
    j: () => (notebook.isOpen = !notebook.isOpen),
    slash: notebook.startSearch,
    a: () => focus.show('act'),
    s: () => focus.show('sheet'),
    p: () => focus.show('party'),
    g: () => app.chooseAudience(app.board.audience === 'all' ? 'gm' : 'all'),
  })
}

import type { WaitingView } from '../../views/gm/waiting'

/** What the tray has a button for: an action, or the first of the attacks on one target. */
export function waitingGroups(waiting: WaitingView[]): { id: number; title: string; label: string }[] {
  return waiting
    .filter(({ attack }) => !attack?.isBehind)
    .map(({ id, title, attack }) => {
      const same = waiting.filter((other) => attack && other.attack?.target === attack.target)
      return same.length > 1
        ? { id, title: same.map((one) => one.title).join('\n'), label: `→ ${attack!.target} × ${same.length}` }
        : { id, title, label: title }
    })
}

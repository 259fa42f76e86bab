import { onBeforeUnmount } from 'vue'

const unfinished = new Set<() => unknown>()

/** Has a field's `commit` called if the field goes away, or the window closes, while somebody is still typing in it. */
export function commitBeforeLeaving(commit: () => unknown): void {
  unfinished.add(commit)
  onBeforeUnmount(() => {
    unfinished.delete(commit)
    commit()
  })
}

export async function commitEverything(): Promise<void> {
  for (const commit of unfinished) await commit()
}

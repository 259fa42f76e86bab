import { onScopeDispose } from 'vue'
import type { Notice } from '../../app/notices'

const listeners = new Set<(notice: Notice) => void>()

window.shirma.listen((notice) => listeners.forEach((listener) => listener(notice)))

/** Hears the main process's notices of one kind, for as long as the calling component or store lasts. */
export function onNotice<Kind extends Notice['kind']>(
  kind: Kind,
  listener: (notice: Notice & { kind: Kind }) => unknown,
): void {
  const hear = (notice: Notice): void => {
    if (notice.kind === kind) listener(notice as Notice & { kind: Kind })
  }
  listeners.add(hear)
  onScopeDispose(() => listeners.delete(hear))
}

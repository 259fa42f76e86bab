import type { Desk } from '../desk'
import type { Host } from '../host'
import { tell } from '../window'
import { Workshop } from './workshop'

const opened = new WeakMap<Desk, Workshop>()

/** The app's one workshop. Its unsaved text is read when it is first asked for. */
export function workshopOf({ desk, windows }: Host): Workshop {
  const known = opened.get(desk)
  if (known) return known
  const workshop = new Workshop(desk.folders)
  opened.set(desk, workshop)
  desk.announce(workshop.unsaved.notice)
  if (workshop.unsaved.notice) tell(windows.console, { kind: 'changed' })
  return workshop
}

import { app, screen, type Rectangle } from 'electron'

type Place = Partial<Rectangle>

/** On Wayland a window can neither learn its place nor choose one. */
export function canPlaceWindows(): boolean {
  const asked = app.commandLine.getSwitchValue('ozone-platform')
  return process.platform !== 'linux' || (asked || process.env['XDG_SESSION_TYPE']) !== 'wayland'
}

/** A window last seen on a screen that is no longer there would open out of reach. */
function isInReach({ x, y, width }: Rectangle): boolean {
  return screen
    .getAllDisplays()
    .some(
      ({ workArea: area }) =>
        x + width > area.x + 100 && x < area.x + area.width - 100 && y >= area.y - 20 && y < area.y + area.height - 100,
    )
}

/** Where it was last time, as far as that can be. */
export function consolePlace(last: Rectangle | null): Place {
  if (last && !canPlaceWindows()) return { width: last.width, height: last.height }
  return last && isInReach(last) ? last : { width: 1366, height: 768 }
}

/** It fills another screen than the console's. Where it cannot, it must leave the console in sight. */
export function playersPlace(console: Rectangle): Place {
  const own = screen.getDisplayMatching(console)
  const other = canPlaceWindows() ? screen.getAllDisplays().find(({ id }) => id !== own.id) : undefined
  return other?.workArea ?? { width: 1100, height: 680 }
}

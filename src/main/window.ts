import { BrowserWindow, type BrowserWindowConstructorOptions } from 'electron'
import type { Theme } from '../app/app'
import type { Channel } from '../app/contract'
import type { Notice } from '../app/notices'
import icon from './icon.png?asset'
import { plainPath } from './plain-path'

/** The page's own background, so that nothing flashes before it is drawn. */
const BACKGROUNDS: Record<Theme, string> = { dark: '#141210', light: '#f3eee4' }

/** This many crashes within this time mean that drawing the page again does not help. */
const HOPELESS = { crashes: 3, ms: 60_000 }

export function notify(window: BrowserWindow, notice: Notice): void {
  if (!window.isDestroyed() && !window.webContents.isCrashed())
    window.webContents.send('shirma:notice' satisfies Channel, notice)
}

/** A sandboxed window that shows one page of the app. */
export function createWindow(
  page: string,
  preload: string,
  theme: Theme,
  size: BrowserWindowConstructorOptions,
): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Shirma',
    icon: plainPath(icon),
    ...size,
    backgroundColor: BACKGROUNDS[theme],
    webPreferences: {
      preload: plainPath(preload),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  })
  // A page can leave for about:blank without asking.
  window.webContents.on('did-navigate', (_, url) => {
    if (url !== page) void window.loadURL(page)
  })
  void window.loadURL(page)
  return window
}

/** The campaign lives in this process, so a crashed page only has to be drawn again, unless it keeps crashing. */
export function redrawAfterCrashes(window: BrowserWindow, on: { redraw?: () => void; giveUp: () => void }): void {
  let crashes: number[] = []
  window.webContents.on('render-process-gone', (_, { reason }) => {
    if (reason === 'clean-exit') return
    const now = performance.now()
    crashes = [...crashes.filter((time) => now - time < HOPELESS.ms), now]
    // Chromium is still clearing the page away, and touching it now brings down the whole app.
    setImmediate(() => {
      if (window.isDestroyed()) return
      if (crashes.length >= HOPELESS.crashes) return on.giveUp()
      on.redraw?.()
      window.webContents.reload()
    })
  })
}

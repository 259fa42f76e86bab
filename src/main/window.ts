import { BrowserWindow, type BrowserWindowConstructorOptions } from 'electron'
import { CHANNELS, type Notice, type Theme } from '../ipc/contract'
import icon from './icon.png?asset'

/** The page's own background, so that nothing flashes before it is drawn. */
const BACKGROUNDS: Record<Theme, string> = { dark: '#141210', light: '#f3eee4' }

export function tell(window: BrowserWindow, notice: Notice): void {
  if (!window.isDestroyed()) window.webContents.send(CHANNELS.notice, notice)
}

/** A sandboxed window that shows one page of the app, and can go nowhere else. */
export function createWindow(
  page: string,
  preload: string,
  theme: Theme,
  size: BrowserWindowConstructorOptions,
): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Shirma',
    icon,
    ...size,
    backgroundColor: BACKGROUNDS[theme],
    webPreferences: { preload, sandbox: true, contextIsolation: true, nodeIntegration: false, spellcheck: false },
  })
  const { webContents } = window
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }))
  webContents.on('will-navigate', (event) => {
    if (event.url !== webContents.getURL()) event.preventDefault()
  })
  // The campaign lives in this process, so a crashed page only has to be drawn again.
  webContents.on('render-process-gone', (_, { reason }) => {
    if (reason !== 'clean-exit' && reason !== 'launch-failed' && !window.isDestroyed()) webContents.reload()
  })
  void window.loadURL(page)
  return window
}

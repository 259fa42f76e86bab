import { BrowserWindow, dialog, Menu } from 'electron'
import { CHANNELS, type Notice, type Theme } from '../ipc/contract'
import { appMessages as messages } from '../messages/app'
import type { Desk } from './desk'

/** The page's own background, so that nothing flashes before it is drawn. */
const BACKGROUNDS: Record<Theme, string> = { dark: '#141210', light: '#f3eee4' }

/** A window that has hung must not keep the app from closing. */
const LAST_EDIT_WAIT_MS = 2000

export const tell = (window: BrowserWindow, notice: Notice): void => window.webContents.send(CHANNELS.notice, notice)

export function createWindow(preload: string, theme: Theme): BrowserWindow {
  // On macOS, copying, pasting and quitting work only through a menu.
  Menu.setApplicationMenu(
    process.platform === 'darwin'
      ? Menu.buildFromTemplate([{ role: 'appMenu' }, { role: 'editMenu' }, { role: 'windowMenu' }])
      : null,
  )
  const window = new BrowserWindow({
    title: 'Shirma',
    width: 1366,
    height: 768,
    minWidth: 1100,
    minHeight: 600,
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
  return window
}

function mayLoseUnsaved(window: BrowserWindow, desk: Desk): boolean {
  const { language } = desk
  const unsaved = desk.retrySave()
  if (!unsaved) return true
  const buttons = [messages.keepOpen[language], messages.quitAnyway[language]]
  return (
    dialog.showMessageBoxSync(window, {
      type: 'warning',
      message: unsaved[language],
      detail: messages.wouldBeLost[language],
      buttons,
      cancelId: 0,
    }) === 1
  )
}

/** Before the window closes, it sends what is still being typed. It then calls the function that this returns. */
export function guardClosing(window: BrowserWindow, desk: Desk): () => void {
  let timer: NodeJS.Timeout | null = null
  const finish = (): void => {
    if (timer === null) return
    clearTimeout(timer)
    timer = null
    if (mayLoseUnsaved(window, desk)) window.destroy()
  }
  window.on('close', (event) => {
    event.preventDefault()
    timer ??= setTimeout(finish, LAST_EDIT_WAIT_MS)
    tell(window, { kind: 'closing' })
  })
  return finish
}

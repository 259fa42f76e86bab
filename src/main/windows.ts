import { BrowserWindow, dialog, Menu, screen, type WebFrameMain } from 'electron'
import type { App } from '../app/app'
import type { Sender } from '../app/request'
import { mayQuit } from '../app/saving/elsewhere'
import { appMessages, menuMessages } from '../messages/app'
import { attempt } from '../messages/outcome'
import { savingMessages as messages } from '../messages/saving'
import { menuTemplate } from './menu'
import { CONSOLE_PAGE, PLAYERS_PAGE } from './pages'
import { canPlaceWindows, consolePlace, playersPlace } from './placement'
import { createWindow, redrawAfterCrashes, notify } from './window'

/** A window that has hung must not keep the app from closing. */
const LAST_EDIT_WAIT_MS = 2000
const ZOOMS = [0.75, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2]
const NARROWEST_BOARD = 1080

/** The GM's console, and the players' window when it is open. */
export class Windows {
  readonly console: BrowserWindow
  private players: BrowserWindow | null = null
  private closing: NodeJS.Timeout | null = null
  private askingToQuit = false
  private menuLanguage = ''

  constructor(
    private readonly app: App,
    private readonly preload: string,
  ) {
    const last = app.settings.current.window
    this.console = createWindow(CONSOLE_PAGE, preload, app.theme, {
      minWidth: 1024,
      minHeight: 600,
      ...consolePlace(last),
    })
    redrawAfterCrashes(this.console, {
      redraw: () => app.announce(messages.redrawn),
      giveUp: () => void this.askAfterCrashes(),
    })
    if (last?.maximized) this.console.maximize()
    this.console.webContents.on('did-finish-load', () => this.applyZoom())
    this.console.on('resize', () => this.applyZoom())
    // The page first sends whatever is still being typed, and then asks for `finishClosing`.
    this.console.on('close', (event) => {
      event.preventDefault()
      this.closing ??= setTimeout(() => this.finishClosing(), LAST_EDIT_WAIT_MS)
      notify(this.console, { kind: 'closing' })
    })
    // The window that a PDF is printed in would keep the app from quitting.
    this.console.on('closed', () => app.exporter.cancel())
    this.refresh()
  }

  roleOf(frame: WebFrameMain | null): Sender | null {
    const isIn = (window: BrowserWindow | null, page: string): boolean =>
      window !== null && !window.isDestroyed() && frame === window.webContents.mainFrame && frame.url === page
    return isIn(this.console, CONSOLE_PAGE) ? 'console' : isIn(this.players, PLAYERS_PAGE) ? 'players' : null
  }

  /** Brings the menu and the players' window up to date. */
  refresh(): void {
    if (this.players) notify(this.players, { kind: 'changed' })
    if (this.menuLanguage === this.app.language) return
    this.menuLanguage = this.app.language
    const menu = menuTemplate(this.app.language, (item) => notify(this.console, { kind: 'menu', item }))
    Menu.setApplicationMenu(Menu.buildFromTemplate(menu))
    this.players?.removeMenu()
  }

  /** On another screen, if there is one. */
  showPlayers(): void {
    if (this.players) return this.players.focus()
    if (!canPlaceWindows() && screen.getAllDisplays().length > 1) {
      this.app.announce(appMessages.movePlayersWindow)
      notify(this.console, { kind: 'changed' })
    }
    this.players = createWindow(PLAYERS_PAGE, this.preload, this.app.theme, {
      minWidth: 640,
      minHeight: 400,
      ...playersPlace(this.console.getBounds()),
    })
    this.players.removeMenu()
    redrawAfterCrashes(this.players, { giveUp: () => this.players?.destroy() })
    this.players.on('closed', () => (this.players = null))
  }

  /** The chosen zoom, or as much of it as leaves the board room. */
  private fittingZoom(): number {
    const room = Math.max(1, this.console.getContentBounds().width / NARROWEST_BOARD)
    return ZOOMS.findLast((step) => step <= Math.min(room, this.app.settings.current.zoom)) ?? 1
  }

  private applyZoom(): void {
    this.console.webContents.setZoomFactor(this.fittingZoom())
  }

  zoom(by: -1 | 0 | 1): void {
    const now = this.fittingZoom()
    this.app.settings.change({ zoom: by === 0 ? 1 : (ZOOMS[ZOOMS.indexOf(now) + by] ?? now) })
    this.applyZoom()
  }

  comeForward(): void {
    if (this.console.isDestroyed()) return
    if (this.console.isMinimized()) this.console.restore()
    this.console.show()
    this.console.focus()
  }

  private async askAfterCrashes(): Promise<void> {
    const { language } = this.app
    const choices = [messages.tryAgain, menuMessages.campaigns, menuMessages.quit]
    const { response } = await dialog.showMessageBox(this.console, {
      type: 'error',
      message: messages.keepsCrashing[language],
      detail: messages.gameIsIntact[language],
      buttons: choices.map((choice) => choice[language]),
      noLink: true,
    })
    if (choices[response] === menuMessages.quit && (await this.closeIfSaved())) return
    // Drawing this very campaign may be what the window cannot do.
    if (choices[response] === menuMessages.campaigns) attempt(() => this.app.closeCampaign())
    if (!this.console.isDestroyed()) this.console.webContents.reload()
  }

  private async closeIfSaved(): Promise<boolean> {
    if (this.askingToQuit) return false
    this.askingToQuit = true
    const agreed = await mayQuit(this.app).finally(() => (this.askingToQuit = false))
    if (!agreed) return false
    this.app.openIfAny?.store.backUp()
    this.app.settings.change({ window: { ...this.console.getNormalBounds(), maximized: this.console.isMaximized() } })
    // Any window that was left, even an unseen one, would keep the app running.
    for (const window of BrowserWindow.getAllWindows()) window.destroy()
    return true
  }

  finishClosing(): void {
    if (this.closing === null) return
    clearTimeout(this.closing)
    this.closing = null
    void this.closeIfSaved()
  }
}

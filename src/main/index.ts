import { app } from 'electron'
import { join } from 'node:path'
import { foldersFor } from '../disk/home'
import { languageOfLocale, LANGUAGES } from '../messages/text'
import { Desk } from './desk'
import { openGate } from './gate'
import { handlersFor } from './handlers'
import { declareScheme, servePages } from './pages'
import { tell } from './window'
import { Windows } from './windows'

const SAVE_RETRY_MS = 3000

const built = join(import.meta.dirname, '..')
const folders = foldersFor(join(built, '..'))

function start(): void {
  const typed = /--lang[ =](\w+)/.exec(process.argv.join(' '))?.[1]
  const asked = LANGUAGES.find((language) => language === typed) ?? null
  const desk = new Desk(folders, languageOfLocale(app.getPreferredSystemLanguages()[0] ?? app.getLocale()), asked)
  servePages(join(built, 'renderer'))
  const windows = new Windows(desk, join(built, 'preload', 'index.cjs'))
  openGate(windows, handlersFor(desk, windows), () => desk.language)
  app.on('second-instance', () => windows.comeForward())
  setInterval(() => {
    if (desk.unsaved && !desk.retrySave()) tell(windows.console, { kind: 'changed' })
  }, SAVE_RETRY_MS)
}

// The lock that keeps two consoles from writing one campaign is keyed on this path.
app.setPath('userData', join(folders.home, 'window'))
if (app.requestSingleInstanceLock()) {
  declareScheme()
  app.on('window-all-closed', () => app.quit())
  void app.whenReady().then(start)
} else app.quit()

import { app } from 'electron'
import { join } from 'node:path'
import { foldersFor } from '../disk/home'
import { languageOfLocale, LANGUAGES, type Language } from '../messages/text'
import { confineEverything } from './confinement'
import { Desk } from './desk'
import { openGate } from './gate'
import { handlersFor } from './handlers'
import { bowOut, isOnlyInstance } from './instance'
import { declareScheme, servePages } from './pages'
import { tell } from './window'
import { Windows } from './windows'

const SAVE_RETRY_MS = 3000

const built = join(import.meta.dirname, '..')
const folders = foldersFor(join(built, '..'))

const typedLanguage = /--lang[ =](\w+)/.exec(process.argv.join(' '))?.[1]
const askedLanguage = LANGUAGES.find((language) => language === typedLanguage) ?? null
const systemLanguage = (): Language => languageOfLocale(app.getPreferredSystemLanguages()[0] ?? app.getLocale())

function start(): void {
  const desk = new Desk(folders, systemLanguage(), askedLanguage)
  servePages(join(built, 'renderer'))
  const windows = new Windows(desk, join(built, 'preload', 'index.cjs'))
  openGate(windows, handlersFor(desk, windows), () => desk.language)
  app.on('second-instance', () => windows.comeForward())
  setInterval(() => {
    if (desk.unsaved && !desk.retrySave()) tell(windows.console, { kind: 'changed' })
  }, SAVE_RETRY_MS)
}

// On a machine with much memory, a window's garbage would otherwise grow to several times what it holds.
app.commandLine.appendSwitch('js-flags', '--heap-growing-percent=30')
confineEverything()
if (isOnlyInstance(folders.home)) {
  declareScheme()
  app.on('window-all-closed', () => app.quit())
  void app.whenReady().then(start)
} else void bowOut(folders.home, () => askedLanguage ?? systemLanguage())

import { app as electron } from 'electron'
import { join } from 'node:path'
import { App } from '../app/app'
import { foldersFor } from '../disk/home'
import { languageOfLocale, LANGUAGES, type Language } from '../messages/text'
import { confineEverything } from './confinement'
import { openGate } from './gate'
import { electronHost } from './host'
import { bowOut, isOnlyInstance } from './instance'
import { declareScheme, servePages } from './pages'
import { workerPool } from './pool'
import { gatherSentFiles } from './sent-files'
import { Windows } from './windows'

const MAINTENANCE_MS = 3000

const built = join(import.meta.dirname, '..')
const folders = foldersFor(join(built, '..'))

const typedLanguage = / --lang[ =](\w+)/.exec(process.argv.join(' '))?.[1]
const askedLanguage = LANGUAGES.find((language) => language === typedLanguage) ?? null
const systemLanguage = (): Language =>
  languageOfLocale(electron.getPreferredSystemLanguages()[0] ?? electron.getLocale())

const onSentFiles = gatherSentFiles()

function start(): void {
  const host = electronHost(() => windows, workerPool(join(built, 'main', 'worker.js')))
  const app = new App(host, folders, systemLanguage(), askedLanguage)
  servePages(join(built, 'renderer'))
  const windows: Windows = new Windows(app, join(built, 'preload', 'index.cjs'))
  openGate(app, windows)
  app.awaitDrawing()
  app.watchRuleFiles()
  onSentFiles((paths) => {
    app.sentFiles.add(paths)
    windows.comeForward()
  })
  setInterval(() => app.maintain(), MAINTENANCE_MS)
}

confineEverything()
if (isOnlyInstance(folders.home)) {
  declareScheme()
  electron.on('window-all-closed', () => electron.quit())
  void electron.whenReady().then(start)
} else void bowOut(folders.home, () => askedLanguage ?? systemLanguage())

import { app as electron, clipboard, dialog, shell } from 'electron'
import { join } from 'node:path'
import type { Host } from '../app/host'
import type { RunJob } from '../app/jobs'
import { tell } from './window'
import type { Windows } from './windows'

/** The windows are made after the app, which first needs them once they are there. */
export const electronHost = (windows: () => Windows, runJob: RunJob): Host => ({
  tell: (notice) => tell(windows().console, notice),
  refresh: () => windows().refresh(),
  zoom: (by) => windows().zoom(by),
  showPlayers: () => windows().showPlayers(),
  finishClosing: () => windows().finishClosing(),

  async askWhereToSave(options, fileName) {
    const { canceled, filePath } = await dialog.showSaveDialog(windows().console, {
      ...options,
      defaultPath: join(electron.getPath('documents'), fileName),
      properties: ['showOverwriteConfirmation', 'createDirectory'],
    })
    return canceled ? null : filePath
  },
  async askWhatToOpen(options) {
    const { canceled, filePaths } = await dialog.showOpenDialog(windows().console, {
      ...options,
      properties: ['openFile'],
    })
    return canceled ? null : (filePaths[0] ?? null)
  },
  async warn(warning) {
    const choice = warning.buttons && { defaultId: 0, cancelId: 1, noLink: true }
    return (await dialog.showMessageBox(windows().console, { type: 'warning', ...warning, ...choice })).response
  },

  copy: async (text) => await clipboard.writeText(text),
  trash: (path) => shell.trashItem(path),
  showFolder: async (path) => (await shell.openPath(path)) === '',
  // Its fonts are large, and most runs of the app print nothing.
  print: async (html, watch) => (await import('./pdf')).printPage(html, watch),

  runJob,
})

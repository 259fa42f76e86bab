import { clipboard, dialog, shell } from 'electron'
import type { Host } from '../app/host'
import type { RunJob } from '../app/jobs'
import { fileDialogs } from './file-dialogs'
import { notify } from './window'
import type { Windows } from './windows'

/** The windows are made after the app, which first needs them once they are there. */
export const electronHost = (windows: () => Windows, runJob: RunJob): Host => ({
  tell: (notice) => notify(windows().console, notice),
  refresh: () => windows().refresh(),
  zoom: (by) => windows().zoom(by),
  showPlayers: () => windows().showPlayers(),
  finishClosing: () => windows().finishClosing(),

  ...fileDialogs(() => windows().console),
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

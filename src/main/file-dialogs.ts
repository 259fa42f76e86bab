import { app, dialog, type BrowserWindow } from 'electron'
import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Host } from '../app/host'

/** Windows cannot always name one, as after OneDrive has moved it and gone. */
function systemFolder(name: 'documents' | 'home'): string | undefined {
  try {
    return app.getPath(name)
  } catch {
    return undefined
  }
}

/** Each starts where the last file was picked. Left to itself, Electron 43 and later always starts in Downloads. */
export function fileDialogs(parent: () => BrowserWindow): Pick<Host, 'askWhereToSave' | 'askWhatToOpen'> {
  let lastFolder: string | undefined
  const startFolder = (): string | undefined =>
    [lastFolder, systemFolder('documents'), systemFolder('home')].find((folder) => folder && existsSync(folder))
  function picked(path: string | undefined): string | null {
    if (!path) return null
    lastFolder = dirname(path)
    return path
  }
  return {
    async askWhereToSave(options, fileName) {
      const { canceled, filePath } = await dialog.showSaveDialog(parent(), {
        ...options,
        defaultPath: join(startFolder() ?? '', fileName),
        properties: ['showOverwriteConfirmation', 'createDirectory'],
      })
      return canceled ? null : picked(filePath)
    },
    async askWhatToOpen({ folder, ...options }) {
      const { canceled, filePaths } = await dialog.showOpenDialog(parent(), {
        ...options,
        defaultPath: startFolder(),
        properties: [folder ? 'openDirectory' : 'openFile'],
      })
      return canceled ? null : picked(filePaths[0])
    },
  }
}

import { app, dialog } from 'electron'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { writeDurably } from '../disk/durable'
import { causeOf } from '../disk/failure'
import { savingMessages as messages } from '../messages/saving'
import type { Language } from '../messages/text'

/** Whether this is the only console on this data folder. If not, the first one has been told to come forward. */
export function isOnlyInstance(home: string): boolean {
  // The lock that keeps two consoles from writing one campaign is keyed on this path.
  app.setPath('userData', join(home, 'window'))
  return app.requestSingleInstanceLock()
}

/** The lock is also refused when it cannot be written, and then no other console will appear. */
export async function bowOut(home: string, language: () => Language): Promise<void> {
  const probe = join(app.getPath('userData'), `probe-${process.pid}`)
  try {
    writeDurably(probe, 'probe')
    rmSync(probe)
    app.quit()
  } catch (error) {
    await app.whenReady()
    const reason = messages.homeUnusable(home, causeOf(error))[language()]
    console.error(reason)
    dialog.showErrorBox(messages.cannotStart[language()], reason)
    app.exit(1)
  }
}

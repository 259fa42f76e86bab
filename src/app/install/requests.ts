import { z } from 'zod'
import { installMessages as messages } from '../../messages/install'
import { askForFile, fileOrNone, TAKEN_FILES } from '../files'
import { request } from '../request'
import { exportRuleset } from './export-ruleset'

export const installRequests = {
  exportRuleset: request(z.strictObject({ folder: z.string() }), (app, { folder }) => exportRuleset(app, folder)),
  installRuleset: request(fileOrNone, async (app, { file }) => {
    const wanted = { title: messages.install, kind: messages.kind, extensions: TAKEN_FILES.rulesets }
    const given = file ?? (await askForFile(app, wanted))
    return given && app.installer.start(given)
  }),
  /** Goes on with the install whose title was taken. */
  finishInstall: request(z.strictObject({ replace: z.boolean() }), (app, { replace }) => app.installer.finish(replace)),
}

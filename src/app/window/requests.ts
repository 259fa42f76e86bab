import { z } from 'zod'
import { LANGUAGES } from '../../messages/text'
import { THEMES } from '../app'
import { changing, doing, nothing, request } from '../request'

const preferences = z.strictObject({ language: z.enum(LANGUAGES).optional(), theme: z.enum(THEMES).optional() })

export const windowRequests = {
  view: request(nothing, (app) => app.view()),
  drawn: doing(nothing, (app) => app.drawn()),
  players: request(nothing, (app) => app.playersScreen(), ['console', 'players']),
  settings: changing(preferences, (app, changes) => app.prefer(changes)),
  dismissNotice: changing(nothing, (app) => app.dismissNotice()),
  /** A step larger or smaller; 0 goes back to the usual size. */
  zoom: doing(z.strictObject({ by: z.literal([-1, 0, 1]) }), ({ host }, { by }) => host.zoom(by)),
  showPlayers: doing(nothing, ({ host }) => host.showPlayers()),
  takeSentFile: request(nothing, (app) => app.sentFiles.take()),
  /** The window has sent whatever was still being typed. */
  readyToClose: doing(nothing, ({ host }) => host.finishClosing()),
}

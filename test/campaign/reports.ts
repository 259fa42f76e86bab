import type { ExportOrder } from '../../src/app/export/tasks'
import { copyCommand } from '../../src/campaign/commands/forum'
import type { ForumSettings } from '../../src/campaign/forum-settings'
import { inFormat } from '../../src/export/formats'
import type { Language } from '../../src/messages/text'
import { playersView, reportFor } from '../../src/views/readers'
import type { Game } from './game'

const USUAL = { range: { kind: 'all' }, reader: 'players', brief: false, closing: true } as const

/** Everything, for the players, unless told otherwise. */
export const report = (
  game: Game,
  { language = 'en', ...order }: Partial<ExportOrder> & { language?: Language } = {},
) => reportFor({ ...game.context, language }, game.campaign, { ...USUAL, format: 'text', ...order })

export const exported = (game: Game, order: Parameters<typeof report>[1] = {}) =>
  inFormat(order.format ?? 'text', report(game, order))

export const seen = (game: Game) => playersView(game.context, game.campaign)

export const share = (game: Game, changes: Partial<ForumSettings>) =>
  game.do({ kind: 'setForum', forum: { ...game.campaign.forum, ...changes } })

/** Copies what is new, as the app does. */
export function post(game: Game, format: ForumSettings['format'] = 'text') {
  const text = exported(share(game, { format }), { format, range: { kind: 'new' } })
  game.do(copyCommand(game.campaign))
  return text
}

export const harm = (game: Game, name: string, amount: number, audience: 'all' | 'gm' | string[] = 'all') =>
  game.do({
    kind: 'act',
    action: 'harm',
    actors: [],
    targets: [game.id(name)],
    inputs: [['amount', `${amount}`]],
    override: false,
    realDice: false,
    audience,
  })

export const note = (game: Game, text: string, audience: 'all' | 'gm' | string[] = 'all') =>
  game.do({ kind: 'note', text, audience })

import { compileReport } from '../../src/views/told/compile'
import { recordCopy } from '../../src/campaign/copies'
import type { Archive, ReportOrder } from '../../src/views/told/report'
import type { Sharing } from '../../src/campaign/sharing'
import { inFormat, reportFor, type ExportOrder } from '../../src/export/formats'
import { accepted } from '../../src/messages/outcome'
import type { Language } from '../../src/messages/text'
import type { Game } from './game'

const USUAL = { range: { kind: 'all' }, reader: 'players', brief: false, closing: true } as const

const archiveOf = ({ context }: Game, language: Language = 'en'): Archive => ({
  ...context,
  language,
  rulesetOf: () => context.ruleset,
})

/** Everything, for the players, unless told otherwise. */
export const report = (game: Game, order: Partial<ReportOrder> = {}) =>
  compileReport(archiveOf(game), game.campaign, { ...USUAL, privateBlocks: false, ...order })

export function exported(game: Game, { language, ...given }: Partial<ExportOrder> & { language?: Language } = {}) {
  const order: ExportOrder = { ...USUAL, format: 'text', ...given }
  return inFormat(order.format, reportFor(archiveOf(game, language), game.campaign, order))
}

export const share = (game: Game, changes: Partial<Sharing>) =>
  game.take(
    accepted({ campaign: { ...game.campaign, sharing: { ...game.campaign.sharing, ...changes } }, entry: null }),
  )

/** Copies what is new, as the app does. */
export function post(game: Game, format: Sharing['format'] = 'text') {
  const text = exported(share(game, { format }), { format, range: { kind: 'new' } })
  game.take(accepted(recordCopy(game.context, game.campaign, game.campaign)))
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

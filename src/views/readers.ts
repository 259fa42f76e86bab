import type { Campaign, Context } from '../campaign/campaign'
import { chronicleOf, type LogRange } from '../campaign/chronicle'
import { forumCopies, type Copy } from '../campaign/copies'
import { sessionNumbered, titleOfSession } from '../campaign/sessions'
import type { Reader } from '../knowledge/listener'
import { tell } from '../knowledge/tell'
import type { Account } from '../knowledge/told'
import { playersViewOf, type PlayersView } from './told/players'
import { reportOf, sheetReport, type Report } from './told/report'

export interface ReportOrder {
  range: Exclude<LogRange, { kind: 'public' }> | { kind: 'sheet' }
  reader: Reader
  brief: boolean
  /** One line an action. It goes before `brief`. */
  digest?: boolean
  /** Whether it ends with everyone's state, and what the players owe. */
  closing: boolean
  /** For a preview: only so many of the latest entries. */
  most?: number
  /** For the GM to look over a post: entries keep their places in the log. */
  placed?: boolean
  /** With what is for some players only, whatever the format, since the GM will send that apart. */
  withPrivate?: boolean
}

/** Whether a round has had nothing yet but its opening. It goes by what is told, so that no secret decides it. */
const hasOnlyBegun = ({ passages, reader, cut }: Report): boolean =>
  !cut &&
  passages
    .filter(({ readership }) => readership === 'all' || reader !== 'players')
    .every(({ entry, lines }, _, [first]) => entry === first!.entry || lines.every(({ kind }) => kind === 'heading'))

/** A page is one string, so there is room for only so much of them. The rest keep their captions. */
const MOST_OF_PICTURES = 200 * 2 ** 20

function picturesIn({ picture }: Context, { passages, corrections }: Report): Map<string, string> {
  const lines = [...passages, ...corrections.flatMap(({ passage }) => passage ?? [])].flatMap((one) => one.lines)
  const pictures = new Map<string, string>()
  let size = 0
  for (const line of lines) {
    const address = line.kind === 'note' && line.picture && (pictures.get(line.picture) ?? picture?.(line.picture))
    if (address && line.kind === 'note' && (size += address.length) <= MOST_OF_PICTURES)
      pictures.set(line.picture!, address)
  }
  return pictures
}

/** What one reader is told of a campaign, for one format. Only dm.am can keep a part of a post to some of its readers. */
export function reportFor(context: Context, campaign: Campaign, order: ReportOrder & { format: string }): Report {
  const { range, reader, closing, most, format, digest = false, placed = false, withPrivate = false } = order
  const chronicle = chronicleOf(context, campaign, range.kind === 'sheet' ? { kind: 'all' } : range)
  if (withPrivate && chronicle.lastCopy) chronicle.lastCopy.privateBlocks = true
  const account = tell(chronicle, reader, {
    language: context.language,
    brief: order.brief && !digest,
    privateBlocks: format === 'dm' || withPrivate,
    placed,
  })
  if (range.kind === 'sheet') return sheetReport(account)
  const report = reportOf(account, {
    form: range.kind === 'new' || range.kind === 'copy' ? 'post' : range.kind === 'all' ? 'whole' : 'part',
    session: range.kind === 'session' ? titleOfSession(sessionNumbered(campaign.state, range.number)) : null,
    ...{ closing, most, digest, placed },
  })
  if (format === 'html' || format === 'pdf') report.pictures = picturesIn(context, report)
  return range.kind === 'round' && hasOnlyBegun(report)
    ? reportFor(context, campaign, { ...order, range: { kind: 'twoRounds' } })
    : report
}

export function playersView(context: Context, campaign: Campaign): PlayersView {
  const told = (range: LogRange): Account =>
    tell(chronicleOf(context, campaign, range), 'players', {
      language: context.language,
      brief: false,
      privateBlocks: false,
    })
  const entry = campaign.state.onShow?.entry
  return playersViewOf(told({ kind: 'public' }), entry ? told({ kind: 'entries', from: entry, to: entry }) : null)
}

/** The latest copy for the forum, if it told the players something that has since been undone or made secret. */
export function copyInDoubt(context: Context, campaign: Campaign): number | null {
  const [copy] = forumCopies(context, campaign)
  if (!copy) return null
  const chronicle = chronicleOf(context, campaign, { kind: 'new' })
  const from = copy.previous === null ? 0 : ((context.entry(copy.previous) as Copy).until ?? 0)
  const revised = chronicle.lastCopy!.revised.filter(({ posted, struck }) => posted && posted.id > from && !struck[1])
  const manner = { language: context.language, brief: false, privateBlocks: copy.forum.format === 'dm' }
  // Without the entries, an attack that was called for and has been settled would seem to be taken back.
  const lastCopy = { ...chronicle.lastCopy!, revised, chronicle: { ...chronicle.lastCopy!.chronicle, waiting: [] } }
  const { corrections } = tell({ ...chronicle, entries: () => [], lastCopy }, 'players', manner).log()
  return corrections.some(({ passage }) => passage === null) ? copy.number : null
}

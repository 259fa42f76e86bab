import { exportMessages as messages, reportMessages as words } from '../../messages/export'
import { refuse } from '../../messages/outcome'
import { playMessages } from '../../messages/play'
import type { Localised } from '../../messages/text'
import type { Campaign } from '../../campaign/campaign'
import { sessionNumbered, titleOfSession } from '../../campaign/sessions'
import { closingOf } from './closing'
import { campaignAtCopy, copiesOf, copyNumbered, keepingSecretsOf } from '../../campaign/copies'
import { correctionsSince } from './corrections'
import { withoutIdleTurns } from './idle-turns'
import type { Archive, Passage, Report, ReportOrder } from './report'
import { scenesBetween, scenesOfEncounter, type Scene } from './stretch'
import { Summarizer } from './summary'
import { Teller } from './teller'

function scenesIn({ archive, campaign, order: { range } }: Teller): Generator<Scene> {
  const { logLength } = campaign
  const between = (from: number, to = logLength): Generator<Scene> => scenesBetween(archive, campaign, from, to)
  switch (range.kind) {
    case 'round':
    case 'encounter':
      return scenesOfEncounter(archive, campaign, range.kind)
    case 'session': {
      const { first, last } = sessionNumbered(campaign.state.notebook, range.number)
      return between(first, last ?? logLength)
    }
    case 'entries':
      if (range.from < 1 || range.from > range.to || range.to > logLength) refuse(messages.noEntries(logLength))
      return between(range.from, range.to)
    case 'all':
      return between(1)
    default: {
      const [copy] = copiesOf(archive, campaign)
      // If the copy itself has been lost, the place where it stood is near enough.
      return between((copy?.until ?? campaign.lastCopy ?? 0) + 1)
    }
  }
}

function captionsOf({ campaign, order: { range, reader } }: Teller): Localised[] {
  const { world, notebook } = campaign.state
  const session = range.kind === 'session' ? [titleOfSession(sessionNumbered(notebook, range.number))] : []
  if (typeof reader === 'string') return reader === 'gm' ? [...session, words.forGm] : session
  return [
    ...session,
    words.forCharacter((world.characters.get(reader.character) ?? refuse(playMessages.noCharacter)).name),
  ]
}

function renumber(passages: Passage[]): void {
  const numbers = new Map<number, number>()
  for (const passage of passages) {
    if (!numbers.has(passage.entry)) numbers.set(passage.entry, numbers.size + 1)
    passage.entry = numbers.get(passage.entry)!
  }
}

/** Builds an export from what its reader may know. It refuses a range that the campaign does not have. */
export function compileReport(archive: Archive, campaign: Campaign, order: ReportOrder): Report {
  const { range, reader, most = Infinity } = order
  if (range.kind === 'copy') {
    const { then } = campaignAtCopy(archive, campaign, copyNumbered(archive, campaign, range.number))
    return compileReport(archive, keepingSecretsOf(archive, campaign, then), { ...order, range: { kind: 'new' } })
  }
  const teller = new Teller(archive, campaign, order)
  const captions = captionsOf(teller).map((caption) => caption[archive.language])
  const summarizer = range.kind === 'session' ? new Summarizer(teller) : null
  const entries: Passage[][] = []
  let latest: Scene | undefined
  let cut = false
  for (const scene of scenesIn(teller)) {
    latest ??= scene
    const told = teller.tell(scene.events, scene)
    summarizer?.add(scene, told)
    const passages = cut ? [] : teller.passages(told, scene)
    if (passages.length > 0 && entries.length === most) cut = true
    else if (passages.length > 0) entries.push(passages)
    if (cut && !summarizer) break
  }
  // The caption has named the session already.
  if (
    summarizer &&
    entries.at(-1)?.[0]!.lines.some((line) => line.kind === 'heading' && line.scale === 'session') &&
    !cut
  )
    entries.pop()
  const passages = withoutIdleTurns(entries.reverse().flat(), reader === 'players')
  const [copy] = range.kind === 'new' ? copiesOf(archive, campaign) : []
  const corrections = copy ? correctionsSince(teller, copy) : []
  if (!teller.forGm) renumber([...corrections.flatMap(({ passage }) => passage ?? []), ...passages])
  const fought = range.kind === 'all' ? [] : latest?.before.world.encounter?.order
  return {
    language: archive.language,
    title: range.kind === 'new' ? null : campaign.name,
    captions,
    reader: typeof reader === 'string' ? reader : 'character',
    summary: summarizer?.summary() ?? null,
    corrections,
    passages,
    cut,
    closing: order.closing ? closingOf(teller, latest?.after ?? campaign.state, fought) : null,
  }
}

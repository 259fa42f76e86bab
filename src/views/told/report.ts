import type { Account, Owed, Passage, Standing, Summary, ToldLog, ToldSheet } from '../../knowledge/told'
import { reportMessages } from '../../messages/export'
import type { Language, Localised } from '../../messages/text'
import { withoutIdleTurns } from './idle-turns'

export interface Closing extends Standing {
  owed: Owed[]
}

/** All that an export says, in one language. It has only what its reader may know, so a format hides nothing. */
export interface Report extends ToldLog {
  language: Language
  /** A post for a forum has none. */
  title: string | null
  captions: string[]
  reader: 'players' | 'gm' | 'character'
  summary: Summary | null
  closing: Closing | null
  /** Whether a format for people gives each action one line. */
  digest: boolean
  sheet: ToldSheet | null
  /** As data addresses, by file, for a format that can hold them. */
  pictures?: Map<string, string>
}

export interface ReportLayout {
  /** A post has no title. A whole log ends with those who are there, and a part of one with its foes as well. */
  form: 'post' | 'whole' | 'part'
  /** The title of the game session that it is the report of. */
  session: Localised | null
  /** Whether it ends with everyone's state, and what the players owe. */
  closing: boolean
  digest: boolean
  /** Entries keep the numbers that they came with. */
  placed: boolean
  /** For a preview: only so many of the latest entries. */
  most?: number | undefined
}

function closingOf(account: Account, { form }: ReportLayout): Closing {
  const { characters, ...standing } = account.standing(form !== 'whole')
  const partyFirst = characters.toSorted((a, b) => Number(b.friendly) - Number(a.friendly))
  return { ...standing, characters: partyFirst, owed: account.owed() }
}

const opensSession = ({ lines }: Passage): boolean =>
  lines.some((line) => line.kind === 'heading' && line.scale === 'session')

/** From 1 again, once some have been left out. */
function renumber(passages: Passage[]): void {
  const numbers = new Map<number, number>()
  for (const passage of passages) {
    if (!numbers.has(passage.entry)) numbers.set(passage.entry, numbers.size + 1)
    passage.entry = numbers.get(passage.entry)!
  }
}

export function reportOf(account: Account, layout: ReportLayout): Report {
  const { language, reader } = account
  const { form, session } = layout
  const { passages, corrections, cut } = account.log(layout.most)
  const forWhom =
    reader === 'players' ? null : reader === 'gm' ? reportMessages.forGm : reportMessages.forCharacter(reader.name)
  // The caption has named the session already.
  const told = session && !cut && passages[0] && opensSession(passages[0]) ? passages.slice(1) : passages
  const kept = withoutIdleTurns(told, reader === 'players')
  if (reader !== 'gm' && !layout.placed) renumber([...corrections.flatMap(({ passage }) => passage ?? []), ...kept])
  return {
    language,
    title: form === 'post' ? null : account.campaign,
    captions: [session, forWhom].flatMap((caption) => caption?.[language] ?? []),
    reader: typeof reader === 'string' ? reader : 'character',
    summary: session ? account.summary() : null,
    corrections,
    passages: kept,
    cut,
    closing: layout.closing ? closingOf(account, layout) : null,
    digest: layout.digest,
    sheet: null,
  }
}

/** Lines that belong to no campaign, such as those of one action that is tried out. */
export const bareReport = (passages: Pick<Passage, 'readership' | 'lines'>[], language: Language): Report => ({
  language,
  title: null,
  captions: [],
  reader: 'gm',
  summary: null,
  corrections: [],
  passages: passages.map(({ readership, lines }) => ({ entry: 1, time: null, round: null, readership, lines })),
  cut: false,
  closing: null,
  digest: false,
  sheet: null,
})

export function sheetReport(account: Account): Report {
  const sheet = account.sheet()
  return { ...bareReport([], account.language), title: sheet.name, reader: 'character', sheet }
}

/** What a report with private blocks has for some players only, as a report of its own for each group of them. */
export function privateReports(report: Report): { to: string[]; report: Report }[] {
  const { corrections, passages, closing } = report
  const groups = [...corrections, ...passages, ...(closing?.owed ?? [])].flatMap(({ readership }) =>
    Array.isArray(readership) ? [[JSON.stringify(readership), readership] as const] : [],
  )
  return [...new Map(groups)].map(([key, to]) => {
    const theirs = <Part extends Pick<Passage, 'readership'>>(parts: Part[]): Part[] =>
      parts.flatMap((part) => (JSON.stringify(part.readership) === key ? { ...part, readership: 'all' } : []))
    const owing = closing && { ...closing, characters: [], things: [], owed: theirs(closing.owed) }
    return { to, report: { ...report, corrections: theirs(corrections), passages: theirs(passages), closing: owing } }
  })
}

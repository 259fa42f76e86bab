import type { Account, Owed, Passage, Standing, Summary, ToldLog } from '../../knowledge/told'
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
}

export interface ReportLayout {
  /** A post has no title. A whole log ends with those who are there, and a part of one with its foes as well. */
  form: 'post' | 'whole' | 'part'
  /** The title of the game session that it is the report of. */
  session: Localised | null
  /** Whether it ends with everyone's state, and what the players owe. */
  closing: boolean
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
  if (reader !== 'gm') renumber([...corrections.flatMap(({ passage }) => passage ?? []), ...kept])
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
})

import type { Campaign, Context } from '../../campaign/campaign'
import { nameOfItem } from '../../engine/items'
import { labelOfMark } from '../../engine/marks'
import { ownSkillOf, type Character } from '../../engine/world'
import { fold } from '../../messages/suggestion'
import type { Notebook, Page } from '../../notebook/notebook'
import { logPage } from './log'
import type { ListedRule, LinkTarget } from './page'

export interface Hit {
  place: LinkTarget
  title: string
  /** The line that has the first word. */
  excerpt: string
  /** Of an entry. */
  time?: string
}

export interface SearchView {
  groups: { kind: 'pages' | 'sheets' | 'rules' | 'log'; hits: Hit[]; more: boolean }[]
  /** The log has further to go, and asking again goes on with it. */
  searching: boolean
}

const MOST_HITS = 30
const EXCERPT = 140
const LOG_STRIDE = 1000

const folded = new WeakMap<Page, string>()

function foldedText(page: Page): string {
  if (!folded.has(page)) folded.set(page, fold(page.text))
  return folded.get(page)!
}

function lineWith(text: string, words: string[]): { line: number; excerpt: string } {
  const lines = text.split('\n')
  const line = Math.max(
    0,
    lines.findIndex((one) => words.some((word) => fold(one).includes(word))),
  )
  const found = Math.min(...words.map((word) => fold(lines[line]!).indexOf(word)).filter((at) => at >= 0))
  const start = found < Infinity && found > EXCERPT / 2 ? found - EXCERPT / 4 : 0
  return { line, excerpt: `${start > 0 ? '…' : ''}${lines[line]!.slice(start, start + EXCERPT)}` }
}

function sheetText({ ruleset, language }: Context, { notes, fields, items, marks, values }: Character): string {
  return [
    notes,
    ...[...fields.values()].filter((value) => typeof value === 'string'),
    ...[...items.values()].map((item) => nameOfItem(ruleset, item)[language]),
    ...[...marks.values()].map(({ id, note }) => `${labelOfMark(ruleset, id)[language]} ${note?.[language] ?? ''}`),
    ...[...values.keys()].flatMap((id) => ownSkillOf(id)?.name ?? []),
  ].join('\n')
}

interface Searched {
  place: LinkTarget
  title: string
  text: string
  folded?: string
}

/** Those that have every word, and first those that have them in their title. */
function hitsAmong(all: Searched[], words: string[]): { hits: Hit[]; more: boolean } {
  const found = all.flatMap((one) => {
    const [title, text] = [fold(one.title), one.folded ?? fold(one.text)]
    const rest = words.filter((word) => !title.includes(word))
    return rest.every((word) => text.includes(word)) ? { ...one, rank: rest.length } : []
  })
  const hits = found
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_HITS)
    .map(({ place, title, text }) => {
      const { line, excerpt } = lineWith(text, words)
      return { place: place.kind === 'page' ? { ...place, line } : place, title, excerpt }
    })
  return { hits, more: found.length > MOST_HITS }
}

export function searchView(
  context: Context,
  campaign: Campaign,
  { pages }: Notebook,
  rules: ListedRule[],
  search: string,
): SearchView {
  const words = fold(search).split(/\s+/).filter(Boolean)
  if (words.length === 0) return { groups: [], searching: false }
  const { world, bestiary, prepared } = campaign.state
  const sheet =
    (kind: 'character' | 'template') =>
    (one: Character): Searched => ({
      place: { kind, id: one.id },
      title: one.name,
      text: sheetText(context, one),
    })
  const sources: Record<'pages' | 'sheets' | 'rules', Searched[]> = {
    pages: [...pages].map(([id, page]) => ({
      place: { kind: 'page', id },
      title: id,
      text: page.text,
      folded: foldedText(page),
    })),
    sheets: [
      ...[...world.characters.values()].filter(({ gone }) => !gone).map(sheet('character')),
      ...[...bestiary.values()].map(sheet('template')),
      ...[...prepared].map(([id, { name }]): Searched => ({ place: { kind: 'fight', id }, title: name, text: '' })),
    ],
    rules: rules.map(({ key, title, about, source }) => ({
      place: { kind: 'rule', id: key },
      title,
      text: `${about ?? ''}\n${source}`.trim(),
    })),
  }
  const log = logPage(context, campaign, { search, only: 'all', count: MOST_HITS, stride: LOG_STRIDE })
  const entries = log.entries
    .toReversed()
    .filter(({ fate }) => fate === 'stands')
    .map(({ id, time, lines }): Hit => {
      const { excerpt } = lineWith(lines.map(({ text }) => text).join('\n'), words)
      return { place: { kind: 'entry', id }, title: '', excerpt, time }
    })
  const groups = [
    ...(['pages', 'sheets', 'rules'] as const).map((kind) => ({ kind, ...hitsAmong(sources[kind], words) })),
    { kind: 'log' as const, hits: entries, more: log.hasEarlier },
  ]
  return { groups: groups.filter(({ hits }) => hits.length > 0), searching: log.searching }
}

import type { RuleView } from '../../app/rulebook/view'
import { fold } from '../../messages/suggestion'

// prettier-ignore
const SECTIONS: [id: string, keywords: RuleView['keyword'][]][] = [
  ['pages', ['page']],
  ['actions', ['action']],
  ['checks', ['check', 'table']],
  ['marks', ['condition', 'trait']],
  ['procedures', ['rule', 'formula', 'trigger']],
  ['sheet', ['group', 'stat', 'pool', 'derived', 'field', 'points']],
  ['items', ['kind', 'slot', 'item']],
  ['cast', ['template', 'side', 'demo']],
  ['examples', ['example']],
]

const ORDER = [...SECTIONS.map(([id]) => id).slice(0, -1), 'rest', 'examples']

export const bySection = (rules: RuleView[]): { id: string; rules: RuleView[] }[] =>
  ORDER.map((id) => ({
    id,
    rules: rules.filter((rule) => (SECTIONS.find(([, all]) => all.includes(rule.keyword))?.[0] ?? 'rest') === id),
  })).filter((section) => section.rules.length > 0)

export type FoundRule = RuleView & { line?: string | undefined }

const ASKING = new Set(
  'how much many what when does do is a an the i can сколько как что когда какой можно ли'.split(' '),
)

/** Without those that only make it a question. A long word may stand in the rules with another ending. */
function stemsOf(typed: string): string[] {
  const words: string[] = fold(typed).match(/[\p{L}\d_]+/gu) ?? []
  const meant = words.filter((word) => !ASKING.has(word))
  return (meant.length > 0 ? meant : words).map((word) => (word.length > 5 ? word.slice(0, -2) : word))
}

/** The sentence, or the line of rule text, that has most of the words. */
function lineWith({ source, keyword }: RuleView, words: string[]): string | undefined {
  const lines = (
    keyword === 'page' ? source.replace(/(?<![.!?:])\n/g, ' ').split(/(?<=[.!?:])\s+/) : source.split('\n')
  ).map((line) => line.trim())
  const counts = lines.map((line) => words.filter((word) => fold(line).includes(word)).length)
  const most = counts.reduce((a, b) => Math.max(a, b), 1)
  return lines[counts.indexOf(most)]
}

/**
 * Those that have most of the words: first with any in their title, then in their description, then anywhere. Pages come
 * before rules, and examples last.
 */
export function matching(rules: RuleView[], typed: string): FoundRule[] {
  const words = stemsOf(typed)
  const all = rules.map((rule) => {
    const { title, name, kind, about, source, keyword } = rule
    const places = [[title, name], [kind, about ?? ''], [source]].map((texts) => fold(texts.join(' ')))
    const depths = words.map((word) => places.findIndex((place) => place.includes(word)))
    const depth = Math.max(...depths)
    return {
      rule,
      depth,
      count: depths.filter((one) => one >= 0).length,
      rank: (keyword === 'example' ? 3 : 0) + (depths.includes(0) ? depth / 4 : depth) - (keyword === 'page' ? 0.1 : 0),
    }
  })
  const most = all.reduce((sofar, { count }) => Math.max(sofar, count), Math.ceil(words.length / 2))
  return all
    .filter(({ count }) => count === most && count > 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ rule, depth }) => ({ ...rule, line: depth === 2 ? lineWith(rule, words) : undefined }))
}

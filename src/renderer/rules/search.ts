import type { RuleView } from '../../app/rulebook/view'
import { fold } from '../../messages/suggestion'

// prettier-ignore
const SECTIONS: [id: string, keywords: RuleView['keyword'][]][] = [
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

/** Those that have every word: first in their title, then in their description, then anywhere. Examples come last. */
export function matching(rules: RuleView[], typed: string): RuleView[] {
  const words = fold(typed).split(/\s+/).filter(Boolean)
  const rankOf = ({ title, name, kind, about, source, keyword }: RuleView): number => {
    const places = [title, name, kind, about ?? '', source]
    const found = [2, 4, 5].findIndex((count) =>
      words.every((word) => fold(places.slice(0, count).join(' ')).includes(word)),
    )
    return found < 0 || keyword !== 'example' ? found : found + 3
  }
  return rules
    .map((rule) => ({ rule, rank: rankOf(rule) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ rule }) => rule)
}

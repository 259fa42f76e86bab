import { LISTED } from '../../analysis/house-rules/edits'
import { PartFields } from '../../analysis/house-rules/fields'
import type { RulePart } from '../../dsl/layers'
import { isRule, keyOfPart, type RuleText } from '../../dsl/rewrite/rule-text'
import { Writer } from '../../dsl/rewrite/writer'
import { namesIn } from '../../dsl/syntax/names-in'
import { markdownNodes, textOf, type PageNode } from '../../notebook/markdown'
import { bookOf } from '../../views/book/book'
import { Entries } from '../../views/book/entries'
import { BookReading, type BookOrder } from '../../views/book/reading'
import { sourceLines, type SourceLine } from '../../views/book/source'

export interface RuleDetail {
  /** What the book says of it. */
  prose: PageNode[]
  /** Its declaration, and then each change to it. */
  source: SourceLine[][]
  canChange: boolean
  canAddLike: boolean
  /** The keys of the parts that it names, and of the pages, the rules and the examples that name it. */
  related: Record<'pages' | 'uses' | 'usedBy' | 'shownBy', string[]>
}

export interface BookView {
  preface: PageNode[]
  /** `parts` has the keys of its page, and of what it speaks of. */
  chapters: { title: string; prose: PageNode[]; parts: string[] }[]
}

export function bookView(rules: RuleText, order: BookOrder): BookView {
  const { preface, chapters } = bookOf(rules, order)
  return {
    preface: markdownNodes(preface),
    chapters: chapters.map(({ page, title, markdown, parts }) => ({
      title: markdownNodes(title).map(textOf).join(''),
      prose: markdownNodes(markdown),
      parts: [...(page ? [page] : []), ...parts].map(keyOfPart),
    })),
  }
}

/** No rule can call an action, so in a rule such a word means something else. */
const isNamed = (user: RulePart, { keyword, name }: RulePart): boolean =>
  keyword !== 'page' &&
  (keyword !== 'action' || ['example', 'card', 'tactic'].includes(user.keyword)) &&
  namesIn(user.declaration).all.has(name)

/** One rule in prose and as it is written. Null if there is no such rule any more. */
export function ruleDetail(rules: RuleText, key: string, order: BookOrder): RuleDetail | null {
  const parts = rules.parts.filter((part) => isRule(part) && !part.stale)
  const shown = parts.find((part) => keyOfPart(part) === key)
  if (!shown) return null
  const others = parts.filter((part) => part !== shown && part.keyword !== 'page')
  const users = others.filter((part) => isNamed(part, shown) && part.name !== shown.group)
  const pages = bookOf(rules, order, 'pages').chapters
  const own = pages.find(({ page }) => page === shown)
  return {
    prose: markdownNodes(own?.markdown ?? new Entries(new BookReading(rules, order)).of(shown)),
    source: [shown, ...shown.changes].map(({ whole }) => sourceLines(rules.files, whole, order.language)),
    canChange: new PartFields(new Writer(rules, order.language), shown).all().length > 0,
    canAddLike: LISTED.includes(shown.keyword) && shown.title !== null,
    related: {
      pages: pages.filter((chapter) => chapter.parts.includes(shown)).map(({ page }) => keyOfPart(page!)),
      uses: (own?.parts ?? others.filter((part) => isNamed(shown, part))).map(keyOfPart),
      usedBy: users.filter(({ keyword }) => keyword !== 'example').map(keyOfPart),
      shownBy: users.filter(({ keyword }) => keyword === 'example').map(keyOfPart),
    },
  }
}

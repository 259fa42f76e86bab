import { clauseOf } from '../../dsl/check/clauses'
import type { RulePart } from '../../dsl/layers'
import { HOUSE_RULES, ruleTextOf, withoutHouseRules, type RuleText } from '../../dsl/rewrite/rule-text'
import { namesIn } from '../../dsl/syntax/names-in'
import { bookMessages as messages } from '../../messages/book'
import { Entries } from './entries'
import { pageText } from './pages'
import { BookReading, MARK, type BookOrder } from './reading'

/** Its title and its text are Markdown. */
export interface Chapter {
  /** The page that it is, if somebody wrote it. */
  page: RulePart | null
  title: string
  markdown: string
  /** Those that it speaks of. */
  parts: RulePart[]
}

export interface Book {
  title: string
  /** What the game is, whose it is and on what terms. */
  preface: string
  chapters: Chapter[]
}

const unruled = new WeakMap<RuleText, RuleText>()

function plainReading(reading: BookReading): BookReading {
  const { rules, order } = reading
  const files = withoutHouseRules(rules.files)
  if (!unruled.has(rules)) unruled.set(rules, files.length === rules.files.length ? rules : ruleTextOf(files))
  const plain = unruled.get(rules)!
  return !plain.ruleset || (plain === rules && order.options.size === 0)
    ? reading
    : new BookReading(plain, { ...order, options: new Map() })
}

function laidOut(reading: BookReading): Chapter[] {
  const entries = new Entries(reading)
  const headed = (parts: RulePart[]): string[] =>
    parts.map((part) => [`### ${reading.title(part)}`, entries.of(part)]).flatMap((both) => (both[1] ? both : []))
  const other = entries.rows(entries.onSheet(null))
  const groups = reading.parts('group')
  const templates = (areFoes: boolean): RulePart[] =>
    reading.parts('template').filter(({ name }) => reading.isFoe(name) === areFoes)
  const isGms = ({ declaration }: RulePart): boolean => !reading.order.secrets && Boolean(clauseOf(declaration, 'byGm'))
  const named = (ofGm: boolean): Set<string> =>
    new Set(
      reading.rules.parts
        .filter((part) => !['example', 'translation'].includes(part.keyword) && isGms(part) === ofGm)
        .flatMap(({ declaration, keyword, name }) =>
          [...namesIn(declaration).all].filter((one) => keyword === 'action' || one !== name),
        ),
    )
  // A table that only the GM rolls on is no reading for players.
  const [byGm, byOthers] = [named(true), named(false)]
  const rolled = reading
    .parts('check', 'table')
    .filter(({ name, declaration }) => declaration.clauses.length > 0 && (!byGm.has(name) || byOthers.has(name)))
  const marks = reading
    .parts('condition', 'trait')
    .filter(({ declaration }) => !declaration.clauses.some(({ keyword }) => keyword === 'bookkeeping'))
  const texts: Record<keyof typeof messages.chapters, string[]> = {
    sheet: [...headed(groups), other && groups.length > 0 ? `### ${reading.say(messages.other)}` : '', other],
    prices: reading.parts('points').map((part) => entries.of(part)),
    checks: headed(rolled),
    actions: [entries.rows(reading.parts('action').filter((part) => !isGms(part)))],
    marks: [entries.rows(marks)],
    items: headed(reading.parts('kind', 'thing', 'deck')),
    cast: [entries.rows(templates(false))],
    foes: [entries.rows(templates(true))],
    options: [...reading.parts('turns').map((part) => entries.of(part)), entries.rows(reading.parts('option'))],
  }
  const own = { prices: reading.parts('points'), options: reading.parts('turns') } as Partial<
    Record<string, RulePart[]>
  >
  return Object.entries(texts).flatMap(([id, pieces]) => {
    const markdown = pieces.filter(Boolean).join('\n\n')
    return markdown
      ? { page: null, title: reading.say(messages.chapters[id as keyof typeof texts]), markdown, parts: own[id] ?? [] }
      : []
  })
}

/** The pages that were written, and then the parts laid out by kind. */
export function bookOf(rules: RuleText, order: BookOrder, extent: 'pages' | 'whole' = 'whole'): Book {
  const reading = new BookReading(rules, order)
  const plain = plainReading(reading)
  const unlinked = new BookReading(rules, { ...order, links: false })
  const pages = rules.pages
    .filter(({ part }) => reading.shows(part))
    .map((page) => ({ page: page.part, title: unlinked.title(page.part), ...pageText(reading, plain, page) }))
  const chapters = extent === 'pages' ? pages : [...pages, ...laidOut(reading)]
  const credits = rules.layers
    .filter(({ addOn }) => addOn !== HOUSE_RULES)
    .flatMap(({ addOn, title, about, authors, licence }) => [
      [addOn !== null && title && `**${reading.say(title)}.**`, about && reading.say(about)].filter(Boolean).join(' '),
      authors && `${reading.say(messages.by)} ${reading.say(authors)}`,
      licence && `${reading.say(messages.licence)} ${reading.say(licence)}`,
    ])
  const isMarked = chapters.some(({ title, markdown }) => (title + markdown).includes(MARK))
  return {
    title: reading.say(reading.ruleset.title),
    preface: [...credits, isMarked && reading.say(messages.legend)].filter(Boolean).join('\n\n'),
    chapters,
  }
}

export const markdownOf = ({ title, preface, chapters }: Book): string =>
  `${[`# ${title}`, preface, ...chapters.flatMap((chapter) => [`## ${chapter.title}`, chapter.markdown])].filter(Boolean).join('\n\n')}\n`

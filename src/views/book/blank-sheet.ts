import type { RulePart } from '../../dsl/layers'
import type { RuleText } from '../../dsl/rewrite/rule-text'
import { bookMessages as messages } from '../../messages/book'
import { reportMessages } from '../../messages/export'
import type { Language } from '../../messages/text'
import type { Book } from './book'
import { Entries } from './entries'
import { BookReading, asMarkdown } from './reading'

const COLUMNS = 3
const BLANK = '\\_'.repeat(8)
const LINE = '\\_'.repeat(90)
const OWN_SKILLS = 6

/** A sheet to fill in by hand, for one of the players' characters. */
export function blankSheet(rules: RuleText, language: Language): Book {
  const reading = new BookReading(rules, { language, options: new Map(), secrets: false, foes: false, links: false })
  const { ruleset } = reading
  const entries = new Entries(reading)
  const cellOf = (part: RulePart): string => {
    const formula = part.keyword === 'derived' ? ` (${asMarkdown(reading.wording.of(part.declaration.value!))})` : ''
    return `${reading.title(part, false)}${formula} ${BLANK}`
  }
  const table = (cells: string[]): string => {
    const rows = Array.from({ length: Math.ceil(cells.length / COLUMNS) }, (_, row) =>
      cells.slice(row * COLUMNS, (row + 1) * COLUMNS),
    )
    return rows.length === 0
      ? ''
      : [
          `|${' |'.repeat(COLUMNS)}`,
          `|${' --- |'.repeat(COLUMNS)}`,
          ...rows.map((row) => `| ${row.join(' | ')} |`),
        ].join('\n')
  }
  const lines = (count: number): string => Array<string>(count).fill(LINE).join('\n\n')
  const groups = reading.parts('group').map((group): [string, string] => {
    const own = Array<string>(ruleset.groups.get(group.name)!.ownSkills === null ? 0 : OWN_SKILLS).fill(
      `${BLANK}${BLANK} ${BLANK}`,
    )
    return [reading.title(group, false), table([...entries.onSheet(group.name).map(cellOf), ...own])]
  })
  const chapters: [string, string][] = [
    ...groups,
    [reading.say(messages.other), table([...entries.onSheet(null), ...reading.parts('slot', 'points')].map(cellOf))],
    [reading.say(reportMessages.traits), lines(2)],
    [reading.say(reportMessages.belongings), lines(3)],
    [reading.say(messages.notes), lines(2)],
  ]
  return {
    title: `${reading.say(ruleset.title)}: ${reading.say(messages.blankSheet)}`,
    preface: `${reading.say(messages.characterName)} ${BLANK.repeat(5)}`,
    chapters: chapters.flatMap(([title, markdown]) => (markdown ? { page: null, title, markdown, parts: [] } : [])),
  }
}

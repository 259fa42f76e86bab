import { diffLines } from 'diff'
import { someOf } from '../../campaign/rule-changes/take-up'
import type { RulePart } from '../../dsl/layers'
import { edited } from '../../dsl/problem'
import {
  addOnsIn,
  declarationsIn,
  isRule,
  keyOfPart,
  sourceOf,
  textAt,
  titleIn,
  tokensOf,
  type RuleText,
} from '../../dsl/rewrite/rule-text'
import { rulebookMessages as messages } from '../../messages/rulebook'
import { inEachLanguage, LANGUAGES, verbatim, type Language, type Localised } from '../../messages/text'

/** What came and went says more of a change than the rules that had to follow it. */
const HOWS = ['added', 'removed', 'changed'] as const

export interface PartChange {
  how: (typeof HOWS)[number]
  part: RulePart
  before: string
  after: string
}

export interface DiffLine {
  how: 'same' | 'added' | 'removed' | 'skipped'
  text: string
}

/** A group's members speak for themselves, and a `change` that only repeats its heading adds nothing to it. */
function wordsOfGroup(source: string): string[] {
  const said = declarationsIn({ name: '', text: source }).map(({ declaration: { verb, whole, members } }) => {
    const cuts = members.map((member) => ({ ...member.whole, text: '' }))
    return tokensOf(edited(source.slice(0, whole.end), cuts).slice(whole.start))
      .slice(verb ? 1 : 0)
      .join(' ')
  })
  return [...new Set(said)]
}

const meaningOf = ({ keyword, group }: RulePart, source: string): string =>
  [group, ...(keyword === 'group' ? wordsOfGroup(source) : tokensOf(source))].join(' ')

const asWritten = ({ files }: RuleText, part: RulePart): string =>
  [part, ...part.changes].map(({ whole }) => textAt(files, whole)).join('\n')

const partsIn = ({ parts }: RuleText): Map<string, RulePart> =>
  new Map(parts.filter((part) => isRule(part) && !part.stale).map((part) => [keyOfPart(part), part]))

/** To a GM, a part that keeps its title under another name has changed; it has not gone and come. */
function withRenamesPaired(changes: PartChange[]): PartChange[] {
  const titleOf = ({ part }: PartChange): string => `${part.keyword} ${part.title?.en}`
  const gone = new Map<string, PartChange[]>()
  for (const change of changes.filter(({ how, part }) => how === 'removed' && part.title))
    if (!gone.get(titleOf(change))?.push(change)) gone.set(titleOf(change), [change])
  const renamed = new Set<PartChange>()
  const paired = changes.map((change): PartChange => {
    const old = change.how === 'added' && change.part.title && gone.get(titleOf(change))?.shift()
    if (!old) return change
    renamed.add(old)
    return { ...change, how: 'changed', before: old.before }
  })
  return paired.filter((change) => !renamed.has(change))
}

/** The parts that say something else. Comments, layout and the file or add-on that a part is in do not count. */
export function partChanges(old: RuleText, fresh: RuleText, language: Language): PartChange[] {
  const [was, is] = [partsIn(old), partsIn(fresh)]
  const changes = [...new Set([...is.keys(), ...was.keys()])].flatMap((key): PartChange[] => {
    const [a, b] = [was.get(key), is.get(key)]
    if (a && b && a.group === b.group && asWritten(old, a) === asWritten(fresh, b)) return []
    const [before, after] = [a ? sourceOf(old.files, a, language) : '', b ? sourceOf(fresh.files, b, language) : '']
    if (!a || !b) return [{ how: a ? 'removed' : 'added', part: (a ?? b)!, before, after }]
    // A copy may have been made in either language.
    const same = LANGUAGES.some(
      (each) => meaningOf(a, sourceOf(old.files, a, each)) === meaningOf(b, sourceOf(fresh.files, b, each)),
    )
    return same ? [] : [{ how: 'changed', part: b, before, after }]
  })
  const paired = withRenamesPaired(changes)
  return HOWS.flatMap((how) => paired.filter((change) => change.how === how))
}

export const titleOfLayer = ({ layers }: RuleText, id: string | null): Localised =>
  layers.find(({ addOn }) => addOn === id)?.title ?? verbatim(id ?? '')

/** The titles of the add-ons that one text has and the other lacks. */
export const addOnsOnlyIn = (one: RuleText, other: RuleText): Localised[] =>
  addOnsIn(one.files)
    .filter((id) => !addOnsIn(other.files).includes(id))
    .map((id) => titleOfLayer(one, id))

/** A change of rules in a few lines, for the log. */
export function summaryOfChanges(old: RuleText, fresh: RuleText, changes: PartChange[]): Localised[] {
  const line = (names: Localised[], say: (names: Localised) => Localised): Localised[] =>
    names.length > 0 ? [say(someOf([...new Map(names.map((name) => [name.en, name])).values()]))] : []
  const was = partsIn(old)
  const titles = (how: PartChange['how']): Localised[] =>
    changes
      .filter((one) => one.how === how && one.part.keyword !== 'example')
      .map(({ part }) =>
        inEachLanguage((language) => {
          const [title, earlier] = [titleIn(how === 'removed' ? old : fresh, part, language), was.get(keyOfPart(part))]
          const before = earlier ? titleIn(old, earlier, language) : title
          return before === title ? title : `${before} → ${title}`
        }),
      )
  return [
    ...line(addOnsOnlyIn(fresh, old), messages.addOnsOn),
    ...line(addOnsOnlyIn(old, fresh), messages.addOnsOff),
    ...HOWS.flatMap((how) => line(titles(how), messages.changes[how])),
  ]
}

const LINES_AROUND = 2
const MOST_EDITS = 2000

/** The lines that differ, with a little of what stands around them. */
export function differenceOf(before: string, after: string): DiffLine[] {
  const linesOf = (text: string, how: DiffLine['how']): DiffLine[] =>
    text === ''
      ? []
      : text
          .replace(/\n$/, '')
          .split('\n')
          .map((line) => ({ how, text: line }))
  // Past that many, two texts have too little in common to be worth lining up.
  const pieces = diffLines(before, after, { maxEditLength: MOST_EDITS, ignoreNewlineAtEof: true })
  const lines = pieces
    ? pieces.flatMap(({ value, added, removed }) => linesOf(value, added ? 'added' : removed ? 'removed' : 'same'))
    : [...linesOf(before, 'removed'), ...linesOf(after, 'added')]
  const isShown = (index: number): boolean =>
    index === 0 ||
    lines.slice(Math.max(0, index - LINES_AROUND), index + LINES_AROUND + 1).some(({ how }) => how !== 'same')
  return lines.flatMap((line, index): DiffLine[] =>
    isShown(index) ? [line] : isShown(index - 1) ? [{ how: 'skipped', text: '' }] : [],
  )
}

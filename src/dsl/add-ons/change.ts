import type { ClauseKeyword } from '../syntax/keywords'
import { REPEATABLE } from '../syntax/shapes'
import type { Clause, SceneLine, Setting, WrittenDeclaration } from '../syntax/tree'

const HEADING = ['label', 'parameters', 'type', 'min', 'max', 'value'] as const

/** The clauses of each list are answers to one question. */
const RIVALS: ClauseKeyword[][] = [
  ['orderBy', 'orderEachRoundBy', 'bySides', 'inAnyOrder'],
  ['looksGood', 'looksGrave'],
  ['hidden', 'shownWhen'],
  ['secret', 'private'],
  ['perTurn', 'perRound'],
  ['for', 'forPlayers'],
  ['stacks', 'staysUnless'],
  ['onTarget', 'onTargets', 'onAnyone'],
  ['prefersLowest', 'prefersHighest'],
  ['byGm', 'bySeveral'],
]

/** What a clause settles. One that settles nothing, such as a trigger, stands beside any others. */
function subjectsOf(clause: Clause): string[] {
  const { keyword } = clause
  if (keyword === 'let') return [`let ${clause.name.text}`]
  if (!REPEATABLE.includes(keyword)) return [RIVALS.find((rivals) => rivals.includes(keyword))?.[0] ?? keyword]
  if (!('names' in clause) || keyword === 'alias' || ('when' in clause && clause.when)) return []
  return clause.names.map(({ text }) => `${keyword} ${text}`)
}

function changeClauses(old: Clause[], changes: Clause[]): Clause[] {
  const settled = new Set(changes.flatMap(subjectsOf))
  const unplaced = new Set(changes)
  const kept = old.flatMap((clause): Clause[] => {
    const subjects = subjectsOf(clause)
    // Later lines may use a `let`, so its new form keeps its place.
    const inPlace = clause.keyword === 'let' && changes.find((change) => subjectsOf(change)[0] === subjects[0])
    if (inPlace && unplaced.delete(inPlace)) return [inPlace]
    if (!subjects.some((subject) => settled.has(subject))) return [clause]
    if (!REPEATABLE.includes(clause.keyword) || !('names' in clause)) return []
    const [first, ...rest] = clause.names.filter((_, index) => !settled.has(subjects[index]!))
    return first ? [{ ...clause, names: [first, ...rest] }] : []
  })
  return [...kept, ...unplaced]
}

/** Each change takes the place of the old one of its name, or else goes last. */
function byName<Item>(old: Item[], changes: Item[], nameOf: (item: Item) => string | undefined): Item[] {
  const rest = [...changes]
  const kept = old.map((item) => {
    const index = rest.findIndex((change) => nameOf(change) === nameOf(item))
    return index < 0 ? item : rest.splice(index, 1)[0]!
  })
  return [...kept, ...rest]
}

const settingName = ({ name }: Setting): string => name.text

/** In a template an item's own values follow that item, and so have to move with it. */
export interface Belongings {
  isItem: (name: string) => boolean
  isItemValue: (name: string) => boolean
}

interface Run {
  head: Setting
  values: Setting[]
}

function runsOf(settings: Setting[], { isItem, isItemValue }: Belongings): Run[] {
  const runs: Run[] = []
  let item: Run | undefined
  for (const setting of settings) {
    if (item && isItemValue(setting.name.text)) item.values.push(setting)
    else runs.push({ head: setting, values: [] })
    if (isItem(setting.name.text)) item = runs.at(-1)
  }
  return runs
}

/** `not NAME` takes out what was listed, and is itself kept only where it means "no". */
function changeSettings(
  { keyword, settings }: WrittenDeclaration,
  changes: Setting[],
  belongings: Belongings,
): Setting[] {
  if (keyword === 'item') return byName(settings, changes, settingName)
  const grouping = keyword === 'template' ? belongings : { isItem: () => false, isItemValue: () => false }
  let runs = runsOf(settings, grouping)
  const listed = new Set(runs.map(({ head }) => settingName(head)))
  const rest: Run[] = []
  for (const run of runsOf(changes, grouping)) {
    const name = settingName(run.head)
    const holder = grouping.isItemValue(name) && runs.findLast(({ head }) => grouping.isItem(settingName(head)))
    if (holder) holder.values = byName(holder.values, [run.head], settingName)
    else if (run.head.negated && listed.has(name)) runs = runs.filter(({ head }) => settingName(head) !== name)
    else rest.push(run)
  }
  return byName(runs, rest, ({ head }) => settingName(head)).flatMap(({ head, values }) => [head, ...values])
}

const stepName = (step: SceneLine): string => (step.kind === 'given' ? step.name.text : step.kind)

/** A declaration with what a `change` says of it written in. What the change leaves unsaid stays. */
export function changed(
  old: WrittenDeclaration,
  change: WrittenDeclaration,
  belongings: Belongings,
): WrittenDeclaration {
  const drops = (setting: Setting, { keyword, name }: WrittenDeclaration): boolean =>
    setting.negated && keyword === 'action' && name?.text === settingName(setting)
  const members = old.members.filter((member) => !change.settings.some((setting) => drops(setting, member)))
  const settings = change.settings.filter((setting) => !old.members.some((member) => drops(setting, member)))
  return {
    ...old,
    ...Object.fromEntries(HEADING.map((part) => [part, change[part] ?? old[part]])),
    clauses: changeClauses(old.clauses, change.clauses),
    members: byName(members, change.members, ({ name }) => name?.text),
    settings: changeSettings(old, settings, belongings),
    // The first pattern that fits is taken, so an add-on's own go first.
    patterns: [...change.patterns, ...old.patterns],
    steps: byName(old.steps, change.steps, stepName),
  }
}

/** What a change settles. Two add-ons may change one part in peace, so long as they settle different things. */
export const subjectsOfChange = (change: WrittenDeclaration): string[] => [
  ...HEADING.filter((part) => change[part]),
  ...change.clauses.flatMap(subjectsOf),
  ...[...change.members.map(({ name }) => name?.text), ...change.settings.map(settingName)].map((name) => `.${name}`),
  ...change.steps.map((step) => `.${stepName(step)}`),
]

/** The first thing in a change that cannot be merged, since its place among the old lines would be a guess. */
export const unmergeable = ({
  keyword,
  statements,
  rows,
  faces,
  at,
}: WrittenDeclaration): { at: WrittenDeclaration['at'] } | undefined =>
  keyword === 'example' || keyword === 'page' ? { at } : (statements[0] ?? rows[0] ?? faces[0])

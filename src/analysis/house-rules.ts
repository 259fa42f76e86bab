import { addOnFile, pathInLayer, type RuleFile, type RulePart } from '../dsl/layers'
import { loadRuleset, uniformText } from '../dsl/load'
import { commentStart, replacementFor } from '../dsl/parts'
import { edited, startOfFile, type Place } from '../dsl/problem'
import {
  declarationsIn,
  filesOf,
  HOUSE_RULES,
  isRule,
  keyOfPart,
  withoutHouseRules,
  type DeclarationText,
  type RuleText,
} from '../dsl/rewrite/rule-text'
import { addOnHeading } from '../dsl/starter'
import { spellingsOf, VERBS } from '../dsl/syntax/keywords'
import { parseFile } from '../dsl/syntax/parse'
import { rulebookMessages as messages } from '../messages/rulebook'
import type { Language } from '../messages/text'
import { exampleUpdates, type ExampleUpdate } from './example-updates'

const HEADING = 'ruleset.rules'
const EXAMPLES = 'examples.rules'
const LONGEST_FILE_NAME = 40

const houseFile = (path: string, text: string): RuleFile => addOnFile(HOUSE_RULES, path, text)

/** In the order in which their folder is read, so that the same files always have the same digest. */
const inOrder = (files: RuleFile[]): RuleFile[] => files.toSorted((a, b) => (a.name < b.name ? -1 : 1))

const allWritten = (house: readonly RuleFile[]): DeclarationText[] => house.flatMap(declarationsIn)

const isExampleUpdate = ({ declaration: { keyword, verb, at } }: DeclarationText): boolean =>
  keyword === 'example' && verb !== null && at.file === houseFile(EXAMPLES, '').name

/** What the house rules add, replace, change or remove. The examples that follow from that are not listed. */
export const houseRulesIn = (house: readonly RuleFile[]): DeclarationText[] =>
  allWritten(house).filter((written) => isRule(written.declaration) && !isExampleUpdate(written))

/** Files with a mistake in them. What they hold is not known, so each is listed, and taken back, as a whole. */
export const unreadIn = (house: readonly RuleFile[]): (RuleFile & { key: string })[] =>
  house
    .filter(({ name, text }) => parseFile(name, uniformText(text)).problems.length > 0)
    .map((file) => ({ ...file, key: `file ${pathInLayer(file)}` }))

/** Where the house rules already deal with a part, perhaps as a member of a group. */
export function placeInHouseRules(house: readonly RuleFile[], wanted: string, part?: RulePart): Place | undefined {
  const declarations = allWritten(house).flatMap(({ declaration, key }) => [
    { key, at: declaration.whole },
    ...(declaration.keyword === 'group' ? declaration.members : []).map(({ keyword, name, whole }) => ({
      key: keyOfPart({ keyword, name: name?.text ?? '' }),
      at: whole,
    })),
  ])
  // A copy that has since been broken is still known by its file's name.
  const broken = unreadIn(house).find(
    (file) => file.key === wanted || (part && pathInLayer(file) === `${stemOf(part)}.rules`),
  )
  return declarations.find(({ key }) => key === wanted)?.at ?? (broken && startOfFile(broken.name))
}

/** The keyword comes first, so that no name is one that Windows keeps for itself. */
const stemOf = ({ keyword, name }: RulePart): string =>
  [keyword, ...(name.match(/[\p{L}\d_]+/gu) ?? [])].join('-').slice(0, LONGEST_FILE_NAME)

function fileNameFor(house: readonly RuleFile[], part: RulePart): string {
  const stem = stemOf(part)
  const taken = new Set(house.map((file) => pathInLayer(file).toLowerCase()))
  let path = `${stem}.rules`
  for (let copy = 2; taken.has(path.toLowerCase()); copy++) path = `${stem}-${copy}.rules`
  return path
}

/** A group's members may be house rules already, and a part can be replaced only once. */
function copyOf(house: readonly RuleFile[], rules: RuleText, part: RulePart): string {
  const text = replacementFor(rules.files, part)
  const members = rules.parts.filter(({ group }) => part.keyword === 'group' && group === part.name)
  if (!members.some((member) => placeInHouseRules(house, keyOfPart(member)))) return text
  const [{ declaration }] = declarationsIn({ name: '', text }) as [DeclarationText]
  const isKept = (name: string | undefined): boolean =>
    members.some((member) => member.name === name && !placeInHouseRules(house, keyOfPart(member)))
  const { start } = declaration.whole
  const verb = text.slice(start).split(' ', 1)[0]!
  const change = spellingsOf(VERBS.change)[/^[а-яё]/i.test(verb) ? 'ru' : 'en'][0]!
  return edited(text, [
    { start, end: start + verb.length, text: change },
    ...declaration.members.filter(({ name }) => !isKept(name?.text)).map(({ whole }) => ({ ...whole, text: '' })),
  ]).replace(/^[ \t]+\n/gm, '')
}

/** The house rules with a copy of one more part, in a file of its own. */
export function withHouseRule(
  house: readonly RuleFile[],
  rules: RuleText,
  part: RulePart,
  { game, language }: { game: string; language: Language },
): RuleFile[] {
  const heading = houseFile(HEADING, addOnHeading(language, messages.houseRules[language], game))
  return inOrder([
    ...(house.length > 0 ? house : [heading]),
    houseFile(fileNameFor(house, part), copyOf(house, rules, part)),
  ])
}

/** Each goes with its comment. A file that is left empty goes too, and so does a heading with nothing under it. */
function without(house: readonly RuleFile[], goes: (written: DeclarationText) => boolean): RuleFile[] {
  const left = house.flatMap((file) => {
    const source = uniformText(file.text)
    const cuts = declarationsIn(file)
      .filter(goes)
      .map(({ declaration: { whole } }) => {
        const above = source.slice(commentStart(source, whole.start), whole.start)
        const start = above.split('\n').at(-1)!.trim() === '' ? whole.start - above.length : whole.start
        return { start, end: whole.end + /^\n*/.exec(source.slice(whole.end))![0].length, text: '' }
      })
    if (cuts.length === 0) return [file]
    const text = edited(source, cuts).trim()
    return text === '' ? [] : [{ ...file, text: `${text}\n` }]
  })
  const isBare = ({ name, text }: RuleFile): boolean => {
    const { declarations, problems } = parseFile(name, uniformText(text))
    return problems.length === 0 && declarations.every(({ keyword }) => keyword === 'ruleset')
  }
  return left.every(isBare) ? [] : left
}

/** All the files, with these house rules taken back, and with them the updates of examples that hold again. */
export function takenBack(files: readonly RuleFile[], keys: readonly string[]): RuleFile[] {
  const beneath = withoutHouseRules(files)
  const house = filesOf(files, HOUSE_RULES)
  const dropped = unreadIn(house).flatMap(({ key, name }) => (keys.includes(key) ? name : []))
  const taken = new Set(keys)
  const rest = without(
    house.filter(({ name }) => !dropped.includes(name)),
    ({ key }) => taken.has(key),
  )
  const contradicted = (left: RuleFile[]): Set<string> | null => {
    const all = [...beneath, ...left]
    const loaded = loadRuleset(all, { lenient: true })
    return loaded.ruleset && new Set(exampleUpdates(all, loaded).map(({ title }) => title))
  }
  const still = rest.some((file) => declarationsIn(file).some(isExampleUpdate))
    ? contradicted(without(rest, isExampleUpdate))
    : null
  if (!still) return [...beneath, ...rest]
  return [...beneath, ...without(rest, (written) => isExampleUpdate(written) && !still.has(written.name))]
}

/** The examples that fail because of the house rules: one that fails without them too is its own author's to mend. */
export function contradictedExamples(rules: RuleText): ExampleUpdate[] {
  const updates = filesOf(rules.files, HOUSE_RULES).length > 0 ? exampleUpdates(rules.files, rules) : []
  if (updates.length === 0) return []
  const beneath = withoutHouseRules(rules.files)
  const failing = new Set(exampleUpdates(beneath, loadRuleset(beneath, { lenient: true })).map(({ title }) => title))
  return updates.filter(({ title }) => !failing.has(title))
}

/** All the files, with these updates written into the house rules. */
export function withExampleUpdates(files: readonly RuleFile[], updates: ExampleUpdate[]): RuleFile[] {
  const house = filesOf(files, HOUSE_RULES).map((file) => {
    const edits = updates.flatMap(({ part: { whole }, text }) => (whole.file === file.name ? [{ ...whole, text }] : []))
    return edits.length > 0 ? { ...file, text: edited(uniformText(file.text), edits) } : file
  })
  const added = new Map(
    updates.filter(({ part }) => part.addOn !== HOUSE_RULES).map(({ title, text }) => [title, text]),
  )
  const examples = house.find((file) => pathInLayer(file) === EXAMPLES)
  const text = `${[examples?.text.trim() ?? '', ...added.values()].join('\n\n').trim()}\n`
  const others = house.filter((file) => file !== examples)
  return [...withoutHouseRules(files), ...(added.size > 0 ? inOrder([...others, houseFile(EXAMPLES, text)]) : house)]
}

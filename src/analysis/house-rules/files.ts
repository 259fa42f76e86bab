import { addOnFile, pathInLayer, type RuleFile, type RulePart } from '../../dsl/layers'
import { loadRuleset, spellingsFor, uniformText } from '../../dsl/load'
import { commentStart, replacementFor } from '../../dsl/parts'
import { edited, startOfFile, type FileEdit, type Place } from '../../dsl/problem'
import {
  declarationsIn,
  filesOf,
  HOUSE_RULES,
  isRule,
  keyOfPart,
  withoutHouseRules,
  type DeclarationText,
  type RuleText,
} from '../../dsl/rewrite/rule-text'
import { addOnHeading } from '../../dsl/starter'
import { DECLARATIONS, spellingsOf, VERBS } from '../../dsl/syntax/keywords'
import { parseFile } from '../../dsl/syntax/parse'
import { rulebookMessages as messages } from '../../messages/rulebook'
import { LANGUAGES, text, type Language, type Localised } from '../../messages/text'
import { exampleUpdates, type ExampleUpdate } from '../example-updates'

const HEADING = text('ruleset.rules', 'игра.rules')
const EXAMPLES = text('examples', 'примеры')
const LONGEST_FILE_NAME = 40

const houseFile = (path: string, text: string): RuleFile => addOnFile(HOUSE_RULES, path, text)

/** In the order in which their folder is read, so that the same files always have the same digest. */
const inOrder = (files: RuleFile[]): RuleFile[] => files.toSorted((a, b) => (a.name < b.name ? -1 : 1))

export const isInHouseRules = (files: readonly RuleFile[], file: string): boolean =>
  files.some(({ name, addOn }) => name === file && addOn === HOUSE_RULES)

/** Every function here takes all the files, since the game says how the house rules may spell its names. */
function allWritten(files: readonly RuleFile[]): DeclarationText[] {
  const house = filesOf(files, HOUSE_RULES)
  const spellings = house.length > 0 ? spellingsFor(files) : undefined
  return house.flatMap((file) => declarationsIn(file, spellings))
}

const isExampleUpdate = ({ declaration: { keyword, verb, at } }: DeclarationText): boolean =>
  keyword === 'example' &&
  verb !== null &&
  LANGUAGES.some((language) => at.file === houseFile(`${EXAMPLES[language]}.rules`, '').name)

/** What the house rules add, replace, change or remove. The examples that follow from that are not listed. */
export const houseRulesIn = (files: readonly RuleFile[]): DeclarationText[] =>
  allWritten(files).filter((written) => isRule(written.declaration) && !isExampleUpdate(written))

/** Files with a mistake in them. What they hold is not known, so each is listed, and taken back, as a whole. */
export const unreadIn = (files: readonly RuleFile[]): (RuleFile & { key: string })[] =>
  filesOf(files, HOUSE_RULES)
    .filter(({ name, text }) => parseFile(name, uniformText(text)).problems.length > 0)
    .map((file) => ({ ...file, key: `file ${pathInLayer(file)}` }))

/** Where the house rules already deal with a part, perhaps as a member of a group. */
export function placeInHouseRules(files: readonly RuleFile[], wanted: string, part?: RulePart): Place | undefined {
  const declarations = allWritten(files).flatMap(({ declaration, key }) => [
    { key, at: declaration.whole },
    ...(declaration.keyword === 'group' ? declaration.members : []).map(({ keyword, name, whole }) => ({
      key: keyOfPart({ keyword, name: name?.text ?? '' }),
      at: whole,
    })),
  ])
  // A copy that has since been broken is still known by its file's name.
  const broken = unreadIn(files).find(
    (file) =>
      file.key === wanted ||
      (part && LANGUAGES.some((language) => pathInLayer(file) === `${stemOf(files, part, language)}.rules`)),
  )
  return declarations.find(({ key }) => key === wanted)?.at ?? (broken && startOfFile(broken.name))
}

/** The keyword comes first, so that no name is one that Windows keeps for itself. */
const stemOf = (files: readonly RuleFile[], { keyword, name }: RulePart, language: Language): string =>
  [
    spellingsOf(DECLARATIONS[keyword])[language][0],
    ...(spellingsFor(files)
      .spell(name, language, null)
      .match(/[\p{L}\d_]+/gu) ?? []),
  ]
    .join('-')
    .slice(0, LONGEST_FILE_NAME)

function freeFileName(house: readonly RuleFile[], stem: string): string {
  const taken = new Set(house.map((file) => pathInLayer(file).toLowerCase()))
  let path = `${stem}.rules`
  for (let copy = 2; taken.has(path.toLowerCase()); copy++) path = `${stem}-${copy}.rules`
  return path
}

/** A group's members may be house rules already, and a part can be replaced only once. */
function copyOf(files: readonly RuleFile[], rules: RuleText, part: RulePart, language: Language): string {
  const members = rules.parts.filter(({ group }) => part.keyword === 'group' && group === part.name)
  const isKept = (name: string | undefined): boolean =>
    members.some((member) => member.name === name && !placeInHouseRules(files, keyOfPart(member)))
  const changes = part.changes.filter(({ addOn }) => addOn !== HOUSE_RULES)
  if (members.every(({ name }) => isKept(name))) return replacementFor(rules.files, { ...part, changes }, language)
  const cuts = part.declaration.members
    .filter(({ name }) => !isKept(name?.text))
    .map(({ whole }) => ({ ...whole, text: '' }))
  const [change, replace] = [VERBS.change, VERBS.replace].map((verb) => spellingsOf(verb)[language][0]!)
  return replacementFor(rules.files, { ...part, changes }, language, cuts)
    .replace(new RegExp(`^${replace}`, 'm'), change!)
    .replace(/(?<=\n)\n(?=[ }])/g, '')
}

interface Beginning {
  /** What their heading extends, if they have none yet. */
  game: string
  language: Language
}

/** All the files, and the place of what has been added. */
interface Added {
  files: RuleFile[]
  at: Place
}

function withFile(files: readonly RuleFile[], file: RuleFile, { game, language }: Beginning): RuleFile[] {
  const house = filesOf(files, HOUSE_RULES)
  const heading = houseFile(HEADING[language], addOnHeading(language, messages.houseRules[language], game))
  const others = house.length > 0 ? house.filter(({ name }) => name !== file.name) : [heading]
  return [...withoutHouseRules(files), ...inOrder([...others, file])]
}

/** With a copy of one more part, in a file of its own. */
export function withHouseRule(
  files: readonly RuleFile[],
  rules: RuleText,
  part: RulePart,
  beginning: Beginning,
): Added {
  const { language } = beginning
  const file = houseFile(
    freeFileName(filesOf(files, HOUSE_RULES), stemOf(files, part, language)),
    copyOf(files, rules, part, language),
  )
  const all = withFile(files, file, beginning)
  return { files: all, at: placeInHouseRules(all, keyOfPart(part)) ?? startOfFile(file.name) }
}

/** With some text at the end of a file, which keeps the name that it was given first. */
export function withText(files: readonly RuleFile[], stem: Localised, text: string, beginning: Beginning): Added {
  const paths = LANGUAGES.map((language) => `${stem[language]}.rules`)
  const known = filesOf(files, HOUSE_RULES).find((file) => paths.includes(pathInLayer(file)))
  const above = known?.text.trim() ? `${uniformText(known.text).trimEnd()}\n\n` : ''
  const file = houseFile(
    known ? pathInLayer(known) : `${stem[beginning.language]}.rules`,
    `${above}${text.trimEnd()}\n`,
  )
  return { files: withFile(files, file, beginning), at: { ...startOfFile(file.name), line: above.split('\n').length } }
}

export const withTextEdits = (files: readonly RuleFile[], edits: FileEdit[]): RuleFile[] =>
  files.map((file) => {
    const own = edits.filter((edit) => edit.file === file.name)
    return own.length > 0 ? { ...file, text: edited(uniformText(file.text), own) } : file
  })

/** Without all that the house rules say of these parts alone. */
export function withoutPart(files: readonly RuleFile[], parts: RulePart[]): RuleFile[] {
  const isOne = (name: string | undefined): boolean =>
    parts.some((part) => part.name === name && part.keyword !== 'action')
  const goes = ({ key, declaration: { keyword, verb, label, members, clauses, value } }: DeclarationText): boolean => {
    const named =
      keyword === 'group'
        ? members.map(({ name }) => name)
        : clauses.flatMap((clause) => (clause.keyword === 'price' ? clause.names : [null]))
    const isAboutOne = verb === 'change' && !label && !value && named.length === 1 && isOne(named[0]?.text)
    return isAboutOne || parts.some((part) => keyOfPart(part) === key)
  }
  const members = allWritten(files)
    .flatMap((written) =>
      written.declaration.keyword === 'group' && !goes(written) ? written.declaration.members : [],
    )
    .filter(({ name }) => isOne(name?.text))
  return without(
    withTextEdits(
      files,
      members.map(({ whole }) => ({ ...whole, text: '' })),
    ),
    goes,
  )
}

/** Each goes with its comment. A file that is left empty goes too, and so does a heading with nothing under it. */
function without(files: readonly RuleFile[], goes: (written: DeclarationText) => boolean): RuleFile[] {
  const spellings = spellingsFor(files)
  const left = filesOf(files, HOUSE_RULES).flatMap((file) => {
    const source = uniformText(file.text)
    const cuts = declarationsIn(file, spellings)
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
  return [...withoutHouseRules(files), ...(left.every(isBare) ? [] : left)]
}

/** All the files, with these house rules taken back, and with them the updates of examples that hold again. */
export function takenBack(files: readonly RuleFile[], keys: readonly string[]): RuleFile[] {
  const dropped = unreadIn(files).flatMap(({ key, name }) => (keys.includes(key) ? name : []))
  const taken = new Set(keys)
  const rest = without(
    files.filter(({ name }) => !dropped.includes(name)),
    ({ key }) => taken.has(key),
  )
  if (!allWritten(rest).some(isExampleUpdate)) return rest
  const bare = without(rest, isExampleUpdate)
  const loaded = loadRuleset(bare, { lenient: true })
  if (!loaded.ruleset) return rest
  const still = new Set(exampleUpdates(bare, loaded, loaded.ruleset.language).map(({ title }) => title))
  return without(rest, (written) => isExampleUpdate(written) && !still.has(written.name))
}

/** The examples that fail because of the house rules: one that fails without them too is its own author's to mend. */
export function contradictedExamples(rules: RuleText, language: Language): ExampleUpdate[] {
  const updates = filesOf(rules.files, HOUSE_RULES).length > 0 ? exampleUpdates(rules.files, rules, language) : []
  if (updates.length === 0) return []
  const beneath = withoutHouseRules(rules.files)
  const failing = new Set(
    exampleUpdates(beneath, loadRuleset(beneath, { lenient: true }), language).map(({ title }) => title),
  )
  return updates.filter(({ title }) => !failing.has(title))
}

/** All the files, with these updates written into the house rules. */
export function withExampleUpdates(
  files: readonly RuleFile[],
  updates: ExampleUpdate[],
  beginning: Beginning,
): RuleFile[] {
  const own = updates.filter(({ part }) => part.addOn === HOUSE_RULES)
  const added = new Map(updates.filter((update) => !own.includes(update)).map(({ title, text }) => [title, text]))
  const updated = withTextEdits(
    files,
    own.map(({ part, text }) => ({ ...part.whole, text })),
  )
  return added.size > 0 ? withText(updated, EXAMPLES, [...added.values()].join('\n\n'), beginning).files : updated
}

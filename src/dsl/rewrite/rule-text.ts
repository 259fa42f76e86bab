import { refuse } from '../../messages/outcome'
import { rulebookMessages } from '../../messages/rulebook'
import { verbatim, type Language, type Localised } from '../../messages/text'
import { nameOfPart, spaceOf } from '../add-ons/identity'
import { editionOf } from '../editor/edition'
import type { RulePart, RuleFile } from '../layers'
import { loadRuleset, type Loaded } from '../load'
import { replacementFor, textOfFile } from '../parts'
import { startOfFile, type Place } from '../problem'
import type { Spellings } from '../spellings'
import { allSpellingsOf, VERBS } from '../syntax/keywords'
import { tokenize } from '../syntax/lexer'
import { parseFile } from '../syntax/parse'
import type { WrittenDeclaration } from '../syntax/tree'

/** The add-on that every campaign may have of its own, which is applied last. It is also the name of its folder. */
export const HOUSE_RULES = 'this-campaign'

/** Rules as they are written, with what was made of them. */
export interface RuleText extends Loaded {
  files: RuleFile[]
}

/** A declaration as it stands in one file. */
export interface DeclarationText {
  declaration: WrittenDeclaration
  key: string
  name: string
}

export const addOnsIn = (files: readonly RuleFile[]): string[] => [
  ...new Set(files.flatMap(({ addOn }) => (addOn === undefined || addOn === HOUSE_RULES ? [] : addOn))),
]

export const filesOf = (files: readonly RuleFile[], addOn: string | null): RuleFile[] =>
  files.filter((file) => (file.addOn ?? null) === addOn)

export const withoutHouseRules = (files: readonly RuleFile[]): RuleFile[] =>
  files.filter(({ addOn }) => addOn !== HOUSE_RULES)

export const isSameText = (a: readonly RuleFile[], b: readonly RuleFile[]): boolean =>
  a.length === b.length && a.every(({ name, text }, index) => name === b[index]!.name && text === b[index]!.text)

/** The same for a part and for whatever replaces it, even with another keyword. */
export const keyOfPart = ({ keyword, name }: Pick<RulePart, 'keyword' | 'name'>): string =>
  `${spaceOf(keyword)} ${name}`

const inWords = (name: string): Localised =>
  verbatim(name.replaceAll('_', ' ').replace(/^./, (first) => first.toUpperCase()))

export const titleOfPart = ({ keyword, name, title }: Pick<RulePart, 'keyword' | 'name' | 'title'>): Localised =>
  title ?? (name === '' ? rulebookMessages.kind(keyword) : inWords(name))

/** The rules themselves, without headings and translations. */
export const isRule = ({ keyword }: Pick<RulePart, 'keyword'>): boolean =>
  keyword !== 'ruleset' && keyword !== 'translation'

/** A house rule is meant to overrule an add-on. A clash that stops the rules from running is among their errors. */
export const clashesIn = ({ ruleset, clashes }: Loaded): Localised[] =>
  ruleset ? clashes.filter(({ addOns }) => !addOns.includes(HOUSE_RULES)).map(({ message }) => message) : []

/** With `spellings`, each has its names as they were declared. */
export function declarationsIn(file: RuleFile, spellings?: Spellings): DeclarationText[] {
  return parseFile(file.name, textOfFile([file], file.name)).declarations.map((written) => {
    const declaration = spellings?.respell(written, file.addOn ?? null) ?? written
    const name = nameOfPart(declaration)?.text ?? ''
    return { declaration, name, key: keyOfPart({ keyword: declaration.keyword, name }) }
  })
}

/** The innermost part that a place is in, and the piece of its text that holds the place. */
export function partAt(
  { parts }: Loaded,
  { file, start }: Pick<Place, 'file' | 'start'>,
): { part: RulePart; whole: Place } | undefined {
  return parts
    .flatMap((part) =>
      [part, ...part.changes].flatMap(({ whole }) =>
        whole.file === file && whole.start <= start && start < whole.end ? { part, whole } : [],
      ),
    )
    .sort((a, b) => b.whole.start - a.whole.start)[0]
}

/** One that has no title goes by its name, as the reader's language spells that. */
export function titleIn(
  { files }: RuleText,
  part: Pick<RulePart, 'keyword' | 'name' | 'title'>,
  language: Language,
): string {
  return titleOfPart(part.title || !part.name ? part : { ...part, name: editionOf(files, language).spell(part.name) })[
    language
  ]
}

export const textAt = (files: readonly RuleFile[], { file, start, end }: Place): string =>
  textOfFile(files, file).slice(start, end)

const REPLACE = new RegExp(`^(${allSpellingsOf(VERBS.replace).join('|')})\\s+`, 'm')

export const withoutReplace = (source: string): string => source.replace(REPLACE, '')

/** A part as it would be written in a game of its own, under its comment and with any changes that add-ons make to it. */
export const sourceOf = (files: readonly RuleFile[], part: RulePart, language: Language): string =>
  withoutReplace(replacementFor(files, part, language))

/** Its words and signs, without comments or layout. */
export const tokensOf = (source: string): string[] =>
  tokenize(source, startOfFile('')).tokens.flatMap(({ image }) => image.trim() || [])

/** Checked as a campaign's own copy is. */
export const ruleTextOf = (files: RuleFile[]): RuleText => ({ files, ...loadRuleset(files, { lenient: true }) })

export const partWithKey = ({ parts }: Loaded, key: string): RulePart =>
  parts.find((part) => keyOfPart(part) === key) ?? refuse(rulebookMessages.noSuchRule)

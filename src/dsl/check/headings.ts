import { addOnMessages } from '../../messages/add-ons'
import { declarationMessages as messages } from '../../messages/declarations'
import { nameMessages } from '../../messages/names'
import { inEachLanguage, type Localised } from '../../messages/text'
import type { RuleLayer } from '../layers'
import { LANGUAGE_VERSION } from '../limits'
import { formatPlace, startOfFile } from '../problem'
import { keywordText } from '../syntax/keywords'
import type { WrittenDeclaration, Written } from '../syntax/tree'
import type { Checker } from './checker'
import { clauseOf, namedOf, withItsShape } from './clauses'
import { literalNumber } from './constants'
import type { DeclarationOf } from './declaration'
import { languageOf, plainText } from './translations'

type Heading = DeclarationOf<'ruleset'>

/** False when the text is in a version of the language that this build cannot read. */
function checkVersion(checker: Checker, heading: Heading): boolean {
  const version = clauseOf(heading, 'language')
  const number = literalNumber(version?.value ?? null) ?? 0
  if (number < 1) checker.report((version ?? heading).at, messages.noVersion(LANGUAGE_VERSION))
  if (number > LANGUAGE_VERSION) checker.report(version!.at, messages.newerLanguage(number, LANGUAGE_VERSION))
  return number <= LANGUAGE_VERSION
}

/** Clashes name their add-ons before it is known which translations are left in force. */
function ownTitle(title: Written, layer: RuleLayer, declarations: WrittenDeclaration[]): Localised {
  return inEachLanguage((language) => {
    const own = declarations.filter(({ keyword, name }) => keyword === 'translation' && name?.text === language)
    const entry = own.flatMap(({ translations }) => translations).find(({ original }) => original.text === title.text)
    return plainText(entry && language !== layer.language ? entry.translated : title)
  })
}

/** The layer's `ruleset` declaration. `readable` is false when checking the rest would only bury the real trouble. */
export function checkHeading(
  checker: Checker,
  layer: RuleLayer,
  declarations: WrittenDeclaration[],
  firstFile: string,
): { heading: Heading | null; readable: boolean } {
  const headings = declarations.filter(({ keyword }) => keyword === 'ruleset')
  for (const { verb, at } of headings) if (verb) checker.report(at, addOnMessages.headingIsOwn)
  const [first, ...others] = headings.filter(({ verb }) => !verb)
  for (const { at } of others)
    checker.report(at, nameMessages.declaredTwice(keywordText('ruleset'), formatPlace(first!.at)))
  const heading = first && withItsShape(checker, first)
  if (heading?.keyword !== 'ruleset') {
    const message = layer.addOn === null ? messages.noHeading : addOnMessages.noHeading
    if (!checker.isExcused('игра')) checker.unknown({ text: 'ruleset', at: startOfFile(firstFile) }, message, [])
    return { heading: null, readable: true }
  }
  const [written, another] = clauseOf(heading, 'writtenIn')?.names ?? []
  if (another) checker.report(another.at, messages.oneLanguage)
  layer.language = (written && languageOf(checker, written)) ?? (/[а-яё]/i.test(heading.label.text) ? 'ru' : 'en')
  layer.title = ownTitle(heading.label, layer, declarations)
  const identity = clauseOf(heading, 'identity')?.quoted
  layer.identity = identity ? plainText(identity) : null
  const base = clauseOf(heading, 'extends')?.quoted
  layer.extends = base ? plainText(base) : null
  if (base && layer.addOn === null) checker.report(base.at, addOnMessages.needsItsGame(base.text))
  if (!base && layer.addOn !== null) checker.report(heading.at, addOnMessages.notAnAddOn)
  return { heading, readable: checkVersion(checker, heading) && !base === (layer.addOn === null) }
}

/** Once the translations are known. */
export function nameLayer(checker: Checker, layer: RuleLayer, heading: Heading): void {
  const { label, about } = namedOf(checker, heading)
  const [authors, licence] = (['authors', 'licence'] as const).map((keyword) => {
    const quoted = clauseOf(heading, keyword)?.quoted
    return quoted ? checker.translations.optional(quoted) : null
  })
  Object.assign(layer, { title: label, about, authors, licence })
  if (layer.addOn === null)
    Object.assign(checker.ruleset, { title: label, about, at: heading.at, language: layer.language })
}

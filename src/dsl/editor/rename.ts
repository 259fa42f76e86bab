import { refuse } from '../../messages/outcome'
import { spellingMessages as messages } from '../../messages/spellings'
import { LIMITS } from '../limits'
import { edited, keyOfPlace, startOfFile, type FileEdit, type Place } from '../problem'
import { lineInHeading } from '../rewrite/heading'
import { KEYWORDS, spellingsOf } from '../syntax/keywords'
import { isOneOf, tokenize } from '../syntax/lexer'
import { namesIn } from '../syntax/names-in'
import { Name } from '../syntax/tokens'
import type { WrittenDeclaration } from '../syntax/tree'
import type { Library } from './library'
import { meaningOf } from './meaning'
import type { Definition } from './name-index'
import { wordAt } from './reading'

/** Nothing outside its own rule knows such a name. */
const PASSING: Definition['sort'][] = ['local', 'parameter', 'cast']

/** What the name at an offset stands for, if the rules declare it. */
export function definitionUnder(library: Library, file: string, offset: number): Definition | null {
  const reading = library.reading(file)
  const token = reading.tokens[wordAt(reading, offset)]
  const meaning = token && meaningOf(library, file, token)
  return meaning && 'definition' in meaning ? meaning.definition : null
}

export function usesAt(library: Library, file: string, offset: number): Place[] {
  const definition = definitionUnder(library, file, offset)
  return definition ? library.usesOf(definition) : []
}

export const withEdits = (library: Library, edits: FileEdit[]): Library =>
  [...new Set(edits.map(({ file }) => file))].reduce(
    (sofar, name) =>
      sofar.with(
        name,
        edited(
          library.file(name).text,
          edits.filter(({ file }) => file === name),
        ),
      ),
    library,
  )

function requireName(word: string): void {
  const { tokens, problems } = tokenize(word, startOfFile(''))
  const isName = problems.length === 0 && tokens[0]?.image === word && isOneOf(tokens[0], [Name])
  if (!isName || word.length > LIMITS.name) refuse(messages.notAName(word))
}

const hasErrors = (library: Library, file: string): boolean =>
  library.files.some(({ name }) =>
    library.reading(name).chunks.some(({ tokens, mended }) => mended?.tokens !== tokens),
  ) ||
  (library.examined(file).checker?.problems.some(({ severity }) => severity === 'error') ?? true)

/** Notes the former name in the heading, which is how saved campaigns and add-ons follow. */
function noteInHeading(
  library: Library,
  heading: WrittenDeclaration,
  was: string,
  is: string,
  isGone: boolean,
): FileEdit[] {
  const { file } = heading.whole
  const { text } = library.file(file)
  const notes = heading.clauses.filter((clause) => clause.keyword === 'renamed')
  const back = notes.find(({ names }) => names[0].text === is)
  const language = library.languageOf(file)
  const note = `${spellingsOf(KEYWORDS.renamed)[language][0]} ${was} ${language === 'ru' ? 'в' : 'to'} ${is}`
  const earlier = notes.filter((one) => one !== back && isGone && one.names[1]!.text === was)
  const edits = earlier.map(({ names }) => ({ ...names[1]!.at, text: is }))
  if (back) return [...edits, { ...back.at, end: back.names[1]!.at.end, text: note }]
  return [...edits, ...lineInHeading(text, heading, note).map((edit) => ({ ...edit, file }))]
}

/** The edits that give the name at an offset another, wherever the last layer uses it. It refuses any that would change a rule. */
export function renameAt(library: Library, file: string, offset: number, typed: string): FileEdit[] {
  const word = typed.normalize('NFC').trim()
  const definition = definitionUnder(library, file, offset) ?? refuse(messages.noName)
  const { name: was, at } = definition
  const top = library.files.at(-1)!
  const own = library.files.filter(({ addOn }) => addOn === top.addOn).map(({ name }) => name)
  if (!own.includes(at.file) || definition.replaces) refuse(messages.notOwn(was))
  if (word === was) return []
  requireName(word)
  if (hasErrors(library, top.name)) refuse(messages.mendFirst)

  const uses = library.usesOf(definition).filter((use) => own.includes(use.file))
  const everywhere = uses.map((use) => ({ ...use, text: word }))
  const declarationsIn = (rules: Library): WrittenDeclaration[] =>
    own.flatMap((name) => rules.reading(name).declarations)
  const isGone = !namesIn(declarationsIn(withEdits(library, everywhere))).given.has(was)
  const declarations = declarationsIn(library)
  const pairs = isGone ? declarations.flatMap(({ spellings }) => spellings).filter(({ name }) => name.text === was) : []
  // Where it is spelt in the other language it can stay so, unless that spelling stays with something else.
  const isKept = (use: Place): boolean =>
    pairs.length > 0 && library.file(use.file).text.slice(use.start, use.end) !== was
  const edits: FileEdit[] = [
    ...everywhere.filter((use) => !isKept(use)),
    ...pairs.map(({ name }) => ({ ...name.at, text: word })),
  ]

  const renamed = withEdits(library, edits)
  const start =
    at.start +
    edits.reduce(
      (shift, one) =>
        shift + (one.file === at.file && one.start < at.start ? one.text.length - one.end + one.start : 0),
      0,
    )
  const after = hasErrors(renamed, top.name)
    ? []
    : usesAt(renamed, at.file, start).filter((use) => own.includes(use.file))
  if (new Set(after.map(keyOfPlace)).size !== uses.length) refuse(messages.nameInUse(word))
  const heading = declarations.find(({ keyword }) => keyword === 'ruleset')!
  return PASSING.includes(definition.sort) ? edits : [...edits, ...noteInHeading(library, heading, was, word, isGone)]
}

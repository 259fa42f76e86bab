import type { IToken } from 'chevrotain'
import type { Localised } from '../../messages/text'
import { spaceOf } from '../add-ons/identity'
import { findBuiltIn, sortsLikeliestFor, spellingsIn } from '../built-ins'
import type { Candidate } from '../check/name-notes'
import { FUNCTIONS, GLOBALS, ROLES } from '../check/vocabulary'
import { startOfFile } from '../problem'
import { DECLARATIONS, VERBS, type DeclarationKeyword } from '../syntax/keywords'
import { isOneOf } from '../syntax/lexer'
import * as T from '../syntax/tokens'
import { describe, translated, type Description } from './describe'
import type { Library } from './library'
import type { Meaning } from './meaning'
import type { Definition, NameIndex } from './name-index'
import { nextKeywords, takesValue } from './next-keywords'
import { patternFor } from './patterns'
import { wordAt } from './reading'

export interface Completion {
  label: string
  isKeyword: boolean
  /** A name's title. People know a stat by it, so it is worth matching too. */
  title: Localised | null
  /** What to insert in place of the label: a whole declaration or statement, with `${…}` where to type. */
  pattern: string | null
  describe: () => Description | null
}

export interface Completions {
  /** Where the word being typed starts. */
  from: number
  /** The likeliest first. */
  options: Completion[]
}

/** Stands in for the word being typed, which might otherwise be read as a keyword, or not be there at all. */
const PROBE = '_'

function lineAround(text: string, offset: number): [number, number] {
  const end = text.indexOf('\n', offset)
  return [text.slice(0, offset).lastIndexOf('\n') + 1, end < 0 ? text.length : end]
}

/** The checker reads a text's blank only if it is whole, so the brackets that are still open in it are closed. */
function closersFor(before: string, after: string): string {
  const brace = before.lastIndexOf('{')
  const isInBlank = brace > before.lastIndexOf('}') && /["“„«]/.test(before.slice(0, brace)) && /\}.*["”“»]/.test(after)
  const blank = isInBlank ? before.slice(brace) + after.split('}')[0]! : ''
  return ')'.repeat(Math.max(0, blank.split('(').length - blank.split(')').length))
}

const isValue = ({ sort, isHeading }: Definition): boolean =>
  sort === 'member' ||
  (isHeading && Object.hasOwn(DECLARATIONS, sort) && spaceOf(sort as DeclarationKeyword) === 'values')

/** What the checker would take in the probe's place. */
function candidatesAt(library: Library, file: string, probe: IToken, before: IToken | undefined): Candidate[] {
  const { index } = library.examined(file)
  if (index.offered) return index.offered
  const { names, declarations } = library.reading(file)
  const start = probe.startOffset
  const among = (fits: (definition: Definition) => boolean): Candidate[] =>
    index
      .definitions()
      .filter((definition) => definition.name !== PROBE && fits(definition))
      .map(({ name, at }) => [name, { text: name, at }])
  const [own] = index.referentsAt({ file, start })
  // Any new name will do, but an ability is as likely to be one that something else forbids.
  if (own)
    return 'definition' in own && own.definition.sort === 'ability' ? among(({ sort }) => sort === 'ability') : []
  if (!names.has(probe) || isOneOf(before, [T.Dot])) return []
  // The checker has given up before this place, as it does in a check that has no `passes when` yet.
  const from = declarations.findLast(({ whole }) => whole.start <= start)?.whole.start ?? 0
  return [
    ...among(({ at }) => at.file === file && from < at.start && at.start < start),
    ...among(isValue),
    ...[ROLES, GLOBALS, FUNCTIONS].flatMap((all) => all.like(PROBE)),
  ]
}

/** Where the checker gives bare names, as it does for its suggestions, they are taken for what they most likely are. */
function meaningsOf(index: NameIndex, candidates: Candidate[]): [string, Meaning | null][] {
  const sorts = sortsLikeliestFor(candidates.filter((candidate) => typeof candidate === 'string'))
  return candidates.map((candidate) => {
    if (typeof candidate !== 'string') return [candidate[0], index.referentOf(candidate[1], candidate[0])]
    const [definition, builtIn] = [index.likeliest(candidate), findBuiltIn(candidate, sorts)]
    return [candidate, definition ? { definition } : builtIn && { builtIn }]
  })
}

/**
 * What can be typed at an offset. Keywords and built-in names come in the language that the file is written in.
 * With `listsOnly` there is an answer only where a name from a list comes next, as after `becomes`.
 */
export function completionsAt(whole: Library, file: string, offset: number, listsOnly = false): Completions | null {
  const { text } = whole.file(file)
  const [lineStart, lineEnd] = lineAround(text, offset)
  const typed = /[\p{L}\d_]*$/u.exec(text.slice(lineStart, offset))![0]
  if (/^\d/.test(typed)) return null
  const from = offset - typed.length
  const closers = closersFor(text.slice(lineStart, from), text.slice(offset, lineEnd))
  const probed = text.slice(0, from) + PROBE + closers + text.slice(offset).replace(/^[\p{L}\d_]+/u, '')
  const library = whole.with(file, probed, { text: PROBE, at: { ...startOfFile(file), start: from } })
  const reading = library.reading(file)
  const position = wordAt(reading, from)
  const [before, probe] = [reading.tokens[position - 1], reading.tokens[position]]
  if (probe?.image !== PROBE || probe.startOffset !== from) return null
  if (listsOnly && (!reading.names.has(probe) || takesValue(reading, probe))) return null

  const language = library.languageOf(file)
  const startsLine = text.slice(lineStart, from).trim() === '' && (!before || isOneOf(before, [T.Newline]))
  const isAlone = startsLine && text.slice(offset, lineEnd).trim() === ''
  const option = (label: string, meaning: Meaning | null): Completion => ({
    label,
    isKeyword: meaning !== null && 'keyword' in meaning,
    title: meaning && 'definition' in meaning ? translated(library, file, meaning.definition.title) : null,
    pattern: meaning && 'keyword' in meaning && isAlone ? patternFor(meaning.keyword, language) : null,
    describe: () => meaning && describe(library, file, meaning),
  })
  const candidates = candidatesAt(library, file, probe, before)
  const { index } = library.examined(file)
  const names = meaningsOf(index, candidates).flatMap(([name, meaning]) => {
    if (!meaning || !('builtIn' in meaning))
      return name === PROBE || name === ''
        ? []
        : option(index.spellings.spell(name, language, library.file(file).addOn ?? null), meaning)
    const spellings = spellingsIn(meaning.builtIn, language)
    return spellings.slice(0, meaning.builtIn.sort === 'unit' ? undefined : 1).map((label) => option(label, meaning))
  })
  if (listsOnly && names.length === 0) return null
  const inAddOn = library.file(file).addOn !== undefined
  const next = nextKeywords(reading, probe, language).filter(({ keyword }) => inAddOn || !Object.hasOwn(VERBS, keyword))
  const keywords = next.map(({ label, keyword }) => option(label, { keyword }))
  const labels = new Set<string>()
  const options = (startsLine ? [...keywords, ...names] : [...names, ...keywords]).filter(
    ({ label }) => !labels.has(label) && labels.add(label),
  )
  return options.length > 0 ? { from, options } : null
}

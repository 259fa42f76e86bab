import type { Language } from '../messages/text'
import { editionOf } from './editor/edition'
import type { RulePart, RuleFile } from './layers'
import { uniformText } from './load'
import type { FileEdit } from './problem'
import { spellingsOf, VERBS } from './syntax/keywords'

const uniform = new WeakMap<RuleFile, string>()

/** The text that a file's places count in. It is worked out once, as one file may hold thousands of parts. */
export function textOfFile(files: readonly RuleFile[], name: string): string {
  const file = files.find((one) => one.name === name)
  if (!file) return ''
  if (!uniform.has(file)) uniform.set(file, uniformText(file.text))
  return uniform.get(file)!
}

const lineStart = (source: string, offset: number): number => offset && source.lastIndexOf('\n', offset - 1) + 1

/** Where the comment lines just above an offset's line begin; with none, where that line does. */
export function commentStart(source: string, offset: number): number {
  let start = lineStart(source, offset)
  while (start > 0) {
    const above = lineStart(source, start - 1)
    if (!source.slice(above, start).trim().startsWith('#')) break
    start = above
  }
  return start
}

/** The text that puts a part into an add-on just as it now stands, but for some edits. Each piece is under its comment. */
export function replacementFor(
  files: readonly RuleFile[],
  { whole, at, changes }: RulePart,
  language: Language,
  edits: FileEdit[] = [],
): string {
  const verb = { ...whole, end: at.start, text: `${spellingsOf(VERBS.replace)[language][0]} ` }
  const pieces = [whole, ...changes.map((change) => change.whole)].map((place) => {
    const source = textOfFile(files, place.file)
    // A group written on one line has its own heading before its member.
    const startsLine = source.slice(lineStart(source, place.start), place.start).trim() === ''
    const start = startsLine ? commentStart(source, place.start) : place.start
    return editionOf(files, language).passage(
      { ...place, start },
      [verb, ...edits].filter(({ file }) => file === place.file),
    )
  })
  return `${pieces.join('\n\n')}\n`
}

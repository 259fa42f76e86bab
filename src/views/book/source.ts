import { editionOf, type Edition } from '../../dsl/editor/edition'
import { highlight, type Style } from '../../dsl/editor/highlight'
import { Library } from '../../dsl/editor/library'
import type { RuleFile } from '../../dsl/layers'
import { commentStart, textOfFile } from '../../dsl/parts'
import type { Place } from '../../dsl/problem'
import type { Language } from '../../messages/text'

export interface SourceLine {
  /** In its file. */
  number: number
  pieces: { style: Style | null; text: string }[]
}

const libraries = new WeakMap<Edition, Library>()

function libraryOf(files: readonly RuleFile[], language: Language): Library {
  const edition = editionOf(files, language)
  const read = (file: RuleFile): RuleFile => ({
    ...file,
    text: edition.textOf(file.name),
  })
  if (!libraries.has(edition)) libraries.set(edition, new Library(files.map(read)))
  return libraries.get(edition)!
}

/** A declaration under its comment, in the reader's language and in colour. */
export function sourceLines(
  files: readonly RuleFile[],
  { file, line, start, end }: Place,
  language: Language,
): SourceLine[] {
  const library = libraryOf(files, language)
  const original = textOfFile(files, file)
  const from = commentStart(original, start)
  const first = line - original.slice(from, start).split('\n').length + 1
  const written = original.slice(from, end).split('\n')
  const all = library.file(file).text.split('\n', first - 1 + written.length)
  const offset = all.slice(0, first - 1).reduce((sum, { length }) => sum + length + 1, 0)
  const lines = all.slice(first - 1)
  const styles = new Array<Style | null>(lines.join('\n').length).fill(null)
  // A later colour lies inside an earlier one, as a blank does inside its text.
  for (const { from: left, to, style } of highlight(library, file, offset, offset + styles.length))
    styles.fill(style, Math.max(0, left - offset), Math.max(0, to - offset))
  const indent = /^ */.exec(written.at(-1)!)![0].length
  let at = 0
  return lines.flatMap((text, index) => {
    const own = styles.slice(at, (at += text.length + 1) - 1)
    const margin = Math.min(indent, text.search(/[^ ]|$/))
    const starts = [...own.keys()].filter(
      (place) => place === margin || (place > margin && own[place] !== own[place - 1]),
    )
    const pieces = starts.map((place, order) => ({ style: own[place]!, text: text.slice(place, starts[order + 1]) }))
    return text === '' && written[index] !== '' ? [] : { number: first + index, pieces }
  })
}

import type { RulePart, RuleFile } from './layers'
import { uniformText } from './load'
import type { Place } from './problem'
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

/** A declaration's text under its comment, moved to the left margin. `opening` gives its first word its due. */
function copyOf(files: readonly RuleFile[], { file, start, end }: Place, opening: (text: string) => string): string {
  const source = textOfFile(files, file)
  const comment = source.slice(commentStart(source, start), start).split('\n')
  const indent = comment.pop()!
  const lines = opening(source.slice(start, end)).split('\n')
  // A group written on one line has its own heading before its member.
  if (indent.trim() !== '') return lines.join('\n')
  return [...comment, ...lines].map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line)).join('\n')
}

function replacing(text: string): string {
  const { en, ru } = spellingsOf(VERBS.replace)
  if ([...en, ...ru].includes(text.split(/\s/, 1)[0]!)) return text
  return `${/^[а-яё]/i.test(text) ? ru[0] : en[0]} ${text}`
}

/** The text that puts a part into an add-on just as it now stands, ready to be edited. */
export function replacementFor(files: readonly RuleFile[], { whole, changes }: RulePart): string {
  const pieces = [copyOf(files, whole, replacing), ...changes.map((change) => copyOf(files, change.whole, String))]
  return `${pieces.join('\n\n')}\n`
}

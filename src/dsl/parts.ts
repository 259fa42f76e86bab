import type { RulePart, RuleFile } from './layers'
import { uniformText } from './load'
import type { Place } from './problem'
import { spellingsOf, VERBS } from './syntax/keywords'

/** A declaration's text under its comment, moved to the left margin. `opening` gives its first word its due. */
function copyOf(files: readonly RuleFile[], { file, start, end }: Place, opening: (text: string) => string): string {
  const source = uniformText(files.find(({ name }) => name === file)?.text ?? '')
  const above = source.slice(0, start).split('\n')
  const indent = above.pop()!
  const comment = above.slice(above.findLastIndex((line) => !line.trim().startsWith('#')) + 1)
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

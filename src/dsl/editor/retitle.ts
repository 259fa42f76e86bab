import { languageOfWord, type Localised } from '../../messages/text'
import type { RuleFile } from '../layers'
import { readingOf } from './reading'

/** Adds a remark in brackets to a ruleset's title and to its translations, so that a copy can be told from its source. */
export function retitled(files: readonly RuleFile[], remark: Localised): RuleFile[] {
  const all = files.flatMap((file) => readingOf(file).declarations)
  const title = all.find(({ keyword }) => keyword === 'ruleset')?.label
  const entries = all
    .flatMap(({ translations }) => translations)
    .filter(({ original }) => original.text === title?.text)
  const titles = [...(title ? [title] : []), ...entries.flatMap(({ original, translated }) => [original, translated])]
  return files.map(({ name, text }) => ({
    name,
    text: titles
      .filter(({ at }) => at.file === name)
      .sort((a, b) => b.at.start - a.at.start)
      .reduce((whole, quoted) => {
        const closing = quoted.at.end - 1
        return `${whole.slice(0, closing)} (${remark[languageOfWord(quoted.text)]})${whole.slice(closing)}`
      }, text),
  }))
}

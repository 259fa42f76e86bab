import type { Localised } from '../../messages/text'
import type { RuleFile } from '../layers'
import * as T from '../syntax/tokens'
import { languageOfWord } from './library'
import { outlineOf, type SourceLine } from './outline'
import { endOf } from './spacing'

/** Adds a remark in brackets to a ruleset's title and to its translations, so that a copy can be told from its source. */
export function retitled(files: readonly RuleFile[], remark: Localised): RuleFile[] {
  const outlines = files.map(({ name, text }) => outlineOf(name, text))
  const heading = outlines.flatMap(({ lines }) => lines).find(({ declares }) => declares?.keyword === 'ruleset')
  const title = heading?.tokens[1]?.image.slice(1, -1)
  const holdsTitle = (line: SourceLine): boolean =>
    line === heading ||
    (line.inside?.head.declares?.keyword === 'translation' && line.tokens[0]!.image.slice(1, -1) === title)
  return outlines.map(({ file, text, lines }) => ({
    name: file,
    text: lines
      .filter(holdsTitle)
      .flatMap(({ tokens }) => tokens.filter(({ tokenType }) => tokenType === T.Quoted))
      .reduceRight((whole, quoted) => {
        const closing = endOf(quoted) - 1
        return `${whole.slice(0, closing)} (${remark[languageOfWord(quoted.image)]})${whole.slice(closing)}`
      }, text),
  }))
}

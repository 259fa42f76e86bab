import type { IToken } from 'chevrotain'
import { didYouMean } from '../../messages/suggestion'
import { syntaxMessages as messages } from '../../messages/syntax'
import { joinTexts } from '../../messages/text'
import { errorAt, type Place, type Problem } from '../problem'
import { placeOfToken } from './lexer'

/**
 * Explains the mistakes that come of writing a name as two words. A name that is declared so is reported there alone,
 * and is given back in `meant` as it should be written.
 */
export function explainSplitNames(
  found: Problem[],
  tokens: IToken[],
  origin: Place,
): { problems: Problem[]; meant: string[] } {
  if (found.length === 0) return { problems: found, meant: [] }
  const pairs = tokens.slice(1).map((second, index) => ({ second, joined: `${tokens[index]!.image}_${second.image}` }))
  const isDeclaration = ({ message }: Problem): boolean => message === messages.nameIsOneWord
  const starts = new Set(found.filter(isDeclaration).map(({ at }) => at.start))
  const meant = pairs.filter(({ second }) => starts.has(second.startOffset)).map(({ joined }) => joined)
  const names = new Set([...meant, ...tokens.map(({ image }) => image)])
  const byLine = new Map(pairs.filter(({ joined }) => names.has(joined)).map((pair) => [pair.second.startLine, pair]))
  const problems = found.flatMap((problem) => {
    const pair = byLine.get(problem.at.line)
    // The parser stops at the second word, or at what follows it if that word passed for a value.
    const isAtPair =
      pair && [0, 1].some((on) => tokens[tokens.indexOf(pair.second) + on]?.startOffset === problem.at.start)
    if (!isAtPair || isDeclaration(problem)) return [problem]
    if (meant.includes(pair.joined)) return []
    return [errorAt(placeOfToken(pair.second, origin), joinTexts([messages.nameIsOneWord, didYouMean(pair.joined)]))]
  })
  return { problems, meant }
}

import { randomBytes } from 'node:crypto'
import { clauseOf } from '../dsl/check/clauses'
import type { RuleFile } from '../dsl/layers'
import { uniformText } from '../dsl/load'
import { edited } from '../dsl/problem'
import { lineInHeading } from '../dsl/rewrite/heading'
import { declarationsIn } from '../dsl/rewrite/rule-text'
import { quoted } from '../dsl/starter'
import { KEYWORDS, spellingsOf } from '../dsl/syntax/keywords'
import { languageOfWord } from '../messages/text'

/** `stem` is a title, for the reader of an add-on whose game is missing. */
export const newIdentity = (stem: string): string => `${stem.replaceAll('/', ' ')} ${randomBytes(4).toString('hex')}`

/** It begins with what its source goes by, so that a campaign can offer to play on by it. */
export const identityOfCopy = (source: string): string => `${source}/${randomBytes(4).toString('hex')}`

/** One folder's files, with this in their heading in place of what it had. */
export const withHeadingText = (
  files: readonly RuleFile[],
  keyword: 'identity' | 'extends',
  words: string,
): RuleFile[] =>
  files.map((file) => {
    const heading = declarationsIn(file).find(({ declaration }) => declaration.keyword === 'ruleset')?.declaration
    if (!heading) return file
    const source = uniformText(file.text)
    const stated = clauseOf(heading, keyword)?.quoted
    const word = spellingsOf(KEYWORDS[keyword])[languageOfWord(source.charAt(heading.at.start))][0]
    const edits = stated
      ? [{ ...stated.at, text: quoted(words) }]
      : lineInHeading(source, heading, `${word} ${quoted(words)}`)
    return { ...file, text: edited(source, edits) }
  })

import { describe, expect, it } from 'vitest'
import { meaningOf } from '../../../src/dsl/editor/meaning'
import { isWord, wordAt } from '../../../src/dsl/editor/reading'
import { loadRuleset } from '../../../src/dsl/load'
import * as T from '../../../src/dsl/syntax/tokens'
import { FOLDERS } from '../game'
import { at, inAction, libraryOf, SHEET } from './cursor'

const SHIPPED = [...FOLDERS, 'rulesets/cursed-world-magic'].map((folder) => [folder, libraryOf(folder)] as const)

/** Languages' codes, and the words after `costs 2` and `4 or`, name nothing. */
const NOT_NAMES = /^(en|ru|actions|действи[яй]|more|less)$/

describe.each(SHIPPED)('the index of %s', (_, library) => {
  it('has every name', () => {
    // A spelling holds for every name that is written so, and is no use of any one.
    const missing = library.files
      .filter(({ name }) => !name.includes('-names'))
      .flatMap(({ name: file }) => {
        const { tokens, names } = library.reading(file)
        const { index } = library.examined(file)
        return tokens
          .filter((token) => isWord(token) && (token.tokenType === T.Plain || names.has(token)))
          .filter(({ image, tokenType }) => !NOT_NAMES.test(image) && tokenType !== T.K.onTarget)
          .filter(({ startOffset }) => index.referentsAt({ file, start: startOffset }).length === 0)
          .filter((token) => !/book|книга/.test(file) || meaningOf(library, file, token) === null)
          .map(({ image, startOffset }) => `${file}@${startOffset} ${image}`)
      })
    expect(missing).toEqual([])
  })

  it('leads each use to a definition of the same name, and has every place right', () => {
    const { index } = library.examined(library.files.at(-1)!.name)
    const mentions = index.mentions()
    const wrong = mentions.filter(({ name: { text, at: place }, referents }) => {
      const source = library.file(place.file).text
      const line = source.lastIndexOf('\n', place.start - 1) + 1
      return (
        ![source.slice(place.start, place.end)]
          .flatMap((word) => [word, index.spellings.nameOf(word, library.file(place.file).addOn ?? null)])
          .includes(text) ||
        place.column !== place.start - line + 1 ||
        referents.some((one) => 'definition' in one && one.definition.name !== text)
      )
    })
    expect(mentions.length).toBeGreaterThan(200)
    expect(wrong).toEqual([])
  })
})

/** The lines that use the name at the cursor, with each use in brackets. */
function uses(marked: string, options = {}) {
  const [library, file, offset] = at(marked, options)
  const reading = library.reading(file)
  const meaning = meaningOf(library, file, reading.tokens[wordAt(reading, offset)]!)
  return library.usesOf(meaning && 'definition' in meaning ? meaning.definition : expect.fail()).map((place) => {
    const { text } = library.file(place.file)
    const shown = `${text.slice(0, place.start)}[${text.slice(place.start, place.end)}]${text.slice(place.end)}`
    return shown.split('\n')[place.line - 1]!.trim()
  })
}

describe('the uses of a name', () => {
  it('leave out others that are spelt the same', () => {
    const text = `kind food "Food" { field might "Might" }\n${inAction('let might = 1\n  target loses might + actor.mi‸ght vigour')}`
    expect(uses(text)).toEqual(['stat [might] "Might" = 2', 'target loses might + actor.[might] vigour'])
  })

  it('take in blanks, and both sides of their translations', () => {
    const text = `${inAction('let bl‸ow = 1\n  say "A {blow}"')}translation ru { "A {blow}" = "{ blow } раз" }`
    expect(uses(text)).toEqual([
      'let [blow] = 1',
      'say "A {[blow]}"',
      'translation ru { "A {[blow]}" = "{ blow } раз" }',
      'translation ru { "A {blow}" = "{ [blow] } раз" }',
    ])
  })

  it('follow a shared input into actions and examples', () => {
    const example = 'example "E" {\n  given ann\n  when ann does punch on ann with ext‸ra 1\n  then refused\n}'
    expect(uses(example)).toEqual([
      'input [extra] "Extra" = 0',
      'input [extra]',
      'when ann does punch on ann with [extra] 1',
    ])
  })

  it('find a character who is called by the last word of a phrase', () => {
    expect(uses('example "E" {\n  given tar‸get\n  when target does punch on target\n  then refused\n}')).toEqual([
      'given [target]',
      'when [target] does punch on target',
      'when target does punch on [target]',
    ])
  })

  it('run through an add-on, and through the rules of the game that it has replaced', () => {
    const addOn = 'replace slot ha‸nd "Held": gear\nreplace formula held_by(who: character) = fist'
    expect(uses(addOn, { addOn: true })).toEqual([
      'slot [hand] "In hand": gear = fist',
      'formula held_by(who: character) = who.[hand]',
      'replace slot [hand] "Held": gear',
    ])
  })
})

describe('a declaration with a mistake', () => {
  const LAST = 'target loses bl‸ow vigour'

  it.each([
    ['a line of nonsense', 'let blow = 1\n  ) what (,'],
    ['an unfinished value', 'let blow = 1 +'],
    ['no value', 'let blow ='],
    ['an open bracket', 'let blow = max(1, 2\n  say "Ouch"'],
    ['an open quote', 'let blow = 1\n  say "Ouch'],
    ['a missing block', 'let blow = 1\n  if blow > 1'],
    ['a missing brace', 'let blow = 1\n  if blow > 1 {'],
    ['a stray word', 'let blow = 1 oops'],
  ])('keeps its other lines for the editor, and still never runs: %s', (_, lines) => {
    const text = inAction(`${lines}\n  ${LAST}`)
    const found = uses(text)
    expect([found[0]!.slice(0, 10), found.at(-1)]).toEqual(['let [blow]', 'target loses [blow] vigour'])
    const { ruleset, problems } = loadRuleset([
      { name: 'sheet.rules', text: SHEET },
      { name: 'my.rules', text: text.replace('‸', '') },
    ])
    expect([ruleset, problems.filter(({ severity }) => severity === 'error').length]).toEqual([null, 1])
  })
})

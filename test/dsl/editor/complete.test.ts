import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { completionsAt } from '../../../src/dsl/editor/complete'
import { highlight } from '../../../src/dsl/editor/highlight'
import { hoverAt } from '../../../src/dsl/editor/hover'
import { languageOfWord } from '../../../src/messages/text'
import { nextKeywords } from '../../../src/dsl/editor/next-keywords'
import { patternFor } from '../../../src/dsl/editor/patterns'
import { keywordOf } from '../../../src/dsl/editor/reading'
import { DECLARATIONS, KEYWORDS, type Keyword } from '../../../src/dsl/syntax/keywords'
import { parseFile } from '../../../src/dsl/syntax/parse'
import { LANGUAGES } from '../../../src/messages/text'
import { IS_LONG, runs } from '../../runs'
import { FOLDERS } from '../game'
import { at, inAction, libraryOf, SHEET } from './cursor'

const offered = (marked: string, options = {}) =>
  completionsAt(...at(marked, options))?.options.map(({ label }) => label) ?? []
const inExample = (line: string) => `example "E" {\n  given ann: sailor\n  ${line}\n}\n`

describe('completion', () => {
  it.each([
    [inAction('target becomes ‸'), ['dazed', 'burly']],
    [inAction('target becomes dazed, b‸'), ['dazed', 'burly']],
    [inAction('if target can ‸'), ['act', 'duck']],
    [inAction('say "{actor.hand.‸}"'), ['damage']],
    [inAction('say "{most(actor.hand.‸}"'), ['damage']],
    [inAction('let tool = actor.hand\n  ) what (\n  if most(tool.‸'), ['damage']],
    ['action kick "Kick" {\n  input ‸\n}', ['extra']],
    ['condition hurt "Hurt" { cannot ‸ }', ['duck']],
    [inAction('let blow = held_by(actor).‸'), ['damage']],
    [
      inAction('let swing = actor rolls contest(7)\n  if swing.‸'),
      ['roll', 'natural', 'dice', 'roller', 'degree', 'target', 'goal'],
    ],
    [inAction('let tool = actor.hand\n  needs tool.d‸'), ['damage']],
    [
      inAction('for each who in everyone {\n    who.‸\n  }'),
      ['might', 'vigour', 'hand', 'side', 'template', 'actions_left', 'initiative'],
    ],
    ['rule tire(who: character) {\n  if who.hand.‸\n}', ['damage']],
    [inAction('ask gm why "Why?": optional ‸'), ['text', 'number', 'several']],
    ['item club "Club": ‸', ['gear', 'several']],
    ['item club "Club": gear { ‸ }', ['damage', 'not', 'on', 'action', 'about', 'after', 'cannot']],
    ['card {\n  bar ‸\n}', ['vigour']],
    ['stat luck "Luck" {\n  shown ‸\n}', ['when']],
    [inExample('given bob: ‸'), ['sailor']],
    [inExample('when ann does ‸'), ['punch']],
    [inExample('when ann does punch on ‸'), ['ann']],
    [inExample('when ann does punch on ann with ‸'), ['extra', 'not']],
    [inExample('when ann does punch on ann answering ann.‸'), ['defence']],
    [inAction('let ‸'), []],
    [inAction('# a comm‸'), []],
    [inAction('say "Ouch, mi‸"'), []],
    [inAction('say "Ouch, mi‸'), []],
    [inAction('target loses 1d‸'), []],
    ['stat ‸', []],
  ])('offers just what fits in %j', (marked, labels) => expect(offered(marked)).toEqual(labels))

  it.each([
    ['‸', ['stat', 'action', 'example'], ['might', 'if', 'replace']],
    [inAction('‸'), ['if', 'costs', 'input', 'actor', 'target'], ['stat', 'self', 'targets', 'stacks']],
    [inAction('target ‸'), ['becomes', 'loses', 'is no longer'], ['might']],
    [inAction('target loses 2 ‸'), ['vigour'], ['dazed']],
    [inAction('target becomes dazed for 2 ‸'), ['rounds', 'hour'], ['vigour']],
    [
      inAction('let early = 1\n  if ‸\n  let late = 2'),
      ['early', 'actor', 'contest', 'max'],
      ['late', 'goal', 'extra'],
    ],
    [inAction('if yes { let inner = 1 }\n  let outer = ‸'), ['might'], ['inner', 'outer']],
    ['condition hurt "Hurt" {\n  on ‸\n}', ['turn start', 'expiry'], ['might']],
    ['состояние хмель "Хмель" {\n  в ‸\n}', ['начале хода'], ['начала хода']],
    ['состояние хмель "Хмель" {\n  длится до ‸\n}', ['конца боя'], ['конце боя']],
    [inExample('when ‸'), ['ann', 'encounter starts'], ['encounter start']],
    [inExample('when ann does punch on ann\n  then ann: ‸'), ['vigour', 'hand', 'dazed'], ['contest']],
    [inAction('if actor is ‸'), ['dazed', 'sailor', 'target', 'source_of'], ['punch']],
    [`kind tool "Tool" { field sharp "Sharp" = no }\nrule cut(it: tool) {\n  if it is ‸\n}`, ['sharp'], ['damage']],
    [`rule rest {}\n${inAction('‸')}`, ['rest', 'actor', 'gm'], ['might', 'dazed']],
    ['action kick "Kick" ‸', ['on target', 'by gm'], ['stacks']],
    [inAction('needs actor.might > 1\n  ‸'), ['else', 'let'], ['rolling']],
    [inAction('let swing = actor rolls contest(7)\n  count ‸'), ['swing'], ['might']],
    [inExample('when ann does punch on ann\n  then ‸'), ['ann', 'chance', 'refused'], ['given']],
    ['check luck(odds) "Luck": grade {\n  dice 1d6 + ‸\n}', ['odds', 'roller', 'max'], ['goal']],
    [inExample('when ann does punch on ann answering defence ‸'), ['brace', 'flee'], ['might']],
  ])('offers the likely and not the impossible in %j', (marked, likely, impossible) => {
    expect(offered(marked)).toEqual(expect.arrayContaining(likely))
    expect(offered(marked).filter((label) => impossible.includes(label))).toEqual([])
  })

  it.runIf(IS_LONG).each(FOLDERS)('offers each keyword of %s where it stands', (folder) => {
    const library = libraryOf(folder)
    const tried = new Set<string>()
    const missed = library.files.flatMap(({ name }) => {
      const reading = library.reading(name)
      return reading.tokens.flatMap((token, index) => {
        const keyword = reading.names.has(token) ? null : keywordOf(token)
        // A Russian moment makes a keyword of the word before it.
        const isOwn = keyword && KEYWORDS[keyword].split(/, | \| /).includes(token.image)
        const isPaired = [index - 1, index + 1].some((near) => reading.tokens[near]?.image === '/')
        // In a page's reference, a keyword only names a line of a rule.
        const { text } = library.file(name)
        const isInPage = /^\s*\|/.test(text.slice(text.lastIndexOf('\n', token.startOffset) + 1, token.startOffset))
        if (!isOwn || tried.has(keyword) || isPaired || isInPage) return []
        tried.add(keyword)
        const next = nextKeywords(reading, token, languageOfWord(token.image))
        return next.some((one) => one.keyword === keyword) ? [] : `${name}:${token.startLine} ${token.image}`
      })
    })
    expect(tried.size).toBeGreaterThan(40)
    expect(missed).toEqual([])
  })

  it.each([
    ['target becomes ‸', true],
    ['target becomes dazed for 2 ‸', true],
    ['target ‸', false],
    ['if ‸', false],
    ['let ‸', false],
  ])('comes unasked in %j: %s', (line, comes) =>
    expect(completionsAt(...at(inAction(line)), true) !== null).toBe(comes),
  )

  it('speaks the language of the file’s own keywords', () => {
    const labels = offered('действие пинок "Пинок" по цели {\n  ‸\n}')
    expect(labels).toEqual(expect.arrayContaining(['если', 'стоит', 'исполнитель', 'цель']))
    expect(labels).not.toContain('if')
  })

  it('offers an add-on the verbs, its game’s parts after them, and nothing that it has removed', () => {
    expect(offered('‸', { addOn: true })).toContain('replace')
    expect(offered('action own "Own" {}\nreplace action ‸', { addOn: true })).toEqual(['punch'])
    expect(offered(`remove trait burly\n${inAction('target becomes ‸')}`, { addOn: true })).toEqual(['dazed'])
  })

  it('replaces the word being typed, and gives each name’s title in both languages', () => {
    const marked = inAction('target becomes da‸')
    const { from, options } = completionsAt(...at(marked))!
    expect([from, options[0]!.title]).toEqual([marked.indexOf('da‸'), { en: 'Dazed', ru: 'Оглушён' }])
  })

  it.each(LANGUAGES)('has patterns in %s that are sound as they come', (language) => {
    const filled = (Object.keys(KEYWORDS) as Keyword[]).flatMap((keyword) => {
      const text = patternFor(keyword, language)?.replace(/\$\{\d+:([^}]*)\}/g, '$1')
      return text === undefined ? [] : keyword in DECLARATIONS ? text : inAction(text)
    })
    expect(filled.length).toBeGreaterThan(20)
    expect(filled.filter((text) => parseFile('', text).problems.length > 0)).toEqual([])
  })
})

it('never throws, wherever the cursor is in however spoilt a text', () => {
  const place = fc.nat(SHEET.length)
  const stray = fc.constantFrom(
    '',
    '{',
    '}',
    '(',
    ')',
    '"',
    '.',
    ',',
    ':',
    '\n',
    'ask ',
    'replace ',
    'constructor.',
    '\\',
  )
  fc.assert(
    fc.property(place, fc.nat(40), stray, (cut, length, sign) => {
      const [library, file, offset] = at(`${SHEET.slice(0, cut)}${sign}‸${SHEET.slice(cut + length)}`)
      expect(completionsAt(library, file, offset)?.from ?? 0).toBeLessThanOrEqual(offset)
      expect(hoverAt(library, file, offset)?.from ?? 0).toBeLessThanOrEqual(offset)
      expect(highlight(library, file).filter(({ from, to }) => from >= to)).toEqual([])
    }),
    { seed: 6, numRuns: runs(30, 150) },
  )
})

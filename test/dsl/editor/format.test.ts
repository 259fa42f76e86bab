import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { formatRules } from '../../../src/dsl/editor/format'
import { loadRuleset } from '../../../src/dsl/load'
import { startOfFile } from '../../../src/dsl/problem'
import { starterFiles } from '../../../src/app/workshop/starters'
import { tokenize } from '../../../src/dsl/syntax/lexer'
import { failedExamples, FOLDERS, readGame } from '../game'
import { runs } from '../../runs'

function formatted(text: string) {
  const result = formatRules('my.rules', text)
  return 'text' in result ? result.text : `refused: ${result.problem.message.en}`
}

describe('the formatter', () => {
  it.each([
    ['stat   a "A  a"=1+b*2\r\n\r\n\r\n\tstat b"B"   # why  ', 'stat a "A  a" = 1 + b * 2\n\nstat b "B" # why\n'],
    ['formula f( a,b :dice )=max( -a,a-1 )- -1', 'formula f(a, b: dice) = max(-a, a - 1) - -1\n'],
    ['template t "T"{a -1,b 1d8+1 ,c 1/1d4}', 'template t "T" { a -1, b 1d8+1, c 1/1d4 }\n'],
    ['formula f=(n)d6cs>=5+4d6kh3 +d6!', 'formula f = (n)d6cs>=5+4d6kh3 + d6!\n'],
    ['field f "F":yes/no', 'field f "F": yes/no\n'],
    ['choice c {\n\n a,\n     b,\n\n}', 'choice c {\n  a,\n  b,\n}\n'],
    [
      'table t(n) {\n1->2\n# rest\notherwise   ->3\n# end\n }',
      'table t(n) {\n  1         -> 2\n  # rest\n  otherwise -> 3\n  # end\n}\n',
    ],
    [
      'rule r {\nif a\nand b {\nlet c = max(\n1,\n2\n)\n}\nelse {\nwho  is  no\u00A0longer d }\n}',
      'rule r {\n  if a\n    and b {\n    let c = max(\n      1,\n      2\n    )\n  }\n  else {\n    who is no longer d }\n}\n',
    ],
    ['example "E" {\nthen chance 12,5 % ,that a\n}', 'example "E" {\n  then chance 12,5%, that a\n}\n'],
    ['\n\n# only this', '# only this\n'],
    ['', ''],
  ])('tidies %j', (before, after) => {
    expect(formatted(before)).toBe(after)
    expect(formatted(after)).toBe(after)
  })

  it('gives the mistake, and no text, for a file that has one', () => {
    expect(formatted('stat   a "A')).toMatch(/^refused: .*quote/)
  })

  it.each(FOLDERS)('brings %s back from any spacing, with its comments and its meaning', (folder) => {
    const { files } = readGame(folder)
    const spaces = fc.constantFrom(' ', '  ', '\t', '\u00A0', ' \t ')
    const ends = fc.constantFrom('\n', '\r\n', ' \n', '\n\n\n', ' # remark\n', '\n   # remark\n', '\n\t')
    const commentsOf = (text: string) => tokenize(text, startOfFile('')).comments.map(({ image }) => image.trimEnd())
    const bare = (text: string) =>
      text
        .replace(/ *# remark/g, '')
        .replace(/ +->/g, ' ->')
        .replace(/\n+/g, '\n')
    fc.assert(
      fc.property(fc.infiniteStream(spaces), fc.infiniteStream(ends), (space, end) => {
        const tidied = files.map((file) => {
          const messy = file.text.replace(/"(?:[^"\\\n]|\\.)*"|#.*\n|\|.*\n| +|\n/g, (piece) =>
            piece === '\n' ? end.next().value : piece.startsWith(' ') ? space.next().value : piece,
          )
          const text = formatted(messy)
          expect(bare(text)).toBe(bare(file.text))
          expect(commentsOf(text)).toEqual(commentsOf(messy))
          expect(formatted(text)).toBe(text)
          return { ...file, text }
        })
        expect(failedExamples(loadRuleset(tidied).ruleset!)).toEqual([])
      }),
      { seed: 6, numRuns: runs(1, 2), endOnFailure: true },
    )
  })

  it('never throws on a spoilt text, and whatever it accepts is settled in one pass', () => {
    const { text } = starterFiles('en', 'Game')[0]!
    const pieces = fc.constantFrom('', ' ', '\n', '-', ' -', '+', '(', ',', '{}', '#', '.', 'x', '!')
    const edits = fc.array(fc.tuple(fc.nat(text.length), fc.nat(1), pieces), { minLength: 1, maxLength: 2 })
    let accepted = 0
    fc.assert(
      fc.property(edits, (changes) => {
        const spoilt = changes.reduce((all, [at, cut, piece]) => all.slice(0, at) + piece + all.slice(at + cut), text)
        const once = formatRules('my.rules', spoilt)
        if ('problem' in once) return
        accepted++
        expect(once.text.replace(/\s/g, '')).toBe(spoilt.replace(/\s/g, ''))
        expect(formatted(once.text)).toBe(once.text)
      }),
      { seed: 6, numRuns: runs(40, 200) },
    )
    expect(accepted).toBeGreaterThan(runs(5, 25))
  })
})

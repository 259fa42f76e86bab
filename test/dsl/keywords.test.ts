import { describe, expect, it } from 'vitest'

import { startOfFile } from '../../src/dsl/problem'
import { allSpellingsOf, KEYWORDS, RESERVED, spellingsOf } from '../../src/dsl/syntax/keywords'
import { tokenize } from '../../src/dsl/syntax/lexer'
import { failedExamples, game, problemsIn } from './game'

const SPELLINGS = Object.entries(KEYWORDS).flatMap(([keyword, entry]) =>
  allSpellingsOf(entry).map((spelling) => ({ keyword, spelling })),
)
const tokensOf = (text: string) => tokenize(text, startOfFile('')).tokens

describe('keywords', () => {
  it('each have a Russian spelling', () => {
    for (const entry of Object.values(KEYWORDS)) expect(spellingsOf(entry).ru[0], entry).toMatch(/^[а-яё ]+$/)
  })

  it('are read as themselves in every spelling, with ё or е, so none is claimed twice', () => {
    for (const { keyword, spelling } of SPELLINGS)
      for (const written of [spelling, spelling.replaceAll('ё', 'е')])
        expect(
          tokensOf(written).map(({ tokenType }) => tokenType.name),
          written,
        ).toEqual([keyword])
  })

  it('can be names, unless they are reserved', () => {
    const free = SPELLINGS.filter(({ keyword, spelling }) => !(keyword in RESERVED) && !spelling.includes(' '))
    for (const { spelling: name } of free) {
      const text = `stat ${name} "S"\nderived twice "T" = ${name} * 2\naction a "A" { actor gains 1 ${name} }`
      expect(problemsIn(text), name).toEqual([])
    }
  })
})

describe('names', () => {
  it.each(['__proto__', 'constructor', 'toString', 'Ёж_2', 'к_бою', 'd20_bonus', 'x'])('can be %s', (name) => {
    const declarations = [
      `stat ${name} "S" = 1\naction a "A" { actor gains 1 ${name} }\nexample "E" {\n given p\n when p does a\n then p: ${name} 2\n}`,
      `condition ${name} "C"\naction ${name} "A" { actor becomes ${name} }\nexample "E" {\n given p\n when p does ${name}\n then p is ${name}\n}`,
      `choice ${name} { ${name}, other }\noption o "O": ${name} = ${name}\nexample "E" {\n given p\n then o is not other\n}`,
      `formula ${name}(n) = n + 1\nexample "E" {\n given p\n then ${name}(1) is 2\n}`,
      `example "E" {\n given ${name}\n then ${name}.might is 10\n}`,
    ]
    for (const text of declarations) expect(failedExamples(game(text))).toEqual([])
  })

  it('are unknown until declared, even those that every JavaScript object has', () => {
    for (const use of ['constructor', 'actor.__proto__', 'toString(1)'])
      expect(problemsIn(`action a "A" { say "{${use}}" }`)).toHaveLength(1)
  })
})

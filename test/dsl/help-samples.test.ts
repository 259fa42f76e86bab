import { expect, it } from 'vitest'
import { FUNCTIONS, GLOBALS, ROLES, UNITS } from '../../src/dsl/check/vocabulary'
import { KEYWORDS, spellingsOf, type Keyword } from '../../src/dsl/syntax/keywords'
import { keywordHelp } from '../../src/messages/keyword-help'

const samplesIn = (help = ''): string[] => [...help.matchAll(/`(.*?)`/g)].map(([, sample]) => sample!)

it('declines no name in the Russian help', () => {
  const names =
    'анна борис бонус броня действовать защита здоровье кто мощь моряк навык оглушён ранен сурово удар уклониться урон успех ' +
    'волк доверие заклинание ранение реакция рука чары'
  const keywords = Object.values(KEYWORDS).flatMap((entry) => spellingsOf(entry).ru)
  const known = new Set([names, ...keywords].join(' ').split(' '))
  const words = (Object.keys(KEYWORDS) as Keyword[])
    .flatMap((keyword) => samplesIn(keywordHelp(keyword)?.ru))
    .flatMap((sample) => sample.replace(/".*?"/g, '').match(/[а-яё_]{2,}/g) ?? [])
  const isBuiltIn = (word: string) => [FUNCTIONS, GLOBALS, ROLES, UNITS].some((list) => list.find(word))
  expect(words.filter((word) => !known.has(word) && !isBuiltIn(word))).toEqual([])
})

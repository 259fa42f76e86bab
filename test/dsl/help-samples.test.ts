import { expect, it } from 'vitest'
import { FUNCTIONS, GLOBALS, ROLES, UNITS } from '../../src/dsl/check/vocabulary'
import { KEYWORDS, spellingsOf, type Keyword } from '../../src/dsl/syntax/keywords'
import { keywordHelp } from '../../src/messages/keyword-help'
import { failedExamples, game } from './game'

const samplesIn = (help = ''): string[] => [...help.matchAll(/`(.*?)`/g)].map(([, sample]) => sample!)

it('declines no name in the Russian help', () => {
  const names =
    'анна борис бонус броня действовать защита здоровье кто мощь моряк навык оглушён ранен сурово удар уклониться урон успех'
  const keywords = Object.values(KEYWORDS).flatMap((entry) => spellingsOf(entry).ru)
  const known = new Set([names, ...keywords].join(' ').split(' '))
  const words = (Object.keys(KEYWORDS) as Keyword[])
    .flatMap((keyword) => samplesIn(keywordHelp(keyword)?.ru))
    .flatMap((sample) => sample.replace(/".*?"/g, '').match(/[а-яё_]{2,}/g) ?? [])
  const isBuiltIn = (word: string) => [FUNCTIONS, GLOBALS, ROLES, UNITS].some((list) => list.find(word))
  expect(words.filter((word) => !known.has(word) && !isBuiltIn(word))).toEqual([])
})

it('shows how to keep thick armour from healing', () => {
  const guarded = samplesIn(keywordHelp('loses')!.en).find((sample) => sample.includes('max'))
  const rules = game(`stat armour "Armour" = 3
    action bare "Bare" on target { target loses 1 - target.armour vigour }
    action guarded "Guarded" on target {
      let damage = 1
      ${guarded}
    }
    example "Thick armour" {
      given ann
      given bob with vigour 5
      when ann does guarded on bob
      then bob: vigour 5
      when ann does bare on bob
      then bob: vigour 7
    }`)
  expect(failedExamples(rules)).toEqual([])
})

import { describe, expect, it } from 'vitest'
import { NameSearch, partsNamed, type Reach } from '../../src/dsl/typed-names'
import { TypedLine } from '../../src/import/typed-line'
import { game } from './game'

const PEOPLE = ['Ann Lee', 'Annabel', 'Ghoul 1', 'Ghoul 2', 'Пётр', 'Half-elf', 'Rex', 'REX', 'Bob', 'Bob?', '???']

describe('a typed name', () => {
  it.each<[string, Reach, string[]]>([
    [' ann_LEE: ', 'whole', ['Ann Lee']],
    ['ПЕТР', 'whole', ['Пётр']],
    ['half elf', 'whole', ['Half-elf']],
    ['REX', 'whole', ['REX']],
    ['rex', 'whole', ['Rex', 'REX']],
    ['bob?', 'whole', ['Bob?']],
    ['???', 'whole', ['???']],
    ['lee', 'whole', []],
    ['lee', 'words', ['Ann Lee']],
    ['ghoul', 'words', ['Ghoul 1', 'Ghoul 2']],
    ['anna', 'words', []],
    ['anna', 'beginnings', ['Annabel']],
    ['ann', 'beginnings', ['Ann Lee']],
    ['nnabel', 'beginnings', []],
    ['ghoul -2', 'beginnings', []],
    ['', 'beginnings', []],
  ])('%j, by %s, finds %j', (typed, reach, found) =>
    expect(new NameSearch(PEOPLE, (name) => [name]).find(typed, reach)).toEqual(found),
  )

  it.each([
    ['luck', 'luck'],
    ['Luck', 'fate'],
    ['good fortune', 'luck'],
    ['удача', 'luck'],
    ['ФАРТ', 'luck'],
  ])('%s is the stat %s: an id comes before a title or an alias', (typed, id) => {
    const rules = game(`stat luck "Good Fortune"
      stat fate "Luck"
      translation ru {
        "Good Fortune" = "Удача"
        "Luck" = "Рок"
        "Test" = "Проба"
        "Might" = "Мощь"
        "Vigour" = "Бодрость"
        "Dazed" = "Оглушён"
        alias luck "фарт"
      }`)
    expect(partsNamed(rules, rules.stats.values(), typed).map((stat) => stat.id)).toEqual([id])
  })

  it('does not swallow a sign that follows it on a line', () => {
    const line = new TypedLine('ann lee - dazed')
    expect(line.take(PEOPLE.map((name) => ({ value: name, names: [name], sort: '' })))).toBe('Ann Lee')
    expect(line.rest()).toBe('- dazed')
  })
})

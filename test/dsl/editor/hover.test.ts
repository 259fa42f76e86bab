import { describe, expect, it } from 'vitest'
import { highlight } from '../../../src/dsl/editor/highlight'
import { definitionAt, hoverAt } from '../../../src/dsl/editor/hover'
import { KEYWORDS, type Keyword } from '../../../src/dsl/syntax/keywords'
import { keywordHelp } from '../../../src/messages/keyword-help'
import { FOLDERS } from '../game'
import { at, inAction, libraryOf } from './cursor'

function definition(marked: string, options = {}) {
  const [library, file, offset] = at(marked, options)
  const place = definitionAt(library, file, offset)
  return place && `${place.file}: ${library.file(place.file).text.split('\n')[place.line - 1]!.trim()}`
}

describe('going to a definition', () => {
  it.each([
    [inAction('target loses 1 vig‸our'), 'sheet.rules: pool vigour "Vigour" from 0 to 10'],
    [inAction('say "{actor.hand.‸damage}"'), 'sheet.rules: kind gear "Gear" { field damage "Damage": dice = 1d4 }'],
    [
      inAction('let swing = actor rolls contest(7)\n  say "{swing.go‸al}"'),
      'sheet.rules: check contest(goal) "Contest": grade {',
    ],
    [inAction('let might = 1\n  target loses mi‸ght vigour'), 'my.rules: let might = 1'],
    [inAction('let might = 1\n  target loses actor.mi‸ght vigour'), 'sheet.rules: stat might "Might" = 2'],
    [inAction('input extra\n  target loses ext‸ra vigour'), 'sheet.rules: input extra "Extra" = 0'],
    [inAction('if target can du‸ck { this is a mistake'), 'sheet.rules: cannot duck'],
    ['stat punch "Punch"\ncard { quick check pu‸nch }', 'sheet.rules: action punch "Punch" on target {'],
    ['stat check "Check"\nderived twice "Twice" = che‸ck * 2', 'my.rules: stat check "Check"'],
    ['stat lu‸ck "Luck"', null],
    [inAction('target lo‸ses 1 vigour'), null],
  ])('leads from %j', (marked, line) => expect(definition(marked)).toBe(line))

  it.each([
    [inAction('target becomes daz‸ed'), 'sheet.rules: condition dazed "Dazed" {'],
    ['replace action pun‸ch "Jab" {}', 'sheet.rules: action punch "Punch" on target {'],
    ['remove trait bur‸ly', 'sheet.rules: trait burly "Burly"'],
    [`replace trait burly "Big"\n${inAction('target becomes bur‸ly')}`, '+mine/my.rules: replace trait burly "Big"'],
    [`change stat might = 3\n${inAction('target loses 1 mi‸ght')}`, 'sheet.rules: stat might "Might" = 2'],
  ])('leads from an add-on’s %j', (marked, line) => expect(definition(marked, { addOn: true })).toBe(line))
})

describe('hover help', () => {
  it('gives a name’s title, description and source, in both languages', () => {
    expect(hoverAt(...at(inAction('target becomes da‸zed')))).toMatchObject({
      title: { en: 'Dazed', ru: 'Оглушён' },
      sort: { en: 'condition', ru: 'состояние' },
      about: { en: 'Sees stars.', ru: 'Видит звёзды.' },
      source: '# Ruling: it wears off quickly.\ncondition dazed "Dazed"',
    })
  })

  it('explains a whole phrase, and a built-in name', () => {
    const marked = inAction('target is no ‸longer dazed')
    const { from, to, title, about } = hoverAt(...at(marked))!
    expect([marked.replace('‸', '').slice(from, to), title!.ru]).toEqual(['is no longer', 'больше не · is no longer'])
    expect(about!.ru).toContain('Снимает состояние')
    expect(hoverAt(...at(inAction('act‸or loses 1 vigour')))!.about!.en).toBe('Who takes the action.')
  })

  it('has something to say of every keyword', () => {
    expect((Object.keys(KEYWORDS) as Keyword[]).filter((keyword) => !keywordHelp(keyword))).toEqual([])
  })

  it.each(FOLDERS)('knows every word of %s', (folder) => {
    const library = libraryOf(folder)
    const unknown = library.files
      .filter(({ name }) => !name.includes('-names'))
      .flatMap(({ name }) =>
        library
          .reading(name)
          .tokens.filter(
            ({ tokenType, image }) => tokenType.name === 'Plain' && !/^(en|ru|actions|действия)$/.test(image),
          )
          .filter(({ startOffset }) => {
            const hover = hoverAt(library, name, startOffset)
            return !hover?.about && !hover?.source
          })
          .map(({ image, startLine }) => `${name}:${startLine} ${image}`),
      )
    expect(unknown).toEqual([])
  })
})

it('colours a word by what it is, not by how it is spelt', () => {
  const text =
    'stat check "C" # why\naction count "Go" on target {\n  say "{target.check}!"\n  target loses 1d6 check\n}'
  const [library, file] = at(text)
  expect(highlight(library, file).map(({ from, to, style }) => `${text.slice(from, to)}:${style}`)).toEqual([
    ...['stat:keyword', 'check:value', '"C":text', '# why:comment'],
    ...['action:keyword', 'count:call', '"Go":text', 'on target:keyword'],
    ...['say:keyword', '"{target.check}!":text', 'target.check:blank', 'target:role', 'check:value'],
    ...['target:role', 'loses:keyword', '1:number', 'd:number', '6:number', 'check:value'],
  ])
})

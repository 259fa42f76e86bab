import { describe, expect, it } from 'vitest'
import { renameAt, usesAt, withEdits } from '../../../src/dsl/editor/rename'
import { loadRuleset } from '../../../src/dsl/load'
import { edited } from '../../../src/dsl/problem'
import { failedExamples, load } from '../game'
import { at, inAction, libraryOf } from './cursor'

describe('a rename', () => {
  it('reaches every file, the pages and the translations of a whole game, and leaves the title', () => {
    const library = libraryOf('rulesets/cursed-world')
    const { name, text } = library.files.find((file) => /pool luck /.test(file.text))
    const edits = renameAt(library, name, text.indexOf('pool luck ') + 6, 'fortune')
    const { ruleset, problems } = loadRuleset(withEdits(library, edits).files)
    expect(problems).toEqual([])
    expect(new Set(edits.map(({ file }) => file)).size).toBeGreaterThan(4)
    expect([ruleset.stats.get('fortune').label, ruleset.stats.has('luck')]).toEqual([
      { en: 'Luck', ru: 'Удача' },
      false,
    ])
    expect(failedExamples(ruleset)).toEqual([])
  })

  it('of a `let` touches neither its namesakes nor the heading', () => {
    const [library, file, offset] = at(inAction('let mi‸ght = 1\n  target loses might + actor.might vigour'))
    expect(usesAt(library, file, offset)).toHaveLength(2)
    const renamed = withEdits(library, renameAt(library, file, offset, 'force'))
    expect(renamed.file(file).text).toContain('target loses force + actor.might vigour')
    expect(renamed.files[0]).toBe(library.files[0])
  })

  it.each([
    ['vigour', /already/],
    ['two words', /two words/],
    ['if', /“if”/],
    ['', /name/],
  ])('to “%s” is refused', (word, cause) => {
    expect(() => renameAt(...at(inAction('target loses actor.mi‸ght vigour')), word)).toThrow(cause)
  })

  it('is refused for a name of the game under an add-on', () => {
    const addOn = 'ruleset "A" {\n language 1\n extends "b"\n}\nchange stat mi‸ght = 3'
    expect(() => renameAt(...at(addOn, { addOn: true }), 'force')).toThrow(/might/)
  })
})

it.each([
  ['action a "A" { actor loses 1 vigor }', 'action a "A" { actor loses 1 vigour }'],
  ['acton a "A" { }', 'action a "A" { }'],
  ['stat wits Wits', 'stat wits "Wits"'],
  ['template t "T" { might 1 vigour 2 }', 'template t "T" { might 1, vigour 2 }'],
  ['action a "A" { say "{actor.migt}" }', 'action a "A" { say "{actor.might}" }'],
])('the fix of %s is %s', (wrong, right) => {
  expect(edited(wrong, [load(wrong).problems[0].fix])).toBe(right)
  expect(load(right).problems).toEqual([])
})

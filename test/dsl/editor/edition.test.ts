import { describe, expect, it } from 'vitest'
import { STARTERS, starterFiles } from '../../../src/app/workshop/starters'
import { editionOf } from '../../../src/dsl/editor/edition'
import { addOnFile } from '../../../src/dsl/layers'
import { loadRuleset } from '../../../src/dsl/load'
import { formatProblem, startOfFile } from '../../../src/dsl/problem'
import { addOnHeading } from '../../../src/dsl/starter'
import { tokenize } from '../../../src/dsl/syntax/lexer'
import { failedExamples, FOLDERS, readGame } from '../game'

const errorsOf = ({ problems }) => problems.map((problem) => formatProblem(problem, 'en'))
const titlesOf = ({ stats, actions, marks, title }) => [
  title,
  ...[stats, actions, marks].flatMap((all) => [...all.values()].map(({ label }) => label)),
]

describe.each([...FOLDERS, 'rulesets/cursed-world-magic'])('%s in its other language', (folder) => {
  const { files, ruleset, parts } = readGame(folder)
  const language = ruleset.language === 'en' ? 'ru' : 'en'
  const edition = editionOf(files, language)

  it('is the same game, whose examples hold', () => {
    const turned = loadRuleset(files.map(({ name }) => edition.file(name)))
    expect(errorsOf(turned)).toEqual([])
    expect(turned.ruleset.language).toBe(language)
    expect(titlesOf(turned.ruleset)).toEqual(titlesOf(ruleset))
    expect(turned.ruleset.examples).toHaveLength(ruleset.examples.length)
    expect(failedExamples(turned.ruleset)).toEqual([])
  })

  it('has no word of the first left in its rules, and every example’s title translated', () => {
    const foreign = language === 'ru' ? /^[a-z_]{2,}$/i : /^[а-яё_]{2,}$/i
    const words = parts
      .filter(({ keyword }) => !['translation', 'page'].includes(keyword))
      .flatMap(({ whole }) => tokenize(edition.textAt(whole), startOfFile('')).tokens.map(({ image }) => image))
    expect([...new Set(words.filter((word) => foreign.test(word) && !/^(k[hl]|cs)$/.test(word)))]).toEqual([])
    expect(ruleset.examples.filter(({ label }) => label.en === label.ru)).toEqual([])
  })
})

it.each(STARTERS)('the starter %s means the same with the keywords of the other language', (starter) => {
  for (const [own, other] of [
    ['en', 'ru'],
    ['ru', 'en'],
  ] as const) {
    const files = starterFiles(own, 'Mine', starter)
    const turned = files.map(({ name }) => editionOf(files, other).file(name))
    expect(turned).not.toEqual(files)
    expect(errorsOf(loadRuleset(turned))).toEqual([])
    expect(failedExamples(loadRuleset(turned).ruleset)).toEqual([])
  }
})

describe('an add-on', () => {
  const { files } = readGame('rulesets/dusk-till-dawn')
  const withAddOn = (text: string) =>
    loadRuleset([...files, addOnFile('mine', 'my.rules', addOnHeading('ru', 'Моё', 'dusk-till-dawn') + text)])

  it('spells the game’s names in either language, and they are stored as declared', () => {
    const loaded = withAddOn('предмет вилы "Вилы": оружие\nизменить шаблон упырь { ловкость 3, strength 2 }')
    expect(errorsOf(loaded)).toEqual([])
    expect(loaded.ruleset.items.get('вилы').kind).toBe('weapon')
    expect(Object.fromEntries(loaded.ruleset.templates.get('ghoul').setup.values)).toMatchObject({
      dexterity: 3,
      strength: 2,
    })
  })

  it('keeps a name of its own that is also a spelling of the game’s', () => {
    const { ruleset, problems } = withAddOn(
      'параметр ловкость "Проворство" = 7\nпроизводный вдвое "Вдвое" = ловкость * 2\nпример "П" {\nдано он: human\nтогда он: вдвое 14, dexterity 0\n}',
    )
    expect(errorsOf({ problems })).toEqual([])
    expect(failedExamples(ruleset)).toEqual([])
  })
})

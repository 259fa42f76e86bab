import { describe, expect, it } from 'vitest'
import { addOnFile } from '../../src/dsl/layers'
import { loadRuleset } from '../../src/dsl/load'
import { replacementFor } from '../../src/dsl/parts'
import { formatProblem } from '../../src/dsl/problem'
import { failedExamples, FOLDERS, readGame } from './game'

const GAME = `ruleset "Brawl" { language 1 }
group body "Body" {
  # How hard they hit.
  stat might "Might" from 0 to 9 = 1
  stat wits "Wits"
}
pool vigour "Vigour" from 0 to 10
option gritty "Gritty" = no
choice size { small "Small", big "Big" }
kind gear "Gear" { pool uses "Uses" from 0 to 3 }
item stool "Stool": gear
item bottle "Bottle": gear { uses 2 }
trait burly "Burly" { adds 1 to might, wits }
template sailor "Sailor" { might 2, burly, bottle, uses 1 }
turns { order by might
  actions per turn 1 }
card { bar vigour }
formula damage(who: character) = who.might
action punch "Punch" on target { target loses damage(actor) vigour }
action wave "Wave" { say "Hello." }
example "A punch hurts" {
  given ann: sailor
  given bob
  when ann does punch on bob
  then bob: vigour 7
}
example "A wave does not" {
  given ann
  when ann does wave
  then ann: vigour 10
}`

const heading = (id: string, base = 'brawl') => `ruleset "${id}" { language 1\nextends "${base}" }\n`
const filesWith = (addOns: string[], game = GAME) => [
  { name: 'game.rules', text: game },
  ...addOns.map((text, index) => {
    const id = 'ABC'[index]!
    return addOnFile(id, 'my.rules', text.startsWith('ruleset') ? text : heading(id) + text)
  }),
]
const load = (...addOns: string[]) => loadRuleset(filesWith(addOns))
const problems = (...addOns: string[]) => load(...addOns).problems.map((problem) => formatProblem(problem, 'en'))

function rules(...addOns: string[]) {
  expect(problems(...addOns)).toEqual([])
  return load(...addOns).ruleset!
}

/** Fails unless these hold of a sailor called `ann`. */
function expectOfSailor(change: string, tests: string) {
  const { examples, ...ruleset } = rules(`${change}\nexample "E" {\ngiven ann: sailor\nthen ${tests}\n}`)
  expect(failedExamples({ ...ruleset, examples: examples.slice(-1) })).toEqual([])
}

describe('an add-on', () => {
  it('adds parts, and a side beside the two that every game has', () => {
    const { stats, sides, title } = rules('stat luck "Luck"\nside watch "Watch"')
    expect([...stats.keys()]).toEqual(['might', 'wits', 'vigour', 'luck'])
    expect([...sides.keys()]).toEqual(['party', 'foes', 'watch'])
    expect(title.en).toBe('Brawl')
  })

  it('replaces a part for everything that uses it, and an example by its title', () => {
    const harder = 'replace formula damage(who: character) = 2 * who.might'
    expect(failedExamples(rules(harder))).toHaveLength(1)
    const example = /example "A punch[^}]*}/.exec(GAME)![0].replace('vigour 7', 'vigour 4')
    const ruleset = rules(`${harder}\nreplace ${example}`)
    expect(failedExamples(ruleset)).toEqual([])
    expect(ruleset.examples).toHaveLength(2)
  })

  it('leaves a replaced stat in its place and its group, even as another sort of number', () => {
    const { stats } = rules('replace derived wits "Cunning" = might + 1')
    expect([...stats.values()].map(({ id, role, group }) => [id, role, group])).toEqual([
      ['might', 'stat', 'body'],
      ['wits', 'derived', 'body'],
      ['vigour', 'pool', null],
    ])
  })

  it('replaces a group with its members, and the card and the turns whole', () => {
    const { stats, card, turns } = rules(
      'replace group body "B" { stat might "M"\nstat grit "G" }\nreplace trait burly "B"\n' +
        'replace card { show grit }\nreplace turns { by sides }',
    )
    expect([...stats.keys()]).toEqual(['might', 'grit', 'vigour'])
    expect(card).toMatchObject({ bars: [], numbers: ['grit'] })
    expect(turns).toMatchObject({ order: 'sides', actions: null })
  })

  it('removes a part together with its examples, aliases and translations', () => {
    const game = `${GAME}\ntranslation ru { "Wave" = "Помахать"\nalias wave "hi" }`
    const { ruleset, problems: found, parts } = loadRuleset(filesWith(['remove action wave'], game))
    expect(found.filter(({ message }) => !message.en.includes('no translation'))).toEqual([])
    expect([...ruleset!.actions.keys()]).toEqual(['punch'])
    expect(ruleset!.examples.map(({ title }) => title)).toEqual(['A punch hurts'])
    expect(parts.filter(({ stale }) => stale).map(({ name }) => name)).toEqual(['A wave does not'])
  })

  it('removes a part from the card, the prices and the tactics too', () => {
    const game = `${GAME.replace('bar vigour', 'bar vigour\nshow luck, wits')}
      stat luck "Luck"\npoints "P" = 9 { price 1 for luck, wits }\ntactic waving "W" { uses wave }`
    const { ruleset, problems: found } = loadRuleset(filesWith(['remove stat luck\nremove action wave'], game))
    expect(found).toEqual([])
    expect([ruleset!.card.numbers, [...ruleset!.points!.prices.keys()], ruleset!.tactics]).toEqual([
      ['wits'],
      ['wits'],
      [],
    ])
  })

  it('is not stopped by an example of the game’s that no longer fits', () => {
    const { ruleset, problems: found } = load('replace action wave "Wave" by gm { say "Hello." }')
    expect(ruleset!.examples).toHaveLength(1)
    expect(found).toMatchObject([
      { severity: 'warning', message: { en: expect.stringContaining('“A wave does not”') } },
    ])
  })

  it.each([
    ['change stat wits = 4', 'ann.wits is 5'],
    ['change pool vigour to 20', 'ann.vigour is 20'],
    ['change option gritty = yes', 'gritty'],
    ['change group body { stat grit "Grit" = 3 }\nchange trait burly { adds 1 to body }', 'ann.grit is 4'],
    ['change trait burly { adds 3 to wits }', 'ann.wits is 3, ann.might is 3'],
    ['change template sailor { might 5, wits 2 }', 'ann.might is 6, ann.wits is 3, ann has bottle'],
    ['change template sailor { not burly, not bottle }', 'ann.might is 2, ann has no bottle'],
    ['change choice size { huge "Huge", not small }', '(count one in size) is 2'],
    ['change item bottle { uses 3 }', 'bottle.uses is 3'],
    ['change kind gear { field weight "Weight" = 2 }', 'stool.weight is 2, bottle.uses is 2'],
    ['изменить формула damage = 9', 'damage(ann) is 9'],
  ])('keeps the rest of a part: %s', expectOfSailor)

  it('keeps an item’s own values with that item in a template', () => {
    const itemsAfter = (settings: string) =>
      rules(`change template sailor { ${settings} }`)
        .templates.get('sailor')!
        .setup.items.map(({ definition, values }) => [definition, values.get('uses')])
    expect(itemsAfter('stool, uses 2')).toEqual([
      ['bottle', 1],
      ['stool', 2],
    ])
    expect(itemsAfter('uses 3')).toEqual([['bottle', 3]])
  })

  it('changes one line of the turns or the card, and an action’s heading', () => {
    const { turns, card, actions } = rules(
      'change turns { in any order }\nchange card { show might }\nchange action wave "Greet" { input warmth "W" = 1 }',
    )
    expect(turns).toMatchObject({ order: 'any', initiative: null, actions: expect.anything() })
    expect(card).toMatchObject({ bars: ['vigour'], numbers: ['might'] })
    expect(actions.get('wave')).toMatchObject({ label: { en: 'Greet' }, inputs: [{ id: 'warmth' }] })
  })

  it('translates its game, corrects a translation, and may be written in another language', () => {
    const russian = 'ruleset "Моё" { language 1\nextends "brawl" }\nstat удача "Удача"\n'
    const { ruleset, layers } = load(
      'translation ru { "Punch" = "Пунш"\n"Wave" = "Помахать" }',
      `${russian}translation en { "Удача" = "Luck"\n"Моё" = "Mine" }\ntranslation ru { "Punch" = "Удар" }`,
    )
    expect([...ruleset!.actions.values()].map(({ label }) => label.ru)).toEqual(['Удар', 'Помахать'])
    expect(ruleset!.stats.get('удача')!.label).toEqual({ en: 'Luck', ru: 'Удача' })
    expect(layers[2]).toMatchObject({ addOn: 'B', title: { en: 'Mine' }, extends: 'brawl', language: 'ru' })
  })

  it.each([
    ['stat might "M"', '+A/my.rules:3:6: The game already has “might”, at game.rules:4. Write “replace”'],
    [
      'replace action pinch "P" { }',
      'no “pinch” to replace. To add a new one, leave out “replace”. Did you mean “punch”?',
    ],
    ['remove example "A punch hurt"', 'Did you mean “A punch hurts”?'],
    ['remove stat vigour', '“vigour” is declared with “pool”'],
    ['remove formula damage', 'game.rules:19:47: “damage” is removed at +A/my.rules:3, but is still needed here'],
    ['remove action wave { say "x" }', 'takes only a keyword and a name'],
    ['remove wave', 'After “remove” comes the word that the part is declared with'],
    ['remove action', 'Say which one'],
    ['change action wave { say "Hi." }', 'Write “replace” and the whole of it'],
    ['change trait burly = 3', 'does not take a value'],
    ['replace stat wits "W"\nreplace stat wits "W"', 'already declared at +A/my.rules:3'],
    ['replace ruleset "X" { language 1 }', 'a heading of its own'],
    ['ruleset "A" { language 1 }', 'a whole game, not an add-on'],
    ['ruleset "A" { language 1\nextends brawl-2 }', 'goes in double quotes'],
    ['ruleset "A" { language 2\nextends "brawl" }', 'Update Shirma'],
  ])('is told of its mistake, once: %s', (text, message) => {
    expect(problems(text)).toEqual([expect.stringContaining(message)])
  })

  it('is the only place for its words, and does not run alone', () => {
    const alone = (text: string) => loadRuleset([{ name: 'a', text }]).problems.map(({ message }) => message.en)
    expect(alone(`${GAME}\nremove action wave`)).toEqual([expect.stringContaining('is for add-ons')])
    expect(alone(`${heading('A')}remove action wave`)).toEqual([expect.stringContaining('without that game')])
  })
})

describe('two add-ons', () => {
  it('are both named when they replace one part, and the later wins', () => {
    const { ruleset, clashes, problems: found } = load('replace stat wits "First"', 'replace stat wits "Second"')
    expect(ruleset!.stats.get('wits')!.label.en).toBe('Second')
    expect(clashes).toMatchObject([{ keyword: 'stat', name: 'wits', addOns: ['A', 'B'] }])
    expect(found.map((problem) => formatProblem(problem, 'en'))).toEqual([
      '+B/my.rules:3:14: warning: “A” (+A/my.rules:3) and “B” both change “wits”. “B” comes later, so it has the last word.',
    ])
  })

  it.each([
    ['remove action wave', 'replace action wave "W" { }', true],
    ['replace action wave "W" { }', 'remove action wave', true],
    ['change stat wits = 2', 'change stat wits = 3', true],
    ['change turns { by sides }', 'change turns { in any order }', true],
    ['change group body { stat wits "W" }', 'replace stat wits "W"', true],
    ['translation ru { "A" = "А"\n"Wave" = "Волна" }', 'translation ru { "B" = "Б"\n"Wave" = "Взмах" }', true],
    ['stat luck "L"', 'stat luck "L"', false],
    ['remove action wave', 'change action wave "W"', false],
  ])('clash: %s, then %s', (first, second, playable) => {
    const { ruleset, clashes } = load(first, second)
    expect(clashes.map(({ addOns }) => addOns)).toEqual([['A', 'B']])
    expect(ruleset !== null).toBe(playable)
  })

  it.each([
    ['change group body { stat luck "L" }', 'change group body { stat grit "G" }'],
    ['change card { show might }', 'change card { show wits }'],
    ['change template sailor { wits 1 }', 'change template sailor { vigour 5 }'],
    ['stat luck "L"', 'replace stat luck "Fortune"'],
    ['replace stat wits "W"', `${heading('B', 'A')}replace stat wits "W"`],
  ])('get on: %s, then %s', (first, second) => expect(problems(first, second)).toEqual([]))
})

describe('the parts in force', () => {
  it('tell their layer and place, and can be copied with their comment and changes', () => {
    const files = filesWith(['replace action wave "Greet" { }\nchange stat might = 3'])
    const part = (name: string) => loadRuleset(files).parts.find((one) => one.name === name)!
    expect(part('wave')).toMatchObject({ addOn: 'A', replaces: true, title: { en: 'Greet' }, at: { line: 3 } })
    expect(part('might')).toMatchObject({ addOn: null, group: 'body', changes: [{ addOn: 'A' }] })
    expect(replacementFor(files, part('wave'), 'en')).toBe('replace action wave "Greet" { }\n')
    expect(replacementFor(files, part('might'), 'en')).toBe(
      '# How hard they hit.\nreplace stat might "Might" from 0 to 9 = 1\n\nchange stat might = 3\n',
    )
  })

  it.each(FOLDERS)('of %s make the same game when an add-on replaces each with its copy', (folder) => {
    const { files, parts, ruleset } = readGame(folder)
    const copies = parts
      .filter(({ keyword, group }) => keyword !== 'translation' && group === null)
      .map((part) => replacementFor(files, part, folder.includes('night') ? 'en' : 'ru'))
    const loaded = loadRuleset([...files, addOnFile('own', 'own.rules', heading('Own') + copies.join('\n'))])
    expect(loaded.problems.filter(({ severity }) => severity === 'error')).toEqual([])
    const labels = ({ stats, actions } = ruleset!) => [...stats.values(), ...actions.values()].map(({ label }) => label)
    expect(labels(loaded.ruleset!)).toEqual(labels())
    expect(failedExamples(loaded.ruleset!)).toEqual([])
  })
})

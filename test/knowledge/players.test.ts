import { expect, it } from 'vitest'
import { Game } from '../campaign/game'
import { randomPlay } from '../campaign/random-play'
import { harm, seen } from '../campaign/reports'
import { runs } from '../runs'
import { cardOf, gain } from './cave'

const told = (game: Game) =>
  seen(game)
    .log.at(-1)!
    .map(({ text }) => text)
const hide = (game: Game, name: string, hidden = true) => game.do({ kind: 'hide', who: game.id(name), hidden })

it('has a hidden foe’s visible action done by Something, without its roll or its weapon', () => {
  const game = hide(new Game(), 'Drowned one')
    .act('Drowned one', 'melee', ['Pyotr'], {}, true)
    .reply(['none', '30', '3'])
  expect(told(game)).toEqual([
    'Something: Melee → Pyotr',
    'Pyotr: How to defend? — Do not defend',
    'Pyotr: Health 14 → 11',
    'Pyotr is wounded, and loses 3 Health.',
  ])
  expect(JSON.stringify(seen(game))).not.toMatch(/Drowned|Club/)
  // What it did unseen is still Something's once it is in view.
  expect(JSON.stringify(seen(hide(game, 'Drowned one', false)).log.slice(0, -1))).not.toContain('Drowned')
})

it('tells nothing of a hidden foe’s own check or turn', () => {
  const game = hide(new Game(), 'Cult elder')
  const before = seen(game).log
  game.act('Cult elder', 'check').reply(['10']).do({ kind: 'endTurn', who: null })
  expect(seen(game).log).toEqual(before)
})

it('gives a foe’s health in words, and none of its numbers', () => {
  const game = new Game().act('Anna', 'melee', ['Drowned one']).reply(['dodge', '30', '90', '3'])
  expect(seen(game).cards.at(-1)).toMatchObject({ name: 'Drowned one', health: 'hurt', bars: [] })
  expect(told(game).join('\n')).toContain('Drowned one, Dodge: d100 = 90 — failure')
  expect(told(game).join('\n')).not.toMatch(/DEX 30|Health 14|absorbs \d/)
})

it('takes the loss of a secret check, and keeps its madness secret until it is revealed', () => {
  const game = new Game()
  game.do({
    kind: 'act',
    action: 'horror',
    actors: [game.id('Anna')],
    targets: [],
    inputs: [['loss', '0/6']],
    override: false,
    realDice: true,
    audience: 'gm',
  })
  game.reply(['90', '10', '3'])
  expect(game.stat('Anna', 'san')).toBe(54)
  expect(JSON.stringify(seen(game))).not.toMatch(/madness|Horror|54/)
  expect(seen(game).cards[0]!.numbers[0]).toMatchObject({ id: 'san', value: 60 })
  game.do({ kind: 'reveal', secret: { entry: 2 }, to: 'all' })
  expect(seen(game).cards[0]!.conditions.map(({ label }) => label)).toEqual(['Bout of madness', 'Temporary madness'])
  expect(told(game)).toContain('Anna: Sanity 60 → 54')
})

it('does not announce the end of a secret condition', () => {
  const game = new Game()
  game.do({
    kind: 'edit',
    who: game.id('Anna'),
    edit: { kind: 'ownCondition', name: 'Cursed', lasts: { amount: '1', unit: 'round' } },
    audience: 'gm',
  })
  for (let turn = 0; turn < 6; turn++) game.do({ kind: 'endTurn', who: null })
  expect(game.lastLines).toContain('Anna: no longer Cursed')
  expect(JSON.stringify(seen(game))).not.toContain('Cursed')
})

it('shows a note’s latest words, and no note that is for one character', () => {
  const game = new Game().do({ kind: 'note', text: 'A door' }).do({ kind: 'rewrite', entry: 2, text: 'A gate' })
  expect(told(game.do({ kind: 'note', text: 'A whisper', audience: [game.id('Anna')] }))).toEqual(['A gate'])
})

it('keeps foes who are made ready outside an encounter to the GM', () => {
  const game = new Game().do({ kind: 'endEncounter' }).do({ kind: 'add', template: 'bear', count: 1 })
  expect(JSON.stringify(seen(game.edit('Bear', { kind: 'gain', id: 'prone', note: '' })))).not.toContain('Bear')
})

it.each([
  ['cursed-world', 'cultist'],
  ['dusk-till-dawn', 'vampire'],
])('never sends a hidden name, its id or a secret over random play of %s', (name, template) => {
  const game = new Game(name).do({ kind: 'add', template, count: 3, hidden: true, words: 'name=Lurker' })
  const play = randomPlay(game, 3)
  for (let count = 0; count < runs(100, 400); count++) {
    play((command) => (count % 9 === 0 ? { kind: 'note', text: 'Hush', audience: 'gm' } : command))
    expect(JSON.stringify(seen(game))).not.toMatch(/Lurker|Hush|c2-\d/)
  }
  expect(JSON.stringify(game.entries).match(/Lurker/g)!.length).toBeGreaterThan(20)
})

it('hides whoever is added to a fight in secret', () => {
  expect(
    JSON.stringify(seen(new Game().do({ kind: 'add', template: 'bear', count: 1, audience: 'gm' }))),
  ).not.toContain('Bear')
})

it('shows a value that was changed in secret as it was last seen, moved by what has happened to it in public', () => {
  const game = new Game()
  const harm = (name: string, amount: string, audience: 'gm' | 'all') =>
    game.do({
      kind: 'act',
      action: 'harm',
      actors: [],
      targets: [game.id(name)],
      inputs: [['amount', amount]],
      override: false,
      realDice: false,
      audience,
    })
  const { cards } = seen(game)
  for (const [name, amount] of [
    ['Anna', '2'],
    ['Anna', '1'],
    ['Novice', '3'],
  ])
    harm(name!, amount!, 'gm')
  expect(seen(game).cards).toEqual(cards)
  expect(seen(harm('Anna', '1', 'all')).cards[0]!.bars[0]!.value).toBe(11)
  expect(seen(game.do({ kind: 'reveal', secret: { entry: 4 }, to: 'all' })).cards[4]).toMatchObject({
    name: 'Novice',
    health: 'hurt',
  })
})

it('keeps even a death from the players, when the GM deals it in secret', () => {
  expect(cardOf(harm(new Game(), 'Novice', 30, 'all'), 'Novice').state).toBe('out')
  expect(cardOf(harm(new Game(), 'Novice', 30, 'gm'), 'Novice').state).toBe('able')
  expect(cardOf(gain(new Game(), 'Novice', 'dead'), 'Novice').state).toBe('able')
  expect(cardOf(harm(new Game().do({ kind: 'endEncounter' }), 'Anna', 30, 'gm'), 'Anna').state).toBe('able')
})

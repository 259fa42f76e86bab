import { expect, it } from 'vitest'
import { sheetView } from '../../src/views/gm/sheet'
import { Game } from './game'

it('keeps a full pool full when its ceiling is raised, and leaves a wounded one alone', () => {
  const game = new Game().act(null, 'harm', ['Pyotr'], { amount: '3' })
  for (const name of ['Anna', 'Pyotr']) game.edit(name, { kind: 'stat', id: 'max_hp', value: '20' })
  expect([game.stat('Anna', 'hp'), game.stat('Pyotr', 'hp')]).toEqual([20, 11])
})

it('starts the day from a value that was set before anything was lost', () => {
  expect(new Game().edit('Anna', { kind: 'stat', id: 'san', value: '45' }).stat('Anna', 'san_at_dawn')).toBe(45)
})

it.each([
  ['hp', '13', 'Health must be from 0 to 12, not 13.'],
  ['hp', '1.5', 'Health: “1.5” is not a whole number.'],
  ['hp', '', 'Health: Type a whole number.'],
  ['movement', '3', 'Movement is worked out from other values.'],
])('refuses %s = "%s"', (id, value, reason) => {
  expect(() => new Game().edit('Anna', { kind: 'stat', id, value })).toThrow(reason)
})

it('holds names and notes to their limits', () => {
  const game = new Game().edit('Anna', { kind: 'notes', value: 'x'.repeat(100_000) })
  expect(() => game.edit('Anna', { kind: 'notes', value: 'x'.repeat(100_001) })).toThrow('100,000')
  expect(() => game.edit('Anna', { kind: 'name', value: 'я'.repeat(201) })).toThrow('200')
  expect(game.edit('Anna', { kind: 'name', value: 'я'.repeat(200) }).board.cards[0]!.name).toHaveLength(200)
})

it('logs nothing for an edit that changes nothing', () => {
  expect(new Game().edit('Anna', { kind: 'stat', id: 'dex', value: '65' }).entries).toHaveLength(1)
})

it('numbers copies of a template', () => {
  const game = new Game()
    .do({ kind: 'add', template: 'hound', count: 1 })
    .do({ kind: 'add', template: 'hound', count: 2 })
  expect(game.board.cards.map(({ name }) => name).filter((name) => name.startsWith('Feral'))).toEqual([
    'Feral hound',
    'Feral hound 2',
    'Feral hound 3',
  ])
})

it('sends quick damage through the wound rules', () => {
  const game = new Game().edit('Anna', { kind: 'stat', id: 'max_hp', value: '11' })
  expect(game.act(null, 'harm', ['Anna'], { amount: '5' }).marks('Anna')).toEqual(['fresh_injury'])
  expect(game.undo().act(null, 'harm', ['Anna'], { amount: '6' }).reply(['10']).marks('Anna')).toEqual([
    'fresh_injury',
    'major_wound',
    'prone',
  ])
})

it('remembers whose infection it is after the biter is removed', () => {
  const game = new Game('dusk-till-dawn').act('Dancer', 'attack', ['Marta'], {}, true).reply(['3', '12', '16'])
  game
    .do({ kind: 'remove', who: game.id('Dancer') })
    .do({ kind: 'endEncounter' })
    .reply(['runs_out'])
  expect(game.marks('Marta')).toEqual(['bloodsucker', 'turned'])
})

it('prices a sheet, refunds below the start, and flags what cannot be bought', () => {
  const game = new Game('dusk-till-dawn').do({ kind: 'add', template: 'human', count: 1 })
  const points = () => sheetView(game.context, game.campaign, game.id('Human'))!.points
  game
    .edit('Human', { kind: 'stat', id: 'mind', value: '-2' })
    .edit('Human', { kind: 'addSkill', group: 'skills', name: 'Driving' })
  game
    .edit('Human', { kind: 'stat', id: 'skills.Driving', value: '5' })
    .edit('Human', { kind: 'addItem', id: 'crossbow' })
  expect(points()).toMatchObject({ left: 60 + 20 - 25 - 8, broken: ['Driving'] })
  expect(() => game.edit('Human', { kind: 'gain', id: 'faith', note: ' ' })).toThrow('Faith needs a line')
  expect(sheetView(game.context, game.campaign, game.id('Dancer'))!.points).toBeNull()
})

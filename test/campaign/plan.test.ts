import { expect, it } from 'vitest'
import { planView } from '../../src/views/gm/plan'
import { Game } from './game'

const plan = (game: Game, actor: string, action: string, target?: string) =>
  planView(game.context, game.campaign, {
    action,
    actors: [game.id(actor)],
    targets: target ? [game.id(target)] : [],
    inputs: [],
  })

it('suggests the attack that suits what is in hand', () => {
  const game = new Game()
  expect(['Anna', 'Pyotr'].map((name) => plan(game, name, '').suggested)).toEqual(['shoot', 'melee'])
})

it('offers a change of weapon only for an action that uses one', () => {
  const game = new Game()
  expect(plan(game, 'Anna', 'melee', 'Novice').slots[0]!.options.map(({ label }) => label)).toEqual([
    'Revolver',
    'Knife',
    'Fist',
  ])
  expect(plan(game, 'Anna', 'opposed', 'Novice').slots).toEqual([])
})

it('shows the first roll with the source of its bonus die, and why the turn is against it', () => {
  const game = new Game().edit('Novice', { kind: 'gain', id: 'defended', note: '' })
  expect(plan(game, 'Pyotr', 'melee', 'Novice')).toMatchObject({
    refusal: null,
    objection: 'It is not Pyotr’s turn.',
    firstRoll: { dice: 'd100b1', diceParts: [{ label: 'Off guard', value: 1 }], target: { brief: 'STR 70' } },
  })
})

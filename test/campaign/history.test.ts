import { describe, expect, it } from 'vitest'
import { FORMAT, toJson } from '../../src/disk/json'
import { documentSchema } from '../../src/disk/schemas/files'
import { preview } from '../../src/views/gm/preview'
import { Game } from './game'
import { randomPlay } from './random-play'

it.each(['cursed-world', 'dusk-till-dawn'])(
  'undoes and redoes random play of %s exactly, and can store all of it',
  (name) => {
    const game = new Game(name)
    const play = randomPlay(game, 7)
    const states = [game.campaign.state]
    for (let count = 0; count < 600; count++) if (play()) states.push(game.campaign.state)
    expect(states.length).toBeGreaterThan(150)
    for (const state of states.toReversed().slice(1)) expect(game.undo().campaign.state).toEqual(state)
    for (const state of states.slice(1)) expect(game.redo().campaign.state).toEqual(state)
    const document = {
      format: FORMAT,
      game: { en: '', ru: '' },
      savedAt: game.context.now(),
      campaign: game.campaign,
      parts: [],
      tail: game.entries,
    }
    expect(JSON.parse(toJson(documentSchema.parse(document)))).toEqual(JSON.parse(toJson(document)))
  },
)

it('takes back spent Luck with the rest of an action, and forgets redo once something else is done', () => {
  const game = new Game().act('Anna', 'shoot', ['Novice']).reply(['70', 'regular', '3'])
  expect([game.stat('Anna', 'luck'), game.stat('Novice', 'hp')]).toEqual([44, 7])
  game.undo()
  expect([game.stat('Anna', 'luck'), game.stat('Novice', 'hp'), game.board.cards[0]!.actionsLeft]).toEqual([50, 10, 1])
  expect(game.board.log.entries.at(-1)!.fate).toBe('undone')
  expect(() => game.do({ kind: 'note', text: 'x' }).redo()).toThrow('nothing to redo')
})

describe('striking out an old entry', () => {
  it('takes back its own damage and leaves what followed, as its preview says', () => {
    const game = new Game().act(null, 'harm', ['Pyotr'], { amount: '7' }).reply(['10'])
    game.do({ kind: 'endTurn', who: null }).act(null, 'harm', ['Pyotr'], { amount: '2' })
    const { lines } = preview(game.context, game.campaign, { kind: 'strike', entry: 2 })
    expect(game.stat('Pyotr', 'hp')).toBe(5)
    game.do({ kind: 'strike', entry: 2 })
    expect(game.lastLines).toEqual(lines.map(({ text }) => text))
    expect(game.lastLines).toContain('Pyotr: Health 5 → 12')
    expect(game.marks('Pyotr')).not.toContain('major_wound')
    expect(game.board.cards.find(({ turn }) => turn === 'acting')!.name).toBe('Cult elder')
    expect(() => game.do({ kind: 'strike', entry: 2 })).toThrow('already been undone or struck out')
    expect(game.undo().board.log.entries[1]!.fate).toBe('stands')
  })

  it('gives back a shot that was the first from a full weapon', () => {
    const game = new Game('dusk-till-dawn')
    for (let shot = 0; shot < 2; shot++) game.act('Diego', 'attack', ['Dancer']).reply(['16'])
    expect(game.do({ kind: 'strike', entry: 2 }).lastLines).toContain('Diego: Shotgun, Shots 0 → 1')
  })
})

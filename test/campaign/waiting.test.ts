import { describe, expect, it } from 'vitest'
import { Game } from './game'

describe('an action that waits', () => {
  it('changes nothing until it is finished, and drops none of three typed rolls', () => {
    const game = new Game()
    const { state } = game.campaign
    game.act('Anna', 'melee', ['Novice']).reply(['dodge', '30', '90'])
    expect(game.campaign.state).toBe(state)
    game.reply(['2'])
    expect(game.stat('Novice', 'hp')).toBe(8)
    expect(game.lastLines.filter((line) => line.includes('typed in'))).toHaveLength(3)
    expect(game.campaign.waiting).toEqual([])
  })

  it('holds its cost, and gives it back when cancelled', () => {
    const game = new Game().act('Anna', 'shoot', ['Novice'])
    expect(() => game.act('Anna', 'shoot', ['Cult elder'])).toThrow('Anna has no actions left this turn.')
    expect(game.cancel().board.cards[0]!.actionsLeft).toBe(1)
    expect(game.entries).toHaveLength(1)
  })

  it('is logged when cancelled with dice already rolled', () => {
    const game = new Game().act('Anna', 'shoot', ['Novice']).reply(['40']).cancel()
    expect(game.lastLines).toEqual(['Anna: Shoot → Novice', 'Cancelled after rolling d100 = 40. Nothing changed.'])
  })

  it('waits beside others, which are finished in any order', () => {
    const game = new Game()
      .act('Anna', 'shoot', ['Novice'])
      .do({ kind: 'endTurn', who: null })
      .act('Cult elder', 'melee', ['Pyotr'])
    game.reply(['none', '20', '3'], 1).reply(['40', '4'])
    expect([game.stat('Pyotr', 'hp'), game.stat('Novice', 'hp')]).toEqual([11, 6])
  })

  it('does not take from a later turn when it outlives its round', () => {
    const game = new Game().act('Anna', 'shoot', ['Novice'])
    for (let turn = 0; turn < 6; turn++) game.do({ kind: 'endTurn', who: null })
    expect(game.reply(['40', '4']).board.cards[0]).toMatchObject({ name: 'Anna', turn: 'acting', actionsLeft: 1 })
  })

  it('keeps the dice that still match when things change, and names those that do not', () => {
    const game = new Game().act('Anna', 'melee', ['Novice']).reply(['dodge', '30', '90'])
    game.edit('Novice', { kind: 'gain', id: 'unconscious', note: '' })
    expect(game.board.waiting[0]!.setAside).toContain('Dodge (DEX …), d100 = 90')
    expect(game.reply(['2']).lastLines.join('\n')).toMatch(/Attack: d100 = 30[^]*no longer apply/)
  })

  it('says why it can no longer be finished', () => {
    const game = new Game().act('Anna', 'shoot', ['Novice']).edit('Anna', { kind: 'gain', id: 'dead', note: '' })
    expect(game.board.waiting[0]!.refusal).toBe('Anna cannot act: Dead.')
  })

  it('refuses an impossible roll, and an answer to a question that has changed', () => {
    const game = new Game().act('Anna', 'shoot', ['Novice'])
    expect(() => game.reply(['0'])).toThrow('d100 gives 1 to 100')
    const { id, question } = game.board.waiting[0]!
    game.reply(['40'])
    expect(() => game.do({ kind: 'answer', waiting: id, question: question!.identity, reply: '4' })).toThrow(
      'The question has changed',
    )
  })

  it('is not asked what the character always answers', () => {
    const game = new Game().edit('Novice', { kind: 'standingAnswer', question: 'defence', answer: 'counter' })
    expect(game.act('Anna', 'melee', ['Novice']).reply(['30']).board.waiting[0]!.question).toMatchObject({
      roll: { label: 'Counter' },
    })
  })
})

it('lets the GM go out of turn only by saying so, and logs it', () => {
  const game = new Game()
  expect(() => game.act('Pyotr', 'melee', ['Novice'])).toThrow('It is not Pyotr’s turn.')
  game.act('Pyotr', 'melee', ['Novice'], { surprise: 'automatic' }, true).reply(['2'])
  expect(game.lastLines).toContain('Allowed by the GM. It is not Pyotr’s turn.')
})

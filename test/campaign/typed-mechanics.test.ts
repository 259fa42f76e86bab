import { describe, expect, it } from 'vitest'
import { readDice } from '../../src/dsl/dice/notation'
import { fitPosted } from '../../src/dsl/dice/posted-fit'
import { readPostedLine } from '../../src/dsl/dice/posted-line'
import { valueOf } from '../../src/messages/outcome'
import { lineView } from '../../src/views/gm/preview'
import { CARAVAN } from './caravan'
import { ChangingGame, oneFile } from './rulebook/changing-game'

const caravan = () => new ChangingGame(oneFile(CARAVAN))

describe('the typed line', () => {
  const game = caravan()
  const read = (text: string) => lineView(game.context, game.campaign, text, game.id('Dot'))

  it.each([
    ['cat bite ann !', 'Ann: Vigour 10 → 7'],
    ['bite ann !', 'Ann: Vigour 10 → 9'],
    ['tick', 'Doom, Filled 3 → 4'],
    ['ann shed fire, cold', 'Ann: Resists: Fire, Cold → —'],
    ['ann shed lost=cold acid', 'Ann: Resists: Fire, Cold → Fire'],
    ['ann resists=acid, fire', 'Ann: Resists: Fire, Cold → Fire, Acid'],
    ['ann aim=d12', 'd8 → d12'],
    ['ann trust>cat=-1', '0 → -1'],
    ['wolf x1 trust>ann=2', 'Wolf joins'],
    ['max(d8!, d6!)', 'max(1d8!,1d6!)'],
    ['{d4, d6, d8}kh2', '{1d4,1d6,1d8}kh2'],
    ['d{0,1}', '1d{0,1}'],
    ['２Ｄ６', '2d6'],
    ['2 of boon', 'oon'],
    ['boon', 'oon'],
  ])('reads “%s”', (text, line) => {
    expect(
      read(text)
        .lines.map((one) => one.text)
        .join('\n'),
      JSON.stringify(read(text)),
    ).toContain(line)
  })
})

describe('dice that are posted or typed', () => {
  const paste = (text: string) => {
    const game = caravan()
    return game.do({ kind: 'paste', who: game.id('Ann'), text, skip: [], dropLeftovers: false })
  }

  it('are faces for a pool of colours, and for its reroll', () => {
    const game = paste('1) 5D6: (1 + 3 + 6 + 2 + 1) = 13\n2) 2D6: (1 + 6) = 7').act('Ann', 'try').reply(['yes'])
    expect(game.lastLines.join()).toContain('[1 3→1 6 | 2→6 1] — hit, Successes 2, Banes 2')
  })

  it('go to their own colours, in whatever order their lines come', () => {
    const game = paste('1) 2D6: (1 + 1) = 2\n2) 3D6: (2 + 3 + 4) = 9').act('Ann', 'try')
    const { id, question } = game.board.waiting[0]!
    const rolls = [...game.campaign.state.posted.keys()]
    game.do({ kind: 'answerWithRolls', waiting: id, question: question!.identity, rolls }).reply(['no'])
    expect(game.lastLines.join()).toContain('[2 3 4 | 1 1] — miss, Successes 0, Banes 0')
  })

  it('are digits for d66, and faces by their place for a die of the game’s own', () => {
    expect(paste('1) 2D6: (6 + 1) = 7').act('Ann', 'wander').lastLines.join()).toContain('61')
    expect(paste('1) 2D4: (3 + 4) = 7').act('Ann', 'wish').lastLines.join()).toContain('[star+star, moon] — hit')
  })

  it.each([
    ['2d6ro1', ['2D6: (1 + 5) = 6', '1D6 = 1'], 6],
    ['3d6rr1kh2', ['3D6: (1 + 1 + 2) = 4', '2D6: (1 + 3) = 4', '1D6 = 6'], 9],
    ['max(1d8!, 1d6!) + 1', ['1D8 = 8', '1D6 = 3', '1D8 = 5'], 14],
    ['max(1d8!, 1d6!)', ['1D6 = 6', '1D6 = 4', '1D8 = 5'], 10],
    ['2d6ro1', ['2D6: (2 + 5) = 7', '1D6 = 4'], null],
    ['2d6!', ['2D6: (6 + 6) = 12', '1D6 = 4'], null],
  ])('give %s its further throws from later lines', (asked, lines, total) => {
    const fit = fitPosted(
      valueOf(readDice(asked)),
      lines.map((line) => valueOf(readPostedLine(line))),
    )
    expect(fit).toMatchObject(total === null ? { ok: false } : { value: { total, sure: false } })
  })

  it('are never a total where faces are read, nor a card', () => {
    const game = paste('1) 5D6 = 13').act('Ann', 'try')
    expect(game.board.waiting).toHaveLength(1)
    for (const reply of ['13', '5D6 = 13', '6']) expect(() => game.reply([reply])).toThrow(/faces|total is not enough/)
    const drawing = paste('1) 1D8: (3) = 3')
    drawing.do({
      kind: 'act',
      action: 'take',
      actors: [drawing.id('Ann')],
      targets: [],
      inputs: [],
      override: true,
      realDice: false,
    })
    expect([drawing.board.waiting, [...drawing.campaign.state.posted.values()]]).toMatchObject([[], [{ spent: false }]])
  })

  it('ask which is meant where a lone number could be the face or the total', () => {
    const game = caravan().act('Ann', 'glance')
    expect(() => game.reply(['6'])).toThrow('[6]')
    expect(game.reply(['[6]']).stat('Ann', 'aim')).toBe(12)
    expect(caravan().act('Ann', 'glance').reply(['1D6+3 = 9']).stat('Ann', 'aim')).toBe(12)
  })
})

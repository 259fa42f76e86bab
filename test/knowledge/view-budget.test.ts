import { describe, expect, it } from 'vitest'
import { sheetView } from '../../src/views/gm/sheet'
import { Game } from '../campaign/game'
import { seen } from '../campaign/reports'
import { everything, rulesetOf, set } from './cave'

const crowd = (formula: string, count: number, more = '') =>
  new Game(
    rulesetOf(`ruleset "Crowd" { language 1 }
      side party "Party" for players
      side foes "Foes"
      stat might "Might" = 1
      pool hp "Health" from 0 to 10
      derived threat "Threat" = ${formula}
      card {
        bar hp
        show threat, might
      }
      template hero "Hero" { side party }
      template ogre "Ogre" { side foes }
      demo "Two" {
        given brute "Ogre": ogre
        given ann "Ann": hero
      }
      ${more}`),
  )
    .do({ kind: 'endEncounter' })
    .do({ kind: 'add', template: 'hero', count })

const valuesOf = (cards: { numbers: { id: string; value: number | null }[] }[], id: string) =>
  cards.map(({ numbers }) => numbers.find((number) => number.id === id)?.value)

const COSTLY = 'might + (count foe in everyone where any pal in everyone where pal.might > foe.might)'

describe('a view', () => {
  it('shows costly values while its budget lasts, says so, and never loses a cheap one', () => {
    const game = crowd(COSTLY, 150)
    const { cards, faults } = game.board
    expect(faults).toEqual([expect.stringContaining('2,000,000 steps for one view')])
    // The party comes before the ogre.
    expect(valuesOf(cards, 'threat').slice(0, 2)).toEqual([null, 1])
    expect(new Set(valuesOf(cards, 'might'))).toEqual(new Set([1]))
    expect(new Set(cards.map(({ bars }) => bars[0]!.value))).toEqual(new Set([10]))
    expect(new Set(valuesOf(seen(game).cards, 'threat'))).toEqual(new Set([1, null]))

    const sheet = sheetView(game.context, game.campaign, game.id('Ogre'))!
    expect(sheet.groups[0]!.stats.find(({ id }) => id === 'threat')!.base).toBe(1)
  })

  it.each([
    [
      'a value that is the same for all',
      'count foe in everyone where any pal in everyone where pal.might >= foe.might',
    ],
    ['a value that others read', 'count foe in everyone where foe.peers >= peers'],
  ])('works out %s once', (_, formula) => {
    const game = crowd(formula, 198, 'derived peers "Peers" = count pal in everyone where pal.might is might')
    const { cards, faults } = game.board
    expect([faults, new Set(valuesOf(cards, 'threat'))]).toEqual([[], new Set([200])])
  })

  it('spends nothing, for the players, on what they are not shown', () => {
    const formula = 'might + (count foe in everyone where might > 1 and (any pal in everyone where pal.might > 9))'
    const [calm, costly] = [1, 2].map((might) => {
      const game = crowd(formula, 1).do({ kind: 'add', template: 'ogre', count: 100, words: `might=${might}` })
      set(game, 'Ann', 'might', 2, 'all')
      const cast = game.board.cards.map(({ id }) => id).reverse()
      return game.do({ kind: 'startEncounter', cast })
    })
    expect(valuesOf(costly!.board.cards, 'threat')).toContain(null)
    expect(valuesOf(seen(costly!).cards, 'threat').slice(-3)).toEqual([1, 2, undefined])
    expect(everything(costly!)).toBe(everything(calm!))
  })
})

import { describe, expect, it } from 'vitest'
import type { Edit } from '../../src/campaign/command'
import { FORMAT, fromJson, toJson } from '../../src/disk/json'
import { documentSchema } from '../../src/disk/schemas/files'
import { Game } from '../campaign/game'
import { exported, harm, report, seen, share } from '../campaign/reports'

const cardOf = (game: Game, name: string) => seen(game).cards.find((card) => card.name === name)!
const secretly = (game: Game, name: string, edit: Edit, audience: 'gm' | string[] = 'gm') =>
  game.do({ kind: 'edit', who: game.id(name), edit, audience })
const prone: Edit = { kind: 'gain', id: 'prone', note: '' }
const otherSide = (game: Game, name: string) =>
  [...game.context.ruleset.sides.keys()].find((id) => id !== game.character(name).side)!

const documentOf = ({ campaign, entries }: Game) => ({
  format: FORMAT,
  game: { en: '', ru: '' },
  savedAt: '2030-01-01T00:00:00.000Z',
  campaign,
  parts: [],
  tail: entries,
})

describe.each<[string, string, string, (game: Game) => Edit]>([
  [
    'a party member’s change of side',
    'cursed-world',
    'Anna',
    (game) => ({ kind: 'side', value: otherSide(game, 'Anna') }),
  ],
  ['a foe’s change of side', 'cursed-world', 'Novice', (game) => ({ kind: 'side', value: otherSide(game, 'Novice') })],
  [
    'a change of side where sides take turns',
    'dusk-till-dawn',
    'Marta',
    (game) => ({ kind: 'side', value: otherSide(game, 'Marta') }),
  ],
  ['the end of a known condition', 'cursed-world', 'Pyotr', () => ({ kind: 'lose', key: 'prone' })],
  ['a new name', 'cursed-world', 'Novice', () => ({ kind: 'name', value: 'Impostor' })],
  ['a lost weapon', 'cursed-world', 'Anna', () => ({ kind: 'dropItem', key: 'revolver' })],
  ['a lower maximum', 'cursed-world', 'Anna', () => ({ kind: 'stat', id: 'max_hp', value: '5' })],
])('%s, made in secret', (_, name, who, edit) => {
  it('shows nowhere, even after saving, until it is revealed', () => {
    const game = new Game(name)
    if (name === 'cursed-world') game.edit('Pyotr', prone)
    const before = [seen(game), report(game)]
    secretly(game, who, edit(game))
    const saved = documentSchema.parse(fromJson(toJson(documentOf(game))))
    expect(saved.campaign).toEqual(game.campaign)
    expect([seen(game), report(game)]).toEqual(before)
    game.do({ kind: 'reveal', secret: { entry: game.entries.length }, to: 'all' })
    expect(report(game).closing).not.toEqual((before[1] as ReturnType<typeof report>).closing)
  })
})

it('calls somebody who was renamed in secret by their old name', () => {
  const game = secretly(new Game(), 'Novice', { kind: 'name', value: 'Impostor' })
  game.act('Anna', 'melee', ['Impostor']).reply(['none', '30', '1'])
  expect(exported(game)).toContain('Anna: Melee → Novice')
  expect(exported(game) + JSON.stringify(seen(game))).not.toContain('Impostor')
})

it('does not name a secret condition among a roll’s modifiers', () => {
  const game = secretly(new Game(), 'Novice', { kind: 'gain', id: 'off_guard', note: '' })
  game.act('Anna', 'melee', ['Novice']).reply(['none', '30', '1'])
  expect(exported(game, { reader: 'gm' })).toContain('(Off guard +1')
  expect(exported(game)).not.toContain('Off guard')
})

it('reveals each of several secret changes by itself, and to its own audience', () => {
  const game = new Game()
  harm(harm(game, 'Anna', 1, [game.id('Anna')]), 'Anna', 2, 'gm')
  const health = (reader: Parameters<typeof report>[1] = {}) =>
    report(game, reader).closing!.characters[0]!.bars[0]!.value
  expect([health(), health({ reader: { character: game.id('Anna') } }), health({ reader: 'gm' })]).toEqual([12, 11, 9])
  game.do({ kind: 'reveal', secret: { entry: 2 }, to: 'all' })
  expect(health()).toBe(11)
})

it('takes a change off the cards when its entry is made secret afterwards', () => {
  const game = new Game()
  const { cards } = seen(game)
  harm(game, 'Anna', 2).do({ kind: 'conceal', entry: 2, to: 'gm' })
  expect(seen(game).cards).toEqual(cards)
})

it('gives no secret away by striking an entry out', () => {
  const game = harm(harm(harm(new Game(), 'Anna', 1), 'Anna', 2, 'gm'), 'Anna', 3, 'gm')
  expect(cardOf(game.do({ kind: 'strike', entry: 4 }), 'Anna').bars[0]!.value).toBe(11)
  expect(cardOf(game.do({ kind: 'strike', entry: 2 }), 'Anna').bars[0]!.value).toBe(12)
  expect(game.stat('Anna', 'hp')).toBe(10)
})

it('hides a foe who joins a fight in secret', () => {
  const game = new Game()
  game.do({ kind: 'leave', who: game.id('Novice') }).do({ kind: 'join', who: game.id('Novice'), audience: 'gm' })
  expect(cardOf(game, 'Novice')).toBeUndefined()
})

it('shows foes’ numbers only if the campaign says so', () => {
  const game = harm(new Game(), 'Novice', 2)
  expect(cardOf(game, 'Novice')).toMatchObject({ bars: [], health: 'hurt' })
  expect(cardOf(share(game, { foeNumbers: true }), 'Novice')).toMatchObject({ bars: [{ value: 8 }], health: null })
  expect(exported(game)).toContain('Novice: Health 10 → 8')
})

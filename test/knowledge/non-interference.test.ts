import { describe, expect, it } from 'vitest'
import type { Edit } from '../../src/campaign/command'
import type { GameEvent } from '../../src/engine/events'
import { firstOf, IS_LONG, runs } from '../runs'
import { generatedRules } from './generated-rules'
import { Twins, type Difference } from './twins'

const edited = (name: string, edit: Edit, toThem = false): Difference => ({
  setUp: (game) => game.do({ kind: 'edit', who: game.id(name), edit, audience: toThem ? [game.id(name)] : 'gm' }),
})
const condition = (name: string, id: string, toThem = false) => edited(name, { kind: 'gain', id, note: 'why' }, toThem)
const number = (name: string, id: string, value: number) => edited(name, { kind: 'stat', id, value: `${value}` })
const lurker = (template: string): Difference => ({
  setUp: (game) => game.do({ kind: 'add', template, count: 1, hidden: true, words: 'name=Lurker' }),
})
const secretPlay: Difference = { setUp: () => undefined, goesOn: true }

/** A foe with other numbers from the start, which is no secret of the GM's making. */
const foe = (name: string, values: Record<string, number>): Difference => ({
  foeNumbers: true,
  setUp(game) {
    const character = game.character(name)
    for (const [id, value] of Object.entries(values)) character.values.set(id, value)
  },
})

const SHIPPED: [string, string, Difference][] = [
  ['dusk-till-dawn', 'an infection', condition('Padre', 'infected', true)],
  ['dusk-till-dawn', 'an infection under a tattoo', condition('Diego', 'infected')],
  ['dusk-till-dawn', 'a secret attribute', number('Marta', 'dexterity', 1)],
  ['dusk-till-dawn', 'a hidden foe', lurker('vampire')],
  ['dusk-till-dawn', 'a foe’s numbers', foe('Dancer', { dexterity: 3, brawl: 2 })],
  ['dusk-till-dawn', 'secret play', secretPlay],
  ['cursed-world', 'a secret Sanity', number('Anna', 'san', 53)],
  ['cursed-world', 'a secret wound', number('Pyotr', 'hp', 12)],
  ['cursed-world', 'a false name', edited('Novice', { kind: 'name', value: 'Impostor' })],
  ['cursed-world', 'a hidden foe', lurker('cultist')],
  ['cursed-world', 'a foe’s numbers', foe('Cult elder', { str: 51, dex: 66, con: 47 })],
  ['cursed-world', 'secret play', secretPlay],
  ['lantern-and-blade', 'a secret ability', number('Brand', 'might', 2)],
  ['lantern-and-blade', 'a hidden foe', lurker('ogre')],
  ['night-job', 'secret play', secretPlay],
]

const GENERATED: [string, Difference][] = [
  ['a curse', condition('Ann', 'cursed')],
  ['a foe’s curse', condition('Ogre', 'cursed')],
  ['a secret wound', number('Ann', 'hp', 14)],
  ['a hidden foe', lurker('lurker')],
  ['a foe’s numbers', foe('Ogre', { guard: 888 })],
]

const seeds = (count: number) => Array.from({ length: count }, (_, index) => index + 1)
const comparedIn = (all: Twins[]) => all.reduce((sum, { compared }) => sum + compared, 0)

describe('two campaigns that agree on all that is told on purpose give a reader the same bytes', () => {
  it.each(SHIPPED.filter((_, place) => IS_LONG || place % 2 === 0))('in %s, with %s', (game, _, difference) => {
    const all = seeds(runs(1, 5)).map((seed) => new Twins(game, seed, difference).run(50))
    expect(comparedIn(all)).toBeGreaterThan(10 * all.length)
  })

  it.each(GENERATED)('in generated rules, with %s', (_, difference) => {
    const all = seeds(runs(2, 30)).map((seed) => new Twins(generatedRules(seed), seed, difference).run(25))
    expect(comparedIn(all)).toBeGreaterThan(5 * all.length)
  })

  it.each(firstOf(2, GENERATED))(
    'in generated rules with hooks, rerolls, things and picks, with %s',
    (_, difference) => {
      const all = seeds(runs(1, 30)).map((seed) => new Twins(generatedRules(seed, true), seed, difference).run(25))
      expect(comparedIn(all)).toBeGreaterThan(5 * all.length)
    },
  )
})

describe('that test fails when a leak is put in', () => {
  const fails = (difference: Difference, spoil: (event: GameEvent) => void) =>
    expect(() =>
      seeds(4).forEach((seed) =>
        new Twins(generatedRules(seed), seed, difference, ({ events }) => events.forEach(spoil)).run(25),
      ),
    ).toThrow(/^step \d+/)

  it('a secret trigger that is told', () => {
    fails(
      condition('Ann', 'cursed'),
      (event) => event.kind === 'say' && event.phrase.en[0] === 'Hush' && (event.audience = 'all'),
    )
  })

  it('a true number in place of the one that is believed', () => {
    fails(number('Ann', 'hp', 14), (event) => event.seems && (event.audience = 'all'))
  })

  it('a target that rests on nothing', () => {
    const bare = (event: GameEvent) =>
      event.kind === 'roll' && event.target && (event.target = { value: event.target.value, parts: [] })
    fails(foe('Ogre', { guard: 888 }), bare)
  })
})

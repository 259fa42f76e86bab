import { describe, expect, it } from 'vitest'
import { changeBetween, Worlds } from '../../../src/analysis/odds/worlds'
import type { Character, World } from '../../../src/engine/world'
import { game } from '../../dsl/game'
import { Table } from '../table'

const { world } = new Table(game('turns { order by might }'), 'A', 'B side=foes').fight()
const ann = world.characters.get('A')
const item = { kind: 'gear', definition: null, name: null, values: new Map([['uses', 1]]) }

// A part that is added to a world or a sheet does not compile until it is listed here.
const OTHER_WORLD: Required<World> = {
  characters: new Map([...world.characters, ['+1', { ...ann, id: '+1' }]]),
  things: new Map([['gear#1', item]]),
  made: 1,
  encounter: { ...world.encounter, order: world.encounter.order.toReversed() },
  clock: 1,
  options: new Map([['harsh', true]]),
}
const OTHER_SHEET: Required<Omit<Character, 'id' | 'notes' | 'kept'>> = {
  name: 'Other',
  template: 'wolf',
  side: 'foes',
  gone: true,
  values: new Map([['might', 1]]),
  fields: new Map([['zone', 'Hall']]),
  marks: new Map([['dazed', { id: 'dazed', source: null, note: null, ending: null }]]),
  items: new Map([['gear', item]]),
  held: new Map([['hand', 'gear']]),
  answers: new Map([['way', 'left']]),
  realDice: true,
}

const withAnn = (change) => ({ ...world, characters: new Map(world.characters).set('A', { ...ann, ...change }) })
const UNFORESEEN = [1, 'rain', ['rain'], { rain: 1 }, new Map([['rain', 1]]), new Set(['rain'])]

/** As the explorer does it: the difference is taken once, and then laid on a world. */
function expectToBeFollowed(before, after) {
  const worlds = new Worlds(before, () => {})
  const start = worlds.intern(before)
  const next = worlds.after(start, changeBetween(before, after))
  expect(next).not.toBe(start)
  expect(next.world).toEqual(after)
  expect(worlds.intern(structuredClone(after))).toBe(next)
  expect(worlds.intern(structuredClone(before))).toBe(start)
}

describe('odds cannot lose a change', () => {
  it.each(Object.entries(OTHER_WORLD))('to a world’s %s', (part, value) =>
    expectToBeFollowed(world, { ...world, [part]: value }),
  )

  it.each(Object.entries(OTHER_SHEET))('to a sheet’s %s', (part, value) =>
    expectToBeFollowed(world, withAnn({ [part]: value })),
  )

  it.each(UNFORESEEN.map((value) => [value]))('to a part that they have never heard of, such as %o', (weather) => {
    const calm = typeof weather === 'object' ? new weather.constructor() : null
    expectToBeFollowed({ ...world, weather: calm }, { ...world, weather })
    expectToBeFollowed(withAnn({ weather: calm }), withAnn({ weather }))
    expectToBeFollowed(world, { ...world, weather })
  })

  it('and fail aloud at one that they cannot lay on another world', () => {
    expect(() => changeBetween(world, { ...world, characters: new Map([['A', ann]]) })).toThrow('deleted')
    expect(() => changeBetween({ ...world, weather: 1 }, world)).toThrow('deleted')
  })
})

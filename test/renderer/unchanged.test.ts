import fc from 'fast-check'
import { expect, it } from 'vitest'
import { keepingUnchanged } from '../../src/renderer/app/unchanged'

it('keeps the cards that did not change, wherever they moved', () => {
  const card = (id: string, value: number) => ({ id, bars: [{ id: 'hp', value }], held: ['Axe'] })
  const old = { cards: [card('a', 1), card('b', 2), card('c', 3)], sides: ['x'] }
  const kept = keepingUnchanged(old, { cards: [card('c', 3), card('b', 0)], sides: ['x'] })
  expect(kept.cards).toEqual([card('c', 3), card('b', 0)])
  expect(kept.cards[0]).toBe(old.cards[2])
  expect(kept.cards[1]!.held).toBe(old.cards[1]!.held)
  expect(kept.sides).toBe(old.sides)
})

it('always equals the fresh view, and changes neither', () => {
  const key = fc.constantFrom('id', 'a', '__proto__', 'constructor')
  const view = fc.anything({ key, values: [fc.constantFrom(0, 1, null)], maxDepth: 3, maxKeys: 3 })
  fc.assert(
    fc.property(view, view, (old, fresh) => {
      const texts = [old, fresh].map((one) => JSON.stringify(one))
      const kept = keepingUnchanged(old, fresh)
      expect(kept).toEqual(fresh)
      expect([old, fresh].map((one) => JSON.stringify(one))).toEqual(texts)
      expect(keepingUnchanged(old, JSON.parse(texts[0]!))).toBe(old)
    }),
    { seed: 1, numRuns: 500 },
  )
})

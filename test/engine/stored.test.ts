import { expect, it } from 'vitest'
import { toValue } from '../../src/engine/stored'

it('parses stored dice and pairs once, each as its own type', () => {
  const [dice, pair] = [
    toValue({ dice: new Map() }, { kind: 'dice' }, '1d6/2'),
    toValue({ dice: new Map() }, { kind: 'pair' }, '1d6/2'),
  ]
  expect(dice).toMatchObject({ min: 0, max: 3 })
  expect(pair).toMatchObject({ first: { text: '1d6' }, second: { text: '2' } })
  expect(toValue({ dice: new Map() }, { kind: 'dice' }, '1d6/2')).toBe(dice)
  expect(toValue({ dice: new Map() }, { kind: 'pair' }, '1d6/2')).toBe(pair)
})

it('refuses stored text that is not dice at every read', () => {
  for (let read = 0; read < 2; read++)
    expect(() => toValue({ dice: new Map() }, { kind: 'dice' }, 'sword')).toThrow(/sword/)
})

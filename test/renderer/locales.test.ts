import { expect, it } from 'vitest'
import { en } from '../../src/renderer/locales/en'

const features = Object.values(import.meta.glob('../../src/renderer/*/locale.ts', { eager: true }))

it('keeps each feature’s words under a key of its own, so that none hides another’s', () => {
  const keys = [en, ...features.map((feature) => feature.en)].flatMap(Object.keys)
  expect(features).not.toHaveLength(0)
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([])
})

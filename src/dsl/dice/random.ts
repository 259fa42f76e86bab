import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { mersenne } from 'pure-rand/generator/mersenne'
import type { FaceSource } from './roll'

/** Fair dice that repeat for a seed. The Mersenne Twister mixes its seed, so seeds 1, 2, 3 give unrelated first rolls. */
export function seededFaces(seed: number): FaceSource {
  const generator = mersenne(seed)
  return (low, high, step) => uniformInt(generator, low / step, high / step) * step
}

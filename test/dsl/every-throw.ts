import { roll } from '../../src/dsl/dice/roll'

/** Runs `work` once for each way that its calls of `pick` can go. `pick` takes the chances, and gives the index taken. */
export function everyWay(work, take) {
  for (let path = []; ; path.at(-1).index++) {
    let [depth, chance] = [0, 1]
    const result = work((chances) => {
      const { index } = (path[depth++] ??= { index: 0, count: chances.length })
      chance *= chances[index]
      return index
    })
    take(result, chance)
    while (path.length > 0 && path.at(-1).index === path.at(-1).count - 1) path.pop()
    if (path.length === 0) return
  }
}

/** Dice whose every face is one of `pick`'s ways. */
export const anyFace = (pick) => (low, high, step) => {
  const faces = (high - low) / step + 1
  return low + step * pick(new Array(faces).fill(1 / faces))
}

/** The chance of each total, from throwing every face of every die. */
export function everyThrow(dice) {
  const totals = new Map()
  everyWay(
    (pick) => roll(dice, anyFace(pick)).total,
    (total, chance) => totals.set(total, (totals.get(total) ?? 0) + chance),
  )
  return totals
}

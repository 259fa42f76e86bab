/** For intervals that hold 19 times in 20. */
export const Z = 1.96

/** Wilson's interval, which stays honest near 0 and 1. */
export function rangeOf(count: number, fights: number): { chance: number; low: number; high: number } {
  const chance = count / fights
  const centre = (count + (Z * Z) / 2) / (fights + Z * Z)
  const half = (Z * Math.sqrt(count * (1 - chance) + (Z * Z) / 4)) / (fights + Z * Z)
  return { chance, low: count === 0 ? 0 : centre - half, high: count === fights ? 1 : centre + half }
}

import type { PoolLine } from '../../knowledge/told'

/** The style that gives a `.face` its colour. */
export const tinted = (tint: PoolLine['tint']): Record<string, string> =>
  tint ? { '--tint': `var(--dice-${tint})` } : {}

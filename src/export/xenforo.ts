import type { Report } from '../views/told/report'
import type { Piece } from './split'
import { inTags } from './tags'

/** For XenForo 2. It has spoilers, but anybody can open one, so no secret goes there. */
export const xenforoPost = (report: Report): Piece =>
  inTags(report, { colour: true, tables: true, literal: 'plain', fold: (label) => `[spoiler=${label}]` })

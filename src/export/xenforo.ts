import type { Report } from '../views/told/report'
import { inTags } from './tags'

/** For XenForo 2. It has spoilers, but anybody can open one, so no secret goes there. */
export const toXenforo = (report: Report): string => inTags(report, { colour: true, tables: true, literal: 'plain' })

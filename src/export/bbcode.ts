import type { Report } from '../views/told/report'
import { inTags } from './tags'

/** For a stock phpBB. Its only literal tag, `code`, is a block of its own. */
export const toBbcode = (report: Report): string => inTags(report, { colour: true, tables: false, literal: null })

import type { Report } from '../views/told/report'
import type { Piece } from './split'
import { inTags } from './tags'

/** For a stock phpBB. Its only literal tag, `code`, is a block of its own. */
export const bbcodePost = (report: Report): Piece => inTags(report, { colour: true, tables: false, literal: null })

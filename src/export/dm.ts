import type { Report } from '../views/told/report'
import { exportMessages } from '../messages/export'
import { refuse } from '../messages/outcome'
import { oneLine } from './plain'
import type { Piece } from './split'
import { inTags } from './tags'

/** The site splits the names at commas, and ends them at a quote or a bracket. */
function privately(to: string[]): string {
  const unfit = to.find((name) => /[,"[\]]/.test(name))
  if (unfit !== undefined) refuse(exportMessages.badRecipient(unfit))
  return `[private="${to.map(oneLine).join(', ')}"]`
}

/** For dm.am, whose spoiler takes no title. */
export const dmPost = (report: Report): Piece =>
  inTags(report, {
    colour: false,
    tables: false,
    literal: 'noparse',
    privately,
    fold: (label) => `[i]${label}:[/i]\n[spoiler]`,
  })

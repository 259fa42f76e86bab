import type { PostedLineView } from '../../views/gm/posted'

/** What tells one posted roll from another in a control's label. */
export const nameOfRoll = ({ dice, faces, total }: PostedLineView): string =>
  total === null ? `${dice}: ${faces.join(', ')}` : `${dice} = ${total}`

import type { Move, Sort } from '../../campaign/rule-changes/moves'
import { titleOfPart } from '../../dsl/rewrite/rule-text'
import type { RulePart } from '../../dsl/layers'
import { rulebookMessages as messages } from '../../messages/rulebook'
import type { Language, Localised } from '../../messages/text'

/** What stands beside a part's title. It is empty for one that has no title but its kind. */
export function kindBeside(part: Parameters<typeof titleOfPart>[0], language: Language): string {
  const kind = messages.kind(part.keyword)[language]
  return kind === titleOfPart(part)[language] ? '' : kind
}

const KEYWORDS: Partial<Record<Sort, RulePart['keyword'][]>> = {
  value: ['stat', 'pool', 'derived', 'field'],
  mark: ['condition', 'trait'],
}

/** What the old rules call a thing that has to move, so that it has the same name as in the list of changes. */
export function kindOfMoved({ id, sort }: Pick<Move, 'id' | 'sort'>, parts: readonly RulePart[]): Localised {
  const part = parts.find(({ keyword, name }) => name === id && KEYWORDS[sort]?.includes(keyword))
  return part ? messages.kind(part.keyword) : messages.sorts[sort]
}

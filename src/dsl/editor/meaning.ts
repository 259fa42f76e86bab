import type { Keyword } from '../syntax/keywords'
import { isOneOf } from '../syntax/lexer'
import * as T from '../syntax/tokens'
import { findBuiltIn, isBuiltInSort, type BuiltIn } from './built-ins'
import type { Definition } from './definitions'
import { expectedAt, type Expected } from './expected'
import { isHeading, verbOf, type Library } from './library'
import { calledAt, tokenAt, type Outline, type Spot } from './outline'

/** What a word is, where it stands. */
export type Meaning = { keyword: Keyword } | { builtIn: BuiltIn } | { definition: Definition }

const OWNED = ['input', 'part', 'answer']

/** Whether a definition can be named at an offset of a file. */
export function isInSight(definition: Definition, { owner }: Expected, file: string, offset: number): boolean {
  const { sort, sight, outline } = definition
  if (owner !== undefined && OWNED.includes(sort)) return definition.owner === owner
  return !sight || (outline.file === file && sight[0] <= offset && offset <= sight[1])
}

/** A bare `input extra` in an action stands for the input of that name outside any. */
export const inFull = (library: Library, definition: Definition): Definition =>
  (definition.sort === 'input' && !definition.title
    ? library.named(definition.name).find(({ sort, sight }) => sort === 'input' && !sight)
    : null) ?? definition

function pick(library: Library, outline: Outline, spot: Spot, expected: Expected): Meaning | null {
  const { image, startOffset } = tokenAt(spot)
  const known = library.named(image).filter((each) => isInSight(each, expected, outline.file, startOffset))
  for (const sort of expected.sorts) {
    const definition = known.findLast((each) => each.sort === sort)
    if (definition) return { definition: inFull(library, definition) }
  }
  // A ruleset's own name wins over a built-in one.
  const builtIn = expected.sorts.flatMap((sort) => (isBuiltInSort(sort) && findBuiltIn(sort, image)) || [])[0]
  return builtIn ? { builtIn } : known[0] ? { definition: known[0] } : null
}

/** A name in a heading means that declaration, or after `replace`, `change` or `remove`, the one beneath. */
function definedAt(library: Library, outline: Outline, spot: Spot): Definition | null {
  const token = tokenAt(spot)
  const index = library.everDefined.findIndex((each) => each.token === token && each.outline === outline)
  const own = library.everDefined[index]
  if (!own || !isHeading(own) || !verbOf(own.line)) return own ? inFull(library, own) : null
  const isBeneath = (each: Definition, position: number): boolean =>
    position < index && each.name === own.name && each.sort === own.sort && verbOf(each.line) !== 'change'
  return library.everDefined.findLast(isBeneath) ?? own
}

/** The `amount` of `half(amount: 5)`. */
function namedArgument(library: Library, spot: Spot): Definition | undefined {
  const called = isOneOf(spot.line.tokens[spot.index + 1], [T.Colon]) ? calledAt(spot) : null
  const isIt = ({ sort, owner }: Definition): boolean => sort === 'parameter' && owner === tokenAt(called!).image
  return called ? library.named(tokenAt(spot).image).findLast(isIt) : undefined
}

export const followsDot = ({ line, index }: Spot): boolean => isOneOf(line.tokens[index - 1], [T.Dot])

/** For any word but one that follows a dot. Most keywords can also be names, so the words before it decide. */
export function meaningAt(library: Library, outline: Outline, spot: Spot): Meaning | null {
  const token = tokenAt(spot)
  const keyword = Object.hasOwn(T.K, token.tokenType.name) ? (token.tokenType.name as Keyword) : null
  const expected = expectedAt(spot)
  const definition = isOneOf(token, [T.Word])
    ? (definedAt(library, outline, spot) ?? namedArgument(library, spot))
    : null
  if (definition) return { definition }
  const namesAction = expected.sorts[0] === 'action' && library.named(token.image).length > 0
  if (keyword && !namesAction && (!isOneOf(token, [T.Name]) || expected.keywords.includes(keyword))) return { keyword }
  return pick(library, outline, spot, expected) ?? (keyword ? { keyword } : null)
}

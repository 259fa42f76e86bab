import { ROLES } from '../check/vocabulary'
import { isOneOf } from '../syntax/lexer'
import * as T from '../syntax/tokens'
import { CHARACTER, UNKNOWN, type Type } from '../types'
import { builtInsOf, findBuiltIn, type BuiltIn } from './built-ins'
import type { Definition } from './definitions'
import { SHEET } from './expected'
import type { Library } from './library'
import { followsDot, meaningAt, type Meaning } from './meaning'
import { calledAt, headingOf, tokenAt, type SourceLine, type Outline, type Spot } from './outline'

export type Member = { builtIn: BuiltIn } | { definition: Definition }

const CHARACTER_ROLES = ['actor', 'target', 'self', 'source', 'newcomer', 'roller', 'gm']

function signatureType(library: Library, callable: string, parameter: string | null): Type | undefined {
  const signature = library.checker.callables.get(callable)?.signature
  if (typeof signature !== 'object' || !signature) return undefined
  return parameter === null ? signature.gives : signature.parameters.find(({ name }) => name === parameter)?.type
}

/** What the checker made of a name. Undefined if it has no value, or if its declaration has a mistake. */
function typeOf(library: Library, { name, sort, owner, outline, token }: Definition): Type | undefined {
  const { ruleset } = library.checker
  const itemKind =
    (sort === 'slot' && ruleset.slots.get(name)?.itemKind) || (sort === 'item' && ruleset.items.get(name)?.kind)
  if (itemKind) return { kind: 'item', itemKind }
  switch (sort) {
    case 'cast':
      return CHARACTER
    case 'field':
    case 'option':
      return ruleset[`${sort}s`].get(name)?.type
    case 'part':
      return ruleset.kinds.get(owner!)?.fields.get(name)?.type
    case 'parameter':
      return signatureType(library, owner!, name)
    case 'input':
      return [...ruleset.actions.values()]
        .flatMap(({ id, inputs }) => (owner === null || owner === id ? inputs : []))
        .find(({ id }) => id === name)?.type
    case 'local':
      return library.locals.find(({ name: { at } }) => at.file === outline.file && at.start === token.startOffset)?.type
    default:
      return library.checker.names.get(name)?.keyword === sort ? signatureType(library, name, null) : undefined
  }
}

function typeOfMeaning(library: Library, meaning: Meaning | null, line: SourceLine): Type | undefined {
  if (!meaning || 'keyword' in meaning) return undefined
  if ('definition' in meaning) return typeOf(library, meaning.definition)
  const { id } = meaning.builtIn
  const isNumber = id === 'target' && headingOf(line)?.declares?.keyword === 'check'
  return CHARACTER_ROLES.includes(id) && !isNumber ? CHARACTER : UNKNOWN
}

/** The word whose value ends at a spot: itself, or the name of the call that it closes. */
function startOfValue(spot: Spot): Spot | null {
  const token = spot.line.tokens[spot.index]
  return isOneOf(token, [T.CloseRound]) ? calledAt(spot) : isOneOf(token, [T.Word]) ? spot : null
}

function membersOfType(library: Library, type: Type): Member[] {
  const defined = (fits: (definition: Definition) => boolean): Member[] =>
    library.definitions.filter(fits).map((definition) => ({ definition }))
  const builtIn = (list: BuiltIn[]): Member[] => list.map((each) => ({ builtIn: each }))
  switch (type.kind) {
    case 'character':
      return [...defined(({ sort }) => SHEET.sorts.includes(sort)), ...builtIn(builtInsOf('characterPart'))]
    case 'item':
      return defined(({ sort, owner }) => sort === 'part' && owner === type.itemKind)
    case 'pair':
      return builtIn(builtInsOf('pairPart'))
    case 'result': {
      const clauses = library.checker.callables.get(type.check)?.declaration.clauses.map(({ keyword }) => keyword) ?? []
      const parts: (keyof typeof ROLES.entries)[] = ['roll', 'degree', 'roller']
      if (clauses.includes('against')) parts.push('target')
      if (clauses.includes('margin')) parts.push('margin')
      return [
        ...builtIn(parts.map((id) => ({ sort: 'role', id }))),
        ...defined(({ sort, owner }) => sort === 'parameter' && owner === type.check),
      ]
    }
    default:
      return []
  }
}

/** What can follow the dot before a spot. Null if the type before the dot is not known. */
export function membersAt(library: Library, outline: Outline, { line, index }: Spot): Member[] | null {
  if (line.tokens.slice(0, index).some((token) => isOneOf(token, [T.K.answering])))
    return library.definitions.filter(({ sort }) => sort === 'question').map((definition) => ({ definition }))
  const owner = startOfValue({ line, index: index - 2 })
  const type = owner && typeOfMeaning(library, anyMeaningAt(library, outline, owner), line)
  return type ? membersOfType(library, type) : null
}

/** What any word is, those after a dot among them. Where the type is not known, a name that fits is taken. */
export function anyMeaningAt(library: Library, outline: Outline, spot: Spot): Meaning | null {
  if (!followsDot(spot)) return meaningAt(library, outline, spot)
  const { image } = tokenAt(spot)
  const isIt = (member: Member): boolean =>
    'builtIn' in member
      ? findBuiltIn(member.builtIn.sort, image)?.id === member.builtIn.id
      : member.definition.name === image
  const guess = library.named(image).find(({ sight }) => !sight)
  return membersAt(library, outline, spot)?.find(isIt) ?? (guess ? { definition: guess } : null)
}

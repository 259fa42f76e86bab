import type { DeclarationKeyword } from '../syntax/keywords'
import { SHAPES, type Shapes } from '../syntax/shapes'
import type { WrittenDeclaration } from '../syntax/tree'

/** The fields that hold some parts of a heading. */
type FieldsOf<Part> = (Part extends 'range' ? 'min' | 'max' : Part) & keyof WrittenDeclaration

/** A range that is needed may still have one end only. */
type Needed<Keyword extends DeclarationKeyword> = FieldsOf<Exclude<Shapes[Keyword]['needs'][number], 'range'>>
type Allowed<Keyword extends DeclarationKeyword> = FieldsOf<
  Shapes[Keyword]['needs' | 'may'][number] | Shapes[Keyword]['lines']
>

type Shaped<Keyword extends DeclarationKeyword> = { keyword: Keyword } & Pick<
  WrittenDeclaration,
  'at' | 'clauses' | Exclude<Allowed<Keyword>, Needed<Keyword>>
> & { [Field in Needed<Keyword>]: NonNullable<WrittenDeclaration[Field]> }

/** A declaration with just the parts that `SHAPES` gives its keyword, and with all that it needs. */
export type DeclarationOf<Keyword extends DeclarationKeyword> = {
  [One in Keyword]: Shaped<One> & { members: DeclarationOf<Shapes[One]['members'][number]>[] }
}[Keyword]

export type Declaration = DeclarationOf<DeclarationKeyword>

/** Leaves out what the keyword does not take. The caller has seen to it that nothing needed is missing. */
export function shaped(written: WrittenDeclaration, members: Declaration[]): Declaration {
  const { keyword, at, clauses } = written
  const { needs, may, lines } = SHAPES[keyword]
  const declaration: Record<string, unknown> = { keyword, at, clauses, members }
  for (const part of [...needs, ...may])
    for (const field of part === 'range' ? (['min', 'max'] as const) : [part]) declaration[field] = written[field]
  if (lines) declaration[lines] = written[lines]
  return declaration as Declaration
}

export const ofKeyword = <Keyword extends DeclarationKeyword>(
  declarations: Declaration[],
  ...keywords: Keyword[]
): DeclarationOf<Keyword>[] =>
  declarations.filter((one): one is Declaration & DeclarationOf<Keyword> =>
    keywords.some((keyword) => keyword === one.keyword),
  )

/** Empty for one that takes no name. */
export const idOf = (declaration: Declaration): string => ('name' in declaration ? declaration.name.text : '')

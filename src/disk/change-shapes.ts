import { z } from 'zod'
import type { Change } from '../campaign/changes'

/** Every schema that the value at a path may follow. */
function schemasAt(schema: z.core.$ZodType, path: string[]): z.core.$ZodType[] {
  const [key, ...rest] = path
  if (key === undefined || schema instanceof z.ZodUnknown) return [schema]
  if (schema instanceof z.ZodObject)
    return Object.hasOwn(schema.shape, key) ? schemasAt(schema.shape[key] as z.ZodType, rest) : []
  if (schema instanceof z.ZodMap || schema instanceof z.ZodRecord)
    return schemasAt(schema.def.valueType, rest).map((one) => (rest.length === 0 ? z.optional(one) : one))
  if (schema instanceof z.ZodUnion)
    return schema.options.flatMap((option) =>
      schemasAt(option, path).map((one) => (rest.length === 0 ? z.optional(one) : one)),
    )
  const isWrapper = schema instanceof z.ZodOptional || schema instanceof z.ZodNullable || schema instanceof z.ZodDefault
  return isWrapper ? schemasAt(schema.unwrap(), path) : []
}

/** Whether undo and redo of a change would leave something of the shape that `root` gives. */
export function fitsShape(root: z.ZodType, { path, before, after }: Change): boolean {
  const schemas = schemasAt(root, path)
  return [before, after].every((value) => schemas.some((schema) => z.safeParse(schema, value).success))
}

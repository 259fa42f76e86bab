import type { Entry } from '../campaign/campaign'
import { toJson } from './json'
import type { CampaignDocument } from './schemas'

/** From the state down to one character, or to one amendment. */
const STATE_DEPTH = 3

/** A state and an entry are never changed in place, so the same object always has the same text. */
const written = new WeakMap<object, string>()

const objectOf = (fields: object, write: (value: unknown, key: string) => string): string =>
  `{${Object.entries(fields)
    .flatMap(([key, value]) => (value === undefined ? [] : `${JSON.stringify(key)}:${write(value, key)}`))
    .join()}}`

function fromPieces(value: object, depth: number): string {
  if (depth === 0 || Array.isArray(value)) return toJson(value)
  if (!(value instanceof Map)) return objectOf(value, (field) => remembered(field, depth - 1))
  return `{"$map":[${[...value].map(([key, item]) => `[${JSON.stringify(key)},${remembered(item, depth - 1)}]`).join()}]}`
}

function remembered(value: unknown, depth: number): string {
  if (typeof value !== 'object' || value === null) return toJson(value)
  if (!written.has(value)) written.set(value, fromPieces(value, depth))
  return written.get(value)!
}

export const entryJson = (entry: Entry): string => remembered(entry, 0)

/** What `toJson` would give, at the cost of only what has changed since the last save. */
export const documentJson = (document: CampaignDocument): string =>
  objectOf(document, (value, key) => {
    if (key === 'tail') return `[${document.tail.map(entryJson).join()}]`
    if (key !== 'campaign') return toJson(value)
    return objectOf(document.campaign, (field, name) =>
      name === 'state' ? remembered(field, STATE_DEPTH) : toJson(field),
    )
  })

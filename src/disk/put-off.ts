import { join } from 'node:path'
import { z } from 'zod'
import { writeDurably } from './durable'
import { ifPossible } from './failure'
import { FORMAT, formatSchema, readJson, toJson } from './json'

const schema = z.object({ format: formatSchema, rules: z.string() })

const pathIn = (campaignFolder: string): string => join(campaignFolder, 'put-off.json')

/** The digest of the changed rules that the GM last said "later" to. */
export function readPutOff(campaignFolder: string): string | null {
  const read = readJson(pathIn(campaignFolder), schema)
  return read.status === 'read' ? read.data.rules : null
}

/** If this is lost, the offer is only made again. */
export const writePutOff = (campaignFolder: string, rules: string): void =>
  ifPossible(() => writeDurably(pathIn(campaignFolder), toJson({ format: FORMAT, rules })))

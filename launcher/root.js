import { dirname } from 'node:path'
import { fileURLToPath } from 'node:url'

/** The package's folder: a clone, or wherever npm installed it. */
export const root = dirname(dirname(fileURLToPath(import.meta.url)))

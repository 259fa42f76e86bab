import { readdirSync, readFileSync } from 'node:fs'
import { join, relative } from 'node:path'

/** Every file under a folder, with its bytes. */
export const filesIn = (folder: string) =>
  new Map(
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => join(parentPath, name))
      .map((path) => [relative(folder, path).replaceAll('\\', '/'), readFileSync(path, 'latin1')]),
  )

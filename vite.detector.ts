import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { posix } from 'node:path'
import type { Plugin } from 'vite'

const FILE = 'jschardet.cjs'
const CALL = /(?<=\(import\.meta\.url\)\()"jschardet"/

/**
 * Rule files are read synchronously, so `src/disk/decode.ts` loads its detector with `require`, which no bundler
 * follows. This copies the library into the build as a file of its own, and points that call at it.
 */
export const detectorBesideBundle = (): Plugin => ({
  name: 'detector-beside-bundle',
  renderChunk(code, { fileName, moduleIds }) {
    if (!moduleIds.some((id) => /src[\\/]disk[\\/]decode\.ts$/.test(id))) return null
    if (!CALL.test(code)) this.error(`${fileName} no longer loads jschardet as this plugin expects`)
    const source = readFileSync(createRequire(import.meta.url).resolve('jschardet'))
    this.emitFile({ type: 'asset', fileName: FILE, source })
    return code.replace(CALL, `"./${posix.relative(posix.dirname(`/${fileName}`), `/${FILE}`)}"`)
  },
})

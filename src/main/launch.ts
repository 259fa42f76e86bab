// Where Electron starts. It only turns on the caches that shorten the next start, which must precede the app's own code.
import { readFileSync } from 'node:fs'
import module from 'node:module'
import { join } from 'node:path'
import { cacheCompiledRules } from '../disk/compiled-rules'
import { foldersFor } from '../disk/home'

/** Electron's Node has it, but the types are those of the command's, Node 20. */
const node = module as unknown as { enableCompileCache: (folder: string) => void }

const caches = join(foldersFor(join(import.meta.dirname, '..', '..')).home, 'window', 'compiled')
node.enableCompileCache(caches)
cacheCompiledRules(join(caches, 'rules'), readFileSync(join(import.meta.dirname, 'console.js')))
await import('./index')

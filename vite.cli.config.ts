import { defineConfig } from 'vite'

/** The `shirma` command, with its libraries inside, so that it needs nothing but Node. */
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/index.ts',
    outDir: 'out/cli',
    target: 'node20.19',
    license: { fileName: 'licenses.md' },
  },
})

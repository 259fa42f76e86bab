import { defineConfig } from 'vite'
import { detectorBesideBundle } from './vite.detector.ts'

/** The `shirma` command, with its libraries inside, so that it needs nothing but Node. */
export default defineConfig({
  publicDir: false,
  plugins: [detectorBesideBundle()],
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/index.ts',
    outDir: 'out/cli',
    ssrEmitAssets: true,
    target: 'node20.19',
    license: { fileName: 'licenses.md' },
  },
})

import { defineConfig } from 'vite'

/** The benchmarks, compiled as the product is. Libraries stay outside, so that peers run as they are published. */
export default defineConfig({
  publicDir: false,
  build: {
    ssr: 'bench/index.ts',
    outDir: 'node_modules/.cache/bench',
    target: 'node20.19',
    rolldownOptions: { output: { entryFileNames: '[name].mjs', chunkFileNames: '[name].mjs' } },
  },
})

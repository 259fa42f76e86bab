import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { detectorBesideBundle } from './vite.detector.ts'

// The code is type-checked against Electron 45, and must also run on the launcher's fallback, Electron 41.
const node = 'node24'
const chrome = 'chrome146'

/** The bundled libraries' licences travel with them. */
const license = { fileName: 'licenses.md' }

export default defineConfig({
  main: {
    plugins: [detectorBesideBundle()],
    // Its Node build declares a `require`, and electron-vite would add a second. Only its threads differ, and we use none.
    resolve: { alias: [{ find: /^fflate$/, replacement: 'fflate/browser' }] },
    build: {
      target: node,
      license,
      externalizeDeps: false,
      rolldownOptions: {
        input: {
          index: 'src/main/launch.ts',
          console: 'src/main/index.ts',
          print: 'src/main/print.ts',
          worker: 'src/main/worker.ts',
          // tinypool starts its threads from this path, beside the bundle that it is in.
          'entry/worker': 'node_modules/tinypool/dist/entry/worker.js',
        },
        preserveEntrySignatures: 'exports-only',
        checks: { bundlerTimings: false },
        output: { format: 'es' },
      },
    },
  },
  preload: {
    build: {
      target: node,
      externalizeDeps: false,
      // A sandboxed preload can load neither ES modules nor a second file.
      rolldownOptions: {
        input: 'src/preload/index.ts',
        output: { format: 'cjs', entryFileNames: 'index.cjs', codeSplitting: false },
      },
    },
  },
  renderer: {
    base: './',
    plugins: [vue()],
    define: {
      __VUE_I18N_LEGACY_API__: false,
      __INTLIFY_PROD_DEVTOOLS__: false,
    },
    build: {
      target: chrome,
      minify: true,
      // The page is read from the disk, so a large script costs no download.
      chunkSizeWarningLimit: 2000,
      license,
      // The page's content security policy refuses `data:` addresses.
      assetsInlineLimit: 0,
    },
  },
})

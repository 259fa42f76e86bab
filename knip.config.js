/** @type {import('knip').KnipConfig} */
export default {
  // What knip cannot find through package.json and the tools' own configurations.
  entry: [
    'src/cli/index.ts',
    'src/main/{launch,index}.ts',
    'launcher/packaged.js',
    'bench/index.ts',
    'test/install/{*.spec,playwright.config}.ts',
    '*.config.{js,ts}',
  ],
  // The scripts start these by their paths.
  ignoreDependencies: ['dependency-cruiser', 'prettier', 'vue-tsc'],
  // A type that is exported with what uses it is part of that interface.
  ignoreExportsUsedInFile: { interface: true, type: true },
  ignoreBinaries: ['Xvfb'],
}

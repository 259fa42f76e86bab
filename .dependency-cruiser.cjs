/** What each folder of `src` may import, with all that those may in turn; from those under `types`, only types. */
const layers = {
  messages: { types: ['dsl'] },
  dsl: {},
  engine: { code: ['dsl'] },
  analysis: { code: ['engine'] },
  knowledge: { code: ['engine'] },
  campaign: { code: ['knowledge'] },
  import: { code: ['campaign'] },
  notebook: { code: ['campaign'] },
  views: { code: ['import', 'notebook', 'analysis'] },
  export: { types: ['views/told', 'knowledge'] },
  disk: { code: ['views', 'export'] },
  app: { code: ['disk'] },
  main: { code: ['app'] },
  preload: { types: ['app'] },
  renderer: { code: ['dsl/editor', 'dsl/problem'], types: ['app'] },
  cli: { code: ['app'] },
}

const withTheirs = (folders) => folders.flatMap((folder) => [folder, ...withTheirs(layers[folder]?.code ?? [])])

/** The platforms, each with the only folders that may use it. A library counts as the platform that it needs. */
const platforms = [
  { name: 'node', folders: ['disk', 'app', 'main', 'cli'], to: { dependencyTypes: ['core'], pathNot: '^electron' } },
  {
    name: 'node-libraries',
    folders: ['disk', 'app', 'main', 'cli'],
    to: packages('lowdb', 'env-paths', 'commander', 'chokidar'),
  },
  { name: 'worker-pool', folders: ['main'], to: packages('tinypool') },
  { name: 'electron', folders: ['main', 'preload'], to: { path: '(^|node_modules/)electron(/|$)' } },
  { name: 'vue', folders: ['renderer'], to: packages('vue', '@vue', 'vue-i18n', 'pinia', 'reka-ui', '@lucide/vue') },
]

function inside(folders) {
  return `^src/(${folders.join('|')})[/.]`
}

function packages(...names) {
  return { path: `node_modules/(${names.join('|')})/` }
}

function layerRules([folder, { code = [], types = [] }]) {
  const from = { path: inside([folder]) }
  const allowed = inside([folder, 'messages', ...withTheirs([...code, ...types])])
  const rules = [{ name: `${folder}-keeps-to-its-layer`, from, to: { path: '^src/', pathNot: allowed } }]
  if (types.length === 0) return rules
  const values = {
    path: '^src/',
    pathNot: inside([folder, 'messages', ...withTheirs(code)]),
    dependencyTypesNot: ['type-only', 'type-import'],
  }
  return [...rules, { name: `${folder}-imports-only-types`, from, to: values }]
}

function platformRule({ name, folders, to }) {
  return { name: `${name}-only-in-${folders.join('-')}`, from: { path: '^src/', pathNot: inside(folders) }, to }
}

const rules = [
  ...Object.entries(layers).flatMap(layerRules),
  ...platforms.map(platformRule),
  {
    name: 'the-told-know-no-stored-state',
    comment: 'What is drawn for a reader is made of what `tell` gave, and of nothing else.',
    from: { path: inside(['views/told', 'export']) },
    to: { path: '^src/', pathNot: [inside(['views/told', 'export', 'messages']), '^src/knowledge/told\\.ts$'] },
  },
  {
    name: 'told-types-are-their-own',
    from: { path: '^src/knowledge/told\\.ts$' },
    to: { path: '^src/', pathNot: inside(['messages']) },
  },
  {
    name: 'every-folder-has-a-layer',
    from: { path: '^src/', pathNot: inside(Object.keys(layers)) },
    to: {},
  },
  {
    name: 'src-imports-no-tooling',
    from: { path: '^src/' },
    to: { path: '^(bench|bin|launcher|scripts|test|out)/' },
  },
  {
    name: 'cycles-stay-in-one-folder',
    comment: 'Imports of types are gone at run time, so they close no cycle.',
    from: { path: '^(.+)/[^/]+$' },
    to: { circular: true, pathNot: '^$1/[^/]+$', viaOnly: { dependencyTypesNot: ['type-only', 'type-import'] } },
  },
  {
    name: 'tooling-needs-no-packages',
    comment: 'It runs before anything is installed.',
    from: { path: '^(bin|launcher|scripts)/' },
    to: { path: '(^src|node_modules)/' },
  },
  { name: 'imports-resolve', from: {}, to: { couldNotResolve: true } },
]

module.exports = {
  forbidden: rules.map((rule) => ({ severity: 'error', ...rule })),
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default', 'types'] },
  },
}

import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { fileTypes } from './packaging/file-types.js'

/** What a stock Electron needs only while it has no app of its own. */
async function removeDefaultApp({ appOutDir, packager }) {
  await rm(join(packager.getResourcesDir(appOutDir), 'default_app.asar'), { force: true })
}

/**
 * Used through `npm run package`, which adds the Electron that the launcher found.
 * @type {import('electron-builder').Configuration}
 */
export default {
  appId: 'app.shirma.console',
  icon: 'packaging/icon.png',
  directories: { output: 'dist', buildResources: 'packaging' },
  artifactName: '${name}-${version}-${os}-${arch}.${ext}',
  publish: null,

  files: ['out/**', '!out/.built', 'launcher/*.js'],
  extraMetadata: { main: 'launcher/packaged.js', desktopName: 'shirma.desktop' },
  // The rulesets stay ordinary files, which a user can read and copy.
  extraResources: ['rulesets', 'LICENSE'],
  // Every library is already inside the bundles, so there is none to rebuild or to copy.
  beforeBuild: async () => false,
  afterPack: removeDefaultApp,
  electronLanguages: ['en-US', 'ru'],

  fileAssociations: fileTypes.map(({ ext, en }) => ({ ext, name: en, description: en, role: 'Viewer', rank: 'Owner' })),

  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    grantFileProtocolExtraPrivileges: false,
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
    // Changing a fuse spoils the signature without which Apple's processors run nothing.
    resetAdHocDarwinSignature: true,
  },

  // electron-builder's own .tar.gz and .deb download their tools, so scripts/steps/linux-packages.js wraps this folder.
  linux: { target: 'dir', executableName: 'shirma' },

  // Neither of these has been built or run.
  win: { target: ['nsis', 'zip'] },
  // electron-builder promises file types only to an install for all users.
  nsis: {
    perMachine: true,
    oneClick: false,
    allowToChangeInstallationDirectory: true,
    installerLanguages: ['en_US', 'ru_RU'],
  },
  mac: { target: ['dmg', 'zip'], category: 'public.app-category.role-playing-games', minimumSystemVersion: '13.0' },
}

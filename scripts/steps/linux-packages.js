import {
  chmodSync,
  cpSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { basename, join } from 'node:path'
import { installWithApt, renamedPackages } from '../../launcher/apt.js'
import { libraryPackages } from '../../launcher/libraries.js'
import { Obstacle } from '../../launcher/obstacle.js'
import { isOnPath, run, toStandardError } from '../../launcher/programs.js'
import { root } from '../../launcher/root.js'
import { say } from '../../launcher/say.js'
import { mimeInfo } from '../../packaging/file-types.js'

const { name, version, description } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
const debianArch = process.arch === 'x64' ? 'amd64' : process.arch
const appFolder = 'opt/Shirma'

/** What a desktop needs under a `share` folder, each from its place in the project. */
const desktopFiles = {
  'applications/shirma.desktop': 'packaging/shirma.desktop',
  'icons/hicolor/scalable/apps/shirma.svg': 'packaging/icon.svg',
  'icons/hicolor/512x512/apps/shirma.png': 'packaging/icon.png',
}

/**
 * The folder in which electron-builder leaves the app.
 * @param {string} output
 */
export function linuxFolder(output) {
  return join(output, process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`)
}

/**
 * Wraps the app's folder as a .tar.gz and a .deb, with the system's own tools. Each appears whole or not at all.
 * @param {string} output
 * @returns {Promise<string[]>}
 */
export async function wrapForLinux(output) {
  const scratch = mkdtempSync(join(output, 'partial-'))
  try {
    const tree = join(scratch, 'tree')
    layOut(tree, linuxFolder(output))
    const files = []
    for (const wrap of [makeArchive, makeDeb]) {
      const made = await wrap(tree, scratch)
      const file = join(output, basename(made))
      renameSync(made, file)
      say(`made ${file}`)
      files.push(file)
    }
    return files
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
}

/** @param {string} tree */
function pathsIn(tree) {
  return [tree, ...readdirSync(tree, { recursive: true, encoding: 'utf8' }).map((path) => join(tree, path))]
}

/**
 * Writes the menu entry, the icons and the file types.
 * @param {string} share
 */
export function writeDesktopFiles(share) {
  for (const [to, from] of Object.entries(desktopFiles)) cpSync(join(root, from), join(share, to))
  mkdirSync(join(share, 'mime/packages'), { recursive: true })
  writeFileSync(join(share, 'mime/packages/shirma.xml'), mimeInfo)
}

/**
 * The files as they are once installed: readable by everyone, whatever the builder's umask.
 * @param {string} tree
 * @param {string} app
 */
function layOut(tree, app) {
  cpSync(app, join(tree, appFolder), { recursive: true })
  // dpkg registers what it puts in /usr/share. The .tar.gz has only the app's folder, and a script to do that.
  for (const parent of ['usr', appFolder]) writeDesktopFiles(join(tree, parent, 'share'))
  cpSync(join(root, 'packaging/add-to-desktop'), join(tree, appFolder, 'add-to-desktop'))
  cpSync(join(root, 'LICENSE'), join(tree, 'usr/share/doc/shirma/copyright'))
  for (const folder of ['usr/bin', 'DEBIAN']) mkdirSync(join(tree, folder))
  for (const path of pathsIn(tree)) chmodSync(path, lstatSync(path).mode & 0o100 ? 0o755 : 0o644)
  symlinkSync(`/${appFolder}/shirma`, join(tree, 'usr/bin/shirma'))
}

/**
 * @param {string} tree
 * @param {string} folder
 */
async function makeArchive(tree, folder) {
  const file = join(folder, `${name}-${version}-linux-${process.arch}.tar.gz`)
  const owner = ['--owner=0', '--group=0', '--numeric-owner']
  await wrapWith('tar', ['-czf', file, ...owner, '-C', join(tree, appFolder, '..'), basename(appFolder)])
  return file
}

/**
 * @param {string} tree
 * @param {string} folder
 */
async function makeDeb(tree, folder) {
  if (!isOnPath('dpkg-deb')) await installWithApt(['dpkg'], 'The .deb needs dpkg-deb.')
  const file = join(folder, `${name}_${version}_${debianArch}.deb`)
  // Chromium's sandbox falls back on this helper where a user may not make namespaces, as on Ubuntu 24.04.
  chmodSync(join(tree, appFolder, 'chrome-sandbox'), 0o4755)
  writeFileSync(join(tree, 'DEBIAN/control'), controlFile(tree))
  // Every dpkg reads xz. Its default level would take minutes.
  await wrapWith('dpkg-deb', ['--root-owner-group', '-Zxz', '-z1', '--build', tree, file])
  return file
}

/** @param {string} tree */
function controlFile(tree) {
  const bytes = pathsIn(tree).reduce((sum, path) => sum + lstatSync(path).size, 0)
  const needs = libraryPackages.map((one) => (renamedPackages.includes(one) ? `${one}t64 | ${one}` : one))
  return `Package: ${name}
Version: ${version.replace('-', '~')}
Architecture: ${debianArch}
Maintainer: Shirma contributors
Installed-Size: ${Math.ceil(bytes / 1024)}
Depends: ${needs.join(', ')}
Section: games
Priority: optional
Description: ${description}
 Shirma keeps the turn order of a tabletop or forum role-playing game, rolls
 the dice, applies the rules and explains every number.
`
}

/**
 * @param {string} program
 * @param {string[]} args
 */
async function wrapWith(program, args) {
  const status = await run(program, args, { stdio: toStandardError })
  if (status !== 0) throw new Obstacle(`${program} failed; its reason is above.`)
}

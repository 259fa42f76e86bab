import { existsSync, readdirSync, statSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { rehearse } from '../analysis/rehearsal'
import { addOnFile, pathInLayer, type RuleFile } from '../dsl/layers'
import { byPlace, headingOf, loadRuleset, unloaded, type Loaded } from '../dsl/load'
import { errorsAmong, errorAt, type Place, type Problem } from '../dsl/problem'
import { addOnMessages } from '../messages/add-ons'
import { diskMessages as messages } from '../messages/disk'
import { refuse } from '../messages/outcome'
import { withSuggestion } from '../messages/suggestion'
import type { Folders } from './home'
import { readFolder, type Unsaved } from './rule-files'

export interface RulesetOnDisk extends Loaded {
  id: string
  folder: string
  /** Of every layer. */
  files: RuleFile[]
  /** The folder's name of what it builds on, if it is an add-on. */
  extends: string | null
  /** The folder's name of the game under all the add-ons. */
  gameId: string
  /** By add-on; the game's is under null. */
  layerFolders: Map<string | null, string>
}

/** One folder, read but not checked. */
interface Source extends ReturnType<typeof readFolder>, ReturnType<typeof headingOf> {
  id: string
  folder: string
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory()
  } catch {
    return false
  }
}

/** Some systems hand back a name with its letters decomposed. */
const idOf = (folder: string): string => basename(resolve(folder)).normalize('NFC')

function foldersIn(parent: string): string[] {
  try {
    const names = readdirSync(parent).filter((name) => !name.startsWith('.'))
    return names
      .sort()
      .map((name) => join(parent, name))
      .filter(isFolder)
  } catch {
    return []
  }
}

/** The shipped rulesets, then the user's own. */
export const rulesetFolders = ({ shippedRulesets, installedRulesets }: Folders): string[] =>
  [shippedRulesets, installedRulesets].flatMap(foldersIn)

function sourceIn(folder: string, unsaved?: Unsaved): Source {
  const read = readFolder(folder, unsaved)
  return { id: idOf(folder), folder, ...read, ...headingOf(read.files) }
}

const isSame = (a: string, b: string): boolean => resolve(a) === resolve(b)

/** A folder with all that it builds on, the game first. `chosen` folders are preferred to any others of their name. */
function chainOf(top: Source, folders: Folders | undefined, chosen: Source[] = []): Source[] {
  const chain = [top]
  for (let source = top; source.extends !== null; source = chain[0]!) {
    const { extends: wanted, folder, at, problems } = source
    const known = folders ? rulesetFolders(folders) : []
    const near = [...chosen.map((one) => one.folder), ...foldersIn(dirname(resolve(folder))), ...known]
    const others = [...new Set(near)].filter((other) => !isSame(other, folder))
    const read = (other: string): Source => chosen.find((one) => one.folder === other) ?? sourceIn(other)
    const found =
      others.find((other) => idOf(other) === wanted) ?? others.find((other) => read(other).identity === wanted)
    if (found && !chain.some((link) => isSame(link.folder, found))) {
      chain.unshift(read(found))
      continue
    }
    const circle = addOnMessages.extendsItself([...chain.map(({ id }) => id).reverse(), wanted])
    const names = known.filter((other) => !isSame(other, folder)).map(idOf)
    problems.push(errorAt(at, found ? circle : withSuggestion(addOnMessages.noBase(wanted), wanted, names)))
    break
  }
  return chain
}

/** The layers in the order that they apply. An add-on brings along any other that it builds on. */
function sourcesOf(top: Source, folders: Folders | undefined, addOns: string[]): Source[] {
  const sources = chainOf(top, folders)
  const picked = addOns.map((folder) => sourceIn(folder))
  const isUsed = ({ folder }: Source): boolean => sources.some((source) => isSame(source.folder, folder))
  for (const addOn of picked) {
    if (isUsed(addOn)) continue
    const chain = chainOf(addOn, folders, [...sources, ...picked])
    const root = chain[0]!
    if (root !== addOn && root.extends === null && root.id !== sources[0]!.id)
      addOn.problems.push(errorAt(addOn.at, addOnMessages.otherGame(root.id, sources[0]!.id)))
    for (const link of chain.filter((one) => (one === addOn || one.extends !== null) && !isUsed(one))) {
      if (sources.slice(1).some(({ id }) => id === link.id))
        link.problems.push(errorAt(link.at, addOnMessages.sameFolderName(link.id)))
      sources.push(link)
    }
  }
  return sources
}

/** Rule files as they were read, with what went wrong in reading them. */
export interface LayerText {
  files: RuleFile[]
  problems: Problem[]
}

/** Names a folder's files as those of an add-on, or leaves them as the game's. */
export function asLayer({ files, problems }: LayerText, addOn: string | null): LayerText {
  if (addOn === null) return { files, problems }
  return {
    files: files.map(({ name, text }) => addOnFile(addOn, name, text)),
    problems: problems.map((one) => ({ ...one, at: { ...one.at, file: addOnFile(addOn, one.at.file, '').name } })),
  }
}

/** Loads the files, and then makes every character and item that they describe. `played` is a campaign's own copy. */
export function loadAndRehearse(files: readonly RuleFile[], played: readonly RuleFile[] = []): Loaded {
  const loaded = loadRuleset(files, { played })
  const faults = loaded.ruleset ? rehearse(loaded.ruleset) : []
  return faults.length > 0
    ? { ...loaded, ruleset: null, problems: [...loaded.problems, ...faults].sort(byPlace) }
    : loaded
}

/** A game, or an add-on together with its game, and then the add-ons in the further folders. */
export function readRuleset(
  folder: string,
  { folders, addOns = [], unsaved }: { folders?: Folders; addOns?: string[]; unsaved?: Unsaved } = {},
): RulesetOnDisk {
  const top = sourceIn(folder, unsaved)
  const sources = sourcesOf(top, folders, addOns)
  const layers = sources.map((source, index) => asLayer(source, index === 0 ? null : source.id))
  const files = layers.flatMap((layer) => layer.files)
  const problems = layers.flatMap((layer) => layer.problems)
  const loaded = errorsAmong(problems).length > 0 ? unloaded([]) : loadAndRehearse(files)
  return {
    ...loaded,
    problems: [...problems, ...loaded.problems].sort(byPlace),
    id: top.id,
    folder,
    files,
    extends: top.extends,
    gameId: sources[0]!.extends ?? sources[0]!.id,
    layerFolders: new Map(sources.map((source, index) => [index === 0 ? null : source.id, source.folder])),
  }
}

/** A place's file as its own folder knows it, with the add-on if it is one's. */
export function layerOfFile(
  { layerFolders, files }: RulesetOnDisk,
  name: Place['file'],
): { file: string; addOn?: string } {
  // A file that could not be read is in no list.
  const known = files.find((file) => file.name === name)
  const addOn = known ? known.addOn : [...layerFolders.keys()].find((id) => id !== null && name.startsWith(`+${id}/`))
  return addOn ? { file: pathInLayer({ name, addOn }), addOn } : { file: name }
}

export function pathOnDisk(read: RulesetOnDisk, name: Place['file']): string {
  const { file, addOn } = layerOfFile(read, name)
  return join(read.layerFolders.get(addOn ?? null)!, file)
}

export interface ListedRuleset extends Pick<RulesetOnDisk, 'id' | 'folder' | 'extends' | 'gameId'> {
  shipped: boolean
  title: string | null
  identity: string | null
}

/** Every shipped and installed game and add-on, as its heading tells of it. Nothing is checked. */
export function listRulesets(folders: Folders): ListedRuleset[] {
  const sources = rulesetFolders(folders).map((folder) => sourceIn(folder))
  return sources.map((source) => {
    const { id, folder, title, identity } = source
    const chain = chainOf(source, folders, sources)
    const root = chain[0]!
    const shipped = isSame(dirname(folder), folders.shippedRulesets)
    return {
      id,
      folder,
      title,
      identity,
      shipped,
      extends: chain.at(-2)?.id ?? source.extends,
      gameId: root.extends ?? root.id,
    }
  })
}

/** A folder, or the name of a shipped or installed ruleset. */
export function findRuleset(folders: Folders, nameOrPath: string): string {
  if (isFolder(nameOrPath)) return nameOrPath
  const known = rulesetFolders(folders)
  const found = known.find((folder) => idOf(folder) === nameOrPath.normalize('NFC'))
  if (found) return found
  if (existsSync(nameOrPath)) refuse(messages.fileNotFolder(nameOrPath))
  return refuse(withSuggestion(messages.noRuleset(nameOrPath), nameOrPath, known.map(idOf)))
}

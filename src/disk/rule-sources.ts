import { basename, dirname } from 'node:path'
import { headingOf } from '../dsl/load'
import type { Problem } from '../dsl/problem'
import { addOnsIn, filesOf, HOUSE_RULES, isSameText } from '../dsl/rewrite/rule-text'
import { refuse } from '../messages/outcome'
import { rulebookMessages as messages } from '../messages/rulebook'
import type { Folders } from './home'
import type { RuleCopy } from './rule-copies'
import { readFolder } from './rule-files'
import { asLayer, listRulesets, rulesetFolders, type LayerText, type ListedRuleset } from './rulesets'

/** What a campaign's game and add-ons now say on the disk. */
export interface Gathered {
  copy: RuleCopy
  problems: Problem[]
  /** By add-on, with the game under null. One whose folder is gone has none, and keeps the text that it had. */
  sources: Map<string | null, ListedRuleset | null>
  listed: ListedRuleset[]
}

export const readLayer = (folder: string, addOn: string | null): LayerText => asLayer(readFolder(folder), addOn)

type Folder = Pick<ListedRuleset, 'id' | 'folder' | 'shipped'>

/** A copy that does not say whether its folder was a shipped one came from whichever is more like it. */
function sourceOf<Source extends Folder>(listed: Source[], copy: RuleCopy, addOn: string | null): Source | null {
  const id = addOn ?? copy.ruleset
  const named = listed.filter((one) => one.id === id)
  if (copy.shipped) return named.find(({ shipped }) => shipped === copy.shipped!.includes(id)) ?? null
  if (named.length < 2) return named[0] ?? null
  const lines = new Set(filesOf(copy.files, addOn).flatMap(({ text }) => text.split(/\r?\n/)))
  const distance = ({ folder }: Source): number => {
    const theirs = new Set(readFolder(folder).files.flatMap(({ text }) => text.split(/\r?\n/)))
    return theirs.size + lines.size - 2 * [...theirs].filter((line) => lines.has(line)).length
  }
  return named.toSorted((a, b) => distance(a) - distance(b))[0]!
}

/** A folder may have been renamed, or another may have taken its name. */
function identifiedSourceOf(listed: ListedRuleset[], copy: RuleCopy, addOn: string | null): ListedRuleset | null {
  const { identity } = headingOf(filesOf(copy.files, addOn))
  const named = sourceOf(listed, copy, addOn)
  if (identity === null || named?.identity === identity) return named
  return listed.find((one) => one.identity === identity) ?? (named?.identity === null ? named : null)
}

/** Whether the game's folder, or an add-on's, says anything else. Every start asks, so it parses nothing unless a folder is gone. */
export function sourcesDiffer(folders: Folders, copy: RuleCopy): boolean {
  const all = rulesetFolders(folders).map((folder) => ({
    folder,
    id: basename(folder).normalize('NFC'),
    shipped: dirname(folder) === folders.shippedRulesets,
  }))
  return [null, ...addOnsIn(copy.files)].some((addOn) => {
    const source = sourceOf(all, copy, addOn)
    const folder = (source ?? identifiedSourceOf(listRulesets(folders), copy, addOn))?.folder
    const read = folder === undefined ? null : readLayer(folder, addOn)
    const isUnread = read?.problems.some(({ severity }) => severity === 'error')
    return read !== null && (isUnread || !isSameText(read.files, filesOf(copy.files, addOn)))
  })
}

export interface Picking {
  /** The folders of the add-ons to use in place of the present ones, or the name of one whose folder is gone. */
  addOns?: string[] | undefined
  /** The game and the add-ons already in use keep the text that they have in play. */
  asPlayed?: boolean | undefined
  /** The folder of a copy of the game, to play by in its place. */
  game?: string | undefined
}

export const suitsGame = ({ id, extends: base, gameId }: ListedRuleset, game: string): boolean =>
  base !== null && gameId === game && id !== HOUSE_RULES

/** The games that were made as copies of a campaign's own. Before they had identities, only their folders said so. */
export function copiesOfGame(listed: ListedRuleset[], copy: RuleCopy): ListedRuleset[] {
  const original = headingOf(filesOf(copy.files, null)).identity ?? copy.ruleset
  return listed.filter(
    ({ id, identity, extends: base }) =>
      base === null && (identity ?? id).startsWith(identity ? `${original}/` : `${copy.ruleset}-copy`),
  )
}

/** Reads a campaign's rules afresh, without its house rules. An add-on brings along any other that it builds on. */
export function gatherRules(folders: Folders, copy: RuleCopy, { addOns, asPlayed, game }: Picking = {}): Gathered {
  const listed = listRulesets(folders)
  const present = new Map(addOnsIn(copy.files).map((id) => [id, identifiedSourceOf(listed, copy, id)]))
  const own = identifiedSourceOf(listed, copy, null)
  const base =
    game === undefined
      ? own
      : (copiesOfGame(listed, copy).find(({ folder }) => folder === game) ?? refuse(messages.addOnGone(game)))
  const ruleset = base?.id ?? copy.ruleset
  const suitable = listed.filter((one) => suitsGame(one, ruleset))
  const chosen = addOns?.map((key): [string, ListedRuleset | null] => {
    const found = [...suitable, ...present.values()].find((one) => one?.folder === key)
    return found ? [found.id, found] : present.has(key) ? [key, null] : refuse(messages.addOnGone(key))
  })
  const wanted = new Map(chosen ?? present)
  if (chosen && wanted.size < chosen.length) refuse(messages.sameName)
  const sources: Gathered['sources'] = new Map([[null, base]])
  const met = new Set<string>()
  const use = (id: string, source: ListedRuleset | null): void => {
    if (met.has(id)) return
    met.add(id)
    const under = source?.extends ?? ruleset
    const beneath = wanted.has(under) ? wanted.get(under) : suitable.findLast((one) => one.id === under)
    if (beneath !== undefined) use(under, beneath)
    sources.set(id, source)
  }
  for (const [id, source] of wanted) use(id, source)
  const isInUse = (addOn: string | null, source: ListedRuleset): boolean =>
    (addOn === null ? own : present.get(addOn)) === source
  const layers = [...sources].map(([addOn, source]) =>
    source && !(asPlayed && isInUse(addOn, source))
      ? readLayer(source.folder, addOn)
      : { files: filesOf(copy.files, addOn), problems: [] },
  )
  const shipped = [...sources].flatMap(([addOn, source]) => {
    const id = addOn ?? ruleset
    return (source?.shipped ?? copy.shipped?.includes(id)) ? [id] : []
  })
  return {
    copy: { ruleset, shipped, files: layers.flatMap(({ files }) => files) },
    problems: layers.flatMap(({ problems }) => problems),
    sources,
    listed,
  }
}

import { basename } from 'node:path'
import type { Folders } from '../../disk/home'
import { rulesBeneathHouseRules } from '../../disk/house-rules'
import { readFolder } from '../../disk/rule-files'
import { loadAndRehearse, readRuleset } from '../../disk/rulesets'
import type { FileDraft } from '../../disk/unsaved-rules'
import type { Edition } from '../../dsl/editor/edition'
import { addOnFile, pathInLayer, type RuleFile } from '../../dsl/layers'
import { byPlace, headingOf, unloaded, type Loaded } from '../../dsl/load'
import { errorsAmong, type Place, type Problem } from '../../dsl/problem'
import { HOUSE_RULES } from '../../dsl/rewrite/rule-text'
import { rulebookMessages } from '../../messages/rulebook'
import type { Language } from '../../messages/text'

/** A file of the game, or of another add-on, that an add-on builds on. */
export interface FileBeneath {
  /** What places call it. It starts with a slash, as no path of the add-on's own can. */
  name: string
  text: string
  addOn: string | undefined
  path: string
  /** The title of its game or add-on. */
  layer: string
}

interface Layered extends Loaded {
  files: RuleFile[]
}

function checkHouseRules(folder: string, beneath: RuleFile[], unsaved: Map<string, string>): Layered {
  const own = readFolder(folder, unsaved)
  const layered = (name: string, text = ''): RuleFile => addOnFile(basename(folder), name, text)
  const files = [...beneath, ...own.files.map(({ name, text }) => layered(name, text))]
  const unread = own.problems.map((each) => ({ ...each, at: { ...each.at, file: layered(each.at.file).name } }))
  const loaded = errorsAmong(unread).length > 0 ? unloaded([]) : loadAndRehearse(files, beneath)
  return { ...loaded, files, problems: [...unread, ...loaded.problems].sort(byPlace) }
}

/** A ruleset at one moment: its files with the unsaved text over them, on top of whatever it extends, checked. */
export class CheckedRules {
  readonly loaded: Layered
  /** What the layers call it; null for a game. */
  readonly addOn: string | null
  readonly isHouseRules: boolean
  /** Of a campaign's house rules, only their own is known. */
  readonly layerFolders: ReadonlyMap<string | null, string>

  constructor(
    folders: Folders,
    private readonly folder: string,
    drafts: FileDraft[],
  ) {
    const unsaved = new Map(drafts.map(({ file, text }) => [file, text]))
    const beneath = rulesBeneathHouseRules(folders, folder)
    const read = beneath ? null : readRuleset(folder, { folders, unsaved })
    this.loaded = read ?? checkHouseRules(folder, beneath!, unsaved)
    this.addOn = read ? ([...read.layerFolders.keys()].at(-1) ?? null) : basename(folder)
    this.isHouseRules = beneath !== null
    this.layerFolders = read?.layerFolders ?? new Map([[this.addOn, folder]])
  }

  get filesBeneath(): RuleFile[] {
    return this.loaded.files.filter(({ addOn }) => (addOn ?? null) !== this.addOn)
  }

  /** The window knows the ruleset's own files by their paths, and the others by names that no path can be. */
  nameInWindow(file: string): string {
    if (this.addOn === null) return file
    const path = pathInLayer({ name: file, addOn: this.addOn })
    return path === file ? `/${file}` : path
  }

  place(at: Place): Place {
    return { ...at, file: this.nameInWindow(at.file) }
  }

  problem(problem: Problem): Problem {
    return { ...problem, at: this.place(problem.at) }
  }

  /** A layer with a mistake in its heading still has a name. */
  titleOf(addOn: string | null, language: Language): string {
    const { layers, files } = this.loaded
    const title =
      layers.find((layer) => layer.addOn === addOn)?.title?.[language] ??
      headingOf(files.filter((file) => (file.addOn ?? null) === addOn)).title ??
      addOn ??
      basename(this.folder)
    // The heading of house rules is written in the game's language, which need not be the reader's.
    const { houseRules } = rulebookMessages
    const isStock = [houseRules.en, houseRules.ru, HOUSE_RULES].includes(title)
    return addOn === HOUSE_RULES && isStock ? houseRules[language] : title
  }

  /** As `edition` has them read. */
  beneath(edition: Edition): FileBeneath[] {
    const { language } = edition
    return this.filesBeneath.map((file) => ({
      name: this.nameInWindow(file.name),
      text: edition.textOf(file.name),
      addOn: file.addOn,
      path: pathInLayer(file),
      layer: this.titleOf(file.addOn ?? null, language),
    }))
  }
}

import { randomInt } from 'node:crypto'
import type { Folders } from '../../disk/home'
import { rulesBeneathHouseRules } from '../../disk/house-rules'
import { isShipped } from '../../disk/rule-writing'
import { UnsavedRules, type FileDraft } from '../../disk/unsaved-rules'
import { seededFaces } from '../../dsl/dice/random'
import { editionOf } from '../../dsl/editor/edition'
import { pathInLayer } from '../../dsl/layers'
import { attempt, refuse } from '../../messages/outcome'
import type { Language, Localised } from '../../messages/text'
import { workshopMessages as messages } from '../../messages/workshop'
import type { RunJob } from '../jobs'
import { OwnFiles } from './own-files'
import { listedFolders } from './ruleset-list'
import { Workbench } from './workbench'

/** A ruleset's own files, as they are on the disk, and what has been typed over them. Texts are uniform. */
export interface FilesView {
  shipped: boolean
  files: { file: string; text: string }[]
  drafts: FileDraft[]
}

/** The rulesets that have been opened since the app started. The window names folders, and only rulesets' are taken. */
export class Workshop {
  readonly unsaved: UnsavedRules
  /** The bench has dice of its own, and never touches a campaign's. */
  readonly faces = seededFaces(randomInt(2 ** 32))
  private readonly benches = new Map<string, Workbench>()

  constructor(
    private readonly folders: Folders,
    private readonly runJob: RunJob,
  ) {
    this.unsaved = new UnsavedRules(folders.home)
  }

  bench(folder: string): Workbench {
    if (!this.benches.has(folder))
      this.benches.set(folder, new Workbench(this.folders, this.known(folder), this.runJob))
    return this.benches.get(folder)!
  }

  files(folder: string): OwnFiles {
    return new OwnFiles(this.folders, this.known(folder))
  }

  /** One that is open stays known even if it is deleted, so that its text can be saved again. */
  known(folder: string): string {
    const isKnown =
      this.benches.has(folder) ||
      listedFolders(this.folders, this.unsaved).includes(folder) ||
      rulesBeneathHouseRules(this.folders, folder) !== null
    return isKnown ? folder : refuse(messages.gone)
  }

  /** Shipped rules are only read, and so they are shown in the reader's language, line for line. */
  read(folder: string, language: Language): FilesView {
    const own = [...this.files(folder).read()].map(([file, text]) => ({ file, text }))
    const shipped = isShipped(this.folders, folder)
    const all = shipped ? this.bench(folder).sound?.files : undefined
    const files = own.map(({ file, text }) => {
      const name = all?.findLast((one) => pathInLayer(one) === file)?.name
      return { file, text: name ? editionOf(all, language).textOf(name) : text }
    })
    return { shipped, files, drafts: this.unsaved.of(folder) }
  }

  /** One file that cannot be written does not hold up the others. */
  save(folder: string, drafts: FileDraft[]): { saved: string[]; failure: Localised | null } {
    const own = this.files(folder)
    const onDisk = own.read()
    const results = drafts.map((draft) => ({ file: draft.file, ...attempt(() => own.save(draft, onDisk)) }))
    return {
      saved: results.filter((result) => result.ok && result.value).map(({ file }) => file),
      failure: results.find((result) => !result.ok)?.reason ?? null,
    }
  }

  /** Saves the text that was left unsaved, with no editor open. What cannot be saved stays kept. */
  saveKept(folder: string): void {
    const drafts = this.unsaved.of(folder)
    const { saved, failure } = this.save(folder, drafts)
    const left = drafts.filter(({ file }) => !saved.includes(file))
    this.unsaved.keep(folder, left)
    if (left[0]) refuse(failure ?? messages.changedOutside(left[0].file))
  }

  /** Another ruleset may be made in its place, and must not inherit its unsaved text or its "before". */
  forget(folder: string): void {
    this.unsaved.keep(folder, [])
    this.benches.delete(folder)
  }
}

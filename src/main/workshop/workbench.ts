import type { Folders } from '../../disk/home'
import { loadAndRehearse } from '../../disk/rulesets'
import type { Draft } from '../../disk/unsaved-rules'
import { replacementFor } from '../../dsl/parts'
import type { Place } from '../../dsl/problem'
import type { Ruleset } from '../../dsl/ruleset'
import type { Baseline, ExampleView, Report } from '../../ipc/workshop'
import { refuse } from '../../messages/outcome'
import type { Language } from '../../messages/text'
import { workshopMessages as messages } from '../../messages/workshop'
import { benchForm } from './bench-form'
import { runExamples } from './examples'
import { Workpiece } from './workpiece'

const textOf = ({ loaded }: Workpiece): string => JSON.stringify(loaded.files)

/** What the workshop remembers of one ruleset while the app runs: the last rules that were sound, and those before. */
export class Workbench {
  private good: Workpiece | null
  private pinned: Workpiece | null
  private latest: Workpiece
  private examples: { of: Workpiece; views: Promise<ExampleView[] | null> } | null = null
  private base: { text: string; ruleset: Ruleset | null } | null = null

  constructor(
    private readonly folders: Folders,
    private readonly folder: string,
  ) {
    this.latest = new Workpiece(folders, folder, [])
    this.good = this.pinned = this.latest.loaded.ruleset ? this.latest : null
  }

  get rules(): Ruleset {
    return this.good?.loaded.ruleset ?? refuse(messages.mendFirst)
  }

  check(drafts: Draft[], language: Language): Report {
    const piece = (this.latest = new Workpiece(this.folders, this.folder, drafts))
    if (piece.loaded.ruleset && (!this.good || textOf(piece) !== textOf(this.good))) this.good = piece
    this.pinned ??= this.good
    return {
      title: piece.titleOf(piece.addOn, language),
      problems: piece.loaded.problems.map((problem) => piece.problem(problem)),
      beneath: piece.beneath(language),
      playable: !piece.isHouseRules,
      bench: this.good && benchForm(this.rules, language),
    }
  }

  runExamples(): Promise<ExampleView[] | null> | null {
    const { good } = this
    if (good && this.examples?.of !== good) {
      this.examples = { of: good, views: runExamples(good, () => this.examples?.of === good) }
    }
    return this.examples?.views ?? null
  }

  pin(): void {
    this.pinned = this.good
  }

  /** Null while there is nothing to compare with. */
  rulesBefore(baseline: Baseline): Ruleset | null {
    const { good, pinned } = this
    if (!good || !pinned) return null
    if (baseline === 'opened') return textOf(pinned) === textOf(good) ? null : pinned.loaded.ruleset
    const [files, text] = [good.filesBeneath, JSON.stringify(good.filesBeneath)]
    if (this.base?.text !== text) this.base = { text, ruleset: loadAndRehearse(files).ruleset }
    return this.base.ruleset
  }

  /** For the part that starts at an offset of a file beneath: text that replaces it, or where the add-on has had its say already. */
  replacement(file: string, start: number): string | Place {
    const piece = this.latest
    const source = piece.filesBeneath.find(({ name }) => piece.nameInWindow(name) === file) ?? refuse(messages.gone)
    const { parts } = loadAndRehearse(piece.filesBeneath)
    const isThere = (whole: Place): boolean => whole.file === source.name && whole.start === start
    const part =
      parts.find((each) => [each, ...each.changes].some(({ whole }) => isThere(whole))) ?? refuse(messages.notInForce)
    const now = piece.loaded.parts.find(({ keyword, name }) => keyword === part.keyword && name === part.name)
    const own = now?.addOn === piece.addOn ? now : now?.changes.find(({ addOn }) => addOn === piece.addOn)
    return own ? piece.place(own.whole) : replacementFor(piece.filesBeneath, part)
  }
}

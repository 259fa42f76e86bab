import type { Folders } from '../../disk/home'
import { loadAndRehearse } from '../../disk/rulesets'
import type { FileDraft } from '../../disk/unsaved-rules'
import { editionOf } from '../../dsl/editor/edition'
import { replacementFor } from '../../dsl/parts'
import type { Place, Problem } from '../../dsl/problem'
import { isSameText, type RuleText } from '../../dsl/rewrite/rule-text'
import type { Ruleset } from '../../dsl/ruleset'
import type { Setup } from '../../dsl/scene'
import { refuse } from '../../messages/outcome'
import type { Language } from '../../messages/text'
import { workshopMessages as messages } from '../../messages/workshop'
import type { RunJob } from '../jobs'
import { benchForm, type BenchForm } from './bench-form'
import { CheckedRules, type FileBeneath } from './checked-rules'
import { startExamples, type ExamplesRun, type ExampleView } from './examples'

/** How the rules stand with the unsaved text in them. */
export interface RulesCheck {
  title: string
  problems: Problem[]
  beneath: FileBeneath[]
  /** False for a campaign's own add-on, which is played in its campaign. */
  playable: boolean
  /** Of the last rules that had no error. */
  bench: BenchForm | null
}

/** The rules as they were when opened or last pinned, or an add-on's game without it. */
export type Baseline = 'opened' | 'base'

const textOf = ({ loaded }: CheckedRules): string => JSON.stringify(loaded.files)

/** What the workshop remembers of one ruleset while the app runs: the last rules that were sound, and those before. */
export class Workbench {
  private good: CheckedRules | null
  private pinned: CheckedRules | null
  private latest: CheckedRules
  private examples: { of: CheckedRules; language: Language; run: ExamplesRun } | null = null
  private base: RuleText | null = null

  constructor(
    private readonly folders: Folders,
    private readonly folder: string,
    private readonly runJob: RunJob,
  ) {
    this.latest = new CheckedRules(folders, folder, [])
    this.good = this.pinned = this.latest.loaded.ruleset ? this.latest : null
  }

  get rules(): Ruleset {
    return this.good?.loaded.ruleset ?? refuse(messages.mendFirst)
  }

  /** The last rules that had no error. */
  get sound(): RuleText | null {
    return this.good?.loaded ?? null
  }

  /** What an add-on builds on, which is checked again only when its text changes. */
  private beneath({ filesBeneath: files }: CheckedRules): RuleText {
    if (!this.base || !isSameText(this.base.files, files)) this.base = { files, ...loadAndRehearse(files, files) }
    return this.base
  }

  /** `cast` is the campaign's, for its house rules. */
  check(drafts: FileDraft[], language: Language, cast: Setup[] | null = null): RulesCheck {
    const checked = (this.latest = new CheckedRules(this.folders, this.folder, drafts))
    if (checked.loaded.ruleset && (!this.good || textOf(checked) !== textOf(this.good))) this.good = checked
    this.pinned ??= this.good
    return {
      title: checked.titleOf(checked.addOn, language),
      problems: checked.loaded.problems.map((problem) => checked.problem(problem)),
      beneath: checked.addOn === null ? [] : checked.beneath(editionOf(this.beneath(checked).files, language)),
      playable: !checked.isHouseRules,
      bench: this.good && benchForm(this.rules, language, cast),
    }
  }

  runExamples(language: Language): Promise<ExampleView[] | null> | null {
    const { good } = this
    if (good && (this.examples?.of !== good || this.examples.language !== language)) {
      this.examples?.run.stop()
      this.examples = { of: good, language, run: startExamples(good, this.runJob, language) }
    }
    return this.examples?.run.views ?? null
  }

  pin(): void {
    this.pinned = this.good
  }

  /** Null while there is nothing to compare with. */
  rulesBefore(baseline: Baseline): Ruleset | null {
    const { good, pinned } = this
    if (!good || !pinned) return null
    if (baseline === 'opened') return textOf(pinned) === textOf(good) ? null : pinned.loaded.ruleset
    return good.addOn === null ? null : this.beneath(good).ruleset
  }

  /** For the part that starts on a line of a file beneath: text that replaces it, or where the add-on has had its say already. */
  replacement(file: string, line: number, language: Language): string | Place {
    const checked = this.latest
    const source = checked.filesBeneath.find(({ name }) => checked.nameInWindow(name) === file) ?? refuse(messages.gone)
    const { files, parts } = this.beneath(checked)
    const isThere = (whole: Place): boolean => whole.file === source.name && whole.line === line
    const part =
      parts.find((each) => [each, ...each.changes].some(({ whole }) => isThere(whole))) ?? refuse(messages.notInForce)
    const now = checked.loaded.parts.find(({ keyword, name }) => keyword === part.keyword && name === part.name)
    const own = now?.addOn === checked.addOn ? now : now?.changes.find(({ addOn }) => addOn === checked.addOn)
    return own ? checked.place(own.whole) : replacementFor(files, part, language)
  }
}

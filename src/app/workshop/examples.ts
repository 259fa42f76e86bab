import { exampleUpdates, type ExampleUpdate } from '../../analysis/example-updates'
import { runExample } from '../../analysis/examples'
import type { Problem } from '../../dsl/problem'
import { exampleMessages } from '../../messages/examples'
import { inEachLanguage, verbatim, type Language, type Localised } from '../../messages/text'
import type { RunJob } from '../jobs'
import type { CheckedRules } from './checked-rules'

export interface ExampleView {
  title: Localised
  at: Problem['at']
  failure: Problem | null
  /** Text that makes it say what the rules now do. It goes in place of `at`, or with null at the end of a file. */
  update: { at: Problem['at'] | null; text: string; removes: boolean } | null
}

/** The list shows the title already. */
function withoutTitle(title: Localised, message: Localised): Localised {
  const opening = exampleMessages.failed(title, verbatim(''))
  return inEachLanguage((language) => message[language].replace(opening[language], ''))
}

interface ExampleResults {
  failures: (Problem | null)[]
  updates: ExampleUpdate[]
}

/** Gives up with null, between two examples, once `stopped` is set. That spares the worker a restart at every edit. */
export function examplesJob({
  loaded,
  stopped,
  language,
}: {
  loaded: CheckedRules['loaded']
  stopped: Int32Array
  language: Language
}): ExampleResults | null {
  const ruleset = loaded.ruleset!
  const failures: ExampleResults['failures'] = []
  for (const example of ruleset.examples) {
    if (Atomics.load(stopped, 0)) return null
    failures.push(runExample(ruleset, example))
  }
  return { failures, updates: failures.some(Boolean) ? exampleUpdates(loaded.files, loaded, language) : [] }
}

/** The ruleset's own come first. */
function exampleViews(checked: CheckedRules, { failures, updates }: ExampleResults): ExampleView[] {
  const views = checked.loaded.ruleset!.examples.map(({ label: title, at }, index): ExampleView => {
    const found = failures[index] ?? null
    const failure = found && checked.problem({ ...found, message: withoutTitle(title, found.message) })
    return { title, at: checked.place(at), failure, update: null }
  })
  for (const { part, text, how } of updates) {
    const { file, start } = checked.place(part.at)
    const view = views.find(({ at }) => at.file === file && at.start === start)
    const at = part.addOn === checked.addOn ? checked.place(part.whole) : null
    if (view) view.update = { at, text, removes: how === 'removed' }
  }
  return views.sort((a, b) => Number(a.at.file.startsWith('/')) - Number(b.at.file.startsWith('/')))
}

export interface ExamplesRun {
  /** Null if it was stopped in time. */
  views: Promise<ExampleView[] | null>
  stop: () => void
}

/** Runs the examples of sound rules in a worker. */
export function startExamples(checked: CheckedRules, runJob: RunJob, language: Language): ExamplesRun {
  const stopped = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT))
  return {
    views: runJob('examples', { loaded: checked.loaded, stopped, language }).then(
      (results) => results && exampleViews(checked, results),
    ),
    stop: () => Atomics.store(stopped, 0, 1),
  }
}

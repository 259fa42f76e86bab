import { listRulesets, loadAndRehearse, readRuleset } from '../src/disk/rulesets'
import { foldersFor } from '../src/disk/home'
import type { RuleFile } from '../src/dsl/layers'
import { forgetParsedFiles } from '../src/dsl/syntax/parse'
import { timeEach, type Figure } from './measure'

const TARGET_MS = 30

const sizeOf = (files: RuleFile[]): number => files.reduce((sum, { text }) => sum + text.length, 0)

function check(files: RuleFile[]): void {
  if (!loadAndRehearse(files).ruleset) throw new Error('The ruleset under test does not load')
}

/** Parsing, checking, compiling and trying out every template, with the text already in memory. */
export function measure(): Figure[] {
  const folders = foldersFor(process.cwd())
  const { id, files } = listRulesets(folders)
    .filter(({ shipped }) => shipped)
    .map(({ folder }) => readRuleset(folder))
    .reduce((largest, read) => (sizeOf(read.files) > sizeOf(largest.files) ? read : largest))
  // A translation is long, but is the quickest sort of file to read.
  const edited = files
    .filter(({ text }) => !/^(translation|перевод) /m.test(text))
    .reduce((longest, file) => (file.text.length > longest.text.length ? file : longest))
  let edits = 0
  const [again, afresh] = timeEach(
    () => check(files.map((file) => (file === edited ? { ...file, text: `# ${edits++}\n${file.text}` } : file))),
    () => {
      forgetParsedFiles()
      check(files)
    },
  )
  const size = `${id} with its game: ${files.length} files, ${sizeOf(files)} characters`
  return [
    {
      work: 'Checking the largest shipped ruleset again after an edit',
      value: again,
      unit: 'ms',
      target: { atMost: TARGET_MS },
      detail: `${size}; ${edited.name} is parsed anew, the other files' syntax trees are reused, and all is checked`,
    },
    { work: 'The same with every file parsed anew', value: afresh, unit: 'ms', detail: size },
  ]
}

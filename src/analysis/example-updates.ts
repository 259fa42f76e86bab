import { editionOf } from '../dsl/editor/edition'
import type { RulePart, RuleFile } from '../dsl/layers'
import type { Loaded } from '../dsl/load'
import { replacementFor, textOfFile } from '../dsl/parts'
import { edited, keyOfPlace, type Place, type TextEdit } from '../dsl/problem'
import type { Ruleset } from '../dsl/ruleset'
import type { Example } from '../dsl/scene'
import { DECLARATIONS, RESERVED, spellingsOf, VERBS } from '../dsl/syntax/keywords'
import type { WrittenDeclaration, Expression, Setting, SceneLine } from '../dsl/syntax/tree'
import { mismatchesOf } from './examples'
import { languageOfWord, type Language, type Localised } from '../messages/text'
import { textAt } from '../dsl/rewrite/rule-text'

/** What to write in the top layer in place of an example that the rules now contradict. */
export interface ExampleUpdate {
  title: string
  part: RulePart
  how: 'rewritten' | 'removed'
  /** Why it no longer holds; null where it speaks of something that is gone. */
  why: Localised | null
  /** The whole example, after `replace` if it is a lower layer's; or a `remove` line; or nothing, for the layer's own. */
  text: string
}

type KeywordSpelling = (keyword: string) => string

const isWhole = (found: string[] | null): found is [string] => found?.length === 1 && /^-?\d+$/.test(found[0]!)
const isNumber = (value: Expression): boolean => (value.kind === 'negative' ? value.operand : value).kind === 'number'
const holds = (outer: Place, inner: Place): boolean => outer.start <= inner.start && inner.end <= outer.end

/** `vigour 6` gets the number that was found; `dazed` and `not dazed` change places. */
function editOfSetting(
  source: string,
  setting: Setting,
  found: string[] | null,
  spellingOf: KeywordSpelling,
): TextEdit | null {
  const { name, value, negated } = setting
  if (value) return !negated && isNumber(value) && isWhole(found) ? { ...value.at, text: found[0] } : null
  if (setting.source) return null
  const { start } = name.at
  if (!negated) return { start, end: start, text: `${spellingOf(RESERVED.not)} ` }
  const from = source.lastIndexOf('\n', source.slice(0, start).trimEnd().length - 1) + 1
  return { start: from + source.slice(from, start).search(/\p{L}+\s+$/u), end: start, text: '' }
}

function editOfStep(
  source: string,
  step: SceneLine,
  at: Place,
  found: string[] | null,
  spellingOf: KeywordSpelling,
): TextEdit | null {
  if (step.kind === 'thenSeen') {
    const [first, last] = [step.values[0], step.values.at(-1)]
    return first && last && found?.length ? { start: first.at.start, end: last.at.end, text: found.join(', ') } : null
  }
  if (step.kind === 'thenChance') return found ? { ...step.chance.at, text: found[0]! } : null
  if (step.kind === 'thenSheet') {
    const setting = step.settings.find(({ name }) => name.at.start === at.start)
    return setting ? editOfSetting(source, setting, found, spellingOf) : null
  }
  const test = step.kind === 'then' ? step.tests.find((one) => holds(one.at, at)) : undefined
  return test?.kind === 'relation' && test.operator === 'is' && isNumber(test.right) && isWhole(found)
    ? { ...test.right.at, text: found[0] }
    : null
}

function updateOf(
  files: readonly RuleFile[],
  ruleset: Ruleset,
  part: RulePart,
  { steps, label, verb }: WrittenDeclaration,
  language: Language,
  example?: Example,
): ExampleUpdate[] {
  const mismatches = example ? mismatchesOf(ruleset, example) : []
  if (example && mismatches.length === 0) return []
  const source = textOfFile(files, part.whole.file)
  const isOwn = part.addOn === (files.at(-1)!.addOn ?? null)
  const spoken = isOwn ? languageOfWord(source.charAt(part.at.start)) : language
  const spellingOf: KeywordSpelling = (entry) => spellingsOf(entry)[spoken][0]!
  const edition = editionOf(files, spoken)
  const edits = mismatches.map(({ step, found }) => {
    const written = step && steps.find(({ at }) => holds(at, step.at))
    return written
      ? editOfStep(source, written, step.at, found?.map((word) => edition.spell(word)) ?? null, spellingOf)
      : null
  })
  const about = { title: part.name, part, why: mismatches[0]?.message ?? null }
  if (!example || edits.includes(null)) {
    const removal = `${spellingOf(VERBS.remove)} ${spellingOf(DECLARATIONS.example)} ${edition.textAt(label!.at)}`
    return [{ ...about, how: 'removed', text: isOwn && !verb ? '' : removal }]
  }
  const { file, start } = part.whole
  const own = (edits as TextEdit[]).map((edit) => ({ ...edit, file }))
  const text = isOwn
    ? edited(
        textAt(files, part.whole),
        own.map((edit) => ({ ...edit, start: edit.start - start, end: edit.end - start })),
      )
    : replacementFor(files, part, language, own).trimEnd()
  return [{ ...about, how: 'rewritten', text }]
}

/**
 * An update for each example that does not hold. Numbers, chances, conditions and lists of results are rewritten to what the
 * rules now give. An example that takes another course, asking for other rolls, can only be removed.
 */
export function exampleUpdates(
  files: readonly RuleFile[],
  { ruleset, parts }: Loaded,
  language: Language,
): ExampleUpdate[] {
  if (!ruleset) return []
  const examples = new Map(ruleset.examples.map((example) => [keyOfPlace(example.at), example]))
  return parts
    .filter(({ keyword }) => keyword === 'example')
    .flatMap((part) => updateOf(files, ruleset, part, part.declaration, language, examples.get(keyOfPlace(part.at))))
}

import type { RulePart, RuleFile } from '../dsl/layers'
import type { Loaded } from '../dsl/load'
import { commentStart, replacementFor, textOfFile } from '../dsl/parts'
import { edited, keyOfPlace, type Place, type TextEdit } from '../dsl/problem'
import type { Ruleset } from '../dsl/ruleset'
import type { Example } from '../dsl/scene'
import { RESERVED, spellingsOf, VERBS } from '../dsl/syntax/keywords'
import type { WrittenDeclaration, Expression, Setting, SceneLine } from '../dsl/syntax/tree'
import { mismatchesOf } from './examples'
import type { Localised } from '../messages/text'
import { declarationsIn, textAt } from '../dsl/rewrite/rule-text'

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
  example?: Example,
): ExampleUpdate[] {
  const mismatches = example ? mismatchesOf(ruleset, example) : []
  if (example && mismatches.length === 0) return []
  const source = textOfFile(files, part.whole.file)
  const keyword = textAt(files, part.whole)
    .split(/\s+/)
    [verb ? 1 : 0]!.replace(/["«“].*/, '')
  const spellingOf: KeywordSpelling = (entry) => spellingsOf(entry)[/^[а-яё]/i.test(keyword) ? 'ru' : 'en'][0]!
  const edits = mismatches.map(({ step, found }) => {
    const written = step && steps.find(({ at }) => holds(at, step.at))
    return written ? editOfStep(source, written, step.at, found, spellingOf) : null
  })
  const isOwn = part.addOn === (files.at(-1)!.addOn ?? null)
  const about = { title: part.name, part, why: mismatches[0]?.message ?? null }
  if (!example || edits.includes(null)) {
    const title = `"${label!.text.replace(/(?<!\\)"/g, '\\"')}"`
    return [{ ...about, how: 'removed', text: isOwn && !verb ? '' : `${spellingOf(VERBS.remove)} ${keyword} ${title}` }]
  }
  // Only the example and its comment are rewritten, so that the length of its file costs nothing.
  const from = commentStart(source, part.whole.start)
  const moved = (edits as TextEdit[]).map(({ start, end, text }) => ({ start: start - from, end: end - from, text }))
  const text = edited(source.slice(from, part.whole.end), moved)
  const whole = { ...part.whole, start: part.whole.start - from, end: text.length }
  const rewritten = [{ name: whole.file, text }]
  const own = isOwn ? textAt(rewritten, whole) : replacementFor(rewritten, { ...part, whole }).trimEnd()
  return [{ ...about, how: 'rewritten', text: own }]
}

/**
 * An update for each example that does not hold. Numbers, conditions and lists of results are rewritten to what the
 * rules now give. An example that takes another course, asking for other rolls, can only be removed.
 */
export function exampleUpdates(files: readonly RuleFile[], { ruleset, parts }: Loaded): ExampleUpdate[] {
  if (!ruleset) return []
  const written = new Map(
    files.flatMap(declarationsIn).map(({ declaration }) => [keyOfPlace(declaration.whole), declaration]),
  )
  const examples = new Map(ruleset.examples.map((example) => [keyOfPlace(example.at), example]))
  return parts
    .filter(({ keyword }) => keyword === 'example')
    .flatMap((part) =>
      updateOf(files, ruleset, part, written.get(keyOfPlace(part.whole))!, examples.get(keyOfPlace(part.at))),
    )
}

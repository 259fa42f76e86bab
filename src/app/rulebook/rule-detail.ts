import { highlight, type Style } from '../../dsl/editor/highlight'
import { Library } from '../../dsl/editor/library'
import type { RulePart } from '../../dsl/layers'
import { uniformText } from '../../dsl/load'
import { replacementFor } from '../../dsl/parts'
import { isRule, keyOfPart, REPLACE, sourceOf, wordsOf, type RuleText } from '../../dsl/rewrite/rule-text'

export interface RuleDetail {
  pieces: { style: Style | null; text: string }[]
  /** The keys of the parts that it names, and of the rules and the examples that name it. */
  related: Record<'uses' | 'usedBy' | 'shownBy', string[]>
}

const SHOWN = ''

/** A later colour lies inside an earlier one, as a blank does inside its text, and shows over it. */
function coloured({ files }: RuleText, part: RulePart, source: string): RuleDetail['pieces'] {
  // It is checked as one more add-on, which puts this very text in the rule's place.
  const text = replacementFor(files, part).trimEnd()
  const all = [...files.map((file) => ({ ...file, text: uniformText(file.text) })), { name: SHOWN, text, addOn: SHOWN }]
  const styles = new Array<RuleDetail['pieces'][number]['style']>(text.length).fill(null)
  for (const { from, to, style } of highlight(new Library(all), SHOWN)) styles.fill(style, from, to)
  styles.splice(text.search(REPLACE), text.length - source.length)
  const starts = [...styles.keys()].filter((index) => index === 0 || styles[index] !== styles[index - 1])
  return starts.map((start, index) => ({ style: styles[start]!, text: source.slice(start, starts[index + 1]) }))
}

/** No rule can call an action, so in a rule such a word means something else. */
const mayName = (user: RulePart, { keyword }: RulePart): boolean =>
  keyword !== 'action' || ['example', 'card'].includes(user.keyword)

/** One rule's text, with the parts that it names and those that name it. Null if there is no such rule any more. */
export function ruleDetail(rules: RuleText, key: string): RuleDetail | null {
  const parts = rules.parts.filter((part) => isRule(part) && !part.stale)
  const shown = parts.find((part) => keyOfPart(part) === key)
  if (!shown) return null
  const source = sourceOf(rules.files, shown).trimEnd()
  const words = new Set(wordsOf(source))
  const others = parts.filter((part) => part !== shown)
  const users = others.filter((part) => {
    const text = mayName(part, shown) ? sourceOf(rules.files, part) : ''
    return text.includes(shown.name) && wordsOf(text).includes(shown.name)
  })
  return {
    pieces: coloured(rules, shown, source),
    related: {
      uses: others.filter((part) => mayName(shown, part) && words.has(part.name)).map(keyOfPart),
      usedBy: users.filter(({ keyword }) => keyword !== 'example').map(keyOfPart),
      shownBy: users.filter(({ keyword }) => keyword === 'example').map(keyOfPart),
    },
  }
}

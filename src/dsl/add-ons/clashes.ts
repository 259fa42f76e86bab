import { addOnMessages as messages } from '../../messages/add-ons'
import { syntaxMessages } from '../../messages/syntax'
import { verbatim, type Localised } from '../../messages/text'
import type { Checker } from '../check/checker'
import type { RuleLayer } from '../layers'
import { formatPlace, type Place, type Problem } from '../problem'
import { keywordText, type DeclarationKeyword } from '../syntax/keywords'
import type { Written } from '../syntax/tree'

/** Whether both are add-ons, and the later was written without the earlier in mind. */
export function areStrangers(layers: RuleLayer[], earlier: string | null, later: string | null): boolean {
  if (earlier === null || later === null) return false
  const known = new Set<string | null>([later])
  for (const { addOn, identity, extends: base } of layers.toReversed()) {
    if (identity !== null && known.has(identity)) known.add(addOn)
    if (addOn !== null && known.has(addOn)) known.add(base)
  }
  return !known.has(earlier)
}

/** Names both add-ons, at the later one's words. It says nothing where one layer builds on the other. */
export function reportClash(
  checker: Checker,
  keyword: DeclarationKeyword,
  { text: name, at }: Written,
  earlier: Place,
  severity: Problem['severity'] = 'warning',
): void {
  const [first, second] = [checker.layerOf(earlier), checker.layerOf(at)]
  if (!areStrangers(checker.layers, first.addOn, second.addOn)) return
  const titleOf = ({ title, addOn }: RuleLayer): Localised => title ?? verbatim(addOn!)
  const part = name === '' ? keywordText(keyword) : syntaxMessages.quote(name)
  const say = severity === 'error' ? messages.cannotCombine : messages.clash
  const message = say(part, [titleOf(first), titleOf(second)], formatPlace(earlier))
  checker.report(at, message, severity)
  checker.clashes.push({ keyword, name, addOns: [first.addOn!, second.addOn!], places: [earlier, at], message })
}

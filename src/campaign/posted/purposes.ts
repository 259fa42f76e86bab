import { summariesFrom } from '../../dsl/compile/summary'
import type { Ruleset } from '../../dsl/ruleset'
import { fold } from '../../messages/suggestion'
import type { Localised } from '../../messages/text'

/** Enough of each word to see past Russian endings. */
export const stemsOf = (words: string): string[] =>
  (fold(words).match(/\p{L}{3,}/gu) ?? []).map((word) => word.slice(0, 4))

export const stemsOfText = ({ en, ru }: Localised): string[] => stemsOf(`${en} ${ru}`)

const known = new WeakMap<Ruleset, Set<string>>()

/** How the titles of a game's actions and rolls begin. Only the first word counts: the rest are often "of" and "the". */
export function purposesOf(ruleset: Ruleset): ReadonlySet<string> {
  if (!known.has(ruleset)) {
    const actions = [...ruleset.actions.values()]
    const rolls = summariesFrom(actions.map(({ body }) => body))
      .flatMap(({ rollsFor }) => rollsFor)
      .flatMap(({ en, ru }) => [en[0], ru[0]])
    const titles = [...actions.flatMap(({ label }) => [label.en, label.ru]), ...rolls]
    known.set(
      ruleset,
      new Set(titles.flatMap((title) => (typeof title === 'string' ? stemsOf(title).slice(0, 1) : []))),
    )
  }
  return known.get(ruleset)!
}

import type { Routine } from '../../dsl/program'
import type { Ruleset } from '../../dsl/ruleset'
import type { Phrase, Value } from '../../dsl/value'
import { fold } from '../../messages/suggestion'
import type { Localised } from '../../messages/text'

/** Enough of each word to see past Russian endings. */
export const stemsOf = (words: string): string[] =>
  (fold(words).match(/\p{L}{3,}/gu) ?? []).map((word) => word.slice(0, 4))

export const stemsOfText = ({ en, ru }: Localised): string[] => stemsOf(`${en} ${ru}`)

const isPhrase = (value: Value | undefined): value is Phrase =>
  typeof value === 'object' && value !== null && 'en' in value

/** The fixed texts that a routine hands to a roll or to a check: the words after `for`. */
function titlesIn({ code, slots }: Routine): Phrase[] {
  const moved = new Map(code.flatMap((one) => (one.kind === 'move' ? [[one.to, slots[one.from]] as const] : [])))
  const rolling = code.flatMap((one) =>
    one.kind === 'call' || (one.kind === 'operate' && one.operation.op === 'roll') ? one.args : [],
  )
  return rolling.map((slot) => moved.get(slot)).filter(isPhrase)
}

const known = new WeakMap<Ruleset, Set<string>>()

/** How the titles of a game's actions and rolls begin. Only the first word counts: the rest are often "of" and "the". */
export function purposesOf(ruleset: Ruleset): ReadonlySet<string> {
  if (!known.has(ruleset)) {
    const actions = [...ruleset.actions.values()]
    const routines = new Set(actions.map(({ body }) => body))
    for (const { code } of routines) for (const one of code) if (one.kind === 'call') routines.add(one.routine)
    const rolls = [...routines].flatMap(titlesIn).flatMap(({ en, ru }) => [en[0], ru[0]])
    const titles = [...actions.flatMap(({ label }) => [label.en, label.ru]), ...rolls]
    known.set(
      ruleset,
      new Set(titles.flatMap((title) => (typeof title === 'string' ? stemsOf(title).slice(0, 1) : []))),
    )
  }
  return known.get(ruleset)!
}

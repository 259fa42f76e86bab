import { summaryOf } from '../../dsl/compile/summary'
import type { Ruleset } from '../../dsl/ruleset'
import { namesOf } from '../../dsl/typed-names'
import { textOfPhrase, type Phrase } from '../../dsl/value'
import type { RollQuestion } from '../../engine/question'
import { inEachLanguage, type Localised } from '../../messages/text'
import { wordsOf } from './words'

/** Something that a roll can be made for. It is known by its English title, so an action and its roll may be one. */
export interface Purpose {
  title: Localised
  /** The words of each way to name it. */
  names: string[][]
  /** A stat counts only where no action or roll is named, and the game's general check only where nothing else is. */
  rank: 'roll' | 'stat' | 'general'
}

/** A title up to its first blank or aside: "Damage" of "Damage ({tool})". */
const titleOf = (phrase: Phrase): Localised =>
  inEachLanguage((language) => {
    const words = phrase[language].find((segment) => typeof segment === 'string' && /\p{L}/u.test(segment))
    return typeof words === 'string' ? words.replace(/^\P{L}+|[(:].*$/gsu, '').trim() : ''
  })

function gather(ruleset: Ruleset): Map<string, Purpose> {
  const purposes = new Map<string, Purpose>()
  const add = (title: Localised, names: string[], rank: Purpose['rank'] = 'roll'): void => {
    // A remark beside a roll is handed to it too, but is no title.
    if (title.en === '' || (rank === 'roll' && names.length === 0 && /^\p{Ll}/u.test(title.en))) return
    const purpose = purposes.get(title.en) ?? purposes.set(title.en, { title, names: [], rank }).get(title.en)!
    purpose.names.push(...[title.en, title.ru, ...names].map(wordsOf).filter((words) => words.length > 0))
  }
  for (const action of ruleset.actions.values())
    if (action.by !== 'gm')
      add(action.label, namesOf(ruleset, action), action.id === ruleset.card.check ? 'general' : 'roll')
  for (const { label } of ruleset.checks.values()) add(label, [], 'general')
  const { actions, triggers, marks, features, turns } = ruleset
  const routines = new Set([
    ...[...actions.values()].map(({ body }) => body),
    ...[triggers, ...[...marks.values(), ...features].map((feature) => feature.triggers)]
      .flat()
      .map(({ routine }) => routine),
    ...(turns.initiative ? [turns.initiative] : []),
  ])
  for (const routine of routines) {
    const { calls, rollsFor } = summaryOf(routine)
    for (const called of calls) routines.add(called)
    // A rule's alias names the rolls that it makes.
    const aliases = actions.has(routine.name) ? [] : (ruleset.aliases.get(routine.name) ?? [])
    for (const phrase of rollsFor) add(titleOf(phrase), aliases)
  }
  for (const stat of ruleset.stats.values())
    if (!purposes.has(stat.label.en)) add(stat.label, namesOf(ruleset, stat), 'stat')
  return purposes
}

const known = new WeakMap<Ruleset, Map<string, Purpose>>()

/** The game's actions, rolls and stats, by their English titles. */
export function purposesOf(ruleset: Ruleset): ReadonlyMap<string, Purpose> {
  if (!known.has(ruleset)) known.set(ruleset, gather(ruleset))
  return known.get(ruleset)!
}

/** The longest title of a purpose that an English label opens with. */
export const purposeOpening = (ruleset: Ruleset, label: string): string | undefined =>
  [...purposesOf(ruleset).keys()]
    .filter((one) => label.startsWith(one) && !/^\p{L}/u.test(label.slice(one.length)))
    .sort((a, b) => b.length - a.length)[0]

/** The purposes that a question answers to: its own title, and the stats that are all there is to say of it. */
export function purposesAsked(ruleset: Ruleset, { purpose }: RollQuestion): string[] {
  const purposes = purposesOf(ruleset)
  const title = purposeOpening(ruleset, purpose.label ? textOfPhrase(purpose.label).en : '')
  const stats = [...(purpose.target?.parts ?? []), ...purpose.diceParts].flatMap((part) =>
    part.label ? textOfPhrase(part.label).en : [],
  )
  const isGeneral = title === undefined || purposes.get(title)!.rank === 'general'
  const named = isGeneral || stats.length === 1 ? stats.filter((stat) => purposes.get(stat)?.rank !== 'roll') : []
  return [...(title === undefined ? [] : [title]), ...named]
}

import type { Context } from '../../campaign/campaign'
import type { State } from '../../campaign/state'
import { sideOf } from '../../engine/roster'
import type { Character } from '../../engine/world'
import type { Labelled } from '../../knowledge/viewer'
import { fold } from '../../messages/suggestion'

export interface TemplateView extends Labelled {
  about: string | null
  side: string
  /** One of the GM's own. */
  own: boolean
}

export interface BestiaryView {
  /** The best that fit. */
  templates: TemplateView[]
  /** How many more do. */
  more: number
  ownCount: number
}

const MOST_LISTED = 80
const ABOUT_LENGTH = 120

/** Folding 3,000 entries is most of a search. */
const folded = new WeakMap<Character, [name: string, all: string]>()

/** The game's templates and then the GM's. Those whose name is the words come first, and then those whose name has them. */
export function templatesFound(
  { ruleset, language }: Pick<Context, 'ruleset' | 'language'>,
  { bestiary }: State,
  typed: string,
): TemplateView[] {
  const wanted = fold(typed.trim())
  const words = wanted.split(/\s+/)
  const ranks: TemplateView[][] = [[], [], [], []]
  function offer([name, all]: [string, string], view: TemplateView): void {
    const fits = [
      name === wanted,
      name.startsWith(wanted),
      ...[name, all].map((one) => words.every((word) => one.includes(word))),
    ]
    ranks[fits.indexOf(true)]?.push(view)
  }
  for (const { id, label, about, setup } of ruleset.templates.values()) {
    const view = {
      id,
      label: label[language],
      about: about?.[language] ?? null,
      side: sideOf(ruleset, setup),
      own: false,
    }
    offer([fold(view.label), fold(`${label.en} ${label.ru} ${view.about ?? ''} ${id}`)], view)
  }
  for (const [id, entry] of bestiary) {
    const { name, notes, side } = entry
    const about = notes.slice(0, ABOUT_LENGTH)
    if (!folded.has(entry)) folded.set(entry, [fold(name), fold(`${name} ${about}`)])
    offer(folded.get(entry)!, { id, label: name, about: about || null, side, own: true })
  }
  return ranks.flat()
}

export function bestiaryView(context: Context, state: State, search: string): BestiaryView {
  const found = templatesFound(context, state, search)
  return {
    templates: found.slice(0, MOST_LISTED),
    more: Math.max(0, found.length - MOST_LISTED),
    ownCount: state.bestiary.size,
  }
}

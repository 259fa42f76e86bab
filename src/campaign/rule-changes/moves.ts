import type { Ruleset } from '../../dsl/ruleset'
import { fold, nearest } from '../../messages/suggestion'
import { inEachLanguage, type Localised } from '../../messages/text'

export interface RuleName {
  id: string
  label: Localised
}

/** A `value` is a stat, a field or a bond of the sheet; a `member` is one of a choice's. */
export type Sort =
  | 'value'
  | 'group'
  | 'mark'
  | 'item'
  | 'kind'
  | 'itemValue'
  | 'slot'
  | 'template'
  | 'side'
  | 'option'
  | 'member'
  | 'deck'
  | 'card'
  | 'moment'

/** A name that the campaign uses and the new rules lack. */
export interface Lack extends RuleName {
  sort: Sort
  /** What it belongs to, where the same name can be in several places. */
  within?: string
}

/** "Where does it go?" With null it goes nowhere, and is kept aside. */
export interface Move extends Lack {
  key: string
  candidates: RuleName[]
  suggested: string | null
  chosen: string | null
}

/** Its title, and its name too where one of the others has the same title. */
export const toldApart = ({ id, label }: RuleName, others: RuleName[]): Localised =>
  inEachLanguage((language) =>
    others.some((other) => other.id !== id && other.label[language] === label[language])
      ? `${label[language]} [${id}]`
      : label[language],
  )

/** Something else of these sorts can take over from one that is gone. Any other would overwrite what is there. */
const MERGEABLE: Sort[] = ['mark', 'item', 'kind', 'template', 'side', 'member', 'card', 'moment']

/** The new name that stands where the lost one stood, if no fewer came there than went. */
function inItsPlace(id: string, was: string[], now: string[]): string | undefined {
  const runAfter = (list: string[], other: string[], anchor: string | undefined): string[] => {
    const rest = list.slice(anchor === undefined ? 0 : list.indexOf(anchor) + 1)
    const end = rest.findIndex((one) => other.includes(one))
    return end < 0 ? rest : rest.slice(0, end)
  }
  if (!was.includes(id)) return undefined
  const anchor = was.slice(0, was.indexOf(id)).findLast((one) => now.includes(one))
  const [went, came] = [runAfter(was, now, anchor), runAfter(now, was, anchor)]
  return went.length <= came.length ? came[went.indexOf(id)] : undefined
}

function likeliest({ id, label }: Lack, fresh: RuleName[], was: RuleName[], now: RuleName[]): string | null {
  const ids = (names: RuleName[]): string[] => names.map((name) => name.id)
  const titled = fresh.find((name) => fold(name.label.en) === fold(label.en) || fold(name.label.ru) === fold(label.ru))
  const placed = inItsPlace(id, ids(was), ids(now))
  return titled?.id ?? fresh.find((name) => name.id === placed)?.id ?? nearest(id, ids(fresh))
}

/** Follows names from one ruleset to the next, and gathers the questions that this raises for the GM. */
export class Moves {
  readonly asked = new Map<string, Move>()

  constructor(
    readonly before: Ruleset,
    readonly after: Ruleset,
    /** The GM's answers, by key. A question without one takes its suggestion. */
    private readonly answers: ReadonlyMap<string, string | null> = new Map(),
    /** Names that something kept aside is waiting for. Such a name has come back; it is no other's new one. */
    private readonly awaited: ReadonlySet<string> = new Set(),
  ) {}

  /** What it is called now, or null. `namesIn` lists what there is of its sort. */
  follow(lack: Lack, namesIn: (ruleset: Ruleset) => Iterable<RuleName>): string | null {
    const key = [lack.sort, lack.within ?? '', lack.id].join(' ')
    const known = this.asked.get(key)
    if (known) return known.chosen
    const now = [...namesIn(this.after)]
    if (now.some(({ id }) => id === lack.id)) return lack.id
    // The rules themselves may say what it is called now, or the other language may be their own now.
    const { renamed, translatedNames } = this.after
    const told = [renamed.get(lack.id), [...translatedNames].find(([, other]) => other === lack.id)?.[0]]
    const follower = now.find(({ id }) => told.includes(id))
    if (follower) return follower.id
    const was = [...namesIn(this.before)]
    const existed = (id: string): boolean => was.some((name) => name.id === id)
    const fresh = now.filter(({ id }) => !existed(id))
    const others = existed(lack.id) && MERGEABLE.includes(lack.sort) ? now.filter(({ id }) => existed(id)) : []
    const candidates = [...fresh, ...others].map(({ id, label }) => ({ id, label }))
    if (candidates.length === 0) return null
    const taken = (id: string): boolean =>
      this.awaited.has(id) || [...this.asked.values()].some((move) => move.sort === lack.sort && move.suggested === id)
    const unclaimed = fresh.filter(({ id }) => !taken(id))
    const suggested = likeliest(lack, unclaimed, was, now)
    const answer = this.answers.has(key) ? this.answers.get(key) : suggested
    const chosen = candidates.find(({ id }) => id === answer)?.id ?? null
    this.asked.set(key, { ...lack, key, candidates, suggested, chosen })
    return chosen
  }
}

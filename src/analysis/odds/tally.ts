import type { Operation } from '../../dsl/program'
import type { Check } from '../../dsl/ruleset'
import { textOfPhrase, type CheckResult, type Phrase, type Value } from '../../dsl/value'
import { keyOfText, type Localised } from '../../messages/text'
import { Trie } from './keys'

/** One character's check under one title. The chances add up to how often it is rolled, which a loop can take past 1. */
export interface CheckOdds {
  who: string | null
  label: Localised
  check: Check
  degrees: Map<string, number>
  passes: number
  /** The degrees that it has been seen to pass with. */
  passing: Set<string>
}

export interface Saying {
  text: Localised
  chance: number
}

/** A result remembers its row, for when a rule counts it as another total. */
type Counted = CheckResult & { row?: CheckOdds }

interface Wording {
  text: Localised
  key: string
}

/** Adds up what the log would have said along each way, in the order first met. No way has to be kept apart for it. */
export class Tally {
  readonly checks: CheckOdds[] = []
  readonly sayings: Saying[] = []
  private readonly checksByName = new Trie<CheckOdds>()
  private readonly sayingsByText = new Trie<Saying>()
  private readonly wordings = new Map<Phrase | Check, Wording>()

  /** False for an operation that is not the log's. */
  hear({ op }: Operation, values: Value[], chance: number): boolean {
    if (op === 'report') {
      const result = values[0] as CheckResult
      this.count(this.rowOf(result, values[1] as Phrase | null), result, chance)
    } else if (op === 'recount') {
      const { row } = values[0] as Counted
      if (row) this.count(row, values[0] as CheckResult, -chance)
      if (row) this.count(row, values[1] as CheckResult, chance)
    } else if (op === 'say') {
      const { text, key } = this.wordingOf(values[0] as Phrase)
      const place = this.sayingsByText.at(key)
      if (!place.entry) this.sayings.push((place.entry = { text, chance: 0 }))
      place.entry.chance += chance
    } else return false
    return true
  }

  /** For when each way was counted as 1. */
  divideBy(samples: number): void {
    for (const saying of this.sayings) saying.chance /= samples
    for (const row of this.checks) {
      row.passes /= samples
      for (const [degree, chance] of row.degrees) row.degrees.set(degree, chance / samples)
    }
  }

  private wordingOf(source: Phrase | Check): Wording {
    let wording = this.wordings.get(source)
    if (!wording) {
      const text = 'label' in source ? source.label : textOfPhrase(source)
      this.wordings.set(source, (wording = { text, key: keyOfText(text) }))
    }
    return wording
  }

  private rowOf({ roller, check }: CheckResult, title: Phrase | null): CheckOdds {
    const { text: label, key } = this.wordingOf(title ?? check)
    const place = this.checksByName.at(key).at(roller).at(check)
    if (!place.entry)
      this.checks.push((place.entry = { who: roller, label, check, degrees: new Map(), passes: 0, passing: new Set() }))
    return place.entry
  }

  private count(row: CheckOdds, result: Counted, chance: number): void {
    row.degrees.set(result.degree, (row.degrees.get(result.degree) ?? 0) + chance)
    if (result.passed) row.passes += chance
    if (result.passed) row.passing.add(result.degree)
    result.row = row
  }
}

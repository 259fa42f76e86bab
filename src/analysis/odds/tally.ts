import { folded } from '../../dsl/dice/throw'
import type { Operation } from '../../dsl/program'
import type { Check } from '../../dsl/ruleset'
import { textOfPhrase, type CheckResult, type Phrase, type Value } from '../../dsl/value'
import { keyOfText, type Localised } from '../../messages/text'
import { Trie } from './keys'
import type { Odds } from './odds'

/** One character's check under one title. Where a way rolls it more than once, the result that stands last counts. */
export interface CheckOdds {
  who: string | null
  label: Localised
  check: Check
  /** Some way rolls it more than once. */
  repeats: boolean
  /** They add up to the chance that it is rolled at all. */
  degrees: Map<string, number>
  passes: number
  /** The degrees that it has been seen to pass with. */
  passing: Set<string>
  /** For each of the check's readings, the chance of each value. There are none where sayings are not counted. */
  readings: Map<number, number>[]
}

/** Its chance is that of being said at least once. */
export interface Saying {
  text: Localised
  chance: number
}

/** What only the log would have. */
export type Told = Operation & { op: 'report' | 'recount' | 'reading' | 'say' }

export function isTold(operation: Operation): operation is Told {
  const { op } = operation
  return op === 'report' || op === 'recount' || op === 'reading' || op === 'say'
}

const NO_RIVALS: number[] = []

/** What the log would have said so far: for each cell of a tally, the share of a branch's ways that it holds for. */
export class Hearing {
  private isOwn = false

  constructor(
    public shares: number[] = [],
    /** Whether a check has been rolled. Branches that differ in this are kept apart. */
    public hasCheck = false,
  ) {}

  /** From here on `cell` holds, for this share of the ways, and none of its `rivals`, which are in order. */
  settle(cell: number, rivals: number[] = NO_RIVALS, share = 1): void {
    const shares = this.isOwn ? this.shares : (this.shares = this.shares.slice())
    this.isOwn = true
    while (shares.length <= cell) shares.push(0)
    for (let index = 0; index < rivals.length && rivals[index]! < shares.length; index++) shares[rivals[index]!] = 0
    shares[cell] = share
  }
}

/** Gives the new sums, which are the old ones changed in place unless they have had to grow. */
export function addShares(sums: number[], shares: number[], chance: number): number[] {
  if (sums.length < shares.length) {
    const grown = shares.slice()
    for (let cell = 0; cell < grown.length; cell++)
      grown[cell] = chance * shares[cell]! + (cell < sums.length ? sums[cell]! : 0)
    return grown
  }
  for (let cell = 0; cell < shares.length; cell++) sums[cell]! += chance * shares[cell]!
  return sums
}

/** The cells of something that holds in one way at a time. */
type Outcomes = Map<string, number>

export interface TallyRow extends Pick<CheckOdds, 'who' | 'label' | 'check' | 'repeats'> {
  passed: Outcomes
  failed: Outcomes
  readings: Map<number, number>[]
  cells: number[]
}

/** A result remembers its row, and whether it is the first, for when a rule recounts or rerolls it. */
export type Counted = CheckResult & { row?: TallyRow; isFirst?: boolean }

interface Wording {
  text: Localised
  key: string
}

/** Adds up what the log would have said along each way, in the order first met. No way has to be kept apart for it. */
export class Tally {
  /** The rules that were run have sayings or readings, which may have kept ways apart. */
  isWordy = false
  private cells = 0
  private sums: number[] = []
  private readonly rows: TallyRow[] = []
  private readonly firsts: Outcomes = new Map()
  private readonly firstCells: number[] = []
  private readonly said = new Map<string, { text: Localised; cell: number }>()
  private readonly rowsByName = new Trie<TallyRow>()
  private readonly wordings = new Map<Phrase | Check, Wording>()

  hear(operation: Told, values: Value[], heard: Hearing): void {
    const { op } = operation
    if (op === 'report') {
      const result = values[0] as CheckResult
      const row = this.rowOf(result, values[1] as Phrase | null)
      row.repeats ||= heard.hasCheck && row.cells.some((cell) => heard.shares[cell]! > 0)
      this.count(row, !heard.hasCheck, result, heard)
      heard.hasCheck = true
    } else if (op === 'recount') {
      const { row, isFirst } = values[0] as Counted
      if (row) this.count(row, isFirst!, values[1] as CheckResult, heard)
    } else if (op === 'reading') {
      const { row } = values[0] as Counted
      const value = operation.fold ? folded(operation.fold.fold, values[2] as number[]) : (values[1] as number)
      if (row) this.read(row, operation.index, value, 1, heard)
    } else {
      const { text, key } = this.wordingOf(values[0] as Phrase)
      const said = this.said.get(key) ?? this.said.set(key, { text, cell: this.cells++ }).get(key)!
      heard.settle(said.cell)
    }
  }

  /** One of the readings of a row's standing result has this value, for this share of the ways. */
  read(row: TallyRow, index: number, value: number, share: number, heard: Hearing): void {
    heard.settle(this.cellOf((row.readings[index] ??= new Map<number, number>()), value, row.cells), NO_RIVALS, share)
  }

  /** Turns what ways with this chance add up to into shares, with room for every cell so far. */
  sharesOf(sums: number[], chance: number): number[] {
    for (let cell = 0; cell < sums.length; cell++) sums[cell]! /= chance
    while (sums.length < this.cells) sums.push(0)
    return sums
  }

  /** For a run that has ended. */
  add({ shares }: Hearing, chance: number): void {
    this.sums = addShares(this.sums, shares, chance)
  }

  /** `total` is what the chances of all the runs add up to. */
  list(total: number): Pick<Odds, 'checks' | 'firstDegrees' | 'sayings'> {
    const chanceOf = (cell: number | undefined): number => (this.sums[cell ?? -1] ?? 0) / total
    const checks = this.rows.map(({ who, label, check, repeats, passed, failed, readings }): CheckOdds => {
      const degrees = [...new Set([...passed.keys(), ...failed.keys()])]
      return {
        ...{ who, label, check, repeats },
        degrees: new Map(
          degrees.map((degree) => [degree, chanceOf(passed.get(degree)) + chanceOf(failed.get(degree))]),
        ),
        passes: [...passed.values()].reduce((sum, cell) => sum + chanceOf(cell), 0),
        passing: new Set(passed.keys()),
        readings: Array.from(
          readings,
          (cells = new Map()) => new Map([...cells].map(([value, cell]) => [value, chanceOf(cell)])),
        ),
      }
    })
    return {
      checks,
      firstDegrees: new Map([...this.firsts].map(([degree, cell]) => [degree, chanceOf(cell)])),
      sayings: [...this.said.values()].map(({ text, cell }) => ({ text, chance: chanceOf(cell) })),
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

  private rowOf({ roller, check }: CheckResult, title: Phrase | null): TallyRow {
    const { text: label, key } = this.wordingOf(title ?? check)
    const place = this.rowsByName.at(key).at(roller).at(check)
    if (!place.entry)
      this.rows.push(
        (place.entry = {
          who: roller,
          label,
          check,
          repeats: false,
          passed: new Map(),
          failed: new Map(),
          readings: [],
          cells: [],
        }),
      )
    return place.entry
  }

  /** A new one joins its `rivals`. */
  private cellOf<Key>(cells: Map<Key, number>, key: Key, rivals: number[]): number {
    let cell = cells.get(key)
    if (cell === undefined) {
      cells.set(key, (cell = this.cells++))
      rivals.push(cell)
    }
    return cell
  }

  private count(row: TallyRow, isFirst: boolean, result: Counted, heard: Hearing): void {
    const { degree } = result
    heard.settle(this.cellOf(result.passed ? row.passed : row.failed, degree, row.cells), row.cells)
    if (isFirst) heard.settle(this.cellOf(this.firsts, degree, this.firstCells), this.firstCells)
    result.row = row
    result.isFirst = isFirst
  }
}

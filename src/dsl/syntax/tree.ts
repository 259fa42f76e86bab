import type { Place } from '../problem'
import type { ClauseKeyword, DeclarationKeyword, Moment, Verb } from './keywords'
import type { FormOf } from './shapes'

/** A name, or the inside of a quoted text, as written. */
export interface Written {
  text: string
  at: Place
}

/** The words that stand so far from the start of a place. */
export const writtenAt = (at: Place, offset: number, text: string): Written => ({
  text,
  at: { ...at, column: at.column + offset, start: at.start + offset, end: at.start + offset + text.length },
})

export type Arithmetic = '+' | '-' | '*' | '/'
export type Relation = '<' | '<=' | '>' | '>=' | 'is' | 'is not'
export type DiceMarkName = 'kh' | 'kl' | 'dh' | 'dl' | 'b' | 'p' | 'cs' | 'ro' | 'rr' | '!' | '!!'

export interface WrittenDiceMark {
  mark: DiceMarkName
  relation: Relation | null
  amount: Expression | null
  at: Place
}

export type WrittenSides = Expression | 'percent' | 'fudge' | number[]

export interface Argument {
  name: Written | null
  value: Expression
}

export type Expression = { at: Place } & (
  | { kind: 'number'; value: number }
  | { kind: 'flag'; value: boolean }
  | { kind: 'text'; quoted: Written }
  | { kind: 'name'; name: string }
  /** With `digits`, the sides are a number that stands in no brackets. */
  | { kind: 'dice'; count: Expression | null; sides: WrittenSides; digits: boolean; marks: WrittenDiceMark[] }
  | { kind: 'group'; members: Expression[]; keep: WrittenDiceMark }
  | { kind: 'coloured'; dice: Expression; colour: Written }
  | { kind: 'negative' | 'not'; operand: Expression }
  | { kind: 'arithmetic'; operator: Arithmetic; left: Expression; right: Expression }
  | { kind: 'logic'; operator: 'and' | 'or'; left: Expression; right: Expression }
  | { kind: 'relation'; operator: Relation; left: Expression; right: Expression }
  /** `is 4 to 5`, and `is 11 or 12` */
  | { kind: 'between'; value: Expression; low: Expression; high: Expression }
  | { kind: 'oneOf'; value: Expression; options: Expression[] }
  | { kind: 'field'; owner: Expression; field: Written }
  /** `skill of actor`, `2 of ability`, `highest of dice`, and with `each`, `sum of one.size for each one in …` */
  | { kind: 'of'; stat: Expression; owner: Expression; each: Each | null }
  /** `clock in scene` */
  | { kind: 'within'; what: Expression; holder: Expression }
  | { kind: 'toward'; value: Expression; other: Expression }
  | { kind: 'draws'; who: Expression; count: Expression | null; deck: Written; into: Written | null; secret: boolean }
  | { kind: 'joins'; template: Expression; side: Expression }
  | { kind: 'call'; name: Written; args: Argument[] }
  | { kind: 'if'; test: Expression; whenYes: Expression; whenNo: Expression }
  | { kind: 'passes'; result: Expression }
  | { kind: 'can'; who: Expression; ability: Written }
  | { kind: 'rolls'; who: Expression; what: Expression; label: Written | null; secret: boolean }
  | { kind: 'labelled'; value: Expression; label: Written }
  | { kind: 'counted'; result: Expression; roll: Expression }
  | { kind: 'search'; mode: 'any' | 'first' | 'count' | 'each'; each: Each }
)

export type ExpressionOf<Kind extends Expression['kind']> = Expression & { kind: Kind }

/** `other in everyone where …` */
export interface Each {
  variable: Written
  list: Expression
  filter: Expression | null
}

export type WrittenDuration = { at: Place } & (
  | { kind: 'span'; amount: Expression; unit: Written }
  | { kind: 'until'; moment: Moment | Written; of: Expression | null }
)

/** One of `might 12`, `dazed`, `dazed from boss`, `trust 2 toward boss`, `not brave`. */
export interface Setting {
  name: Written
  negated: boolean
  value: Expression | null
  source: Written | null
}

/** One line of an `ask`: a single answer, or one for each member of a choice. */
export interface Offer {
  name: Written
  list: Expression | null
  label: Written
  when: Expression | null
  body: Statement[]
}

export type Statement = { at: Place } & (
  | { kind: 'let'; name: Written; type: TypeName | null; value: Expression }
  | { kind: 'set'; target: Expression; value: Expression }
  | { kind: 'if'; branches: { test: Expression; body: Statement[] }[]; otherwise: Statement[] }
  | { kind: 'each'; each: Each; body: Statement[] }
  | { kind: 'quietly'; body: Statement[] }
  | { kind: 'repeat'; count: Expression; body: Statement[] }
  /** It goes on while the test holds, which is tried before each round or `afterwards`. */
  | { kind: 'while'; test: Expression; afterwards: boolean; body: Statement[] }
  /** With no `each`, the whole roll. */
  | { kind: 'reroll'; roll: Written; each: Each | null; most: Expression | null }
  | { kind: 'shuffle'; deck: Written }
  | { kind: 'plays'; who: Expression; cards: Expression }
  | { kind: 'turn'; who: Expression; what: 'leaves' | 'goesNext' | 'goesLast' | 'endsTurn' }
  | { kind: 'say'; quoted: Written; outcome: boolean; to: Expression | null }
  | { kind: 'give'; value: Expression | null }
  | { kind: 'needs'; test: Expression; reason: Written }
  | { kind: 'count'; name: Written; roll: Expression }
  | { kind: 'ask'; who: Expression; name: Written; prompt: Written; offers: Offer[]; form: AskForm }
  | { kind: 'do'; value: Expression }
  | { kind: 'amount'; who: Expression; sign: 1 | -1; amount: Expression; stat: Written; other: Expression | null }
  | ({ kind: 'item'; who: Expression; verb: 'gains' | 'loses' | 'takesUp'; item: Expression } & ItemDetails)
  | ({ kind: 'becomes'; who: Expression; marks: Written[] } & MarkDetails)
  | { kind: 'ceases'; who: Expression; marks: Written[]; source: Expression | null }
  | { kind: 'turnsInto'; who: Expression; template: Expression; keeping: Written[] }
)

export type StatementOf<Kind extends Statement['kind']> = Statement & { kind: Kind }

export type AskForm =
  | { kind: 'offers' }
  /** Several of the offers. */
  | { kind: 'some'; count: Expression; atMost: boolean }
  | ({ kind: 'typed'; type: TypeName } & Bounds)
  | { kind: 'pick'; count: Expression; atMost: boolean; list: Expression; filter: Expression | null }

export interface ItemDetails {
  /** Of one that is made up. */
  name: Written | null
  settings: Setting[]
  source: Expression | null
}

export interface MarkDetails {
  duration: WrittenDuration | null
  source: Expression | null
  note: Expression | null
}

/** Several names stand for "any of these stats or groups". */
export interface TypeName {
  optional: boolean
  several: boolean
  names: Written[]
  at: Place
}

export interface Parameter {
  name: Written
  type: TypeName | null
  value: Expression | null
}

export interface Bounds {
  min: Expression | null
  max: Expression | null
}

export type Names = [Written, ...Written[]]

interface ModifierParts {
  value: Expression
  names: Names
  when: Expression | null
}

/** One of the engine's moments, or the name of one of the game's own. */
export interface WrittenMoment {
  moment: Moment | Written
  at: Place
}

/** A face of a die, or some cards: `2 times success advantage`, `king "K" 13 of suit`, `2 to 10 of suit`. */
export interface WrittenFace {
  at: Place
  times: number
  words: Written[]
  label: Written | null
  numbers: [number, number] | null
  of: Written | null
}

/** What each form of clause has after its keyword. */
export interface ClauseParts {
  bare: object
  value: { value: Expression }
  quoted: { quoted: Written }
  names: { names: Names }
  duration: { duration: WrittenDuration }
  note: { quoted: Written; when: Expression | null }
  adds: ModifierParts
  sets: ModifierParts
  price: { value: Expression; names: Names } & Bounds
  alias: { names: Names; quoted: Written }
  /** The former name, and the present one. */
  renamed: { names: Names }
  on: { moments: WrittenMoment[]; of: Written | null; when: Expression | null; body: Statement[] }
  moments: { moments: WrittenMoment[] }
  values: { values: Expression[] }
  order: { value: Expression; lowest: boolean }
  costs: { costs: { amount: Expression; unit: Written | null }[] }
  let: { name: Written; label: Written | null; value: Expression }
  uses: { action: Written; settings: Setting[] }
}

export type ClauseOf<Keyword extends ClauseKeyword> = {
  [One in Keyword]: { keyword: One; at: Place } & ClauseParts[FormOf<One>]
}[Keyword]

/** A line that starts with a keyword inside a declaration. */
export type Clause = ClauseOf<ClauseKeyword>

/** `test -> result`. No test means `otherwise`; `upTo` makes the test a range. */
export interface RuleRow {
  at: Place
  test: Expression | null
  upTo: Expression | null
  result: Expression
}

/** A line of a reader: `entry "Recharge {recharge}" or "…" -> uses 1`. */
export interface WrittenPattern {
  at: Place
  role: 'opening' | 'section' | 'entry' | 'line'
  texts: Written[]
  settings: Setting[]
}

export interface WrittenAnswer {
  who: Written | null
  question: Written
  answer: Expression
}

export type WrittenHappening =
  | { kind: 'action'; actor: Written | null; action: Written; targets: Written[]; inputs: Setting[] }
  | { kind: 'moment'; moment: Moment }
  | { kind: 'nextTurn' }
  | { kind: 'time'; duration: WrittenDuration }

/** A line of an example or a demo. */
export type SceneLine = { at: Place } & (
  | { kind: 'given'; name: Written; label: Written | null; template: Written | null; settings: Setting[] }
  | { kind: 'noEncounter' }
  | { kind: 'option'; settings: Setting[] }
  | { kind: 'when'; happening: WrittenHappening; rolls: (Expression | Written)[]; answers: WrittenAnswer[] }
  | { kind: 'then'; tests: Expression[] }
  | { kind: 'thenSheet'; who: Written; settings: Setting[] }
  /** With `degrees`, it is the chance of rolling one of them, and there is no test. */
  | { kind: 'thenChance'; chance: Written; test: Expression | null; degrees: Written[] }
  | { kind: 'thenSeen'; what: 'rolled' | 'against' | 'dice' | 'offered' | 'refused'; values: Expression[] }
)

/**
 * A declaration as it stands in a file, where any part may be missing: an add-on's `change` states only some. Once the
 * add-ons are applied, the checker holds it against its keyword's shape and makes it a `Declaration`.
 */
export interface WrittenDeclaration extends Bounds {
  verb: Verb | null
  keyword: DeclarationKeyword
  /** Its heading, from its keyword on. */
  at: Place
  /** From its first word to its closing brace. */
  whole: Place
  name: Written | null
  parameters: Parameter[] | null
  label: Written | null
  type: TypeName | null
  value: Expression | null
  clauses: Clause[]
  members: WrittenDeclaration[]
  statements: Statement[]
  rows: RuleRow[]
  faces: WrittenFace[]
  settings: Setting[]
  steps: SceneLine[]
  translations: { original: Written; translated: Written }[]
  spellings: { name: Written; spelling: Written }[]
  /** The lines of a page, each without its bar. */
  prose: Written[]
  patterns: WrittenPattern[]
}

import type { Place } from '../problem'
import type { ClauseKeyword, DeclarationKeyword, Moment, Verb } from './keywords'
import type { FormOf } from './shapes'

/** A name, or the inside of a quoted text, as written. */
export interface Written {
  text: string
  at: Place
}

export type Arithmetic = '+' | '-' | '*' | '/'
export type Relation = '<' | '<=' | '>' | '>=' | 'is' | 'is not'
export type DiceMarkName = 'kh' | 'kl' | 'dh' | 'dl' | 'b' | 'p' | 'cs' | '!'

export interface WrittenDiceMark {
  mark: DiceMarkName
  relation: Relation | null
  amount: Expression | null
  at: Place
}

export interface Argument {
  name: Written | null
  value: Expression
}

export type Expression = { at: Place } & (
  | { kind: 'number'; value: number }
  | { kind: 'flag'; value: boolean }
  | { kind: 'text'; quoted: Written }
  | { kind: 'name'; name: string }
  | { kind: 'dice'; count: Expression | null; sides: Expression | 'percent' | 'fudge'; marks: WrittenDiceMark[] }
  | { kind: 'negative' | 'not'; operand: Expression }
  | { kind: 'arithmetic'; operator: Arithmetic; left: Expression; right: Expression }
  | { kind: 'logic'; operator: 'and' | 'or'; left: Expression; right: Expression }
  | { kind: 'relation'; operator: Relation; left: Expression; right: Expression }
  | { kind: 'field'; owner: Expression; field: Written }
  | { kind: 'of'; stat: Expression; owner: Expression }
  | { kind: 'call'; name: Written; args: Argument[] }
  | { kind: 'if'; test: Expression; whenYes: Expression; whenNo: Expression }
  | { kind: 'passes'; result: Expression }
  | { kind: 'can'; who: Expression; ability: Written }
  | { kind: 'rolls'; who: Expression; what: Expression; label: Written | null; secret: boolean }
  | { kind: 'labelled'; value: Expression; label: Written }
  | { kind: 'counted'; result: Expression; roll: Expression }
  | { kind: 'search'; mode: 'any' | 'first' | 'count'; each: Each }
)

export type ExpressionOf<Kind extends Expression['kind']> = Expression & { kind: Kind }

/** `other in everyone where …` */
export interface Each {
  variable: Written
  list: Expression
  filter: Expression | null
}

export type WrittenDuration = { at: Place } & (
  { kind: 'span'; amount: Expression; unit: Written } | { kind: 'until'; moment: Moment; of: Expression | null }
)

/** One of `might 12`, `dazed`, `dazed from boss`, `not brave`. */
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
  | { kind: 'let'; name: Written; value: Expression }
  | { kind: 'set'; target: Expression; value: Expression }
  | { kind: 'if'; branches: { test: Expression; body: Statement[] }[]; otherwise: Statement[] }
  | { kind: 'each'; each: Each; body: Statement[] }
  | { kind: 'repeat'; count: Expression; body: Statement[] }
  | { kind: 'say'; quoted: Written; to: Expression | null }
  | { kind: 'give'; value: Expression | null }
  | { kind: 'needs'; test: Expression; reason: Written }
  | { kind: 'count'; name: Written; roll: Expression }
  | { kind: 'ask'; who: Expression; name: Written; prompt: Written; type: TypeName | null; offers: Offer[] }
  | { kind: 'do'; value: Expression }
  | { kind: 'amount'; who: Expression; sign: 1 | -1; amount: Expression; stat: Written }
  | { kind: 'item'; who: Expression; verb: 'gains' | 'loses' | 'takesUp'; item: Expression; settings: Setting[] }
  | ({ kind: 'becomes'; who: Expression; marks: Written[] } & MarkDetails)
  | { kind: 'ceases'; who: Expression; marks: Written[] }
  | { kind: 'turnsInto'; who: Expression; template: Expression; keeping: Written[] }
)

export type StatementOf<Kind extends Statement['kind']> = Statement & { kind: Kind }

export interface MarkDetails {
  duration: WrittenDuration | null
  source: Expression | null
  note: Expression | null
}

/** Several names stand for "any of these stats or groups". */
export interface TypeName {
  optional: boolean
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
  on: { moments: { moment: Moment; at: Place }[]; body: Statement[] }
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
  | { kind: 'when'; happening: WrittenHappening; rolls: Expression[]; answers: WrittenAnswer[] }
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
  settings: Setting[]
  steps: SceneLine[]
  translations: { original: Written; translated: Written }[]
}

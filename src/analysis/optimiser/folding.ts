import type { Operate } from '../../dsl/program'
import { isCalculation, type Operation, type Pattern } from '../../dsl/program'
import type { Value } from '../../dsl/value'
import { evaluate, RESULT_PARTS } from '../../engine/calculations'
import { attempt } from '../../messages/outcome'
import { inEachLanguage } from '../../messages/text'
import type { BasicBlock, Builder } from './builder'

/** What is settled before a run begins. */
export interface Givens {
  option: (id: string) => Value
  /** The answers other than its default that a question may get; null if any may. */
  answers: (question: string) => string[] | null
  /** What of the log is kept: nothing, the degree of each check, or those with their readings and what the rules say. */
  keeps: 'nothing' | 'checks' | 'sayings'
}

type Write = (args: number[], operation: Operation) => number

const BLANK = '…'

/** Does before play whatever of an operation can be done then, and writes down the rest. */
export class Folder {
  /** The questions met on the way, answered or not. */
  readonly questions = new Set<string>()
  /** The operands of each check's result and each list, so that reading a part keeps only that part alive. */
  private readonly results = new Map<number, number[]>()
  /** The slots of each result's readings. */
  private readonly readings = new Map<number, number[]>()
  private readonly folds = new Map<number, Operate>()
  /** The result that a roll was taken from. */
  private readonly rollsOf = new Map<number, number>()
  private readonly phrases = new Map<number, Operate>()
  /** The values that a slot can have, where they are few and known. */
  private readonly ranges = new Map<number, Value[]>()
  private readonly opposites = new Map<number, number>()
  private rollLabel: number

  constructor(
    private readonly builder: Builder,
    private readonly givens: Givens,
  ) {
    this.rollLabel = builder.constant(null)
  }

  /** What a slot is the `not` of. Testing that, with the ways swapped, saves a step. */
  oppositeOf(slot: number): number | undefined {
    return this.opposites.get(slot)
  }

  /** Gives the slot of the operation's value. */
  fold(block: BasicBlock, instruction: Operate, args: number[]): number {
    const { builder, givens } = this
    const { operation } = instruction
    const nothing = builder.constant(null)
    const write = (operands: number[], what: Operation = operation): number => {
      const written = { ...instruction, operation: what, args: operands, to: builder.newSlot() }
      block.code.push(written)
      if (what.op === 'result' || what.op === 'list') this.results.set(written.to, operands)
      if (what.op === 'not') this.opposites.set(written.to, operands[0]!)
      if (what.op === 'phrase') this.phrases.set(written.to, written)
      if (what.op === 'fold') this.folds.set(written.to, written)
      if (what.op === 'part' && what.part === 'roll') this.rollsOf.set(written.to, operands[0]!)
      return written.to
    }
    switch (operation.op) {
      case 'option':
        return builder.constant(givens.option(operation.id))
      case 'label':
        return args[0]!
      case 'roll':
        this.rollLabel = args[2]!
        return write([args[0]!, args[1]!, nothing, nothing, nothing, builder.constant(false)])
      case 'report':
        if (givens.keeps === 'nothing') return nothing
        // To a tally, a reroll is one more way to make a new result of an old one.
        if (args.length > 1) write(args.toReversed(), { op: 'recount' })
        else write([args[0]!, this.rollLabel])
        return this.tellReadings(args[0]!, write)
      case 'result': {
        const place = RESULT_PARTS.indexOf('readings')
        const [slot, known] = [write(args.with(place, nothing)), builder.valueOf(args[place]!) as Value[] | undefined]
        this.readings.set(slot, this.results.get(args[place]!) ?? known?.map((one) => builder.constant(one)) ?? [])
        return slot
      }
      case 'recount':
        if (givens.keeps === 'nothing') return nothing
        write(args)
        return this.tellReadings(args[1]!, write)
      case 'say': {
        const phrase = this.phrases.get(args[0]!)
        if (givens.keeps !== 'sayings') return nothing
        // Only the GM reads the odds, so it does not matter who is spoken to.
        return write([phrase ? write(...this.withoutNumbers(phrase)) : args[0]!], { op: 'say' })
      }
      case 'write':
      case 'pick':
      case 'askNumber':
        if (operation.op !== 'write') this.questions.add(operation.id)
        return write(args.with(1, nothing))
      case 'choose':
        return this.choose(operation, args, write)
      default:
        return this.known(operation, args) ?? this.fused(operation, args, write) ?? write(args)
    }
  }

  /** Two sums over one roll that are added or subtracted are one sum, so odds need not tell the two apart. */
  private fused(operation: Operation, args: number[], write: Write): number | undefined {
    if (operation.op !== 'calculate' || !'+-'.includes(operation.operator)) return undefined
    const [one, other] = args.map((slot) => {
      const { operation: look, args: [roll, table] = [] } = this.folds.get(slot) ?? {}
      return look?.op === 'fold' && look.fold === 'sum' ? { look, roll: roll!, table: table! } : null
    })
    const originOf = (roll: number): number => this.rollsOf.get(roll) ?? roll
    if (!one || !other || one.look.of !== other.look.of || originOf(one.roll) !== originOf(other.roll)) return undefined
    const { operator } = operation
    const table = write([one.table, other.table], { op: 'tables', operator })
    return write([one.roll, table], { ...one.look, counts: operator === '+' && one.look.counts && other.look.counts })
  }

  /** A plain count of dice is handed over unread, so that showing it keeps no ways apart. */
  private tellReadings(result: number, write: Write): number {
    const readings = this.givens.keeps === 'sayings' ? this.readings.get(result) : undefined
    readings?.forEach((slot, index) => {
      const look = this.folds.get(slot)
      const fold = look?.operation.op === 'fold' ? look.operation : null
      write([result, ...(look?.args ?? [slot])], { op: 'reading', index, fold })
    })
    return this.builder.constant(null)
  }

  private known(operation: Operation, args: number[]): number | undefined {
    const { builder } = this
    const result = this.results.get(args[0]!)
    if (result && operation.op === 'element') return result[operation.index]
    if (result && operation.op === 'part' && RESULT_PARTS.includes(operation.part))
      return result[RESULT_PARTS.indexOf(operation.part)]
    if (result && operation.op === 'argument') return result[RESULT_PARTS.length + operation.index]
    if (!isCalculation(operation)) return undefined
    const values = args.map((slot) => builder.valueOf(slot))
    if (operation.op === 'compare' && (operation.relation === 'is' || operation.relation === 'is not')) {
      const [range, other] = [this.ranges.get(args[0]!), values[1]]
      if (range && other !== undefined && !range.includes(other)) return builder.constant(operation.relation !== 'is')
    }
    if (values.includes(undefined)) return undefined
    // One that fails is left to fail in play, if play ever comes to it.
    const outcome = attempt(() => evaluate(operation, values as Value[]))
    return outcome.ok ? builder.constant(outcome.value) : undefined
  }

  /** What will never be answered need not be offered, and a question that always gets its default need not be asked. */
  private choose(operation: Operation & { op: 'choose' }, args: number[], write: (args: number[]) => number): number {
    const { builder } = this
    this.questions.add(operation.id)
    // Where several are picked, the first answer is not always on offer, and so any may be the default.
    const given = builder.valueOf(args[2]!) === true ? this.givens.answers(operation.id) : null
    const possible = operation.answers.filter((answer, index) => index === 0 || (given?.includes(answer) ?? true))
    if (possible.length === 1) return builder.constant(possible[0]!)
    const offers = operation.answers.flatMap((answer, index) => [
      possible.includes(answer) ? args[2 + 2 * index]! : builder.constant(false),
      builder.constant(null),
    ])
    const slot = write([args[0]!, builder.constant(null), ...offers])
    this.ranges.set(slot, possible)
    return slot
  }

  /** A saying is counted by its wording, whatever numbers it shows, so that it keeps no roll alive. */
  private withoutNumbers({ operation, args }: Operate): [number[], Operation] {
    const phrase = operation as Operation & { op: 'phrase' }
    const varies = args.map(
      (slot, at) => phrase.types[at]!.kind === 'number' && this.builder.valueOf(slot) === undefined,
    )
    const blanked = (pieces: Pattern['en']): Pattern['en'] =>
      pieces.map((piece) => {
        if (typeof piece === 'object') return varies[piece.blank] ? piece.forms.at(-1)! : piece
        return typeof piece === 'number' && varies[piece] ? BLANK : piece
      })
    return [
      args.map((slot, at) => (varies[at] ? this.builder.constant(null) : slot)),
      { ...phrase, pattern: inEachLanguage((language) => blanked(phrase.pattern[language])) },
    ]
  }
}

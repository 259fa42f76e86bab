import { isCalculation, type Asking, type Operation, type Routine } from '../program'
import type { Guarded, Ruleset } from '../ruleset'
import type { Checked, Term } from './term'

type Question = Exclude<Asking, { op: 'roll' | 'reroll' }>

/** What a value is made of: answers, and the routine's arguments by their places. */
type Sources = ReadonlySet<Question | number>

interface Flow {
  returned: Set<Question | number>
  /** The arguments that end up in a secret or private value. */
  guarded: Map<number, Guarded>
}

const NONE: Sources = new Set()

const isQuestion = (operation: Operation): operation is Question =>
  ['choose', 'pick', 'askNumber', 'write'].includes(operation.op)

function merged(all: Sources[]): Sources {
  const filled = all.filter(({ size }) => size > 0)
  return filled.length > 1 ? new Set(filled.flatMap((sources) => [...sources])) : (filled[0] ?? NONE)
}

/** The value on a sheet that an operation writes its last argument to. */
function writtenBy(
  { stats, bonds, fields }: Ruleset,
  { operation, args }: Term & { kind: 'operate' },
): Guarded | undefined {
  if (operation.op === 'setField') return fields.get(operation.id)
  if (operation.op !== 'setStat' && operation.op !== 'addToStat') return undefined
  const stat = args[1]!.kind === 'operate' && args[1].operation.op === 'toward' ? args[1].args[0]! : args[1]!
  return stat.kind === 'constant' ? (stats.get(stat.value as string) ?? bonds.get(stat.value as string)) : undefined
}

/** An answer that is written to a secret or private value is no more public than that value. */
export function guardAnswers(ruleset: Ruleset, routines: Checked[]): void {
  const { stats, bonds, fields } = ruleset
  if (![...stats.values(), ...bonds.values(), ...fields.values()].some(({ secret }) => secret)) return
  const bodies = new Map(routines.map(({ routine, body }) => [routine, body]))
  const flows = new Map<Routine, Flow>()

  function flowOf(routine: Routine): Flow {
    if (flows.has(routine)) return flows.get(routine)!
    const flow: Flow = { returned: new Set(), guarded: new Map() }
    flows.set(routine, flow)
    const slots = new Map<number, Sources>()
    const keep = (slot: number, sources: Sources): Sources =>
      slots.set(slot, merged([slots.get(slot) ?? NONE, sources])) && NONE
    const give = (sources: Sources): Sources => (sources.forEach((source) => flow.returned.add(source)), NONE)

    function guard(sources: Sources, value: Guarded): void {
      for (const source of sources)
        if (typeof source === 'number') flow.guarded.set(source, value)
        else source.secrecy = value.private && source.secrecy !== true ? 'private' : true
    }

    function sourcesOf(term: Term): Sources {
      switch (term.kind) {
        case 'constant':
        case 'narration':
          return NONE
        case 'slot':
          return slots.get(term.slot) ?? new Set([term.slot])
        case 'assign':
          return keep(term.slot, sourcesOf(term.value))
        case 'return':
          return give(sourcesOf(term.value))
        case 'sequence':
          return term.terms.map(sourcesOf).at(-1) ?? NONE
        case 'branch':
          for (const { test } of term.branches) sourcesOf(test)
          return merged([...term.branches.map(({ result }) => result), term.otherwise].map(sourcesOf))
        case 'loop':
          keep(term.slot, sourcesOf(term.list))
          return (sourcesOf(term.body), NONE)
        case 'call': {
          const [args, { returned, guarded }] = [term.args.map(sourcesOf), flowOf(term.routine)]
          for (const [place, value] of guarded) guard(args[place] ?? NONE, value)
          return merged([...returned].map((one) => (typeof one === 'number' ? (args[one] ?? NONE) : new Set([one]))))
        }
        case 'operate': {
          const args = term.args.map(sourcesOf)
          if (isQuestion(term.operation)) return new Set([term.operation])
          const written = writtenBy(ruleset, term)
          if (written?.secret) guard(args.at(-1)!, written)
          // Whose value is read, or who rolls, is no part of the number.
          return isCalculation(term.operation) ? merged(args) : NONE
        }
      }
    }

    const body = bodies.get(routine)
    if (body) give(sourcesOf(body))
    return flow
  }

  for (const { routine } of routines) flowOf(routine)
}

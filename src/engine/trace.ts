import { bareDice, type Dice } from '../dsl/dice/dice'
import type { Asking, Operation } from '../dsl/program'
import type { Guarded } from '../dsl/ruleset'
import type { Arithmetic } from '../dsl/syntax/tree'
import { NUMBER, SCENE, type Type } from '../dsl/types'
import { phraseOf, type ItemHandle, type Phrase, type Segment, type Value } from '../dsl/value'
import { inEachLanguage } from '../messages/text'
import { RESULT_PARTS } from './calculations'
import type { Addend } from './events'
import { groundOf, SECRET, type Ground } from './facts'
import { fieldOfItem, nameOfItem, thingOf } from './items'
import type { Play } from './play'
import { explainStat, statOf } from './stats'

/** How a value came about. It travels beside its slot, and only in a run that keeps a log. */
export interface Trace {
  /** The terms of a number, which add up to it; or the named numbers that shaped some dice. */
  parts?: Addend[]
  rests?: Ground[]
  /** A sum with a roll in it, or something that a check was rolled with. */
  from?: 'roll' | 'check'
  /** Of a check's result, or of a list that is made whole: the trace of each of its operands. */
  members?: Traces
  /** Of an input that names a stat: told whose sheet it is read from. */
  onRead?: (who: string) => void
}

export type Traces = (Trace | undefined)[]

/** A sum in a loop would otherwise grow without end. */
const MOST_PARTS = 40

export function union<Member>(lists: (readonly Member[] | undefined)[]): Member[] | undefined {
  const filled = lists.filter((list) => list?.length) as Member[][]
  return filled.length > 1 ? [...new Set(filled.flat())] : filled[0]
}

export const resting = <Thing extends object>(
  thing: Thing,
  rests: Ground[] | undefined,
): Thing & { rests?: Ground[] } => (rests?.length ? { ...thing, rests } : thing)

/** A number with no story is one bare part, or none if it is 0. */
export const addendsOf = (value: number, trace: Trace | undefined): Addend[] =>
  trace?.parts ?? (value === 0 ? [] : [resting({ label: null, value }, trace?.rests)])

const negated = (parts: Addend[]): Addend[] => parts.map((part) => ({ ...part, value: 0 - part.value }))

/** A die's size is named after the number that it chiefly came from; so is a count that one number gives. */
function shaping(parts: Addend[], value: number, shapes: 'count' | 'sides'): Addend[] {
  return shapes === 'count' && parts.length > 1 ? parts : parts.slice(0, 1).map((part) => ({ ...part, value, shapes }))
}

/** A phrase of which every piece rests on these as well. A name keeps its own guard, unless it is a secret in itself. */
export function phraseResting(phrase: Phrase, rests: Ground[] | undefined): Phrase {
  if (!rests?.length) return phrase
  return inEachLanguage((language) =>
    phrase[language].map((segment): Segment => {
      if (typeof segment !== 'object') return { text: segment, rests }
      if ('text' in segment) return { text: segment.text, rests: union([segment.rests, rests])! }
      return rests.includes(SECRET) ? { text: segment.name, rests } : segment
    }),
  )
}

/** What a character's numbers decide is no secret, so only what the rules themselves keep secret outlasts a decision. */
const decided = (traces: Traces): Trace =>
  traces.some((trace) => trace?.rests?.includes(SECRET)) ? { rests: [SECRET] } : {}

const groundsOfValue = (owner: string | null, { kind }: Type, guarded?: Partial<Guarded> | null): Ground[] => [
  ...(owner === null || owner === SCENE
    ? []
    : [groundOf(['number', 'dice', 'pair'].includes(kind) ? 'numbers' : 'presence', owner)]),
  ...(guarded?.private ? [groundOf('private', owner!)] : guarded?.secret ? [SECRET] : []),
]

/** A stat with its trace, worked out once for both: one made of stats would otherwise take twice as long for each below it. */
export function traceStat(play: Play, who: string | null, id: string, naming: Trace | undefined): [number, Trace] {
  const { value, parts } = explainStat(play, who, id)
  const rests = union([groundsOfValue(who, NUMBER, statOf(play.ruleset, id)), naming?.rests])!
  naming?.onRead?.(who!)
  return [value, { parts: parts.map((part) => ({ ...part, rests })), rests }]
}

function traceSum(operator: Arithmetic, values: Value[], traces: Traces, rests: Ground[] | undefined): Trace {
  if (operator !== '+' && operator !== '-') return { rests }
  const [left, right] = [addendsOf(values[0] as number, traces[0]), addendsOf(values[1] as number, traces[1])]
  return {
    rests,
    ...(left.length + right.length <= MOST_PARTS && {
      parts: [...left, ...(operator === '+' ? right : negated(right))],
    }),
    ...(traces.some((trace) => trace?.from === 'roll') && { from: 'roll' }),
  }
}

/** Only the operand that wins is shown. One that is merely held between plain numbers is still a roll. */
function traceExtreme(values: Value[], traces: Traces, result: Value): Trace {
  const traced = traces.filter((trace) => trace?.from ?? trace?.rests?.length)
  const { parts, rests } = traces[values.indexOf(result)] ?? {}
  return {
    parts,
    rests: union([rests, decided(traces).rests]),
    ...(traced.length === 1 && traced[0]!.from === 'roll' && { from: 'roll' }),
  }
}

function tracePart(part: string, result: Trace | undefined): Trace {
  const member = result?.members?.[RESULT_PARTS.indexOf(part)]
  if (!result?.members) return { rests: result?.rests }
  if (part === 'roll') return { ...member, from: 'roll' }
  if (part === 'target') return { ...member, from: 'check' }
  // By how much a check passed is told on purpose.
  return part === 'margin' ? { ...decided([member]), from: 'roll' } : {}
}

/** The trace of an operation's result. Sums keep their terms; other arithmetic starts afresh. */
export function traceOf(
  play: Play,
  operation: Operation,
  values: Value[],
  traces: Traces,
  result: Value,
): Trace | undefined {
  const rests = union(traces.map((trace) => trace?.rests))
  switch (operation.op) {
    case 'field': {
      const field = play.ruleset.fields.get(operation.id)!
      return { rests: union([rests, groundsOfValue(values[0] as string, field.type, field)]) }
    }
    case 'base':
      return {
        rests: union([rests, groundsOfValue(values[0] as string, NUMBER, statOf(play.ruleset, values[1] as string))]),
      }
    case 'list':
      return { rests, members: traces }
    case 'element':
      return traces[0]?.members ? traces[0].members[operation.index] : { rests }
    case 'unshift':
      return traces[0]
    case 'shift':
    case 'total':
      return { rests, from: 'roll' }
    // The faces are told on purpose, and so is what a rule makes of them.
    case 'natural':
    case 'candidates':
    case 'members':
    case 'fold':
      return { ...decided(traces.slice(1)), from: 'roll' }
    case 'playCards':
    case 'create':
    case 'addItem':
      return undefined
    case 'held':
      return { rests: union([rests, [groundOf('presence', values[0] as string)]]) }
    case 'itemValue': {
      const handle = values[0] as ItemHandle
      const all = union([
        rests,
        groundsOfValue(handle.owner, fieldOfItem(play, handle, operation.id).type, thingOf(play.ruleset, handle.item)),
      ])
      const label = phraseOf(nameOfItem(play.ruleset, handle.item))
      return { rests: all, ...(typeof result === 'number' && { parts: [resting({ label, value: result }, all)] }) }
    }
    case 'result':
      return { members: traces }
    case 'part':
      return tracePart(operation.part, traces[0])
    // A check that is rolled again with an earlier result's values is explained as that one was.
    case 'argument':
      return { ...traces[0]?.members?.[RESULT_PARTS.length + operation.index], from: 'check' }
    case 'label': {
      const part = resting(
        { label: phraseResting(values[1] as Phrase, traces[1]?.rests), value: result as number },
        traces[0]?.rests,
      )
      return { ...traces[0], parts: result === 0 ? [] : [part] }
    }
    case 'min':
    case 'max':
      return traceExtreme(values, traces, result)
    case 'calculate':
      return traceSum(operation.operator, values, traces, rests)
    // Dice have no one value; their parts are the named numbers that shaped them.
    case 'pool':
    case 'toDice':
    case 'group':
    case 'colour':
    case 'combine': {
      const subtracts = operation.op === 'combine' && operation.operator === '-'
      const parts = traces.flatMap((trace, index) => {
        const own = trace?.parts ?? []
        if (operation.op === 'pool' && index < 2)
          return shaping(own, values[index] as number, index ? 'sides' : 'count')
        return subtracts && index === 1 ? negated(own) : own
      })
      return {
        // How many dice are thrown, and which, is there for all to see.
        rests: operation.op === 'pool' ? undefined : rests,
        parts: parts.filter(({ label, value }) => label !== null && value !== 0).slice(0, MOST_PARTS),
      }
    }
    case 'compare':
    case 'sameText':
    case 'not':
    case 'rank':
      return decided(traces)
    // Each blank of a phrase carries its own.
    case 'phrase':
      return undefined
    default:
      return rests && { rests }
  }
}

/** The total of a roll gives away only what was added to its faces. */
export function traceRoll(dice: Dice, trace: Trace | undefined): Trace {
  const showsMore = dice.diceCount === 0 || bareDice(dice)?.text !== dice.text
  return { from: 'roll', ...(showsMore && { rests: trace?.rests }) }
}

export function traceAnswer({ op }: Asking, values: Value[], traces: Traces): Trace | undefined {
  return op === 'roll' ? traceRoll(values[1] as Dice, traces[1]) : op === 'reroll' ? traces[0] : undefined
}

import { Bench } from 'tinybench'

/** One measured number beside its target. */
export interface Figure {
  work: string
  value: number
  unit: 'ms' | 's' | '×'
  target?: { atMost: number } | { atLeast: number }
  /** The times behind a ratio, or whatever else a reader needs to trust the number. */
  detail?: string
}

/** A file of this folder that exports `measure` is a topic of `npm run bench`, under its own name. */
export interface Topic {
  measure: () => Figure[] | Promise<Figure[]>
}

export function median(samples: readonly number[]): number {
  const sorted = samples.toSorted((a, b) => a - b)
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2
}

const ROUNDS = 5
/** Reading the clock takes time too, so quick work is repeated until a sample lasts about this long. */
const SAMPLE_MS = 0.5

function repeatsFor(work: () => unknown): number {
  const start = performance.now()
  let runs = 0
  for (; performance.now() - start < 200; runs++) work()
  return Math.ceil((SAMPLE_MS * runs) / (performance.now() - start))
}

function timeOnce(work: () => unknown, repeats: number): number {
  const bench = new Bench({ time: 150, iterations: 10, warmup: false, throws: true })
  bench.add('work', () => {
    for (let run = 0; run < repeats; run++) work()
  })
  const { result } = bench.runSync()[0]!
  return result!.latency.p50! / repeats
}

/** The median milliseconds of each piece of work, warm. They take turns, so that a busy moment slows them alike. */
export function timeEach<Works extends (() => unknown)[]>(...works: Works): { [Index in keyof Works]: number } {
  const repeats = works.map(repeatsFor)
  const rounds = Array.from({ length: ROUNDS }, () => works.map((work, index) => timeOnce(work, repeats[index]!)))
  return works.map((_, index) => median(rounds.map((round) => round[index]!))) as { [Index in keyof Works]: number }
}

export const formatTime = (ms: number): string => (ms < 1 ? `${rounded(ms * 1000)} µs` : `${rounded(ms)} ms`)

export const rounded = (value: number): number => Number(value.toPrecision(3))

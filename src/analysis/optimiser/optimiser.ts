import { LRUCache } from 'lru-cache'
import { doesOnly, summaryOf } from '../../dsl/compile/summary'
import type { Routine } from '../../dsl/program'
import type { Ruleset } from '../../dsl/ruleset'
import { optionValue } from '../../engine/characters'
import { Play } from '../../engine/play'
import { programFrom, programOf, type Program } from '../../engine/steps'
import type { World } from '../../engine/world'
import { Builder, newBlock } from './builder'
import { Folder, type Givens } from './folding'
import { Inliner, LONGEST_FOLLOWED } from './inlining'
import { withCaps, withoutUnreadParts } from './narrowing'
import { prune } from './pruning'

export interface Optimised extends Program {
  /** The questions that the routine has in it, whether or not they are still asked. */
  questions: string[]
  /** It asks nothing and changes nothing. */
  pure: boolean
}

const isPure = (routine: Routine): boolean => doesOnly(summaryOf(routine), 'refuse')

function optimise(routine: Routine, argumentCount: number, givens: Givens): Optimised {
  if (routine.code.length > LONGEST_FOLLOWED)
    return { ...programOf(routine, false), questions: [], pure: isPure(routine) }
  const builder = new Builder(argumentCount)
  const folder = new Folder(builder, givens)
  const args = Array.from({ length: argumentCount }, (_, slot) => slot)
  const end = new Inliner(builder, folder).inline(routine, args, builder.place(newBlock()))
  end?.block.code.push({ kind: 'return', from: end.slots[0]! })
  const { code, slots } = prune(withoutUnreadParts(builder.layOut(), builder), builder.slots, argumentCount)
  const { steps, routine: short } = programFrom(
    { ...routine, code: withCaps(code, slots), slots },
    false,
    givens.keeps === 'nothing',
  )
  // It writes every slot before it reads it, so it can run on what an earlier run left.
  return { routine: short, steps, spareSlots: [], questions: [...folder.questions], pure: isPure(short) }
}

/**
 * Rewrites routines for runs that keep no log, into the same instructions for the same machine: calls are written out,
 * options and assumed answers are filled in, and whatever then cannot matter is dropped.
 */
export class Optimiser {
  private readonly programs = new Map<Routine, Optimised>()

  constructor(private readonly givens: Givens) {}

  programOf(routine: Routine, argumentCount: number): Optimised {
    let program = this.programs.get(routine)
    if (!program) this.programs.set(routine, (program = optimise(routine, argumentCount, this.givens)))
    return program
  }
}

const MOST_KEPT = 12
const kept = new WeakMap<Ruleset, LRUCache<string, Optimiser>>()

/** `answers` has, for each question, those that may be given instead of its default; or null, if any may. */
export function optimiserFor(
  ruleset: Ruleset,
  world: World,
  answers: ReadonlyMap<string, string[] | null>,
  keeps: Givens['keeps'],
): Optimiser {
  let optimisers = kept.get(ruleset)
  if (!optimisers) kept.set(ruleset, (optimisers = new LRUCache({ max: MOST_KEPT })))
  const key = JSON.stringify([[...world.options], [...answers], keeps])
  let optimiser = optimisers.get(key)
  if (!optimiser) {
    const play = new Play(ruleset, { ...world, characters: new Map(), options: new Map(world.options) })
    optimiser = new Optimiser({
      option: (id) => optionValue(play, id),
      answers: (question) => (answers.has(question) ? answers.get(question)! : []),
      keeps,
    })
    optimisers.set(key, optimiser)
  }
  return optimiser
}

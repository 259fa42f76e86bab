import { nameMessages } from '../../messages/names'
import { typeMessages } from '../../messages/types'
import type { Place } from '../problem'
import type { Routine } from '../program'
import type { ItemKind, Stat } from '../ruleset'
import type { Written } from '../syntax/tree'
import { CHARACTER, type Type } from '../types'
import type { Checker } from './checker'
import { assign, constant, type KeptRoll, type Term, type Typed } from './term'
import { ROLES } from './vocabulary'

export interface Local extends Typed {
  changeable: boolean
  /** What it stands for, if that is declared outside the routine. */
  origin?: object
}

/** The names in sight inside one routine, and what that routine may do. */
export class Scope {
  readonly routine: Routine
  /** Whose values a bare name such as `might` stands for. */
  self: Term | null = null
  item: { term: Term; kind: ItemKind } | null = null
  /** What `give` gives: null until known, or false where `give` has no place. */
  gives: Type | null | false = false
  /** In a check or a table with dice. */
  rolled: KeptRoll | null = null
  /** In a hook: what it gives back as it ends, and whether it may cancel. */
  hook: { ending: (cancelled: boolean) => Term; mayCancel: boolean; cancels: boolean; speaks: boolean } | null = null
  readonly used = new Set<Local>()
  readonly assigned = new Set<Local>()
  private slotCount = 0
  private readonly blocks = [new Map<string, Local>()]
  private readonly uses = new Set<Routine | Stat>()

  constructor(
    readonly checker: Checker,
    name: string,
    at: Place,
    /** Rolling, asking and changing things are mistakes here. */
    private pure: boolean,
  ) {
    this.routine = { name, at, slots: [], code: [] }
    checker.uses.set(this.routine, this.uses)
  }

  /** A scope whose first argument is the character that bare names belong to; further roles are characters too. */
  static about(checker: Checker, name: string, at: Place, pure: boolean, roles: string[] = []): Scope {
    const scope = new Scope(checker, name, at, pure)
    scope.self = scope.parameter('self', CHARACTER).term
    for (const role of roles) scope.parameter(role, CHARACTER)
    return scope
  }

  newSlot(): Term & { kind: 'slot' } {
    return { kind: 'slot', slot: this.slotCount++ }
  }

  /** A null name takes up the argument's place without being usable. */
  parameter(name: string | null, type: Type, changeable = false): Local & { term: { kind: 'slot' } } {
    const local = { term: this.newSlot(), type, changeable }
    if (name !== null) this.know(name, local)
    return local
  }

  declare(name: Written, local: Local): void {
    if (this.blocks.some((block) => block.has(name.text)))
      this.checker.report(name.at, nameMessages.localTwice(name.text))
    this.know(name.text, local)
    this.checker.index?.define(name, 'local', local)
    this.explain(name, local)
  }

  /** Has its value shown, under this name, where a run is explained. */
  explain({ text: name, at }: Written, { term, type }: Typed): void {
    if (term.kind === 'slot') (this.routine.names ??= []).push({ slot: term.slot, name, type, at })
  }

  /** For a name that is declared outside the routine. */
  know(name: string, local: Local): void {
    this.checker.allowance.spend()
    this.blocks.at(-1)!.set(name, local)
  }

  /** Works `value` out once, and gives the step that does so and the slot that holds it. */
  hold(value: Term): [Term, Term & { kind: 'slot' }] {
    const slot = this.newSlot()
    return [{ kind: 'assign', slot: slot.slot, value }, slot]
  }

  find(name: string): Local | undefined {
    const role = this.checker.names.has(name) ? undefined : ROLES.find(name)
    for (const spelling of role ? [name, role] : [name]) {
      const local = this.blocks.findLast((block) => block.has(spelling))?.get(spelling)
      if (!local) continue
      this.used.add(local)
      return local
    }
    return undefined
  }

  localNames(): string[] {
    return this.blocks.flatMap((block) => [...block.keys()])
  }

  /** The names here that stand for characters, with the roles in the alphabet of `word`. */
  characterNames(word: string): string[] {
    const names = this.blocks.flatMap((block) => [...block].filter(([, { type }]) => type.kind === 'character'))
    return names.map(([name]) => ROLES.like(word).find((spelling) => ROLES.find(spelling) === name) ?? name)
  }

  inBlock<Result>(work: () => Result): Result {
    this.blocks.push(new Map())
    const result = work()
    this.blocks.pop()
    return result
  }

  purely<Result>(work: () => Result): Result {
    const before = this.pure
    this.pure = true
    const result = work()
    this.pure = before
    return result
  }

  effect(at: Place): void {
    if (this.pure) this.checker.report(at, typeMessages.noEffectsHere)
  }

  use(used: Routine | Stat): void {
    this.uses.add(used)
  }

  finish(body: Term): Routine {
    this.checker.checked.push({ routine: this.routine, slotCount: () => this.slotCount, body })
    return this.routine
  }

  /** A further routine with the same arguments and slots. */
  finishAnother(body: Term): Routine {
    const routine: Routine = { ...this.routine, slots: [], code: [] }
    this.checker.uses.set(routine, this.uses)
    this.checker.checked.push({ routine, slotCount: () => this.slotCount, body })
    return routine
  }

  /** Whether the rules have given this word a meaning of their own, which wins over a built-in one. */
  defines(word: string): boolean {
    return this.checker.names.has(word) || this.blocks.some((block) => block.has(word))
  }

  /** Goes through a list, or counts up to a number. `end` makes the present round the last. */
  loop(list: Term, body: (member: Term & { kind: 'slot' }, end: Term) => Term): Term {
    const [member, listSlot] = [this.newSlot(), this.newSlot()]
    return {
      kind: 'loop',
      slot: member.slot,
      list,
      listSlot: listSlot.slot,
      body: body(member, assign(listSlot, constant(0))),
    }
  }
}

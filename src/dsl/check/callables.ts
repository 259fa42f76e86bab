import { declarationMessages as messages } from '../../messages/declarations'
import { verbatim } from '../../messages/text'
import { typeMessages } from '../../messages/types'
import { LIMITS } from '../limits'
import type { Place } from '../problem'
import { CHARACTER, DICE, FLAG, NUMBER, TEXT, VOID, type Type } from '../types'
import { phraseOf } from '../value'
import type { Callable, Checker, Signature } from './checker'
import { checkCheck, subjectOfRoll } from './checks'
import { clauseOf } from './clauses'
import { checkConstant } from './constants'
import type { DeclarationOf } from './declaration'
import { checkExpression, convert, expect } from './expressions'
import { hooked, type Hooks } from './hooks'
import { newKeeping } from './rolls'
import { checkRows } from './rows'
import { Scope } from './scope'
import { alwaysLeaves, checkBlock } from './statements'
import { called, constant, either, NOTHING, operate, sequence, type Typed } from './term'
import { resolveType } from './type-names'

type Parameters = Signature['parameters']

/** A parameter is a number unless its type or its default says otherwise. */
function parametersOf(checker: Checker, { parameters }: Callable['declaration']): Parameters {
  return (parameters ?? []).map(({ name, type, value }) => {
    const declared = type && resolveType(checker, type)
    const fallback = value && checkConstant(checker, value, declared)
    const parameter = { name: name.text, type: declared ?? fallback?.type ?? NUMBER, fallback: fallback?.term ?? null }
    checker.index?.bind(parameter, name)
    return parameter
  })
}

export function declareParameters(
  scope: Scope,
  declaration: Callable['declaration'],
  parameters: Parameters,
): (Typed & { term: { kind: 'slot' } })[] {
  return parameters.map(({ type }, index) => {
    const local = scope.parameter(null, type, true)
    scope.declare(declaration.parameters![index]!.name, local)
    return local
  })
}

/** A table with dice takes, after its own arguments, who rolls, what for, and whether in secret. */
function checkTable(
  scope: Scope,
  declaration: DeclarationOf<'table'>,
  first: Typed | undefined,
  wanted: Type | null,
): Typed {
  const clause = clauseOf(declaration, 'dice')
  if (!clause && declaration.label) scope.checker.report(declaration.label.at, messages.titleOfTable)
  if (!clause)
    return checkRows(scope, declaration, first ? { type: first.type, dice: null, typed: () => first } : null, wanted)
  const label = declaration.label
    ? scope.checker.translations.label(declaration.label)
    : verbatim(declaration.name.text)
  const roller = scope.parameter('roller', CHARACTER).term
  const title = scope.parameter(null, TEXT).term
  const secret = scope.parameter(null, FLAG).term
  const dice = scope.purely(() => expect(scope, clause.value, DICE))
  const keeping = newKeeping(true)
  const args = [roller, dice, either(title, title, constant(phraseOf(label))), NOTHING, NOTHING, secret]
  const [keep, roll] = scope.hold(operate({ op: 'roll', keeping }, args, clause.at))
  scope.rolled = { term: roll, keeping }
  scope.explain({ text: 'roll', at: clause.at }, { term: roll, type: NUMBER })
  const { term, type } = checkRows(scope, declaration, subjectOfRoll(scope, dice), wanted)
  return { term: sequence([keep, term]), type }
}

function checkRule(scope: Scope, { statements, name }: DeclarationOf<'rule' | 'moment'>, wanted: Type | null): Typed {
  scope.gives = wanted
  const body = checkBlock(scope, statements)
  const type = scope.gives ?? VOID
  if (type !== VOID && !alwaysLeaves(statements)) scope.checker.report(name.at, typeMessages.mayNotGive(type))
  return { term: sequence([body, NOTHING]), type }
}

function checkCallable(checker: Checker, declaration: Callable['declaration']): Signature | null {
  const { keyword, name, at } = declaration
  const parameters = parametersOf(checker, declaration)
  if (keyword === 'check') return checkCheck(checker, declaration, parameters)
  const wanted = declaration.type && resolveType(checker, declaration.type)
  const pure = keyword === 'formula' || (keyword === 'table' && !clauseOf(declaration, 'dice'))
  const scope = new Scope(checker, name.text, at, pure)
  const [first] = declareParameters(scope, declaration, parameters)
  const body =
    keyword === 'table'
      ? checkTable(scope, declaration, first, wanted)
      : keyword === 'rule' || keyword === 'moment'
        ? checkRule(scope, declaration, wanted)
        : checkExpression(scope, declaration.value, wanted)
  const routine = scope.finish(
    wanted ? convert(scope, body, wanted, keyword === 'formula' ? declaration.value.at : at) : body.term,
  )
  const signature: Signature = { routine, parameters, gives: wanted ?? body.type, pure, check: null }
  return keyword === 'moment' ? withHooks(checker, declaration, signature) : signature
}

/** A moment that gives no value of its own gives whether it went ahead. */
function withHooks(checker: Checker, declaration: DeclarationOf<'moment'>, body: Signature): Signature {
  const { name, label, at } = declaration
  const { parameters, gives } = body
  checker.ruleset.moments.set(
    name.text,
    label ? checker.translations.label(label) : verbatim(name.text.replaceAll('_', ' ')),
  )
  const scope = new Scope(checker, name.text, at, false)
  const args = parameters.map(() => scope.newSlot())
  const hooks: Hooks = { values: hookValues(parameters), result: gives === VOID ? null : gives, on: [], after: [] }
  const routine = scope.finish(hooked(scope, name.text, hooks, args, called(body.routine, args, at)))
  return { ...body, routine, gives: hooks.result ?? FLAG, hooks }
}

export const hookValues = (parameters: Parameters): Hooks['values'] =>
  parameters.map((origin) => ({ name: origin.name, type: origin.type, changeable: true, origin }))

/** Null once a problem has been reported that leaves nothing to call. */
export function signatureOf(checker: Checker, callable: Callable, usedAt: Place): Signature | null {
  const { trail } = checker
  const id = callable.declaration.name.text
  if (callable.signature === 'checking')
    return checker.reject(usedAt, messages.cycle([...trail.slice(trail.indexOf(id)), id]))
  if (callable.signature !== 'unchecked') return callable.signature
  if (trail.length >= LIMITS.nesting) return checker.reject(usedAt, messages.callsTooDeep(LIMITS.nesting))
  callable.signature = 'checking'
  trail.push(id)
  callable.signature = checkCallable(checker, callable.declaration)
  trail.pop()
  return callable.signature
}

import { declarationMessages as messages } from '../../messages/declarations'
import type { Routine } from '../program'
import type { Action } from '../ruleset'
import { keywordText } from '../syntax/keywords'
import type { ClauseOf, Expression } from '../syntax/tree'
import { CHARACTER, FLAG, NUMBER, type Type } from '../types'
import type { Stored } from '../value'
import { actionsCalled, thisOf } from './actions'
import type { Checker } from './checker'
import { clauseOf, namedOf, oneClauseOf } from './clauses'
import type { DeclarationOf } from './declaration'
import { expect } from './expressions'
import { Scope } from './scope'
import { checkValues } from './setups'
import { sequence } from './term'

/** Nobody is there to fill in a form, so a tactic gives every input that has no default. */
function inputsOf(checker: Checker, { id, inputs }: Action, { settings, at }: ClauseOf<'uses'>): Map<string, Stored> {
  const given = checkValues(checker, new Map(inputs.map((input) => [input.id, input])), settings, 'input')
  const missing = inputs.find((input) => input.initial === undefined && !given.has(input.id))
  if (missing && given.size === settings.length) checker.report(at, messages.tacticInput(id, missing.id))
  return given
}

/** What a combatant does in a forecast. */
export function checkTactic(checker: Checker, declaration: DeclarationOf<'tactic'>): void {
  const [uses, aims] = [clauseOf(declaration, 'uses'), clauseOf(declaration, 'aimsAt')]
  if (uses && checker.isGone(checker.ruleset.actions, uses.action)) return
  const named = namedOf(checker, declaration)
  const leaning = oneClauseOf(checker, declaration, ['prefersLowest', 'prefersHighest'])
  const prefers = leaning ? clauseOf(declaration, leaning) : undefined
  const rank = prefers?.value
  const highestFirst: typeof rank =
    rank && leaning === 'prefersLowest' ? { kind: 'negative', operand: rank, at: rank.at } : rank
  const reaches = clauseOf(declaration, 'reaches')
  if (!uses) checker.report(declaration.at, messages.tacticUses)

  // Where several bring an action of that name, each combatant uses their own.
  for (const action of uses ? actionsCalled(checker, uses.action) : []) {
    if (action.by === 'gm') checker.report(uses!.action.at, messages.tacticOfGm(action.id))
    const aiming = aims ?? (action.perItem ? undefined : prefers)
    if (aiming && action.on === 'nobody')
      checker.report(aiming.at, messages.nothingToAimAt(action.id, keywordText(aiming.keyword)))
    if (reaches && action.on !== 'targets') checker.report(reaches.at, messages.reachesOne(action.id))
    const formula = (expression: Expression | null | undefined, type: Type, roles: string[]): Routine | null => {
      if (!expression) return null
      const scope = new Scope(checker, named.id, expression.at, true)
      for (const role of roles) scope.parameter(role, CHARACTER)
      return scope.finish(
        sequence([...thisOf(scope, action.perItem && action.feature, false), expect(scope, expression, type)]),
      )
    }
    const routines = {
      when: formula(clauseOf(declaration, 'onlyWhen')?.value, FLAG, ['actor']),
      reach: formula(reaches?.value, NUMBER, ['actor']),
      aims: formula(aims?.value, FLAG, ['actor', 'target']),
      preference: formula(highestFirst, NUMBER, ['actor', 'target']),
    }
    checker.ruleset.tactics.push({ ...named, action: action.id, inputs: inputsOf(checker, action, uses!), ...routines })
  }
}

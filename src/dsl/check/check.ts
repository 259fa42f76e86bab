import { declarationMessages as messages } from '../../messages/declarations'
import { nameMessages } from '../../messages/names'
import { LIMITS } from '../limits'
import type { Declaration } from '../syntax/tree'
import { NUMBER } from '../types'
import { phraseOf } from '../value'
import { checkAction, checkCard } from './actions'
import { signatureOf } from './callables'
import { measureOf } from './changes'
import { Checker } from './checker'
import { fixedNumber } from './constants'
import { reportCycles } from './cycles'
import { declareHeading, declareNames, ofKeyword, withoutRepeats } from './declare'
import { checkDemo, checkExample } from './examples'
import { checkExpression, convert } from './expressions'
import { checkMark, checkTrigger, reportIdleBans } from './marks'
import { clauseOf, clausesOf, formulaAbout, hasItsShape, oneClauseOf } from './parts'
import { declareQuestions } from './questions'
import { Scope } from './scope'
import { checkSetup, checkValues } from './setups'
import { withSharedInputs } from './shared-inputs'
import { checkSheet, declareTypedNames } from './sheet'
import { constant, NOTHING, operate } from './term'
import { SECONDS } from './vocabulary'

function checkTurns(checker: Checker, declaration: Declaration): void {
  const { turns } = checker.ruleset
  const order = oneClauseOf(checker, declaration, ['orderBy', 'bySides', 'inAnyOrder'])
  turns.order = order === 'bySides' ? 'sides' : order === 'inAnyOrder' ? 'any' : 'fixed'
  const initiative = clauseOf(declaration, 'orderBy')?.value
  if (initiative) {
    const scope = Scope.about(checker, 'turns', initiative.at, false)
    const typed = checkExpression(scope, initiative, NUMBER)
    const roll = [scope.self!, typed.term, constant(phraseOf(messages.initiative)), NOTHING, NOTHING]
    turns.initiative = scope.finish(
      typed.type.kind === 'dice'
        ? operate({ op: 'roll' }, roll, initiative.at)
        : convert(scope, typed, NUMBER, initiative.at),
    )
  }
  turns.actions = formulaAbout(checker, 'turns', clauseOf(declaration, 'actionsPerTurn')?.value, NUMBER)
  const round = clauseOf(declaration, 'roundLasts')?.duration
  if (!round) return
  const measure = measureOf(checker, round)
  const amount = round.kind === 'span' ? (fixedNumber(checker, round.amount) ?? 1) : 0
  const seconds = measure?.by === 'clock' ? amount * measure.seconds : 0
  if (seconds > 0 && seconds <= LIMITS.days * SECONDS.day) turns.roundSeconds = seconds
  else if (measure) checker.report(round.at, messages.roundLength)
}

function checkAliases(checker: Checker, declaration: Declaration): void {
  const { aliases, actions } = checker.ruleset
  const known = new Map<string, unknown>([...checker.names, ...actions])
  for (const { names, quoted } of clausesOf(declaration, 'alias'))
    for (const name of names)
      if (checker.find(known, name, nameMessages.anything))
        aliases.set(name.text, [...(aliases.get(name.text) ?? []), quoted!.text])
}

function checkBodies(checker: Checker, declarations: Declaration[]): void {
  const { ruleset } = checker
  const each = (keywords: Declaration['keyword'][], work: (checker: Checker, declaration: Declaration) => void): void =>
    ofKeyword(declarations, ...keywords).forEach((declaration) => work(checker, declaration))
  checkSheet(checker, declarations)
  for (const callable of checker.callables.values()) signatureOf(checker, callable, callable.declaration.at)
  each(['trait', 'condition'], checkMark)
  each(['trigger'], checkTrigger)
  each(['action'], checkAction)
  each(['turns'], checkTurns)
  each(['card'], checkCard)
  each(['item'], (_, { name, settings }) => {
    const item = ruleset.items.get(name!.text)
    if (item) item.values = checkValues(checker, ruleset.kinds.get(item.kind)!.fields, settings, 'field')
  })
  each(['template'], (_, { name, settings, at }) => {
    ruleset.templates.get(name!.text)!.setup = { ...checkSetup(checker, settings, null), at }
  })
  each(['demo'], checkDemo)
  each(['example'], (_, declaration) => ruleset.examples.push(checkExample(checker, declaration)))
  each(['translation'], checkAliases)
}

/** Resolves every name and type. Declarations may come in any order, in any file. */
export function checkDeclarations(
  parsed: Declaration[],
  sources: ReadonlyMap<string, string>,
  unreadWords: Set<string>,
): Checker {
  const allRead = unreadWords.size === 0
  const checker = new Checker(sources, unreadWords, signatureOf)
  const declarations = withoutRepeats(
    checker,
    withSharedInputs(checker, parsed).filter((declaration) => hasItsShape(checker, declaration)),
  )
  if (!declareHeading(checker, declarations, [...sources.keys()][0] ?? '')) return checker
  declareNames(checker, declarations)
  declareQuestions(checker, declarations)
  declareTypedNames(checker, declarations)
  checkBodies(checker, declarations)
  reportCycles(checker)
  if (allRead && checker.problems.every(({ severity }) => severity === 'warning')) {
    checker.translations.reportUnused()
    reportIdleBans(checker, declarations)
  }
  return checker
}

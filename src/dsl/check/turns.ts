import { declarationMessages as messages } from '../../messages/declarations'
import { mechanicMessages } from '../../messages/mechanics'
import { summariesFrom } from '../compile/summary'
import type { Place } from '../problem'
import { FLAG, NUMBER, type Deck } from '../types'
import { phraseOf } from '../value'
import type { Checker } from './checker'
import { clauseOf, formulaAbout, oneClauseOf } from './clauses'
import { cardPart } from './decks'
import type { DeclarationOf } from './declaration'
import { fixedSeconds } from './durations'
import { checkExpression, convert } from './expressions'
import { Scope } from './scope'
import { constant, either, NOTHING, operate, sequence, type Term } from './term'

/** Whoever has no card goes last, whichever end goes first. */
function cardPlace(scope: Scope, card: Term, deck: Deck, at: Place): Term {
  const [keep, held] = scope.hold(card)
  const last = constant(scope.checker.ruleset.turns.lowestFirst ? deck.cards.size + 1 : 0)
  return sequence([keep, either(held, cardPart(held, deck, 'place', at), last)])
}

export function checkTurns(checker: Checker, declaration: DeclarationOf<'turns'>): void {
  const { turns } = checker.ruleset
  const order = oneClauseOf(checker, declaration, ['orderBy', 'orderEachRoundBy', 'bySides', 'inAnyOrder'])
  turns.order = order === 'bySides' ? 'sides' : order === 'inAnyOrder' ? 'any' : 'fixed'
  const stated = clauseOf(declaration, 'orderBy') ?? clauseOf(declaration, 'orderEachRoundBy')
  const initiative = stated?.value
  Object.assign(turns, { lowestFirst: stated?.lowest ?? false, eachRound: order === 'orderEachRoundBy' })
  if (initiative) {
    const scope = Scope.about(checker, 'turns', initiative.at, false)
    const typed = checkExpression(scope, initiative, NUMBER)
    const roll = [scope.self!, typed.term, constant(phraseOf(messages.initiative)), NOTHING, NOTHING, constant(false)]
    turns.rolled = typed.type.kind === 'dice'
    turns.initiative = scope.finish(
      turns.rolled
        ? operate({ op: 'roll' }, roll, initiative.at)
        : typed.type.kind === 'card'
          ? cardPlace(scope, typed.term, typed.type.deck, initiative.at)
          : convert(scope, typed, NUMBER, initiative.at),
    )
  }
  turns.shared = formulaAbout(checker, 'turns', clauseOf(declaration, 'alikeShare')?.value, FLAG)
  turns.actions = formulaAbout(checker, 'turns', clauseOf(declaration, 'actionsPerTurn')?.value, NUMBER)
  const round = clauseOf(declaration, 'roundLasts')?.duration
  if (round) turns.roundSeconds = fixedSeconds(checker, round, messages.roundLength) ?? turns.roundSeconds
}

/** Warns of an order that is worked out once, from something that is set anew as each round starts. It needs compiled rules. */
export function reportStaleOrder(checker: Checker): void {
  const { turns, triggers, marks, features } = checker.ruleset
  if (!turns.initiative || turns.eachRound) return
  const dealers = [...triggers, ...[...marks.values(), ...features].flatMap((one) => one.triggers)].filter(
    ({ moment }) => moment === 'roundStart',
  )
  const written = new Set(summariesFrom(dealers.map(({ routine }) => routine)).flatMap(({ writes }) => writes))
  const stale = summariesFrom([turns.initiative])
    .flatMap(({ reads }) => reads)
    .find(({ id }) => id !== null && written.has(id))
  if (stale) checker.report(turns.initiative.at, mechanicMessages.staleOrder(stale.id!), 'warning')
}

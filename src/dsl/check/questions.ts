import { declarationMessages as messages } from '../../messages/declarations'
import { nameMessages } from '../../messages/names'
import type { Localised } from '../../messages/text'
import type { Offer, Statement, StatementOf } from '../syntax/tree'
import { CHARACTER, FLAG, TEXT, type Choice } from '../types'
import type { Checker } from './checker'
import type { Declaration } from './declaration'
import { expect } from './expressions'
import { clausesOf } from './parts'
import { checkPhrase } from './phrases'
import type { Scope } from './scope'
import { reportRepeats } from './setups'
import { checkBlock } from './statements'
import { constant, either, equal, narration, NOTHING, operate, sequence, type Term } from './term'
import { GLOBALS, TYPES } from './vocabulary'

type Ask = StatementOf<'ask'>

function asksIn(statements: Statement[]): Ask[] {
  return statements.flatMap((statement) => {
    if (statement.kind === 'ask') return [statement, ...statement.offers.flatMap(({ body }) => asksIn(body))]
    if (statement.kind === 'if')
      return [...statement.branches.flatMap(({ body }) => asksIn(body)), ...asksIn(statement.otherwise)]
    return statement.kind === 'each' || statement.kind === 'repeat' ? asksIn(statement.body) : []
  })
}

function choiceOffered(checker: Checker, { list }: Offer): Choice | undefined {
  if (!list) return undefined
  return checker.find(checker.choices, { text: checker.wording(list.at), at: list.at }, nameMessages.choice)
}

/** Questions are gathered before any rule is checked: a question's answers are a choice that other rules can name as a type. */
export function declareQuestions(checker: Checker, declarations: Declaration[]): void {
  const { questions } = checker.ruleset
  const bodies = declarations.flatMap((declaration) => [
    'statements' in declaration ? declaration.statements : [],
    ...clausesOf(declaration, 'on').map(({ body }) => body),
  ])
  for (const { who, name, prompt, type, offers } of bodies.flatMap(asksIn)) {
    const id = name.text
    const question = questions.get(id) ?? {
      id,
      prompt: checker.translations.outline(prompt),
      answers: type ? null : { id, members: new Map<string, Localised>() },
      forGm: true,
    }
    question.forGm &&= who.kind === 'name' && GLOBALS.find(who.name) === 'gm'
    if (!questions.has(id) && checker.choices.has(id)) checker.report(name.at, messages.questionIsChoice(id))
    questions.set(id, question)
    checker.index?.define(name, 'question', question, prompt)
    if ((question.answers === null) !== (type !== null)) checker.report(name.at, messages.questionTwoWays(id))
    if (!question.answers) continue
    for (const offer of offers) {
      const members: Iterable<[string, Localised]> = offer.list
        ? (choiceOffered(checker, offer)?.members ?? [])
        : [[offer.name.text, checker.translations.outline(offer.label)]]
      for (const [member, label] of members) {
        checker.allowance.spend()
        if (!question.answers.members.has(member)) question.answers.members.set(member, label)
      }
      if (!offer.list)
        checker.index?.define(offer.name, 'answer', question.answers.members.get(offer.name.text), offer.label)
    }
    checker.choices.set(id, question.answers)
    checker.index?.bind(question.answers, name)
  }
}

/** An `each` line is checked once for every member, with its name standing for that member. */
function checkOffer(scope: Scope, offer: Offer): { id: string; args: Term[]; body: Term }[] {
  const choice = choiceOffered(scope.checker, offer)
  const ids = offer.list ? [...(choice?.members.keys() ?? [])] : [offer.name.text]
  return ids.map((id) =>
    scope.inBlock(() => {
      if (choice) scope.declare(offer.name, { term: constant(id), type: { kind: 'choice', choice }, changeable: false })
      const { when } = offer
      const [keep, offered] = scope.hold(when ? scope.purely(() => expect(scope, when, FLAG)) : constant(true))
      const label = narration(either(offered, checkPhrase(scope, offer.label).term))
      return { id, args: [sequence([keep, offered]), label], body: checkBlock(scope, offer.body) }
    }),
  )
}

/** Afterwards the question's name stands for its answer. */
export function checkAsk(scope: Scope, { who, name, prompt, type, offers, at }: Ask): Term {
  const { checker } = scope
  const id = name.text
  const opening = [expect(scope, who, CHARACTER), narration(checkPhrase(scope, prompt).term)]
  if (type) {
    if (checker.builtIn(TYPES, type.names[0]!) !== 'text' || type.names.length > 1)
      checker.report(type.at, messages.askForText)
    const [keep, answer] = scope.hold(operate({ op: 'write', id, optional: type.optional }, opening, at))
    scope.declare(name, { term: answer, type: TEXT, changeable: false })
    return keep
  }
  if (!offers[0] || offers[0].when) checker.report(offers[0]?.when?.at ?? at, messages.noDefaultAnswer)
  const checked = offers.flatMap((offer) => checkOffer(scope, offer))
  const answers = checked.map((offer) => offer.id)
  reportRepeats(
    checker,
    answers.map((text) => ({ text, at })),
  )
  const [keep, answer] = scope.hold(
    operate({ op: 'choose', id, answers }, [...opening, ...checked.flatMap(({ args }) => args)], at),
  )
  const choice = checker.ruleset.questions.get(id)?.answers
  scope.declare(name, {
    term: answer,
    type: choice ? { kind: 'choice', choice } : { kind: 'unknown' },
    changeable: false,
  })
  const branches = checked.map((offer) => ({ test: equal(answer, constant(offer.id), at), result: offer.body }))
  return sequence([keep, { kind: 'branch', branches, otherwise: NOTHING }])
}

import { declarationMessages as messages } from '../../messages/declarations'
import { mechanicMessages } from '../../messages/mechanics'
import { nameMessages } from '../../messages/names'
import { playMessages } from '../../messages/play'
import { inEachLanguage, type Localised } from '../../messages/text'
import type { Place } from '../problem'
import type { QuestionKind } from '../ruleset'
import { NO_MORE } from '../scene'
import type { AskForm, Offer, Statement, StatementOf, Written } from '../syntax/tree'
import { canBeNothing, CHARACTER, FLAG, listOf, NUMBER, TEXT, type Choice, type Type } from '../types'
import { phraseOf } from '../value'
import type { Checker } from './checker'
import { literalNumber } from './constants'
import { idOf, type Declaration } from './declaration'
import { expect } from './expressions'
import { checkList, gathered } from './lists'
import { checkPhrase } from './phrases'
import type { Scope } from './scope'
import { reportRepeats, wordOf } from './setups'
import { checkBlock } from './statements'
import {
  assign,
  calculated,
  constant,
  either,
  equal,
  isPositive,
  MISTAKEN,
  narration,
  NOTHING,
  operate,
  sequence,
  type Term,
  type Typed,
} from './term'
import { GLOBALS, TYPES } from './vocabulary'

type Ask = StatementOf<'ask'>

function asksIn(statements: Statement[]): Ask[] {
  return statements.flatMap((statement) => {
    if (statement.kind === 'ask') return [statement, ...statement.offers.flatMap(({ body }) => asksIn(body))]
    if (statement.kind === 'if')
      return [...statement.branches.flatMap(({ body }) => asksIn(body)), ...asksIn(statement.otherwise)]
    return 'body' in statement ? asksIn(statement.body) : []
  })
}

const formOfAsk = (form: AskForm): QuestionKind['form'] =>
  form.kind === 'typed'
    ? TYPES.find(form.type.names[0]!.text) === 'number'
      ? 'number'
      : 'text'
    : form.kind === 'offers'
      ? 'choice'
      : 'pick'

function choiceOffered(checker: Checker, { list }: Offer): Choice | undefined {
  if (!list) return undefined
  return checker.find(checker.choices, wordOf(checker, list), nameMessages.choice)
}

/** Questions are gathered before any rule is checked: a question's answers are a choice that other rules can name as a type. */
export function declareQuestions(checker: Checker, declarations: Declaration[]): void {
  const { questions } = checker.ruleset
  const asks = declarations.flatMap((declaration) => {
    const hooks = declaration.clauses.filter((clause) => 'body' in clause).map(({ body }) => body)
    const owner = ['trait', 'item', 'template'].includes(declaration.keyword) ? idOf(declaration) : null
    return ['statements' in declaration ? declaration.statements : [], ...hooks]
      .flatMap(asksIn)
      .map((ask) => ({ ...ask, owner }))
  })
  for (const { who, name, prompt, form: written, offers, owner } of asks) {
    const id = name.text
    const form = formOfAsk(written)
    const hasOffers = written.kind === 'offers' || written.kind === 'some'
    const question: QuestionKind = questions.get(id) ?? {
      within: [],
      id,
      prompt: checker.translations.outline(prompt),
      form,
      answers: hasOffers ? { id, members: new Map<string, Localised>() } : null,
      forGm: true,
    }
    question.within = owner === null ? undefined : question.within && [...question.within, owner]
    question.forGm &&= who.kind === 'name' && GLOBALS.find(who.name) === 'gm'
    if (!questions.has(id) && written.kind !== 'pick' && checker.choices.has(id))
      checker.report(name.at, messages.questionIsChoice(id))
    questions.set(id, question)
    checker.index?.define(name, 'question', question, prompt)
    if (question.form !== form || hasOffers !== (question.answers !== null))
      checker.report(name.at, messages.questionTwoWays(id))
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

interface CheckedOffer {
  id: string
  /** Whether it is offered, and its label. */
  args: Term[]
  body: Term
  at: Place
}

/** An `each` line is checked once for every member, with its name standing for that member. */
function checkOffer(scope: Scope, offer: Offer): CheckedOffer[] {
  const choice = choiceOffered(scope.checker, offer)
  const ids = offer.list ? [...(choice?.members.keys() ?? [])] : [offer.name.text]
  return ids.map((id) =>
    scope.inBlock(() => {
      if (choice) scope.declare(offer.name, { term: constant(id), type: { kind: 'choice', choice }, changeable: false })
      const { when } = offer
      const [keep, offered] = scope.hold(when ? scope.purely(() => expect(scope, when, FLAG)) : constant(true))
      const label = narration(either(offered, checkPhrase(scope, offer.label).term))
      return { id, args: [sequence([keep, offered]), label], body: checkBlock(scope, offer.body), at: offer.name.at }
    }),
  )
}

function checkTyped(
  scope: Scope,
  id: string,
  { type, min, max }: AskForm & { kind: 'typed' },
  opening: Term[],
  at: Place,
): Typed {
  const { checker } = scope
  checker.index?.offer(type.names[0]!, () => [
    ['text', TYPES],
    ['number', TYPES],
  ])
  const kind = checker.builtIn(TYPES, type.names[0]!)
  const fits = kind === 'number' ? !type.optional : kind === 'text' && !(min ?? max)
  if (!fits || type.several || type.names.length > 1) return checker.report(type.at, mechanicMessages.askTyped)
  if (kind === 'text') return { term: operate({ op: 'write', id, optional: type.optional }, opening, at), type: TEXT }
  const bounds = [min, max].map((bound) => (bound ? scope.purely(() => expect(scope, bound, NUMBER)) : NOTHING))
  return { term: operate({ op: 'askNumber', id }, [...opening, ...bounds], at), type: NUMBER }
}

/** "Choose (1/2)", where there is more than one to pick. */
function numbered(prompt: Term, round: Term, most: Term, at: Place): Term {
  const pattern = inEachLanguage(() => [0, ' (', 1, '/', 2, ')'])
  const args = [prompt, calculated('+', round, constant(1), at), most]
  const counting = operate({ op: 'phrase', pattern, types: [TEXT, NUMBER, NUMBER] }, args, at)
  return narration(either(equal(most, constant(1), at), prompt, counting))
}

/** `2 of { … }`: the answers are picked one at a time, and then carried out in the order written. */
function checkSome(
  scope: Scope,
  id: string,
  { count, atMost }: AskForm & { kind: 'some' },
  [who, prompt]: Term[],
  offers: CheckedOffer[],
  at: Place,
): { term: Term; picked: Term } {
  const held = [who!, prompt!, expect(scope, count, NUMBER), constant([])].map((term) => scope.hold(term))
  const [asked, words, most, picked] = held.map(([, slot]) => slot)
  const has = (answer: string): Term => isPositive(operate({ op: 'occurrences' }, [picked!, constant(answer)], at), at)
  const loop = scope.loop(most!, (round, end) => {
    const open = offers.map(({ id: answer, args }) => scope.hold(either(has(answer), constant(false), args[0])))
    const noneLeft = open.reduce<Term>((rest, [, one]) => either(one, constant(false), rest), constant(true))
    const stopping = [atMost ? constant(true) : noneLeft, constant(phraseOf(playMessages.noMore))]
    const [keep, answer] = scope.hold(
      operate(
        { op: 'choose', id, answers: [NO_MORE, ...offers.map((offer) => offer.id)], picks: true },
        [
          asked!,
          numbered(words!, round, most!, at),
          ...stopping,
          ...offers.flatMap(({ args }, index) => [open[index]![1], args[1]!]),
        ],
        at,
      ),
    )
    const take = assign(picked!, operate({ op: 'append' }, [picked!, answer], at))
    return sequence([...open.map(([work]) => work), keep, either(equal(answer, constant(NO_MORE), at), end, take)])
  })
  const bodies = offers.map((offer) => either(has(offer.id), offer.body))
  return { term: sequence([...held.map(([keep]) => keep), loop, ...bodies]), picked: picked! }
}

/** `1 of` gives a member, or nothing. More are picked one at a time, into a list. */
function checkPick(
  scope: Scope,
  name: Written,
  form: AskForm & { kind: 'pick' },
  [who, prompt]: Term[],
  at: Place,
): Typed {
  const { count, atMost, filter } = form
  const whole = checkList(scope, form.list, name)
  const list = filter ? gathered(scope, whole, { variable: name, list: form.list, filter }) : whole
  if (whole.type.kind === 'unknown') return MISTAKEN
  if (whole.type.kind === 'thrown') return scope.checker.report(form.list.at, mechanicMessages.pickDice)
  if (whole.type.kind !== 'list' || !canBeNothing(whole.type.of))
    return scope.checker.report(form.list.at, mechanicMessages.pickWhat)
  const type = whole.type.of
  const pick = (...args: Term[]): Term => operate({ op: 'pick', id: name.text, type, optional: atMost }, args, at)
  if (literalNumber(count) === 1) return { term: pick(who!, prompt!, list.term), type }
  const held = [who!, prompt!, expect(scope, count, NUMBER), list.term, constant([])].map((term) => scope.hold(term))
  const [asked, words, most, left, picked] = held.map(([, slot]) => slot)
  const loop = scope.loop(most!, (round, end) => {
    const [keep, member] = scope.hold(pick(asked!, numbered(words!, round, most!, at), left!))
    const rest = operate({ op: 'without' }, [left!, operate({ op: 'list' }, [member], at)], at)
    const take = sequence([assign(picked!, operate({ op: 'append' }, [picked!, member], at)), assign(left!, rest)])
    return sequence([keep, either(member, take, end)])
  })
  return { term: sequence([...held.map(([keep]) => keep), loop, picked!]), type: whole.type }
}

/** Afterwards the question's name stands for its answer. */
export function checkAsk(scope: Scope, { who, name, prompt, form, offers, at }: Ask): Term {
  const { checker } = scope
  const id = name.text
  const opening = [expect(scope, who, CHARACTER), narration(checkPhrase(scope, prompt).term)]
  if (form.kind === 'typed' || form.kind === 'pick') {
    const { term, type } =
      form.kind === 'typed' ? checkTyped(scope, id, form, opening, at) : checkPick(scope, name, form, opening, at)
    const [keep, answer] = scope.hold(term)
    scope.declare(name, { term: answer, type, changeable: false })
    return keep
  }
  if (!offers[0] || (offers[0].when && form.kind === 'offers'))
    checker.report(offers[0]?.when?.at ?? at, messages.noDefaultAnswer)
  const checked = offers.flatMap((offer) => checkOffer(scope, offer))
  const answers = checked.map((offer) => offer.id)
  reportRepeats(
    checker,
    answers.map((text) => ({ text, at })),
  )
  const choice = checker.ruleset.questions.get(id)?.answers
  const type: Type = choice ? { kind: 'choice', choice } : { kind: 'unknown' }
  if (form.kind === 'some') {
    const { term, picked } = checkSome(scope, id, form, opening, checked, at)
    scope.declare(name, { term: picked, type: listOf(type), changeable: false })
    return term
  }
  const [keep, answer] = scope.hold(
    operate({ op: 'choose', id, answers }, [...opening, ...checked.flatMap(({ args }) => args)], at),
  )
  scope.declare(name, { term: answer, type, changeable: false })
  const branches = checked.map((offer) => ({
    test: equal(answer, constant(offer.id), at),
    result: offer.body,
    at: offer.at,
  }))
  return sequence([keep, { kind: 'branch', branches, otherwise: NOTHING }])
}

import { addOnMessages } from '../../messages/add-ons'
import { declarationMessages as messages } from '../../messages/declarations'
import { mechanicMessages } from '../../messages/mechanics'
import { nameMessages } from '../../messages/names'
import { syntaxMessages } from '../../messages/syntax'
import { verbatim } from '../../messages/text'
import type { Action } from '../ruleset'
import {
  itemOfSetup,
  NO_MORE,
  type Example,
  type ExampleStep,
  type Happening,
  type ItemSetup,
  type PlannedAnswer,
  type Setup,
} from '../scene'
import type { Expression, SceneLine, Setting, Written, WrittenAnswer, WrittenHappening } from '../syntax/tree'
import { CHARACTER, DICE, FLAG, NUMBER, SCENE, TEXT, type Choice } from '../types'
import type { Stored } from '../value'
import { actionsCalled } from './actions'
import type { Checker } from './checker'
import { namedOf } from './clauses'
import { fixedNumber, storedConstant } from './constants'
import type { DeclarationOf } from './declaration'
import { measureOf } from './durations'
import { checkExpression, expect } from './expressions'
import type { Candidate } from './name-notes'
import { canBeShown, shown } from './phrases'
import { Scope } from './scope'
import { checkSetup, checkValues, sidesWritten, stillThere, wordOf } from './setups'
import { constant } from './term'
import { GLOBALS } from './vocabulary'

type Cast = ReadonlyMap<string, Setup>

const EXACT = 1e-9

type Given = SceneLine & { kind: 'given' }

const setsScene = ({ ruleset }: Checker, { name, template, label }: Given): boolean =>
  GLOBALS.find(name.text) === 'scene' && !template && !label && [...ruleset.kinds.values()].some(({ thing }) => thing)

/** `given scene with …` */
function checkThings(checker: Checker, steps: SceneLine[]): ItemSetup[] {
  const givens = steps.filter((step) => step.kind === 'given').filter((step) => setsScene(checker, step))
  return givens.flatMap(({ name, settings, at }) => {
    checker.refer(name, GLOBALS)
    const { items, values, fields, marks, side } = checkSetup(checker, settings, null, SCENE)
    const isThing = (item: ItemSetup): boolean =>
      checker.ruleset.kinds.get(itemOfSetup(checker.ruleset, item, 'en').kind)?.thing != null
    if (values.size + fields.size + marks.length > 0 || side || !items.every(isThing))
      checker.report(at, mechanicMessages.sceneHoldsThings)
    return items
  })
}

const setupsOf = ({ ruleset }: Checker, actor: Setup | undefined): Setup[] =>
  actor ? [actor, ruleset.templates.get(actor.template ?? '')?.setup ?? actor] : []

/** The `per item` actions of an item that the actor is given with, where a word or a title names one. */
function actionsOfItem(checker: Checker, name: Written, actor: Setup | undefined): Action[] {
  const { ruleset } = checker
  const isMeant = (item: ItemSetup): boolean =>
    item.name ? Object.values(item.name).includes(name.text) : item.definition === name.text
  const item = ruleset.actions.has(name.text)
    ? undefined
    : setupsOf(checker, actor)
        .flatMap(({ items }) => items)
        .find(isMeant)
  const kind = item && itemOfSetup(ruleset, item, 'en').kind
  const actions = item
    ? [...ruleset.actions.values()].filter(({ perItem, feature }) => perItem && feature!.id === kind)
    : []
  if (actions.length > 0) checker.refer(name, ruleset.items.get(name.text))
  // An example is played in the ruleset's language, whichever it is written in.
  return actions.map((action) => ({ ...action, id: item!.name?.[ruleset.language] ?? name.text }))
}

/** Of several actions of one name, the one that the actor is given with. */
function actionOf(checker: Checker, name: Written, actor: Setup | undefined): Action | undefined {
  const { ruleset } = checker
  const all = actionsCalled(checker, name)
  const setups = setupsOf(checker, actor)
  const had = setups.flatMap(({ template, marks, items }) => [
    template,
    ...marks.map(({ id }) => id),
    ...items.flatMap((item) => [item.definition, itemOfSetup(ruleset, item, 'en').kind]),
  ])
  const theirs = all.length > 1 ? all.filter(({ feature }) => had.includes(feature!.id)) : all
  if (all.length > 1 && theirs.length !== 1)
    checker.report(name.at, mechanicMessages.whoseAction(all.map(({ id }) => id)))
  return theirs[0]
}

function checkCast(checker: Checker, steps: SceneLine[]): Cast {
  const givens = steps.filter((step) => step.kind === 'given').filter((step) => !setsScene(checker, step))
  const names = new Map(givens.map(({ name }) => [name.text, name]))
  const cast = new Map<string, Setup>()
  for (const { name, label, template, settings, at } of givens) {
    const base = template && checker.find(checker.ruleset.templates, template, nameMessages.template)
    if (cast.has(name.text)) checker.report(name.at, nameMessages.listedTwice(name.text))
    const shownAs = label ? checker.translations.label(label) : verbatim(name.text)
    const who = { at, id: name.text, name: shownAs, template: base?.id ?? null }
    cast.set(name.text, Object.assign(checkSetup(checker, settings, names), who))
    checker.index?.define(name, 'cast', cast.get(name.text), label)
  }
  return cast
}

function memberOf(checker: Checker, cast: Cast, name: Written): string {
  checker.find(cast, name, nameMessages.character)
  return name.text
}

export const MOMENT_HAPPENINGS = {
  encounterStart: 'startEncounter',
  encounterEnd: 'endEncounter',
  dayStart: 'nextDay',
} as const

function checkHappening(checker: Checker, cast: Cast, happening: WrittenHappening, at: SceneLine['at']): Happening {
  if (happening.kind === 'nextTurn') return happening
  if (happening.kind === 'moment') {
    if (happening.moment in MOMENT_HAPPENINGS)
      return { kind: MOMENT_HAPPENINGS[happening.moment as keyof typeof MOMENT_HAPPENINGS] }
    checker.report(at, messages.exampleMoment)
    return { kind: 'nextTurn' }
  }
  if (happening.kind === 'time') {
    const measure = measureOf(checker, happening.duration)
    if (measure?.by === 'moment') checker.report(at, messages.exampleMoment)
    const amount = happening.duration.kind === 'span' ? (fixedNumber(checker, happening.duration.amount) ?? 0) : 0
    return {
      kind: 'time',
      seconds: amount * (measure?.by === 'clock' ? measure.seconds : checker.ruleset.turns.roundSeconds),
    }
  }
  const byGm = (): Candidate[] => [...checker.ruleset.actions].filter(([, { by }]) => by === 'gm')
  if (!happening.actor) checker.index?.offer(happening.action, () => [...cast, ...byGm()])
  const actor = cast.get(happening.actor?.text ?? '')
  const ofItem = actionsOfItem(checker, happening.action, actor)
  // Which of them the item has is known only in play.
  const action = ofItem[0]
    ? { ...ofItem[0], inputs: ofItem.flatMap(({ inputs }) => inputs) }
    : actionOf(checker, happening.action, actor)
  if (action?.by === 'gm' && happening.actor) checker.report(happening.actor.at, messages.gmActsAlone(action.id))
  if (action && action.by !== 'gm' && !happening.actor) checker.report(happening.action.at, messages.whoDoes(action.id))
  return {
    kind: 'action',
    action: action?.id ?? happening.action.text,
    actor: happening.actor && memberOf(checker, cast, happening.actor),
    targets: happening.targets.map((target) => memberOf(checker, cast, target)),
    inputs: action
      ? checkValues(checker, new Map(action.inputs.map((input) => [input.id, input])), happening.inputs, 'input')
      : new Map<string, Stored>(),
  }
}

function checkAnswer(checker: Checker, cast: Cast, { who, question, answer }: WrittenAnswer): PlannedAnswer {
  if (!who) checker.index?.offer(question, () => [...checker.ruleset.questions, ...cast])
  const asked = checker.find(checker.ruleset.questions, question, nameMessages.question)
  const planned = { who: who && memberOf(checker, cast, who), question: question.text }
  if (!asked?.answers && answer.kind === 'text') return { ...planned, answer: answer.quoted.text }
  if (asked?.form === 'number') return { ...planned, answer: `${fixedNumber(checker, answer)}` }
  if (asked?.form === 'pick') {
    const word = wordOf(checker, answer)
    if (cast.has(word.text)) return { ...planned, answer: memberOf(checker, cast, word) }
    return { ...planned, answer: checker.builtIn(GLOBALS, word) === 'nothing' ? NO_MORE : word.text }
  }
  return {
    ...planned,
    answer: asked
      ? `${storedConstant(checker, answer, asked.answers ? { kind: 'choice', choice: asked.answers } : TEXT)}`
      : '',
  }
}

function scopeOf(checker: Checker, cast: Cast, at: SceneLine['at']): Scope {
  const scope = new Scope(checker, 'example', at, true)
  for (const [id, origin] of cast) scope.know(id, { term: constant(id), type: CHARACTER, changeable: false, origin })
  return scope
}

/** A percentage is as exact as its digits, and a fraction wholly so. */
function readChance(written: string): { expected: number; tolerance: number } {
  const [top = '', bottom] = written.replace(',', '.').replace('%', '').split(/[/÷]/)
  if (bottom !== undefined) return { expected: Number(top) / Number(bottom), tolerance: EXACT }
  return { expected: Number(top) / 100, tolerance: 0.005 / 10 ** (top.split('.')[1]?.length ?? 0) + EXACT }
}

const membersOf = (choices: (Choice | null)[]): Choice['members'] =>
  new Map(choices.flatMap((choice) => [...(choice?.members ?? [])]))

const degreesOf = ({ ruleset }: Checker): Choice['members'] =>
  membersOf([...ruleset.checks.values()].map(({ degrees }) => degrees))

const answersOf = ({ ruleset }: Checker): Choice['members'] =>
  membersOf([...ruleset.questions.values()].map(({ answers }) => answers))

function checkChance(checker: Checker, cast: Cast, step: SceneLine & { kind: 'thenChance' }): ExampleStep {
  const { chance, test, degrees, at } = step
  const read = readChance(chance.text)
  if (!(read.expected <= 1)) checker.report(chance.at, syntaxMessages.chance)
  const common = { kind: 'chance', at, written: chance.text, ...read } as const
  if (test) {
    const scope = scopeOf(checker, cast, test.at)
    return { ...common, wording: checker.wording(test.at), test: scope.finish(expect(scope, test, FLAG)) }
  }
  for (const degree of degrees) checker.find(degreesOf(checker), degree, nameMessages.degree)
  const wording = checker.wording({ ...at, start: chance.at.end }).replace(/^[\s,]*\S+\s+/, '')
  return { ...common, wording, test: { degrees: degrees.map(({ text }) => text) } }
}

function checkHolds(checker: Checker, cast: Cast, test: Expression, wording: string): ExampleStep {
  const [scope, witness] = [scopeOf(checker, cast, test.at), scopeOf(checker, cast, test.at)]
  const found = test.kind === 'relation' ? checkExpression(witness, test.left) : null
  const actual =
    found && canBeShown(found) && found.type.kind !== 'character' ? witness.finish(shown(found, test.at)) : null
  return { kind: 'holds', at: test.at, wording, test: scope.finish(expect(scope, test, FLAG)), actual }
}

/** `anna: vigour 6, dazed` is short for `anna.vigour is 6, anna is dazed`. */
function checkSheetLine(checker: Checker, cast: Cast, who: Written, setting: Setting): ExampleStep {
  const { name, value, negated, source } = setting
  const { stats, fields, slots, marks, items } = checker.ruleset
  checker.index?.offer(name, () => [...stats, ...fields, ...slots, ...marks, ...items])
  const owner: Expression = { kind: 'name', name: who.text, at: who.at }
  const operator = negated ? 'is not' : 'is'
  const [left, right]: [Expression, Expression] = value
    ? [
        { kind: 'field', owner, field: name, at: name.at },
        checker.ruleset.stats.get(name.text)?.steps ? sidesWritten(value) : value,
      ]
    : [owner, { kind: 'name', name: name.text, at: name.at }]
  const wording = `${who.text}: ${negated ? 'not ' : ''}${name.text}${value ? ` ${checker.wording(value.at)}` : ''}`
  if (source && value && checker.ruleset.bonds.has(name.text)) {
    const toward: Expression = {
      kind: 'toward',
      value: left,
      other: { kind: 'name', name: source.text, at: source.at },
      at: name.at,
    }
    return checkHolds(
      checker,
      cast,
      { kind: 'relation', operator, left: toward, right, at: name.at },
      `${wording} toward ${source.text}`,
    )
  }
  if (!source) return checkHolds(checker, cast, { kind: 'relation', operator, left, right, at: name.at }, wording)
  if (value) checker.report(source.at, messages.onlyConditionsHaveSources)
  const args = [owner, right].map((argument) => ({ name: null, value: argument }))
  const giver: Expression = { kind: 'call', name: { text: 'source_of', at: name.at }, args, at: name.at }
  const named: Expression = { kind: 'name', name: source.text, at: source.at }
  const test: Expression = { kind: 'relation', operator, left: giver, right: named, at: name.at }
  return checkHolds(checker, cast, test, `${wording} from ${source.text}`)
}

function checkStep(checker: Checker, cast: Cast, step: SceneLine, steps: ExampleStep[]): void {
  const { at } = step
  const last = steps.findLast((earlier) => earlier.kind === 'when')
  if (step.kind === 'when') {
    const rolls = step.rolls.map((roll) => ('kind' in roll ? (fixedNumber(checker, roll) ?? 0) : roll.text))
    const answers = step.answers.map((answer) => checkAnswer(checker, cast, answer))
    const happening = checkHappening(checker, cast, step.happening, at)
    steps.push({ kind: 'when', at, happening, rolls, answers, refused: false, forOdds: false })
  } else if (step.kind === 'thenChance') {
    if (last && !last.refused && (last.forOdds || steps.at(-1) === last)) last.forOdds = true
    else checker.report(at, messages.chanceNeedsWhen)
    steps.push(checkChance(checker, cast, step))
  } else if (last?.forOdds && step.kind.startsWith('then')) checker.report(at, messages.onlyChances)
  else if (step.kind === 'then')
    steps.push(...step.tests.map((test) => checkHolds(checker, cast, test, checker.wording(test.at))))
  else if (step.kind === 'thenSheet')
    steps.push(...step.settings.map((setting) => checkSheetLine(checker, cast, step.who, setting)))
  else if (step.kind === 'thenSeen') {
    if (!last || (step.what === 'refused' && step.values.length > 0)) checker.report(at, messages.thenNeedsWhen)
    else if (step.what === 'refused') last.refused = true
    else if (last.refused) checker.report(at, messages.nothingAfterRefusal)
    else {
      const type = step.what === 'against' ? NUMBER : step.what === 'dice' ? DICE : null
      const values = step.values.map((value) =>
        type ? `${storedConstant(checker, value, type)}` : wordOf(checker, value).text,
      )
      if (checker.index && !type)
        for (const value of step.values)
          checker.lookUp((step.what === 'offered' ? answersOf : degreesOf)(checker), wordOf(checker, value))
      steps.push({ kind: 'seen', at, what: step.what, values })
    }
  } else if (steps.length > 0) checker.report(at, messages.givenComesFirst)
}

function checkExample(checker: Checker, { label, steps, at }: DeclarationOf<'example'>): Example {
  const cast = checkCast(checker, steps)
  const checked: ExampleStep[] = []
  for (const step of steps) checkStep(checker, cast, step, checked)
  if (!steps.some(({ kind }) => kind.startsWith('then'))) checker.report(at, messages.exampleProvesNothing)
  const settings = steps.flatMap((step) => (step.kind === 'option' ? step.settings : []))
  return {
    title: label.text,
    label: checker.translations.optional(label),
    at,
    cast: [...cast.values()],
    things: checkThings(checker, steps),
    options: checkValues(checker, checker.ruleset.options, settings, 'option'),
    inEncounter: !steps.some(({ kind }) => kind === 'noEncounter'),
    steps: checked,
  }
}

/** An earlier layer's example was written for other rules, so one that no longer fits does not stop the game. */
export function declareExample(checker: Checker, declaration: DeclarationOf<'example'>): void {
  const { problems, checked, missedRemovals } = checker
  const [problemsBefore, checkedBefore] = [problems.length, checked.length]
  const example = checkExample(checker, declaration)
  const error = problems.slice(problemsBefore).find(({ severity }) => severity === 'error')
  if (!error || checker.isInLastLayer(declaration.at)) {
    checker.ruleset.examples.push(example)
    return
  }
  problems.length = problemsBefore
  checked.length = checkedBefore
  checker.staleExamples.add(declaration.at)
  if (checker.missedRemovals === missedRemovals && checker.isSound())
    checker.report(error.at, addOnMessages.staleExample(example.title, error.message), 'warning')
}

export function checkDemo(checker: Checker, declaration: DeclarationOf<'demo'>): void {
  const other = declaration.steps.find(({ kind }) => kind !== 'given')
  if (other) checker.report(other.at, messages.demoOnlyGivens)
  const { label, about } = namedOf(checker, declaration)
  const steps = declaration.steps.flatMap((step): SceneLine[] => {
    if (step.kind !== 'given') return []
    const isGone = step.template && checker.isGone(checker.ruleset.templates, step.template)
    return isGone ? [] : [{ ...step, settings: stillThere(checker, step.settings) }]
  })
  checker.ruleset.demo = {
    label,
    about,
    cast: [...checkCast(checker, steps).values()],
    things: checkThings(checker, steps),
  }
}

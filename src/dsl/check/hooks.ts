import { mechanicMessages as messages } from '../../messages/mechanics'
import { nameMessages } from '../../messages/names'
import { joinTexts } from '../../messages/text'
import { inEachLanguage } from '../../messages/text'
import type { Place } from '../problem'
import { ANY_ROLL, type Routine } from '../program'
import type { Feature } from '../ruleset'
import type { ClauseOf, Statement, Written } from '../syntax/tree'
import { FLAG, SCENE, type Type } from '../types'
import { phraseOf } from '../value'
import type { Callable, Checker } from './checker'
import { expect } from './expressions'
import type { Scope } from './scope'
import { checkBlock } from './statements'
import {
  assign,
  calculated,
  called,
  constant,
  either,
  equal,
  narration,
  negation,
  NOTHING,
  operate,
  sequence,
  type Term,
} from './term'
import { ROLES } from './vocabulary'

/** An `on …` or an `after …` for one of the game's own moments or checks. */
interface Hook {
  /** Takes the bearer, the carrier and the values; gives whether it cancelled, and then the values again. */
  routine: Routine
  feature: Feature | null
  ofSelf: boolean
  /** The places of the values that it may change. */
  changes: number[]
  cancels: boolean
  /** It says what it does in words of its own. */
  speaks: boolean
}

/** All that hooks into a moment or a check, in the order written. */
export interface Hooks {
  /** What a hook can see. One that comes after has the result as well, if there is one. */
  values: { name: string; type: Type; changeable: boolean; origin?: object }[]
  result: Type | null
  on: Hook[]
  after: Hook[]
}

/** The place of the value that says whose moment it is. */
const subjectOf = ({ values }: Hooks): number => values.findIndex(({ type }) => type.kind === 'character')

type Slot = Term & { kind: 'slot' }

/** A check's sum names the hook that added to it. Of a moment the GM is told, unless the hook speaks for itself. */
function changeBy(
  { feature, speaks, routine: { at } }: Hook,
  value: Slot,
  type: Type,
  to: Term,
  isCheck: boolean,
): Term {
  if (!feature || !['number', ...(isCheck ? [] : ['character', 'choice'])].includes(type.kind)) return assign(value, to)
  if (isCheck) {
    const added = operate(
      { op: 'label' },
      [calculated('-', to, value, at), narration(constant(phraseOf(feature.label)))],
      at,
    )
    return assign(value, calculated('+', value, added, at))
  }
  const pattern = inEachLanguage((language) => [`${feature.label[language]}: `, 0, ' → ', 1])
  const words = operate({ op: 'phrase', pattern, types: [type, type] }, [value, to], at)
  const remark = either(equal(value, to, at), NOTHING, operate({ op: 'say', to: 'gm' }, [words], at))
  return sequence([speaks ? NOTHING : remark, assign(value, to)])
}

interface Occasion {
  subject: Term | undefined
  values: Slot[]
  types: Type[]
  cancelled: Slot
  isCheck: boolean
}

function callOf(scope: Scope, hook: Hook, { subject, values, types, cancelled, isCheck }: Occasion): Term {
  const { routine, feature, ofSelf, changes, cancels, speaks } = hook
  const { at } = routine
  const run = (bearer: Term, carrier: Term): Term => {
    const [keep, ending] = scope.hold(called(routine, [bearer, carrier, ...values], at))
    const element = (index: number): Term => operate({ op: 'element', index }, [ending], at)
    const changed = changes.map((place) => changeBy(hook, values[place]!, types[place]!, element(place + 1), isCheck))
    const remark =
      feature && !speaks
        ? operate({ op: 'say', to: 'gm' }, [constant(phraseOf(messages.prevents(feature.label)))], at)
        : NOTHING
    const stopping = cancels ? [assign(cancelled, element(0)), either(cancelled, remark)] : []
    return either(cancelled, NOTHING, sequence([keep, ...changed, ...stopping]))
  }
  if (!feature) return run(NOTHING, NOTHING)
  const forCopies = (holder: Term): Term =>
    scope.loop(operate({ op: 'copies', feature }, [holder], at), (key) => {
      const bearer =
        feature.role === 'item' || feature.role === 'kind'
          ? either(equal(holder, constant(SCENE), at), NOTHING, holder)
          : holder
      // An earlier hook may have taken it away.
      return either(
        operate({ op: 'bears', feature }, [holder, key], at),
        run(bearer, operate({ op: 'carrier', feature }, [holder, key], at)),
      )
    })
  return ofSelf ? forCopies(subject!) : scope.loop(operate({ op: 'bearers', feature }, [], at), forCopies)
}

/**
 * What goes on around a moment's body or a check's roll: the hooks before, which may change `values` or cancel it; the
 * end of whatever lasts until it; and the hooks after. With none of those it is `body` alone.
 */
export function hooked(scope: Scope, id: string, hooks: Hooks, values: Slot[], body: Term): Term {
  const { checker } = scope
  const { at } = scope.routine
  return checker.late(() => {
    const isCheck = checker.ruleset.checks.has(id)
    const moments = [`@${id}` as const, ...(isCheck ? [ANY_ROLL] : [])].filter((moment) => checker.awaited.has(moment))
    if (hooks.on.length + hooks.after.length + moments.length === 0)
      return hooks.result ? body : sequence([body, constant(true)])
    const subject = values[subjectOf(hooks)]
    const timers = (op: 'countOff' | 'runOut'): Term[] =>
      moments.map((moment) => {
        const count = (who: Term): Term => operate({ op, moment }, [who], at)
        return subject ? count(subject) : scope.loop(operate({ op: 'characters' }, [], at), count)
      })
    const [start, cancelled] = scope.hold(constant(false))
    const [keep, result] = scope.hold(body)
    const types = [...hooks.values.map(({ type }) => type), ...(hooks.result ? [hooks.result] : [])]
    const calls = (all: Hook[], seen: Slot[]): Term[] =>
      all.map((hook) => callOf(scope, hook, { subject, values: seen, types, cancelled, isCheck }))
    const rest = sequence([
      ...timers('countOff'),
      keep,
      ...timers('runOut'),
      ...calls(hooks.after, hooks.result ? [...values, result] : values),
    ])
    return sequence([
      start,
      ...calls(hooks.on, values),
      either(cancelled, NOTHING, rest),
      hooks.result ? result : negation(cancelled, at),
    ])
  })
}

export function hookable(checker: Checker, name: Written): Callable | undefined {
  const found = checker.callables.get(name.text)
  const canBeHooked = ({ declaration: { keyword } }: Callable): boolean => keyword === 'moment' || keyword === 'check'
  if (found && canBeHooked(found)) return checker.refer(name, found)
  const known = [...checker.callables].filter(([, callable]) => canBeHooked(callable)).map(([id]) => id)
  if (found?.declaration.keyword === 'rule') checker.report(name.at, messages.ruleIsNoMoment(name.text))
  else
    checker.unknown(
      name,
      joinTexts([
        nameMessages.noSuch(messages.moment, name.text),
        /^(start|end|beginning)$/.test(name.text) ? messages.momentForms : null,
      ]),
      known,
    )
  return undefined
}

/** `scope` has the bearer and the carrier for its first two arguments. */
export function checkHook(
  scope: Scope,
  feature: Feature | null,
  name: Written,
  clause: ClauseOf<'on' | 'after'>,
  body: Statement[],
): void {
  const { checker } = scope
  const { keyword, of, when, at } = clause
  const callable = hookable(checker, name)
  const hooks = callable && checker.signatureOf(checker, callable, name.at)?.hooks
  if (!hooks) return
  if (of && (!feature || checker.builtIn(ROLES, of) !== 'self')) checker.report(of.at, messages.ofSelf)
  else if (of && subjectOf(hooks) < 0) checker.report(of.at, messages.nobodysMoment(name.text))
  const seen = [
    ...hooks.values,
    ...(keyword === 'after' && hooks.result ? [{ name: 'result', type: hooks.result, changeable: true }] : []),
  ]
  const locals = seen.map(({ name: word, ...value }) => {
    const local = { ...value, term: scope.newSlot() }
    scope.know(word, local)
    return local
  })
  const ending = (cancelled: boolean): Term =>
    operate({ op: 'list' }, [constant(cancelled), ...locals.map(({ term }) => term)], at)
  scope.hook = { ending, mayCancel: keyword === 'on' && !hooks.result, cancels: false, speaks: false }
  const applies = when ? scope.purely(() => expect(scope, when, FLAG)) : constant(true)
  const routine = scope.finish(sequence([either(applies, checkBlock(scope, body)), ending(false)]))
  const changes = locals.flatMap((local, place) => (scope.assigned.has(local) ? place : []))
  hooks[keyword].push({
    routine,
    feature,
    ofSelf: of !== null && subjectOf(hooks) >= 0,
    changes,
    cancels: scope.hook.cancels,
    speaks: scope.hook.speaks,
  })
}

export function checkCancel(scope: Scope, at: Place): Term {
  if (!scope.hook?.mayCancel) return scope.checker.report(at, messages.cannotCancel).term
  scope.hook.cancels = true
  return { kind: 'return', value: scope.hook.ending(true) }
}

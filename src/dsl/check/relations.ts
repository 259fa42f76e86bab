import { nameMessages } from '../../messages/names'
import { typeMessages as messages } from '../../messages/types'
import type { Place } from '../problem'
import type { Expression, ExpressionOf, Relation } from '../syntax/tree'
import { CHARACTER, fits, FLAG, NUMBER } from '../types'
import { checkExpression, convert, expect } from './expressions'
import { checkField } from './names'
import type { Scope } from './scope'
import { constant, either, equal, NOTHING, operate, sequence, type Term, type Typed } from './term'
import { ABILITIES, GLOBALS } from './vocabulary'

const flag = (term: Term): Typed => ({ term, type: FLAG })

/** `target is dazed`, `actor has rope`, `target is guard`: what a character is or has, by one word. */
function describesCharacter(scope: Scope, who: Term, word: Expression): Term | null {
  if (word.kind !== 'name' || scope.find(word.name)) return null
  const { checker } = scope
  const { marks, items, templates, sides } = checker.ruleset
  const { name: id, at } = word
  checker.refer({ text: id, at }, marks.get(id) ?? items.get(id))
  if (marks.has(id)) return operate({ op: 'marked', id }, [who], at)
  if (items.has(id)) return operate({ op: 'carries', id }, [who], at)
  if (checker.names.has(id) || sides.has(id) || GLOBALS.find(id)) return null
  const known = [...marks.keys(), ...items.keys(), ...templates.keys(), ...sides.keys(), ...scope.localNames()]
  return checker.unknown({ text: id, at }, nameMessages.noSuch(nameMessages.mark, id), known).term
}

function checkSameness(scope: Scope, left: Typed, other: Expression, at: Place): Term {
  const { checker } = scope
  if (left.type.kind === 'character') {
    const described = describesCharacter(scope, left.term, other)
    if (described) return described
  }
  if (left.type.kind === 'item' && other.kind === 'name' && !scope.find(other.name)) {
    const field = checker.ruleset.kinds.get(left.type.itemKind)!.fields.get(other.name)
    if (field?.type.kind === 'flag') return checkField(scope, left, { text: other.name, at: other.at }).term
  }
  if (left.type.kind === 'unknown' && other.kind === 'name') return NOTHING
  const right = comparable(scope, checkExpression(scope, other, left.type), at)
  const [a, b] = [left.type, right.type]
  if (a.kind === 'unknown' || b.kind === 'unknown') return NOTHING
  if (a.kind === 'character' && (b.kind === 'template' || b.kind === 'side'))
    return equal(operate({ op: b.kind }, [left.term], at), right.term, at)
  if (a.kind === 'item' && b.kind === 'item') {
    const [keep, definition] = scope.hold(operate({ op: 'definition' }, [left.term], at))
    const same = equal(definition, operate({ op: 'definition' }, [right.term], at), at)
    // Two made-up items have no definition, and are not alike for that.
    return sequence([keep, either(equal(definition, NOTHING, at), constant(false), same)])
  }
  if ([a, b].some(({ kind }) => ['dice', 'pair', 'text', 'list', 'void'].includes(kind)))
    return checker.report(
      at,
      [a, b].some(({ kind }) => kind === 'dice')
        ? messages.mismatch({ kind: 'dice' }, NUMBER)
        : messages.cannotCompare(a, b),
    ).term
  if (!fits(a, b) && !fits(b, a) && !(a.kind === 'stat' && b.kind === 'stat'))
    return checker.report(at, messages.cannotCompare(a, b)).term
  return equal(left.term, right.term, at)
}

/** A check's result is compared by its degree. */
const comparable = (scope: Scope, typed: Typed, at: Place): Typed =>
  typed.type.kind === 'result' ? checkField(scope, typed, { text: 'degree', at }) : typed

export function compare(scope: Scope, operator: Relation, subject: Typed, other: Expression, at: Place): Term {
  const left = comparable(scope, subject, at)
  if (operator === 'is') return checkSameness(scope, left, other, at)
  if (operator === 'is not') return operate({ op: 'not' }, [checkSameness(scope, left, other, at)], at)
  const right = comparable(scope, checkExpression(scope, other, left.type), at)
  if (left.type.kind === 'unknown' || right.type.kind === 'unknown') return NOTHING
  let operands: Term[]
  if (left.type.kind === 'choice' && right.type.kind === 'choice') {
    const wider = fits(right.type, left.type) ? left.type : right.type
    const order = [...wider.choice.members.keys()]
    operands = [left, right].map((operand) => operate({ op: 'rank', order }, [convert(scope, operand, wider, at)], at))
  } else operands = [convert(scope, left, NUMBER, at), convert(scope, right, NUMBER, other.at)]
  return operate({ op: 'compare', relation: operator }, operands, at)
}

export function checkRelation(scope: Scope, { operator, left, right, at }: ExpressionOf<'relation'>): Typed {
  const ordered = operator !== 'is' && operator !== 'is not'
  return flag(compare(scope, operator, checkExpression(scope, left, ordered ? NUMBER : null), right, at))
}

export function checkCan(scope: Scope, { who, ability, at }: ExpressionOf<'can'>): Typed {
  const { checker } = scope
  const id = checker.builtIn(ABILITIES, ability) ?? ability.text
  checker.refer(ability, `ability ${id}`)
  checker.abilitiesAsked.add(id)
  if (!checker.abilities.has(id)) checker.unknown(ability, nameMessages.neverForbidden(id), checker.abilities)
  return flag(operate({ op: 'can', id }, [expect(scope, who, CHARACTER)], at))
}

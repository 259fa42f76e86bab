import { mechanicMessages as messages } from '../../messages/mechanics'
import { attempt } from '../../messages/outcome'
import { joinTexts, LANGUAGES, verbatim, type Localised } from '../../messages/text'
import { makeGroup, type Dice } from '../dice/dice'
import { dieOfNumbers, faceKey, type Die, type DieFace } from '../dice/die'
import { writtenDie } from '../dice/notation'
import { coloured, keepOf, makePool } from '../dice/pool'
import { tintFor } from '../dice/tints'
import { LIMITS } from '../limits'
import type { Place } from '../problem'
import type { Calculation } from '../program'
import type { DiceMarkName, Expression, ExpressionOf, Written, WrittenFace } from '../syntax/tree'
import { DICE, NUMBER } from '../types'
import type { Value } from '../value'
import type { Checker } from './checker'
import { clausesOf, namedOf } from './clauses'
import { ofKeyword, type Declaration, type DeclarationOf } from './declaration'
import { expect } from './expressions'
import { foldRoll } from './lists'
import type { Scope } from './scope'
import { wordIn } from './setups'
import { constant, isPositive, MISTAKEN, NOTHING, operate, partOf, type Term, type Typed } from './term'
import { DIE_PARTS, FACES, GLOBALS, ROLES } from './vocabulary'

const allConstant = (terms: Term[]): terms is (Term & { kind: 'constant' })[] =>
  terms.every(({ kind }) => kind === 'constant')

/** Dice that are known before play are made now, so that a mistake in them is found now. */
function diceTerm(
  { checker }: Scope,
  operation: Calculation,
  args: Term[],
  at: Place,
  make: (values: Value[]) => Dice,
): Typed {
  if (args.includes(NOTHING)) return MISTAKEN
  if (!allConstant(args)) return { term: operate(operation, args, at), type: DICE }
  return checker.fold(at, () => ({ term: constant(make(args.map(({ value }) => value))), type: DICE }))
}

export function dieNamed(scope: Scope, expression: Expression): Die | undefined {
  const isName = expression.kind === 'name' && !scope.find(expression.name)
  return isName
    ? scope.checker.refer(wordIn(expression), scope.checker.ruleset.dice.get(expression.name))?.die
    : undefined
}

export function checkDice(scope: Scope, expression: ExpressionOf<'dice'>): Typed {
  const { count, marks, at } = expression
  const number = (part: Expression | null, fallback: number | null): Term =>
    part ? expect(scope, part, NUMBER) : constant(fallback)
  const written = attempt(() => writtenDie(expression))
  if (!written.ok) return scope.checker.report(at, written.reason)
  const sides = expression.sides as Expression
  const die = written.value ?? dieNamed(scope, sides) ?? null
  const args = [
    number(count, 1),
    number(die === null ? sides : null, 0),
    ...marks.map(({ amount }) => number(amount, null)),
  ]
  const bare = marks.map(({ mark, relation }) => ({ mark, relation }))
  return diceTerm(scope, { op: 'pool', die, marks: bare }, args, at, ([dice, faces, ...amounts]) =>
    makePool(
      dice as number,
      die ?? (faces as number),
      bare.map((mark, index) => ({ ...mark, amount: amounts[index] as number | null })),
    ),
  )
}

/** The best or the worst of some dice. */
export const groupOf = (scope: Scope, mark: DiceMarkName, count: Term, members: Term[], at: Place): Typed =>
  diceTerm(scope, { op: 'group', mark }, [count, ...members], at, ([kept, ...dice]) =>
    makeGroup(dice as Dice[], keepOf(mark, kept as number, dice.length)),
  )

export function checkGroup(scope: Scope, { members, keep, at }: ExpressionOf<'group'>): Typed {
  const count = keep.amount ? expect(scope, keep.amount, NUMBER) : constant(1)
  return groupOf(
    scope,
    keep.mark,
    count,
    members.map((member) => expect(scope, member, DICE)),
    at,
  )
}

/** A colour or a symbol has the title of the answer, or else of the stat, that has its name. */
function titleOfWord(checker: Checker, word: Written): Localised {
  const member = checker.refer(word, checker.choicesWith(word.text)[0]?.members.get(word.text))
  return member ?? checker.ruleset.stats.get(word.text)?.label ?? verbatim(word.text.replaceAll('_', ' '))
}

function declareColour({ ruleset: { colours } }: Checker, id: string, label: Localised): void {
  if (!colours.has(id))
    colours.set(id, {
      label,
      tint: tintFor(
        id,
        [...colours.values()].map(({ tint }) => tint),
      ),
    })
}

export function checkColoured(scope: Scope, { dice, colour, at }: ExpressionOf<'coloured'>): Typed {
  const { checker } = scope
  checker.allowance.scan(checker.ruleset.colours.size)
  declareColour(checker, colour.text, titleOfWord(checker, colour))
  return diceTerm(scope, { op: 'colour', colour: colour.text }, [expect(scope, dice, DICE)], at, ([plain]) =>
    coloured(plain as Dice, colour.text),
  )
}

/** A colour wins over a number of the same name, so those of the checks are known before any rule is read. */
export function declareColours(checker: Checker, declarations: Declaration[]): void {
  const visit = (part: Expression): void => {
    if (part.kind === 'coloured') declareColour(checker, part.colour.text, titleOfWord(checker, part.colour))
    if (part.kind === 'arithmetic') [part.left, part.right].forEach(visit)
    if (part.kind === 'group') part.members.forEach(visit)
    if (part.kind === 'call') for (const { value } of part.args) visit(value)
  }
  for (const check of ofKeyword(declarations, 'check')) for (const { value } of clausesOf(check, 'dice')) visit(value)
}

/** Each number of a written face, as often as it is written, up to one too many. */
export function numbersOfFace({ numbers, times }: WrittenFace): (number | null)[] {
  const [low, high] = numbers ?? [0, 0]
  const count = Math.min(LIMITS.list + 1, Math.max(0, high - low + 1) * times)
  return Array.from({ length: count }, (_, index) => numbers && low + Math.floor(index / times))
}

export function declareDie(checker: Checker, declaration: DeclarationOf<'die'>): void {
  const named = namedOf(checker, declaration)
  const written = declaration.faces.slice(0, LIMITS.list + 1).flatMap((face) => {
    const words = face.words.filter((word) => !checker.builtIn(FACES, word))
    const isWrong = face.label ?? face.of ?? face.numbers?.some((number) => Math.abs(number) > LIMITS.number)
    if (isWrong || numbersOfFace(face).length === 0) checker.report(face.at, messages.dieFace)
    for (const word of words) checker.symbols.set(word.text, titleOfWord(checker, word))
    checker.allowance.scan(numbersOfFace(face).length)
    return numbersOfFace(face).map((number) => ({ number, symbols: words.map(({ text }) => text) }))
  })
  if (written.length === 0 || written.length > LIMITS.list)
    checker.report(declaration.at, messages.faceCount(LIMITS.list))
  const faces = written.slice(0, LIMITS.list).map(({ number, symbols }, place): DieFace => {
    const parts = [...(number ? [verbatim(`${number}`)] : []), ...symbols.map((symbol) => checker.symbols.get(symbol)!)]
    const spellings = [symbols, ...LANGUAGES.map((language) => parts.map((part) => part[language]))]
    const names =
      parts.length === 0
        ? [...FACES.entries.blank.split(' '), '-', '—']
        : spellings.flatMap((all) => [all, all.toReversed()]).map((all) => faceKey(all.join(' ')))
    return {
      value: place + 1,
      worth: number ?? 0,
      symbols,
      title: parts.length === 0 ? verbatim('—') : joinTexts(parts, '+'),
      names,
    }
  })
  const text = `(${named.id})`
  const isNumeric = faces.every(({ symbols }) => symbols.length === 0)
  const die: Die = isNumeric
    ? dieOfNumbers(faces.length > 0 ? faces.map(({ worth }) => worth) : [0], text)
    : { text, shows: 'symbols', faces }
  checker.ruleset.dice.set(named.id, { ...named, die })
  declareColour(checker, named.id, named.label)
}

const occurrences = (die: Term, part: 'kinds' | 'symbols', { text, at }: Written): Term =>
  operate({ op: 'occurrences' }, [partOf(die, part, at), constant(text)], at)

/** `die is stress`, `die has success`; null where the word is a number. */
export function describesDie(scope: Scope, die: Term, word: Written): Term | null {
  const { checker } = scope
  const { colours } = checker.ruleset
  if (!colours.has(word.text) && checker.symbols.has(word.text))
    return isPositive(occurrences(die, 'symbols', word), word.at)
  if (!colours.has(word.text) && (scope.defines(word.text) || ROLES.find(word.text) || GLOBALS.find(word.text)))
    return null
  checker.postponed.push(() => checker.find(colours, word, messages.colour))
  return isPositive(occurrences(die, 'kinds', word), word.at)
}

/** `die.sides`, and how many of a symbol one die or all the dice show. */
export function checkDiceField(scope: Scope, typed: Typed, field: Written): Typed {
  const { checker } = scope
  const { die } = typed
  if (die && !checker.symbols.has(field.text) && checker.builtIn(DIE_PARTS, field))
    return { term: partOf(die, 'sides', field.at), type: NUMBER }
  if (!checker.find(checker.symbols, field, messages.symbol)) return MISTAKEN
  const shown = (member: Typed): Term => occurrences(member.die ?? member.term, 'symbols', field)
  return { term: die ? shown(typed) : foldRoll(scope, typed, 'sum', field.at, shown), type: NUMBER }
}

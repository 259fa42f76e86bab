import { blockMessages as messages } from '../../messages/blocks'
import { nameMessages } from '../../messages/names'
import { fold } from '../../messages/suggestion'
import type { Blank, BlockPattern, PatternPiece } from '../block-reader'
import type { Field } from '../ruleset'
import { writtenAt } from '../syntax/tree'
import type { Written, WrittenPattern } from '../syntax/tree'
import type { Checker } from './checker'
import { clauseOf, namedOf } from './clauses'
import type { DeclarationOf } from './declaration'
import { checkSetup, checkValues, stillThere } from './setups'
import { BLANKS } from './vocabulary'

const MOST_PIECES = 100
const PART = /(?<signed>\+)?(?:\{(?<blank>[^{}]*)\}|#)|(?<word>(?:\p{L}+|\d+)\*?)|\.{3}|[…[\]|.{}]/gu

const itemFieldsOf = ({ ruleset }: Checker, kind: string | null): Map<string, Field> =>
  new Map([...ruleset.kinds.values()].flatMap(({ id, fields }) => (id === (kind ?? id) ? [...fields] : [])))

function blankOf(checker: Checker, written: Written, itemFields: Map<string, Field>): Blank | null {
  const { stats, groups, fields, kinds } = checker.ruleset
  const name = { ...written, text: checker.nameOf(written.text, written.at) }
  const id = name.text
  const known = new Map<string, unknown>([...kinds, ...itemFields, ...groups, ...fields, ...stats])
  const own = known.has(id) ? undefined : checker.builtIn(BLANKS, name)
  if (own) return { of: own }
  if (checker.isGone(known, name) || !checker.find(known, name, nameMessages.value)) return null
  if (stats.has(id) || groups.has(id)) return { of: stats.has(id) ? 'stat' : 'group', id }
  const field = fields.get(id) ?? itemFields.get(id)
  if (field && ['flag', 'pair'].includes(field.type.kind)) checker.report(name.at, messages.notABlank(id))
  return field ? { of: fields.has(id) ? 'field' : 'itemField', field } : { of: 'item' }
}

function piecesOf(checker: Checker, { text, at }: Written, itemFields: Map<string, Field>): PatternPiece[] {
  const whole: PatternPiece[] = []
  let ways: PatternPiece[][] | null = null
  let isAlternative = false
  const parts = [...text.matchAll(PART)]
  let isSound = parts.length > 0 && parts.length <= MOST_PIECES
  for (const { 0: part, index, groups } of parts) {
    const { signed, blank, word } = groups!
    const pieces: PatternPiece[] = ways?.at(-1) ?? whole
    const last = pieces.at(-1)
    if (word && isAlternative && last?.kind === 'word') last.any.push(fold(word))
    else if (isAlternative) isSound = false
    else if (word) pieces.push({ kind: 'word', any: [fold(word)] })
    else if (blank !== undefined || part.endsWith('#')) {
      const offset = index + part.indexOf('{') + 2
      const meant = blank === undefined ? null : blankOf(checker, writtenAt(at, offset, blank), itemFields)
      pieces.push({ kind: 'value', blank: meant, signed: Boolean(signed) })
    } else if (part === '[' && !ways) whole.push({ kind: 'optional', ways: (ways = [[]]) })
    else if (part === ']' && ways) ways = null
    else if (part === '|') ways?.push([])
    else if (/^[.…]/.test(part)) pieces.push({ kind: part === '.' ? 'stop' : 'skip' })
    else isSound = false
    isAlternative = part === '|' && !ways
  }
  if (!isSound || ways || isAlternative) checker.report(at, messages.badPattern(MOST_PIECES))
  return whole
}

function patternOf(checker: Checker, { role, texts, settings }: WrittenPattern): BlockPattern {
  const { kinds } = checker.ruleset
  const making = settings.find(({ name, value }) => !value && kinds.has(name.text) && !checker.names.has(name.text))
  const kind = making ? checker.refer(making.name, kinds.get(making.name.text)!).id : null
  const itemFields = itemFieldsOf(checker, kind)
  const ofItem = settings.filter(({ name }) => itemFields.has(name.text) && !checker.names.has(name.text))
  const ofSheet = settings.filter((setting) => setting !== making && !ofItem.includes(setting))
  return {
    role,
    ways: texts.map((text) => piecesOf(checker, text, itemFields)),
    setup: checkSetup(checker, stillThere(checker, ofSheet), null),
    kind,
    values: checkValues(checker, itemFields, ofItem, 'field'),
  }
}

export function checkReader(checker: Checker, declaration: DeclarationOf<'reader'>): void {
  const { stats, readers } = checker.ruleset
  const patterns = declaration.patterns.map((pattern) => patternOf(checker, pattern))
  if (!patterns.some(({ role }) => role === 'opening')) checker.report(declaration.at, messages.noOpening)
  const expected = clauseOf(declaration, 'expects')?.names.filter((name) => !checker.isGone(stats, name)) ?? []
  const expects = expected.flatMap((name) => checker.find(stats, name, nameMessages.stat)?.id ?? [])
  readers.push({ ...namedOf(checker, declaration), patterns, expects })
}

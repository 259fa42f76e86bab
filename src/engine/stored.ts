import { LRUCache } from 'lru-cache'
import { formatPair, withinLimit, type Dice, type Pair } from '../dsl/dice/dice'
import { faceKey } from '../dsl/dice/die'
import { isLongNote, readDice, readPair } from '../dsl/dice/notation'
import { LIMITS } from '../dsl/limits'
import type { Field, Ruleset } from '../dsl/ruleset'
import { partsNamed, type Titled } from '../dsl/typed-names'
import type { Type } from '../dsl/types'
import { listStored, phraseOf, storedList, textOfPhrase, type Phrase, type Stored, type Value } from '../dsl/value'
import { diceMessages } from '../messages/dice'
import { nameMessages } from '../messages/names'
import { attempt, refuse, valueOf } from '../messages/outcome'
import { playMessages as messages } from '../messages/play'
import { fold, withSuggestion } from '../messages/suggestion'
import { verbatim, type Localised } from '../messages/text'
import { ownSkillOf } from './world'

/** Rules read the same few stored dice over and over, and parsing costs far more than the rest of a read. */
const MOST_PARSED = 2000
const parsedDice = new LRUCache<string, Dice>({ max: MOST_PARSED, memoMethod: (text) => valueOf(readDice(text)) })
const parsedPairs = new LRUCache<string, Pair>({ max: MOST_PARSED, memoMethod: (text) => valueOf(readPair(text)) })

const NAMES_A_DIE = /d\(\D/

/** A kept value as a rule sees it. */
export function toValue({ dice }: Ruleset, type: Type, stored: Stored): Value {
  if (type.kind === 'list') return listStored(stored)
  if (stored === null) return null
  if (type.kind === 'dice')
    return (
      parsedDice.peek(`${stored}`) ??
      (NAMES_A_DIE.test(`${stored}`) ? valueOf(readDice(`${stored}`, dice)) : parsedDice.memo(`${stored}`))
    )
  if (type.kind === 'pair') return parsedPairs.memo(`${stored}`)
  return type.kind === 'text' ? phraseOf(verbatim(`${stored}`)) : stored
}

/** A list is kept in the order that its members are declared in, so that equal lists are spelt alike. */
export function keptList(ruleset: Ruleset, of: Type, members: string[]): string {
  const places = new Map(of.kind === 'card' ? [] : alternativesOf(ruleset, of)?.map(({ id }, place) => [id, place]))
  const placeOf = (id: string): number =>
    of.kind === 'card' ? (of.deck.cards.get(id)?.face.value ?? of.deck.cards.size + 1) : (places.get(id) ?? places.size)
  return storedList((of.kind === 'card' ? members : [...new Set(members)]).toSorted((a, b) => placeOf(a) - placeOf(b)))
}

export function toStored(ruleset: Ruleset, type: Type, value: Value): Stored {
  if (value === null || typeof value !== 'object') return value
  if (type.kind === 'list') return keptList(ruleset, type.of, value as string[])
  if (type.kind === 'text') {
    const words = textOfPhrase(value as Phrase)[ruleset.language]
    return isLongNote(words) ? refuse(messages.textTooLong(LIMITS.note)) : words
  }
  return type.kind === 'pair' ? formatPair(value as Pair) : (value as Dice).text
}

/** The one thing that a typed word means: by its id, or else by its title or an alias, in either language and any case. */
export function lookUp<Found extends Titled>(
  ruleset: Ruleset,
  things: Iterable<Found>,
  word: string,
): Found | undefined {
  const found = partsNamed(ruleset, things, word)
  return found.length > 1
    ? refuse(
        messages.ambiguous(
          word,
          found.map(({ id }) => id),
        ),
      )
    : found[0]
}

export function pick<Found extends Titled>(
  ruleset: Ruleset,
  things: Iterable<Found>,
  word: string,
  what: Localised,
): Found {
  const all = [...things]
  return (
    lookUp(ruleset, all, word) ??
    refuse(
      withSuggestion(
        nameMessages.noSuch(what, word),
        word,
        all.map(({ id }) => id),
      ),
    )
  )
}

/** What a value of this type can be, where that is a list. `own` has the keys of the GM's own skills that are in reach. */
export function alternativesOf(ruleset: Ruleset, type: Type, own: Iterable<string> = []): Titled[] | null {
  switch (type.kind) {
    case 'choice':
      return [...type.choice.members].map(([id, label]) => ({ id, label }))
    case 'card':
      return [...type.deck.cards].map(([id, { label }]) => ({ id, label }))
    case 'template':
      return [...ruleset.templates.values()]
    case 'side':
      return [...ruleset.sides.values()]
    case 'stat': {
      const skills = [...new Set(own)].flatMap((id) => {
        const skill = ownSkillOf(id)
        return skill && type.groups.includes(skill.group) ? [{ id, label: verbatim(skill.name) }] : []
      })
      return [...type.stats.map((id) => ruleset.stats.get(id)!), ...skills]
    }
    default:
      return null
  }
}

export function readWhole(typed: string): number {
  const digits = typed.trim().replace(/^[−–]/, '-')
  return /^[-+]?\d+$/.test(digits)
    ? withinLimit(Number(digits)) + 0
    : refuse(typed.trim() === '' ? messages.typeANumber : diceMessages.notWhole(typed))
}

const FLAGS = new Map([
  ...['yes', 'true', 'on', 'да'].map((word) => [word, true] as const),
  ...['no', 'false', 'off', 'нет'].map((word) => [word, false] as const),
])

function readTyped(
  ruleset: Ruleset,
  { type, optional }: Pick<Field, 'type' | 'optional'>,
  typed: string,
  own: Iterable<string>,
): Stored {
  const word = typed.trim()
  if (type.kind === 'list') {
    const words = listStored(word.replaceAll(';', ',')).filter((one) => one.trim() !== '')
    if (words.length > LIMITS.list) refuse(messages.longList(LIMITS.list))
    const skills = [...own]
    const members = words.flatMap((one) => readTyped(ruleset, { type: type.of, optional: true }, one, skills) ?? [])
    return keptList(ruleset, type.of, members as string[])
  }
  const card = type.kind === 'card' && [...type.deck.cards].find(([, { face }]) => face.names.includes(faceKey(word)))
  if (card) return card[0]
  const listed = alternativesOf(ruleset, type, own)
  if (listed) {
    const nothing = optional && ['', 'none', 'nothing', 'нет'].includes(fold(word)) && !lookUp(ruleset, listed, word)
    return nothing
      ? null
      : pick(ruleset, listed, word, type.kind === 'stat' ? nameMessages.stat : nameMessages.value).id
  }
  if (type.kind === 'number') return readWhole(word)
  if (type.kind === 'flag') return FLAGS.get(fold(word)) ?? refuse(messages.yesOrNo(word))
  if (type.kind === 'dice') return valueOf(readDice(word, ruleset.dice)).text
  if (type.kind === 'pair') return formatPair(valueOf(readPair(word)))
  return isLongNote(typed) ? refuse(diceMessages.longNote(LIMITS.note)) : typed
}

/** A value that a person gave for an input, an option or a field. A refusal names which. */
export function readValue(ruleset: Ruleset, field: Field, given: Stored, own: Iterable<string> = []): Stored {
  const outcome = attempt(() => readTyped(ruleset, field, `${given ?? ''}`, own))
  return outcome.ok ? outcome.value : refuse(messages.about(field.label, outcome.reason))
}

import { formatPair, type Dice, type Pair } from '../dsl/dice/dice'
import { LIMITS } from '../dsl/limits'
import type { Agreeing, Pattern } from '../dsl/program'
import type { Ruleset } from '../dsl/ruleset'
import type { Type } from '../dsl/types'
import {
  listStored,
  phraseOf,
  type CheckResult,
  type ItemHandle,
  type Phrase,
  type Segment,
  type Stored,
  type Value,
} from '../dsl/value'
import { refuse } from '../messages/outcome'
import { playMessages as messages } from '../messages/play'
import { inEachLanguage, joinTexts, russianForm, verbatim, type Localised } from '../messages/text'
import { nameOfItem } from './items'
import type { Play } from './play'
import { labelOfStat } from './stats'
import { phraseResting, type Traces } from './trace'

/** A kept value in words. */
export function describeStored(ruleset: Ruleset, type: Type, value: Stored): Localised {
  if (value === null || value === '') return verbatim('—')
  if (typeof value === 'boolean') return value ? messages.yes : messages.no
  const id = `${value}`
  if (type.kind === 'list')
    return joinTexts(
      listStored(value).map((member) => describeStored(ruleset, type.of, member)),
      ', ',
    )
  if (type.kind === 'card') return type.deck.cards.get(id)?.label ?? verbatim(id)
  if (type.kind === 'stat') return labelOfStat(ruleset, id)
  if (type.kind === 'choice') return type.choice.members.get(id) ?? verbatim(id)
  const named =
    type.kind === 'template' ? ruleset.templates.get(id) : type.kind === 'side' ? ruleset.sides.get(id) : undefined
  return named?.label ?? verbatim(id)
}

export function phraseOfValue(play: Play, type: Type, value: Value): Phrase {
  if (typeof value === 'number') return { en: [value], ru: [value] }
  if (value === null) return phraseOf(verbatim('—'))
  switch (type.kind) {
    case 'text':
      return value as Phrase
    case 'character':
      return inEachLanguage(() => [play.who(value as string)])
    case 'list': {
      const members = (value as Value[]).map((member) => phraseOfValue(play, type.of, member))
      if (members.length === 0) return phraseOf(verbatim('—'))
      return inEachLanguage((language) =>
        members.flatMap((member, index) => [...(index > 0 ? [', '] : []), ...member[language]]),
      )
    }
    case 'dice':
      return phraseOf(verbatim((value as Dice).text))
    case 'pair':
      return phraseOf(verbatim(formatPair(value as Pair)))
    case 'item':
      return phraseOf(nameOfItem(play.ruleset, (value as ItemHandle).item))
    case 'result':
      return phraseOf((value as CheckResult).check.degrees.members.get((value as CheckResult).degree)!)
    default:
      return phraseOf(describeStored(play.ruleset, type, value as Stored))
  }
}

/** An empty piece counts as one character, or a text could be made of any number of them. */
function lengthOf(segment: Segment): number {
  const piece = typeof segment !== 'object' ? segment : 'text' in segment ? segment.text : segment.name
  return `${piece}`.length || 1
}

/** The form would give the number away, so whoever may not know that gets the last one. */
function agreeing({ blank, forms }: Agreeing, values: Value[], traces: Traces): Segment {
  const count = Math.abs(values[blank] as number)
  const text = forms[forms.length > 2 ? russianForm(count) : Number(count !== 1)]!
  const rests = traces[blank]?.rests
  return rests?.length ? { text, rests, otherwise: forms.at(-1)! } : text
}

export function fillPhrase(play: Play, pattern: Pattern, types: Type[], values: Value[], traces: Traces): Phrase {
  const blanks = values.map((value, index) =>
    phraseResting(phraseOfValue(play, types[index]!, value), traces[index]?.rests),
  )
  const filled = (piece: Pattern['en'][number], language: keyof Pattern): Segment[] =>
    typeof piece === 'number'
      ? blanks[piece]![language]
      : [typeof piece === 'string' ? piece : agreeing(piece, values, traces)]
  return inEachLanguage((language) => {
    const segments: Segment[] = []
    let length = 0
    for (const piece of pattern[language])
      for (const segment of filled(piece, language)) {
        length += lengthOf(segment)
        if (length > LIMITS.note) refuse(messages.textTooLong(LIMITS.note))
        segments.push(segment)
      }
    play.spend(segments.length)
    return segments
  })
}

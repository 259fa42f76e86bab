import type { Ruleset } from '../../dsl/ruleset'
import { isFormOf, isFormOfName } from '../../dsl/word-forms'
import { sideOf } from '../../engine/roster'
import { isFriendly } from '../../engine/roster'
import { labelOfStat } from '../../engine/stats'
import { isHidden } from '../../knowledge/beliefs'
import type { Aim, State } from '../state'
import { purposesOf, type Purpose } from './purposes'
import { hasLetters, numberIn, wordsOf } from './words'

/** What follows one of these, to the end of its clause, is not what the roll is for: "defence against the attack". */
const ASIDE = /^(?:от|против|после|если|случай|вместо|не|against|from|vs|after|if|case|instead|not)$/
/** Two purposes on either side of one of these leave it open which the roll is for. */
const BETWEEN = /^(?:или|либо|и|а|or|and|[/,;])$/
/** A Russian gerund tells how something else is done: «уклоняясь от ножа, бью». */
const GERUND = /^.{3,}(?:[аяу]я|[аея]сь|ив|ав|вшись)$/
/** The roll may be one that is only being talked about. */
const OF_THE_PAST = /^(?:прошл\p{L}+|раньше|вчера|был[оа]?|previous|last|earlier|yesterday|was)$/u
const AIMING = /^(?:по|at|on)$/
/** What is left of "4-му" or "4th" once its figures are read. */
const AFTER_FIGURES = /^(?:о?му|е?го|ого|й|ый|ой|ю|st|nd|rd|th|no|номер)$/

/** No more of a note is read. */
const LONGEST_NOTE = 300

interface Mention {
  purpose: Purpose
  at: number
  length: number
}

function purposesFor(ruleset: Ruleset, { world }: State, who: string): Purpose[] {
  const ownSkills = [...(world.characters.get(who)?.values.keys() ?? [])]
    .filter((id) => !ruleset.stats.has(id))
    .map((id) => labelOfStat(ruleset, id))
    .map((title): Purpose => ({ title, names: [wordsOf(title.en)], rank: 'stat' }))
  return [...purposesOf(ruleset).values(), ...ownSkills]
}

function mentionsIn(words: string[], purposes: Purpose[]): Mention[] {
  const all = words.flatMap((_, at) =>
    purposes.flatMap((purpose) =>
      purpose.names
        .filter((name) => name.length > 0 && name.every((base, place) => isFormOf(words[at + place] ?? '', base)))
        .map(({ length }) => ({ purpose, at, length })),
    ),
  )
  const isWithin = (one: Mention, other: Mention): boolean =>
    other.length > one.length && other.at <= one.at && one.at < other.at + other.length
  return all.filter((one) => !all.some((other) => isWithin(one, other)))
}

function readPurposes(words: string[], mentions: Mention[]): Pick<Aim, 'purposes' | 'doubtful'> {
  const isAside = ({ at }: Mention): boolean =>
    ASIDE.test(words.slice(0, at).findLast((word) => ASIDE.test(word) || !/[\p{L}\d]/u.test(word)) ?? '')
  const stated = mentions.filter((mention) => !isAside(mention))
  const inMainClause = stated.filter(({ at }) => !GERUND.test(words[at]!) || /[ую]сь$/.test(words[at]!))
  const meant = inMainClause.some(({ purpose }) => purpose.rank === 'roll') ? inMainClause : stated
  const best =
    (['roll', 'stat', 'general'] as const)
      .map((rank) => meant.filter(({ purpose }) => purpose.rank === rank))
      .find((ranked) => ranked.length > 0) ?? []
  const first = best.filter(({ at }) => at === best[0]!.at)
  const isOther = ({ at, purpose }: Mention): boolean =>
    !first.some((one) => one.purpose === purpose) && words.slice(first[0]!.at, at).some((word) => BETWEEN.test(word))
  const isEither = best.some(isOther)
  return {
    purposes: [...new Set((isEither ? best : first).map(({ purpose }) => purpose.title))],
    doubtful: isEither || (best.length === 0 && mentions.length > 0),
  }
}

/** Whether it speaks of somebody who is hidden, or of a kind of foe that is not there. */
function namesAbsentee(ruleset: Ruleset, state: State, words: string[]): boolean {
  const hidden = [...state.world.characters.values()].filter(({ id, gone }) => !gone && isHidden(state, id))
  const kinds = [...ruleset.templates.values()].filter(
    ({ id }) => !ruleset.sides.get(sideOf(ruleset, { side: null, template: id }))!.players,
  )
  const names = [...hidden.map(({ name }) => name), ...kinds.flatMap(({ label }) => Object.values(label))]
  return names
    .map((name) => wordsOf(name).filter(hasLetters))
    .some((bases) => bases.length > 0 && bases.every((base) => words.some((word) => isFormOfName(word, base))))
}

/** Those whom a note may mean. Null if it aims at somebody who cannot be told. */
function readTargets(ruleset: Ruleset, state: State, who: string, words: string[]): string[] | null {
  const others = [...state.world.characters.values()]
    .filter(({ id, gone }) => id !== who && !gone && !isHidden(state, id))
    .map(({ id, name, template }) => {
      const kind = isFriendly(ruleset, state.world, id) ? undefined : ruleset.templates.get(template ?? '')?.label
      const places = (text: string): number[] =>
        wordsOf(text)
          .filter((base) => hasLetters(base) && base.length > 2)
          .map((base) => words.findIndex((word) => isFormOfName(word, base)))
          .filter((place) => place >= 0)
      const [own, ofKind] = [places(name), places(kind ? `${kind.en} ${kind.ru}` : '')]
      const number = numberIn(/\d+$/.exec(name)?.[0])
      return { id, number, places: own.length > 0 ? own : ofKind, score: own.length || Math.min(ofKind.length, 0.5) }
    })
  const top = Math.max(0, ...others.map(({ score }) => score))
  const named = others.filter(({ score }) => score === top)
  const aiming = words.findIndex((word) => AIMING.test(word))
  if (top === 0 && namesAbsentee(ruleset, state, words)) return null
  if (top === 0 && aiming < 0) return []
  const beside = (places: number[]): number | null =>
    numberIn(words[Math.max(...places) + 1]) ?? numberIn(words[Math.min(...places) - 1])
  const numbered = named.map((one) => ({ ...one, said: top > 0 ? beside(one.places) : numberIn(words[aiming + 1]) }))
  const found = numbered.filter(({ said, number }) => (said === null ? top > 0 : said === number))
  // "The left guard" picks one of several in a way that only the GM can follow.
  const isQualified = found.length > 1 && (top === 0 || (aiming >= 0 && !found[0]!.places.includes(aiming + 1)))
  return found.length === 0 || isQualified ? null : found.map(({ id }) => id)
}

/** What a roll is for, and at whom, as far as its note says. */
export function readNote(ruleset: Ruleset, state: State, who: string, note: string): Aim {
  const words = wordsOf(note.slice(0, LONGEST_NOTE)).filter((word) => !AFTER_FIGURES.test(word))
  const mentions = mentionsIn(words, purposesFor(ruleset, state, who))
  const { purposes, doubtful } = readPurposes(words, mentions)
  // In "a check on Dexterity" nobody is aimed at.
  const rest = words.map((word, place) =>
    AIMING.test(word) && mentions.some(({ at }) => at === place + 1) ? '' : word,
  )
  const targets = readTargets(ruleset, state, who, rest)
  return {
    purposes,
    targets: targets ?? [],
    doubtful: doubtful || targets === null || words.some((word) => OF_THE_PAST.test(word)),
  }
}

import { mechanicMessages as messages } from '../../messages/mechanics'
import { nameMessages } from '../../messages/names'
import { text, verbatim, type Language, type Localised } from '../../messages/text'
import { faceKey } from '../dice/die'
import { LIMITS } from '../limits'
import type { Place } from '../problem'
import type { Calculation, Secrecy } from '../program'
import type { Expression, ExpressionOf, StatementOf, Written } from '../syntax/tree'
import { CHARACTER, fits, listOf, NUMBER, type Deck, type DeckCard, type Type } from '../types'
import { phraseOf } from '../value'
import type { Checker } from './checker'
import { namedOf } from './clauses'
import { literalNumber } from './constants'
import type { DeclarationOf } from './declaration'
import { numbersOfFace } from './dice'
import { checkExpression, expect } from './expressions'
import type { Scope } from './scope'
import { wordOf } from './setups'
import { assign, constant, equal, MISTAKEN, NOTHING, operate, sequence, type Term, type Typed } from './term'
import { CARD_PARTS, GLOBALS } from './vocabulary'

function titleOfCard(rank: Localised, suit: Localised | undefined): Localised {
  if (!suit) return rank
  const isSign = (language: Language): boolean => !/\p{L}/u.test(suit[language])
  return text(`${rank.en}${isSign('en') ? '' : ' of '}${suit.en}`, `${rank.ru}${isSign('ru') ? '' : ' '}${suit.ru}`)
}

export function declareDeck(checker: Checker, declaration: DeclarationOf<'deck'>): void {
  const deck: Deck = { ...namedOf(checker, declaration), suits: null, cards: new Map() }
  const cards = new Map<string, Omit<DeckCard, 'face'> & { rank: string[] }>()
  let count = 0
  for (const face of declaration.faces) {
    const [word, another] = face.words
    const suits = face.of && checker.find(checker.choices, face.of, nameMessages.choice)
    const isRange = face.numbers !== null && face.numbers[0] !== face.numbers[1]
    const isHuge = face.numbers?.some((number) => Math.abs(number) > LIMITS.number)
    if (another || isHuge || (isRange && (word ?? face.label)) || !(word ?? face.numbers))
      checker.report(face.at, messages.deckCard)
    if (suits && (deck.suits ??= suits) !== suits) checker.report(face.at, messages.oneSuit)
    const title = face.label && checker.translations.label(face.label)
    for (const value of numbersOfFace(face))
      for (const suit of suits ? suits.members.keys() : [null]) {
        checker.allowance.spend()
        if (++count > LIMITS.list) break
        const name = word?.text ?? null
        const rank = title ?? verbatim(name ?? `${value}`)
        const id = `${name ?? value}${suit === null ? '' : `_${suit}`}`
        const [label, copies] = [
          titleOfCard(rank, suits ? suits.members.get(suit!) : undefined),
          (cards.get(id)?.copies ?? 0) + 1,
        ]
        cards.set(id, { label, name, value: value ?? 0, suit, copies, rank: [name ?? `${value}`, rank.en, rank.ru] })
      }
  }
  if (count === 0 || count > LIMITS.list) checker.report(declaration.at, messages.faceCount(LIMITS.list))
  const order = [...(deck.suits?.members.keys() ?? [])]
  const sorted = [...cards].sort(([, a], [, b]) => a.value - b.value || order.indexOf(a.suit!) - order.indexOf(b.suit!))
  sorted.forEach(([id, { rank, ...card }], index) => {
    const suit = card.suit === null ? [''] : [card.suit, ...Object.values(deck.suits?.members.get(card.suit) ?? {})]
    const names = [...new Set(rank.flatMap((one) => suit.map((other) => faceKey(`${one} ${other}`))))]
    deck.cards.set(id, { ...card, face: { value: index + 1, worth: index + 1, symbols: [], title: card.label, names } })
  })
  checker.ruleset.decks.set(deck.id, deck)
}

/** `joker`, `king of spades`, `2 of hearts`; null if it names no one card. */
export function cardWritten({ checker }: Scope, deck: Deck, expression: Expression): Typed | null {
  const parts = expression.kind === 'of' ? [expression.stat, expression.owner] : [expression]
  const id = parts.map((part) => wordOf(checker, part).text).join('_')
  return deck.cards.has(id) ? { term: constant(id), type: { kind: 'card', deck } } : null
}

export const cardPart = (card: Term, deck: Deck, part: (Calculation & { op: 'card' })['part'], at: Place): Term =>
  operate({ op: 'card', deck, part }, [card], at)

/** `card is joker`, `card is hearts`; null where the word is something else. */
export function describesCard(scope: Scope, card: Term, deck: Deck, word: Written): Term | null {
  const { checker } = scope
  if (scope.find(word.text)) return null
  checker.allowance.scan(deck.cards.size)
  const names = [...deck.cards.values()].flatMap(({ name }) => name ?? [])
  const part = names.includes(word.text)
    ? 'name'
    : deck.suits && checker.lookUp(deck.suits.members, word)
      ? 'suit'
      : null
  if (part) return equal(cardPart(card, deck, part, word.at), constant(word.text), word.at)
  if (scope.defines(word.text) || GLOBALS.find(word.text)) return null
  return checker.unknown(word, nameMessages.noSuch(messages.card, word.text), [
    ...names,
    ...(deck.suits?.members.keys() ?? []),
  ]).term
}

export function checkCardField({ checker }: Scope, card: Term, deck: Deck, field: Written): Typed {
  const part = checker.builtIn(CARD_PARTS, field)
  if (!part || (part === 'suit' && !deck.suits))
    return checker.unknown(field, nameMessages.noPart(field.text), CARD_PARTS.like(field.text))
  return {
    term: cardPart(card, deck, part, field.at),
    type: part === 'value' ? NUMBER : { kind: 'choice', choice: deck.suits! },
  }
}

/** A card, or with a count a list of them. What goes into a secret or private field is drawn as secretly. */
export function checkDraws(scope: Scope, { who, count, deck: name, into, secret, at }: ExpressionOf<'draws'>): Typed {
  const { checker } = scope
  scope.effect(at)
  const [keepWho, drawer] = scope.hold(expect(scope, who, CHARACTER))
  const deck = checker.find(checker.ruleset.decks, name, messages.deck)
  const hand = into && checker.find(checker.ruleset.fields, into, nameMessages.field)
  if (!deck || hand === undefined) return MISTAKEN
  const type: Type = { kind: 'card', deck }
  const isOne = !count || literalNumber(count) === 1
  if (hand && !fits(listOf(type), hand.type) && !(isOne && fits(type, hand.type)))
    return checker.report(into.at, messages.notAHand(deck.id))
  const secrecy: Secrecy = secret || (hand?.private ? 'private' : (hand?.secret ?? false))
  const dice = operate({ op: 'deckDie', deck }, [], at)
  const drawn = operate(
    { op: 'roll' },
    [drawer, dice, constant(phraseOf(deck.label)), NOTHING, NOTHING, constant(secrecy)],
    at,
  )
  const [keep, card] = scope.hold(operate({ op: 'cardAt', deck }, [drawn], at))
  const [start, all] = scope.hold(constant([]))
  const steps = [
    operate({ op: 'shuffle', deck, ifEmpty: true }, isOne || hand ? [] : [all], at),
    keep,
    operate({ op: 'takeCard', deck }, [card], at),
  ]
  if (hand) {
    const held = operate({ op: 'field', id: hand.id }, [drawer], at)
    const value = hand.type.kind === 'list' ? operate({ op: 'append' }, [held, card], at) : card
    steps.push(operate({ op: 'setField', id: hand.id, unlogged: true }, [drawer, value], at))
  }
  const draw = sequence([...steps, card])
  if (isOne) return { term: sequence([keepWho, draw]), type }
  const loop = scope.loop(expect(scope, count, NUMBER), () => assign(all, operate({ op: 'append' }, [all, draw], at)))
  return { term: sequence([keepWho, start, loop, all]), type: listOf(type) }
}

export function checkShuffle({ checker }: Scope, { deck: name, at }: StatementOf<'shuffle'>): Term {
  const deck = checker.find(checker.ruleset.decks, name, messages.deck)
  return deck ? operate({ op: 'shuffle', deck, ifEmpty: false }, [], at) : NOTHING
}

export function checkPlays(scope: Scope, { who, cards, at }: StatementOf<'plays'>): Term {
  const player = expect(scope, who, CHARACTER)
  const { term, type } = checkExpression(scope, cards)
  const card = type.kind === 'list' ? type.of : type
  if (card.kind !== 'card')
    return card.kind === 'unknown' ? NOTHING : scope.checker.report(cards.at, messages.playsCards).term
  const played = operate({ op: 'playCards', deck: card.deck }, [player, term], at)
  // From here on the name stands for what everybody has seen.
  return term.kind === 'slot' ? assign(term, played) : played
}

import type { GameEvent, Happened, Who } from '../engine/events'
import { identityOf, type Question } from '../engine/question'
import { isFriendly } from '../engine/roster'
import { reportMessages as words } from '../messages/export'
import { logMessages } from '../messages/log'
import { THE_TABLE, versionFor, type Players } from './audience'
import type { CallForRolls, Chronicle, Needs, Pending, WaitingAction } from './chronicle'
import { lineOf, speak } from './lines'
import type { Listener } from './listener'
import { purposeLine, type Voice } from './roll-lines'
import { wordsAsSeen } from './sight'
import type { Owed } from './told'

export function formatNeeds({ min, max, ranges }: Needs, { language }: Pick<Voice, 'language'>): string {
  const range = ([from, to]: [number, number]): string => {
    if (from === to) return `${from}`
    if (from === min) return words.orLess(to)[language]
    return to === max ? words.orMore(from)[language] : `${from}–${to}`
  }
  return ranges.map(range).join(', ')
}

function conditionOf({ when, question }: CallForRolls['later'][number], voice: Voice): string {
  const { sight, language } = voice
  if (when === null) return ''
  if (typeof when === 'string') return `, ${(when === 'hit' ? words.ifHit : words.ifPassed)[language]}`
  const answer = wordsAsSeen(when, sight, language)
  const isNamesake = question.kind === 'roll' && answer.startsWith(purposeLine(question.purpose, voice).label)
  return `, ${(isNamesake ? words.ifPicked : words.ifChosen(answer))[language]}`
}

function callFor(
  question: Question,
  voice: Voice,
  needs: Needs | null = null,
  condition = '',
): Pick<Owed, 'who' | 'text' | 'roll'> {
  const { sight, language } = voice
  const who = sight.nameOf(question.who!)[language]
  if (question.kind === 'roll') {
    const roll = purposeLine(question.purpose, voice)
    const target = roll.target ? ` ${logMessages.against[language]} ${roll.target.brief}` : ''
    const against = needs ? `, ${words.needs(formatNeeds(needs, voice))[language]}` : target
    const asides = roll.asides.join('; ')
    return { who, roll, text: `${who}, ${roll.label}${condition}: ${roll.dice}${against}${asides && ` (${asides})`}` }
  }
  const answers =
    question.kind === 'choice' ? question.answers.map(({ label }) => wordsAsSeen(label, sight, language)) : []
  return {
    who,
    roll: null,
    text: `${who}: ${[wordsAsSeen(question.prompt, sight, language), answers.join(' / ')].join(' ').trim()}`,
  }
}

/** What each of several does alone stands under one heading. */
function headingOf(action: GameEvent | undefined, asked: Who, voice: Voice, players: Players | null): string | null {
  const told = action && (players ? versionFor<Happened>(action, players) : action)
  if (told?.kind !== 'action') return null
  const alone = told.targets.length === 0 && told.who?.id === asked.id
  return lineOf({ ...told, inputs: [], who: alone ? null : told.who }, voice)?.text ?? null
}

/**
 * An action asks one thing at a time, but a post calls at once for each typed roll that comes whatever happens first. A
 * question that the reader is not told of holds nothing up.
 */
function calledFor(
  questions: Pending[],
  players: Players | null,
  isAttack: boolean,
): { pending: Pending; question: Question }[] {
  return questions
    .flatMap((pending) => {
      const question = players ? versionFor<Question>(pending.question, players) : pending.question
      return question && !(question.kind === 'choice' && question.answers.length < 2) ? { pending, question } : []
    })
    .filter(
      ({ pending, question }, index) =>
        pending.sure && (index === 0 ? pending.open || isAttack : pending.open && question.kind === 'roll'),
    )
}

/** What one waiting action needs from the party's players. `chronicle` is that of the time at which it waits. */
export function owedIn(
  listener: Listener,
  { now }: Chronicle,
  { questions, introduced, call }: WaitingAction,
  withNeeds = false,
): Owed[] {
  const { ruleset, world } = listener.viewer(now)
  const asked = questions()
  const blocks = listener.blocksFor(asked.map(({ question }) => question))
  return [listener.players, ...blocks].flatMap((players) => {
    const voice = listener.voice({ before: now, after: now, introduced }, players)
    // What is needed against somebody unseen would tell of their dice.
    const isPlain = call && players === listener.players && !introduced.some((who) => voice.sight.hidden(who))
    const ahead = isPlain ? call({ believed: world, withNeeds }) : null
    const called = new Set(ahead?.later.map((one) => identityOf(one.question)))
    return calledFor(asked, players, ahead !== null).flatMap(({ pending, question }): Owed[] => {
      const isFirst = pending === asked[0]
      if (!isFirst && called.has(identityOf(question))) return []
      const isCommon = versionFor(pending.question, THE_TABLE) !== undefined
      const { who } = question
      if (
        !who ||
        !isFriendly(ruleset, world, who.id) ||
        voice.sight.hidden(who.id) ||
        (isCommon && players !== listener.players)
      )
        return []
      const audience = isCommon ? 'all' : players ? [...players] : pending.question.audience
      // Nothing changes on a sheet until the action ends, so only its dice and its words are told.
      const sofar = speak(pending.sofar, voice, players).filter(({ line }) =>
        ['roll', 'recount', 'answer', 'say', 'outcome'].includes(line.kind),
      )
      const full = { ...voice, brief: false }
      const calls = [
        ...(pending.open ? [callFor(question, full, isFirst ? ahead?.needs : null)] : []),
        ...(isFirst && ahead ? ahead.later : []).map((one) =>
          callFor(one.question, full, one.needs, conditionOf(one, voice)),
        ),
      ]
      return calls.map((one, index) => ({
        ...one,
        action: headingOf(pending.action, who, voice, players),
        sofar: index === 0 ? sofar.map(({ line }) => line) : [],
        readership: listener.readership(audience, now),
      }))
    })
  })
}

/** What the waiting actions need from the party's players. The attacks on one of them stand together, in order. */
export function owedTo(listener: Listener, withNeeds = true): Owed[] {
  const { chronicle } = listener
  const all = chronicle.waiting.map((one) => ({
    isAttack: one.call !== null,
    owed: owedIn(listener, chronicle, one, withNeeds),
  }))
  const attacks = all.flatMap(({ isAttack, owed }) => (isAttack ? owed : []))
  return [
    ...all.flatMap(({ isAttack, owed }) => (isAttack ? [] : owed)),
    ...[...new Set(attacks.map(({ who }) => who))].flatMap((who) => attacks.filter((one) => one.who === who)),
  ]
}

import type { GameEvent, Happened, Who } from '../engine/events'
import type { Question } from '../engine/question'
import { isFriendly } from '../engine/roster'
import { logMessages } from '../messages/log'
import { THE_TABLE, versionFor, type Players } from './audience'
import type { Pending } from './chronicle'
import { lineOf, speak } from './lines'
import type { Listener } from './listener'
import { purposeLine, type Voice } from './roll-lines'
import { wordsOf } from './sight'
import type { Owed } from './told'

function callFor(question: Question, voice: Voice): Pick<Owed, 'who' | 'text' | 'roll'> {
  const { sight, language } = voice
  const who = sight.nameOf(question.who!)[language]
  if (question.kind === 'roll') {
    const roll = purposeLine(question.purpose, voice)
    const against = roll.target ? ` ${logMessages.against[language]} ${roll.target.brief}` : ''
    const asides = roll.asides.join('; ')
    return { who, roll, text: `${who}, ${roll.label}: ${roll.dice}${against}${asides && ` (${asides})`}` }
  }
  const answers = question.kind === 'choice' ? question.answers.map(({ label }) => wordsOf(label, sight, language)) : []
  return {
    who,
    roll: null,
    text: `${who}: ${[wordsOf(question.prompt, sight, language), answers.join(' / ')].join(' ').trim()}`,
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
function calledFor(questions: Pending[], players: Players | null): { pending: Pending; question: Question }[] {
  return questions
    .flatMap((pending) => {
      const question = players ? versionFor<Question>(pending.question, players) : pending.question
      return question && !(question.kind === 'choice' && question.answers.length < 2) ? { pending, question } : []
    })
    .filter(({ pending, question }, index) => pending.sure && pending.open && (index === 0 || question.kind === 'roll'))
}

/** What the waiting actions need from the party's players. */
export function owedTo(listener: Listener): Owed[] {
  const { now, waiting } = listener.chronicle
  const { ruleset, world } = listener.viewer(now)
  return waiting.flatMap(({ questions, introduced }) => {
    const asked = questions()
    const blocks = listener.blocksFor(asked.map(({ question }) => question))
    return [listener.players, ...blocks].flatMap((players) => {
      const voice = listener.voice({ before: now, after: now, introduced }, players)
      return calledFor(asked, players).flatMap(({ pending, question }): Owed | [] => {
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
        return {
          ...callFor(question, { ...voice, brief: false }),
          action: headingOf(pending.action, who, voice, players),
          sofar: sofar.map(({ line }) => line),
          readership: listener.readership(audience, now),
        }
      })
    })
  })
}

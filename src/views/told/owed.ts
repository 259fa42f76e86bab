import type { Ruleset } from '../../dsl/ruleset'
import { textOfPhrase } from '../../dsl/value'
import type { Audience, GameEvent } from '../../engine/events'
import { identityOf, type Answer, type Question } from '../../engine/question'
import { isFriendly } from '../../engine/roster'
import { logMessages } from '../../messages/log'
import type { Language } from '../../messages/text'
import type { Campaign, Context, Waiting } from '../../campaign/campaign'
import { movesTime } from '../../campaign/command'
import { asidesOf, lineOf, purposeLine, type Line } from '../../campaign/lines'
import { sureMatch } from '../../campaign/posted/matching'
import { freeRolls, type QueuedRoll } from '../../campaign/posted/queue'
import { replay } from '../../campaign/replay'
import type { Owed } from './report'
import type { Teller, Told } from './teller'

const MOST_QUESTIONS_AHEAD = 60

/** A question, with the action that it is a part of, and what has happened in that action so far. */
interface Asked {
  question: Question
  action: GameEvent | undefined
  sofar: GameEvent[]
}

function extremeAnswer(question: Question, end: 'min' | 'max'): Answer {
  if (question.kind === 'roll') return { total: question.dice[end], thrown: [], typed: true }
  return question.kind === 'choice' ? question.answers.at(end === 'min' ? 0 : -1)!.id : '…'
}

/** What an action would go on to ask, if every answer were its first or lowest, or its last or highest. */
function questionsAhead(context: Context, campaign: Campaign, waiting: Waiting, end: 'min' | 'max'): Asked[] {
  const asked: Asked[] = []
  let { answers } = waiting
  while (asked.length < MOST_QUESTIONS_AHEAD) {
    const { run } = replay(context, campaign, { ...waiting, answers }, 'looking')
    if (run.status !== 'asking') break
    const { question, events } = run
    const start = events.findLastIndex(({ kind }) => kind === 'action' || kind === 'heading')
    // Only the first question is reached without made-up answers.
    const sofar = asked.length === 0 ? events.slice(Math.max(start, 0)) : []
    asked.push({ question, action: events.findLast(({ kind }) => kind === 'action'), sofar })
    answers = [...answers, { question: identityOf(question), answer: extremeAnswer(question, end) }]
  }
  return asked
}

const keyOf = ({ question }: Asked): string =>
  JSON.stringify([
    identityOf(question),
    question.kind === 'roll' && [question.purpose.target?.value, question.purpose.note],
  ])

/** An action asks one thing at a time, but a post should call at once for each typed roll that comes whatever happens first. */
function surelyAsked(context: Context, campaign: Campaign, waiting: Waiting): Asked[] {
  const [now, ...later] = questionsAhead(context, campaign, waiting, 'min')
  const otherwise = questionsAhead(context, campaign, waiting, 'max').slice(1).map(keyOf)
  const isTyped = ({ kind, who }: Question): boolean =>
    kind === 'roll' &&
    (('realDice' in waiting.command && waiting.command.realDice) ||
      (campaign.state.world.characters.get(who?.id ?? '')?.realDice ?? false))
  const sure = later.filter((asked) => {
    const twin = otherwise.indexOf(keyOf(asked))
    return twin >= 0 && otherwise.splice(twin, 1) && isTyped(asked.question)
  })
  return now ? [now, ...sure] : []
}

/** A question in the shape of its answers' events, so that the players' filter can see to it. */
function asEvents(question: Question): GameEvent[] {
  const audience = 'all'
  if (question.kind === 'roll')
    return [{ kind: 'roll', ...question.purpose, thrown: [], total: 0, typed: false, verdict: null, audience }]
  const { who, prompt } = question
  const answers = question.kind === 'choice' ? question.answers.map(({ label }) => label) : [{ en: [], ru: [] }]
  return answers.map((answer) => ({ kind: 'answer', who, prompt, answer, written: question.kind === 'text', audience }))
}

function owedFrom({ readership, events }: Told, language: Language): Omit<Owed, 'sofar'> | [] {
  const opening = events.find((event) => event.kind === 'action')
  const asked = events.find((event) => event.kind === 'roll' || event.kind === 'answer')
  // What each of several does alone stands under one heading.
  const alone = opening?.targets.length === 0 && opening.who?.id === asked?.who?.id
  const action = opening ? lineOf({ ...opening, inputs: [], who: alone ? null : opening.who }, language).text : null
  const thrown = events.find((event) => event.kind === 'roll')
  if (thrown) {
    const roll = purposeLine(thrown, language)
    const against = roll.target ? ` ${logMessages.against[language]} ${roll.target.brief}` : ''
    const asides = asidesOf(roll).join('; ')
    const text = `${roll.who}, ${roll.label}: ${roll.dice}${against}${asides && ` (${asides})`}`
    return { who: roll.who!, text, action, roll, readership }
  }
  const answers = events.filter((event) => event.kind === 'answer')
  if (!answers[0]) return []
  const { who, prompt, written } = answers[0]
  const choices = written ? '' : ` ${answers.map(({ answer }) => textOfPhrase(answer)[language]).join(' / ')}`
  return {
    who: who!.name,
    text: `${who!.name}: ${textOfPhrase(prompt)[language]}${choices}`,
    action,
    roll: null,
    readership,
  }
}

/** Whether a roll that its player has posted will answer this. If so, it is taken out of `queue`. */
function takeAnswer(ruleset: Ruleset, { command }: Waiting, question: Question, queue: Set<QueuedRoll>): boolean {
  const match = question.kind === 'roll' ? sureMatch(ruleset, command, question, [...queue]) : undefined
  for (const roll of match?.rolls ?? []) queue.delete(roll)
  return match !== undefined
}

/** Nothing changes on a sheet until the action ends, so only its dice and its words are told. */
function linesSoFar(teller: Teller, sofar: GameEvent[], audience: Audience): Line[] {
  const { state } = teller.campaign
  const told = teller.tell(
    sofar.map((event) => ({ ...event, audience })),
    { before: state, after: state },
  )
  const events = told.flatMap(({ events }) => events)
  return teller.lines(
    events.filter(({ kind }) => ['roll', 'recount', 'answer', 'say'].includes(kind)),
    state,
  )
}

/** What the waiting actions need from the party's players. */
export function owedByPlayers(teller: Teller): Owed[] {
  const { archive, campaign } = teller
  const { state } = campaign
  const { ruleset, world } = teller.viewer(state)
  const queue = new Set(freeRolls(campaign))
  return campaign.waiting.flatMap((waiting) => {
    const audience = movesTime(waiting.command) ? 'all' : (waiting.command.audience ?? 'all')
    return surelyAsked({ ...archive, ruleset }, campaign, waiting)
      .filter(({ question: { who } }) => who && isFriendly(ruleset, world, who.id))
      .filter(({ question }) => !takeAnswer(ruleset, waiting, question, queue))
      .flatMap(({ question, action, sofar }) => {
        const events = [...(action ? [action] : []), ...asEvents(question)].map((event) => ({ ...event, audience }))
        return teller
          .tell(events, { before: state, after: state })
          .flatMap((told) => owedFrom(told, archive.language))
          .map((owed) => ({ ...owed, sofar: linesSoFar(teller, sofar, audience) }))
      })
  })
}

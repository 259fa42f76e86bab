import { textOfPhrase } from '../../dsl/value'
import type { Event } from '../../engine/events'
import { identityOf, type Answer, type Question } from '../../engine/question'
import { isFriendly } from '../../engine/roster'
import { logMessages } from '../../messages/log'
import type { Language } from '../../messages/text'
import type { Campaign, Table, Waiting } from '../campaign'
import { movesTime } from '../command'
import { lineOf, purposeLine, signed } from '../lines'
import { replay } from '../replay'
import type { Owed } from './report'
import type { Teller, Told } from './teller'

const MOST_QUESTIONS_AHEAD = 60

/** A question, with the action that it is a part of. */
interface Asked {
  question: Question
  action: Event | undefined
}

function extremeAnswer(question: Question, end: 'min' | 'max'): Answer {
  if (question.kind === 'roll') return { total: question.dice[end], thrown: [], typed: true }
  return question.kind === 'choice' ? question.answers.at(end === 'min' ? 0 : -1)!.id : '…'
}

/** What an action would go on to ask, if every answer were its first or lowest, or its last or highest. */
function questionsAhead(table: Table, campaign: Campaign, waiting: Waiting, end: 'min' | 'max'): Asked[] {
  const asked: Asked[] = []
  let { answers } = waiting
  while (asked.length < MOST_QUESTIONS_AHEAD) {
    const { run } = replay(table, campaign, { ...waiting, answers }, 'looking')
    if (run.status !== 'asking') break
    const { question, events } = run
    asked.push({ question, action: events.findLast(({ kind }) => kind === 'action') })
    answers = [...answers, { question: identityOf(question), answer: extremeAnswer(question, end) }]
  }
  return asked
}

const keyOf = ({ question }: Asked): string =>
  `${identityOf(question)} ${question.kind === 'roll' ? question.purpose.target?.value : ''}`

/** An action asks one thing at a time, but a post should call at once for each typed roll that comes whatever happens first. */
function surelyAsked(table: Table, campaign: Campaign, waiting: Waiting): Asked[] {
  const [now, ...later] = questionsAhead(table, campaign, waiting, 'min')
  const otherwise = questionsAhead(table, campaign, waiting, 'max').slice(1).map(keyOf)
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
function asEvents(question: Question): Event[] {
  const audience = 'all'
  if (question.kind === 'roll')
    return [{ kind: 'roll', ...question.purpose, thrown: [], total: 0, typed: false, verdict: null, audience }]
  const { who, prompt } = question
  const answers = question.kind === 'choice' ? question.answers.map(({ label }) => label) : [{ en: [], ru: [] }]
  return answers.map((answer) => ({ kind: 'answer', who, prompt, answer, written: question.kind === 'text', audience }))
}

function owedFrom({ readership, events }: Told, language: Language): Owed | [] {
  const opening = events.find((event) => event.kind === 'action')
  const asked = events.find((event) => event.kind === 'roll' || event.kind === 'answer')
  // What each of several does alone stands under one heading.
  const alone = opening?.targets.length === 0 && opening.who?.id === asked?.who?.id
  const action = opening ? lineOf({ ...opening, inputs: [], who: alone ? null : opening.who }, language).text : null
  const thrown = events.find((event) => event.kind === 'roll')
  if (thrown) {
    const roll = purposeLine(thrown, language)
    const against = roll.target ? ` ${logMessages.against[language]} ${roll.target.brief}` : ''
    const shaped = roll.diceParts.map(({ label, value }) => `${label} ${signed(value)}`).join('; ')
    const text = `${roll.who}, ${roll.label}: ${roll.dice}${against}${shaped && ` (${shaped})`}`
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

/** What the waiting actions need from the party's players. */
export function owedByPlayers(teller: Teller): Owed[] {
  const { archive, campaign } = teller
  const { state } = campaign
  const { ruleset, world } = teller.viewer(state)
  return campaign.waiting.flatMap((waiting) => {
    const audience = movesTime(waiting.command) ? 'all' : (waiting.command.audience ?? 'all')
    return surelyAsked({ ...archive, ruleset }, campaign, waiting)
      .filter(({ question: { who } }) => who && isFriendly(ruleset, world, who.id))
      .flatMap(({ question, action }) => {
        const events = [...(action ? [action] : []), ...asEvents(question)].map((event) => ({ ...event, audience }))
        return teller.tell(events, { before: state, after: state })
      })
      .flatMap((told) => owedFrom(told, archive.language))
  })
}

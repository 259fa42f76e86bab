import { fitSurely, type Fit } from '../dsl/dice/posted-fit'
import { isPostedLine, readPost, readPostedLine, type PostedLine } from '../dsl/dice/posted-line'
import { roll, type Rolled } from '../dsl/dice/roll'

import type { Ruleset } from '../dsl/ruleset'

import { textOfPhrase } from '../dsl/value'
import { readNumberAnswer } from '../engine/asking'
import { defaultAnswer, identityOf, readGiven, type Answer, type Question, type RollQuestion } from '../engine/question'
import { campaignMessages as messages } from '../messages/campaign'
import { logMessages } from '../messages/log'
import { refuse, valueOf } from '../messages/outcome'
import { postedMessages } from '../messages/posted'
import { joinTexts, verbatim, type Localised } from '../messages/text'
import type { Campaign, Context, GivenAnswer, Waiting } from './campaign'
import { requireNote } from './edits'
import { answerRolledFor, idsOf, rollsLike, sureMatch, type Match, type PutQuestion } from './posted/matching'
import { periodOf } from './posted/periods'
import { isAbsent, mayPost, rollsOwn } from './posted/players'
import { queuedRolls, rollsIn, standingAnswers, type QueuedRoll } from './posted/queue'

/** An answer as a run takes it. */
export function answerOf({ answer, posted, forPlayer }: GivenAnswer): Answer {
  if (typeof answer === 'string') return answer
  if (!posted) return forPlayer ? { ...answer, forPlayer } : answer
  return { ...answer, posted: { comment: posted.comment, reading: posted.reading, private: posted.private } }
}

function labelOfRoll({ dice, purpose }: RollQuestion, { total, thrown }: Rolled): Localised {
  const faces = thrown.flatMap((pool) => pool.faces.map(({ value, title }) => title ?? verbatim(`${value}`)))
  return purpose.totalless ? joinTexts(faces) : verbatim(`${dice.text} = ${total}`)
}

function give({ ruleset }: Context, question: Question, answer: Answer): GivenAnswer {
  const picked = question.kind === 'choice' ? question.answers.find(({ id }) => id === answer) : undefined
  const label =
    question.kind === 'roll' && typeof answer !== 'string'
      ? labelOfRoll(question, answer)
      : (ruleset.questions.get(question.id)?.answers?.members.get(answer as string) ??
        (picked && textOfPhrase(picked.label)))
  return { question: identityOf(question), answer, ...(label && { label }) }
}

/** Answers in older saves have no label. */
function labelOf({ questions }: Ruleset, { answer, label, posted }: GivenAnswer): Localised {
  if (label) return joinTexts([label, posted?.comment ? verbatim(`(${posted.comment})`) : null])
  if (typeof answer !== 'string') return verbatim(`${answer.total}`)
  return [...questions.values()].flatMap(({ answers }) => answers?.members.get(answer) ?? [])[0] ?? verbatim(answer)
}

/** Dice and answers in a few words. */
export const describeAnswers = (ruleset: Ruleset, answers: GivenAnswer[]): Localised =>
  joinTexts(
    answers.map((given) => labelOf(ruleset, given)),
    ', ',
  )

/** Tells the GM which answers no longer apply. Queued rolls are not among them, since they only go back to the queue. */
export function settingAside(ruleset: Ruleset, unused: GivenAnswer[]): Localised | null {
  const lost = unused.filter((given) => rollsIn([given]).length === 0)
  return lost.length > 0 ? logMessages.setAside(describeAnswers(ruleset, lost)) : null
}

/** The console's own dice. Thrown for somebody who posts theirs, they say so. */
function thrown(context: Context, campaign: Campaign, question: RollQuestion): GivenAnswer {
  const { who, dice, purpose } = question
  const forPlayer = campaign.forum.byPost && who && !purpose.drawn && rollsOwn(context.ruleset, campaign, who.id)
  return {
    ...give(context, question, { ...roll(dice, context.faces), typed: false }),
    ...(forPlayer && { forPlayer: true }),
  }
}

function fromLines(
  context: Context,
  question: RollQuestion,
  lines: PostedLine[],
  rolls: string[],
  fit: Fit,
): GivenAnswer {
  const comment = [...new Set(lines.map((line) => line.comment).filter(Boolean))].join('; ')
  return {
    ...give(context, question, { ...fit.rolled(context.faces), typed: true }),
    posted: {
      rolls,
      lines: lines.map(({ line }) => line),
      comment,
      reading: fit.reading,
      ...(lines.some((line) => line.private) && { private: true }),
    },
  }
}

export const takeMatch = (context: Context, question: RollQuestion, match: Match): GivenAnswer =>
  fromLines(context, question, match.rolls, idsOf(match), match.fit)

/** Where the dice for a question come from: a posted roll among those that are `free`, the console, or a person. */
export function sourceOfRoll(
  occasion: PutQuestion,
  question: RollQuestion,
  free: QueuedRoll[],
): Match | 'console' | 'person' {
  const { ruleset, campaign, waiting } = occasion
  const who = question.who?.id ?? ''
  const isTyped = 'realDice' in waiting.command && waiting.command.realDice
  const isOwn = rollsOwn(ruleset, campaign, who)
  const byPost = mayPost(ruleset, campaign, who)
  // A player cannot post a roll that the GM makes in secret, nor draw from the GM's deck.
  if (!isTyped && (question.secret || (byPost && question.purpose.drawn))) return 'console'
  const theirs = free.filter((roll) => roll.who === who)
  const match = theirs.length > 0 && sureMatch(occasion, question, theirs)
  if (match) return match
  if (isTyped) return 'person'
  if (isAbsent(campaign, who, waiting.round)) return 'console'
  // Whoever has posted is not rolled for, even if they posted the wrong dice.
  const hasPosted = theirs.some(({ period }) => period === periodOf(campaign)) && !question.purpose.drawn
  return isOwn || hasPosted || rollsLike(question, theirs).length > 0 ? 'person' : 'console'
}

/**
 * The answer that needs no person: a queued roll that is not `held` or the choice that it is for, the console's own dice,
 * or a character's standing answer. The action's `answers` are those that came before the question.
 */
export function unprompted(
  context: Context,
  campaign: Campaign,
  waiting: Waiting,
  question: Question,
  held: ReadonlySet<string>,
): GivenAnswer | undefined {
  const [{ state }, { command }] = [campaign, waiting]
  const character = state.world.characters.get(question.who?.id ?? '')
  const occasion = { ruleset: context.ruleset, campaign, waiting }
  const free = queuedRolls(state).filter(({ id }) => !held.has(id))
  if (question.kind === 'roll') {
    const source = sourceOfRoll(occasion, question, free)
    if (source === 'person') return undefined
    return source === 'console' ? thrown(context, campaign, question) : takeMatch(context, question, source)
  }
  const rolledFor = question.kind === 'choice' ? answerRolledFor(occasion, question, free) : undefined
  if (rolledFor !== undefined) return give(context, question, rolledFor)
  // Nobody can be asked to choose in a check that they are not to know of.
  const isUnaware =
    command.kind === 'act' && command.audience === 'gm' && context.ruleset.actions.get(command.action)?.by === 'several'
  if (question.kind === 'choice' && isUnaware && character && !question.picks && !character.answers.has(question.id))
    return give(context, question, defaultAnswer(question))
  const standing = character?.answers.get(question.id)
  if (question.kind === 'text' || standing === undefined) return undefined
  return give(
    context,
    question,
    question.answers.some(({ id }) => id === standing) ? standing : defaultAnswer(question),
  )
}

/** A line that is in the queue as well is taken from there, so that it cannot count twice. */
function readLine(
  context: Context,
  campaign: Campaign,
  question: RollQuestion,
  typed: string,
  open: QueuedRoll[],
): GivenAnswer {
  const [first, second] = readPost(requireNote(typed))
  if (second) refuse(postedMessages.severalRolls)
  const line = valueOf(first?.roll ?? readPostedLine(typed))
  const fit = valueOf(fitSurely(question.dice, line, question.needsFaces))
  const queued = open.find((one) => one.who === question.who?.id && one.line === line.line)
  const counted = campaign.waiting.some(({ answers }) =>
    standingAnswers(campaign.state, answers).some(({ posted }) => posted?.lines.includes(line.line)),
  )
  if (counted && !queued) refuse(postedMessages.countedAlready(fit.total!))
  return fromLines(context, question, [queued ?? line], queued ? [queued.id] : [], fit)
}

/** For a roll, null has the console throw the dice. `open` has the queued rolls that this action may take. */
export function readReply(
  context: Context,
  campaign: Campaign,
  question: Question,
  reply: string | null,
  open: QueuedRoll[],
): GivenAnswer {
  if (question.kind === 'roll') {
    if (reply === null) return thrown(context, campaign, question)
    return !question.purpose.drawn && isPostedLine(reply)
      ? readLine(context, campaign, question, reply, open)
      : give(context, question, { ...valueOf(readGiven(question, reply)), typed: true })
  }
  if (question.kind === 'choice')
    return give(
      context,
      question,
      question.answers.find(({ id }) => id === reply)?.id ?? refuse(messages.questionChanged),
    )
  const words = question.range ? `${readNumberAnswer(question, reply ?? '')}` : requireNote(reply ?? '').trim()
  return words === '' && !question.optional
    ? refuse(messages.needsWords)
    : { ...give(context, question, words), label: verbatim(words) }
}

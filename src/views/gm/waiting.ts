import { settingAside } from '../../campaign/answers'
import type { Campaign, Context, Waiting } from '../../campaign/campaign'
import { rollsOpenTo } from '../../campaign/commands/play'
import type { QueuedRoll } from '../../campaign/posted/queue'
import { replay } from '../../campaign/replay'
import { textOfPhrase } from '../../dsl/value'
import type { Audience } from '../../engine/events'
import { identityOf, type Question } from '../../engine/question'
import { audienceOfAny } from '../../knowledge/audience'
import { annotatedLines, type GmLine } from '../../knowledge/lines'
import { gmVoice, purposeLine } from '../../knowledge/roll-lines'
import type { PurposeLine } from '../../knowledge/told'
import type { Labelled } from '../../knowledge/viewer'
import { campaignMessages as messages } from '../../messages/campaign'
import { logMessages } from '../../messages/log'
import { tableSight } from './log'
import { offerViews, type OfferView } from './posted'

export type QuestionView = { identity: string; who: string | null } &
  /** `roller` is the character's id, and `offers` are the ways to answer from their queued rolls. */
  (
    | { kind: 'roll'; roll: PurposeLine; min: number; max: number; roller: string | null; offers: OfferView[] }
    /** `standing` is set where the answer can be made this character's standing one. */
    | { kind: 'choice'; prompt: string; answers: Labelled[]; standing: { who: string; question: string } | null }
    | { kind: 'text'; prompt: string; optional: boolean }
  )

/** With neither a question nor a refusal, it only has to be finished. */
export interface WaitingView {
  id: number
  title: string
  /** What has happened in it so far. */
  lines: GmLine[]
  question: QuestionView | null
  /** Who is told of that question. */
  audience: Audience
  refusal: string | null
  /** Says which dice and answers no longer apply. */
  setAside: string | null
}

function questionView(question: Question, rolls: QueuedRoll[], { ruleset, language }: Context): QuestionView {
  const asked = { identity: identityOf(question), who: question.who?.name ?? null }
  if (question.kind === 'roll')
    return {
      ...asked,
      kind: 'roll',
      roll: purposeLine(question.purpose, gmVoice(ruleset, language)),
      min: question.dice.min,
      max: question.dice.max,
      roller: question.who?.id ?? null,
      offers: offerViews(question, rolls, language),
    }
  const prompt = textOfPhrase(question.prompt)[language]
  if (question.kind === 'text') return { ...asked, kind: 'text', prompt, optional: question.optional }
  return {
    ...asked,
    kind: 'choice',
    prompt,
    standing: question.who && { who: question.who.id, question: question.id },
    answers: question.answers.map(({ id, label }) => ({ id, label: textOfPhrase(label)[language] })),
  }
}

function titleOf({ ruleset, language }: Context, { state }: Campaign, { command }: Waiting): string {
  const names = (ids: string[]): string => {
    const all = [...new Set(ids)].map((id) => state.world.characters.get(id)?.name ?? '?')
    return all.length > 3 ? `${all[0]} +${all.length - 1}` : all.join(', ')
  }
  if (command.kind === 'edit') return `${names([command.who])}: ${logMessages.byHand[language]}`
  if (command.kind === 'roll') return command.text
  if (command.kind !== 'act' && command.kind !== 'mob')
    return (messages.waitingFor.get(command.kind) ?? messages.aChange)[language]
  const { action, actors, targets } = command
  return `${actors.length > 0 ? `${names(actors)}: ` : ''}${ruleset.actions.get(action)?.label[language] ?? action}${targets.length > 0 ? ` → ${names(targets)}` : ''}`
}

export function waitingView(context: Context, campaign: Campaign, waiting: Waiting): WaitingView {
  const { language, ruleset } = context
  const { run, used, unused } = replay(context, campaign, waiting, 'looking')
  const refused = run.status === 'refused'
  return {
    id: waiting.id,
    title: titleOf(context, campaign, waiting),
    lines: refused ? [] : annotatedLines(run.events, ruleset, language, tableSight(context, campaign)),
    question:
      run.status === 'asking' ? questionView(run.question, rollsOpenTo(campaign, waiting.id, used), context) : null,
    audience: run.status === 'asking' ? audienceOfAny(run.asked) : 'all',
    refusal: refused ? run.reason[language] : null,
    setAside: refused ? null : (settingAside(ruleset, unused)?.[language] ?? null),
  }
}

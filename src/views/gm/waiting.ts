import { settingAside } from '../../campaign/answers'
import { isBehind, targetsOf } from '../../campaign/attacks'
import type { Campaign, Context, Waiting } from '../../campaign/campaign'
import { rollsOpenTo } from '../../campaign/commands/play'
import { waitingActionsOf } from '../../campaign/questions-ahead'
import { replay } from '../../campaign/replay'
import { poolsOf } from '../../dsl/dice/dice'
import type { Die } from '../../dsl/dice/die'
import { showsWords } from '../../dsl/dice/pool'
import { memberOfDie } from '../../dsl/dice/throw'
import type { Tint } from '../../dsl/dice/tints'
import { SCENE } from '../../dsl/types'
import { textOfPhrase } from '../../dsl/value'
import type { Audience } from '../../engine/events'
import { actionWithId } from '../../engine/item-actions'
import { nameOfItem } from '../../engine/items'
import { defaultAnswer, identityOf, type ChoiceQuestion, type Question, type RollQuestion } from '../../engine/question'
import { audienceOfAny } from '../../knowledge/audience'
import { itemTitle } from '../../knowledge/card'
import { annotatedLines, type GmLine } from '../../knowledge/lines'
import { formatNeeds } from '../../knowledge/owed'
import { gmVoice, purposeLine } from '../../knowledge/roll-lines'
import type { PurposeLine } from '../../knowledge/told'
import { Viewer, type Labelled } from '../../knowledge/viewer'
import { campaignMessages as messages } from '../../messages/campaign'
import { reportMessages } from '../../messages/export'
import { logMessages } from '../../messages/log'
import type { Language } from '../../messages/text'
import { tableSight } from './log'
import { offerViews, type OfferView } from './posted'

/** The faces of one sort of the game's own dice, or the cards that can be drawn. Each can be typed as it is written. */
export interface FacesView {
  label: string | null
  tint: Tint | null
  faces: string[]
}

interface RollAsked {
  kind: 'roll'
  roll: PurposeLine
  min: number
  max: number
  /** How many faces have to be typed, explosions aside. Null where a total will do. */
  faceCount: number | null
  /** A lone number is taken as a total that was called out. */
  called: boolean
  worded: FacesView[]
  /** The character's id. */
  roller: string | null
  /** The ways to answer from their queued rolls. */
  offers: OfferView[]
}

export type QuestionView = { identity: string; who: string | null } & (
  | RollAsked
  /** `standing` is set where the answer can be made this character's standing one. */
  | { kind: 'choice'; prompt: string; answers: Labelled[]; standing: { who: string; question: string } | null }
  | { kind: 'text'; prompt: string; optional: boolean }
  | { kind: 'number'; prompt: string; min: number | null; max: number | null; usual: string }
)

/** With neither a question nor a refusal, it only has to be finished. */
export interface WaitingView {
  id: number
  title: string
  /** For a foe's attack on a player: whom it is on, and whether an earlier one on them comes first. */
  attack: { target: string; isBehind: boolean } | null
  /** What has happened in it so far. */
  lines: GmLine[]
  question: QuestionView | null
  /** Who is told of that question. */
  audience: Audience
  refusal: string | null
  /** Says which dice and answers no longer apply. */
  setAside: string | null
}

function wordedFaces({ dice, purpose }: RollQuestion, language: Language): FacesView[] {
  const sorts = new Map(
    poolsOf(dice).flatMap((pool) => (pool.count > 0 && showsWords(pool) ? [[pool.text, pool]] : [])),
  )
  return [...sorts.values()].map((pool) => {
    const title = purpose.titles?.find(({ id }) => id === memberOfDie(pool, 0, [], 0).kinds[0])
    const faces = (pool.sides as Die).faces.map((face) => face.title![language])
    return { label: title?.label[language] ?? null, tint: title?.tint ?? null, faces: [...new Set(faces)] }
  })
}

/** A thing is offered with its counters, which may be all that tells two of one name apart. */
function answerView(viewer: Viewer, { id, label }: ChoiceQuestion['answers'][number]): Labelled {
  const [, owner = '', key = ''] = /^([^/]+)\/(.+)$/s.exec(id) ?? []
  const items = owner === SCENE ? viewer.world.things : viewer.world.characters.get(owner)?.items
  const item = items?.get(key)
  return { id, label: item ? itemTitle(viewer, { owner, key, item }) : viewer.say(textOfPhrase(label)) }
}

export function questionView(
  question: Question,
  offers: (roll: RollQuestion) => OfferView[],
  viewer: Viewer,
): QuestionView {
  const { ruleset, language } = viewer
  const asked = { identity: identityOf(question), who: question.who?.name ?? null }
  if (question.kind === 'roll') {
    const { dice, needsFaces } = question
    const worded = wordedFaces(question, language)
    return {
      ...asked,
      kind: 'roll',
      roll: purposeLine(question.purpose, gmVoice(ruleset, language)),
      min: dice.min,
      max: dice.max,
      faceCount: needsFaces || worded.length > 0 ? dice.diceCount : null,
      called: question.called ?? false,
      worded,
      roller: question.who?.id ?? null,
      offers: offers(question),
    }
  }
  const prompt = viewer.say(textOfPhrase(question.prompt))
  if (question.kind === 'text') {
    if (!question.range) return { ...asked, kind: 'text', prompt, optional: question.optional }
    const [min, max] = question.range
    return { ...asked, kind: 'number', prompt, min, max, usual: defaultAnswer(question) }
  }
  return {
    ...asked,
    kind: 'choice',
    prompt,
    standing: question.who && !question.picks ? { who: question.who.id, question: question.id } : null,
    answers: question.answers.map((answer) => answerView(viewer, answer)),
  }
}

function titleOf({ ruleset, language }: Context, { state }: Campaign, { command, snapshots }: Waiting): string {
  const names = (ids: string[]): string => {
    const all = [...new Set(ids)].map(
      (id) => (state.world.characters.get(id) ?? snapshots?.[0]?.cast.find((one) => one.id === id))?.name ?? '?',
    )
    return all.length > 3 ? `${all[0]} +${all.length - 1}` : all.join(', ')
  }
  if (command.kind === 'edit') return `${names([command.who])}: ${logMessages.byHand[language]}`
  if (command.kind === 'roll') return command.text
  if (command.kind !== 'act' && command.kind !== 'mob')
    return (messages.waitingFor.get(command.kind) ?? messages.aChange)[language]
  const { action, actors, targets } = command
  const taken = actionWithId(ruleset, action)
  const item =
    taken?.item &&
    (state.world.characters.get(actors[0] ?? '')?.items.get(taken.item) ?? state.world.things.get(taken.item))
  const label = item && taken.perItem ? nameOfItem(ruleset, item) : taken?.label
  return `${actors.length > 0 ? `${names(actors)}: ` : ''}${label?.[language] ?? action}${targets.length > 0 ? ` → ${names(targets)}` : ''}`
}

export function waitingView(context: Context, campaign: Campaign, waiting: Waiting): WaitingView {
  const { language, ruleset } = context
  const { run, used, unused } = replay(context, campaign, waiting, 'looking')
  const refused = run.status === 'refused'
  const viewer = new Viewer(ruleset, campaign.state.world, language)
  const occasion = { ruleset, campaign, waiting: { ...waiting, answers: used } }
  const offers = (roll: RollQuestion): OfferView[] =>
    offerViews(occasion, roll, rollsOpenTo(campaign, waiting.id, used), language)
  return {
    id: waiting.id,
    title: titleOf(context, campaign, waiting),
    attack: waiting.snapshots
      ? {
          target: targetsOf(waiting.command)
            .map((who) => campaign.state.world.characters.get(who)?.name ?? '?')
            .join(', '),
          isBehind: isBehind(ruleset, campaign, waiting),
        }
      : null,
    lines: refused ? [] : annotatedLines(run.events, ruleset, language, tableSight(context, campaign)),
    question: run.status === 'asking' ? questionView(run.question, offers, viewer) : null,
    audience: run.status === 'asking' ? audienceOfAny(run.asked) : 'all',
    refusal: refused ? run.reason[language] : null,
    setAside: refused ? null : (settingAside(ruleset, unused)?.[language] ?? null),
  }
}

/** What the roll that a foe's attack waits for really needs, in words. It takes a replay for each total. */
export function needsView(context: Context, campaign: Campaign, id: number): string | null {
  const call = waitingActionsOf(context, campaign).find((one) => one.id === id)?.call
  const needs = call?.({ believed: campaign.state.world, withNeeds: true })?.needs
  return needs ? reportMessages.needs(formatNeeds(needs, context))[context.language] : null
}

import { audienceIn, type Campaign, type Context } from '../../campaign/campaign'
import type { ForumSettings } from '../../campaign/forum-settings'
import { heldBy } from '../../campaign/replay'
import { isNpc } from '../../campaign/staging'
import type { Prepared, State } from '../../campaign/state'
import { SCENE } from '../../dsl/types'
import { storedOption } from '../../engine/characters'
import { dayOf } from '../../engine/clock'
import type { Audience } from '../../engine/events'
import { allCharacters, isFriendly } from '../../engine/roster'
import { statValue } from '../../engine/stats'
import { yetToAct } from '../../engine/turns'
import { isHidden } from '../../knowledge/beliefs'
import { cardView, type CardView } from '../../knowledge/card'
import { tableBeliefs, type SecretView, type TableBeliefs } from '../../knowledge/secret-views'
import { Viewer, type Labelled } from '../../knowledge/viewer'
import { logMessages } from '../../messages/log'
import { fieldView, type FieldView } from './fields'
import { logView, type LogReading, type LogView } from './log'
import { partyView, type PartyView } from './party'
import { postsView, queuedRollViews, type PostsView, type QueuedRollView } from './posted'
import { sceneView, type SceneView } from './scene'
import { waitingView, type WaitingView } from './waiting'

export interface BoardCard extends CardView {
  hidden: boolean
  /** The players have yet to meet them. */
  offstage: boolean
  npc: boolean
  /** The file of a picture. */
  portrait: string | null

  initiative: number | null
  /** What the players are wrong about. */
  secrets: SecretView[]
  /** The numbers that they see in place of the card's own, by stat; null for one that they are not shown. */
  seen: Record<string, number | null>
}

function boardCard(viewer: Viewer, card: CardView, state: State, table: TableBeliefs): BoardCard {
  const secrets = table.secrets.get(card.id) ?? []
  const numbers = secrets.length > 0 ? [...card.bars, ...card.numbers] : []
  const seen = (card.friendly ? numbers : []).flatMap(({ id, value }) => {
    const believed = viewer.ruleset.stats.get(id)!.secret
      ? null
      : table.viewer.read((play) => statValue(play, card.id, id))
    return believed === value ? [] : [[id, believed] as const]
  })
  const isSecret = (key: string): boolean => secrets.some((secret) => secret.part === 'marks' && secret.key === key)
  const conditions = card.conditions.map((mark) => (isSecret(mark.key) ? { ...mark, secret: true } : mark))
  const fields = card.fields.map((one) => (viewer.ruleset.fields.get(one.id)?.secret ? { ...one, secret: true } : one))
  const { ruleset, world } = viewer
  const isOrdered = ruleset.turns.order === 'fixed' && ruleset.turns.initiative !== null
  return {
    offstage: state.hidden.get(card.id) === 'offstage',
    npc: isNpc(ruleset, state, card.id),
    portrait: state.portraits.get(card.id) ?? null,

    initiative: (isOrdered ? world.encounter?.combatants.get(card.id)?.initiative : null) ?? null,
    ...card,
    conditions,
    fields,
    numbers: card.numbers.map((one) => (ruleset.stats.get(one.id)!.secret ? { ...one, secret: true } : one)),
    hidden: isHidden(state, card.id),
    secrets,
    seen: Object.fromEntries(seen),
  }
}

/** Everything that the GM's board shows, in one language. */
export interface BoardView {
  /** Differs after every change. */
  revision: string
  name: string
  game: string
  /** The digest of the rules in play. */
  rules: string
  forum: ForumSettings
  clock: string
  encounter: { round: number; order: 'fixed' | 'sides' | 'any'; side: string | null } | null
  /** Those whose turn it is, in the order of the cards. */
  acting: string[]
  /** Differs whenever the turn has passed. */
  turn: string
  /** An encounter's order is settled once, by a number that can be typed. */
  rollsInitiative: boolean
  /** The encounter's combatants in their order, then everybody else. */
  cards: BoardCard[]
  scene: SceneView
  /** Secrets about those who have no card any more, and about things that are gone. */
  strays: SecretView[]
  /** Whom the GM means what they do next for. */
  audience: Audience
  /** `titles` has the title of each member that is a template. */
  prepared: (Prepared & { id: string; titles: (string | null)[] })[]
  /** The next round in which more of them come. */
  reinforcements: number | null
  /** Differs after every change to the notebook. Empty while there is none. */
  notebook: string
  /** The title of what is on the players' screen. */
  onShow: string | null
  sides: Labelled[]
  /** Where the game has a reader of stat blocks: what it says of itself. */
  blocks: { about: string } | null
  /** The newest of the GM's own templates. */
  lastTemplate: string | null
  options: (FieldView & { changed: boolean })[]
  /** The actions behind a card's quick control, with the input that takes the amount. */
  quick: Record<'damage' | 'healing', (Labelled & { input: string }) | null>
  party: PartyView
  waiting: WaitingView[]
  /** The rolls from players' posts that are yet to be spent. */
  posted: QueuedRollView[]
  posts: PostsView
  log: LogView
  canUndo: boolean
  canRedo: boolean
  /** Formulas that failed, or took too long, while this was drawn. */
  faults: string[]
}

export function boardView(context: Context, campaign: Campaign, reading: LogReading): BoardView {
  const { ruleset, language } = context
  const { state, waiting } = campaign
  const { world } = state
  const { encounter } = world
  const viewer = new Viewer(ruleset, world, language)
  const table = tableBeliefs(viewer, state, campaign.forum.foeNumbers)
  const acting = new Set(viewer.read(yetToAct))
  const cast = new Set([...(encounter?.order ?? []), ...allCharacters(world)])
  // The view's budget goes first to those who act, and then to the party.
  const urgent = new Set([...acting, ...[...cast].filter((who) => isFriendly(ruleset, world, who)), ...cast])
  const cards = new Map(
    [...urgent].map((who) => [who, cardView(viewer, who, acting, heldBy(ruleset, state, waiting, who))]),
  )
  const inTurn = [...cast].filter((who) => cards.get(who)!.turn === 'acting')
  const scene = sceneView(viewer, table)
  const sides = [...ruleset.sides.values()].map((side) => viewer.pick(side))
  const quick = (id: string | null): BoardView['quick']['damage'] => {
    const action = ruleset.actions.get(id ?? '')
    return action ? { ...viewer.pick(action), input: action.inputs[0]!.id } : null
  }
  const options = [...ruleset.options.values()].map((option) => {
    const value = viewer.read((play) => storedOption(play, option.id))
    return { ...fieldView(viewer, option, value), changed: value !== option.initial }
  })
  return {
    revision: `${campaign.logLength} ${waiting.map(({ id, answers }) => `${id}.${answers.length}`).join()} ${language}`,
    name: campaign.name,
    game: viewer.say(ruleset.title),
    rules: state.rules,
    forum: campaign.forum,
    clock: viewer.say(logMessages.time(dayOf(world.clock), world.clock)),
    encounter: encounter && {
      round: encounter.round,
      order: ruleset.turns.order,
      side: ruleset.turns.order === 'sides' ? encounter.turn : null,
    },
    rollsInitiative: ruleset.turns.rolled && !ruleset.turns.eachRound,
    acting: inTurn,
    turn: `${encounter?.round} ${inTurn.join()}`,
    cards: [...cast].map((who) => boardCard(viewer, cards.get(who)!, state, table)),
    scene,
    strays: [...table.secrets].flatMap(([who, secrets]) =>
      secrets.filter(({ key }) => (who === SCENE ? !scene.things.some((thing) => thing.key === key) : !cast.has(who))),
    ),
    audience: audienceIn(campaign),
    prepared: [...state.prepared].map(([id, prepared]) => ({
      id,
      ...prepared,
      titles: prepared.members.map(
        ({ template }) =>
          state.bestiary.get(template)?.name ?? viewer.say(ruleset.templates.get(template)?.label ?? null),
      ),
    })),
    reinforcements: state.reinforcements ? Math.min(...state.reinforcements.map(({ round }) => round!)) : null,
    notebook: state.notebook.size > 0 ? `${state.notebook.size} ${state.notebook.get(`${state.notebook.size}`)}` : '',
    onShow: state.onShow?.title ?? null,
    sides,
    blocks: ruleset.readers[0] ? { about: viewer.say(ruleset.readers[0].about) ?? '' } : null,
    lastTemplate: [...state.bestiary.keys()].at(-1) ?? null,
    options,
    quick: { damage: quick(ruleset.card.damage), healing: quick(ruleset.card.healing) },
    party: partyView(viewer),
    waiting: waiting.map((one) => waitingView(context, campaign, one)),
    posted: queuedRollViews(context, campaign),
    posts: postsView(context, campaign),
    log: logView(context, campaign, reading),
    canUndo: campaign.undo !== null,
    canRedo: campaign.redo !== null,
    faults: [...viewer.faults],
  }
}

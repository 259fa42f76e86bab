import { isDeepStrictEqual } from 'node:util'
import type { Command, PlannedAction } from '../../campaign/command'
import { tryOut } from '../../campaign/mob'
import { summariesFrom } from '../../dsl/compile/summary'
import type { Action } from '../../dsl/ruleset'
import { actionWithId, declaredId } from '../../engine/item-actions'
import type { BoardCard, BoardView } from '../../views/gm/board'
import { planView, type ActionView, type PlanView } from '../../views/gm/plan'
import type { OpenCampaign } from '../open-campaign'
import type { OddsLine } from './odds-line'
import { candidatesFor, inNeed, isFoe, usualChoice } from './targets'

export interface OfferedAction extends ActionView {
  /** Who can be picked, the likeliest first. */
  candidates: string[]
  /** Those of them that are picked at first. */
  usual: string[]
  /** The actor's turn has nothing left to pay for it with. */
  spent: boolean
}

/** An action being set up for one character. */
export interface PanelView extends PlanView {
  who: string
  actions: OfferedAction[]
  /** Null where there is nothing to do. */
  picked: string | null
  /** The targets; or, for an action by several, those who take it. */
  chosen: string[]
  typed: PlannedAction['inputs']
  /** Why the rules refuse it on each of the likeliest candidates that they do. */
  refusals: [who: string, reason: string][]
  /** It is what a panel starts from, with nothing in it that the GM has picked or that was kept from an earlier view. */
  isFresh: boolean
  /** The GM's notes on them. */
  notes: string
  /** The number of the notice that brings its odds, if it has any. */
  odds: number | null
}

/** Each takes a trial of the action. */
const MOST_TRIED = 12

const cardOf = ({ cards }: BoardView, who: string | undefined): BoardCard | undefined =>
  cards.find(({ id }) => id === who)

const isSpent = ({ turn, actionsLeft }: BoardCard, { cost, overBudget }: ActionView): boolean =>
  turn === 'acting' && ((actionsLeft === 0 && cost > 0) || overBudget)

const mayRefuse = ({ body }: Action): boolean => summariesFrom([body]).some(({ effects }) => effects.has('refuse'))

/** The rest of a turn's attacks may be with another item. */
function goingOn({ actions }: PlanView, actor: BoardCard, action: ActionView): string {
  const isNext = (one: ActionView): boolean =>
    declaredId(one.id) === declaredId(action.id) && !one.unable && one.takesTurn && !isSpent(actor, one)
  return ((isSpent(actor, action) && actions.find(isNext)) || action).id
}

/** Whoever was shown, until the turn passes to others. */
function shownOn(board: BoardView, before: BoardView | null, shown: string | undefined): BoardCard | undefined {
  const { acting } = board
  const turnPassed =
    before !== null && board.turn !== before.turn && (!before.encounter || !acting.includes(shown ?? ''))
  const first = cardOf(board, acting[0])
  return (turnPassed ? first : undefined) ?? cardOf(board, shown) ?? first ?? board.cards[0]
}

const asksAnew = (board: BoardView, before: BoardView): boolean =>
  board.waiting.some(
    ({ id, question }) => !before.waiting.some((old) => old.id === id && old.question?.identity === question?.identity),
  )

/**
 * Keeps what the GM is setting up in the action panel, so that the reply to a command can bring the next action with
 * it. The window asks for a panel only when the GM picks something else.
 */
export class ActionPanel {
  /** Each character's last attack, which their next turn starts from. */
  private readonly habits = new Map<string, Pick<PlannedAction, 'action' | 'targets'>>()
  private board: BoardView | null = null
  private who: string | undefined
  /** The posted roll that the panel was last set up from. */
  private followed: string | undefined
  private kept: { intent: PlannedAction; wasOpen: boolean } | null = null

  constructor(
    private readonly open: OpenCampaign,
    private readonly oddsLine: OddsLine,
  ) {}

  /** For a command that was accepted. */
  remember(command: Command): void {
    if (command.kind === 'mob') this.kept = null
    if (command.kind !== 'act') return
    // One that was typed, or came from a page, leaves nothing behind for Enter to start.
    if (this.kept?.intent.action !== command.action) this.kept = null
    const { by, on } = actionWithId(this.open.store.ruleset, command.action) ?? {}
    if (by === 'actor' && on === 'target') this.habits.set(command.actors[0]!, command)
  }

  /** The panel that goes with a new board. Null while a new question takes its place, or there is nobody to act. */
  follow(board: BoardView): PanelView | null {
    const before = this.board
    const actor = shownOn(board, before, this.who)
    const asking = before !== null && asksAnew(board, before)
    if (asking || actor?.id !== this.who || !board.encounter !== !before?.encounter) this.kept = null
    this.board = board
    this.who = actor?.id
    if (!actor || asking) return null
    const hasMovedOn = (this.postedBy(board, actor)?.roll ?? this.followed) !== this.followed
    if (!this.kept || hasMovedOn) return this.start(board, actor)
    const { intent, wasOpen } = this.kept
    const plan = this.planOf(actor, intent)
    const action = plan.actions.find(({ id }) => id === intent.action)
    // What has just become impossible, such as shooting with no shots left, gives way to what is possible.
    if (!action || (wasOpen && action.unable)) return this.start(board, actor)
    // A target who dies or changes sides is replaced.
    const aimsAtFoe = (then: BoardView): boolean => {
      const target = cardOf(then, intent.targets[0])
      return target !== undefined && isFoe(actor, target)
    }
    const lostTarget = aimsAtFoe(before!) && !aimsAtFoe(board) && action.on === 'target' && action.by === 'actor'
    return this.settle(board, actor, plan, intent, lostTarget, goingOn(plan, actor, action))
  }

  /** The panel as the GM has set it; with no intent, as it starts. Null if there is no such character. */
  set(who: string, intent: PlannedAction | null): PanelView | null {
    const board = (this.board ??= this.open.board())
    const actor = cardOf(board, who)
    if (!actor) return null
    this.who = who
    return intent ? this.settle(board, actor, this.planOf(actor, intent), intent, false) : this.start(board, actor)
  }

  private planOf(actor: BoardCard, intent: PlannedAction): PlanView {
    const { context, campaign } = this.open
    return planView(context, campaign, intent.actors.length > 0 ? intent : { ...intent, actors: [actor.id] })
  }

  /** The action that a character's next posted roll is for, if its note says, with those whom it names. */
  private postedBy(
    board: BoardView,
    actor: BoardCard,
  ): { roll: string; action: string | null; targets: string[] } | undefined {
    const { ruleset } = this.open.store
    return board.posted
      .filter(({ who, held, old, aim }) => who === actor.id && !held && !old && !aim.doubtful)
      .flatMap(({ id, aim }) => {
        const named = [...ruleset.actions.values()].filter(
          ({ by, label }) => by !== 'gm' && aim.purposes.includes(label.en),
        )
        // With no word of what it is for, only a foe's name suggests the usual action.
        const isAtFoe = aim.targets.some((who) => cardOf(board, who)?.friendly === !actor.friendly)
        const actions = aim.purposes.length === 0 && isAtFoe ? [null] : named.map((action) => action.id)
        return actions.map((action) => ({ roll: id, action, targets: aim.targets }))
      })[0]
  }

  private start(board: BoardView, actor: BoardCard): PanelView {
    const blank: PlannedAction = { action: '', actors: [actor.id], targets: [], inputs: [] }
    const plan = this.planOf(actor, blank)
    const posted = this.postedBy(board, actor)
    this.followed = posted?.roll
    const meant = plan.actions.find(
      ({ id, unable }) => id === (posted && (posted.action ?? plan.suggested)) && unable === null,
    )
    if (meant) {
      const targets = this.offer(board, actor, meant).candidates.filter((id) => posted!.targets.includes(id))
      const aimed = { ...blank, targets: meant.on === 'target' ? targets.slice(0, 1) : targets }
      return { ...this.settle(board, actor, plan, aimed, targets.length === 0, meant.id), isFresh: true }
    }
    const habit = board.encounter && this.habits.get(actor.id)
    const usual = plan.actions.find(({ id, unable }) => id === habit?.action && unable === null)
    return {
      ...this.settle(board, actor, plan, blank, true, (usual && goingOn(plan, actor, usual)) ?? plan.suggested ?? ''),
      isFresh: true,
    }
  }

  private refusalOf({ id }: BoardCard, action: string, target: string, inputs: PlannedAction['inputs']): string | null {
    const { context, campaign } = this.open
    const trial = tryOut(
      { ruleset: context.ruleset, world: campaign.state.world },
      { action, actors: [id], targets: [target], inputs: new Map(inputs) },
    )
    return trial.status === 'refused' ? trial.reason[context.language] : null
  }

  private offer(board: BoardView, actor: BoardCard, action: ActionView): OfferedAction {
    const candidates = candidatesFor(board.cards, actor, action)
    const isHelp = action.on === 'anyone' && action.by === 'actor' && !action.unable
    const patient =
      isHelp &&
      [...inNeed(candidates, actor).slice(0, MOST_TRIED), ...candidates.slice(0, 1), actor].find(
        ({ id }) => !this.refusalOf(actor, action.id, id, []),
      )
    return {
      ...action,
      candidates: candidates.map(({ id }) => id),
      usual: patient ? [patient.id] : usualChoice(candidates, actor, action, this.habits.get(actor.id)?.targets ?? []),
      spent: isSpent(actor, action),
    }
  }

  /** `plan` is that of `wanted`. It is made again only if the action or those chosen turn out to be others. */
  private settle(
    board: BoardView,
    actor: BoardCard,
    plan: PlanView,
    wanted: PlannedAction,
    aimAnew: boolean,
    picked = wanted.action,
  ): PanelView {
    const actions = plan.actions.map((action) => this.offer(board, actor, action))
    const action = actions.find(({ id }) => id === picked)
    const several = action?.by === 'several'
    const chosen = aimAnew
      ? (action?.usual ?? [])
      : (several ? wanted.actors : wanted.targets).filter((id) => action?.candidates.includes(id))
    const intent = {
      action: picked,
      actors: several ? chosen : [actor.id],
      targets: several ? [] : chosen,
      inputs: wanted.inputs,
    }
    const settled = isDeepStrictEqual(intent, wanted) ? plan : this.planOf(actor, intent)
    this.kept = { intent, wasOpen: action?.unable === null }
    const hasOdds = action && !action.unable && !action.spent && !settled.refusal && intent.actors.length > 0
    const { context, campaign } = this.open
    const isChoosy = action?.by === 'actor' && !action.unable && mayRefuse(actionWithId(context.ruleset, picked)!)
    const tried = isChoosy ? action.candidates.slice(0, MOST_TRIED) : []
    return {
      ...settled,
      refusals: tried.flatMap((who): PanelView['refusals'] => {
        const reason = this.refusalOf(actor, picked, who, intent.inputs)
        return reason === null ? [] : [[who, reason]]
      }),
      ...{ who: actor.id, actions, picked: action?.id ?? null, chosen, typed: intent.inputs, isFresh: false },
      notes: campaign.state.world.characters.get(actor.id)!.notes,
      odds: hasOdds ? this.oddsLine.show(context, campaign.state.world, actor.id, intent) : null,
    }
  }
}

import type { Action } from '../dsl/ruleset'
import { phraseOf } from '../dsl/value'
import {
  actionNamed,
  canAfford,
  costOf,
  pay,
  spendsBudget,
  takeAction,
  whyNotNow,
  type Intent,
  type Timing,
} from '../engine/actions'
import { differencesSince } from '../engine/differences'
import { declaredId, itemActions } from '../engine/item-actions'
import { Play, runOn, type Run } from '../engine/play'
import { defaultAnswer, type Answerer } from '../engine/question'
import { advance, endTurnOf, hasTurnLeft, isInTurn, startTurnOf, yetToAct } from '../engine/turns'
import { campaignMessages as messages } from '../messages/campaign'
import { logMessages } from '../messages/log'

import { refuse } from '../messages/outcome'
import { playMessages } from '../messages/play'
import type { Localised } from '../messages/text'
import { remark } from '../engine/events'
import type { CommandOf, PlayCommand } from './command'
import { fateOf, type Fate } from './snapshots'

/** How a command stands to turns, and to the actions that wait. */
export interface Pacing {
  timing: Timing
  /** What an actor's other waiting actions have set aside of their budget. */
  held: (actor: string) => number
  /** Whether a part of a mob's turn is left to wait as a command of its own. Each part has its place, from 0. */
  defers?: (place: number, part: PlayCommand, play: Play) => boolean
}

/** Plays an action on a copy as far as its first roll, with every question at its default. */
export function tryOut(
  { ruleset, world }: Pick<Play, 'ruleset' | 'world'>,
  intent: Intent,
  timing: Timing = 'free',
): Run & { trial: Play } {
  const answerer: Answerer = (question) => (question.kind === 'roll' ? undefined : defaultAnswer(question))
  const trial = new Play(ruleset, world, answerer, [])
  return { ...runOn(trial, () => takeAction(trial, intent, timing)), trial }
}

/** Their own target; once that one has fallen, the next of the mob's targets who has not. Or why there is none. */
function aim(play: Play, command: CommandOf<'mob'>, index: number, fate: (who: string) => Fate): Intent | Localised {
  const { action, actors, targets } = command
  const inTurn = [...new Set([...targets.slice(index), ...targets])]
  const choices =
    targets.length === 0
      ? [[]]
      : (['standing', 'fallen'] as const)
          .flatMap((wanted) => inTurn.filter((who) => fate(who) === wanted))
          .map((who) => [who])
  let reason: Localised | null = null
  for (const choice of choices) {
    const intent = { action, actors: [actors[index]!], targets: choice, inputs: new Map(command.inputs) }
    const tried = tryOut(play, intent)
    if (tried.status !== 'refused') return intent
    // Or each of a mob could try each target, with a whole run's steps every time.
    play.spend(tried.trial.steps)
    reason ??= tried.reason
  }
  return reason ?? messages.noTargetsLeft
}

function canPay(play: Play, action: Action, who: string, held: number): boolean {
  const { actionsLeft } = play.world.encounter!.combatants.get(who)!
  return (
    (!play.ruleset.turns.actions || costOf(play, action, who) <= actionsLeft - held) && canAfford(play, action, who)
  )
}

/** What somebody spends more of their turn on: the same action, or else the same with another of their items. */
function nextOf(play: Play, action: Action, who: string, held: number, isFirst: boolean): Action | undefined {
  if (isFirst) return canPay(play, action, who, held) ? action : undefined
  const others = action.perItem
    ? itemActions(play, who).filter(({ id }) => declaredId(id) === declaredId(action.id))
    : []
  const isCounted = (one: Action): boolean =>
    (play.ruleset.turns.actions !== null && costOf(play, one, who) > 0) ||
    (one.perItem !== null && spendsBudget(play, one, who, 'turn'))
  return [action, ...others].find((one) => isCounted(one) && canPay(play, one, who, held))
}

/** Several take one action as one command. One who cannot is passed over with the reason, and a summary ends the entry. */
export function actAsMob(play: Play, command: CommandOf<'mob'>, { timing, held, defers }: Pacing): void {
  const { ruleset } = play
  const { actors, targets } = command
  const action = actionNamed(play, command.action, actors[0] ?? null)
  if (targets.length > 0 && targets.length !== actors.length) refuse(playMessages.needsTarget(action.label))
  const start = play.draft.checkpoint()
  const earlier = start.characters
  // If the round has ended while this waited for dice, those turns are gone.
  const wholeTurns = command.wholeTurns && play.world.encounter !== null && timing !== 'free'
  const early =
    wholeTurns &&
    actors[0] !== undefined &&
    !actors.some((who) => play.world.encounter!.combatants.has(who) && isInTurn(play, who))
  const objection = early ? playMessages.notTheirTurn(play.who(actors[0]!).name) : null
  if (objection && timing === 'strict') refuse(objection)
  if (objection) play.record({ kind: 'override', phrase: logMessages.overridden(objection) })
  // A command that has waited is not checked again, so everybody is checked before the first question.
  if (!wholeTurns && timing === 'strict')
    for (const who of actors) {
      const late = whyNotNow(play, action, who, costOf(play, action, who), held(who))
      if (late) refuse(late)
    }
  const atStart = new Play(ruleset, start)
  const fate = (who: string): Fate => fateOf(play, atStart, who)
  const { audience, inputs, realDice } = command
  let waiting = 0
  let times = 0
  let isMixed = false
  let firstReason: Localised | null = null

  actors.forEach((who, index) => {
    const passOver = (reason: Localised): void => {
      firstReason ??= reason
      play.record({ kind: 'override', phrase: logMessages.sitsOut(play.who(who), reason) })
    }
    if (wholeTurns && !hasTurnLeft(play, who)) return passOver(playMessages.alreadyActed(play.who(who).name))
    // Somebody whose turn is still to come takes it now, with the rest of the mob.
    if (wholeTurns) startTurnOf(play, who)
    // Rules count an item's attacks as they run, which one that is left waiting has not. So the turn goes on in a copy.
    let rehearsed: Play | null = null
    for (let taken = 0; taken === 0 || wholeTurns; taken++) {
      // A rule may have sent them away, as their turn began or by their own action.
      const next: Action | false | undefined = !wholeTurns
        ? action
        : hasTurnLeft(play, who) && nextOf(rehearsed ?? play, action, who, held(who), taken === 0)
      if (!next) break
      const intent = aim(play, { ...command, action: next.id }, index, fate)
      if (!('actors' in intent)) {
        if (taken === 0) passOver(intent)
        break
      }
      const own = wholeTurns ? 'lenient' : timing
      const part: PlayCommand = {
        kind: 'act',
        ...intent,
        inputs,
        override: false,
        realDice,
        ...(audience && { audience }),
      }
      const waits = defers?.(times, part, play)
      if (rehearsed ?? (waits && next.perItem))
        rehearsed = tryOut({ ruleset, world: (rehearsed ?? play).draft.checkpoint() }, intent, 'lenient').trial
      if (waits) {
        pay(play, next, who, own, held(who))
        waiting++
      } else takeAction(play, intent, own, held)
      times++
      isMixed ||= next.label.en !== action.label.en
    }
    if (wholeTurns) endTurnOf(play, who)
  })

  if (times === 0) refuse(firstReason ?? messages.nobodyCould)
  const { label } = isMixed ? ruleset.actions.get(declaredId(action.id))! : action
  const differences = differencesSince(play, earlier)
  // The players have been told each step already, as far as they may know it.
  play.record({ kind: 'heading', scale: 'summary', phrase: phraseOf(logMessages.summary(label, times)) }, 'gm')
  for (const difference of differences) play.record(difference, 'gm')
  if (waiting > 0) play.record(remark(messages.leftWaiting), 'gm')
  else if (differences.length === 0) play.record({ kind: 'say', phrase: phraseOf(logMessages.noChange) }, 'gm')
  if (!wholeTurns || yetToAct(play).length > 0) return
  // A question as the next turn starts must not keep these attacks from being called for.
  if (waiting === 0 || !defers?.(times, { kind: 'endTurn', who: null }, play)) advance(play)
}

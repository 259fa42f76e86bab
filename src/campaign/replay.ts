import { roll, type FaceSource } from '../dsl/dice/roll'
import type { Ruleset } from '../dsl/ruleset'
import { costOf, type Timing } from '../engine/actions'
import { Play, run, type Run } from '../engine/play'
import { defaultAnswer, identityOf, type Answer, type Question } from '../engine/question'
import type { World } from '../engine/world'
import { attempt } from '../messages/outcome'
import type { Campaign, GivenAnswer, Table, Waiting } from './campaign'
import { carryOut } from './carry-out'
import { standingEntry } from './history'
import type { Notebook } from './notebook'

const isThisRound = ({ round, clock }: Waiting, world: World): boolean =>
  round === (world.encounter?.round ?? null) && clock === world.clock

/** What an actor's waiting actions have set aside of this round's budget. */
export function heldBy(
  ruleset: Ruleset,
  { world }: Campaign['state'],
  waiting: readonly Waiting[],
  actor: string,
): number {
  return waiting.reduce((held, one) => {
    const { command } = one
    const action =
      'actors' in command &&
      command.actors.includes(actor) &&
      isThisRound(one, world) &&
      ruleset.actions.get(command.action)
    const cost = action ? attempt(() => costOf(new Play(ruleset, world), action, actor)) : null
    return held + (cost?.ok ? cost.value : 0)
  }, 0)
}

/** Turn and budget are checked once, when an action begins. One that outlives its round has been paid for. */
function timingOf(waiting: Waiting, { state, waiting: tray }: Campaign): Timing {
  if (!isThisRound(waiting, state.world)) return 'free'
  if ('override' in waiting.command && waiting.command.override) return 'overridden'
  return tray.some(({ id }) => id === waiting.id) ? 'lenient' : 'strict'
}

/** The answer that needs no person: the console's own dice, or a character's standing answer. */
function unprompted(question: Question, { command }: Waiting, world: World, faces: FaceSource): Answer | undefined {
  const character = world.characters.get(question.who?.id ?? '')
  if (question.kind === 'roll')
    return character?.realDice || ('realDice' in command && command.realDice)
      ? undefined
      : { ...roll(question.dice, faces), typed: false }
  const standing = character?.answers.get(question.id)
  if (question.kind === 'text' || standing === undefined) return undefined
  return question.answers.some(({ id }) => id === standing) ? standing : defaultAnswer(question)
}

export interface Replay {
  run: Run
  notebook: Notebook
  /** The answers that this run used, old and new, in order. */
  used: GivenAnswer[]
  /** Earlier answers to questions that it no longer asked. */
  unused: GivenAnswer[]
}

/** Runs a command from its start on the current state, with the answers it has. `looking` gives it no new ones. */
export function replay(table: Table, campaign: Campaign, waiting: Waiting, mode: 'playing' | 'looking'): Replay {
  const { ruleset, faces, language } = table
  const { state } = campaign
  const used: GivenAnswer[] = []
  const unused = [...waiting.answers]
  const answerer = (question: Question): Answer | undefined => {
    const identity = identityOf(question)
    const index = unused.findIndex((given) => given.question === identity)
    const answer =
      index >= 0
        ? unused.splice(index, 1)[0]!.answer
        : mode === 'playing'
          ? unprompted(question, waiting, state.world, faces)
          : undefined
    if (answer !== undefined) used.push({ question: identity, answer })
    return answer
  }
  const others = campaign.waiting.filter(({ id }) => id !== waiting.id)
  const circumstances = {
    serial: waiting.id,
    language,
    notebook: state.notebook,
    standing: (id: number) => standingEntry(table, campaign, id),
    timing: timingOf(waiting, campaign),
    held: (actor: string) => heldBy(ruleset, state, others, actor),
  }
  const played = run(ruleset, state.world, answerer, (play) => carryOut(play, waiting.command, circumstances))
  return { run: played, notebook: circumstances.notebook, used, unused }
}

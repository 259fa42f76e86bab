import type { Audience } from '../engine/events'
import { identityOf, type Answerer } from '../engine/question'
import type { Concealment } from '../knowledge/run/witnessed-play'
import { answerOf } from './answers'
import type { CommandEntry, Context } from './campaign'
import { changesBetween } from './changes'
import type { PlayCommand } from './command'
import { playCommand, type Played, type Playing } from './run'
import type { State } from './state'
import type { PastStep } from './timeline'

/** What an entry was played in. It must have been played. */
export const occasionOf = ({ id, played }: CommandEntry, concealed: Concealment | undefined): Playing => ({
  ...played!,
  entry: id,
  concealed,
  defers: (place) => played!.deferred?.includes(place) ?? false,
  held: (who) => played!.held.get(who) ?? 0,
})

/**
 * An entry played again from a state whose world is the one that it began in, with its own dice and answers. Null if it
 * keeps none, or no longer comes to the same end.
 */
export function playAgain(
  context: Context,
  { entry, after }: PastStep,
  before: State,
  manner: { audience?: Audience } & Pick<Playing, 'concealed' | 'watch'>,
): (Played & { status: 'done' }) | null {
  const { command, played } = entry
  if (!command || !played) return null
  const answers = [...played.answers]
  const answerer: Answerer = (question) =>
    answers[0]?.question === identityOf(question) ? answerOf(answers.shift()!) : undefined
  const occasion = { ...occasionOf(entry, manner.concealed), watch: manner.watch }
  const again = { ...(command as PlayCommand), ...(manner.audience && { audience: manner.audience }) }
  const run = playCommand(context.rulesetOf(before.rules), before, again, occasion, answerer)
  return run.status === 'done' && changesBetween(run.state.world, after.world).length === 0 ? run : null
}

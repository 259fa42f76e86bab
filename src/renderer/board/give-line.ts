import type { WindowCommand } from '../../campaign/command'
import { useApp } from '../app/store'
import { useFocus } from './focus'

/**
 * Carries out a line of the command line, and gives its command once it is dealt with. An action out of turn is set up
 * in the panel, so that "Do it anyway" does the very thing that was typed.
 */
export async function giveLine(text: string, realDice: boolean): Promise<WindowCommand | null> {
  const [app, focus] = [useApp(), useFocus()]
  const { command, refusal, isOutOfTurn } = (await app.ask('line', { text, shown: focus.who })) ?? {}
  if (command?.kind === 'act' && isOutOfTurn && command.audience === undefined) {
    const { action, actors, targets, inputs } = command
    focus.show('act', actors[0])
    focus.together = { action, actors, targets, inputs }
    return command
  }
  if (!command && refusal) app.warn(refusal)
  return command && (await app.command({ ...command, ...(realDice && { realDice }) })) ? command : null
}

import type { Command } from 'commander'
import { help } from '../messages/cli'
import type { Language } from '../messages/text'

/** For a flag that may be repeated. */
export const each = (value: string, earlier: string[] = []): string[] => [...earlier, value]

/** For a list that may be given in parts. */
export const joined = (value: string, earlier?: string): string => (earlier ? `${earlier},${value}` : value)

/** Adds the flags that set a scene. They arrive as `SceneOptions`, with an empty list for each that is not given. */
export function withSceneOptions(command: Command, language: Language): Command {
  const lists = [
    ['actor', '<who>'],
    ['target', '<who>'],
    ['other', '<who>'],
    ['thing', '<what>'],
    ['with', '<input=value>'],
    ['answer', '<[role.]question=choice>'],
    ['option', '<name=value>'],
  ] as const
  // A declared default would be printed in the help.
  for (const [name, value] of lists)
    command.option(`--${name} ${value}`, help[name][language], each).setOptionValueWithSource(name, [], 'default')
  return command.option('--no-encounter', help.noEncounter[language])
}

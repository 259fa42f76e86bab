import { expect, it } from 'vitest'
import { commandArguments } from '../../launcher/console-arguments.js'

it.each(['', '--lang ru', '--lang=en', '--no-sandbox --disable-gpu', '--ozone-platform=wayland --lang ru'])(
  'the packaged app opens the console for "%s"',
  (line) => expect(commandArguments(line.split(' ').filter(Boolean))).toBeUndefined(),
)

it.each([
  ['roll 3d6 --json', 'roll 3d6 --json'],
  ['--lang ru roll d6', '--lang ru roll d6'],
  ['--no-sandbox --version', '--version'],
  ['-h', '-h'],
])('the packaged app takes "%s" for a command', (line, given) =>
  expect(commandArguments(line.split(' '))).toEqual(given.split(' ')),
)

import { expect, it } from 'vitest'
import { commandArguments } from '../../launcher/console-arguments.js'

it.each([
  '',
  '--lang ru',
  'a.shirma-campaign',
  '--lang ru C:\\b.shirma-rules c.csv',
  '--lang=en',
  '--no-sandbox --disable-gpu',
  '--ozone-platform=wayland --lang ru',
])('the packaged app opens the console for "%s"', (line) =>
  expect(commandArguments(line.split(' ').filter(Boolean))).toBeUndefined(),
)

it.each([
  ['roll 3d6 --json', 'roll 3d6 --json'],
  ['--lang ru roll d6', '--lang ru roll d6'],
  ['--no-sandbox --version', '--version'],
  ['check game.rules', 'check game.rules'],
  ['-h', '-h'],
])('the packaged app takes "%s" for a command', (line, given) =>
  expect(commandArguments(line.split(' '))).toEqual(given.split(' ')),
)

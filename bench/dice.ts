import { DiceRoll } from '@dice-roller/rpg-dice-roller'
import { parse, PMF, setCachingEnabled } from '@yipe/dice'
import { distributionOf } from '../src/dsl/dice/distribution'
import { readDice } from '../src/dsl/dice/notation'
import { seededFaces } from '../src/dsl/dice/random'
import { roll } from '../src/dsl/dice/roll'
import { meanOf, type Distribution } from '../src/dsl/dice/spread'
import { valueOf } from '../src/messages/outcome'
import { formatTime, timeEach, type Figure } from './measure'

/** From text, as the peer's is. `readDice` keeps no result between calls. */
const ours = (text: string): Distribution => distributionOf(valueOf(readDice(text)))

function theirs(text: string): PMF {
  PMF.clearCache()
  return parse(text)
}

function distribution(text: string, theirText = text): Figure {
  if (Math.abs(meanOf(ours(text)) - theirs(theirText).mean()) > 1e-6) throw new Error(`The two disagree on ${text}`)
  const [own, peer] = timeEach(
    () => ours(text),
    () => theirs(theirText),
  )
  return {
    work: `Distribution of ${text}, against @yipe/dice`,
    value: peer / own,
    unit: '×',
    target: { atLeast: 10 },
    detail: `${formatTime(own)} against ${formatTime(peer)}`,
  }
}

function rolling(text: string, target?: Figure['target']): Figure {
  const faces = seededFaces(1)
  const [own, peer] = timeEach(
    () => roll(valueOf(readDice(text)), faces).total,
    () => new DiceRoll(text).total,
  )
  return {
    work: `Parsing and rolling ${text}, against @dice-roller/rpg-dice-roller`,
    value: peer / own,
    unit: '×',
    target,
    detail: `${formatTime(own)} against ${formatTime(peer)}`,
  }
}

export function measure(): Figure[] {
  setCachingEnabled(false)
  const [exploding] = timeEach(() => ours('10d10!kh5'))
  return [
    ...['3d6', '10d10', '100d6'].map((text) => distribution(text)),
    distribution('4d6kh3', '4kh3d6'),
    { work: 'Distribution of 10d10!kh5', value: exploding, unit: 'ms', target: { atMost: 10 } },
    rolling('3d6+2', { atLeast: 3 }),
    rolling('(2d6+1d4)*2'),
  ]
}

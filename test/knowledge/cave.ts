import { loadRuleset } from '../../src/dsl/load'
import { formatProblem } from '../../src/dsl/problem'
import type { Audience } from '../../src/engine/events'
import { FORMAT_IDS } from '../../src/export/formats'
import type { Reader } from '../../src/knowledge/listener'
import { Game } from '../campaign/game'
import { exported, report, seen } from '../campaign/reports'

export const CAVE = `ruleset "Cave" { language 1 }

side party "Party" for players
side foes "Foes"

stat guard "Guard" = 10
stat armour "Armour" = 0
pool hp "Health" from 0 to 20
stat doom "Doom" = 0 { secret }
field last "Last hit by": text = ""
condition cursed "Cursed"
condition fallen "Fallen" { cannot act }
condition marked "Marked" {
  secret
  on turn start {
    self loses 1 hp
    say "Something itches." to self
  }
}
card {
  bar hp
  show guard, doom
}
turns { order by guard }

template hero "Hero" { side party }
template ogre "Ogre" { side foes, guard 777 }
template lurker "Lurker" { side foes, guard 555 }

choice result { miss "miss", hit "hit" }

check test(goal) "Test": result {
  dice 1d20
  against goal
  roll >= goal -> hit
  otherwise    -> miss
  passes when degree is hit
}

demo "A dark cave" {
  given ann "Ann": hero
  given bob "Bob": hero
  given brute "Ogre": ogre
}
`

export function rulesetOf(text: string) {
  const { ruleset, problems } = loadRuleset([{ name: 'game.rules', text }])
  if (!ruleset) throw new Error(problems.map((problem) => formatProblem(problem, 'en')).join('\n'))
  return ruleset
}

export const gain = (game: Game, name: string, id: string, audience: Audience = 'gm') =>
  game.do({ kind: 'edit', who: game.id(name), edit: { kind: 'gain', id, note: '' }, audience })

export const set = (game: Game, name: string, id: string, value: number, audience: Audience = 'gm') =>
  game.do({ kind: 'edit', who: game.id(name), edit: { kind: 'stat', id, value: `${value}` }, audience })

/** Ann is cursed in secret, and a Lurker is hidden. `go` is an action on a target with this body. */
export function cave(body: string) {
  const game = new Game(rulesetOf(`${CAVE}\naction go "Go" on anyone {\n${body}\n}`))
  return gain(game.do({ kind: 'add', template: 'lurker', count: 1, hidden: true }), 'Ann', 'cursed')
}

/** What a reader is told of the entries from this one on, by default the last. */
export const toldOf = (game: Game, reader: Reader = 'players', from = game.entries.length) =>
  report(game, { reader, range: { kind: 'entries', from, to: game.entries.length } }).passages.flatMap(({ lines }) =>
    lines.map(({ text }) => text),
  )

export const cardOf = (game: Game, name: string) => seen(game).cards.find((card) => card.name === name)!
export const gmCardOf = (game: Game, name: string) => game.board.cards.find((card) => card.name === name)!
export const nextTurn = (game: Game, times = 1) =>
  Array.from({ length: times }).reduce<Game>((one) => one.do({ kind: 'endTurn', who: null }), game)

/** The players' window and every export for them, as one text. */
export const everything = (game: Game) =>
  [
    JSON.stringify(seen(game)),
    ...FORMAT_IDS.map((format) => exported(game, { format }).replace(/<style>[^]*<\/style>/, '')),
  ].join('\n')

import { describe, expect, it } from 'vitest'
import type { Command } from '../../src/campaign/command'
import { playAgain } from '../../src/campaign/play-again'
import { stepsBack } from '../../src/campaign/timeline'
import { fromJson, toJson } from '../../src/disk/json'
import { entrySchema } from '../../src/disk/schemas/campaign'
import { Game } from '../campaign/game'
import { randomPlay } from '../campaign/random-play'
import { exported, post } from '../campaign/reports'
import { runs } from '../runs'
import { nextTurn } from './cave'

const GAMES = ['cursed-world', 'dusk-till-dawn', 'lantern-and-blade']
const seeds = Array.from({ length: runs(2, 15) }, (_, index) => index + 1)

/** Random play in which the commands that `secret` picks are the GM's alone. */
function played(name: string, seed: number, secret: (count: number) => boolean) {
  const game = new Game(name, seed)
  const play = randomPlay(game, seed)
  const entries: (number | null)[] = []
  for (let count = 0; count < 40; count++) {
    const dress = (command: Command): Command =>
      command.kind === 'strike'
        ? { kind: 'note', text: 'Hm' }
        : secret(count)
          ? { ...command, audience: 'gm' }
          : command
    entries.push(play(dress) ? game.entries.length : null)
  }
  return { game, entries }
}

describe.each(GAMES)('in random play of %s', (name) => {
  it('every entry keeps its command and answers, and comes out the same when it is played again', () => {
    for (const seed of seeds) {
      const { game } = played(name, seed, (count) => count % 4 === 0)
      const stored = game.entries.map((entry) => entrySchema.parse(fromJson(toJson(entry))))
      expect(stored).toEqual(game.entries)
      for (const step of stepsBack({ entry: (id) => stored[id - 1]! }, game.campaign.state, game.entries.length)) {
        const again = playAgain(game.context, step, step.before, {})!
        expect([again.events, again.state.secrets]).toEqual([
          step.entry.events.slice(0, step.entry.played!.lines),
          step.after.secrets,
        ])
      }
    }
  })

  it('an action that is made secret afterwards is as if it had been secret from the start', () => {
    for (const seed of seeds) {
      const { game, entries } = played(name, seed, (count) => count % 9 === 0)
      // A secret check for several puts no choice to the players, so one that had a choice would have gone otherwise.
      const isAction = (count: number) => {
        const entry = game.entries[(entries[count] ?? 0) - 1]
        if (entry?.command.kind !== 'act') return false
        const isForSeveral = game.context.ruleset.actions.get(entry.command.action).by === 'several'
        return !isForSeveral || entry.events.every(({ kind }) => kind !== 'answer')
      }
      // One who is off stage is brought on by a public action, and stays.
      const picked = [...entries.keys()].filter((count) => count % 9 !== 0 && isAction(count)).slice(0, 2)
      for (const count of picked.toReversed()) game.do({ kind: 'conceal', entry: entries[count]!, to: 'gm' })
      const twin = played(name, seed, (count) => count % 9 === 0 || picked.includes(count)).game
      expect([picked.length, exported(game)]).toEqual([2, exported(twin)])
      expect(entrySchema.parse(fromJson(toJson(game.entries.at(-1))))).toEqual(game.entries.at(-1))
    }
  })
})

it('puts back a condition whose source has left, without that source', () => {
  const game = new Game('dusk-till-dawn').act('Bouncer', 'attack', ['Padre'], {}, true).reply(['3', '12', '9'])
  game
    .edit('Padre', { kind: 'lose', key: 'infected' })
    .do({ kind: 'remove', who: game.id('Bouncer') })
    .do({ kind: 'strike', entry: 3 })
  expect(nextTurn(game, 2).stat('Padre', 'lives')).toBe(4)
})

describe('an ordinary fight’s post has lost nothing', () => {
  it('in Cursed World', () => {
    const game = new Game()
    post(game)
    game.act('Anna', 'melee', ['Novice']).reply(['counter', '20', '80', '3'])
    game.act('Drowned one', 'melee', ['Pyotr'], {}, true).reply(['dodge', '30', '55', '3'])
    expect(post(game).replaceAll(' (typed in)', '')).toMatchInlineSnapshot(`
      "Anna: Melee → Novice
        Anna, Attack: d100 = 20 against STR 45 — hard success
        Novice, Counter: d100 = 80 — failure
        Anna, Damage (Fist): 1d3 = 3
        Novice is wounded.

      Drowned one: Melee → Pyotr
        Pyotr: How to defend? — Dodge (DEX 50)
        Drowned one, Attack: d100 = 30 — hard success
        Pyotr, Dodge: d100 = 55 against DEX 50 — failure
        Drowned one, Damage (Club): 1d6 = 3 (the dice alone; typed in)
        Pyotr: Health 14 → 11
        Pyotr is wounded, and loses 3 Health.

      === Where things stand ===
      Round 1 · Day 1, 09:00
        Anna — Health 12/12, Sanity 60, Luck 50 · Revolver
        Doctor Vera — Health 10/10, Sanity 65, Luck 45 · Torch
        Pyotr — Health 11/14, Sanity 60, Luck 35 · Axe · Fresh injury, Off guard
        Cult elder — unhurt
        Novice — hurt · Fresh injury, Off guard
        Drowned one — unhurt

      Yet to post: Doctor Vera, Pyotr
      "
    `)
  })

  it('in From Dusk Till Dawn', () => {
    const game = new Game('dusk-till-dawn')
    post(game)
    game.act('Marta', 'attack', ['Bouncer']).reply(['9']).act('Padre', 'ward')
    nextTurn(game).act('Dancer', 'attack', ['Diego']).reply(['6', '9', '14'])
    expect(post(game).replaceAll(' (typed in)', '')).toMatchInlineSnapshot(`
      "Marta: Attack → Bouncer
        Marta, Attack (Machete): 3d6 = 9 against 15 (10 + Dexterity 2 + Blades 3) — success, margin 6
        Bouncer is wounded, and loses 1 life.

      Padre: Ward
        Padre holds up a cross.

      — Turn: Bloodsuckers —

      Dancer: Attack → Diego
        Dancer, Attack (Fangs): 3d6 = 6 — success
        Diego, Defence: 3d6 = 9 against 10 (10 + Dexterity 0 + Brawl 0) — success, margin 1
        Diego defends, but the blow is better by 5.
        Diego, Endurance: 3d6 = 14 against 10 (10 + Strength 0) — failure, margin −4
        Diego: Lives 5 → 4
        Diego loses 1 life.

      === Where things stand ===
      Round 1 · Day 1, 09:00
        Marta — Lives 7/7 · Machete
        Padre — Lives 5/5 · Wooden cross · Warding
        Diego — Lives 4/5 · Shotgun 2/2
        Barman — unhurt
        Bouncer — badly hurt
        Drummer — unhurt
        Dancer — unhurt
      "
    `)
  })
})

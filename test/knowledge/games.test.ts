import { describe, expect, it } from 'vitest'
import type { Audience } from '../../src/engine/events'
import { factOf } from '../../src/engine/facts'
import { copyInDoubt, playersView } from '../../src/views/readers'
import { Game } from '../campaign/game'
import { exported, harm, note, post, report, seen } from '../campaign/reports'
import { ChangingGame, oneFile } from '../campaign/rulebook/changing-game'
import { cardOf, cave, CAVE, everything, gain, gmCardOf, nextTurn, set, toldOf } from './cave'

const names = (game: Game) => seen(game).cards.map(({ name }) => name)
const act = (game: Game, actor: string, action: string, targets: string[], audience: Audience) =>
  game.do({
    kind: 'act',
    action,
    actors: [game.id(actor)],
    targets: targets.map(game.id),
    inputs: [],
    override: false,
    realDice: false,
    audience,
  })

describe('an infection that only its player knows of', () => {
  const infected = (name = 'Padre') => {
    const game = new Game('dusk-till-dawn')
    return gain(game, name, 'infected', [game.id(name)])
  }

  it('does its harm unseen, while the round and the foes’ attacks are told', () => {
    const game = nextTurn(infected()).act('Bouncer', 'attack', ['Marta']).reply(['16'])
    nextTurn(game)
    expect([game.stat('Padre', 'lives'), cardOf(game, 'Padre').bars[0]!.value]).toEqual([4, 5])
    expect(toldOf(game, 'players', 3)).toEqual([
      'Turn: Bloodsuckers',
      'Bouncer: Attack → Marta',
      'Bouncer, Attack (Fangs): 3d6 = 16 — failure (typed in)',
      'Bouncer misses.',
      'Round 2',
      'Turn: Humans',
    ])
    expect(toldOf(game, { character: game.id('Padre') }).slice(-3)).toEqual([
      'Padre suffers from the infection.',
      'Padre: Lives 5 → 4',
      'Padre loses 1 life.',
    ])
    expect(gmCardOf(game, 'Padre')).toMatchObject({
      seen: { lives: 5 },
      secrets: [
        { truth: 'Infected', seen: null, knownTo: ['Padre'] },
        { truth: 'Lives: 4', seen: '5', knownTo: ['Padre'] },
      ],
    })
  })

  it('leaves a public hit the numbers that each reader knows', () => {
    const game = harm(nextTurn(infected(), 2), 'Padre', 1)
    expect(toldOf(game).at(-2)).toBe('Padre: Lives 5 → 4')
    expect(toldOf(game, { character: game.id('Padre') }).at(-2)).toBe('Padre: Lives 4 → 3')
  })

  it('is not asked about in public when the fight ends', () => {
    const game = infected().do({ kind: 'endEncounter' })
    expect(game.board.waiting[0]).toMatchObject({ audience: [game.id('Padre')] })
    expect(report(game).closing!.owed).toEqual([])
    expect(exported(game, { format: 'dm' })).toMatch(/\[private="Padre"\][^[]*What becomes of the infection/)
    expect(toldOf(game.reply(['cured']))).toEqual(['The encounter ends'])
  })

  it('does not show through a tattoo', () => {
    const game = infected('Diego').act('Diego', 'check').reply(['8'])
    expect(toldOf(game)[1]).toContain('= 8 against 10 — failure')
    expect(toldOf(game, 'gm')[1]).toContain('against 7 (10 − Crucifix tattoo 3)')
  })

  it('is revealed with all that it did, at the end of the log', () => {
    const game = harm(nextTurn(infected(), 4), 'Padre', 1)
    const before = seen(game).log
    game.do({ kind: 'reveal', secret: { fact: gmCardOf(game, 'Padre').secrets[0]!.fact }, to: 'all' })
    expect(toldOf(game)).toEqual(['It comes to light', 'Padre: Infected', 'Padre: Lives 4 → 2'])
    expect([seen(game).log.slice(0, -1), gmCardOf(game, 'Padre').secrets]).toEqual([before, []])
    expect(cardOf(game.undo(), 'Padre').bars[0]!.value).toBe(4)
  })

  it('is revealed without another secret that took from the same number', () => {
    const game = harm(nextTurn(infected(), 2), 'Padre', 2, 'gm').do({ kind: 'reveal', secret: { entry: 2 }, to: 'all' })
    expect([cardOf(game, 'Padre').bars[0]!.value, game.stat('Padre', 'lives')]).toEqual([4, 2])
  })

  it('kills in plain sight, and does not say why', () => {
    const game = nextTurn(infected(), 10)
    expect(toldOf(game).slice(-2)).toEqual(['Padre: Lives 5 → 0', 'Padre: Dead'])
    expect(JSON.stringify(seen(game))).not.toMatch(/nfect/)
  })
})

describe('the bite in a public attack', () => {
  /** The foes' turn ends with the attack, so the infection has taken a life by the end of the same entry. */
  function bitten() {
    const game = nextTurn(new Game('dusk-till-dawn'))
    for (const name of ['Barman', 'Drummer', 'Dancer']) game.do({ kind: 'endTurn', who: game.id(name) })
    game.do({
      kind: 'mob',
      action: 'attack',
      actors: [game.id('Bouncer')],
      targets: [game.id('Padre')],
      inputs: [],
      wholeTurns: true,
      override: false,
      realDice: true,
    })
    game.reply(['3', '12', '9'])
    while (game.campaign.waiting.length > 0) game.reply(['16'])
    const entry = game.board.log.entries.at(-1)!
    const line = entry.lines.find(({ text }) => text === 'Padre: Infected')!.place!
    return { game, conceal: { kind: 'conceal', entry: entry.id, line, to: 'gm' } as const }
  }

  it('can be made secret by itself, and takes with it all that it has done since', () => {
    const { game, conceal } = bitten()
    harm(nextTurn(game, 2), 'Padre', 1)
    const { world } = game.campaign.state
    expect(everything(game.do(conceal))).not.toMatch(/nfect/)
    expect(exported(game)).toMatch(/Bouncer, Attack.*critical[^]*Padre, Endurance[^]*Padre: Lives 5 → 4\n/)
    expect([cardOf(game, 'Padre').bars[0]!.value, game.stat('Padre', 'lives'), game.campaign.state.world]).toEqual([
      4,
      2,
      world,
    ])
    expect(
      report(game, { range: { kind: 'entries', from: 1, to: conceal.entry } }).closing!.characters[1],
    ).toMatchObject({ conditions: [], bars: [{ value: 5 }] })
    expect(exported(game.undo())).toContain('Padre: Infected')
  })

  it('is withdrawn from a post without a word of it, once the GM has said that it was posted', () => {
    const { game, conceal } = bitten()
    post(game)
    expect(copyInDoubt(game.context, game.campaign)).toBeNull()
    expect(copyInDoubt(game.context, game.do(conceal).campaign)).toBe(1)
    expect(exported(game, { range: { kind: 'copy', number: 1 } })).not.toMatch(/nfect/)
    expect(post(game)).toMatch(
      /^=== Corrections[^\n]*\n\nSomething posted earlier no longer stands\.\n\n=== Where[^]*Padre — Lives 5\/5/,
    )
  })
})

it('rolls Horror against the Sanity that the players know', () => {
  const game = set(new Game(), 'Anna', 'san', 43).act('Anna', 'horror', [], { loss: '1/2' }).reply(['20'])
  expect(toldOf(game).slice(1, 3)).toEqual([
    expect.stringContaining('= 20 against Sanity 60 — hard success'),
    'Anna: Sanity 60 → 59',
  ])
  game.do({ kind: 'endEncounter' }).do({ kind: 'nextDay' })
  expect(everything(game)).not.toMatch(/\b4[23]\b/)
})

it('offers Luck at its true price', () => {
  const game = set(new Game(), 'Anna', 'str', 30).act('Anna', 'check').reply(['40'])
  expect(report(game).closing!.owed[0]!.text).toContain('Spend 11 Luck: success')
  expect(toldOf(game.reply(['regular'])).slice(-4)).toEqual([
    'Anna: Luck 50 → 39',
    'Anna: the roll of 40 counts as 29 — success',
    'Anna spends 11 Luck.',
    'Anna succeeds.',
  ])
})

it('does not name a secret modifier in an old roll when the rules give it another title', () => {
  const game = new ChangingGame(
    oneFile(`${CAVE}\ncondition dizzy "Dizzy" { adds 3 to guard }\naction go "Go" { actor rolls test(actor.guard) }`),
  )
  gain(game, 'Ann', 'dizzy').act('Ann', 'go').reply(['5'])
  game.playBy(
    oneFile(`${CAVE}\ncondition giddy "Giddy" { adds 3 to guard }\naction go "Go" { actor rolls test(actor.guard) }`),
    [],
  )
  expect(everything(game)).not.toMatch(/Dizzy|Giddy|13/)
})

it('gives no heading to the hour at which a secret condition ends', () => {
  const [plain, cursed] = [new Game(), new Game()].map((game) => game.do({ kind: 'endEncounter' }))
  cursed!.do({
    kind: 'edit',
    who: cursed!.id('Anna'),
    edit: { kind: 'ownCondition', name: 'Hexed', lasts: { amount: '63', unit: 'hour' } },
    audience: 'gm',
  })
  for (const game of [plain!, cursed!]) game.do({ kind: 'passTime', amount: '3', unit: 'day' })
  expect(everything(cursed!)).toBe(everything(plain!))
  expect(cursed!.lastLines).toEqual(expect.arrayContaining(['Day 3, 00:00', 'Anna: no longer Hexed']))
})

describe('numbers in names', () => {
  const add = (game: Game, count: number, hidden = false) => game.do({ kind: 'add', template: 'hound', count, hidden })

  it('do not count the hidden', () => {
    const game = add(add(new Game(), 1, true), 1)
    expect(everything(game)).toBe(everything(add(new Game(), 1)))
    expect(new Set(game.board.cards.map(({ name }) => name)).size).toBe(game.board.cards.length)
  })

  it('close up when one is hidden before it is met, and stay as they are once it has been', () => {
    const game = add(new Game(), 4)
    game.do({ kind: 'hide', who: game.id('Feral hound 2'), hidden: true })
    expect(everything(game)).toBe(everything(add(new Game(), 3)))
    game
      .act('Anna', 'shoot', ['Feral hound 3'])
      .reply(['100'])
      .do({ kind: 'hide', who: game.id('Feral hound 2'), hidden: true })
    expect(names(game)).toContain('Feral hound 3')
  })

  it('do not count foes who have only been made ready', () => {
    const game = add(new Game().do({ kind: 'endEncounter' }), 3)
    game.do({ kind: 'startEncounter', cast: [game.id('Anna'), game.id('Feral hound 3')] })
    expect(names(game).sort()).toEqual(['Anna', 'Feral hound'])
  })
})

it('still waits for the post of a player who has spent their actions in private', () => {
  const game = new Game('dusk-till-dawn')
  const before = exported(game)
  for (let count = 0; count < 2; count++) act(game, 'Padre', 'ward', [], [game.id('Padre')])
  game.do({ kind: 'endTurn', who: game.id('Padre'), audience: [game.id('Padre')] })
  expect([exported(game), before]).toEqual([before, expect.stringContaining('Yet to post: Marta, Padre, Diego')])
})

it.each(['leave', 'remove'] as const)('keeps in the order somebody whom the GM has had %s in secret', (kind) => {
  const game = new Game()
  const before = everything(game)
  expect(everything(game.do({ kind, who: game.id('Pyotr'), audience: 'gm' }))).toBe(before)
  expect(names(game.do({ kind: 'reveal', secret: { entry: 2 }, to: 'all' }))).not.toContain('Pyotr')
})

it('does not name the skill that a foe resists with', () => {
  const game = new Game().edit('Novice', { kind: 'addSkill', group: 'skills', name: 'Fast Talk' })
  game.act('Anna', 'opposed', ['Novice'], { stat: 'int', against_stat: 'skills.Fast Talk' }).reply(['5', '90'])
  expect(toldOf(game)[0]).toBe('Anna: Opposed check → Novice (Stat: INT)')
  expect(everything(game)).not.toContain('Fast Talk')
})

it('shows a foe’s dice without their bonuses', () => {
  const game = new Game('lantern-and-blade').do({ kind: 'add', template: 'ogre', count: 1, words: 'name=Giant' })
  game.act('Giant', 'attack', ['Brand'], {}, true).reply(['22', '12'])
  expect(toldOf(game, 'gm').join()).toMatch(/1d20\+\d+ = 22.*\d+d\d+\+\d+ = 12/)
  expect(toldOf(game).join()).toMatch(/Attack: 1d20 = \d+ against.* — hit.*d\d+ = \d+.*Brand: Health/)
  expect(toldOf(game).join()).not.toMatch(/\+\d|= 22|= 12/)
})

it('tells what a party member’s own armour absorbs, and not what a foe’s does', () => {
  const game = set(new Game(), 'Pyotr', 'armour', 1, 'all')
    .act('Novice', 'melee', ['Pyotr'], {}, true)
    .reply(['none', '30', '3'])
  expect(toldOf(game)).toContain('Armour absorbs 1.')
  expect(toldOf(game.act('Anna', 'melee', ['Drowned one']).reply(['none', '30', '3']))).toContain(
    'Armour softens the blow.',
  )
})

it('never quotes a slip that was copied and undone, and asks whether that copy was posted', () => {
  const game = note(new Game(), 'The butler did it')
  post(game)
  note(game.undo(), 'The butler did it', 'gm')
  expect(copyInDoubt(game.context, game.campaign)).toBe(1)
  expect(post(game)).not.toContain('butler')
  expect(copyInDoubt(game.context, game.campaign)).toBeNull()
})

it('keeps the note of a roll that was posted in private to its player', () => {
  const game = new Game()
  game.do({
    kind: 'paste',
    who: game.id('Anna'),
    text: 'I look round.\n[private="GM"]\n1) 1D100: (10) = 10 # for his wallet\n[/private]',
    skip: [],
    dropLeftovers: false,
  })
  game.act('Anna', 'check')
  expect([everything(game).includes('wallet'), toldOf(game)[1]]).toEqual([
    false,
    expect.stringContaining('= 10 against'),
  ])
  expect(toldOf(game, { character: game.id('Anna') })[1]).toContain('“for his wallet”')
})

it('says so when a false name is revealed', () => {
  const game = new Game()
  game.do({ kind: 'edit', who: game.id('Novice'), edit: { kind: 'name', value: 'The Bishop' }, audience: 'gm' })
  expect(gmCardOf(game, 'The Bishop').secrets).toMatchObject([{ part: 'name', seen: 'Novice' }])
  game.do({ kind: 'reveal', secret: { fact: factOf(game.id('The Bishop'), 'name') }, to: 'all' })
  expect(toldOf(game)).toEqual(['It comes to light', 'Novice: Name: Novice → The Bishop'])
})

it('reveals a secret roll with the target that the players know, and a single line by itself', () => {
  const game = set(new Game(), 'Anna', 'str', 30)
  act(game, 'Anna', 'check', [], 'gm')
  while (game.campaign.waiting.length > 0) game.reply(['accept'])
  expect(toldOf(game.do({ kind: 'reveal', secret: { entry: 3 }, to: 'all' }))[2]).toContain('against STR 45')
  expect(game.try({ kind: 'reveal', secret: { entry: 3 }, to: 'all' })).toMatchObject({
    reason: { en: 'They know that already.' },
  })
  const secret = cave('gm secretly rolls 1d6 for "Omen"').act('Ann', 'go', ['Ogre']).reply(['4'])
  secret.do({ kind: 'reveal', secret: { entry: secret.entries.length, line: 1 }, to: 'all' })
  expect(toldOf(secret)[1]).toContain('Omen: 1d6 = 4')
})

it('reads a long run of secret entries once, however often the players’ window is drawn', () => {
  const game = new Game()
  for (let count = 0; count < 300; count++) note(game, 'Hush', 'gm')
  let reads = 0
  const context = { ...game.context, entry: (id: number) => (reads++, game.context.entry(id)) }
  const first = playersView(context, game.campaign)
  for (const change of [() => note(game, 'Hush', 'gm'), () => game.undo(), () => game.redo()]) {
    change()
    reads = 0
    expect(playersView(context, game.campaign)).toEqual(first)
    expect(reads).toBeLessThan(10)
  }
})

import { describe, expect, it } from 'vitest'
import type { SceneEdit } from '../../src/campaign/command'
import type { Audience } from '../../src/engine/events'
import { readLine } from '../../src/import/command-line'
import { planView } from '../../src/views/gm/plan'
import { sheetView } from '../../src/views/gm/sheet'
import { cardOf, everything, gmCardOf, rulesetOf, toldOf } from '../knowledge/cave'
import { Game } from './game'
import { exported, report, seen } from './reports'
import { HEIST } from './table-game'

const ruleset = rulesetOf(HEIST)
const heist = () => new Game(ruleset)
const peace = () => heist().do({ kind: 'endEncounter' })
const edit = (game: Game, change: SceneEdit, audience: Audience = 'all') =>
  game.do({ kind: 'editScene', edit: change, audience })
const thing = (game: Game, name: string) => game.board.scene.things.find((one) => one.name === name)!
const set = (game: Game, name: string, id: string, value: number, audience: Audience = 'all') =>
  edit(game, { kind: 'value', key: thing(game, name).key, id, value: `${value}` }, audience)
const tick = (game: Game, key: string) =>
  game.do({
    kind: 'act',
    action: `clock.tick/${key}`,
    actors: [],
    targets: [],
    inputs: [],
    override: false,
    realDice: false,
  })
const reveal = (game: Game, name: string) =>
  game.do({ kind: 'reveal', secret: { fact: thing(game, name).unknown!.fact }, to: 'all' })
const namesSeen = (game: Game) => seen(game).things.map(({ name }) => name)
const question = (game: Game) => game.board.waiting[0]!.question!
const plan = (game: Game, name: string) =>
  planView(game.context, game.campaign, { action: '', actors: [game.id(name)], targets: [], inputs: [] })

describe('things on the scene', () => {
  it('take no room in a game that has none', () => {
    expect(new Game().board.scene).toMatchObject({ things: [], decks: [], addable: [], alarm: null })
  })

  it('are added, set, renamed and removed in the open, each a step of undo', () => {
    const game = edit(heist(), { kind: 'add', id: 'alarm', name: '' })
    const from = game.entries.length
    const { key } = thing(set(game, 'Alarm', 'filled', 2), 'Alarm')
    edit(game, { kind: 'name', key, value: 'Guards' })
    expect(seen(game).things[1]).toEqual({
      ...{ name: 'Guards', kind: 'Clock', secret: false, numbers: [], fields: [] },
      pools: [{ id: 'filled', label: 'Filled', value: 2, max: 6, grave: false, clock: true }],
    })
    expect(exported(game)).toMatch(/Crew — Heat 0\/9\n.*Guards — ●●○○○○ 2\/6/)
    edit(game, { kind: 'remove', key })
    expect(toldOf(game, 'players', from)).toEqual([
      'On the scene: Alarm',
      'Alarm, Filled 0 → 2',
      'Name: Alarm → Guards',
      'Gone from the scene: Guards',
    ])
    expect(thing(game.undo().undo(), 'Alarm').pools[0]!.value).toBe(2)
  })

  it.each<[SceneEdit, string]>([
    [{ kind: 'remove', key: 'crew' }, 'cannot be removed'],
    [{ kind: 'add', id: 'crew', name: '' }, 'no thing that can be put on the scene'],
    [{ kind: 'value', key: 'crew', id: 'heat', value: '10' }, '9'],
    [{ kind: 'name', key: 'pack', value: 'Mine' }, 'no longer on the scene'],
  ])('refuse %o', (change, why) => {
    expect(heist().try({ kind: 'editScene', edit: change })).toMatchObject({
      reason: { en: expect.stringContaining(why) },
    })
  })

  it('have their own actions, and are offered with their counters', () => {
    const game = peace()
    for (const name of ['Doom', 'Doom']) edit(game, { kind: 'add', id: 'clock', name })
    const second = game.board.scene.things.at(-1)!
    expect(second.actions.map(({ label }) => label)).toEqual(['Tick'])
    tick(game, second.key).act('Ann', 'wind')
    expect(question(game)).toMatchObject({ standing: null, answers: [{ label: 'Doom 0/4' }, { label: 'Doom 1/4' }] })
  })

  it('leave no trace while they are secret, and come out as they stand', () => {
    const game = edit(peace(), { kind: 'add', id: 'clock', name: 'Open' })
    const before = everything(game)
    edit(game, { kind: 'add', id: 'clock', name: 'Traitor' }, 'gm')
    edit(game, { kind: 'add', id: 'omen', name: 'Raven' })
    set(set(game, 'Plot', 'progress', 3), 'Traitor', 'filled', 1)
    edit(game, { kind: 'name', key: 'plot', value: 'Coup' })
    tick(game, thing(game, 'Traitor').key)
    set(game, 'Crew', 'heat', 4, 'gm')
    expect(everything(game)).toBe(before)
    expect(game.board.scene.things.map(({ name, secret, unknown }) => [name, secret, unknown?.seen])).toEqual([
      ['Crew', false, 'Crew 0/9'],
      ['Coup', true, null],
      ['Open', false, undefined],
      ['Traitor', true, null],
      ['Raven', true, null],
    ])
    expect(game.board.strays).toEqual([])
    expect(exported(game, { reader: 'gm' })).toContain('Traitor (secret) — ●●○○ 2/4')
    for (const name of ['Coup', 'Traitor', 'Raven', 'Crew']) reveal(game, name)
    set(game, 'Coup', 'progress', 4)
    expect(seen(game).things.map(({ name, pools }) => [name, pools[0]?.value])).toEqual([
      ['Crew', 4],
      ['Coup', 4],
      ['Open', 0],
      ['Traitor', 2],
      ['Raven', undefined],
    ])
  })

  it('can be revealed before anything of them has changed', () => {
    const game = reveal(heist(), 'Plot')
    expect([namesSeen(game), toldOf(game)]).toEqual([
      ['Crew', 'Plot'],
      ['It comes to light', 'On the scene: Plot'],
    ])
    expect(namesSeen(game.undo())).toEqual(['Crew'])
  })

  it('are in the summary of a game session, as far as its reader knows of them', () => {
    const game = heist().do({ kind: 'startSession', name: '' })
    set(set(edit(game, { kind: 'add', id: 'alarm', name: '' }), 'Crew', 'heat', 2), 'Plot', 'progress', 1)
    const changes = (reader: 'players' | 'gm') =>
      report(game, { reader, range: { kind: 'session', number: 1 } }).summary!.scene
    expect(changes('players')).toEqual(['Crew, Heat 0 → 2', 'On the scene: Alarm'])
    expect(changes('gm')).toContain('Plot, Progress 0 → 1')
  })

  it('keep their known name until a new one is revealed', () => {
    const game = edit(heist(), { kind: 'name', key: 'crew', value: 'Crows' }, 'gm')
    expect(toldOf(set(game, 'Crows', 'heat', 1))).toEqual(['Crew, Heat 0 → 1'])
    expect(toldOf(reveal(game, 'Crows'))).toEqual(['It comes to light', 'Name: Crew → Crows'])
  })

  it('refuse an action of the GM’s that could be for a secret one or an open one', () => {
    const game = edit(
      edit(heist(), { kind: 'add', id: 'clock', name: '' }),
      { kind: 'add', id: 'alarm', name: '' },
      'gm',
    )
    expect(() => game.act(null, 'clock.tick')).toThrow('secret thing or an open one')
  })

  it('seem to stay when they are removed in secret', () => {
    const game = edit(heist(), { kind: 'add', id: 'alarm', name: '' })
    edit(game, { kind: 'remove', key: thing(game, 'Alarm').key }, 'gm')
    expect([namesSeen(game), game.board.strays]).toMatchObject([['Crew', 'Alarm'], [{ seen: 'Alarm' }]])
  })
})

describe('cards', () => {
  it('give the order, and lie face up even for a foe', () => {
    const game = peace()
    edit(game, { kind: 'shuffle', deck: 'pack' })
    for (const name of ['Ann', 'Bob', 'Rex'])
      game.edit(name, { kind: 'realDice', on: true }).edit(name, { kind: 'field', id: 'dealt', value: '' })
    edit(game, { kind: 'shuffle', deck: 'pack' })
    game.do({ kind: 'startEncounter', cast: ['Ann', 'Bob', 'Rex'].map(game.id) })
    expect(question(game)).toMatchObject({ roll: { drawn: true }, worded: [{ faces: { length: 53 } }] })
    game.reply(['3♥', 'Joker', 'K♠'])
    expect(seen(game).cards.map(({ name, fields }) => `${name} ${fields[0]!.value}`)).toEqual([
      'Bob Joker',
      'Rex K♠',
      'Ann 3♥',
    ])
    expect(cardOf(game, 'Rex').fields).toHaveLength(1)
    expect(game.board.scene.decks).toMatchObject([{ left: 51, size: 54 }])
  })

  it('in a private hand are their holder’s alone, and out of the deck', () => {
    const game = peace()
    for (const name of ['Ann', 'Bob', 'Rex']) game.edit(name, { kind: 'field', id: 'dealt', value: '' })
    edit(game, { kind: 'shuffle', deck: 'pack' }).edit('Ann', { kind: 'field', id: 'hand', value: 'joker' })
    game.act('Ann', 'take').reply(['Joker'])
    const handFor = (name: string) =>
      report(game, { reader: { character: game.id(name) } }).closing!.characters[0]!.fields.find(
        ({ id }) => id === 'hand',
      )
    expect([handFor('Ann')?.value, handFor('Bob')]).toEqual(['Joker, Joker', undefined])
    expect(JSON.stringify(seen(game))).not.toContain('Joker')
    expect(gmCardOf(game, 'Ann').fields.at(-1)).toMatchObject({ value: 'Joker, Joker', secret: true })
    expect(edit(game, { kind: 'shuffle', deck: 'pack' }).board.scene.decks[0]!.left).toBe(52)
  })
})

describe('a sheet', () => {
  it('has lists, steps, clocks, budgets and a number toward each other character', () => {
    const game = heist()
    const toward = `trust>${game.id('Bob')}`
    game.edit('Ann', { kind: 'stat', id: toward, value: '2' }).edit('Ann', { kind: 'stat', id: 'aim', value: 'd8' })
    game.edit('Ann', { kind: 'field', id: 'resists', value: 'acid,fire' })
    const [own, trust] = sheetView(game.context, game.campaign, game.id('Ann'))!.groups
    expect(trust!.stats.map(({ label, base }) => `${label} ${base}`)).toEqual(['Bob 2', 'Rex 0'])
    expect(own!.fields[1]).toMatchObject({ control: 'list', value: 'fire,acid' })
    expect(own!.stats.filter(({ relevant, clock }) => relevant && !clock).map(({ id }) => id)).toContain('reaction')
    expect(exported(game)).toContain('Healing ○○○○ 0/4, Aim d8')
    const self = { kind: 'stat', id: `trust>${game.id('Ann')}`, value: '1' } as const
    expect(game.try({ kind: 'edit', who: game.id('Ann'), edit: self }).ok).toBe(false)
  })
})

describe('the action panel', () => {
  it('offers only what the actor has, with all that it costs', () => {
    const game = heist()
    const ids = (name: string) => plan(game, name).actions.map(({ id }) => id)
    expect(ids('Rex').filter((id) => !ids('Ann').includes(id))).toEqual(['wolf.bite'])
    expect(plan(game, 'Rex').suggested).toBe('wolf.bite')
    const { name, budgets } = game.board.cards[0]!
    expect(budgets.map(({ label, value }) => `${label} ${value}`)).toEqual(['Quick action 1', 'Reaction 1'])
    game.act(name, 'ward').reply(['fire', 'acid'])
    expect(plan(game, name).actions.find(({ id }) => id === 'ward')).toMatchObject({
      spends: [{ amount: 1 }, { label: 'Mana', amount: 2 }],
      overBudget: true,
    })
  })

  it('asks for a number, and for the faces of the game’s dice', () => {
    const game = peace().act('Ann', 'pay')
    expect(question(game)).toMatchObject({ kind: 'number', min: 1, max: 10, usual: '1' })
    game.reply(['3']).act('Ann', 'read')
    expect(question(game)).toMatchObject({
      faceCount: 3,
      worded: [{ label: 'Boon', faces: ['—', 'star', 'star+star', 'moon'] }, { faces: ['—', 'cloud'] }],
    })
    expect(game.reply(['star+star, —, cloud']).lastLines[1]).toContain('[star+star, — | cloud] — hit')
  })

  it('never tells the players a limit that is secret', () => {
    const rules =
      'stat doom "Doom" = 777 { secret }\naction bid "Bid" { ask actor bet "Bet?": number from 0 to actor.doom }'
    expect(everything(new Game(rulesetOf(`${HEIST}\n${rules}`)).act('Ann', 'bid'))).not.toContain('777')
  })

  it('takes each face of a die with numbers and symbols as it is offered', () => {
    const game = new Game(rulesetOf(`${HEIST}\ndie ghost "Ghost" { 4 skull, skull, 1 to 3 }`))
    for (const face of ['4+skull', 'skull', '1', '2', '3']) {
      game.do({ kind: 'roll', text: 'ghost', realDice: true })
      expect(question(game)).toMatchObject({ worded: [{ faces: expect.arrayContaining([face]) }] })
      expect(game.reply([face]).board.log.entries.at(-1)!.lines).toMatchObject([{ roll: { faces: [face] } }])
    }
  })

  it.each(['boon + 2 of bane', '2d(boon)', 'max(d8!, d6!)', '{d4, d6}kh1', 'd{0,0,1}', '２Ｄ６', '4d6ro1[red]'])(
    'rolls %s from the command line',
    (text) => {
      const game = heist()
      expect(readLine(game.context, game.campaign, text, null).command).toEqual({
        ok: true,
        value: { kind: 'roll', text },
      })
      expect(game.do({ kind: 'roll', text }).board.log.entries.at(-1)!.lines).toMatchObject([{ kind: 'roll' }])
    },
  )

  it('shows whom a rule brings in, and whom it lets go next', () => {
    const game = heist()
    const [first, second, third] = game.board.cards.map(({ name }) => name)
    game.act(first!, 'pass', [third!])
    expect(seen(game).cards.map(({ name, turn }) => `${name} ${turn}`)).toEqual([
      `${first} done`,
      `${third} acting`,
      `${second} later`,
    ])
    expect(cardOf(game.act('Ann', 'call'), 'Wolf')).toMatchObject({ friendly: true, turn: 'later' })
  })
})

describe('a pushed pool', () => {
  const pushed = () => peace().act('Ann', 'try').reply(['1 3 6 2 2 4 1 5 6 3', 'yes', '5 6 1 2 2 4'])

  it.each([
    ['text', '[1 3→5 6 2→6 2→1 | 4→2 1 5→2 | 6 3→4] — hit, Successes 3'],
    ['bbcode', '([color=#d0453a]1 3→5 6 2→6 2→1[/color] | [color=#a88400]4→2 1 5→2[/color] | '],
    ['dm', '(1 3→5 6 2→6 2→1 | 4→2 1 5→2 | 6 3→4) — [b]hit[/b], Successes 3'],
    ['html', '<span class="dice yellow">4→2 1 5→2</span> | <span class="dice purple">6 3→4</span>] — <b>hit</b>'],
    ['csv', ',[1 3→5 6 2→6 2→1 | 4→2 1 5→2 | 6 3→4],'],
    ['csv', ',everyone,Successes 3'],
    [
      'json',
      '{"dice":"2d6[gear]","label":"Gear","colour":"purple","faces":[{"value":6,"text":"6","counts":true,"replaced":false},{"value":3,"text":"3","counts":false,"replaced":true}',
    ],
    ['json', '"readings":[{"label":"Successes","value":3}]'],
  ] as const)('is one roll in %s', (format, words) => {
    const text = exported(pushed(), { format })
    expect(text).toContain(words)
    expect(text.match(/5d6 Base/g)).toHaveLength(format === 'json' ? 2 : 1)
  })
})

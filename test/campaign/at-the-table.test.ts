import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { readLine } from '../../src/import/command-line'
import { valueOf } from '../../src/messages/outcome'
import { recapOf, restingViews } from '../../src/views/gm/between-sessions'
import { sheetView } from '../../src/views/gm/sheet'
import { demo, ROOT } from '../notebook/table'
import { Game } from './game'
import { exported, harm, note, seen } from './reports'

function type(game: Game, ...lines: string[]) {
  for (const line of lines) game.do(valueOf(readLine(game.context, game.campaign, line, null).command))
  return game
}
const atRest = (name = 'cursed-world') => new Game(name).do({ kind: 'endEncounter' })
const names = (game: Game) => game.board.cards.filter(({ turn }) => turn !== 'outside').map(({ name }) => name)
const belongings = (game: Game, name: string) => sheetView(game.context, game.campaign, game.id(name))!.belongings

describe('a typed number', () => {
  it.each([
    ['str', '+6', 51],
    ['str', '-10', 35],
    ['str', '70+4', 74],
    ['hp', '−3', 9],
    ['build', '-2', -2],
    ['build', '=-1', -1],
  ])('sets %s by “%s” to %i', (id, value, result) => {
    expect(new Game().edit('Anna', { kind: 'stat', id, value }).stat('Anna', id)).toBe(result)
  })

  it('keeps its sign as a value on a stat that runs below 0', () => {
    const typed = (line: string) => type(new Game('dusk-till-dawn'), line).stat('Marta', 'dexterity')
    expect(['marta dexterity=-1', 'marta dexterity=+1', 'marta dexterity-1'].map(typed)).toEqual([-1, 1, 1])
  })
})

it('takes the lines that a GM types', () => {
  const game = type(atRest(), 'anna hp-3', 'anna hp=+2', 'novice latin=75', 'anna +prone +unconscious')
  expect([game.stat('Anna', 'hp'), game.stat('Novice', 'skills.Latin'), game.marks('Anna').length]).toEqual([11, 75, 2])
  expect(type(game, 'anna -unconscious -prone').marks('Anna')).toEqual([])
  game.edit('Anna', { kind: 'addSkill', group: 'skills', name: 'Library Use 60' })
  const read = (line: string) => readLine(game.context, game.campaign, line, null).command
  expect(valueOf(read('anna check library'))).toMatchObject({ inputs: [['stat', 'skills.Library Use']] })
  expect(valueOf(read('party horror 1/1d4')).actors).toHaveLength(3)
  expect([game.stat('Anna', 'skills.Library Use'), read('anna luk=5').ok]).toEqual([60, false])
})

it('asks nobody anything in a secret check for the party', () => {
  const game = atRest().edit('Anna', { kind: 'realDice', on: true })
  game.context.faces = (low, high) => Math.min(high, low + 79)
  expect(type(game, 'secretly party check int').campaign.waiting).toEqual([])
})

it('shows a sheet that is filled in as one entry, and conditions in one order', () => {
  const game = type(atRest(), 'anna str=50', 'anna dex=51', 'anna con=52')
  expect(game.lastLines.filter((line) => line.includes('→'))).toHaveLength(3)
  const conditions = () => game.board.cards[0]!.conditions.map(({ id }) => id)
  const before = (type(game, 'anna +prone', 'anna +unconscious'), conditions())
  expect((type(game, 'anna -prone').undo(), conditions())).toEqual(before)
})

describe('plain things and money', () => {
  it.each(['cursed-world', 'night-job'])('are had, given and stashed in %s', (name) => {
    const game = atRest(name)
    const [one, other] = game.board.cards.map((card) => card.name)
    type(
      game,
      `get ${one} Brass key`,
      `get ${one} 30 money`,
      `give ${one} ${other} 12 money`,
      `give ${one} stash brass key`,
    )
    expect([belongings(game, one!), belongings(game, other!).money]).toMatchObject([{ money: 18, goods: [] }, 12])
    expect(seen(game).things.at(-1)).toMatchObject({ name: 'Party stash', fields: [{ value: 'Brass key' }] })
    expect(() => type(game, `spend ${other} 13 money`)).toThrow('has only 12')
  })

  it('include the game’s own items, which keep their values', () => {
    const game = type(
      new Game('dusk-till-dawn').act('Diego', 'attack', ['Dancer']).reply(['16']),
      'give diego stash shotgun',
    )
    expect(game.lastLines).toContain('Diego → Party stash: Shotgun')
    type(game, 'give stash marta shotgun')
    expect(sheetView(game.context, game.campaign, game.id('Marta'))!.items.map(({ title }) => title)).toContain(
      'Shotgun 1/2',
    )
  })

  it('stay secret until they are revealed', () => {
    const game = type(
      atRest(),
      'get anna 10 money',
      'secretly spend anna 4 money',
      'secretly get anna Idol',
      'spend anna 1 money',
    )
    const sheet = () => exported(game, { range: { kind: 'sheet' }, reader: { character: game.id('Anna') } })
    expect([belongings(game, 'Anna').money, sheet()]).toEqual([5, expect.stringContaining('Money 9')])
    expect(sheet() + exported(game)).not.toContain('Idol')
    game.do({ kind: 'reveal', secret: { entry: 5 }, to: 'all' })
    expect(sheet()).toContain('Idol')
  })
})

describe('an alarm', () => {
  it('stops passing time, and a secret one rings for the GM alone', () => {
    const game = type(atRest(), 'secretly alarm 21:30 Hounds', 'alarm 2 h Supper', 'clock 6 Ritual')
    expect([game.board.scene.alarm, seen(game).things.map(({ name }) => name)]).toEqual([
      { name: 'Supper', due: '11:00', secret: false },
      ['Supper', 'Ritual'],
    ])
    expect([type(game, 'pass 3 d').board.clock, game.do({ kind: 'nextDay' }).board.clock]).toEqual([
      'Day 1, 11:00',
      'Day 1, 21:30',
    ])
    expect(game.lastLines).toContain('The time has come: Hounds.')
    expect(exported(game).match(/The time has come.*|Hounds/g)).toEqual(['The time has come: Supper.'])
  })

  it('rings on the way when days pass whole', () => {
    const game = type(atRest(), 'alarm 2 h Supper').do({ kind: 'passTime', amount: '7', unit: 'day', whole: true })
    expect([game.board.clock, game.lastLines]).toEqual([
      'Day 8, 09:00',
      expect.arrayContaining(['The time has come: Supper.']),
    ])
  })

  it('rings as the rounds of a fight go by', () => {
    const game = type(new Game('dusk-till-dawn'), 'alarm 1 round Dawn').do({ kind: 'endTurn', who: null })
    expect(game.do({ kind: 'endTurn', who: null }).lastLines).toContain('The time has come: Dawn.')
  })

  it.each(['alarm soon Bell', 'alarm 25:00 Bell', 'clock 99 Ritual'])('is refused as “%s”', (line) =>
    expect(() => type(atRest(), line)).toThrow(/is no time|segments/),
  )
})

describe('an NPC', () => {
  const withCrane = () => type(atRest(), 'cultist x1 name=Crane')

  it('is whoever is named off stage, and is told of only when met', () => {
    const game = type(withCrane(), 'hound x1').edit('Feral hound', { kind: 'name', value: 'Rex' })
    expect(game.board.cards.filter(({ npc }) => npc).map(({ name }) => name)).toEqual(['Crane', 'Rex'])
    expect(exported(game)).not.toMatch(/Crane|Rex/)
    expect(exported(type(game, 'meet crane'))).toContain('Crane comes on the scene.')
  })

  it('takes part in prepared fights as the same one, with reinforcements by round', () => {
    const game = type(
      withCrane(),
      'prepare First: Crane, hound x2 round 2',
      'prepare Second: Crane',
      'fight First',
      'fight sec',
    )
    expect([names(game).filter((name) => /Crane|hound/.test(name)), game.board.reinforcements]).toEqual([['Crane'], 2])
    while (game.board.encounter!.round < 2) game.do({ kind: 'endTurn', who: null })
    expect([names(game).filter((name) => /hound/.test(name)).length, game.board.reinforcements]).toEqual([2, null])
    expect(game.undo().board.reinforcements).toBe(2)
  })

  it('is the same one when they come from the bestiary', () => {
    const game = withCrane()
    game.do({ kind: 'keepTemplate', who: game.id('Crane') }).do({ kind: 'remove', who: game.id('Crane') })
    type(game, 'prepare First: Crane', 'fight First').do({ kind: 'endEncounter' })
    expect(names(type(game, 'fight First')).filter((name) => name.startsWith('Crane'))).toEqual(['Crane'])
  })
})

describe('the action panel', () => {
  it('starts first aid on the friend who is worst off, marks whom the rules refuse, and lists no NPC', async () => {
    const table = await demo()
    await table.type('harm pyotr amount=3')
    await table.do({ kind: 'add', template: 'investigator', count: 1, npc: true })
    const { cards } = table.app.open.board()
    const [anna, pyotr] = ['Anna', 'Pyotr'].map((name) => cards.find((card) => card.name === name).id)
    const panel = table.ask('plan', {
      who: anna,
      intent: { action: 'first_aid', actors: [anna], targets: [], inputs: [] },
    })
    const { usual, candidates } = panel.actions.find(({ id }) => id === 'first_aid')
    expect([usual, candidates.length, cards.length]).toEqual([[pyotr], 6, 7])
    expect(panel.refusals.map(([who]) => who)).toEqual(candidates.filter((who) => who !== pyotr))
  })

  it('leaves Enter to end the turn after a typed action', async () => {
    const table = await demo()
    const [anna, other] = table.app.open.board().cards.map(({ id }) => id)
    table.ask('plan', { who: anna, intent: { action: 'opposed', actors: [anna], targets: [other], inputs: [] } })
    await table.type('anna shoot novice surprise=automatic')
    for (let view; (view = table.app.view()).board.waiting.length > 0;)
      await table.do({
        kind: 'answer',
        waiting: view.board.waiting[0].id,
        question: view.board.waiting[0].question.identity,
        reply: 'accept',
      })
    const { panel } = table.app.view()
    expect(panel.actions.find(({ id }) => id === panel.picked)).toMatchObject({ id: 'shoot', spent: true })
    expect(table.ask('line', { text: 'pyotr melee novice', shown: anna }).isOutOfTurn).toBe(true)
  })
})

it('edits a copy of the game’s template, and shares it with the game’s other campaigns', async () => {
  const table = await demo()
  await table.do({ kind: 'editTemplate', id: 'bear', edit: { kind: 'stat', id: 'str', value: '+5' } })
  const own = () => table.ask('bestiary', { search: '' }).templates.find((one) => one.own)
  await table.ask('shareEntry', { id: own().id })
  await table.ask('createCampaign', { game: join(ROOT, 'rulesets/cursed-world'), name: 'Other' })
  const [{ file, name }] = table.ask('sharedEntries')
  await table.ask('takeShared', { file })
  const strOf = (who: string) => table.ask('sheet', { who }).groups[0].stats[0].base
  expect([name, strOf(own().id), strOf('bear')]).toEqual(['Bear', 95, 90])
})

it('offers wounds, conditions and used skills between sessions, and a recap with no secret', () => {
  const game = atRest().do({ kind: 'startSession', name: '' }).act('Anna', 'check', [], { stat: 'dex' }).reply(['10'])
  note(note(harm(type(game, 'anna +prone'), 'Anna', 2), 'They reach the mill.'), 'The miller did it.', 'gm')
  expect(restingViews(game.context, game.campaign)[0]).toMatchObject({
    pools: [{ id: 'hp', value: 10, rested: 12 }],
    conditions: [{ id: 'prone' }, { id: 'fresh_injury' }],
    used: [{ id: 'dex', rolls: 1, passed: 1 }],
  })
  const recap = recapOf(game.context, game.do({ kind: 'endSession' }).campaign)
  expect(recap).toMatch(/Last time….*They reach the mill\..*Anna — .*Health 12 → 10/s)
  expect(recap).not.toContain('miller')
})

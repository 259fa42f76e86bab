import { playersView } from '../../src/views/readers'
import { statValue } from '../../src/engine/stats'
import { Play } from '../../src/engine/play'
import { seededFaces } from '../../src/dsl/dice/random'
import { IS_LONG, runs } from '../runs'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, describe, expect, it } from 'vitest'
import { startCampaign } from '../../src/app/home/start'
import { startApp } from '../app/host'
import { expectRefusal, json } from '../cli/shirma'
import { FOLDERS, ROOT } from '../dsl/game'

const CAST = `Anna party AC 16 HP 200 Init +30 Sword +5 1d8+3 slashing
Bear
Armor Class 11
Hit Points 90
Actions
Multiattack. The bear makes three attacks: one with its bite and two with its claws.
Bite. Melee Weapon Attack: +6 to hit, one target. Hit: 8 (1d8 + 4) piercing damage.
Claw. Melee Weapon Attack: +6 to hit, one target. Hit: 6 (1d4 + 4) slashing damage.`

let home: string, app, ask, notices
beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), 'shirma-fifth-'))
  notices = []
  const shippedRulesets = join(ROOT, 'rulesets')
  ;({ app, ask } = startApp(
    { home, campaigns: join(home, 'c'), installedRulesets: join(home, 'r'), shippedRulesets },
    (notice) => notices.push(notice),
  ))
})
afterEach(() => rmSync(home, { recursive: true }))

const give = (command) => ask('command', { command })
const cards = () => app.open.board().cards
const id = (name: string) => cards().find((card) => card.name === name).id
const lines = () =>
  app.open
    .board()
    .log.entries.at(-1)
    .lines.map(({ text }) => text)
function open(game: string, text?: string) {
  startCampaign(app, join(ROOT, 'rulesets', game), text ? 'Ours' : null)
  if (text) ask('importBlocks', { text, side: null, to: 'cast' })
}
const start = (initiative = []) => give({ kind: 'startEncounter', cast: cards().map((card) => card.id), initiative })
function reply(...replies: string[]) {
  for (const one of replies) {
    const [{ id: waiting, question }] = app.open.board().waiting
    give({ kind: 'answer', waiting, question: question.identity, reply: one })
  }
}

it.each(FOLDERS)('the board of %s is the same after JSON, in which it goes to the window', async (folder) => {
  startCampaign(app, join(ROOT, folder), null)
  const view = await ask('view')
  expect(JSON.parse(JSON.stringify(view))).toEqual(view)
})

describe('a d20 fight', () => {
  it('goes through a multiattack on Enter alone, and as a mob', async () => {
    open('fifth', CAST)
    start([[id('Bear'), '99']])
    const made = []
    for (let { panel } = await ask('view'); ;) {
      const { label, spent, id: action } = panel.actions.find((one) => one.id === panel.picked)
      if (spent) break
      made.push(label)
      if (made.length === 2) expect((await ask('plan', { who: panel.who, intent: null })).picked).toBe(action)
      ;({ panel } = await give({
        kind: 'act',
        action,
        actors: [panel.who],
        targets: panel.chosen,
        inputs: [],
        override: false,
        realDice: false,
      }))
    }
    expect(made).toEqual(['Bite', 'Claw', 'Claw'])

    give({ kind: 'endTurn', who: null })
    give({ kind: 'endTurn', who: null })
    const mob = { action: 'power.attack/power', actors: [id('Bear')], targets: [id('Anna')], inputs: [] }
    give({ kind: 'mob', ...mob, wholeTurns: true, override: false, realDice: false })
    expect(lines().flatMap((line) => /^Bear: (\w+) → Anna/.exec(line)?.[1] ?? [])).toEqual(made)
  })

  it('does not tell the players whether its breath is back', () => {
    open(
      'fifth',
      `${CAST}\nRoar (Recharge 5-6). Each creature must make a DC 12 Wisdom saving throw, taking 3 (1d6) thunder damage on a failed save.`,
    )
    start([
      [id('Bear'), '99'],
      [id('Anna'), '1'],
    ])
    give(ask('line', { text: 'bear roar anna', shown: null }).command)
    app.open.faces = () => 6
    for (let turn = 0; turn < 4; turn++) give({ kind: 'endTurn', who: null })
    expect(JSON.stringify(app.open.board().log)).toContain('Recharge (Roar)')
    const told = JSON.stringify(playersView(app.open.context, app.open.campaign))
    expect(told).toContain('Roar')
    expect(told).not.toMatch(/Recharge|Uses left/)
    give({ kind: 'endEncounter' })
    expect(lines().join()).not.toContain('The players are told')
  })

  it.each([1, 2, 3, 4])('makes all of a multiattack by post, though its attacks wait for a save (%i)', async (seed) => {
    open(
      'fifth',
      CAST.replace('AC 16', 'AC 14').replace(
        /damage\.$/gm,
        'damage, and the target must succeed on a DC 11 Strength saving throw or be knocked prone.',
      ),
    )
    app.open.faces = seededFaces(seed)
    give({ kind: 'setForum', forum: { ...app.open.campaign.forum, byPost: true } })
    start([
      [id('Bear'), '99'],
      [id('Anna'), '1'],
    ])
    const mob = { action: 'power.attack/power', actors: [id('Bear')], targets: [id('Anna')], inputs: [] }
    let waited = 0
    for (let round = 0; round < 3; round++) {
      const from = app.open.campaign.logLength
      give({ kind: 'mob', ...mob, wholeTurns: true, override: false, realDice: false })
      for (; app.open.board().waiting.length > 0; waited++) reply('30')
      const since = app.open.board().log.entries.filter((entry) => entry.id > from)
      const made = since.flatMap((entry) =>
        entry.lines.flatMap(({ text }) => /^Bear: (\w+) → Anna/.exec(text)?.[1] ?? []),
      )
      expect(made.sort()).toEqual(['Bite', 'Claw', 'Claw'])
      give({ kind: 'endTurn', who: null })
    }
    expect(waited).toBeGreaterThan(0)
  })

  it.each([
    [['20', '7'], '1d8+3'],
    [['25', 'other_face', '7'], '1d8+3'],
    [['31', 'twenty_face', '7'], '2d8+3'],
    [['[20]', '7'], '2d8+3'],
  ])('takes %j from a player for damage of %s, also once it is opened again', (replies, dice) => {
    open('fifth', CAST)
    start()
    const { command } = ask('line', { text: 'anna sword bear', shown: null })
    give({ ...command, realDice: true })
    reply(replies[0]!)
    app.openCampaign(app.open.store.id)
    reply(...replies.slice(1))
    expect(lines().join('\n')).toContain(dice)
    expect(cards()[1].bars[0].value).toBe(83)
  })

  it('has one initiative for foes alike, unless one is hidden, and takes typed ones', async () => {
    open('fifth', 'Anna party AC 10')
    give({ kind: 'add', template: 'goblin', count: 3 })
    give({ kind: 'add', template: 'goblin', count: 1, hidden: true })
    start([[id('Anna'), '40']])
    expect(lines().filter((line) => line.includes('Initiative'))).toHaveLength(2)
    expect(
      new Set(
        cards()
          .filter(({ hidden, friendly }) => !hidden && !friendly)
          .map(({ initiative }) => initiative),
      ).size,
    ).toBe(1)
    give({ kind: 'initiative', who: id('Goblin 2'), value: '41' })
    expect(cards().slice(0, 2)).toMatchObject([
      { name: 'Goblin 2', initiative: 41 },
      { name: 'Anna', turn: 'acting' },
    ])
    await expect(give({ kind: 'initiative', who: id('Anna'), value: 'high' })).rejects.toThrow('Anna')
  })
})

it('a rest moves the clock, and so ends a spell', () => {
  open('fifth', CAST)
  const { clock } = app.open.campaign.state.world
  give({
    kind: 'edit',
    who: id('Anna'),
    edit: { kind: 'gain', id: 'blessed', note: '', lasts: { amount: '10', unit: 'round' } },
  })
  expect(cards()[0].conditions).toHaveLength(1)
  give(ask('line', { text: 'anna long_rest', shown: null }).command)
  expect([app.open.campaign.state.world.clock - clock, cards()[0].conditions]).toEqual([8 * 3600, []])
})

it('a caster’s bonuses follow a typed DC, and a save may be named first', () => {
  open('fifth', 'Брат, отряд, КД 16, ХП 24, уровень 5, СЛ заклинаний 14, спасбросок Тел +4')
  const play = new Play(app.open.store.ruleset, app.open.campaign.state.world)
  const values = ['spell_attack', 'spell_modifier', 'con_save'].map((stat) => statValue(play, id('Брат'), stat))
  expect([values, play.draft.character(id('Брат')).notes]).toEqual([[6, 3, 4], ''])
})

it('a prepared fight takes the initiatives that are called out', () => {
  open('fifth', CAST)
  give({ kind: 'prepare', id: null, name: 'Road', members: [{ template: 'goblin', count: 1, hidden: false }] })
  give({ kind: 'startPrepared', id: app.open.board().prepared[0].id, initiative: [[id('Anna'), '-7']] })
  expect(cards().find(({ name }) => name === 'Anna').initiative).toBe(-7)
})

describe('a forecast', () => {
  // The exact chances, worked out apart from Shirma.
  it.each([
    ['party', 0.150796],
    ['foes', 0.079523],
  ])('has a goblin beat an orc as often as it should, with the %s first', async (first, exact) => {
    const sides = ['--side', 'party=goblin', '--side', 'foes=orc']
    const { fights, wins } = await json(
      'forecast',
      'fifth',
      ...sides,
      '--first',
      first,
      '--fights',
      `${runs(1020, 8020)}`,
      '--seed',
      '1',
    )
    expect([fights, wins.party + wins.foes]).toEqual([runs(1020, 8020), 1])
    expect(Math.abs(wins.party - exact)).toBeLessThan(3 * Math.sqrt((exact * (1 - exact)) / fights))
  })

  it('counts deaths, and lets a side go first where sides take turns', async () => {
    const { deaths, combatants } = await json(
      'forecast',
      'fifth',
      '--side',
      'party=max_hp=1',
      '--side',
      'foes=orc',
      '--fights',
      '50',
    )
    expect([deaths, combatants[0].dies]).toEqual([{ party: 1, foes: 0 }, 1])
    const duel = [
      'forecast',
      'dusk-till-dawn',
      '--side',
      'humans=human',
      '--side',
      'bloodsuckers=human',
      '--fights',
      '400',
      '--seed',
      '1',
    ]
    const [ahead, behind] = [await json(...duel, '--first', 'humans'), await json(...duel, '--first', 'bloodsuckers')]
    expect(ahead.wins.humans).toBeGreaterThan(behind.wins.humans)
    await expectRefusal(['forecast', 'fifth', '--side', 'party=goblin'], 'two sides')
  })

  it.each([...(IS_LONG ? [['fifth', 'orc']] : []), ['lantern-and-blade', 'goblin']])(
    'in %s suggests more of a %s for a harder fight',
    async (game, template) => {
      open(game)
      give({ kind: 'prepare', id: null, name: 'Road', members: [{ template, count: 1, hidden: true }] })
      const [prepared] = app.open.board().prepared
      const suggested = async (difficulty: string) =>
        (await ask('suggestFoes', { run: 1, prepared: prepared.id, search: 'no other', difficulty })).suggestions[0]
      const [fair, deadly] = [await suggested('fair'), await suggested('deadly')]
      expect(deadly.members[0]).toMatchObject({ template, hidden: true })
      expect(deadly.members[0].count).toBeGreaterThan(fair.members[0].count)
      expect([fair.wins > 0.75, deadly.wins < 0.75]).toEqual([true, true])
    },
  )
})

it('a rest is offered to the whole party, gets them up, and says that its odds are of the last death save', async () => {
  open('fifth', 'Anna party AC 16 HP 20\nOdo party AC 16 HP 20\nRat AC 10 HP 2')
  const line = (text: string) => give(ask('line', { text, shown: null }).command)
  line('anna +prone')
  const { actions } = await ask('plan', { who: id('Anna'), intent: null })
  const { usual } = actions.find((one) => one.id === 'long_rest')
  expect(usual).toEqual([id('Anna'), id('Odo')])
  const intent = { action: 'long_rest', actors: [], targets: usual, inputs: [] }
  give({ kind: 'act', ...intent, override: false, realDice: false })
  expect(cards()[0].conditions).toEqual([])
  line('odo damage 20')
  await ask('plan', { who: id('Anna'), intent })
  await expect.poll(() => JSON.stringify(notices)).toContain('Death save (the last)')
})

it.each([
  ['fifth', true],
  ['any-game', true],
  ['cursed-world', false],
])('asks for initiatives in %s only if they are rolled', (game, asks) => {
  open(game)
  expect(app.open.board().rollsInitiative).toBe(asks)
})

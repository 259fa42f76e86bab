import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { beforeEach, describe, expect, it, vi } from 'vitest'
import type { Notice } from '../../src/app/notices'
import { startApp } from './host'

const RULES = `
ruleset "Brawl" { language 1 }

side party "Regulars" for players
side foes "Staff"

stat speed "Speed" = 0
pool life "Life" from 0 to 20
pool knives "Knives" from 0 to 1

condition dead "Dead" {
  looks grave
  skips turns
}

turns {
  order by speed
  actions per turn 2
}

card { bar life }

action punch "Punch" on target {
  costs 1 action
  input extra "Extra" = 0
  let harm = actor rolls 1d4
  target loses harm + extra life
}

action throw "Throw" on target {
  costs 1 action
  needs actor.knives > 0 else "No knives."
  actor loses 1 knives
  target loses 3 life
}

action cheer "Cheer" on anyone { target gains 1 life }
action sing "Sing" by several { actor gains 1 life }
action rest "Rest" by gm on targets { for each one in targets { one gains 1 life } }

template ann "Ann" { speed 9 }
template rex "Rex" { side foes, speed 8, knives 0 }
template bob "Bob" { speed 7 }
template zed "Zed" { side foes, speed 6 }

demo "Closing time" {
  given a "Ann": ann
  given r "Rex": rex
  given b "Bob": bob
  given z "Zed": zed
}
`

let ask: ReturnType<typeof startApp>['ask']
let notices: Notice[]
let view

beforeEach(async () => {
  const home = mkdtempSync(join(tmpdir(), 'ширма panel '))
  const game = join(home, 'rulesets', 'brawl')
  mkdirSync(game, { recursive: true })
  writeFileSync(join(game, 'game.rules'), RULES)
  const [campaigns, installedRulesets, shippedRulesets] = [join(home, 'c'), join(home, 'rulesets'), join(home, 's')]
  const heard = (notices = [])
  ask = startApp({ home, campaigns, installedRulesets, shippedRulesets }, (notice) => heard.push(notice)).ask
  view = await ask('createCampaign', { game, name: null })
  return () => rmSync(home, { recursive: true })
})

const id = (name: string) => view.board.cards.find((card) => card.name === name).id
const names = (ids: string[]) => ids.map((who) => view.board.cards.find((card) => card.id === who).name)
const command = async (command: object) => (view = await ask('command', { command }))
const intentOf = (who: string, action: string, target: string, inputs = []) => ({
  ...{ action, inputs, actors: [id(who)], targets: [id(target)] },
})
const act = (...intent: Parameters<typeof intentOf>) =>
  command({ kind: 'act', ...intentOf(...intent), override: false, realDice: false })
const pick = (...intent: Parameters<typeof intentOf>) =>
  ask('plan', { who: id(intent[0]), intent: intentOf(...intent) })
const endTurn = () => command({ kind: 'endTurn', who: null })
const kill = (name: string) => command({ kind: 'edit', who: id(name), edit: { kind: 'gain', id: 'dead', note: '' } })
const hide = (name: string) => command({ kind: 'hide', who: id(name), hidden: true })

const shown = (panel = view.panel) => [...names([panel.who]), panel.picked, ...names(panel.chosen)]
function offered(who: string, action: string) {
  const { candidates, usual } = ask('plan', { who: id(who), intent: null }).actions.find(({ id }) => id === action)
  return { candidates: names(candidates), usual: names(usual) }
}

describe('the choice of targets', () => {
  it('puts foes first for an attack, and friends first for anything else', () => {
    expect(offered('Ann', 'punch')).toEqual({ candidates: ['Rex', 'Zed', 'Bob'], usual: ['Rex'] })
    expect(offered('Zed', 'punch')).toEqual({ candidates: ['Ann', 'Bob', 'Rex'], usual: ['Ann'] })
    expect(offered('Ann', 'cheer')).toEqual({ candidates: ['Ann', 'Bob', 'Rex', 'Zed'], usual: ['Ann'] })
    expect(offered('Bob', 'sing')).toEqual({ candidates: ['Ann', 'Bob', 'Rex', 'Zed'], usual: ['Bob'] })
    expect(offered('Zed', 'rest').usual).toEqual(['Zed'])
  })

  it('puts the dead, and those outside the encounter, last', async () => {
    await kill('Rex')
    expect(offered('Ann', 'punch')).toEqual({ candidates: ['Zed', 'Bob', 'Rex'], usual: ['Zed'] })
    await command({ kind: 'leave', who: id('Bob') })
    expect(offered('Ann', 'punch').candidates).toEqual(['Zed', 'Rex', 'Bob'])
  })

  it('never picks a friend or a hidden foe for a player', async () => {
    await hide('Rex')
    expect(offered('Ann', 'punch')).toEqual({ candidates: ['Zed', 'Rex', 'Bob'], usual: ['Zed'] })
    await kill('Zed')
    expect(offered('Ann', 'punch').usual).toEqual([])
  })

  it('replaces a target who dies, and keeps a friend whom the GM has picked', async () => {
    pick('Ann', 'punch', 'Zed')
    await kill('Zed')
    expect(shown()).toEqual(['Ann', 'punch', 'Rex'])
    pick('Ann', 'punch', 'Bob')
    await command({ kind: 'note', text: 'A grudge' })
    expect(shown()).toEqual(['Ann', 'punch', 'Bob'])
  })

  it('starts a turn from the last attack, while its target is still a foe', async () => {
    await act('Ann', 'punch', 'Zed')
    for (let turn = 0; turn < 4; turn++) await endTurn()
    expect(shown()).toEqual(['Ann', 'punch', 'Zed'])
    await kill('Zed')
    expect(offered('Ann', 'punch').usual).toEqual(['Rex'])
  })
})

const told = ({ odds } = view.panel) =>
  vi.waitUntil(() => notices.some(({ number }) => number === odds), { interval: 1 })

describe('the reply to a command', () => {
  it('brings the next action, and its odds follow in one notice', async () => {
    await told()
    notices.length = 0
    await endTurn()
    await told()
    expect([shown(), view.panel.isFresh]).toEqual([['Rex', 'punch', 'Ann'], true])
    expect(notices).toMatchObject([{ kind: 'actionOdds', number: view.panel.odds, who: id('Rex') }])
    expect(JSON.stringify(notices[0].odds)).toContain('Ann')
  })

  it('keeps what the GM has set until the turn is spent', async () => {
    pick('Ann', 'punch', 'Zed', [['extra', '2']])
    await act('Ann', 'punch', 'Zed', [['extra', '2']])
    expect([shown(), view.panel.typed]).toEqual([['Ann', 'punch', 'Zed'], [['extra', '2']]])
    expect(view.panel).toMatchObject({ isFresh: false, odds: expect.any(Number) })
    await act('Ann', 'punch', 'Zed')
    expect([view.panel.actions.find(({ id }) => id === 'punch').spent, view.panel.odds]).toEqual([true, null])
  })

  it('gives up an action that has become impossible', async () => {
    expect(shown()).toEqual(['Ann', 'throw', 'Rex'])
    await act('Ann', 'throw', 'Rex')
    expect(shown()).toEqual(['Ann', 'punch', 'Rex'])
  })

  it('has no panel while a new question is on show, and the answer brings one', async () => {
    await command({ kind: 'act', ...intentOf('Ann', 'punch', 'Rex'), override: false, realDice: true })
    expect(view.panel).toBeNull()
    const [{ id: waiting, question }] = view.board.waiting
    view = await ask('command', { command: { kind: 'answer', waiting, question: question.identity, reply: '3' } })
    expect([shown(), view.panel.isFresh]).toEqual([['Ann', 'punch', 'Rex'], true])
  })
})

it('tells only the odds of the latest pick', async () => {
  await told()
  notices.length = 0
  const [, latest] = [pick('Ann', 'punch', 'Rex'), pick('Ann', 'punch', 'Zed')]
  await told(latest)
  expect(notices).toMatchObject([{ number: latest.odds }])
})

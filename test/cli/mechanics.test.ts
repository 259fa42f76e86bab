import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, describe, expect, it } from 'vitest'
import { CampaignStore } from '../../src/disk/campaign-store'
import { CARAVAN } from '../campaign/caravan'
import { shipped } from '../campaign/game'
import { ChangingGame, compiled, oneFile } from '../campaign/rulebook/changing-game'
import { expectRefusal, json, shirma } from './shirma'

const game = mkdtempSync(join(tmpdir(), 'caravan'))
writeFileSync(join(game, 'game.rules'), CARAVAN)
afterAll(() => rmSync(game, { recursive: true }))

const run = (action: string, ...flags: string[]) => json('run', game, action, ...flags)
const scout = ['--actor', 'scout']

describe('run', () => {
  it('takes faces in brackets, and gives a pushed roll once', async () => {
    const { rolls, actor } = await run('try', ...scout, '--answer', 'push=yes', '--rolls', '[1 3 6 2,1],[1, 6]')
    expect(rolls).toMatchObject([{ total: null, faces: [1, 1, 6, 6, 1], readings: { Successes: 2, Banes: 2 } }])
    expect(actor.stats.vigour).toBe(8)
    expect((await run('wish', ...scout, '--rolls', '[star star, moon]')).rolls[0].outcome).toBe('hit')
    expect((await run('wander', ...scout, '--rolls', '[6 1]')).rolls[0].total).toBe(61)
  })

  it.each([
    [['try', '--rolls', '20'], 'a total is not enough'],
    [['glance', '--rolls', '6'], 'could be the face or the total'],
    [['take', '--rolls', '[5 of cups]'], '5 of cups'],
    [['calm', '--thing', 'clock filled=9'], '9'],
    [['calm', '--thing', 'clok'], 'clock'],
    [['calm', '--thing', 'crew', '--thing', 'crew heat=1'], 'twice'],
    [['calm', '--other', 'trust=1'], 'Say whom'],
    [['calm', '--other', 'trust>target=1'], 'target'],
    [['calm', '--other', 'trust>other=1'], 'themselves'],
    [['calm', '--other', 'aim=d7'], 'd8'],
  ])('refuses %j', (words, cause) => expectRefusal(['run', game, ...words, ...scout], cause))

  it('draws a named card, which only its holder is told', async () => {
    const flags = ['--actor', 'scout hand=fool', '--rolls', '[3 of cups]']
    expect(await run('take', ...flags)).toMatchObject({
      actor: { fields: { hand: ['3_cups', 'fool'] } },
      decks: { pack: 6 },
    })
    expect((await run('take', ...flags, '--audience', 'actor')).actor.fields.hand).toEqual(['3_cups', 'fool'])
    expect(JSON.stringify(await run('take', ...flags, '--audience', 'players'))).not.toMatch(/cups|fool/i)
  })

  it('takes lists, and several picks', async () => {
    const resists = async (...flags: [string, ...string[]]) => (await run(...flags)).actor.fields.resists
    expect(await resists('ward', '--actor', 'resists=cold', '--answer', 'wards=acid,Fire')).toEqual([
      'fire',
      'cold',
      'acid',
    ])
    expect(await resists('ward', '--actor', 'wolf', '--answer', 'wards=acid')).toEqual(['acid'])
    expect(await resists('ward', '--actor', 'wolf', '--answer', 'wards=acid,nothing')).toEqual(['acid'])
    expect(await resists('shed', '--actor', 'resists=fire,cold,acid', '--with', 'lost=acid,fire')).toEqual(['cold'])
  })

  it('sets and shows bonds, things, newcomers and the order', async () => {
    expect(await run('help', ...scout, '--other', 'rat', '--target', 'scout trust>actor=2')).toMatchObject({
      target: { bonds: { trust: { actor: 3, other1: 0 } } },
      order: ['actor', 'target1', 'other1'],
    })
    const things = ['--thing', 'clock name="The law" filled=1', '--thing', 'alarm', '--thing', 'plot']
    expect((await run('tick', ...things, '--answer', 'this=the law')).things).toMatchObject([
      { kind: 'clock', name: 'The law', values: { filled: 2, signs: [] } },
      { id: 'alarm', values: { size: 6, filled: 0 } },
      { kind: 'crew' },
      { kind: 'plot' },
    ])
    expect(JSON.stringify(await run('scheme', ...scout, '--audience', 'players'))).not.toMatch(/plot|ambush/i)
    expect((await run('call', ...scout, '--rolls', '3')).newcomers).toMatchObject([{ name: 'Wolf', side: 'party' }])
  })

  it('takes the actor’s own action of a name', async () => {
    const left = async (actor: string) => (await run('bite', '--actor', actor, '--target', 'scout')).target.stats.vigour
    expect([await left('wolf'), await left('rat')]).toEqual([7, 9])
  })
})

describe('odds', () => {
  it('tell outcomes apart by cards, and take an owned action', async () => {
    const { outcomes } = await json('odds', game, 'take', ...scout)
    expect(outcomes).toHaveLength(7)
    expect(outcomes[0]).toMatchObject({ p: 0.25, actor: { fields: { hand: ['fool'] } } })
    expect((await json('odds', game, 'bite', '--actor', 'rat', '--target', 'scout')).outcomes).toMatchObject([{ p: 1 }])
  })

  it.each([
    ['2d6!=5', 32 / 36],
    ['2d6 ≠ 5', 32 / 36],
    ['2d6! = 5', 4 / 36],
    ['２Ｄ６＞＝１２', 1 / 36],
    ['max(d4, d4) = 4', 7 / 16],
    ['max(1d20,1d20) = 1', 1 / 400],
    ['d66 < 21', 1 / 6],
  ])('of %s', async (words, chance) => expect((await json('odds', words)).p).toBeCloseTo(chance, 10))
})

describe.each(['roll', 'odds'])('%s', (command) => {
  it.each([
    ['2d6!>4', '2d6!>=5'],
    ['4d6!!>=7', '4d6!!cs>=7'],
    ['1d20,1d20', 'max(1d20,1d20)'],
  ])('refuses %s with advice', (words, advice) => expectRefusal([command, words], advice))
})

it('rolls a game’s own dice', async () => {
  await expectRefusal(['odds', '2 of boon > 1', '--rules', game], 'no total')
  expect((await shirma('roll', '2 of boon', '--rules', game, '--dice', 'star star, moon')).out).toContain(
    'star+star, moon',
  )
  expect((await json('roll', 'd66', '--dice', '3,5')).total).toBe(35)
  expect((await json('roll', '2d6ro1', '--dice', '[1 5 3]')).total).toBe(8)
  expect((await shirma('odds', '2 of boon', '--rules', game)).out).toContain('star: 0…4, mean 1.5')
  expect((await json('odds', '2 of boon', '--rules', game)).symbols.moon.at(-1)).toEqual({ value: 2, p: 1 / 16 })
})

it('reads steps, lists and cards from a table', async () => {
  const file = join(game, 'party.csv')
  writeFileSync(file, 'Name;Aim;Resists;Hand\nAnn;d8;Acid, fire;"Fool\n3 of Cups"\nBob;12;none;\nCat;К4;;2 coins')
  expect((await shirma('read', game, file)).out).toMatch(/Aim d8.*Resists \(Fire, Acid\), Hand \(3 of Cups, Fool\)/)
  expect((await json('read', game, file)).characters).toMatchObject([
    { stats: { aim: 8 }, fields: { resists: ['fire', 'acid'], hand: ['3_cups', 'fool'] } },
    { stats: { aim: 12 }, fields: { resists: [] } },
    { stats: { aim: 4 }, fields: { hand: ['2_coins'] } },
  ])
})

it('exports a campaign that uses them all, and tells the players no hand', async () => {
  const played = new ChangingGame(oneFile(CARAVAN))
  played.act('Ann', 'take').reply(['Fool']).act('Ann', 'try').reply(['1 3 6 2 1', 'yes', '1 6'])
  played.act('Ann', 'stir').act('Ann', 'scheme').act('Ann', 'call').reply([null])
  const store = CampaignStore.create(join(game, 'campaigns'), 'Road', {
    ...shipped('night-job'),
    ...compiled(oneFile(CARAVAN)),
  })
  for (const entry of played.entries) store.record({ campaign: { ...played.campaign, logLength: entry.id }, entry })
  const told = async (audience: string) =>
    (await shirma('export', store.folder, '--format', 'text', '--audience', audience)).out
  expect(await told('gm')).toMatch(/Fool.*3→1.*Heat 0 → 1.*Ambush.*Wolf/s)
  expect(await told('players')).toMatch(/3→1.*Heat 0 → 1.*Wolf/s)
  expect(await told('players')).not.toMatch(/Fool|Ambush/)
})

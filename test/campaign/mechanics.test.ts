import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { apply } from '../../src/campaign/apply'
import { playAgain } from '../../src/campaign/play-again'
import { changesBetween } from '../../src/campaign/changes'
import { Moves } from '../../src/campaign/rule-changes/moves'
import { refitScene } from '../../src/campaign/rule-changes/refit-scene'
import { stepsBack } from '../../src/campaign/timeline'
import { CampaignStore } from '../../src/disk/campaign-store'
import { campaignSchema, entrySchema } from '../../src/disk/schemas/campaign'
import { bondOf } from '../../src/dsl/scene'
import type { World } from '../../src/engine/world'
import { importOfParty, pack } from '../../src/import/characters'
import { beliefsOf, believedWorld } from '../../src/knowledge/beliefs'
import { playersView } from '../../src/views/readers'
import { scratchFolder, tableOf, wholeLog } from '../disk/played'
import { replayedFromNothing } from '../disk/replayed'
import { runs } from '../runs'
import { CARAVAN } from './caravan'
import { fitsRules, shipped } from './game'
import { randomPlay } from './random-play'
import { changed, ChangingGame, compiled, oneFile, type Change } from './rulebook/changing-game'

const caravan = (seed = 1) => new ChangingGame(oneFile(CARAVAN), seed)
const rules = (...changes: Change[]) => oneFile(changed(CARAVAN, ...changes))
const does = (game: ChangingGame, who: string, action: string, ...targets: string[]) =>
  game.act(who, action, targets, {}, true)
const field = (game: ChangingGame, who: string, id: string) => game.character(who).fields.get(id)
const things = (game: ChangingGame) => game.campaign.state.world.things
const valuesOf = (game: ChangingGame, key: string) => Object.fromEntries(things(game).get(key)?.values ?? [])
const trust = (game: ChangingGame, who: string, other: string, id = 'trust') =>
  game.stat(who, `${id}>${game.id(other)}`)

function seenBy({ context, campaign: { state } }: ChangingGame, ...players: string[]) {
  return believedWorld(context.ruleset, state.world, beliefsOf(state, players))
}

const sceneFitsRules = (ruleset, things) =>
  changesBetween(things, refitScene(new Moves(ruleset, ruleset), things).things).length === 0

describe.each(Array.from({ length: runs(1, 12) }, (_, seed) => seed))('random play, seed %i', (seed) => {
  it('is saved, reopened, undone, redone and played again exactly', { timeout: 120_000 }, () => {
    const game = caravan(seed)
    const play = randomPlay(game, seed)
    const states = [game.campaign.state]
    const folder = scratchFolder()
    const store = CampaignStore.create(folder, 'Caravan', { ...shipped('night-job'), ...compiled(rules()) })
    store.record({ campaign: game.campaign, entry: game.entries[0]! })
    for (let count = 0; count < 150; count++) {
      if (!play((command) => (count % 5 === 0 && command.kind === 'act' ? { ...command, audience: 'gm' } : command)))
        continue
      const { world } = game.campaign.state
      states.push(game.campaign.state)
      store.record({ campaign: game.campaign, entry: game.entries.at(-1)! })
      for (const one of world.characters.values()) {
        if (one.gone) continue
        expect(fitsRules(game.context.ruleset, one)).toBe(true)
        const named = [
          ...[...one.values.keys()].map((id) => bondOf(id)?.other),
          ...[...one.marks.values()].map(({ source }) => source),
        ]
        expect(named.filter((who) => who && !world.characters.has(who))).toEqual([])
      }
    }
    expect(states.length).toBeGreaterThan(60)

    const reopened = CampaignStore.open(folder, store.id)
    expect(reopened.campaign.state).toEqual(game.campaign.state)
    expect(wholeLog(reopened)).toEqual(game.entries)
    expect(replayedFromNothing(reopened)).toEqual(game.campaign.state)

    const table = tableOf(reopened)
    for (const step of stepsBack(table, reopened.campaign.state, reopened.campaign.logLength))
      if (step.entry.played)
        expect(playAgain(table, step, step.before, {}), JSON.stringify(step.entry.command)).not.toBeNull()

    expect(apply(table, reopened.campaign, { kind: 'undo' }).campaign.state).toEqual(states.at(-2))
    for (const state of states.toReversed().slice(1)) expect(game.undo().campaign.state).toEqual(state)
    for (const state of states.slice(1)) expect(game.redo().campaign.state).toEqual(state)

    // Rules that differ in nothing that matters leave it all as it is, and what is kept aside all comes back.
    const { world, secrets } = game.campaign.state
    const present = (all: World) => ({ ...all, characters: [...all.characters.values()].filter(({ gone }) => !gone) })
    const same = game.playBy(rules(['"Tidy"', '"Shuffle"'])).campaign.state
    expect([present(same.world), same.secrets]).toEqual([present(world), secrets])
    const aside = game.playBy(rules(...RENAMED), 'nowhere').campaign
    expect(campaignSchema.parse(aside)).toEqual(aside)
    expect(entrySchema.parse(game.entries.at(-1))).toEqual(game.entries.at(-1))
    game.playBy(rules(), 'nowhere')
    const carried = game.campaign.state.world
    expect(carried.things).toEqual(world.things)
    for (const { id, gone, values, fields } of world.characters.values())
      if (!gone) expect(carried.characters.get(id)).toMatchObject({ values, fields })
  })
})

const RENAMED: Change[] = [
  [/\btrust\b/g, 'faith'],
  [/\bpack\b/g, 'tarot'],
  [/\bcups\b/g, 'bowls'],
  [/\bfire\b/g, 'flame'],
  [/\bcrew\b/g, 'gang'],
  [/\bplot\b/g, 'intrigue'],
  [/(?<!like a )\bclock\b/g, 'timer'],
  [/\bfilled\b/g, 'ticks'],
  [/\battempt\b/g, 'effort'],
]

const without = (...starts: string[]): Change[] =>
  starts.map((start) => [new RegExp(`^${start}\\b(?:.*\\{\\n[^]*?^\\}|.*)`, 'gm'), ''])

/** Any of these can be made together, and then any renaming. */
const RESHAPED: Change[][] = [
  without('deck pack', 'field hand', 'action take', 'action lead', 'action tidy'),
  [['2 to 4 of suit', '3 to 6 of suit']],
  [['2 times fool', 'fool']],
  [['several pack { private }', 'several pack']],
  without('thing plot', 'action scheme'),
  [...without('thing crew'), ['crew gains 1 heat', '']],
  [['"Plot" {\n  secret', '"Plot" {']],
  [
    ['"Signs": several element', '"Signs": optional element'],
    [', signs fire and cold', ''],
  ],
  [['"Favourite": optional element', '"Favourite": several suit']],
  [
    [', acid "Acid"', ''],
    ['element = acid', 'element = fire'],
  ],
  [
    [' toward each character', ''],
    [/ toward (actor|bob)/g, ''],
  ],
  [['budget quick "Quick action" = 2 per round', 'pool quick "Quick action" from 0 to 1']],
  [['d4, d6, d8, d12', 'd6, d8']],
  [['until next attempt', 'until next hurting']],
  without('action scorn'),
  [['order each round by highest 1d6', 'by sides']],
]

it('plays on, and loses nothing, through any changes of those rules', { timeout: 300_000 }, () => {
  const changes = fc.tuple(fc.subarray(RESHAPED), fc.subarray(RENAMED), fc.nat(1000))
  fc.assert(
    fc.property(changes, ([reshaped, renamed, seed]) => {
      const game = played()
      const play = randomPlay(game, seed)
      for (let count = 0; count < 20; count++) play()
      const before = game.campaign.state
      const files = rules(...reshaped.flat(), ...renamed)
      const { world } = game.playBy(files, 'nowhere').playBy(rules(), 'nowhere').campaign.state
      expect(world.things).toEqual(before.world.things)
      for (const { id, gone, fields } of before.world.characters.values())
        if (!gone)
          expect([...world.characters.get(id)!.fields].filter(([, value]) => value).sort()).toEqual(
            [...fields].filter(([, value]) => value).sort(),
          )
      expect(game.undo().undo().campaign.state).toEqual(before)

      const { ruleset } = game.playBy(files).context
      expect(campaignSchema.parse(game.campaign)).toEqual(game.campaign)
      expect(sceneFitsRules(ruleset, things(game))).toBe(true)
      expect([...game.campaign.state.world.characters.values()].filter((one) => !fitsRules(ruleset, one))).toEqual([])
      if ([...ruleset.kinds.values()].some(({ thing }) => thing?.secret))
        expect(JSON.stringify(playersView(game.context, game.campaign))).not.toContain('Ambush')
      const playOn = randomPlay(game, seed)
      for (let count = 0; count < 20; count++) playOn()
    }),
    { seed: 14, numRuns: runs(4, 60), endOnFailure: true },
  )
})

function played() {
  const game = caravan()
  does(game, 'Ann', 'take').reply(['2 of Cups'])
  does(game, 'Ann', 'take').reply(['Fool'])
  for (const action of ['stir', 'scheme']) does(game, 'Ann', action)
  for (const helper of ['Ann', 'Cat']) does(game, helper, 'help', 'Bob')
  return game
}

describe('a change of rules', () => {
  it('follows things, decks, cards, members, bonds and moments to their new names, and keeps their secrets', () => {
    const game = played().playBy(rules(...RENAMED))
    expect(game.lastLines.filter((line) => !line.startsWith('Carried over'))).toEqual(['The rules change.'])
    expect([...things(game).keys()].sort()).toEqual(['gang', 'intrigue#3', 'tarot', 'timer#1', 'timer#2'])
    expect(valuesOf(game, 'timer#1')).toEqual({ ticks: 3, signs: 'flame,cold' })
    expect(valuesOf(game, 'tarot')).toEqual({ '2_bowls': 0, fool: 1 })
    expect([field(game, 'Ann', 'hand'), field(game, 'Ann', 'resists')]).toEqual(['2_bowls,fool', 'flame,cold'])
    expect(trust(game, 'Ann', 'Bob', 'faith')).toBe(2)
    expect(game.marks('Bob')).toEqual(expect.arrayContaining(['blessed', 'blessed#2', 'forward']))
    expect([...seenBy(game).things.keys()].sort()).toEqual(['gang', 'timer#1', 'timer#2'])
    expect(seenBy(game).characters.get(game.id('Ann'))!.fields.get('hand') ?? '').toBe('')
    expect(seenBy(game, game.id('Ann')).characters.get(game.id('Ann'))!.fields.get('hand')).toBe('2_bowls,fool')
    does(game, 'Bob', 'try').reply(['6 6 6 6 6', 'no'])
    expect(game.marks('Bob')).not.toContain('forward')
  })

  it('keeps aside only the members and cards that are gone, and puts them back among the new ones', () => {
    const game = played().playBy(rules([', cold "Cold"', ''], [' and cold', ''], ['2 times fool "Fool" 9', '']))
    expect(game.lastLines.at(-1)).toBe(
      'Kept aside until the rules have a place for it: Resists: Cold (Ann, Bob), Hand: Fool (Ann), Signs: Cold, Pack: Fool.',
    )
    expect([field(game, 'Ann', 'hand'), field(game, 'Ann', 'resists')]).toEqual(['2_cups', 'fire'])
    does(game, 'Ann', 'ward').reply(['acid'])
    game.playBy(rules())
    expect([field(game, 'Ann', 'hand'), field(game, 'Ann', 'resists')]).toEqual(['2_cups,fool', 'fire,cold,acid'])
    expect(valuesOf(game, 'pack')).toEqual({ '2_cups': 0, fool: 1 })
    expect(game.campaign.state.kept).toBeUndefined()
  })

  it('makes a list of one value, and one value of a list only if it has no more', () => {
    const game = caravan().edit('Ann', { kind: 'field', id: 'favourite', value: 'cold' })
    const several = rules(['optional element', 'several element'])
    expect(field(game.playBy(several), 'Ann', 'favourite')).toBe('cold')
    game.edit('Bob', { kind: 'field', id: 'favourite', value: 'fire, acid' }).playBy(rules())
    expect([field(game, 'Ann', 'favourite'), field(game, 'Bob', 'favourite')]).toEqual(['cold', undefined])
    expect(game.lastLines.at(-1)).toContain('Favourite (Bob)')
    expect(field(game.playBy(several), 'Bob', 'favourite')).toBe('fire,acid')
  })

  it('names the bonds, steps and clocks that it narrows, and gives them back', () => {
    const game = played().playBy(
      rules(
        ['-3 to 3', '-1 to 1'],
        ['trust 2', 'trust 1'],
        ['d8, d12', 'd10'],
        [', aim d8', ''],
        ['"Segments" = 4', '"Segments" = 2'],
        ['filled 3', 'filled 1'],
      ),
    )
    expect(game.lastLines.at(-1)).toMatch(
      /^Brought inside the new range: (Trust|Aim) \(Ann\), (Trust|Aim) \(Ann\), Doom, Filled\.$/,
    )
    expect([trust(game, 'Ann', 'Bob'), game.stat('Ann', 'aim')]).toEqual([1, 6])
    game.playBy(rules())
    expect([trust(game, 'Ann', 'Bob'), game.stat('Ann', 'aim'), valuesOf(game, 'clock#1').filled]).toEqual([2, 8, 3])
  })

  it('leaves spent what was spent of a budget, and drawn what was drawn of a deck', () => {
    const game = played().playBy(rules(['= 2 per round', '= 5 per round'], ['2 times fool', '4 times fool']))
    expect([game.stat('Ann', 'quick'), game.stat('Bob', 'quick'), valuesOf(game, 'pack').fool]).toEqual([4, 5, 3])
  })

  it('times anew a condition whose moment is no longer counted', () => {
    const game = played().playBy(rules(['until next attempt', '1 hour']))
    expect(game.lastLines.at(-1)).toBe('Now lasts as the new rules say: Forward (Bob).')
    expect(
      game.do({ kind: 'endEncounter' }).do({ kind: 'passTime', amount: '1', unit: 'hour' }).marks('Bob'),
    ).not.toContain('forward')
  })

  it('keeps aside a thing that can no longer be on the scene, and hides one that has become secret', () => {
    const game = played().playBy(
      rules(
        ['thing plot "Plot" {\n  secret', 'kind plot "Plot" {'],
        ['scene gains plot "Ambush" with steps_taken 2', 'stop'],
      ),
    )
    expect(game.lastLines.at(-1)).toBe('Kept aside until the rules have a place for it: Ambush.')
    game.playBy(rules(['"Crew" for party {', '"Crew" for party {\nsecret\n']))
    expect(valuesOf(game, 'plot#3')).toEqual({ steps_taken: 2 })
    expect([...seenBy(game).things.keys()]).toEqual(['clock#1', 'clock#2'])
  })

  it('keeps a field that has become private from all but its holder', () => {
    const game = caravan().playBy(rules(['"Resists": several element', '"Resists": several element { private }']))
    const known = (...players: string[]) =>
      seenBy(game, ...players)
        .characters.get(game.id('Ann'))!
        .fields.get('resists')
    expect([known(), known(game.id('Bob')), known(game.id('Ann'))]).toEqual([undefined, undefined, 'fire,cold'])
  })

  it('keeps a sheet’s dice that name a die of the game', () => {
    const game = caravan().edit('Ann', { kind: 'field', id: 'knack', value: '2 of boon' })
    expect(game.playBy(rules(['"Tidy"', '"Shuffle"'])).lastLines).toEqual(['The rules change.'])
  })
})

it('stores an action that waits between two picks, or between a roll and its reroll', () => {
  const game = caravan()
  does(game, 'Cat', 'ward').reply(['acid'])
  does(game, 'Ann', 'try').reply(['1 3 6 2 1', 'yes'], 1)
  game.campaign = campaignSchema.parse(game.campaign)
  expect(field(game.reply(['fire']), 'Cat', 'resists')).toBe('fire,acid')
  expect(game.reply(['1 6']).stat('Ann', 'vigour')).toBe(8)
})

it('makes a summons and a thing secret afterwards', () => {
  const game = does(does(caravan(), 'Ann', 'stir'), 'Ann', 'call').reply([null])
  for (const entry of [2, 3]) game.do({ kind: 'conceal', entry, to: 'gm' })
  expect([...seenBy(game).things.keys()]).toEqual(['clock#1'])
  expect(JSON.stringify(playersView(game.context, game.campaign))).not.toMatch(/Trouble|Wolf/)
})

describe('somebody who leaves', () => {
  it('takes the bonds toward them along, and their cards come back with the next shuffle', () => {
    const game = played()
    const ann = game.id('Ann')
    does(game.do({ kind: 'remove', who: ann }), 'Bob', 'tidy')
    expect([game.stat('Bob', `trust>${ann}`), trust(game, 'Bob', 'Cat')]).toEqual([undefined, 1])
    expect(things(game).has('pack')).toBe(false)
  })

  it('stops taking their whole turn with a mob', () => {
    const game = caravan().playBy(
      rules(['action tidy', 'action flee "Flee" {\ncosts 1 action\nactor leaves\n}\naction tidy']),
    )
    const actors = ['Cat', 'Dot'].map(game.id)
    game.do({
      kind: 'mob',
      action: 'flee',
      actors,
      targets: [],
      inputs: [],
      wholeTurns: true,
      override: true,
      realDice: false,
    })
    expect(game.campaign.state.world.encounter!.order.toSorted()).toEqual(['Ann', 'Bob'].map(game.id))
  })

  it('is forgotten, if rules brought them in', () => {
    const game = does(caravan(), 'Ann', 'call').reply([null])
    expect(game.campaign.state.world.characters.size).toBe(5)
    game.do({ kind: 'endEncounter' })
    expect(game.campaign.state.world.characters.size).toBe(4)
    expect(game.lastLines.join()).toContain('Wolf')
    expect(game.undo().character('Wolf').gone).toBe(false)
  })
})

it('strikes out what an entry did to things and decks, and leaves what followed', () => {
  const game = played()
  does(game, 'Bob', 'stir').do({ kind: 'strike', entry: 4 })
  expect(game.lastLines).toContain('Crew, Heat 2 → 1')
  expect([...things(game).keys()].filter((key) => key.startsWith('clock'))).toEqual(['clock#1', 'clock#4'])
  game.do({ kind: 'strike', entry: 3 })
  expect([field(game, 'Ann', 'hand'), valuesOf(game, 'pack')]).toEqual(['2_cups', { '2_cups': 0 }])
  game.do({ kind: 'strike', entry: 2 })
  expect(things(game).has('pack')).toBe(false)
})

describe('characters who move to another campaign', () => {
  function moved(to: 'cast' | 'templates', ...names: string[]) {
    const [from, game] = [played(), caravan()]
    const { ruleset } = from.context
    const travellers = pack(ruleset, from.campaign.state, names.map(from.id))
    return game.do(importOfParty(game.context, game.campaign, { travellers, ruleset }, to))
  }

  it('keep their bonds and blessings among themselves, and are told what stays behind', () => {
    const game = moved('cast', 'Ann', 'Bob')
    expect([trust(game, 'Ann 2', 'Bob 2'), trust(game, 'Bob 2', 'Ann 2'), trust(game, 'Bob 2', 'Cat')]).toEqual([
      2,
      1,
      undefined,
    ])
    expect(game.character('Bob 2').marks.get('blessed')!.source).toBe(game.id('Ann 2'))
    expect(game.lastLines).toContain('Bob 2: Values toward those who stay behind are left out: Trust.')
  })

  it('take their cards out of the deck, and only their own player knows which', () => {
    const game = moved('cast', 'Ann')
    const ann = game.id('Ann 2')
    expect(valuesOf(game, 'pack')).toEqual({ '2_cups': 0, fool: 1 })
    expect(seenBy(game, ann).characters.get(ann)!.fields.get('hand')).toBe('2_cups,fool')
    expect([seenBy(game).characters.get(ann)!.fields.get('hand') ?? '', seenBy(game).things.has('pack')]).toEqual([
      '',
      false,
    ])
  })

  it('become templates with no bonds and no cards', () => {
    const game = moved('templates', 'Ann')
    const [{ values, fields }] = game.campaign.state.bestiary.values()
    expect([[...values.keys()].filter(bondOf), [...fields.keys()]]).toEqual([[], ['resists']])
    expect(game.lastLines).toContain('Ann: A template holds no cards: Hand.')
  })
})

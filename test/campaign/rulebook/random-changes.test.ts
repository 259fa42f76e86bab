import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { apply } from '../../../src/campaign/apply'
import type { Edit } from '../../../src/campaign/command'
import type { State } from '../../../src/campaign/state'
import { FORMAT, fromJson, toJson } from '../../../src/disk/json'
import { documentSchema } from '../../../src/disk/schemas/files'
import { attempt } from '../../../src/messages/outcome'
import { planView } from '../../../src/views/gm/plan'
import { sheetView } from '../../../src/views/gm/sheet'
import { playersView } from '../../../src/views/readers'
import { runs } from '../../runs'
import { fitsRules, shipped } from '../game'
import { randomPlay } from '../random-play'
import { report } from '../reports'
import { changed, ChangingGame, oneFile, TAVERN, type Change } from './changing-game'

const line = (start: string): Change => [new RegExp(`^${start}.*`, 'gm'), '']
const rename = (name: string): Change[] => [[new RegExp(`(?<!The |own )\\b${name}\\b`, 'g'), `${name}_2`]]

/** Any of these can be made together, in this order. */
const KEEPING_NAMES: Change[][] = [
  [line('condition dazed')],
  [line('condition soaked')],
  [line('trait burly'), ['burly, ', '']],
  [['condition soaked "Soaked" { lasts 1 hour }', 'trait soaked "Soaked"']],
  [['  stacks\n', '']],
  [['{ lasts 2 rounds }', '{ stacks }']],
  [line('item stool'), [' with stool', '']],
  [line('item bottle'), ['hand bottle, uses 1, ', '']],
  [line('  pool uses'), ['uses 1, ', '']],
  [
    ['pool uses "Uses" from 0 to 3', 'field uses "Uses" = no'],
    ['uses 1, ', ''],
  ],
  [[/item stool.*/g, 'kind prop "Prop" { field damage "Damage" = no }\nitem stool "Stool": prop']],
  [line('slot hand'), ['actor.hand.damage', '1d6'], ['hand bottle', 'bottle']],
  [line('side watch'), ['side watch, ', '']],
  [line('template bouncer'), [': bouncer', ''], ['rival bouncer', 'might 2']],
  [
    [', wild "wild"', ''],
    ['temper wild, ', ''],
  ],
  [[/^ {4}duck.*\n/gm, '    flee "Flee"\n']],
  [['"Motto" = ""', '"Motto" = 0']],
  [['"Motto" = ""', '"Motto": dice = 1d6']],
  [['"Weather": mood = calm', '"Weather" = 3']],
  [line('option gritty'), ['if gritty', 'if yes']],
  [
    ['stat luck "Luck" = 3', 'derived luck "Luck" = might'],
    ['luck 7, ', ''],
  ],
  [['might or luck = luck', 'might or skills = might']],
  [line('group skills'), ['might or skills', 'might or vigour']],
  [['8 + might', '4']],
  [['card {', 'pool mana "Mana" from 0 to 5\ncard {']],
]
const TURNS: Change[][] = [
  [['order by might', 'by sides']],
  [['order by might', 'in any order']],
  [['order by might', 'order by 1d20']],
  [['actions per turn 1', 'actions per turn 2']],
  [
    ['actions per turn 1', ''],
    ['costs 1 action', ''],
  ],
]
const RENAMES = 'luck vigour temper dazed bleeding bottle gear hand uses watch foes sailor wild mood weather skills'
  .split(' ')
  .map(rename)

const rulesFrom = (changes: Change[][]) =>
  fc.subarray(changes).map((picked) => oneFile(changed(TAVERN, ...picked.flat())))

/** The tavern's demo, with something of every kind in it that rules can name. */
function furnished(seed: number) {
  const game = new ChangingGame(oneFile(TAVERN), seed)
  const edits: Edit[] = [
    { kind: 'field', id: 'motto', value: 'Onward' },
    { kind: 'field', id: 'knack', value: 'luck' },
    { kind: 'addSkill', group: 'skills', name: 'Riding' },
    { kind: 'makeItem', itemKind: 'gear', name: 'Oar' },
    { kind: 'standingAnswer', question: 'defence', answer: 'duck' },
    { kind: 'ownCondition', name: 'Hungry' },
    ...['dazed', 'soaked', 'bleeding', 'bleeding'].map((id): Edit => ({ kind: 'gain', id, note: '' })),
  ]
  for (const edit of edits) game.edit('Ann', edit)
  for (const edit of edits.slice(-4)) game.do({ kind: 'edit', who: game.id('Bob'), edit, audience: 'gm' })
  game.do({ kind: 'edit', who: game.id('Ann'), edit: { kind: 'lose', key: 'soaked' }, audience: 'gm' })
  game.do({ kind: 'edit', who: game.id('Ann'), edit: { kind: 'field', id: 'temper', value: 'sour' }, audience: 'gm' })
  game.do({ kind: 'option', id: 'weather', value: 'wild' }).do({ kind: 'option', id: 'gritty', value: 'yes' })
  game.do({ kind: 'keepTemplate', who: game.id('Ann') })
  const members = ['bouncer', ...game.campaign.state.bestiary.keys()]
  return game.do({
    ...{ kind: 'prepare', id: 'raid', name: 'Raid' },
    members: members.map((template) => ({ template, count: 1, hidden: false })),
  })
}

function expectEverythingToWork(game: ChangingGame) {
  const { context, campaign } = game
  const { world, bestiary, prepared } = campaign.state
  const cast = game.board.cards.map(({ id }) => id)
  expect(game.board.faults).toEqual([])
  const names = [...context.ruleset.marks.values()].map(({ label }) => label.en)
  for (const { conditions } of playersView(context, campaign).cards)
    for (const { label } of conditions) expect([...names, 'Hungry']).toContain(label)
  for (const character of [...world.characters.values(), ...bestiary.values()])
    expect(fitsRules(context.ruleset, character)).toBe(true)
  const outcomes = [...prepared.keys()].map((id) =>
    attempt(() => apply(context, campaign, { kind: 'startPrepared', id })),
  )
  if (world.encounter) outcomes.push(attempt(() => apply(context, campaign, { kind: 'endTurn', who: null })))
  for (const who of cast) {
    expect(sheetView(context, campaign, who)!.faults).toEqual([])
    const intent = { action: [...context.ruleset.actions.keys()][0]!, actors: [who], targets: [], inputs: [] }
    expect(planView(context, campaign, intent).actions.length).toBeGreaterThan(0)
  }
  if (context.ruleset.actions.has('punch') && cast.length > 1)
    for (const [index, who] of cast.entries()) {
      const intent = { action: 'punch', actors: [who], targets: [cast.at(index - 1)!], inputs: [] }
      outcomes.push(
        attempt(() => apply(context, campaign, { kind: 'act', ...intent, override: true, realDice: false })),
      )
    }
  expect(outcomes.flatMap((outcome) => (outcome.ok ? [] : outcome.reason.en))).toEqual([])
  expect(toJson(report(game))).not.toContain('Kept aside')
  const saved = {
    format: FORMAT,
    game: context.ruleset.title,
    savedAt: context.now(),
    campaign,
    parts: [],
    tail: game.entries,
  }
  expect(documentSchema.parse(fromJson(toJson(saved))).campaign.state).toEqual(campaign.state)
}

/** Without what passed through in between, and in no particular order. */
const dataOf = ({ world, bestiary, prepared }: State) => ({
  characters: [...world.characters.values(), ...bestiary.values()].map((one) => ({ ...one, kept: undefined })),
  options: world.options,
  prepared: [...prepared.values()].map(({ members }) => new Set(members)),
})

function play(game: ChangingGame, seed: number, commands: number) {
  const step = randomPlay(game, seed)
  for (let count = 0; count < commands; count++) step()
}

describe('whatever is changed in the rules', { timeout: 60_000 }, () => {
  it('every view and action works, through play, undo and redo', () => {
    const anyRules = rulesFrom([...KEEPING_NAMES, ...TURNS, ...RENAMES])
    fc.assert(
      fc.property(fc.nat(), fc.array(anyRules, { minLength: 2, maxLength: 3 }), (seed, versions) => {
        const game = furnished(seed)
        for (const files of versions) {
          play(game, seed, 6)
          const before = game.campaign.state
          const entries = game.entries.length
          expectEverythingToWork(game.playBy(files))
          if (game.entries.length === entries) continue
          const after = game.campaign.state
          expect(game.undo().campaign.state).toEqual(before)
          expect(game.redo().campaign.state).toEqual(after)
        }
        play(game, seed, 10)
        expectEverythingToWork(game)
      }),
      { seed: 6, numRuns: runs(6, 25) },
    )
  })

  it('all that anybody had comes back with the rules', () => {
    const versions = fc.array(rulesFrom([...KEEPING_NAMES, ...TURNS.slice(3)]), { minLength: 1, maxLength: 3 })
    fc.assert(
      fc.property(fc.nat(), versions, (seed, detour) => {
        const game = furnished(seed)
        play(game, seed, 8)
        const before = dataOf(game.campaign.state)
        for (const files of detour) game.playBy(files, 'nowhere')
        expect(dataOf(game.playBy(oneFile(TAVERN), 'nowhere').campaign.state)).toEqual(before)
      }),
      { seed: 6, numRuns: runs(6, 25) },
    )
  })

  it('even if it is changed for another game', () => {
    const [horror, vampires] = ['cursed-world', 'dusk-till-dawn'].map((name) => shipped(name).files)
    const game = new ChangingGame(horror)
    play(game, 3, 40)
    const before = dataOf(game.campaign.state)
    expectEverythingToWork(game.playBy(vampires!, 'nowhere'))
    expect(dataOf(game.playBy(horror!, 'nowhere').campaign.state).options).toEqual(before.options)
    expect(dataOf(game.campaign.state).characters.map(({ values, items }) => [values, items])).toEqual(
      before.characters.map(({ values, items }) => [values, items]),
    )
    play(game.playBy(vampires!), 4, 40)
    expectEverythingToWork(game)
  })
})

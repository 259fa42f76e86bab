import { describe, expect, it } from 'vitest'
import { readLine } from '../../src/import/command-line'
import { valueOf } from '../../src/messages/outcome'
import { lineView } from '../../src/views/gm/preview'
import { Game } from './game'

const game = new Game().do({ kind: 'add', template: 'cultist', count: 2 })
const read = (text: string) => lineView(game.context, game.campaign, text, game.id('Anna'))

it.each([
  ['3к6+2 # note', 'Roll 3d6+2'],
  ['anna melee cultist 2', 'Anna: Melee → Cultist 2'],
  ['melee drown', 'Anna: Melee → Drowned one'],
  [
    'ANNA shoot novice extra=1 surprise=bonus',
    'Anna: Shoot → Novice (Bonus dice (− for penalty): 1; Surprise: a bonus die)',
  ],
  ['anna melee novice -1', 'Anna: Melee → Novice (Bonus dice (− for penalty): -1)'],
  ['anna выстрел novice', 'Anna: Shoot → Novice'],
  ['vera check ЛОВ hard', 'Doctor Vera: Check (Stat: DEX; Difficulty: hard)'],
  ['anna, pyotr horror 1/1д4', 'Anna: Horror (Sanity loss: 1/1d4)'],
  ['damage cultist 1 1d6+2 fire', 'Damage → Cultist 1 (Amount: 1d6+2; Type of damage: fire)'],
  ['hound x2', 'Feral hound 1 and Feral hound 2 join the encounter.'],
  ['медведь', 'Bear joins the encounter.'],
  ['cultist х1 name="Old Tom" str=70', 'Old Tom joins the encounter.'],
  ['pyotr +prone', 'Pyotr: Prone'],
  ['pyotr hp=5', 'Pyotr: Health 14 → 5'],
])('reads “%s”', (text, line) => {
  expect(read(text).lines.map((one) => one.text)).toContain(line)
})

it.each([
  ['anna melee cultist', 'could be Cultist 1, Cultist 2'],
  ['anna melee cultist 7', 'could be Cultist 1, Cultist 2'],
  ['anna melee novice 2', '“2” is not understood'],
  ['anna juggle', '“juggle” is not understood'],
  ['anna melee novice luck=3', 'no free input called “luck”'],
  ['anna', 'Add an action'],
  ['pyotr melee novice', 'It is not Pyotr’s turn.'],
  ['2d20d1', 'Write dl1'],
  ['hound x0', '“x0” is not understood'],
  ['hound x2 wings=2', 'The sheet has no “wings”'],
])('refuses “%s”', (text, reason) => {
  expect(read(text).refusal).toContain(reason)
})

it('goes out of turn after a “!”', () => {
  expect(read('pyotr melee novice !')).toMatchObject({ refusal: null, command: { override: true } })
})

it.each([
  ['an', 'Anna '],
  ['anna me', 'anna Melee '],
  ['anna выс', 'anna Выстрел '],
  ['anna melee dro', 'anna melee Drowned one '],
  ['anna melee novice sur', 'anna melee novice surprise='],
  ['anna +pro', 'anna +Prone '],
  ['медв', 'Медведь '],
])('completes “%s”', (text, line) => {
  expect(read(text).completions.map((completion) => completion.line)).toContain(line)
})

describe('in Russian', () => {
  const names = ['Анна', 'Марта', 'Мартин', 'Пётр', 'Павел', 'Мария', 'Старый стрелок', 'Упырь 2', 'Упырь 3']
  const table = [...names, 'Валентин', 'Валентина'].reduce(
    (game, name) => game.do({ kind: 'add', template: 'human', count: 1, words: `name="${name}"` }),
    new Game('dusk-till-dawn'),
  )
  const command = (text: string) => readLine(table.context, table.campaign, text, null).command

  it.each([
    ['анна атакует упыря 3', 'attack', ['Упырь 3']],
    ['анна атака марту', 'attack', ['Марта']],
    ['анна атакует мартина', 'attack', ['Мартин']],
    ['Анна атакует Петра', 'attack', ['Пётр']],
    ['анна атакую павла', 'attack', ['Павел']],
    ['анна атакует марию', 'attack', ['Мария']],
    ['анна атакует старого стрелка', 'attack', ['Старый стрелок']],
    ['анна атака по стрелку', 'attack', ['Старый стрелок']],
    ['анна атакует валентина', 'attack', ['Валентина']],
    ['анна перезаряжает', 'reload', []],
    ['анна проверяет', 'check', []],
  ])('reads «%s»', (text, action, targets) => {
    expect(valueOf(command(text))).toMatchObject({ action, actors: [table.id('Анна')], targets: targets.map(table.id) })
  })

  it.each([
    ['анна атакует упыря', 'could be Упырь 2, Упырь 3'],
    ['анна атакует упыря 7', 'could be Упырь 2, Упырь 3'],
    ['анна атакует валентину', 'could be Валентин, Валентина'],
    ['анна атакует мартышку', '“мартышку” is not understood'],
  ])('does not guess at «%s»', (text, reason) => expect(() => valueOf(command(text))).toThrow(reason))
})

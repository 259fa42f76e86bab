import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import type { Command } from '../../src/campaign/command'
import { copyCommand } from '../../src/campaign/commands/forum'
import { isAnsweredByQueue } from '../../src/campaign/commands/play'
import { LIMITS } from '../../src/dsl/limits'
import { planView } from '../../src/views/gm/plan'
import { postView } from '../../src/views/gm/posted'
import { runs } from '../runs'
import { CARAVAN } from './caravan'
import { Game } from './game'
import { exported } from './reports'
import { ChangingGame, oneFile } from './rulebook/changing-game'

function bar() {
  const game = new Game('dusk-till-dawn').byPost()
  for (const name of ['Bouncer', 'Drummer']) game.do({ kind: 'remove', who: game.id(name) })
  return game.do({ kind: 'add', template: 'ghoul', count: 3 })
}

/** Gives a command about a character's rolls, and lets go on whatever waited for them. */
function give(game: Game, who: string, command: Command) {
  game.do(command)
  for (const waiting of game.campaign.waiting)
    if (isAnsweredByQueue(game.context, game.campaign, waiting, who)) game.do({ kind: 'resume', waiting: waiting.id })
  return game
}

const paste = (game: Game, text: string, more = {}) =>
  give(game, game.id('Marta'), { kind: 'paste', who: game.id('Marta'), text, skip: [], dropLeftovers: false, ...more })
const post = (game: Game, ...lines: string[]) => paste(game, lines.map((line) => `3D6: ${line}`).join('\n'))

const planned = (game: Game, actor: string, target: string) => ({
  action: 'attack',
  actors: [game.id(actor)],
  targets: [game.id(target)],
  inputs: [],
})
const attack = (game: Game, target = 'Ghoul 1') =>
  game.do({ kind: 'act', ...planned(game, 'Marta', target), override: true, realDice: false })
/** A ghoul hits Marta, by 2. */
const bite = (game: Game, ghoul = 'Ghoul 1') => game.act(ghoul, 'attack', ['Marta'], {}, true).reply(['8'])

const rolls = (game: Game) =>
  game.entries.flatMap((entry) => (entry.kind === 'command' ? entry.events : [])).filter((one) => one.kind === 'roll')
const taken = (game: Game) => rolls(game).flatMap(({ who, total }) => (who?.name === 'Marta' ? total : []))

function offers(game: Game) {
  const { question } = game.board.waiting[0]!
  return question?.kind === 'roll' ? question.offers.map(({ total, standing }) => `${total} ${standing}`) : null
}

function nextRound(game: Game) {
  const round = () => game.campaign.state.world.encounter!.round
  for (const was = round(); round() === was;) game.do({ kind: 'endTurn', who: null })
  return game
}

describe('which roll answers what', () => {
  it('takes this round’s endurance, and only offers an older one', () => {
    const game = nextRound(nextRound(post(bar(), '17 # выносливость')))
    bite(post(game, '14 # защита'))
    expect(offers(game)).toEqual(['17 old'])
    expect(taken(post(game, '10 # выносливость'))).toEqual([14, 10])
  })

  it('gives each roll that was made in advance to its own question', () => {
    const game = post(bar(), '4 # защита от атаки', '11 # рублю', '13 # рублю ещё раз')
    expect(taken(bite(attack(attack(game)), 'Ghoul 2'))).toEqual([11, 13, 4])
  })

  it('goes by the target, and says beforehand which roll it will take', () => {
    const game = post(bar(), '18 # атака по упырю 2', '5 # атака по упырю 1')
    const source = (target: string) => planView(game.context, game.campaign, planned(game, 'Marta', target)).source
    expect(source('Ghoul 1')).toMatchObject({ from: 'post', lines: [{ total: 5 }] })
    expect(source('Ghoul 3')).toEqual({ from: 'person' })
    expect(taken(attack(game))).toEqual([5])
    expect(offers(attack(game, 'Ghoul 3'))).toEqual(['18 otherTarget'])
  })

  it('asks when the dice are wrong, and the post says what is owed', () => {
    const game = attack(paste(bar(), '1) 1D20: 15 # атака'))
    expect([taken(game), offers(game)]).toEqual([[], []])
    expect(exported(game, {})).toMatch(/Marta.*3d6/)
  })

  it('takes a roll with no purpose only if nothing else could be meant', () => {
    expect(taken(attack(post(bar(), '11')))).toEqual([11])
    expect(offers(attack(post(bar(), '11', '12')))).toEqual(['11 unstated', '12 unstated'])
    expect(offers(bite(post(bar(), '11')))).toEqual(['11 unstated'])
    expect(taken(post(bite(bar()), '4'))).toEqual([4])
    expect(offers(post(bite(bar()), '4 # кромсаю'))).toEqual(['4 unstated'])
    expect(offers(post(bite(bar()), '14 # защита', '9'))).toEqual(['9 unstated'])
  })

  it('follows the GM’s word, in the preview and afterwards', () => {
    const aim = { purposes: ['Defence'], targets: [] }
    expect(taken(bite(paste(bar(), '3D6: 4 # атака', { aims: [[0, aim]] })))).toEqual([4])
    const game = bite(nextRound(post(bar(), '4 # атака')))
    expect(taken(give(game, game.id('Marta'), { kind: 'aimRoll', roll: game.board.posted[0]!.id, aim }))).toEqual([4])
  })

  it('carries no roll into the next fight, or past the GM’s next post outside one', () => {
    const game = post(bar(), '11 # атака')
    const cast = game.campaign.state.world.encounter!.order
    game.do({ kind: 'endEncounter' }).do({ kind: 'startEncounter', cast })
    expect(offers(attack(game))).toEqual(['11 old'])
    post(game.cancel().do({ kind: 'endEncounter' }), '12 # атака')
    expect(game.board.posted.map(({ old }) => old)).toEqual([true, false])
    expect(offers(attack(game.do(copyCommand(game.campaign))))).toEqual(['11 old', '12 old'])
  })

  it('never takes a roll of another round, purpose or target', () => {
    const notes = { Attack: ['атакую', 'рублю', 'attack'], Defence: ['защищаюсь', 'defence'], Endurance: ['терплю'] }
    const purposes = Object.keys(notes) as (keyof typeof notes)[]
    const ghoul = fc.integer({ min: 1, max: 3 })
    const step = fc.oneof(
      {
        weight: 3,
        arbitrary: fc.record({ purpose: fc.constantFrom(...purposes), at: fc.option(ghoul), form: fc.nat(5) }),
      },
      { weight: 3, arbitrary: fc.record({ attacks: fc.boolean(), ghoul }) },
      fc.constant('round' as const),
    )
    let count = 0
    fc.assert(
      fc.property(fc.array(step, { minLength: 12, maxLength: 20 }), (steps) => {
        const game = bar()
        for (const name of ['Marta', 'Ghoul 1', 'Ghoul 2', 'Ghoul 3'])
          for (const id of ['max_lives', 'lives']) game.edit(name, { kind: 'stat', id, value: '50' })
        const truth = new Map<string, { round: number; purpose: string; at: number | null }>()
        for (const [place, one] of steps.entries()) {
          const { round } = game.campaign.state.world.encounter!
          if (one === 'round') nextRound(game)
          else if ('purpose' in one) {
            const forms = notes[one.purpose]
            const at = one.at ? ` ${one.purpose === 'Attack' ? 'по упырю' : 'против упыря'} ${one.at}` : ''
            const note = `${forms[one.form % forms.length]}${at}, ${'ы'.repeat(place + 1)}`
            truth.set(note, { round, ...one })
            post(game, `12 # ${note}`)
          } else {
            const before = rolls(game).length
            ;(one.attacks ? attack : bite)(game, `Ghoul ${one.ghoul}`)
            while (game.campaign.waiting.length > 0) game.reply(['12'])
            for (const { comment, label } of rolls(game)
              .slice(before)
              .filter(({ comment }) => comment)) {
              const roll = truth.get(comment!)!
              expect([roll.round, roll.at ?? one.ghoul]).toEqual([round, one.ghoul])
              expect(JSON.stringify(label!.en)).toContain(roll.purpose)
              count++
            }
          }
        }
      }),
      { seed: 15, numRuns: runs(15, 150) },
    )
    expect(count).toBeGreaterThan(10)
  })
})

describe('a note', () => {
  const games = { bar: bar(), mill: new Game().byPost() }
  it.each([
    ['bar', 'защита от атаки', 'Defence'],
    ['bar', 'Отбиваюсь колом', 'Defence'],
    ['bar', 'если защита не пройдёт — выносливость', 'Endurance'],
    ['bar', 'проверка выносливости', 'Endurance'],
    ['bar', 'проверка по Ловкости', 'Dexterity'],
    ['bar', 'вторая атака по упырю №2', 'Attack → Ghoul 2'],
    ['bar', 'бью третьего упыря', 'Attack → Ghoul 3'],
    ['bar', 'атакую 2-го упыря', 'Attack → Ghoul 2'],
    ['bar', 'атака 2', 'Attack'],
    ['bar', 'defending against ghoul 1', 'Defence → Ghoul 1'],
    ['bar', 'атака по левому упырю', 'Attack?'],
    ['bar', 'атака по упырю 40', 'Attack?'],
    ['bar', 'атака или защита', 'Attack / Defence?'],
    ['bar', 'на случай атаки', '?'],
    ['bar', 'перекат', ''],
    ['mill', 'защищаюсь', 'Dodge / Counter'],
    ['mill', 'уклоняюсь', 'Dodge'],
    ['mill', 'контратакую', 'Counter'],
    ['mill', 'shooting at the novice', 'Shoot → Novice'],
    ['mill', 'урон от выстрела', 'Damage'],
  ] as const)('in the %s, “%s” is for “%s”', (name, note, meaning) => {
    const { context, campaign, board } = games[name]
    const who = board.cards.find(({ friendly }) => friendly)!.id
    const { purpose, target, doubtful } = postView(context, campaign, who, `3D6: 9 # ${note}`).rolls[0]!.aim
    expect(`${purpose}${target && ` → ${target}`}${doubtful ? '?' : ''}`).toBe(meaning)
  })
})

describe('somebody who rolls for themselves', () => {
  const forPlayer = (game: Game) => rolls(game).map((roll) => roll.forPlayer ?? false)
  const roller = (game: Game) => game.board.waiting[0]?.question?.who

  it('is asked in a party’s check, by a trigger, and as a newcomer', () => {
    const game = new Game().byPost()
    const actors = [game.id('Anna'), game.id('Pyotr')]
    game.do({ kind: 'act', action: 'check', actors, targets: [], inputs: [], override: true, realDice: false })
    expect(roller(game)).toBe('Anna')
    game.cancel().edit('Anna', { kind: 'stat', id: 'hp', value: '0' })
    game.edit('Anna', { kind: 'gain', id: 'dying', note: '' })
    for (let turn = 0; turn < 20 && !roller(game); turn++) game.do({ kind: 'endTurn', who: null })
    expect(roller(game)).toBe('Anna')
    const late = bar().do({ kind: 'add', template: 'human', count: 1 })
    expect(late.board.posts.players.at(-1)).toMatchObject({
      who: late.board.cards.find(({ name }) => /^Human/.test(name))!.id,
      rollsOwn: true,
    })
  })

  it('is asked for initiative', () => {
    const game = new Game('lantern-and-blade').byPost()
    const cast = game.campaign.state.world.encounter!.order
    game.do({ kind: 'endEncounter' }).do({ kind: 'startEncounter', cast })
    expect(game.board.cards.find(({ name }) => name === roller(game))?.friendly).toBe(true)
  })

  it('is rolled for at one click, until the round ends, and the log and the post say so', () => {
    const game = attack(bar())
    attack(give(game, game.id('Marta'), { kind: 'absent', who: game.id('Marta'), on: true }), 'Ghoul 2')
    expect([game.campaign.waiting, forPlayer(game)]).toEqual([[], [true, true]])
    expect(game.lastLines.join()).toContain('the GM rolled for the player')
    for (const format of ['text', 'dm'] as const)
      expect(exported(game, { format, digest: true })).toContain('the GM rolled for the player')
    expect(roller(attack(nextRound(game), 'Ghoul 3'))).toBe('Marta')
    expect(forPlayer(game.reply([null]))).toEqual([true, true, true])
  })

  it('is not anybody at a table, or an ally with no player', () => {
    const table = post(bar(), '11 # атака').byPost(false)
    expect([table.board.posted, forPlayer(attack(table))]).toEqual([[], [false]])
    const game = bar()
    game.do({ kind: 'setForum', forum: { ...game.campaign.forum, unplayed: [game.id('Marta')] } })
    expect(forPlayer(attack(game))).toEqual([false])
  })
})

it('keeps a post’s text for the round, within a limit, and out of every post', () => {
  const game = paste(paste(bar(), 'Марта прячет ключ.'), 'И <b>бежит</b>.')
  const text = () => game.board.posts.players.find(({ who }) => who === game.id('Marta'))!.text
  expect(text()).toBe('Марта прячет ключ.\n\nИ <b>бежит</b>.')
  expect(exported(game, {})).not.toContain('ключ')
  paste(game, 'а'.repeat(LIMITS.keptPost))
  expect(text()).toHaveLength(LIMITS.keptPost)
  nextRound(game)
  expect(text()).toBe('')
})

it('shows no total for dice that stand for symbols', () => {
  const game = new ChangingGame(oneFile(CARAVAN))
  const sides = game.context.ruleset.dice.get('boon')!.die.faces.length
  const text = `2D${sides}: (1 + 2) = 3\n2D20: (1 + 2) = 3`
  expect(postView(game.context, game.campaign, game.id('Dot'), text).rolls).toMatchObject([
    { faces: [1, 2], total: null },
    { total: 3 },
  ])
})

it('a roll is dropped when its action needs none, and undo brings it back', () => {
  const game = paste(
    bar(),
    '1) 3D6: (4 + 3 + 1) = 8 # добиваю упыря 1\n2) 3D6: (4 + 3 + 2) = 9 # рублю упыря 2'.replaceAll('упыря', 'ghoul'),
  )
  game.do({ kind: 'edit', who: game.id('Ghoul 1'), edit: { kind: 'gain', id: 'down', note: '' } })
  game.act('Marta', 'attack', ['Ghoul 1'], {}, false)
  expect(game.board.posted.map(({ total }) => total)).toEqual([9])
  expect(game.do({ kind: 'undo' }).board.posted.map(({ total }) => total)).toEqual([8, 9])
})

it('a note is in doubt when it names a kind of foe that is not in sight', () => {
  const game = paste(bar(), '1) 3D6: (4 + 3 + 1) = 8 # стреляю в королеву\n2) 3D6: (4 + 3 + 2) = 9 # стреляю в упор')
  expect(game.board.posted.map(({ aim }) => aim.doubtful)).toEqual([true, false])
})

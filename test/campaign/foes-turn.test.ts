import { describe, expect, it } from 'vitest'
import type { Command } from '../../src/campaign/command'
import { copyCommand } from '../../src/campaign/commands/forum'
import { giveAndSettle } from '../../src/campaign/settling'
import { campaignSchema, entrySchema } from '../../src/disk/schemas/campaign'
import { seededFaces } from '../../src/dsl/dice/random'
import { copyInDoubt } from '../../src/views/readers'
import { firstOf, runs } from '../runs'
import { Game } from './game'
import { report, share } from './reports'

const give = (game: Game, command: Command) =>
  giveAndSettle(
    {
      context: game.context,
      get campaign() {
        return game.campaign
      },
      apply: game.do,
    },
    command,
  )
const next = (game: Game) => game.do({ kind: 'endTurn', who: null })
const owed = (game: Game) => report(game).closing!.owed.map(({ text }) => text)
const corrections = (game: Game) =>
  report(game, { range: { kind: 'new' }, closing: false }).corrections.map(({ text }) => text)
const post = (game: Game) => game.do(copyCommand(game.campaign))
const foesTurn = (name: string, seed = 1) => next(share(new Game(name, seed), { byPost: true }))

function mob(game: Game, action: string, actors: string[], targets: string[]) {
  const cast = { actors: actors.map(game.id), targets: targets.map(game.id) }
  give(game, { kind: 'mob', action, ...cast, inputs: [], wholeTurns: true, override: false, realDice: false })
  return game
}

/** Each attack is a 6 against 10, so it passes by 4. Marta defends against 15. */
function bitten(actors = ['Bouncer'], targets = ['Marta']) {
  const game = foesTurn('dusk-till-dawn')
  game.context.faces = () => 2
  return mob(game, 'attack', actors, targets)
}

const DEFENCE = 'Marta, Defence: 3d6, needs 10 or less'
const ENDURANCE = 'Marta, Endurance, if it hits: 3d6, needs 11 or less'

describe('a mob that attacks players who roll for themselves', () => {
  it('ends its turn, and calls for every roll with what it really needs', () => {
    const game = bitten(['Bouncer', 'Barman', 'Drummer', 'Dancer'], ['Marta', 'Padre', 'Marta', 'Padre'])
    expect([game.campaign.waiting.length, game.board.encounter!.round]).toEqual([8, 2])
    expect(owed(game).slice(0, 8)).toEqual(Array(4).fill([DEFENCE, ENDURANCE]).flat())
    expect(game.board.waiting.filter(({ attack }) => !attack!.isBehind)).toHaveLength(2)
    expect(campaignSchema.parse(game.campaign).waiting).toEqual(game.campaign.waiting)
    expect(entrySchema.parse(game.entries.at(-1))).toMatchObject({ tray: { added: game.campaign.waiting } })
    expect([game.undo().campaign.waiting.length, game.redo().campaign.waiting.length]).toEqual([0, 8])
  })

  it('is settled in order for one target, and in any order for several', () => {
    const game = bitten(['Bouncer', 'Drummer'], ['Marta', 'Padre'])
    expect(() => game.reply(['10'], 1)).toThrow('An earlier attack')
    game.reply(['16', '16'], 2).reply(['10']).reply(['11', '12'])
    expect([game.stat('Padre', 'lives'), game.stat('Marta', 'lives')]).toEqual([4, 6])
  })

  it('is settled by one pasted post', () => {
    const game = bitten()
    const text = ['(4 + 4 + 4) = 12 # defence', '(5 + 5 + 5) = 15 # endurance', '(3 + 3 + 3) = 9 # defence']
      .map((line, index) => `${index + 1}) 3D6: ${line}`)
      .join('\n')
    give(game, { kind: 'paste', who: game.id('Marta'), text, skip: [], dropLeftovers: false })
    expect([game.campaign.waiting, game.stat('Marta', 'lives')]).toEqual([[], 6])
  })

  it('calls for the endurance that follows an ordinary hit, and not a fumble’s bite', () => {
    expect(owed(bitten(['Bouncer'], ['Diego']))[1]).toBe('Diego, Endurance, if it hits: 3d6, needs 10 or less')
  })

  it('rolls for an absent player, though its turn has ended the round', () => {
    const game = foesTurn('dusk-till-dawn')
    game.context.faces = () => 2
    game.do({ kind: 'absent', who: game.id('Marta'), on: true })
    mob(game, 'attack', ['Bouncer', 'Barman', 'Drummer', 'Dancer'], Array(4).fill('Marta'))
    expect([game.campaign.waiting, game.board.encounter!.round]).toEqual([[], 2])
  })

  it('tells no secret by what is needed', () => {
    const game = foesTurn('dusk-till-dawn')
    game.do({
      kind: 'edit',
      who: game.id('Marta'),
      edit: { kind: 'stat', id: 'dexterity', value: '0' },
      audience: 'gm',
    })
    game.context.faces = () => 2
    expect(owed(mob(game, 'attack', ['Bouncer'], ['Marta']))[0]).toBe(DEFENCE)
  })

  it('calls for a choice of defence together with its rolls', () => {
    const game = mob(foesTurn('cursed-world'), 'melee', ['Cult elder', 'Novice'], ['Pyotr', 'Pyotr'])
    expect(owed(game).filter((text) => /How to defend|(Dodge|Counter), if chosen/.test(text))).toHaveLength(6)
    game.context.faces = (low, high) => Math.min(high, low + 3)
    game.reply(['dodge'])
    while (game.board.waiting[0]!.question!.who !== 'Pyotr') game.reply(['accept'])
    // The attack is a 4, an extreme success, which only a critical beats.
    expect(owed(game)[0]).toBe('Pyotr, Dodge: d100, needs 1')
  })
})

const paste = (game: Game, name: string, ...lines: string[]) => {
  const text = lines.map((line, index) => `${index + 1}) ${line}`).join('\n')
  give(game, { kind: 'paste', who: game.id(name), text, skip: [], dropLeftovers: false })
  return game
}
const told = (game: Game) => report(game).passages.flatMap(({ lines }) => lines.map(({ text }) => text))
const ALL_FOES = ['Bouncer', 'Barman', 'Drummer', 'Dancer']

/** Every roll of the foes is a 99, which fails. */
function attacked(...foes: string[]) {
  const game = foesTurn('cursed-world')
  game.context.faces = (_, high) => high - 1
  return mob(game, 'melee', foes, Array(foes.length).fill('Pyotr'))
}

describe('a posted roll makes the choice that it is for', () => {
  const rolled = (game: Game) => told(game).flatMap((line) => /^Pyotr, (Dodge|Counter)/.exec(line)?.[1] ?? [])

  it.each([
    [
      ['dodge', 'counter'],
      ['Dodge', 'Counter'],
    ],
    [
      ['бью в ответ', 'уворачиваюсь'],
      ['Counter', 'Dodge'],
    ],
    [
      ['dodging the novice', 'counter the elder'],
      ['Counter', 'Dodge'],
    ],
  ])('%j', (notes, defences) => {
    const game = attacked('Cult elder', 'Novice')
    paste(game, 'Pyotr', ...notes.map((note) => `1D100: 100 # ${note}`))
    expect([rolled(game), game.campaign.waiting]).toEqual([defences, []])
  })

  it.each(['defence', 'dodge or counter', 'dodging the novice', ''])('but not with the note “%s”', (note) => {
    const game = paste(attacked('Cult elder'), 'Pyotr', `1D100: 100 # ${note}`)
    expect(game.board.waiting[0]!.question).toMatchObject({ kind: 'choice', prompt: 'How to defend?' })
  })

  it('and Luck can then mend it, which the post says', () => {
    const game = foesTurn('cursed-world')
    game.context.faces = (low, high) => Math.min(high, low + 39)
    paste(mob(game, 'melee', ['Cult elder'], ['Pyotr']), 'Pyotr', '1D100: 55 # dodge')
    expect(owed(game)[0]).toMatch(/^Pyotr: A second chance\? Accept the roll \/ Spend 31 Luck/)
    expect(told(game.reply(['hard']))).toContain('Pyotr spends 31 Luck.')
  })
})

describe('an attack belongs to the round in which it was made', () => {
  const toRound = (game: Game, round: number) => {
    while (game.board.encounter!.round < round) next(game)
    return game
  }

  it('is settled before that round ends, by rolls that were posted in advance', () => {
    const game = paste(foesTurn('dusk-till-dawn'), 'Marta', ...Array(8).fill('3D6: 5 # defence'))
    game.context.faces = () => 2
    const lines = told(mob(game, 'attack', ALL_FOES, Array(4).fill('Marta')))
    expect([game.campaign.waiting, game.board.encounter!.round]).toEqual([[], 2])
    expect(lines.lastIndexOf('Marta stops the attack.')).toBeLessThan(lines.indexOf('Round 2'))
    expect(lines.filter((line) => line === 'Marta stops the attack.')).toHaveLength(8)
  })

  it('puts its target off guard for that round’s other attacks, and not for the next round’s', () => {
    const game = toRound(attacked('Cult elder', 'Novice'), 2)
    paste(game, 'Pyotr', '1D100: 100 # dodge')
    expect(campaignSchema.parse(game.campaign).state.world).toEqual(game.campaign.state.world)
    paste(game, 'Pyotr', '2D10: 3 + 3 = 6', '1D100: 100 # I dodge')
    expect(told(game).filter((line) => line.startsWith('Novice, Attack'))).toEqual([expect.stringContaining('d100b1')])
    expect([game.campaign.waiting, game.marks('Pyotr')]).toEqual([[], []])
    expect(entrySchema.parse(game.entries.at(-1))).toEqual(game.entries.at(-1))
  })

  it.each([1, 2, 3])('infects as if it had come on time, when it is settled in round %i', (round) => {
    const game = foesTurn('dusk-till-dawn').act('Bouncer', 'attack', ['Marta']).reply(['6'])
    toRound(toRound(game, round).reply(['17', '5']), 4)
    expect([game.stat('Marta', 'lives'), game.character('Marta').marks.get('infected')!.late]).toEqual([4, undefined])
  })

  it('tells nothing of a secret infection when a bite catches up', () => {
    const [clean, infected] = [false, true].map((secret) => {
      const game = foesTurn('dusk-till-dawn')
      const edit = { kind: 'gain', id: 'infected', note: '' } as const
      if (secret) game.do({ kind: 'edit', who: game.id('Marta'), edit, audience: 'gm' })
      return told(toRound(game.act('Bouncer', 'attack', ['Marta']).reply(['6']), 2).reply(['17', '5']))
    })
    expect(clean!.slice(-3)).toEqual(['Marta suffers from the infection.', 'Marta: Lives 7 → 6', 'Marta loses 1 life.'])
    expect(infected).toEqual(clean!.slice(0, -3))
  })
})

describe('a posted hit', () => {
  const changes: [string, (game: Game) => unknown][] = [
    ['the round passes', (game) => next(next(game))],
    ['the attacker is down', (game) => game.edit('Bouncer', { kind: 'gain', id: 'down', note: '' })],
    ['the attacker is removed', (game) => game.do({ kind: 'remove', who: game.id('Bouncer') })],
    ['the attacker’s number changes', (game) => game.edit('Bouncer', { kind: 'stat', id: 'dexterity', value: '3' })],
    ['the target’s number changes', (game) => game.edit('Marta', { kind: 'stat', id: 'dexterity', value: '0' })],
  ]
  const single = () => foesTurn('dusk-till-dawn').act('Bouncer', 'attack', ['Marta']).reply(['6'])

  it.each(firstOf(2, changes))('stands when %s', (_, change) => {
    for (const game of [bitten(), single()]) {
      post(game)
      change(game)
      const foes = game.board.cards.map(({ name, state }) => [name, state])
      expect([owed(game).slice(0, 2), corrections(game)]).toEqual([[DEFENCE, ENDURANCE], []])
      game.reply(['11', '12'])
      expect([game.stat('Marta', 'lives'), corrections(game)]).toEqual([6, []])
      expect(game.board.cards.map(({ name, state }) => [name, state])).toEqual(foes)
    }
  })

  it('is corrected once when it is cancelled, and comes back with undo', () => {
    const game = single()
    post(game)
    expect(corrections(game.cancel())).toEqual(['Taken back: “Bouncer: Attack → Marta (3d6 = 6)”'])
    expect(corrections(game.undo())).toEqual([])
    post(game.redo())
    expect(corrections(game)).toEqual([])
  })

  it('casts no doubt on its post by being settled', () => {
    const game = single()
    post(game)
    game.reply(['11', '12'])
    expect(copyInDoubt(game.context, game.campaign)).toBeNull()
  })

  it('is corrected when a later roll needs something else', () => {
    const game = single()
    post(game)
    game.edit('Marta', { kind: 'stat', id: 'strength', value: '0' })
    expect(corrections(game)).toEqual([expect.stringContaining('has changed')])
  })

  it('lapses, with a correction, when an earlier one has killed its target', () => {
    const game = bitten().edit('Marta', { kind: 'stat', id: 'lives', value: '1' }).reply(['12'])
    post(game)
    const { id, question } = game.board.waiting[0]!
    give(game, { kind: 'answer', waiting: id, question: question!.identity, reply: '15' })
    expect([game.campaign.waiting, corrections(game)]).toEqual([
      [],
      ['Taken back: “Bouncer: Attack → Marta (3d6 = 6)”'],
    ])
  })

  it('is never lost: it waits, is in the log with its dice, or is corrected', () => {
    for (let seed = 1; seed <= runs(2, 100); seed++) {
      const foes = ['Bouncer', 'Drummer', 'Barman', 'Dancer']
      const game = mob(foesTurn('dusk-till-dawn', seed), 'attack', foes, ['Marta', 'Padre', 'Diego', 'Padre'])
      const [ids, faces] = [foes.map(game.id), seededFaces(seed)]
      const random = (low: number, high: number) => faces(low, high, 1)
      const posted = game.campaign.waiting
      post(game)
      for (let step = 0; step < 12; step++) {
        const who = ids[random(0, 3)]!
        const one = game.board.waiting[random(0, Math.max(0, game.campaign.waiting.length - 1))]
        const answer: Command = {
          kind: 'answer',
          waiting: one?.id ?? 0,
          question: one?.question?.identity ?? null,
          reply: `${random(3, 18)}`,
        }
        const commands: Command[] = [
          ...Array<Command>(5).fill(answer),
          { kind: 'cancel', waiting: one?.id ?? 0 },
          { kind: 'endTurn', who: null },
          { kind: 'remove', who },
          { kind: 'edit', who, edit: { kind: 'gain', id: 'down', note: '' } },
          { kind: 'edit', who, edit: { kind: 'stat', id: 'dexterity', value: '0' } },
          { kind: 'undo' },
        ]
        game.try(commands[random(0, commands.length - 1)]!)
      }
      const { passages, corrections: said, closing } = report(game, { range: { kind: 'new' } })
      const lines = [...passages.flatMap((one) => one.lines), ...closing!.owed.flatMap(({ sofar }) => sofar)]
      const hits = lines.flatMap((line) =>
        line.kind === 'roll' && foes.includes(line.roll.who!) && line.roll.verdict!.passed ? line.roll.total : [],
      )
      const lost = posted.filter(({ answers: [first] }) => {
        const place = hits.indexOf((first!.answer as { total: number }).total)
        return place < 0 || hits.splice(place, 1).length === 0
      })
      expect(
        said.filter(({ text }) => text.startsWith('Taken back: ')),
        `seed ${seed}`,
      ).toHaveLength(lost.length)
    }
  })
})

it('judges a defence by the number that it was called for with, though the attack before has changed that', () => {
  const game = paste(bitten(['Bouncer'], ['Diego']), 'Diego', '3D6: 17 # defence', '3D6: 6 # endurance')
  paste(game, 'Diego', '3D6: 9 # my defence', '3D6: 7 # endurance')
  const [defence, endurance] = told(game)
    .filter((line) => /^Diego, (Defence|Endurance)/.test(line))
    .slice(-2)
  expect([defence, endurance]).toEqual([
    expect.stringMatching(/9 against 10 .*success/),
    expect.stringContaining('against 7'),
  ])
})

it('ends a condition with its round, though a player’s attack gave it later', () => {
  const game = share(new Game(), { byPost: true }).act('Anna', 'melee', ['Novice']).reply(['dodge', '100'])
  while (game.board.encounter!.round < 2) next(game)
  expect([game.reply(['100']).campaign.waiting, game.marks('Novice')]).toEqual([[], []])
})

it.each([
  ['1) 3D6: 7 # защищая Диего, рублю вышибалу', ['Attack'], false],
  ['1) 3D6: 7 # защищаю Диего, бью вышибалу', ['Defence', 'Attack'], true],
  ['1) 3D6: 7 # отпугиваю', ['Ward'], false],
  ['В прошлом раунде у меня на защиту было 3d6 = 5, эх.', ['Defence'], true],
  ['Диего писал:\n1) 3D6: 5 # защита\n1) 3D6: 9 # рублю', ['Attack'], false],
])('reads what %j is for', (text, purposes, doubtful) => {
  const game = foesTurn('dusk-till-dawn')
  give(game, { kind: 'paste', who: game.id('Marta'), text, skip: [], dropLeftovers: false })
  expect(game.board.posted.map(({ aim }) => aim)).toMatchObject([{ purposes, doubtful }])
})

it('an attack that waits lapses when its target dies of something else', () => {
  const game = bitten()
  give(game, { kind: 'edit', who: game.id('Marta'), edit: { kind: 'gain', id: 'dead', note: '' } })
  expect(game.campaign.waiting).toEqual([])
  expect(game.board.log.entries.at(-1)!.lines[0]!.text).toBe('Bouncer → Marta: No target is left.')
})

it('attacks lapse when their target dies as the next turn starts', () => {
  const game = foesTurn('dusk-till-dawn')
  const who = game.id('Marta')
  game.do({ kind: 'edit', who, edit: { kind: 'gain', id: 'infected', note: '' } })
  game.do({ kind: 'edit', who, edit: { kind: 'stat', id: 'lives', value: '1' } })
  // A roll at hand makes the turn's end a step of its own.
  give(game, { kind: 'paste', who, text: '1) 3D6: 9 # endurance', skip: [], dropLeftovers: false })
  game.context.faces = () => 2
  const foes = game.board.cards.filter(({ friendly, turn }) => !friendly && turn !== 'outside').map(({ name }) => name)
  mob(
    game,
    'attack',
    foes,
    foes.map(() => 'Marta'),
  )
  expect(game.board.cards.find(({ id }) => id === who)!.state).toBe('out')
  expect(game.campaign.waiting).toEqual([])
})

it('the console rolls for somebody who has gone over to the foes with rolls in store', () => {
  const game = foesTurn('dusk-till-dawn')
  const who = game.id('Padre')
  give(game, { kind: 'paste', who, text: '1) 3D6: (4 + 3 + 1) = 8 # defence', skip: [], dropLeftovers: false })
  give(game, { kind: 'edit', who, edit: { kind: 'side', value: 'bloodsuckers' } })
  game.context.faces = () => 2
  give(game, {
    kind: 'act',
    action: 'attack',
    actors: [who],
    targets: [game.id('Marta')],
    inputs: [],
    override: true,
    realDice: false,
  })
  expect([game.board.posted, owed(game)[0]]).toEqual([[], expect.stringMatching(/^Marta, Defence/)])
})

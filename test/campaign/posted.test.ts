import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { apply } from '../../src/campaign/apply'
import { isAnsweredByQueue } from '../../src/campaign/commands/play'
import { newestFirst } from '../../src/campaign/history'
import { replay } from '../../src/campaign/replay'
import { attempt } from '../../src/messages/outcome'
import { postView } from '../../src/views/gm/posted'
import { runs } from '../runs'
import { Game } from './game'

const SHOT =
  'Анна стреляет.\n1) 1D100: (40) = 40 # выстрел\n2) 1D10: (4) = 4 # урон\n3) 1D6: (2) = 2 # на всякий случай'

function paste(game: Game, name: string, text: string, dropLeftovers = false) {
  const who = game.id(name)
  game.do({ kind: 'paste', who, text, skip: [], dropLeftovers })
  for (const waiting of game.campaign.waiting)
    if (isAnsweredByQueue(game.context, game.campaign, waiting, who)) game.do({ kind: 'resume', waiting: waiting.id })
  return game
}

const queue = (game: Game) => game.board.posted.map(({ total, held }) => (held ? `${total} held` : total))
const rollsOf = (entry: Game['entries'][number]) =>
  entry.kind === 'command' ? entry.events.filter((event) => event.kind === 'roll') : []
const lastRolls = (game: Game) => rollsOf(game.entries.at(-1)!)
const check = (game: Game, extra = 0, more = {}) =>
  game.do({
    kind: 'act',
    action: 'check',
    actors: [game.id('Anna')],
    targets: [],
    inputs: [['extra', `${extra}`]],
    override: true,
    realDice: false,
    ...more,
  })

it('does not spend a roll that its player made for something else', () => {
  const game = paste(new Game(), 'Anna', '1) 1D100: (22) = 22 # выстрел')
  const harm = { kind: 'act', action: 'harm', actors: [], inputs: [['amount', '7']], override: false, realDice: false }
  game.do({ ...harm, targets: [game.id('Anna')] })
  expect(game.board.waiting[0].question).toMatchObject({ kind: 'roll', roll: { label: 'Staying conscious' } })
  expect(queue(game)).toEqual([22])
  expect(queue(paste(game, 'Anna', '2) 1D100: (30) = 30 # stays conscious'))).toEqual([22])
  expect(game.board.waiting).toEqual([])
})

function offersOf(game: Game) {
  const { question } = game.board.waiting[0]!
  return question?.kind === 'roll' ? question.offers : []
}

describe('a line pasted at a question', () => {
  it('answers it, with its note and the rules’ own modifier', () => {
    const game = new Game().act('Pyotr', 'melee', ['Novice'], { surprise: 'automatic' }, true)
    game.reply(['1) 1D8: (2) = 2 # топором'])
    expect(lastRolls(game)).toMatchObject([
      { dice: '1d8+1', total: 3, comment: 'топором', note: { en: ['posted as 1d8 = 2; the rules add +1'] } },
    ])
  })

  it('is refused, with the question kept, when its dice or its sum are wrong', () => {
    const game = new Game().act('Anna', 'shoot', ['Novice'])
    expect(() => game.reply(['1) 2D6: (2 + 6) = 8'])).toThrow('2d6, and d100 is asked for')
    expect(() => game.reply(['1) 1D100: (40) = 41'])).toThrow('come to 40, not 41')
    expect(() => game.reply([SHOT])).toThrow('several rolls')
    expect(game.campaign.waiting[0]!.answers).toEqual([])
  })

  it('does not answer twice, and is known when its whole post comes later', () => {
    const game = new Game().act('Anna', 'melee', ['Novice']).reply(['dodge', '1) 1D100: (30) = 30'])
    expect(() => game.reply(['1) 1D100: (30) = 30'])).toThrow('answered a question already')
    const repeats = () =>
      postView(game.context, game.campaign, game.id('Anna'), '1) 1D100: (30) = 30\n2) 1D4: (2) = 2').rolls.map(
        ({ repeated }) => repeated,
      )
    expect(repeats()).toEqual([true, false])
    game.reply(['90', '2'])
    expect(repeats()).toEqual([true, false])
  })
})

describe('a post pasted onto a character', () => {
  it('answers their questions, one roll each, and leaves the rest in sight', () => {
    const game = paste(new Game(), 'Anna', SHOT).act('Anna', 'shoot', ['Novice'])
    expect(lastRolls(game)).toMatchObject([
      { total: 40, comment: 'выстрел' },
      { total: 4, comment: 'урон' },
    ])
    expect([game.stat('Novice', 'hp'), queue(game)]).toEqual([6, [2]])
  })

  it('answers a question that is already waiting, and nobody else’s', () => {
    const game = paste(new Game().act('Anna', 'shoot', ['Novice']), 'Pyotr', '1D100: 1')
    expect(game.campaign.waiting[0]!.answers).toEqual([])
    paste(game, 'Anna', SHOT)
    expect([game.campaign.waiting, game.stat('Novice', 'hp'), queue(game)]).toEqual([[], 6, [1, 2]])
    expect(queue(game.undo())).toEqual([1, 40, 4, 2])
  })

  it('prefers the roll whose note names what is asked for', () => {
    const game = paste(new Game(), 'Anna', '1) 1D100: 88 # уклонение\n2) 1D100: 30 # атакую')
    game.act('Anna', 'melee', ['Novice']).reply(['dodge'])
    expect(queue(game)).toEqual([88, '30 held'])
  })

  it('gets its rolls back from a cancelled action, and from an undone one', () => {
    const game = paste(new Game(), 'Anna', '1) 1D100: 40').act('Anna', 'shoot', ['Novice'])
    expect(queue(game)).toEqual(['40 held'])
    expect(queue(game.cancel())).toEqual([40])
    expect(queue(game.act('Anna', 'shoot', ['Novice']).reply(['4']))).toEqual([])
    expect(queue(game.undo())).toEqual([40])
    expect(queue(game.redo())).toEqual([])
  })

  it('asks again for a roll that redo has spent, or whose pasting was undone', () => {
    const game = paste(new Game(), 'Anna', '1) 1D100: 40')
    check(game).undo().act('Anna', 'shoot', ['Novice'])
    const asked = () => game.board.waiting[0]!.question
    expect(asked()).toMatchObject({ roll: { dice: '1d10' } })
    game.redo()
    expect(asked()).toMatchObject({ roll: { dice: 'd100' }, offers: [] })
    game.undo().undo()
    expect([asked(), queue(game)]).toMatchObject([{ roll: { dice: 'd100' } }, []])
  })

  it('stops the console from rolling over a near miss, and offers the ways to count it', () => {
    const game = check(paste(new Game(), 'Anna', '1) 1D100: 45\n2) 1D10: 2 # урон'), 1)
    expect(offersOf(game).map(({ total }) => total)).toEqual([null, 25])
    const { id, question } = game.board.waiting[0]!
    const chosen = { waiting: id, question: question!.identity, rolls: offersOf(game)[1]!.rolls }
    game.do({ kind: 'answerWithRolls', ...chosen })
    expect([lastRolls(game), queue(game)]).toMatchObject([[{ dice: 'd100b1', total: 25 }], []])
  })

  it('takes a bonus die that is called one, and never as a roll of its own', () => {
    const post = '1) 1D100: 35\n2) 1D100: 12 # бонусный куб'
    expect(lastRolls(check(paste(new Game(), 'Anna', post), 1))).toMatchObject([{ total: 15 }])
    const game = check(check(paste(new Game(), 'Anna', post)))
    expect([game.campaign.waiting.length, queue(game)]).toEqual([1, [12]])
  })

  it('does not take a modifier that the rules do not have', () => {
    const game = paste(new Game('dusk-till-dawn'), 'Marta', '1) 3D6+2: (4 + 3 + 2) + 2 = 11')
    game.act('Marta', 'check', [], {}, true)
    expect(offersOf(game)).toMatchObject([{ total: 9, reading: 'the posted +2 is not counted' }])
  })

  it('is left alone by a roll that the GM makes in secret', () => {
    expect(queue(check(paste(new Game(), 'Anna', '1D100: 40'), 0, { audience: 'gm' }))).toEqual([40])
  })

  it('names in the GM’s log what it could not read', () => {
    const game = paste(new Game(), 'Anna', '1) 1D100: 40\n2) 1D6: (9) = 9')
    expect(game.lastLines).toEqual([
      'Anna: 1 roll from a post. d100 = 40',
      'Line 2 of the post was not read: 2) 1D6: (9) = 9',
    ])
    expect(game.board.log.entries.at(-1)!.audience).toBe('gm')
  })

  it('is known when it comes again, even within one paste, and what is left out is logged', () => {
    const game = new Game()
    const who = game.id('Anna')
    const repeats = (text: string) =>
      postView(game.context, game.campaign, who, text).rolls.map(({ repeated }) => repeated)
    expect(repeats('1) 1D6: 2\n1D4: 3\n1) 1D6: 2\n1D4: 3')).toEqual([false, false, true, false])
    const text = `${SHOT}\n4) 1D4: 1`
    paste(game, 'Anna', SHOT).act('Anna', 'shoot', ['Novice'])
    expect(repeats(text)).toEqual([true, true, true, false])
    const firstRoll = SHOT.split('\n').find((line) => line.startsWith('1)'))
    expect(repeats(`${firstRoll}\n2) 1D4: 4`)).toEqual([false, false])
    game.do({ kind: 'paste', who, text, skip: [0, 1, 2], dropLeftovers: false })
    expect([queue(game), game.lastLines[1]]).toEqual([[2, 1], expect.stringMatching(/^Left out: d100 = 40/)])
  })

  it('has leftovers dropped, by hand or with the next post, but not from under an action', () => {
    const game = paste(new Game(), 'Anna', '1) 1D100: 40\n2) 1D6: 2\n3) 1D4: 3').act('Anna', 'shoot', ['Novice'])
    const drop = (index: number) =>
      game.do({ kind: 'dropRolls', who: game.id('Anna'), rolls: [game.board.posted[index]!.id] })
    expect(() => drop(0)).toThrow('A waiting action is using that roll')
    expect(queue(drop(1))).toEqual(['40 held', 3])
    expect(queue(paste(game, 'Anna', '1D20: 17', true))).toEqual(['40 held', 17])
    expect(queue(game.undo().undo())).toEqual(['40 held', 2, 3])
  })

  it('has each roll in the queue or in the log, once, whatever is undone, redone or cancelled', () => {
    const moves = fc.array(fc.constantFrom('paste', 'check', 'shoot', 'finish', 'cancel', 'undo', 'redo'), {
      minLength: 15,
      maxLength: 30,
    })
    fc.assert(
      fc.property(moves, (sequence) => {
        const game = new Game()
        const intent = { actors: [game.id('Anna')], inputs: [], override: true, realDice: true }
        for (const [turn, move] of sequence.entries()) {
          const first = game.board.waiting[0]
          if (move === 'paste') paste(game, 'Anna', `1) 1D100: ${10 + turn} # n${turn}`)
          else if (move === 'cancel' && first) game.cancel()
          else if (move === 'finish' && first && !first.refusal)
            game.reply([first.question?.kind === 'choice' ? first.question.answers[0]!.id : null])
          else if (move !== 'cancel' && move !== 'finish') {
            const targets = move === 'shoot' ? [game.id('Drowned one')] : []
            const step =
              move === 'undo' || move === 'redo'
                ? attempt(() => apply(game.context, game.campaign, { kind: move }))
                : attempt(() => apply(game.context, game.campaign, { kind: 'act', action: move, targets, ...intent }))
            if (step.ok && step.value.campaign.undo !== null) game.take(step.value)
          }
          const standing = [...newestFirst(game.context.entry, game.campaign.logLength)].filter(({ undone }) => !undone)
          const pasted = JSON.stringify(standing.map(({ entry }) => entry.events)).match(/from a post[^"]*/g) ?? []
          const counted = standing.flatMap(({ entry }) => rollsOf(entry).flatMap(({ comment }) => comment ?? []))
          const queued = game.board.posted.map(({ comment }) => comment)
          expect([...counted, ...queued].sort()).toEqual(pasted.map((line) => /n\d+/.exec(line)![0]).sort())
        }
      }),
      { seed: 3, numRuns: runs(10, 40) },
    )
  })
})

it('replays a waiting action only when something that it depends on has changed', () => {
  const game = new Game().act('Anna', 'shoot', ['Novice'])
  const look = () => replay(game.context, game.campaign, game.campaign.waiting[0]!, 'looking')
  const first = look()
  expect(look()).toBe(first)
  game.edit('Anna', { kind: 'gain', id: 'dead', note: '' })
  expect(look().run.status).toBe('refused')
})

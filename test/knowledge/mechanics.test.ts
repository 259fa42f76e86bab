import { describe, expect, it } from 'vitest'
import { Game } from '../campaign/game'
import { report } from '../campaign/reports'
import { CAVE, everything, gain, rulesetOf, toldOf } from './cave'

const MORE = `
choice suit { clubs "♣", hearts "♥" }
deck pack "Pack" { 2 to 5 of suit }
field hand "Hand": several pack { private }
stat trust "Trust" toward each character from -3 to 3
stat spite "Spite" toward each character from -3 to 3 { secret }
thing plot "Plot" {
  secret
  pool progress "Progress" from 0 to 6 = 0 { looks like a clock }
}
thing clock "Clock" { pool filled "Filled" from 0 to 6 = 0 { looks like a clock } }
moment hurting(victim: character, amount) { victim loses amount hp }
trait tough "Tough" { on hurting of self { set amount to amount - 2 } }
trait lucky "Lucky" { on test of self { set goal to goal - 3 } }
trait twice "Twice" { after test of self when result fails { reroll result } }
stat bid "Bid" = 0 { private }
rule seal(who: character, amount) { set who.bid to amount }
formula lurking = first one in everyone where one.guard is 555
`

/** Ann does this to the Ogre, while a Lurker is hidden. She may have a trait in secret. */
function play(body: string, replies: string[] = [], trait?: string) {
  const game = new Game(rulesetOf(`${CAVE}${MORE}\naction go "Go" on anyone {\n${body}\n}`))
  game.do({ kind: 'add', template: 'lurker', count: 1, hidden: true })
  if (trait) gain(game, 'Ann', trait)
  return game.act('Ann', 'go', ['Ogre']).reply(replies)
}

const told = (game: Game, name?: string) =>
  toldOf(game, name ? { character: game.id(name) } : 'players')
    .slice(1)
    .map((line) => line.replace(' (typed in)', ''))

/** A forum shows a private block to its own reader alone. */
const forAll = (game: Game) => everything(game).replace(/\[private=[^]*?\[\/private\]/g, '')

describe('a hand of cards', () => {
  const DRAW = 'actor draws 2 from pack into hand\n'

  it('is its holder’s, with whatever is worked out from it', () => {
    const game = play(`${DRAW}say "{highest of actor.hand}, {count one in actor.hand where one is hearts}"`, [
      '2♣',
      '5♥',
    ])
    expect(told(game, 'Ann')).toEqual(['Ann draws 2♣ (Pack)', 'Ann draws 5♥ (Pack)', '5, 1'])
    expect([told(game), told(game, 'Bob')]).toEqual([['?, ?'], ['?, ?']])
    expect(forAll(game)).not.toMatch(/♣|♥/)
  })

  it('is not offered to the others, and only the card that is played is shown', () => {
    const game = play(`${DRAW}ask actor led "Lead?" 1 of actor.hand\nactor plays led`, ['2♣', '5♥'])
    expect(JSON.stringify(report(game).closing)).not.toMatch(/♣|♥/)
    const { question } = game.board.waiting[0]!
    game.reply([question!.kind === 'choice' ? question!.answers[1]!.id : ''])
    expect(told(game)).toEqual(['Ann plays 5♥.'])
    expect(forAll(game)).not.toContain('♣')
  })
})

it('tells a player of a card that is put in their hand', () => {
  const game = play(
    `actor draws from pack into hand
    ask actor gift "Which?" 1 of actor.hand
    actor.hand loses gift
    let friend = first one in everyone where one.side is party and one is not actor
    friend.hand gains gift`,
    ['2♣'],
  )
  expect([told(game, 'Bob'), told(game)]).toEqual([['Bob: Hand: — → 2♣'], []])
})

it.each([
  ['set actor.bid to much', 'Ann'],
  ['let double = much * 2\nseal(actor, double)', 'Ann'],
  ['actor gains much doom', null],
])('keeps an answer as close as the value that it goes to, in %j', (line, reader) => {
  const game = play(`ask actor much "How much?": number\n${line}`, ['4321'])
  expect(told(game, 'Ann').includes('Ann: How much? — 4321')).toBe(reader === 'Ann')
  expect([told(game), told(game, 'Bob')]).toEqual([[], []])
  expect(forAll(game)).not.toMatch(/4321|8642/)
})

describe('a thing', () => {
  it('that is secret is not made, changed, picked or counted before the players', () => {
    const game = play(`scene gains clock "Alarm"
      scene gains plot "Ritual"
      ask actor which "Which?" 1 of plot in scene
      which gains 1 progress
      say "{count plot in scene}"`)
    expect(told(game)).toEqual(['On the scene: Alarm', '0'])
    expect(everything(game)).not.toMatch(/Ritual|Progress/)
  })

  it('is not named after a secret', () => {
    expect(everything(play('scene gains clock "{lurking} {target.guard}"'))).not.toMatch(/Lurker|777/)
  })
})

describe('a secret trait’s hook', () => {
  it.each([
    ['tough', 'hurting(actor, 5)', [], 'Ann: Health 20 → 17'],
    ['lucky', 'actor rolls test(10)', ['8'], 'Ann, Test: 1d20 = 8 against 10 — hit'],
    ['twice', 'actor rolls test(10)', ['8', '15'], 'Ann, Test: 1d20 = 8 against 10 — miss'],
  ])('is not named, when it is %s', (trait, body, replies, line) => {
    const game = play(body, replies, trait)
    expect(told(game)).toEqual([line])
    expect(everything(game).toLowerCase()).not.toContain(trait)
  })
})

describe('a hidden character', () => {
  it('is not offered, moved, sent away or trusted before the players', () => {
    const game = play(`actor gains 1 trust toward lurking
      actor gains 1 trust toward target
      actor gains 2 spite toward target
      ask actor foe "Who?" 1 of everyone where foe.side is foes
      lurking goes next
      lurking leaves`)
    expect(JSON.stringify(report(game).closing)).not.toContain('Lurker')
    game.reply([game.id('Ogre')])
    expect(told(game)).toEqual(['Ann: Trust (Ogre) 0 → 1', 'Ann: Who? — Ogre'])
    expect(everything(game)).not.toMatch(/Lurker|Spite/)
  })
})

it('keeps a newcomer’s numbers, and a secret roll’s reroll', () => {
  const game = play('let pet = ogre joins foes\nsay "{pet.guard}"\nlet r = actor secretly rolls 2d6\nreroll r', [
    '5',
    '8',
  ])
  expect(told(game)).toEqual(['Ogre 2 joins the encounter.', '?'])
})

import { describe, expect, it } from 'vitest'
import { exported, report, share } from '../campaign/reports'
import { cardOf, cave, everything, gmCardOf, nextTurn, set, toldOf } from './cave'

/** What the players are told of `go`, after its heading. */
function told(body: string, replies: string[] = [], actor = 'Ann', target = 'Ogre') {
  return toldOf(cave(body).act(actor, 'go', [target]).reply(replies))
    .slice(1)
    .map((line) => line.replace(' (typed in)', ''))
}

describe('a foe’s number', () => {
  it.each([
    ['actor rolls test(10 + target.guard)', 'Ann, Test: 1d20 = 7 — miss'],
    ['actor rolls test(target.guard * 2)', 'Ann, Test: 1d20 = 7 — miss'],
    ['actor rolls test(max(1, target.guard) / 3)', 'Ann, Test: 1d20 = 7 — miss'],
    ['actor rolls 1d20 for "Against guard {target.guard}"', 'Ann, Against guard ?: 1d20 = 7'],
    ['let text = "guard {target.guard}"\nactor rolls 1d20 for "Against {text}"', 'Ann, Against guard ?: 1d20 = 7'],
    ['target rolls test(actor.guard)', 'Ogre, Test: 1d20 = 7 against Guard 10 — miss'],
  ])('is not shown by %s', (body, line) => expect(told(body, ['7'])).toEqual([line]))

  it('is not shown as a bonus, or in the total that it is part of', () => {
    expect(told('let r = target rolls 1d20 + target.guard\nsay "It comes to {r}."', ['784'])).toEqual([
      'Ogre, Roll: 1d20 = 7 (the dice alone; typed in)',
      'It comes to ?.',
    ])
    expect(told('target rolls (1d6 + target.guard) * 2', ['1560']).join()).not.toMatch(/777|1560/)
  })

  it('is not shown in a question, asked or answered', () => {
    const game = cave(
      'ask actor going "Guard is {target.guard}. Go on?" {\ngo_on "Yes"\nhalt "No, {target.guard} is too much"\n}',
    ).act('Ann', 'go', ['Ogre'])
    expect(report(game).closing!.owed.map(({ text }) => text)).toEqual([
      'Ann: Guard is ?. Go on? Yes / No, ? is too much',
    ])
    expect(everything(game.reply(['halt']))).not.toContain('777')
  })

  it('hides nothing that it decides', () => {
    expect(told('if target.guard > 100 { say "It is too tough."\nactor loses 2 hp }')).toEqual([
      'It is too tough.',
      'Ann: Health 20 → 18',
    ])
  })

  it('is shown everywhere once the campaign says so', () => {
    const game = cave('actor rolls test(10 + target.guard) for "At {target.guard}"')
      .act('Ann', 'go', ['Ogre'])
      .reply(['7'])
    expect(toldOf(share(game, { foeNumbers: true }))[1]).toContain('At 777: 1d20 = 7 against 787 (10 + Guard 777)')
  })
})

describe('a hidden character', () => {
  it('is not named in a modifier', () => {
    const body =
      'let foe = first other in everyone where other.guard is 555\nactor rolls test(10 + 2 as "aura of {foe}")'
    expect(told(body, ['7'])).toEqual(['Ann, Test: 1d20 = 7 against 12 (10 + aura of — 2) — miss'])
  })

  it('is not named in a text on a sheet', () => {
    const game = cave('set target.last to "{actor}"').act('Lurker', 'go', ['Ann'])
    expect(toldOf(game)).toEqual(['Something: Go → Ann', 'Ann: Last hit by: — → Something'])
    expect(toldOf(game.act('Bob', 'go', ['Ann']))).toContain('Ann: Last hit by: Something → Bob')
  })

  it('is not counted', () => {
    expect(told('say "Foes near: {count other in everyone where other.side is foes}"')).toEqual(['Foes near: 1'])
  })

  it('is passed over where everyone is gone through, and is found as it really is', () => {
    const game = cave('for each one in everyone { say "It burns."\none loses 5 hp }').act('Ann', 'go', ['Ogre'])
    expect(toldOf(game).filter((line) => line === 'It burns.')).toHaveLength(3)
    expect(cardOf(game.do({ kind: 'hide', who: game.id('Lurker'), hidden: false }), 'Lurker').health).toBe('hurt')
  })

  it('does nothing that is told, unless it touches somebody in view', () => {
    expect(toldOf(cave('say "It stirs."').act('Lurker', 'go', ['Lurker']))).toEqual([])
    expect(toldOf(cave('say "It stirs."').act('Lurker', 'go', ['Bob']))).toEqual(['Something: Go → Bob', 'It stirs.'])
  })

  it('takes no place in the order that the players are told', () => {
    const game = cave('')
    expect(toldOf(game.do({ kind: 'reorder', who: game.id('Bob'), place: 2 }))).toEqual([
      'Bob is now number 2 in the order.',
    ])
  })
})

describe('a secret condition', () => {
  it.each([
    'actor rolls test(10 + (if actor is cursed then 5 as "curse" else 0))',
    'let goal = 10\nif actor is cursed { set goal to 15 }\nactor rolls test(goal)',
    'let goal = 15\nif actor is not cursed { set goal to 10 }\nactor rolls test(goal)',
    'let goal = 10\nrepeat stacks_of(actor, cursed) times { set goal to goal + 5 }\nactor rolls test(goal)',
  ])('leaves a roll the target that the players know of: %s', (body) => {
    expect(told(body, ['7'])).toEqual(['Ann, Test: 1d20 = 7 against 10 — miss'])
  })

  it.each([
    ['18', true],
    ['20', false],
  ])('warns the GM when it turns a contest that a roll of %s seems to win', (face, unlikely) => {
    const contest =
      'let mine = actor rolls test(if actor is cursed then 15 else 10)\nlet theirs = target rolls test(10)\nif mine.roll - mine.goal > theirs.roll - theirs.goal { say "Won." }'
    const game = cave(contest).act('Ann', 'go', ['Ogre']).reply([face, '14'])
    expect(game.board.log.entries.at(-1)!.lines.slice(1, 3)).toMatchObject([{ unlikely }, { unlikely: false }])
  })

  it('leaves a roll its true faces and degree, and warns the GM that the two disagree', () => {
    const game = cave('actor rolls test(if actor is cursed then 15 else 10)').act('Ann', 'go', ['Ogre']).reply(['12'])
    expect(toldOf(game)[1]).toContain('= 12 against 10 — miss')
    expect(game.board.log.entries.at(-1)!.lines[1]).toMatchObject({
      unlikely: true,
      seems: expect.stringContaining('against 10'),
    })
    expect(game.act('Ann', 'go', ['Ogre']).reply(['3']).board.log.entries.at(-1)!.lines[1]).toMatchObject({
      unlikely: false,
    })
  })

  it('is not shown as a bonus to the dice', () => {
    expect(told('actor rolls 1d6 + (if actor is cursed then 20 else 1)', ['24'])).toEqual(['Ann, Roll: 1d6+1 = 5'])
  })

  it('does not change what the rules say', () => {
    expect(told('if actor is cursed { say "It hurts." } else { say "All is well." }\nsay "Done."')).toEqual([
      'All is well.',
      'Done.',
    ])
    expect(told('if actor is cursed { stop }\nsay "All is well."')).toEqual(['All is well.'])
  })

  it('never has the rules speak of something that did not happen', () => {
    expect(told('if actor is not cursed { say "Ann is struck."\nactor loses 1 hp }')).toEqual([])
  })

  it('keeps what it brings about, but not how much an open blow does', () => {
    expect(told('if actor is cursed { actor loses 3 hp }')).toEqual([])
    expect(told('actor loses (if actor is cursed then 3 else 1) hp')).toEqual(['Ann: Health 20 → 17'])
    expect(told('if actor is cursed { actor loses 3 hp } else { actor loses 1 hp }')).toEqual(['Ann: Health 20 → 17'])
    expect(told('if actor is not cursed { actor loses 1 hp } else { actor loses 3 hp }')).toEqual([
      'Ann: Health 20 → 17',
    ])
  })

  it('does not hide that somebody drops, only why', () => {
    expect(told('if actor is cursed { say "The curse!"\nactor loses 20 hp\nactor becomes fallen }')).toEqual([
      'Ann: Health 20 → 0',
      'Ann: Fallen',
    ])
  })

  it('offers no answer in a post, and tells nothing of it if it is chosen', () => {
    const body = 'ask actor way "Which?" {\nwalk "Walk"\nrun "Run"\nfly "Fly" when actor is cursed { say "Wings!" }\n}'
    const game = cave(body).act('Ann', 'go', ['Ogre'])
    expect(report(game).closing!.owed.map(({ text }) => text)).toEqual(['Ann: Which? Walk / Run'])
    expect(toldOf(game.reply(['fly']))).toEqual(['Ann: Go → Ogre'])
  })
})

describe('a number that was changed in secret', () => {
  it.each([
    ['set actor.armour to actor.hp', 'Ann: Armour 0 → 20'],
    ['say "{actor.hp} left"', '20 left'],
    ['actor loses actor.hp / 2 hp', 'Ann: Health 20 → 10'],
    ['actor loses 3 hp', 'Ann: Health 20 → 17'],
  ])('is not shown by %s', (body, line) => {
    expect(toldOf(set(cave(body), 'Ann', 'hp', 13).act('Ann', 'go', ['Ogre'])).slice(1)).toEqual([line])
  })

  it('moves within its range, and is no secret once the two meet', () => {
    const game = set(cave('actor gains 4 hp'), 'Ann', 'hp', 13).act('Ann', 'go', ['Ogre'])
    expect([toldOf(game), gmCardOf(game, 'Ann').seen.hp]).toEqual([['Ann: Go → Ogre'], 20])
    expect(gmCardOf(game.act('Ann', 'go', ['Ogre']), 'Ann').seen.hp).toBeUndefined()
  })
})

describe('what the rules keep secret', () => {
  it('a stat is on no card and in no line, and decides nothing that is shown', () => {
    const game = cave(
      'actor gains 31 doom\nsay "Doom is {actor.doom}."\nif actor.doom > 3 { say "Doomed!" }\nactor rolls test(actor.doom)',
    )
      .act('Ann', 'go', ['Ogre'])
      .reply(['7'])
    expect(toldOf(game).slice(1)).toEqual(['Doom is ?.', 'Ann, Test: 1d20 = 7 — miss (typed in)'])
    expect(cardOf(game, 'Ann').numbers.map(({ id }) => id)).toEqual(['guard'])
    expect(gmCardOf(game, 'Ann').secrets).toContainEqual(expect.objectContaining({ truth: 'Doom: 31', seen: null }))
  })

  it('a condition is gained and does its work unseen, but may speak to its bearer', () => {
    const game = cave('target becomes marked').act('Ogre', 'go', ['Bob'])
    nextTurn(game, 3)
    expect([game.stat('Bob', 'hp'), cardOf(game, 'Bob').bars[0]!.value]).toEqual([19, 20])
    expect(everything(game).replace(/\[private="Bob"\].*?\[\/private\]/, '')).not.toMatch(/Marked|itches/)
    const bob = exported(game, { reader: { character: game.id('Bob') } })
    expect([bob.includes('Something itches.'), /Marked|19/.test(bob)]).toEqual([true, false])
  })

  it('a condition that a template has is as secret', () => {
    const game = cave('').do({ kind: 'add', template: 'hero', count: 1, words: '+marked doom=31' })
    expect(everything(game)).not.toMatch(/Marked|Doom/)
  })

  it('a roll is not told, nor is either thing that may come of it', () => {
    const body =
      'if actor secretly rolls test(10) passes { say "A door!" to actor\nstop }\nsay "Nothing."\nactor loses 1 hp'
    for (const total of ['3', '17']) {
      const game = cave(body).act('Ann', 'go', ['Ogre'])
      expect(report(game).closing!.owed).toEqual([])
      expect(toldOf(game.reply([total]))).toEqual(['Ann: Go → Ogre'])
      expect(toldOf(game, { character: game.id('Ann') }).includes('A door!')).toBe(total === '17')
    }
    expect(
      told('let loss = gm secretly rolls 1d6\nactor loses loss hp\nsay "Lost {loss}."\nsay "Over."', ['4']),
    ).toEqual(['Over.'])
  })

  it('what is said to one reader reaches them alone, with the numbers that it is meant to give', () => {
    const game = cave('say "Guard {target.guard}." to actor\nsay "Remember the trap." to gm').act('Bob', 'go', ['Ogre'])
    expect(toldOf(game).slice(1)).toEqual([])
    expect(toldOf(game, { character: game.id('Ann') }).slice(1)).toEqual([])
    expect(toldOf(game, { character: game.id('Bob') }).slice(1)).toEqual(['Guard 777.'])
    expect(toldOf(game, 'gm').slice(1)).toEqual(['Guard 777.', 'Remember the trap.'])
  })

  it('what is said to a player gives away no secret of the GM’s own', () => {
    const game = cave('if actor is cursed { say "You are cursed." to actor }\nsay "You have {actor.hp}." to actor')
    set(game, 'Ann', 'hp', 13).act('Ann', 'go', ['Ogre'])
    expect(toldOf(game, { character: game.id('Ann') }).slice(1)).toEqual(['You have 20.'])
    game.do({
      kind: 'act',
      action: 'go',
      actors: [game.id('Bob')],
      targets: [game.id('Ogre')],
      inputs: [],
      override: true,
      realDice: false,
      audience: 'gm',
    })
    expect(toldOf(game, { character: game.id('Bob') })).toEqual([])
  })
})

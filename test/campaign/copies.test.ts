import { describe, expect, it } from 'vitest'
import { FORMAT_IDS } from '../../src/export/formats'
import { Game } from './game'
import { randomPlay } from './random-play'
import { exported, harm, note, post, report } from './reports'

const corrections = (game: Game, privateBlocks = false) =>
  report(game, { range: { kind: 'new' }, format: privateBlocks ? 'dm' : 'text' }).corrections.map(({ text, passage }) =>
    [text, ...(passage?.lines.map((line) => line.text) ?? [])].join(' '),
  )

/** Entry 2 is a note, and it has been posted. */
function posted(audience: 'all' | 'gm' = 'all') {
  const game = note(new Game(), 'A door', audience)
  post(game)
  return game
}

it('has only what is new, and then everyone’s state and who has yet to post', () => {
  const game = posted().act('Anna', 'melee', ['Pyotr']).reply(['none', '30', '3'])
  const text = post(game)
  expect(text).toMatch(/^Anna: Melee → Pyotr\n/)
  expect(text).toContain('Pyotr — Health 11/14, Sanity 60, Luck 35 · Axe · Fresh injury\n  Cult elder — unhurt')
  expect(text).toMatch(/\nYet to post: Doctor Vera, Pyotr\n$/)
  expect(post(game)).toMatch(/^=== Where things stand/)
})

describe('what the players owe', () => {
  const owed = (game: Game, privateBlocks = false) =>
    report(game, { format: privateBlocks ? 'dm' : 'text' }).closing!.owed.map(({ text }) => text)
  const horror = (game: Game, names: string[], audience: 'all' | 'gm' | string[]) =>
    game.do({
      kind: 'act',
      action: 'horror',
      actors: names.map(game.id),
      targets: [],
      inputs: [['loss', '1/1d6']],
      override: true,
      realDice: true,
      audience,
    })

  it('is each one’s roll with its target, though they are asked one at a time', () => {
    expect(post(horror(new Game(), ['Anna', 'Doctor Vera', 'Novice'], 'all'))).toMatch(
      /\nHorror\n {2}Anna, Sanity check: d100 against Sanity 60\n {2}Doctor Vera, Sanity check: d100 against Sanity 65\n$/,
    )
  })

  it('is a choice first, and no roll that hangs on it', () => {
    const game = new Game().act('Novice', 'melee', ['Pyotr'], {}, true)
    expect(owed(game)).toEqual(['Pyotr: How to defend? Dodge (DEX 50) / Counter (STR 70) / Do not defend'])
    expect(owed(game.reply(['dodge']))).toEqual(['Pyotr, Dodge: d100 against DEX 50'])
  })

  it('carries the difficulty', () => {
    expect(owed(new Game().act('Anna', 'check', [], { difficulty: 'hard' }))).toEqual([
      'Anna, Check: d100 against STR 45 (hard: needs 22 or less)',
    ])
  })

  it('is not a roll that is queued already, though one roll answers only one question', () => {
    const game = horror(new Game(), ['Anna', 'Pyotr'], 'all')
    game.do({ kind: 'paste', who: game.id('Pyotr'), text: '1) 1D100: (40) = 40', skip: [], dropLeftovers: false })
    expect(owed(game)).toEqual(['Anna, Sanity check: d100 against Sanity 60'])
    expect(owed(horror(game, ['Anna', 'Pyotr'], 'all')).filter((text) => text.startsWith('Pyotr'))).toHaveLength(1)
  })

  it('comes after the rolls that led to it, without a foe’s numbers', () => {
    expect(exported(new Game().act('Anna', 'check').reply(['50']))).toMatch(
      /\nCheck\n {2}Anna, Check: d100 = 50 against STR 45 — failure.*\n {2}Anna: A second chance\?/,
    )
    const game = new Game().act('Novice', 'melee', ['Pyotr'], {}, true).reply(['counter', '80', '30'])
    expect(exported(game)).toMatch(/Novice, Attack: d100 = 80 — failure[^]*\n {2}Pyotr, Damage[^=\n]*\n$/)
  })

  it('keeps a secret roll and a hidden attacker secret', () => {
    const game = new Game()
    horror(horror(game, ['Anna'], 'gm'), ['Pyotr'], [game.id('Pyotr')])
    expect([owed(game), owed(game, true)]).toEqual([[], ['Pyotr, Sanity check: d100 against Sanity 60']])
    game.do({ kind: 'hide', who: game.id('Novice'), hidden: true }).act('Novice', 'melee', ['Anna'], {}, true)
    expect(exported(game)).toContain('Something: Melee → Anna\n  Anna: How to defend?')
  })
})

describe('after a copy', () => {
  it('undo takes back the command before it, never the copy, and the next copy says so once', () => {
    const game = posted().undo()
    expect(post(game)).toMatch(/^=== Corrections[^]*\nThe last entry that was posted is taken back.\n\n=== Where/)
    expect(corrections(game)).toEqual([])
    expect(corrections(game.redo())).toEqual(['This was taken back, and stands again: A door'])
  })

  it('what was undone and redone, or done and undone, needs no word', () => {
    expect(corrections(posted().undo().redo())).toEqual([])
    expect(post(note(posted(), 'Slip').undo())).not.toMatch(/Slip|Taken/)
  })

  it('a strike is told, and so is its undoing, but the GM’s own words are not repeated', () => {
    const game = harm(posted(), 'Anna', 1)
    post(game)
    game.do({ kind: 'strike', entry: 2 }).do({ kind: 'strike', entry: 4 })
    expect(corrections(game)).toEqual([
      'Something posted earlier no longer stands.',
      'Taken back: “Damage → Anna (Amount: 1)”',
    ])
    post(game)
    expect(corrections(game.undo().undo())[0]).toBe('This was taken back, and stands again: A door')
  })

  it('a rewritten note is given again', () => {
    expect(corrections(posted().do({ kind: 'rewrite', entry: 2, text: 'A gate' }))).toEqual([
      'An earlier note now reads: A gate',
    ])
  })

  it('a revealed secret is told, and one that stays secret leaves no trace', () => {
    expect(post(posted('gm').do({ kind: 'reveal', secret: { entry: 2 }, to: 'all' }))).toMatch(/^A door\n\n=== Where/)
    expect(corrections(posted('gm').undo())).toEqual([])
    expect(corrections(posted('gm').do({ kind: 'rewrite', entry: 2, text: 'A gate' }))).toEqual([])
  })

  it('what is made secret, or unrevealed by undo, is withdrawn without being quoted', () => {
    const withdrawn = ['Something posted earlier no longer stands.']
    expect(corrections(posted().do({ kind: 'conceal', entry: 2, to: 'gm' }))).toEqual(withdrawn)
    const game = posted('gm').do({ kind: 'reveal', secret: { entry: 2 }, to: 'all' })
    post(game)
    const undone = ['The last entry that was posted is taken back.']
    expect(corrections(game.undo())).toEqual(undone)
    expect(corrections(game.undo())).toEqual(undone)
  })

  it('a private block is taken back in a private block, and nowhere else', () => {
    const game = new Game()
    post(note(game, 'A whisper', [game.id('Anna')]), 'dm')
    game.undo()
    expect(corrections(game)).toEqual([])
    expect(post(game, 'dm')).toMatch(
      /^\[private="Anna"\]\[i\]The last entry that was posted is taken back.\[\/i\]\[\/private\]\n\n\[b\]\[u\]Where/,
    )
  })

  it('a private block that gains a reader goes to the new one', () => {
    const game = new Game()
    post(note(game, 'A whisper', [game.id('Anna')]), 'dm')
    game.do({ kind: 'reveal', secret: { entry: 2 }, to: [game.id('Anna'), game.id('Pyotr')] })
    expect(post(game, 'dm')).toMatch(/^\[private="Pyotr"\]A whisper\[\/private\]\n\n.*Where/)
  })
})

it('a copy that was not posted is withdrawn, and the next has the rest of it and no word of the secret', () => {
  const game = note(note(posted(), 'A stair'), 'The butler did it')
  post(game)
  const withdraw = (number: number) => game.do({ kind: 'withdrawCopy', number })
  expect(() => withdraw(1)).toThrow('Only the latest')
  const text = post(withdraw(2).undo())
  expect(text).toMatch(/^A stair\n/)
  expect(text).not.toMatch(/butler|Corrections|A door/)
})

it('an earlier copy leaves out what has since been made secret or hidden, and gains nothing revealed', () => {
  const game = note(harm(note(new Game(), 'A door'), 'Pyotr', 3), 'Hush', 'gm')
  expect(post(game)).toMatch(/A door[^]*Health 11\/14[^]*Novice/)
  for (const entry of [2, 3]) game.do({ kind: 'conceal', entry, to: 'gm' })
  game
    .do({ kind: 'reveal', secret: { entry: 4 }, to: 'all' })
    .do({ kind: 'hide', who: game.id('Novice'), hidden: true })
  const again = exported(game, { range: { kind: 'copy', number: 1 } })
  expect(again).toContain('Pyotr — Health 14/14')
  expect(again).not.toMatch(/A door|Hush|Novice/)
})

it.each(FORMAT_IDS)('%s says in words that a success was not enough', (format) => {
  const hard = (total: string) => new Game().act('Anna', 'check', [], { difficulty: 'hard' }).reply([total, 'accept'])
  for (const brief of [true, false])
    expect(exported(hard('40'), { format, brief })).toContain('success, but not enough')
  expect(exported(hard('60'), { format })).not.toContain('not enough')
})

it('gives an answer with its question, and no heading to a turn in which nothing is told', () => {
  const game = new Game().act('Anna', 'check').reply(['50', 'accept'])
  for (let turn = 0; turn < 3; turn++) note(game.do({ kind: 'endTurn', who: null }), 'Psst', [game.id('Anna')])
  for (const format of ['text', 'dm'] as const) expect(exported(game, { format }).match(/’s turn/g)).toHaveLength(2)
  expect(exported(game)).toContain('Anna: A second chance? — Accept the roll')
})

it('does not call a forum’s roll typed in', () => {
  const rolled = (reply: string) => exported(new Game().act('Anna', 'check').reply([reply]))
  expect(rolled('40')).toContain('= 40 against STR 45 — success (typed in)')
  expect(rolled('1) 1D100: (40) = 40')).toContain('= 40 against STR 45 — success\n')
  expect(rolled('1) 1D100: (40) = 40 # door')).toContain('— success (“door”)\n')
})

it('marks an edit between fights as the GM’s secret only if its value is one', () => {
  const game = new Game().do({ kind: 'endEncounter' })
  const edit = (value: string, audience: 'all' | 'gm') =>
    game.do({ kind: 'edit', who: game.id('Anna'), edit: { kind: 'name', value }, audience })
  const told = (name: string) => [game.board.log.entries.at(-1)!.inView, exported(game).includes(name)]
  edit('Nyura', 'all')
  expect(told('Nyura')).toEqual([true, true])
  game.do({ kind: 'conceal', entry: game.entries.length, to: 'gm' })
  expect(told('Nyura')).toEqual([false, false])
  game.undo().undo()
  edit('Annette', 'gm')
  expect(told('Annette')).toEqual([false, false])
})

it('makes an earlier copy again with the rolls that were owed then', () => {
  const game = new Game().act('Anna', 'check')
  const first = post(game)
  harm(game.reply(['10']), 'Anna', 3)
  expect(first).toContain('Anna, Check: d100 against')
  expect(exported(game, { range: { kind: 'copy', number: 1 } })).toBe(first)
})

it.each(['cursed-world', 'dusk-till-dawn'])(
  'makes every copy again, word for word, after random play of %s',
  (name) => {
    const game = new Game(name)
    const play = randomPlay(game, 5)
    const posts: string[] = []
    for (let count = 1; count <= 150; count++) {
      play((command) => (count % 4 === 0 ? { ...command, audience: 'gm' } : command))
      if (count % 10 === 0) posts.push(post(game))
      if (count % 20 === 0) game.undo().undo()
      if (count % 40 === 0) game.redo()
    }
    expect(posts.join()).toContain('taken back')
    expect(posts.map((_, index) => exported(game, { range: { kind: 'copy', number: index + 1 } }))).toEqual(posts)
  },
)

import { describe, expect, it } from 'vitest'
import { carryOver } from '../../../src/campaign/rule-changes/take-up'
import { playersView } from '../../../src/views/readers'
import { changed, ChangingGame, compiled, oneFile, TAVERN, type Change } from './changing-game'

const NO_LUCK: Change[] = [
  ['stat luck "Luck" = 3', ''],
  ['might or luck = luck', 'might or skills = might'],
  [', luck 7', ''],
]
const FORTUNE: Change[] = [
  [/\bluck\b/g, 'fortune'],
  ['"Luck"', '"Fortune"'],
]

function questions(game: ChangingGame, ...changes: Change[]) {
  const { ruleset } = compiled(oneFile(changed(TAVERN, ...changes)))
  const { moves } = carryOver(
    game.context.ruleset,
    game.campaign.state,
    { ruleset, answers: new Map() },
    game.context.faces,
  )
  return moves.map(({ id, suggested }) => [id, suggested])
}

const gain = (game: ChangingGame, name: string, id: string) => game.edit(name, { kind: 'gain', id, note: '' })
const acting = (game: ChangingGame) => game.board.cards.filter(({ turn }) => turn === 'acting').map(({ name }) => name)

describe('taking up changed rules', () => {
  it('is one entry, which undo takes back with the rules and redo brings again', () => {
    const game = new ChangingGame()
    const before = game.campaign.state
    game.change(...FORTUNE)
    const after = game.campaign.state
    expect(game.lastLines).toEqual(['The rules change.', 'Carried over: Luck → Fortune.'])
    expect(game.undo().campaign.state).toEqual(before)
    expect(game.context.ruleset.stats.has('luck')).toBe(true)
    expect(game.redo().campaign.state).toEqual(after)
    expect(game.stat('Ann', 'fortune')).toBe(7)
  })

  it('has waiting actions finished or cancelled first', () => {
    const game = new ChangingGame().act('Cat', 'punch', ['Ann'])
    expect(() => game.change(...FORTUNE)).toThrow('Finish or cancel the waiting actions first')
    expect(
      game
        .cancel()
        .change(...FORTUNE)
        .stat('Ann', 'fortune'),
    ).toBe(7)
  })

  it('leaves an action that undo takes the rules from under as one to cancel', () => {
    const game = new ChangingGame()
      .change([/\bpunch\b/g, 'jab'])
      .act('Cat', 'jab', ['Ann'])
      .undo()
    expect(game.board.waiting[0]!.refusal).toContain('jab')
    expect(game.cancel().board.waiting).toEqual([])
  })

  it('keeps the old rules when a new formula fails on somebody', () => {
    const game = new ChangingGame().edit('Bob', { kind: 'stat', id: 'luck', value: '0' })
    expect(() => game.change(['8 + might', '30 / luck'])).toThrow('the old ones stay')
  })

  it('tells the players only that the rules changed', () => {
    const game = new ChangingGame().change(...NO_LUCK)
    expect(playersView(game.context, game.campaign).log.at(-1)).toMatchObject([{ text: 'The rules change.' }])
  })
})

describe('a name that the new rules lack', () => {
  it('is suggested the one with its title, in its place, or spelt nearly like it', () => {
    const game = new ChangingGame()
    const late = (line: string): Change => ['card {', `${line}\ncard {`]
    expect(questions(game, ...NO_LUCK, late('stat a "A"\nstat b "Luck"'))).toEqual([['luck', 'b']])
    expect(questions(game, ...FORTUNE)).toEqual([['luck', 'fortune']])
    expect(questions(game, ...NO_LUCK, late('stat a "A"\nstat lucky "B"'))).toEqual([['luck', 'lucky']])
    expect(questions(game, ...NO_LUCK, late('stat mana "Mana"'))).toEqual([['luck', null]])
  })

  it('stays aside if the GM says so, and is not taken for the stat that it left behind when it returns', () => {
    const game = new ChangingGame().playBy(oneFile(changed(TAVERN, ...FORTUNE)), [['value  luck', null]])
    expect(game.stat('Ann', 'fortune')).toBe(3)
    expect(game.change().stat('Ann', 'luck')).toBe(7)
  })

  it('can be moved by a later change, after it was kept aside', () => {
    const game = new ChangingGame().change(...NO_LUCK)
    expect(game.lastLines[1]).toBe('Kept aside until the rules have a place for it: Luck (Ann, Bob, Cat).')
    expect(game.change([/\bluck\b/g, 'fortune']).stat('Ann', 'fortune')).toBe(7)
  })

  it('carries conditions, items, slots, sides, templates, choices, options and own skills to their new names', () => {
    const game = gain(new ChangingGame(), 'Ann', 'dazed')
      .edit('Ann', { kind: 'addSkill', group: 'skills', name: 'Riding' })
      .do({ kind: 'option', id: 'weather', value: 'wild' })
      .do({ kind: 'prepare', id: null, name: 'Raid', members: [{ template: 'bouncer', count: 2, hidden: false }] })
    const names = ['dazed', 'bottle', 'hand', 'uses', 'watch', 'bouncer', 'wild', 'weather', 'skills(?= "|\\s=)']
    game.change(...names.map((name): Change => [new RegExp(`(?<!The )\\b(${name})\\b`, 'g'), '$1_2']))
    const ann = game.character('Ann')
    expect(ann.kept).toBeUndefined()
    expect(ann.marks.get('dazed_2')).toMatchObject({ id: 'dazed_2', ending: { left: 2 } })
    expect(ann.items.get(ann.held.get('hand_2')!)).toMatchObject({
      definition: 'bottle_2',
      values: new Map([['uses_2', 1]]),
    })
    expect(ann.fields).toEqual(
      new Map([
        ['temper', 'wild_2'],
        ['rival', 'bouncer_2'],
      ]),
    )
    expect(ann.values.get('skills_2.Riding')).toBe(2)
    expect(game.character('Cat').side).toBe('watch_2')
    expect(game.campaign.state.world.options).toEqual(new Map([['weather_2', 'wild_2']]))
    expect(game.board.prepared[0]!.members).toEqual([{ template: 'bouncer_2', count: 2, hidden: false }])
  })

  it('never puts a foe on the players’ side, whose numbers they see', () => {
    const game = new ChangingGame().change(['side watch "The watch"', ''], ['side watch,', ''])
    expect(game.character('Cat').side).toBe('foes')
    expect(game.change().character('Cat').side).toBe('watch')
  })

  it('keeps a secret under its new name', () => {
    const game = new ChangingGame()
    const secretly = (edit: Parameters<typeof game.edit>[1]) =>
      game.do({ kind: 'edit', who: game.id('Ann'), edit, audience: 'gm' })
    secretly({ kind: 'gain', id: 'soaked', note: '' })
    secretly({ kind: 'stat', id: 'vigour', value: '1' })
    game.change([/\bsoaked\b/g, 'wet'], [/\bvigour\b/g, 'health'])
    const seen = playersView(game.context, game.campaign).cards.find(({ name }) => name === 'Ann')!
    expect([game.stat('Ann', 'health'), game.marks('Ann')]).toEqual([1, ['burly', 'wet']])
    expect([seen.bars[0]!.value, seen.conditions]).toEqual([11, []])
  })
})

describe('values under other rules', () => {
  it('are brought inside a narrower range, and return unless play has moved them', () => {
    const game = new ChangingGame().change(['8 + might', '5'])
    expect([game.stat('Ann', 'vigour'), game.stat('Bob', 'vigour')]).toEqual([5, 5])
    game.edit('Bob', { kind: 'stat', id: 'vigour', value: '2' }).change()
    expect([game.stat('Ann', 'vigour'), game.stat('Bob', 'vigour')]).toEqual([11, 2])
  })

  it('are kept for each type that a field has had', () => {
    const number: Change = ['"Motto" = ""', '"Motto" = 0']
    const game = new ChangingGame().edit('Ann', { kind: 'field', id: 'motto', value: 'Onward' }).change(number)
    game.edit('Ann', { kind: 'field', id: 'motto', value: '4' })
    expect(game.change().character('Ann').fields.get('motto')).toBe('Onward')
    expect(game.change(number).character('Ann').fields.get('motto')).toBe(4)
  })

  it('start, for a new stat, as each character’s template has them', () => {
    const game = new ChangingGame().change(['card {', 'stat mana "Mana" = 1\ncard {'], ['might 3', 'might 3, mana 5'])
    expect([game.stat('Ann', 'mana'), game.stat('Bob', 'mana')]).toEqual([1, 5])
  })

  it('are not put back by striking out an older entry, if the rules have no place for them', () => {
    const game = gain(new ChangingGame(), 'Ann', 'soaked').edit('Ann', { kind: 'lose', key: 'soaked' })
    const entry = game.entries.length
    game.change([/condition soaked.*/g, '']).do({ kind: 'strike', entry })
    expect(game.marks('Ann')).toEqual(['burly'])
    expect(() => game.do({ kind: 'strike', entry: entry + 1 })).toThrow('cannot be struck out')
  })
})

describe('a fight in progress', () => {
  it('goes on by sides with those who have not acted, and back in a fixed order', () => {
    const game = new ChangingGame().do({ kind: 'endTurn', who: null })
    expect(acting(game)).toEqual(['Ann'])
    game.change(['order by might', 'in any order'])
    expect(acting(game)).toEqual(['Ann', 'Bob'])
    game.do({ kind: 'endTurn', who: game.id('Ann') }).change(['order by might', 'by sides'])
    expect(acting(game)).toEqual(['Bob'])
    game.change(['order by might', 'order by 0 - might']).do({ kind: 'endTurn', who: null })
    expect([game.board.encounter!.round, acting(game)]).toEqual([2, ['Ann']])
  })

  it('keeps what was spent of a budget that changes', () => {
    const game = new ChangingGame().act('Cat', 'punch', ['Ann']).reply(['brace', '1'])
    expect(game.change(['actions per turn 1', 'actions per turn 3']).board.cards[0]!.actionsLeft).toBe(2)
  })
})

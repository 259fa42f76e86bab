import { describe, expect, it } from 'vitest'
import { gmLines } from '../../src/knowledge/lines'
import type { Language } from '../../src/messages/text'
import { Game } from '../campaign/game'
import { harm, report } from '../campaign/reports'
import { problemsIn } from '../dsl/game'
import { cardOf, cave, CAVE, everything, gain, gmCardOf, nextTurn, rulesetOf, set, toldOf } from './cave'

/** What the players are told of the last entry, or of those from one on. */
const linesOf = (game: Game, language: Language, from = game.entries.length) =>
  report(game, { language, range: { kind: 'entries', from, to: game.entries.length } }).passages.flatMap(
    ({ lines }) => lines,
  )
const outcomes = (game: Game, language: Language = 'en') =>
  linesOf(game, language).flatMap(({ kind, text }) => (kind === 'outcome' ? text : []))
const withRules = (text: string) => new Game(rulesetOf(`${CAVE}\n${text}`))
const bar = () => new Game('dusk-till-dawn')

describe('an outcome', () => {
  it('is a line of its own kind, and as secret as any saying', () => {
    const game = cave(`
      say outcome "It works."
      say outcome "Only you see it." to actor
      if actor is cursed { say outcome "The curse bites." }`).act('Ann', 'go', ['Bob'], {}, true)
    expect(outcomes(game)).toEqual(['It works.'])
    expect(game.board.log.entries.at(-1)!.lines.filter(({ kind }) => kind === 'outcome')).toHaveLength(3)
    expect(toldOf(game, { character: game.id('Ann') })).toContain('Only you see it.')
  })

  it('leaves its words free to be names', () => {
    const game = withRules(`action go "Go" {
      let outcome = 1
      let quietly = actor
      quietly loses outcome hp
      say outcome "{outcome}"
    }`).act('Ann', 'go')
    expect(toldOf(game).slice(1)).toEqual(['Ann: Health 20 → 19', '1'])
  })
})

describe('a word that agrees with a number', () => {
  const STEPS = `action go "Go" {
      input n "N" = 0
      say outcome "{n} {n|step|steps}"
    }
    translation ru { "{n} {n|step|steps}" = "{n} {n|шаг|шага|шагов}" }`

  it.each([
    [0, '0 steps', '0 шагов'],
    [1, '1 step', '1 шаг'],
    [3, '3 steps', '3 шага'],
    [11, '11 steps', '11 шагов'],
    [21, '21 steps', '21 шаг'],
    [-1, '-1 step', '-1 шаг'],
  ])('takes the form for %i', (n, en, ru) => {
    const game = withRules(STEPS).act('Ann', 'go', [], { n: `${n}` })
    expect([...outcomes(game), ...outcomes(game, 'ru')]).toEqual([en, ru])
  })

  it('gives away no number that the reader may not know', () => {
    const [one, two] = [1, 2].map((armour) =>
      set(cave('say outcome "{target.armour} {target.armour|plate|plates}"'), 'Ogre', 'armour', armour, 'all').act(
        'Ann',
        'go',
        ['Ogre'],
      ),
    )
    expect([outcomes(one!), one!.lastLines.at(-1)]).toEqual([['? plates'], '1 plate'])
    expect(everything(one!)).toBe(everything(two!))
  })

  it.each(['{actor|a|b}', '{1|a}', '{1|a|b|c|d}'])('refuses %s', (blank) =>
    expect(problemsIn(`action go "Go" { say "${blank}" }`)).toEqual([expect.stringContaining('agrees with a number')]),
  )
})

describe('bookkeeping', () => {
  it('is told to the GM alone, whether it is declared or done quietly', () => {
    const game = withRules(`
      stat tally "Tally" { bookkeeping }
      rule sting(who: character) { who loses 1 hp }
      action go "Go" {
        actor gains 1 tally
        quietly {
          if actor.hp > 0 { actor becomes cursed }
          sting(actor)
        }
      }`).act('Ann', 'go')
    expect(game.board.log.entries.at(-1)!.lines.map(({ kind }) => kind)).toEqual([
      'action',
      'bookkeeping',
      'bookkeeping',
      'change',
    ])
    expect(toldOf(game)).toEqual(['Ann: Go', 'Ann: Health 20 → 19'])
    expect(cardOf(game, 'Ann').conditions).toMatchObject([{ label: 'Cursed' }])
  })

  it('keeps a new day free of the count of Sanity', () => {
    const game = new Game().act('Anna', 'horror', [], { loss: '1/2' }).reply(['20'])
    game.do({ kind: 'endEncounter' }).do({ kind: 'nextDay' })
    expect(game.lastLines).toContain('Anna: Sanity lost today 1 → 0')
    expect(everything(game)).not.toMatch(/at dawn|lost today/)
  })
})

describe('health', () => {
  it('is put in the game’s own words, or else counts what is lost for good', () => {
    const text = CAVE.replace('from 0 to 20', 'from 0 to 20 - armour { lost for good armour }')
    const plain = set(new Game(rulesetOf(text)), 'Ogre', 'armour', 12, 'all')
    const own = new Game(rulesetOf(text.replace('bar hp', 'bar hp\nhealth reads "hale"')))
    expect([cardOf(plain, 'Ogre').health, cardOf(own, 'Ogre').health]).toEqual(['badly hurt', 'hale'])
  })

  it('does not repeat a condition', () => {
    const game = gain(set(withRules('condition down "Down"'), 'Ogre', 'hp', 0, 'all'), 'Ogre', 'down', 'all')
    expect(cardOf(game, 'Ogre').health).toBeNull()
  })
})

describe('From Dusk Till Dawn', () => {
  const burn = (game: Game, name: string, amount: number) =>
    game.act(null, 'harm', [name], { amount: `${amount}`, for_good: 'yes' })

  it('shows the lives that are burned', () => {
    const game = burn(bar(), 'Dancer', 2)
    expect(outcomes(game, 'ru')).toEqual(['Dancer навсегда теряет 2 жизни.'])
    expect(gmCardOf(game, 'Dancer').bars).toMatchObject([{ value: 3, max: 3, lost: 2 }])
    expect(cardOf(game, 'Dancer')).toMatchObject({ health: 'wounded, 2 lives burned', bars: [] })
  })

  it('says what comes of a blow at the downed', () => {
    const game = harm(bar(), 'Bouncer', 2)
    expect(outcomes(game)).toEqual(['Bouncer is down.'])
    expect(outcomes(game.act('Marta', 'attack', ['Bouncer']))).toEqual(['Bouncer loses 1 life for good.'])
    expect(outcomes(game.act('Marta', 'attack', ['Bouncer']))).toEqual(['Bouncer crumbles to ash.'])
  })

  it('says why a blow got past a defence that passed', () => {
    const game = set(set(bar(), 'Marta', 'dexterity', 0, 'all'), 'Marta', 'blades', 0, 'all')
    nextTurn(game).act('Bouncer', 'attack', ['Marta']).reply(['6', '9', '16'])
    expect(outcomes(game)).toEqual(['Marta defends, but the blow is better by 3.', 'Marta loses 1 life.'])
  })

  it('tells a turning in one sentence', () => {
    const game = nextTurn(set(bar(), 'Marta', 'lives', 1, 'all'))
    game.act('Dancer', 'attack', ['Marta']).reply(['6', '16', '16'])
    expect(
      linesOf(game, 'ru')
        .slice(-2)
        .map(({ text }) => text),
    ).toEqual(['Marta: Жизни 1 → 0', 'Marta восстаёт упырём.'])
  })

  it('counts a mob, and names everybody else', () => {
    const game = bar().do({ kind: 'add', template: 'ghoul', count: 12, hidden: false })
    expect(linesOf(game, 'ru')[0]!.text).toBe('В бой вступают Ghoul × 12.')
    const newcomers = ['Марта', 'Падре', 'Диего', 'Кейт'].map((name) => ({ id: name, name }))
    const arrival = { kind: 'arrival', newcomers, fighting: true, audience: 'all' } as const
    expect(gmLines([arrival], game.context.ruleset, 'ru')[0]!.text).toBe('В бой вступают Марта, Падре, Диего и Кейт.')
  })
})

it.each(['degree is fair or fine', 'degree >= fair', 'roll > 2'])(
  'no degree “falls short” when a check passes when %s',
  (test) => {
    const game = withRules(`choice mark { bust "bust", weak "weak", fair "fair", fine "fine" }
    check dare "Dare": mark {\ndice 1d4\n1 -> bust\n2 -> weak\n3 -> fair\n4 -> fine\npasses when ${test}\n}
    action dare_it "Dare" by gm { gm rolls dare }`)
    const told = ['1', '2'].map((total) => {
      game
        .do({ kind: 'act', action: 'dare_it', actors: [], targets: [], inputs: [], override: false, realDice: true })
        .reply([total])
      return /— ([^(]*)/.exec(toldOf(game, 'gm').at(-1))[1].trim()
    })
    expect(told).toEqual(['bust', 'weak'])
  },
)

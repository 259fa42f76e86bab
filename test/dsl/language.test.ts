import { describe, expect, it } from 'vitest'
import { failedExamples, game, problemsIn } from './game'

const holds = (rules: string, ...lines: string[]): string[] =>
  failedExamples(game(`${rules}\nexample "E" {\n${lines.join('\n')}\n}`))

it.each(['from 0 to 9 = 5', '= 5 from 0 to 9', '= 2 + 3 to 9'])('a pool may be declared “%s”', (rest) => {
  const rules = `pool luck "Luck" ${rest}\naction wish "Wish" { actor gains 7 luck }`
  expect(holds(rules, 'given p', 'then p.luck is 5', 'when p does wish', 'then p.luck is 9')).toEqual([])
})

describe('conditions', () => {
  it('may be given as an encounter starts, and then take just the first round', () => {
    const sleepy = 'trait sleepy "Sleepy" { on encounter start { self becomes dazed for 1 round } }'
    const lines = ['when encounter starts', 'then p is dazed', 'when next turn', 'then p is not dazed, round is 2']
    expect(holds(sleepy, 'given p with sleepy', 'given q', ...lines)).toEqual([])
  })

  it('set a value whatever else adds to it', () => {
    const marks = 'trait mail "Mail" { sets might to 16 }\ntrait big "Big" { adds 2 to might }'
    expect(holds(marks, 'given p with big, mail', 'then p.might is 16')).toEqual([])
  })
})

describe('natural', () => {
  const check = (dice: string, row: string) =>
    `check c(bonus) "C": grade {\ndice ${dice}\n${row} -> hit\notherwise -> miss\npasses when degree is hit\n}
     action a "A" { actor rolls c(3) }`

  it.each([
    ['1d20 + bonus', 23],
    ['2 + 2d20kh1 - bonus - 1', 18],
    ['(if bonus > 0 then 1d20 + 5 else 1d20) + roller.might', 35],
  ])('is what the dice of %s show by themselves', (dice, top) => {
    const lines = [`when p does a rolling ${top}`, 'then rolled hit', `when p does a rolling ${top - 1}`]
    expect(holds(check(dice, 'natural is 20'), 'given p', ...lines, 'then rolled miss')).toEqual([])
  })

  it('gives way to a name of the ruleset’s own, and is unknown before the roll', () => {
    const own = `formula natural = 7\n${check('1d20', 'natural is 7')}`
    expect(holds(own, 'given p', 'when p does a rolling 1', 'then rolled hit')).toEqual([])
    expect(problemsIn(check('1d20 + natural', 'natural is 20'))).toEqual([expect.stringContaining('only inside')])
  })
})

describe('layout', () => {
  it.each([
    'action a "A"\n{\n  if yes\n  {\n    stop\n  }\n  else\n  {\n    say "x"\n  }\n}',
    'choice size {\n  small "S",\n  big "B",\n}',
    'group g "G" {\nstat a "A"\n}',
    '\tstat a «A» = 1 −\u00a02 # a note\r\nstat b “B”',
    'table t(x) {\n  x > 1 –> ‑1\n  x < 0 —> ‐2\n  otherwise\u3000→ 3\n}\nstat a ”A”\nstat b „B“\nstat c ««C» c»',
    'formula f = (1\n  + 2)\n  + 3',
  ])('is free: %j', (text) => {
    expect(problemsIn(text)).toEqual([])
  })
})

describe('values', () => {
  it.each([
    '7 / 2 is 3 and -7 / 2 is -4',
    '2 + 3 * 4 is 14',
    'min(3, 1, 2) is 1 and max(3, 1) is 3 and abs(-2) is 2',
    'most(2d6 + 1) is 13 and least(2d6) is 2',
    'not no and (yes or 1 / (p.might - 10) > 0)',
    'hit > miss',
    'p is party and p is not foes',
    '(count who in everyone where who.might > 10) is 1',
    '(first who in everyone where who.might > 10) is q',
    '(first who in everyone where who is dazed) is nobody',
    'not any who in everyone where who cannot act',
  ])('%s', (test) => {
    expect(holds('', 'given p', 'given q with might 12', `then ${test}`)).toEqual([])
  })

  it('keeps a named roll as one value', () => {
    const rules = 'action a "A" {\n let x = actor rolls 1d6\n set actor.might to x - x\n}'
    expect(holds(rules, 'given p', 'when p does a rolling 4', 'then p.might is 0')).toEqual([])
  })

  it('compares a table’s yes/no parameter with its rows', () => {
    const rules = 'table t(sure: yes/no) {\n yes -> 1\n no -> 2\n}'
    expect(holds(rules, 'given p', 'then t(yes) is 1, t(no) is 2')).toEqual([])
  })

  it('never lets nothing fall through a table', () => {
    const rules = 'table t(g: optional grade) {\n miss -> 1\n hit -> 2\n}'
    expect(holds(rules, 'given p', 'then t(nothing) < 1')).toEqual([expect.stringContaining('no row for that')])
  })

  it('starts an optional field empty', () => {
    expect(holds('field best "Best": optional grade', 'given p', 'then p.best is nothing')).toEqual([])
  })

  it('compares two results by their degrees', () => {
    const rules = `check t "T": grade {\n dice 1d6\n 1 to 3 -> miss\n 4 to 6 -> hit\n passes when degree is hit\n}
      action a "A" { if (actor rolls t) is (actor rolls t) { actor becomes dazed } }`
    expect(holds(rules, 'given p', 'when p does a rolling 4, 6', 'then p is dazed')).toEqual([])
  })

  it('gives a character who turns into a template its fields too, apart from those kept', () => {
    const rules = `field bite "Bite" = 1\nfield fur "Fur" = no\ntemplate wolf "Wolf" { might 14, bite 3, fur }
      action a "A" { actor turns into wolf keeping might, bite }`
    expect(holds(rules, 'given p', 'when p does a', 'then p is wolf', 'then p: might 10, bite 1, fur yes')).toEqual([])
  })
})

describe('an example fails', () => {
  const rules = `action strike "Strike" on target {
      needs target is not dazed else "Already dazed."
      ask actor how "How?" { soft "Soft"
        hard "Hard" when actor.might > 10 }
      target loses (actor rolls 1d6) vigour
      target becomes dazed from actor
    }
    action slip "Slip" { set actor.might to 1 / (actor.might - 10) }`
  it.each([
    ['when p does strike on q rolling 4\nthen q: vigour 7', 'Expected “q: vigour 7”, but found 6'],
    ['when p does strike on q rolling 4\nthen q: dazed from q', 'dazed from q'],
    ['when p does strike on q\nthen q is dazed', 'Too few rolls'],
    ['when p does strike on q rolling 4, 4\nthen q is dazed', 'Too many rolls'],
    ['when p does strike on q rolling 7\nthen q is dazed', '1 to 6'],
    ['when p does strike on q rolling 4 answering how hard\nthen q is dazed', 'never on offer'],
    ['when p does strike on q rolling 4\nthen refused', 'was allowed'],
    ['when p does strike on p\nthen p is dazed', 'It was refused'],
    ['when p does strike on p rolling 4\nthen refused', 'Too many rolls'],
    ['when p does slip\nthen refused', 'went wrong'],
  ])('on %j', (lines, reason) => {
    expect(holds(rules, 'given p', 'given q', lines)).toEqual([expect.stringContaining(reason)])
  })
})

describe('a translation', () => {
  it('warns of texts that it lacks, and of those that no rule has', () => {
    const text = 'translation ru {\n "Test" = "Проба"\n "Might" = "Мощь"\n "Vigour" = "Силы"\n "Old" = "Старое"\n}'
    expect(problemsIn(text)).toEqual([
      expect.stringMatching(/^basics.rules:4:17: warning: .*no translation/),
      expect.stringMatching(/^my.rules:5:2: warning: No rule has/),
    ])
  })
})

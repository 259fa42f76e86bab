import { describe, expect, it } from 'vitest'
import { distributionOf } from '../../src/dsl/dice/distribution'
import { readDice } from '../../src/dsl/dice/notation'
import { readTypedRoll } from '../../src/dsl/dice/typed'
import { valueOf } from '../../src/messages/outcome'
import { failedExamples, game, logOf, problemsIn } from './game'

const dice = (text: string) => valueOf(readDice(text))
function chance(text: string, holds: (total: number) => boolean) {
  const { values, chances } = distributionOf(dice(text))
  return values.reduce((sum, total, index) => sum + (holds(total) ? chances[index] : 0), 0)
}

describe('more dice', () => {
  it.each([
    ['4d6ro1', '4d6ro1'],
    ['2d6ro<3', '2d6ro<3'],
    ['4d6rr=1kh3', '4d6rr1kh3'],
    ['max(1d8!, d6!)', 'max(1d8!,1d6!)'],
    ['{1d8!, 1d6!}kl1 + 2', 'min(1d8!,1d6!)+2'],
    ['{d4, d6, d8}kh2', '{1d4,1d6,1d8}kh2'],
    ['4d6!!cs>=7', '4d6!!cs>=7'],
    ['d10!>=9', '1d10!>=9'],
    ['d66', 'd66'],
    ['d(66)', '1d(66)'],
    ['2d{0, 0, 1, -2}', '2d{0,0,1,-2}'],
    ['1d8[fire] + 2d6 [cold iron]', '1d8[fire]+2d6[cold iron]'],
    ['２Ｄ６', '2d6'],
  ])('reads %s as %s, and that back', (typed, text) => {
    expect([dice(typed).text, dice(text).text]).toEqual([text, text])
  })

  it.each([
    ['1d6ro1', 1, 1 / 36],
    ['1d6rr<3', 3, 1 / 4],
    ['d66', 17, 0],
    ['d666', 111, 1 / 216],
    ['d{0,0,1,2}', 0, 1 / 2],
    ['1d6!!cs>=7', 1, 1 / 6],
    ['d10!>=9', 10, 1 / 100],
    ['{d2, d2, d4}kh2', 6, (1 / 4) * (3 / 4)],
  ])('gives %s the total %i with its exact chance', (text, total, expected) => {
    expect(chance(text, (one) => one === total)).toBeCloseTo(expected, 12)
  })

  it('takes typed faces in the order thrown, and digits apart or together', () => {
    expect(valueOf(readTypedRoll(dice('2d6ro1'), '1 5 3')).total).toBe(8)
    expect(['3 5', '35'].map((typed) => valueOf(readTypedRoll(dice('d66'), typed)).total)).toEqual([35, 35])
    expect(readTypedRoll(dice('d66'), '17').ok).toBe(false)
  })

  it.each([
    ['2d6!>4', '2d6!>=4 to explode on 4 or more, or 2d6!>=5'],
    ['4d6!!>=7', '4d6!!cs>=7'],
    ['1d1rr1', 'for ever'],
  ])('refuses %s with the way to write it', (typed, advice) => {
    expect(readDice(typed)).toMatchObject({ reason: { en: expect.stringContaining(advice) } })
  })
})

const PUSH = `
choice colour { base "Base", skill "Skill" }
check attempt(base, skill) "Attempt": grade {
  dice (base)d6 as base, (skill)d6 as skill
  let sixes "Successes" = count die in dice where die is 6
  let banes = count die in dice where die is 1 and die is base
  sixes >= 1 -> hit
  otherwise  -> miss
  passes when degree is hit
}
action try "Try" {
  input base "Base" = 6
  input skill "Skill" = 2
  let swing = actor rolls attempt(base, skill)
  ask actor push "Push?" {
    no "No"
    yes "Yes" {
      reroll each die in swing where die is not 6 and not (die is 1 and die is base)
      actor loses swing.banes vigour
    }
  }
}
`

describe('a roll that keeps its dice', () => {
  it('is pushed, with exact odds before and after any of it is known', () => {
    const ruleset = game(`${PUSH}
      example "Push" {
        given ann
        when ann does try
        then chance 76.74% that rolled hit
        when ann does try answering push yes
        then chance 93.16% that rolled hit
        when ann does try with base 2, skill 1 rolling [1 3 1] answering push yes
        then chance 11/36 that rolled hit
        then chance 1/6 that ann.vigour is 8
        when ann does try with base 2, skill 1 rolling [1, 3, 1], [1, 6] answering push yes
        then rolled hit
        then ann: vigour 8
      }`)
    expect(failedExamples(ruleset)).toEqual([])
  })

  it('is one line of the log, by colour, with the rerolled dice marked', () => {
    expect(logOf(game(PUSH), 'try', ['[1 3 6 2 2 2 1 4]', '[5 1 2 3 6 2]'], { push: 'yes' })).toEqual([
      'Ann: Try',
      'Ann, Attempt: 6d6 Base + 2d6 Skill [1 3→5 6 2→1 2→2 2→3 | 1→6 4→2] — hit, Successes 2 (typed in)',
      'Ann: Push? — Yes',
      'Ann: Vigour 10 → 8',
    ])
  })

  it('refuses a total where the faces are read', () => {
    const ruleset = game(`${PUSH}\nexample "Total" {\n given ann\n when ann does try rolling 20\n then rolled hit\n}`)
    expect(failedExamples(ruleset)[0]).toContain('a total is not enough')
  })

  it('has a highest die, sets, runs, symbols and the best of unlike dice', () => {
    const ruleset = game(`
      choice result { bad, partial, full, critical }
      check best(size) "Best": result {
        dice (size)d6
        (count die in dice where die is 6) >= 2 -> critical
        highest of dice is 6                    -> full
        highest of dice is 4 to 5               -> partial
        otherwise                               -> bad
        passes when degree >= partial
      }
      check alike "Alike": grade {
        dice 5d10
        any one in sets of dice -> hit
        otherwise -> miss
        passes when degree is hit
      }
      check straight "Straight": grade {
        dice 3d6
        (highest of run.size for each run in runs of dice) is 3 -> hit
        otherwise -> miss
        passes when degree is hit
      }
      check wild "Wild": result {
        dice max(1d8!, 1d6!)
        (count die in dice where die is 1) is 2 -> bad
        8 or more -> critical
        4 or more -> full
        otherwise -> partial
        passes when degree >= full
      }
      die boon "Boon" { blank, star, star star, moon }
      die bane "Bane" { 2 times blank, cloud }
      check signs "Signs": grade {
        dice 2 of boon + bane
        dice.star - dice.cloud > 0 -> hit
        otherwise -> miss
        passes when degree is hit
      }
      action a "A" { actor rolls best(4) }
      action b "B" { actor rolls alike }
      action c "C" { actor rolls wild }
      action d "D" { actor rolls signs }
      action e "E" { actor rolls straight }
      action f "F" {
        let throw = actor rolls 3d6
        reroll at most 1 die in throw where die is lowest of throw
        if throw is 18 { actor loses 1 vigour }
      }
      example "Odds" {
        given ann
        when ann does a
        then chance 81/1296 that rolled bad
        then chance 544/1296 that rolled partial
        then chance 500/1296 that rolled full
        then chance 171/1296 that rolled critical
        when ann does b
        then chance 69.76% that rolled hit
        when ann does c
        then chance 81.25% that rolled full, critical
        then chance 24.65% that rolled critical
        then chance 1/48 that rolled bad
        when ann does d
        then chance 32/48 that rolled hit
        when ann does e
        then chance 24/216 that rolled hit
        when ann does f
        then chance 16/1296 that ann.vigour is 9
        when ann does d rolling [star star, moon, cloud]
        then rolled hit
      }`)
    expect(failedExamples(ruleset)).toEqual([])
    expect(logOf(ruleset, 'd', ['[star+star, blank, 3]'])[1]).toBe(
      'Ann, Signs: 2 × Boon + 1 × Bane [star+star, — | cloud] — hit (typed in)',
    )
  })

  it('keeps its natural face, whatever is added', () => {
    const ruleset = game(`
      check swing(extra: dice) "Swing": grade {
        dice 1d20 + 3 + extra
        natural is 20 -> hit
        otherwise     -> miss
        passes when degree is hit
      }
      action boost "Boost" {
        input extra "Extra": dice = 0
        let r = actor rolls swing(extra)
        count r as r.roll + 2
      }
      example "Natural" {
        given ann
        when ann does boost rolling 21
        then rolled miss
        when ann does boost rolling 23
        then rolled hit
        when ann does boost with extra 1d4 rolling [18 2]
        then rolled miss
        when ann does boost with extra 1d4
        then chance 5% that rolled hit
      }`)
    expect(failedExamples(ruleset)).toEqual([])
  })

  it('needs rows only for the totals that can be rolled', () => {
    const rows = [1, 2, 3, 4, 5, 6].map((tens) => `${tens}1 to ${tens}6 -> ${tens}`).join('\n')
    expect(problemsIn(`table a {\n dice d66\n ${rows}\n}\ntable b {\n dice 1d6 * 10 + 1d6\n ${rows}\n}`)).toEqual([])
  })
})

it('takes what a roll has for its dice, and what it is for its total', () => {
  const rules = game(`action go "Go" {
      let r = actor rolls 2d6
      if r has 6 { actor gains 1 might }
      if r is 6 { actor loses 1 vigour }
    }
    example "Has" {
      given ann
      when ann does go
      then chance 11/36 that ann.might is 11
      then chance 5/36 that ann.vigour is 9
    }`)
  expect(failedExamples(rules)).toEqual([])
})

it('keeps a bonus through a reroll, but not another reading of the old faces', () => {
  const rules = game(`check low "Low": grade {
      dice 1d10
      4 or less -> hit
      otherwise -> miss
      passes when degree is hit
    }
    action flip "Flip" {
      let r = actor rolls low
      count r as 11 - r.roll
      if r fails { reroll r }
    }
    action aid "Aid" {
      let r = actor rolls low
      count r as r.roll - 2
      if r fails { reroll r }
    }
    example "Rerolls" {
      given ann
      when ann does flip
      then chance 64% that rolled hit
      when ann does aid
      then chance 84% that rolled hit
      when ann does flip rolling 2, 10
      then rolled miss
    }`)
  expect(failedExamples(rules)).toEqual([])
})

it('takes the best of the dice that fit', () => {
  const rules = game(`action go "Go" {
      let r = actor rolls 1d4 + 1d4 + 1d4
      set actor.might to sum of best(2, each die in r where die > 1)
      set actor.vigour to sum of worst(1, r)
    }
    example "Best" {
      given ann
      when ann does go
      then chance 1/64 that ann.might is 0
      then chance 10/64 that ann.might is 8
      when ann does go rolling [1 3 1]
      then ann: might 3, vigour 1
    }`)
  expect(failedExamples(rules)).toEqual([])
})

import { describe, expect, it } from 'vitest'
import { loadRuleset } from '../../src/dsl/load'
import { BASICS, failedExamples, game, logOf, problemsIn } from './game'

const holds = (text: string) => expect(failedExamples(game(text))).toEqual([])

describe('lists', () => {
  it('are kept on a sheet, changed, tested and chosen from', () =>
    holds(`
      choice element { fire "Fire", cold "Cold", acid "Acid", storm "Storm" }
      field resists "Resists": several element
      template imp "Imp" { resists fire and acid }
      action ward "Ward" {
        ask actor wards "Choose two" 2 of element where not (actor.resists has wards)
        actor.resists gains wards
      }
      action shed "Shed" {
        ask actor lost "Which?" at most 3 of actor.resists
        actor.resists loses lost
        actor loses count of lost vigour
      }
      example "Lists" {
        given ann: imp
        given bob
        when bob does ward answering wards storm, wards cold
        then bob: resists cold and storm
        then count of bob.resists is 2
        when ann does shed answering lost acid, lost nothing
        then ann.resists has fire, ann.resists has no acid, ann.vigour is 9
        when bob does shed answering lost storm, lost cold
        then chance 100% that bob.resists is nothing
      }`))

  it('hold a number for each pair, and count over a group', () =>
    holds(`
      stat trust "Trust" toward each character from -3 to 3
      group arts "Arts" {
        stat song "Song" = 2
        stat dance "Dance" = 0
        stat verse "Verse" = 3
      }
      derived known "Known" = count art in arts where (art of self) > 0
      action help "Help" on target {
        target gains 1 + actor.trust toward target trust toward actor
      }
      example "Pairs" {
        given ann with trust 1 toward bob
        given bob
        given cat
        when ann does help on bob
        then bob: trust 2 toward ann
        then bob.trust toward cat is 0
        then ann.known is 2, highest of ann.arts is 3, sum of ann.arts is 5
      }`))
})

describe('things', () => {
  const THINGS = `
    thing clock "Clock" {
      field size "Segments" = 4
      pool filled "Filled" from 0 to size = 0 { looks like a clock }
      action tick "Tick" by gm { this gains 1 filled }
    }
    item alarm "Alarm": clock { size 6 }
    thing crew "Crew" for party { pool heat "Heat" from 0 to 9 = 0 }
    thing aspect "Aspect" {
      pool free "Free" from 0 = 1
      on round end when free is 0 { scene loses this }
    }
    action create "Create" {
      ask actor words "What?": text
      scene gains aspect "{words}" with free 2
      crew gains 1 heat
    }
    action invoke "Invoke" {
      ask actor which "Invoke what?" 1 of aspect in scene where which.free > 0
      needs which is not nothing else "Nothing to invoke."
      which loses 1 free
    }
    action raise "Raise" { if actor rolls 1d2 is 2 { scene gains alarm with filled 1 } }
  `

  it('are made, picked, spent and removed, with exact odds', () =>
    holds(`${THINGS}
      example "Things" {
        given ann
        given scene with aspect "Dark", free 1, crew, heat 2, clock "Doom", filled 3
        when ann does create answering words "On fire"
        then count aspect in scene is 2, crew.heat is 3
        when ann does invoke answering which "Dark"
        then sum of one.free for each one in aspect in scene is 2
        when next turn
        then count aspect in scene is 1
        when ann does raise
        then chance 50% that scene has alarm
        when ann does raise rolling 2
        when tick answering this alarm
        then alarm.filled is 2
      }`))

  it('are told of in the log', () => {
    expect(logOf(game(THINGS), 'create', [], { words: 'On fire' }).slice(2)).toEqual([
      'On the scene: On fire',
      'Crew, Heat 0 → 1',
    ])
  })

  it('go by the title of their kind where the words for a name are blank', () => {
    expect(logOf(game(THINGS), 'create')).toContain('On the scene: Aspect')
  })

  const DECK = `
    choice suit { clubs "♣", diamonds "♦", hearts "♥", spades "♠" }
    deck pack "Pack" {
      2 to 10 of suit
      jack "J" 11 of suit, queen "Q" 12 of suit, king "K" 13 of suit, ace "A" 14 of suit
      2 times joker "Joker" 15
    }
    field card "Card": optional pack
    field hand "Hand": several pack { private }
  `

  it('are decks, whose cards give the order of each round', () =>
    holds(`${DECK}
      turns { order each round by highest card, actions per turn 1 }
      trigger deal on round start { for each who in everyone { who draws from pack into card } }
      trigger tire on turn start { self loses 1 vigour }
      action take "Take" { actor draws 2 from pack into hand }
      action lead "Lead" {
        ask actor led "Which?" 1 of actor.hand
        actor plays led
        if led is hearts { actor loses led.value might }
      }
      action tidy "Tidy" { shuffle pack }
      example "Cards" {
        given ann
        given bob
        when encounter starts rolling [king of hearts], [K♠]
        then bob.vigour is 9, ann.vigour is 10, count of pack is 52, bob.card is king of spades
        when ann does take
        then chance 1/1326 that (count one in ann.hand where one is joker) is 2
        when ann does take rolling [3♥], [joker]
        when ann does lead answering led 3 of hearts
        then ann: might 7, hand joker
        when ann does tidy
        then count of pack is 51
      }`))

  it('are characters that rules bring in and send away', () =>
    holds(`
      turns { order by 1d6 }
      template wolf "Wolf" { might 3 }
      condition bound "Bound" {
        lasts 1 round
        on expiry { self leaves }
      }
      action call "Call" {
        repeat (actor rolls 1d2) times {
          let pet = wolf joins actor.side
          pet becomes bound from actor
        }
      }
      example "Summons" {
        given ann
        when ann does call
        then chance 50% that (count one in everyone where one is wolf) is 2
        when ann does call rolling 1, 4
        then (count one in characters where one is wolf and one is party) is 1
        when next turn
        when next turn
        then count of characters is 1
      }`))
})

describe('the game’s own moments', () => {
  const HURT = `
    choice element { plain, fire }
    moment hurting(victim: character, amount, type: element = plain) { victim loses amount vigour }
    action burn "Burn" on target { hurting(target, actor rolls 1d4 + 4, fire) }
  `

  it('are hooked by traits, items and templates, which bring modifiers and actions too', () =>
    holds(`${HURT}
      trait hide "Hide" { on hurting of self when type is fire { set amount to amount / 2 } }
      kind gear "Gear" { field guard "Guard" = 0
        pool uses "Uses" from 0 to 2
        adds guard to might
      }
      slot worn "Worn": gear
      item charm "Charm": gear {
        guard 2
        on hurting of self when uses > 0 {
          this loses 1 uses
          cancel
        }
      }
      template drake "Drake" {
        hide
        after hurting when victim is not self { self gains 1 might }
        action bite "Bite" on target { hurting(target, 3) }
      }
      template rat "Rat" { action bite "Bite" on target { hurting(target, 1) } }
      example "Hooks" {
        given ann with worn charm, uses 1
        given bob: drake
        given cat: rat with charm
        then ann.might is 12, cat.might is 10
        when ann does burn on bob
        then chance 50% that bob.vigour is 7
        when bob does bite on ann
        then ann.vigour is 10, bob.might is 10
        when bob does bite on ann
        when cat does bite on ann
        then ann.vigour is 6, bob.might is 12
        when ann does drake.bite on bob
        then refused
      }`))

  it('let a reaction interrupt, and another interrupt that', () =>
    holds(`
      budget reaction "Reaction" = 1 per round
      moment casting(caster: character) { }
      trait wary "Wary" {
        on casting when caster.side is not self.side and self.reaction > 0 {
          ask self counter "Counter?" {
            no "No"
            yes "Yes" {
              self loses 1 reaction
              if casting(self) { cancel }
            }
          }
        }
      }
      action blast "Blast" on target { if casting(actor) { target loses (actor rolls 1d2) vigour } }
      example "Counter" {
        given ann
        given bob with side foes, wary
        when ann does blast on bob answering counter yes
        then bob: vigour 10, reaction 0
      }
      example "Counter the counter" {
        given ann with wary
        given bob with side foes, wary
        when ann does blast on bob answering counter yes
        then chance 50% that bob.vigour is 8 and ann.reaction is 0
      }`))

  it('include checks, whose next roll ends a bonus', () =>
    holds(`
      check move(bonus) "Move": grade {
        dice 2d6 + bonus
        10 or more -> hit
        9 or less  -> miss
        passes when degree is hit
      }
      condition forward "Forward" {
        lasts until next roll
        on move of self { set bonus to bonus + 1 }
      }
      trait lucky "Lucky" { after move of self when result.natural is 2 { reroll result } }
      action go "Go" { actor rolls move(0) }
      example "Forward" {
        given ann with forward
        given bob with lucky
        when ann does go rolling 10
        then dice 2d6 + 1
        then ann: not forward
        when bob does go
        then chance 222/1296 that rolled hit
        when bob does go rolling 2, 11
        then rolled hit
      }`))
})

describe('turns', () => {
  it('pass to somebody, and have several budgets', () =>
    holds(`
      turns { order by lowest might, actions per turn 1 }
      budget quick "Quick action" = 1 per turn
      trigger tire on turn start { self loses 1 vigour }
      action pass "Pass" on target {
        costs 1 quick, 2 might
        target goes next
        actor ends the turn
      }
      example "Passing" {
        given ann with might 3
        given bob with might 4
        given cat with might 5
        when encounter starts
        when ann does pass on cat
        then ann: quick 0, might 1
        then cat.vigour is 9, bob.vigour is 10
        when ann does pass on bob
        then refused
      }`))
})

describe('small things', () => {
  it('ask for a number, repeat with different answers, and compare texts', () =>
    holds(`
      field zone "Zone" = "Hall"
      stat aim "Aim" = d6 { steps d4, d6, d8, d12 }
      card { bar vigour, show zone, might }
      condition bold "Bold" { looks good, adds 1 to might }
      action pay "Pay" {
        ask actor price "How much?": number from 0 to actor.vigour
        let kind: grade = miss
        actor loses remainder(price, 4) vigour
        repeat {
          ask actor again "More?" {
            done "Done"
            one "One" { actor loses (actor rolls 1d2) vigour }
            up "Up" { actor gains 2 aim }
          }
        } until again is done
        set actor.might to actor.might + 1
      }
      example "Small" {
        given ann with bold, zone " hall"
        given bob with aim d8
        then ann.zone is bob.zone, ann.might is 11, unmodified(ann.might) is 10, bob.aim is 8 or 9
        when ann does pay answering price 7, again one, again up, again one, again done
        then chance 50% that ann.vigour is 4
        when ann does pay rolling 2 answering price 7, again one, again up, again done
        then ann: vigour 5, aim d12, might 12
      }`))

  it('take off one copy, or one source’s', () =>
    holds(`
      condition hold "Hold" { stacks }
      condition blessed "Blessed" { adds 1 to might }
      condition braced "Braced" { lasts until encounter end }
      action bless "Bless" on target {
        target becomes blessed from actor
        actor gains 3 hold
      }
      action stop "Stop" on target {
        target is no longer blessed from actor
        actor loses 1 hold
        target loses 1 - 3 vigour
      }
      example "Copies" {
        given no encounter
        given ann
        given bob
        given cat with vigour 5, braced
        when ann does bless on cat
        when bob does bless on cat
        then cat.might is 11
        when bob does stop on cat
        then cat: blessed from ann, vigour 5
        then stacks_of(bob, hold) is 2
        when ann does stop on cat
        when day starts
        then cat: not blessed, not braced
      }`))

  it('take a range that opens with “from”', () => {
    holds(`
      deck пачка "Пачка" { от 2 до 4 }
      table ярус(n) {
        от 1 до 3 -> 1
        иначе     -> 2
      }
      example "От и до" {
        given ann
        then ярус(3) = 1, ярус(4) = 2, ann.might это от 9 до 10, ann.might is not from 1 to 9, count of пачка is 3
      }`)
    expect(problemsIn('formula f(n) = n is from 3')).toHaveLength(1)
    expect(problemsIn('table t(n) {\n from 3 -> 1\n otherwise -> 2\n}')).toHaveLength(1)
  })

  const COIN = `
    check coin "Coin": grade {
      dice 1d2
      note "Heads" when roller.might > 0
      note "Tails"
      2 -> hit
      otherwise -> miss
      passes when degree is hit
    }
    action two "Two" {
      actor rolls coin
      actor rolls coin
    }`

  it('log every note that fits, and weigh the first of two checks', () => {
    expect(logOf(game(COIN), 'two', [1, 2])[1]).toContain('(Heads; Tails; typed in)')
    holds(`${COIN}\nexample "First" {\n given ann\n when ann does two\n then chance 50% that rolled hit\n}`)
  })

  it.each([
    ['action a "A" { if actor.might is 1-5 { stop } }', 'write “1 to 5”'],
    ['action a "A" { gm gains 1 vigour }', 'The GM has no sheet'],
    ['action a "A" { actor loses -2 vigour }', 'write “gains”'],
    ['action a "A" { if actor rolls 1d6!>=4 { stop } }', 'put a space'],
    ['table t {\n dice d66\n 1 to 10 -> 1\n otherwise -> 2\n}', '11 to 66'],
  ])('refuse %s, but not in a campaign’s own copy', (text, advice) => {
    expect(problemsIn(text)).toEqual([expect.stringContaining(advice)])
    const files = [{ name: 'a.rules', text: BASICS + text }]
    expect(loadRuleset(files).ruleset).toBeNull()
    expect(loadRuleset(files, { lenient: true })).toMatchObject({ ruleset: {}, problems: [{ severity: 'warning' }] })
  })

  it.each([
    ['action a "A" { say "[actor] waves" }', 'write “{actor}”'],
    [
      'turns { order by might }\ntrigger t on round start { for each who in everyone { set who.might to 1 } }',
      'each round',
    ],
    [
      'choice result { strong, weak, failed }\ncheck c "C": result {\n dice 2d6\n roll >= 10 -> strong\n roll >= 7 -> weak\n otherwise -> failed\n passes when degree >= weak\n}',
      'wrong way round',
    ],
  ])('warn of %s', (text, advice) => {
    expect(problemsIn(text)).toEqual([
      expect.stringMatching(new RegExp(`warning: .*${advice.replace(/[{}]/g, '\\$&')}`)),
    ])
  })
})

describe('several answers to one question', () => {
  const MOVE = `
    action seize "Seize" on target {
      ask actor gain "Choose" (if actor.might > 5 then 2 else 1) of {
        harm "Deal harm" { target loses (actor rolls 1d2) vigour }
        guard "Take no harm" when actor.vigour > 5
        awe "Awe {target}" { target becomes dazed }
      }
      if gain has no guard { actor loses 1 vigour }
      ask actor extra "More?" at most 1 of { rest "Rest" { actor gains 1 might } }
    }`

  it('are picked once each, and carried out in the order written', () => {
    holds(`${MOVE}
      example "Two of three" {
        given ann
        given bob
        when ann does seize on bob answering gain awe, gain harm
        then chance 50% that bob.vigour is 8 and bob is dazed and ann.vigour is 9 and ann.might is 10
      }
      example "The last one left counts as answered" {
        given ann with vigour 5
        given bob
        when ann does seize on bob rolling 1 answering gain awe, gain harm, extra rest
        then ann: might 11, vigour 4
      }`)
    expect(logOf(game(MOVE), 'seize', [2]).slice(1, 3)).toEqual([
      'Ann: Choose (1/2) — Deal harm',
      'Ann: Choose (2/2) — Take no harm',
    ])
  })
})

describe('the log', () => {
  it('counts copies in one line', () => {
    const rules = game(`condition hold "Hold" { stacks }
      action go "Go" {
        actor gains 3 hold
        actor loses 1 hold
      }`)
    expect(logOf(rules, 'go').slice(1)).toEqual(['Ann: Hold 0 → 3', 'Ann: Hold 3 → 2'])
  })

  it('names what a hook did, and the stat that gave a die its size', () => {
    const rules = game(`stat aim "Aim" = d8 { steps d4, d6, d8 }
      check shot(size, bonus) "Shot": grade {
        dice 1d(size) + bonus
        4 or more -> hit
        otherwise -> miss
        passes when degree is hit
      }
      moment hurting(victim: character, amount) { victim loses amount vigour }
      condition edge "Edge" { on shot of self { set bonus to bonus + 1 } }
      trait hide "Hide" { on hurting of self { set amount to amount / 2 } }
      trait ward "Ward" { on hurting of self { cancel } }
      action go "Go" {
        actor becomes edge, hide
        actor rolls shot(actor.aim, 0)
        hurting(actor, 8)
        actor becomes ward
        hurting(actor, 1)
      }`)
    expect(logOf(rules, 'go', [5]).slice(3)).toEqual([
      'Ann, Shot: 1d8+1 = 5 — hit (Aim d8; Edge +1; typed in)',
      'Hide: 8 → 4',
      'Ann: Vigour 10 → 6',
      'Ann: Ward',
      'Hide: 1 → 0',
      'Ward: prevented',
    ])
  })
})

it('tests for any thing or item of a kind', () =>
  holds(`thing aspect "Aspect" { pool free "Free" from 0 = 1 }
    action create "Create" { scene gains aspect "Smoke" }
    example "Any" {
      given ann
      then scene has no aspect
      when ann does create
      then scene has aspect
    }`))

it('takes words as alternatives after “is”', () =>
  holds(`choice element { fire, cold, acid }
    field ward "Ward": element = cold
    condition prone "Prone"
    die boon "Boon" { star, blank }
    action go "Go" {
      let luck = actor rolls 2 of boon
      actor gains luck.star might
    }
    example "Words" {
      given ann with prone
      then ann.ward is fire or cold, not (ann.ward is not fire or acid or cold), ann is dazed or prone
      then not (ann.might is 3 and ann.ward is fire or cold), ann.ward is not fire or acid
      when ann does go
      then chance 25% that ann.might is 12
    }`))

it('logs a pick that had one answer, and a count of dice as no bonus', () => {
  const rules = game(`choice spell { spark "Spark", mend "Mend" }
    field known "Known": several spell = spark
    action cast "Cast" {
      ask actor chosen "Which?" 1 of actor.known
      actor rolls (actor.might)d2
    }`)
  expect(logOf(rules, 'cast', [15]).slice(1)).toEqual(['Ann: Which? — Spark', expect.stringContaining('(Might 10;')])
})

describe('a deck', () => {
  const BAG = 'deck bag "Bag" { 2 times red "Red" 1, blue "Blue" 2 }\n'

  it('gives no card twice in one draw, and takes one back', () =>
    holds(`${BAG}
      action one "One" { actor draws from bag }
      action three "Three" {
        let got = actor draws 3 from bag
        set actor.might to sum of got
        set actor.vigour to highest of group.size for each group in sets of got
        for each token in got where token is blue { bag gains token }
      }
      example "Drawn out" {
        given ann
        when ann does one rolling [red]
        when ann does three
        then chance 100% that ann.might is 4 and ann.vigour is 2 and count of bag is 1
      }`))
})

it('steps a die the way that it is set', () =>
  holds(`stat aim "Aim" = d6 { steps d4, d6, d8, d12 }
    action shift "Shift" {
      input by "By" = 1
      set actor.aim to actor.aim + by
    }
    example "Steps" {
      given ann
      when ann does shift
      then ann: aim d8
      when ann does shift with by -1
      then ann: aim d6
    }`))

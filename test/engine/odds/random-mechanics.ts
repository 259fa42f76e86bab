/**
 * The families of constructs that generated rules draw on. Each has the declarations that it needs, and makers of
 * numbers, tests and statements by the name of the construct. They are given the generator's own makers as `g`.
 */

const POOLS = ['2d2 as base, 1d2 as skill', '1d3 as base, 1d2 as skill', '1d2 as base, 1d3 as skill', '2d3 as base']
// prettier-ignore
const LOOSE_DICE = [
  '3d2', '2d3', '1d2[base] + 1d3[skill]', '3d2kh2', 'max(1d3, 1d2[base])', '2d2 - 1d2', '2d{0,1,3}', '2d2ro1', '3d2cs>=2',
  '{1d2, 1d3, 1d2}kl2', '2 * 1d2 + 1d3', '2dF', '1d2!cs>=1', '1d2!! + 1',
]

const kept = (g, scope) => g.any([...scope.throws, ...scope.pools])
const hasDice = (scope) => scope.throws.length + scope.pools.length > 0

const dieTest = (g, scope) =>
  g.any([
    'die is 1',
    'die >= 2',
    'die is base',
    'die is not 3 and not (die is 1 and die is base)',
    `die > ${g.number(scope, 0)}`,
    `die is lowest of ${kept(g, scope)}`,
  ])

/** Its tests name the die, so they cannot be inside one another. */
const overDice = (make) => (g, scope) => hasDice(scope) && !scope.inDie && make(g, { ...scope, inDie: true })

const dice = {
  declare: (g) => `
choice colour { base "Base", skill "Skill" }
check pool(bonus) "Pool": grade {
  dice ${g.any(POOLS)}
  let tops "Tops" = count die in dice where die >= ${g.upTo(2, 3)}
  let banes ${g.any(['"Banes" ', ''])}= count die in dice where die is 1 and die is base
  let net ${g.any(['"Net" ', ''])}= ${g.any(['tops - banes', 'highest of dice', 'roll', 'bonus'])}
  ${g.any(['tops >= 2', 'any one in sets of dice', 'natural > 3', 'net > roller.might', 'roll is 5 or more'])} -> great
  ${g.any(['tops >= 1', 'tops + bonus > roller.might', 'tops > banes'])} -> hit
  otherwise -> miss
  passes when degree >= hit
}`,
  opening: (g, scope) =>
    g.upTo(0, 1)
      ? g.declare(scope, 'pools', `actor rolls pool(${g.number(scope, 0)})`)
      : g.declare(scope, 'throws', `actor rolls ${g.any(LOOSE_DICE)}`),
  numbers: {
    count: overDice((g, scope) => `(count die in ${kept(g, scope)} where ${dieTest(g, scope)})`),
    highest: overDice((g, scope) => `(${g.any(['highest', 'lowest', 'sum'])} of ${kept(g, scope)})`),
    fold: overDice(
      (g, scope) =>
        `(${g.any(['highest', 'lowest', 'sum'])} of (2 - die) for each die in ${kept(g, scope)} where ${dieTest(g, scope)})`,
    ),
    ...Object.fromEntries(
      ['sets', 'runs'].map((groups) => [
        groups,
        overDice(
          (g, scope) =>
            `(${g.any(['highest', 'sum'])} of group.${g.any(['size', 'face'])} for each group in ${groups} of ${kept(g, scope)})`,
        ),
      ]),
    ),
    total: (g, { throws }) => throws.length > 0 && g.any(throws),
    reading: (g, { pools }) => pools.length > 0 && `${g.any(pools)}.${g.any(['tops', 'banes', 'roll', 'natural'])}`,
  },
  tests: {
    degree: (g, { pools }) => pools.length > 0 && `${g.any(pools)} ${g.any(['passes', '>= great'])}`,
    cappedCount: overDice(
      (g, scope) =>
        `(count die in ${kept(g, scope)} where ${dieTest(g, scope)}) ${g.any(['>=', '>', '<', 'is'])} ${g.upTo(0, 2)}`,
    ),
  },
  statements: {
    rollAgain: (g, scope) => dice.opening(g, scope),
    reroll: overDice((g, scope) => `reroll ${kept(g, scope)}`),
    rerollEach: overDice((g, scope) => `reroll each die in ${kept(g, scope)} where ${dieTest(g, scope)}`),
    rerollAtMost: overDice(
      (g, scope) => `reroll at most ${g.upTo(1, 2)} dice in ${kept(g, scope)} where ${dieTest(g, scope)}`,
    ),
    recount: (g, { pools }) => pools.length > 0 && `count ${pools.at(-1)} as ${pools.at(-1)}.roll + 1`,
    eachDie: overDice(
      (g, scope) => `for each die in ${kept(g, scope)} where die > 1 { ${g.who(scope)} loses die vigour }`,
    ),
  },
}

const symbols = {
  declare: () => `
die boon "Boon" { blank, star, star moon }
die bane "Bane" { blank, cloud }
check signs(size) "Signs": grade {
  dice (size) of boon + bane
  let net "Net" = dice.star - dice.cloud
  let moons "Moons" = dice.moon
  net > 1 -> great
  net > 0 -> hit
  otherwise -> miss
  passes when degree >= hit
}`,
  opening: (g, scope) => g.declare(scope, 'signs', `${g.who(scope)} rolls signs(${g.upTo(0, 2)})`),
  numbers: { symbols: (g, { signs }) => signs.length > 0 && `${g.any(signs)}.${g.any(['net', 'moons'])}` },
  statements: {
    rollSymbols: (g, scope) => symbols.opening(g, scope),
    rerollSymbols: (g, { signs }) => signs.length > 0 && `reroll at most 1 die in ${g.any(signs)} where die is boon`,
  },
}

const element = (g) => g.any(['fire', 'cold', 'acid'])

const lists = {
  declare: () => `
choice element { fire "Fire", cold "Cold", acid "Acid" }
field resists "Resists": several element
stat trust "Trust" toward each character from -2 to 2
stat aim "Aim" = d4 { steps d2, d4, d6 }`,
  numbers: {
    listLength: (g, scope) => `(count of ${g.who(scope)}.resists)`,
    bond: (g, scope) => `(${g.who(scope)}.trust toward ${g.who(scope)})`,
    steps: (g, scope) => `${g.who(scope)}.aim`,
  },
  tests: { has: (g, scope) => `${g.who(scope)}.resists has ${element(g)}` },
  statements: {
    listChange: (g, scope) => `${g.who(scope)}.resists ${g.any(['gains', 'gains', 'loses'])} ${element(g)}`,
    pick: (g, scope) =>
      `if yes {\nask ${g.who(scope)} ward "Which?" 2 of element where not (actor.resists has ward)\n${g.who(scope)}.resists gains ward\n}`,
    pickAtMost: (g, scope) =>
      `if yes {\nask actor shed "Which?" at most 2 of ${g.who(scope)}.resists\n${g.who(scope)}.resists loses shed\n}`,
    pickAnswers: (g, scope) =>
      `if yes {\nask actor gain "Which?" ${g.any(['2', 'at most 2'])} of {\nharm "Harm" { target loses (actor rolls 1d2) vigour }\nrest "Rest" when ${g.test(scope, 0)} { actor gains 1 might }\nwait "Wait"\n}\n}`,
    askNumber: (g, scope) =>
      `if yes {\nask actor price "How much?": number from 0 to ${g.number(scope, 0)}\n${g.who(scope)} loses price vigour\n}`,
    bondChange: (g, scope) => `${g.who(scope)} gains ${g.number(scope, 0)} trust toward ${g.who(scope)}`,
    stepChange: (g, scope) => `${g.who(scope)} ${g.any(['gains', 'loses'])} ${g.number(scope, 0)} aim`,
  },
}

const things = {
  declare: () => `
thing clock "Clock" {
  field size "Segments" = 3
  pool filled "Filled" from 0 to size = 0 { looks like a clock }
  on turn end when filled is 3 { scene loses this }
}
item alarm "Alarm": clock { size 4 }
thing crew "Crew" for party { pool heat "Heat" from 0 to 5 = 0 }`,
  opening: (g, scope) => `if ${g.test(scope, 0)} { scene gains alarm }`,
  numbers: {
    thingCount: () => '(count clock in scene)',
    thingValue: (g) => g.any(['crew.heat', '(sum of dial.filled for each dial in clock in scene)']),
  },
  tests: { sceneHas: () => 'scene has alarm' },
  statements: {
    thingMade: (g, scope) => `scene gains clock "Doom {${g.number(scope, 0)}}" with filled ${g.upTo(0, 2)}`,
    thingChanged: (g, scope) => `crew gains ${g.number(scope, 0)} heat`,
    thingTicked: (g, scope) => `for each one in clock in scene { one gains ${g.number(scope, 0)} filled }`,
    thingRemoved: () =>
      'if yes {\nask actor which "Which?" 1 of clock in scene\nif which is not nothing { scene loses which }\n}',
  },
}

const decks = {
  declare: () => `
choice suit { clubs "♣", hearts "♥" }
deck pack "Pack" {
  2 of suit
  2 times joker "Joker" 5
}
field card "Card": optional pack
field cards "Cards": several pack { private }`,
  opening: (g, scope) => `${g.who(scope)} draws from pack into cards`,
  numbers: {
    cardsLeft: () => '(count of pack)',
    cardValue: (g, scope) => g.any([`${g.who(scope)}.card.value`, `(sum of ${g.who(scope)}.cards)`]),
  },
  tests: { cardIs: (g, scope) => `${g.who(scope)}.card is ${g.any(['joker', 'hearts'])}` },
  statements: {
    draw: (g, scope) => `${g.who(scope)} draws ${g.any(['from pack into card', '2 from pack into cards'])}`,
    shuffle: () => 'shuffle pack',
    play: (g, scope) => {
      const who = g.who(scope)
      return `if yes {\nask ${who} led "Which?" 1 of ${who}.cards\n${who} plays led\n}`
    },
  },
}

const summons = {
  declare: () => `
template wolf "Wolf" {
  might 3
  on turn start { self loses 1 vigour }
}`,
  numbers: { cast: () => '(count of characters)' },
  statements: {
    summon: (g, scope) => g.declare(scope, 'characters', `wolf joins ${g.who(scope)}.side`),
    summonSome: (g, scope) => `repeat min(2, ${g.number(scope, 0)}) times { wolf joins foes }`,
    leave: (g, scope) => `${g.who(scope)} leaves`,
  },
}

const moments = {
  declare: (g) => `
moment hurting(victim: character, amount) { victim loses amount vigour }
condition warded "Warded" {
  on hurting of self when amount > 1 { if (self rolls 1d2) is 1 { cancel } else { set amount to amount - 1 } }
  after hurting when victim is not self { self gains 1 might }
}
condition forward "Forward" {
  lasts until next ${g.any(['roll', 'test', 'hurting'])}
  on test of self { set bonus to bonus + 1 }
}
condition lucky "Lucky" { after test of self when result fails { reroll result } }
kind charm "Charm" {
  pool charges "Charges" from 0 to 2
  adds charges to might
}
item amulet "Amulet": charm {
  on hurting of self when charges > 0 {
    this loses 1 charges
    ${g.any(['cancel', 'if hurting(self, 1) { cancel }'])}
  }
}`,
  opening: (g) => `target ${g.any(['becomes warded', 'gains amulet'])}\nactor becomes ${g.any(['forward', 'lucky'])}`,
  numbers: { unmodified: (g, scope) => `unmodified(${g.who(scope)}.might)` },
  statements: {
    moment: (g, scope) => `hurting(${g.who(scope)}, ${g.number(scope, 0)})`,
    cancelled: (g, scope) => `if not hurting(${g.who(scope)}, ${g.number(scope, 0)}) { say "Stopped." }`,
    hookedCheck: (g, scope) => g.declare(scope, 'results', `actor rolls test(${g.upTo(-1, 0)})`),
    hook: (g, scope) => `${g.who(scope)} becomes ${g.any(['warded', 'forward', 'lucky'])}`,
    itemModifier: (g, scope) => `${g.who(scope)} ${g.any(['gains', 'gains', 'loses'])} amulet`,
  },
}

const turns = {
  declare: () => `
budget quick "Quick action" = 2 per turn
trigger tire on turn start { self loses (self rolls 1d2) vigour }`,
  costs: ', 1 quick',
  numbers: { budget: (g, scope) => `${g.who(scope)}.quick`, initiative: (g, scope) => `${g.who(scope)}.initiative` },
  statements: {
    spend: (g, scope) => `${g.who(scope)} loses 1 quick`,
    move: (g, scope) => `${g.who(scope)} goes ${g.any(['next', 'last'])}`,
    endTurn: (g, scope) => `${g.who(scope)} ends the turn`,
    setInitiative: (g, scope) => `set ${g.who(scope)}.initiative to ${g.number(scope, 0)}`,
  },
}

const loops = {
  declare: () => 'condition blessed "Blessed" { adds 1 to might }',
  numbers: {
    remainder: (g, scope) => `remainder(${g.number(scope, 0)}, 3)`,
    stacks: (g, scope) => `stacks_of(${g.who(scope)}, weak)`,
  },
  tests: { range: (g, scope) => `(${g.number(scope, 0)} is ${g.any(['1 to 2', '2 or more', '1 or 3'])})` },
  statements: {
    while: (g, scope) => {
      const who = g.who(scope)
      return `repeat while ${who}.vigour > 5 { ${who} loses (${who} rolls 1d2) vigour }`
    },
    until: () =>
      `if yes {\nrepeat {\nask actor again "More?" {\ndone "Done"\nmore "More" { target loses (actor rolls 1d2) vigour }\n}\n} until again is done\n}`,
    stack: (g, scope) => `${g.who(scope)} gains ${g.number(scope, 0)} weak`,
    unstack: (g, scope) => `${g.who(scope)} loses 1 weak`,
    sourced: (g, scope) => `target becomes blessed from ${g.who(scope)}`,
    unsourced: (g, scope) => `target is no longer blessed from ${g.who(scope)}`,
  },
}

export const FAMILIES = { dice, symbols, lists, things, decks, summons, moments, turns, loops }

export function constructsOf(family) {
  const { numbers, tests, statements } = FAMILIES[family]
  return Object.keys({ ...numbers, ...tests, ...statements })
}

/** For the questions above, where the rules have them. */
export const ANSWERS = {
  ward: 'acid,fire',
  shed: 'fire,nothing',
  gain: 'rest,harm',
  price: '2,1',
  again: 'more,more,done',
}

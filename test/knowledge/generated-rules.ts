import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { mersenne } from 'pure-rand/generator/mersenne'
import { CAVE, rulesetOf } from './cave'

/**
 * The cave with random actions, which put every kind of value wherever it can be shown. Only the curse rolls for an Omen
 * or changes the Tally, so that a test can tell its doings from the rest without asking the code under test.
 */
export function generatedRules(seed: number, mechanics = false) {
  const generator = mersenne(seed)
  const upTo = (most: number) => uniformInt(generator, 0, most)
  const oneOf = (...makers: (() => string)[]) => makers[upTo(makers.length - 1)]!()
  const who = () => ['actor', 'target'][upTo(1)]!
  let names = 0

  const test = (): string =>
    oneOf(
      () => `${who()} is cursed`,
      () => `${who()} is not cursed`,
      () => `${who()}.hp > 15`,
      () => `${who()} is dizzy or actor is cursed`,
      () => `(any one${++names} in everyone where one${names}.guard is 555)`,
    )

  const number = (depth = 2): string =>
    oneOf(
      () => `${upTo(9)}`,
      () => `${who()}.guard`,
      () => `${who()}.hp`,
      () => 'kept',
      () => `(count one${++names} in everyone where one${names}.side is foes)`,
      ...(depth === 0
        ? []
        : [
            () => `(${number(depth - 1)} + ${number(depth - 1)})`,
            () => `(${number(depth - 1)} * 2)`,
            () => `half(${number(depth - 1)})`,
            () => `(if ${test()} then ${number(depth - 1)} else ${number(depth - 1)})`,
            () => `(${number(depth - 1)} as "aura of {strongest}")`,
          ]),
    )

  const words = () =>
    `"Words ${++names} {${oneOf(
      who,
      () => 'strongest',
      () => 'kept',
      () => `${who()}.guard`,
      () => `${who()}.hp`,
    )}}"`
  const block = (depth: number, length = 1 + upTo(2)) => Array.from({ length }, () => statement(depth)).join('\n')
  const curse = () =>
    oneOf(
      () => 'say "Hush"',
      () => 'actor gains 1 tally',
      () => 'actor rolls 1d1 for "Omen"',
    )

  const MECHANICS = [
    () => `hurting(${who()}, 1)`,
    (name: string) =>
      `let ${name} = ${who()} rolls 2d6 + ${number(1)}\nreroll each die in ${name} where die < 3\nsay "Best {highest of ${name}}"`,
    (name: string) => `let ${name} = ${who()} rolls test(${number(1)})\nif ${test()} { reroll ${name} }`,
    () => `scene gains clock ${words()}`,
    (name: string) => `for each ${name} in clock in scene { ${name} gains 1 filled }`,
    (name: string) => `ask ${who()} ${name} ${words()} 1 of everyone where ${name} is not actor\nsay "At {${name}}"`,
    (name: string) => `ask ${who()} ${name} ${words()} 2 of {\nleft ${words()}\nup "Up"\nright "Right"\n}`,
    (name: string) => `ask ${who()} ${name} ${words()}: number from 1 to 1\nset kept to ${name}`,
    (name: string) => `say "Sum {sum of ${name}.hp for each ${name} in everyone}"`,
    () => `${who()} ${['loses', 'gains'][upTo(1)]} 2 hold`,
    () => 'actor gains 1 trust toward target',
    () => `${who()} draws from pack into card`,
  ]

  const statement = (depth: number): string =>
    oneOf(
      () => `say ${words()}`,
      () => `say ${words()}`,
      () => `set kept to ${number(1)} / 2`,
      () => `${who()} rolls test(${number()}) for ${words()}`,
      () => `${who()} rolls 1d6 + ${number()}`,
      () => `${who()} ${['loses', 'gains'][upTo(1)]} 1 hp`,
      () => `set ${who()}.last to ${words()}`,
      () => `${who()} becomes dizzy for 1 round`,
      () => `ask ${who()} way${++names} ${words()} {\nleft ${words()}\nright "Right"\n}`,
      () => `if actor is cursed {\n${curse()}\n${curse()}\n}`,
      () => `for each one${++names} in everyone { say "Each {one${names}}" }`,
      ...(mechanics ? MECHANICS.map((make) => () => make(`it${++names}`)) : []),
      ...(depth === 0
        ? []
        : [
            () => `if ${test()} {\n${block(depth - 1)}\n} else {\n${block(depth - 1)}\n}`,
            () => `if ${test()} {\nsay ${words()}\nactor loses 1 hp\n} else {\nactor loses 1 hp\nsay ${words()}\n}`,
            () =>
              `if ${test()} {\nactor rolls test(${number(1)})\n} else {\nactor rolls test(${number(1)})\nsay ${words()}\n}`,
            () => `if ${test()} {\nsay ${words()}\nstop\n}`,
            () => `if actor rolls test(${number(1)}) passes {\n${block(depth - 1)}\n}`,
          ]),
    )

  const action = (index: number) => `action go${index} "Go ${index}" on target {
    let kept = 1
    let strongest = first other in everyone where other.guard > 100
    ${block(2, 3 + upTo(3))}
  }`
  const cave = CAVE.replace(
    'condition cursed "Cursed"',
    'condition cursed "Cursed" {\nadds 2 to guard\non turn start, day start {\nsay "Hush"\nself gains 1 tally\n}\n' +
      (mechanics
        ? 'after hurting {\nsay "Hush"\nself gains 1 tally\n}\non test of self { set goal to goal + 1 }\n}'
        : '}'),
  ).replace('order by guard', 'order by 1')
  return rulesetOf(`${cave}
    stat tally "Tally" = 0
    formula half(amount) = amount / 2
    condition dizzy "Dizzy" { adds -1 to guard when self is cursed }
    kind gear "Gear" { field weight "Weight" = 1 }
    item rock "Rock": gear
    moment hurting(victim: character, amount) { victim loses amount hp }
    thing clock "Clock" { pool filled "Filled" from 0 to 6 = 0 }
    condition hold "Hold" { stacks }
    stat trust "Trust" toward each character
    deck pack "Pack" { 1 to 9 }
    field card "Card": optional pack
    ${[1, 2, 3, 4].map(action).join('\n')}`)
}

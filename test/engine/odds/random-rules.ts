import { seededFaces } from '../../../src/dsl/dice/random'
import { FAMILIES } from './random-mechanics'

const BASICS = `ruleset "Generated" { language 1 }
option harsh "Harsh" = no
stat might "Might" from -3 to 9 = 2
pool vigour "Vigour" from 0 to 6 + might
derived reach "Reach" = might + vigour / 2
choice grade { miss "miss", hit "hit", great "great" }
kind gear "Gear" {
  field power "Power": dice = 1d2
  pool uses "Uses" from 0 to 3
}
item club "Club": gear { power 1d3 }
item fist "Fist": gear
slot hand "Hand": gear = fist
condition weak "Weak" {
  stacks
  adds -1 to might
}
condition dazed "Dazed" {
  lasts 2 rounds
  on gain { if (self rolls 1d2) is 1 { self becomes weak } }
  on removal { self gains 1 vigour }
}
check test(bonus) "Test": grade {
  dice 1d4
  against bonus + roller.might
  margin target - roll
  roll is 1      -> great
  roll <= target -> hit
  otherwise      -> miss
  passes when degree >= hit
}
table band(amount) {
  amount < 1 -> 0
  1 to 2     -> amount * 2
  otherwise  -> 1
}
turns {
  order by might
  actions per turn 2
}
`

const NO_NAMES = { numbers: [], results: [], throws: [], pools: [], signs: [] }

/**
 * A ruleset with one action, `intent`, made at random from the core of the language and the named `FAMILIES`. `used` has
 * the constructs of theirs that are in it.
 */
export function randomRules(seed, familyNames = []) {
  const faces = seededFaces(seed)
  const upTo = (low, high) => faces(low, high, 1)
  const any = (things) => things[upTo(0, things.length - 1)]
  const either = (...makers) => any(makers.filter(Boolean))()
  let names = 0
  const rules = []

  const families = familyNames.map((name) => FAMILIES[name])
  const used = new Set()

  /** Half the time, something of the families'. */
  function ofFamilies(kind, scope) {
    const makers = families.flatMap((family) => Object.entries<(...args) => string>(family[kind] ?? {}))
    if (makers.length === 0 || upTo(0, 1) === 0) return null
    const [name, make] = any(makers)
    const made = make(g, scope)
    if (made) used.add(name)
    return made || null
  }

  const who = (scope) => any(scope.characters)
  const number = (scope, depth = 2) =>
    ofFamilies('numbers', scope) ??
    either(
      () => `${upTo(0, 4)}`,
      scope.numbers.length > 0 && (() => any(scope.numbers)),
      scope.numbers.length > 0 && (() => scope.numbers.at(-1)),
      () => `${who(scope)}.${any(['might', 'vigour', 'reach', 'hand.uses', 'actions_left'])}`,
      scope.results.length > 0 && (() => `${any(scope.results)}.${any(['roll', 'margin', 'bonus'])}`),
      depth > 0 && (() => `(${number(scope, depth - 1)} ${any(['+', '-', '*'])} ${number(scope, depth - 1)})`),
      depth > 0 && (() => `${any(['min', 'max'])}(${number(scope, depth - 1)}, ${number(scope, depth - 1)} / 2)`),
      depth > 0 && (() => `band(${number(scope, depth - 1)})`),
      depth > 0 && (() => `(if ${test(scope, depth - 1)} then ${number(scope, depth - 1)} else ${number(scope, 0)})`),
      depth > 1 && (() => `(count n${++names} in everyone where n${names}.vigour > ${number(scope, 0)})`),
    )
  const test = (scope, depth = 2) =>
    ofFamilies('tests', scope) ??
    either(
      () => `${number(scope, depth)} ${any(['<', '<=', '>', '>=', 'is', 'is not'])} ${number(scope, 0)}`,
      () => `${number(scope, 0)} > ${upTo(1, 2)}`,
      () => any(['harsh', `${who(scope)} is dazed`, `${who(scope)} is not weak`]),
      scope.results.length > 0 && (() => `${any(scope.results)} ${any(['passes', 'fails', '>= great'])}`),
      depth > 0 && (() => `(${test(scope, depth - 1)} ${any(['and', 'or'])} not (${test(scope, depth - 1)}))`),
      depth > 1 && (() => `(any n${++names} in everyone where n${names}.might < ${number(scope, 0)})`),
    )
  const dice = (scope) => any(['1d2', '1d3', '2d2', '2d2kh1', '1d2-1', `${who(scope)}.hand.power`])

  function declare(scope, kind, value) {
    scope[kind] = [...scope[kind], `n${++names}`]
    return `let n${names} = ${value}`
  }

  function loop(scope, depth) {
    const name = `n${++names}`
    const inner = { ...scope, characters: [...scope.characters, name] }
    return `for each ${name} in everyone where ${test(inner, 0)} ${block(inner, depth)}`
  }

  function ask(scope, depth) {
    const offers = [
      `first "First" ${block(scope, depth, 1)}`,
      `second "Second {${number(scope)}}" when ${test(scope, 1)} ${block(scope, depth, 1)}`,
      'third "Third"',
    ]
    return `if yes {\nask ${who(scope)} ${any(['way', 'path'])} "Which?" {\n${offers.join('\n')}\n}\n}`
  }

  const statement = (scope, depth) =>
    ofFamilies('statements', scope) ??
    either(
      () => declare(scope, 'numbers', `${who(scope)} rolls ${dice(scope)}`),
      () => declare(scope, 'numbers', number(scope)),
      () => declare(scope, 'results', `${who(scope)} rolls test(${number(scope, 0)}) for "${any(['Aim', 'Wits'])}"`),
      scope.numbers.length > 0 && (() => `set ${any(scope.numbers)} to ${number(scope)}`),
      scope.numbers.length > 0 && (() => `set ${any(scope.numbers)} to ${any(scope.numbers)}`),
      scope.results.length > 0 && (() => `count ${any(scope.results)} as ${upTo(1, 4)}`),
      () => `${who(scope)} ${any(['gains', 'loses', 'loses'])} ${number(scope, 1)} ${any(['vigour', 'might'])}`,
      () => `${who(scope)} ${any(['becomes dazed', 'becomes weak', 'is no longer dazed', 'takes up club'])}`,
      () => `say "It is {${number(scope)}} for {${who(scope)}}."`,
      rules.length > 0 &&
        (() => declare(scope, 'numbers', `r${upTo(1, rules.length)}(${who(scope)}, ${who(scope)}, ${number(scope)})`)),
      () => `if ${test(scope)} { ${scope.leave(scope)} }`,
      () => (upTo(1, 4) === 1 ? `needs ${test(scope)} or ${test(scope)} else "No."` : `say "Well, {${who(scope)}}."`),
      depth > 0 && (() => `if ${test(scope)} ${block(scope, depth - 1)} else ${block(scope, depth - 1)}`),
      depth > 0 && (() => `repeat min(2, ${number(scope, 0)}) times ${block(scope, depth - 1)}`),
      depth > 0 && (() => loop(scope, depth - 1)),
      depth > 0 && (() => ask(scope, depth - 1)),
    )

  function block(outer, depth, most = 3, last = () => []) {
    const scope = { ...outer }
    const lines = Array.from({ length: upTo(Math.ceil(most / 2), most) }, () => statement(scope, depth))
    return `{\n${[...lines, ...last(scope)].join('\n')}\n}`
  }

  const g = { any, upTo, who, number, test, declare }
  for (let count = upTo(0, 2); count > 0; count--) {
    const leave = (scope) => `give ${number(scope)}`
    const body = block({ ...NO_NAMES, characters: ['actor', 'target'], numbers: ['amount'], leave }, 1, 3, (end) => [
      leave(end),
    ])
    rules.push(`rule r${rules.length + 1}(actor: character, target: character, amount) ${body}`)
  }
  const scope = { ...NO_NAMES, characters: ['actor', 'target'], leave: () => 'stop' }
  const opening = [
    declare(scope, 'numbers', familyNames.includes('dice') ? '2' : 'actor rolls 1d3'),
    declare(scope, 'numbers', '1'),
    ...families.flatMap((family) => family.opening?.(g, scope) ?? []),
  ]
  // Whatever the numbers have come to shows in the end.
  const body = block(scope, 2, 6, (end) => [
    `target loses ${end.numbers.slice(-2).join(' + ')} vigour`,
    `actor gains ${number(end, 0)} might`,
  ])
  const costs = families.map((family) => family.costs ?? '').join('')
  const action = `action intent "Deed" on target {\ncosts 1 action${costs}\n${opening.join('\n')}${body.slice(1)}`
  const questions = `rule questions {\n${['way', 'path'].map((id) => `ask gm ${id} "Which?" {\nfirst "First"\nsecond "Second"\nthird "Third"\n}`).join('\n')}\n}`
  return {
    text: [BASICS, ...families.map((family) => family.declare(g)), questions, ...rules, action].join('\n'),
    used,
  }
}

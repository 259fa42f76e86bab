import { describe, expect, it } from 'vitest'
import { completionsAt } from '../../src/dsl/editor/complete'
import { formatRules } from '../../src/dsl/editor/format'
import { hoverAt } from '../../src/dsl/editor/hover'
import { addOnFile } from '../../src/dsl/layers'
import { loadRuleset } from '../../src/dsl/load'
import type { Routine } from '../../src/dsl/program'
import type { Value } from '../../src/dsl/value'
import { at, inAction } from './editor/cursor'
import { BASICS, failedExamples, game, problemsIn } from './game'

const ROLLED = `
check test(goal) "Test": grade {
  dice 1d6
  roll >= goal -> hit
  otherwise -> miss
  passes when degree is hit
}
table loot(bonus = 0) {
  dice 1d2
  1 -> bonus
  2 -> 5
}
`
const bodyOf = (lines: string) => game(ROLLED + inAction(lines)).actions.get('kick')!.body

/** The sixth operand of each roll that a routine comes to, with constants handed down through calls. */
function secrecyOfRolls({ code, slots }: Routine, given: Value[] = []): Value[] {
  const valueAt = (slot: number) => (slot < given.length ? given[slot]! : slots[slot]!)
  return code.flatMap((one) => {
    if (one.kind === 'call') return secrecyOfRolls(one.routine, one.args.map(valueAt))
    return one.kind === 'operate' && one.operation.op === 'roll' ? [valueAt(one.args[5]!)] : []
  })
}

describe('a line `secret`', () => {
  it.each(['secret', 'секретно', 'тайна'])('is taken by every part of a character, as %s', (word) => {
    const { stats, fields, marks } = game(`
      stat luck "Luck" = 1 { ${word} }
      pool doom "Doom" from 0 to 3 { ${word} }
      derived dread "Dread" = doom * 2 { ${word} }
      field wish "Wish": text { ${word} }
      field motto "Motto": text
      trait spy "Spy" { ${word} }
      condition ill "Ill" { ${word} }`)
    const secrets = [...stats.values(), ...fields.values(), ...marks.values()].filter(({ secret }) => secret)
    expect(secrets.map(({ id }) => id)).toEqual(['luck', 'doom', 'dread', 'wish', 'spy', 'ill'])
  })

  it('can be added by an add-on, and stays through a later change', () => {
    const addOn = (id: string, text: string) =>
      addOnFile(id, 'a.rules', `ruleset "${id}" {\n language 1\n extends "test"\n}\n${text}`)
    const { ruleset, problems } = loadRuleset([
      { name: 'basics.rules', text: BASICS },
      addOn('one', 'change stat might { secret }\nchange condition dazed { secret }'),
      addOn('two', 'change stat might { hidden }'),
    ])
    expect(problems).toEqual([])
    expect(ruleset!.stats.get('might')).toMatchObject({ secret: true, hidden: true })
    expect(ruleset!.marks.get('dazed')).toMatchObject({ secret: true, forbids: ['act'] })
  })

  it.each([
    ['kind gear "Gear" { field curse "Curse" { secret } }', /an item or a thing cannot be “secret”/],
    ['kind gear "Gear" { pool uses "Uses" from 0 to 3 { secret } }', /an item or a thing cannot be “secret”/],
    ['option grim "Grim" = no { secret }', /“secret”.*“option”/],
    ['group body "Body" { secret }', /“secret”.*“group”/],
  ])('is refused in %s', (text, message) => expect(problemsIn(text)).toEqual([expect.stringMatching(message)]))
})

describe('a secret roll', () => {
  it.each([
    ['actor rolls 1d6', false],
    ['actor secretly rolls 1d6 for "Luck"', true],
    ['gm secretly rolls 1d6', true],
    ['actor rolls test(3)', false],
    ['let swing = actor secretly rolls test(3)', true],
    ['исполнитель тайно бросает test(3)', true],
    ['actor rolls loot', false],
    ['мастер втайне бросает loot(2)', true],
    ['let found = loot(2)', false],
  ])('%s: %s', (line, secret) => expect(secrecyOfRolls(bodyOf(line))).toEqual([secret]))

  it('gives what an open one gives', () => {
    const rules =
      game(`${ROLLED}${inAction('if actor secretly rolls test(4) passes { target loses gm secretly rolls loot(2) vigour }')}
example "E" {
  given ann
  given bob
  when ann does kick on bob rolling 4, 1
  then bob.vigour is 8
}`)
    expect(failedExamples(rules)).toEqual([])
  })
})

describe('say … to', () => {
  const sayings = (lines: string) =>
    bodyOf(lines).code.flatMap((one) =>
      one.kind === 'operate' && one.operation.op === 'say' ? [[one.operation.to, one.args.length]] : [],
    )

  it.each([
    ['say "a"\n  target loses 1 vigour', undefined, 1],
    ['say "a"\n  for each who in everyone { who loses 1 vigour }', undefined, 1],
    ['say "a" to gm', 'gm', 1],
    ['сказать "a" для мастера', 'gm', 1],
    ['say "a" to target', 'character', 2],
    ['сказать "a" для цели', 'character', 2],
    ['say "a" to first who in everyone where who is dazed', 'character', 2],
    ['let gm = target\n  say "a" to gm', 'character', 2],
  ])('%s', (lines, to, operands) => expect(sayings(lines)).toEqual([[to, operands]]))

  it.each([
    ['say "a" to 3', /character/],
    ['say "a" to if actor rolls 1d2 is 1 then actor else target', /roll/i],
  ])('refuses %s', (line, message) => expect(problemsIn(inAction(line))).toEqual([expect.stringMatching(message)]))
})

it.each(['secret', 'secretly', 'тайна', 'тайно'])('leaves %s free as a name', (name) => {
  const rules = game(`stat ${name} "S" = 4
template spy "Spy" { ${name} 6 }
rule tire(${name}: character) { ${name} loses ${name} rolls 1d6 vigour }
${inAction(`tire(actor)\n  target loses 2 ${name}`)}
example "E" {
  given ann
  given bob: spy
  when ann does kick on bob rolling 3
  then ann.vigour is 7, bob.${name} is 4
}`)
  expect(failedExamples(rules)).toEqual([])
})

describe('the editor', () => {
  const offered = (marked: string) => completionsAt(...at(marked))?.options.map(({ label }) => label) ?? []

  it.each([
    ['condition ill "Ill" {\n  ‸\n}', 'secret'],
    [inAction('actor ‸'), 'secretly'],
    [inAction('let luck = gm ‸'), 'secretly'],
    [inAction('actor secretly ‸'), 'rolls'],
    [inAction('say "a" ‸'), 'to'],
    [inAction('say "a" to ‸'), 'gm'],
    [inAction('say "a" to ‸'), 'target'],
  ])('in %j offers %s', (marked, word) => expect(offered(marked)).toContain(word))

  it('explains the words', () => {
    expect(JSON.stringify(hoverAt(...at(inAction('actor sec‸retly rolls 1d6'))))).toContain('Only the GM sees')
    expect(JSON.stringify(hoverAt(...at('trait spy "Spy" { sec‸ret }')))).toContain('Only the GM knows')
  })

  it('lays them out', () =>
    expect(formatRules('my.rules', 'rule a{gm  secretly   rolls 1d6\nsay"a"to gm\n}')).toMatchObject({
      text: expect.stringMatching(/gm secretly rolls 1d6\n {2}say "a" to gm\n/),
    }))
})

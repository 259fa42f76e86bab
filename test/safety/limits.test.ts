import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { apply } from '../../src/campaign/apply'
import type { Command } from '../../src/campaign/command'
import { readRuleset } from '../../src/disk/rulesets'
import { formatProblem } from '../../src/dsl/problem'
import { attempt } from '../../src/messages/outcome'
import { Game } from '../campaign/game'
import { shirma } from '../cli/shirma'
import { scratchFolder } from '../disk/played'
import { BASICS, game, problemsIn } from '../dsl/game'
import { intent, Table } from '../engine/table'

// The limits are written out, not taken from the code: they are promises.

/** `work` gives its refusal, or null. */
async function expectEdge(
  limit: number,
  named: string,
  work: (size: number) => Promise<string | null> | string | null,
) {
  expect(await work(limit)).toBeNull()
  expect(await work(limit + 1)).toContain(named)
}

const firstProblem = (text: string) => problemsIn(text)[0] ?? null
const range = (length: number) => Array.from({ length }, (_, index) => index)

function refusalOf({ context, campaign }: Game, command: Command) {
  const before = structuredClone(campaign)
  const outcome = attempt(() => apply(context, campaign, command))
  expect(campaign).toEqual(before)
  return outcome.ok ? null : outcome.reason.en
}

describe('a ruleset', () => {
  function problemOfFolder(files: string[]) {
    const folder = scratchFolder()
    files.forEach((text, index) => writeFileSync(join(folder, `${index}.rules`), text))
    const { ruleset, problems } = readRuleset(folder)
    return ruleset ? null : formatProblem(problems[0]!, 'en')
  }

  it.each(['x', 'ё'])('has files of up to 2 MB, counted in bytes of %s', (letter) =>
    expectEdge(2 * 1024 * 1024, '2 MB', (bytes) => {
      const comment = `# ${letter.repeat(2 ** 20 / Buffer.byteLength(letter))}`
      return problemOfFolder([BASICS, comment + ' '.repeat(bytes - Buffer.byteLength(comment))])
    }),
  )

  it('has up to 200 files', () =>
    expectEdge(200, '200', (count) => problemOfFolder([BASICS, ...range(count - 1).map(() => '# nothing')])))

  it('nests 50 brackets', () =>
    expectEdge(50, '50', (depth) => firstProblem(`derived deep "Deep" = ${'('.repeat(depth)}1${')'.repeat(depth)}`)))

  it('nests 50 blocks', () =>
    expectEdge(50, '50', (depth) =>
      firstProblem(`action go "Go" {\n${'if actor.might > 1 {\n'.repeat(depth - 1)}say "In"\n${'}\n'.repeat(depth)}`),
    ))

  it.each(['caller', 'called'])('nests 50 calls, with the %s written first', (first) =>
    expectEdge(50, '50', (depth) => {
      const rules = range(depth).map((at) => `rule r${at} { ${at < depth - 1 ? `r${at + 1}` : 'say "In"'} }`)
      const text = [...(first === 'caller' ? rules : rules.reverse()), 'action go "Go" { r0 }'].join('\n')
      return firstProblem(text) ?? new Table(game(text), 'A').refusal(intent('go', 'A'))
    }),
  )

  it('has names of up to 200 letters', () =>
    expectEdge(200, '200', (length) => firstProblem(`stat ${'ы'.repeat(length)} "Long" = 1`)))

  it('runs up to 1,000,000 steps', () => {
    const table = new Table(game(''), 'A')
    return expectEdge(1_000_000, '1,000,000 steps', (steps) => table.refusal((play) => play.spend(steps)))
  })

  it('counts the steps of triggers with those of the action', () => {
    const refusal = (own: number, triggered: number) =>
      new Table(
        game(`condition busy "Busy" { on gain { repeat ${triggered} times { } } }
          action go "Go" {\n repeat ${own} times { }\n actor becomes busy\n}`),
        'A',
      ).refusal(intent('go', 'A'))
    expect([refusal(300_000, 1), refusal(1, 300_000)]).toEqual([null, null])
    expect(refusal(300_000, 300_000)).toContain('1,000,000 steps')
  })
})

describe.each([
  ['1,000 dice', 1000, (count: number) => `${count}d2`],
  ['1,000 dice', 1000, (count: number) => `${count - 400}d2+400d2`],
  ['10,000 sides', 10_000, (sides: number) => `1d${sides}`],
])('a roll has up to %s', (what, limit, expression) => {
  const named = what.split(' ')[0]!

  it('on the board', () =>
    expectEdge(limit, named, (size) => refusalOf(new Game(), { kind: 'roll', text: expression(size) })))

  it.each(['roll', 'odds'])('in shirma %s', (command) =>
    expectEdge(limit, named, async (size) => (await shirma(command, expression(size))).err || null),
  )

  it('in a rule', () =>
    expectEdge(limit, named, (size) => {
      const text = `action go "Go" { actor rolls ${expression(size)} }`
      const run = () => new Table(game(text), 'A').try(intent('go', 'A'), [limit])
      return firstProblem(text) ?? (run().status === 'refused' ? run().reason.en : null)
    }))
})

describe('an encounter has up to 500 combatants', () => {
  const add = (count: number): Command => ({ kind: 'add', template: 'cultist', count })

  it('when they join', () => {
    const fight = new Game()
    const present = fight.campaign.state.world.encounter!.order.length
    return expectEdge(500, '500', (count) => refusalOf(fight, add(count - present)))
  })

  it('when it starts', () => {
    const fight = new Game().do({ kind: 'endEncounter' }).do(add(500))
    const everyone = [...fight.campaign.state.world.characters.keys()]
    return expectEdge(500, '500', (count) =>
      refusalOf(fight, { kind: 'startEncounter', cast: everyone.slice(0, count) }),
    )
  })

  it('when it is prepared', () =>
    expectEdge(500, '500', (count) => {
      const members = [1, count - 1].map((count) => ({ template: 'cultist', count, hidden: false }))
      return refusalOf(new Game(), { kind: 'prepare', id: null, name: 'Horde', members })
    }))
})

const edit = (edit): Command => ({ kind: 'edit', who: 'c1-1', edit })

describe.each(['x', 'ё', '🎲'])('in letters like %s,', (letter) => {
  it.each<[string, (name: string) => Command]>([
    ['a character', (value) => edit({ kind: 'name', value })],
    ['a new character', (name) => ({ kind: 'add', template: 'cultist', count: 1, words: `name="${name}"` })],
    ['a skill', (name) => edit({ kind: 'addSkill', group: 'skills', name })],
    ['an item', (name) => edit({ kind: 'makeItem', itemKind: 'weapon', name })],
    ['a condition', (name) => edit({ kind: 'ownCondition', name })],
    ['a prepared encounter', (name) => ({ kind: 'prepare', id: null, name, members: [] })],
  ])('the name of %s has up to 200', (_, command) =>
    expectEdge(200, '200', (length) => refusalOf(new Game(), command(letter.repeat(length)))),
  )

  it.each<[string, (text: string) => Command]>([
    ['in the log', (text) => ({ kind: 'note', text })],
    ['that is rewritten', (text) => ({ kind: 'rewrite', entry: 2, text })],
    ['on a sheet', (value) => edit({ kind: 'notes', value })],
    ['on a condition', (note) => edit({ kind: 'gain', id: 'prone', note })],
    ['on a roll', (note) => ({ kind: 'roll', text: `1d6 # ${note}` })],
  ])('a note %s has up to 100,000', (_, command) =>
    expectEdge(100_000, '100,000', (length) =>
      refusalOf(new Game().do({ kind: 'note', text: 'First' }), command(letter.repeat(length))),
    ),
  )
})

import { expect, it } from 'vitest'
import { summariesFrom, summaryOf } from '../../src/dsl/compile/summary'
import { textOfPhrase } from '../../src/dsl/value'
import { game } from './game'

const { actions } = game(`
rule hurt(who: character) {
  ask who brace "Brace?" {
    stand "Stand"
    duck "Duck"
  }
  who loses (who rolls 1d6 for "Damage") vigour
}
action kick "Kick" on target {
  needs actor is not dazed else "Dazed."
  if target.might < 12 { hurt(target) }
  hurt(target)
}
action strain "Strain" {
  actor loses 1 vigour
  needs actor.vigour > 0 else "Spent."
}`)
const bodyOf = (id: string) => actions.get(id)!.body

it('summarises a routine without those that it calls', () => {
  const { calls, reads, effects, asks } = summaryOf(bodyOf('kick'))
  expect([...calls].map(({ name }) => name)).toEqual(['hurt'])
  expect(reads).toEqual([
    { op: 'marked', id: 'dazed', ofFirstArgument: true },
    { op: 'stat', id: 'might', ofFirstArgument: false },
  ])
  expect([[...effects], asks]).toEqual([['refuse'], []])
})

it('follows calls, each once', () => {
  const summaries = summariesFrom([bodyOf('kick')])
  expect(summaries.flatMap(({ asks }) => asks)).toEqual(['brace'])
  expect(summaries.flatMap(({ rollsFor }) => rollsFor).map((title) => textOfPhrase(title).en)).toEqual(['Damage'])
})

it('tells a refusal that comes after a change from one that comes first', () =>
  expect(['kick', 'strain'].map((id) => summaryOf(bodyOf(id)).refusesLate)).toEqual([false, true]))

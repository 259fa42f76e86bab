import { expect, it } from 'vitest'
import { loadRuleset } from '../../src/dsl/load'
import { problemsIn } from './game'

it('suggests a stat’s name to somebody who wrote its title', () => {
  const text =
    'ruleset "Game" { language 1 }\nstat wp "Will power" = 3\naction tire "Tire" { actor loses 1 will_power }'
  expect(loadRuleset([{ name: 'game.rules', text }]).problems.map(({ message }) => message.en)).toEqual([
    expect.stringContaining('Did you mean “wp”?'),
  ])
})

const USES = `шаблон маг "Маг" { сила воли 2 }
шаблон жрец "Жрец" { сила_воли 2 }
действие удар "Удар" по цели {
  если цель.сила воли > 1 { стоп }
}`

it.each([
  ['дейс', ['Может быть, «действие»?']],
  ['сост', ['Может быть, «состояние»?']],
  ['cond', ['Может быть, «condition»?']],
  ['action a "A" { actor loses 1 vig }', ['Может быть, «vigour»?']],
  ['шаблон маг "Маг" { might 1,5 }', ['Числа бывают только целыми']],
  ['параметр удача "Удача" = 1,5', ['Числа бывают только целыми']],
  ['параметр сила воли', ['Имя — это одно слово']],
  ['параметр удача Удача', ['в двойных кавычках']],
  [`параметр сила воли "Воля" = 1\n${USES}`, ['Имя — это одно слово']],
  [`параметр сила_воли "Воля" = 1\n${USES}`, ['Может быть, «сила_воли»?', 'Может быть, «сила_воли»?']],
  ['шаблон маг "Маг" { умение 1 }', ['dazed, сторона.']],
  ['action a "A" { let x = actor rolls 2d6 + might }', ['Здесь ожидаются кости']],
])('names the real mistake in %j, and no other', (text, advice) => {
  expect(problemsIn(text, 'ru')).toEqual(advice.map((words) => expect.stringContaining(words)))
})

import { describe, expect, it } from 'vitest'
import { seededFaces } from '../../src/dsl/dice/random'
import type { Named } from '../../src/dsl/ruleset'
import { startEncounter } from '../../src/engine/encounter'
import { runExample } from '../../src/analysis/examples'
import { forecaster } from '../../src/analysis/forecast/forecast'
import { allCharacters } from '../../src/engine/roster'
import { stage } from '../../src/analysis/stage'
import { yetToAct } from '../../src/engine/turns'
import { valueOf } from '../../src/messages/outcome'
import { LANGUAGES } from '../../src/messages/text'
import { GAMES, played, readGame, rulesOf } from './table'

describe.each(GAMES)('%s', (game) => {
  const ruleset = rulesOf(game)

  it('loads with no warnings, and so lacks no translation', () => {
    expect(readGame(game).problems).toEqual([])
    expect(ruleset.title.ru).not.toBe(ruleset.title.en)
  })

  it.each(LANGUAGES)('gives no two things that are typed in one place the same title in %s', (language) => {
    const { stats, fields, slots, marks, items, actions, templates, options } = ruleset
    const lists: Named[][] = [
      [...stats.values(), ...fields.values(), ...slots.values()],
      [...marks.values(), ...items.values()],
      [...actions.values()],
      [...templates.values()],
      [...options.values()],
    ]
    for (const list of lists) {
      const titles = list.map(({ label }) => label[language].toLowerCase())
      expect(titles).toEqual([...new Set(titles)])
    }
  })

  it.each([...ruleset.options.values()])('says what the option $id does, and has an example of it', (option) => {
    expect(option.about).not.toBeNull()
    const changed = ruleset.examples.filter(
      ({ options }) => (options.get(option.id) ?? option.initial) !== option.initial,
    )
    expect(changed).not.toEqual([])
  })

  it('has a demo in which a fight can start', () => {
    const cast = ruleset.demo!.cast
    const world = valueOf(stage(ruleset, { cast, options: new Map(), acting: null, language: 'ru' }))
    played(ruleset, world, seededFaces(1), (play) => {
      startEncounter(play, allCharacters(world))
      expect(yetToAct(play)).not.toEqual([])
    })
    expect(new Set([...world.characters.values()].map(({ side }) => side)).size).toBe(2)
  })

  it('has tactics that bring its demo to an end', () => {
    const world = valueOf(
      stage(ruleset, { cast: ruleset.demo!.cast, options: new Map(), acting: null, language: 'en' }),
    )
    const { fights, wins, undecided } = forecaster(ruleset, { world, cast: allCharacters(world) }, 1)(0)
    expect(ruleset.tactics).not.toEqual([])
    expect(undecided).toBeLessThan(fights / 10)
    expect(wins.size).toBeGreaterThan(0)
  })

  for (const example of ruleset.examples)
    it(example.title, () => expect(runExample(ruleset, example)?.message.en).toBeUndefined())
})

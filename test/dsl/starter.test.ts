import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { listStarters, starterFiles, STARTERS } from '../../src/app/workshop/starters'
import { loadAndRehearse } from '../../src/disk/rulesets'
import { addOnFile } from '../../src/dsl/layers'
import { starterAddOn } from '../../src/dsl/starter'
import { LANGUAGES } from '../../src/messages/text'
import { failedExamples, ROOT } from './game'

it('offers every folder of starters', () => expect(readdirSync(join(ROOT, 'starters')).sort()).toEqual(STARTERS))

describe.each(LANGUAGES)('a starter in %s', (language) => {
  it.each(STARTERS)('%s is a short, whole game with a demo and quick damage', (starter) => {
    const files = starterFiles(language, 'Game', starter)
    const { ruleset, problems } = loadAndRehearse(files)
    expect(problems).toEqual([])
    expect(ruleset!.demo!.cast.length).toBeGreaterThan(1)
    expect([ruleset!.card.damage, ruleset!.card.healing]).toEqual([expect.any(String), expect.any(String)])
    expect(failedExamples(ruleset!)).toEqual([])
    expect(files.flatMap(({ text }) => text.trimEnd().split('\n')).length).toBeLessThanOrEqual(155)
  })

  it('is listed in that language', () => {
    const inRussian = listStarters(language).flatMap(({ title, about }) =>
      [title, about].map((words) => /[а-я]/.test(words)),
    )
    expect(new Set(inRussian)).toEqual(new Set([language === 'ru']))
  })

  it.each(['My game', 'Моя игра', 'A "quoted" {title} $& \\'])('takes the title %s', (title) => {
    const files = starterFiles(language, title)
    const { ruleset, problems } = loadAndRehearse(files)
    expect(problems).toEqual([])
    expect(ruleset!.title[language]).toBe(title)
  })

  it('starts everybody unhurt, and lets the GM hurt and heal from the card', () => {
    const [file] = starterFiles(language, 'Game')
    const [foe, harm, heal, amount, health, full, down] = {
      en: ['bandit', 'harm', 'heal', 'amount', 'health', 'max_health', 'down'],
      ru: ['разбойник', 'ранить', 'лечить', 'величина', 'здоровье', 'макс_здоровье', 'повержен'],
    }[language]
    const text = `example "From the card" {
      given foe: ${foe}
      then foe: ${health} 6, ${full} 6
      when ${harm} on foe with ${amount} 9
      then foe: ${health} 0, ${down}
      when ${heal} on foe with ${amount} 2
      then foe: ${health} 2, not ${down}
    }`
    const { ruleset } = loadAndRehearse([file!, { name: 'more.rules', text }])
    expect(ruleset!.card.damage).toBe(harm)
    expect(failedExamples(ruleset!)).toEqual([])
  })

  it('takes a new add-on', () => {
    const addOn = starterAddOn(language, 'More', 'my {game}').map(({ name, text }) => addOnFile('more', name, text))
    expect(loadAndRehearse([...starterFiles(language, 'Game'), ...addOn])).toMatchObject({
      problems: [],
      layers: [{ addOn: null }, { addOn: 'more', extends: 'my {game}', language }],
    })
  })
})

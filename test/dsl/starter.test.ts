import { describe, expect, it } from 'vitest'
import { loadAndRehearse } from '../../src/disk/rulesets'
import { addOnFile } from '../../src/dsl/layers'
import { starterAddOn, starterFiles } from '../../src/dsl/starter'
import { LANGUAGES } from '../../src/messages/text'
import { failedExamples } from './game'

describe.each(LANGUAGES)('the starter in %s', (language) => {
  it.each(['My game', 'Моя игра', 'A "quoted" {title} \\'])('is a short, whole game called %s', (title) => {
    const files = starterFiles(language, title)
    const { ruleset, problems } = loadAndRehearse(files)
    expect(problems).toEqual([])
    expect(ruleset!.title[language]).toBe(title)
    expect(ruleset!.demo!.cast).toHaveLength(2)
    expect(failedExamples(ruleset!)).toEqual([])
    expect(files[0]!.text.split('\n').filter(Boolean).length).toBeLessThanOrEqual(37)
  })

  it('starts everybody unhurt, and lets the GM hurt and heal from the card', () => {
    const [file] = starterFiles(language, 'Game')
    const [foe, harm, amount, health, full, down] = {
      en: ['bandit', 'harm', 'amount', 'health', 'max_health', 'down'],
      ru: ['разбойник', 'ранить', 'величина', 'здоровье', 'макс_здоровье', 'повержен'],
    }[language]
    const text = `example "From the card" {
      given foe: ${foe}
      then foe: ${health} 6, ${full} 6
      when ${harm} on foe with ${amount} 9
      then foe: ${health} 0, ${down}
      when ${harm} on foe with ${amount} -2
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

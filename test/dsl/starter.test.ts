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
    expect(files[0]!.text.split('\n').filter(Boolean).length).toBeLessThanOrEqual(35)
  })

  it('takes a new add-on', () => {
    const addOn = starterAddOn(language, 'More', 'my {game}').map(({ name, text }) => addOnFile('more', name, text))
    expect(loadAndRehearse([...starterFiles(language, 'Game'), ...addOn])).toMatchObject({
      problems: [],
      layers: [{ addOn: null }, { addOn: 'more', extends: 'my {game}', language }],
    })
  })
})

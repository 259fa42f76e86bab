import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { exampleUpdates } from '../../src/analysis/example-updates'
import { setScene, characterIn } from '../../src/analysis/scene'
import { listStarters, starterFiles } from '../../src/app/workshop/starters'
import { loadAndRehearse } from '../../src/disk/rulesets'
import { addOnFile } from '../../src/dsl/layers'
import { edited } from '../../src/dsl/problem'
import { addOnHeading } from '../../src/dsl/starter'
import { verbatim } from '../../src/messages/text'
import * as workshopWords from '../../src/renderer/workshop/locale'
import { actionOdds } from '../../src/views/gm/odds/action-odds'
import { failedExamples, readGame, ROOT } from './game'

const LANTERN = readGame('rulesets/lantern-and-blade').files
const DELETE = /\*\*(?:delete|удалите)\*\*\s(.*?), (?:down|keep|since|and put|to the|до|а\s|и напишите|ведь)/gis

/** Does to a file just what the words say, in their order, and gives the text after each printed piece. */
function* follow(part: string, text: string) {
  for (const [, words, kind, piece] of part.matchAll(/([^]*?)```rules( mistake)?\n([^]*?)```/g)) {
    let isAtTop = false
    const heading = /^(ruleset|игра) (.*}$|[^]*?^})/m.exec(text)?.[0]
    for (const [, order] of words!.matchAll(DELETE)) {
      const named = [...order!.matchAll(/`(.*?)`/g)].map(([, start]) => start!)
      isAtTop = /above|выше/.test(order!)
      for (const start of named) {
        expect(text).toContain(`\n${start} `)
        text = isAtTop
          ? text.slice(text.indexOf(`\n${start} `))
          : text.replace(new RegExp(`^${start} (.*}$|[^]*?^})`, 'm'), '')
      }
    }
    text = isAtTop ? `${heading}\n${piece}${text}` : text + piece
    yield { text, piece: piece!, isMistake: Boolean(kind) }
  }
}

describe.each([
  ['en', 'tutorial.md', '## Start a new game', 'Grim dungeon'],
  ['ru', 'tutorial.ru.md', '## Начните новую игру', 'Мрачное подземелье'],
] as const)('the tutorial in %s', (language, file, middle, title) => {
  const page = readFileSync(join(ROOT, 'docs', file), 'utf8')
  const [addOnPart, gamePart] = page.split(middle) as [string, string]

  it('makes an add-on of which all that it says is true', () => {
    const steps = [...follow(addOnPart, '')].map((step) => {
      const files = [...LANTERN, addOnFile('mine', 'my.rules', step.text)]
      return { ...step, files, loaded: loadAndRehearse(files) }
    })
    const [heading, skeleton, mistake, ward, update] = steps
    expect(heading.text).toBe(addOnHeading(language, title, 'lantern-and-blade'))

    const misses = [heading, skeleton].map(({ loaded: { ruleset } }) => {
      const [actor, target] = ['fighter', 'skeleton'].map((who) => [characterIn(ruleset, who, verbatim(who))])
      const parts = {
        cast: { actor, target, other: [] },
        inputs: new Map(),
        answers: new Map(),
        options: new Map(),
        encounter: true,
      }
      const { checks } = actionOdds(ruleset, {
        ...setScene(ruleset, ruleset.actions.get('attack'), parts, language),
        language,
      })
      return `${Math.round(100 * (1 - checks[0].passes))}%`
    })
    expect(addOnPart).toMatch(new RegExp(`${misses[0]} (to|до) ${misses[1]}`))

    const [{ message, fix }, other] = mistake.loaded.problems
    expect([message[language], other]).toEqual([/^> (.*)/m.exec(addOnPart)[1], undefined])
    expect(edited(mistake.text, [fix])).toMatch(/\{ (armour|доспех) 2 \}\n$/)

    expect(failedExamples(ward.loaded.ruleset)).toEqual([expect.stringMatching(/A ward lasts a minute.* 17.*found 19/)])
    expect(exampleUpdates(ward.files, ward.loaded, language).map(({ text }) => `${text}\n`)).toEqual([update.piece])
    for (const { loaded, piece } of steps.filter((step) => step !== mistake && step !== ward)) {
      expect(loaded.problems, piece).toEqual([])
      expect(failedExamples(loaded.ruleset), piece).toEqual([])
    }
  })

  it('grows the starter into a game that plays after every piece', () => {
    const steps = [...follow(gamePart, starterFiles(language, 'Mine')[0].text)]
    expect(steps).toHaveLength(6)
    for (const { text, piece } of steps) {
      const { ruleset, problems } = loadAndRehearse([{ name: 'game.rules', text }])
      expect(
        problems.map(({ message }) => message.en),
        piece,
      ).toEqual([])
      expect(failedExamples(ruleset), piece).toEqual([])
    }
  })

  it('names only buttons that there are', () => {
    const labels = JSON.stringify([workshopWords[language], listStarters(language)]).replaceAll('{what}', '…')
    const named = [...page.matchAll(/\*\*(.*?)\*\*/g)]
      .map(([, words]) => words)
      .filter((words) => !/^(delete|add|удалите)$/i.test(words))
    expect(named.filter((words) => !labels.includes(`"${words}"`))).toEqual([])
  })
})

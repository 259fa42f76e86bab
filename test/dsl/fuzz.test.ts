import { expect, it } from 'vitest'
import { seededFaces } from '../../src/dsl/dice/random'
import { loadRuleset, type RuleFile } from '../../src/dsl/load'
import type { Ruleset } from '../../src/dsl/ruleset'
import { KEYWORDS, spellingsOf } from '../../src/dsl/syntax/keywords'
import { takeAction } from '../../src/engine/actions'
import { createCharacter } from '../../src/engine/characters'
import { passTime } from '../../src/engine/clock'
import { endEncounter, startEncounter } from '../../src/engine/encounter'
import { runExample } from '../../src/engine/examples'
import { run, type Play } from '../../src/engine/play'
import { rehearse } from '../../src/engine/rehearsal'
import { Script } from '../../src/engine/script'
import { endTurn } from '../../src/engine/turns'
import { newWorld } from '../../src/engine/world'
import { FOLDERS, readGame } from './game'

/** `SHIRMA_FUZZ=5000` searches for longer. */
const ROUNDS = Number(process.env['SHIRMA_FUZZ'] ?? 60)
const ODD = [...'{}(),:."=-/\n', '->', '0', '1d6', '"{self}"', 'nothing', 'gm', 'everyone', '999999999999', '__proto__']
const WORDS = Object.values(KEYWORDS).map((entry) => spellingsOf(entry).en[0]!)

type Pick = <Item>(items: readonly Item[]) => Item

/** Half of the slips swap a word for another of the same file, since those get past the parser. */
function mutate(text: string, pick: Pick): string {
  const pieces = text.match(/"[^"\n]*"|#.*|[\p{L}\d_]+|[^]/gu)!
  const places = [...pieces.keys()].filter((index) => !/^[ #]/.test(pieces[index]!))
  const words = places.filter((index) => /^[\p{L}\d]/u.test(pieces[index]!))
  const lines = text.split('\n')
  const line = (): number => pick([...lines.keys()])
  const swap = (): string => pieces.with(pick(words), pieces[pick(words)]!).join('')
  return pick([
    swap,
    swap,
    swap,
    () => pieces.with(pick(places), pick(ODD)).join(''),
    () => pieces.with(pick(places), pick(WORDS)).join(''),
    () => pieces.with(pick(places), '').join(''),
    () => lines.toSpliced(line(), 1).join('\n'),
    () => lines.toSpliced(line(), 0, lines[line()]!).join('\n'),
  ])()
}

function playAtRandom(ruleset: Ruleset, pick: Pick, seed: number): void {
  const { answer } = new Script(seededFaces(seed), [])
  let world = newWorld()
  const attempt = (work: (play: Play) => void): void => {
    const result = run(ruleset, world, answer, work)
    expect(result.status).not.toBe('asking')
    if (result.status === 'done') world = result.world
  }
  const setups = [...(ruleset.demo?.cast ?? []), ...ruleset.examples.flatMap(({ cast }) => cast)]
  for (const id of setups.length > 0 ? 'abc' : '') {
    const setup = pick(setups)
    const marks = setup.marks.map((mark) => ({ ...mark, source: null }))
    attempt((play) => createCharacter(play, id, id, { ...setup, marks }))
  }
  attempt((play) => startEncounter(play, [...world.characters.keys()]))
  for (const { id, on } of ruleset.actions.values()) {
    const deed = { action: id, actors: [pick([...'ab'])], targets: on === 'nobody' ? [] : ['c'], inputs: new Map() }
    attempt((play) => takeAction(play, deed, 'lenient'))
    attempt((play) => endTurn(play, null))
  }
  attempt(endEncounter)
  attempt((play) => passTime(play, 3600))
  for (const { values } of world.characters.values())
    for (const value of values.values()) expect(Number.isSafeInteger(value)).toBe(true)
}

it.each(FOLDERS)(
  'reports or plays every damaged copy of %s, and never throws',
  (folder) => {
    const files = readGame(folder).files.filter(({ text }) => !/^translation/m.test(text))
    let played = 0
    for (let seed = 0; seed < ROUNDS * (files.length === 1 ? 4 : 1); seed++) {
      const faces = seededFaces(seed)
      const pick: Pick = (items) => items[faces(0, items.length - 1, 1)]!
      const victim = pick(files)
      const damaged: RuleFile[] = files.map((file) =>
        file === victim ? { ...file, text: mutate(file.text, pick) } : file,
      )
      try {
        const { ruleset, problems } = loadRuleset(damaged)
        expect(ruleset === null).toBe(problems.some(({ severity }) => severity === 'error'))
        for (const { at, message } of problems) {
          expect(`${at.line}:${at.column}`).toMatch(/^[1-9]\d*:[1-9]\d*$/)
          expect(message.en + message.ru).not.toMatch(/undefined|NaN|\[object/)
        }
        if (!ruleset) continue
        played++
        rehearse(ruleset)
        for (const example of ruleset.examples) if (example.at.file === victim.name) runExample(ruleset, example)
        playAtRandom(ruleset, pick, seed)
      } catch (error) {
        const before = new Set(victim.text.split('\n'))
        const changed = damaged[files.indexOf(victim)]!.text.split('\n').filter((line) => !before.has(line))
        throw new Error(`Seed ${seed}, ${victim.name}: ${changed.join('\n')}`, { cause: error })
      }
    }
    expect(played).toBeGreaterThan(0)
  },
  ROUNDS * 1000,
)

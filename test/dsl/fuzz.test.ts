import { describe, expect, it } from 'vitest'
import { seededFaces } from '../../src/dsl/dice/random'
import { addOnFile, type RuleFile } from '../../src/dsl/layers'
import { loadRuleset } from '../../src/dsl/load'
import { replacementFor } from '../../src/dsl/parts'
import type { Ruleset } from '../../src/dsl/ruleset'
import { addOnHeading } from '../../src/dsl/starter'
import { KEYWORDS, spellingsOf } from '../../src/dsl/syntax/keywords'
import { takeAction } from '../../src/engine/actions'
import { createCharacter } from '../../src/engine/characters'
import { passTime } from '../../src/engine/clock'
import { endEncounter, startEncounter } from '../../src/engine/encounter'
import { runExample } from '../../src/analysis/examples'
import { run, type Play } from '../../src/engine/play'
import { rehearse } from '../../src/analysis/rehearsal'
import { Script } from '../../src/analysis/script'
import { endTurn } from '../../src/engine/turns'
import { newWorld } from '../../src/engine/world'
import { LANGUAGES } from '../../src/messages/text'
import { IS_LONG, runs } from '../runs'
import { BASICS, FOLDERS, load, readGame } from './game'

/** `SHIRMA_FUZZ=5000` searches for longer. */
const ROUNDS = Number(process.env['SHIRMA_FUZZ'] ?? runs(12, 60))
const ODD = [...'{}(),:."=-/\n', '->', '0', '1d6', '"{self}"', 'nothing', 'gm', 'everyone', '999999999999', '__proto__']
const STRAY = [...'«»“”%!\\\t\0\u00A0\u0301\uFEFF🎲', '\uD800', '1.5', 'd%', '4dF', 'kh', 'cs>=']
const WORDS = Object.values(KEYWORDS).flatMap((entry) => Object.values(spellingsOf(entry)).map(([first]) => first!))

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
    const intent = { action: id, actors: [pick([...'ab'])], targets: on === 'nobody' ? [] : ['c'], inputs: new Map() }
    attempt((play) => takeAction(play, intent, 'lenient'))
    attempt((play) => endTurn(play, null))
  }
  attempt(endEncounter)
  attempt((play) => passTime(play, 3600))
  for (const { values } of world.characters.values())
    for (const value of values.values()) expect(Number.isSafeInteger(value)).toBe(true)
}

/** Gives whether the files could be played. Anything thrown on the way fails the test, and is shown with `clue`. */
function survives(files: RuleFile[], changed: string, pick: Pick, seed: number, clue: () => string): boolean {
  try {
    const { ruleset, problems } = loadRuleset(files)
    expect(ruleset === null).toBe(problems.some(({ severity }) => severity === 'error'))
    for (const { at, message } of problems) {
      expect(`${at.line}:${at.column}`).toMatch(/^[1-9]\d*:[1-9]\d*$/)
      expect(message.en + message.ru).not.toMatch(/undefined|NaN|\[object|Newline|Curly|Quoted|EOF/)
    }
    if (!ruleset) return false
    rehearse(ruleset)
    for (const example of ruleset.examples) if (example.at.file === changed) runExample(ruleset, example)
    playAtRandom(ruleset, pick, seed)
    return true
  } catch (error) {
    throw new Error(`Seed ${seed}, ${changed}: ${clue()}`, { cause: error })
  }
}

/** Tries every seed, and gives how many could be played. */
function fuzz(rounds: number, attempt: (pick: Pick, seed: number) => boolean): number {
  return Array.from({ length: rounds }, (_, seed) => {
    const faces = seededFaces(seed)
    return attempt((items) => items[faces(0, items.length - 1, 1)]!, seed)
  }).filter(Boolean).length
}

const some = <Item>(count: number, make: () => Item): Item[] => Array.from({ length: count }, make)

describe.runIf(IS_LONG)('text made to be slow', () => {
  const lines = (count: number, line: (index: number) => string) =>
    Array.from({ length: count }, (_, at) => line(at)).join('')
  const members = lines(60, (at) => `m${at}, `)
  const asks = lines(8, (at) => `ask actor q${at} "Q" {\nnone "N"\neach x${at} in c "X" {\n`)

  it.each([
    ['open quotes', '«'.repeat(1_000_000), 'never closed'],
    [
      'questions inside questions',
      `choice c { ${members}z }\naction a "A" {\n${asks}${'}\n}\n'.repeat(8)}}`,
      'too long to check',
    ],
    ['unknown names', lines(5000, (at) => `derived a${at} "A" = zz${at}\n`), 'too long to check'],
  ])('is refused: %s', (_, text, words) => {
    expect(load(text).problems.map(({ message }) => message.en)).toContainEqual(expect.stringContaining(words))
  })

  it('is not mistaken for a game that is merely large', () => {
    const stats = lines(2000, (at) => `stat s${at} "S"\ntrait t${at} "T" { adds 1 to s${at} }\n`)
    const table = `table t(x) {\n${lines(10_000, (at) => `${2 * at} -> 1\n`)}otherwise -> 2\n}`
    expect(load(stats + table).problems).toEqual([])
  })
})

describe('the parser and the checker never throw', { timeout: 60_000 + ROUNDS * 1000 }, () => {
  it.each([...FOLDERS, 'rulesets/cursed-world-magic'])('on damaged copies of %s', (folder) => {
    const { files } = readGame(folder)
    const own = files.filter(({ addOn }) => addOn === files.at(-1)!.addOn)
    const played = fuzz(ROUNDS, (pick, seed) => {
      const victim = pick(own)
      const text = mutate(victim.text, pick)
      const damaged = files.map((file) => (file === victim ? { ...file, text } : file))
      const clue = () =>
        text
          .split('\n')
          .filter((line) => !victim.text.split('\n').includes(line))
          .join('\n')
      return survives(damaged, victim.name, pick, seed, clue)
    })
    expect(played).toBeGreaterThan(0)
  })

  it('on stacks of add-ons that replace, change, remove and repeat parts at random', () => {
    const { files, parts } = readGame('rulesets/lantern-and-blade')
    const played = fuzz(3 * ROUNDS, (pick, seed) => {
      const few = some(3, () => pick(parts))
      const line = (): string => {
        const part = pick(few)
        const copy = replacementFor(files, part, 'en').replace(
          /^replace /m,
          pick(['replace ', 'replace ', 'change ', '']),
        )
        const name = part.keyword === 'example' ? `"${part.name}"` : part.name
        return pick([() => copy, () => copy, () => mutate(copy, pick), () => `remove ${part.keyword} ${name}`])()
      }
      const addOns = ['a', 'b', 'c'].slice(pick([0, 1, 2])).map((id) => {
        const heading = addOnHeading(pick(LANGUAGES), id, pick(['lantern-and-blade', 'a', 'b']))
        return addOnFile(id, 'own.rules', heading + some(pick([1, 2]), line).join('\n'))
      })
      const clue = () => addOns.map(({ text }) => text).join('\n')
      return survives([...files, ...addOns], addOns[0]!.name, pick, seed, clue)
    })
    expect(played).toBeGreaterThan(ROUNDS / 4)
  })

  it('on keywords, signs and stray characters in any order, and never take them for a game', () => {
    const played = fuzz(10 * ROUNDS, (pick, seed) => {
      const word = (): string => pick(pick([ODD, ODD, WORDS, WORDS, STRAY, ['\n', 'might', '"A"']]))
      const text = `${BASICS}${pick(WORDS)} ${some(pick([3, 10, 60]), word).join(pick([' ', ' ', '']))} ?`
      return survives([{ name: 'a.rules', text: text.replaceAll('#', '') }], '', pick, seed, () => text)
    })
    expect(played).toBe(0)
  })
})

import fc from 'fast-check'
import { expect, it } from 'vitest'
import type { LogRange } from '../../src/campaign/chronicle'
import { FORMAT_IDS } from '../../src/export/formats'
import { Game } from '../campaign/game'
import { randomPlay } from '../campaign/random-play'
import { exported, post, share } from '../campaign/reports'
import { runs } from '../runs'

// Everything that must not get out bears a mark that nothing else has.
const HIDDEN = /Lurker|c\d+-\d/
const GM_ONLY = /Hush|Dossier|Augury|5432\d|Hexed|Impostor/
const WHISPER = /Psst/
const FOES_NUMBERS = /\b7\d\d\b/

const STEPS = [
  'play',
  'play',
  'play',
  'secret play',
  'note',
  'whisper',
  'roll',
  'dossier',
  'curse',
  'rename',
  'undo',
  'post',
] as const

const GAMES = [
  ['cursed-world', 'cultist', 'max_hp=790 hp=790 dex=733 str=744', 'Anna', 'Pyotr'],
  ['dusk-till-dawn', 'vampire', 'max_lives=790 lives=790', 'Marta', 'Diego'],
  ['lantern-and-blade', 'ogre', 'full_health=790 health=790', 'Brand', 'Odo'],
] as const

function played(
  [name, template, numbers, first]: (typeof GAMES)[number],
  seed: number,
  steps: (typeof STEPS)[number][],
) {
  const game = new Game(name, seed)
  const confidant = game.id(first)
  game.do({ kind: 'startSession', name: '' })
  game.do({ kind: 'add', template, count: 2, hidden: true, words: 'name=Lurker' })
  game.do({ kind: 'add', template, count: 1, words: `name=Giant ${numbers}` })
  const [giant, settled] = [game.id('Giant'), game.entries.length]
  const play = randomPlay(game, seed)
  const posts: string[] = []
  for (const step of [...STEPS, ...steps]) {
    if (step === 'play') play()
    if (step === 'secret play') play((command) => ({ ...command, audience: 'gm' }))
    if (step === 'note') game.try({ kind: 'note', text: 'Hush', audience: 'gm' })
    if (step === 'whisper') game.try({ kind: 'roll', text: 'd6 # Psst', audience: [confidant] })
    if (step === 'roll') game.try({ kind: 'roll', text: 'd6+54320 # Augury', audience: 'gm' })
    if (step === 'dossier') game.try({ kind: 'edit', who: confidant, edit: { kind: 'notes', value: 'Dossier' } })
    if (step === 'curse')
      game.try({
        kind: 'edit',
        who: confidant,
        edit: { kind: 'ownCondition', name: 'Hexed', lasts: { amount: '1', unit: 'round' } },
        audience: 'gm',
      })
    if (step === 'rename')
      game.try({ kind: 'edit', who: giant, edit: { kind: 'name', value: 'Impostor' }, audience: 'gm' })
    if (step === 'undo' && game.campaign.undo! > settled) game.undo()
    if (step === 'post') posts.push(post(game, 'dm'))
  }
  game.try({ kind: 'roll', text: 'd6 # Psst', audience: [confidant] })
  return { game, posts, confidant }
}

const outsidePrivateBlocks = (text: string, name: string) =>
  text.replace(new RegExp(`\\[private="${name}"\\][^]*?\\[/private\\]`, 'g'), '')

it.each(GAMES)(
  'keeps every secret out of every format for the players, over random play of %s',
  (...row) => {
    const [, , , first, second] = row
    const steps = fc.array(fc.constantFrom(...STEPS), { minLength: 40, maxLength: 80 })
    const property = fc.property(
      fc.nat(),
      steps,
      fc.boolean(),
      fc.constantFrom('en', 'ru'),
      (seed, steps, brief, language) => {
        const { game, posts, confidant } = played(row, seed, steps)
        const other = [...game.campaign.state.world.characters.values()].find(({ name }) => name === second)
        const ranges: LogRange[] = [
          { kind: 'all' },
          { kind: 'session', number: null },
          { kind: 'new' },
          { kind: 'round' },
        ]
        const readers = ['players' as const, ...(other ? [{ character: other.id }] : [])]
        const texts = FORMAT_IDS.flatMap((format) =>
          ranges.map((range, index) => {
            const text = exported(game, {
              format,
              range,
              brief,
              language,
              reader: readers[(seed + index) % readers.length]!,
            })
            return format === 'dm' ? outsidePrivateBlocks(text, first) : text.replace(/<style>[^]*<\/style>/, '')
          }),
        )
        for (const text of [...texts, ...posts.map((text) => outsidePrivateBlocks(text, first))])
          for (const mark of [HIDDEN, GM_ONLY, WHISPER, FOES_NUMBERS]) expect(text).not.toMatch(mark)
        const blocks = exported(game, { format: 'dm' })
        for (const mark of [HIDDEN, GM_ONLY, FOES_NUMBERS]) expect(blocks).not.toMatch(mark)

        // The marks are there to be found, for those who may see them.
        if (game.campaign.state.world.characters.has(confidant))
          for (const text of [blocks, exported(game, { reader: { character: confidant } })])
            expect(text).toMatch(WHISPER)
        for (const mark of [/Lurker/, GM_ONLY, WHISPER]) expect(exported(game, { reader: 'gm' })).toMatch(mark)
        expect(exported(share(game, { foeNumbers: true }), { range: { kind: 'entries', from: 1, to: 4 } })).toMatch(
          FOES_NUMBERS,
        )
      },
    )
    fc.assert(property, { seed: 7, numRuns: runs(3, 10), endOnFailure: true })
  },
  120_000,
)

import { parse as parseTags } from '@bbob/parser'
import fc from 'fast-check'
import MarkdownIt from 'markdown-it'
import { describe, expect, it } from 'vitest'
import { post as nextPost } from '../../src/app/export/post'
import { type FormatId, FORMATS, inFormat, messagesOf } from '../../src/export/formats'
import { readNarration } from '../../src/knowledge/narration'
import type { Line } from '../../src/knowledge/told'
import { logMessages } from '../../src/messages/log'
import { bareReport } from '../../src/views/told/report'
import { Game } from '../campaign/game'
import { exported, harm, note, post, report, seen } from '../campaign/reports'
import { runs } from '../runs'

const NEW = { range: { kind: 'new' }, reader: 'players', brief: false, digest: true, closing: true } as const
const next = (game: Game, format: FormatId = 'discord') => nextPost(game.context, game.campaign, { ...NEW, format })

function posted() {
  const game = new Game()
  post(game)
  return game
}

const fight = (game = posted()) => game.act('Anna', 'melee', ['Pyotr']).reply(['none', '30', '3'])

describe('a digest', () => {
  const lines = report(fight()).passages.at(-1)!.lines
  const [action, roll] = [lines[0]!, lines.find(({ kind }) => kind === 'roll')!]
  const change: Line = { kind: 'change', text: 'Pyotr: Health 14 → 11' }
  const digest = (format: FormatId, ...rest: Line[]) =>
    inFormat(format, { ...bareReport([{ readership: 'all', lines: [action, roll, ...rest] }], 'en'), digest: true })
  const outcome: Line = { kind: 'outcome', text: 'Pyotr is wounded.' }

  it('gives an action one line, with its dice short', () => {
    expect(digest('bbcode', change, outcome)).toBe(
      '[b]Anna: Melee → Pyotr.[/b] Pyotr is wounded. [i](Attack: 30 against 45 — success)[/i]\n',
    )
  })

  it.each(['xenforo', 'dm'] as const)('folds the dice away on %s', (format) => {
    const text = digest(format, change, outcome)
    expect(text).toMatch(/^\[b\]Anna: Melee → Pyotr.\[\/b\] Pyotr is wounded.\n\n/)
    const fold = parseTags(text).find((node) => node.tag === 'spoiler')
    expect(JSON.stringify(fold)).toMatch(/d100.*Health/)
  })

  it('tells the changes and the dice of an action that has no outcome', () => {
    expect(digest('text', change)).toBe(
      'Anna: Melee → Pyotr. Pyotr: Health 14 → 11. (Attack: 30 against 45 — success)\n',
    )
    expect(digest('xenforo')).toMatch(/^.*30 against 45 — success/)
  })

  it('says outside the fold that the GM rolled for a player', () => {
    const absent = { ...roll, roll: { ...roll.roll, label: 'Defence', forPlayer: true } }
    expect(digest('xenforo', absent, outcome).split('\n')[0]).toContain(
      `(Defence: 30 against 45 — success, ${logMessages.forPlayer.en})`,
    )
  })

  it('gives foes who stand alike one line', () => {
    expect(next(harm(posted(), 'Novice', 1)).parts[0]).toContain('- Cult elder, Drowned one — unhurt\n- Novice — ')
  })

  it('puts nothing private in the fold', () => {
    const game = posted()
    game.do({ kind: 'roll', text: 'd6 # omen', audience: [game.id('Anna')] })
    expect(exported(fight(game), { ...NEW, format: 'dm' }).match(/^.*omen.*$/gm)).toEqual([
      expect.stringMatching(/^\[private="Anna"\]omen: 1?d6 = \d\[\/private\]$/),
    ])
  })
})

describe('narration', () => {
  const said = (text: string, format: FormatId) =>
    exported(note(posted(), text), { ...NEW, closing: false, format }).trim()

  it.each([
    'Они **плывут**, *тихо*: [карта](https://example.com/a_b)\n> Стой!',
    'Они [b]плывут[/b], [I]тихо[/I]: [url=https://example.com/a_b]карта[/url]\n[quote]\nСтой!\n[/quote]',
  ])('typed as %j reaches every format', (text) => {
    for (const format of ['bbcode', 'xenforo', 'dm'] as const)
      expect(said(text, format)).toBe(
        'Они [b]плывут[/b], [i]тихо[/i]: [url=https://example.com/a_b]карта[/url]\n[quote]Стой![/quote]',
      )
    expect(said(text, 'discord')).toBe('Они **плывут**, *тихо*: [карта](https://example.com/a_b)\n> Стой!')
    expect(new MarkdownIt().render(said(text, 'markdown'))).toBe(
      '<p>Они <strong>плывут</strong>, <em>тихо</em>: <a href="https://example.com/a_b">карта</a></p>\n<blockquote>\n<p>Стой!</p>\n</blockquote>\n',
    )
    expect(said(text, 'html')).toMatch(/<strong>плывут<\/strong>.*<a href="https:\/\/example.com\/a_b".*<blockquote>/)
    expect(said(text, 'text')).toBe('Они плывут, тихо: карта (https://example.com/a_b)\n    > Стой!')
    expect(JSON.parse(said(text, 'json')).entries[0].lines[0].prose[0].runs[1]).toMatchObject({ bold: true })
  })

  // prettier-ignore
  it.each([
    '[x](javascript:alert(1))', '[url=file:///a]x[/url]', '[url]data:x[/url]', 'ftp://example.com', '[b]open', 'shut[/i]', '[u]x[/u]',
    '2d6*2 and 3d6*2', 'snake_case_name', '<b>x</b>', '>5 to hit', '[private="Anna"]x[/private]',
  ])('leaves %j as text', (text) => expect(readNarration(text)).toBeNull())

  it('makes a link of a bare address, and lets no address close a tag', () => {
    expect(said('[b]https://example.com/a[/b]', 'discord')).toBe('**<https://example.com/a>**')
    expect(said('[x](https://example.com/[/url](a))', 'bbcode')).toBe(
      '[url=https://example.com/%5B/url%5D%28a%29]x[/url]',
    )
  })

  it('keeps its emphasis in Markdown beside any sign', () => {
    const piece = fc.tuple(
      fc.constantFrom('', 'b', 'i'),
      fc.string({ unit: fc.constantFrom(...'aя"(!,1'), minLength: 1, maxLength: 3 }),
    )
    const marked = (html: string, tag: string) =>
      [...html.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, 'g'))]
        .map((found) => found[1])
        .join('')
        .replaceAll('&quot;', '"')
        .replaceAll('\u200B', '')
    fc.assert(
      fc.property(fc.array(piece, { minLength: 1, maxLength: 4 }), (pieces) => {
        const text = pieces.map(([tag, words]) => (tag ? `[${tag}]${words}[/${tag}]` : words)).join('')
        const prose = readNarration(text)
        const lines: Line[] = [{ kind: 'note', text, ...(prose && { prose }) }]
        const html = new MarkdownIt().render(inFormat('markdown', bareReport([{ readership: 'all', lines }], 'en')))
        const typed = (wanted: string) => pieces.flatMap(([tag, words]) => (tag === wanted ? words : [])).join('')
        expect([marked(html, 'strong'), marked(html, 'em')]).toEqual([typed('b'), typed('i')])
      }),
      { seed: 1, numRuns: runs(300, 3000) },
    )
  })

  it('makes no smiley on phpBB, and leaves a time alone', () => {
    expect(said('wait...:( 8-) 1:100:2 a;) 08:30', 'bbcode')).toBe(
      'wait...:\u200B( 8\u200B-) 1:\u200B100:2 a;\u200B) 08:30',
    )
  })

  it('is told at the place that it was written for, in the post, later exports and the players’ window', () => {
    const game = note(note(posted(), 'One'), 'Two')
    const before = next(game).rows[1]!.entry!
    for (const text of ['Between', 'And again']) game.do({ kind: 'note', text, before })
    const story = ['One', 'Between', 'And again', 'Two']
    expect(next(game).rows.flatMap(({ typed }) => typed ?? [])).toEqual(story)
    post(game)
    expect(exported(game)).toContain(story.join('\n\n'))
    expect(exported(game, { range: { kind: 'entries', from: before, to: before }, closing: false })).toBe(
      'Test\n\nBetween\n\nAnd again\n\nTwo\n',
    )
    expect(
      seen(game)
        .log.slice(-4)
        .map(([line]) => line!.text),
    ).toEqual(story)
    expect(next(game).parts).toEqual([])
  })

  it('leaves what is owed in the post', () => {
    const game = fight().act('Anna', 'check', [], {}, true)
    game.do({ kind: 'note', text: 'Rain', before: next(game).rows[0]!.entry! })
    expect(next(game).parts[0]).toMatch(/^Rain\n[^]*Anna, Check: d100/)
  })
})

it('gives each private message that a format leaves out by itself, once', () => {
  const game = posted()
  note(note(game, 'A **whisper**', [game.id('Anna')]), 'Mine', 'gm')
  expect(next(game)).toMatchObject({ parts: [], privately: [{ to: 'Anna', parts: ['A **whisper**'] }] })
  expect(next(game, 'dm')).toMatchObject({ parts: [expect.stringContaining('[private="Anna"]')], privately: [] })
  expect(next(note(game, 'Aloud')).parts.join()).not.toMatch(/whisper|Mine/)
  post(game, 'discord')
  expect(next(game)).toMatchObject({ parts: [], privately: [] })
})

it.each(['bbcode', 'xenforo', 'dm'] as const)(
  'splits a long post for %s at whole lines, with its tags closed',
  (format) => {
    const { longest } = FORMATS[format].site!
    const game = posted()
    const quoted = Array.from({ length: 900 }, (_, line) => `> **${line}** ${'слово '.repeat(12)}end`).join('\n')
    for (const audience of ['all', [game.id('Anna')]]) note(game, quoted, audience as 'all')
    for (let count = 0; count < 2; count++) note(game, `*${'word '.repeat(12_000)}end*`)
    const parts = messagesOf(format, report(fight(game), { ...NEW, format }))
    expect(parts.length).toBeGreaterThan(1)
    for (const part of parts) {
      expect(part.length).toBeLessThanOrEqual(longest)
      for (const tag of ['b', 'i', 'quote', 'private', 'spoiler', 'table'])
        expect(part.split(new RegExp(`\\[${tag}[\\]=]`)).length).toBe(part.split(`[/${tag}]`).length)
    }
    expect(parts.join('\n').match(/\[b\]\d+\[\/b\] (слово ){12}end/g)).toHaveLength(format === 'dm' ? 1800 : 900)
    expect(parts.join('\n').match(/\bword\b/g)).toHaveLength(24_000)
  },
)

it('gives a sheet as its player knows it', () => {
  const game = harm(harm(new Game(), 'Anna', 1), 'Anna', 2, 'gm').edit('Anna', { kind: 'notes', value: 'A traitor' })
  game.do({ kind: 'edit', who: game.id('Anna'), edit: { kind: 'ownCondition', name: 'Cursed' }, audience: 'gm' })
  const order = { range: { kind: 'sheet' }, reader: { character: game.id('Anna') } } as const
  const text = exported(game, { ...order, format: 'bbcode' })
  expect(text).toMatch(/^\[b\]\[u\]Anna[^]*Health 11\/12/)
  expect(text).toContain('STR 45')
  expect(text).not.toMatch(/traitor|Cursed/)
  expect(() => exported(game, { range: order.range })).toThrow('one character’s player')
  expect(() => exported(game, { ...order, format: 'csv' })).toThrow('only rolls')
})

it('takes this round, just after a round ends, for the one just played, whatever is done in secret', () => {
  const game = fight()
  while (game.campaign.state.world.encounter!.round === 1) game.do({ kind: 'endTurn', who: null })
  const round = () => exported(game, { range: { kind: 'round' } })
  expect(round()).toContain('Anna: Melee → Pyotr')
  note(game, 'Hush', 'gm')
  expect(round()).toContain('Anna: Melee → Pyotr')
  note(game, 'Rain')
  expect(round()).not.toContain('Melee')
})

it('names each newcomer in the first post as they have since been named, unless that is a secret', () => {
  const game = new Game('dusk-till-dawn').undo().do({ kind: 'add', template: 'human', count: 3 })
  const ids = [...game.campaign.state.world.characters.keys()]
  for (const [index, value] of ['Kate', 'Seth', 'Spy'].entries())
    game.do({ kind: 'edit', who: ids[index]!, edit: { kind: 'name', value }, audience: index < 2 ? 'all' : 'gm' })
  expect(next(game).parts[0]).toMatch(/^Kate, Seth and Human[^]*Where things stand(?![^]*Spy)/)
})

it('says in the closing state how much of a bar is lost for good', () => {
  const told = report(new Game())
  told.closing!.characters[0]!.bars[0]!.lost = 2
  expect(inFormat('text', told)).toContain('Anna — Health 12/12 (2 lost for good)')
})

it('a digest tells of somebody who dies of a secret, beside another’s sentence', () => {
  const game = new Game('dusk-till-dawn').do({ kind: 'endTurn', who: null })
  const edit = (name: string, edit, audience = 'all') => game.do({ kind: 'edit', who: game.id(name), edit, audience })
  edit('Padre', { kind: 'gain', id: 'infected', note: '' })
  edit('Marta', { kind: 'stat', id: 'lives', value: '1' }, 'gm')
  edit('Marta', { kind: 'gain', id: 'infected', note: '' }, 'gm')
  post(game)
  const [text] = next(game.do({ kind: 'endTurn', who: null }), 'text').parts
  expect(text).toMatch(/Marta: Dead\..*Padre suffers from the infection/)
  expect(text).not.toMatch(/Marta[^.\n]*[Ii]nfect/)
})

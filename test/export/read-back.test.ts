import { parse as parseTags } from '@bbob/parser'
import { parse as parseCsv } from 'csv-parse/sync'
import fc from 'fast-check'
import MarkdownIt from 'markdown-it'
import { parse as parseHtml } from 'parse5'
import { describe, expect, it } from 'vitest'
import { messagesOf as split, type FormatId } from '../../src/export/formats'
import { readNarration } from '../../src/knowledge/narration'
import { bareReport } from '../../src/views/told/report'
import { Game } from '../campaign/game'
import { exported, note, report } from '../campaign/reports'
import { runs } from '../runs'

/** A session in which a user's words stand wherever they can: title, heading, names, a note, a roll, the table. */
function gameWith(words: string) {
  const game = new Game().edit('Anna', { kind: 'name', value: words })
  const { name } = [...game.campaign.state.world.characters.values()][0]!
  game.campaign = { ...game.campaign, name: words }
  game.do({ kind: 'startSession', name: words })
  // Narration has markup of its own, which other tests hold.
  note(game, readNarration(words) ? 'Marked' : words).edit(name, { kind: 'ownCondition', name: words })
  game.act(name, 'melee', ['Pyotr']).reply(['none', '30', '3']).act('Novice', 'melee', [name], {}, true)
  return game
}

const written = (words: string, format: FormatId) =>
  exported(gameWith(words), { format, range: { kind: 'session', number: null } })

/** What a reader's software makes of an export: its tags, and the words that it shows. */
interface Reading {
  tags: string[]
  words: string
}

function readTree<Node>(
  nodes: Node[],
  tagOf: (node: Node) => string | null,
  textOf: (node: Node) => string,
  inside: (node: Node) => Node[],
): Reading {
  const all = nodes.map((node): Reading => {
    const within = readTree(inside(node), tagOf, textOf, inside)
    return { tags: [tagOf(node) ?? [], within.tags].flat(), words: textOf(node) + within.words }
  })
  return { tags: all.flatMap(({ tags }) => tags), words: all.map(({ words }) => words).join('') }
}

const readHtml = (html: string) =>
  readTree(
    parseHtml(html).childNodes,
    (node) => (node.tagName && node.tagName !== 'br' ? `${node.tagName} ${node.attrs.map(({ name }) => name)}` : null),
    (node) => node.value ?? '',
    (node) => node.childNodes ?? [],
  )

const readTags = (text: string) =>
  readTree(
    parseTags(text),
    // A literal wrapper comes and goes with the words in it.
    (node) => (node.tag && !['plain', 'noparse'].includes(node.tag) ? node.tag : null),
    (node) => (typeof node === 'string' ? node : ''),
    (node) => node.content ?? [],
  )

const markdown = new MarkdownIt({ html: true, linkify: true })

const READERS: [FormatId, (text: string) => Reading][] = [
  ['markdown', (text) => readHtml(markdown.render(text))],
  ['html', readHtml],
  ['bbcode', readTags],
  ['xenforo', readTags],
  ['dm', readTags],
]

/** As the eye has it: with no spaces to speak of, and brackets of any width. */
const seen = (words: string) =>
  words
    .replace(/[\s\p{Cc}\u200B\u202E]/gu, '')
    .replaceAll('［', '[')
    .replaceAll('］', ']')

// prettier-ignore
const HOSTILE = [
  'Пётр', '[b]x[/b]', '[/plain][/noparse][/code][url=x]y[/url]', '[/private]', '[\u0000b]x', '<script>x</script>', '</title></style><img src=x>',
  '" onclick="x', '&lt;b&gt;', '**x** _y_ `z`', 'a | b', '# x', '- x', '1. x', 'a\\', '@everyone', 'https://example.com', 'a -- b',
  '=1+1', '$& $1', 'x\u202Ey', '__proto__',
]

describe.each(READERS)('%s, read back', (format, read) => {
  const tame = read(written('Tame', format))

  function expectText(words: string) {
    const { tags, words: shown } = read(written(words, format))
    expect(tags).toEqual(tame.tags)
    const noted = seen(shown).replace('Marked', () => seen(words))
    expect(noted).toBe(seen(tame.words).replaceAll('Tame', () => seen(words)))
  }

  it('has the story, the rolls and the closing state', () => {
    for (const said of [
      'Tame: Melee → Pyotr',
      'Tame, Attack: d100 = 30 against STR 45 — success',
      'Pyotr: Health 14 → 11',
      '11/14',
    ])
      expect(tame.words).toContain(said)
  })

  it.each(HOSTILE)('keeps %j as text', expectText)

  it('keeps any words as text', () => {
    const unit = fc.constantFrom(...'bя1 /\\`*_[]()<>#+-=.!|~&:;"\'@')
    const words = fc.string({ unit, minLength: 1, maxLength: 8 }).filter((text) => text.trim() !== '')
    fc.assert(fc.property(words, expectText), { seed: 1, numRuns: runs(10, 40) })
  })
})

describe('BBCode', () => {
  const tagsOf = (format: FormatId) => [...new Set(readTags(written('Tame', format)).tags)].sort()

  it('uses only the tags that each forum has', () => {
    expect(tagsOf('bbcode')).toEqual(['b', 'color', 'i', 'u'])
    expect(tagsOf('xenforo')).toEqual(['b', 'color', 'i', 'table', 'td', 'th', 'tr', 'u'])
    expect(tagsOf('dm')).toEqual(['b', 'i', 'u'])
  })

  it('lets no mention, link or dash be made of a note', () => {
    const game = note(new Game(), '@all -- www.example.com')
    expect(exported(game, { format: 'bbcode' })).toContain('@\u200Ball -- www\u200B.example.com')
    expect(exported(game, { format: 'xenforo' })).toContain('[plain]@all -- www.example.com[/plain]')
    expect(exported(game, { format: 'dm' })).toContain('[noparse]@all -- www.example.com[/noparse]')
  })

  it('addresses a private block by names, and never puts the GM’s own words in one', () => {
    const game = new Game()
    note(note(game, 'Psst', [game.id('Anna'), game.id('Doctor Vera')]), 'Hush', 'gm')
    expect(exported(game, { format: 'dm' })).toContain('[private="Anna, Doctor Vera"]Psst[/private]')
    expect(exported(game, { format: 'dm', reader: 'gm' })).not.toContain('[private')
  })

  it.each(['Anna, Pyotr', 'Anna "Ace"', 'Anna]'])('refuses a private block for %s', (name) => {
    const game = new Game().edit('Anna', { kind: 'name', value: name })
    expect(exported(game, { format: 'dm' })).not.toContain('[private')
    expect(() => exported(note(game, 'Psst', [game.id(name)]), { format: 'dm' })).toThrow(
      `cannot be addressed to “${name}”`,
    )
  })
})

describe('CSV', () => {
  const rowsOf = (text: string, delimiter = ';'): Record<string, string>[] =>
    parseCsv(text, { bom: true, delimiter, columns: true })

  it('has a row for each roll, with the degree that stood in the end, as a Russian Excel wants it', () => {
    const game = new Game().act('Anna', 'check', [], { stat: 'str' }).reply(['50'])
    game
      .reply([game.board.waiting[0]!.question!.answers.at(-1).id])
      .do({ kind: 'roll', text: '2d6-20 # Погода; "ночь"' })
    const text = exported(game, { format: 'csv', language: 'ru' })
    expect(text).toMatch(/^\uFEFFЗапись;Время;[^\n]*\r\n[^\n]*\r\n[^\n]*\r\n$/)
    expect(rowsOf(text)).toMatchObject([
      {
        Раунд: '1',
        Кто: 'Anna',
        Кости: 'd100',
        Итог: '50',
        'Считается как': '8',
        Цель: '45',
        Результат: 'очень трудный успех',
        Успех: 'да',
      },
      {
        'На что бросок': 'Погода; "ночь"',
        Грани: expect.stringMatching(/^\[\d \d\]$/),
        Итог: expect.stringMatching(/^-\d+$/),
      },
    ])
  })

  it.each(['=1+1', '+1', '-1', '@SUM(A1)', '=a\n=b', '\t=1', '\u0001=1'])('makes no formula of %j', (words) => {
    const rows = rowsOf(written(words, 'csv'), ',')
    expect(rows[0]!['Who']).toBe(`'${words.replace(/\p{Cc}/gu, ' ').trim()}`)
    expect(rows.flatMap(Object.values).filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([])
  })
})

describe('Discord', () => {
  const messagesOf = (...notes: string[]) =>
    split(
      'discord',
      bareReport(
        notes.map((text) => ({ readership: 'all', lines: [{ kind: 'note', text }] })),
        'en',
      ),
    )

  it('escapes markup and mentions', () => {
    expect(messagesOf('# a\n- b\n> c\n1. d\n\\*_~|[`<@everyone')).toEqual([
      '\\# a\n\\- b\n\\> c\n1\\. d\n\\\\\\*\\_\\~\\|\\[\\`\\<@\u200Beveryone',
    ])
  })

  it('counts after escaping, and splits between entries', () => {
    expect(messagesOf('*'.repeat(500), '*'.repeat(499)).map(({ length }) => length)).toEqual([2000])
    expect(messagesOf('*'.repeat(500), '*'.repeat(500)).map(({ length }) => length)).toEqual([1000, 1000])
  })

  it.each(['слово ', '*', '😀', '@', 'a\n'])(
    'cuts an entry of many %j that no message could hold, and loses nothing',
    (unit) => {
      const game = new Game()
      const text = unit.repeat(3000).trim()
      const messages = split(
        'discord',
        report(note(game, text, 'gm'), { reader: 'gm', closing: false, range: { kind: 'entries', from: 2, to: 2 } }),
      )
      expect(messages.filter((message) => message.length > 2000 || !message.isWellFormed())).toEqual([])
      expect(seen(messages.join('').replace(/[\\>]/g, ''))).toContain(seen(text))
    },
  )
})

it('JSON has its version, and each roll in full', () => {
  const { entries, state, ...head } = JSON.parse(written('"\\\n', 'json'))
  expect(head).toMatchObject({ format: 'shirma-log', version: 1, language: 'en', audience: 'players', corrections: [] })
  expect(entries.at(-1)).toMatchObject({ number: 3, time: '2030-01-01T00:00:00.000Z', round: 1, seenBy: 'all' })
  expect(entries.at(-1).lines[2]).toEqual({
    kind: 'roll',
    text: '"\\, Attack: d100 = 30 against STR 45 — success (typed in)',
    who: '"\\',
    label: 'Attack',
    dice: 'd100',
    drawn: false,
    diceParts: [],
    target: { value: 45, parts: [{ label: 'STR', value: 45 }] },
    note: null,
    thrown: [],
    total: 30,
    typed: true,
    comment: null,
    verdict: { degree: expect.any(String), label: 'success', passed: true, margin: null, readings: [] },
  })
  expect(state.characters.at(-1)).toEqual({
    name: 'Drowned one',
    party: false,
    fields: [],
    hidden: false,
    numbers: [],
    health: 'unhurt',
    held: [],
    conditions: [],
  })
})

import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { scratchFolder } from '../disk/played'
import { encoded, workbook } from '../import/saved'
import { IS_LONG } from '../runs'
import { expectRefusal, json, shirma } from './shirma'

function saved(contents: string | Uint8Array): string {
  const path = join(scratchFolder(), 'таблица.csv')
  writeFileSync(path, contents)
  return path
}

interface Read {
  characters: { name: string; template: string | null; stats: Record<string, number> }[]
  unread: { line: number; why: string }[]
  warnings: { line: number; why: string }[]
}

const readIn = async (game: string, contents: string | Uint8Array, ...flags: string[]): Promise<Read> =>
  JSON.parse((await shirma('read', game, saved(contents), '--json', ...flags)).out)
const read = (contents: string | Uint8Array, ...flags: string[]) => readIn('cursed-world', contents, ...flags)
const stat = ({ characters }: Read, id: string) =>
  Object.fromEntries(characters.map((one) => [one.name, one.stats[id]]))
const note = (line: number, words: string) => ({ line, why: expect.stringContaining(words) })
const refuses = (contents: string | Uint8Array, cause: string, ...flags: string[]) =>
  expectRefusal(['read', 'cursed-world', saved(contents), ...flags], cause)

it('gives sheets as `run` does, and a line for each without --json', async () => {
  const file = saved('Name,Kind,STR,Health\nOlga,doctor,65,9/14\n')
  const { characters, ...rest } = await json('read', 'cursed-world', file)
  expect(rest).toEqual({ rolls: [], unread: [], warnings: [] })
  expect(characters).toMatchObject([{ name: 'Olga', template: 'doctor', stats: { str: 65, hp: 9, max_hp: 14 } }])
  expect((await shirma('read', 'cursed-world', file)).out).toMatch(/^Olga \(.*STR 65.*Health 9/)
})

it('lists what it cannot read by line, and fails when that is everything', async () => {
  const some = await read('Name,STR,Age\nA,1,30\nB,x,\nTotal,1,')
  expect(stat(some, 'str')).toEqual({ A: 1 })
  expect(some.unread).toEqual([note(3, '“x”'), note(1, 'C (Age)'), note(4, 'rows are left out')])
  await refuses('Name,STR\nB,x', 'Row 2, column B')
  await expectRefusal(['read', 'cursed-world', join(scratchFolder(), 'none.csv')], 'none.csv')
})

it.each([[[]], [['--json']]])(
  'fails for a cell that it cannot read, but not for what is left out %j',
  async (flags) => {
    const run = (text: string) => shirma('read', 'cursed-world', saved(text), ...flags)
    const out = expect.stringContaining('Olga')
    expect(await run('Name,STR\nOlga,1\nB,x')).toMatchObject({ status: 1, out })
    expect(await run('Name,STR,Age\nOlga,1,30\nTotal,1,')).toMatchObject({ status: 0, out })
  },
)

it('takes a row with no side or kind for a foe, unless given a side', async () => {
  const text = 'Name,STR\nBog troll,90'
  expect((await read(text)).characters).toMatchObject([{ side: 'foes' }])
  expect((await read(text, '--side', 'Отряд')).characters).toMatchObject([{ side: 'party' }])
  await refuses(text, 'party, foes', '--side', 'ours')
})

describe('encodings', () => {
  it.each(['windows-1251', 'koi8-r', 'cp866', 'x-mac-cyrillic'])('reads Russian in %s', async (encoding) => {
    const result = await read(encoded('Имя;Вид;Сила\nЯков Петров;Сыщик;70\nВера Соколова;Культист;40', encoding))
    expect(stat(result, 'str')).toEqual({ 'Яков Петров': 70, 'Вера Соколова': 40 })
    expect(result.warnings).toEqual([note(1, 'is a guess')])
  })

  it('reads Western names, with their punctuation', async () => {
    const result = await read(encoded('Name;STR\nFrançois d’Œuvre;45\nJürgen Weiß;50', 'windows-1252'))
    expect(stat(result, 'str')).toEqual({ 'François d’Œuvre': 45, 'Jürgen Weiß': 50 })
  })

  it('says that it guessed at too few letters, and takes another encoding', async () => {
    const bytes = encoded('Name;STR\nЁж;5', 'koi8-r')
    expect((await read(bytes)).warnings).toEqual([note(1, '--encoding')])
    expect((await read(bytes)).warnings).toEqual([note(1, 'KOI8-R: Ёж,')])
    const told = await read(bytes, '--encoding', 'koi8-r')
    expect([stat(told, 'str'), told.warnings]).toEqual([{ Ёж: 5 }, []])
    await refuses(bytes, 'KOI8-R', '--encoding', 'latin')
  })

  it('is not silent about one bad byte in UTF-8', async () => {
    const bytes = Buffer.concat([Buffer.from('Name;STR\nГлеб;5\nВе'), Buffer.of(0xff), Buffer.from('а;6')])
    expect((await read(bytes)).warnings).toContainEqual(note(1, 'UTF-8: Глеб,'))
    const told = await read(bytes, '--encoding', 'utf-8')
    expect([told.characters[0]!.name, told.warnings]).toEqual(['Глеб', [note(3, 'A letter could not be read')]])
  })
})

describe('layouts', () => {
  it.each([...',;\t|:~^ '])('finds %j between cells', async (sign) => {
    expect(stat(await read('Name,STR\nA,1\nB,2'.replaceAll(',', sign)), 'str')).toEqual({ A: 1, B: 2 })
  })

  it('keeps quotation marks that are part of a name', async () => {
    expect(stat(await read('Name\tSTR\n"Lucky" Joe\t1\nJim "Ox"\t2\n"Doe, ""J"""\t3'), 'str')).toEqual({
      '"Lucky" Joe': 1,
      'Jim "Ox"': 2,
      'Doe, "J"': 3,
    })
  })

  it('splits a table with unknown headings, which can then be matched', async () => {
    const text = 'wer;kraft;zeug\n"Ulf";"60";"Seil"\nIda;45;Lampe, Karte, Brot, Axt, Hut'
    await refuses(text, 'No heading is known')
    await refuses(text, '--column')
    expect(stat(await read(text, '--column', 'wer=name', '--column', 'kraft=str'), 'str')).toEqual({ Ulf: 60, Ida: 45 })
    await refuses(text, 'wer, kraft, zeug', '--column', 'was=name')
  })

  it.each(['Name', ''])('reads a character in each column, under the corner %j', async (corner) => {
    const result = await read(`Our party\n\n${corner},Ida,Ulf,Bo\nKind,doctor,cultist,\nSTR,45,70,x`)
    expect(stat(result, 'str')).toEqual({ Ida: 45, Ulf: 70 })
    expect(result.unread).toContainEqual(note(5, 'Row 5, column D (STR)'))
  })

  it('does not turn a table for a column of conditions', async () => {
    expect(stat(await read('Name,What\nA,prone\nB,medicine\nC,dying'), 'str')).toEqual({ A: 50, B: 50, C: 50 })
  })

  it('names its limits', async () => {
    await refuses(`Name${',x'.repeat(300)}\nA${',1'.repeat(300)}`, '300 columns')
    await refuses(`Name\n${'A\n'.repeat(6001)}`, 'at most 3000')
    await refuses('x'.repeat(10 * 2 ** 20 + 1), '10 MB')
  })
})

describe('values', () => {
  it.each(['14-Sep', 'Sep-14', '14.сен', '9/14/2026', '14.09.2026', '2026-09-14', '46279'])(
    'names the date that a spreadsheet made of 9/14: %s',
    (cell) => refuses(`Name;Health\nA;${cell}`, 'date'),
  )

  it('flags an unlikely value, and takes it', async () => {
    const result = await read('Name;STR;Health\nA;60;12\nB;7000;46279/46279\nC;130;40')
    expect(stat(result, 'str')).toEqual({ A: 60, B: 7000, C: 130 })
    expect(result.warnings).toEqual([note(3, '7000 is unlikely'), note(3, '46279 is unlikely')])
  })

  it.each(['STR', 'DEX', 'CON', 'INT', 'Luck'])(
    'flags a digit too many in %s, though it is the only row',
    async (id) => {
      expect((await read(`Name;Kind;${id}\nA;doctor;550`)).warnings).toEqual([note(2, '550 is unlikely')])
    },
  )

  it('reaches a derived value through the stats that the row does not give', async () => {
    const text = 'Name,HP,AC,Agility\nOgre,59 (7d10+21),14 (hide),\nImp,10,13,3\nOoze,22,8,\nSlug,5,8,0'
    const result = await readIn('lantern-and-blade', text)
    expect(stat(result, 'health')).toEqual({ Ogre: 59, Imp: 10, Ooze: 22 })
    expect(stat(result, 'ac')).toEqual({ Ogre: 14, Imp: 13, Ooze: 8 })
    expect(stat(result, 'armour')).toEqual({ Ogre: 4, Imp: 0, Ooze: 0 })
    expect(result.warnings).toEqual([note(4, 'Agility is set to -2')])
    expect(result.unread).toEqual([note(5, 'The nearest is 10')])
  })

  it('takes a whole bestiary, less its column of types', async () => {
    const rows = Array.from({ length: 700 }, (_, index) => `Beast ${index},${index % 2 ? 'Fey' : 'Ooze'},${index + 1}`)
    const result = await readIn('lantern-and-blade', `Monster,Type,Hit Points\n${rows.join('\n')}`)
    expect([result.characters.length, stat(result, 'health')['Beast 699']]).toEqual([700, 700])
    expect([result.unread, result.warnings]).toEqual([[note(1, 'B (Type)')], []])
    await refuses('Name,Kind\nA,Doctr', 'Did you mean')
  })
})

describe('a workbook', () => {
  const party = [['Имя', 'STR', 'Health'], [], ['Пётр, "Ёж"', 69.99999999999999, '9/14'], ['Вера', null, 11]]

  it('is read from the sheet that has the characters, or the one asked for', async () => {
    const bytes = workbook({ About: [['Autumn game']], Party: party, Foes: [['Name'], ['Rat']] })
    const result = await read(bytes)
    expect(stat(result, 'str')).toEqual({ 'Пётр, "Ёж"': 70, Вера: 50 })
    expect(result.warnings).toEqual([note(1, 'About, Foes')])
    expect(stat(await read(bytes, '--sheet', 'Foes'), 'str')).toEqual({ Rat: 50 })
    await refuses(bytes, 'About, Party, Foes', '--sheet', 'Loot')
  })

  it('has its dates and failed formulas named', async () => {
    const more = [
      ['A', 50, { xml: 's="1"><v>46279</v>' }],
      ['B', { xml: 't="e"><f>Z0</f><v>#REF!</v>' }],
    ]
    const { unread } = await read(workbook({ Party: [...party, ...more] }))
    expect(unread).toEqual([note(5, '“2026-09-14” is a date'), note(6, '#REF!')])
  })

  it.runIf(IS_LONG)('is refused when it is cut short, or stands for too much', async () => {
    await refuses(workbook({ Party: party }).subarray(0, -40), 'damaged or cut short')
    await refuses(workbook({ Party: ' '.repeat(50 * 2 ** 20) }), '50 MB')
    await refuses(workbook({ Party: '<row r="1000000"><c r="XFD1000000"><v>1</v></c></row>' }), '2000000 cells')
  })
})

describe('a post', () => {
  const post = 'Марта бьёт.\n1) 3D6: (4 + 3 + 1) = 8 # атакую упыря\n7) 1D6: 2\n8) 1D6: 9\n'

  it('gives its rolls with their notes and purposes, and the lines that were not read', async () => {
    expect(await readIn('dusk-till-dawn', post)).toMatchObject({
      characters: [],
      rolls: [
        { line: 2, dice: '3d6', faces: [4, 3, 1], total: 8, note: 'атакую упыря', purposes: ['Attack'] },
        { line: 3, dice: '1d6', faces: [2], total: 2, note: '', purposes: [] },
      ],
      unread: [note(3, '5 rolls'), note(4, 'cannot be 9')],
    })
    expect((await shirma('read', 'dusk-till-dawn', saved(post))).out).toContain('3d6 [4 3 1] = 8 — Attack # атакую')
  })

  it('is told from a table that names dice, unless the file is said to be one', async () => {
    const table = 'Name,STR,Notes\nOlga,65,1d6 = 3\n'
    expect(await read(table)).toMatchObject({ characters: [{ name: 'Olga' }], rolls: [] })
    expect(await read(table, '--as', 'post')).toMatchObject({ characters: [], rolls: [{ total: 3 }] })
  })

  it('is refused with no roll in it, or past its limit', async () => {
    await refuses('Марта ждёт.', 'no roll in this post', '--as', 'post')
    await refuses('1d6: 3\n'.repeat(20_000), 'the limit is 100,000')
  })
})

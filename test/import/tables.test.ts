import fc from 'fast-check'
import Papa from 'papaparse'
import { describe, expect, it } from 'vitest'
import { decode } from '../../src/disk/decode'
import { targetOfHeading } from '../../src/import/tables/columns'
import { importOfTable, noChoices, readTable, type Choices } from '../../src/import/tables/reading'
import { gridOf } from '../../src/import/tables/rows'
import { playersView } from '../../src/views/readers'
import { Game, shipped } from '../campaign/game'
import { encoded } from './saved'

const CELLS = [
  ['Имя', 'Вид', 'СИЛ', 'Ловкость', 'hp', 'Оружие', 'Медицина', 'Навыки', 'Заметки'],
  ['Пётр', 'Сыщик', '70', '45', '9/14', 'Топор', 'нет', 'Взлом 40, Латынь: 25', 'Хромает; не любит "гостей", и всё'],
  ['Вера', 'doctor', '', '60', '11', '', 'да', '', ''],
  ['Глеб', 'Культист', '55', '−', '7', 'club', '', '', ''],
]
const csv = (delimiter = ',', cells = CELLS) => Papa.unparse(cells, { delimiter, newline: '\n' })

const cursed = new Game()
const read = (text: string, choices: Partial<Choices> = {}, game = cursed) =>
  readTable(game.context, game.campaign, gridOf(game.context.ruleset, text, { ...noChoices(), ...choices }), {
    ...noChoices(),
    ...choices,
  })
const problems = (text: string, choices = {}) => read(text, choices).problems.map(({ words }) => words.en)

function sheets(text: string, choices: Partial<Choices> = {}, game = cursed) {
  const reading = read(text, choices, game)
  expect(reading.problems).toEqual([])
  return reading.rows.flatMap(({ newcomers }) => newcomers.map(({ sheet }) => sheet))
}

const bring = (game: Game, text: string, choices: Partial<Choices> = {}) =>
  game.do(
    importOfTable(game.context, game.campaign, gridOf(game.context.ruleset, text, noChoices()), {
      ...noChoices(),
      ...choices,
    }),
  )

const tableText = (bytes: Uint8Array) => decode(bytes)!.text

it('matches columns by id, title and alias, and leaves empty cells to the template', () => {
  const [pyotr, vera, gleb] = sheets(csv())
  expect(pyotr).toMatchObject({ name: 'Пётр', side: 'party', notes: 'Хромает; не любит "гостей", и всё' })
  expect(Object.fromEntries(pyotr!.values)).toMatchObject({ str: 70, dex: 45, 'skills.Взлом': 40, 'skills.Латынь': 25 })
  expect([pyotr!.values.get('hp'), pyotr!.values.get('max_hp'), pyotr!.held.get('weapon')]).toEqual([9, 14, 'axe'])
  expect([vera!.values.get('str'), vera!.values.get('max_hp'), [...vera!.marks.keys()]]).toEqual([40, 11, ['medicine']])
  expect([gleb!.side, gleb!.values.get('dex'), [...gleb!.items.keys()]]).toEqual(['foes', 45, ['club']])
})

it.each(['cursed-world', 'dusk-till-dawn', 'lantern-and-blade', 'night-job'])(
  'knows every stat of %s by all its names',
  (game) => {
    const ruleset = shipped(game).ruleset!
    for (const { id, label, role } of ruleset.stats.values())
      for (const heading of role === 'derived' ? [] : [id, label.en, label.ru, ...(ruleset.aliases.get(id) ?? [])])
        expect(targetOfHeading(ruleset, heading.toUpperCase())?.id, heading).toBe(`stat:${id}`)
  },
)

describe('the same table gives the same characters', () => {
  const shouted = [CELLS[0]!.map((cell) => ` ${cell.toUpperCase()}: `), ...CELLS.slice(1)]
  it.each([
    ['with semicolons', csv(';')],
    ['with tabs', csv('\t')],
    ['in Windows-1251', tableText(encoded(csv(';').replace('−', '-'), 'windows-1251'))],
    ['with a BOM', tableText(Buffer.from(`\uFEFF${csv()}`))],
    ['in UTF-16', tableText(Buffer.from(`\uFEFF${csv('\t')}`, 'utf16le'))],
    ['under a title', `Сыщики, осень 1926; черновик\n\n${csv(';')}`],
    ['under Excel’s hint', `sep=;\r\n${csv(';').replaceAll('\n', '\r\n')}`],
    ['with empty rows', `\n;;;\n${csv(';').replaceAll('\n', '\n;;;;\n\n')}\n\n`],
    ['in odd letter case', csv(',', shouted).replace('Топор', 'тОПОР').replace('doctor', 'DOCTOR')],
    ['with decomposed letters', csv().normalize('NFD')],
    ['with dressed numbers', csv(';').replace(';70;45;', ';70,00;45 %;')],
    ['with exponents', csv(';').replace(';70;45;', ';7E+01;4,50E+01;')],
    ['with a terminal’s colours', csv().replace('Пётр', '\x1b[1;32mПётр\x1b[0m')],
    ['with its headings again, and totals', `${csv(';')}\n${CELLS[0]!.join(';')};\nИтого;;125`],
    ['from Markdown', [CELLS[0]!, ['---', ':--'], ...CELLS.slice(1)].map((row) => `| ${row.join(' | ')} |`).join('\n')],
  ])('%s', (_, text) => expect(sheets(text)).toEqual(sheets(csv())))

  it('whatever its names, its separator and the order of its columns', () => {
    const name = fc.stringMatching(/^[А-Яа-яё][а-яё;,"|=<[]{0,8}[а-яё]{6}$/)
    const rows = fc.uniqueArray(fc.tuple(name, fc.nat(150), fc.nat(150)), {
      minLength: 1,
      selector: ([first]) => first,
    })
    const order = fc.shuffledSubarray([0, 1, 2], { minLength: 3 })
    fc.assert(
      fc.property(rows, order, fc.constantFrom(',', ';', '\t'), (people, places, delimiter) => {
        const cells = [['Name', 'СИЛ', 'luck'], ...people].map((row) => places.map((place) => `${row[place]}`))
        const made = sheets(csv(delimiter, cells))
        expect(made.map(({ name, values }) => [name, values.get('str'), values.get('luck')])).toEqual(people)
      }),
      { seed: 1, numRuns: 50 },
    )
  })
})

describe('what cannot be read', () => {
  it('is named by its row and column, all of it', () => {
    expect(
      problems('Party\n\nName;STR;DEX;Weapon\nA;7O;1,000;axe\n\nB;-5;-6;\nC;;;Revolwer\n;50;;\nD;1;2;axe;3'),
    ).toEqual([
      'Row 4, column B (STR): “7O” is not a whole number.',
      expect.stringContaining('Row 4, column C (DEX): “1,000” could be thousands or a fraction.'),
      expect.stringMatching(/^Row 6, column B \(STR\): .*0 or more/),
      expect.stringMatching(/^Row 6, column C \(DEX\): .*0 or more/),
      'Row 7, column D (Weapon): There is no item called “Revolwer”. Did you mean “Revolver”?',
      expect.stringMatching(/^Row 8, column A \(Name\): There is neither a name/),
      expect.stringMatching(/^Row 9, column E: This cell is past the last heading/),
    ])
  })

  it('keeps the whole table out until it is mended or left out', () => {
    const [game, text] = [new Game(), 'Name;STR\nA;50\nB;many\nC;x']
    expect(() => bring(game, text)).toThrow('Row 3, column B')
    expect(game.entries).toHaveLength(1)
    bring(game, text, { edits: [[3, 1, '65']], rows: [[4, false]] })
    expect([game.stat('B', 'str'), game.character('C')]).toEqual([65, undefined])
    expect(game.lastLines).toContain('These rows are left out: 4.')
  })

  it.each([
    ['Name;STR;Сила\nA;1;2', 'Columns B and C both give “STR”'],
    ['Foo;Bar\n1;2', 'No heading is known'],
    ['Name;STR', 'nobody to import'],
    ['Name;Count\nA;300\nB;201', 'At most 500'],
  ])('%j is explained', (text, reason) => expect(problems(text).join()).toContain(reason))

  it('names the row of an open quotation mark', () => {
    expect(() => read('Name;STR\nA;1\n"B;2\nC;3')).toThrow('Row 3: a cell opens a quotation mark')
    expect(() => read('Name;STR\n"A;1\nB;2\n"C";3')).toThrow('Row 2: a cell opens a quotation mark')
  })
})

it('reads thousands that are set apart by spaces, and a heading of any length', () => {
  expect(sheets(`Name;STR;x${'.'.repeat(100_000)}x\nA;1\u00A0200;`)[0]!.values.get('str')).toBe(1200)
})

it('says which columns it leaves out, and lets them be matched by hand', () => {
  const text = 'Кто;Name;Скрытность;Возраст;Movement;Health\nx;A;35;41;40;8'
  const { leftOut, remarks } = read(text)
  expect([...leftOut, ...remarks].map(({ words }) => words.en)).toEqual([
    'These columns are left out: A (Кто), C (Скрытность), D (Возраст).',
    'The rules work these out themselves: E (Movement).',
  ])
  const columns: Choices['columns'] = [
    [2, 'own:skills'],
    [3, 'notes'],
    [5, 'stat:hp'],
  ]
  const [{ values, notes }] = sheets(text, { columns }) as [ReturnType<Game['character']>]
  expect([values.get('skills.Скрытность'), values.get('hp'), values.get('max_hp'), notes]).toEqual([
    35,
    8,
    10,
    'Возраст: 41',
  ])
  expect(
    sheets('A;35', {
      headings: 0,
      columns: [
        [0, 'name'],
        [1, 'stat:con'],
      ],
    })[0]!.values.get('con'),
  ).toBe(35)
})

it('reads the other game’s sheets, with lists of things', () => {
  const text =
    'Name\tLives\tDexterity\tWeapon\tEquipment\n__proto__\t7\t-1\tMachete\tmachete, stake, stake, Faith (Old, deep)'
  const [sheet] = sheets(text, {}, new Game('dusk-till-dawn'))
  expect([sheet!.name, sheet!.values.get('max_lives'), sheet!.values.get('dexterity')]).toEqual(['__proto__', 7, -1])
  expect([...sheet!.items.keys()]).toEqual(['machete', 'stake', 'stake#2'])
  expect(sheet!.marks.get('faith')!.note!.en).toBe('Old, deep')
})

it('is one step of undo, takes no name that is in use, and can join the fight in hiding', () => {
  const game = new Game()
  const { state } = game.campaign
  bring(game, 'Name,Kind,Count,Hidden\nAnna,doctor,,\n,hound,2,yes', { to: 'encounter' })
  expect(
    game.board.cards
      .filter(({ name }) => /Anna 2|hound/.test(name))
      .map(({ name, hidden, turn }) => [name, hidden, turn === 'outside'])
      .sort(),
  ).toEqual([
    ['Anna 2', false, false],
    ['Feral hound 1', true, false],
    ['Feral hound 2', true, false],
  ])
  expect(game.undo().campaign.state).toEqual(state)
})

it('makes the GM’s own templates, which later rows can be laid over', () => {
  const game = bring(new Game(), 'Name;Health;Weapon\nRat;3;teeth', { to: 'templates', side: 'foes' })
  expect(game.templates.at(-1)).toMatchObject({ label: 'Rat', side: 'foes', own: true })
  bring(game, 'Kind;Name;STR\nrat;King rat;80')
  expect([game.stat('King rat', 'hp'), game.stat('King rat', 'str')]).toEqual([3, 80])
  expect(game.character('King rat')).toMatchObject({ side: 'foes', held: new Map([['weapon', 'teeth']]) })
})

describe('a row that names neither a side nor a kind', () => {
  it.each([
    ['cursed-world', 'foes'],
    ['dusk-till-dawn', 'bloodsuckers'],
    ['lantern-and-blade', 'monsters'],
    ['night-job', 'угрозы'],
  ])('is a foe in %s', (game, side) => {
    for (const to of ['cast', 'templates'] as const)
      expect(sheets('Name;Type;Side\nBog troll;Giant;', { to }, new Game(game))).toMatchObject([{ side }])
  })

  it('keeps its numbers from the players', () => {
    const shown = (choices: Partial<Choices>) => {
      const game = bring(new Game(), 'Name;Health\nBog troll;6677', { to: 'encounter', ...choices })
      return JSON.stringify(playersView(game.context, game.campaign))
    }
    expect(shown({})).toContain('Bog troll')
    expect(shown({})).not.toContain('6677')
    expect(shown({ side: 'party' })).toContain('6677')
  })

  it('takes the side or the kind that the GM picks for the table', () => {
    const sidesWith = (choices: Partial<Choices>) =>
      sheets('Name;Kind;Side\nA;;\nB;doctor;\nC;cultist;\nD;;party', choices).map(({ side }) => side)
    expect(sidesWith({})).toEqual(['foes', 'party', 'foes', 'party'])
    expect(sidesWith({ side: 'party' })).toEqual(['party', 'party', 'foes', 'party'])
    expect(sidesWith({ template: 'doctor' })).toEqual(['party', 'party', 'foes', 'party'])
  })
})

it('takes a count of days for a number once the GM has typed it again', () => {
  const text = 'Name;Health\nA;46279'
  expect(problems(text)).toEqual([expect.stringContaining('the date 2026-09-14')])
  expect(sheets(text, { edits: [[2, 1, '46279']] })[0]!.values.get('hp')).toBe(46279)
})

it('brings in as templates more than the cast would take', () => {
  const text = `Name;STR\n${Array.from({ length: 3000 }, (_, index) => `Beast ${index};${index}`).join('\n')}`
  expect(problems(text)).toEqual([expect.stringContaining('As your own templates, 3000 can')])
  expect(bring(new Game(), text, { to: 'templates' }).campaign.state.bestiary.size).toBe(3000)
})

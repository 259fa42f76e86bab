import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { handleRequest } from '../../src/app/requests'
import { tablesFrom } from '../../src/notebook/dice-tables'
import { handoutOf } from '../../src/notebook/handout'
import { descendants, parsed } from '../../src/notebook/markdown'
import { appAt, demo, MAP, ROOT } from './table'

const notebookOf = (pages: Record<string, string>) => ({
  pages: new Map(Object.entries(pages).map(([path, text]) => [path, { text }])),
  pictures: new Map(),
})

describe('links', () => {
  it('lead to a page, a character, a prepared fight or a rule, and each knows of them', async () => {
    const table = await demo()
    await table.type('prepare Ambush: cultist x2')
    await table.write('Places/Mill', 'Quiet.')
    await table.write(
      'Scene',
      '[[mill]], [[Anna|her]], [[Ambush]], [[Major wound]], [[Nobody]] and [again](Places/Mill.md)',
    )
    expect(table.page('Scene').links.map(([, place]) => place?.kind)).toEqual([
      'page',
      'character',
      'fight',
      'rule',
      undefined,
      'page',
    ])
    expect(table.page('Places/Mill').linkedFrom).toEqual(['Scene'])
    expect(['Anna', 'Pyotr'].map((name) => table.ask('linkedFrom', { names: [name] }))).toEqual([['Scene'], []])
  })

  it('follow a page that is renamed, in one step of undo', async () => {
    const table = await demo()
    await table.write('Places/Mill', 'x')
    await table.write('Scene', '[[Mill#Cellar|there]] [a](Places/Mill.md) [[Anna]]')
    await table.ask('editPage', { kind: 'move', path: 'Places/Mill', to: 'Old mill' })
    expect(table.text('Scene')).toBe('[[Old mill#Cellar|there]] [a](Old%20mill.md) [[Anna]]')
    await table.do({ kind: 'undo' })
    expect([...table.app.open.notebook.pages.keys()]).toEqual(['Places/Mill', 'Scene'])
  })
})

it('ticks off a clue, for the GM alone', async () => {
  const table = await demo()
  await table.write('Scene', '---\ntags: a\n---\n\n- [ ] Mud\n  - [x] A **key**')
  const clues = () =>
    table
      .page('Scene')
      .blocks.flatMap(({ node }) => [...descendants(node)])
      .flatMap((node) => node.clue ?? [])
  expect(clues()).toEqual([
    { ticked: false, line: 4 },
    { ticked: true, line: 5 },
  ])
  await table.ask('editPage', { kind: 'tick', path: 'Scene', line: 4, on: true })
  expect([clues()[0].ticked, table.lastLines()]).toEqual([true, ['Ticked off: Mud']])
  expect(JSON.stringify(table.ask('players'))).not.toMatch(/Mud|Scene/)
})

it.each([
  ['', 'needs a name'],
  ['a/../b', 'needs a name'],
  ['a [b]', 'needs a name'],
  ['x'.repeat(201), 'needs a name'],
  ['SCENE', 'already'],
])('refuses a page called “%s”', async (path, cause) => {
  const table = await demo()
  await table.write('Scene', '')
  await expect(table.ask('editPage', { kind: 'add', path })).rejects.toThrow(cause)
})

it('runs nothing and loads nothing', () => {
  const nodes = parsed('<script>x</script> ![a](https://a.example/b.png) [b](javascript:alert(1)) <img src=x>').flatMap(
    ({ node }) => [...descendants(node)],
  )
  expect(new Set(nodes.map(({ tag }) => tag))).toEqual(new Set(['p', 'text', 'web']))
})

describe('a table to roll on', () => {
  const first = (text: string) => {
    const notebook = notebookOf({ A: text })
    const [table] = parsed(text).flatMap((_, place) => tablesFrom(notebook, 'A', place))
    return table && [table.dice, ...table.rows.map(({ from, to, words }) => `${from}-${to} ${words.join('').trim()}`)]
  }

  it.each([
    ['1. Rats\n2. Bats\n3. Mist', ['1d3', '1-1 Rats', '2-2 Bats', '3-3 Mist']],
    ['| d100 | What |\n|-|-|\n| 01–60 | Rats |\n| 61-00 | Bats |', ['d100', '1-60 Rats', '61-100 Bats']],
    ['d8 Encounter\n1-5\tRats\n6–8\tBats', ['d8', '1-5 Rats', '6-8 Bats']],
    ['2-6 Rats\n7 Bats\n8-12 Mist', ['2d6', '2-6 Rats', '7-7 Bats', '8-12 Mist']],
    ['Бросьте 2д6:\n\n2–9 Крысы\n10+ Туман', ['2д6', '2-9 Крысы', '10-9999 Туман']],
    ['1. Rats %% SECRET %%\n2. Bats `> add SECRET`\n   - [ ] SECRET', ['1d2', '1-1 Rats', '2-2 Bats']],
    ['1 Rats <!-- SECRET -->\n%% SECRET\n\nSECRET %%\n2 Bats', ['1d2', '1-1 Rats', '2-2 Bats']],
    ['| d2 | |\n|-|-|\n| 1 | Rats %% a | SECRET %% |\n| 2 | Bats |', ['d2', '1-1 Rats', '2-2 Bats']],
    ['1920 was a wet year.\n1921 was worse.', undefined],
    ['- Rats\n- Bats', undefined],
  ])('is read from %j', (text, table) => expect(first(text)).toEqual(table))

  it('rolls its row’s dice and the table that it links to, in secret', async () => {
    const table = await demo()
    await table.write('Night', '1. `1d1+2` rats, and [[Voices]]\n2. `1d1+2` rats, and [[Voices]]')
    await table.write('Voices', '# Voices\n\n1. Hush 1d1+1\n2. Hush 1d1+1')
    await table.ask('rollTable', { path: 'Night', place: 0 })
    expect(table.lastLines().filter((line) => !line.includes('='))).toEqual(['3 rats, and Voices', 'Hush 1d1+1 (2)'])
    expect(JSON.stringify(table.ask('players'))).not.toMatch(/rats|Hush/)
    await table.write('Voices', '1. [[Night]]\n2. [[Night]]')
    await expect(table.ask('rollTable', { path: 'Night', place: 0 })).rejects.toThrow('in a circle')
  })
})

describe('what is shown', () => {
  const PAGE = [
    '---\nkiller: SECRET\n---',
    '# Letter',
    'Dear *friend*, ask [[SECRET|the widow]] for 2*3 [b]apples. `> add SECRET` %% SECRET',
    'SECRET %% <!-- SECRET -->',
    '> [!secret] SECRET\n> %% x %%\n> SECRET',
    '- [x] Mud\n- [ ] SECRET\n  - SECRET\n- More\n  > [!gm]\n  > SECRET',
    '# Later',
    'Rain.',
    '> Aloud\n> [!secret]\n> SECRET',
    '%% x %% > [!GM] SECRET\n> SECRET',
    'Snow `%% SECRET %%` [[Sky|%% SECRET %%above]]\n\n```\n<!-- SECRET -->hail\n```',
  ].join('\n\n')

  it('has nothing that is the GM’s, from whichever passage it starts', () => {
    const told = [null, ...parsed(PAGE).keys()].map((place) => {
      try {
        return JSON.stringify(handoutOf(notebookOf({ SECRET: PAGE }), 'SECRET', place).parts)
      } catch (error) {
        return error.message
      }
    })
    expect(told.filter((words) => words.includes('SECRET'))).toEqual([])
    expect(told.filter((words) => words.startsWith('Nothing here'))).toHaveLength(4)
  })

  it.each([
    ['trailing spaces', PAGE.replaceAll('\n', '  \n')],
    ['unbreakable spaces', PAGE.replaceAll(' ', '\u00A0')],
    ['a blank first line', `\n${PAGE}`],
  ])('is no more with %s', (_, text) => {
    const told = JSON.stringify(handoutOf(notebookOf({ A: text }), 'A', null))
    expect([told.includes('Dear'), told.includes('SECRET')]).toEqual([true, false])
  })

  it('keeps dice and highlights as words', () => {
    const notebook = notebookOf({ A: 'It bites for `1d6`, ==slowly==, in [[Places/Mill#Loft]]. ^a1' })
    expect(handoutOf(notebook, 'A', null).parts).toEqual([{ text: 'It bites for 1d6, [b]slowly[/b], in Mill › Loft.' }])
  })

  it('counts a comment’s lines in a clue’s place', () => {
    const nodes = parsed('%% a\n\nb %%\n\n- [ ] Mud').flatMap(({ node }) => [...descendants(node)])
    expect(nodes.flatMap((node) => node.clue?.line ?? [])).toEqual([4])
  })

  it('is on the players’ screen until it is taken down, undone or made secret', async () => {
    const table = await demo()
    await table.write('Letter', PAGE)
    await table.ask('showPage', { path: 'Letter', place: 0 })
    const letter = ['Letter\n\nDear friend, ask the widow for 2*3 [b]apples.\n\n• Mud\n• More']
    expect(table.shown()).toEqual(letter)
    const entry = table.app.open.campaign.logLength
    for (const command of [{ kind: 'takeDown' }, { kind: 'conceal', entry, to: 'gm' }, { kind: 'strike', entry }]) {
      await table.do(command)
      expect(table.shown()).toBeUndefined()
      await table.do({ kind: 'undo' })
      expect(table.shown()).toEqual(letter)
    }
  })

  it('gives the players’ window a picture only once it has been shown', async () => {
    const table = await demo()
    const name = table.ask('addPicture', { name: 'The killer.png', bytes: new Uint8Array(readFileSync(MAP)) })
    await table.write('Map', `![The killer](<${name}>)`)
    const [[, file]] = table.page('Map').pictures
    const theirs = () => handleRequest(table.app, 'players', 'shownPicture', { file })
    expect(theirs()).toBeNull()
    await table.ask('showPage', { path: 'Map', place: null })
    expect([theirs(), table.shown()]).toEqual([expect.stringMatching(/^data:image\/png/), ['Picture']])
  })
})

it('searches pages, sheets, rules and the log at once', async () => {
  const table = await demo()
  await table.write('Scene', 'One.\n\nA grab at the ЁЛКА.')
  await table.type('anna notes=Would grab a fir')
  await table.do({ kind: 'note', text: 'They grab the rope.' })
  const found = (words: string) => table.ask('search', { words }).groups.map(({ hits }) => hits[0].place)
  expect(found('grab').map(({ kind }) => kind)).toEqual(['page', 'character', 'rule', 'entry'])
  expect(found('елка grab')).toEqual([{ kind: 'page', id: 'Scene', line: 2 }])
})

it.each(['en', 'ru'])('every link, picture and button of the shipped scenario works, in %s', async (language) => {
  const table = appAt()
  await table.ask('settings', { language })
  await table.ask('startScenario', { game: join(ROOT, 'rulesets/cursed-world') })
  const pages = table.ask('notebook').pages.map(table.page)
  expect(pages).toHaveLength(6)
  expect(pages.flatMap(({ links, pictures }) => [...links, ...pictures]).filter(([, found]) => !found)).toEqual([])
  expect(
    table.app.open
      .board()
      .cards.filter(({ id, npc, portrait }) => npc && portrait && table.ask('sheet', { who: id }).notes),
  ).toHaveLength(2)
  const lines = pages.flatMap(({ buttons }) => buttons.map(([line]) => line))
  expect(lines.length).toBeGreaterThan(15)
  for (const line of lines) {
    const { logLength } = table.app.open.campaign
    await table.type(line)
    for (const { id } of table.app.open.campaign.waiting) await table.do({ kind: 'cancel', waiting: id })
    expect(table.app.open.campaign.logLength, line).toBeGreaterThan(logLength)
    await table.do({ kind: 'undo' })
  }
})

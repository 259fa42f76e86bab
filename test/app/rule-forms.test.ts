import { bookOf, markdownOf } from '../../src/views/book/book'
import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, describe, expect, it } from 'vitest'
import { exportRuleset } from '../../src/app/install/export-ruleset'
import { startCampaign } from '../../src/app/home/start'
import { listCampaigns } from '../../src/disk/campaign-list'
import { installRuleset } from '../../src/disk/install'
import { readFolder } from '../../src/disk/rule-files'
import { readRuleset } from '../../src/disk/rulesets'
import { Library } from '../../src/dsl/editor/library'
import { renameAt, withEdits } from '../../src/dsl/editor/rename'
import { textOf } from '../../src/notebook/markdown'
import { matching } from '../../src/renderer/rules/search'
import { failedExamples, ROOT } from '../dsl/game'
import { startApp } from './host'

let home: string, folders, app, ask
const foldersIn = (place: string) => ({
  home: place,
  campaigns: join(place, 'campaigns'),
  installedRulesets: join(place, 'rulesets'),
  shippedRulesets: join(ROOT, 'rulesets'),
})

beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), 'ширма forms '))
  ;({ app, ask } = startApp((folders = foldersIn(home))))
})
afterEach(() => rmSync(home, { recursive: true }))

async function play(game: string, language = 'en') {
  await ask('settings', { language })
  startCampaign(app, game.includes('/') ? game : join(ROOT, 'rulesets', game), 'Ours')
  app.open.apply({ kind: 'demo' })
}
const ruleset = () => app.open.store.ruleset
const cast = () => [...app.open.campaign.state.world.characters.values()]
const keyOf = (title: string) =>
  ask('rulebook').rules.find((rule) => rule.title === title && rule.keyword !== 'page').key
const houseText = () =>
  app.open.rules
    .houseRules()
    .files.filter(({ name }) => !/examples|примеры/.test(name))
    .map(({ text }) => text)
    .join('')
const bookText = () =>
  ask('book', { ruleset: null })
    .chapters.flatMap(({ prose }) => prose.map(textOf))
    .join('\n')

async function apply(proposal = {}) {
  const { digest, problems } = ask('reviewRules', { moves: [], ...proposal })
  expect(problems).toEqual([])
  await ask('applyRules', { moves: [], ...proposal, digest, updateExamples: true })
}

/** Fields are picked by their labels. */
function editOf(kind: string, title: string, typed: Record<string, string>) {
  const key = keyOf(title)
  const { fields } = ask('ruleForm', { key })
  return {
    kind,
    key,
    values: Object.entries(typed).map(([label, value]) => [fields.find((field) => field.label === label).id, value]),
  }
}
const fill = (...form: Parameters<typeof editOf>) => apply({ edit: editOf(...form) })

/** Gives the entry. */
async function act(action: string, actor: string, target: string, rolls: string[], inputs = []) {
  const idOf = (name: string) => cast().find((one) => one.name === name).id
  app.open.apply({
    kind: 'act',
    action,
    actors: actor ? [idOf(actor)] : [],
    targets: [idOf(target)],
    inputs,
    realDice: true,
    override: true,
  })
  for (const reply of rolls) {
    const [{ id, question }] = app.view().board.waiting
    app.open.apply({ kind: 'answer', waiting: id, question: question.identity, reply })
  }
  expect(app.view().board.waiting).toEqual([])
  return app.view().board.log.entries.at(-1)
}

describe('forms', () => {
  it('let a Russian GM replace the lists of a campaign that has been played', async () => {
    await play('dusk-till-dawn', 'ru')
    const valuesOf = (id: string) => cast().map(({ values }) => values.get(id))
    const before = valuesOf('dexterity')
    await fill('change', 'Ловкость', { Название: 'Проворство', Цена: '7' })
    await fill('addLike', 'Клинки', { Название: 'Копья и вилы' })
    await fill('addLike', 'Мачете', { Название: 'Вилы "дедовы" {острые}', Навык: 'копья_и_вилы', Цена: '2' })
    await fill('addLike', 'Упырь', { Название: 'Стрыга', Проворство: '4' })
    expect(ask('removalForm', { key: keyOf('Клинки') }).neededBy).toContain('Мачете')
    await apply({ edit: { kind: 'remove', key: keyOf('Клинки'), instead: 'копья_и_вилы' } })
    await apply({ edit: { kind: 'remove', key: keyOf('Мачете'), instead: 'вилы_дедовы_острые' } })

    ;({ app, ask } = startApp(folders))
    expect([ruleset().stats.get('dexterity').label.ru, valuesOf('dexterity')]).toEqual(['Проворство', before])
    expect([ruleset().stats.has('blades'), ruleset().items.has('machete')]).toEqual([false, false])
    expect(ruleset().items.get('вилы_дедовы_острые').label.ru).toBe('Вилы "дедовы" {острые}')
    expect(ruleset().templates.get('стрыга').setup.values.get('dexterity')).toBe(4)
    expect(failedExamples(ruleset())).toEqual([])
    expect(
      houseText()
        .replace('"dusk-till-dawn"', '')
        .match(/[a-z]{3,}/g),
    ).toBeNull()
    expect(bookText()).toMatch(/Проворство†/)
  })

  it('change a number in a rule, and with it the book; undo takes both back', async () => {
    await play('cursed-world')
    const found = matching(ask('rulebook').rules, 'How much does first aid heal?').slice(0, 2)
    expect(found).toContainEqual(
      expect.objectContaining({ title: 'Healing', line: expect.stringContaining('restores 1 Health') }),
    )
    await fill('change', 'First aid', { Bandaged: '2' })
    expect(bookText()).toContain('restores 2† Health')
    app.open.apply({ kind: 'undo' })
    expect(bookText()).toContain('restores 1 Health')
    expect(ask('rulesOffer')).toBeNull()
    app.open.apply({ kind: 'redo' })
    await fill('change', 'First aid', { Bandaged: '3' })
    app.open.apply({ kind: 'undo' })
    expect([ask('rulesOffer'), bookText()]).toEqual([null, expect.stringContaining('restores 2† Health')])
  })

  it('write a random table, with an action that rolls on it, and neither is in the players’ book', async () => {
    await play('lantern-and-blade')
    await apply({
      edit: {
        kind: 'table',
        key: null,
        table: { title: 'Weather', dice: '', rows: '1–3 Rain\r\n\r\n4. "Fog" {thick}' },
      },
    })
    expect(ask('ruleForm', { key: keyOf('Weather') })).toEqual({
      table: { title: 'Weather', dice: '1d4', rows: '1–3 Rain\n4 "Fog" {thick}' },
    })
    app.open.apply({ kind: 'act', action: 'weather', actors: [], targets: [], inputs: [], realDice: false })
    expect(app.view().board.log.entries.at(-1).lines.at(-1).text).toMatch(/^(Rain|"Fog" \{thick\})$/)
    const order = { language: 'en', options: new Map(), secrets: false, foes: true, links: false } as const
    expect([
      bookText().includes('Rain'),
      /Rain|Weather/.test(markdownOf(bookOf(app.open.rules.inPlay, order))),
    ]).toEqual([true, false])
  })

  it.each([
    [{ Title: 'Agility' }, /There is a “Agility” already/],
    [{ Title: ' ' }, /cannot be left empty/],
    [{ Most: '3 }\nremove action attack' }, /takes a whole number/],
  ])('refuse %j, and write nothing', async (typed, cause) => {
    await play('lantern-and-blade')
    expect(() => ask('reviewRules', { moves: [], edit: editOf('change', 'Might', typed) })).toThrow(cause)
    expect(houseText()).toBe('')
  })

  it('name the house rules that need one that is taken back', async () => {
    await play('lantern-and-blade')
    await fill('addLike', 'Sword', { Title: 'Axe' })
    await fill('addLike', 'Goblin', { Title: 'Woodcutter', 'In hand': 'axe' })
    expect(ask('reviewRules', { moves: [], takeBack: [keyOf('Axe')] }).problems[0].text).toMatch(
      /^These need it: Woodcutter\./,
    )
  })
})

describe('a played action', () => {
  const marked = (rule, mark) =>
    rule.lines
      .filter((line) => line.mark === mark)
      .map(({ pieces }) =>
        pieces
          .map(({ text }) => text)
          .join('')
          .trim(),
      )

  it('says why, by the rules that it was played by, and becomes an example', async () => {
    await play('lantern-and-blade')
    const [hero, foe] = ['fighter', 'ogre'].map(
      (template) => (app.open.apply({ kind: 'add', template, count: 1 }), cast().at(-1).name),
    )
    const entry = await act('attack', hero, foe, ['20', '9'])
    const { ruleset: folder, file } = ask('keepExample', { entry: entry.id, tried: null })
    expect(readFileSync(join(folder, file), 'utf8')).toMatch(
      /does attack on ogre\S* rolling .*20.*\n {2}then rolled hit/,
    )
    await apply()
    expect(failedExamples(ruleset())).toEqual([])
    await apply({ edit: { kind: 'remove', key: 'action attack', instead: null } })

    const why = (kind: string) =>
      ask('why', { entry: entry.id, line: entry.lines.find((line) => line.kind === kind).place }).rules
    expect(marked(why('roll')[0], 'held')).toEqual([expect.stringMatching(/>= .*-> hit/)])
    const [hurt, attack] = why('change')
    expect([marked(hurt, 'led'), attack.title]).toEqual([[expect.stringMatching(/loses amount health/)], 'Attack'])
    expect(hurt.lines.flatMap(({ values }) => values)).toContainEqual(expect.stringMatching(/^amount: \d+$/))
    expect(
      entry.lines.filter(({ place }) => ask('why', { entry: entry.id, line: place }).remark !== null),
    ).toMatchObject([{ kind: 'override' }])
  })
})

describe('a game of one’s own', () => {
  const create = (kind = 'game', from = null) => ask('workshopCreate', { kind, from })

  it('has one campaign however often it is played', async () => {
    const game = create()
    for (let press = 0; press < 3; press++) await ask('workshopPlay', { ruleset: game })
    expect(listCampaigns(folders.campaigns)).toHaveLength(1)
  })

  it('is followed by its campaigns through a rename, and when its folder moves', async () => {
    const game = create()
    await play(game)
    app.open.apply({ kind: 'edit', who: cast()[0].id, edit: { kind: 'stat', id: 'skill', value: '5' } })
    const library = new Library(readFolder(game).files)
    const [{ name, text }] = library.files
    const [renamed] = withEdits(library, renameAt(library, name, text.indexOf('skill "'), 'aim')).files
    writeFileSync(
      join(game, name),
      renamed.text.replace('"Skill"', '"Aim"').replace('stat aim', 'stat wits "Wits"\nstat aim'),
    )
    renameSync(game, `${game} moved`)
    expect(ask('reviewRules', { moves: [] })).toMatchObject({ moves: [], effects: [] })
    await apply()
    expect(cast()[0].values.get('aim')).toBe(5)
  })

  it('can take over a campaign of the game that it is a copy of', async () => {
    await play('lantern-and-blade', 'ru')
    const before = cast().map(({ values }) => [...values.values()])
    const copy = create('copy', join(ROOT, 'rulesets', 'lantern-and-blade'))
    expect(ask('gameCopies').map(({ id }) => id)).toEqual([copy])
    expect(ask('reviewRules', { moves: [], game: copy })).toMatchObject({ moves: [], effects: [] })
    await apply({ game: copy })
    expect([ask('gameCopies'), ask('rulesOffer'), cast().map(({ values }) => [...values.values()])]).toEqual([
      [],
      null,
      before,
    ])
  })

  it('keeps its add-on on a machine that has another in a folder of that name', async () => {
    const game = create()
    const addOn = create('addOn', game)
    const theirs = foldersIn(join(home, 'theirs'))
    mkdirSync(theirs.home)
    startApp(theirs).ask('workshopCreate', { kind: 'game', from: null })
    const installed = []
    for (const folder of [game, addOn]) {
      app.host.askWhereToSave = async () => join(home, 'shared.shirma-rules')
      installed.push(
        installRuleset(theirs, JSON.parse(readFileSync(await exportRuleset(app, folder), 'utf8')), null).folder,
      )
    }
    expect(installed[0]).toMatch(/my-game-2$/)
    expect([...readRuleset(installed[1], { folders: theirs }).layerFolders.values()]).toEqual(installed)
  })
})

import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import { afterAll, describe, expect, it } from 'vitest'
import { TAKEN_FILES } from '../../src/app/files'
import { apply } from '../../src/campaign/apply'
import { adoptCampaign } from '../../src/disk/adopt'
import { copyOf, hashOfRules, RuleCopies } from '../../src/disk/rule-copies'
import { readCampaign, type SavedCampaign } from '../../src/disk/saved-campaign'
import { importCampaign, writeCampaignFile } from '../../src/disk/transfer/campaign-file'
import { campaignFor, readCharacterFile, writeCharacterFile } from '../../src/disk/transfer/character-file'
import { LARGEST_EXPORT_MB } from '../../src/disk/transfer/envelope'
import { kindOfFile } from '../../src/disk/transfer/kind-of-file'
import { unpackLines } from '../../src/disk/transfer/packed-lines'
import { seededFaces } from '../../src/dsl/dice/random'
import { importOfParty, pack } from '../../src/import/characters'
import { boardView } from '../../src/views/gm/board'
import { arrivalViews } from '../../src/views/gm/imports'
import { playersView } from '../../src/views/readers'
import { Game, shipped } from '../campaign/game'
import { randomPlay } from '../campaign/random-play'
import { runs } from '../runs'

const root = mkdtempSync(join(tmpdir(), 'переезд '))
afterAll(() => rmSync(root, { recursive: true }))
const fresh = () => mkdtempSync(join(root, 'laptop'))
const FIXTURES = join(import.meta.dirname, '../fixtures')

const copies = new Map(['cursed-world', 'dusk-till-dawn'].map((name) => [name, copyOf(shipped(name))]))

async function save(game: Game, name = 'cursed-world') {
  const parent = fresh()
  const state = { ...game.campaign.state, rules: hashOfRules(copies.get(name)!) }
  const id = await adoptCampaign(parent, {
    game: game.context.ruleset.title,
    campaign: { ...game.campaign, state },
    entries: game.entries,
    writeFiles: (files) => copies.forEach((copy) => new RuleCopies(files).add(copy)),
  })
  return readCampaign(parent, id)
}

function exported(saved: SavedCampaign) {
  const path = join(fresh(), 'Пётр.shirma-campaign')
  writeCampaignFile(path, saved)
  return readFileSync(path)
}

async function imported(bytes: Uint8Array, parent = fresh()) {
  return readCampaign(parent, await importCampaign(parent, 'a.shirma-campaign', bytes))
}

const whole = ({ campaign, game, entry, rules }: SavedCampaign) => ({
  campaign,
  game,
  log: Array.from({ length: campaign.logLength }, (_, index) => entry(index + 1)),
  rules: rules.digests().map((digest) => rules.read(digest)),
})

const tableOf = ({ ruleset, entry }: SavedCampaign) =>
  ({ ruleset, entry, faces: seededFaces(1), language: 'en', now: () => '' }) as const

describe('a campaign’s file', () => {
  it.each([...copies.keys()])('brings %s to another laptop unchanged, after random play', async (name) => {
    const game = new Game(name, 5)
    const play = randomPlay(game, 5)
    for (let command = 0; command < runs(50, 150); command++) play()
    const saved = await save(game.undo().undo().redo(), name)
    expect(whole(await imported(exported(saved)))).toEqual(whole(saved))
  })

  it.each([...copies.keys()])('carries %s as the first release saved it', async (name) => {
    const parent = fresh()
    cpSync(join(FIXTURES, 'format-1'), parent, { recursive: true })
    const saved = readCampaign(parent, name)
    expect(whole(await imported(exported(saved)))).toEqual(whole(saved))
  })

  it('keeps queued rolls, and never takes the place of a campaign', async () => {
    const game = new Game()
    const post = { who: game.id('Anna'), text: '1) 1D100: 40 # выстрел', skip: [], dropLeftovers: false }
    const saved = await save(game.do({ kind: 'paste', ...post }).act('Anna', 'shoot', ['Novice']))
    const parent = join(saved.folder, '..')
    const copy = await imported(exported(saved), parent)
    expect(readdirSync(parent).sort()).toEqual([saved.id, copy.id].sort())
    expect(copy.campaign.waiting[0]!.answers).toMatchObject([{ posted: { comment: 'выстрел' } }])
  })

  it('takes what is left of a campaign whose old log and old rules are lost', async () => {
    const game = new Game()
    for (let note = 0; note < 6; note++) game.do({ kind: 'note', text: 'дождь '.repeat(3000) }).undo()
    const { folder, id } = await save(game.do({ kind: 'note', text: 'the end' }))
    const spoilt = new RegExp(`log.0*[1-4]\\.json|${hashOfRules(copies.get('dusk-till-dawn')!)}`)
    const files = readdirSync(folder, { recursive: true }).filter((name) => spoilt.test(`${name}`))
    for (const name of files) writeFileSync(join(folder, `${name}`), '')
    const saved = readCampaign(join(folder, '..'), id)
    const moved = await imported(exported(saved))
    expect([moved.campaign, moved.entry(1), moved.rules.digests().length]).toMatchObject([
      saved.campaign,
      { lost: true },
      1,
    ])
    expect(saved.notice).not.toBeNull()
  })

  describe('is refused, and leaves nothing,', async () => {
    const good = exported(await save(new Game().do({ kind: 'note', text: 'Дождь' }).undo()))
    const edited = (from: string | RegExp, to: string) => gzipSync(gunzipSync(good).toString().replace(from, to))
    const flipped = Buffer.from(good).fill(good[good.length >> 1]! ^ 1, good.length >> 1, (good.length >> 1) + 1)
    it.each([
      ['from a newer version', edited('"format":2', '"format":3'), 'newer Shirma'],
      ['when empty', new Uint8Array(), 'damaged or cut short'],
      ['when cut', good.subarray(0, -20), 'damaged or cut short'],
      ['with a bit changed', flipped, 'Nothing was imported'],
      ['without its last entry', edited(/[^\n]+\n$/, ''), 'damaged or cut short'],
      ['when it is something else', gzipSync('hello'), 'not a campaign or a character'],
      ['with a bad entry', edited('"kind":"note"', '"kind":"nope"'), 'entry 1 of the log'],
      ['with an undo of nothing', edited('"of":2', '"of":7'), 'entry 3 of the log'],
      ['when undo leads nowhere', edited('"undo":1', '"undo":3'), 'the state of the game'],
      ['with its rule text changed', edited('stat str ', 'stat srt '), 'the rule text'],
      ['with a path for a game', edited('"ruleset":"cursed-world"', '"ruleset":"../../x"'), 'the rule text'],
      ['with a turn of nobody’s', edited('"order":["', '"order":["nobody","'), 'the state of the game'],
    ])('%s', async (_, bytes, reason) => {
      const parent = fresh()
      await expect(imported(bytes, parent)).rejects.toThrow(reason)
      expect(readdirSync(parent)).toEqual([])
    })
  })

  it('is refused as soon as it unpacks past a limit', async () => {
    const lines = async (line: number, all: number) => {
      const found = []
      for await (const one of unpackLines('a', gzipSync('12345\n678'), { line, all })) found.push(one)
      return found
    }
    expect(await lines(5, 8)).toEqual(['12345', '678'])
    await expect(lines(4, 8)).rejects.toThrow('unpacks to more')
    await expect(lines(5, 7)).rejects.toThrow('unpacks to more')
    expect(LARGEST_EXPORT_MB).toEqual({ character: TAKEN_FILES.largestMb, campaign: TAKEN_FILES.largestCampaignMb })
  })

  it('says why it cannot be written, and leaves no part of itself', async () => {
    const [saved, folder] = [await save(new Game()), fresh()]
    writeFileSync(join(folder, 'file'), '')
    expect(() => writeCampaignFile(join(folder, 'file', 'a'), saved)).toThrow('Not saved')
    expect(readdirSync(folder)).toEqual(['file'])
  })
})

function sent(game: Game, ids: string[], rules = 'cursed-world') {
  const path = join(fresh(), 'a.shirma-character')
  writeCharacterFile(path, pack(game.context.ruleset, game.campaign.state, ids), copies.get(rules)!)
  return readFileSync(path)
}

const receive = (game: Game, bytes: Uint8Array, to: 'cast' | 'templates' = 'cast') =>
  game.do(importOfParty(game.context, game.campaign, readCharacterFile('a', bytes), to))

describe('a character’s file', () => {
  const home = new Game()
    .do({ kind: 'endEncounter' })
    .edit('Pyotr', { kind: 'name', value: 'Пётр' })
    .edit('Пётр', { kind: 'notes', value: 'Хромает.\n"Очень".' })
    .edit('Пётр', { kind: 'addSkill', group: 'skills', name: '__proto__' })
    .edit('Пётр', { kind: 'stat', id: 'hp', value: '9' })
    .edit('Пётр', { kind: 'standingAnswer', question: 'defence', answer: 'counter' })
    .edit('Пётр', { kind: 'gain', id: 'prone', note: 'в грязи', lasts: { amount: '2', unit: 'hour' } })
  const pyotr = sent(home, [home.id('Пётр')])

  it('brings them unchanged, as one step of undo', () => {
    const game = new Game().do({ kind: 'endEncounter' })
    const { state } = game.campaign
    expect(arrivalViews(game.context, game.campaign, readCharacterFile('a', pyotr), 'cast')).toMatchObject([
      { remarks: [] },
    ])
    expect(receive(game, pyotr).character('Пётр')).toEqual({ ...home.character('Пётр'), id: game.id('Пётр') })
    expect(game.undo().campaign.state).toEqual(state)
  })

  it('keeps the time that a condition has left, and replaces nobody', () => {
    const game = new Game().do({ kind: 'endEncounter' }).do({ kind: 'passTime', amount: '5', unit: 'hour' })
    receive(receive(game, pyotr), pyotr)
    const at = game.campaign.state.world.clock + 7200
    expect(game.character('Пётр 2').marks.get('prone')!.ending).toEqual({ by: 'clock', at })
    expect(game.lastLines).toContain('Пётр 2: The name “Пётр” is taken, so this one is “Пётр 2”.')
  })

  it('keeps from the players what they did not know', () => {
    const from = new Game()
    const edit = { kind: 'gain', id: 'temporary_madness', note: '' } as const
    from.do({ kind: 'edit', who: from.id('Anna'), edit, audience: 'gm' })
    const game = receive(new Game(), sent(from, [from.id('Anna')]))
    expect(game.marks('Anna 2')).toEqual(['temporary_madness'])
    const seen = JSON.stringify(playersView(game.context, game.campaign))
    expect([seen.includes('Anna 2'), /madness/i.test(seen)]).toEqual([true, false])
  })

  it('loses nothing under other rules, says so, and has it all again at home', () => {
    const away = receive(new Game('dusk-till-dawn'), pyotr)
    expect(away.lastLines.join('\n')).toMatch(
      /no place for: .*STR 70.*Health 9.*Prone.*Axe[^]*starting values: Strength/,
    )
    expect(away.board.faults).toEqual([])
    const back = receive(new Game().do({ kind: 'endEncounter' }), sent(away, [away.id('Пётр')], 'dusk-till-dawn'))
    expect(back.character('Пётр')).toMatchObject({ ...home.character('Пётр'), id: back.id('Пётр') })
  })

  it('starts a campaign of its own rules where there are none', () => {
    const parent = fresh()
    const saved = readCampaign(parent, campaignFor(parent, readCharacterFile('a', pyotr), 'en'))
    expect([...saved.campaign.state.world.characters.values()]).toEqual([{ ...home.character('Пётр'), id: 'c1-1' }])
    expect(saved.rules.read(saved.campaign.state.rules)).toEqual(copies.get('cursed-world'))
  })

  it('moves the GM’s own templates', () => {
    const from = new Game()
    for (const name of ['Cult elder', 'Drowned one']) from.do({ kind: 'keepTemplate', who: from.id(name) })
    const { bestiary } = from.campaign.state
    const game = receive(new Game(), sent(from, [...bestiary.keys()]), 'templates')
    const sheets = (templates: typeof bestiary) => [...templates.values()].map((sheet) => ({ ...sheet, id: '' }))
    expect(sheets(game.campaign.state.bestiary)).toEqual(sheets(bestiary))
    game.do({ kind: 'add', template: game.templates.at(-2)!.id, count: 1 })
    expect(game.stat('Cult elder 2', 'hp')).toBe(12)
  })

  it.each([
    [pyotr.toString().replace('"format":1', '"format":2'), 'newer Shirma'],
    [pyotr.toString().slice(0, -9), 'damaged or cut short'],
    [pyotr.toString().replace('"gone":false', '"gone":3'), 'a character’s sheet'],
    [pyotr.toString().replace('stat str ', 'stat '), 'These rules have errors'],
    ['{"format":1,"campaign":{}}', 'not a campaign or a character'],
  ])('is refused with the reason (%#)', (text, reason) => {
    expect(() => readCharacterFile('a', Buffer.from(text))).toThrow(reason)
  })
})

// These files stand for what users have exported. They are never regenerated: a new format adds files of its own.
it('moves a campaign that has played with an add-on, unchanged', async () => {
  const saved = readCampaign(join(FIXTURES, 'format-2'), 'cursed-world-magic')
  expect(whole(await imported(exported(saved)))).toEqual(whole(saved))
})

describe('files of format 1', () => {
  const fixture = (name: string) => readFileSync(join(FIXTURES, 'moving-1', name))

  it('a campaign opens whole, goes on, and undoes to its start', async () => {
    const bytes = fixture('mill.shirma-campaign')
    expect(kindOfFile('renamed.bin', bytes)).toBe('campaign')
    const saved = await imported(bytes)
    const context = tableOf(saved)
    const board = boardView(context, saved.campaign, { count: 100, search: '', only: 'all' })
    expect(board).toMatchObject({
      name: 'Мельница',
      faults: [],
      canRedo: true,
      posted: [
        { total: 40, comment: 'выстрел', held: true },
        { total: 2, held: false },
      ],
    })
    const { id, question } = board.waiting[0]!
    const { entry } = apply(context, saved.campaign, {
      kind: 'answer',
      waiting: id,
      question: question!.identity,
      reply: '4',
    })
    expect(JSON.stringify(entry)).toContain('"comment":"выстрел"')
    let { campaign } = saved
    expect(apply(context, campaign, { kind: 'redo' }).entry).toMatchObject({ kind: 'redo' })
    while (campaign.undo !== null) campaign = apply(context, campaign, { kind: 'undo' }).campaign
    expect(campaign.state.world.characters.size).toBe(0)
  })

  it('a character opens by its own rules', () => {
    const bytes = fixture('pyotr.shirma-character')
    expect(kindOfFile('renamed.txt', bytes)).toBe('characters')
    const parent = fresh()
    const { campaign } = readCampaign(parent, campaignFor(parent, readCharacterFile('a', bytes), 'ru'))
    const [sheet] = campaign.state.world.characters.values()
    expect([sheet!.name, sheet!.values.get('hp'), sheet!.values.get('skills.Взлом'), [...sheet!.marks.keys()]]).toEqual(
      ['Пётр', 9, 20, ['prone']],
    )
  })
})

import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { apply } from '../../src/campaign/apply'
import type { Command } from '../../src/campaign/command'
import { newState } from '../../src/campaign/state'
import { CampaignStore } from '../../src/disk/campaign-store'
import { readRuleset } from '../../src/disk/rulesets'
import { toText } from '../../src/export/text'
import type { Reader } from '../../src/knowledge/listener'
import { boardView } from '../../src/views/gm/board'
import { reportFor } from '../../src/views/readers'
import { failedExamples } from '../dsl/game'
import { scratchFolder, tableOf, wholeLog } from './played'
import { replayedFromNothing } from './replayed'

// These stand for what users have saved and written. They are never changed: a new format adds a folder of its own.
const FIXTURES = join(import.meta.dirname, '../fixtures')

function copyOfCampaigns(format = 1) {
  const parent = scratchFolder()
  cpSync(join(FIXTURES, `format-${format}`), parent, { recursive: true })
  return parent
}

it.each([
  ['cursed-world', { Anna: 0, 'Cult elder': 11, Bear: 20, 'Drowned one': 9 }],
  ['dusk-till-dawn', { Padre: 5, Bouncer: 1, Marta: 7, Drummer: 2 }],
])('opens a campaign of %s in format 1, whole, with its own rule text', (id, bars) => {
  const store = CampaignStore.open(copyOfCampaigns(), id)
  const context = tableOf(store)
  expect([store.notice, failedExamples(store.ruleset)]).toEqual([null, []])
  expect(replayedFromNothing(store)).toEqual(store.campaign.state)
  const board = boardView(context, store.campaign, { count: 1000, search: '', only: 'all' })
  expect(board).toMatchObject({
    name: 'Пётр и другие',
    faults: [],
    canRedo: true,
    prepared: [{ name: 'Склеп' }],
    log: { trouble: null, hasEarlier: false },
  })
  expect(Object.fromEntries(board.cards.map((card) => [card.name, card.bars[0]!.value]))).toMatchObject(bars)
  expect(board.log.entries.slice(-3)).toMatchObject([
    { audience: 'gm', lines: [{ text: 'A gate' }] },
    { fate: 'stands' },
    { fate: 'undone' },
  ])

  const { id: waiting, question } = board.waiting[0]!
  expect(
    apply(context, store.campaign, { kind: 'answer', waiting, question: question!.identity, reply: '10' }).campaign
      .waiting,
  ).toEqual([])

  let { campaign } = store
  expect(apply(context, campaign, { kind: 'redo' }).entry).toMatchObject({ kind: 'redo' })
  while (campaign.undo !== null) campaign = apply(context, campaign, { kind: 'undo' }).campaign
  expect(campaign.state.world.characters.size).toBe(0)
})

it.each([
  [1, 'cursed-world', false],
  [2, 'cursed-world-magic', true],
])('opens a campaign of format %i as by post only if it has been on a forum', (format, id, byPost) => {
  expect(CampaignStore.open(copyOfCampaigns(format), id).campaign.forum.byPost).toBe(byPost)
})

it('plays on in a campaign of format 1, past a part that a kill once left behind', () => {
  const parent = copyOfCampaigns()
  const open = () => CampaignStore.open(parent, 'cursed-world')
  const log = wholeLog(open())
  const partPath = (last: number) => join(parent, 'cursed-world', 'log', `000000${last}.json`)
  const { entries } = JSON.parse(readFileSync(partPath(43), 'utf8'))
  writeFileSync(
    partPath(42),
    JSON.stringify({ format: 1, entries: [...entries.slice(0, 41), { ...entries[0], id: 42 }] }),
  )
  const store = open()
  for (let count = 0; count < 4; count++)
    store.record(apply(tableOf(store), store.campaign, { kind: 'note', text: 'ё'.repeat(33_000) }))
  expect(wholeLog(open()).slice(0, -4)).toEqual(log)
  // The first release must now refuse it, since it would drop what it does not know.
  expect(JSON.parse(readFileSync(join(parent, 'cursed-world', 'campaign.json'), 'utf8')).format).toBe(3)
})

it('opens a campaign in format 2, with its session, secret, copy, pasted rolls and the add-on that it has dropped', () => {
  const store = CampaignStore.open(copyOfCampaigns(2), 'cursed-world-magic')
  const { state, waiting, lastCopy } = store.campaign
  const elder = ({ world }) => [...world.characters.values()].find(({ name }) => name === 'Cult elder')
  expect([store.takeNotice(), waiting.length, store.entry(lastCopy!).kind]).toEqual([null, 1, 'copy'])
  expect([...state.sessions.values()]).toEqual([{ name: 'Мельница', last: null }])
  expect([...state.secrets.keys()]).toEqual(['c1-1 marks:prone'])
  expect([...state.amendments.values()]).toEqual([{ text: 'Жернова молчат.' }])
  expect([...state.posted.values()].map(({ line }) => line)).toContain('1) 1D100: (23) = 23 # топором')
  expect(elder(state).kept.map(({ id }) => id)).toContain('knows_withering')

  for (let step = 0; step < 2; step++) store.record(apply(tableOf(store), store.campaign, { kind: 'undo' }))
  expect([store.ruleset.actions.has('wither'), failedExamples(store.ruleset)]).toEqual([true, []])
  expect(elder(store.campaign.state).marks.has('knows_withering')).toBe(true)
})

it.each([
  ['d20', 9],
  ['pool', 5],
])('loads the ruleset %s in language 1, and passes its examples', (name, examples) => {
  const { ruleset, problems } = readRuleset(join(FIXTURES, 'language-1', name))
  expect(problems.filter(({ severity }) => severity === 'error')).toEqual([])
  expect([ruleset!.examples.length, failedExamples(ruleset!)]).toEqual([examples, []])
})

describe('a campaign with secrets in format 2', () => {
  function opened() {
    const parent = scratchFolder()
    cpSync(join(FIXTURES, 'format-2-secrets'), parent, { recursive: true })
    const store = CampaignStore.open(parent, 'secrets')
    const text = (reader: Reader = 'players') =>
      toText(
        reportFor(tableOf(store), store.campaign, {
          format: 'text',
          range: { kind: 'all' },
          reader,
          brief: false,
          closing: true,
        }),
      )
    const give = (command: Command) => store.record(apply(tableOf(store), store.campaign, command))
    return { parent, store, text, give }
  }

  it('tells the players what that release did, less a target that a secret bore on', () => {
    const released = readFileSync(join(FIXTURES, 'format-2-secrets/players.txt'), 'utf8')
    const { text } = opened()
    expect(text()).toBe(released.replace('d100b1 = 30 against STR 45', 'd100b1 = 30'))
    expect(text({ character: 'c1-1' })).toContain('Anna — Health 11/12')
    expect(text('gm')).toMatch(/Shade: Melee[^]*Off guard \+1[^]*The miller lies[^]*Anna — Health 9\/12/)
  })

  it('plays on with them, reveals and conceals old entries, and undoes it all', () => {
    const { parent, store, text, give } = opened()
    give({
      kind: 'act',
      action: 'harm',
      actors: [],
      targets: ['c1-1'],
      inputs: [['amount', '1']],
      override: false,
      realDice: false,
    })
    expect([text(), text({ character: 'c1-1' })]).toEqual([
      expect.stringContaining('Anna: Health 12 → 11'),
      expect.stringContaining('Anna: Health 11 → 10'),
    ])
    give({ kind: 'reveal', secret: { entry: 9 }, to: 'all' })
    give({ kind: 'reveal', secret: { entry: 8 }, to: 'all' })
    give({ kind: 'conceal', entry: 3, to: 'gm' })
    expect(text()).toMatch(/Anna — Health 8\/12[^]*Pyotr — Health 14\/14/)
    expect(text()).not.toContain('Do not defend')
    expect(CampaignStore.open(parent, 'secrets').campaign).toEqual(store.campaign)
    while (store.campaign.undo !== null) give({ kind: 'undo' })
    expect(store.campaign.state).toEqual(newState(store.campaign.state.rules))
  })
})

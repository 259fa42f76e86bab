import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { runExample } from '../../src/analysis/examples'
import type { App } from '../../src/app/app'
import { coverOf } from '../../src/app/home/covers'
import { startCampaign } from '../../src/app/home/start'
import { homeView } from '../../src/app/home/view'
import type { Proposal } from '../../src/app/rulebook/campaign-rules'
import { applyRules, offerOf, reviewOf } from '../../src/app/rulebook/review'
import { rulebookView } from '../../src/app/rulebook/view'
import { CheckedRules } from '../../src/app/workshop/checked-rules'
import { apply as applyCommand } from '../../src/campaign/apply'
import type { Folders } from '../../src/disk/home'
import { readHouseRules, rulesBeneathHouseRules, writeHouseRules } from '../../src/disk/house-rules'
import { listRulesets } from '../../src/disk/rulesets'
import { addOnFile } from '../../src/dsl/layers'
import { HOUSE_RULES } from '../../src/dsl/rewrite/rule-text'
import { changed, TAVERN, type Change } from '../campaign/rulebook/changing-game'
import { startApp } from './host'

const EXAMPLES = `
example "A punch hurts" {
  given ann: sailor
  given bob: bouncer
  when ann does punch on bob rolling 2
  then bob: vigour 9, not dazed
  then dice 1d4
}

example "A sailor is strong" {
  given ann: sailor
  then ann.might is 2
}
`

let folders: Folders
let app: App

function write(path: string, text: string) {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, text)
}
const own = (name: string) => join(folders.installedRulesets, name)
const saveGame = (...changes: Change[]) =>
  write(join(own('tavern'), 'game.rules'), changed(TAVERN + EXAMPLES, ...changes))
const saveAddOn = (name: string, text: string, base = 'tavern') =>
  write(join(own(name), 'a.rules'), `ruleset "${name}" {\n language 1\n extends "${base}"\n}\n${text}`)

const rules = () => app.open.rules
const offer = () => offerOf(rules(), 'en')
const book = () => rulebookView(rules(), app.open.store.campaign.state, folders, 'en')
const ruleset = () => app.open.store.ruleset
const review = (proposal: Partial<Proposal> = {}) =>
  reviewOf(app.open.context, app.open.campaign, rules(), { moves: [], ...proposal })
function apply(proposal: Partial<Proposal> = {}, digest = review(proposal).digest) {
  applyRules(app.open, { moves: [], ...proposal, digest, updateExamples: true })
}
function houseRule(key: string, ...changes: Change[]) {
  const { ruleset: folder, file } = rules().houseRule(key)
  write(join(folder, file), changed(readFileSync(join(folder, file), 'utf8'), ...changes))
}
const reopen = () => (app = startApp(folders).app)
const failing = () => ruleset().examples.filter((example) => runExample(ruleset(), example))

beforeEach(() => {
  const home = mkdtempSync(join(tmpdir(), 'ширма rules '))
  const [campaigns, installedRulesets, shippedRulesets] = ['campaigns', 'rulesets', 'shipped'].map((name) =>
    join(home, name),
  )
  folders = { home, campaigns: campaigns!, installedRulesets: installedRulesets!, shippedRulesets: shippedRulesets! }
  saveGame()
  startCampaign(reopen(), own('tavern'), null)
})
afterEach(() => rmSync(folders.home, { recursive: true, force: true }))

it('goes over a file of many parts no more often than over one of few', () => {
  const passesWith = (count: number) => {
    const templates = (name: string) =>
      Array.from({ length: count }, (_, index) => `# No. ${index}\ntemplate ${name}${index} "T${index}" { might 1 }\n`)
    write(join(own('tavern'), 'many.rules'), templates('a').join(''))
    apply()
    write(join(own('tavern'), 'many.rules'), templates('b').join(''))
    const spies = [vi.spyOn(String.prototype, 'normalize'), vi.spyOn(String.prototype, 'split')]
    const [shown, changes] = [book().rules, review().parts]
    const passes = spies.flatMap(({ mock }) => mock.contexts).filter((text) => `${text}`.includes('# No. 9\ntemplate'))
    for (const spy of spies) spy.mockRestore()
    expect(shown.find(({ name }) => name === 'a7')!.source).toBe('# No. 7\ntemplate a7 "T7" { might 1 }')
    expect(changes.map(({ how }) => how)).toEqual(Array(count).fill('changed'))
    return passes.length
  }
  expect(passesWith(20)).toBe(passesWith(200))
})

it('plays by a copy that has a newly refused line, takes house rules beside it, and lets one mend it', () => {
  saveGame([/$/g, 'action rest "Rest" { actor loses -2 vigour }'])
  const copy = rules().gather().copy
  const digest = app.open.store.rules.add(copy)
  const { context, campaign } = app.open
  app.open.record(
    applyCommand(context, campaign, { kind: 'changeRules', rules: digest, moves: new Map(), summary: [] }),
  )
  reopen()
  expect([ruleset().actions.has('rest'), offer()]).toEqual([true, null])
  houseRule('values luck', ['= 3', '= 4'])
  expect(offer()).toMatchObject({ problems: [] })
  expect(new CheckedRules(folders, rules().houseFolder, []).loaded.ruleset).not.toBeNull()
  apply()
  expect(rules().inPlay.problems).toMatchObject([{ severity: 'warning' }])
  houseRule('action rest', ['loses -2', 'gains 2'])
  apply()
  expect(rules().inPlay.problems).toEqual([])
})

describe('rules that change on the disk', () => {
  it('are offered, shown part by part, and played by once applied, also after a restart', () => {
    expect(offer()).toBeNull()
    saveGame(['lasts 1 hour', 'lasts 2 hours'], [/item stool.*/g, 'trait sly "Sly"'], [' with stool', ''])
    expect(offer()).toEqual({ changed: 'Sly, Stool, Soaked, Closing time', problems: [], putOff: false })
    const { parts, effects } = review()
    expect(parts.map(({ how, kind }) => `${how} ${kind}`)).toEqual([
      'added Trait',
      'removed Item',
      'changed Condition',
      'changed Demo',
    ])
    expect(parts[2]!.lines).toEqual([
      { how: 'removed', text: 'condition soaked "Soaked" { lasts 1 hour }' },
      { how: 'added', text: 'condition soaked "Soaked" { lasts 2 hours }' },
    ])
    expect(effects).toEqual([{ kind: 'setAside', label: 'Stool', owners: 'Bob' }])
    apply()
    reopen()
    expect([offer(), ruleset().marks.has('sly')]).toEqual([null, true])
    expect(book().kept).toEqual([{ owner: 'Bob', things: ['Stool'] }])
    app.open.apply({ kind: 'undo' })
    expect([offer()?.changed, ruleset().marks.has('sly')]).toEqual([expect.stringContaining('Sly'), false])
  })

  it('call a renamed pool a pool throughout, and name a part without a title once', () => {
    saveGame([/vigour/g, 'life'], ['"Vigour"', '"Life"'])
    const { moves, parts } = review()
    expect(moves).toMatchObject([{ label: 'Vigour', sort: 'Pool' }])
    expect(parts).toContainEqual(expect.objectContaining({ title: 'Vigour', kind: 'Pool' }))
    expect(parts).toContainEqual(expect.objectContaining({ title: 'Character card', kind: '' }))
  })

  it('take in the text that was left unsaved, unless the file has changed beneath it', () => {
    const workshop = app.workshop
    const from = TAVERN + EXAMPLES
    const drafts = (time: string) => [{ file: 'game.rules', from, text: from.replace('1 hour', time) }]
    workshop.unsaved.keep(own('tavern'), drafts('2 hours'))
    workshop.saveKept(own('tavern'))
    expect([offer()?.changed, workshop.unsaved.folders]).toEqual(['Soaked', []])
    workshop.unsaved.keep(own('tavern'), drafts('3 hours'))
    expect(() => workshop.saveKept(own('tavern'))).toThrow('changed elsewhere')
    expect(workshop.unsaved.of(own('tavern'))).toEqual(drafts('3 hours'))
  })

  it('show their problems when broken, while the last good rules play on', () => {
    saveGame(['adds 1 to might', 'adds 1 to mihgt'])
    expect(offer()!.problems).toMatchObject([
      { text: expect.stringContaining('Did you mean “might”?'), place: { ruleset: own('tavern'), file: 'game.rules' } },
    ])
    expect(() => apply()).toThrow('cannot be played')
    expect(reopen().view()).toMatchObject({ screen: 'board', board: { faults: [] } })
  })

  it('can be put off until they change again, and are never applied unseen', () => {
    saveGame(['1 hour', '2 hours'])
    const { digest } = review()
    rules().putOff(rules().candidate()!)
    reopen()
    expect(offer()!.putOff).toBe(true)
    saveGame(['1 hour', '3 hours'])
    expect(offer()!.putOff).toBe(false)
    expect(() => apply({}, digest)).toThrow('changed again')
  })

  it('tell a new name under the same title as one change', () => {
    saveGame([/\bsoaked\b/g, 'wet'])
    const who = [...app.open.campaign.state.world.characters.keys()][0]!
    app.open.apply({ kind: 'edit', who, edit: { kind: 'gain', id: 'soaked', note: '' } })
    expect(review()).toMatchObject({
      parts: [{ how: 'changed' }],
      moves: [{ label: 'Soaked [soaked]', chosen: 'wet' }],
    })
  })

  it('count no comment or layout as a change of rule', () => {
    saveGame(['{ lasts 1 hour }', '{\n  lasts 1 hour # by the fire\n}'])
    expect(review()).toMatchObject({ parts: [], files: [{ title: 'game.rules', how: 'changed' }] })
  })

  it('follow the folder that the campaign came from, when a shipped one has the same name', () => {
    const shipped = join(folders.shippedRulesets, 'tavern')
    cpSync(own('tavern'), shipped, { recursive: true })
    startCampaign(app, shipped, null)
    saveGame(['1 hour', '2 hours'])
    expect(offer()).toBeNull()
    write(join(shipped, 'game.rules'), changed(TAVERN, ['2 rounds', '3 rounds']))
    expect(offer()!.changed).toBe('Dazed')
  })

  it('are not missed when their folder is gone', () => {
    rmSync(own('tavern'), { recursive: true })
    expect([offer(), book().gameFolder]).toEqual([null, null])
    houseRule('values soaked', ['1 hour', '2 hours'])
    expect(offer()!.changed).toBe('Soaked')
  })

  it('reach a campaign of the first format, from the folder that is most like its copy', () => {
    const name = 'cursed-world'
    const fixture = join(import.meta.dirname, '../fixtures/format-1', name)
    cpSync(fixture, join(folders.campaigns, name), { recursive: true })
    cpSync(join(import.meta.dirname, '../../rulesets', name), join(folders.shippedRulesets, name), { recursive: true })
    app.openCampaign(name)
    for (const { name: file, text } of rules().copy.files) write(join(own(name), file), text)
    write(join(own(name), 'more.rules'), 'trait lucky "Lucky"')
    expect(review().parts).toMatchObject([{ how: 'added', title: 'Lucky' }])
  })
})

describe('add-ons', () => {
  beforeEach(() => {
    saveAddOn('magic', 'pool mana "Mana" from 0 to 5\nreplace condition soaked "Drenched"')
    saveAddOn('rain', 'replace condition soaked "Wet"')
    saveAddOn('wands', 'derived charge "Charge" = mana', 'magic')
  })

  it('are picked in order, with their clashes reported, and put away with nothing lost', () => {
    const addOns = [own('rain'), own('magic')]
    expect(review({ addOns })).toMatchObject({
      addOns: { on: ['rain', 'magic'] },
      clashes: [expect.stringContaining('soaked')],
    })
    apply({ addOns })
    expect([offer(), ruleset().marks.get('soaked')!.label.en, book().clashes.length]).toEqual([null, 'Drenched', 1])
    apply({ addOns: [] })
    expect(book().kept[0]).toEqual({ owner: 'Ann', things: ['Mana: 5'] })
  })

  it('bring along those that they build on, at the start as later', () => {
    const used = () => book().addOns.flatMap(({ title, used }) => (used ? title : []))
    apply({ addOns: [own('wands')] })
    expect(used()).toEqual(['magic', 'wands'])
    startCampaign(app, own('tavern'), 'New', [own('wands'), own('rain')])
    expect([used(), offer()]).toEqual([['magic', 'wands', 'rain'], null])
  })

  it('play on from the campaign’s copy when their folder is gone, and no other folder can be named', () => {
    apply({ addOns: [own('magic')] })
    rmSync(own('magic'), { recursive: true })
    apply({ addOns: ['magic', own('rain')] })
    expect(book().addOns).toMatchObject([{ title: 'magic', gone: true }, { title: 'rain' }])
    expect(() => review({ addOns: [folders.home] })).toThrow('no longer there')
  })

  it('stand under their game on the welcome screen, which compiles only what has changed', () => {
    saveAddOn('lost', '', 'no-such-game')
    const { games, strays } = homeView(folders, 'en')
    expect(games.map(({ title, addOns }) => [title, addOns.length])).toEqual([['Tavern', 3]])
    expect(strays.map(({ title }) => title)).toEqual(['lost'])
    const covers = () => listRulesets(folders).map((one, _, all) => coverOf(folders, one, all))
    const first = covers()
    saveAddOn('lost', 'trait a "A"', 'no-such-game')
    expect(covers().map((cover, index) => cover === first[index])).toEqual([false, true, true, true, true])
  })
})

describe('house rules', () => {
  const HARDER: Change = ['+ fury(actor.temper) vigour', '+ 3 vigour\n  target becomes dazed']

  it('start as a copy that changes nothing, of any rule at all, in any order', () => {
    write(join(own('tavern'), 'more.rules'), 'group mind "Mind" {\n  stat con "Con"\n  stat wits "Wits"\n}')
    apply()
    rules().houseRule('values con')
    for (const { key } of book().rules) rules().houseRule(key)
    expect(review()).toMatchObject({ problems: [], parts: [], examples: [] })
    expect(offer()!.putOff).toBe(true)
    expect(readFileSync(join(own('tavern'), 'game.rules'), 'utf8')).toBe(TAVERN + EXAMPLES)
  })

  it('rewrite the examples that they contradict, and do so again after a further edit', () => {
    houseRule('action punch', HARDER, ['actor.hand.damage', '1d6'])
    houseRule('values sailor', ['might 2', 'might 5'])
    expect(review().contradicted.map(({ how }) => how)).toEqual(['rewritten', 'rewritten'])
    apply()
    const examples = () => readFileSync(join(rules().houseFolder, 'examples.rules'), 'utf8')
    expect(examples()).toContain('then bob: vigour 6, dazed\n  then dice 1d6')
    expect(examples()).toContain('then ann.might is 5')
    houseRule('values sailor', ['might 5', 'might 6'])
    apply()
    expect(examples()).toContain('then ann.might is 6')
    expect([failing(), ruleset().examples.length, offer()]).toEqual([[], 2, null])
  })

  it('remove an example that takes another course, and taking the rule back restores it', () => {
    const original = rules().digest
    houseRule('action punch', ['  let harm =', '  let more = actor rolls 1d6\n  let harm ='])
    expect(review().contradicted).toMatchObject([{ title: 'A punch hurts', how: 'removed' }])
    apply()
    expect([failing(), ruleset().examples.length]).toEqual([[], 1])
    apply({ takeBack: ['action punch'] })
    expect([rules().digest, offer(), book().houseRules]).toEqual([original, null, []])
    app.open.apply({ kind: 'undo' })
    expect([offer(), book().houseRules]).toMatchObject([null, [{ title: 'Punch', applied: true }]])
  })

  it('stay in their folder when applying them is undone', () => {
    houseRule('action punch', HARDER)
    apply()
    app.open.apply({ kind: 'undo' })
    expect(book().houseRules).toMatchObject([{ title: 'Punch', applied: false }])
    app.open.apply({ kind: 'redo' })
    expect(offer()).toBeNull()
  })

  it('keep the text of one that is taken back before it was ever applied', () => {
    houseRule('action punch', HARDER)
    apply({ takeBack: ['action punch'] })
    expect(offer()).toBeNull()
    expect(readFileSync(join(rules().houseFolder, 'action-punch.rules.previous'), 'utf8')).toContain('+ 3 vigour')
  })

  it('can be applied while a change to the game itself is left out, even a broken one', () => {
    saveGame(['adds 1 to might', 'adds 1 to mihgt'])
    houseRule('values soaked', ['1 hour', '2 hours'])
    expect(review()).toMatchObject({ isMixed: true, problems: [{}] })
    expect(review({ asPlayed: true })).toMatchObject({ problems: [], parts: [{ title: 'Soaked' }] })
    apply({ asPlayed: true })
    expect([book().houseRules[0]!.applied, offer()!.problems.length]).toEqual([true, 1])
  })

  it('are found again, and can be taken back, when a mistake has made one unreadable', () => {
    houseRule('values soaked', ['}', ''])
    expect(rules().houseRule('values soaked').file).toBe('condition-soaked.rules')
    expect(book().houseRules).toMatchObject([{ title: 'condition-soaked.rules', verb: 'unread' }])
    apply({ takeBack: book().houseRules.map(({ key }) => key) })
    expect([offer(), book().houseRules]).toEqual([null, []])
  })

  it('leave an example that the GM copied alone when another rule is taken back', () => {
    houseRule('example A sailor is strong', ['is 2', '> 1'])
    houseRule('values soaked', ['1 hour', '2 hours'])
    apply({ takeBack: ['values soaked'] })
    expect(book().houseRules).toMatchObject([{ title: 'A sailor is strong', applied: true }])
  })

  it('travel with a copy of the campaign, even one that has only its rule text', () => {
    houseRule('action punch', HARDER)
    apply()
    const { id } = app.open.store
    app.open.store.copy('Copy')
    app.openCampaign(readdirSync(folders.campaigns).find((other) => other !== id)!)
    rmSync(rules().houseFolder, { recursive: true })
    expect(offer()).toBeNull()
    const { ruleset: folder, file } = rules().houseRule('action punch')
    expect(readFileSync(join(folder, file), 'utf8')).toContain('+ 3 vigour')
    expect(rulesBeneathHouseRules(folders, folder)!.map(({ name }) => name)).toEqual(['game.rules'])
    expect(rulesBeneathHouseRules(folders, join(folders.home, HOUSE_RULES))).toBeNull()
  })

  it('are never written outside their folder, whatever an imported campaign calls them', () => {
    const { folder } = app.open.store
    const copy = { ruleset: 'tavern', files: [addOnFile(HOUSE_RULES, '../../out.rules', '')] }
    expect(() => writeHouseRules(folder, readHouseRules(folder, copy).files)).toThrow('leads outside')
    expect(existsSync(join(folders.campaigns, 'out.rules'))).toBe(false)
  })
})

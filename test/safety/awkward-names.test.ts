import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, describe, expect, it } from 'vitest'
import type { Edit } from '../../src/campaign/command'
import { listCampaigns } from '../../src/disk/campaign-list'
import { readRuleset } from '../../src/disk/rulesets'
import { importCampaign, writeCampaignFile } from '../../src/disk/transfer/campaign-file'
import { boardView } from '../../src/views/gm/board'
import { sheetView } from '../../src/views/gm/sheet'
import { playersView } from '../../src/views/readers'
import { expectRefusal, json, shirma } from '../cli/shirma'
import { Played, scratchFolder, tableOf, wholeLog } from '../disk/played'
import { replayedFromNothing } from '../disk/replayed'
import { failedExamples } from '../dsl/game'
import { firstOf } from '../runs'

const builtIn = () => [Object.prototype, Object, Map.prototype].map((object) => Reflect.ownKeys(object))
const untouched = builtIn()
afterEach(() => expect(builtIn()).toEqual(untouched))

const PLAIN = 'plain_name'

describe.each(firstOf(2, ['__proto__', '$map', 'constructor', 'toString', 'hasOwnProperty']))(
  'the name %s in a campaign',
  (name) => {
    function playWith(name: string) {
      const game = new Played()
      const edits: Edit[] = [
        { kind: 'name', value: name },
        { kind: 'addSkill', group: 'skills', name },
        { kind: 'makeItem', itemKind: 'weapon', name },
        { kind: 'ownCondition', name },
        { kind: 'notes', value: name },
      ]
      for (const edit of edits) game.do({ kind: 'edit', who: 'c1-1', edit })
      game.do({ kind: 'keepTemplate', who: 'c1-1' }).do({ kind: 'prepare', id: null, name, members: [] })
      game.do({ kind: 'roll', text: `1d6 # ${name}` }).fillParts(1)
      game.store.record({ campaign: { ...game.store.campaign, name }, entry: null })
      return game
    }

    function shown({ reopen }: Played) {
      const store = reopen()
      const [table, { campaign }] = [tableOf(store), store]
      const board = boardView(table, campaign, { count: 80, search: '', only: 'all' })
      return JSON.stringify([board, sheetView(table, campaign, 'c1-1'), playersView(table, campaign)]).replace(
        /"time":"[^"]*"/g,
        '',
      )
    }

    it('is shown, saved and undone like any other', () => {
      const game = playWith(name)
      expect(shown(game).replaceAll(name, PLAIN)).toBe(shown(playWith(PLAIN)))
      expect(listCampaigns(game.parent)).toMatchObject([{ name }])
      expect(wholeLog(game.reopen())).toEqual(wholeLog(game.store))
      expect(replayedFromNothing(game.reopen())).toEqual(game.store.campaign.state)
      game.store = game.reopen()
      while (game.store.campaign.undo !== null) game.undo()
      expect(game.store.campaign.state.world.characters.size).toBe(0)
    })

    it('is exported like any other, and moves to another laptop', async () => {
      const [game, plain] = [playWith(name), playWith(PLAIN)]
      const exported = async ({ folder }: Played, format: string, audience: string) => {
        const { status, out } = await shirma('export', folder, '--format', format, '--audience', audience)
        expect(status).toBe(0)
        return out.replace(/\d{4}-\d\d-\d\d[T ][\d:.Z]+/g, 'TIME')
      }
      for (const format of ['text', 'json', 'csv', 'html'])
        expect((await exported(game, format, name)).replaceAll(name, PLAIN)).toBe(await exported(plain, format, PLAIN))

      const file = join(scratchFolder(), name)
      writeCampaignFile(file, game.store)
      const moved = game.reopen(await importCampaign(game.parent, name, readFileSync(file)))
      expect([moved.campaign, wholeLog(moved)]).toEqual([game.store.campaign, wholeLog(game.store)])
    })

    it('is no id of anything, and asking for it is a plain refusal', () => {
      const game = new Played()
      const intent = { actors: ['c1-1'], targets: ['c1-5'], inputs: [], override: true, realDice: false }
      for (const command of [
        { kind: 'act', ...intent, action: name },
        { kind: 'act', ...intent, action: 'shoot', targets: [name] },
        { kind: 'add', template: name, count: 1 },
        { kind: 'option', id: name, value: '1' },
        { kind: 'startPrepared', id: name },
        { kind: 'edit', who: name, edit: { kind: 'notes', value: '' } },
        { kind: 'edit', who: 'c1-1', edit: { kind: 'stat', id: name, value: '1' } },
        { kind: 'edit', who: 'c1-1', edit: { kind: 'addItem', id: name } },
      ])
        expect(() => game.do(command), JSON.stringify(command)).toThrow(
          expect.objectContaining({ reason: expect.anything() }),
        )
    })
  },
)

const RULES = `ruleset "Names" { language 1 }
option OPTION "Option" = 2
group GROUP "Group" { stat STAT "Stat" = 3 }
pool POOL "Pool" from 0 to 20
choice CHOICE { MEMBER, other }
field FIELD "Field": CHOICE = MEMBER
kind KIND "Kind" { field PROPERTY "Property" = 1 }
item ITEM "Item": KIND { PROPERTY 4 }
slot SLOT "Slot": KIND = ITEM
trait TRAIT "Trait" { adds 1 to STAT }
condition CONDITION "Condition" { cannot act }
template TEMPLATE "Template" { TRAIT }
rule RULE(PARAMETER: character, amount) { PARAMETER loses amount POOL }
action ACTION "Action" on target {
  input INPUT "Input" = 0
  let LOCAL = actor rolls 1d6
  RULE(target, LOCAL + INPUT + OPTION + actor.STAT + actor.SLOT.PROPERTY)
  if actor.FIELD is MEMBER { target becomes CONDITION }
}
example "All of them" {
  given WHO: TEMPLATE
  given foe: TEMPLATE
  when WHO does ACTION on foe rolling 5
  then foe: POOL 5
}
`
const ROLES = [...new Set(RULES.match(/\b[A-Z]{3,}\b/g))]

describe.each(['__proto__', 'constructor'])('the name %s in rules', (name) => {
  it.each(ROLES)('is as good as any other for the %s, and for a file and its folder', async (role) => {
    const id = (word: string) => (word === role ? name : `my_${word.toLowerCase()}`)
    const folder = join(scratchFolder(), name)
    mkdirSync(join(folder, name), { recursive: true })
    writeFileSync(join(folder, name, `${name}.rules`), RULES.replace(/\b[A-Z]{3,}\b/g, id))
    const { ruleset, problems } = readRuleset(folder)
    expect(problems.map(({ message }) => message.en)).toEqual([])
    expect(failedExamples(ruleset!)).toEqual([])
    expect(await shirma('format', folder)).toMatchObject({ status: 0, err: '' })

    const scene = [folder, id('ACTION'), '--actor', `${id('TEMPLATE')} ${id('STAT')}=5`, '--target', id('TEMPLATE')]
    scene.push('--with', `${id('INPUT')}=1`, '--option', `${id('OPTION')}=3`)
    const { actor, target } = await json('run', ...scene, '--rolls', '2')
    expect(new Map(Object.entries(actor.stats)).get(id('STAT'))).toBe(6)
    expect(new Map(Object.entries(target.stats)).get(id('POOL'))).toBe(4)
    expect(target.conditions).toContain(id('CONDITION'))
    const { outcomes } = await json('odds', ...scene)
    const pools = outcomes.map(({ target }) => new Map(Object.entries(target.stats)).get(id('POOL')))
    expect(pools.sort()).toEqual([0, 1, 2, 3, 4, 5])
  })

  it('is refused plainly on the command line where it names nothing', async () => {
    await expectRefusal(['check', name], name)
    await expectRefusal(['run', 'cursed-world', name, '--actor', 'cultist'], name)
    await expectRefusal(['run', 'cursed-world', 'melee', '--actor', `cultist ${name}=1`, '--target', 'cultist'], name)
    await expectRefusal(
      ['run', 'cursed-world', 'melee', '--actor', 'cultist', '--target', 'cultist', '--format', name],
      name,
    )
  })
})

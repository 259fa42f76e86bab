import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { ROOT } from '../dsl/game'
import { expectRefusal, json, shirma } from './shirma'

const D20 = ['run', join(ROOT, 'test/dsl/games/d20')]
const ATTACK = [...D20, 'attack', '--actor', 'knight', '--target', 'goblin']
const MELEE = ['run', 'cursed-world', 'melee', '--actor', 'str=60', '--target', 'dex=40 str=30']
const sheetOf = async (who: string) =>
  (await json('run', 'dusk-till-dawn', 'check', '--actor', who, '--rolls', '10')).actor

describe('run', () => {
  it('gives the sheets and the rolls as JSON', async () => {
    const { actor, target, targets, rolls } = await json(...ATTACK, '--rolls', '12,7')
    expect(actor).toMatchObject({ conditions: [], items: ['sword'], actionsLeft: 0 })
    expect(target.stats).toEqual({
      might: 0,
      agility: 2,
      wits: 0,
      level: 1,
      full_health: 7,
      health: 0,
      spells: 2,
      armour: 12,
    })
    expect(target.conditions).toEqual(['slain'])
    expect(targets).toEqual([target])
    expect(rolls).toMatchObject([{ total: 12, outcome: 'hit', passed: true, target: 12 }, { total: 7 }])
  })

  it('gives the log as text or Markdown, in either language', async () => {
    const miss = [...ATTACK, '--rolls', '5']
    expect((await shirma(...miss)).out).toMatch(/^Knight: Attack → Goblin\n {2}Knight, Attack: 1d20\+3 = 5 against/)
    expect((await shirma(...miss, '--format', 'markdown')).out).toMatch(/^\*\*Knight: Attack → Goblin\*\*\n\n- Knight/)
    expect((await shirma(...miss, '--lang', 'ru')).out).toContain('против')
  })

  it('repeats with a seed', async () => {
    expect(await json(...ATTACK, '--seed', '9')).toEqual(await json(...ATTACK, '--seed', '9'))
  })

  it('takes inputs, several targets and bystanders', async () => {
    expect((await json(...ATTACK, '--with', 'advantage=-1', '--rolls', '5')).rolls[0].dice).toBe('2d20kl1+3')
    const cast = ['--actor', '', '--target', 'goblin', '--target', 'goblin', '--other', 'knight']
    const { targets, others } = await json(...D20, 'fireball', ...cast, '--rolls', '6,20', '--rolls', '3')
    expect(targets).toMatchObject([
      { name: 'Goblin 1', stats: { health: 4 } },
      { name: 'Goblin 2', stats: { health: 1 } },
    ])
    expect(others).toMatchObject([{ stats: { health: 20 } }])
  })

  it('takes a question’s default, an answer for anyone, or one for a role before that', async () => {
    const defence = async (...answers: string[]) =>
      (await json(...MELEE, '--rolls', '90,90', ...answers.flatMap((answer) => ['--answer', answer]))).rolls[1].target
    expect(await defence()).toBe(40)
    expect(await defence('defence=counter')).toBe(30)
    expect(await defence('target.defence=counter')).toBe(30)
  })

  it('notes an answer that was never wanted, and goes on', async () => {
    const result = await shirma(...MELEE, '--rolls', '90,90', '--answer', 'actor.defence=counter')
    expect(result).toMatchObject({ status: 0, err: expect.stringContaining('was not used') })
  })

  it('takes options', async () => {
    const check = ['run', 'cursed-world', 'check', '--actor', 'str=50', '--rolls', '50']
    expect((await json(...check)).rolls[0].passed).toBe(false)
    expect((await json(...check, '--option', 'equal_passes=yes')).rolls[0].passed).toBe(true)
  })

  it('plays outside an encounter, and fires no trigger in one', async () => {
    const dabble = [...D20, 'dabble', '--actor', '+sleepy +poisoned', '--rolls', '1']
    expect((await json(...dabble)).actor).toMatchObject({ conditions: ['poisoned'], actionsLeft: 1 })
    expect((await json(...dabble, '--no-encounter')).actor.actionsLeft).toBeNull()
  })

  it.each([
    [[...ATTACK, '--rolls', '12'], 'Too few rolls'],
    [[...ATTACK, '--rolls', '5,5'], 'Too many rolls'],
    [[...ATTACK, '--rolls', '3'], '4 to 23'],
    [[...ATTACK, '--rolls', '5', '--seed', '1'], 'not both'],
    [[...ATTACK, '--format', 'markdwon'], '“markdown”?'],
    [[...ATTACK, '--with', 'advantage=2'], 'from -1 to 1'],
    [[...ATTACK, '--with', 'advantage'], 'name=value'],
    [[...ATTACK, '--with', 'advantage=1', '--with', 'Advantage=0'], 'twice'],
    [[...ATTACK, '--with', 'edge=1'], 'no input'],
    [[...ATTACK, '--actor', 'knight'], 'one --actor'],
    [[...ATTACK, '--target', 'goblin'], 'one target'],
    [[...MELEE, '--answer', 'defense=dodge'], '“defence”?'],
    [[...MELEE, '--answer', 'defence=duck'], 'no answer'],
    [[...MELEE, '--answer', 'other.defence=dodge'], 'no role'],
    [[...MELEE, '--option', 'equal_passes=maybe'], 'yes or no'],
    [[...D20, 'atack', '--actor', 'knight'], '“attack”?'],
    [[...D20, 'attack', '--actor', 'knight'], 'needs a target'],
    [[...D20, 'dabble'], '--actor'],
    [[...D20, 'dabble', '--actor', '+held'], 'cannot act'],
  ])('refuses wrong scene %#', expectRefusal)
})

describe('WHO', () => {
  it('is a template, then values, traits and conditions', async () => {
    expect(await sheetOf('human name="Пётр Ильич" dexterity=2 weapon=stake +faith +infected')).toMatchObject({
      name: 'Пётр Ильич',
      stats: { dexterity: 2, lives: 5, grit: 0 },
      traits: ['faith'],
      conditions: ['infected'],
      items: ['stake'],
    })
  })

  it('gives a loaded weapon, unless told otherwise', async () => {
    expect((await sheetOf('weapon=pistol +shotgun shots=1')).inventory).toMatchObject([
      { id: 'pistol', held: true, values: { shots: 8 } },
      { id: 'shotgun', held: false, values: { shots: 1 } },
    ])
  })

  it('takes titles in either language, own skills, and apostrophes', async () => {
    expect(await sheetOf("Вампир ловкость=−1 name=O'Neil skills.Riding='3' -elder")).toMatchObject({
      name: "O'Neil",
      stats: { dexterity: -1, 'skills.Riding': 3 },
      traits: ['bloodsucker'],
    })
  })

  it.each([
    ['humn', '“human”?'],
    ['dexterty=1', '“dexterity”?'],
    ['dexterity=high', 'whole number'],
    ['lives=6', 'from 0 to 5'],
    ['human faith', '+faith'],
    ['human -faith', 'no “faith”'],
    ['name="Pyotr', 'quote'],
    ['name=A name=B', 'twice'],
    ['weapon=stake weapon=pistol', 'twice'],
    ['weapon=pistol shots=9', 'from 0 to 8'],
    [`name=${'n'.repeat(201)}`, '200'],
  ])('refuses %j', (who, cause) => expectRefusal(['run', 'dusk-till-dawn', 'check', '--actor', who], cause))
})

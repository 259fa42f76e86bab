import { describe, expect, it } from 'vitest'
import { expectRefusal, json, shirma } from './shirma'

const D20 = ['run', 'lantern-and-blade']
const ATTACK = [...D20, 'attack', '--actor', 'fighter', '--target', 'goblin']
const MELEE = ['run', 'cursed-world', 'melee', '--actor', 'str=60', '--target', 'dex=40 str=30']
const sheetOf = async (who: string) =>
  (await json('run', 'dusk-till-dawn', 'check', '--actor', who, '--rolls', '10')).actor

describe('run', () => {
  it('gives the sheets and the rolls as JSON', async () => {
    const { actor, target, targets, rolls } = await json(...ATTACK, '--rolls', '13,7')
    expect(actor).toMatchObject({ conditions: [], items: ['sword'], actionsLeft: 0 })
    expect(target.stats).toEqual({
      might: 0,
      agility: 2,
      wits: 0,
      level: 1,
      training: 2,
      full_health: 7,
      health: 0,
      armour: 1,
      ac: 13,
      slips: 0,
      spells: 2,
      spell_difficulty: 10,
    })
    expect(target.conditions).toEqual(['dead'])
    expect(targets).toEqual([target])
    expect(rolls).toMatchObject([{ total: 13, outcome: 'hit', passed: true, target: 13 }, { total: 7 }])
  })

  it('gives the log as text or Markdown, in either language', async () => {
    const miss = [...ATTACK, '--rolls', '7']
    expect((await shirma(...miss)).out).toMatch(/^Fighter: Attack → Goblin\n {2}Fighter, Attack: 1d20\+5 = 7 against/)
    expect((await shirma(...miss, '--format', 'markdown')).out).toMatch(
      /^\*\*Fighter: Attack → Goblin\*\*\n\n- Fighter/,
    )
    expect((await shirma(...miss, '--lang', 'ru')).out).toContain('против')
  })

  it('repeats with a seed', async () => {
    expect(await json(...ATTACK, '--seed', '9')).toEqual(await json(...ATTACK, '--seed', '9'))
  })

  it('takes inputs, several targets and bystanders', async () => {
    expect((await json(...ATTACK, '--with', 'edge=disadvantage', '--rolls', '7')).rolls[0].dice).toBe('2d20kl1+5')
    const cast = ['--actor', 'wizard', '--target', 'goblin', '--target', 'goblin', '--other', 'fighter']
    const { targets, others } = await json(...D20, 'flame', ...cast, '--rolls', '6,20', '--rolls', '3')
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
    const check = [...D20, 'check', '--actor', '+poisoned', '--rolls', '1']
    expect((await json(...check)).actor).toMatchObject({ conditions: ['poisoned'], actionsLeft: 1 })
    expect((await json(...check, '--no-encounter')).actor.actionsLeft).toBeNull()
  })

  it.each([
    [[...ATTACK, '--rolls', '13'], 'Too few rolls'],
    [[...ATTACK, '--rolls', '7,5'], 'Too many rolls'],
    [[...ATTACK, '--rolls', '3'], '6 to 25'],
    [[...ATTACK, '--rolls', '5', '--seed', '1'], 'not both'],
    [[...ATTACK, '--format', 'markdwon'], '“markdown”?'],
    [[...D20, 'check', '--actor', 'fighter', '--with', 'difficulty=0'], 'Difficulty must be'],
    [[...ATTACK, '--with', 'advantage'], 'name=value'],
    [[...ATTACK, '--with', 'edge=even', '--with', 'Advantage=advantage'], 'twice'],
    [[...ATTACK, '--with', 'reach=1'], 'no input'],
    [[...ATTACK, '--actor', 'fighter'], 'one --actor'],
    [[...ATTACK, '--target', 'goblin'], 'one target'],
    [[...MELEE, '--answer', 'defense=dodge'], '“defence”?'],
    [[...MELEE, '--answer', 'defence=duck'], 'no answer'],
    [[...MELEE, '--answer', 'other.defence=dodge'], 'no role'],
    [[...MELEE, '--option', 'equal_passes=maybe'], 'yes or no'],
    [[...D20, 'atack', '--actor', 'fighter'], '“attack”?'],
    [[...D20, 'attack', '--actor', 'fighter'], 'needs a target'],
    [[...D20, 'dodge'], '--actor'],
    [[...D20, 'dodge', '--actor', '+held'], 'cannot act'],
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

describe('run --audience', () => {
  const FOE = [...D20, 'attack', '--actor', 'ogre', '--target', 'fighter', '--rolls', '22,12']

  it('is the GM unless it is given', async () => {
    expect((await shirma(...FOE)).out).toMatch(/Attack: 1d20\+\d+ = 22/)
    expect(await shirma(...FOE, '--audience', 'gm')).toEqual(await shirma(...FOE))
  })

  it('gives the players no number of a foe’s, in the text or in JSON', async () => {
    const { out } = await shirma(...FOE, '--audience', 'players')
    expect(out).toMatch(/Attack: 1d20 = \d+ against AC \d+ — hit[^]*Health \d+ → \d+/)
    const told = await json(...FOE, '--audience', 'players')
    expect(told).toMatchObject({ actor: { stats: {}, items: [] }, rolls: [{ dice: '1d20', outcome: 'hit' }, {}] })
    expect([told.target, told.log]).toEqual([(await json(...FOE)).target, out.trim().split(/\n */)])
    expect(JSON.stringify([told.actor, told.rolls, out])).not.toMatch(/d\d+\+|22|"might"/)
  })

  it('gives a character’s player that character’s own numbers', async () => {
    expect((await shirma(...FOE, '--audience', 'ogre')).out).toMatch(/Attack: 1d20\+\d+ = 22/)
  })

  it('refuses any other', () => expectRefusal([...FOE, '--audience', 'Ann'], 'gm, players or the name'))
})

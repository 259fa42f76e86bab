import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { newCampaign } from '../../src/campaign/campaign'
import { importOfBlocks, isBlocks, notesOn, readBlocks } from '../../src/import/blocks/reading'
import { templatesFound } from '../../src/views/gm/bestiary'
import { Game, shipped } from '../campaign/game'
import { game as rulesOf, ROOT } from '../dsl/game'

const [fifth, anyGame, cursed] = ['fifth', 'any-game', 'cursed-world'].map((id) => shipped(id).ruleset!)

function read(text: string, ruleset = fifth, to = 'cast') {
  const reading = readBlocks({ ruleset, language: 'en' }, newCampaign('', ''), text, { side: null, to })
  const sheets = reading.blocks
    .flatMap(({ newcomers }) => newcomers)
    .map(({ sheet: { name, side, notes, values, fields, marks, items } }) => ({
      ...{ name, side, notes, ...Object.fromEntries([...values, ...fields]), traits: [...marks.keys()] },
      items: [...items.values()].map((item) => ({ name: item.name, ...Object.fromEntries(item.values) })),
    }))
  return { sheets, problem: reading.problem?.en, notes: notesOn(reading).map(({ words }) => words.en) }
}

const MARKDOWN = `### Mire Hound

*Large monstrosity, unaligned*

- **Armor Class:** 14 (natural armor)
- **Hit Points:** 45 (6d10 + 12)

| STR | DEX | CON | INT | WIS | CHA |
|:-:|:-:|:-:|:-:|:-:|:-:|
| 18 (+4) | 12 (+1) | 15 (+2) | 3 (−4) | 13 (+1) | 7 (−2) |

- **Saving Throws:** Con +4
- **Skills:** Stealth +5
- **Damage Resistances:** cold; bludgeoning, piercing, and slashing from nonmagical attacks
- **Condition Immunities:** poisoned, prone
- **Senses:** passive Perception 11

**_Last Gasp._** When the hound dies, each creature near it must make a DC 11 Dexterity saving throw.

#### Actions

**_Multiattack._** The hound makes three attacks: one with its bite and two with its claws.

**_Bite._** *Melee Weapon Attack:* +6 to hit, reach 5 ft., one target. *Hit:* 11 (2d6 + 4) piercing damage plus 3 (1d6) acid damage. If the target is a creature, it must succeed on a DC 14 Strength saving throw or be knocked prone.

**_Claw._** *Melee Weapon Attack:* +6 to hit, reach 5 ft., one target. *Hit:* 6 (1d4 + 4) slashing damage plus 7 (2d6) fire damage if the moon is full.

**_Marsh Gas (Recharge 5–6)._** The hound coughs. Each creature in a 15-foot cone must make a DC 12 Constitution saving throw, taking 14 (4d6) poison damage on a failed save, or half as much damage on a successful one.
`

/** As it is copied from a page with lines of this width. */
const plain = (markdown: string, width: number): string =>
  markdown
    .replace(/^\|[-:| ]+$|^#+ |^- |^> ?|[*_]/gm, '')
    .replace(/ *\| */g, ' ')
    .split('\n')
    .flatMap((line) => line.trim().match(new RegExp(`\\S.{0,${width}}(?=\\s|$)`, 'g')) ?? [])
    .join('\r\n')

describe('a stat block', () => {
  it.each([MARKDOWN, plain(MARKDOWN, 44), plain(MARKDOWN, 61), plain(MARKDOWN, 999)])(
    'reads alike in layout %#',
    (text) => {
      const { sheets, notes } = read(text)
      expect(sheets).toMatchObject([
        {
          ...{
            name: 'Mire Hound',
            side: 'foes',
            ac: 14,
            hp: 45,
            str: 18,
            int: 3,
            con_save: 4,
            dex_save: 1,
            attacks: 3,
          },
          ...{
            stealth: 5,
            perception: 1,
            resistances: 'cold',
            condition_immunities: 'poisoned,prone',
            traits: ['resists_mundane'],
          },
          items: [
            {
              name: 'Bite',
              bonus: 6,
              damage: '2d6+4',
              extra: '1d6',
              extra_harm: 'acid',
              dc: 14,
              inflicts: 'prone',
              strikes: 1,
            },
            {
              name: 'Claw',
              damage: '1d4+4',
              harm: 'slashing',
              strikes: 2,
              words: expect.stringContaining('moon is full'),
            },
            { name: 'Marsh Gas', form: 'save_or_area', recharge: 5, ability: 'con', fail_damage: '4d6', half: true },
          ],
        },
      ])
      expect(sheets[0].items[1].extra).toBeUndefined()
      expect(sheets[0].notes).toContain('Last Gasp. When the hound dies, each creature near it must make')
      expect(notes).toContainEqual(
        expect.stringMatching(/Claw is read in part.*plus 7 \(2d6\) fire damage if the moon/),
      )
    },
  )

  it('may be in Russian, with the type of damage first', () => {
    const text = `Болотный пёс\nСредний зверь\nКласс Доспеха 13\nХиты 11 (2к8 + 2)\nСил 12 (+1) Лов 15 (+2)\nИммунитет к урону яд, огонь\nДЕЙСТВИЯ
Укус. Рукопашная атака оружием: +4 к попаданию, одна цель. Попадание: Колющий урон 7 (2к4\n+ 2) плюс урон кислотой 2 (1к4).`
    expect(read(text)).toMatchObject({
      sheets: [
        {
          dex: 15,
          immunities: 'fire,poison',
          items: [{ bonus: 4, damage: '2d4+2', harm: 'piercing', extra_harm: 'acid' }],
        },
      ],
      notes: expect.arrayContaining([
        expect.stringContaining('usual value: Constitution, Intelligence, Wisdom, Charisma'),
      ]),
    })
  })

  it('takes no resistance that has strings attached, no fraction, and no second value', () => {
    const text =
      'Slag\nArmor Class 12\nHit Points 7.5\nSTR 11\nSTR 17\nDamage Resistances piercing and slashing from weapons of iron'
    const [slag] = read(text).sheets
    expect([slag.resistances, slag.max_hp, slag.str]).toEqual([undefined, 10, 11])
    expect(slag.notes.split('\n')).toEqual([
      'Hit Points 7.5',
      'STR 17',
      'Damage Resistances piercing and slashing from weapons of iron',
    ])
  })

  it('is left out alone if the rules refuse it', () => {
    const { sheets, notes } = read('Titan\nArmor Class 20\nSTR 99\nRat\nArmor Class 10')
    expect([sheets.map(({ name }) => name), notes[0]]).toEqual([
      ['Rat'],
      expect.stringMatching(/^Titan: Left out.*Strength/),
    ])
  })

  it('is a line for each in a game with no rules, and a row of figures in Cursed World', () => {
    expect(
      read('Anna hp 24 party ac 16 init +2 Long sword 1d20+5 1d8+3 Stealth d20+4\ngoblin x2 hp 7\nOld Bob', anyGame)
        .sheets,
    ).toMatchObject([
      {
        name: 'Anna',
        side: 'party',
        hp: 24,
        defence: 16,
        init: 2,
        items: [{ name: 'Long sword', damage: '1d8+3' }, { thrown: '1d20+4' }],
      },
      { name: 'goblin 1', max_hp: 7 },
      { name: 'goblin 2' },
      { name: 'Old Bob', side: 'foes' },
    ])
    for (const game of [fifth, anyGame])
      expect(
        read('Anna party ac 16 hp 24 Sword +5 1d8+3\nBob party hp 3 init +2\nRat hp 1 ac 9', game).sheets,
      ).toMatchObject([
        { name: 'Anna', init: 0, items: [{ name: 'Sword', bonus: 5, damage: '1d8+3' }] },
        { name: 'Bob', side: 'party', hp: 3, init: 2 },
        { name: 'Rat', side: 'foes', hp: 1 },
      ])
    expect(read('STR 60 CON 55\nHP 12\nSTR 40\nУпырь\nСИЛ 80, ЛВК 70', cursed).sheets).toMatchObject([
      { str: 60, con: 55, hp: 12, max_hp: 12 },
      { name: 'Character 2', str: 40 },
      { name: 'Упырь', str: 80, dex: 70 },
    ])
  })

  it('reads by any game’s own patterns', () => {
    const ruleset = rulesOf('reader r "R" {\nopening "{name} [the|a] migh* {might}"\n"[very] dizzy|woozy" -> dazed\n}')
    expect(read('Ox: the mighty 14, very woozy', ruleset).sheets).toMatchObject([
      { name: 'Ox', might: 14, traits: ['dazed'] },
    ])
  })

  it('is told from a table and from a post', () => {
    const texts = [
      MARKDOWN,
      'name,ac,hp\nOrc,13,15',
      'Name\tOrc\tRat\nAC\t13\t10',
      'I attack.\n1d20+5: [9]+5 = 14',
      'Hello all',
    ]
    for (const ruleset of [fifth, anyGame])
      expect(texts.slice(1).map((text) => isBlocks(ruleset, text))).not.toContain(true)
    expect(isBlocks(fifth, MARKDOWN)).toBe(true)
  })
})

it('takes a bestiary of 3,000 as one step, finds an entry by name, and refuses one more', () => {
  const game = new Game('fifth')
  const bestiary = (count: number) =>
    Array.from({ length: count }, (_, place) => `Beast ${place}\nArmor Class 12\nHit Points ${place + 1}`).join('\n')
  game.do(importOfBlocks(game.context, game.campaign, bestiary(3000), { side: null, to: 'templates' }))
  expect(templatesFound(game.context, game.campaign.state, 'beast 299')[0]!.label).toBe('Beast 299')
  expect(JSON.stringify(game.board)).not.toContain('Beast 2998')
  expect(game.undo().campaign.state.bestiary.size).toBe(0)
  expect(() => read(bestiary(3001))).toThrow('at most 3000')
})

const SRD = join(ROOT, '../shared/cases/srd')
describe.skipIf(!existsSync(SRD)).each(['en', 'ru'])('the public monsters in %s', (language) => {
  it.each([0, 52])('have every figure and attack right, at width %i', (width) => {
    const text = readFileSync(join(SRD, `monsters.${language}.md`), 'utf8')
    const { sheets } = read(width ? plain(text, width) : text)
    const monsters = JSON.parse(readFileSync(join(SRD, 'monsters.json'), 'utf8'))
    expect(sheets).toMatchObject(
      monsters.map(({ attacks, name, ...figures }) => ({ ...figures, name: expect.stringContaining(name) })),
    )
    const wrong = monsters.flatMap(({ name, attacks }, place) =>
      attacks.flatMap(({ bonus, damage }) => {
        const fits = (item) => {
          const dealt = [
            [item.damage, item.harm],
            [item.extra, item.extra_harm],
            [item.fail_damage, item.fail_harm],
          ].filter(([dice]) => dice)
          return item.bonus === bonus && `${dealt}`.startsWith(`${damage}`.toLowerCase())
        }
        return sheets[place].items.some(fits) ? [] : name
      }),
    )
    // For these three the table of figures differs from the block itself.
    expect([...new Set(wrong)]).toEqual(['Aboleth', 'Brown Bear', 'Kraken'])
  })
})

it('keeps what it does not read as it was written, and reads through ligatures and colour codes', () => {
  const kept = 'Howls — 75 m², № 68 👨‍🎨'
  const [hound] = read(
    `Hound\nArmor Class \u001b[1m14\u001b[0m\u0000\nHit Points 9\nDamage Resistances ﬁre\n${kept}`,
  ).sheets
  expect(hound).toMatchObject({ ac: 14, notes: kept })
  expect(hound.resistances).toContain('fire')
})

it('gives each typed line its own figures, in whatever order they come', () => {
  const party = `Anna, party, AC 16, HP 24
Borin, party, level 3, HP 20/27, AC 18, Wis 16, Mace +4 1d6+2
Mira, party, Wizard 3, AC 12, HP 17, slots 4 2, a hat, Dagger +4 1d4+2 piercing
Cy, party, Dex 14`
  expect(read(party).sheets).toMatchObject([
    { name: 'Anna', side: 'party', wis: 10, level: 1, items: [] },
    { name: 'Borin', side: 'party', level: 3, hp: 20, max_hp: 27, ac: 18, wis: 16, items: [{ name: 'Mace' }] },
    { name: 'Mira', side: 'party', ac: 12, max_slots_1: 4, max_slots_2: 2, items: [{ name: 'Dagger' }] },
    { name: 'Cy', side: 'party', dex: 14 },
  ])
  expect(read('Bob party hp 18/22', anyGame).sheets).toMatchObject([{ hp: 18, max_hp: 22 }])
  expect(read('Mira, party, AC 12, slots 2/3').sheets).toMatchObject([{ max_slots_1: 0, notes: 'slots 2/3' }])
  const stray = 'Borin: Wis 16, AC 18, Mace +4 1d6+2'
  expect(read(`Anna, party, AC 16\n${stray}`).sheets).toMatchObject([{ ac: 16, wis: 10, items: [], notes: stray }])
})

it('reads a multiattack that counts each attack by its name', () => {
  const attack = (title: string) =>
    `${title}. Melee Weapon Attack: +5 to hit, one target. Hit: 7 (1d8 + 3) piercing damage.`
  const block = `Stalker\nArmor Class 14\nActions\nMultiattack. It makes one Bite attack and two Claw attacks.`
  expect(read([block, attack('Bite'), attack('Claw')].join('\n')).sheets).toMatchObject([
    {
      attacks: 3,
      items: [
        { name: 'Bite', strikes: 1 },
        { name: 'Claw', strikes: 2 },
      ],
    },
  ])
})

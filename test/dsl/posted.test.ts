import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { readDice } from '../../src/dsl/dice/notation'
import { fitPosted, fitSurely } from '../../src/dsl/dice/posted-fit'
import { readPost, readPostedLine } from '../../src/dsl/dice/posted-line'
import { valueOf } from '../../src/messages/outcome'

const read = (line: string) => valueOf(readPostedLine(line))
const dice = (text: string) => valueOf(readDice(text))

describe('a line from a forum', () => {
  it.each([
    ['1) 2D6: (2 + 6) = 8 # a note', '2d6', [2, 6], 8, 'a note'],
    ['1*) 2Д6: (2 + 6) = 8', '2d6', [2, 6], 8, ''],
    ['12)* 2к6:(2+6)=8#Пётр бьёт #2', '2d6', [2, 6], 8, 'Пётр бьёт #2'],
    ['\u00A01)\u00A01D100:\u00A0(45)\u00A0=\u00A045\u200B ', 'd100', [45], 45, ''],
    ['1) 1D100: 100', 'd100', [100], 100, ''],
    ['d100 = 07', 'd100', [7], 7, ''],
    ['1) 3D6+2: (4 + 3 + 2) + 2 = 11', '3d6+2', [4, 3, 2], 11, ''],
    ['1) 3D6+2: (4 + 3 + 2 + 2) = 11', '3d6+2', [4, 3, 2], 11, ''],
    ['1) 3D6 + 2: (4 + 3 + 2) = 11', '3d6+2', [4, 3, 2], 11, ''],
    ['1) 3D6: (4 + 3 + 2) − 1 = 8', '3d6-1', [4, 3, 2], 8, ''],
    ['1D4-3: 1 - 3 = -2', '1d4-3', [1], -2, ''],
    ['3D6: 11', '3d6', null, 11, ''],
    ['4DF: (-1 + 0 + 1 + 1) = 1', '4dF', [-1, 0, 1, 1], 1, ''],
    ['1D8+1D4: (5) + (2) = 7', '1d8+1d4', [5, 2], 7, ''],
    ['[b]1) 1D8: (5) = [color=red]5[/color][/b] # урон 1d8', '1d8', [5], 5, 'урон 1d8'],
    ['Результат броска 1D100: 45 - "Атака".', 'd100', [45], 45, 'Атака'],
    ['Уклонение: 1D100 = 45.', 'd100', [45], 45, 'Уклонение'],
    ['Rolled 3d6 : 4, 2, 5, total 11', '3d6', [4, 2, 5], 11, ''],
    ['Rolled 3d6+2 : 4, 2, 5 + 2, total 13', '3d6+2', [4, 2, 5], 13, ''],
    ['2d20kh1+5: [9, 3d]+5 = 14', '2d20kh1+5', [9, 3], 14, ''],
    ['2d6*2: [4, 2]*2 = 12', '2d6*2', [4, 2], 12, ''],
    ['2*1d6: 2*[4] = 8', '2*1d6', [4], 8, ''],
    ['3d4!: [4!, 1, 3, 3] = 11', '3d4!', [4, 1, 3, 3], 11, ''],
    ['4d6>=5: [6*, 2, 5*, 1] = 2', '4d6cs>=5', [6, 2, 5, 1], 2, ''],
    ['1) 2D6 + 1D4: (5 + 2) + 3 = 10', '2d6+1d4', [5, 2, 3], 10, ''],
    ['1) 1D20 + 3 + 2: 10 + 3 + 2 = 15', '1d20+3+2', [10], 15, ''],
    ['1) 1D6 - 1D4: 5 - 3 = 2', '1d6-1d4', [5, 3], 2, ''],
    ['1) -2D20: -(13 + 4) = -17', '0-2d20', [13, 4], -17, ''],
    ['1) 1D100<=50: [45<=50 → 1] = 1', 'd100', [45], 45, ''],
    ['1) 2D6>=8: [(1 + 1)>=8 → 0] = 0', '2d6', [1, 1], 2, ''],
    ['1) 4D6\\>=5: ([2>=5 → 0] + [2>=5 → 0] + [6>=5 → 1] + [3>=5 → 0]) = 1', '4d6cs>=5', [2, 2, 6, 3], 1, ''],
    ['1) 2D6\\+1\\>=5: ([(2 + 1)>=5 → 0] + [(4 + 1)>=5 → 1]) = 1', '2d6cs>=4', [2, 4], 1, ''],
    ['1) 1D6E100\\>=3: [***23>=3 → 1] = 1', '1d6!!cs>=3', [6, 6, 6, 5], 1, ''],
    ['1) 2D6E100: (*11 + 3) = 14', '2d6!', [6, 5, 3], 14, ''],
    ['Результат броска 3D10E: *13 + 1 + 3 = 17', '3d10!', [10, 3, 1, 3], 17, ''],
    ['1) 1D100: 45 # урон 1d6=3', 'd100', [45], 45, 'урон 1d6=3'],
    ['Anna Request: 3d6 Roll: [5, 3, 1] = 9', '3d6', [5, 3, 1], 9, ''],
    ['Anna Request: `[4d6 k3]` Roll: `[6, 5, 3, 1]` Result: `14` Reason: `might`', '4d6kh3', [6, 5, 3, 1], 14, 'might'],
    ['**Hit**: 2d20kh1 (~~3~~, **20**) + 1d4 (2) [bless] + 5 = `27`', '2d20kh1+1d4+5', [3, 20, 2], 27, 'Hit'],
    ['Attack: 1d20 + 5 ⇒ (12) + 5 = 17', '1d20+5', [12], 17, 'Attack'],
    ['3d6 (4, 3, 1) = 8', '3d6', [4, 3, 1], 8, ''],
    ['#1 1d20+5 : 10, + 5, total 15', '1d20+5', [10], 15, ''],
    ['1d8+1 = 3 (posted as 1d8 = 2)', '1d8+1', [2], 3, '(posted as 1d8 = 2)'],
    ['4d6kh3+1 \\[5 4 (1) 3\\] = 13 against 12 — hit', '4d6kh3+1', [5, 4, 1, 3], 13, 'against 12 — hit'],
    ['2d6ro1 ［1→4 3］ = 7', '2d6ro1', [1, 4, 3], 7, ''],
    ['2d6 Base + 1d8 Skill [1 2 | 7] = 10', '2d6+1d8', [1, 2, 7], 10, 'Base Skill'],
    ['3к6 на атаку: 4 + 3 + 1, итого 8', '3d6', [4, 3, 1], 8, 'на атаку'],
    ['3d6: 11 (4, 2, 5)', '3d6', [4, 2, 5], 11, ''],
    ['3d6+2: 4 + 3 + 2 + 2 = 9 + 2 = 11', '3d6+2', [4, 3, 2], 11, ''],
    ['*Упырь 2 - 1d20: 15*', '1d20', [15], 15, 'Упырь 2'],
    ['Меч (1d8): 1d20: 15', '1d20', [15], 15, 'Меч (1d8)'],
    ['Атака (1d20: 15)', '1d20', [15], 15, 'Атака'],
    ['1d100: 45 <= 50', 'd100', [45], 45, '<= 50'],
    ['2d6: (2 + 6) = 8, 2 hits', '2d6', [2, 6], 8, '2 hits'],
  ])('reads %s', (line, text, faces, total, comment) => {
    expect(read(line)).toMatchObject({ dice: { text }, faces, total, comment })
    expect(read(read(line).line)).toEqual(read(line))
  })

  it.each([
    ['1) 2D6: (2 + 6) = 9', 'come to 8, not 9'],
    ['1) 2D6: (2 + 7) = 9', 'Die 2 shows 1 to 6, so it cannot be 7'],
    ['1) 3D6: (2 + 6) = 8', 'Too few faces'],
    ['1) 1D6: (2 + 6) = 8', 'Too many faces'],
    ['1) 1D100: 0', 'cannot be 0'],
    ['1) 2D6+1: (2 + 6) + 3 = 11', 'begins with 2d6+1, but its sum has +3'],
    ['1) 2D6: (2 + 6)', 'no result can be read'],
    ['1) 2D6: (2 + 6) =', 'no result can be read'],
    ['1) 2D6: 2 6', 'no result can be read'],
    ['1) 2D6: (2 + 6) = 8 + 3', 'no result can be read'],
    ['1) 1D100: 4O', 'no result can be read'],
    ['1) 1D6: 2,5', 'no result can be read'],
    ['1D100: 45 # hit 1D6: 3', 'two rolls on this line'],
    ['1) 2X6: (2 + 6) = 8', 'not a roll as a forum prints it'],
    ['3d6: 4, 2, 5', 'no result can be read'],
    ['2d20: 15 or 7', 'The sum seems to go on'],
    ['3d6: 4 and 2 and 5', 'The sum seems to go on'],
    ['3d6: 5... 2, 3', 'The sum seems to go on'],
    ['2d6: 5. 2', 'The sum seems to go on'],
    ['1d20 (10) + 5', 'no result can be read'],
    ['1d20+STR+1d4: 3', 'no result can be read'],
    ['(2+3)d6: 6', 'no result can be read'],
    ['1d20: 15 1d6: 3', 'two rolls on this line'],
    ['2d20kh1+5: [9, 3d]+5 = 17', 'come to 14, not 17'],
    ['1D6 - 1D4: 5 + 3 = 2', 'working on this line is not that of 1d6-1d4'],
    ['3d6+2: (4 + 3) + 2 = 11', 'Too few faces'],
    ['1D100<=50: [55<=50 → 1] = 1', 'does not follow from 55'],
    ['1D100<=50: 1', 'can mean several things'],
    ['4d6 drop lowest: 12', 'can mean several things'],
    ['2D6E100: (*12 + 3) = 15', 'Too few faces'],
    ['[dice=9680-5808-11616-36]', 'code for a roll'],
    [`1d6: ${'('.repeat(5000)}4`, 'the limit is 50'],
    [`${'d6 or '.repeat(30)}1d6: 4`, 'the limit is 20'],
  ])('refuses %s', (line, reason) => expect(() => read(line)).toThrow(reason))

  it('gives back any faces and note, and takes no other total', () => {
    const thrown = fc
      .constantFrom(4, 6, 10, 20, 100)
      .chain((sides) => fc.tuple(fc.constant(sides), fc.array(fc.integer({ min: 1, max: sides }), { minLength: 1 })))
    const note = fc.stringMatching(/^([а-яa-z]{1,8}( [а-яa-z]{1,8}){0,3})?$/)
    fc.assert(
      fc.property(thrown, fc.integer({ min: -9, max: 9 }), note, ([sides, faces], added, comment) => {
        const total = faces.reduce((sum, face) => sum + face, added)
        const modifier = added === 0 ? '' : `${added < 0 ? '-' : '+'}${Math.abs(added)}`
        const line = (sum: number) =>
          `3) ${faces.length}Д${sides}${modifier}: (${faces.join(' + ')}) ${modifier} = ${sum} # ${comment}`
        expect(read(line(total))).toMatchObject({ faces, total, comment })
        expect(readPostedLine(line(total + 1)).ok).toBe(false)
      }),
      { seed: 1 },
    )
  })
})

describe('a post', () => {
  it('has its rolls read, its story left out, and every doubtful line named', () => {
    const post = [
      'Пётр бросается к 3 культистам. Это 2 = 2.',
      '[quote="Анна"]',
      '1) 1D100: (3) = 3[/quote]',
      '1) 1D100: (45) = 45 # атака 2) 1D8+1: (5) + 1 = 6 # урон',
      '3) 1D6: (7) = 7',
      '4) 2X6: (2 + 6) = 8',
      '> 5) 1D6: (2) = 2',
      'Ещё кину 1д4 завтра',
    ].join('\r\n')
    expect(readPost(post).map(({ number, roll }) => [number, roll.ok ? roll.value.total : null])).toEqual([
      [3, null],
      [4, 45],
      [4, 6],
      [5, null],
      [6, null],
      [7, null],
      [8, null],
    ])
  })

  it.each([
    ['@Anna 🎲\n**Result**: 1d20 (10) + 5\n**Total**: 15', [[2, 15]]],
    ['**Result**: 1d20 (10) + 5\n**Total**: 16', [[1, 'come to 15, not 16']]],
    [
      'rolling 3d6+2\n(4+3+1)+2\n\n= 10\n1d6: 2',
      [
        [1, 10],
        [5, 2],
      ],
    ],
    ['1d20+5: (10)\nTotal: 15', [[1, 15]]],
    ['Roll: 3d6\nFaces: 4, 2, 5\nTotal: 11', [[1, 11]]],
    ['1d20+5: 10\nTotal: 15', [[1, 15]]],
    ['1d20+5: (10)\nTotal: 16', [[1, 'come to 15, not 16']]],
    [
      '1d6: 3\n1d6: 4\nИтого: 7',
      [
        [1, 3],
        [2, 4],
      ],
    ],
    ['Кину 1d6\n4 упыря бегут', [[1, 'no result']]],
    [
      '1) 1D6: 1\n...\nПоказать все броски\n...\n7) 1D6: 2\n8) 1D6: 3',
      [
        [1, 1],
        [5, 'rolls 1 and 7: 5 rolls'],
        [5, 2],
        [6, 3],
      ],
    ],
    [
      '1) 1D6: 1\n2) бегу\n3) 1D6: 2',
      [
        [1, 1],
        [3, 2],
      ],
    ],
    [
      'Бью!\n[dice=9680-5808-11616-36]\nAnna Roll: [5, 3] Result: 8',
      [
        [2, 'code for a roll'],
        [3, 'not a roll'],
      ],
    ],
  ])('reads %j', (post, expected) => {
    const lines = readPost(post)
    expect(lines.map(({ number, roll }) => [number, roll.ok ? roll.value.total : roll.reason.en])).toEqual(
      expected.map(([number, what]) => [number, typeof what === 'string' ? expect.stringContaining(what) : what]),
    )
    for (const { roll } of lines) if (roll.ok) expect(read(roll.value.line)).toEqual(roll.value)
  })

  it('says where it stops reading', () => {
    expect(readPost('1d6: 3\n'.repeat(1500)).slice(999)).toMatchObject([
      { number: 1000, roll: { ok: true } },
      { number: 1001, roll: { reason: { en: expect.stringContaining('the limit is 1000') } } },
    ])
  })

  it('finds a roll at the end of a very long line', () => {
    expect(readPost(`x${'-'.repeat(99_000)}x 1D6: 4`)).toMatchObject([{ roll: { value: { total: 4 } } }])
  })

  it('never throws, and loses no line that names dice', () => {
    const piece = fc.constantFrom(...'1) 2D6 : ( ) + - = # 8 99999999999999999999 Д d% * ! kh [b] x'.split(' '), ' ')
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 14 }), (pieces) => {
        expect(readPost(`1) 2D6 ${pieces.join('')}`).length).toBeGreaterThan(0)
      }),
      { seed: 2, numRuns: 500 },
    )
  })
})

describe('against the dice that were asked for', () => {
  it.each([
    ['d100', ['1D100: 45'], 45, true],
    ['3d6+2', ['3D6: (4 + 3 + 2) = 9'], 11, true],
    ['3d6+2', ['3D6: 9'], 11, true],
    ['3d6+2', ['3D6+2: (4 + 3 + 2) + 2 = 11'], 11, true],
    ['3d6', ['3D6+2: (4 + 3 + 2) + 2 = 11'], 9, false],
    ['1d8+1', ['1D8+3: 8'], 6, false],
    ['2d20kh1+3', ['2D20: (5 + 17) = 22'], 20, true],
    ['2d20kl1', ['1D20: 5', '1D20: 17'], 5, false],
    ['4d6cs>=5', ['4D6: (5 + 1 + 6 + 2) = 14'], 2, true],
    ['d100b', ['2D100: (75 + 32) = 107'], 35, true],
    ['d100p', ['1D100: 45', '1D10: 8 # штрафной куб'], 85, true],
    ['d100p', ['1D100: 45', '1D10: 8 # урон'], 85, false],
    ['d100b', ['1D100: 30', '1D10: 10 # bonus'], 30, true],
    ['d100p', ['1D100: 30', '1D10: 10 # penalty'], 100, true],
    ['d100b2', ['1D100: 100', '2D10: (4 + 2) = 6 # бонус'], 20, true],
    ['d100b', ['3D10: (7 + 2 + 10) = 19'], 20, false],
    ['d100', ['2D10: (10 + 10) = 20'], 100, false],
    ['d100b', ['1D100: 45'], null, false],
  ])('%s from %j is %s', (asked, lines, total, sure) => {
    expect(valueOf(fitPosted(dice(asked), lines.map(read)))).toMatchObject({ total, sure })
  })

  it('throws only the tens that the player did not', () => {
    expect(valueOf(fitPosted(dice('d100b'), [read('1D100: 45')])).rolled(() => 10).total).toBe(15)
  })

  it.each([
    ['d100', '2D6: (2 + 6) = 8', 'This is a roll of 2d6, and d100 is asked for.'],
    ['d100', '2D100: (2 + 6) = 8', 'This is a roll of 2d100, and d100 is asked for.'],
    ['3d6', '3D6+2: (4 + 3 + 2) + 2 = 11', '(the posted +2 is not counted), type 9.'],
    ['d100p2', '1D100: 45', 'takes 2 more tens dice'],
  ])('%s is not answered by %s', (asked, line, reason) => {
    expect(() => valueOf(fitSurely(dice(asked), read(line)))).toThrow(reason)
  })
})

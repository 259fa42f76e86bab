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

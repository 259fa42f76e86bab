import { describe, expect, it } from 'vitest'
import { changesBetween } from '../../src/campaign/changes'
import { entrySchema } from '../../src/disk/schemas/campaign'
import { seededFaces } from '../../src/dsl/dice/random'
import { Mender } from '../../src/app/board/mending'
import { runs } from '../runs'
import { Game } from './game'
import { randomCommands } from './random-play'
import { exported, harm, post, report } from './reports'

const menderOf = (game: Game) =>
  new Mender({
    context: game.context,
    get campaign() {
      return game.campaign
    },
    apply: game.do,
  } as never)
const next = (game: Game) => game.do({ kind: 'endTurn', who: null })
const acting = (game: Game) => game.board.cards.find(({ turn }) => turn === 'acting')!.name

describe('striking out an entry', () => {
  it('leaves what the rules would have come to without it', () => {
    const game = new Game().act(null, 'harm', ['Novice'], { amount: '7' }).reply(['99'])
    harm(game, 'Novice', 4)
    expect(game.marks('Novice')).toContain('dying')
    const { state } = game.campaign
    game.do({ kind: 'strike', entry: 2 })
    expect([game.stat('Novice', 'hp'), game.marks('Novice')]).toEqual([6, ['fresh_injury']])
    expect(exported(game)).not.toMatch(/Dying|Unconscious/)
    expect(entrySchema.parse(game.entries.at(-1))).toEqual(game.entries.at(-1))
    expect(game.undo().campaign.state).toEqual(state)
  })

  it('keeps the turn where it is, though somebody is now on their feet', () => {
    const game = new Game().edit('Cult elder', { kind: 'gain', id: 'dead', note: '' })
    const turn = acting(next(game))
    expect(acting(game.do({ kind: 'strike', entry: 2 }))).toBe(turn)
  })

  it('drops what can no longer happen, and says why', () => {
    const game = new Game().do({ kind: 'add', template: 'bear', count: 1 })
    harm(game, 'Bear', 1).do({ kind: 'strike', entry: 2 })
    expect(game.lastLines[1]).toMatch(/Damage → Bear.* no longer happens/)
    expect(exported(game)).not.toContain('Bear')
  })

  it('takes an older one from the text alone, and shows what it changed', () => {
    const game = harm(new Game(), 'Anna', 2).do({ kind: 'endEncounter' }).do({ kind: 'startSession', name: '' })
    game.do({ kind: 'strike', entry: 2 })
    expect([game.stat('Anna', 'hp'), game.lastLines.slice(1, 3)]).toEqual([
      10,
      [expect.stringContaining('by hand'), 'Anna: Health 12 → 10'],
    ])
    expect(() => menderOf(game).begin(3, 0)).toThrow('no such roll')
  })

  it('corrects what was posted', () => {
    const game = harm(harm(new Game(), 'Anna', 2), 'Anna', 1)
    post(game)
    const { corrections } = report(game.do({ kind: 'strike', entry: 2 }), { range: { kind: 'new' } })
    expect(corrections.map(({ kind }) => kind)).toEqual(['takenBack', 'rewritten'])
    expect(corrections[1]!.passage!.lines.map(({ text }) => text)).toContain('Anna: Health 12 → 11')
  })

  it('keeps a secret one, and one that is made secret afterwards', () => {
    const game = harm(harm(harm(new Game(), 'Anna', 2), 'Anna', 3, 'gm'), 'Anna', 1)
    game.do({ kind: 'strike', entry: 2 })
    const seen = () => report(game).closing!.characters[0]!.bars[0]!.value
    expect([game.stat('Anna', 'hp'), seen()]).toEqual([8, 11])
    game.do({ kind: 'conceal', entry: 4, to: 'gm' })
    expect([game.stat('Anna', 'hp'), seen()]).toEqual([8, 12])
  })
})

describe('changing a roll', () => {
  it('keeps the rest of a mob’s dice, and asks what is new', () => {
    const game = next(new Game('dusk-till-dawn'))
    game.context.faces = () => 6
    const [actors, targets] = [['Bouncer', 'Drummer'].map(game.id), ['Marta', 'Marta'].map(game.id)]
    game.do({
      kind: 'mob',
      action: 'attack',
      actors,
      targets,
      inputs: [],
      wholeTurns: true,
      override: false,
      realDice: false,
    })
    const mender = menderOf(game)
    expect(mender.answersOf(3)).toEqual(['Bouncer', 'Bouncer', 'Drummer', 'Drummer'].map((name) => `${name}: 3d6 = 18`))
    const asked = [mender.begin(3, 0), mender.reply('8'), mender.reply('16')].map(({ question }) => question.roll.label)
    expect(asked).toEqual(['Attack (Fangs)', 'Defence', 'Endurance'])
    expect(mender.reply('15')).toMatchObject({ status: 'done', entries: [{}] })
    expect(game.stat('Marta', 'lives')).toBe(7)
    mender.accept()
    expect([game.stat('Marta', 'lives'), mender.answersOf(3).map((words) => words.split(' = ')[1])]).toEqual([
      6,
      ['8', '16', '15', '18', '18', '18'],
    ])
    expect(() => mender.accept()).toThrow('moved on')
  })
})

it.each(['cursed-world', 'dusk-till-dawn'])(
  'changes nothing when a roll is given as it was, over random play of %s',
  (name) => {
    let mended = 0
    for (let seed = 1; seed <= runs(1, 12); seed++) {
      const game = new Game(name, seed)
      const [nextCommand, faces] = [randomCommands(game, seed), seededFaces(seed)]
      for (let step = 0; step < 60; step++) game.try(nextCommand())
      const standing = game.entries.filter((entry) => entry.played?.answers.length && entry.id > 1)
      for (let time = 0; time < 4; time++) {
        const { id } = standing[faces(0, standing.length - 1, 1)]
        const { state } = game.campaign
        const [text, [given]] = [
          exported(game),
          state.amendments.get(`${id}`)?.mended ? [] : game.entries[id - 1].played.answers,
        ]
        if (!given || !game.try({ kind: 'mend', entry: id, answer: 0, given: [given] }).ok) continue
        mended++
        expect(changesBetween(state.world, game.campaign.state.world), `seed ${seed}, entry ${id}`).toEqual([])
        expect(exported(game), `seed ${seed}, entry ${id}`).toBe(text)
      }
    }
    expect(mended).toBeGreaterThan(0)
  },
)

import { isDeepStrictEqual } from 'node:util'
import { describe, expect, it } from 'vitest'
import type { Ruleset } from '../../src/dsl/ruleset'
import type { GameEvent } from '../../src/engine/events'
import { Play, run } from '../../src/engine/play'
import { baseOf, boundsOf, clamp, statValue } from '../../src/engine/stats'
import { yetToAct } from '../../src/engine/turns'
import type { World } from '../../src/engine/world'
import { declarationMessages } from '../../src/messages/declarations'
import { playMessages } from '../../src/messages/play'
import { verbatim } from '../../src/messages/text'
import { IS_LONG, runs } from '../runs'
import { RandomGm } from './random-gm'
import { GAMES, rulesOf, seat, type Game } from './table'

/** Play goes on past the fewest seeds only while something that is wanted has not come up. */
const SEEDS = { fewest: runs(4, 40), most: 40 }
const COMMANDS = 100

/** One character, as a law sees them. */
interface Sheet {
  has: (mark: string) => boolean
  value: (stat: string) => number
  side: string
}

interface Table {
  cast: Record<string, string>
  /** What the rules keep true of everyone, as long as the GM sets nothing by hand. */
  laws: Record<string, (sheet: Sheet) => boolean>
  /** The conditions that no rule gives. */
  onlyByHand: string[]
}

const CURSED_WORLD: Table = {
  cast: {
    anna: 'investigator luck=90 weapon=revolver +knife',
    pyotr: 'investigator str=70 con=85 max_hp=16 armour=1 weapon=axe',
    vera: 'doctor weapon=torch +shotgun',
    novice: 'cultist luck=30',
    hound: 'hound',
    thing: 'drowned',
    horror: 'nameless',
  },
  laws: {
    'Sanity is within its ceiling': ({ value }) => value('san') + value('forbidden_knowledge') <= 100,
    'nobody is on their feet at 0 Health': ({ has, value }) =>
      value('hp') > 0 || ['unconscious', 'dying', 'dead'].some(has),
    'the dying have 0 Health and a major wound': ({ has, value }) =>
      !has('dying') || (value('hp') === 0 && has('major_wound')),
    'dying, stabilised and dead exclude each other': ({ has }) =>
      ['dying', 'stabilised', 'dead'].filter(has).length <= 1,
    '0 Sanity is permanent madness': ({ has, value }) => value('san') > 0 || has('permanent_madness'),
  },
  onlyByHand: [],
}

const SPELLS = '+knows_withering +knows_binding +knows_ward +knows_knitting'

const TABLES: Record<Game, Table> = {
  'cursed-world': CURSED_WORLD,
  'cursed-world-magic': {
    ...CURSED_WORLD,
    cast: { ...CURSED_WORLD.cast, vera: `doctor forbidden_knowledge=10 ${SPELLS}`, elder: 'sorcerer' },
  },
  'lantern-and-blade': {
    cast: { brand: 'fighter', ilse: 'wizard level=6', odo: 'cleric', snik: 'hexer', grum: 'ogre', weaver: 'spider' },
    laws: {
      'whoever has 0 Health is fallen, stable or dead, and only one of them': ({ has, value }) =>
        ['fallen', 'stable', 'dead'].filter(has).length === (value('health') === 0 ? 1 : 0),
      'only the fallen have slips, and never three': ({ has, value }) => value('slips') <= (has('fallen') ? 2 : 0),
      'monsters never fall': ({ has, side }) => side === 'heroes' || !has('fallen'),
    },
    onlyByHand: [],
  },
  'night-job': {
    cast: { лиса: 'медвежатник', шкаф: 'громила', граф: 'аферист стресс=6', полкан: 'пёс', штольц: 'сыщик' },
    laws: {
      'a full stress track never stays full': ({ value }) => value('стресс') < 8,
      'a threat has no stress, and is out just when its Resolve is gone': ({ has, value, side }) =>
        side === 'шайка' || (value('стресс') === 0 && has('вне_игры') === (value('упорство') === 0)),
    },
    onlyByHand: [],
  },
  'dusk-till-dawn': {
    cast: {
      marta: 'human lives=2 strength=-1 blades=2 weapon=machete +stake',
      padre: 'human lives=3 +faith weapon=wooden_cross +holy_water',
      diego: 'human lives=2 +tattoo weapon=shotgun shots=1',
      nun: 'human lives=1 strength=-2 dexterity=-2 weapon=crossbow shots=0',
      trucker: 'human max_lives=8 strength=2',
      bouncer: 'ghoul brawl=4',
      drummer: 'ghoul brawl=4',
      dancer: 'vampire',
      owner: 'queen',
    },
    laws: {
      'lives lost for good stay lost': ({ value }) => value('lives') + value('burned') <= value('max_lives'),
      'humans lose nothing for good, and are never down': ({ has, value }) =>
        has('bloodsucker') || (value('burned') === 0 && !has('down')),
      'a human is dead at 0 lives, and only then': ({ has, value }) =>
        has('bloodsucker') || has('dead') === (value('lives') === 0),
      'a bloodsucker at 0 lives is down or destroyed': ({ has, value }) =>
        !has('bloodsucker') || value('lives') > 0 || has('down') !== has('destroyed'),
      'a bloodsucker is destroyed when all its lives are burned, and only then': ({ has, value }) =>
        !has('bloodsucker') || has('destroyed') === (value('burned') === value('max_lives')),
      'a bloodsucker is never infected, dead or faithful': ({ has }) =>
        !has('bloodsucker') || !['infected', 'dead', 'faith'].some(has),
      'the turned are bloodsuckers, and on their side': ({ has, side }) =>
        !has('turned') || (has('bloodsucker') && side === 'bloodsuckers' && !has('tattoo')),
    },
    onlyByHand: ['tattoo_covered'],
  },
}

/** How a fault in a rule starts, as against a rule's own "no". */
const FAULT = playMessages.faultAt('\0', verbatim('')).en.split('\0')[0]!

const isDead = (world: World, who: string): boolean =>
  ['dead', 'destroyed'].some((mark) => world.characters.get(who)!.marks.has(mark))

/** The dead keep a place in the order, in case they come back. */
const isInitiative = ({ label }: GameEvent & { kind: 'roll' }): boolean =>
  label?.en[0] === declarationMessages.initiative.en

/** The actions whose last word is not a sentence that says what came of them. */
function unfinished(events: GameEvent[]): string[] {
  const told = events.filter(({ bookkeeping }) => !bookkeeping)
  return told.flatMap((event, start) => {
    if (event.kind !== 'action') return []
    const next = told.findIndex(({ kind }, place) => place > start && (kind === 'action' || kind === 'heading'))
    const last = told.slice(start, next < 0 ? undefined : next).findLast(({ kind }) => kind !== 'override')!
    return last.kind === 'say' && last.outcome ? [] : `${event.label.en} ends in a ${last.kind}, with no outcome`
  })
}

/** Everything that is wrong with a world, and with the run that led to it. */
function breaches(ruleset: Ruleset, before: World, world: World, events: GameEvent[], laws: Table['laws']): string[] {
  const play = new Play(ruleset, world)
  const found = unfinished(events)
  for (const { id, marks, side } of world.characters.values()) {
    const sheet: Sheet = { has: (mark) => marks.has(mark), value: (stat) => statValue(play, id, stat), side }
    for (const stat of ruleset.stats.values()) {
      // Modifiers may carry a value past its range.
      const value = stat.role === 'derived' ? sheet.value(stat.id) : baseOf(play, id, stat.id)
      if (!Number.isInteger(value) || clamp(value, boundsOf(play, id, stat)) !== value)
        found.push(`${id} has ${stat.id} ${value}`)
    }
    for (const [law, holds] of Object.entries(laws)) if (!holds(sheet)) found.push(`${id} breaks “${law}”`)
  }
  for (const [id, { actionsLeft }] of world.encounter?.combatants ?? [])
    if (actionsLeft < 0) found.push(`${id} has ${actionsLeft} actions`)
  for (const id of yetToAct(play)) if (isDead(world, id)) found.push(`${id} is dead, and has the turn`)
  for (const event of events)
    if (
      (event.kind === 'action' || (event.kind === 'roll' && !isInitiative(event))) &&
      event.who &&
      isDead(before, event.who.id)
    )
      found.push(`${event.who.id} is dead, and has a ${event.kind}`)
  if (world.clock < before.clock) found.push('the clock went back')
  return found
}

/** Throws at the first breach, and gives the wanted actions, questions and conditions that never came up. */
function playAtRandom(game: Game, meddles: boolean, wanted: string[]): string[] {
  const ruleset = rulesOf(game)
  const { cast, laws } = TABLES[game]
  const reached = new Set<string>()
  const missing = () => wanted.filter((thing) => !reached.has(thing))
  for (let seed = 1; seed <= (missing().length > 0 ? SEEDS.most : SEEDS.fewest); seed++) {
    const gm = new RandomGm(ruleset, meddles ? -seed : seed, meddles)
    const history: string[] = []
    let world = seat(ruleset, cast)
    while (history.length < COMMANDS) {
      const { words, intent, work } = gm.next(world)
      history.push(words)
      const copy = structuredClone(world)
      const result = run(ruleset, world, (question) => (reached.add(`asked ${question.id}`), gm.answer(question)), work)
      const found = isDeepStrictEqual(world, copy) ? [] : ['the run changed the world that it was given']
      if (result.status === 'asking') found.push('a question was left open')
      if (result.status === 'refused' && result.reason.en.startsWith(FAULT)) found.push(result.reason.en)
      if (result.status === 'done') {
        found.push(...breaches(ruleset, world, result.world, result.events, meddles ? {} : laws))
        world = result.world
        if (intent) reached.add(`did ${intent.action}`)
        for (const { marks } of world.characters.values()) for (const mark of marks.keys()) reached.add(`had ${mark}`)
      }
      if (found.length > 0) throw new Error(`Seed ${seed}: ${found.join('; ')}\n${history.join('\n')}`)
    }
  }
  return missing()
}

describe.each(GAMES)('random commands in %s', (game) => {
  it('break no law, end in an outcome, and reach every action, question and condition', () => {
    const { actions, questions, marks } = rulesOf(game)
    const conditions = [...marks.values()].filter(
      ({ id, role }) => role === 'condition' && !TABLES[game].onlyByHand.includes(id),
    )
    const wanted = [
      ...[...actions.keys()].map((id) => `did ${id}`),
      ...[...questions.keys()].map((id) => `asked ${id}`),
      ...conditions.map(({ id }) => `had ${id}`),
    ]
    expect(playAtRandom(game, false, wanted)).toEqual([])
  })

  it.runIf(IS_LONG)('break no rule either when the GM sets and removes conditions by hand', () => {
    const wanted = [...rulesOf(game).marks.keys()].map((id) => `had ${id}`)
    expect(playAtRandom(game, true, wanted)).toEqual([])
  })
})

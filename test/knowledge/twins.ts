import { expect } from 'vitest'
import type { CommandEntry } from '../../src/campaign/campaign'
import type { Command } from '../../src/campaign/command'
import { seededFaces } from '../../src/dsl/dice/random'
import type { Ruleset } from '../../src/dsl/ruleset'
import { textOfPhrase } from '../../src/dsl/value'
import type { GameEvent } from '../../src/engine/events'
import { addressOf } from '../../src/engine/facts'
import { isFriendly } from '../../src/engine/roster'
import { FORMAT_IDS } from '../../src/export/formats'
import { Game } from '../campaign/game'
import { randomCommands } from '../campaign/random-play'
import { exported, post, report, seen } from '../campaign/reports'

/** How the second campaign differs from the first. */
export interface Difference {
  /** Commands for the second alone, at the start. */
  setUp: (game: Game) => void
  /** Whether it also has secret notes and actions as play goes on. */
  goesOn?: boolean
  /** Whether a foe's numbers differ. What they decide is told, so the two must then agree on more. */
  foeNumbers?: boolean
}

const LURKER = 'Lurker'
const isLurker = (who: { name: string } | null | undefined) => who?.name === LURKER

/**
 * What is told on purpose of some true events: actions, faces, degrees, choices and what an action does to the party. It is
 * worked out from the GM's events alone. What the rules do by themselves to somebody who has a secret is left out.
 */
function onPurpose(game: Game, events: GameEvent[], bearers: Set<string>, foeNumbers: boolean) {
  const { ruleset } = game.context
  const isFoe = (who: string) => foeNumbers && !isFriendly(ruleset, game.campaign.state.world, who)
  let inAction = false
  return events.flatMap((event): unknown[] => {
    if (event.aside) return []
    if (event.kind === 'action' || event.kind === 'heading') inAction = event.kind === 'action'
    const who = 'who' in event ? event.who : null
    if (who && bearers.has(who.id) && (isLurker(who) || (!inAction && event.kind === 'change'))) return []
    switch (event.kind) {
      case 'roll':
        return event.label?.en[0] === 'Omen'
          ? []
          : [[who?.id, event.thrown, event.verdict?.degree, event.verdict?.passed]]
      case 'recount':
        return [[who?.id, event.verdict.degree]]
      case 'answer':
        return [
          [who?.id, event.answer.en[0], foeNumbers || event.answer.en.length > 2 ? textOfPhrase(event.answer).en : ''],
        ]
      case 'change':
        if (event.label.en === 'Tally' || (who && isFoe(who.id))) return []
        return [[who?.id, event.label.en, typeof event.after === 'number' && event.after - (event.before as number)]]
      case 'mark':
      case 'item':
        return [[who?.id, event.label.en, event.gained]]
      case 'action':
        return [[who?.id, event.label.en, event.targets.map(({ id }) => id)]]
      case 'say':
        return foeNumbers ? [event.phrase.en.filter((piece) => typeof piece === 'string')] : []
      default:
        return []
    }
  })
}

/** What nobody could miss: the order, whose turn it is, sides, who is down and how hurt they then are; and a foe's health in words. */
function inPlainSight(game: Game, foeNumbers: boolean) {
  const { clock, encounter, cards } = game.board
  const forbids = ({ id }: { id: string }) => game.context.ruleset.marks.get(id)?.forbids.includes('act')
  return [
    clock,
    encounter,
    cards
      .filter((card) => !isLurker(card))
      .map(({ id, side, turn, friendly, conditions, bars: [bar] }) => {
        const down = conditions.filter(forbids).map(({ id }) => id)
        const share = bar!.value! / bar!.max
        const health = foeNumbers && !friendly && [share >= 1, share > 0.5, share > 0.25, share > 0]
        return [id, side, turn, down, down.length > 0 && (friendly || !foeNumbers) && bar!.value, health]
      }),
  ]
}

/** Two campaigns that are played alike, and differ only in what some readers do not know. */
export class Twins {
  /** How many commands agreed on all that is told on purpose, and were compared. */
  compared = 0
  private step = 0
  private readonly games: [Game, Game]
  private readonly bearers: Set<string>
  private readonly reader: { character: string }

  constructor(
    rules: string | Ruleset,
    private readonly seed: number,
    private readonly difference: Difference,
    /** Puts a leak into the second campaign's entries. */
    private readonly spoil: (entry: CommandEntry) => void = () => undefined,
  ) {
    this.games = [new Game(rules, seed), new Game(rules, seed)]
    const [plain, secret] = this.games
    for (const game of this.games) game.context.now = () => new Date(this.step * 60_000).toISOString()
    difference.setUp(secret)
    this.bearers = new Set([...secret.campaign.state.secrets.keys()].map((fact) => addressOf(fact).who))
    this.reader = { character: plain.board.cards.findLast(({ friendly }) => friendly)!.id }
  }

  /** Plays a command to its end, and gives what the players were asked for on the way. Null if it is refused. */
  private playOn(game: Game, command: Command) {
    game.context.faces = seededFaces(this.seed + this.step)
    // The same newcomer has the same id in both.
    game.campaign = { ...game.campaign, serial: 100 + this.step * 10 }
    const owed = new Set<string>()
    for (let next: Command | null = command; next;) {
      if (!game.try(next).ok) return null
      const [waiting] = game.board.waiting
      const question = waiting?.question
      if (waiting) for (const { text } of report(game, { range: { kind: 'new' } }).closing!.owed) owed.add(text)
      const reply =
        question?.kind === 'choice' ? question.answers[this.step % question.answers.length]!.id : `words ${this.step}`
      // With nobody else left to take a turn, the hidden one's would be ended for ever.
      const others = game.board.cards.some((card) => !isLurker(card) && card.state !== 'out' && card.turn !== 'outside')
      const lurks =
        others &&
        game.board.cards.some((card) => isLurker(card) && card.turn === 'acting') &&
        game.context.ruleset.turns.order === 'fixed'
      next = waiting
        ? { kind: 'answer', waiting: waiting.id, question: question!.identity, reply }
        : lurks
          ? { kind: 'endTurn', who: null }
          : null
    }
    return [...owed]
  }

  /** Takes it back in both, unless they agree on all that is told on purpose. */
  private play(commands: [Command | null, Command]) {
    const { games, difference, bearers } = this
    const { foeNumbers = false } = difference
    const before = games.map(({ campaign }) => campaign)
    const owed = games.map((game, index) => (commands[index] ? this.playOn(game, commands[index]) : []))
    const fresh = games.map((game, index) => game.entries.slice(before[index]!.logLength) as CommandEntry[])
    const told = games.map((game, index) => [
      commands[0] &&
        onPurpose(
          game,
          fresh[index]!.flatMap(({ events }) => events),
          bearers,
          foeNumbers,
        ),
      inPlainSight(game, foeNumbers),
    ])
    if (owed.includes(null) || JSON.stringify(told[0]) !== JSON.stringify(told[1]))
      return games.forEach((game, index) => {
        game.campaign = before[index]!
        game.entries.length = game.campaign.logLength
      })
    fresh[1]!.forEach(this.spoil)
    this.compared++
    const where = `step ${this.step}: ${JSON.stringify(commands[1])}`
    this.expectSame((game) => JSON.stringify(seen(game), null, 1), where)
    // What a player must choose is told on purpose, and a secret may change it.
    if (commands[0] && owed[0]!.length === owed[1]!.length && !owed.join().includes('Luck'))
      expect(owed[1], where).toEqual(owed[0])
  }

  private expectSame(read: (game: Game) => string, where: string) {
    expect(read(this.games[1]), where).toBe(read(this.games[0]))
  }

  run(steps: number) {
    const [plain, secret] = this.games
    const nextCommand = randomCommands(plain, this.seed)
    for (this.step = 1; this.step <= steps; this.step++) {
      const command = nextCommand()
      if (command.kind === 'strike') continue
      const lurkers = secret.board.cards.filter(isLurker).map(({ id }) => id)
      if (this.difference.goesOn && this.step % 7 === 0)
        this.play([null, { kind: 'note', text: 'Hush', audience: 'gm' }])
      else if (this.difference.goesOn && this.step % 5 === 0 && command.kind === 'act')
        this.play([null, { ...command, audience: 'gm' }])
      else
        this.play([
          command,
          command.kind === 'startEncounter' ? { ...command, cast: [...command.cast, ...lurkers] } : command,
        ])
      if (this.step % 10 === 0) this.expectSame((game) => post(game, 'bbcode'), `the post at step ${this.step}`)
    }
    const readers = [
      'players' as const,
      ...(plain.campaign.state.world.characters.has(this.reader.character) ? [this.reader] : []),
    ]
    FORMAT_IDS.forEach((format, index) => {
      const order = {
        format,
        reader: readers[(this.seed + index) % readers.length]!,
        language: index % 3 ? 'en' : 'ru',
        digest: (this.seed + index) % 4 > 1,
      } as const
      // A private block is its own reader's, and the site shows the others nothing of it.
      const read = (game: Game) => exported(game, order).replace(/\[private=[^]*?\[\/private\]\n+/g, '')
      this.expectSame(read, JSON.stringify(order))
    })
    return this
  }
}

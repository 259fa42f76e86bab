import { apply } from '../../src/campaign/apply'
import { newCampaign, type Campaign, type Context, type Entry } from '../../src/campaign/campaign'
import type { Command } from '../../src/campaign/command'
import { replay } from '../../src/campaign/replay'
import { seededFaces } from '../../src/dsl/dice/random'
import type { Ruleset } from '../../src/dsl/ruleset'
import { forbidding } from '../../src/engine/features'
import { Play } from '../../src/engine/play'
import { identityOf } from '../../src/engine/question'
import { allCharacters, isFriendly } from '../../src/engine/roster'
import { yetToAct } from '../../src/engine/turns'

const START = Date.UTC(2020, 0, 1)
const MS_PER_ENTRY = 20 * 60_000
const LONGEST_FIGHT = 12

/** A campaign of Cursed World, played through the same transitions as in the app, with seeded dice. */
export class History {
  campaign: Campaign
  readonly entries: Entry[] = []
  private readonly context: Context

  constructor(ruleset: Ruleset, rules: string) {
    this.campaign = newCampaign('Years of play', rules)
    this.context = {
      ruleset,
      rulesetOf: () => ruleset,
      faces: seededFaces(1),
      language: 'en',
      now: () => new Date(START + this.entries.length * MS_PER_ENTRY).toISOString(),
      entry: (id) => this.entries[id - 1]!,
    }
  }

  private take(command: Command): void {
    const { campaign, entry } = apply(this.context, this.campaign, command)
    this.campaign = campaign
    if (entry) this.entries.push(entry)
  }

  /** Every question gets its first answer. */
  private do(command: Command): void {
    this.take(command)
    for (let waiting; (waiting = this.campaign.waiting[0]);) {
      const { run } = replay(this.context, this.campaign, waiting, 'looking')
      if (run.status !== 'asking' || run.question.kind !== 'choice') throw new Error('Only choices were expected')
      const reply = { waiting: waiting.id, question: identityOf(run.question), reply: run.question.answers[0]!.id }
      this.take({ kind: 'answer', ...reply })
    }
  }

  private get play(): Play {
    return new Play(this.context.ruleset, this.campaign.state.world)
  }

  private get cast(): string[] {
    return allCharacters(this.campaign.state.world)
  }

  private isFriend = (who: string): boolean => isFriendly(this.context.ruleset, this.campaign.state.world, who)
  private isAble = (who: string): boolean => !forbidding(this.play, who, 'act')

  startFight(friends: number, foes: number, words = ''): void {
    this.do({ kind: 'add', template: 'investigator', count: friends, words })
    this.do({ kind: 'add', template: 'cultist', count: foes, words })
    this.do({ kind: 'startEncounter', cast: this.cast })
  }

  /** False once a side has nobody left standing. */
  private takeTurn(): boolean {
    const standing = this.cast.filter(this.isAble)
    if (new Set(standing.map(this.isFriend)).size < 2) return false
    const [actor] = yetToAct(this.play).filter(this.isAble)
    if (actor) {
      const target = standing.find((who) => this.isFriend(who) !== this.isFriend(actor))!
      const intent = { action: 'melee', actors: [actor], targets: [target], inputs: [] }
      this.do({ kind: 'act', ...intent, override: false, realDice: false })
    }
    this.do({ kind: 'endTurn', who: null })
    return true
  }

  /** Fights of four against six, with notes, rests and second thoughts between them. Nobody is left on the board. */
  playUntil(entries: number): void {
    while (this.entries.length < entries) {
      this.startFight(4, 6)
      while (this.entries.length < entries && this.campaign.state.world.encounter!.round <= LONGEST_FIGHT)
        if (!this.takeTurn()) break
      this.do({ kind: 'endEncounter' })
      this.take({ kind: 'undo' })
      this.take({ kind: 'redo' })
      this.do({ kind: 'note', text: 'The survivors bar the door, and count what is left of the lamp oil.' })
      for (const who of this.cast) this.do({ kind: 'remove', who })
      this.do({ kind: 'nextDay' })
    }
  }
}

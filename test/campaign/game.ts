import { templatesFound } from '../../src/views/gm/bestiary'
import { join } from 'node:path'
import { apply } from '../../src/campaign/apply'
import { newCampaign, type Applied, type Campaign, type Context, type Entry } from '../../src/campaign/campaign'
import { changesBetween } from '../../src/campaign/changes'
import type { Command, Edit } from '../../src/campaign/command'
import { Moves } from '../../src/campaign/rule-changes/moves'
import { refit, withKept } from '../../src/campaign/rule-changes/refit'
import { readRuleset } from '../../src/disk/rulesets'
import { seededFaces } from '../../src/dsl/dice/random'
import type { Ruleset } from '../../src/dsl/ruleset'
import type { Character } from '../../src/engine/world'
import { attempt } from '../../src/messages/outcome'
import { boardView } from '../../src/views/gm/board'

export const shipped = (name: string) => readRuleset(join(import.meta.dirname, '../../rulesets', name))

const rulesets = new Map()
const compiled = (name: string) => rulesets.get(name) ?? rulesets.set(name, shipped(name).ruleset).get(name)

/** A shipped game's demo, played through `apply`. A refusal is thrown. */
export class Game {
  campaign: Campaign = newCampaign('Test', 'abc')
  readonly entries: Entry[] = []
  readonly context: Context

  constructor(game: string | Ruleset = 'cursed-world', seed = 1) {
    const ruleset = typeof game === 'string' ? compiled(game) : game
    const entry = (id: number) => this.entries[id - 1]!
    this.context = {
      ruleset,
      rulesetOf: () => ruleset,
      faces: seededFaces(seed),
      language: 'en',
      now: () => '2030-01-01T00:00:00.000Z',
      entry,
    }
    this.do({ kind: 'demo' })
  }

  get templates() {
    return templatesFound(this.context, this.campaign.state, '')
  }

  take({ campaign, entry }: Applied) {
    this.campaign = campaign
    if (entry) this.entries.push(entry)
    return this
  }

  do = (command: Command) => this.take(apply(this.context, this.campaign, command))
  /** Gives the refusal, if there is one. */
  try = (command: Command) => attempt(() => void this.do(command))
  undo = () => this.do({ kind: 'undo' })
  redo = () => this.do({ kind: 'redo' })
  cancel = (index = 0) => this.do({ kind: 'cancel', waiting: this.campaign.waiting[index]!.id })
  edit = (name: string, edit: Edit) => this.do({ kind: 'edit', who: this.id(name), edit })
  id = (name: string) => this.character(name).id
  character = (name: string) => [...this.campaign.state.world.characters.values()].find((one) => one.name === name)!
  stat = (name: string, id: string) => this.character(name).values.get(id)
  marks = (name: string) => [...this.character(name).marks.keys()]

  byPost = (byPost = true) => this.do({ kind: 'setForum', forum: { ...this.campaign.forum, byPost } })

  /** With real dice, so that the test gives every roll. */
  act(
    actor: string | null,
    action: string,
    targets: string[] = [],
    inputs: Record<string, string> = {},
    override = false,
  ) {
    const actors = actor === null ? [] : [this.id(actor)]
    return this.do({
      kind: 'act',
      action,
      actors,
      targets: targets.map(this.id),
      inputs: Object.entries(inputs),
      override,
      realDice: true,
    })
  }

  /** Answers the waiting action at this place in the tray. */
  reply(replies: (string | null)[], index = 0) {
    for (const reply of replies) {
      const { id, question } = this.board.waiting[index]!
      this.do({ kind: 'answer', waiting: id, question: question?.identity ?? null, reply })
    }
    return this
  }

  get board() {
    return boardView(this.context, this.campaign, { count: 5, search: '', only: 'all' })
  }

  get lastLines() {
    return this.board.log.entries.at(-1)!.lines.map(({ text }) => text)
  }
}

/** Whether a character has only what these rules have a place for. */
export function fitsRules(ruleset: Ruleset, character: Character) {
  const bare = withKept(character, [])
  return changesBetween(bare, refit(new Moves(ruleset, ruleset), bare).character).length === 0
}

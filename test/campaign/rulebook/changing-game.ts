import { newCampaign } from '../../../src/campaign/campaign'
import { carryOver } from '../../../src/campaign/rule-changes/take-up'
import { hashOfRules } from '../../../src/disk/rule-copies'
import { loadAndRehearse } from '../../../src/disk/rulesets'
import type { RuleFile } from '../../../src/dsl/layers'
import { formatProblem } from '../../../src/dsl/problem'
import type { Ruleset } from '../../../src/dsl/ruleset'
import { Game } from '../game'

export const TAVERN = `
ruleset "Tavern" { language 1 }

side party "Regulars" for players
side foes "Staff"
side watch "The watch"

option gritty "Gritty" = no
option weather "Weather": mood = calm
choice mood { calm "calm", sour "sour", wild "wild" }

stat might "Might" from 0 to 9 = 1
stat luck "Luck" = 3
pool vigour "Vigour" from 0 to 8 + might
field temper "Temper": mood = calm
field motto "Motto" = ""
field knack "Knack": might or luck = luck
field rival "Rival": optional template

group skills "Skills" { own skills start at 2 }

kind gear "Gear" {
  field damage "Damage": dice = 1d4
  pool uses "Uses" from 0 to 3
}
item fist "Fist": gear
item bottle "Bottle": gear { damage 1d6 }
item stool "Stool": gear { damage 1d8 }
slot hand "In hand": gear = fist

trait burly "Burly" { adds 1 to might }
condition dazed "Dazed" { lasts 2 rounds }
condition soaked "Soaked" { lasts 1 hour }
condition bleeding "Bleeding" {
  stacks
  on turn start { self loses 1 vigour }
}

template sailor "Sailor" { might 2 }
template bouncer "Bouncer" { side foes, might 3 }
template sergeant "Sergeant" { side watch, might 4 }

turns {
  order by might
  actions per turn 1
}

card { bar vigour }

table fury(temper: mood) {
  calm -> 0
  otherwise -> 1
}

action punch "Punch" on target {
  costs 1 action
  ask target defence "How?" {
    brace "Brace"
    duck "Duck"
  }
  let harm = actor rolls actor.hand.damage
  say "{actor.temper} {actor.motto} {actor.rival} {actor.side} {actor.template} {weather} {actor.knack of actor}"
  target loses harm + fury(actor.temper) vigour
  if gritty { target becomes bleeding from actor }
}

demo "Closing time" {
  given ann "Ann": sailor with burly, hand bottle, uses 1, temper wild, luck 7, rival bouncer
  given bob "Bob": bouncer with stool
  given cat "Cat": sergeant
}
`

export type Change = [string | RegExp, string]

export const changed = (text: string, ...changes: Change[]) =>
  changes.reduce((current, [from, to]) => current.replaceAll(from, to), text)

export function compiled(files: RuleFile[]) {
  const loaded = loadAndRehearse(files)
  if (!loaded.ruleset) throw new Error(loaded.problems.map((problem) => formatProblem(problem, 'en')).join('\n'))
  return { ...loaded, files, ruleset: loaded.ruleset }
}

export const oneFile = (text: string) => [{ name: 'game.rules', text }]

/** A demo whose rules can be changed. As in the app, its ruleset follows the state through undo and redo. */
export class ChangingGame extends Game {
  readonly known = new Map<string, Ruleset>()

  constructor(files = oneFile(TAVERN), seed = 1) {
    super('cursed-world', seed)
    this.entries.length = 0
    this.campaign = newCampaign('Test', this.learn(files))
    Object.defineProperty(this.context, 'ruleset', { get: () => this.known.get(this.campaign.state.rules) })
    this.context.rulesetOf = (digest) => this.known.get(digest)!
    this.do({ kind: 'demo' })
  }

  private learn(files: RuleFile[]) {
    const digest = hashOfRules({ files })
    if (!this.known.has(digest)) this.known.set(digest, compiled(files).ruleset)
    return digest
  }

  /** With `nowhere`, nothing is moved to another name. Otherwise a question without an answer takes its suggestion. */
  playBy(files: RuleFile[], given: [string, string | null][] | 'nowhere' = []) {
    const digest = this.learn(files)
    const answers = new Map(given === 'nowhere' ? [] : given)
    const rules = { ruleset: this.known.get(digest)!, answers }
    if (given === 'nowhere')
      for (const { key } of carryOver(this.context.ruleset, this.campaign.state, rules, this.context.faces).moves)
        answers.set(key, null)
    return this.do({ kind: 'changeRules', rules: digest, moves: answers, summary: [] })
  }

  /** The tavern's rules with these changes; with none, as they first were. */
  change = (...changes: Change[]) => this.playBy(oneFile(changed(TAVERN, ...changes)))
}

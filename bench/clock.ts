import { apply } from '../src/campaign/apply'
import { newCampaign, type Context } from '../src/campaign/campaign'
import type { Command } from '../src/campaign/command'
import { readRuleset } from '../src/disk/rulesets'
import { seededFaces } from '../src/dsl/dice/random'
import { loadRuleset } from '../src/dsl/load'
import type { Ruleset } from '../src/dsl/ruleset'
import { attempt } from '../src/messages/outcome'
import { boardView } from '../src/views/gm/board'
import { median, type Figure } from './measure'

const RUNS = 5
const YEAR: Command = { kind: 'passTime', amount: '365', unit: 'day' }

function rules(more = ''): Ruleset {
  const text = `ruleset "Trolls" { language 1 }
    pool health "Health" from 0 to 10
    stat age "Age" = 0 { hidden }
    condition cursed "Cursed"
    trait regenerates "Regenerates" { on turn start, quiet round { self gains 1 health } }
    trait ages "Ages" { on quiet round { self gains 1 age } }
    trait frets "Frets" { on quiet round { let worry = self rolls 1d6 for "Worry" } }
    trait greys "Greys" { on day start { self gains 1 age } }
    template hero "Hero"
    template troll "Troll" { side foes, regenerates }
    ${more}`
  const { ruleset } = loadRuleset([{ name: 'game.rules', text }])
  if (!ruleset) throw new Error('The ruleset under test does not load')
  return ruleset
}

const add = (template: string, count: number, words = ''): Command => ({ kind: 'add', template, count, words })

/** A campaign after some commands, with the first character cursed in secret if `secret` is set. */
function setUp(ruleset: Ruleset, commands: Command[], secret = false): Parameters<typeof apply> {
  const context: Context = {
    ...{ ruleset, rulesetOf: () => ruleset, faces: seededFaces(1), language: 'en', now: () => '' },
    entry: () => {
      throw new Error('No entry should be read')
    },
  }
  let campaign = commands.reduce((sofar, command) => apply(context, sofar, command).campaign, newCampaign('Bench', ''))
  const [who] = campaign.state.world.characters.keys()
  const curse: Command = { kind: 'edit', who: who!, edit: { kind: 'gain', id: 'cursed', note: '' }, audience: 'gm' }
  if (secret) campaign = apply(context, campaign, curse).campaign
  return [context, campaign, YEAR]
}

function time(work: () => unknown): number {
  return median(
    Array.from({ length: RUNS }, () => {
      const start = performance.now()
      work()
      return performance.now() - start
    }),
  )
}

function year(work: string, passes: boolean, scene: Parameters<typeof apply>): Figure {
  const outcome = attempt(() => apply(...scene))
  if (outcome.ok !== passes) throw new Error(`${work}: ${outcome.ok ? 'it passed' : outcome.reason.en}`)
  const value = time(() => attempt(() => apply(...scene)))
  return { work, value, unit: 'ms', target: { atMost: 1000 }, ...(!outcome.ok && { detail: outcome.reason.en }) }
}

function costlyBoard(): Figure {
  const ruleset =
    rules(`derived threat "Threat" = health + (count foe in everyone where any pal in everyone where pal.age > foe.age)
    card { show threat }`)
  const [context, campaign] = setUp(ruleset, [add('hero', 400)])
  const value = time(() => boardView(context, { ...campaign, logLength: 0 }, { count: 0, search: '', only: 'all' }))
  return { work: 'A board of 400 whose every card compares all pairs', value, unit: 'ms' }
}

/** Commands go through `apply`, as in the app, but nothing is saved. */
export function measure(): Figure[] {
  const cast = [add('hero', 499), add('troll', 1, 'health=1')]
  const doomed = rules('stat doom "Doom" = 0 { secret }')
  const shipped = readRuleset('rulesets/cursed-world').ruleset!
  return [
    year('A year with 500 characters, a wounded troll among them', true, setUp(rules(), cast)),
    year('The same with a secret condition', true, setUp(rules(), cast, true)),
    year('The same with a secret number on every sheet', true, setUp(doomed, cast, true)),
    year('A year with 500 wounded trolls', true, setUp(rules(), [add('troll', 500, 'health=1')], true)),
    year('A year with 500 in Cursed World', true, setUp(shipped, [add('investigator', 500)])),
    year(
      'Refusing a year: one of 500 changes every round',
      false,
      setUp(rules(), [add('hero', 499), add('hero', 1, '+ages')], true),
    ),
    year(
      'The same with a secret number on every sheet',
      false,
      setUp(doomed, [add('hero', 499), add('hero', 1, '+ages')], true),
    ),
    year('Refusing a year: all 500 change every round', false, setUp(rules(), [add('hero', 500, '+ages')], true)),
    year('Refusing a year: one alone changes every round', false, setUp(rules(), [add('hero', 1, '+ages')], true)),
    year('Refusing a year: one alone rolls every round', false, setUp(rules(), [add('hero', 1, '+frets')], true)),
    year('Refusing a year: all 500 change every dawn', false, setUp(rules(), [add('hero', 500, '+greys')], true)),
    costlyBoard(),
  ]
}

import isEqual from 'fast-deep-equal/es6/index.js'
import type { Field, Ruleset } from '../../dsl/ruleset'
import { bondOf } from '../../dsl/scene'
import { SCENE } from '../../dsl/types'
import type { Stored } from '../../dsl/value'
import { handleOf, nameOfItem, storedItemValue } from '../../engine/items'
import { Play } from '../../engine/play'
import { added, baseOf, boundsOf, clamp, labelOfStat, settle, statOf } from '../../engine/stats'
import type { Character, Ending, HeldMark, Kept, KeptByCampaign, World } from '../../engine/world'
import { attempt } from '../../messages/outcome'
import { joinTexts, type Localised } from '../../messages/text'
import { written, type State } from '../state'
import type { Moves } from './moves'
import { refit, withKept, type Refitted } from './refit'
import { refitEncounter } from './refit-encounter'
import { refitEndings } from './refit-endings'
import { isOfScene, refitScene, type RefittedScene } from './refit-scene'
import { refitSecrets } from './refit-secrets'
import { fitted, followTemplate, labelAmong } from './stored-values'

/** One thing that a change of rules does to what the campaign holds. `owner` is null for an option or the scene. */
export interface RuleImpact {
  kind: 'setAside' | 'returned' | 'limited' | 'retimed'
  label: Localised
  owner: string | null
}

/** The state as it is being carried over, apart from its world, which is the play's. */
interface Carrying {
  moves: Moves
  state: State
  refitted: Map<string, Refitted>
  kept: KeptByCampaign[]
  effects: RuleImpact[]
}

/** An item's values and its slot go with the item, and need no mention of their own. */
export const worthNaming = <Thing extends Kept | KeptByCampaign>(things: Thing[]): Thing[] =>
  things.filter(
    (thing: Kept | KeptByCampaign) =>
      thing.kind !== 'held' &&
      (thing.kind !== 'itemValue' ||
        !things.some((other: Kept | KeptByCampaign) => other.kind === 'item' && other.key === thing.key)),
  )

function report({ effects }: Carrying, { character, setAside, returned }: Refitted): void {
  if (character.gone) return
  for (const { label } of worthNaming(setAside).filter((kept) => kept.kind !== 'value' || kept.value !== 0))
    effects.push({ kind: 'setAside', label, owner: character.name })
  for (const { label } of worthNaming(returned)) effects.push({ kind: 'returned', label, owner: character.name })
}

/** While a condition was kept aside, its source may have left, or the fight whose turns it counts may have ended. */
function mendedMark({ ruleset, world }: Play, mark: HeldMark): HeldMark {
  const { encounter, characters, clock } = world
  const mended = (ending: Ending | null): Ending | null =>
    ending?.by === 'moment' &&
    /^(turn|round)/.test(ending.moment) &&
    (!encounter || (ending.of !== null && !encounter.combatants.has(ending.of)))
      ? { by: 'clock', at: clock + ending.left * ruleset.turns.roundSeconds }
      : ending
  return { ...mark, source: characters.has(mark.source ?? '') ? mark.source : null, ending: mended(mark.ending) }
}

const withMarks = (character: Character, change: (mark: HeldMark) => HeldMark): Character => ({
  ...character,
  marks: new Map([...character.marks].map(([key, mark]) => [key, change(mark)])),
})

/** What is new on the sheet starts as it would for a new character of the same template. */
function withNewValues({ before, after }: Moves, character: Character): Character {
  const setup = after.templates.get(character.template ?? '')?.setup
  const isNew = ([id]: [string, unknown]): boolean => !before.stats.has(id) && !before.fields.has(id)
  return {
    ...character,
    values: new Map([...[...(setup?.values ?? [])].filter(isNew), ...character.values]),
    fields: new Map([...[...(setup?.fields ?? [])].filter(isNew), ...character.fields]),
  }
}

function refitCharacters(play: Play, carrying: Carrying): void {
  const { moves } = carrying
  for (const [who, original] of [...play.world.characters]) {
    const refitted = refit(moves, original)
    const mended = withMarks(withNewValues(moves, refitted.character), (mark) => mendedMark(play, mark))
    play.draft.editCharacters().set(who, mended)
    carrying.refitted.set(who, refitted)
    report(carrying, refitted)
  }
  for (const [id, original] of carrying.state.bestiary) {
    const refitted = refit(moves, original)
    const model = withMarks(refitted.character, (mark) => ({ ...mark, source: null, ending: null }))
    carrying.state = written(carrying.state, 'bestiary', id, model)
    report(carrying, refitted)
  }
}

function refitThings(play: Play, carrying: Carrying, keptBefore: KeptByCampaign[]): RefittedScene {
  const scene = refitScene(carrying.moves, play.world.things, keptBefore.filter(isOfScene))
  play.world.things = scene.things
  carrying.kept.push(...scene.kept)
  for (const kind of ['setAside', 'returned'] as const)
    for (const { label } of worthNaming(scene[kind])) carrying.effects.push({ kind, label, owner: null })
  return scene
}

/** A counter is read inside its range, so its old value needs no keeping. */
function reportCounters(play: Play, old: Play, carrying: Carrying, holder: string, moved: Refitted['addresses']): void {
  const owner = holder === SCENE ? null : play.who(holder).name
  for (const [[part, from], [, key]] of moved) {
    const item = part === 'items' ? play.draft.items(holder).get(key) : undefined
    for (const { id, label, range } of play.ruleset.kinds.get(item?.kind ?? '')?.fields.values() ?? []) {
      if (!range || !item!.values.has(id)) continue
      const now = storedItemValue(play, handleOf(play, holder, key), id)
      const was = attempt(() => storedItemValue(old, handleOf(old, holder, from), id))
      if (now === item!.values.get(id) || (was.ok && was.value === now)) continue
      carrying.effects.push({
        kind: 'limited',
        label: joinTexts([nameOfItem(play.ruleset, item!), label], ', '),
        owner,
      })
    }
  }
}

/** What was spent of a budget stays spent, and outside an encounter nothing is. */
function refitBudgets(play: Play, old: Play, { refitted }: Carrying, who: string): void {
  for (const [[part, from], [, id]] of refitted.get(who)!.addresses) {
    const [was, is] = [old.ruleset.stats.get(from), play.ruleset.stats.get(id)]
    if (part !== 'values' || !is?.budget) continue
    const spent = attempt(() =>
      was?.budget && play.world.encounter ? boundsOf(old, who, was)[1]! - baseOf(old, who, from) : 0,
    )
    play.draft.edit(who).values.set(id, Math.max(0, boundsOf(play, who, is)[1]! - (spent.ok ? spent.value : 0)))
  }
}

/** Brings values inside their new ranges and onto their steps, and keeps what they were for when the ranges allow it again. */
function settleKeeping(play: Play, carrying: Carrying, original: Character): void {
  const { id: who, name: owner } = original
  const given = new Map(play.draft.character(who).values)
  settle(play, who)
  for (const [id, value] of [...play.draft.character(who).values]) {
    const stat = statOf(play.ruleset, id)
    if (stat && (stat.steps ?? bondOf(id)))
      play.draft.edit(who).values.set(id, added(stat, clamp(value, boundsOf(play, who, stat)), 0))
  }
  for (const { id, role } of play.ruleset.stats.values())
    if (role !== 'derived') play.draft.edit(who).values.set(id, baseOf(play, who, id))
  const character = play.draft.character(who)
  const limited = [...given].flatMap(([id, value]): Kept[] => {
    const instead = character.values.get(id)!
    return instead === value ? [] : [{ kind: 'value', id, label: labelOfStat(play.ruleset, id), value, instead }]
  })
  play.draft.editCharacters().set(who, withKept(character, [...limited, ...(character.kept ?? [])]))
  for (const { id, label } of limited) {
    // It was tried in its place again, and still does not fit there.
    const tried = carrying.effects.findIndex(
      (effect) => effect.kind === 'returned' && effect.owner === owner && isEqual(effect.label, label),
    )
    if (tried >= 0) carrying.effects.splice(tried, 1)
    if (original.values.get(id) !== character.values.get(id)) carrying.effects.push({ kind: 'limited', label, owner })
  }
}

/** `place` puts one where the new rules have room for it, and says whether they had. */
function refitAll<Thing extends KeptByCampaign>(
  carrying: Carrying,
  [current, keptBefore]: [Thing[], Thing[]],
  place: (thing: Thing) => boolean,
  ownerOf: (thing: Thing) => string | null,
): void {
  for (const thing of [...current, ...keptBefore]) {
    const placed = place(thing)
    if (!placed) carrying.kept.push(thing)
    if (placed === keptBefore.includes(thing))
      carrying.effects.push({ kind: placed ? 'returned' : 'setAside', label: thing.label, owner: ownerOf(thing) })
  }
}

function refitOptions(play: Play, carrying: Carrying, keptBefore: KeptByCampaign[]): void {
  const { moves } = carrying
  type Option = KeptByCampaign & { kind: 'option' }
  const options = new Map<string, Stored>()
  const current = [...play.world.options].map(([id, value]): Option => ({
    kind: 'option',
    id,
    label: labelAmong(moves.before.options, id),
    value,
  }))
  const namesIn = (ruleset: Ruleset): Iterable<Field> => ruleset.options.values()
  const place = (thing: Option): boolean => {
    const { id, label } = thing
    const option = moves.after.options.get(moves.follow({ sort: 'option', id, label }, namesIn) ?? '')
    const fit = option && fitted(moves, thing, moves.before.options.get(id), option, options.get(option.id))
    if (!fit || (options.has(option.id) && !thing.member)) return false
    options.set(option.id, fit.value)
    refitAll(
      carrying,
      [fit.leftOver, []],
      () => false,
      () => null,
    )
    return true
  }
  refitAll(carrying, [current, keptBefore.filter((thing) => thing.kind === 'option')], place, () => null)
  play.world.options = options
}

function refitPrepared(carrying: Carrying, keptBefore: KeptByCampaign[]): void {
  const { moves, state } = carrying
  type Member = KeptByCampaign & { kind: 'member' }
  const current = [...state.prepared].flatMap(([prepared, { members }]) =>
    members.map(({ template: id, count, hidden, round }): Member => {
      return {
        kind: 'member',
        id,
        label: labelAmong(moves.before.templates, id),
        prepared,
        count,
        hidden,
        ...(round && { round }),
      }
    }),
  )
  const fresh = new Map([...state.prepared].map(([id, one]) => [id, { ...one, members: one.members.slice(0, 0) }]))
  const place = (member: Member): boolean => {
    const template =
      state.bestiary.has(member.id) || state.world.characters.has(member.id) ? member.id : followTemplate(moves, member)
    if (template !== null)
      fresh.get(member.prepared)!.members.push({
        template,
        count: member.count,
        hidden: member.hidden,
        ...(member.round && { round: member.round }),
      })
    return template !== null
  }
  const kept = keptBefore.filter((thing): thing is Member => thing.kind === 'member' && fresh.has(thing.prepared))
  refitAll(carrying, [current, kept], place, ({ prepared }) => fresh.get(prepared)!.name)
  carrying.state = { ...state, prepared: fresh }
}

/** Carries all that a campaign holds over to the rules of `play`, whose world starts as the state's. */
export function refitCampaign(play: Play, moves: Moves, state: State): { state: State; effects: RuleImpact[] } {
  const { kept: keptBefore = [], ...rest } = state
  const earlier: World = state.world
  const carrying: Carrying = { moves, state: rest, refitted: new Map(), kept: [], effects: [] }
  refitCharacters(play, carrying)
  refitOptions(play, carrying, keptBefore)
  refitPrepared(carrying, keptBefore)
  const scene = refitThings(play, carrying, keptBefore)
  const old = new Play(moves.before, earlier)
  const { kept, effects, refitted } = carrying
  for (const original of earlier.characters.values()) {
    if (original.gone) continue
    const { id: who, name: owner } = original
    refitBudgets(play, old, carrying, who)
    settleKeeping(play, carrying, original)
    reportCounters(play, old, carrying, who, refitted.get(who)!.addresses)
    for (const label of refitEndings(play, moves, who)) effects.push({ kind: 'retimed', label, owner })
  }
  reportCounters(play, old, carrying, SCENE, scene.addresses)
  refitEncounter(play, moves.before, earlier)
  const secrets = refitSecrets(moves, state, play.world, refitted, scene)
  return { state: { ...carrying.state, world: play.world, secrets, ...(kept.length > 0 && { kept }) }, effects }
}

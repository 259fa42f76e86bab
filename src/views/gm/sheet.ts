import type { Campaign, Context } from '../../campaign/campaign'
import { worldOfTemplate } from '../../campaign/commands/bestiary'
import { isCounted, isOwnKind } from '../../dsl/own-kinds'
import type { Named } from '../../dsl/ruleset'
import { bondId } from '../../dsl/scene'
import { storedField } from '../../engine/characters'
import { handleOf, storedItemValue } from '../../engine/items'
import { priceOf, spendingOf } from '../../engine/points'
import { allCharacters, isFriendly } from '../../engine/roster'
import { baseOf, boundsOf, explainStat, labelOfStat, statOf } from '../../engine/stats'
import { ownSkillOf, type Character } from '../../engine/world'
import { itemTitle, markView, type MarkView } from '../../knowledge/card'
import { formatSum, gmVoice, termLines } from '../../knowledge/roll-lines'
import { Viewer, type Labelled } from '../../knowledge/viewer'
import { logMessages } from '../../messages/log'
import { belongingsView, type BelongingsView } from './belongings'
import { fieldView, type FieldView } from './fields'
import { slotViews, type SlotView } from './plan'

export interface StatView extends Labelled {
  about: string | null
  role: 'stat' | 'pool' | 'derived' | 'own'
  base: number | null
  /** With its modifiers, and their sum in words, when those change it. */
  modified: { value: number; sum: string } | null
  /** A pool's ceiling. */
  max: number | null
  /** False for what the ruleset shows only sometimes, and not now. */
  relevant: boolean
  /** It is drawn as a clock. One that is `grave` is the worse the fuller it is. */
  clock: { grave: boolean } | null
  /** The dice that it can be, by their sides. */
  steps: number[] | null
  price: { cost: number; min: number | null; max: number | null; broken: boolean } | null
}

export interface GroupView extends Labelled {
  stats: StatView[]
  fields: (FieldView & { relevant: boolean; secrecy: 'secret' | 'private' | null })[]
  takesOwnSkills: boolean
}

export interface Offering extends Labelled {
  about: string | null
  cost: number | null
}

export interface TraitView extends Offering {
  asksFor: string | null
  stacks: boolean
  relevant: boolean
  held: MarkView[]
}

export interface SheetView {
  id: string
  name: string
  template: string | null
  side: string
  notes: string
  realDice: boolean
  points: { label: string; budget: number; left: number; broken: string[] } | null
  groups: GroupView[]
  traits: TraitView[]
  slots: SlotView[]
  items: { key: string; title: string; cost: number | null; fields: FieldView[] }[]
  belongings: BelongingsView
  /** Of an entry of the bestiary: whether it is one person. */
  isOnePerson: boolean
  /** And whether it is one of the GM's own. */
  isOwn: boolean
  standingAnswers: FieldView[]
  /** What can be added. */
  catalogue: { conditions: Offering[]; items: Offering[]; kinds: Labelled[] }
  /** Formulas that failed while this was drawn. */
  faults: string[]
}

const FEW_OTHERS = 8

function groupViews(viewer: Viewer, { id: who, values }: Character, broken: string[] | null): GroupView[] {
  const { ruleset, world } = viewer
  const statView = (id: string): StatView => {
    const stat = statOf(ruleset, id)
    const [base, explained] = [
      viewer.read((play) => baseOf(play, who, id)),
      viewer.read((play) => explainStat(play, who, id)),
    ]
    const price = broken && viewer.read((play) => priceOf(play, id))
    return {
      ...viewer.pick({ id, label: labelOfStat(ruleset, id) }),
      about: viewer.say(stat?.about ?? null),
      role: stat?.role ?? 'own',
      base,
      modified:
        explained && explained.value !== base
          ? { value: explained.value, sum: formatSum(termLines(explained.parts, gmVoice(ruleset, viewer.language))) }
          : null,
      max: stat?.role === 'pool' ? viewer.read((play) => boundsOf(play, who, stat)[1]) : null,
      relevant: (!stat?.hidden || stat.budget !== null) && viewer.shows(stat?.shown ?? null, who),
      clock: stat?.clock ? { grave: stat.grave } : null,
      steps: stat?.steps ?? null,
      price: price ? { ...price, broken: broken.includes(id) } : null,
    }
  }
  const groups = [...ruleset.groups.values(), null].map((group): GroupView => {
    const id = group?.id ?? null
    const stats = [...ruleset.stats.values()]
      .filter((stat) => stat.group === id && !(stat.hidden && stat.role === 'derived'))
      .map((stat) => stat.id)
    const own = [...values.keys()].filter((key) => ownSkillOf(key)?.group === id)
    const fields = [...ruleset.fields.values()]
      .filter((field) => field.group === id)
      .map((field) => ({
        ...fieldView(
          viewer,
          field,
          viewer.read((play) => storedField(play, who, field.id)),
          values.keys(),
        ),
        relevant: viewer.shows(field.shown, who),
        secrecy: field.private ? ('private' as const) : field.secret ? ('secret' as const) : null,
      }))
    return {
      id: id ?? '',
      label: group ? viewer.say(group.label) : '',
      stats: [...stats, ...own].map(statView),
      fields,
      takesOwnSkills: group?.ownSkills != null,
    }
  })
  const others = allCharacters(world).filter((other) => other !== who)
  const bonds = [...ruleset.bonds.values()].map((bond): GroupView => {
    const stats = others.map((other) => {
      const stat = statView(bondId(bond.id, other))
      // A horde of foes would bury the few who matter.
      const matters = others.length <= FEW_OTHERS || isFriendly(ruleset, world, other) || values.has(stat.id)
      return { ...stat, label: world.characters.get(other)!.name, relevant: stat.relevant && matters }
    })
    return { ...viewer.pick(bond), stats, fields: [], takesOwnSkills: false }
  })
  return [...groups, ...bonds].filter(
    ({ stats, fields, takesOwnSkills }) => stats.length + fields.length > 0 || takesOwnSkills,
  )
}

function standingAnswerViews(viewer: Viewer, { answers }: Character): FieldView[] {
  return [...viewer.ruleset.questions.values()].flatMap(({ id, prompt, answers: choice, forGm }): FieldView[] => {
    if (!choice || forGm) return []
    const options = [
      { id: '', label: logMessages.alwaysAsk },
      ...[...choice.members].map(([answer, label]) => ({ id: answer, label })),
    ]
    return [
      {
        id,
        label: viewer.say(prompt),
        about: null,
        control: 'select',
        value: answers.get(id) ?? '',
        options: options.map((option) => viewer.pick(option)),
      },
    ]
  })
}

/** Of a character, or of an entry of the bestiary. Null if there is neither. */
export function sheetView(context: Context, { state }: Campaign, who: string): SheetView | null {
  const { ruleset, language } = context
  const isEntry = !state.world.characters.has(who) && (state.bestiary.has(who) || ruleset.templates.has(who))
  const world = isEntry ? worldOfTemplate(context, state, who) : state.world
  const character = world.characters.get(who)
  if (!character || character.gone) return null
  const viewer = new Viewer(ruleset, world, language)
  const { name, side, notes, realDice, marks, items, values } = character
  const spending = viewer.read((play) => spendingOf(play, who))
  const costOf = (id: string | null): number | null => (spending && ruleset.points?.prices.get(id ?? '')?.cost) ?? null
  const offering = (named: Named): Offering => ({
    ...viewer.pick(named),
    about: viewer.say(named.about),
    cost: costOf(named.id),
  })
  const declared = [...ruleset.marks.values()]
  return {
    ...{ id: who, name, side, notes, realDice },
    template: viewer.say(ruleset.templates.get(character.template ?? '')?.label ?? null),
    points: spending && {
      label: viewer.say(ruleset.points!.label),
      budget: spending.budget,
      left: spending.budget - spending.spent,
      broken: spending.outOfRange.map((id) => viewer.say(labelOfStat(ruleset, id))),
    },
    groups: groupViews(viewer, character, spending?.outOfRange ?? null),
    traits: declared
      .filter(({ role }) => role === 'trait')
      .map((trait) => {
        const held = [...marks]
          .filter(([, { id }]) => id === trait.id)
          .map(([key, mark]) => markView(viewer, key, mark))
        return {
          ...offering(trait),
          asksFor: viewer.say(trait.asksFor),
          stacks: trait.stacks,
          relevant: held.length > 0 || viewer.shows(trait.shown, who),
          held,
        }
      }),
    slots: slotViews(viewer, who),
    belongings: belongingsView(
      viewer,
      who,
      [...items].flatMap(([key, item]) => (isCounted(item.kind) ? { owner: who, key, item } : [])),
    ),
    isOwn: state.bestiary.has(who),
    isOnePerson: isEntry && state.npcs.get(who) === true,
    items: [...items]
      .filter(([, { kind }]) => !isCounted(kind))
      .map(([key, item]) => {
        const handle = viewer.read((play) => handleOf(play, who, key))!
        const fields = [...(ruleset.kinds.get(item.kind)?.fields.values() ?? [])].filter(
          ({ hidden, shown }) => !hidden && viewer.shows(shown, handle),
        )
        return {
          key,
          title: itemTitle(viewer, handle),
          cost: costOf(item.definition),
          fields: fields.map((field) =>
            fieldView(
              viewer,
              field,
              viewer.read((play) => storedItemValue(play, handle, field.id)),
              values.keys(),
            ),
          ),
        }
      }),
    standingAnswers: standingAnswerViews(viewer, character),
    catalogue: {
      conditions: declared
        .filter(({ role, id, stacks }) => role === 'condition' && (stacks || !marks.has(id)))
        .map(offering),
      items: [...ruleset.items.values()].map(offering),
      kinds: [...ruleset.kinds.values()]
        .filter(({ id, thing }) => !thing?.single && !isOwnKind(id))
        .sort((a, b) => Number(a.thing !== null) - Number(b.thing !== null))
        .map((kind) => viewer.pick(kind)),
    },
    faults: [...viewer.faults],
  }
}

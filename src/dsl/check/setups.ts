import { declarationMessages as messages } from '../../messages/declarations'
import { mechanicMessages } from '../../messages/mechanics'
import { nameMessages } from '../../messages/names'
import type { Field, Stat } from '../ruleset'
import { blankSetup, bondId, itemOfSetup, type Setup } from '../scene'
import type { Expression, ExpressionOf, Setting, Written } from '../syntax/tree'
import { NUMBER, SCENE } from '../types'
import type { Stored } from '../value'
import type { Checker } from './checker'
import { literalNumber, storedConstant } from './constants'
import { sheetNames } from './names'
import { CHARACTER_PARTS } from './vocabulary'

/** A setting with no value switches a yes/no on, or off after `not`. */
export function valueIn(checker: Checker, { name, value, negated, source }: Setting): Expression {
  if (source) checker.report(source.at, messages.onlyConditionsHaveSources)
  if (negated && value) checker.report(value.at, messages.takesNoValue(name.text))
  return value ?? { kind: 'flag', value: !negated, at: name.at }
}

export function reportRepeats(checker: Checker, names: Written[]): void {
  const met = new Set<string>()
  for (const { text, at } of names) {
    if (met.has(text)) checker.report(at, nameMessages.listedTwice(text))
    met.add(text)
  }
}

export const wordOf = (checker: Checker, expression: Expression): Written => ({
  text: expression.kind === 'name' ? expression.name : checker.wording(expression.at),
  at: expression.at,
})

export const wordIn = ({ name, at }: ExpressionOf<'name'>): Written => ({ text: name, at })

/** Values for an item's fields, an action's inputs or the options. */
export function checkValues(
  checker: Checker,
  fields: ReadonlyMap<string, Field>,
  settings: Setting[],
  what: keyof Pick<typeof nameMessages, 'field' | 'input' | 'option'>,
): Map<string, Stored> {
  const values = new Map<string, Stored>()
  reportRepeats(
    checker,
    settings.map(({ name }) => name),
  )
  for (const setting of settings) {
    const field = checker.find(fields, setting.name, nameMessages[what])
    if (field) values.set(field.id, storedConstant(checker, valueIn(checker, setting), field.type))
  }
  return values
}

/** Who else is in the scene. A template has no scene. */
type Cast = ReadonlyMap<string, unknown> | null

function isSetAlready({ ruleset }: Checker, { values, fields, marks, items, side }: Setup, id: string): boolean {
  if (ruleset.marks.has(id)) return !ruleset.marks.get(id)!.stacks && marks.some((mark) => mark.id === id)
  if (ruleset.slots.has(id)) return items.some(({ slot }) => slot === id)
  if (ruleset.stats.has(id) || ruleset.fields.has(id)) return values.has(id) || fields.has(id)
  return CHARACTER_PARTS.find(id) === 'side' ? side !== null : (items.at(-1)?.values.has(id) ?? false)
}

/** A stat with steps may be given as its die. */
export function sidesWritten(value: Expression): Expression {
  const isDie =
    value.kind === 'dice' && (literalNumber(value.count) ?? 1) === 1 && value.marks.length === 0 && value.digits
  return isDie ? (value.sides as Expression) : value
}

const statValueIn = (checker: Checker, { steps }: Stat, value: Expression): number =>
  storedConstant(checker, steps ? sidesWritten(value) : value, NUMBER) as number

/** `trust 2 toward bob`, `aspect "On fire"`, or the single thing `crew`; false for any other setting. */
function applyNamedSetting(checker: Checker, setup: Setup, { name, value, source }: Setting, cast: Cast): boolean {
  const { bonds, kinds } = checker.ruleset
  const bond = checker.refer(name, bonds.get(name.text))
  const kind = checker.names.has(name.text) ? undefined : checker.refer(name, kinds.get(name.text))
  if (bond && (!source || !value)) checker.report(name.at, mechanicMessages.towardWhom(bond.id))
  else if (bond) {
    checker.find(cast ?? new Map(), source!, nameMessages.character)
    setup.values.set(bondId(bond.id, source!.text), statValueIn(checker, bond, value!))
  } else if (kind && (value?.kind === 'text' || (kind.thing?.single && !value))) {
    const title = value?.kind === 'text' && { name: checker.translations.label(value.quoted) }
    setup.items.push({ definition: kind.id, ...title, slot: null, values: new Map() })
  } else return false
  return true
}

/** Whether a later layer has taken away what it gives. */
const isRemoved = (checker: Checker, { name, value }: Setting): boolean =>
  checker.isGone(checker.names, name) || (value?.kind === 'name' && checker.isGone(checker.names, wordIn(value)))

function applySetting(checker: Checker, setup: Setup, setting: Setting, cast: Cast): void {
  if (applyNamedSetting(checker, setup, setting, cast)) return
  const { stats, fields, slots, marks, items, kinds, sides } = checker.ruleset
  const { name, value, negated, source } = setting
  const id = name.text
  checker.allowance.scan(setup.marks.length + setup.items.length)
  const lastItem = setup.items.at(-1)
  const itemFields =
    kinds.get(lastItem ? itemOfSetup(checker.ruleset, lastItem, 'en').kind : '')?.fields ?? new Map<string, Field>()
  // A thing's values may be named as a character's are, and the scene has no sheet.
  if (setup.id === SCENE && lastItem && checker.lookUp(itemFields, name))
    return void lastItem.values.set(id, storedConstant(checker, valueIn(checker, setting), itemFields.get(id)!.type))
  const valued = stats.has(id) || slots.has(id) || CHARACTER_PARTS.find(id) === 'side'
  const onSheet = stats.get(id) ?? fields.get(id) ?? slots.get(id) ?? marks.get(id) ?? items.get(id)
  checker.refer(name, onSheet ?? (valued ? CHARACTER_PARTS : itemFields.get(id)))
  if (isSetAlready(checker, setup, id)) checker.report(name.at, nameMessages.listedTwice(id))
  if (source && (onSheet ?? valued) && !marks.has(id)) checker.report(source.at, messages.onlyConditionsHaveSources)

  if (valued && (!value || negated)) checker.report(name.at, messages.needsValue(id))
  else if (stats.get(id)?.role === 'derived') checker.report(name.at, messages.derivedInSetup(id))
  else if (stats.has(id)) setup.values.set(id, statValueIn(checker, stats.get(id)!, value!))
  else if (fields.has(id))
    setup.fields.set(id, storedConstant(checker, valueIn(checker, setting), fields.get(id)!.type))
  else if (slots.has(id)) {
    checker.allowance.scan(items.size)
    const fitting = new Map([...items].filter(([, { kind }]) => kind === slots.get(id)!.itemKind))
    const item = checker.find(fitting, wordOf(checker, value!), nameMessages.item)
    if (item) setup.items.push({ definition: item.id, slot: id, values: new Map() })
  } else if (marks.has(id) || items.has(id)) {
    if (value && (value.kind !== 'text' || items.has(id) || negated))
      checker.report(value.at, messages.takesNoValue(id))
    if (source && negated) checker.report(source.at, messages.takesNoValue(id))
    else if (source) checker.find(cast ?? new Map(), source, nameMessages.character)
    if (negated && !cast) checker.report(name.at, messages.templateLacks(id))
    const note = value?.kind === 'text' ? checker.translations.label(value.quoted) : null
    if (negated) setup.without.push(id)
    else if (marks.has(id)) setup.marks.push({ id, source: source?.text ?? null, note })
    else setup.items.push({ definition: id, slot: null, values: new Map() })
  } else if (valued) setup.side = checker.find(sides, wordOf(checker, value!), nameMessages.side)?.id ?? null
  else if (lastItem && itemFields.has(id))
    lastItem.values.set(id, storedConstant(checker, valueIn(checker, setting), itemFields.get(id)!.type))
  else
    checker.unknown(name, nameMessages.notOnSheet(id), [
      ...sheetNames(checker),
      ...marks.keys(),
      ...items.keys(),
      ...itemFields.keys(),
      ...CHARACTER_PARTS.like(id).filter((part) => CHARACTER_PARTS.find(part) === 'side'),
    ])
}

/** What is left of a template's or a demo's settings once later layers have had their say. An item takes its values along. */
export function stillThere(checker: Checker, settings: Setting[]): Setting[] {
  let isItemGone = false
  return settings.filter((setting) => {
    const isItemValue = !checker.names.has(setting.name.text) && !checker.removals.has(setting.name.text)
    if (!isItemValue || CHARACTER_PARTS.find(setting.name.text)) isItemGone = isRemoved(checker, setting)
    return !isItemGone
  })
}

/** A setting that names an item's field is about the item named last before it. */
export function checkSetup(checker: Checker, settings: Setting[], cast: Cast, id: string | null = null): Setup {
  const setup = { ...blankSetup(), id }
  for (const setting of settings) applySetting(checker, setup, setting, cast)
  return setup
}

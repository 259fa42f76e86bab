import type { Language, Localised } from '../messages/text'
import type { Place } from './problem'
import type { Measure, Routine } from './program'
import type { Example, Setup } from './scene'
import type { Moment } from './syntax/keywords'
import type { Choice, Type } from './types'
import type { Stored } from './value'

export interface Named {
  id: string
  label: Localised
  about: Localised | null
}

/** An option, an action's input, or a value on a sheet or an item that is not a stat. */
export interface Field extends Named {
  type: Type
  optional: boolean
  /** Undefined where a value must be given. */
  initial: Stored | undefined
}

/** A field of a character's sheet. */
export interface SheetField extends Field {
  group: string | null
  shown: Routine | null
  /** Only the GM knows its value. */
  secret: boolean
}

/** A number on the sheet. Its routines take the character. */
export interface Stat extends Named {
  role: 'stat' | 'pool' | 'derived'
  group: string | null
  /** A derived value's formula; for the others, where they start. */
  formula: Routine | null
  min: Routine | null
  max: Routine | null
  hidden: boolean
  /** Only the GM knows its value. */
  secret: boolean
  /** The more of it, the worse. */
  grave: boolean
  shown: Routine | null
  modifiers: Modifier[]
}

/** Its routines take the character and the condition's source. */
export interface Modifier {
  mark: Mark
  mode: 'adds' | 'sets'
  amount: Routine
  when: Routine | null
}

export interface Group extends Named {
  /** Where the GM's own skills start, if the group takes them. */
  ownSkills: number | null
  /** What is added to the whole group. Its declared stats list these among their own. */
  modifiers: Modifier[]
}

export interface Slot extends Named {
  itemKind: string
  /** What counts as held when nothing is. */
  fallback: Routine | null
}

export interface Trigger {
  moment: Moment
  /** Takes the character and, in a condition, its source. */
  routine: Routine
}

/** A trait or a condition: something that a character has or has not. */
export interface Mark extends Named {
  role: 'trait' | 'condition'
  tone: 'good' | 'bad' | 'grave'
  /** Only the GM knows who has it. */
  secret: boolean
  forbids: string[]
  skipsTurns: boolean
  ends: Mark[]
  stacks: boolean
  /** Takes the character, the source that it has, and the new source. */
  staysUnless: Routine | null
  lasts: { measure: Measure; amount: Routine } | null
  /** What a sheet asks to have written beside a trait. */
  asksFor: Localised | null
  shown: Routine | null
  triggers: Trigger[]
}

/** A counter is a field with a range; its routines take the item. */
export interface ItemField extends Field {
  range: { min: Routine | null; max: Routine | null } | null
  hidden: boolean
}

export interface ItemKind extends Named {
  fields: Map<string, ItemField>
}

export interface ItemDefinition extends Named {
  kind: string
  values: Map<string, Stored>
  at: Place
}

export interface Template extends Named {
  setup: Setup
}

export interface Side extends Named {
  players: boolean
}

export interface Check extends Named {
  degrees: Choice
  /** The degrees that are not known always to fail. */
  mayPass: string[]
}

export interface Input extends Field {
  min: number | null
  max: number | null
  shown: Routine | null
}

/** Its routines take the actor, the first target, all the targets, and then the inputs. */
export interface Action extends Named {
  /** The GM's actions have no actor; one by several runs once for each. */
  by: 'actor' | 'gm' | 'several'
  on: 'nobody' | 'target' | 'anyone' | 'targets'
  inputs: Input[]
  /** These two take only the actor. `ready` refuses if a `needs` about the actor alone is not met. */
  cost: Routine | null
  ready: Routine
  body: Routine
}

/** Everything that is asked under one name. `answers` is null where the answer is free text. */
export interface QuestionKind {
  id: string
  prompt: Localised
  answers: Choice | null
  /** It is only ever put to the GM. */
  forGm: boolean
}

export interface Turns {
  order: 'fixed' | 'sides' | 'any'
  /** Higher goes first. It may roll; it runs once, when a combatant joins. */
  initiative: Routine | null
  /** Null where actions are not counted. */
  actions: Routine | null
  roundSeconds: number
}

/** What a combatant does in a forecast. Its label is what the GM is told of it. */
export interface Tactic extends Named {
  action: string
  inputs: Map<string, Stored>
  /** Takes the actor. */
  when: Routine | null
  /** These two take the actor and a target. The highest preference goes first. */
  aims: Routine | null
  preference: Routine | null
}

export interface Card {
  bars: string[]
  numbers: string[]
  turnNumbers: string[]
  check: string | null
  damage: string | null
  healing: string | null
}

export interface Price {
  cost: number
  min: number | null
  max: number | null
}

export interface Points {
  label: Localised
  budget: Routine
  shown: Routine | null
  /** By the id of a stat, trait or item; a group's price is that of the GM's own skills in it. */
  prices: Map<string, Price>
}

export interface Demo {
  label: Localised
  about: Localised | null
  cast: Setup[]
}

/** A game's rules, checked and ready to run. */
export interface Ruleset {
  title: Localised
  about: Localised | null
  language: Language
  at: Place
  options: Map<string, Field>
  groups: Map<string, Group>
  stats: Map<string, Stat>
  fields: Map<string, SheetField>
  slots: Map<string, Slot>
  marks: Map<string, Mark>
  kinds: Map<string, ItemKind>
  items: Map<string, ItemDefinition>
  templates: Map<string, Template>
  sides: Map<string, Side>
  actions: Map<string, Action>
  checks: Map<string, Check>
  questions: Map<string, QuestionKind>
  triggers: Trigger[]
  /** In the order that they are tried. */
  tactics: Tactic[]
  turns: Turns
  card: Card
  points: Points | null
  demo: Demo | null
  examples: Example[]
  /** Other words that may be typed for an id. */
  aliases: Map<string, string[]>
}

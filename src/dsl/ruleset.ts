import type { Language, Localised } from '../messages/text'
import type { BlockReader } from './block-reader'
import type { Die } from './dice/die'
import type { Keeping } from './dice/throw'
import type { Tint } from './dice/tints'
import type { Place } from './problem'
import type { GameMoment, Measure, Routine } from './program'
import type { Example, ItemSetup, Setup } from './scene'
import type { Moment } from './syntax/keywords'
import type { Choice, Deck, Type } from './types'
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

/** What the rules keep from the players. */
export interface Guarded {
  secret: boolean
  /** It is secret, but not from its holder's own player. */
  private: boolean
}

/** A field of a character's sheet. */
export interface SheetField extends Field, Guarded {
  group: string | null
  shown: Routine | null
  hidden?: boolean
}

/** A number on the sheet. Its routines take the character. */
export interface Stat extends Named, Guarded {
  role: 'stat' | 'pool' | 'derived'
  group: string | null
  /** A derived value's formula; for the others, where they start. */
  formula: Routine | null
  min: Routine | null
  max: Routine | null
  hidden: boolean
  /** The more of it, the worse. */
  grave: boolean
  /** How much of a pool is lost for good, beyond its ceiling. */
  lost: Routine | null
  clock: boolean
  /** The only values that it can have, lowest first. Each is the sides of a die. */
  steps: number[] | null
  refills: Moment[]
  /** A budget is spent only in an encounter, and one that is per turn only in its owner's own. */
  budget: 'turn' | 'round' | null
  shown: Routine | null
  modifiers: Modifier[]
}

/** Its routines take the character and the feature's carrier. */
export interface Modifier {
  feature: Feature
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
  /** Takes the character and, in a feature, its carrier. */
  routine: Routine
}

/**
 * Whatever modifies its bearer, forbids them things, has triggers or brings actions. Its carrier is the source of a
 * trait or a condition, and the item itself of an item or a kind.
 */
export interface Feature extends Named {
  role: 'trait' | 'condition' | 'item' | 'kind' | 'template'
  forbids: string[]
  skipsTurns: boolean
  triggers: Trigger[]
}

/** A trait or a condition: something that a character has or has not. */
export interface Mark extends Feature, Guarded {
  role: 'trait' | 'condition'
  tone: 'good' | 'bad' | 'grave'
  /** It counts once, but each source's copy is kept, since a rule takes them off one at a time. */
  perSource: boolean
  ends: Mark[]
  stacks: boolean
  /** Takes the character, the source that it has, and the new source. */
  staysUnless: Routine | null
  lasts: { measure: Measure; amount: Routine } | null
  /** What a sheet asks to have written beside a trait. */
  asksFor: Localised | null
  shown: Routine | null
}

/** A counter is a field with a range; its routines take the item. */
export interface ItemField extends Field {
  range: { min: Routine | null; max: Routine | null } | null
  shown: Routine | null
  hidden: boolean
  clock: boolean
  grave: boolean
}

export interface ItemKind extends Named {
  fields: Map<string, ItemField>
  /** A thing can be on the scene. Of a `single` one there is always just one there, under its kind's id. */
  thing: { single: boolean; secret: boolean } | null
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
  /** A total that is typed for one of them is taken as it is, and tells nothing of the dice. */
  callsOut?: true
}

export interface Check extends Named {
  degrees: Choice
  /** Where passing goes by the degree, those that are not known always to fail. */
  mayPass: string[]
  keeping: Keeping
  /** The titles of the values that the log shows beside its degree. */
  readings: Localised[]
}

export interface Input extends Field {
  min: number | null
  max: number | null
  shown: Routine | null
}

/** Its routines take the actor, the first target, all the targets, the inputs, and the key of its item. */
export interface Action extends Named {
  /** The GM's actions have no actor; one by several runs once for each. */
  by: 'actor' | 'gm' | 'several'
  on: 'nobody' | 'target' | 'anyone' | 'targets'
  inputs: Input[]
  /** What one must have to take it. Its id is then that of the feature, a dot and its own name. */
  feature: Feature | null
  /** Each item of its kind is an action of its own, if it is `offered`. That takes the actor and the item's key. */
  perItem: { offered: Routine | null } | null
  /** Set on a copy of it that is for one item: that item's key. Its id then ends in a slash and the key. */
  item?: string
  /** The budgets and pools that it costs besides actions. Each routine takes the actor and the item's key. */
  spends: { stat: Stat; amount: Routine }[]
  /** Takes the same as those. */
  cost: Routine | null
  /** The game time that passes before it takes effect, outside an encounter. */
  seconds: number
  /** Refuses if a `needs` about the actor alone is not met. */
  ready: Routine
  body: Routine
}

/** Everything that is asked under one name. `answers` is null where they are not known before play. */
export interface QuestionKind {
  id: string
  prompt: Localised
  form: 'choice' | 'text' | 'number' | 'pick'
  answers: Choice | null
  /** It is only ever put to the GM. */
  forGm: boolean
  /** Set where only these traits, items and templates ask it. */
  within?: string[] | undefined
}

export interface Turns {
  order: 'fixed' | 'sides' | 'any'
  /** It may roll. It runs when a combatant joins, and with `eachRound` after every round's start. */
  initiative: Routine | null
  /** The initiative is dice, whose totals players may call out. */
  rolled: boolean
  lowestFirst: boolean
  eachRound: boolean
  /** Whether somebody takes the initiative of another like them. */
  shared: Routine | null
  /** Null where actions are not counted. */
  actions: Routine | null
  roundSeconds: number
}

/** What a combatant does in a forecast. Its label is what the GM is told of it. */
export interface Tactic extends Named {
  action: string
  inputs: Map<string, Stored>
  /** These two take the actor and an item's key. `reach` is how many targets it takes. */
  when: Routine | null
  reach: Routine | null
  /** These two take the actor, a target and an item's key. The highest preference goes first. */
  aims: Routine | null
  preference: Routine | null
}

export interface Card {
  bars: string[]
  numbers: string[]
  turnNumbers: string[]
  /** Takes a character, and gives their health in words. */
  health: Routine | null
  fields: string[]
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
  things: ItemSetup[]
}

/** How the log shows a colour of dice, or a die of the game's own. */
export interface DiceTitle {
  label: Localised
  tint: Tint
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
  /** The stats of which a character has a value toward each other character. */
  bonds: Map<string, Stat>
  fields: Map<string, SheetField>
  slots: Map<string, Slot>
  marks: Map<string, Mark>
  /** The items, kinds and templates that do something to their bearers. */
  features: Feature[]
  kinds: Map<string, ItemKind>
  dice: Map<string, Named & { die: Die }>
  colours: Map<string, DiceTitle>
  decks: Map<string, Deck>
  /** The titles of the game's own moments. */
  moments: Map<string, Localised>
  /** The moments and checks that some condition lasts until. */
  awaited: Set<GameMoment>
  items: Map<string, ItemDefinition>
  templates: Map<string, Template>
  sides: Map<string, Side>
  actions: Map<string, Action>
  checks: Map<string, Check>
  questions: Map<string, QuestionKind>
  triggers: Trigger[]
  /** In the order that they are tried. */
  tactics: Tactic[]
  readers: BlockReader[]
  turns: Turns
  card: Card
  /** The very titles, and not just their words, of the values, traits and conditions whose changes are bookkeeping. */
  bookkeeping: Set<Localised>
  points: Points | null
  demo: Demo | null
  examples: Example[]
  /** Other words that may be typed for an id. */
  aliases: Map<string, string[]>
  /** How the other language spells each id. */
  translatedNames: ReadonlyMap<string, string>
  /** From a former id to the present one. */
  renamed: ReadonlyMap<string, string>
}

import { addOnMessages } from '../../messages/add-ons'
import { nameMessages } from '../../messages/names'
import { attempt } from '../../messages/outcome'
import { didYouMean, nearest, withSuggestion } from '../../messages/suggestion'
import { syntaxMessages } from '../../messages/syntax'
import { joinTexts, keyOfText, languageOfWord, verbatim, type Localised } from '../../messages/text'
import type { Clash, RuleLayer } from '../layers'
import { formatPlace, startOfFile, type Place, type Problem } from '../problem'
import type { GameMoment, Routine } from '../program'
import type { Check, Feature, Ruleset, Stat } from '../ruleset'
import type { Spellings } from '../spellings'
import type { ParsedFile } from '../syntax/parse'
import type { Written } from '../syntax/tree'
import { NameSearch } from '../typed-names'
import type { Choice, Type } from '../types'
import { Allowance } from './allowance'
import type { Declaration, DeclarationOf } from './declaration'
import type { Hooks } from './hooks'
import type { NameNotes } from './name-notes'
import { MISTAKEN, type Checked, type Term, type Typed } from './term'
import { Translations } from './translations'
import type { BuiltInNames } from './vocabulary'

export interface Signature {
  routine: Routine
  parameters: { name: string; type: Type; fallback: Term | null }[]
  gives: Type
  /** It neither rolls, asks nor changes anything. */
  pure: boolean
  /** For a check: `routine` rolls it, `judge` reads a given roll, and `lets` have what it makes of one. */
  check: { definition: Check; judge: Routine; lets: Map<string, CheckValue> } | null
  /** For a check or a moment. */
  hooks?: Hooks
}

/** A check's `let`. Its routine takes what the judge does, and is made only if somebody asks for it. */
export interface CheckValue {
  type: Type
  routine: () => Routine
}

/** A check, table, formula, rule or moment. It is checked when first used, since its users need the type that it gives. */
export interface Callable {
  declaration: DeclarationOf<'check' | 'table' | 'formula' | 'rule' | 'moment'>
  signature: Signature | 'unchecked' | 'checking' | null
}

export interface ParsedLayer {
  addOn: string | null
  files: (ParsedFile & { name: string; text: string })[]
}

const DEFAULT_ROUND_SECONDS = 6
/** Each suggestion looks through every name. */
const MOST_SUGGESTIONS = 200

function blankRuleset(): Ruleset {
  return {
    title: verbatim(''),
    about: null,
    language: 'en',
    at: startOfFile(''),
    options: new Map(),
    groups: new Map(),
    stats: new Map(),
    bonds: new Map(),
    features: [],
    dice: new Map(),
    colours: new Map(),
    decks: new Map(),
    moments: new Map(),
    fields: new Map(),
    slots: new Map(),
    marks: new Map(),
    kinds: new Map(),
    items: new Map(),
    templates: new Map(),
    sides: new Map(),
    actions: new Map(),
    checks: new Map(),
    questions: new Map(),
    triggers: [],
    tactics: [],
    readers: [],
    turns: {
      order: 'fixed',
      initiative: null,
      lowestFirst: false,
      rolled: false,
      eachRound: false,
      shared: null,
      actions: null,
      roundSeconds: DEFAULT_ROUND_SECONDS,
    },
    card: {
      bars: [],
      numbers: [],
      turnNumbers: [],
      health: null,
      fields: [],
      check: null,
      damage: null,
      healing: null,
    },
    bookkeeping: new Set(),
    points: null,
    demo: null,
    examples: [],
    aliases: new Map(),
    translatedNames: new Map(),
    renamed: new Map(),
    awaited: new Set(),
  }
}

/** What is known about a ruleset while it is being checked, and the problems found so far. */
export class Checker {
  readonly ruleset = blankRuleset()
  readonly problems: Problem[] = []
  readonly allowance = new Allowance()
  readonly checked: Checked[] = []
  readonly translations: Translations = new Translations(this)
  /** Every name that can stand in an expression. */
  readonly names = new Map<string, Declaration>()
  readonly choices = new Map<string, Choice>()
  readonly callables = new Map<string, Callable>()
  /** The items, kinds and templates that bring anything. */
  readonly features = new Map<Declaration, Feature>()
  /** Whose each action is, of those that are declared inside something else. */
  readonly bringers = new Map<Declaration, Declaration>()
  /** What the faces of the game's own dice show. */
  readonly symbols = new Map<string, Localised>()
  /** The game's own moments that some condition lasts until. */
  readonly awaited: Set<GameMoment> = this.ruleset.awaited
  /** What waits until every declaration has been checked. */
  readonly postponed: (() => void)[] = []
  readonly abilities = new Set<string>(['act'])
  /** The abilities that some rule asks about. */
  readonly abilitiesAsked = new Set<string>(['act'])
  /** What each routine reads or calls, for finding cycles. */
  readonly uses = new Map<Routine, Set<Routine | Stat>>()
  /** The callables being checked, outermost first. */
  readonly trail: string[] = []
  /** The game, then its add-ons. */
  readonly layers: RuleLayer[] = []
  readonly clashes: Clash[] = []
  /** Where an add-on took away each name that is gone. */
  readonly removals = new Map<string, Place>()
  /** The headings of the examples that are left out. */
  readonly staleExamples = new Set<Place>()
  /** How often something that an add-on removed has been asked for. */
  missedRemovals = 0
  private ofConditions: Choice | null = null
  private byMember: Map<string, Choice[]> | null = null
  private readonly reported = new Set<string>()
  private readonly sources = new Map<string, { text: string; layer: RuleLayer }>()
  private readonly unreadWords = new Set<string>()

  constructor(
    parsed: ParsedLayer[],
    readonly spellings: Spellings,
    readonly signatureOf: (checker: Checker, callable: Callable, usedAt: Place) => Signature | null,
    readonly index: NameNotes | null,
  ) {
    for (const { addOn, files } of parsed) {
      const layer: RuleLayer = {
        addOn,
        title: null,
        about: null,
        extends: null,
        identity: null,
        authors: null,
        licence: null,
        language: 'en',
      }
      this.layers.push(layer)
      for (const { name, text, unreadWords } of files) {
        this.sources.set(name, { text, layer })
        this.allowance.allowFor(text)
        for (const word of unreadWords) this.excuse(word)
      }
    }
  }

  /** Only for use once every choice and question has been declared. */
  choicesWith(member: string): Choice[] {
    if (!this.byMember) {
      this.byMember = new Map()
      for (const choice of this.choices.values())
        for (const id of choice.members.keys())
          if (!this.byMember.get(id)?.push(choice)) this.byMember.set(id, [choice])
    }
    return this.byMember.get(member) ?? []
  }

  /** The type `condition`: a choice among those that the players can know of. Only for use once all are declared. */
  get conditions(): Choice {
    const { marks, bookkeeping } = this.ruleset
    const members = (): Choice['members'] =>
      new Map(
        [...marks.values()]
          .filter(({ role, secret, label }) => role === 'condition' && !secret && !bookkeeping.has(label))
          .map(({ id, label }) => [id, label]),
      )
    return (this.ofConditions ??= { id: 'condition', members: members() })
  }

  layerOf({ file }: Place): RuleLayer {
    return this.sources.get(file)?.layer ?? this.layers[0]!
  }

  /** For a word that stands in no tree, and so has not been respelt. */
  nameOf(word: string, at: Place): string {
    return this.spellings.nameOf(word, this.layerOf(at).addOn)
  }

  /** What an earlier layer leaves unused may be a later one's doing, and is no fault. */
  isInLastLayer(at: Place): boolean {
    return this.layerOf(at) === this.layers.at(-1)
  }

  /** Whether a later layer has removed what this names. A mere mention of it, as on the card, then goes too. */
  isGone(table: ReadonlyMap<string, unknown>, { text, at }: Written): boolean {
    const removal = this.removals.get(text)
    const depth = (place: Place): number => this.layers.indexOf(this.layerOf(place))
    return !table.has(text) && removal !== undefined && depth(removal) > depth(at)
  }

  /** Nothing has had to be left out, and nothing so far is wrong. */
  isSound(): boolean {
    return this.unreadWords.size === 0 && this.problems.every(({ severity }) => severity === 'warning')
  }

  report(at: Place, message: Localised, severity: Problem['severity'] = 'error'): Typed {
    const key = `${at.file}:${at.start}:${keyOfText(message)}`
    if (!this.reported.has(key)) this.problems.push({ severity, at, message })
    this.reported.add(key)
    return MISTAKEN
  }

  /** For what an earlier Shirma let pass. The caller goes on as that did, so that a campaign's own rules still run. */
  tighten(at: Place, message: Localised): void {
    const before = this.problems.length
    this.report(at, message)
    if (this.problems.length > before) this.problems.at(-1)!.tightened = true
  }

  /** A term that depends on declarations which may not have been checked yet. */
  late(make: () => Term): Term {
    const terms: Term[] = []
    this.postponed.push(() => terms.push(make()))
    return { kind: 'sequence', terms }
  }

  /** For a function whose null means that a problem has been reported. */
  reject(at: Place, message: Localised): null {
    this.report(at, message)
    return null
  }

  /** Says nothing of a word that a declaration with a mistake in it may have declared. */
  unknown({ text, at }: Written, message: Localised, known: Iterable<string>): Typed {
    const names = [...known]
    this.allowance.scan(names.length)
    this.index?.offer({ text, at }, () => names)
    if (this.isExcused(text)) return MISTAKEN
    const removal = this.removals.get(text)
    if (removal) {
      this.missedRemovals++
      return this.report(at, addOnMessages.removedButUsed(syntaxMessages.quote(text), formatPlace(removal)))
    }
    if (this.problems.length >= MOST_SUGGESTIONS) return this.report(at, message)
    this.allowance.spend(names.length)
    // People know a stat or a condition by its title, which may be nothing like its name.
    const { stats, marks } = this.ruleset
    const parts = names.flatMap((name) => stats.get(name) ?? marks.get(name) ?? [])
    const titled = new NameSearch(parts, ({ label }) => Object.values(label)).find(text)[0]?.id
    const spelt = (name: string): string => this.spellings.spell(name, languageOfWord(text), this.layerOf(at).addOn)
    const meant = titled ? spelt(titled) : nearest(text, names.map(spelt))
    const before = this.problems.length
    this.report(at, titled ? joinTexts([message, didYouMean(meant!)]) : withSuggestion(message, text, names.map(spelt)))
    if (meant && this.problems.length > before && this.wording(at) === text)
      this.problems.at(-1)!.fix = { start: at.start, end: at.end, text: meant }
    return MISTAKEN
  }

  /** The declaration of this name had a mistake, so its uses are not further mistakes. */
  excuse(name: string): void {
    this.unreadWords.add(name)
  }

  isExcused(name: string): boolean {
    return this.unreadWords.has(name)
  }

  /** Tells the index what a name stands for, if anything. Whatever resolves a name without `find` calls this. */
  refer<Thing>(name: Written, thing: Thing): Thing {
    if (thing) this.index?.use(name, thing)
    return thing
  }

  /** As `find`, where it is no mistake to name something else. */
  lookUp<Found>(table: ReadonlyMap<string, Found>, name: Written): Found | undefined {
    this.index?.offer(name, () => table)
    return this.refer(name, table.get(name.text))
  }

  builtIn<Id extends string>(vocabulary: BuiltInNames<Id>, name: Written): Id | undefined {
    const id = vocabulary.find(name.text)
    if (id) this.refer(name, vocabulary)
    return id
  }

  find<Found>(table: ReadonlyMap<string, Found>, name: Written, what: Localised): Found | undefined {
    const found = this.lookUp(table, name)
    if (found === undefined) this.unknown(name, nameMessages.noSuch(what, name.text), table.keys())
    return found
  }

  /** Reports a refusal from working on constants. */
  fold(at: Place, work: () => Typed): Typed {
    const outcome = attempt(work)
    return outcome.ok ? outcome.value : this.report(at, outcome.reason)
  }

  wording({ file, start, end }: Place): string {
    return this.sources.get(file)?.text.slice(start, end) ?? ''
  }
}

import { stage } from '../../analysis/stage'
import type { RulePart } from '../../dsl/layers'
import { HOUSE_RULES, keyOfPart, titleIn, type RuleText } from '../../dsl/rewrite/rule-text'
import type { Ruleset } from '../../dsl/ruleset'
import { blankSetup } from '../../dsl/scene'
import type { Stored } from '../../dsl/value'
import { Play } from '../../engine/play'
import { sideOf } from '../../engine/roster'
import { attempt, valueOf } from '../../messages/outcome'
import type { Language, Localised } from '../../messages/text'
import { Wording } from './wording'

export interface BookOrder {
  language: Language
  /** The campaign's, where they are not the defaults. */
  options: ReadonlyMap<string, Stored>
  /** With what the rules call secret. */
  secrets: boolean
  /** With the templates of the sides that are not the players'. */
  foes: boolean
  /** Titles lead to their rules, for a reader in the app. */
  links: boolean
}

/** Any words, as Markdown that shows just them. */
export const asMarkdown = (words: string): string =>
  words.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>|~&#]|%(?=%)|=(?==)|^[-+]|(?<=^\d+)[.)]/g, '\\$&')

export const MARK = '†'

export const isHouseRuled = ({ addOn, changes }: RulePart): boolean =>
  addOn === HOUSE_RULES || changes.some((change) => change.addOn === HOUSE_RULES)

/** Some rules, as one reader of their book is to see them. */
export class BookReading {
  readonly ruleset: Ruleset
  readonly wording: Wording
  private readonly byKey: Map<string, RulePart>

  constructor(
    readonly rules: RuleText,
    readonly order: BookOrder,
  ) {
    this.ruleset = rules.ruleset!
    this.wording = new Wording(rules, order.options, order.language)
    this.byKey = new Map(rules.parts.map((part) => [keyOfPart(part), part]))
  }

  say(words: Localised): string {
    return asMarkdown(words[this.order.language])
  }

  part(keyword: RulePart['keyword'], name: string): RulePart | undefined {
    return this.byKey.get(keyOfPart({ keyword, name }))
  }

  parts(...keywords: RulePart['keyword'][]): RulePart[] {
    return this.rules.parts.filter((part) => keywords.includes(part.keyword) && this.shows(part))
  }

  isFoe(template: string): boolean {
    return !this.ruleset.sides.get(sideOf(this.ruleset, { side: null, template }))!.players
  }

  shows({ keyword, name, declaration }: RulePart): boolean {
    const isSecret =
      declaration.clauses.some((clause) => clause.keyword === 'secret') ||
      (keyword === 'thing' && this.ruleset.kinds.get(name)!.thing!.secret)
    return (this.order.secrets || !isSecret) && (this.order.foes || keyword !== 'template' || !this.isFoe(name))
  }

  title(part: RulePart, mark = isHouseRuled(part)): string {
    const words = asMarkdown(titleIn(this.rules, part, this.order.language))
    const linked = this.order.links ? `[${words}](#${encodeURIComponent(keyOfPart(part))})` : words
    return mark ? linked + MARK : linked
  }

  /** Reads a world in which each template is a character under its own id. Null if the rules fail on it. */
  read<Value>(templates: string[], work: (play: Play) => Value): Value | null {
    const { ruleset, order } = this
    const cast = templates.map((id) => ({ ...blankSetup(), id, template: id, name: ruleset.templates.get(id)!.label }))
    const staging = { cast, options: new Map(order.options), acting: null, language: order.language }
    const read = attempt(() => work(new Play(ruleset, valueOf(stage(ruleset, staging)))))
    return read.ok ? read.value : null
  }
}

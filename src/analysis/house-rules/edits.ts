import { z } from 'zod'
import { clausesOf } from '../../dsl/check/clauses'
import type { RuleFile, RulePart } from '../../dsl/layers'
import { replacementFor } from '../../dsl/parts'
import { errorsAmong, type FileEdit } from '../../dsl/problem'
import {
  HOUSE_RULES,
  keyOfPart,
  partAt,
  partWithKey,
  ruleTextOf,
  textAt,
  titleIn,
  type RuleText,
} from '../../dsl/rewrite/rule-text'
import { Writer } from '../../dsl/rewrite/writer'
import { quoted } from '../../dsl/starter'
import { formMessages as messages } from '../../messages/forms'
import { refuse } from '../../messages/outcome'
import { rulebookMessages } from '../../messages/rulebook'
import { fold } from '../../messages/suggestion'
import { inEachLanguage, type Language, type Localised } from '../../messages/text'
import { PartFields, priceChange } from './fields'
import { isInHouseRules, withoutPart, withText, withTextEdits } from './files'
import { tableAction, tableText, typedTable } from './random-table'

const values = z.array(z.tuple([z.string(), z.string()]))
const table = z.strictObject({ title: z.string(), dice: z.string(), rows: z.string() })

/** What a form asks for. Keys are those of parts, and values are the fields that were changed, as typed. */
export const ruleEditSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.enum(['change', 'addLike']), key: z.string(), values }),
  /** `instead` is the name that the rules which need it use from now on. */
  z.strictObject({ kind: z.literal('remove'), key: z.string(), instead: z.string().nullable() }),
  /** With no key, a new one. */
  z.strictObject({ kind: z.literal('table'), key: z.string().nullable(), table }),
])

export type RuleEdit = z.infer<typeof ruleEditSchema>

/** Another of these is of use with no rule written for it. */
export const LISTED: RulePart['keyword'][] = [
  'stat',
  'pool',
  'derived',
  'field',
  'trait',
  'condition',
  'item',
  'template',
  'action',
  'table',
]

/** One mistake may hide another until it is mended. */
const MOST_PASSES = 5

/** The titles of the parts that some rules' errors are in. */
export function partsAtFault(rules: RuleText): Localised[] {
  const errors = errorsAmong(rules.problems)
  const parts = new Set(errors.flatMap(({ at }) => partAt(rules, at)?.part ?? []))
  return [...parts].map((part) => inEachLanguage((language) => titleIn(rules, part, language)))
}

/** Writes what a form asks for into the house rules, as ordinary rule text. */
export class HouseRuleEditor {
  constructor(
    private rules: RuleText,
    private readonly game: string,
    private readonly language: Language,
  ) {}

  /** All the files. They may have errors. */
  filesAfter(edit: RuleEdit): RuleFile[] {
    if (edit.kind === 'table') this.writeTable(edit.key === null ? null : this.part(edit.key), edit.table)
    else if (edit.kind === 'remove') this.remove(this.part(edit.key), edit.instead)
    else if (edit.kind === 'change') this.change(this.part(edit.key), edit.values)
    else this.addLike(this.part(edit.key), edit.values)
    return this.rules.files
  }

  /** The titles of the rules that cannot do without a part. */
  needing(key: string): Localised[] {
    this.remove(this.part(key), null)
    return partsAtFault(this.rules)
  }

  private get writer(): Writer {
    return new Writer(this.rules, this.language)
  }

  private part(key: string): RulePart {
    return partWithKey(this.rules, key)
  }

  /** An edit of the house rules' own text is made in place. For any other, the part that it is in is copied. */
  private write(edits: FileEdit[], texts: string[]): void {
    const { rules, language, game } = this
    const [own, others] = [true, false].map((isOwn) =>
      edits.filter(({ file }) => isInHouseRules(rules.files, file) === isOwn),
    )
    const parts = new Set(others!.map((edit) => partAt(rules, edit)!.part))
    const copies = [...parts].map((part) => {
      const changes = part.changes.filter(({ addOn }) => addOn !== HOUSE_RULES)
      return replacementFor(rules.files, { ...part, changes }, language, others)
    })
    const added = [...copies, ...texts].map((text) => text.trim()).join('\n\n')
    const files = withTextEdits(rules.files, own!)
    this.rules = ruleTextOf(added ? withText(files, messages.files.forms, added, { game, language }).files : files)
  }

  private change(part: RulePart, typed: [string, string][]): void {
    const fields = new PartFields(this.writer, part).all()
    const edits: FileEdit[] = []
    const changes: string[] = []
    for (const [id, words] of typed) {
      const { at, write, change } = fields.find((field) => field.id === id) ?? refuse(rulebookMessages.changedAgain)
      if (id === 'title') this.requireNewTitle(part, words, part)
      if (at && (!change || isInHouseRules(this.rules.files, at.file))) edits.push({ ...at, text: write(words) })
      else changes.push(change!(words))
    }
    this.write(edits, changes)
  }

  /** Titles are typed in play, so two of a kind must differ. */
  private requireNewTitle({ keyword }: Pick<RulePart, 'keyword'>, typed: string, own?: RulePart): string {
    const title = typed.trim() || refuse(messages.needsValue(messages.title))
    const isTaken = this.rules.parts.some(
      (part) => part !== own && part.keyword === keyword && fold(part.title?.[this.language] ?? '') === fold(title),
    )
    return isTaken ? refuse(messages.titleTaken(title)) : title
  }

  private addLike(part: RulePart, typed: [string, string][]): void {
    const { writer, rules, language } = this
    const title = this.requireNewTitle(part, new Map(typed).get('title') ?? '')
    const name = writer.newName(title)
    const wholes = [part.whole, ...part.changes.map(({ whole }) => whole)]
    const names = wholes.map((whole) => writer.edition.declarationAt(whole))
    const edits = names.flatMap(({ whole, at, name: old, label }, place) => [
      ...(place === 0 ? [{ ...whole, end: at.start, text: '' }] : []),
      { ...old!.at, text: name },
      ...(label ? [{ ...label.at, text: quoted(title) }] : []),
    ])
    const [copy, ...changes] = wholes.map((whole) =>
      writer.edition.passage(
        whole,
        edits.filter(({ file }) => file === whole.file),
      ),
    )
    const member =
      part.group &&
      `${writer.word('change')} ${writer.word('group')} ${writer.name(part.group)} {\n${copy!.replace(/^/gm, '  ')}\n}`
    const points = rules.parts.find(({ keyword }) => keyword === 'points')
    const price =
      points &&
      clausesOf(points.declaration, 'price').find((clause) => clause.names.some(({ text }) => text === part.name))
    const isRolled =
      part.keyword === 'table' && part.declaration.clauses.length > 0 && !part.declaration.parameters?.length
    this.write(
      [],
      [
        member ?? copy!,
        ...changes,
        ...(price ? [priceChange(writer, name, writer.edition.textAt(price.value.at), price)] : []),
        ...(isRolled ? [tableAction(new Writer(rules, language), name, title)] : []),
      ],
    )
    const rest = typed.filter(([id]) => id !== 'title')
    if (this.rules.ruleset && rest.length > 0) this.change(this.part(keyOfPart({ ...part, name })), rest)
  }

  private writeTable(part: RulePart | null, typed: z.infer<typeof table>): void {
    const { writer } = this
    const title = this.requireNewTitle({ keyword: 'table' }, typed.title, part ?? undefined)
    if (!part) {
      const name = writer.newName(title)
      return this.write([], [tableText(writer, name, typed), tableAction(writer, name, title)])
    }
    if (!typedTable(writer, part)) refuse(rulebookMessages.changedAgain)
    const action = this.actionOf(part)?.declaration.label
    const text = tableText(writer, writer.name(part.name), typed).trimEnd()
    this.write(
      [{ ...part.whole, start: part.at.start, text }, ...(action ? [{ ...action.at, text: quoted(title) }] : [])],
      [],
    )
  }

  /** The one that a form has written to roll on a table. */
  private actionOf({ keyword, name }: RulePart): RulePart | undefined {
    return this.rules.parts.find(
      (one) => keyword === 'table' && one.keyword === 'action' && one.name === name && one.addOn === HOUSE_RULES,
    )
  }

  private remove(part: RulePart, instead: string | null): void {
    const { writer, rules } = this
    const isOwn = part.addOn === HOUSE_RULES && !part.replaces
    const action = this.actionOf(part)
    this.rules = { ...rules, files: withoutPart(rules.files, [part, ...(action ? [action] : [])]) }
    this.write(
      [],
      isOwn
        ? []
        : [
            `${writer.word('remove')} ${writer.word(part.keyword)} ${part.keyword === 'example' ? quoted(part.name) : writer.name(part.name)}`,
          ],
    )
    const spellings = [part.name, writer.name(part.name), rules.ruleset!.translatedNames.get(part.name)]
    for (let pass = 0; instead !== null && !this.rules.ruleset && pass < MOST_PASSES; pass++) {
      const { problems, files } = this.rules
      const uses = problems.filter(({ at }) => spellings.includes(textAt(files, at)))
      this.write(
        [...new Map(uses.map(({ at }) => [`${at.file} ${at.start}`, { ...at, text: writer.name(instead) }])).values()],
        [],
      )
    }
    // An example goes with what it uses, as the game's own do.
    const errors = errorsAmong(this.rules.problems)
    const examples = errors
      .flatMap(({ at }) => partAt(this.rules, at)?.part ?? [])
      .filter(({ keyword }) => keyword === 'example')
    if (examples.length > 0) this.rules = ruleTextOf(withoutPart(this.rules.files, examples))
  }
}

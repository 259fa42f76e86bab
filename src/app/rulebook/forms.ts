import { HouseRuleEditor } from '../../analysis/house-rules/edits'
import { PartFields } from '../../analysis/house-rules/fields'
import { typedTable, type TypedTable } from '../../analysis/house-rules/random-table'
import type { RulePart } from '../../dsl/layers'
import { partWithKey, titleIn } from '../../dsl/rewrite/rule-text'
import { Writer } from '../../dsl/rewrite/writer'
import { newWorld } from '../../engine/world'
import { Viewer, type Labelled } from '../../knowledge/viewer'
import type { Language } from '../../messages/text'
import { fieldView, type FieldView } from '../../views/gm/fields'
import type { CampaignRules } from './campaign-rules'

/** A random table is typed as a whole. */
export type RuleForm = { fields: FieldView[] } | { table: TypedTable }

export interface RemovalForm {
  neededBy: string[]
  /** What could stand in its place there. */
  instead: Labelled[]
}

function partOf(rules: CampaignRules, key: string, language: Language): [Writer, RulePart] {
  const written = rules.asWritten()
  return [new Writer(written, language), partWithKey(written, key)]
}

export function ruleForm(rules: CampaignRules, key: string, language: Language): RuleForm {
  const [writer, part] = partOf(rules, key, language)
  const table = typedTable(writer, part)
  if (table) return { table }
  const viewer = new Viewer(writer.rules.ruleset!, newWorld(), language)
  return {
    fields: new PartFields(writer, part).all().map((field) => {
      const view = fieldView(viewer, field, field.initial)
      const options = field.among?.map((one) => viewer.pick(one))
      return options
        ? { ...view, control: 'select', options: view.value === '' ? [{ id: '', label: '—' }, ...options] : options }
        : view
    }),
  }
}

export function removalForm(rules: CampaignRules, key: string, language: Language): RemovalForm {
  const [{ rules: written }, part] = partOf(rules, key, language)
  const kindOf = ({ declaration }: RulePart): string | undefined => declaration.type?.names[0]?.text
  const alike = written.parts.filter(
    (other) => other !== part && other.keyword === part.keyword && kindOf(other) === kindOf(part),
  )
  return {
    neededBy: new HouseRuleEditor(written, rules.gameName, language).needing(key).map((title) => title[language]),
    instead: (alike.some(({ group }) => group === part.group)
      ? alike.filter(({ group }) => group === part.group)
      : alike
    ).map((other) => ({ id: other.name, label: titleIn(written, other, language) })),
  }
}

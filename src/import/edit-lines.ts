import type { Campaign, Context } from '../campaign/campaign'
import type { CommandOf, Edit, PlayCommand } from '../campaign/command'
import type { Named } from '../dsl/ruleset'
import { bondId } from '../dsl/scene'
import { namesOf } from '../dsl/typed-names'
import { lookUp } from '../engine/stored'
import { ownSkillOf } from '../engine/world'
import { lineMessages as messages } from '../messages/line'
import { refuse } from '../messages/outcome'
import { fold, nearest } from '../messages/suggestion'
import type { LineNames } from './line-names'
import type { TypedLine } from './typed-line'

/** Reads the changes to a sheet that follow a name: `+dazed`, `might=12`, `trust>bob=2`. */
export class EditLines {
  constructor(
    private readonly context: Context,
    private readonly campaign: Campaign,
    private readonly line: TypedLine,
    private readonly names: LineNames,
  ) {}

  /** `hp-3`, or a skill of the GM's own, as in `latin=75`. Null if the rest of the line is neither. */
  private readNumber(who: string): Edit | null {
    const {
      line,
      context: { ruleset },
    } = this
    const { position } = line
    const rest = line.rest()
    const [, typed = '', sign = '', value = ''] =
      /^(\p{L}[^=+>]*?)\s*([-+−]=?|=)\s*([-+−]?\d[-+\d ]*)$/u.exec(rest) ?? []
    const { values } = this.campaign.state.world.characters.get(who)!
    const own = [...values.keys()].find((id) => fold(ownSkillOf(id)?.name ?? id) === fold(typed))
    const id = lookUp(ruleset, ruleset.stats.values(), typed)?.id ?? own
    if (typed && id) return { kind: 'stat', id, value: sign === '=' ? value : `${sign[0]}=${value}` }
    const group = [...ruleset.groups.values()].find(({ ownSkills }) => ownSkills !== null)
    const known = [...ruleset.stats.values(), ...ruleset.fields.values()].flatMap((one) => namesOf(ruleset, one))
    // A slip of the hand must not make a new skill.
    const isNew =
      group &&
      sign === '=' &&
      /^\d+$/.test(value) &&
      !nearest(typed, known) &&
      !known.some((name) => fold(name) === fold(typed))
    line.position = position
    if (!isNew || typed.split(' ').some((word) => lookUp(ruleset, ruleset.actions.values(), word))) return null
    line.rest()
    return { kind: 'addSkill', group: group.id, name: `${typed[0]!.toUpperCase()}${typed.slice(1)} ${value}` }
  }

  read(who: string): PlayCommand | null {
    const steps: CommandOf<'edit'>[] = []
    for (let step; (step = this.readEdit(who)) && steps.push(step) && !this.line.done;);
    return steps.length > 1 ? { kind: 'several', steps } : (steps[0] ?? null)
  }

  private readEdit(who: string): CommandOf<'edit'> | null {
    const { line } = this
    const { marks, stats, fields } = this.context.ruleset
    const held = this.campaign.state.world.characters.get(who)!.marks
    const keyOf = (id: string): string | undefined => [...held].find(([, mark]) => mark.id === id)?.[0]
    if (line.skip('+')) {
      const mark =
        line.take(this.names.of(marks.values(), messages.sorts.condition)) ??
        refuse(messages.notUnderstood(line.peek()))
      if (mark.asksFor && line.done) refuse(messages.noteAfter(mark.asksFor))
      const isAlone = !mark.asksFor && /^[-+]/.test(line.peek())
      return { kind: 'edit', who, edit: { kind: 'gain', id: mark.id, note: isAlone ? '' : line.rest() } }
    }
    if (line.peek().startsWith('-')) {
      const minus = this.names.of(
        [...marks.values()].filter(({ id }) => keyOf(id) !== undefined),
        messages.sorts.condition,
      )
      const mark =
        line.take(minus.map((one) => ({ ...one, names: one.names.map((name) => `-${name}`) }))) ??
        refuse(messages.notUnderstood(line.peek()))
      return { kind: 'edit', who, edit: { kind: 'lose', key: keyOf(mark.id)! } }
    }
    if (line.peek(1) === '>') return this.readBond(who)
    if (line.peek(1) === '=' && ['notes', 'заметки'].includes(fold(line.peek()))) {
      line.position += 2
      return { kind: 'edit', who, edit: { kind: 'notes', value: line.rest() } }
    }
    const isAction = this.line.nextIs(this.names.actionsFor(who)) && line.peek(1) !== '='
    const edit = isAction ? null : this.readNumber(who)
    if (edit) return { kind: 'edit', who, edit }
    if (line.peek(1) !== '=') return null
    const named =
      line.take(this.names.of<Named>([...stats.values(), ...fields.values()], messages.sorts.value), false) ??
      refuse(messages.notUnderstood(line.peek()))
    line.skip('=')
    return {
      kind: 'edit',
      who,
      edit: { kind: stats.has(named.id) ? 'stat' : 'field', id: named.id, value: line.rest() },
    }
  }

  private readBond(who: string): CommandOf<'edit'> {
    const { line } = this
    const bond = line.need(line.take(this.names.of(this.context.ruleset.bonds.values(), messages.sorts.value), false))
    line.skip('>')
    const other = line.need(line.take(this.names.people.filter(({ value }) => value !== who)))
    line.need(line.skip('='))
    return { kind: 'edit', who, edit: { kind: 'stat', id: bondId(bond.id, other), value: line.rest() } }
  }
}

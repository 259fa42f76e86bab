import type { Campaign, Context } from '../campaign/campaign'
import { isPlayCommand, type CommandOf, type Edit, type PlayCommand, type WindowCommand } from '../campaign/command'
import { isNpc } from '../campaign/staging'
import { readRoll } from '../dsl/dice/notation'
import { bondId } from '../dsl/scene'
import type { Action, Input, Named } from '../dsl/ruleset'
import { namesOf } from '../dsl/typed-names'
import { hasAction, skipsTurns } from '../engine/features'
import { Play } from '../engine/play'
import { allCharacters } from '../engine/roster'
import { alternativesOf, lookUp } from '../engine/stored'
import { ownSkillOf } from '../engine/world'
import { lineMessages as messages } from '../messages/line'
import { attempt, refuse, valueOf, type Outcome } from '../messages/outcome'
import { fold, nearest } from '../messages/suggestion'
import type { Localised } from '../messages/text'
import { GmLines } from './gm-lines'
import { TypedLine, type LineCompletion, type Nameable } from './typed-line'

/** As in «стреляет в» and «бьёт по». */
const BEFORE_TARGET = /^(?:во?|по|на|со?)$/i

/** Reads dice, `anna strike guard 2`, `guard x4`, `anna +dazed`, `anna might=12` and `anna trust>bob=2`. */
class LineReader {
  private readonly people: Nameable<string>[]

  constructor(
    private readonly context: Context,
    private readonly campaign: Campaign,
    private readonly line: TypedLine,
  ) {
    const { world } = campaign.state
    this.people = allCharacters(world).map((who) => ({
      value: who,
      names: [world.characters.get(who)!.name],
      sort: messages.sorts.character[context.language],
    }))
  }

  private nameables<Thing extends Pick<Named, 'id' | 'label'>>(
    things: Iterable<Thing>,
    sort: Localised,
    ending = '',
  ): Nameable<Thing>[] {
    const { language, ruleset } = this.context
    return [...things].map((thing) => {
      const names = [thing.label[language], ...namesOf(ruleset, thing)]
      return { value: thing, names: ending ? [thing.id + ending, ...names] : names, sort: sort[language] }
    })
  }

  /** Those of a side who are on the scene and can act, by its name. The players' side is also "party". */
  private takeSide(): string[] {
    const { ruleset } = this.context
    const { state } = this.campaign
    const play = new Play(ruleset, state.world)
    const sides = this.nameables(ruleset.sides.values(), messages.sorts.character).map((one) => ({
      ...one,
      names: one.value.players ? [...one.names, 'party', 'отряд'] : one.names,
    }))
    const side =
      this.nextIs(this.people) || /^[xх×*]\d/i.test(this.line.peek(1)) ? undefined : this.line.take(sides, false)
    const isThere = (who: string): boolean =>
      !isNpc(ruleset, state, who) && !state.hidden.has(who) && !skipsTurns(play, who)
    const members = allCharacters(state.world).filter(
      (who) => play.draft.character(who).side === side?.id && isThere(who),
    )
    return side && members.length === 0 ? refuse(messages.nobodyOnSide(side.label)) : members
  }

  private takePeople(loosely: boolean, stop: () => boolean = () => false): string[] {
    const found = stop() ? [] : this.takeSide()
    for (let who; !stop() && (who = this.line.take(this.people, loosely)) !== undefined;) found.push(who)
    return found
  }

  /** Whether one of these is named next, in full. */
  private nextIs(things: Nameable<unknown>[]): boolean {
    const { position } = this.line
    const found = attempt(() => this.line.take(things, false))
    this.line.position = position
    return !found.ok || found.value !== undefined
  }

  private choicesFor({ type }: Input): Nameable<{ id: string }>[] | null {
    const own = [...this.campaign.state.world.characters.values()].flatMap(({ values }) => [...values.keys()])
    const listed = alternativesOf(this.context.ruleset, type.kind === 'list' ? type.of : type, own)
    return listed && this.nameables(listed, messages.sorts.value)
  }

  /** One of the choices; for a list, all that are named in a row. */
  private takeChoice(input: Input, loosely = true): string | undefined {
    const choices = this.choicesFor(input) ?? []
    const first = this.line.take(choices, loosely)?.id
    if (first === undefined || input.type.kind !== 'list') return first
    const members = [first]
    while (this.line.peek(1) !== '=' && this.nextIs(choices)) members.push(this.line.take(choices, false)!.id)
    return members.join(',')
  }

  /** Several templates, items or things may bring an action of one name. Then it means the one that `actor` has. */
  private actionsFor(actor: string | null): Nameable<Action>[] {
    const { ruleset } = this.context
    const play = new Play(ruleset, this.campaign.state.world)
    const all = [...ruleset.actions.values()]
    const shortName = ({ id }: Action): string => id.replace(/^.*\./, '')
    const theirs = all.filter((action) => hasAction(play, action, actor))
    const isShadowed = (action: Action): boolean =>
      !theirs.includes(action) &&
      (theirs.some((one) => shortName(one) === shortName(action)) ||
        all.find((one) => shortName(one) === shortName(action)) !== action)
    return this.nameables(
      all.filter((action) => !isShadowed(action)),
      messages.sorts.action,
    ).map((one) => ({
      ...one,
      asVerb: true,
      names: one.value.feature ? [...one.names, shortName(one.value)] : one.names,
    }))
  }

  /** `name=value`, or a bare value for the first free input that can take it. */
  private takeInput(action: Action, inputs: Map<string, string>): void {
    const { line } = this
    const free = action.inputs.filter(({ id }) => !inputs.has(id))
    if (line.peek(1) === '=') {
      const input =
        line.take(this.nameables(free, messages.sorts.input)) ??
        refuse(
          messages.noInput(
            line.peek(),
            free.map(({ id }) => id),
          ),
        )
      line.skip('=')
      inputs.set(input.id, this.takeChoice(input) ?? line.chunk())
      return
    }
    for (const input of free) {
      const choice = this.takeChoice(input, false)
      if (choice) return void inputs.set(input.id, choice)
    }
    for (const input of free) {
      const choice = this.takeChoice(input)
      if (choice) return void inputs.set(input.id, choice)
    }
    this.nextIs(this.nameables(free, messages.sorts.input, '='))
    if (line.done) return
    const word = line.chunk()
    // A bare number after a name is too easily a part of the name, so it fills only an input that must be filled.
    const signed = /^[-+−]\d+$/.test(word)
    const input = free.find(({ type, initial }) =>
      type.kind === 'number' ? signed || initial === undefined : ['dice', 'pair'].includes(type.kind),
    )
    inputs.set(input?.id ?? refuse(messages.notUnderstood(word)), word)
  }

  private readAction(action: Action, named: string[], shown: string | null): PlayCommand {
    const { line } = this
    const inputs = new Map<string, string>()
    const isValue = (): boolean =>
      line.peek(1) === '=' || action.inputs.some((input) => this.nextIs(this.choicesFor(input) ?? []))
    if (BEFORE_TARGET.test(line.peek()) && line.peek(1) !== '' && !this.nextIs(this.people) && !isValue())
      line.position++
    const after = this.takePeople(true, isValue)
    let override = false
    do {
      if (line.skip('!')) override = true
      else this.takeInput(action, inputs)
    } while (!line.done)
    const orShown = (people: string[]): string[] => (people.length > 0 || shown === null ? people : [shown])
    const intent = { action: action.id, inputs: [...inputs], override, realDice: false }
    if (action.by === 'gm')
      return {
        kind: 'act',
        ...intent,
        actors: [],
        targets: action.on === 'nobody' ? [] : orShown([...named, ...after]),
      }
    if (action.by === 'several') return { kind: 'act', ...intent, actors: orShown([...named, ...after]), targets: [] }
    if (named.length <= 1) return { kind: 'act', ...intent, actors: orShown(named), targets: after }
    return {
      kind: 'mob',
      ...intent,
      wholeTurns: false,
      actors: named,
      targets: after.length > 0 ? named.map((_, index) => after[index % after.length]!) : [],
    }
  }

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

  private readEdits(who: string): PlayCommand | null {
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
        line.take(this.nameables(marks.values(), messages.sorts.condition)) ??
        refuse(messages.notUnderstood(line.peek()))
      if (mark.asksFor && line.done) refuse(messages.noteAfter(mark.asksFor))
      const isAlone = !mark.asksFor && /^[-+]/.test(line.peek())
      return { kind: 'edit', who, edit: { kind: 'gain', id: mark.id, note: isAlone ? '' : line.rest() } }
    }
    if (line.peek().startsWith('-')) {
      const minus = this.nameables(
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
    const isAction = this.nextIs(this.actionsFor(who)) && line.peek(1) !== '='
    const edit = isAction ? null : this.readNumber(who)
    if (edit) return { kind: 'edit', who, edit }
    if (line.peek(1) !== '=') return null
    const named =
      line.take(this.nameables<Named>([...stats.values(), ...fields.values()], messages.sorts.value), false) ??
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
    const need = <Found>(found: Found | undefined | false): Found =>
      found || refuse(line.done ? messages.whatNext : messages.notUnderstood(line.peek()))
    const bond = need(line.take(this.nameables(this.context.ruleset.bonds.values(), messages.sorts.value), false))
    line.skip('>')
    const other = need(line.take(this.people.filter(({ value }) => value !== who)))
    need(line.skip('='))
    return { kind: 'edit', who, edit: { kind: 'stat', id: bondId(bond.id, other), value: line.rest() } }
  }

  private get templates(): Nameable<{ id: string }>[] {
    const own = [...this.campaign.state.bestiary].map(([id, { name }]) => ({
      id,
      label: { en: name, ru: name },
    }))
    return this.nameables([...this.context.ruleset.templates.values(), ...own], messages.sorts.template)
  }

  private readAdding(): PlayCommand | null {
    const { line } = this
    const template = line.take(this.templates)
    if (!template) return null
    const count = /^[xх×*](\d{1,6})$/i.exec(line.peek())
    if (count) line.position++
    const hidden = /^(hidden|скрыт(н?о|а|ы|ый|ая|ые)?|тайно)$/.test(fold(line.peek())) && line.skip(line.peek())
    if (count && Number(count[1]) === 0) refuse(messages.notUnderstood(count[0]))
    if (!line.done && line.peek(1) !== '=' && line.peek(1) !== '>' && !/^[+-]/.test(line.peek())) return null
    return { kind: 'add', template: template.id, count: Number(count?.[1] ?? 1), hidden, words: line.rest() }
  }

  /** `shown` is the character on the board, who acts if nobody is named. */
  read(shown: string | null): WindowCommand {
    const { line } = this
    // The game's own names go first.
    const isOwnWord = !this.nextIs(this.people) && !this.nextIs(this.actionsFor(shown)) && !this.nextIs(this.templates)
    if (isOwnWord && ['secretly', 'тайно'].includes(fold(line.peek())) && line.peek(1) !== '') {
      line.position++
      const command = new LineReader(this.context, this.campaign, new TypedLine(line.rest())).read(shown)
      return isPlayCommand(command) ? { ...command, audience: 'gm' } : command
    }
    const own =
      isOwnWord &&
      line.peek(1) !== '' &&
      new GmLines(this.context, this.campaign, line, this.people, this.templates).read()
    if (own) return own
    const dice = readRoll(line.source, this.context.ruleset.dice)
    const actions = this.actionsFor(shown)
    const looksLikeDice = /^[-−+({\s]*(\d|[dдк][\d%f({]|(max|min|макс|мин) ?\()/i.test(line.source.normalize('NFKC'))
    // The name of a die of the game's own may be an action's too.
    if (looksLikeDice || (dice.ok && !this.nextIs(actions))) {
      valueOf(dice)
      return { kind: 'roll', text: line.source }
    }
    const counted = /\s[xх×*]\d+(\s|$)/i.test(line.source)
    const named = counted ? null : attempt(() => this.takePeople(true, () => this.nextIs(actions)))
    if (named?.ok) {
      const edit = named.value.length === 1 ? this.readEdits(named.value[0]!) : null
      if (edit && !line.done) refuse(messages.notUnderstood(line.peek()))
      const action = edit ? undefined : line.take(this.actionsFor(named.value[0] ?? shown))
      if (edit ?? action) return edit ?? this.readAction(action!, named.value, shown)
    }
    const stuckAt = line.peek()
    const somebody = named !== null && (!named.ok || named.value.length > 0)
    line.position = 0
    const adding = this.readAdding()
    // A name on its own may be somebody who is here already, so adding another takes a count.
    if (adding && !somebody) return adding
    if (named?.ok === false) refuse(named.reason)
    return refuse(stuckAt === '' ? messages.whatNext : messages.notUnderstood(stuckAt))
  }
}

export function readLine(
  context: Context,
  campaign: Campaign,
  source: string,
  shown: string | null,
): { command: Outcome<WindowCommand>; completions: LineCompletion[] } {
  const line = new TypedLine(source)
  const command = attempt(() => new LineReader(context, campaign, line).read(shown))
  return { command, completions: line.completions }
}

import type { Campaign, Context } from '../campaign/campaign'
import { isPlayCommand, type PlayCommand, type WindowCommand } from '../campaign/command'
import { isNpc } from '../campaign/staging'
import { readRoll } from '../dsl/dice/notation'
import type { Action, Input } from '../dsl/ruleset'
import { skipsTurns } from '../engine/features'
import { Play } from '../engine/play'
import { allCharacters } from '../engine/roster'
import { alternativesOf } from '../engine/stored'
import { lineMessages as messages } from '../messages/line'
import { attempt, refuse, valueOf, type Outcome } from '../messages/outcome'
import { fold } from '../messages/suggestion'
import { EditLines } from './edit-lines'
import { GmLines } from './gm-lines'
import { LineNames } from './line-names'
import { TypedLine, type LineCompletion, type Nameable } from './typed-line'

/** As in «стреляет в» and «бьёт по». */
const BEFORE_TARGET = /^(?:во?|по|на|со?)$/i

/** Reads dice, `anna strike guard 2` and `guard x4`, and hands other lines to their own readers. */
class LineReader {
  constructor(
    private readonly context: Context,
    private readonly campaign: Campaign,
    private readonly line: TypedLine,
    private readonly names: LineNames,
  ) {}

  /** Those of a side who are on the scene and can act, by its name. The players' side is also "party". */
  private takeSide(): string[] {
    const { ruleset } = this.context
    const { state } = this.campaign
    const play = new Play(ruleset, state.world)
    const sides = this.names.of(ruleset.sides.values(), messages.sorts.character).map((one) => ({
      ...one,
      names: one.value.players ? [...one.names, 'party', 'отряд'] : one.names,
    }))
    const side =
      this.line.nextIs(this.names.people) || /^[xх×*]\d/i.test(this.line.peek(1))
        ? undefined
        : this.line.take(sides, false)
    const isThere = (who: string): boolean =>
      !isNpc(ruleset, state, who) && !state.hidden.has(who) && !skipsTurns(play, who)
    const members = allCharacters(state.world).filter(
      (who) => play.draft.character(who).side === side?.id && isThere(who),
    )
    return side && members.length === 0 ? refuse(messages.nobodyOnSide(side.label)) : members
  }

  private takePeople(loosely: boolean, stop: () => boolean = () => false): string[] {
    const found = stop() ? [] : this.takeSide()
    for (let who; !stop() && (who = this.line.take(this.names.people, loosely)) !== undefined;) found.push(who)
    return found
  }

  private choicesFor({ type }: Input): Nameable<{ id: string }>[] | null {
    const own = [...this.campaign.state.world.characters.values()].flatMap(({ values }) => [...values.keys()])
    const listed = alternativesOf(this.context.ruleset, type.kind === 'list' ? type.of : type, own)
    return listed && this.names.of(listed, messages.sorts.value)
  }

  /** One of the choices; for a list, all that are named in a row. */
  private takeChoice(input: Input, loosely = true): string | undefined {
    const choices = this.choicesFor(input) ?? []
    const first = this.line.take(choices, loosely)?.id
    if (first === undefined || input.type.kind !== 'list') return first
    const members = [first]
    while (this.line.peek(1) !== '=' && this.line.nextIs(choices)) members.push(this.line.take(choices, false)!.id)
    return members.join(',')
  }

  /** `name=value`, or a bare value for the first free input that can take it. */
  private takeInput(action: Action, inputs: Map<string, string>): void {
    const { line } = this
    const free = action.inputs.filter(({ id }) => !inputs.has(id))
    if (line.peek(1) === '=') {
      const input =
        line.take(this.names.of(free, messages.sorts.input)) ??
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
    this.line.nextIs(this.names.of(free, messages.sorts.input, '='))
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
      line.peek(1) === '=' || action.inputs.some((input) => this.line.nextIs(this.choicesFor(input) ?? []))
    if (BEFORE_TARGET.test(line.peek()) && line.peek(1) !== '' && !this.line.nextIs(this.names.people) && !isValue())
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

  private readAdding(): PlayCommand | null {
    const { line } = this
    const template = line.take(this.names.templates)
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
    const { context, campaign, line, names } = this
    const actions = names.actionsFor(shown)
    // The game's own names go first.
    const isOwnWord = !line.nextIs(names.people) && !line.nextIs(actions) && !line.nextIs(names.templates)
    if (isOwnWord && ['secretly', 'тайно'].includes(fold(line.peek())) && line.peek(1) !== '') {
      line.position++
      const command = new LineReader(context, campaign, new TypedLine(line.rest()), names).read(shown)
      return isPlayCommand(command) ? { ...command, audience: 'gm' } : command
    }
    const own = isOwnWord && line.peek(1) !== '' && new GmLines(context, campaign, line, names).read()
    if (own) return own
    const dice = readRoll(line.source, this.context.ruleset.dice)
    const looksLikeDice = /^[-−+({\s]*(\d|[dдк][\d%f({]|(max|min|макс|мин) ?\()/i.test(line.source.normalize('NFKC'))
    // The name of a die of the game's own may be an action's too.
    if (looksLikeDice || (dice.ok && !this.line.nextIs(actions))) {
      valueOf(dice)
      return { kind: 'roll', text: line.source }
    }
    const counted = /\s[xх×*]\d+(\s|$)/i.test(line.source)
    const named = counted ? null : attempt(() => this.takePeople(true, () => this.line.nextIs(actions)))
    if (named?.ok) {
      const edit = named.value.length === 1 ? new EditLines(context, campaign, line, names).read(named.value[0]!) : null
      if (edit && !line.done) refuse(messages.notUnderstood(line.peek()))
      const action = edit ? undefined : line.take(this.names.actionsFor(named.value[0] ?? shown))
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
  const command = attempt(() => new LineReader(context, campaign, line, new LineNames(context, campaign)).read(shown))
  return { command, completions: line.completions }
}

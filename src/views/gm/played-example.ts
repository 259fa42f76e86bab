import { actionWithId, declaredId } from '../../engine/item-actions'
import { runExample } from '../../analysis/examples'
import { tallyRolls } from '../../analysis/rolls'
import { setupOf, setupOfItem } from '../../analysis/setup-of'
import { stage } from '../../analysis/stage'
import { answerOf } from '../../campaign/answers'
import type { CommandOf } from '../../campaign/command'
import type { PastStep } from '../../campaign/timeline'
import { addOnFile } from '../../dsl/layers'
import { loadRuleset } from '../../dsl/load'
import type { RuleText } from '../../dsl/rewrite/rule-text'
import { Writer } from '../../dsl/rewrite/writer'
import { bondOf, NO_MORE, type ItemSetup, type Setup } from '../../dsl/scene'
import { addOnHeading, quoted } from '../../dsl/starter'
import { NUMBER } from '../../dsl/types'
import { actionNamed, readInputs, takeAction } from '../../engine/actions'
import type { GameEvent } from '../../engine/events'
import { Play, run } from '../../engine/play'
import type { Answer, Question } from '../../engine/question'
import { statValue } from '../../engine/stats'
import type { World } from '../../engine/world'
import { formMessages as messages } from '../../messages/forms'
import { attempt, refuse, valueOf } from '../../messages/outcome'
import type { Language } from '../../messages/text'

type Act = CommandOf<'act'>

/** Writes an action that was played as an example, with some of the characters. */
class ExampleWriter extends Writer {
  private readonly names = new Map<string, string>()

  constructor(
    rules: RuleText,
    language: Language,
    private readonly step: PastStep,
    private readonly cast: string[],
  ) {
    super(rules, language)
    for (const who of cast) this.names.set(who, this.newName(step.before.world.characters.get(who)!.name))
  }

  /** Refuses if it does not come to the end that the action did. */
  lines(act: Act): string[] {
    const { step, cast, language } = this
    const { world } = step.before
    const ruleset = this.rules.ruleset!
    const setups = cast.map((who) => this.stateable(setupOf(ruleset, world, world.characters.get(who)!)))
    const things = [...world.things.values()]
      .filter(({ kind }) => !kind.includes('.') && ruleset.kinds.has(kind))
      .map((thing) => setupOfItem(thing))
    const staged = valueOf(
      stage(ruleset, { cast: setups, things, options: world.options, acting: world.encounter && cast[0]!, language }),
    )
    const left = step.entry.played!.answers.map(answerOf)
    const given: [Question, Answer][] = []
    const answer = (question: Question): Answer | undefined => {
      const next = left.shift()
      const fits = next !== undefined && (question.kind === 'roll') === (typeof next !== 'string')
      if (fits) given.push([question, next])
      return fits ? next : undefined
    }
    const intent = { ...act, inputs: new Map(act.inputs) }
    const played = run(ruleset, staged, answer, (play) => takeAction(play, intent, 'lenient'))
    if (played.status !== 'done' || left.length > 0) refuse(messages.cannotStage)
    const ending = this.ending(staged, played.world, played.events)
    if (ending.join() !== this.ending(world, step.after.world, step.entry.events).join()) refuse(messages.cannotStage)
    const options = [...world.options].map(([id, value]) => this.setting(id, ruleset.options.get(id)!.type, value))
    return [
      ...(world.encounter ? [] : [`${this.word('given')} ${this.word('noEncounter')}`]),
      ...(options.length > 0 ? [`${this.word('given')} ${this.word('option')} ${options.join(', ')}`] : []),
      ...(things.length > 0
        ? [`${this.word('given')} ${this.builtIn('scene')}${this.with(things.flatMap((thing) => this.item(thing)))}`]
        : []),
      ...setups.map((setup) => this.given(setup)),
      this.when(act, new Play(ruleset, staged), given),
      ...ending,
    ]
  }

  /** Without what has no name in the rules, or is about somebody who is left out. */
  private stateable(setup: Setup): Setup {
    const { stats } = this.rules.ruleset!
    const values = [...setup.values].filter(([id]) => stats.has(id) || this.names.has(bondOf(id)?.other ?? ''))
    const marks = setup.marks.map((mark) => ({
      ...mark,
      source: this.names.has(mark.source ?? '') ? mark.source : null,
    }))
    return { ...setup, values: new Map(values), marks }
  }

  private with(settings: string[]): string {
    return settings.length > 0 ? ` ${this.word('with')} ${settings.join(', ')}` : ''
  }

  private item({ definition, name, slot, values }: ItemSetup): string[] {
    const { items, kinds } = this.rules.ruleset!
    const { fields } = kinds.get(name ? definition : (items.get(definition)?.kind ?? definition))!
    const head = [slot && this.name(slot), this.name(definition), name && quoted(name[this.language])]
    return [
      head.filter(Boolean).join(' '),
      ...[...values].map(([id, value]) => this.setting(id, fields.get(id)!.type, value)),
    ]
  }

  private given({ id, template, side, values, fields, marks, without, items }: Setup): string {
    const ruleset = this.rules.ruleset!
    const settings = [
      ...(side ? [`${this.builtIn('side')} ${this.name(side)}`] : []),
      ...[...values].map(([stat, value]) => {
        const bond = bondOf(stat)
        return bond
          ? `${this.setting(bond.stat, NUMBER, value)} ${this.word('toward')} ${this.names.get(bond.other)}`
          : this.setting(stat, NUMBER, value)
      }),
      ...[...fields].map(([field, value]) => this.setting(field, ruleset.fields.get(field)!.type, value)),
      ...marks.map(
        (mark) => this.name(mark.id) + (mark.source ? ` ${this.word('from')} ${this.names.get(mark.source)}` : ''),
      ),
      ...without.map((lacked) => `${this.word('not')} ${this.name(lacked)}`),
      ...items.flatMap((item) => this.item(item)),
    ]
    return `${this.word('given')} ${this.names.get(id!)}${template ? `: ${this.name(template)}` : ''}${this.with(settings)}`
  }

  private when(act: Act, play: Play, given: [Question, Answer][]): string {
    const action = actionNamed(play, act.action, act.actors[0] ?? null)
    const item = action.perItem && play.draft.items(act.actors[0]!).get(action.item!)
    const called = item?.name ? quoted(item.name) : this.name(item?.definition ?? declaredId(action.id))
    const inputs = readInputs(play, action, { ...act, inputs: new Map(act.inputs) }).flatMap((value, place) => {
      const { id, type, initial } = action.inputs[place]!
      return value === initial ? [] : this.setting(id, type, value)
    })
    const rolls = given.flatMap(([question, answer]) => {
      if (question.kind !== 'roll' || typeof answer === 'string') return []
      const faces = answer.thrown.flatMap((pool) =>
        pool.faces.map(({ value, title }) => title?.[this.language] ?? `${value}`),
      )
      const needsFaces =
        faces.length > 0 &&
        (question.needsFaces ||
          (question.called && question.dice.diceCount <= 3) ||
          question.purpose.totalless ||
          question.purpose.drawn)
      return needsFaces ? `[${faces.join(', ')}]` : `${answer.total}`
    })
    const answers = given.flatMap(([question, answer]) => {
      if (question.kind === 'roll' || typeof answer !== 'string') return []
      const picked =
        answer === NO_MORE
          ? this.builtIn('nothing')
          : (this.names.get(answer) ?? this.name(/\/([^#]*)/.exec(answer)?.[1] ?? answer))
      const who = this.names.get(question.who?.id ?? '')
      return `${who ? `${who}.` : ''}${this.name(question.id)} ${question.kind === 'choice' ? picked : question.range ? answer : quoted(answer)}`
    })
    const listed = (opening: string, all: string[]): string => (all.length > 0 ? ` ${opening} ${all.join(', ')}` : '')
    return [
      `${this.word('when')} ${act.actors[0] ? `${this.names.get(act.actors[0])} ${this.word('does')} ` : ''}${called}`,
      listed(
        this.word('on', 1),
        act.targets.map((who) => this.names.get(who)!),
      ),
      this.with(inputs),
      listed(this.word('rolling'), rolls),
      listed(this.word('answering'), answers),
    ].join('')
  }

  private ending(before: World, after: World, events: GameEvent[]): string[] {
    const ruleset = this.rules.ruleset!
    const then = this.word('then', 1)
    const degrees = tallyRolls(events).flatMap(({ verdict }) => (verdict ? this.name(verdict.degree) : []))
    const [was, is] = [new Play(ruleset, before), new Play(ruleset, after)]
    const sheets = this.cast.flatMap((who) => {
      const marksOf = ({ world }: Play): string[] => [...world.characters.get(who)!.marks.values()].map(({ id }) => id)
      const stats = [...ruleset.stats.values()].filter(
        ({ role, budget, hidden }) => role !== 'derived' && !budget && !hidden,
      )
      const changes = [
        ...stats.flatMap(({ id }) =>
          statValue(was, who, id) === statValue(is, who, id) ? [] : this.setting(id, NUMBER, statValue(is, who, id)),
        ),
        ...[...ruleset.marks.keys()].flatMap((id) =>
          marksOf(was).includes(id) === marksOf(is).includes(id)
            ? []
            : this.setting(id, NUMBER, marksOf(is).includes(id)),
        ),
      ]
      const bar = ruleset.card.bars[0] ?? stats[0]?.id
      // That a target came to no harm is worth stating too.
      const isTold = changes.length === 0 && bar !== undefined && who === this.cast.at(-1)
      const told = isTold ? [this.setting(bar, NUMBER, statValue(is, who, bar))] : changes
      return told.length > 0 ? `${then} ${this.names.get(who)}: ${told.join(', ')}` : []
    })
    return [...(degrees.length > 0 ? [`${then} ${this.word('rolled')} ${degrees.join(', ')}`] : []), ...sheets]
  }
}

/** An entry as the text of an example that holds under these rules. It refuses if none does. */
export function playedExample(rules: RuleText, step: PastStep, language: Language): string {
  const { command, played, id } = step.entry
  if (command?.kind !== 'act' || !played || command.actors.length > 1) refuse(messages.notAnAction)
  const { world } = step.before
  const action = actionWithId(rules.ruleset!, command.action) ?? refuse(messages.cannotStage)
  const nameOf = (who: string): string => world.characters.get(who)!.name
  const title = `${[...command.actors.map(nameOf), action.label[language]].join(': ')}${command.targets.length > 0 ? ` → ${command.targets.map(nameOf).join(', ')}` : ''} (${id})`
  const involved = [...command.actors, ...command.targets]
  for (const cast of [involved, [...involved, ...(world.encounter?.order ?? world.characters.keys())]]) {
    const writer = new ExampleWriter(rules, language, step, [...new Set(cast)])
    const lines = attempt(() => writer.lines(command))
    if (!lines.ok) continue
    const text = `${writer.word('example')} ${quoted(title)} {\n${lines.value.map((line) => `  ${line}\n`).join('')}}\n`
    const { ruleset } = loadRuleset(
      [...rules.files, addOnFile('?', 'example.rules', addOnHeading(language, '?', '?') + text)],
      { lenient: true },
    )
    if (ruleset && !runExample(ruleset, ruleset.examples.at(-1)!)) return text
  }
  return refuse(messages.cannotStage)
}

import type { Campaign, Context } from '../campaign/campaign'
import type { WindowCommand } from '../campaign/command'
import type { PreparedMember } from '../campaign/state'
import { readSpan } from '../campaign/times'
import { isCounted } from '../dsl/own-kinds'
import { SCENE } from '../dsl/types'
import { nameOfItem } from '../engine/items'
import { belongingMessages } from '../messages/belongings'
import { lineMessages as messages } from '../messages/line'
import { refuse } from '../messages/outcome'
import { fold } from '../messages/suggestion'
import type { LineNames } from './line-names'
import { TypedLine, type Nameable } from './typed-line'

const MONEY = /^(?:money|деньги|денег)$/
const STASH: Nameable<string> = { value: SCENE, names: ['stash', 'запас', 'общак'], sort: '' }

/** Reads the lines that open with a word of Shirma's own, and so are the same in every game. */
export class GmLines {
  constructor(
    private readonly context: Context,
    private readonly campaign: Campaign,
    private readonly line: TypedLine,
    private readonly names: LineNames,
  ) {}

  private hands(): string {
    return this.line.need(this.line.take([...this.names.people, STASH]))
  }

  /** `3 candles`, `15 money`, or an item that the giver has. */
  private giving(from: string | null, to: string | null): WindowCommand {
    const [, count = '1', name] = /^(?:(\d+)\s+)?(\S.*)$/s.exec(this.line.rest().trim()) ?? refuse(messages.whatNext)
    if (MONEY.test(fold(name!))) return { kind: 'give', from, to, what: { name: null, count } }
    const { things, characters } = this.campaign.state.world
    const items = [...((from === SCENE ? things : characters.get(from ?? '')?.items) ?? [])].map(([key, item]) => {
      const { en, ru } = nameOfItem(this.context.ruleset, item)
      return { value: { key, item }, names: [en, ru], sort: '' }
    })
    const rest = new TypedLine(name!)
    const taken = rest.take(items)
    const had = rest.done ? taken : undefined
    const what = had && !isCounted(had.item.kind) ? { key: had.key } : { name: had ? had.item.name : name!, count }
    return { kind: 'give', from, to, what }
  }

  /** `cultist x3 hidden round 2`, or somebody's name. */
  private member(typed: string): PreparedMember {
    const line = new TypedLine(typed)
    const template =
      line.take(this.names.people, false) ??
      line.take(this.names.templates)?.id ??
      line.take(this.names.people) ??
      refuse(messages.notUnderstood(typed))
    const rest = fold(line.rest())
    const [, count = '1', hidden, round] =
      /^(?:[xх×](\d{1,6}))?\s*(hidden|скрыт\p{L}*)?\s*(?:(?:round|раунд)\s*(\d{1,6}))?\s*$/u.exec(rest) ??
      refuse(messages.notUnderstood(rest))
    return { template, count: Number(count), hidden: Boolean(hidden), ...(round && { round: Number(round) }) }
  }

  private fightNamed(name: string): string | undefined {
    return [...this.campaign.state.prepared].find(([, one]) => fold(one.name) === fold(name.trim()))?.[0]
  }

  /** By its name, whole or shortened. */
  private fightMeant(name: string): string {
    const fights = [...this.campaign.state.prepared].map(([value, one]) => ({ value, names: [one.name], sort: '' }))
    const named = this.fightNamed(name)
    if (named) return named
    const words = new TypedLine(name)
    const id = words.take(fights)
    return id && words.done ? id : refuse(belongingMessages.noFight(name))
  }

  /** Null if the line opens with no such word. */
  read(): WindowCommand | null {
    const { line } = this
    const word = fold(line.peek())
    const is = (...words: string[]): boolean => words.includes(word) && ++line.position > 0
    if (is('clock', 'часы'))
      return { kind: 'editScene', edit: { kind: 'clock', size: line.chunk(), name: line.rest() } }
    if (is('alarm', 'таймер')) {
      const rest = line.rest()
      const [, due = rest, name = ''] = /^(\d+[:.]\d\d|\d+ ?\p{L}+)(?:\s+(.*))?$/su.exec(rest) ?? []
      return { kind: 'editScene', edit: { kind: 'alarm', due, name } }
    }
    if (is('pass', 'прошло')) {
      const rest = line.rest()
      return { kind: 'passTime', ...(readSpan(rest) ?? refuse(messages.notUnderstood(rest))) }
    }
    if (is('meet', 'встреча')) return { kind: 'hide', who: this.line.need(line.take(this.names.people)), hidden: false }
    if (is('get', 'получить')) return this.giving(null, this.hands())
    if (is('spend', 'потратить')) return this.giving(this.hands(), null)
    if (is('give', 'передать')) return this.giving(this.hands(), this.hands())
    if (is('fight', 'бой')) return { kind: 'startPrepared', id: this.fightMeant(line.rest()) }
    if (!is('prepare', 'заготовить')) return null
    const [, name, members] = /^([^:]+):(.+)$/s.exec(line.rest()) ?? refuse(messages.whatNext)
    const all = members!.split(',').map((member) => this.member(member.trim()))
    return { kind: 'prepare', id: this.fightNamed(name!) ?? null, name: name!, members: all }
  }
}

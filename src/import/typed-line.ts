import { refuse } from '../messages/outcome'
import { lineMessages as messages } from '../messages/line'
import { fold } from '../messages/suggestion'

/** Something that can be named on the command line. The first name is the one that completion writes. */
export interface Nameable<Value> {
  value: Value
  names: string[]
  /** What sort of thing it is, for the list of completions. */
  sort: string
}

export interface Completion {
  label: string
  sort: string
  /** The whole line with this picked. */
  line: string
}

const MOST_COMPLETIONS = 8

const wordsOf = (name: string): string[] =>
  fold(name)
    .split(/[\s_,]+/)
    .filter(Boolean)

/** A typed line, read from left to right. Wherever a name is tried, the names that it could become are noted. */
export class TypedLine {
  position = 0
  private readonly words: { text: string; start: number }[]
  private readonly offered = new Map<string, Completion>()

  constructor(readonly source: string) {
    this.words = [...source.matchAll(/(?:"[^"]*"|[^\s,=+])+|[=+]/g)].map((match) => ({
      text: match[0],
      start: match.index,
    }))
  }

  get done(): boolean {
    return this.position >= this.words.length
  }

  get completions(): Completion[] {
    return [...this.offered.values()].slice(0, MOST_COMPLETIONS)
  }

  peek(ahead = 0): string {
    return this.words[this.position + ahead]?.text ?? ''
  }

  skip(word: string): boolean {
    return this.peek() === word && ++this.position > 0
  }

  /** Everything that is left, as it was typed. */
  rest(): string {
    const rest = this.source.slice(this.words[this.position]?.start ?? this.source.length)
    this.position = this.words.length
    return rest
  }

  /** Up to the next space or comma, so that `1d6+2` stays whole. Quotes hold words together. */
  chunk(): string {
    const start = this.words[this.position]?.start ?? this.source.length
    const [chunk] = /(?:"[^"]*"|[^\s,])*/.exec(this.source.slice(start))!
    while (!this.done && this.words[this.position]!.start < start + chunk.length) this.position++
    return chunk.replaceAll('"', '')
  }

  private offer(things: Nameable<unknown>[]): void {
    const start = this.words[this.position]?.start ?? this.source.length
    if (this.done && /[^\s,=+]$/.test(this.source)) return
    const typed = wordsOf(this.source.slice(start)).join(' ') + (!this.done && /\s$/.test(this.source) ? ' ' : '')
    for (const { names, sort } of things) {
      const label = names.find((name) => ` ${wordsOf(name).join(' ')}`.includes(` ${typed}`))
      const line = label && `${this.source.slice(0, start)}${label}${label.endsWith('=') ? '' : ' '}`
      if (label && line && wordsOf(label).join(' ') !== typed) this.offered.set(line, { label, sort, line })
    }
  }

  /**
   * The thing named here: by a whole name, the longest first; or else by the start of one of its words,
   * if only one thing fits. `loosely` false leaves that second way out.
   */
  take<Value>(things: Nameable<Value>[], loosely = true): Value | undefined {
    this.offer(things)
    if (this.done) return undefined
    const ahead = this.words.slice(this.position).map(({ text }) => wordsOf(text.replaceAll('"', '')).join(' '))
    for (let length = Math.min(ahead.length, 8); length > 0; length--) {
      const typed = ahead.slice(0, length).join(' ')
      const named = (fits: (name: string) => boolean): Nameable<Value>[] =>
        things.filter(({ names }) => names.some((name) => fits(wordsOf(name).join(' '))))
      const whole = named((name) => name === typed)
      const found =
        whole.length > 0 || !loosely || typed.length < 2 || /^\d/.test(typed)
          ? whole
          : named((name) => ` ${name}`.includes(` ${typed}`))
      if (found.length > 1)
        refuse(
          messages.ambiguous(
            typed,
            found.slice(0, 4).map(({ names }) => names[0]!),
          ),
        )
      if (found[0]) {
        this.position += length
        return found[0].value
      }
    }
    return undefined
  }
}

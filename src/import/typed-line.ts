import { NameSearch, plainName } from '../dsl/typed-names'
import { isInflected } from '../dsl/word-forms'
import { attempt, refuse } from '../messages/outcome'
import { lineMessages as messages } from '../messages/line'
import { fold } from '../messages/suggestion'

/** Something that can be named on the command line. The first name is the one that completion writes. */
export interface Nameable<Value> {
  value: Value
  names: string[]
  /** What sort of thing it is, for the list of completions. */
  sort: string
  /** It is done, so a Russian verb may stand for its name. */
  asVerb?: boolean
}

export interface LineCompletion {
  label: string
  sort: string
  /** The whole line with this picked. */
  line: string
}

const MOST_COMPLETIONS = 8
const MOST_WORDS_IN_NAME = 8

/** A name as it is written comes first. After that, another form of a name and the start of one are equally likely. */
function findLoosely<Thing extends Nameable<unknown>>(
  search: NameSearch<Thing>,
  things: Thing[],
  typed: string,
): Thing[] {
  const begun = search.find(typed, 'beginnings')
  if (!/[а-яё]/i.test(typed) || search.find(typed, 'words').length > 0) return begun
  const inflected = (whole: boolean): Thing[] =>
    things.filter(({ names, asVerb = false }) => names.some((name) => isInflected(typed, name, whole, asVerb)))
  const wholly = inflected(true)
  return [...new Set([...(wholly.length > 0 ? wholly : inflected(false)), ...begun])]
}

/** A typed line, read from left to right. Wherever a name is tried, the names that it could become are noted. */
export class TypedLine {
  position = 0
  private readonly words: { text: string; start: number }[]
  private readonly offered = new Map<string, LineCompletion>()

  constructor(readonly source: string) {
    this.words = [...source.matchAll(/(?:"[^"]*"|[^\s,=+>]|>(?![^>]*=))+|[=+>]/g)].map((match) => ({
      text: match[0],
      start: match.index,
    }))
  }

  get done(): boolean {
    return this.position >= this.words.length
  }

  get completions(): LineCompletion[] {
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

  /** Whether one of these is named next, in full. */
  nextIs(things: Nameable<unknown>[]): boolean {
    const { position } = this
    const found = attempt(() => this.take(things, false))
    this.position = position
    return !found.ok || found.value !== undefined
  }

  /** Refuses the line where it stands, unless something was found there. */
  need<Found>(found: Found | undefined | false): Found {
    return found || refuse(this.done ? messages.whatNext : messages.notUnderstood(this.peek()))
  }

  private offer(things: Nameable<unknown>[]): void {
    const start = this.words[this.position]?.start ?? this.source.length
    if (this.done && /[^\s,=+]$/.test(this.source)) return
    const typed = plainName(this.source.slice(start)) + (!this.done && /\s$/.test(this.source) ? ' ' : '')
    for (const { names, sort } of things) {
      const label = names.find((name) => ` ${plainName(name)}`.includes(` ${typed}`))
      const line = label && `${this.source.slice(0, start)}${label}${label.endsWith('=') ? '' : ' '}`
      if (label && line && plainName(label) !== typed) this.offered.set(line, { label, sort, line })
    }
  }

  /**
   * The thing named here: by a whole name, the longest first; or else by a Russian form of it or the start of one of its
   * words, if only one thing fits. `loosely` false leaves that second way out.
   */
  take<Value>(things: Nameable<Value>[], loosely = true): Value | undefined {
    this.offer(things)
    if (this.done) return undefined
    const search = new NameSearch(things, ({ names }) => names)
    const ahead = this.words
      .slice(this.position, this.position + MOST_WORDS_IN_NAME)
      .map(({ text }) => text.replaceAll('"', ''))
    for (let length = ahead.length; length > 0; length--) {
      const typed = ahead.slice(0, length).join(' ')
      // A sign after a name is no part of it, unless it is written there.
      const endsInSign = length > 1 && plainName(typed) === plainName(ahead.slice(0, length - 1).join(' '))
      const isLoose = loosely && typed.length > 1 && !/^\d/.test(typed)
      const found = (isLoose ? findLoosely(search, things, typed) : search.find(typed)).filter(
        ({ names }) => !endsInSign || names.some((name) => fold(name) === fold(typed)),
      )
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

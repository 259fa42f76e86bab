import type { Language } from '../../messages/text'
import { editionOf, type Edition } from '../editor/edition'
import { nameFrom, isTaken } from '../spellings'
import { quoted } from '../starter'
import { KEYWORDS, spellingsOf, type Keyword } from '../syntax/keywords'
import { isOneOf, tokenize } from '../syntax/lexer'
import { Plain } from '../syntax/tokens'
import { startOfFile } from '../problem'
import type { Type } from '../types'
import { listStored, type Stored } from '../value'
import { findBuiltIn, spellingsIn } from '../built-ins'
import type { RuleText } from './rule-text'

const LONGEST_NAME = 40

/** Writes new rule text for some rules, in one language. */
export class Writer {
  readonly edition: Edition
  private readonly made = new Set<string>()

  constructor(
    readonly rules: RuleText,
    readonly language: Language,
  ) {
    this.edition = editionOf(rules.files, language)
  }

  /** `russian` is the place of the spelling that suits, where there are several. */
  word(keyword: Keyword, russian = 0): string {
    return spellingsOf(KEYWORDS[keyword])[this.language][this.language === 'ru' ? russian : 0]!
  }

  builtIn(word: string): string {
    return spellingsIn(findBuiltIn(word)!, this.language)[0]!
  }

  name(name: string): string {
    return name
      .split('.')
      .map((word) => this.edition.spell(word))
      .join('.')
  }

  /** A name, made of a title, that means nothing yet. */
  newName(title: string): string {
    const stem = nameFrom(title).slice(0, LONGEST_NAME)
    const isPlain = (word: string): boolean => {
      const { tokens } = tokenize(word, startOfFile(''))
      return tokens.length === 1 && isOneOf(tokens[0], [Plain])
    }
    const base = isPlain(`${stem}_2`) && stem ? stem : `${this.language === 'ru' ? 'имя' : 'name'}_${stem}`
    let name = base
    for (let copy = 2; !isPlain(name) || isTaken(name) || this.edition.isInUse(name) || this.made.has(name); copy++)
      name = `${base}_${copy}`
    this.made.add(name)
    return name
  }

  value(type: Type, value: Stored): string {
    if (value === null || (value === '' && type.kind === 'list')) return this.builtIn('nothing')
    if (typeof value === 'boolean') return this.word(value ? 'yes' : 'no')
    if (type.kind === 'list')
      return listStored(value)
        .map((one) => this.value(type.of, one))
        .join(` ${this.word('and')} `)
    if (type.kind === 'card')
      return `${value}`
        .split('_')
        .map((word) => this.name(word))
        .join(` ${this.word('of')} `)
    return type.kind === 'text'
      ? quoted(`${value}`)
      : ['number', 'dice', 'pair'].includes(type.kind)
        ? `${value}`
        : this.name(`${value}`)
  }

  /** `might 3`, `fragile`, `not fragile` */
  setting(name: string, type: Type, value: Stored): string {
    if (typeof value === 'boolean') return value ? this.name(name) : `${this.word('not')} ${this.name(name)}`
    return `${this.name(name)} ${this.value(type, value)}`
  }
}

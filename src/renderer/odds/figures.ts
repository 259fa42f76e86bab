import { useI18n } from 'vue-i18n'
import { decimal, percent, signedDecimal } from '../../messages/odds'
import type { Language } from '../../messages/text'
import type { Bar } from '../../views/gm/odds/bars'

export interface Figures {
  percent: (chance: number) => string
  /** For a line: whole per cents, except near the ends, where a tenth matters. */
  roughly: (chance: number) => string
  decimal: (value: number, digits?: number) => string
  signed: (value: number) => string
  span: (bar: Bar, spell?: (value: number) => string) => string
}

/** Numbers as the window's language writes them. */
export function useFigures(): Figures {
  const { locale } = useI18n()
  const language = (): Language => locale.value as Language
  const plain = (value: number, digits = 1): string => decimal(value, language(), digits)
  return {
    percent: (chance) => percent(chance, language()),
    roughly: (chance) => percent(chance, language(), chance < 0.01 || chance > 0.99 ? 1 : 0),
    decimal: plain,
    signed: (value) => signedDecimal(value, language(), 2),
    span: ({ from, to }, spell = plain) => (from === to ? spell(from) : `${spell(from)}…${spell(to)}`),
  }
}

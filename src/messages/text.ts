export const LANGUAGES = ['en', 'ru'] as const
export type Language = (typeof LANGUAGES)[number]

/** Something to be read, in every language at once, so that what is stored can be shown in either. */
export type Localised = Readonly<Record<Language, string>>

export const text = (en: string, ru: string): Localised => ({ en, ru })

/** Words that are not translated, such as a user's own. */
export const verbatim = (words: string): Localised => ({ en: words, ru: words })

/** Equal only for texts that are the same in every language. */
export const keyOfText = ({ en, ru }: Localised): string => JSON.stringify([en, ru])

export const inEachLanguage = <T>(make: (language: Language) => T): Record<Language, T> => ({
  en: make('en'),
  ru: make('ru'),
})

export const joinTexts = (parts: readonly (Localised | null)[], separator = ' '): Localised =>
  inEachLanguage((language) => parts.flatMap((part) => (part ? [part[language]] : [])).join(separator))

/** "a, b or c" */
export const alternatives = (parts: readonly Localised[]): Localised =>
  inEachLanguage((language) =>
    new Intl.ListFormat(language === 'en' ? 'en-GB' : language, { type: 'disjunction' }).format(
      parts.map((part) => part[language]),
    ),
  )

const russianPlurals = new Intl.PluralRules('ru')

/** Which of Russian's three forms goes with a count: 1 ход, 2 хода, 5 ходов. */
export function russianForm(count: number): 0 | 1 | 2 {
  const form = russianPlurals.select(count)
  return form === 'one' ? 0 : form === 'few' ? 1 : 2
}

export const counted = (
  count: number,
  en: readonly [string, string],
  ru: readonly [string, string, string],
): Localised => text(`${count} ${en[count === 1 ? 0 : 1]}`, `${count} ${ru[russianForm(count)]}`)

/** The language for a system locale such as `ru_RU.UTF-8`. */
export const languageOfLocale = (locale: string): Language => (/^ru/i.test(locale) ? 'ru' : 'en')

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`)

export const languageOfWord = (word: string): Language => (/[\u0400-\u04FF]/.test(word) ? 'ru' : 'en')

import { createI18n } from 'vue-i18n'
import { russianForm, type Language } from '../../messages/text'
import { en } from './en'
import { ru } from './ru'

/** A feature keeps its words in its own folder, under a key of its own. */
const features = Object.values(import.meta.glob<Record<Language, object>>('../*/locale.ts', { eager: true }))
const withFeatures = (language: Language, words: typeof en): typeof en =>
  features.reduce<typeof en>((all, feature) => ({ ...all, ...feature[language] }), words)

export const i18n = createI18n({
  legacy: false,
  locale: 'en',
  messages: { en: withFeatures('en', en), ru: withFeatures('ru', ru) },
  // The library's own rule is wrong for Russian.
  pluralRules: { ru: russianForm },
})

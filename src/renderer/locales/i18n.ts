import { createI18n } from 'vue-i18n'
import { russianForm, type Language } from '../../messages/text'
import { keyNames } from '../app/key-names'
import { en } from './en'
import { ru } from './ru'

/** A feature keeps its words in its own folder, under a key of its own. */
const features = Object.values(import.meta.glob<Record<Language, object>>('../*/locale.ts', { eager: true }))
const withFeatures = (language: Language, words: typeof en): typeof en =>
  features.reduce<typeof en>((all, feature) => ({ ...all, ...feature[language] }), words)

/** Done to the messages, and not to what is made of them, so that users' own text is left alone. */
const withKeyNames = (words: typeof en): typeof en => JSON.parse(keyNames(JSON.stringify(words))) as typeof en

export const i18n = createI18n({
  legacy: false,
  locale: 'en',
  messages: { en: withKeyNames(withFeatures('en', en)), ru: withKeyNames(withFeatures('ru', ru)) },
  // The library's own rule is wrong for Russian.
  pluralRules: { ru: russianForm },
})

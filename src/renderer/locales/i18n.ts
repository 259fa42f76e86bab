import { createI18n } from 'vue-i18n'
import { russianForm } from '../../messages/text'
import { en } from './en'
import { ru } from './ru'

export const i18n = createI18n({
  legacy: false,
  locale: 'en',
  messages: { en, ru },
  // The library's own rule is wrong for Russian.
  pluralRules: { ru: russianForm },
})

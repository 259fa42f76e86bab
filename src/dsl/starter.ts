import { text, type Language } from '../messages/text'
import type { RuleFile } from './layers'
import { LANGUAGE_VERSION } from './limits'

/** Any words, as a title in a rule file. */
export const quoted = (words: string): string =>
  `"${words.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ').replace(/["{}\\]/g, '\\$&')}"`

const ADD_ON_ADVICE = text(
  `# A declaration written here is added to the game. One of three words may stand before it:
#   change stat might = 3            changes what you state, and keeps the rest
#   replace action strike "…" { … }  puts a new one in the old one's place
#   remove action strike             takes it out
`,
  `# Объявление, написанное здесь, добавляется к игре. Перед ним может стоять одно из трёх слов:
#   изменить параметр сила = 3        меняет указанное, а остальное оставляет
#   заменить действие удар "…" { … }  ставит новое на место старого
#   убрать действие удар              убирает совсем
`,
)

const ADD_ON_FILE = text('add-on.rules', 'дополнение.rules')

/** The one declaration that makes a folder an add-on for the game that goes by `gameId`. */
export function addOnHeading(language: Language, title: string, gameId: string): string {
  const [name, folder] = [quoted(title), quoted(gameId)]
  return text(
    `ruleset ${name} {\n  language ${LANGUAGE_VERSION}\n  written in en\n  extends ${folder}\n}\n`,
    `игра ${name} {\n  язык ${LANGUAGE_VERSION}\n  написано на ru\n  дополняет ${folder}\n}\n`,
  )[language]
}

/** An add-on that changes nothing yet. Its file is named as it is in its own folder. */
export const starterAddOn = (language: Language, title: string, gameId: string): RuleFile[] => [
  { name: ADD_ON_FILE[language], text: `${addOnHeading(language, title, gameId)}\n${ADD_ON_ADVICE[language]}` },
]

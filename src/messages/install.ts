import { text, type Localised } from './text'

/** Rulesets that travel as one file. */
export const installMessages = {
  kind: text('Shirma rules', 'Правила для Ширмы'),
  export: text('Save the rules as one file', 'Сохранить правила одним файлом'),
  install: text('Install a game or an add-on', 'Установить игру или дополнение'),
  notInstalled: (file: string, why: Localised): Localised =>
    text(`“${file}” was not installed. ${why.en}`, `«${file}» не установлен. ${why.ru}`),
  notExported: (why: Localised): Localised =>
    text(`These rules were not saved as a file. ${why.en}`, `Правила не сохранены в файл. ${why.ru}`),
  notRules: text(
    'It is not a file of rules that Shirma saved, or it was cut short on its way. Ask for it again.',
    'Это не файл правил, сохранённый Ширмой, или он повреждён при пересылке. Попросите прислать его заново.',
  ),
  newer: text(
    'It was saved by a newer Shirma. Update Shirma to install it.',
    'Он сохранён более новой Ширмой. Обновите Ширму, чтобы установить его.',
  ),
  noHeading: text(
    'It has no “ruleset” heading, so it is only a piece of a game. Ask for the whole game as one file.',
    'В нём нет заголовка «игра», так что это лишь часть игры. Попросите прислать всю игру одним файлом.',
  ),
  unsafeName: (name: string): Localised =>
    text(
      `The name “${name}” cannot be used on every system. A name has no < > : " \\ | ? *, no dot or space at either end, is not one of Windows’ own such as CON or NUL, and is not longer than 100 letters.`,
      `Имя «${name}» годится не для всех систем. В имени не должно быть < > : " \\ | ? *, точки или пробела по краям; оно не может быть служебным именем Windows вроде CON или NUL и не длиннее 100 букв.`,
    ),
  outside: (name: string): Localised =>
    text(`The path “${name}” leads outside the ruleset’s own folder.`, `Путь «${name}» ведёт за пределы папки правил.`),
  notARuleFile: (name: string): Localised =>
    text(
      `“${name}” is not a rule file. Only plain text that ends in .rules can be shared.`,
      `«${name}» — не файл правил. Передавать можно только простой текст с расширением .rules.`,
    ),
  tooDeep: (name: string, most: number): Localised =>
    text(`“${name}” is more than ${most} folders deep.`, `«${name}» вложен глубже, чем в ${most} папки.`),
  twins: (one: string, other: string): Localised =>
    text(
      `“${one}” and “${other}” would be the same name on some systems. One of them needs another.`,
      `В некоторых системах «${one}» и «${other}» — одно и то же имя. Одно из них нужно изменить.`,
    ),
  about: (name: string, why: Localised): Localised => text(`${name}: ${why.en}`, `${name}: ${why.ru}`),
}

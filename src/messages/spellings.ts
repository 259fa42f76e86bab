import { text, type Localised } from './text'

export const spellingMessages = {
  noSuchName: (name: string): Localised =>
    text(
      `Nothing is called “${name}”, so this line does nothing.`,
      `Имени «${name}» нигде нет, и эта строка ничего не делает.`,
    ),
  languagesOwn: (word: string): Localised =>
    text(
      `“${word}” is a word of the rule language. Pick another spelling.`,
      `«${word}» — слово самого языка правил. Выберите другое написание.`,
    ),
  spellsAnother: (word: string, name: string): Localised =>
    text(
      `“${word}” already stands for “${name}”. Pick another spelling.`,
      `«${word}» уже означает «${name}». Выберите другое написание.`,
    ),
  noName: text('Put the cursor in a name to rename it.', 'Поставьте курсор на имя, чтобы переименовать его.'),
  notOwn: (name: string): Localised =>
    text(
      `“${name}” is declared in the rules beneath this add-on, and can be renamed only there. To change its title, use “change”.`,
      `«${name}» объявлено в правилах, на которых стоит это дополнение, и переименовать его можно только там. Название меняется через «изменить».`,
    ),
  notAName: (word: string): Localised =>
    text(
      `“${word}” cannot be a name. A name is one word of letters, digits and _, and no word of the rule language.`,
      `«${word}» не может быть именем. Имя — это одно слово из букв, цифр и _, которого нет в самом языке правил.`,
    ),
  nameInUse: (word: string): Localised =>
    text(`“${word}” already means something else there.`, `«${word}» там уже означает что-то другое.`),
  mendFirst: text(
    'Mend the errors first, so that no use is missed.',
    'Сначала исправьте ошибки, чтобы не пропустить ни одного упоминания.',
  ),
  noSuchDetail: (part: string, detail: string): Localised =>
    text(
      `“${part}” has no ${detail}. After the dot comes a keyword of one of its lines, the name of a “let”, or a roll’s title in quotes.`,
      `У «${part}» нет ${detail}. После точки пишется ключевое слово одной из его строк, имя из «пусть» или название броска в кавычках.`,
    ),
  noSuchPage: (name: string): Localised =>
    text(`There is no page “${name}” to translate.`, `Страницы «${name}» нет, переводить нечего.`),
}

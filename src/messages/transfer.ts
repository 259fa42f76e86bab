import { text, type Localised } from './text'

const AGAIN = text(
  'Nothing was imported. Copy the file again, or export it afresh.',
  'Ничего не импортировано. Скопируйте файл ещё раз или экспортируйте заново.',
)

const MOST_NAMED = 40
const listed = (names: string[]): string =>
  names.slice(0, MOST_NAMED).join(', ') + (names.length > MOST_NAMED ? `… (${names.length})` : '')

/** Campaigns and characters that go out to a file, and come in from one. */
export const transferMessages = {
  exportCampaign: text('Export the campaign', 'Экспорт кампании'),
  exportCharacter: text('Export to a file', 'Экспорт в файл'),
  import: text('Import', 'Импорт'),
  campaignFile: text('Shirma campaign', 'Кампания Ширмы'),
  characterFile: text('Shirma character', 'Персонаж Ширмы'),
  anyImport: text('Campaigns, characters and tables', 'Кампании, персонажи и таблицы'),
  bestiary: text('Bestiary', 'Бестиарий'),

  notOurs: (file: string): Localised =>
    text(
      `${file} is not a campaign or a character that Shirma exported. Nothing was imported.`,
      `${file} — не кампания и не персонаж, экспортированные Ширмой. Ничего не импортировано.`,
    ),
  damaged: (file: string): Localised =>
    text(`${file} is damaged or cut short. ${AGAIN.en}`, `Файл ${file} повреждён или обрезан. ${AGAIN.ru}`),
  badPart: (file: string, part: Localised): Localised =>
    text(`In ${file}, ${part.en} cannot be read. ${AGAIN.en}`, `В файле ${file} не читается ${part.ru}. ${AGAIN.ru}`),
  state: text('the state of the game', 'состояние игры'),
  rules: text('the rule text', 'текст правил'),
  sheets: text('a character’s sheet', 'лист персонажа'),
  entry: (id: number): Localised => text(`entry ${id} of the log`, `запись журнала № ${id}`),
  unpacksTooLarge: (file: string): Localised =>
    text(
      `${file} unpacks to more than any campaign holds. Nothing was imported.`,
      `В распакованном виде ${file} больше любой кампании. Ничего не импортировано.`,
    ),
  tooLarge: (limit: number): Localised =>
    text(
      `This campaign comes to more than ${limit} MB, which no Shirma would import. Copy its folder instead.`,
      `Эта кампания занимает больше ${limit} МБ, такой файл Ширма не импортирует. Скопируйте её папку.`,
    ),
  importedButClosed: (why: Localised): Localised =>
    text(`The campaign is imported, but was not opened. ${why.en}`, `Кампания импортирована, но не открыта. ${why.ru}`),
  needsCampaign: text(
    'A table of characters goes into a campaign. Open or start one first.',
    'Таблицу персонажей импортируют в кампанию. Сначала откройте или начните её.',
  ),
  noFile: text('Open the character’s file again.', 'Откройте файл персонажа ещё раз.'),
  tooMany: (limit: number): Localised =>
    text(
      `At most ${limit} characters can be imported at once. Split them into several files.`,
      `За раз можно импортировать не больше ${limit} персонажей. Разделите их на несколько файлов.`,
    ),

  imported: (names: string[]): Localised => text(`Imported: ${listed(names)}.`, `Импортировано: ${listed(names)}.`),
  importedTemplates: (names: string[]): Localised =>
    text(`Imported as templates: ${listed(names)}.`, `Импортировано в шаблоны: ${listed(names)}.`),
  renamed: (from: string, to: string): Localised =>
    text(`The name “${from}” is taken, so this one is “${to}”.`, `Имя «${from}» занято, поэтому будет «${to}».`),
  setAside: (list: Localised): Localised =>
    text(
      `These rules have no place for: ${list.en}. All of it is kept with the sheet, and comes back if the rules gain it.`,
      `В этих правилах не предусмотрено: ${list.ru}. Всё это хранится при листе и вернётся, если появится в правилах.`,
    ),
  returned: (list: Localised): Localised => text(`Back in play: ${list.en}.`, `Снова в игре: ${list.ru}.`),
  moved: (list: Localised): Localised =>
    text(`Matched by their titles: ${list.en}.`, `Сопоставлено по названиям: ${list.ru}.`),
  limited: (list: Localised): Localised =>
    text(`Brought within these rules’ limits: ${list.en}.`, `Приведено к пределам этих правил: ${list.ru}.`),
  started: (list: Localised): Localised =>
    text(`New here, and at their starting values: ${list.en}.`, `Новые параметры с начальными значениями: ${list.ru}.`),
  sourceLeft: (list: Localised): Localised =>
    text(
      `Whoever caused this stays behind: ${list.en}.`,
      `Тот, кто это наложил, остаётся в прежней кампании: ${list.ru}.`,
    ),
  bondsLeft: (list: Localised): Localised =>
    text(
      `Values toward those who stay behind are left out: ${list.en}.`,
      `Не переносится то, что относится к оставшимся персонажам: ${list.ru}.`,
    ),
  cardsLeft: (list: Localised): Localised =>
    text(`A template holds no cards: ${list.en}.`, `Карты в шаблон не переносятся: ${list.ru}.`),
  retimed: (list: Localised): Localised =>
    text(`Lasts as this campaign’s rules say: ${list.en}.`, `Длится по правилам этой кампании: ${list.ru}.`),
  timedByClock: (list: Localised): Localised =>
    text(
      `Timed by the clock now, not by turns: ${list.en}.`,
      `Теперь отсчитывается по часам, а не по ходам: ${list.ru}.`,
    ),
  conditionsLeft: (list: Localised): Localised =>
    text(
      `A template has no conditions, so it is without: ${list.en}.`,
      `У шаблона не бывает состояний, они не переносятся: ${list.ru}.`,
    ),
}

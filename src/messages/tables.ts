import { text, type Localised } from './text'

/** A table of characters that is being imported. */
export const tableMessages = {
  name: text('Name', 'Имя'),
  count: text('How many', 'Количество'),
  hidden: text('Hidden from the players', 'Скрыт от игроков'),
  notes: text('Notes', 'Заметки'),
  belongings: text('List of items, traits or conditions', 'Список предметов, черт или состояний'),
  character: text('Character', 'Персонаж'),
  sheet: text('Sheet', 'Лист'),
  marks: text('Yes or no', 'Да или нет'),
  groups: text('Groups', 'Группы'),
  withCeiling: (pool: Localised, ceiling: Localised): Localised =>
    text(`${pool.en} and ${ceiling.en}`, `${pool.ru} и ${ceiling.ru}`),
  groupList: (group: Localised): Localised =>
    text(`${group.en}: list with values`, `${group.ru}: список со значениями`),
  ownSkill: (group: Localised): Localised => text(`${group.en}: own skill`, `${group.ru}: свой навык`),

  notText: text(
    'This is not a table in plain text. In your spreadsheet, save it as CSV, or copy its cells and paste them here.',
    'Это не таблица в простом тексте. Сохраните её из редактора таблиц как CSV или скопируйте ячейки и вставьте сюда.',
  ),
  tooLong: (megabytes: number): Localised =>
    text(
      `This is too large for a table of characters: the limit is ${megabytes} MB.`,
      `Для таблицы персонажей это слишком много: предел — ${megabytes} МБ.`,
    ),
  tooManyColumns: (limit: number): Localised =>
    text(
      `This table has more than ${limit} columns. Each character takes a row, and each value a column.`,
      `В таблице больше ${limit} столбцов. Каждому персонажу нужна строка, а каждому значению — столбец.`,
    ),
  openQuote: (row: number): Localised =>
    text(
      `Row ${row}: a cell opens a quotation mark and does not close it at its end. Double the marks inside a quoted cell.`,
      `Строка ${row}: кавычка в начале ячейки не закрыта в её конце. Кавычки внутри такой ячейки удваивают.`,
    ),
  noRows: text(
    'There is nobody to import. The table needs a row of headings, and under it a row for each character.',
    'Импортировать некого. В таблице нужна строка заголовков, а под ней по строке на персонажа.',
  ),
  noColumns: text(
    'No heading is known to these rules. Choose what each column holds, or which row has the headings.',
    'Правилам не знаком ни один заголовок. Укажите, что лежит в каждом столбце, или выберите строку заголовков.',
  ),
  columnTwice: (first: string, second: string, what: Localised): Localised =>
    text(
      `Columns ${first} and ${second} both give “${what.en}”. Leave one out.`,
      `Столбцы ${first} и ${second} оба задают «${what.ru}». Пропустите один из них.`,
    ),
  at: (row: number, letter: string, heading: string, reason: Localised): Localised =>
    text(
      `Row ${row}, column ${letter}${heading && ` (${heading})`}: ${reason.en}`,
      `Строка ${row}, столбец ${letter}${heading && ` (${heading})`}: ${reason.ru}`,
    ),
  inRow: (row: number, reason: Localised): Localised => text(`Row ${row}: ${reason.en}`, `Строка ${row}: ${reason.ru}`),
  beyondHeadings: text(
    'This cell is past the last heading, so the row may have slipped. Put a text that has separators in quotation marks.',
    'Ячейка стоит правее последнего заголовка: строка могла съехать. Текст с разделителями берут в кавычки.',
  ),
  noName: text('There is neither a name nor a kind to name them after.', 'Нет ни имени, ни вида, по которому назвать.'),
  badCount: (limit: number): Localised => text(`Give a number from 1 to ${limit}.`, `Нужно число от 1 до ${limit}.`),
  nameAndValue: (piece: string): Localised =>
    text(
      `“${piece}” needs a name and then a whole number, with commas between such pairs.`,
      `В «${piece}» нужны название и целое число; такие пары разделяют запятыми.`,
    ),
  disagrees: (label: Localised, first: number, second: number): Localised =>
    text(`${label.en} is given as both ${first} and ${second}.`, `${label.ru}: указано и ${first}, и ${second}.`),
  needsHeading: text(
    'A skill is named by its column’s heading, and this one has none.',
    'Навык называют по заголовку столбца, а здесь его нет.',
  ),
  columnsLeftOut: (list: string): Localised =>
    text(`These columns are left out: ${list}.`, `Эти столбцы пропущены: ${list}.`),
  workedOut: (list: string): Localised =>
    text(`The rules work these out themselves: ${list}.`, `Это правила вычисляют сами: ${list}.`),
  rowsLeftOut: (list: string): Localised => text(`These rows are left out: ${list}.`, `Эти строки пропущены: ${list}.`),
}

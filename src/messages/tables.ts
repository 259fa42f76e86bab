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
  through: (derived: Localised, term: Localised): Localised =>
    text(`${derived.en}, through ${term.en}`, `${derived.ru} (меняется ${term.ru})`),
  groupList: (group: Localised): Localised =>
    text(`${group.en}: list with values`, `${group.ru}: список со значениями`),
  ownSkill: (group: Localised): Localised => text(`${group.en}: own skill`, `${group.ru}: свой навык`),

  notText: text(
    'This is neither plain text nor an .xlsx workbook. In your spreadsheet, save it as CSV or .xlsx with no password, or copy its cells and paste them.',
    'Это не простой текст и не книга .xlsx. Сохраните таблицу как CSV или .xlsx без пароля либо скопируйте и вставьте её ячейки.',
  ),
  damagedWorkbook: text(
    'This workbook is damaged or cut short. Open it in your spreadsheet, and save it as CSV or .xlsx again.',
    'Книга повреждена или оборвана. Откройте её в редакторе таблиц и заново сохраните как CSV или .xlsx.',
  ),
  unpacksTooLarge: (megabytes: number): Localised =>
    text(
      `This workbook unpacks to more than ${megabytes} MB. Copy the characters into a new one.`,
      `В распакованном виде книга больше ${megabytes} МБ. Скопируйте персонажей в новую.`,
    ),
  tooManyCells: (limit: number): Localised =>
    text(
      `This workbook spans more than ${limit} cells, counting empty ones. Copy the characters into a new one.`,
      `Книга занимает больше ${limit} ячеек, считая пустые. Скопируйте персонажей в новую.`,
    ),
  noSheet: (name: string, list: string): Localised =>
    text(`There is no sheet called “${name}”. There are: ${list}.`, `Листа «${name}» нет. Есть такие: ${list}.`),
  tooManyRows: (limit: number): Localised =>
    text(
      `A table may have at most ${limit} characters. Split it into several.`,
      `В таблице может быть не больше ${limit} персонажей. Разделите её на несколько.`,
    ),
  tooManyValues: (limit: number): Localised =>
    text(
      `With a character in each column, a table may have at most ${limit} rows.`,
      `Когда персонажи идут по столбцам, строк может быть не больше ${limit}.`,
    ),
  crowd: (characters: number, templates: number): Localised =>
    text(
      `At most ${characters} characters can come in at once. As your own templates, ${templates} can.`,
      `За раз можно добавить не больше ${characters} персонажей, а в свои шаблоны — до ${templates}.`,
    ),
  tooLong: (megabytes: number): Localised =>
    text(
      `This is too large for a table of characters: the limit is ${megabytes} MB.`,
      `Для таблицы персонажей это слишком много: предел — ${megabytes} МБ.`,
    ),
  tooManyColumns: (limit: number): Localised =>
    text(
      `This table has more than ${limit} columns. Delete those that you do not need.`,
      `В таблице больше ${limit} столбцов. Удалите ненужные.`,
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
  inRow: (row: string, reason: Localised): Localised => text(`Row ${row}: ${reason.en}`, `Строка ${row}: ${reason.ru}`),
  inColumn: (letter: string, reason: Localised): Localised =>
    text(`Column ${letter}: ${reason.en}`, `Столбец ${letter}: ${reason.ru}`),
  rowTwice: (first: string, second: string, what: Localised): Localised =>
    text(
      `Rows ${first} and ${second} both give “${what.en}”. Leave one out.`,
      `Строки ${first} и ${second} обе задают «${what.ru}». Пропустите одну из них.`,
    ),
  date: (cell: string): Localised =>
    text(
      `“${cell}” is a date, which is what a spreadsheet makes of a value such as 9/14. Type the value again; in the spreadsheet, format the cell as text first.`,
      `«${cell}» — дата: так редактор таблиц переделывает значения вроде 9/14. Введите значение заново; в самой таблице сначала задайте ячейке текстовый формат.`,
    ),
  thousands: (cell: string): Localised =>
    text(
      `“${cell}” could be thousands or a fraction. Write a whole number, in digits alone.`,
      `«${cell}» — то ли тысячи, то ли дробь. Напишите целое число одними цифрами.`,
    ),
  dayCount: (value: number, date: string): Localised =>
    text(
      `${value} is how a spreadsheet keeps the date ${date}, which it may have made of a value such as 9/14. Type the value again.`,
      `Числом ${value} редактор таблиц хранит дату ${date}: в неё могло превратиться значение вроде 9/14. Введите значение заново.`,
    ),
  unlikely: (value: number, usual: number): Localised =>
    text(
      `${value} is unlikely: most values here are no more than ${usual}.`,
      `${value} похоже на опечатку: обычно здесь не больше ${usual}.`,
    ),
  lostLetter: text(
    'A letter could not be read. Type it again, or try another encoding.',
    'Не удалось прочитать букву. Введите её заново или выберите другую кодировку.',
  ),
  outOfReach: (label: Localised, wanted: number, nearest: number): Localised =>
    text(
      `The rules work out ${label.en}, and it cannot come to ${wanted} here. The nearest is ${nearest}.`,
      `«${label.ru}» вычисляют правила, и ${wanted} здесь не получится. Ближайшее значение — ${nearest}.`,
    ),
  alsoSets: (label: Localised, value: number): Localised =>
    text(`To come to this, ${label.en} is set to ${value}.`, `Чтобы вышло столько, «${label.ru}» станет ${value}.`),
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

/** `shirma read`. */
export const readMessages = {
  command: text(
    'show the characters in a table, or the rolls in a post; saves nothing',
    'показать персонажей из таблицы или броски из поста, ничего не сохраняя',
  ),
  file: text(
    'an .xlsx file, or a table or a post saved as text',
    'файл .xlsx либо таблица или пост, сохранённые как текст',
  ),
  as: text(
    'what the file is, if that was guessed wrongly',
    'что в файле, пост (post) или таблица (table), если это угадано неверно',
  ),
  noRolls: text('There is no roll in this post.', 'В этом посте нет бросков.'),
  encoding: text('the file’s encoding, if it was guessed wrongly', 'кодировка файла, если она угадана неверно'),
  separator: text('the sign between cells, or “tab”', 'знак между ячейками или «tab»'),
  sheet: text('the workbook’s sheet', 'лист книги'),
  layout: text('a character in each of the “rows” or “columns”', 'персонажи по строкам (rows) или столбцам (columns)'),
  column: text(
    'what a heading means; nothing leaves it out (may be repeated)',
    'что означает заголовок; без значения он пропускается (можно повторять)',
  ),
  side: text('the side of those who have no side or kind', 'сторона для тех, у кого нет ни стороны, ни вида'),
  matchColumns: text('Match them with --column HEADING=MEANING.', 'Сопоставьте их через --column ЗАГОЛОВОК=ЗНАЧЕНИЕ.'),
  oneOf: (flag: string, list: string): Localised =>
    text(`${flag} takes one of: ${list}.`, `${flag} принимает: ${list}.`),
  badSeparator: text('--separator takes one sign, or “tab”.', '--separator принимает один знак или «tab».'),
  badColumn: (given: string, list: string): Localised =>
    text(
      `--column ${given}: give one of the table’s headings (${list}), then “=” and a heading that the rules know.`,
      `--column ${given}: нужен один из заголовков таблицы (${list}), затем «=» и заголовок, знакомый правилам.`,
    ),
  guessed: (encoding: string): Localised =>
    text(
      `The encoding is a guess: ${encoding}. If the names look wrong, give --encoding the one whose word reads right.`,
      `Кодировка могла определиться неверно: ${encoding}. Если имена искажены, укажите в --encoding ту, где слово читается.`,
    ),
  otherSheets: (read: string, list: string): Localised =>
    text(
      `Only the sheet “${read}” was read. Give --sheet for another: ${list}.`,
      `Прочитан только лист «${read}». Другой можно указать в --sheet: ${list}.`,
    ),
}

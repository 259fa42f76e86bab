import { counted, text, type Localised } from './text'

/** The words of an export itself. The Russian ones avoid the past tense of a person, which has a gender. */
export const reportMessages = {
  notPublic: text('Not public:', 'Не для всех:'),
  onlyFor: (names: string): Localised => text(`Only for ${names}:`, `Лично (${names}):`),
  forGm: text('The GM’s copy, with secrets', 'Экземпляр мастера, с тайнами'),
  forCharacter: (name: string): Localised => text(`For ${name}`, `Для персонажа: ${name}`),

  session: (number: number): Localised => text(`Session ${number}`, `Сессия ${number}`),
  sessionEnds: text('The session ends', 'Сессия окончена'),
  summary: text('Summary', 'Итоги'),
  log: text('How it went', 'Как это было'),
  tookPart: (names: string): Localised => text(`Took part: ${names}.`, `Участники: ${names}.`),
  fights: text('Fights', 'Бои'),
  noFights: text('There were no fights.', 'Боёв не было.'),
  fight: (number: number, rounds: number, ended: boolean): Localised => {
    const { en, ru } = counted(rounds, ['round', 'rounds'], ['раунд', 'раунда', 'раундов'])
    return text(`Fight ${number}: ${en}${ended ? '' : ' so far'}.`, `Бой ${number}: ${ru}${ended ? '' : ', ещё идёт'}.`)
  },
  foes: (names: string): Localised => text(`Against: ${names}.`, `Противники: ${names}.`),
  fallen: (names: string): Localised => text(`Put out of action: ${names}.`, `Выведены из строя: ${names}.`),
  changes: text('How the characters changed', 'Что изменилось у персонажей'),
  sceneChanges: text('How the scene changed', 'Что изменилось на сцене'),
  unchanged: text('no change', 'без изменений'),
  joined: text('joins the campaign', 'появляется в кампании'),
  left: text('leaves the campaign', 'покидает кампанию'),

  corrections: text('Corrections to earlier posts', 'Поправки к прошлым постам'),
  takenBack: (what: string): Localised => text(`Taken back: “${what}”`, `Отменено: «${what}»`),
  withdrawn: text('Something posted earlier no longer stands.', 'Одна из прошлых записей больше не в силе.'),
  undone: (count: number): Localised =>
    count === 1
      ? text('The last entry that was posted is taken back.', 'Последняя опубликованная запись отменена.')
      : text(
          `The last ${count} entries that were posted are taken back.`,
          `Последние опубликованные записи (${count}) отменены.`,
        ),
  mended: text('Corrected. This now stands in place of what was posted:', 'Исправление. Вместо написанного раньше:'),
  rewritten: text('An earlier note now reads:', 'Прошлая заметка теперь звучит так:'),
  revealed: text(
    'This happened earlier, and can now be told:',
    'Это случилось раньше, и теперь об этом можно рассказать:',
  ),
  restored: text('This was taken back, and stands again:', 'Это было отменено, но снова в силе:'),
  changed: (what: string): Localised =>
    text(
      `“${what}” has changed since it was posted. It stands as told below.`,
      `«${what}»: после прошлого поста условия изменились. Верно то, что сказано ниже.`,
    ),
  needs: (totals: string): Localised => text(`needs ${totals}`, `нужно ${totals}`),
  orLess: (total: number): Localised => text(`${total} or less`, `${total} или меньше`),
  orMore: (total: number): Localised => text(`${total} or more`, `${total} или больше`),
  ifHit: text('if it hits', 'если удар пройдёт'),
  ifPassed: text('if that succeeds', 'в случае успеха'),
  ifPicked: text('if chosen', 'на выбор'),
  ifChosen: (answer: string): Localised => text(`with “${answer}”`, `при ответе «${answer}»`),
  since: text('Since then', 'Что было дальше'),
  dice: text('The dice', 'Броски'),
  traits: text('Traits', 'Особенности'),
  belongings: text('Belongings', 'Снаряжение'),
  other: text('Other', 'Прочее'),

  state: text('Where things stand', 'Положение дел'),
  name: text('Name', 'Имя'),
  lostForGood: (count: number): Localised => text(`${count} lost for good`, `навсегда потеряно: ${count}`),
  held: text('In hand', 'В руках'),
  scene: text('On the scene', 'На сцене'),
  secretThing: (name: string): Localised => text(`${name} (secret)`, `${name} (тайно)`),
  conditions: text('Conditions', 'Состояния'),
  hidden: (name: string): Localised => text(`${name} (hidden)`, `${name} (не на виду)`),
  yetToPost: (names: string): Localised => text(`Yet to post: ${names}`, `Ждём постов: ${names}`),
  owed: text('Rolls and answers owed', 'Ждём бросков и ответов'),

  // prettier-ignore
  columns: [
    text('Entry', 'Запись'), text('Time', 'Время'), text('Round', 'Раунд'), text('Action', 'Действие'),
    text('Who', 'Кто'), text('Rolled for', 'На что бросок'), text('Dice', 'Кости'), text('Faces', 'Грани'),
    text('Total', 'Итог'), text('Counts as', 'Считается как'), text('Target', 'Цель'),
    text('Target’s parts', 'Из чего цель'), text('Result', 'Результат'), text('Passed', 'Успех'),
    text('Margin', 'Ширина'), text('Typed in', 'Введено вручную'), text('Note', 'Примечание'),
    text('Comment', 'Комментарий'), text('Seen by', 'Кто видит'), text('Readings', 'Подсчёт'),
  ],
  everyone: text('everyone', 'все'),
  gm: text('GM', 'мастер'),
}

/** Why an export or a game session is refused, and the words around saving one. */
export const exportMessages = {
  noEncounter: text(
    'There has been no encounter yet. Choose another range.',
    'Боя ещё не было. Выберите другой отрезок.',
  ),
  noSessions: text(
    'No game session has been started yet. Start one, or choose another range.',
    'Ни одной сессии ещё не было. Начните сессию или выберите другой отрезок.',
  ),
  noSession: (number: number, count: number): Localised =>
    text(`There is no session ${number}: the campaign has ${count}.`, `Сессии ${number} нет: в кампании их ${count}.`),
  noCopy: (number: number): Localised =>
    text(`There is no copy number ${number} for the forum.`, `Копии для форума с номером ${number} нет.`),
  notLatestCopy: (number: number): Localised =>
    text(
      `Only the latest copy can be withdrawn, and that is not number ${number}.`,
      `Отозвать можно только последнюю копию, а копия ${number} — не последняя.`,
    ),
  noEntries: (last: number): Localised =>
    text(
      `A selection runs from an earlier entry to a later one, between 1 and ${last}.`,
      `Отрезок идёт от ранней записи к поздней, в пределах от 1 до ${last}.`,
    ),
  noSessionRuns: text('No game session is running.', 'Сессия сейчас не идёт.'),
  sessionRuns: text('A game session is already running. End it first.', 'Сессия уже идёт. Сначала завершите её.'),
  badRecipient: (name: string): Localised =>
    text(
      `A private block cannot be addressed to “${name}”: dm.am would misread the comma, quote or bracket in the name, and could show the secret to the wrong player. Rename the character, or choose another format.`,
      `Приватный блок нельзя адресовать персонажу «${name}»: из-за запятой, кавычки или скобки в имени dm.am может показать тайну не тому игроку. Переименуйте персонажа или выберите другой формат.`,
    ),
  cannotSave: (path: string, cause: Localised): Localised =>
    text(
      `The export was not saved to ${path}: ${cause.en}. Choose another place.`,
      `Не удалось сохранить экспорт в ${path}: ${cause.ru}. Выберите другое место.`,
    ),
  amongCampaigns: text(
    'That is inside the folder where campaigns are kept. Save the export somewhere else.',
    'Это внутри папки, где хранятся кампании. Сохраните экспорт в другом месте.',
  ),
  cannotPrint: (detail: string): Localised =>
    text(
      `The PDF could not be made (${detail}). Try a shorter range, or save HTML and print it from a browser.`,
      `Не удалось сделать PDF (${detail}). Выберите отрезок покороче или сохраните HTML и напечатайте его из браузера.`,
    ),
  pdfTooManyEntries: (most: number): Localised =>
    text(
      `A PDF holds at most ${most.toLocaleString('en')} entries, and this range has more. Export a game session or a selection at a time, or save HTML, which takes any length.`,
      `В PDF помещается не больше ${most.toLocaleString('ru')} записей, а в этом отрезке их больше. Экспортируйте по одной сессии или по выбранным записям либо сохраните HTML: в нём длина не ограничена.`,
    ),
  pdfTooMuchText: (most: number): Localised =>
    text(
      `A PDF holds at most ${most.toLocaleString('en')} characters, markup included, and this range has more. Export a game session or a selection at a time, or save HTML, which takes any length.`,
      `В PDF помещается не больше ${most.toLocaleString('ru')} знаков вместе с разметкой, а в этом отрезке их больше. Экспортируйте по одной сессии или по выбранным записям либо сохраните HTML: в нём длина не ограничена.`,
    ),
  whoseSheet: text(
    'A sheet is for one character’s player. Choose that character as its reader.',
    'Лист составляется для игрока одного персонажа. Выберите, для кого он.',
  ),
  sheetHasNoRolls: text(
    'A CSV holds only rolls, and a sheet has none. Choose another format.',
    'В CSV попадают только броски, а в листе их нет. Выберите другой формат.',
  ),
  pdfIsAFile: text('A PDF can only be saved as a file.', 'PDF можно только сохранить в файл.'),
  busy: text(
    'Another export is still running. Wait for it, or cancel it.',
    'Предыдущий экспорт ещё идёт. Дождитесь его или отмените.',
  ),
  postIsStale: text(
    'The log has moved on since this post was made, so nothing was copied. Open the post again.',
    'С тех пор как пост был собран, журнал изменился, поэтому ничего не скопировано. Откройте пост заново.',
  ),
  closedMeanwhile: text(
    'The campaign was closed meanwhile, so nothing was copied.',
    'Кампанию успели закрыть, поэтому ничего не скопировано.',
  ),
  save: text('Save the log', 'Сохранить журнал'),
}

/** The command line's words for `export`, and for the flags that `run` shares with it. */
export const exportCliMessages = {
  about: text('write a campaign’s log in one of ten formats', 'выгрузить журнал кампании в одном из десяти форматов'),
  campaign: text('its name, its id or its folder', 'её название, идентификатор или папка'),
  audience: text('players (the default), gm, or a character’s name', 'players (по умолчанию), gm или имя персонажа'),
  sceneAudience: text(
    'gm (the default), players, or a character of the scene',
    'gm (по умолчанию), players или персонаж из сцены',
  ),
  noSceneAudience: (typed: string): Localised =>
    text(
      `--audience is gm, players or the name of one character in the scene, not “${typed}”.`,
      `--audience — это gm, players или имя одного из персонажей сцены, а не «${typed}».`,
    ),
  range: text(
    'all (the default), round, encounter, session, session:N, entries FROM-TO, new, copy:N, or sheet',
    'all (по умолчанию), round, encounter, session, session:N, записи ОТ-ДО, new, copy:N или sheet',
  ),
  brief: text('results only, without every die and modifier', 'только итоги, без каждой кости и поправки'),
  digest: text('one line an action, as in a post', 'по строке на действие, как в посте'),
  noState: text('leave out the closing table of everyone’s state', 'без итоговой таблицы состояний'),
  out: text('write to this file instead of standard output', 'записать в этот файл, а не в стандартный вывод'),
  noRange: (typed: string): Localised =>
    text(
      `“${typed}” is not a range. Write all, round, encounter, session, session:2, 10-25, new, copy:3 or sheet.`,
      `«${typed}» — не отрезок. Напишите all, round, encounter, session, session:2, 10-25, new, copy:3 или sheet.`,
    ),
  noAudience: (typed: string): Localised =>
    text(`“${typed}” is neither players, gm nor a character.`, `«${typed}» — не players, не gm и не персонаж.`),
  noCampaign: (typed: string, folder: string): Localised =>
    text(`There is no campaign called “${typed}” in ${folder}.`, `В ${folder} нет кампании «${typed}».`),
  several: (typed: string, ids: string): Localised =>
    text(
      `More than one is called “${typed}”. Give one of their ids: ${ids}.`,
      `Под именем «${typed}» есть несколько. Укажите один из идентификаторов: ${ids}.`,
    ),
  needsFormat: (formats: string): Localised =>
    text(
      `Add --format (${formats}), or --out with a file whose ending tells it, such as log.html.`,
      `Добавьте --format (${formats}) или --out с файлом, по расширению которого ясен формат, например log.html.`,
    ),
  pdfNeedsOut: text(
    'A PDF cannot be shown in a terminal. Add --out FILE.',
    'PDF нельзя показать в терминале. Добавьте --out ФАЙЛ.',
  ),
  printing: (percent: number): Localised => text(`Laying out the PDF… ${percent}%`, `Верстаем PDF… ${percent}%`),
  progress: (percent: number): Localised => text(`Exporting… ${percent}%`, `Экспорт… ${percent}%`),
}

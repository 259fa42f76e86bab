import { counted, text, verbatim, type Language, type Localised } from './text'

const DENIED = text(
  'there is no permission, or another program holds the file',
  'нет прав доступа или файл занят другой программой',
)

const FILE_FOR_FOLDER = text('a file is in a folder’s place', 'на месте папки находится файл')

const CAUSES = new Map<string | null, Localised>([
  ['ENOSPC', text('the disk is full', 'на диске нет места')],
  ['EROFS', text('the disk is read-only', 'диск доступен только для чтения')],
  ['ENOENT', text('the file or its folder is missing', 'файла или его папки нет')],
  ['EISDIR', text('a folder is in the file’s place', 'на месте файла находится папка')],
  ['EDQUOT', text('your share of the disk is used up', 'исчерпана квота на диске')],
  ['EFBIG', text('the file would be larger than the system allows', 'файл вышел бы больше, чем разрешает система')],
  ['EIO', text('the disk does not answer', 'диск не отвечает')],
  ['ENOTDIR', FILE_FOR_FOLDER],
  ['EEXIST', FILE_FOR_FOLDER],
  ['EACCES', DENIED],
  ['EPERM', DENIED],
  ['EBUSY', DENIED],
])

export const localTime = (time: string, language: Language): string =>
  new Date(time).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' })

/** Files and folders that cannot be read or written. */
export const diskMessages = {
  cause: (code: string | null, detail: string): Localised => CAUSES.get(code) ?? verbatim(detail),
  cannotRead: (cause: Localised): Localised =>
    text(`This cannot be read: ${cause.en}.`, `Не удаётся прочитать: ${cause.ru}.`),
  cannotReadFile: (file: string, cause: Localised): Localised =>
    text(`${file} cannot be read: ${cause.en}.`, `Не удаётся прочитать ${file}: ${cause.ru}.`),
  cannotWrite: (cause: Localised): Localised => text(`Not saved: ${cause.en}.`, `Не сохранено: ${cause.ru}.`),
  noRuleFiles: text('This folder has no files that end in .rules.', 'В этой папке нет файлов с расширением .rules.'),
  notepadEnding: text(
    'This file is not read. Rename it so that it ends in .rules, without .txt.',
    'Этот файл не читается. Переименуйте его так, чтобы он кончался на .rules, без .txt.',
  ),
  notText: text(
    'This is not a plain text file. Save it as text, in UTF-8.',
    'Это не простой текстовый файл. Сохраните его как текст в UTF-8.',
  ),
  legacyEncoding: text(
    'This file is not in UTF-8, and was read as Windows-1251. Save it as UTF-8 to be sure.',
    'Файл не в UTF-8 и прочитан как Windows-1251. Для надёжности сохраните его в UTF-8.',
  ),
  fileNotFolder: (path: string): Localised =>
    text(
      `“${path}” is a file. A ruleset is a folder: name the one that holds it.`,
      `«${path}» — файл. Правила игры — это папка: укажите ту, где он лежит.`,
    ),
  noRuleset: (name: string): Localised =>
    text(`“${name}” is neither a folder nor a known ruleset.`, `«${name}» — не папка и не известная игра.`),
  brokenRuleset: (first: string): Localised =>
    text(
      `These rules have errors, so they cannot be played. The first: ${first}`,
      `В этих правилах есть ошибки, играть по ним нельзя. Первая: ${first}`,
    ),
  damaged: (file: string): Localised => text(`The file ${file} is damaged.`, `Файл ${file} повреждён.`),
  missing: (file: string): Localised => text(`The file ${file} is missing.`, `Нет файла ${file}.`),
  untouched: (why: Localised, folder: string): Localised =>
    text(
      `${why.en} Nothing was changed. The campaign’s files are in ${folder}.`,
      `${why.ru} Ничего не изменено. Файлы кампании лежат в ${folder}.`,
    ),
  newerFormat: (file: string): Localised =>
    text(
      `The file ${file} was saved by a newer Shirma. Update Shirma to open it.`,
      `Файл ${file} сохранён более новой Ширмой. Обновите Ширму, чтобы открыть его.`,
    ),
  keptAs: (name: string): Localised => text(`It is kept as ${name}.`, `Он сохранён как ${name}.`),
  spareUsed: text('Its spare copy is used, so nothing is lost.', 'Взята его запасная копия, ничего не потеряно.'),
  notNeeded: text('It was only a copy, so nothing is lost.', 'Это была лишь копия, ничего не потеряно.'),
  noGoodCopy: text('There is no good copy to open.', 'Целой копии, которую можно открыть, нет.'),
  fromTwin: (last: number): Localised =>
    text(
      `The campaign was opened from a second copy of its latest save, whose log ends at entry ${last}.`,
      `Кампания открыта из второй копии последнего сохранения, журнал в ней кончается записью ${last}.`,
    ),
  hasRival: text(
    'This campaign has another save, with play that this one lacks. Open the campaign in Shirma to compare them.',
    'У этой кампании есть другое сохранение, с записями, которых в этом нет. Откройте её в Ширме, чтобы их сравнить.',
  ),
  notArrived: text(
    'Some files of the other save are not here yet. Let the cloud drive finish, or copy the whole folder, and choose again.',
    'Не все файлы другого сохранения уже здесь. Дождитесь конца синхронизации или скопируйте папку целиком и выберите снова.',
  ),
  fromPrevious: (last: number): Localised =>
    text(
      `The campaign was opened from the save before it, whose log ends at entry ${last}. The last command may be missing.`,
      `Кампания открыта из предыдущего сохранения, журнал в нём кончается записью ${last}. Последней команды может не хватать.`,
    ),
  fromBackup: (time: string): Localised =>
    text(
      `The campaign was opened from its backup of ${localTime(time, 'en')}.`,
      `Кампания открыта из резервной копии от ${localTime(time, 'ru')}.`,
    ),
  regained: (count: number): Localised => {
    const entries = counted(count, ['later entry', 'later entries'], ['запись', 'записи', 'записей'])
    return text(`The log gave back ${entries.en}.`, `По журналу восстановлено ещё ${entries.ru}.`)
  },
  waitingDropped: text(
    'Actions that were waiting for an answer have to be started again.',
    'Действия, которые ждали ответа, придётся начать заново.',
  ),
  missingAfter: (last: number): Localised =>
    text(
      `If anything was played after entry ${last}, it is missing.`,
      `Если после записи ${last} игра шла дальше, этого в кампании нет.`,
    ),
  partMissing: text('A part of the log is missing here.', 'Здесь не хватает части журнала.'),
  entriesLost: (first: number, last: number): Localised =>
    first === last
      ? text(`Entry ${last} of the log is missing.`, `Не хватает записи журнала ${last}.`)
      : text(`Entries ${first}–${last} of the log are missing.`, `Не хватает записей журнала ${first}–${last}.`),
  statePartLost: text(
    'Some old entries of the log are as they were first written: not struck out, rewritten, revealed or hidden. Your bestiary may lack entries.',
    'Часть старых записей журнала снова в исходном виде: их вычёркивание, правка, раскрытие или скрытие сейчас не действуют. В вашем бестиарии может не хватать записей.',
  ),
  withheld: text(
    'A file that may say what was made secret is missing. Until it comes from the cloud drive, the players are shown nothing, only the GM’s log can be exported, and entries and the bestiary cannot be changed. If it is lost for good, press “Restore from the log” on the board.',
    'Не хватает файла, где может быть записано, что скрыто от игроков. Пока он не придёт из облака, игрокам ничего не показывается, экспортировать можно только журнал мастера, а править записи и бестиарий нельзя. Если файл пропал совсем, нажмите в окне кампании «Восстановить по журналу».',
  ),
  logNotWhole: text(
    'That needs the whole log, and a part of it is missing too. Wait for the files, or put them back from a copy of the folder.',
    'Для этого нужен весь журнал, а в нём тоже не хватает части. Дождитесь файлов или верните их из копии папки.',
  ),
  folderAway: text(
    'The older entries of the log are in the campaign’s folder, which is missing.',
    'Ранние записи журнала лежат в папке кампании, а её нет на месте.',
  ),
  mayCome: text(
    'If the folder is still being synced or copied, this mends itself when the rest comes.',
    'Если папка ещё синхронизируется или копируется, всё вернётся само, когда придут остальные файлы.',
  ),
  stateIsWhole: text('The characters and the rest of the log are whole.', 'Персонажи и остальной журнал целы.'),
  moreFindings: (count: number): Localised =>
    text(`More files with such trouble: ${count}.`, `Ещё файлов с такими неполадками: ${count}.`),
  brokenLog: text(
    'The campaign’s log has entries missing or out of order.',
    'В журнале кампании не хватает записей или нарушен их порядок.',
  ),
  settingsFromPrevious: text('The settings from before it are used.', 'Взяты предыдущие настройки.'),
  settingsReset: text(
    'The usual settings are used. No campaign is affected.',
    'Взяты обычные настройки. Кампании не затронуты.',
  ),
  settingsLeft: text(
    'It is left as it is, and changed settings hold only until Shirma closes.',
    'Файл оставлен как есть, а изменённые настройки действуют только до выхода из Ширмы.',
  ),
}

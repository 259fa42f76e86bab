import { text, verbatim, type Text } from './text'

const DENIED = text(
  'there is no permission, or another program holds the file',
  'нет прав доступа или файл занят другой программой',
)

const CAUSES = new Map<string | null, Text>([
  ['ENOSPC', text('the disk is full', 'на диске нет места')],
  ['EROFS', text('the disk is read-only', 'диск доступен только для чтения')],
  ['ENOENT', text('the file or its folder is missing', 'файла или его папки нет')],
  ['EISDIR', text('a folder is in the file’s place', 'на месте файла находится папка')],
  ['ENOTDIR', text('a file is in a folder’s place', 'на месте папки находится файл')],
  ['EACCES', DENIED],
  ['EPERM', DENIED],
  ['EBUSY', DENIED],
])

/** Files and folders that cannot be read or written. */
export const diskMessages = {
  cause: (code: string | null, detail: string): Text => CAUSES.get(code) ?? verbatim(detail),
  cannotRead: (cause: Text): Text => text(`This cannot be read: ${cause.en}.`, `Не удаётся прочитать: ${cause.ru}.`),
  cannotWrite: (cause: Text): Text => text(`Not saved: ${cause.en}.`, `Не сохранено: ${cause.ru}.`),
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
  fileNotFolder: (path: string): Text =>
    text(
      `“${path}” is a file. A ruleset is a folder: name the one that holds it.`,
      `«${path}» — файл. Правила игры — это папка: укажите ту, где он лежит.`,
    ),
  noRuleset: (name: string): Text =>
    text(`“${name}” is neither a folder nor a known ruleset.`, `«${name}» — не папка и не известная игра.`),
  brokenRuleset: (first: string): Text =>
    text(
      `These rules have errors, so they cannot be played. The first: ${first}`,
      `В этих правилах есть ошибки, играть по ним нельзя. Первая: ${first}`,
    ),
  damaged: (file: string): Text => text(`The file ${file} is damaged.`, `Файл ${file} повреждён.`),
  missing: (file: string): Text => text(`The file ${file} is missing.`, `Нет файла ${file}.`),
  untouched: (why: Text, folder: string): Text =>
    text(
      `${why.en} Nothing was changed. The campaign’s files are in ${folder}.`,
      `${why.ru} Ничего не изменено. Файлы кампании лежат в ${folder}.`,
    ),
  newerFormat: (file: string): Text =>
    text(
      `The file ${file} was saved by a newer Shirma. Update Shirma to open it.`,
      `Файл ${file} сохранён более новой Ширмой. Обновите Ширму, чтобы открыть его.`,
    ),
  recovered: (asideAs: string | null): Text =>
    text(
      `The campaign’s file could not be read, so it was opened from the copy made one save earlier. The last command may be missing.${asideAs ? ` The damaged file is kept as ${asideAs}.` : ''}`,
      `Файл кампании не читался, поэтому она открыта из копии, сделанной на одно сохранение раньше. Последней команды может не хватать.${asideAs ? ` Повреждённый файл сохранён как ${asideAs}.` : ''}`,
    ),
}

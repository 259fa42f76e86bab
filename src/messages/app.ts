import { text, type Localised } from './text'

/** What the main process says for itself. */
export const appMessages = {
  badRequest: text(
    'That request was not understood, and nothing was changed.',
    'Запрос не понят, ничего не изменилось.',
  ),
  bug: (detail: string): Localised =>
    text(`Something went wrong inside Shirma: ${detail}`, `Внутри Ширмы что-то пошло не так: ${detail}`),
  campaignGone: text('That campaign’s folder is no longer there.', 'Папки этой кампании больше нет на месте.'),
  gameGone: text('That game’s folder is no longer there.', 'Папки этой игры больше нет на месте.'),
  staysOpen: text(
    'The campaign stays open until it can be saved.',
    'Кампания останется открытой, пока её не удастся сохранить.',
  ),
  cannotTrash: (cause: Localised, folder: string): Localised =>
    text(
      `It could not be moved to the trash: ${cause.en}. Its folder is ${folder}.`,
      `Не удалось переместить в корзину: ${cause.ru}. Папка кампании: ${folder}.`,
    ),
  allFiles: text('All files', 'Все файлы'),
  cannotRead: (name: string, cause: Localised): Localised =>
    text(`“${name}” could not be read: ${cause.en}.`, `Не удалось прочитать «${name}»: ${cause.ru}.`),
  fileTooLarge: (name: string, megabytes: number): Localised =>
    text(
      `“${name}” is larger than ${megabytes} MB, the most that Shirma opens.`,
      `Файл «${name}» больше ${megabytes} МБ, а такие Ширма не открывает.`,
    ),
  notAFile: (name: string): Localised =>
    text(
      `“${name}” could not be read. Drop a file, not a folder.`,
      `Не удалось прочитать «${name}». Перетащите файл, а не папку.`,
    ),
  notTaken: (name: string, kinds: string): Localised =>
    text(
      `“${name}” cannot be opened here.${kinds && ` These files can: ${kinds}.`}`,
      `«${name}» здесь не открыть.${kinds && ` Подходят файлы: ${kinds}.`}`,
    ),
  movePlayersWindow: text(
    'This desktop chooses where windows open. Drag the players’ window to their screen.',
    'Этот рабочий стол сам решает, где открывать окна. Перетащите окно игроков на их экран.',
  ),
  copyOf: (name: string): Localised => text(`${name} (copy)`, `${name} (копия)`),
}

export const menuMessages = {
  file: text('File', 'Файл'),
  edit: text('Edit', 'Правка'),
  view: text('View', 'Вид'),
  help: text('Help', 'Справка'),
  campaigns: text('All campaigns', 'Все кампании'),
  workshop: text('Workshop', 'Мастерская'),
  saveLog: text('Save the log as Markdown…', 'Сохранить журнал в Markdown…'),
  backups: text('Backups…', 'Резервные копии…'),
  export: text('Export the log…', 'Экспорт журнала…'),
  copyNew: text('Copy new for the forum', 'Скопировать новое для форума'),
  import: text('Import…', 'Импорт…'),
  exportCampaign: text('Export the campaign…', 'Экспорт кампании…'),
  install: text('Install a game or an add-on…', 'Установить игру или дополнение…'),
  quit: text('Quit', 'Выйти'),
  undo: text('Undo', 'Отменить'),
  redo: text('Redo', 'Вернуть'),
  cut: text('Cut', 'Вырезать'),
  copy: text('Copy', 'Копировать'),
  paste: text('Paste', 'Вставить'),
  selectAll: text('Select all', 'Выделить всё'),
  players: text('Players’ window', 'Окно игроков'),
  theme: text('Light or dark theme', 'Светлая или тёмная тема'),
  language: text('Русский', 'English'),
  zoomIn: text('Larger', 'Крупнее'),
  zoomOut: text('Smaller', 'Мельче'),
  zoomReset: text('Usual size', 'Обычный размер'),
  togglefullscreen: text('Full screen', 'Во весь экран'),
  shortcuts: text('Keyboard shortcuts', 'Горячие клавиши'),
  // Only macOS has these.
  appMenu: text('Shirma', 'Ширма'),
  about: text('About Shirma', 'О Ширме'),
  services: text('Services', 'Службы'),
  hide: text('Hide Shirma', 'Скрыть Ширму'),
  hideOthers: text('Hide Others', 'Скрыть остальные'),
  unhide: text('Show All', 'Показать все'),
  window: text('Window', 'Окно'),
  minimize: text('Minimize', 'Свернуть'),
  zoom: text('Zoom', 'Изменить масштаб'),
  front: text('Bring All to Front', 'Все окна — на передний план'),
}

import { text, type Localised } from './text'

export const notebookMessages = {
  added: (page: string): Localised => text(`Notebook: “${page}” is added.`, `Блокнот: добавлена страница «${page}».`),
  edited: (page: string): Localised => text(`Notebook: “${page}” is edited.`, `Блокнот: изменена страница «${page}».`),
  moved: (from: string, to: string): Localised =>
    text(`Notebook: “${from}” is now “${to}”.`, `Блокнот: «${from}» теперь «${to}».`),
  removed: (name: string): Localised => text(`Notebook: “${name}” is removed.`, `Блокнот: удалено «${name}».`),
  ticked: (clue: string, on: boolean): Localised =>
    on ? text(`Ticked off: ${clue}`, `Отмечено: ${clue}`) : text(`No longer ticked: ${clue}`, `Отметка снята: ${clue}`),
  imported: (pages: number, pictures: number, replaced: number): Localised =>
    text(
      `Into the notebook: pages ${pages}, pictures ${pictures}.${replaced ? ` Replaced by them: ${replaced}.` : ''}`,
      `В блокнот добавлено страниц: ${pages}, изображений: ${pictures}.${replaced ? ` Из них заменили прежние: ${replaced}.` : ''}`,
    ),
  leftOut: (causes: Localised, more: number): Localised =>
    text(
      `Left out: ${causes.en}${more ? ` And ${more} more.` : ''}`,
      `Пропущено: ${causes.ru}${more ? ` И ещё ${more}.` : ''}`,
    ),
  nothingToImport: text(
    'There is no new Markdown page or picture there.',
    'Там нет ни новых страниц в Markdown, ни новых изображений.',
  ),
  badName: (most: number): Localised =>
    text(
      `A page needs a name of up to ${most} characters, without [ ] | # ^ or \\. A / puts it in a folder.`,
      `Странице нужно название не длиннее ${most} знаков, без [ ] | # ^ и \\. Знак / кладёт её в папку.`,
    ),
  taken: (name: string): Localised => text(`There is a page called “${name}” already.`, `Страница «${name}» уже есть.`),
  noPage: (name: string): Localised => text(`There is no page called “${name}”.`, `Страницы «${name}» нет.`),
  pageChanged: text('The page has changed. Look at it again.', 'Страница изменилась. Посмотрите на неё ещё раз.'),
  longPage: (name: string, most: number): Localised =>
    text(`“${name}” is longer than ${most} characters.`, `Страница «${name}» длиннее ${most} знаков.`),
  full: (pages: number, characters: number, pictures: number): Localised =>
    text(
      `A notebook holds up to ${pages} pages, of ${characters} characters in all, and ${pictures} pictures.`,
      `В блокноте помещается до ${pages} страниц общей длиной ${characters} знаков и до ${pictures} изображений.`,
    ),
  notText: (name: string): Localised => text(`“${name}” is not text.`, `«${name}» — не текст.`),
  notAPicture: (name: string): Localised =>
    text(
      `“${name}” is not a PNG, JPEG, GIF or WebP picture.`,
      `«${name}» — не изображение в формате PNG, JPEG, GIF или WebP.`,
    ),
  largePicture: (name: string, megabytes: number, megapixels: number): Localised =>
    text(
      `“${name}” is too large: a picture may have ${megabytes} MB and ${megapixels} megapixels.`,
      `«${name}» слишком велико: изображение может занимать до ${megabytes} МБ и ${megapixels} мегапикселей.`,
    ),
  picturesFull: (megabytes: number): Localised =>
    text(
      `A campaign holds up to ${megabytes} MB of pictures.`,
      `В кампании помещается до ${megabytes} МБ изображений.`,
    ),
  otherFile: (name: string): Localised =>
    text(`“${name}” is neither Markdown nor a picture.`, `«${name}» — не Markdown и не изображение.`),
  tooManyFiles: (most: number): Localised =>
    text(`That folder has more than ${most} files.`, `В этой папке больше ${most} файлов.`),
  incomplete: (cause: Localised): Localised =>
    text(
      `Some changes to the notebook are missing, so pages may be old or absent. ${cause.en}`,
      `Часть изменений блокнота не найдена, поэтому страницы могут быть устаревшими или отсутствовать. ${cause.ru}`,
    ),
  nothingToShow: text(
    'Nothing here is for the players: comments, secret callouts, buttons and unticked clues are never shown.',
    'Игрокам тут нечего показать: комментарии, тайные врезки, кнопки и неотмеченные улики не показываются.',
  ),
  folderTaken: (path: string): Localised =>
    text(`${path} is there already. Give a new name.`, `${path} уже существует. Укажите новое имя.`),
  importTitle: text('A folder of Markdown and pictures', 'Папка с Markdown и изображениями'),
  exportTitle: text('Save the notebook as a folder', 'Сохранить блокнот как папку'),
  notebook: text('Notebook', 'Блокнот'),
  pictures: text('Pictures', 'Изображения'),
}

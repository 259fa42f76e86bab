import { counted, inEachLanguage, joinTexts, text, type Localised } from './text'

const files = (count: number): Localised => counted(count, ['file', 'files'], ['файл', 'файла', 'файлов'])

export const workshopMessages = {
  gone: text('That ruleset is no longer there.', 'Этих правил больше нет.'),
  shipped: text(
    'The rules that come with Shirma are never changed in place. Make an add-on or a copy, and change that.',
    'Правила из поставки Ширмы на месте не меняются. Сделайте дополнение или копию и меняйте их.',
  ),
  badFileName: (name: string) =>
    text(
      `“${name}” cannot be a file’s name. Use letters, digits, spaces and dashes, and / for a folder, four deep at most.`,
      `Файл нельзя назвать «${name}». Подойдут буквы, цифры, пробелы и дефисы, а для папки — знак /, не глубже четырёх.`,
    ),
  changedOutside: (file: string): Localised =>
    text(
      `“${file}” was also changed elsewhere, so it was not saved. Choose in the workshop which text to keep.`,
      `Файл «${file}» не сохранён: его изменили ещё и в другом месте. Выберите в мастерской, какой текст оставить.`,
    ),
  fileGone: (name: string) => text(`“${name}” is no longer there.`, `Файла «${name}» больше нет.`),
  saveBeforeTrash: text(
    'This ruleset has unsaved text, which would not go to the trash with it. Open it, and save or discard that first.',
    'В этих правилах есть несохранённый текст, а он в корзину не попадёт. Откройте их и сохраните или отмените правки.',
  ),
  fileExists: (name: string) =>
    text(
      `There is already a file called “${name}”. Pick another name.`,
      `Файл «${name}» уже есть. Выберите другое имя.`,
    ),
  cannotWrite: (name: string, cause: Localised) =>
    joinTexts([text(`“${name}” was left as it was.`, `«${name}» остался как был.`), cause]),
  cannotMake: (cause: Localised) =>
    joinTexts([text('The new ruleset could not be made.', 'Не удалось создать новые правила.'), cause]),
  cannotOpenFolder: (folder: string) =>
    text(`The system would not open the folder ${folder}.`, `Система не смогла открыть папку ${folder}.`),
  notKept: (cause: Localised) =>
    joinTexts([
      text('Unsaved text will not survive a restart just now.', 'Несохранённый текст сейчас не переживёт перезапуска.'),
      cause,
    ]),
  someLost: text(
    'The last of the workshop’s unsaved text may be missing.',
    'Последние несохранённые правки в мастерской могли пропасть.',
  ),
  mendFirst: text('These rules have a mistake. Mend it first.', 'В этих правилах ошибка. Сначала исправьте её.'),
  notInForce: text(
    'Another add-on has already replaced or removed this. Look for it among that add-on’s files.',
    'Это уже заменено или убрано другим дополнением. Поищите в его файлах.',
  ),
  notThere: (action: string) =>
    text(`Those rules have no action “${action}”.`, `В тех правилах нет действия «${action}».`),
  myGame: text('My game', 'Моя игра'),
  myAddOn: text('My add-on', 'Моё дополнение'),
  copy: text('copy', 'копия'),
  cannotFormat: text(
    'This file cannot be tidied without changing what it means. Try joining a line that was broken in two.',
    'Этот файл нельзя выровнять, не изменив его смысла. Попробуйте соединить строку, разбитую надвое.',
  ),
}

export const formatMessages = {
  command: text('tidy the indentation and spacing of a ruleset’s files', 'выровнять отступы и пробелы в файлах правил'),
  check: text('change nothing; fail if a file needs tidying', 'ничего не менять; ошибка, если файл надо выровнять'),
  untidy: (path: string) => text(`${path}: needs formatting`, `${path}: нужно выровнять`),
  tidied: (path: string) => text(`${path}: formatted`, `${path}: выровнен`),
  allTidy: (count: number) =>
    inEachLanguage(
      (language) => `${text('Nothing to format', 'Выравнивать нечего')[language]}: ${files(count)[language]}.`,
    ),
  leftAlone: text('A file with a mistake is left as it is.', 'Файл с ошибкой оставлен как есть.'),
}

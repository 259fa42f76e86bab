import { counted, text, type Localised } from './text'

/** The command line's help. */
export const help = {
  lsp: text(
    'Serve an editor as a language server, on standard input and output',
    'Работать языковым сервером для редактора через стандартные ввод и вывод',
  ),
  shirma: text(
    'A game master’s console. With no command, opens its window and any files that are named.',
    'Ширма мастера. Без команды открывает окно, а в нём — указанные файлы.',
  ),
  version: text('print the version', 'показать версию'),
  lang: text('the language of messages and logs', 'язык сообщений и журнала'),
  addOn: text(
    'use this add-on with the ruleset (may be repeated)',
    'подключить к правилам дополнение (можно повторять)',
  ),
  help: text('show help', 'показать справку'),
  json: text('print JSON', 'вывести JSON'),
  roll: text('roll dice', 'бросить кости'),
  check: text('list the problems in a ruleset', 'найти ошибки в правилах'),
  test: text('run a ruleset’s examples', 'выполнить примеры из правил'),
  run: text('play one action in a made-up scene', 'разыграть одно действие в заданной сцене'),
  expression: text('dice, such as 3d6+2', 'кости, например 3d6+2'),
  dice: text('the faces, one for each die from left to right', 'выпавшие грани, по одной на кость, слева направо'),
  seed: text('make the dice repeatable', 'сделать броски повторяемыми'),
  ruleset: text(
    'a folder, or the name of a shipped or installed ruleset',
    'папка или имя встроенной либо установленной игры',
  ),
  action: text('the action’s id or title', 'имя или название действия'),
  actor: text(
    'who acts: a template, then stat=value, +trait, +condition',
    'кто действует: шаблон, затем параметр=значение, +черта, +состояние',
  ),
  target: text('a target, in the same words (may be repeated)', 'цель, в той же записи (можно повторять)'),
  other: text('somebody else in the scene (may be repeated)', 'кто-то ещё в сцене (можно повторять)'),
  thing: text(
    'a thing on the scene: its kind, then name=…, value=… (may be repeated)',
    'объект на сцене: его вид, затем имя=…, свойство=… (можно повторять)',
  ),
  rules: text('the game whose own dice may be named', 'игра, чьи особые кости можно называть'),
  with: text('one of the action’s inputs', 'один из вводов действия'),
  answer: text(
    'the answer to a question, or several in turn: q=a,b; otherwise its default',
    'ответ на вопрос или несколько по очереди: q=a,b; иначе берётся ответ по умолчанию',
  ),
  option: text('a house rule', 'домашнее правило'),
  noEncounter: text('play outside an encounter', 'разыграть вне боя'),
  rolls: text(
    'the total of each roll, or its faces or card in brackets, in order: 23,[1 3 6],[K♠]',
    'по порядку итог каждого броска либо его грани или карта в скобках: 23,[1 3 6],[K♠]',
  ),
}

const TITLES = new Map([
  ['Usage:', 'Запуск:'],
  ['Arguments:', 'Аргументы:'],
  ['Options:', 'Флаги:'],
  ['Commands:', 'Команды:'],
])

/** Commander words its own errors, in English. */
const USAGE_ERRORS: [RegExp, string][] = [
  [/^error: unknown option '(.*)'/, 'Нет флага «$1».'],
  [/^error: unknown command '(.*)'/, 'Нет команды «$1».'],
  [/^error: missing required argument '(.*)'/, 'Не указан аргумент «$1».'],
  [/^error: option '(.*)' argument missing/, 'У флага «$1» не указано значение.'],
  [/^error: too many arguments.*/, 'Лишние аргументы. Слова с пробелами берите в кавычки.'],
  [/\(Did you mean (?:one of )?(.*)\?\)/, 'Может быть, $1?'],
]

export const cliMessages = {
  roles: { actor: text('Actor', 'Исполнитель'), target: text('Target', 'Цель'), other: text('Bystander', 'Свидетель') },
  helpTitle: (title: string): Localised => text(title, TITLES.get(title) ?? title),
  usage: (error: string): Localised =>
    text(
      `${error}\nSee shirma --help.`,
      `${USAGE_ERRORS.reduce((words, [pattern, russian]) => words.replace(pattern, russian), error)}\nСправка: shirma --help.`,
    ),
  language: (word: string): Localised =>
    text(`--lang takes en or ru, not “${word}”.`, `--lang принимает en или ru, а не «${word}».`),
  seed: (word: string, most: number): Localised =>
    text(
      `--seed takes a whole number from 0 to ${most}, not “${word}”.`,
      `--seed принимает целое число от 0 до ${most}, а не «${word}».`,
    ),
  noTotalToTest: text(
    'These dice show symbols, and have no total to compare. Leave out the comparison to see the odds of each symbol.',
    'На этих костях символы, и сравнивать нечего. Уберите сравнение, чтобы увидеть шансы каждого символа.',
  ),
  eitherOr: (first: string, second: string): Localised =>
    text(`Give ${first} or ${second}, not both.`, `Укажите либо ${first}, либо ${second}.`),
  assignment: (flag: string, word: string): Localised =>
    text(`${flag} takes name=value, not “${word}”.`, `${flag} принимает имя=значение, а не «${word}».`),
  oneActor: text(
    'A scene has one --actor. Give the others as --target or --other.',
    'В сцене один --actor. Остальных укажите через --target или --other.',
  ),
  noActor: text(
    'Say who acts with --actor, followed by a template or some values.',
    'Укажите, кто действует: --actor, затем шаблон или значения.',
  ),
  noFormat: (name: string): Localised => text(`There is no format called “${name}”.`, `Нет формата «${name}».`),
  answerUnused: (question: string, answer: string): Localised =>
    text(
      `Note: ${question}=${answer} was not on offer in this run, so it was not used.`,
      `Примечание: ответ ${question}=${answer} в этот раз не предлагался и не использован.`,
    ),
  notRun: text('A ruleset with errors is not run.', 'Правила с ошибками не запускаются.'),
  checked: (title: Localised, files: number, warnings: number): Localised => {
    const read = counted(files, ['file', 'files'], ['файл', 'файла', 'файлов'])
    const warned = counted(warnings, ['warning', 'warnings'], ['предупреждение', 'предупреждения', 'предупреждений'])
    return text(
      `${title.en}: ${read.en}, no errors${warnings ? `, ${warned.en}` : ''}.`,
      `${title.ru}: ${read.ru}, ошибок нет${warnings ? `, ${warned.ru}` : ''}.`,
    )
  },
  errorCount: (errors: number): Localised => counted(errors, ['error.', 'errors.'], ['ошибка.', 'ошибки.', 'ошибок.']),
  tested: (passed: number, failed: number): Localised =>
    text(`${passed} passed, ${failed} failed`, `Выполнено: ${passed}, не выполнено: ${failed}`),
}

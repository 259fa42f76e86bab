import { text, type Localised } from './text'

/** Declarations that are incomplete or do not add up. */
export const declarationMessages = {
  party: text('Party', 'Отряд'),
  foes: text('Foes', 'Противники'),
  initiative: text('Initiative', 'Инициатива'),
  parts: {
    name: text('a name', 'имя'),
    parameters: text('parameters in brackets', 'параметры в скобках'),
    label: text('a title in quotes', 'название в кавычках'),
    type: text('a type after “:”', 'тип после «:»'),
    range: text('a range (“from … to …”)', 'диапазон («от … до …»)'),
    value: text('a value after “=”', 'значение после «=»'),
  },
  partMissing: (keyword: Localised, part: Localised, sample: Localised): Localised =>
    text(
      `${keyword.en} needs ${part.en}. For example: ${sample.en}`,
      `В объявлении ${keyword.ru} нужно указать ${part.ru}. Например: ${sample.ru}`,
    ),
  partOutOfPlace: (keyword: Localised, part: Localised, sample: Localised): Localised =>
    text(
      `${keyword.en} does not take ${part.en}. For example: ${sample.en}`,
      `В объявлении ${keyword.ru} не нужно указывать ${part.ru}. Например: ${sample.ru}`,
    ),
  aimsAtWhat: text(
    'An action is “on target”, “on targets” or “on anyone”.',
    'Действие бывает «по цели», «по целям» или «по любому».',
  ),
  clauseOutOfPlace: (clause: Localised, keyword: Localised, allowed: Localised | null): Localised =>
    text(
      `${clause.en} has no place in ${keyword.en}. ${allowed ? `It takes ${allowed.en}.` : 'Remove it.'}`,
      `${clause.ru} не бывает внутри ${keyword.ru}. ${allowed ? `Там возможно: ${allowed.ru}.` : 'Уберите это.'}`,
    ),
  clauseTwice: (clause: Localised): Localised =>
    text(`${clause.en} is already stated here. Keep one.`, `${clause.ru} здесь уже указано. Оставьте одно.`),
  clausesClash: (first: Localised, second: Localised): Localised =>
    text(
      `${first.en} and ${second.en} exclude each other. Keep one.`,
      `${first.ru} и ${second.ru} исключают друг друга. Оставьте одно.`,
    ),
  tooManyFiles: (limit: number): Localised =>
    text(
      `Too many rule files: the limit is ${limit}. Join some of them.`,
      `Слишком много файлов правил: предел — ${limit}. Объедините часть из них.`,
    ),
  fileTooLarge: text(
    'This file is too large: the limit is 2 MB. Split it into several.',
    'Файл слишком велик: предел — 2 МБ. Разбейте его на несколько.',
  ),
  tooTangled: text(
    'These rules would take too long to check, so checking stopped here. Mend any other mistakes; then look for questions inside questions, or lists of thousands.',
    'Проверка этих правил заняла бы слишком много времени и остановлена здесь. Исправьте другие ошибки, а затем поищите вопросы внутри вопросов или списки в тысячи строк.',
  ),
  noHeading: text(
    'No file names the game. Add this to one of them: ruleset "My game" { language 1 }',
    'Ни в одном файле не названа игра. Добавьте в любой из них: игра "Моя игра" { язык 1 }',
  ),
  noVersion: (version: number): Localised =>
    text(
      `Say which version of the rule language this is written in: add “language ${version}” between the braces.`,
      `Укажите версию языка правил: добавьте «язык ${version}» в фигурные скобки.`,
    ),
  newerLanguage: (version: number, newest: number): Localised =>
    text(
      `These rules are in version ${version} of the language, and this Shirma reads up to version ${newest}. Update Shirma.`,
      `Эти правила написаны на версии языка ${version}, а эта Ширма читает версии до ${newest}. Обновите Ширму.`,
    ),
  ownLanguage: (language: string): Localised =>
    text(
      `The ruleset is itself written in “${language}”. If it is not, say “written in” in its heading.`,
      `Сами правила написаны на «${language}». Если это не так, укажите «написано на» (written in) в их заголовке.`,
    ),
  translatedTwice: text(
    'This text is already translated. Keep one translation.',
    'Этот текст уже переведён. Оставьте один перевод.',
  ),
  untranslated: (language: string): Localised =>
    text(
      `This text has no translation into “${language}”, and is shown as it is. Add it to “translation ${language}”.`,
      `У этого текста нет перевода на «${language}», он будет показан как есть. Добавьте его в «перевод ${language}» (translation).`,
    ),
  unusedTranslation: text(
    'No rule has exactly this text. Was the original changed?',
    'В правилах нет в точности такого текста. Не изменился ли оригинал?',
  ),
  strayBrace: text(
    'This brace has no pair. A blank looks like {actor}; for a plain brace write \\{.',
    'У этой скобки нет пары. Вставка выглядит как {исполнитель}; обычная скобка пишется как \\{.',
  ),
  blankInLabel: text(
    'A title is fixed and cannot have a {blank}.',
    'Название постоянно: {вставок} в нём быть не может.',
  ),
  strangeBlank: (blank: string): Localised =>
    text(`The original text has no blank {${blank}}.`, `В исходном тексте нет вставки {${blank}}.`),
  choiceMember: text(
    'A choice lists names, each with its title: small "Small", big "Big".',
    'В выборе перечисляют имена с названиями: малый "Малый", большой "Большой".',
  ),
  inputUnused: (id: string): Localised =>
    text(
      `No action uses this input. Write “input ${id}” in one that should.`,
      `Этот ввод не нужен ни одному действию. Напишите в нужном «ввод ${id}».`,
    ),
  questionIsChoice: (id: string): Localised =>
    text(
      `“${id}” already names a choice. Give the question another name.`,
      `«${id}» — уже имя выбора. Назовите вопрос иначе.`,
    ),
  questionTwoWays: (id: string): Localised =>
    text(
      `“${id}” is asked both with a list of answers and as a text. Rename one.`,
      `Вопрос «${id}» задаётся и со списком ответов, и как текст. Переименуйте один из них.`,
    ),
  askForText: text(
    'A question either lists its answers in braces, or ends in “: text” or “: optional text”.',
    'У вопроса либо список ответов в фигурных скобках, либо в конце «: текст» или «: необязательно текст».',
  ),
  noDefaultAnswer: text(
    'The first answer is the default, so there must be one, with no “when”.',
    'Первый ответ берётся по умолчанию: он нужен всегда, и без «когда» (when).',
  ),
  unreachableRow: text(
    'This row can never be reached: the rows above take all its cases. Move it up or remove it.',
    'До этой строки дело не дойдёт: все её случаи забирают строки выше. Поднимите её или уберите.',
  ),
  fallsThrough: (missed: string): Localised =>
    text(
      `${missed ? `No row fits ${missed}.` : 'It may happen that no row fits.'} End with a row “otherwise -> …”.`,
      `${missed ? `Для ${missed} не подходит ни одна строка.` : 'Может не подойти ни одна строка.'} Добавьте в конце «иначе -> …».`,
    ),
  checkNeeds: (clause: Localised): Localised =>
    text(
      `A check needs a line that starts with ${clause.en}.`,
      `В проверке нужна строка, которая начинается с ${clause.ru}.`,
    ),
  degreesAreAChoice: text(
    'After the colon comes the choice that lists this check’s degrees, worst first.',
    'После двоеточия указывается выбор со степенями этой проверки, от худшей к лучшей.',
  ),
  cycle: (names: string[]): Localised =>
    text(
      `This goes round in a circle: ${names.join(' → ')}. Nothing can depend on itself.`,
      `Получается круг: ${names.join(' → ')}. Ничто не может зависеть от самого себя.`,
    ),
  callsTooDeep: (limit: number): Localised =>
    text(
      `Rules call each other too deeply: the limit is ${limit} levels.`,
      `Правила вызывают друг друга слишком глубоко: предел — ${limit} уровней.`,
    ),
  pricedTwice: (id: string): Localised =>
    text(`“${id}” already has a price. Keep one.`, `У «${id}» уже есть цена. Оставьте одну.`),
  modifiedPool: (id: string): Localised =>
    text(
      `“${id}” is a pool, which is spent and restored, not modified. Modify the stat that is its ceiling.`,
      `«${id}» — запас: его тратят и восполняют, а не модифицируют. Измените параметр, который служит его пределом.`,
    ),
  whoseMoment: text(
    'Here the turn is always the bearer’s own. For another’s, write “becomes … until turn start of …” in a rule.',
    'Здесь ход всегда самого носителя. Для чужого хода пишите в правиле «становится … до начала хода у …».',
  ),
  triggerNeedsMoment: text(
    'A trigger says when it fires once, in its heading: trigger rest on day start { … }',
    'Момент срабатывания указывают один раз, в заголовке: триггер отдых в начале дня { … }',
  ),
  momentOfCondition: (moment: Localised): Localised =>
    text(
      `${moment.en} happens to a condition, so this belongs inside one.`,
      `${moment.ru} случается с состоянием, поэтому пишется внутри него.`,
    ),
  severalHaveNoTarget: text(
    'An action “by several” runs once for each of them, and has no target.',
    'Действие «от нескольких» (by several) выполняется для каждого по очереди, и цели у него нет.',
  ),
  gmPaysNothing: text(
    'The GM has no turn, so an action “by gm” costs nothing. Remove this line.',
    'У мастера нет хода, поэтому действие «от мастера» (by gm) ничего не стоит. Уберите эту строку.',
  ),
  barNeedsCeiling: (id: string): Localised =>
    text(
      `A bar needs a ceiling: give “${id}” one with “to …”, or use “show”.`,
      `Шкале нужен предел: задайте его для «${id}» через «до …» или используйте «показать».`,
    ),
  quickCheck: text(
    'A quick check is one action with no target, whose first input is a stat and whose others have defaults.',
    'Быстрая проверка — одно действие без цели: первый ввод — параметр, у остальных есть значения по умолчанию.',
  ),
  quickAmount: text(
    'This must be one action “by gm” with a target, whose first input is a number or dice and whose others have defaults.',
    'Здесь нужно одно действие «от мастера» (by gm) с целью: первый ввод — число или кости, у остальных есть значения по умолчанию.',
  ),
  roundLength: text(
    'A round lasts from a second to a year of game time, such as “6 seconds”.',
    'Раунд длится от секунды до года игрового времени, например «6 секунд».',
  ),
  onlyConditionsHaveSources: text(
    'Only a condition comes “from” somebody.',
    '«от» (from) указывают только у состояния.',
  ),
  needsValue: (id: string): Localised => text(`“${id}” needs a value after it.`, `После «${id}» нужно значение.`),
  takesNoValue: (id: string): Localised =>
    text(
      `“${id}” takes no value here. Is a comma missing?`,
      `У «${id}» здесь не бывает значения. Не пропущена ли запятая?`,
    ),
  derivedInSetup: (id: string): Localised =>
    text(
      `“${id}” is worked out by its formula. Set what it is made of instead.`,
      `«${id}» вычисляется по формуле. Задайте его составляющие.`,
    ),
  exampleMoment: text(
    'After “when” comes an action, “next turn”, “encounter starts”, “encounter ends”, “day starts” or a time such as “1 hour passes”.',
    'После «когда» (when) идёт действие, «следующий ход», «бой начинается», «бой кончается», «день начинается» или время, например «1 час проходит».',
  ),
  thenNeedsWhen: text(
    'This line is about the “when” above it, and “refused” takes nothing after it.',
    'Эта строка относится к «когда» (when) над ней, а после «отказано» (refused) ничего не пишут.',
  ),
  givenComesFirst: text(
    'Every “given” comes before the first “when” or “then”.',
    'Все «дано» (given) идут раньше первого «когда» (when) или «тогда» (then).',
  ),
  exampleProvesNothing: text(
    'This example expects nothing. Add a “then” line.',
    'Этот пример ничего не проверяет. Добавьте строку «тогда» (then).',
  ),
  demoOnlyGivens: text(
    'A demo only lists its characters, each on a “given” line.',
    'В демо только перечисляют персонажей, по строке «дано» (given) на каждого.',
  ),
  oneLanguage: text(
    'A ruleset is written in one language. Others go in a “translation”.',
    'Правила пишутся на одном языке. Остальные — в «перевод» (translation).',
  ),
  oneKind: text(
    'After the colon comes just the name of one kind of item.',
    'После двоеточия указывается только имя одного вида предметов.',
  ),
  rangeOfNumbers: text(
    'Only a number has a range. Remove “from … to …”.',
    'Диапазон бывает только у чисел. Уберите «от … до …» (from … to …).',
  ),
  backwardRange: text(
    'A range goes from the lower number to the higher. Swap them.',
    'Диапазон идёт от меньшего числа к большему. Поменяйте их местами.',
  ),
  dashedRange: text(
    'This dash is read as a minus. A range is written “from 1 to 5”.',
    'Этот дефис читается как минус. Диапазон пишется «от 1 до 5».',
  ),
  startsOutside: (value: number): Localised =>
    text(
      `${value} is outside this value’s own range. Change one of them.`,
      `${value} не входит в диапазон этого значения. Измените одно из двух.`,
    ),
  rangeOfNothing: text(
    'A range needs something to measure. Give the table a parameter, or a line “dice …”.',
    'Диапазон не с чем сравнить. Дайте таблице параметр или строку «кости …».',
  ),
  rowOffTheDice: (dice: string, min: number, max: number): Localised =>
    text(
      `This row can never be rolled: ${dice} gives ${min} to ${max}.`,
      `Эта строка не выпадет никогда: ${dice} даёт от ${min} до ${max}.`,
    ),
  titleOfTable: text(
    'Only a table that is rolled shows its title. Add a line “dice …”, or remove the title.',
    'Название показывается только у таблицы, по которой бросают. Добавьте строку «кости …» или уберите название.',
  ),
  secretItemField: text(
    'One value of an item or a thing cannot be “secret”. Keep it in a thing that is “secret” as a whole, or in a secret stat or field of a character.',
    'Отдельное значение предмета или объекта не может быть секретным. Храните его в объекте, секретном целиком, либо в секретном параметре или поле персонажа.',
  ),
  reachesOne: (action: string): Localised =>
    text(
      `“reaches” is for an action “on targets”, which “${action}” is not.`,
      `«задевает» годится для действия «по целям», а «${action}» не такое.`,
    ),
  emptyTrigger: text(
    'Nothing happens here. Inside the condition’s braces, write: on turn start { … }',
    'Здесь ничего не происходит. Внутри фигурных скобок состояния напишите: в начале хода { … }',
  ),
  endsItself: text(
    'A condition that ends itself would never hold. Remove this name.',
    'Состояние, снимающее само себя, не действовало бы. Уберите это имя.',
  ),
  templateLacks: (id: string): Localised =>
    text(
      `A template has only what it lists, so just leave “${id}” out.`,
      `У шаблона есть лишь то, что в нём перечислено: просто не пишите «${id}».`,
    ),
  gmActsAlone: (action: string): Localised =>
    text(
      `This is the GM’s action, and nobody does it. Write “when ${action}”.`,
      `Это действие мастера, исполнителя у него нет. Напишите «когда ${action}».`,
    ),
  whoDoes: (action: string): Localised =>
    text(
      `Say who does it, as in “when anna does ${action}”.`,
      `Укажите исполнителя, например «когда анна делает ${action}».`,
    ),
  chanceNeedsWhen: text(
    'A chance comes straight after its “when”, or after another chance. Repeat the “when” above this line.',
    'Шанс пишут сразу после его «когда» или после другого шанса. Повторите «когда» над этой строкой.',
  ),
  onlyChances: text(
    'A “when” that is followed by chances has no one outcome to look at. Put another “when” above this line.',
    'У «когда», для которого считают шансы, нет одного исхода. Напишите над этой строкой ещё одно «когда».',
  ),
  tacticUses: text(
    'A tactic names its action on a line such as: uses strike',
    'В тактике нужна строка с её действием, например: применяет удар',
  ),
  tacticOfGm: (action: string): Localised =>
    text(
      `“${action}” is the GM’s action, so no combatant can use it. Name another.`,
      `«${action}» — действие мастера, участник боя его не применит. Укажите другое.`,
    ),
  tacticInput: (action: string, input: string): Localised =>
    text(
      `“${input}” has no default, so give it here: uses ${action} with ${input} …`,
      `У «${input}» нет значения по умолчанию. Укажите его здесь: применяет ${action} с ${input} …`,
    ),
  nothingToAimAt: (action: string, clause: Localised): Localised =>
    text(
      `“${action}” has no target, so ${clause.en} has nothing to pick. Remove this line.`,
      `У «${action}» нет цели, и для ${clause.ru} выбирать не из чего. Уберите эту строку.`,
    ),
  nothingAfterRefusal: text(
    'What is refused leaves no rolls or questions to look at. Remove this line.',
    'После отказа не остаётся ни бросков, ни вопросов. Уберите эту строку.',
  ),
}

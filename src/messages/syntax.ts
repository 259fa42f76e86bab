import { text, type Localised } from './text'

const quote = (words: string): Localised => text(`“${words}”`, `«${words}»`)
const NAME = text('a name', 'имя')

const SIGN_ADVICE: [RegExp, Localised][] = [
  [/['‘’`”»]/, text('Put words in double quotes: "like this".', 'Текст пишется в двойных кавычках: "вот так".')],
  [/\p{Cf}/u, text('It is invisible: retype this word.', 'Он невидим: наберите это слово заново.')],
  [/;/, text('Remove it: one thing goes on a line.', 'Уберите его: в строке пишут что-то одно.')],
  [/…/, text('It stands for what you are to write there.', 'На его месте нужно написать своё.')],
  [/[&|]/, text('Write “and” or “or”.', 'Пишите «и» (and) или «или» (or).')],
  [/№/, text('A comment starts with “#”.', 'Комментарий начинается со знака «#» (в английской раскладке).')],
  [/[\uFF01-\uFF5E]/, text('It is a wide form: type the plain one.', 'Это широкий знак: наберите обычный.')],
  [/[[\]]/, text('Use round brackets.', 'Используйте круглые скобки.')],
  [
    /\p{L}/u,
    text('A name is made of plain Latin or Cyrillic letters.', 'Имя пишется простой латиницей или кириллицей.'),
  ],
]

/** Mistakes in how a rule file or a roll is written. */
export const syntaxMessages = {
  quote,
  lineEnd: text('the end of the line', 'конец строки'),
  value: text('a number, dice or a name', 'число, кости или имя'),
  wanted: new Map<string, Localised>([
    ['Name', NAME],
    ['Word', NAME],
    ['Quoted', text('words in double quotes', 'текст в двойных кавычках')],
    ['Equals', quote('=')],
    ['Arrow', quote('->')],
    ['Colon', quote(':')],
    ['Slash', quote('/')],
    ['OpenRound', quote('(')],
    ['CloseRound', text('a closing “)”', 'закрывающая «)»')],
    ['OpenCurly', text('an opening “{”', 'открывающая «{»')],
    ['CloseCurly', text('a closing “}”', 'закрывающая «}»')],
  ]),
  expected: (what: Localised, found: Localised): Localised =>
    text(`Expected ${what.en} here, but found ${found.en}.`, `Здесь ожидается ${what.ru}, а стоит ${found.ru}.`),
  leftOver: (found: Localised): Localised =>
    text(
      `${found.en} does not fit with what comes before it.`,
      `${found.ru} не сочетается с тем, что стоит перед ним.`,
    ),
  leftOverHint: text(
    'Is a sign or a comma missing, or should it start a new line?',
    'Не пропущен ли знак или запятая, не нужна ли новая строка?',
  ),
  assignment: text(
    'To change a value write “set … to …”; to name a new one write “let … = …”.',
    'Чтобы изменить значение, пишите «задать … равным …» (set), чтобы назвать новое — «пусть … = …» (let).',
  ),
  notADeclaration: (found: Localised): Localised =>
    text(`A declaration cannot start with ${found.en}.`, `Объявление не может начинаться с ${found.ru}.`),
  declarationHint: text(
    'Start with a word such as stat, condition or action, and check the braces above. A comment starts with #.',
    'Начните со слова вроде «параметр», «состояние» или «действие» и проверьте фигурные скобки выше. Комментарий начинается с #.',
  ),
  whatSort: (verb: string): Localised =>
    text(
      `After “${verb}” comes the word that the part is declared with, and then its name, as in: ${verb} action strike`,
      `После «${verb}» идёт слово, которым часть объявлена, а затем её имя, например: ${verb} действие удар`,
    ),
  folderInQuotes: text(
    'The name of the game’s folder goes in double quotes: extends "my-game"',
    'Имя папки с игрой пишется в двойных кавычках: дополняет "моя-игра"',
  ),
  cannotStartLine: (found: Localised, inside: Localised): Localised =>
    text(
      `Inside ${inside.en} a line cannot start with ${found.en}.`,
      `Внутри ${inside.ru} строка не может начинаться с ${found.ru}.`,
    ),
  lineStartsWith: (words: Localised): Localised => text(`It can start with ${words.en}.`, `Подойдёт ${words.ru}.`),
  forExample: (sample: Localised): Localised => text(`For example: ${sample.en}`, `Например: ${sample.ru}`),
  openBrace: text(
    'This “{” is never closed. Add a “}” where its lines end.',
    'Эта «{» не закрыта. Добавьте «}» там, где кончаются её строки.',
  ),
  openQuote: text(
    'This quote is never closed. Close it on the same line.',
    'Эта кавычка не закрыта. Закройте её на той же строке.',
  ),
  unlikeQuotes: (opening: string, closing: string): Localised =>
    text(
      `This text opens with ${opening} and closes with ${closing}. Use plain quotes at both ends: "like this".`,
      `Этот текст открыт знаком ${opening}, а закрыт знаком ${closing}. Поставьте с обеих сторон простые кавычки: "вот так".`,
    ),
  strangeSign: (sign: string): Localised => {
    const code = `U+${sign.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`
    const shown = /[\p{C}\p{Z}\p{M}]/u.test(sign) ? text(code, code) : quote(sign)
    const wayOut = SIGN_ADVICE.find(([signs]) => signs.test(sign))?.[1] ?? text('Remove it.', 'Уберите его.')
    return text(
      `The sign ${shown.en} means nothing here. ${wayOut.en}`,
      `Знак ${shown.ru} здесь ничего не значит. ${wayOut.ru}`,
    )
  },
  possessive: text(
    'What somebody has is written with a dot: “actor.might”.',
    'То, что есть у персонажа, пишется через точку: «исполнитель.мощь».',
  ),
  reserved: (word: string): Localised =>
    text(
      `“${word}” is a word of the language and cannot be a name. Pick another.`,
      `«${word}» — слово языка, именем оно быть не может. Выберите другое.`,
    ),
  diceAsName: text(
    'This reads as dice and cannot be a name. Pick another.',
    'Это читается как кости и не может быть именем. Выберите другое.',
  ),
  fraction: text(
    'Numbers are whole. For one and a half times, write “* 3 / 2”.',
    'Числа бывают только целыми. Вместо «в полтора раза» пишите «* 3 / 2».',
  ),
  percent: text(
    'Numbers are plain here, with no “%”. For a tenth of something, write “/ 10”.',
    'Числа здесь пишутся без «%». Десятая часть чего-либо — это «/ 10».',
  ),
  chance: text(
    'A chance is from 0% to 100%, or a fraction, as in: then chance 1/6 that bob is dazed',
    'Шанс — это от 0% до 100% или дробь, например: тогда шанс 1/6, что борис это оглушён',
  ),
  tooDeep: (limit: number): Localised =>
    text(
      `This is nested too deeply: the limit is ${limit} levels. Split it up.`,
      `Слишком глубокая вложенность: предел — ${limit} уровней. Разбейте на части.`,
    ),
  tooLong: (limit: number): Localised =>
    text(
      `This line is too long: the limit is ${limit} operations. Split it up.`,
      `Слишком длинная строка: предел — ${limit} операций. Разбейте её.`,
    ),
  secondDie: text(
    'A second “d” means different things in different tools. Write dl1 to drop the lowest die, dh1 to drop the highest, or + to add more dice.',
    'Вторую «d» разные программы понимают по-разному. Пишите dl1, чтобы отбросить меньшую кость, dh1 — большую, или +, чтобы добавить кости.',
  ),
  reroll: text(
    '“r” rerolls once in some tools and without end in others, so say which: 4d6ro1 for once, or 4d6rr1 for until it is something else.',
    '«r» в одних программах перебрасывает раз, в других — без конца, поэтому уточните: 4d6ro1 — один раз, 4d6rr1 — пока не выпадет другое.',
  ),
  bareKeep: text(
    'Say which dice to keep: kh for the highest, kl for the lowest.',
    'Уточните, какие кости оставить: kh — большие, kl — меньшие.',
  ),
  explosion: text(
    'Write d6! to explode on the top face, or d6!>=5 for a face and all above it.',
    'Чтобы кость взрывалась на высшей грани, пишите d6!, а чтобы от указанной и выше — d6!>=5.',
  ),
  squareBrackets: text(
    'Use round brackets. Square ones go after dice and name their colour, as in 2d6[red].',
    'Используйте круглые скобки. Квадратные ставят после костей, чтобы назвать их цвет: 2d6[красные].',
  ),
  noSides: text('A die needs its number of sides, as in 2d6.', 'Укажите число граней, например 2d6.'),
  unknownDiceMark: (mark: string): Localised =>
    text(
      `“${mark}” is not part of the dice notation. Dice look like 3d6+2, and may end in kh, kl, dh, dl, ro1, rr1, !, !!, cs>=8, b or p.`,
      `«${mark}» не входит в запись костей. Кости пишутся как 3d6+2, а после них бывают kh, kl, dh, dl, ro1, rr1, !, !!, cs>=8, b или p (латиницей).`,
    ),
  notUnderstood: (words: string): Localised =>
    text(`“${words}” is not understood here.`, `«${words}» здесь непонятно.`),
  comma: text('a comma', 'запятую'),
  missingBefore: (what: Localised, found: Localised): Localised =>
    text(
      `Something is missing before ${found.en}. Add ${what.en}.`,
      `Перед ${found.ru} чего-то не хватает. Добавьте ${what.ru}.`,
    ),
  needless: (found: Localised): Localised =>
    text(`${found.en} is not needed here. Remove it.`, `Знак ${found.ru} здесь лишний. Уберите его.`),
  quoteIt: (word: string): Localised =>
    text(
      `Words to be shown go in double quotes: "${word}".`,
      `Текст для показа пишется в двойных кавычках: "${word}".`,
    ),
  equalsForColon: text('A value comes after “=”, not after “:”.', 'Значение пишется после «=», а не после «:».'),
  nameIsOneWord: text(
    'A name is one word that starts with a letter. Join its parts with “_”, as in two_words.',
    'Имя — это одно слово, которое начинается с буквы. Части соединяйте через «_»: два_слова.',
  ),
  comment: text('A comment starts with #.', 'Комментарий начинается с #.'),
  comparisonSigns: text(
    'Comparisons are written >=, <= and “is not”.',
    'Сравнения пишутся так: >=, <= и «это не» (is not).',
  ),
  chainedComparison: text(
    'Compare two things at a time, as in “1 < x and x < 3”.',
    'Сравнивайте по два значения за раз: «1 < x и x < 3».',
  ),
  strayBrace: text(
    'This “}” closes nothing. Remove it, or add the “{” above.',
    'Эта «}» ничего не закрывает. Уберите её или добавьте «{» выше.',
  ),
  earlyBrace: text(
    'This “}” closes the declaration, but more of it follows. Remove a “}”, or add a “{” above.',
    'Эта «}» закрывает объявление, а оно продолжается. Уберите «}» или добавьте «{» выше.',
  ),
  duration: text(
    'A length of time is a number and a unit, such as “2 rounds” or “1 hour”.',
    'Срок — это число и единица времени, например «2 раунда» или «1 час».',
  ),
  becomes: text(
    'To give a condition write “becomes”, to take it off “is no longer”, and to test it “if”.',
    'Чтобы наложить состояние, пишите «становится» (becomes), снять — «больше не» (is no longer), проверить — «если» (if).',
  ),
  happeningForms: text(
    'What happens to somebody is written as “target loses 2 vigour” or “target becomes dazed for 2 rounds”.',
    'Происходящее с персонажем пишется так: «цель теряет 2 здоровье» или «цель становится оглушён на 2 раунда».',
  ),
  somebodyRolls: text(
    'Somebody has to roll the dice, as in “actor rolls 1d6” or “gm rolls 1d6”.',
    'Кости должен кто-то бросить, например «исполнитель бросает 1д6» или «мастер бросает 1д6».',
  ),
  twoRolls: text(
    'One roll is made at a time. Add dice with “+”, keep the better with “max(1d20, 1d20)”, or roll again on another line.',
    'За раз делают один бросок. Сложите кости через «+», возьмите лучшую через «макс(1д20, 1д20)» или бросьте ещё раз в другой строке.',
  ),
  rowForms: text(
    'Before “->” comes one value, a range such as “1 to 3” or “7 or more”, or a whole test such as “roll >= 5”.',
    'Перед «->» стоит одно значение, диапазон вроде «от 1 до 3» или «7 или больше», либо целое условие вроде «бросок >= 5».',
  ),
  whenForm: text(
    'For example: when ann does strike on bob with bonus 1 rolling 7, 3',
    'Например: когда анна делает удар по борис с прибавка 1 выбросив 7, 3',
  ),
  ifHint: text('A value needs both cases: if … then … else …', 'Значению нужны оба случая: если … то … иначе …'),
  needsHint: text(
    'Say why it is refused: needs … else "The reason"',
    'Укажите причину отказа: требует … иначе "Причина"',
  ),
  blockHint: text('What is done goes between braces: if … { … }', 'Действия пишутся в фигурных скобках: если … { … }'),
  askHint: text(
    'The answers go between braces, one to a line.',
    'Ответы пишутся в фигурных скобках, по одному в строке.',
  ),
  blankHint: text('A blank holds one value, as in {actor}.', 'Во вставке стоит одно значение, например {исполнитель}.'),
  statementHint: text(
    'Start with a character, or with a word such as “let”, “if” or “say”.',
    'Начните с персонажа или со слова вроде «пусть» (let), «если» (if) или «сказать» (say).',
  ),
}

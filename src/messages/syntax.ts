import { text, type Text } from './text'

const quote = (words: string): Text => text(`“${words}”`, `«${words}»`)
const NAME = text('a name', 'имя')

/** Mistakes in how a rule file or a roll is written. */
export const syntaxMessages = {
  quote,
  lineEnd: text('the end of the line', 'конец строки'),
  value: text('a number, dice or a name', 'число, кости или имя'),
  wanted: new Map<string, Text>([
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
  expected: (what: Text, found: Text): Text =>
    text(`Expected ${what.en} here, but found ${found.en}.`, `Здесь ожидается ${what.ru}, а стоит ${found.ru}.`),
  leftOver: (found: Text): Text =>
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
    'Чтобы изменить значение, пишите «set … to …» («задать … равным …»), чтобы назвать новое — «let … = …» («пусть»).',
  ),
  notADeclaration: (found: Text): Text =>
    text(`A declaration cannot start with ${found.en}.`, `Объявление не может начинаться с ${found.ru}.`),
  declarationHint: text(
    'Start with a word such as stat, condition or action, and check the braces above. A comment starts with #.',
    'Начните со слова вроде stat, condition или action и проверьте фигурные скобки выше. Комментарий начинается с #.',
  ),
  cannotStartLine: (found: Text, inside: Text): Text =>
    text(
      `Inside ${inside.en} a line cannot start with ${found.en}.`,
      `Внутри ${inside.ru} строка не может начинаться с ${found.ru}.`,
    ),
  lineStartsWith: (words: Text): Text => text(`It can start with ${words.en}.`, `Подойдёт ${words.ru}.`),
  forExample: (sample: string): Text => text(`For example: ${sample}`, `Например: ${sample}`),
  openBrace: text(
    'A “{” in this declaration is never closed. Add a “}”.',
    'В этом объявлении не закрыта «{». Добавьте «}».',
  ),
  openQuote: text(
    'This quote is never closed. Close it on the same line.',
    'Эта кавычка не закрыта. Закройте её на той же строке.',
  ),
  strangeSign: (sign: string): Text => {
    const code = `U+${sign.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`
    const shown = /[\p{C}\p{Z}\p{M}]/u.test(sign) ? text(code, code) : quote(sign)
    return /['‘’`]/.test(sign)
      ? text('Put words in double quotes: "like this".', 'Текст пишется в двойных кавычках: "вот так".')
      : text(
          `The sign ${shown.en} means nothing here. Remove it.`,
          `Знак ${shown.ru} здесь ничего не значит. Уберите его.`,
        )
  },
  reserved: (word: string): Text =>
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
  tooDeep: (limit: number): Text =>
    text(
      `This is nested too deeply: the limit is ${limit} levels. Split it up.`,
      `Слишком глубокая вложенность: предел — ${limit} уровней. Разбейте на части.`,
    ),
  tooLong: (limit: number): Text =>
    text(
      `This line is too long: the limit is ${limit} operations. Split it up.`,
      `Слишком длинная строка: предел — ${limit} операций. Разбейте её.`,
    ),
  secondDie: text(
    'A second “d” means different things in different tools. Write dl1 to drop the lowest die, dh1 to drop the highest, or + to add more dice.',
    'Вторую «d» разные программы понимают по-разному. Пишите dl1, чтобы отбросить меньшую кость, dh1 — большую, или +, чтобы добавить кости.',
  ),
  reroll: text(
    '“r” rerolls once in some tools and without end in others, so it is not read. Roll again, or write kh or dl to keep the best: 4d6kh3.',
    '«r» в одних программах перебрасывает раз, в других — без конца, поэтому не читается. Бросьте ещё раз или оставьте лучшие через kh или dl: 4d6kh3.',
  ),
  bareKeep: text(
    'Say which dice to keep: kh for the highest, kl for the lowest.',
    'Уточните, какие кости оставить: kh — большие, kl — меньшие.',
  ),
  explosion: text(
    'A die explodes on its top face only. Write just “!”, as in d6!',
    'Кость взрывается только на высшей грани. Пишите просто «!», например d6!',
  ),
  noSides: text('A die needs its number of sides, as in 2d6.', 'Укажите число граней, например 2d6.'),
  unknownDiceMark: (mark: string): Text =>
    text(
      `“${mark}” is not part of the dice notation. Dice look like 3d6+2, and may end in kh, kl, dh, dl, !, cs>=8, b or p.`,
      `«${mark}» не входит в запись костей. Кости пишутся как 3d6+2, а после них бывают kh, kl, dh, dl, !, cs>=8, b или p (латиницей).`,
    ),
}

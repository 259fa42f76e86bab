import { text, type Localised } from './text'

/** Changing rules without writing them, and asking why. */
export const formMessages = {
  title: text('Title', 'Название'),
  about: text('Description', 'Описание'),
  value: text('Starts at', 'Вначале'),
  budget: text('To spend', 'Всего'),
  formula: text('Value', 'Значение'),
  min: text('Least', 'Не меньше'),
  max: text('Most', 'Не больше'),
  price: text('Price', 'Цена'),
  side: text('Side', 'Сторона'),
  dice: text('Dice', 'Кости'),
  rows: text('Rows', 'Строки'),
  needsValue: (label: Localised): Localised =>
    text(`“${label.en}” cannot be left empty.`, `«${label.ru}» нельзя оставить пустым.`),
  notAFigure: (label: Localised, typed: string): Localised =>
    text(
      `“${label.en}” takes a whole number or dice, such as 3 or 1d6+1, and not “${typed}”.`,
      `В «${label.ru}» нужно целое число или кости, например 3 или 1d6+1, а не «${typed}».`,
    ),
  titleTaken: (title: string): Localised => text(`There is a “${title}” already.`, `«${title}» уже есть.`),
  someRowsNumbered: text(
    'Give every row its numbers, as in “1-3 Rain”, or give them to none.',
    'Поставьте числа перед каждой строкой, как в «1-3 Дождь», или ни перед одной.',
  ),
  tooManyRows: (most: number): Localised =>
    text(`A table has at most ${most} rows.`, `В таблице может быть не больше ${most} строк.`),
  neededBy: (titles: Localised): Localised =>
    text(
      `These need it: ${titles.en}. Change or take back those first.`,
      `Без этого не обойдутся: ${titles.ru}. Сначала измените их или откажитесь от них.`,
    ),
  mendFirst: text(
    'The house rules have an error. Mend it, or take that rule back, first.',
    'В домашних правилах ошибка. Сначала исправьте её или откажитесь от этого правила.',
  ),
  noRule: text(
    'No rule of the game wrote this line. It is the GM’s own doing, or part of keeping turns and time.',
    'Эту строку написало не правило игры: это дело рук мастера или обычный счёт ходов и времени.',
  ),
  cannotReplay: text(
    'This entry does not keep what it would take to play it again.',
    'В этой записи нет всего, что нужно, чтобы сыграть её заново.',
  ),
  notAnAction: text(
    'Only one character’s action, or the GM’s, can become an example.',
    'Примером может стать только действие одного персонажа или мастера.',
  ),
  cannotStage: text(
    'This action rests on something that an example cannot state, such as a skill that the GM made up, or how far the fight had gone.',
    'Это действие опирается на то, чего в примере не записать: например, на навык, придуманный мастером, или на то, как далеко зашёл бой.',
  ),
  newRules: text(
    '# Write any new rule here. Type its first word, such as “action” or “item”, and take the pattern that is offered.\n',
    '# Здесь можно написать любое новое правило. Наберите первое слово, например «действие» или «предмет», и возьмите предложенную заготовку.\n',
  ),
  files: {
    forms: text('changes', 'правки'),
    played: text('played', 'сыгранное'),
    fresh: text('new', 'новое'),
  },
}

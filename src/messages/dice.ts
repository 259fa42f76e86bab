import { text, type Localised } from './text'

const grouped = (value: number): Localised => text(value.toLocaleString('en'), value.toLocaleString('ru'))

/** Dice that cannot be rolled, and typed results that cannot be true. */
export const diceMessages = {
  empty: text('Type some dice, such as 3d6+2.', 'Введите кости, например 3d6+2.'),
  advice: text(
    'Write something like 3d6+2 or 4d6kh3; a note goes after #.',
    'Пишите вроде 3d6+2 или 4d6kh3; заметка ставится после #.',
  ),
  notDice: (word: string | null): Localised =>
    text(
      `${word ? `“${word}”` : 'This'} is neither dice nor a number. Write something like 3d6+2; a note goes after #.`,
      `${word ? `«${word}»` : 'Это'} — не кости и не число. Пишите вроде 3d6+2; заметка ставится после #.`,
    ),
  noNoteHere: text(
    'A note after # cannot go here. Leave only the dice.',
    'Заметке после # здесь не место. Оставьте только кости.',
  ),
  notPair: (typed: string): Localised =>
    text(
      `“${typed}” is not a pair. Write two amounts with a slash between them, such as 1/1d4.`,
      `«${typed}» — не пара. Напишите два значения через косую черту, например 1/1д4.`,
    ),
  comparison: text(
    'A comparison after dice means different things in different tools. To count the dice that meet it, write cs: 6d10cs>=8.',
    'Сравнение после костей разные программы понимают по-разному. Чтобы сосчитать подходящие кости, пишите cs: 6d10cs>=8.',
  ),
  byZero: text('Nothing can be divided by zero.', 'На ноль делить нельзя.'),
  byDice: text(
    'Nothing can be divided by dice. If this is a pair such as 1/1d4, roll its halves one at a time, or give it to an action that takes a pair.',
    'На кости делить нельзя. Если это пара вроде 1/1д4, бросайте её половины по одной или введите её в действие, которому нужна пара.',
  ),
  diceInDice: text(
    'The number of dice or of sides cannot itself be dice. Roll that first.',
    'Число костей или граней не может быть броском. Бросьте его заранее.',
  ),
  hugeNumber: (limit: number): Localised =>
    text(
      `This number is too large: the limit is ${grouped(limit).en}.`,
      `Слишком большое число: предел — ${grouped(limit).ru}.`,
    ),
  negativeCount: (count: number): Localised =>
    text(`${count} dice cannot be rolled. Use 0 or more.`, `Число костей не может быть отрицательным (${count}).`),
  sides: (sides: number, limit: number): Localised =>
    text(
      `A die has from 1 to ${grouped(limit).en} sides, not ${sides}.`,
      `У кости бывает от 1 до ${grouped(limit).ru} граней, а не ${sides}.`,
    ),
  tooManyDice: (limit: number): Localised =>
    text(
      `Too many dice: the limit is ${grouped(limit).en} in one roll.`,
      `Слишком много костей: предел — ${grouped(limit).ru} за бросок.`,
    ),
  longNote: (limit: number): Localised =>
    text(
      `This note is too long: the limit is ${grouped(limit).en} characters.`,
      `Слишком длинная заметка: предел — ${grouped(limit).ru} знаков.`,
    ),
  doubleExplosion: text(
    'Write one “!”: an exploding die already adds up its throws.',
    'Пишите один «!»: взрывающаяся кость и так складывает свои броски.',
  ),
  cannotExplode: text(
    'Only a numbered die with two sides or more can explode.',
    'Взрываться может только обычная кость с двумя гранями или больше.',
  ),
  successTest: text(
    '“cs” takes one test and a number, as in 6d10cs>=8.',
    'После «cs» нужно одно сравнение с числом, например 6d10cs>=8.',
  ),
  tensOnlyOnD100: text(
    'Bonus and penalty dice go with one plain d100, as in d100b or d100p2.',
    'Бонусные и штрафные кости бывают только у одной обычной d100: d100b или d100p2.',
  ),
  oneKeep: text(
    'Use one of kh, kl, dh and dl, with a count of 0 or more.',
    'Используйте что-то одно из kh, kl, dh и dl, с числом от 0.',
  ),
  threeMarks: text(
    'Exploding, keeping and counting at once mean different things in different tools. Use two of them at most.',
    'Взрыв, отбор и подсчёт сразу разные программы понимают по-разному. Оставьте не больше двух.',
  ),
  tooFewFaces: (dice: string, given: number): Localised =>
    text(
      `Too few faces for ${dice}: ${given} given. Give one for each die, from left to right.`,
      `Мало значений для ${dice}: указано ${given}. Нужно по одному на каждую кость, слева направо.`,
    ),
  tooManyFaces: (dice: string, used: number, given: number): Localised =>
    text(
      `Too many faces for ${dice}: it takes ${used}, and ${given} were given.`,
      `Много значений для ${dice}: нужно ${used}, а указано ${given}.`,
    ),
  impossibleFace: (face: number, position: number, low: number, high: number, step: number): Localised =>
    step === 1
      ? text(
          `Die ${position} shows ${low} to ${high}, so it cannot be ${face}.`,
          `На кости № ${position} бывает от ${low} до ${high}, а не ${face}.`,
        )
      : text(
          `Die ${position} is a tens die: 0, 10 … 90, not ${face}.`,
          `Кость № ${position} — десятки: 0, 10 … 90, а не ${face}.`,
        ),
  outOfRange: (dice: string, total: number, min: number, max: number): Localised =>
    text(
      `${dice} gives ${min} to ${max}, so it cannot be ${total}.`,
      `${dice} даёт от ${min} до ${max}, выпасть ${total} не могло.`,
    ),
  impossibleTotal: (dice: string, total: number): Localised =>
    text(
      `No throw of ${dice} comes to ${total}. Check the dice.`,
      `Никакой бросок ${dice} не даёт ${total}. Проверьте кости.`,
    ),
  notWhole: (word: string): Localised => text(`“${word}” is not a whole number.`, `«${word}» — не целое число.`),
  typeARoll: (dice: string): Localised =>
    text(
      `Type the total of ${dice}, or each face with spaces between.`,
      `Введите сумму ${dice} или каждую кость через пробел.`,
    ),
}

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
      `«${typed}» — не пара. Напишите два значения через косую черту, например 1/1d4.`,
    ),
  comparison: text(
    'A comparison after dice means different things in different tools. To count the dice that meet it, write cs: 6d10cs>=8.',
    'Сравнение после костей разные программы понимают по-разному. Чтобы сосчитать подходящие кости, пишите cs: 6d10cs>=8.',
  ),
  byZero: text('Nothing can be divided by zero.', 'На ноль делить нельзя.'),
  byDice: text(
    'Nothing can be divided by dice. If this is a pair such as 1/1d4, roll its halves one at a time, or give it to an action that takes a pair.',
    'На кости делить нельзя. Если это пара вроде 1/1d4, бросайте её половины по одной или введите её в действие, которому нужна пара.',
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
  doubleExplosion: text('Write “!” or “!!” once.', 'Напишите «!» или «!!» один раз.'),
  explodesAbove: (die: string, face: number): Localised =>
    text(
      `Tools differ on “!>”. Write ${die}>=${face} to explode on ${face} or more, or ${die}>=${face + 1} on more than ${face}.`,
      `«!>» разные программы понимают по-разному. Пишите ${die}>=${face}, чтобы кость взрывалась от ${face}, или ${die}>=${face + 1} — от ${face + 1}.`,
    ),
  explodesOn: (die: string): Localised =>
    text(
      `A die explodes on a face and all above it, as in ${die}>=5. To count the dice that meet a test, write cs before it.`,
      `Кость взрывается от указанного значения и выше, например ${die}>=5. Чтобы сосчитать подходящие кости, поставьте перед сравнением cs.`,
    ),
  neverExplodes: (die: string, face: number): Localised =>
    text(
      `No face is ${face} or more, so this would never explode. To count the dice that reach ${face}, write ${die}cs>=${face}.`,
      `Граней от ${face} нет, и кость никогда не взорвётся. Чтобы сосчитать кости, набравшие ${face}, пишите ${die}cs>=${face}.`,
    ),
  alwaysExplodes: text(
    'Every face would explode. Give a higher one.',
    'Так взрывалась бы каждая грань. Укажите значение побольше.',
  ),
  wideExplosion: (limit: number): Localised =>
    text(
      `A die with more than ${limit} sides can take only a plain “!”.`,
      `У кости, где больше ${limit} граней, бывает только простой «!».`,
    ),
  rerollTest: text(
    'Use one of ro (once) and rr (until it is something else), with a face or a test: 4d6ro1, 2d6rr<3.',
    'Используйте что-то одно: ro (один раз) или rr (пока не выпадет другое), со значением или сравнением: 4d6ro1, 2d6rr<3.',
  ),
  alwaysRerolled: text(
    'Every face would be rerolled, for ever.',
    'Так пришлось бы без конца перебрасывать любую грань.',
  ),
  markOnSymbols: text(
    'Dice with symbols cannot explode, be kept or be counted by a mark. Read them in a check.',
    'Кости с символами нельзя взрывать, отбирать или считать пометкой. Читайте их в проверке.',
  ),
  noSuchFace: (given: number | string, position: number, sample: Localised): Localised =>
    text(
      `Die ${position} has no face “${given}”. One of its faces is “${sample.en}”; put commas between the dice.`,
      `На кости № ${position} нет грани «${given}». Одна из её граней — «${sample.ru}»; кости разделяйте запятыми.`,
    ),
  noSuchCard: (given: number | string, sample: Localised): Localised =>
    text(
      `“${given}” is not among the cards that are left. Write a card such as “${sample.en}”.`,
      `Карты «${given}» в колоде не осталось. Пишите вроде «${sample.ru}».`,
    ),
  twoRolls: (first: string, second: string): Localised =>
    text(
      `Make one roll at a time. Write ${first}+${second} for their sum, or max(${first},${second}) for the higher.`,
      `Броски делаются по одному. Сумма пишется как ${first}+${second}, больший из двух — как max(${first},${second}).`,
    ),
  faceOrTotal: (dice: string, number: number): Localised =>
    text(
      `For ${dice}, ${number} could be the face or the total. Type the face in brackets, as in [${number}].`,
      `Для ${dice} число ${number} может быть и гранью, и итогом. Введите грань в скобках, например [${number}].`,
    ),
  typeFaces: (dice: string): Localised =>
    text(
      `The rules read each die of ${dice}, so a total is not enough. Give every face, from left to right.`,
      `Правилам нужна каждая кость ${dice}, одной суммы мало. Перечислите все значения слева направо.`,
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

import { counted, signed, text, type Localised } from './text'

export const rolls = (count: number): Localised => counted(count, ['roll', 'rolls'], ['бросок', 'броска', 'бросков'])

/** Rolls that were made on a forum and pasted in. */
export const postedMessages = {
  severalRolls: text(
    'These are several rolls. Paste one line here, or the whole post onto the character.',
    'Здесь несколько бросков. Вставьте сюда одну строку или весь пост — персонажу.',
  ),
  wrongDice: (posted: string, asked: string): Localised =>
    text(
      `This is a roll of ${posted}, and ${asked} is asked for. Paste another line, or have the player roll ${asked}.`,
      `Это бросок ${posted}, а нужен ${asked}. Вставьте другую строку или попросите игрока бросить ${asked}.`,
    ),
  doubtful: (posted: string, asked: string, reading: Localised, total: number): Localised =>
    text(
      `This is a roll of ${posted}, and ${asked} is asked for. To count it all the same (${reading.en}), type ${total}.`,
      `Это бросок ${posted}, а нужен ${asked}. Чтобы всё же засчитать его (${reading.ru}), введите ${total}.`,
    ),
  needsTens: (asked: string, count: number): Localised =>
    text(
      `${asked} takes ${count} more tens ${count === 1 ? 'die' : 'dice'} than this line has. Paste the whole post onto the character: you can then add the player’s other dice, or have Shirma throw the rest.`,
      `Для ${asked} не хватает костей десятков: ${count}. Вставьте персонажу весь пост: тогда можно будет добавить другие кости игрока или поручить остальное Ширме.`,
    ),
  countedAlready: (total: number): Localised =>
    text(
      `This very line has answered a question already. If it really is another roll, type ${total}.`,
      `Эта же строка уже ответила на вопрос. Если это действительно другой бросок, введите ${total}.`,
    ),

  modifierAdded: (posted: string, modifier: number): Localised =>
    text(
      `posted as ${posted}; the rules add ${signed(modifier)}`,
      `в посте ${posted}; по правилам ещё ${signed(modifier)}`,
    ),
  modifierLeftOut: (modifier: number): Localised =>
    text(`the posted ${signed(modifier)} is not counted`, `модификатор ${signed(modifier)} из поста не считается`),
  facesOnly: (posted: string, asked: string): Localised =>
    text(`the faces of ${posted}, counted as ${asked}`, `кости ${posted} посчитаны как ${asked}`),
  extraTens: (posted: string): Localised =>
    text(
      `posted as ${posted}; the later dice give only tens`,
      `в посте ${posted}; следующие кости дают только десятки`,
    ),
  tensAndUnits: (posted: string): Localised =>
    text(`${posted} as tens, then units, with 10 for 0`, `${posted} как десятки и единицы, 10 — это 0`),
  tensThrown: (posted: string): Localised =>
    text(`posted as ${posted}; Shirma throws the extra tens`, `в посте ${posted}; добавочные десятки бросает Ширма`),

  emptyPost: text('The post is empty. Paste its text.', 'Пост пуст. Вставьте его текст.'),
  atTable: text(
    'This campaign is played at a table. To play by post, change that under Rules.',
    'Эта кампания идёт за столом. Переключить её на форум можно на вкладке «Правила».',
  ),
  pastedText: (name: string): Localised =>
    text(`${name}: a post with no new rolls.`, `${name}: пост без новых бросков.`),
  aimed: (name: string): Localised =>
    text(`${name}: a roll’s purpose is changed.`, `${name}: изменено назначение броска.`),
  absent: (name: string): Localised =>
    text(`${name}: the GM rolls for the player this round.`, `${name}: в этом раунде за игрока бросает мастер.`),
  back: (name: string): Localised => text(`${name}: the player rolls again.`, `${name}: снова бросает игрок.`),
  notNeeded: (line: string): Localised =>
    text(`This roll is not needed: ${line}`, `Этот бросок не понадобился: ${line}`),
  longPost: (limit: number): Localised =>
    text(
      `This post is too long: the limit is ${limit.toLocaleString('en')} characters. Paste only its rolls.`,
      `Слишком длинный пост: предел — ${limit.toLocaleString('ru')} знаков. Вставьте только броски.`,
    ),
  fullQueue: (limit: number): Localised =>
    text(
      `A character can have ${limit} rolls in store at most. Drop some first.`,
      `У персонажа может быть в запасе не больше ${limit} бросков. Сначала уберите лишние.`,
    ),
  rollGone: text('That roll is no longer in store.', 'Этого броска в запасе уже нет.'),
  rollHeld: text(
    'A waiting action is using that roll. Finish or cancel it first.',
    'Этот бросок занят ожидающим действием. Сначала завершите или отмените его.',
  ),
  pasted: (name: string, count: number, list: string): Localised =>
    text(`${name}: ${rolls(count).en} from a post. ${list}`, `${name}: ${rolls(count).ru} из поста. ${list}`),
  skipped: (list: string): Localised => text(`Left out: ${list}`, `Пропущено: ${list}`),
  unread: (number: number, line: string): Localised =>
    text(`Line ${number} of the post was not read: ${line}`, `Строка ${number} поста не прочитана: ${line}`),
  dropped: (name: string, list: string): Localised =>
    text(`${name}: dropped unused. ${list}`, `${name}: убрано без использования. ${list}`),
  cardsAreTyped: text(
    'A card cannot be taken from posted dice. Type the card, or let the console draw it.',
    'Карту нельзя взять из броска на форуме. Введите карту или дайте программе вытянуть её.',
  ),
  noFaces: (dice: string): Localised =>
    text(
      `The rules read each die of ${dice}, and this line shows only a total. Type the faces.`,
      `Правилам нужна каждая кость ${dice}, а в этой строке только сумма. Введите значения костей.`,
    ),
}

import { rolls } from './posted'
import { signed, text, type Localised } from './text'

const SAMPLE = '1) 2D6: (2 + 6) = 8'

/** Why a line of a post is not read as a roll. */
export const postedLineMessages = {
  notALine: text(
    `This is not a roll as a forum prints it, such as “${SAMPLE} # a note”.`,
    `Это не бросок в том виде, как его пишет форум, например «${SAMPLE} # заметка».`,
  ),
  noResult: (dice: string): Localised =>
    text(
      `${dice} is named here, but no result can be read. A roll looks like “${SAMPLE}”.`,
      `Здесь есть ${dice}, но результат не читается. Бросок выглядит так: «${SAMPLE}».`,
    ),
  twoInALine: text(
    'There are two rolls on this line. Put each on a line of its own.',
    'В этой строке два броска. Разнесите их по разным строкам.',
  ),
  quoted: text(
    'This is inside a quotation, so it may be somebody else’s roll. To count it, take it out of the quotation.',
    'Это цитата, так что бросок может быть чужим. Чтобы засчитать его, уберите цитирование.',
  ),
  wrongSum: (dice: string, real: number, stated: number): Localised =>
    text(
      `These faces of ${dice} come to ${real}, not ${stated}. Copy the line from the forum again.`,
      `Эти значения ${dice} дают ${real}, а не ${stated}. Скопируйте строку с форума заново.`,
    ),
  twoModifiers: (dice: string, added: number): Localised =>
    text(
      `The line begins with ${dice}, but its sum has ${signed(added)}. Copy it from the forum again.`,
      `Строка начинается с ${dice}, а в сумме стоит ${signed(added)}. Скопируйте её с форума заново.`,
    ),
  otherWorking: (dice: string): Localised =>
    text(
      `The working on this line is not that of ${dice}. Copy the line from the forum again.`,
      `Расчёт в этой строке не сходится с формулой ${dice}. Скопируйте строку с форума заново.`,
    ),
  wrongCheck: (value: number, check: string): Localised =>
    text(
      `“${check}” does not follow from ${value} and the line’s formula. Copy the line from the forum again.`,
      `«${check}» не следует из ${value} и формулы броска. Скопируйте строку с форума заново.`,
    ),
  checkInSum: text(
    'This adds the verdict of a check to something else, so it is no one roll. Type the number that you need.',
    'Здесь итог проверки складывается с чем-то ещё, так что это не один бросок. Введите нужное число сами.',
  ),
  needsFaces: (dice: string): Localised =>
    text(
      `“${dice}” can mean several things, and the line has no faces to tell by. Type the total.`,
      `«${dice}» можно понять по-разному, а значений костей в строке нет. Введите сумму сами.`,
    ),
  goesOn: (rest: string): Localised =>
    text(
      `The sum seems to go on: “${rest}”. If that is a note, put # before it.`,
      `Похоже, расчёт продолжается: «${rest}». Если это заметка, поставьте перед ней #.`,
    ),
  forumCode: text(
    'This is a forum’s code for a roll, not its result. Copy the roll from the page, and not from the post’s editor.',
    'Это код броска, а не его результат. Скопируйте бросок со страницы форума, а не из редактора поста.',
  ),
  folded: (before: number, after: number): Localised =>
    text(
      `Missing between rolls ${before} and ${after}: ${rolls(after - before - 1).en}. dm.am folds a long list: open it there, and copy the post again.`,
      `Между бросками ${before} и ${after} пропуск: ${rolls(after - before - 1).ru}. dm.am сворачивает длинный список: нажмите там «Показать все броски» и скопируйте пост заново.`,
    ),
  manyExplosions: (limit: number): Localised =>
    text(
      `A die here explodes too often: the limit is ${limit} times.`,
      `Кость здесь взрывается слишком много раз: предел — ${limit}.`,
    ),
  manyMentions: (limit: number): Localised =>
    text(
      `This line names dice too often with no result: the limit is ${limit} times. Put the roll on a line of its own.`,
      `В строке слишком много костей без результата: предел — ${limit}. Вынесите бросок на отдельную строку.`,
    ),
  manyRolls: (limit: number): Localised =>
    text(
      `From here on nothing is read: the limit is ${limit} rolls in a post. Paste the rest separately.`,
      `Отсюда и дальше ничего не прочитано: предел — ${limit} бросков в посте. Вставьте остальное отдельно.`,
    ),
  tooDeep: (limit: number): Localised =>
    text(
      `Too many brackets within brackets: the limit is ${limit}.`,
      `Слишком много вложенных скобок: предел — ${limit}.`,
    ),
}

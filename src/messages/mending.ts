import { text, type Localised } from './text'

export const mendingMessages = {
  changed: (what: Localised): Localised =>
    text(`Correction: “${what.en}” is played again.`, `Исправление: запись «${what.ru}» переиграна.`),
  dropped: (what: Localised, why: Localised): Localised =>
    text(`“${what.en}” no longer happens. ${why.en}`, `«${what.ru}» больше не происходит. ${why.ru}`),
  textAlone: text(
    'It is too far back to play again, so only its text is struck out. Set by hand what it changed:',
    'Переиграть такую давнюю запись нельзя, поэтому вычеркнут только текст. То, что она изменила, поправьте вручную:',
  ),
  tooFarBack: text(
    'A roll can be changed only in this encounter or game session, and not across a change of rules.',
    'Изменить бросок можно только в текущем бою или текущей сессии и только после последней смены правил.',
  ),
  onlyUndone: text('A correction can only be undone.', 'Исправление можно только отменить.'),
  noAnswer: text('That entry has no such roll.', 'В этой записи нет такого броска.'),
  asksMore: text(
    'What followed would now ask something new. Strike it out from its menu in the log.',
    'После этого у правил появятся новые вопросы. Вычеркните запись через её меню в журнале.',
  ),
  notUnderWay: text(
    'Play has moved on since this correction was begun. Begin it again.',
    'С начала исправления игра ушла вперёд. Начните его заново.',
  ),
}

import { counted, inEachLanguage, text, type Localised } from './text'

const MOMENTS = new Map([
  ['turnStart', text('the turn starts', 'начала хода')],
  ['turnEnd', text('the turn ends', 'конца хода')],
  ['roundStart', text('the next round', 'начала раунда')],
  ['roundEnd', text('the round ends', 'конца раунда')],
  ['encounterStart', text('the next encounter', 'начала боя')],
  ['encounterEnd', text('the encounter ends', 'конца боя')],
  ['dayStart', text('dawn', 'рассвета')],
])

/** Commands that a campaign refuses, and the words of its views. */
export const campaignMessages = {
  newCharacter: text('Character', 'Персонаж'),
  entryLost: text(
    'That part of the log is lost, so this cannot be done.',
    'Эта часть журнала утрачена, поэтому сделать это нельзя.',
  ),
  nothingToUndo: text('There is nothing to undo.', 'Отменять нечего.'),
  nothingToRedo: text('There is nothing to redo.', 'Возвращать нечего.'),
  noDemo: text('This game has no demo.', 'У этой игры нет демо.'),
  noCampaign: text('No campaign is open.', 'Кампания не открыта.'),
  noMark: text('They no longer have that.', 'Этого у персонажа уже нет.'),
  noEntry: text('The log has no such entry.', 'В журнале нет такой записи.'),
  notANote: text('Only a note can be rewritten.', 'Переписать можно только заметку.'),
  noLine: text('That entry has no such line.', 'В этой записи нет такой строки.'),
  nothingToReveal: text('They know that already.', 'Им это уже известно.'),
  nothingToConceal: text('They were not told that.', 'Им об этом и не сообщали.'),
  concealWhole: text(
    'This entry cannot be played again, so it can only be made secret as a whole.',
    'Эту запись нельзя переиграть, поэтому её можно скрыть только целиком.',
  ),
  notStanding: text('That entry has already been undone or struck out.', 'Эта запись уже отменена или вычеркнута.'),
  noPrepared: text('That prepared encounter is no longer there.', 'Этой заготовки больше нет.'),
  ownTemplateAsItIs: text(
    'Your own templates are added as they are. Edit the sheet afterwards.',
    'Свои шаблоны добавляются как есть. Поправьте лист потом.',
  ),
  noTargetsLeft: text('No target is left.', 'Целей не осталось.'),
  leftWaiting: text(
    'Attacks that need a player’s roll or answer are entered separately.',
    'Атаки, где нужен бросок или ответ игрока, идут отдельно.',
  ),
  earlierAttackFirst: text(
    'An earlier attack on this target is still waiting. Settle or cancel that one first.',
    'Более ранняя атака на эту цель ещё ждёт ответа. Сначала разыграйте или отмените её.',
  ),
  cameToNothing: (actors: string[], targets: string[], why: Localised): Localised =>
    inEachLanguage((language) => `${actors.join(', ')} → ${targets.join(', ')}: ${why[language]}`),
  attackCancelled: text('A waiting attack is cancelled.', 'Атака, ждавшая ответа, отменена.'),
  nobodyCould: text('None of them can do that now.', 'Никто из них сейчас не может этого сделать.'),
  durationAboveZero: text(
    'A duration is a whole number above 0, or is left empty.',
    'Срок — целое число больше 0; его можно не указывать.',
  ),
  health: [
    text('down', 'без сил'),
    text('gravely hurt', 'еле дышит'),
    text('badly hurt', 'тяжёлые раны'),
    text('hurt', 'лёгкие раны'),
    text('unhurt', 'без ран'),
  ],
  emptyNote: text('Write something first.', 'Сначала напишите что-нибудь.'),
  skillExists: (name: string): Localised =>
    text(`“${name}” is already on this sheet.`, `«${name}» уже есть в этом листе.`),
  needsNote: (trait: Localised, question: Localised): Localised =>
    text(`${trait.en} needs a line. ${question.en}`, `Для «${trait.ru}» нужно пояснение. ${question.ru}`),
  needsWords: text('This needs a line of text.', 'Здесь нужна хотя бы строка текста.'),
  notWaiting: text('That action is no longer waiting.', 'Это действие больше не ждёт ответа.'),
  questionChanged: text(
    'The question has changed since it was shown. Look at it again.',
    'Вопрос успел измениться. Посмотрите на него ещё раз.',
  ),
  timeIsWaiting: text(
    'The turn or the clock is already waiting for an answer. Answer or cancel that first.',
    'Ход или часы уже ждут ответа. Сначала ответьте или отмените.',
  ),

  waitingFor: new Map([
    ['startEncounter', text('Starting the encounter', 'Начало боя')],
    ['startPrepared', text('Starting the encounter', 'Начало боя')],
    ['delay', text('Next turn', 'Следующий ход')],
    ['endTurn', text('Next turn', 'Следующий ход')],
    ['endEncounter', text('Ending the encounter', 'Конец боя')],
    ['nextDay', text('Time passes', 'Идёт время')],
    ['passTime', text('Time passes', 'Идёт время')],
  ]),
  willRoll: (dice: string): Localised => text(`Roll ${dice}`, `Бросить ${dice}`),
  aChange: text('A change to the cast', 'Изменение состава'),
  from: (name: string): Localised => text(`From ${name}`, `Источник: ${name}`),
  timeLeft: (span: Localised): Localised => text(`${span.en} left`, `Осталось ${span.ru}`),
  untilNext: (moment: Localised | null): Localised =>
    moment
      ? text(`Until next: ${moment.en}`, `До следующего раза: ${moment.ru}`)
      : text('Until the next roll', 'До следующего броска'),
  until: (moment: string, whose: string | null, left: number): Localised => {
    const { en, ru } = MOMENTS.get(moment)!
    const rounds = counted(left, ['round', 'rounds'], ['раунд', 'раунда', 'раундов'])
    // Only turns and rounds are ever counted, and a character has one turn in a round.
    if (left > 1) return text(`${rounds.en} left`, `Ещё ${rounds.ru}`)
    const aside = whose === null ? '' : ` (${whose})`
    return text(`Until ${en}${aside}`, `До ${ru}${aside}`)
  },
}

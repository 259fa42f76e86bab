import { text, type Localised } from './text'

/** Belongings, clocks, alarms, and people who are no foes. */
export const belongingMessages = {
  stash: text('Party stash', 'Общий запас'),
  stashHolds: text('Holds', 'Внутри'),
  pile: (name: Localised, count: number): Localised =>
    count === 1 ? name : text(`${name.en} × ${count}`, `${name.ru} × ${count}`),
  money: (amount: number): Localised => text(`Money ${amount}`, `Деньги ${amount}`),
  hasOnly: (owner: Localised, what: Localised, count: number): Localised =>
    text(`${owner.en} has only ${count} of “${what.en}”.`, `${owner.ru}: «${what.ru}» в наличии только ${count}.`),
  countAboveZero: text('Give a number above 0.', 'Нужно число больше нуля.'),
  sameHands: text('It is there already.', 'Это уже там.'),
  notStashed: text('That can only go to a character.', 'Это можно передать только персонажу.'),
  segments: (most: number): Localised =>
    text(`A clock has from 2 to ${most} segments.`, `У часов может быть от 2 до ${most} делений.`),
  whenToRing: (typed: string): Localised =>
    text(
      `“${typed}” is no time. Type 21:30, or how long from now: 20 min, 2 h, 3 d, 5 rounds.`,
      `«${typed}» — не время. Введите 21:30 или срок: 20 мин, 2 ч, 3 дн, 5 раундов.`,
    ),
  rings: (name: Localised): Localised => text(`The time has come: ${name.en}.`, `Время пришло: ${name.ru}.`),
  due: text('Due', 'Срок'),
  stoppedAtAlarm: text('Time has stopped at an alarm.', 'Время остановилось: сработал таймер.'),
  noOtherSide: text(
    'This game has no side but the players’, so hide the character instead.',
    'В этой игре есть только сторона игроков, поэтому просто скройте персонажа.',
  ),
  partyIsNoNpc: text(
    'One of the party cannot be an NPC. Change their side first.',
    'Персонаж из отряда не может быть НПС. Сначала смените ему сторону.',
  ),
  arrivalRound: (most: number): Localised =>
    text(`They can arrive in a round from 1 to ${most}.`, `Раунд появления — от 1 до ${most}.`),
  notOnTemplate: text(
    'A bestiary entry has no conditions. Add it to the cast first.',
    'У записи в бестиарии нет состояний. Сначала добавьте персонажа в игру.',
  ),
  noRow: (title: string, total: number): Localised =>
    text(`“${title}” has no row for ${total}.`, `В таблице «${title}» нет строки для ${total}.`),
  tablesTooDeep: (most: number): Localised =>
    text(
      `These tables led to more than ${most} rolls, so they may be going round in a circle.`,
      `Эти таблицы потребовали больше ${most} бросков: похоже, они ссылаются друг на друга по кругу.`,
    ),
  picture: (caption: string): Localised =>
    caption ? text(`Picture: ${caption}`, `Изображение: ${caption}`) : text('Picture', 'Изображение'),
  noFight: (name: string): Localised => text(`No fight called “${name}” is prepared.`, `Заготовки боя «${name}» нет.`),
  noScenario: text('This game has no scenario.', 'У этой игры нет сценария.'),
  lastTime: text('Last time…', 'В прошлый раз…'),
}

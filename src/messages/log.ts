import type { Phrase, Segment } from '../dsl/value'
import { counted, inEachLanguage, joinTexts, text, type Localised } from './text'

type Who = Extract<Segment, { id: string }>

const after = (who: Who, en: string, ru: string): Phrase => ({ en: [who, ` ${en}`], ru: [who, ` ${ru}`] })

const and = (names: string[], locale: string): string => new Intl.ListFormat(locale).format(names)

const twoDigits = (value: number): string => `${Math.floor(value)}`.padStart(2, '0')

/** A length of game time in its two largest units. */
function span(seconds: number): Localised {
  const [days, hours, minutes] = [
    Math.floor(seconds / 86_400),
    Math.floor(seconds / 3600) % 24,
    Math.floor(seconds / 60) % 60,
  ]
  const parts = [
    days > 0 ? counted(days, ['day', 'days'], ['день', 'дня', 'дней']) : null,
    hours > 0 ? text(`${hours} h`, `${hours} ч`) : null,
    minutes > 0 ? text(`${minutes} min`, `${minutes} мин`) : null,
    seconds % 60 > 0 || seconds === 0 ? text(`${seconds % 60} s`, `${seconds % 60} с`) : null,
  ]
  return joinTexts(parts.filter((part) => part !== null).slice(0, 2))
}

/** The console's own lines in a log. The Russian ones are in the present tense, which has no gender. */
export const logMessages = {
  span,
  time: (day: number, clock: number): Localised => {
    const time = `${twoDigits((clock / 3600) % 24)}:${twoDigits((clock / 60) % 60)}`
    return text(`Day ${day}, ${time}`, `День ${day}, ${time}`)
  },
  timePasses: (seconds: number, until: Localised): Localised =>
    text(
      `Time passes: ${span(seconds).en}, until ${until.en}.`,
      `Проходит время: ${span(seconds).ru}. Часы: ${until.ru}.`,
    ),
  encounterStarts: text('The encounter starts', 'Бой начинается'),
  encounterEnds: text('The encounter ends', 'Бой окончен'),
  round: (round: number): Localised => text(`Round ${round}`, `Раунд ${round}`),
  turnOf: (who: Who): Phrase => ({ en: [who, '’s turn'], ru: ['Ходит ', who] }),
  turnOfSide: (side: Localised): Localised => text(`Turn: ${side.en}`, `Ход: ${side.ru}`),
  endsTurn: (who: Who): Phrase => after(who, 'ends the turn.', 'заканчивает ход.'),
  delays: (who: Who): Phrase => after(who, 'delays the turn.', 'откладывает ход.'),
  sitsOut: (who: Who, why: Localised): Phrase => after(who, `does nothing. ${why.en}`, `ничего не делает. ${why.ru}`),
  summary: (action: Localised, times: number): Localised =>
    text(`${action.en} × ${times}: what came of it`, `${action.ru} × ${times}: итог`),
  noChange: text('Nothing changed.', 'Ничего не изменилось.'),
  struckOut: (what: Localised): Localised =>
    text(`Correction: “${what.en}” is struck out.`, `Исправление: запись «${what.ru}» вычеркнута.`),
  meets: (who: Who): Phrase => after(who, 'comes on the scene.', 'появляется на сцене.'),
  /** Either end is null where something is gained from nowhere, or lost. */
  handsOver: (from: Who | Localised | null, to: Who | Localised | null, what: Localised): Phrase =>
    inEachLanguage((language) => {
      const [giver, taker] = [from, to].map((end) => end && ('id' in end ? end : end[language]))
      const verb = (giver ? text('loses', 'теряет') : text('gets', 'получает'))[language]
      return giver && taker
        ? [giver, ' → ', taker, `: ${what[language]}`]
        : [(giver ?? taker)!, ` ${verb}: ${what[language]}`]
    }),
  hidden: (who: Who, hidden: boolean): Phrase =>
    hidden
      ? after(who, 'is hidden from the players.', 'скрывается от игроков.')
      : after(who, 'comes into view.', 'выходит из укрытия.'),
  something: text('Something', 'Нечто'),
  joins: (names: string[], count: number): Localised =>
    text(
      `${and(names, 'en-GB')} ${count === 1 ? 'joins' : 'join'} the encounter.`,
      count === 1 ? `${names[0]} вступает в бой.` : `В бой вступают ${and(names, 'ru')}.`,
    ),
  leaves: (who: Who): Phrase => after(who, 'leaves the encounter.', 'выходит из боя.'),
  moves: (who: Who, place: number): Phrase =>
    after(who, `is now number ${place} in the order.`, `теперь № ${place} в очереди.`),
  appears: (names: string[], count: number): Localised =>
    text(
      `${and(names, 'en-GB')} ${count === 1 ? 'joins' : 'join'} the campaign.`,
      `В игре ${count === 1 ? 'появляется' : 'появляются'} ${and(names, 'ru')}.`,
    ),
  removed: (who: Who): Phrase => after(who, 'is removed from the campaign.', 'выбывает из игры.'),
  goesNext: (who: Who): Phrase => after(who, 'goes next.', 'получает следующий ход.'),
  goesLast: (who: Who): Phrase => after(who, 'goes last.', 'уходит в конец очереди.'),
  initiative: text('Initiative', 'Инициатива'),
  shuffled: (deck: Localised): Localised => text(`${deck.en}: shuffled.`, `${deck.ru}: карты перетасованы.`),
  plays: (who: Who | null, cards: Localised): Phrase =>
    who
      ? after(who, `plays ${cards.en}.`, `играет: ${cards.ru}.`)
      : { en: [`Played: ${cards.en}.`], ru: [`Сыграно: ${cards.ru}.`] },
  aCard: text('a card', 'карта'),
  draws: (who: string | null, card: string, deck: string): Localised =>
    who === null
      ? text(`${deck}: ${card}`, `${deck}: ${card}`)
      : text(`${who} draws ${card} (${deck})`, `${who} тянет: ${card} (${deck})`),
  onScene: (label: Localised): Localised => text(`On the scene: ${label.en}`, `На сцене: «${label.ru}»`),
  offScene: (label: Localised): Localised => text(`Gone from the scene: ${label.en}`, `Со сцены убрано: «${label.ru}»`),
  notesEdited: (who: Who): Phrase => ({ en: [who, ': notes edited.'], ru: [who, ': заметки изменены.'] }),
  overridden: (objection: Localised): Phrase => ({
    en: [`Allowed by the GM. ${objection.en}`],
    ru: [`С разрешения мастера. ${objection.ru}`],
  }),
  byHand: text('Set by the GM', 'Правка мастера'),
  houseRule: text('House rule', 'Домашнее правило'),
  cancelled: (rolls: Localised): Localised =>
    text(
      `Cancelled after rolling ${rolls.en}. Nothing changed.`,
      `Отменено после бросков: ${rolls.ru}. Ничего не изменилось.`,
    ),
  setAside: (answers: Localised): Localised =>
    text(
      `Things changed while this waited, so these no longer apply: ${answers.en}.`,
      `Пока действие ждало, обстановка изменилась, и это уже не подходит: ${answers.ru}.`,
    ),
  name: text('Name', 'Имя'),
  renamed: (was: string, is: string): Localised => text(`${was} is now called ${is}`, `${was} теперь зовётся ${is}`),
  title: text('Name', 'Название'),
  realDice: text('Real dice', 'Настоящие кости'),
  alwaysAsk: text('ask each time', 'спрашивать каждый раз'),
  roll: text('Roll', 'Бросок'),
  against: text('against', 'против'),
  /** After «против» a Russian title would have to be declined, so it goes in brackets. */
  named: (label: string, value: number): Localised => text(`${label} ${value}`, `${value} (${label})`),
  quoted: (words: string): Localised => text(`“${words}”`, `«${words}»`),
  bare: text('the dice alone', 'без прибавок'),
  forPlayer: text('the GM rolled for the player', 'за игрока бросил мастер'),
  typed: text('typed in', 'введено вручную'),
  margin: (margin: number): Localised => {
    const shown = `${margin}`.replace('-', '−')
    return text(`margin ${shown}`, `ширина ${shown}`)
  },
  notPassed: (degree: Localised): Localised => text(`${degree.en}, but not enough`, `${degree.ru}, но этого мало`),
  countsAs: (rolled: number, counted: number): Localised =>
    text(`the roll of ${rolled} counts as ${counted}`, `бросок ${rolled} считается как ${counted}`),
  countsOtherwise: text('the roll is counted otherwise', 'бросок засчитан иначе'),
  playersAreTold: (line: string): Localised => text(`The players are told: ${line}`, `Игрокам сказано: ${line}`),
  comesToLight: text('It comes to light', 'Тайное становится явным'),
  inEncounter: text('In the encounter', 'В бою'),
  concealed: text('A part of an earlier entry is made secret.', 'Часть прежней записи стала тайной.'),
  renumbered: (was: string, is: string): Localised =>
    text(
      `“${was}” is now “${is}”, so that the players see no gap in the numbers.`,
      `«${was}» теперь «${is}», чтобы игроки не видели пропуска в номерах.`,
    ),
  noLonger: (label: Localised, isTrait = false): Localised =>
    text(`no longer ${label.en}`, isTrait ? `пропадает черта «${label.ru}»` : `проходит состояние «${label.ru}»`),
  gains: (label: Localised): Localised => text(`gains ${label.en}`, `получает предмет «${label.ru}»`),
  loses: (label: Localised): Localised => text(`loses ${label.en}`, `теряет предмет «${label.ru}»`),
}

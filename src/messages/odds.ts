import { counted, text, type Language, type Localised } from './text'

export const decimal = (value: number, language: Language, digits: number): string =>
  // A sum of chances that should be 37.5 may fall just short of it.
  Number(value.toPrecision(12)).toLocaleString(language, { maximumFractionDigits: digits }).replace('-', '−')

export const signedDecimal = (value: number, language: Language, digits = 1): string =>
  `${value > 0 ? '+' : ''}${decimal(value, language, digits)}`

/** Rounding has left less than this of a chance that is 0 or 1. */
export const NO_CHANCE = 1e-12

/** What can happen never reads as 0%, nor what can fail as 100%. */
export function percent(chance: number, language: Language, digits = 1): string {
  const least = 10 ** -digits
  const hundredths = Math.abs(chance) < NO_CHANCE ? 0 : chance * 100
  if (chance >= NO_CHANCE && hundredths < least / 2) return `<${decimal(least, language, digits)}%`
  if (chance <= 1 - NO_CHANCE && hundredths >= 100 - least / 2) return `>${decimal(100 - least, language, digits)}%`
  return `${decimal(hundredths, language, digits)}%`
}

export const oddsMessages = {
  estimate: (samples: number, error: number): Localised => {
    const tries = counted(samples, ['try', 'tries'], ['попытке', 'попыткам', 'попыткам'])
    return text(
      `An estimate from ${tries.en}, as exact odds would take too long: each chance is within ${percent(error, 'en')}, 19 times in 20.`,
      `Оценка по ${tries.ru}: точный расчёт был бы слишком долгим. Погрешность каждого шанса — до ${percent(error, 'ru')} в 19 случаях из 20.`,
    )
  },
  assumes: text('Assumed answers', 'Принятые ответы'),
  leastNumber: text('the allowed number that is nearest to 0', 'ближайшее к нулю допустимое число'),
  firstOffered: text('the first on offer', 'первое из предложенного'),
  success: (check: Localised): Localised => text(`${check.en}: success`, `${check.ru}: успех`),
  passes: text('passes', 'успех'),
  lastOf: (check: Localised): Localised => text(`${check.en} (the last)`, `${check.ru} (последний бросок)`),
  rolledIn: (chance: number): Localised =>
    text(`rolled in ${percent(chance, 'en')} of cases`, `бросается в ${percent(chance, 'ru')} случаев`),
  falls: (value: string): Localised => text(`chance to lose ${value}`, `шанс потери (${value})`),
  rises: (value: string): Localised => text(`chance to gain ${value}`, `шанс роста (${value})`),
  loses: (what: Localised): Localised => text(`loses “${what.en}”`, `теряет «${what.ru}»`),
  gains: (what: Localised): Localised => text(`gains “${what.en}”`, `получает «${what.ru}»`),
  ends: (what: Localised): Localised => text(`“${what.en}” ends`, `«${what.ru}» снимается`),
  becomes: (what: Localised): Localised => text(`becomes “${what.en}”`, `становится: «${what.ru}»`),
  joins: (side: Localised): Localised => text(`goes over to “${side.en}”`, `переходит на сторону «${side.ru}»`),
  scene: text('Scene', 'Сцена'),
  onScene: {
    falls: (value: string): Localised => text(`“${value}” falls`, `«${value}» убывает`),
    rises: (value: string): Localised => text(`“${value}” rises`, `«${value}» растёт`),
  },
  appears: (what: Localised): Localised => text(`“${what.en}” appears`, `появляется «${what.ru}»`),
  vanishes: (what: Localised): Localised => text(`“${what.en}” is removed`, `убирается «${what.ru}»`),
  copies: (what: Localised, count: number): Localised => text(`${what.en} ×${count}`, `${what.ru} ×${count}`),
  fewer: (what: Localised, count: number): Localised => text(`${what.en} −${count}`, `${what.ru} −${count}`),
  toward: (value: Localised, other: string): Localised => text(`${value.en} toward ${other}`, `${value.ru} → ${other}`),
  isNow: (field: Localised, value: Localised): Localised =>
    text(`${field.en} becomes ${value.en}`, `${field.ru}: теперь ${value.ru}`),
  changes: (field: Localised): Localised => text(`${field.en} changes`, `${field.ru}: новое значение`),
  newCard: (field: Localised): Localised => text(`${field.en}: a new card`, `${field.ru}: новая карта`),
  lists: {
    gains: (list: Localised, what: Localised): Localised =>
      text(`${list.en}: gains ${what.en}`, `${list.ru}: добавляется ${what.ru}`),
    loses: (list: Localised, what: Localised): Localised =>
      text(`${list.en}: loses ${what.en}`, `${list.ru}: убирается ${what.ru}`),
  },
  cards: (count: number): Localised => counted(count, ['card', 'cards'], ['карта', 'карты', 'карт']),
  members: (count: number): Localised => counted(count, ['entry', 'entries'], ['пункт', 'пункта', 'пунктов']),
  cardsLeft: (deck: Localised): Localised => text(`${deck.en}, cards left`, `${deck.ru}, осталось карт`),
  arrives: (who: Localised, side: Localised): Localised =>
    text(`${who.en} joins “${side.en}”`, `на стороне «${side.ru}» появляется ${who.ru}`),
  leaves: text('leaves', 'уходит'),
  leavesEncounter: text('leaves the encounter', 'выходит из боя'),
  actions: text('Actions', 'Действия'),
  reordered: text('the turn order changes', 'порядок ходов меняется'),
  goesBefore: (who: string, other: string): Localised =>
    text(`${who} moves ahead of ${other}`, `${who} ходит раньше, чем ${other}`),
  goesAfter: (who: string, other: string): Localised =>
    text(`${who} moves behind ${other}`, `${who} ходит позже, чем ${other}`),
  turnPasses: (whose: Localised): Localised => text(`the turn passes to ${whose.en}`, `ход получает: ${whose.ru}`),
  turnEnds: text('the turn ends', 'ход заканчивается'),
  newRound: text('a new round begins', 'начинается новый раунд'),
  refused: text('Refused', 'Отказ'),
  noChange: text('Nothing changes', 'Ничего не меняется'),
  says: text('The log says', 'В журнале'),
  mean: text('mean', 'в среднем'),
  columns: {
    total: text('Total', 'Сумма'),
    chance: text('Chance', 'Шанс'),
    atLeast: text('At least', 'Не меньше'),
    atMost: text('At most', 'Не больше'),
  },
  help: {
    command: text(
      'the exact odds of some dice, or of an action in a scene',
      'точные шансы броска или действия в сцене',
    ),
    words: text('dice, such as 3d6+2; or a ruleset and an action', 'кости, например 3d6+2; или игра и действие'),
  },
  needsAction: (ruleset: string): Localised =>
    text(
      `Name one action after the ruleset, as in: shirma odds ${ruleset} ACTION --actor WHO`,
      `После игры укажите одно действие: shirma odds ${ruleset} ДЕЙСТВИЕ --actor КТО`,
    ),
}

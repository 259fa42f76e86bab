import { counted, joinTexts, text, verbatim, type Localised } from './text'

const actions = (count: number): Localised =>
  counted(count, ['action', 'actions'], ['действие', 'действия', 'действий'])

function range(low: number | null, high: number | null): Localised {
  if (low !== null && high !== null) return text(`from ${low} to ${high}`, `от ${low} до ${high}`)
  return low !== null ? text(`${low} or more`, `не меньше ${low}`) : text(`${high} or less`, `не больше ${high}`)
}

/** Why something cannot be done in play. Russian sentences keep names in the nominative, since a name cannot be declined. */
export const playMessages = {
  yes: text('yes', 'да'),
  no: text('no', 'нет'),
  side: text('Side', 'Сторона'),
  template: text('Kind', 'Вид'),
  about: (label: Localised, reason: Localised): Localised => joinTexts([label, reason], ': '),

  faultAt: (place: string, reason: Localised): Localised =>
    text(
      `The rule at ${place} went wrong, and nothing was changed. ${reason.en}`,
      `Правило в ${place} дало сбой, ничего не изменилось. ${reason.ru}`,
    ),
  nobody: text(
    'It needs a character where there is nobody. Test for “is nobody” first.',
    'Ему нужен персонаж, а там никого нет. Сначала проверьте «is nobody».',
  ),
  nothing: text(
    'It needs a value where there is nothing. Test for “is nothing” first.',
    'Ему нужно значение, а там ничего нет. Сначала проверьте «is nothing».',
  ),
  tooManySteps: (limit: number): Localised =>
    text(
      `It ran too long: the limit is ${limit.toLocaleString('en')} steps in one run.`,
      `Оно работало слишком долго: предел — ${limit.toLocaleString('ru')} шагов за раз.`,
    ),
  tooManyEvents: (limit: number): Localised =>
    text(
      `It would write too many lines to the log: the limit is ${limit.toLocaleString('en')} in one entry.`,
      `В журнал попало бы слишком много строк: предел — ${limit.toLocaleString('ru')} в одной записи.`,
    ),
  tooManyChanges: (limit: number): Localised =>
    text(
      `It would change too many values at once: the limit is ${limit.toLocaleString('en')} in one entry.`,
      `Изменилось бы слишком много значений сразу: предел — ${limit.toLocaleString('ru')} в одной записи.`,
    ),
  entryTooLarge: (limit: number): Localised =>
    text(
      `Its lines, dice and changes would be too large to save: the limit is ${limit / 1e6} MB in one entry.`,
      `Строки, броски и изменения заняли бы слишком много места: предел — ${limit / 1e6} МБ на одну запись.`,
    ),
  castTooLarge: (limit: number): Localised =>
    text(
      `The characters' sheets would be too large to save: the limit is ${limit / 1e6} MB for all of them. Remove some characters, items or long texts.`,
      `Листы персонажей заняли бы слишком много места: предел — ${limit / 1e6} МБ на всех. Уберите часть персонажей, предметов или длинных текстов.`,
    ),
  tooMuchWaiting: (limit: number): Localised =>
    text(
      `The waiting actions would be too large to save: the limit is ${limit / 1e6} MB for all of them. Finish or cancel some.`,
      `Ожидающие действия заняли бы слишком много места: предел — ${limit / 1e6} МБ на все. Завершите или отмените часть из них.`,
    ),
  textTooLong: (limit: number): Localised =>
    text(
      `A text would be too long: the limit is ${limit.toLocaleString('en')} characters.`,
      `Текст вышел бы слишком длинным: предел — ${limit.toLocaleString('ru')} знаков.`,
    ),
  overViewBudget: (limit: number): Localised =>
    text(
      `Some values show as “?”, because their formulas take too long: the limit is ${limit.toLocaleString('en')} steps for one view.`,
      `Вместо некоторых значений стоит «?»: их формулы считаются слишком долго. Предел — ${limit.toLocaleString('ru')} шагов на один экран.`,
    ),
  tooDeep: (limit: number): Localised =>
    text(
      `Rules and triggers set each other off too deeply: the limit is ${limit} levels.`,
      `Правила и триггеры вызывают друг друга слишком глубоко: предел — ${limit} уровней.`,
    ),
  notCarried: (item: Localised): Localised =>
    text(
      `Nobody carries “${item.en}”, so it cannot be changed.`,
      `Предмет «${item.ru}» никому не принадлежит, изменить его нельзя.`,
    ),

  noCharacter: text('That character is no longer in the campaign.', 'Этого персонажа больше нет в кампании.'),
  noItem: text('That item is no longer there.', 'Этого предмета больше нет.'),
  noStat: (id: string): Localised =>
    text(`The rules have no value called “${id}”.`, `В правилах нет значения «${id}».`),
  derived: (label: Localised): Localised =>
    text(
      `${label.en} is worked out from other values. Change those instead.`,
      `«${label.ru}» вычисляется из других значений. Измените их.`,
    ),
  outOfRange: (label: Localised, value: number, low: number | null, high: number | null): Localised =>
    text(
      `${label.en} must be ${range(low, high).en}, not ${value}.`,
      `«${label.ru}» может быть ${range(low, high).ru}, а не ${value}.`,
    ),
  emptyName: text('A name cannot be empty.', 'Имя не может быть пустым.'),
  longName: (limit: number): Localised =>
    text(`This name is too long: the limit is ${limit} characters.`, `Слишком длинное имя: предел — ${limit} знаков.`),
  typeANumber: text('Type a whole number.', 'Введите целое число.'),
  yesOrNo: (word: string): Localised =>
    text(`Write yes or no, not “${word}”.`, `Напишите «да» или «нет», а не «${word}».`),
  ambiguous: (word: string, ids: string[]): Localised =>
    text(
      `“${word}” could mean ${ids.join(' or ')}. Write one of those.`,
      `«${word}» может означать ${ids.join(' или ')}. Напишите одно из них.`,
    ),
  openQuote: text('A quote is not closed.', 'Не закрыта кавычка.'),
  towardWhom: (label: Localised, sample: string): Localised =>
    text(
      `“${label.en}” is a value toward somebody. Say whom: ${sample}`,
      `«${label.ru}» — значение по отношению к другому персонажу. Укажите, к кому: ${sample}`,
    ),
  towardSelf: text('Nobody has a value toward themselves.', 'По отношению к самому себе значения не бывает.'),
  strayWord: (word: string): Localised =>
    text(
      `“${word}” is not understood. After the template write stat=value, or +${word} for a trait, condition or item; put a name with spaces in quotes.`,
      `«${word}» непонятно. После шаблона пишите параметр=значение или +${word} для черты, состояния или предмета; имя с пробелами берите в кавычки.`,
    ),
  ownSkillHint: (sample: string): Localised =>
    text(`For a skill of your own, write ${sample}.`, `Свой навык записывается так: ${sample}.`),

  noEncounter: text('No encounter is running. Start one first.', 'Сейчас нет боя. Сначала начните его.'),
  encounterRunning: text('An encounter is already running. End it first.', 'Бой уже идёт. Сначала закончите его.'),
  nobodyToFight: text(
    'An encounter needs somebody in it. Add a character first.',
    'Для боя нужен хоть кто-то. Сначала добавьте персонажа.',
  ),
  tooManyCombatants: (limit: number): Localised =>
    text(`The encounter is full: the limit is ${limit} combatants.`, `В бою нет места: предел — ${limit} участников.`),
  alreadyIn: (name: string): Localised => text(`${name} is already in the encounter.`, `${name} уже в бою.`),
  notInEncounter: (name: string): Localised => text(`${name} is not in the encounter.`, `${name} не участвует в бою.`),
  alreadyActed: (name: string): Localised =>
    text(`${name} has no turn still to come this round.`, `${name} в этом раунде больше не ходит.`),
  notTheirTurn: (name: string): Localised => text(`It is not ${name}’s turn.`, `${name} сейчас не ходит.`),
  overBudget: (name: string, cost: number, left: number): Localised =>
    left === 0
      ? text(`${name} has no actions left this turn.`, `${name}: действий в этом ходу не осталось.`)
      : text(
          `This takes ${actions(cost).en}, and ${name} has ${left} left.`,
          `${name}: нужно ${actions(cost).ru}, а осталось ${left}.`,
        ),
  timeInEncounter: text(
    'In an encounter, time goes by with its rounds. End the encounter to move the clock.',
    'В бою время идёт вместе с раундами. Чтобы перевести часы, закончите бой.',
  ),
  neverSettles: (span: Localised): Localised =>
    text(
      `So much time cannot pass at once, because a trigger keeps doing something round after round, or day after day. It reached the limit after ${span.en}. Pass less time, or remove what causes it.`,
      `Столько времени сразу пройти не может: какой-то триггер срабатывает раунд за раундом или день за днём. Предел наступил через ${span.ru}. Пропустите меньше времени или уберите причину.`,
    ),
  timeRange: (days: number): Localised =>
    text(
      `The clock moves forward, by ${days} days at most at a time.`,
      `Часы идут только вперёд, не больше чем на ${days} дней за раз.`,
    ),

  cannotAct: (name: string, mark: Localised): Localised =>
    text(`${name} cannot act: ${mark.en}.`, `${name} не может действовать: ${mark.ru}.`),
  needsActor: (action: Localised): Localised =>
    text(`${action.en} needs somebody to do it.`, `Для действия «${action.ru}» нужен исполнитель.`),
  needsTarget: (action: Localised): Localised =>
    text(`${action.en} needs a target.`, `Для действия «${action.ru}» нужна цель.`),
  takesNoTarget: (action: Localised): Localised =>
    text(`${action.en} takes no target.`, `У действия «${action.ru}» не бывает цели.`),
  oneTarget: (action: Localised): Localised =>
    text(`${action.en} takes one target.`, `У действия «${action.ru}» одна цель.`),
  notOnSelf: (action: Localised): Localised =>
    text(
      `${action.en} needs a target other than the one who acts.`,
      `Действие «${action.ru}» нельзя направить на себя.`,
    ),
  namedTwice: text('Somebody is named twice.', 'Кто-то указан дважды.'),
  inputMissing: (label: Localised, id: string): Localised =>
    text(
      `${label.en}${label.en.toLowerCase() === id ? '' : ` (${id})`} needs a value.`,
      `Укажите значение: «${label.ru}» (${id}).`,
    ),

  rollFor: (dice: string, who: string | null, label: Localised | null): Localised =>
    joinTexts([who === null ? null : verbatim(who), label, verbatim(dice)], ', '),
  badRoll: (position: number, what: Localised, reason: Localised): Localised =>
    text(`Roll ${position} (${what.en}): ${reason.en}`, `Бросок № ${position} (${what.ru}): ${reason.ru}`),
  tooFewRolls: (position: number, what: Localised): Localised =>
    text(
      `Too few rolls: roll ${position} is missing (${what.en}).`,
      `Мало бросков: не хватает броска № ${position} (${what.ru}).`,
    ),
  tooManyRolls: (used: number, given: number): Localised =>
    text(
      `Too many rolls: ${given} given, and the rules made ${used}.`,
      `Много бросков: указано ${given}, а по правилам сделано ${used}.`,
    ),
  noRow: text(
    'The table was given nothing, and has no row for that. End it with a row “otherwise -> …”.',
    'Для «ничто» в таблице нет строки. Добавьте в конце «otherwise -> …» («иначе»).',
  ),
  tooManyPossessions: (name: string, limit: number): Localised =>
    text(
      `${name} has too much: the limit is ${limit} items, and as many traits and conditions.`,
      `${name}: слишком много всего. Предел — ${limit} предметов и столько же черт и состояний.`,
    ),
  nothingToLack: (id: string): Localised =>
    text(`The template has no “${id}” to leave out.`, `В шаблоне нет «${id}», убирать нечего.`),
  reroll: text('reroll', 'переброс'),
  noMore: text('No more', 'Больше ничего'),
  longList: (limit: number): Localised =>
    text(`A list can have at most ${limit} members.`, `В списке может быть не больше ${limit} значений.`),
  tooManyThings: (limit: number): Localised =>
    text(`The scene can hold at most ${limit} things.`, `На сцене может быть не больше ${limit} объектов.`),
  notOnScene: (name: Localised): Localised =>
    text(`${name.en} is not on the scene.`, `На сцене нет объекта «${name.ru}».`),
  noCardsLeft: (deck: Localised): Localised =>
    text(`${deck.en}: every card is in somebody’s hands.`, `${deck.ru}: все карты на руках.`),
  noSuchStep: (label: Localised, steps: number[]): Localised => {
    const listed = steps.map((sides) => `d${sides}`).join(', ')
    return text(`${label.en} is one of ${listed}.`, `${label.ru} — одна из костей: ${listed}.`)
  },
  notTheirs: (action: Localised, feature: Localised): Localised =>
    text(`${action.en} comes only with ${feature.en}.`, `Для действия «${action.ru}» нужно: ${feature.ru}.`),
  tooLittle: (name: string, label: Localised, cost: number, left: number): Localised =>
    text(
      `${name}: ${label.en} is ${left}, and this costs ${cost}.`,
      `${name}: «${label.ru}» — ${left}, а нужно ${cost}.`,
    ),
  repeatsTooOften: (limit: number): Localised =>
    text(`This has repeated ${limit} times, which is the limit.`, `Это повторилось ${limit} раз — больше нельзя.`),
}

import type { Type } from '../dsl/types'
import { joinTexts, text, type Localised } from './text'

function describe(type: Type): Localised {
  switch (type.kind) {
    case 'number':
      return text('a number', 'число')
    case 'flag':
      return text('a yes or no', 'да или нет')
    case 'text':
      return text('a text', 'текст')
    case 'dice':
      return text('dice', 'кости')
    case 'pair':
      return text('a pair such as 1/1d4', 'пара вроде 1/1д4')
    case 'character':
      return text('a character', 'персонаж')
    case 'template':
      return text('a template', 'шаблон')
    case 'side':
      return text('a side', 'сторона')
    case 'choice':
      return text(`one of “${type.choice.id}”`, `вариант из «${type.choice.id}»`)
    case 'stat': {
      const listed = type.stats.length > 0 && type.stats.length <= 12 ? ` (${type.stats.join(', ')})` : ''
      return text(`a stat${listed}`, `параметр${listed}`)
    }
    case 'item':
      return text(`an item of the kind “${type.itemKind}”`, `предмет вида «${type.itemKind}»`)
    case 'result':
      return text(`the result of “${type.check}”`, `итог проверки «${type.check}»`)
    case 'card':
      return text(`a card of “${type.deck.id}”`, `карта из «${type.deck.id}»`)
    case 'scene':
      return text('the scene', 'сцена')
    case 'thrown':
      return text('the dice of a roll', 'кости броска')
    case 'alike':
      return text('a set or a run of dice', 'набор или ряд костей')
    case 'list':
      return text(`a list, each ${describe(type.of).en}`, `список (${describe(type.of).ru})`)
    default:
      return text('nothing', 'ничего')
  }
}

function wayOut(actual: Type, wanted: Type): Localised | null {
  if (actual.kind === 'dice' && wanted.kind === 'number')
    return text(
      'Roll them first, as in “actor rolls 1d6”, or take “most(…)” of them.',
      'Сначала бросьте их, например «исполнитель бросает 1д6», или возьмите «наибольшее(…)».',
    )
  if (actual.kind === 'result' && wanted.kind === 'flag')
    return text('Add “passes” or “fails”.', 'Добавьте «пройдена» (passes) или «провалена» (fails).')
  if (actual.kind === 'result' && wanted.kind === 'number')
    return text('Add “.roll” for its total.', 'Добавьте «.бросок», чтобы взять сумму костей.')
  if (actual.kind === 'number' && wanted.kind === 'flag')
    return text('Compare it with something, as in “… > 0”.', 'Сравните его с чем-нибудь, например «… > 0».')
  if (actual.kind === 'number' && wanted.kind === 'character')
    return text(
      'A parameter is a number unless it says otherwise, as in “who: character”.',
      'Параметр считается числом, если не указано иное, например «кто: персонаж».',
    )
  if (actual.kind === 'stat' && (wanted.kind === 'number' || wanted.kind === 'dice'))
    return text('Say whose it is, as in “… of actor”.', 'Укажите, чей он, например «… у исполнителя».')
  return null
}

const about =
  (make: (type: Localised) => Localised): ((type: Type) => Localised) =>
  (type) =>
    make(describe(type))

/** Values used where they do not fit. */
export const typeMessages = {
  mismatch: (actual: Type, wanted: Type): Localised => {
    const [is, needs] = [describe(actual), describe(wanted)]
    const verb = wanted.kind === 'dice' ? text('are', 'ожидаются') : text('is', 'ожидается')
    return joinTexts([
      text(
        `This is ${is.en}, but ${needs.en} ${verb.en} needed here.`,
        `Здесь ${verb.ru} ${needs.ru}, а это ${is.ru}.`,
      ),
      wayOut(actual, wanted),
    ])
  },
  cannotCompare: (left: Type, right: Type): Localised => {
    const [a, b] = [describe(left), describe(right)]
    return text(`These cannot be compared: ${a.en} and ${b.en}.`, `Это нельзя сравнить: ${a.ru} и ${b.ru}.`)
  },
  cannotShow: about(({ en, ru }) =>
    text(`This is ${en}, which a text cannot show.`, `Это ${ru}: в текст такое не вставить.`),
  ),
  cannotStore: about(({ en, ru }) =>
    text(
      `This is ${en}, which cannot be kept or typed in. Use a number, dice, a text, yes/no, a stat or a choice.`,
      `Это ${ru}: такое нельзя хранить или вводить. Подойдут число, кости, текст, да/нет, параметр или выбор.`,
    ),
  ),
  cannotBeOptional: about(({ en, ru }) =>
    text(
      `This is ${en}, which cannot be optional. Give it a default with “=” instead.`,
      `Это ${ru}: необязательным быть не может. Задайте значение по умолчанию через «=».`,
    ),
  ),
  notAList: about(({ en, ru }) =>
    text(
      `This is ${en}, not a list. Use “everyone”, “characters”, “targets” or the name of a choice.`,
      `Это ${ru}, а не список. Подойдут «всех», «персонажей», «целей» или имя выбора.`,
    ),
  ),
  notAResult: about(({ en, ru }) =>
    text(
      `This is ${en}, not the result of a check. A result comes from “actor rolls …” with a check’s name.`,
      `Это ${ru}, а не итог проверки. Итог даёт «исполнитель бросает …» с именем проверки.`,
    ),
  ),
  hasNoParts: about(({ en, ru }) =>
    text(`What stands before the dot is ${en}, which has no parts.`, `Перед точкой — ${ru}, а у этого нет частей.`),
  ),
  mustGive: about(({ en, ru }) =>
    text(
      `This rule gives ${en}, so write “give” with a value here.`,
      `Это правило возвращает значение (${ru}): напишите здесь «вернуть» со значением.`,
    ),
  ),
  mayNotGive: about(({ en, ru }) =>
    text(
      `This rule gives ${en}, but can reach its end without a “give”. Add one as its last line.`,
      `Это правило возвращает значение (${ru}), но может закончиться без «вернуть» (give). Добавьте его последней строкой.`,
    ),
  ),
  noEffectsHere: text(
    'Only a value is worked out here: nothing can be rolled, asked or changed. Do that first, in a rule or an action, and name the result with “let”.',
    'Здесь только вычисляется значение: бросать, спрашивать и менять нельзя. Сделайте это раньше, в правиле или действии, и назовите итог через «пусть».',
  ),
  notFixed: text(
    'This must be a fixed value, such as 3, 1d6 or yes.',
    'Здесь нужно постоянное значение, например 3, 1д6 или «да».',
  ),
  tooManyValues: (outline: string): Localised =>
    text(`One value too many for ${outline}.`, `Лишнее значение для ${outline}.`),
  missingValue: (name: string, outline: string): Localised =>
    text(`A value for “${name}” is missing: ${outline}.`, `Не хватает значения для «${name}»: ${outline}.`),
  builtInUse: ({ en, ru }: Localised): Localised => text(`This is written as ${en}.`, `Это пишется так: ${ru}.`),
  whoRolls: (check: string): Localised =>
    text(
      `Somebody has to roll a check. Write “actor rolls ${check}(…)”.`,
      `Проверку должен кто-то бросить. Напишите «исполнитель бросает ${check}(…)».`,
    ),
  giveNotHere: text(
    'Only a rule can give a value. To end early, write “stop”.',
    'Значение может вернуть только правило. Чтобы закончить раньше, пишите «стоп».',
  ),
  nothingToName: text(
    'This gives no value to name. Remove “let … =”.',
    'Здесь нет значения, которое можно назвать. Уберите «пусть … =» (let).',
  ),
  doesNothing: text(
    'This line works out a value and does nothing with it. Start it with “let”, “set”, “say” or “give”.',
    'Эта строка вычисляет значение и ничего с ним не делает. Начните её с «пусть», «задать», «сказать» или «вернуть».',
  ),
  unreachableLine: text(
    'This line is never reached: the rule always ends before it.',
    'До этой строки дело не доходит: правило всегда кончается раньше.',
  ),
  notAnEnd: text(
    'A condition can last until a turn, a round, an encounter or a day starts or ends.',
    'Состояние может длиться до начала или конца хода, раунда, боя или дня.',
  ),
  derivedIsFixed: (id: string): Localised =>
    text(
      `“${id}” is worked out by its formula and cannot be changed. Change what it is made of, or let a condition add to it.`,
      `«${id}» вычисляется по формуле, менять его нельзя. Измените его составляющие или добавьте к нему состоянием.`,
    ),
  cannotSet: text(
    'This cannot be set. A name made with “let” can, and so can a value on a sheet or an item.',
    'Это нельзя задать. Можно менять имя, введённое через «пусть» (let), и значения в листе или у предмета.',
  ),
  gainsWhat: text(
    'Say what is gained or lost: an item, or an amount and a stat, as in “loses 2 vigour”.',
    'Укажите, что получают или теряют: предмет либо число и параметр, например «теряет 2 здоровье».',
  ),
  noSlot: (kind: string): Localised =>
    text(
      `There is no slot to hold an item of the kind “${kind}”. Declare one, or write “gains”.`,
      `Нет слота для предметов вида «${kind}». Объявите его или напишите «получает».`,
    ),
  traitsLast: (id: string): Localised =>
    text(
      `“${id}” is a trait, and traits have no duration. Declare it as a condition.`,
      `«${id}» — черта, а у черт нет срока. Объявите её состоянием.`,
    ),
  nobodysMoment: text('Only a turn is somebody’s. Remove “of …”.', 'Чьим-то бывает только ход. Уберите «у …» (of).'),
  noTime: text('A length of time is 1 or more.', 'Срок должен быть не меньше 1.'),
  notAnItem: (id: string): Localised =>
    text(`“${id}” is not an item. Write “becomes ${id}”.`, `«${id}» — не предмет. Напишите «становится ${id}».`),
  fieldIsSet: (id: string): Localised =>
    text(
      `“${id}” is a field. Change it with “set”, or declare it as a stat.`,
      `«${id}» — поле. Меняйте его через «задать» (set) или объявите параметром.`,
    ),
}

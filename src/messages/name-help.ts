import type { BuiltIn } from '../dsl/built-ins'
import type { NameSort } from '../dsl/check/name-notes'
import { text, type Localised } from './text'

const TIME = text('Time by the game clock.', 'Время по игровым часам.')

// prettier-ignore
const BUILT_INS: Record<BuiltIn['sort'], Record<string, Localised>> = {
  role: {
    actor: text('Who takes the action.', 'Кто совершает действие.'),
    target: text('Who the action is aimed at. In a check, the number that it is against.', 'На кого направлено действие. В проверке — её порог.'),
    targets: text('Everybody that the action is aimed at.', 'Все, на кого направлено действие.'),
    self: text('The character whose value, trait or condition this is.', 'Персонаж, которому принадлежит это значение, черта или состояние.'),
    source: text('Whoever the condition came from.', 'Тот, от кого получено состояние.'),
    newcomer: text('Whoever is giving the condition again.', 'Тот, кто даёт состояние повторно.'),
    roller: text('Who rolls the check.', 'Кто бросает проверку.'),
    roll: text('The total of the dice.', 'Сумма на костях.'),
    natural: text('What the dice themselves show, before anything is added.', 'Что выпало на самих костях, без прибавок.'),
    dice: text('The dice of this roll, one by one: `count die in dice where die is 6`.', 'Кости этого броска по одной: `сколько кость среди костей где кость = 6`.'),
    die: text('One die of a roll. It counts as the number that it shows.', 'Одна кость броска. Считается числом, которое на ней выпало.'),
    this: text('The item or thing that these lines belong to.', 'Предмет или объект, которому принадлежат эти строки.'),
    result: text('What the check or the moment came to.', 'Чем кончилась проверка или событие.'),
    degree: text('The result of the row that fitted.', 'Результат подошедшей строки.'),
    margin: text('By how much the check passed or failed.', 'Насколько проверка удалась или провалилась.'),
  },
  global: {
    nothing: text('No value, or no character.', 'Нет значения или нет персонажа.'),
    gm: text('The game master, who can roll and be asked.', 'Мастер: он может бросать кости и отвечать на вопросы.'),
    everyone: text('Everybody in the encounter.', 'Все участники боя.'),
    characters: text('Every character of the campaign.', 'Все персонажи кампании.'),
    scene: text('Holds the things that are nobody’s: `scene gains clock "Alarm"`.', 'Здесь лежат ничьи объекты: `сцена получает часы "Тревога"`.'),
    fighting: text('Whether an encounter is running.', 'Идёт ли бой.'),
    round: text('The number of the round.', 'Номер раунда.'),
  },
  function: {
    min: text('The smallest of some numbers: `min(damage, 5)`.', 'Меньшее из чисел: `мин(урон, 5)`.'),
    max: text('The largest of some numbers: `max(0, damage - 2)`.', 'Большее из чисел: `макс(0, урон - 2)`.'),
    abs: text('A number without its minus.', 'Число без минуса.'),
    multiplied: text('So many times as many dice: `multiplied(1d6 + 2, 2)` is 2d6+2.', 'Во столько раз больше костей: `умножить_кости(1d6 + 2, 2)` это 2d6+2.'),
    remainder: text('What is left after dividing: `remainder(7, 3)` is 1.', 'Остаток от деления: `остаток(7, 3)` это 1.'),
    best: text('So many of the highest in a list: `sum of best(2, dice)`.', 'Столько самых больших из списка: `сумма из лучшие(2, кости)`.'),
    worst: text('So many of the lowest in a list: `sum of worst(2, dice)`.', 'Столько самых малых из списка: `сумма из худшие(2, кости)`.'),
    unmodified: text('A number as the sheet has it, without modifiers: `unmodified(actor.might)`.', 'Число с листа, без поправок: `без_поправок(исполнитель.мощь)`.'),
    most: text('The most that some dice can show: `most(2d6)` is 12.', 'Наибольший возможный бросок: `наибольшее(2д6)` это 12.'),
    least: text('The least that some dice can show: `least(2d6)` is 2.', 'Наименьший возможный бросок: `наименьшее(2д6)` это 2.'),
    source: text('Who gave a condition: `source_of(target, dazed)`.', 'От кого получено состояние: `источник_состояния(цель, оглушён)`.'),
    stacks: text('How many copies of a condition somebody has: `stacks_of(target, bleeding)`.', 'Сколько у персонажа копий состояния: `число_состояний(цель, ранен)`.'),
  },
  type: {
    number: text('A whole number.', 'Целое число.'),
    flag: text('Yes or no.', 'Да или нет.'),
    text: text('Any words.', 'Любые слова.'),
    dice: text('Dice that are yet to be rolled, such as `1d6+1`.', 'Ещё не брошенные кости, например `1д6+1`.'),
    pair: text('Two amounts, such as `1/1d4`.', 'Две величины, например `1/1д4`.'),
    character: text('Somebody at the table.', 'Кто-то из персонажей.'),
    template: text('One of the game’s templates.', 'Один из шаблонов игры.'),
    side: text('One of the game’s sides.', 'Одна из сторон игры.'),
    stat: text('A stat that is picked in play.', 'Параметр, который выбирают в игре.'),
    condition: text('Any one of the game’s conditions.', 'Любое из состояний игры.'),
    roll: text('Dice that have been rolled, with their faces.', 'Уже брошенные кости и то, что на них выпало.'),
  },
  unit: {
    second: TIME, minute: TIME, hour: TIME, day: TIME,
    round: text('Ends at this same point in the order, that many rounds on.', 'Кончится в этом же месте очереди через столько раундов.'),
    turn: text('Ends when the bearer’s turn has ended that many times.', 'Кончится, когда ход носителя завершится столько раз.'),
  },
  ability: { act: text('Taking any action at all.', 'Совершать любые действия.') },
  characterPart: {
    side: text('The side that the character is on.', 'Сторона персонажа.'),
    template: text('The template that the character was made from.', 'Шаблон, по которому создан персонаж.'),
    actionsLeft: text('How many actions the character has left this turn.', 'Сколько действий у персонажа осталось в этом ходу.'),
    initiative: text('The number that gave the character a place in the order.', 'Число, по которому персонаж встал в очередь.'),
  },
  side: {
    party: text('The players’ side, in a game that declares no sides.', 'Сторона игроков в игре, где стороны не объявлены.'),
    foes: text('The other side, in a game that declares no sides.', 'Сторона противников в игре, где стороны не объявлены.'),
  },
  pairPart: {
    first: text('The half before the slash.', 'Половина до косой черты.'),
    second: text('The half after the slash.', 'Половина после косой черты.'),
  },
  fold: {
    highest: text('The largest in a list: `highest of dice`.', 'Самое большое в списке: `наибольшее из костей`.'),
    lowest: text('The smallest in a list: `lowest of dice`.', 'Самое малое в списке: `наименьшее из костей`.'),
    sum: text('A list added up: `sum of dice`.', 'Сумма списка: `сумма из костей`.'),
    count: text('How long a list is: `count of actor.hand`.', 'Длина списка: `количество из исполнитель.рука`.'),
  },
  grouping: {
    sets: text('The dice that show the same number, in groups of two or more: `sets of dice`.', 'Кости с одним и тем же числом, группами от двух: `наборы из костей`.'),
    runs: text('The dice whose numbers follow one another: `runs of dice`.', 'Кости, числа на которых идут подряд: `ряды из костей`.'),
  },
  diePart: { sides: text('How many sides the die has.', 'Сколько у кости граней.') },
  alikePart: {
    size: text('How many dice are in the set or run.', 'Сколько костей в наборе или ряду.'),
    face: text('The number that a set shows, or that a run ends with.', 'Число на костях набора или последнее число ряда.'),
  },
  cardPart: {
    value: text('The number of the card.', 'Числовое значение карты.'),
    suit: text('The suit of the card, or `nothing`.', 'Масть карты или `ничто`.'),
  },
  command: { cancel: text('Stops the moment from happening.', 'Событие не произойдёт.') },
  blank: {
    name: text('In a pattern: a name, or an item’s title.', 'В образце: имя или название предмета.'),
    count: text('In a pattern: how many alike come in.', 'В образце: сколько одинаковых персонажей добавить.'),
  },
  costUnit: { action: text('One of the actions that a turn has.', 'Одно из действий, которые есть у хода.') },
  face: { blank: text('A face with nothing on it.', 'Пустая грань.') },
}

// prettier-ignore
const SORTS: Partial<Record<NameSort, Localised>> = {
  option: text('option', 'настройка'), choice: text('choice', 'выбор'), side: text('side', 'сторона'), group: text('group', 'группа'),
  stat: text('stat', 'параметр'), pool: text('pool', 'запас'), derived: text('derived value', 'производное значение'),
  field: text('field', 'поле'), slot: text('slot', 'слот'), trait: text('trait', 'черта'), condition: text('condition', 'состояние'),
  kind: text('kind of item', 'вид предметов'), item: text('item', 'предмет'), template: text('template', 'шаблон'),
  check: text('check', 'проверка'), table: text('table', 'таблица'), formula: text('formula', 'формула'), rule: text('rule', 'правило'),
  action: text('action', 'действие'), input: text('input', 'ввод'), trigger: text('trigger', 'триггер'), tactic: text('tactic', 'тактика'), page: text('page', 'страница'), reader: text('reader', 'разбор'),
  part: text('value of an item', 'значение предмета'), member: text('one of a choice', 'вариант выбора'),
  question: text('question', 'вопрос'), answer: text('answer', 'ответ'), ability: text('ability', 'способность'),
  parameter: text('given to this rule', 'передаётся этому правилу'), local: text('named in this rule', 'названо в этом правиле'),
  budget: text('budget', 'лимит'), thing: text('thing', 'объект'), die: text('die', 'кость'), deck: text('deck', 'колода'), moment: text('moment', 'событие'),
  cast: text('character in this scene', 'персонаж этой сцены'),
}

/** What a name of the language's own stands for. Backticks mark samples of rule text. */
export const builtInHelp = ({ sort, id }: BuiltIn): Localised | null => BUILT_INS[sort][id] ?? null

export const sortName = (sort: NameSort): Localised | null => SORTS[sort] ?? null

import type { BuiltIn } from '../dsl/editor/built-ins'
import type { Sort } from '../dsl/editor/definitions'
import { text, type Localised } from './text'

type Pair = [en: string, ru: string]

const TIME: Pair = ['Time by the game clock.', 'Время по игровым часам.']

// prettier-ignore
const BUILT_INS: Record<BuiltIn['sort'], Record<string, Pair>> = {
  role: {
    actor: ['Who takes the action.', 'Кто совершает действие.'],
    target: ['Who the action is aimed at. In a check, the number that it is against.', 'На кого направлено действие. В проверке — её порог.'],
    targets: ['Everybody that the action is aimed at.', 'Все, на кого направлено действие.'],
    self: ['The character whose value, trait or condition this is.', 'Персонаж, которому принадлежит это значение, черта или состояние.'],
    source: ['Whoever the condition came from.', 'Тот, от кого получено состояние.'],
    newcomer: ['Whoever is giving the condition again.', 'Тот, кто даёт состояние повторно.'],
    roller: ['Who rolls the check.', 'Кто бросает проверку.'],
    roll: ['The total of the dice.', 'Сумма на костях.'],
    natural: ['What the dice themselves show, before anything is added.', 'Что выпало на самих костях, без прибавок.'],
    degree: ['The result of the row that fitted.', 'Результат подошедшей строки.'],
    margin: ['By how much the check passed or failed.', 'Насколько проверка удалась или провалилась.'],
  },
  global: {
    nothing: ['No value, or no character.', 'Нет значения или нет персонажа.'],
    gm: ['The game master, who can roll and be asked.', 'Мастер: он может бросать кости и отвечать на вопросы.'],
    everyone: ['Everybody in the encounter.', 'Все участники боя.'],
    characters: ['Every character of the campaign.', 'Все персонажи кампании.'],
    fighting: ['Whether an encounter is running.', 'Идёт ли бой.'],
    round: ['The number of the round.', 'Номер раунда.'],
  },
  function: {
    min: ['The smallest of some numbers: `min(damage, 5)`.', 'Меньшее из чисел: `мин(урон, 5)`.'],
    max: ['The largest of some numbers: `max(0, damage - 2)`.', 'Большее из чисел: `макс(0, урон - 2)`.'],
    abs: ['A number without its minus.', 'Число без минуса.'],
    most: ['The most that some dice can show: `most(2d6)` is 12.', 'Наибольший возможный бросок: `наибольшее(2д6)` это 12.'],
    least: ['The least that some dice can show: `least(2d6)` is 2.', 'Наименьший возможный бросок: `наименьшее(2д6)` это 2.'],
    source: ['Who gave a condition: `source_of(target, dazed)`.', 'От кого получено состояние: `источник_состояния(цель, оглушён)`.'],
    stacks: ['How many copies of a condition somebody has: `stacks_of(target, bleeding)`.', 'Сколько у персонажа копий состояния: `число_состояний(цель, ранен)`.'],
  },
  type: {
    number: ['A whole number.', 'Целое число.'],
    flag: ['Yes or no.', 'Да или нет.'],
    text: ['Any words.', 'Любые слова.'],
    dice: ['Dice that are yet to be rolled, such as `1d6+1`.', 'Ещё не брошенные кости, например `1д6+1`.'],
    pair: ['Two amounts, such as `1/1d4`.', 'Две величины, например `1/1д4`.'],
    character: ['Somebody at the table.', 'Кто-то из персонажей.'],
    template: ['One of the game’s templates.', 'Один из шаблонов игры.'],
    side: ['One of the game’s sides.', 'Одна из сторон игры.'],
    stat: ['A stat that is picked in play.', 'Параметр, который выбирают в игре.'],
  },
  unit: {
    second: TIME, minute: TIME, hour: TIME, day: TIME,
    round: ['Ends at this same point in the order, that many rounds on.', 'Кончится в этом же месте очереди через столько раундов.'],
    turn: ['Ends when the bearer’s turn has ended that many times.', 'Кончится, когда ход носителя завершится столько раз.'],
  },
  ability: { act: ['Taking any action at all.', 'Совершать любые действия.'] },
  characterPart: {
    side: ['The side that the character is on.', 'Сторона персонажа.'],
    template: ['The template that the character was made from.', 'Шаблон, по которому создан персонаж.'],
    actionsLeft: ['How many actions the character has left this turn.', 'Сколько действий у персонажа осталось в этом ходу.'],
  },
  side: {
    party: ['The players’ side, in a game that declares no sides.', 'Сторона игроков в игре, где стороны не объявлены.'],
    foes: ['The other side, in a game that declares no sides.', 'Сторона противников в игре, где стороны не объявлены.'],
  },
  pairPart: {
    first: ['The half before the slash.', 'Половина до косой черты.'],
    second: ['The half after the slash.', 'Половина после косой черты.'],
  },
}

// prettier-ignore
const SORTS: Partial<Record<Sort, Pair>> = {
  option: ['option', 'настройка'], choice: ['choice', 'выбор'], side: ['side', 'сторона'], group: ['group', 'группа'],
  stat: ['stat', 'параметр'], pool: ['pool', 'запас'], derived: ['derived value', 'производное значение'],
  field: ['field', 'поле'], slot: ['slot', 'слот'], trait: ['trait', 'черта'], condition: ['condition', 'состояние'],
  kind: ['kind of item', 'вид предметов'], item: ['item', 'предмет'], template: ['template', 'шаблон'],
  check: ['check', 'проверка'], table: ['table', 'таблица'], formula: ['formula', 'формула'], rule: ['rule', 'правило'],
  action: ['action', 'действие'], input: ['input', 'ввод'], trigger: ['trigger', 'триггер'], tactic: ['tactic', 'тактика'],
  part: ['value of an item', 'значение предмета'], member: ['one of a choice', 'вариант выбора'],
  question: ['question', 'вопрос'], answer: ['answer', 'ответ'], ability: ['ability', 'способность'],
  parameter: ['given to this rule', 'передаётся этому правилу'], local: ['named in this rule', 'названо в этом правиле'],
  cast: ['character in this scene', 'персонаж этой сцены'],
}

const textOf = (pair: Pair | undefined): Localised | null => (pair ? text(...pair) : null)

/** What a name of the language's own stands for. Backticks mark samples of rule text. */
export const builtInHelp = ({ sort, id }: BuiltIn): Localised | null => textOf(BUILT_INS[sort][id])

export const sortName = (sort: Sort): Localised | null => textOf(SORTS[sort])
